//! What the picture's sheet shows.

use unjam_core::Unread;

use super::scene::Scene;
use crate::common::Condition;
use crate::i18n::{Label, Language};
use crate::photo::{Corrected, PhotoCheck, PhotoFailure};

#[derive(Clone, Debug, PartialEq)]
pub struct PhotoView {
    pub title: &'static str,
    pub scene: Option<Scene>,
    /// One thought a line.
    pub message: String,
    /// Something needs the user's attention.
    pub is_warning: bool,
    /// The percentage of the reader that has been fetched.
    pub loading: Option<u8>,
}

impl PhotoView {
    pub(super) fn of(check: &PhotoCheck, language: Language) -> Self {
        let draft = check.outcome().and_then(Result::ok);
        let scene = draft.map(|Corrected { board, .. }| Scene {
            doubts: board.doubts.clone(),
            shows_exit_choices: board.layout.exit().is_some(),
            ..Scene::of_layout(&board.layout, language)
        });
        let is_unsure = draft.is_none_or(|draft| draft.is_steep || !draft.board.doubts.is_empty());
        let lines: Vec<&str> =
            lines(check).into_iter().map(|label| language.label(label)).collect();
        Self {
            title: language.label(if check.outcome().is_some() {
                Label::Photo
            } else {
                Label::Camera
            }),
            scene,
            message: lines.join("\n"),
            is_warning: !check.is_busy() && (is_unsure || check.failure().is_some()),
            loading: check.loading(),
        }
    }
}

fn lines(check: &PhotoCheck) -> Vec<Label> {
    match (check.failure(), check.outcome()) {
        _ if check.loading().is_some() => vec![Label::PhotoLoading],
        _ if check.is_busy() => vec![Label::PhotoReading],
        (Some(failure), None) => vec![of_failure(failure)],
        (Some(failure), Some(_)) => vec![of_failure(failure), Label::PhotoKept],
        (None, None) => Vec::new(),
        (None, Some(Err(unread))) => {
            vec![of_failure(PhotoFailure::Unread(unread)), Label::PhotoPlaceHandles]
        }
        (None, Some(Ok(draft))) => of_draft(draft),
    }
}

fn of_failure(failure: PhotoFailure) -> Label {
    match failure {
        PhotoFailure::TooLarge => Label::PhotoTooLarge,
        PhotoFailure::NotAnImage => Label::PhotoNotAnImage,
        PhotoFailure::Heic => Label::PhotoHeic,
        PhotoFailure::NoReader => Label::PhotoNoReader,
        PhotoFailure::Unread(Unread::NoToy) => Label::PhotoNoBoard,
        PhotoFailure::Unread(Unread::NoPieces) => Label::PhotoNoPieces,
        PhotoFailure::Unread(Unread::OtherToy) => Label::PhotoOtherToy,
    }
}

/// There is room for two lines, so the warnings come first.
fn of_draft(Corrected { board, is_steep }: &Corrected) -> Vec<Label> {
    let mut lines = Vec::new();
    if !board.doubts.is_empty() {
        lines.push(Label::PhotoDoubtful);
    }
    if *is_steep {
        lines.push(Label::PhotoSteep);
    }
    lines.push(match board.layout.exit() {
        None => Label::PhotoCorrectLater,
        Some(_) if board.has_control(Condition::HoldAdvice) => Label::PhotoCorrectTarget,
        Some(_) => Label::PhotoCorrectExit,
    });
    lines.truncate(2);
    lines
}
