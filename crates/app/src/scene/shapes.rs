//! The measures and shapes that the other drawings share.

use unjam_core::{Direction, Rect, Region};

pub const CELL: i32 = 100;
pub const RIM: i32 = 34;

#[derive(Clone, Copy)]
pub struct Spot {
    pub x: i32,
    pub y: i32,
}

impl Spot {
    pub fn centre_of(rect: Rect) -> Self {
        Self {
            x: (2 * rect.col + rect.width) * CELL / 2,
            y: (2 * rect.row + rect.height) * CELL / 2,
        }
    }

    pub fn moved(self, direction: Direction, by: i32) -> Self {
        let (down, right) = direction.delta();
        Self { x: self.x + right * by, y: self.y + down * by }
    }
}

/// A rounded rectangle, `inset` within the cells of `rect`.
pub fn rounded(class: &str, rect: Rect, inset: i32, radius: i32) -> String {
    let (x, y) = (rect.col * CELL + inset, rect.row * CELL + inset);
    let (width, height) = (rect.width * CELL - 2 * inset, rect.height * CELL - 2 * inset);
    format!(
        r#"<rect class="{class}" x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}"/>"#
    )
}

/// The same for any shape.
pub fn outline(class: &str, region: Region, inset: i32, radius: i32) -> String {
    if region.is_rectangle() {
        return rounded(class, region.rect, inset, radius);
    }
    let mut path = String::new();
    for turns in loops(region, inset) {
        for (number, Turn { corner, ways: [before, after] }) in turns.into_iter().enumerate() {
            let (from, to) = (corner.moved(before, -radius), corner.moved(after, radius));
            path.push(if number == 0 { 'M' } else { 'L' });
            path += &format!("{} {}Q{} {} {} {}", from.x, from.y, corner.x, corner.y, to.x, to.y);
        }
        path.push('Z');
    }
    format!(r#"<path class="{class}" d="{path}"/>"#)
}

/// A corner of an outline, with the ways that the outline runs before and after it.
pub struct Turn {
    pub corner: Spot,
    ways: [Direction; 2],
}

/// Each loop is followed with the shape on its right, so that one around a hole cuts it out.
pub fn loops(region: Region, inset: i32) -> Vec<Vec<Turn>> {
    let sides = region.cells().flat_map(|cell| Direction::ALL.map(|side| (cell, side)));
    let mut edges: Vec<_> =
        sides.filter(|&(cell, side)| !region.contains(cell.step(side))).collect();
    let mut loops = Vec::new();
    while let Some(&(mut cell, mut side)) = edges.first() {
        let mut turns = Vec::new();
        while let Some(place) = edges.iter().position(|&edge| edge == (cell, side)) {
            edges.swap_remove(place);
            let (heading, beside) =
                (side.turned(), Spot::centre_of(cell.rect()).moved(side, CELL / 2 - inset));
            let ahead = cell.step(heading);
            let reach = if !region.contains(ahead) {
                side = heading;
                CELL / 2 - inset
            } else if region.contains(ahead.step(side)) {
                (cell, side) = (ahead.step(side), heading.opposite());
                CELL / 2 + inset
            } else {
                cell = ahead;
                continue;
            };
            turns.push(Turn {
                corner: beside.moved(heading, reach),
                ways: [heading, side.turned()],
            });
        }
        loops.push(turns);
    }
    loops
}

/// The angle from facing right.
pub fn degrees(direction: Direction) -> i32 {
    match direction {
        Direction::Up => -90,
        Direction::Right => 0,
        Direction::Down => 90,
        Direction::Left => 180,
    }
}
