//! What the picture's sheet shows.

use unjam_core::Unread;

use crate::i18n::{Message, Words};
use crate::msg;
use crate::photo::{Corrected, PhotoCheck, PhotoFailure};
use crate::scene::Scene;
use crate::toys::presenter;

#[derive(Clone, Debug, PartialEq)]
pub struct PhotoView {
    pub title: String,
    pub scene: Option<Scene>,
    /// One thought a line.
    pub message: String,
    /// Something needs the user's attention.
    pub is_warning: bool,
    /// The percentage of the reader that has been fetched.
    pub loading: Option<u8>,
}

impl PhotoView {
    pub(super) fn of(check: &PhotoCheck, words: &Words) -> Self {
        let draft = check.outcome().and_then(Result::ok);
        let scene = draft.map(|Corrected { board, .. }| Scene {
            doubts: board.doubts.clone(),
            shows_exit_choices: board.layout.exit().is_some(),
            ..Scene::of_layout(&board.layout, words)
        });
        let is_unsure = draft.is_none_or(|draft| draft.is_steep || !draft.board.doubts.is_empty());
        Self {
            title: words.say(if check.outcome().is_some() {
                msg!("photo")
            } else {
                msg!("camera")
            }),
            scene,
            message: words.say_lines(lines(check)),
            is_warning: !check.is_busy() && (is_unsure || check.failure().is_some()),
            loading: check.loading(),
        }
    }
}

fn lines(check: &PhotoCheck) -> Vec<Message> {
    match (check.failure(), check.outcome()) {
        _ if check.loading().is_some() => vec![msg!("photo-loading")],
        _ if check.is_busy() => vec![msg!("photo-reading")],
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
fn of_draft(Corrected { board, is_steep }: &Corrected) -> Vec<Message> {
    let mut lines = Vec::new();
    if !board.doubts.is_empty() {
        lines.push(msg!("photo-doubtful"));
    }
    if *is_steep {
        lines.push(msg!("photo-steep"));
    }
    lines.push(presenter(board.layout.toy()).phrases().how_to_correct);
    lines.truncate(2);
    lines
}
