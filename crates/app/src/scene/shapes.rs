//! The measures and shapes that the other drawings share.

use unjam_core::{Direction, Rect};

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

/// The angle from facing right.
pub fn degrees(direction: Direction) -> i32 {
    match direction {
        Direction::Up => -90,
        Direction::Right => 0,
        Direction::Down => 90,
        Direction::Left => 180,
    }
}
