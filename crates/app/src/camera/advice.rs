//! What the camera asks of the user, and when.

use unjam_core::Advice;

use super::session::{Camera, CameraStage};
use crate::i18n::Message;
use crate::msg;

/// Times are in milliseconds. Advice waits this long, since most trouble passes by itself.
const ADVICE_DELAY: u64 = 1_000;
/// A hand that has hidden the position for this long is not making a move.
const HAND_DELAY: u64 = 4_000;

impl Camera {
    /// Whether it has been unsure for a while, with no hand to blame.
    fn is_troubled(&self) -> bool {
        self.seen.as_ref().is_some_and(|seen| seen.time >= seen.clear_at + ADVICE_DELAY)
    }

    pub(super) fn wants_flatter_view(&self) -> bool {
        self.is_troubled()
            && self.seen.as_ref().is_some_and(|it| it.advice == Some(Advice::Flatter))
    }

    pub(super) fn advice(&self) -> Option<Message> {
        if self.controls.is_none() {
            return Some(msg!("camera-opening"));
        }
        if let Some(percent) = self.loaded {
            return Some(msg!("camera-loading", percent));
        }
        let seen = self.seen.as_ref()?;
        if self.lacks_piece || seen.lifted.is_some() && self.is_troubled() {
            return Some(msg!("camera-piece-missing"));
        }
        if self.stage == CameraStage::AwaitingCard && !self.wants_flatter_view() {
            return Some(msg!("camera-awaiting-card"));
        }
        if let Some(handles) = &self.handles {
            return Some(match (seen.advice, handles.placed()) {
                (Some(Advice::MoreLight), _) => msg!("camera-more-light"),
                (Some(Advice::Flatter), _) => msg!("camera-flatter"),
                (_, None) => msg!("camera-mark-corners"),
                (_, Some(_)) => msg!("camera-corners-marked"),
            });
        }
        if !self.is_troubled() {
            let is_in_the_way =
                seen.hand_since.is_some_and(|since| seen.time >= since + HAND_DELAY);
            // Setting up a card keeps a hand on the toy for longer than any move does.
            let is_needed = is_in_the_way && self.stage != CameraStage::SettingUp;
            return is_needed.then(|| msg!("camera-move-hand"));
        }
        let has_toy = seen.corners.is_some();
        Some(match (seen.advice, self.stage) {
            (Some(Advice::MoreLight), _) => msg!("camera-more-light"),
            (Some(Advice::WholeBoard), _) => msg!("camera-whole-board"),
            (Some(Advice::Closer), _) => msg!("camera-closer"),
            (Some(Advice::Flatter), _) => msg!("camera-flatter"),
            (_, CameraStage::SettingUp | CameraStage::Asking) if has_toy => return None,
            _ if has_toy => msg!("camera-hold-still"),
            (_, CameraStage::Scanning) => return None,
            _ => msg!("camera-looking"),
        })
    }
}
