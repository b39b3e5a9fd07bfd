//! What the page and the camera's tracker tell each other at each frame.

use serde::{Deserialize, Serialize};

use super::perspective::Corners;
use super::pose::Stance;
use super::reading::Reading;
use crate::model::{Cell, Direction};

/// A move, by where its piece stood and the path that it took.
pub type SeenSlide = (Cell, Vec<Direction>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FrameReport {
    /// They run from the first cell of the layout that is being followed, however the toy lies.
    pub corners: Option<Corners>,
    pub finding: Finding,
    pub advice: Option<Advice>,
    /// There is one for each piece of the layout that is followed, or that has just been read.
    pub stances: Vec<Stance>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    #[default]
    NoToy,
    /// A hand hides cells that matter.
    Covered,
    Unsure,
    /// It is a picture slider or blocks, which are read from a still so that the user can correct them.
    NeedsStill,
    /// The toy is as the page believes.
    Unchanged,
    /// It is as the page believes, but that this piece has been lifted off.
    Lifted(usize),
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
    /// The believed board has never been found, and its grid's corners would help.
    MarkCorners,
}

impl Finding {
    /// A recorded film notes each frame's finding by this name.
    pub fn name(&self) -> &'static str {
        match self {
            Self::NoToy => "no toy",
            Self::Covered => "covered",
            Self::Unsure => "unsure",
            Self::NeedsStill => "needs a still",
            Self::Unchanged => "unchanged",
            Self::Lifted(_) => "lifted",
            Self::Moved(_) => "moved",
            Self::Read { .. } => "read",
        }
    }
}
