//! What the picture reader hands to the page. The two are separate WebAssembly modules.

use serde::{Deserialize, Serialize};

use super::perspective::Corners;
use crate::model::{Layout, Rect, Size};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sighting {
    /// There are none where no grid was seen.
    pub corners: Option<Corners>,
    pub reading: Result<Reading, Unread>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    /// Always a legal arrangement of the toy's pieces.
    pub layout: Layout,
    /// For each piece, how much less likely each of `Colour::ALL` is than its likeliest, in tenths
    /// of a nat. Empty or absent for a piece with no colour to name.
    pub colour_costs: Vec<Vec<u8>>,
    /// The pieces, and the single empty cells, that are worth a second look.
    pub doubtful: Vec<Rect>,
    /// Taken from so far aside that one piece may hide another.
    pub is_steep: bool,
    /// The picture shows the exit. Otherwise the layout's exit is a guess.
    pub is_exit_seen: bool,
}

impl From<Layout> for Reading {
    /// A reading with no colours, no doubts and no exit in view.
    fn from(layout: Layout) -> Self {
        let (colour_costs, doubtful) = Default::default();
        Self { layout, colour_costs, doubtful, is_steep: false, is_exit_seen: false }
    }
}

/// Why a picture gave no reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unread {
    NoToy,
    NoPieces,
    /// A sliding toy of a size or a kind that the reader doesn't know.
    OtherToy,
}

/// The user has said what kind of toy a picture shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReadAs {
    PictureTiles(Size),
    /// Without a size, the reader counts the cells.
    Blocks(Option<Size>),
}

impl ReadAs {
    /// How to read the same again, if it was read by its seams.
    pub fn of(layout: &Layout) -> Option<Self> {
        if layout.is_picture() {
            Some(Self::PictureTiles(layout.size))
        } else {
            layout.rules().allows_any_shape().then_some(Self::Blocks(Some(layout.size)))
        }
    }
}
