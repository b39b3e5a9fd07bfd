//! What lies around a game's board, in the board's own units. It is drawn as on a child's play mat:
//! the ground and the road from above, and all that stands on them from the front.

use unjam_app::shapes::{CELL, RIM, Spot, degrees};
use unjam_core::{Direction, Exit, Size, Toy};

/// The scenery reaches this far beyond the board, which is off any screen.
const REACH: i32 = 2000;
/// The things that stand about are this far apart, in so many rings around the board.
const SPACING: i32 = 210;
const RINGS: i32 = 4;

/// One of a scenery's four things, with its foot at a spot. The first is where the road leads.
pub fn thing(scenery: &str, number: i32, Spot { x, y }: Spot, percent: i32) -> String {
    let scale = f64::from(percent) / 100.0;
    format!(r##"<use href="#{scenery}-{number}" transform="translate({x} {y}) scale({scale})"/>"##)
}

pub fn around_board(scenery: &str, toy: Toy, size: Size, exit: Option<Exit>) -> String {
    let half_road = toy.rules().exit_width() * CELL / 2;
    let gate = exit.map(|exit| {
        let lanes = toy.rules().exit_width();
        let doorstep = Spot::centre_of(exit.doorstep(Size::new(lanes, lanes), size));
        (doorstep.moved(exit.side, half_road), exit.side)
    });
    let mut markup = String::new();
    if let Some((Spot { x, y }, side)) = gate {
        let (angle, width) = (degrees(side), 2 * half_road);
        let line = |class, width| {
            format!(r#"<path class="{class}" d="M0 0h{REACH}" stroke-width="{width}"/>"#)
        };
        let lines = line("verge", width + 14) + &line("road", width - 8) + &line("road-marks", 6);
        markup += &format!(r#"<g transform="translate({x} {y}) rotate({angle})">{lines}</g>"#);
    }
    let destination = gate.map(|(gate, side)| destination(gate, side, half_road));
    let is_clear = |spot: &Spot| {
        let is_on_road = |(gate, side): (Spot, Direction)| {
            let (down, across) = side.delta();
            let (x, y) = (spot.x - gate.x, spot.y - CELL / 2 - gate.y);
            x * across + y * down > 0 && (x * down + y * across).abs() < half_road + CELL
        };
        let is_crowding =
            |(it, _): (Spot, i32)| (it.x - spot.x).abs().max((it.y - spot.y).abs()) < 150;
        !gate.is_some_and(is_on_road) && !destination.is_some_and(is_crowding)
    };
    for (number, spot) in (0..).zip(spots_around(size)).filter(|(_, spot)| is_clear(spot)) {
        markup += &thing(scenery, 1 + (number + number / 7) % 3, spot, 80);
    }
    markup.extend(destination.map(|(spot, percent)| thing(scenery, 0, spot, percent)));
    markup
}

/// It stands by the road, as near the board as it can. A phone has less room beside the board than below.
fn destination(gate: Spot, side: Direction, half_road: i32) -> (Spot, i32) {
    let beyond = |distance| gate.moved(side, RIM + distance);
    match side {
        Direction::Down => (beyond(165).moved(Direction::Right, half_road + 105), 95),
        Direction::Up => (beyond(8).moved(Direction::Right, half_road + 105), 95),
        Direction::Left | Direction::Right => (beyond(62).moved(Direction::Up, half_road + 4), 62),
    }
}

/// Staggered rows from the top down, so that nearer things stand in front.
fn spots_around(size: Size) -> Vec<Spot> {
    let (width, height) = (size.cols * CELL, size.rows * CELL);
    let above = (0..RINGS).rev().map(|ring| -RIM - 16 - ring * SPACING);
    let beside = (SPACING..height).step_by(SPACING as usize);
    let below = (0..RINGS).map(|ring| height + RIM + 160 + ring * SPACING);
    let row = |(row, y): (i32, i32)| {
        let first = row % 2 * SPACING / 2 - RINGS * SPACING;
        (first..width + RINGS * SPACING).step_by(SPACING as usize).map(move |x| Spot { x, y })
    };
    let is_off_board = |&Spot { x, y }: &Spot| {
        !(0..height + RIM).contains(&y) || !(-RIM - 70..width + RIM + 70).contains(&x)
    };
    (0..).zip(above.chain(beside).chain(below)).flat_map(row).filter(is_off_board).collect()
}
