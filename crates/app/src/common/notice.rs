//! Things to tell the user, as data.

use serde::{Deserialize, Serialize};
use unjam_core::{Cell, Fault, Kind, Layout, ParityFix, Suspect, Toy};

use super::camera_failure::CameraFailure;
use super::id::{AttemptId, BoardId};
use super::tally::Length;
use crate::i18n::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    EmptyBoard(Toy),
    Fault(Fault),
    AboutText(Remark),
    NoTextReader,
    /// The module for long work could not be fetched.
    NoWorker,
    /// The language that was chosen could not be fetched.
    NoWords,
    AlreadySolved(Toy),
    /// No solution, and a guess at what was miscopied.
    Miscopied(Guess),
    /// No solution, and no guess left.
    Unsolvable(Toy),
    /// No solution, by parity.
    Impossible(ParityFix),
    /// The same of a picture that the user has checked.
    Misassembled(ParityFix),
    /// A picture is impossible as it was put together, and no two tiles look alike.
    CheckPicture,
    /// A picture is impossible unless these two tiles, which may look alike, change places.
    MayBeTwins([usize; 2]),
    PictureUntouched,
    /// A child's own picture could not be opened.
    NoPicture,
    Limit,
    /// The proof that was asked for has run out of memory.
    Unprovable,
    /// No solution, since this piece cannot reach its goal, or leave another's.
    Stranded {
        piece: usize,
        why: Message,
    },
    /// The toy has no piece like the one that was traced. This board of blocks has it.
    OtherShape(Box<Layout>),
    NoRoom,
    /// An edit has taken something away, or changed the goal, or both.
    Changed {
        loss: Option<Loss>,
        goal: Option<GoalChange>,
    },
    Detour {
        left: Length,
    },
    Replaced,
    /// A board that was midway has made way for a new drawing.
    PutAway,
    /// A puzzle has kept the user's colours and names, though it came as this layout.
    OtherLooks(Box<Layout>),
    /// The board has these unfinished attempts, the furthest first.
    Resumable(Vec<Stop>),
    /// The library has the same puzzle as another board, which may have a name.
    HasTwin(BoardId, Option<String>),
    /// The board has taken the place of one that was copied wrongly.
    Mended,
    /// Another tab has deleted the board that was showing.
    DeletedElsewhere,
    DamagedLink,
    NewerLink,
    StorageDamaged,
    StorageNewer,
    StorageFailed,
    StorageFull,
    BackupSaved,
    /// This browser can neither share nor download a file.
    BackupImpossible,
    Restored(RestoreReport),
    /// The device would not store the pictures that pieces wear.
    FacesNotSaved,
    /// The pictures that this board's pieces wore are not on the device.
    FacesMissing,
    NotABackup,
    NewerBackup,
    /// The home-screen app has just been opened for the first time.
    StartsEmpty,
    /// The page cannot keep the screen on.
    MaySleep,
    LinkCopied,
    TextCopied,
    /// A picture has left some pieces in doubt.
    Doubtful,
    CameraClosed(CameraFailure),
    /// The camera has found the toy otherwise than the page had it.
    Corrected,
    /// The user is to move the pieces until the board is like their toy.
    MatchTheToy,
    /// A later picture has other pieces, or another goal, than the puzzle that was being solved.
    OtherPuzzle,
}

/// Where an attempt was left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stop {
    pub attempt: AttemptId,
    /// As in "26 left", or "Puzzle 5".
    pub label: Message,
}

/// What has come of a backup, once all of it has been written or has failed to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RestoreReport {
    /// So many more boards are listed under Mine.
    pub added: usize,
    /// So many of its boards were left out, since they have been deleted here.
    pub deleted_here: usize,
    pub is_damaged: bool,
    pub is_unsaved: bool,
    pub lacks_faces: bool,
}

/// What the text reader has to tell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    pub message: Message,
    /// The cells to point at.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    Piece,
    /// So many pieces had no room on a smaller board.
    CutOff(usize),
    Everything,
    /// The cards were dealt afresh.
    Arrangement,
}

/// What an edit has done to the goal as a side effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalChange {
    NewTarget,
    ExitMoved,
    Moved,
    Dropped,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    pub suspect: Suspect,
    pub kind: Option<Kind>,
    pub is_target: bool,
    /// Likeliest first.
    pub others: Vec<Suspect>,
    /// The user had asked for a hint, and not for the solution.
    pub wants_hint: bool,
}

impl Notice {
    pub(crate) fn impossible(fix: ParityFix, layout: &Layout) -> Self {
        if layout.has_faces() { Self::Misassembled(fix) } else { Self::Impossible(fix) }
    }

    pub(crate) fn no_solution(suspects: &[Suspect], layout: &Layout, wants_hint: bool) -> Self {
        let Some((&suspect, others)) = suspects.split_first() else {
            return Self::Unsolvable(layout.toy());
        };
        Self::Miscopied(Guess {
            suspect,
            kind: layout.kind(suspect.piece),
            is_target: layout.target() == Some(suspect.piece),
            others: others.to_vec(),
            wants_hint,
        })
    }

    /// Whether it fits on the line above the tray, which can then stay.
    pub fn is_brief(&self) -> bool {
        if let Self::Resumable(stops) = self {
            return stops.len() == 1;
        }
        matches!(
            self,
            Self::Changed { .. }
                | Self::OtherShape(_)
                | Self::NoRoom
                | Self::PutAway
                | Self::MatchTheToy
                | Self::OtherLooks(_)
                | Self::HasTwin(..)
                | Self::LinkCopied
                | Self::TextCopied
        )
    }
}
