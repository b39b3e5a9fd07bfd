//! Vehicles, walls and tiles, each drawn at the origin.

use unjam_app::Sprite;
use unjam_core::{Direction, Exit, Kind, Rect, Toy};

use super::shapes::{CELL, Spot, degrees, rounded};
use super::toy::style;

/// Where a caption's middle is, and its size.
#[derive(Clone, Copy)]
pub struct Lettering {
    pub middle: Spot,
    pub size: i32,
}

pub struct Drawing {
    pub markup: String,
    pub large: Lettering,
    pub small: Lettering,
}

pub fn piece(toy: Toy, sprite: &Sprite, exit: Option<Exit>) -> Drawing {
    let shape = sprite.rect.size().bounds();
    let mut drawing = match sprite.kind {
        Some(Kind::Car) => vehicle("car", -13, sprite, exit),
        Some(Kind::Truck) => vehicle("truck", -10, sprite, exit),
        Some(Kind::Wall) => {
            Drawing { markup: r##"<use href="#wall"/>"##.into(), ..tile(toy, sprite) }
        }
        Some(Kind::Card | Kind::Soldier | Kind::General | Kind::Big | Kind::Tile) | None => {
            tile(toy, sprite)
        }
    };
    drawing.markup =
        rounded("body", shape, 0, 0) + &drawing.markup + &rounded("outline", shape, 4, 18);
    drawing
}

/// `roof` is how far ahead of its middle the caption goes. A target faces the exit.
fn vehicle(name: &str, roof: i32, sprite: &Sprite, exit: Option<Exit>) -> Drawing {
    let shape = sprite.rect.size().bounds();
    let facing = match exit {
        Some(exit) if sprite.is_target && exit.side.is_horizontal() == shape.is_horizontal() => {
            exit.side
        }
        _ if shape.is_horizontal() => Direction::Right,
        _ => Direction::Down,
    };
    let (middle, angle, back) =
        (Spot::centre_of(shape), degrees(facing), shape.length() * CELL / 2);
    let Spot { x, y } = middle;
    let markup = format!(
        r##"<use href="#{name}" transform="translate({x} {y}) rotate({angle}) translate(-{back} -50)"/>"##
    );
    let size = if sprite.is_target { 54 } else { 30 };
    let lettering = Lettering { middle: middle.moved(facing, roof), size };
    Drawing { markup, large: lettering, small: lettering }
}

fn tile(toy: Toy, sprite: &Sprite) -> Drawing {
    let shape = sprite.rect.size().bounds();
    let (width, height) = (shape.width * CELL - 8, shape.height * CELL - 13);
    let face = |class: &str, y: i32| {
        format!(
            r#"<rect class="{class}" x="4" y="{y}" width="{width}" height="{height}" rx="11"/>"#
        )
    };
    let mut markup = face("tile", 9) + &face("tile-shade", 9) + &face("tile", 4);
    if style(toy).has_wood_grain {
        markup += &wood_grain(shape, height);
    }
    let (width, height) = (width - 12, height - 12);
    markup +=
        &format!(r#"<rect class="inlay" x="10" y="10" width="{width}" height="{height}" rx="7"/>"#);

    let (large_size, rise, small_size, drop) = match sprite.kind {
        Some(Kind::Big) => (70, 16, 24, 46),
        Some(Kind::General) if shape.is_horizontal() => (46, 10, 17, 24),
        Some(Kind::General) => (50, 14, 17, 60),
        Some(Kind::Card) => (44, 10, 15, 23),
        _ => (46, 0, 0, 0),
    };
    let middle = Spot::centre_of(shape).moved(Direction::Up, 3);
    let rise = if sprite.captions.small.is_empty() { 0 } else { rise };
    Drawing {
        markup,
        large: Lettering { middle: middle.moved(Direction::Up, rise), size: large_size },
        small: Lettering { middle: middle.moved(Direction::Down, drop), size: small_size },
    }
}

fn wood_grain(shape: Rect, height: i32) -> String {
    let line = |number: i32| {
        let (x, sway, half) =
            (14 + number * 24 + number % 3 * 2, 5 - number % 2 * 9, height / 2 - 4);
        format!(r#"<path class="grain" d="M{x} 8q{sway} {} 0 {half}t0 {half}"/>"#, half / 2)
    };
    (0..shape.width * 4).map(line).collect()
}
