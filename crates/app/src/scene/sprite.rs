//! One piece as it is drawn.

use unjam_core::{Face, Kind, Rect, Region};

use crate::common::Prize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    Selected,
    /// The piece to move.
    Moving,
    /// The piece whose way a hint asks about.
    Asked,
    Dimmed,
    Faulty,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sprite {
    pub label: String,
    /// `None` for a shape that the toy doesn't have.
    pub kind: Option<Kind>,
    pub rect: Rect,
    /// Its cells, as if it stood in the top-left corner.
    pub shape: Region,
    /// A colour's name, confirmed or not.
    pub paint: &'static str,
    pub captions: Captions,
    /// It covers the paint and the captions, which show only if its picture cannot.
    pub face: Option<Face>,
    /// The child drives this in its place.
    pub vehicle: Option<Prize>,
    pub is_target: bool,
    /// It has gone through the exit. Its rectangle is where it last stood.
    pub is_out: bool,
    pub emphasis: Emphasis,
}

impl Sprite {
    pub fn region(&self) -> Region {
        self.shape.moved_to(self.rect.origin())
    }
}

/// What is written on a piece, line by line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Captions {
    pub large: Vec<String>,
    pub small: Vec<String>,
}

impl Captions {
    pub fn one_line(large: impl Into<String>) -> Self {
        Self { large: vec![large.into()], small: Vec::new() }
    }
}
