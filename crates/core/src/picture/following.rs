//! What the page and the camera's tracker tell each other at each frame.

use serde::{Deserialize, Serialize};

use super::perspective::Corners;
use super::reading::Reading;
use crate::model::{Cell, Direction};

/// A move, by where its piece stood and the path that it took.
pub type SeenSlide = (Cell, Vec<Direction>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FrameReport {
    /// They run from the first cell of the layout that is being followed, however the toy lies.
    pub corners: Option<Corners>,
    pub finding: Finding,
    pub advice: Option<Advice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    NoToy,
    /// A hand is over the board.
    Covered,
    Unsure,
    /// It is a picture slider, which is read from a still so that the user can correct it.
    PictureTiles,
    /// The toy is as the page believes.
    Unchanged,
    /// The toy has had these moves.
    Moved(Vec<SeenSlide>),
    /// The page believed nothing, or something that no few moves would make true.
    Read {
        reading: Reading,
        is_target_sure: bool,
    },
}

/// What would help the camera to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Advice {
    MoreLight,
    WholeBoard,
    Closer,
    Flatter,
}
