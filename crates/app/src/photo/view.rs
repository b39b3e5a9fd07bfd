//! What the picture's dialog shows.

use unjam_core::{Layout, ReadAs, Unread};

use super::recognition::Recognition;
use super::session::{Corrected, PhotoFailure, PhotoSession, Purpose};
use crate::common::{CameraFailure, Condition};
use crate::i18n::{Message, Words};
use crate::msg;
use crate::scene::Scene;
use crate::toys::presenter;

#[derive(Clone, Debug, PartialEq)]
pub struct PhotoView {
    pub title: String,
    /// It says why this is not the live camera.
    pub reason: String,
    pub scene: Option<Scene>,
    /// It has so many rows and columns, in words.
    pub size: [String; 2],
    /// One thought a line.
    pub message: String,
    /// Something needs the user's attention.
    pub is_warning: bool,
    /// The percentage of the reader that has been fetched.
    pub loading: Option<u8>,
}

impl PhotoView {
    pub(crate) fn of(session: &PhotoSession, words: &Words) -> Self {
        let draft = session.outcome().and_then(Result::ok);
        let scene = draft.map(|draft| {
            let layout = draft.shown();
            Scene {
                doubts: draft.board.doubts.clone(),
                exit_choices: layout.exit_places().collect(),
                ..Scene::of_layout(&layout, words)
            }
        });
        let is_unsure = draft.is_none_or(|draft| draft.is_steep || !draft.board.doubts.is_empty());
        Self {
            title: words.say(match (session.outcome(), session.purpose()) {
                (Some(_), _) => msg!("photo"),
                (None, Purpose::Guide) => msg!("looks-different"),
                (None, Purpose::Board | Purpose::ToyBox) => msg!("camera"),
            }),
            reason: words.say_any(session.camera_failure.map(CameraFailure::message)),
            size: scene
                .as_ref()
                .map(|Scene { size, .. }| {
                    [
                        msg!("picture-rows", amount = size.rows),
                        msg!("picture-columns", amount = size.cols),
                    ]
                    .map(|it| words.say(it))
                })
                .unwrap_or_default(),
            scene,
            message: words.say_lines(lines(session)),
            is_warning: !session.is_busy() && (is_unsure || session.failure().is_some()),
            loading: session.loading(),
        }
    }
}

impl Corrected {
    /// A puzzle that has been recognised shows its own goal, and not the reader's guess.
    fn shown(&self) -> Layout {
        match &self.recognition {
            Some(Recognition::Known(found)) => found.as_seen(),
            _ => self.board.layout.clone(),
        }
    }
}

impl PhotoSession {
    pub(crate) fn conditions(&self) -> Vec<Condition> {
        let board = self.outcome().and_then(Result::ok).map(|read| &read.board);
        let (is_unread, is_new) =
            (matches!(self.outcome(), Some(Err(_))), self.purpose() == Purpose::Board);
        let read_as = board.and_then(|board| ReadAs::of(&board.layout));
        let has_doubted_numbers = read_as.is_none()
            && board
                .is_some_and(|it| !it.doubts.is_empty() && it.layout.rules().can_wear_picture());
        let may_be_blocks = board.is_some_and(|it| presenter(it.layout.toy()).may_be_blocks());
        Condition::those_that_hold([
            (Condition::HasPicture, self.outcome().is_some() || self.is_busy()),
            (Condition::Unread, is_unread),
            (Condition::MayBeBlocks, is_new && may_be_blocks),
            (
                Condition::MayShowBlocks,
                is_new && (is_unread || matches!(read_as, Some(ReadAs::PictureTiles(_)))),
            ),
            (Condition::ReadBySeams, read_as.is_some()),
            (Condition::MayBePicture, is_new && is_unread || has_doubted_numbers),
            (Condition::ForPlayer, self.purpose() == Purpose::Guide),
            (Condition::ForBox, self.purpose() == Purpose::ToyBox),
            (Condition::Interrupted, self.camera_failure == Some(CameraFailure::Interrupted)),
        ])
    }
}

fn lines(session: &PhotoSession) -> Vec<Message> {
    match (session.failure(), session.outcome()) {
        _ if session.loading().is_some() => vec![msg!("photo-loading")],
        _ if session.is_busy() => vec![msg!("photo-reading")],
        (Some(failure), None) => vec![of_failure(failure)],
        (Some(failure), Some(_)) => vec![of_failure(failure), msg!("photo-kept")],
        (None, None) => Vec::new(),
        (None, Some(Err(unread))) => {
            vec![of_failure(PhotoFailure::Unread(unread)), msg!("photo-place-handles")]
        }
        (None, Some(Ok(draft))) => of_draft(draft),
    }
}

fn of_failure(failure: PhotoFailure) -> Message {
    match failure {
        PhotoFailure::TooLarge => msg!("photo-too-large"),
        PhotoFailure::NotAnImage => msg!("photo-not-an-image"),
        PhotoFailure::Heic => msg!("photo-heic"),
        PhotoFailure::NoReader => msg!("photo-no-reader"),
        PhotoFailure::Unread(Unread::NoToy) => msg!("photo-no-board"),
        PhotoFailure::Unread(Unread::NoPieces) => msg!("photo-no-pieces"),
        PhotoFailure::Unread(Unread::OtherToy) => msg!("photo-other-toy"),
    }
}

/// There is room for two lines, so the warnings come first.
fn of_draft(draft: &Corrected) -> Vec<Message> {
    let (Corrected { board, is_steep, .. }, shown) = (draft, draft.shown());
    let mut lines = Vec::new();
    if !board.doubts.is_empty() && shown.is_picture() {
        return vec![msg!("photo-which-gap")];
    }
    if !board.doubts.is_empty() {
        lines.push(msg!("photo-doubtful"));
    }
    if *is_steep {
        lines.push(msg!("photo-steep"));
    }
    lines.push(match draft.recognition {
        Some(Recognition::Known(_)) if shown.exit().is_none() => msg!("photo-compare"),
        _ => presenter(shown.toy()).phrases_for(&shown).how_to_correct,
    });
    lines.truncate(2);
    lines
}
