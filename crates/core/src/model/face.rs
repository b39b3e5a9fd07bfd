//! The part of a picture that a piece wears.

use serde::{Deserialize, Serialize};

use super::geometry::{Rect, Size};

/// Names a picture of a whole grid, from which faces are cut. Only the page has its pixels.
pub type AtlasId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Face {
    pub atlas: AtlasId,
    /// The atlas has so many cells, and these are the face's.
    pub grid: Size,
    pub cut: Rect,
    /// The piece has had so many quarter turns clockwise since.
    pub turns: u8,
    /// The two tiles of a picture that look most alike give each other's number on the atlas.
    pub twin: Option<u8>,
}

impl Face {
    pub fn new(atlas: AtlasId, grid: Size, cut: Rect) -> Self {
        Self { atlas, grid, cut, turns: 0, twin: None }
    }

    /// The number of its first cell on the atlas.
    pub fn number(self) -> u8 {
        self.grid.index(self.cut.origin()) as u8
    }
}
