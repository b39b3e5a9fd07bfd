//! The edits that only cars have.

use unjam_core::Rect;

use crate::toys::tray::TrayPiece;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CarEdit {
    /// Adds a vehicle from the tray. The exit comes to a target's lane.
    Place(TrayPiece, Rect),
    MakeTarget(usize),
}
