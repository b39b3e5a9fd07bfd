//! One piece's element: its look and its place.

use unjam_app::{Emphasis, Lettering, Point, Scene, Sprite};
use web_sys::Element;

use crate::dom::Changes;
use unjam_app::shapes::CELL;

/// Cells beyond the exit that a piece travels as it drives out.
const DRIVE_OUT: usize = 3;
/// In a game it drives on down the road.
const DRIVE_OFF: usize = 7;

pub fn paint(element: &Element, scene: &Scene, sprite: &Sprite) {
    let picture = sprite.picture(scene);
    element.set("data-paint", sprite.paint).set_inner_html(&picture.markup);
    element.flag("data-star", sprite.is_target);
    write(element, "caption main", &sprite.captions.large, picture.large);
    write(element, "caption", &sprite.captions.small, picture.small);
    element.append_markup(&sprite.cover(scene)).flag("data-face", sprite.face.is_some());
}

fn write(parent: &Element, class: &str, lines: &[String], Lettering { middle, size }: Lettering) {
    for (number, line) in (0..).zip(lines) {
        let y = middle.y + (2 * number + 1 - lines.len() as i32) * (size + 2) / 2;
        let text = parent.add("text");
        text.set("x", &middle.x.to_string()).set("y", &y.to_string());
        text.set("font-size", &size.to_string()).set("class", class).text(line);
    }
}

pub fn look_alike(first: &Sprite, second: &Sprite) -> bool {
    first.kind == second.kind
        && first.shape == second.shape
        && first.face == second.face
        && first.vehicle == second.vehicle
        && first.paint == second.paint
        && first.captions == second.captions
        && first.is_target == second.is_target
}

pub fn class(sprite: &Sprite) -> &'static str {
    match sprite.emphasis {
        _ if sprite.is_out => "piece out",
        Emphasis::Plain => "piece",
        Emphasis::Selected => "piece selected",
        Emphasis::Moving => "piece moving",
        Emphasis::Asked => "piece asked",
        Emphasis::Dimmed => "piece dimmed",
        Emphasis::Faulty => "piece faulty",
    }
}

/// The corners that it passes beyond the exit. None unless it has gone out.
pub fn way_out(sprite: &Sprite, scene: &Scene) -> Vec<Point> {
    match scene.exit {
        Some(exit) if sprite.is_out => {
            let cells = std::iter::successors(Some(sprite.rect.origin()), |cell| {
                Some(cell.step(exit.side))
            });
            let distance = if scene.scenery.is_some() { DRIVE_OFF } else { DRIVE_OUT };
            cells.skip(1).take(distance).map(Point::from).collect()
        }
        _ => Vec::new(),
    }
}

pub fn resting_place(sprite: &Sprite, scene: &Scene) -> Point {
    way_out(sprite, scene).pop().unwrap_or(sprite.rect.origin().into())
}

pub fn translation(Point { x, y }: Point) -> String {
    format!("translate({}px,{}px)", (x * CELL as f32) as i32, (y * CELL as f32) as i32)
}

pub fn place(element: &Element, corner: Point) {
    element.style("transform", &translation(corner));
}
