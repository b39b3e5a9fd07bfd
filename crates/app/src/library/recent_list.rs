//! The user's own boards, as a list to open, name and delete from.

use unjam_core::Layout;

use super::recent::{RecentBoard, RecentBoards};
use super::thumbnail::{Thumbnail, thumbnail};
use crate::common::{Command, Condition};
use crate::i18n::Words;
use crate::msg;
use crate::player::{Origin, Resume};
use crate::toys::{Board, presenter};

/// The boards are drawn so many at a time.
const PAGE: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub enum RecentAction {
    ShowOlder,
    /// Switches between this mode and opening.
    ToggleMode(ListMode),
    /// Deletes the board at this place, or brings it back.
    ToggleDeleted(usize),
    StartNaming(usize),
    /// It has the whole of the name as it now stands.
    Name(String),
    StopNaming,
}

/// What a tap on a board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListMode {
    Opening,
    Naming,
    Deleting,
}

pub struct RecentList {
    /// They stay as they were when the sheet opened, since another tab may add to them.
    listed: Vec<RecentBoard>,
    pages: usize,
    mode: ListMode,
    /// The place of the board whose name is being typed.
    named: Option<usize>,
}

impl RecentList {
    pub(crate) fn new(recent: &RecentBoards) -> Self {
        // The path has a list of its own.
        let origin = |kept: &RecentBoard| Some(kept.progress.as_ref()?.latest.game?.origin);
        let is_own = |kept: &&RecentBoard| {
            kept.name().is_some() || !matches!(origin(kept), Some(Origin::Path(_)))
        };
        Self {
            listed: recent.all().iter().filter(is_own).cloned().collect(),
            pages: 1,
            mode: ListMode::Opening,
            named: None,
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.listed.is_empty()
    }

    pub(crate) fn board(&self, place: usize) -> Option<&Board> {
        self.listed.get(place).map(RecentBoard::board)
    }

    pub(crate) fn mode(&self) -> ListMode {
        self.mode
    }

    pub(crate) fn being_named(&self) -> Option<&RecentBoard> {
        self.listed.get(self.named?)
    }

    pub(crate) fn act(&mut self, action: RecentAction, recent: &mut RecentBoards) {
        match action {
            RecentAction::ShowOlder => self.pages += 1,
            RecentAction::ToggleMode(mode) => {
                self.mode = if self.mode == mode { ListMode::Opening } else { mode }
            }
            RecentAction::ToggleDeleted(place) => match self.listed.get(place) {
                Some(kept) if recent.holds(kept) => recent.delete(&kept.board().layout),
                Some(kept) => recent.insert(kept.clone()),
                None => {}
            },
            RecentAction::StartNaming(place) => self.named = Some(place),
            RecentAction::Name(name) => {
                if let Some(kept) = self.named.and_then(|place| self.listed.get_mut(place)) {
                    kept.rename(&name);
                    let mut latest = recent.find(&kept.board().layout).unwrap_or(kept).clone();
                    latest.rename(&name);
                    recent.insert(latest);
                }
            }
            RecentAction::StopNaming => (self.named, self.mode) = (None, ListMode::Opening),
        }
    }

    pub(crate) fn conditions(&self) -> Vec<Condition> {
        Condition::those_that_hold([
            (Condition::HasRecent, !self.is_empty()),
            (Condition::Naming, self.mode == ListMode::Naming),
            (Condition::Deleting, self.mode == ListMode::Deleting),
            (Condition::HasOlder, self.listed.len() > self.pages * PAGE),
        ])
    }

    pub(crate) fn thumbnails(&self, recent: &RecentBoards, words: &Words) -> Vec<Thumbnail> {
        let shown = self.listed.iter().take(self.pages * PAGE).enumerate();
        let thumbnails = shown.map(|(place, kept)| {
            let (layout, is_deleted) = (&kept.board().layout, !recent.holds(kept));
            let command = match self.mode {
                ListMode::Opening if !is_deleted => Command::Load,
                ListMode::Naming if !is_deleted => Command::NameRecent,
                _ => Command::DeleteRecent,
            };
            let (name, note) = if is_deleted {
                (words.say(msg!("deleted")), Some(words.say(msg!("undo"))))
            } else {
                (title(Some(kept), layout, words), standing(kept, words))
            };
            Thumbnail {
                name: Some(name),
                note,
                is_deleted,
                time: (kept.time != 0).then_some(kept.time),
                ..thumbnail(command, place, layout, words)
            }
        });
        thumbnails.collect()
    }
}

/// The user's name for a board, or else that of its toy.
pub fn title(kept: Option<&RecentBoard>, layout: &Layout, words: &Words) -> String {
    let name = kept.and_then(RecentBoard::name).map(String::from);
    name.unwrap_or_else(|| words.say(presenter(layout.toy()).phrases_for(layout).name))
}

/// How far the user has come on a board.
pub fn standing(kept: &RecentBoard, words: &Words) -> Option<String> {
    let progress = kept.progress.as_ref()?;
    let playback = progress.playback(Resume::Latest, &kept.board().layout)?;
    let is_begun = playback.is_under_way() || playback.is_played() && !playback.is_finished();
    let standing =
        words.say(if is_begun { playback.heading() } else { playback.counter().total.into() });
    Some(if progress.was_solved { format!("✓ {standing}") } else { standing })
}
