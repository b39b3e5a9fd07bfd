//! The sheet of recent boards.

use super::gallery::{Gallery, Thumbnail, thumbnail};
use super::recent::{RecentBoard, RecentBoards};
use crate::common::{Command, Condition};
use crate::i18n::Words;
use crate::msg;
use crate::player::Resume;
use crate::toys::{Board, presenter};

/// The boards are drawn so many at a time.
const PAGE: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RecentAction {
    ShowOlder,
    /// Switches what a tap on a board does, between opening and deleting it.
    ToggleDeleting,
    /// Deletes the board at this place, or brings it back.
    ToggleDeleted(usize),
}

pub struct RecentList {
    /// They stay as they were when the sheet opened, since another tab may add to them.
    listed: Vec<RecentBoard>,
    pages: usize,
    is_deleting: bool,
}

impl RecentList {
    pub(crate) fn new(recent: &RecentBoards) -> Self {
        Self { listed: recent.all().to_vec(), pages: 1, is_deleting: false }
    }

    pub(crate) fn board(&self, place: usize) -> Option<&Board> {
        self.listed.get(place).map(RecentBoard::board)
    }

    pub(crate) fn is_deleting(&self) -> bool {
        self.is_deleting
    }

    pub(crate) fn act(&mut self, action: RecentAction, recent: &mut RecentBoards) {
        match action {
            RecentAction::ShowOlder => self.pages += 1,
            RecentAction::ToggleDeleting => self.is_deleting ^= true,
            RecentAction::ToggleDeleted(place) => match self.listed.get(place) {
                Some(kept) if recent.holds(kept) => recent.delete(&kept.board().layout),
                Some(kept) => recent.keep(kept.board(), kept.progress.clone()),
                None => {}
            },
        }
    }

    pub(crate) fn conditions(&self) -> Vec<Condition> {
        Condition::those_that_hold([
            (Condition::ListingRecent, true),
            (Condition::Deleting, self.is_deleting),
            (Condition::HasOlder, self.listed.len() > self.pages * PAGE),
        ])
    }

    pub(crate) fn gallery(&self, recent: &RecentBoards, words: &Words) -> Gallery {
        let shown = self.listed.iter().take(self.pages * PAGE).enumerate();
        let thumbnails = shown.map(|(place, kept)| {
            let (layout, is_deleted) = (&kept.board().layout, !recent.holds(kept));
            let command =
                if is_deleted || self.is_deleting { Command::DeleteRecent } else { Command::Load };
            let (name, note) = if is_deleted {
                (msg!("deleted"), Some(words.say(msg!("undo"))))
            } else {
                (presenter(layout.toy()).phrases().name, standing(kept, words))
            };
            Thumbnail {
                name: Some(words.say(name)),
                note,
                is_deleted,
                time: (kept.time != 0).then_some(kept.time),
                ..thumbnail(command, place, layout, words)
            }
        });
        Gallery {
            title: words.say(msg!("recent")),
            offers_drawing: false,
            thumbnails: thumbnails.collect(),
        }
    }
}

/// How far the user has come on a board.
pub fn standing(kept: &RecentBoard, words: &Words) -> Option<String> {
    let progress = kept.progress.as_ref()?;
    let playback = progress.playback(Resume::Latest, &kept.board().layout)?;
    let is_begun = playback.is_under_way() || playback.is_set_up();
    let standing =
        words.say(if is_begun { playback.heading() } else { playback.counter().total.into() });
    Some(if progress.was_solved { format!("✓ {standing}") } else { standing })
}
