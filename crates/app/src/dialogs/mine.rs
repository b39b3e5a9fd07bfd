//! The user's own boards, as a list to open, name, mark and delete from.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::thumbnail::{MarkButton, Thumbnail, thumbnail};
use crate::actions::{ListMode, MineAction};
use crate::common::{BoardId, Button, Command, Condition};
use crate::i18n::Words;
use crate::library::{DeletedBoard, Label, Library, Mark, SavedBoard};
use crate::msg;
use crate::playback::standing;
use crate::toys::presenter;

/// The boards are drawn so many at a time.
const PAGE: usize = 60;

/// A time before this is only a record's rank, from a release that kept no times.
const FIRST_REAL_TIME: u64 = 1_000_000_000_000;

pub struct Mine {
    /// The order stays as it was when the dialog opened, so that no board moves under a finger.
    listed: Vec<BoardId>,
    /// Each can be brought back until the dialog closes.
    deleted: BTreeMap<BoardId, DeletedBoard>,
    pages: usize,
    mode: ListMode,
    /// Its name is being typed.
    named: Option<BoardId>,
}

impl Mine {
    pub(super) fn new(library: &Library) -> Self {
        Self {
            listed: library.listed(),
            deleted: BTreeMap::new(),
            pages: 1,
            mode: ListMode::Opening,
            named: None,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.listed.is_empty()
    }

    /// `None` also for a board that has been deleted.
    pub(super) fn board(&self, index: usize, library: &Library) -> Option<BoardId> {
        self.listed.get(index).copied().filter(|&id| library.saved(id).is_some())
    }

    pub(crate) fn mode(&self) -> ListMode {
        self.mode
    }

    pub(crate) fn being_named<'a>(&self, library: &'a Library) -> Option<&'a SavedBoard> {
        library.saved(self.named?)
    }

    pub(super) fn act(&mut self, action: MineAction, library: &mut Library) {
        match action {
            MineAction::ShowOlder => self.pages += 1,
            MineAction::ToggleMode(mode) => {
                self.mode = if self.mode == mode { ListMode::Opening } else { mode }
            }
            MineAction::ToggleDeleted(index) => {
                let Some(&id) = self.listed.get(index) else { return };
                match self.deleted.remove(&id) {
                    Some(deleted) => library.undelete(deleted),
                    None => self.deleted.extend(library.delete(id).map(|deleted| (id, deleted))),
                }
            }
            MineAction::StartNaming(index) => self.named = self.board(index, library),
            MineAction::Name(name) => {
                self.named.into_iter().for_each(|id| library.rename(id, &name))
            }
            MineAction::ToggleMark(index, mark) => {
                let (Some(id), child) = (self.board(index, library), library.child()) else {
                    return;
                };
                let is_set = library.mark(id, child) == mark;
                library.set_mark(id, child, if is_set { Mark::NotDone } else { mark });
            }
            MineAction::StopNaming => (self.named, self.mode) = (None, ListMode::Opening),
        }
    }

    pub(super) fn conditions(&self, library: &Library) -> Vec<Condition> {
        Condition::those_that_hold([
            (Condition::ListingRecent, true),
            (Condition::HasRecent, !self.is_empty()),
            (Condition::HasCards, !library.cards(library.toy()).is_empty()),
            (Condition::Naming, self.mode == ListMode::Naming),
            (Condition::Deleting, self.mode == ListMode::Deleting),
            (Condition::HasOlder, self.listed.len() > self.pages * PAGE),
        ])
    }

    /// A board that another tab has deleted meanwhile is left out.
    pub(crate) fn thumbnails(&self, library: &Library, words: &Words) -> Vec<Thumbnail> {
        let command = match self.mode {
            ListMode::Opening => Command::Load,
            ListMode::Naming => Command::NameRecent,
            ListMode::Deleting => Command::DeleteRecent,
        };
        let shown = self.listed.iter().take(self.pages * PAGE).enumerate();
        let thumbnails = shown.filter_map(|(index, &id)| {
            if let Some(DeletedBoard { board, .. }) = self.deleted.get(&id) {
                return Some(Thumbnail {
                    name: Some(words.say(msg!("deleted"))),
                    note: Some(words.say(msg!("undo"))),
                    is_deleted: true,
                    marks: mark_buttons(index, id, board, library, words),
                    ..thumbnail(
                        Command::DeleteRecent,
                        index,
                        &library.showable(board.layout()),
                        words,
                    )
                });
            }
            let saved = library.saved(id)?;
            let marks = mark_buttons(index, id, saved, library, words);
            let time = Some(library.last_used(id)).filter(|&time| time >= FIRST_REAL_TIME);
            let (note, time) = match library.mark(id, library.child()) {
                _ if marks.is_empty() => (standing(library, id, words), time),
                mark => (Some(words.say(mark)), None),
            };
            Some(Thumbnail {
                name: Some(title(saved, words)),
                note,
                time,
                marks,
                ..thumbnail(command, index, &library.showable(saved.layout()), words)
            })
        });
        thumbnails.collect()
    }
}

/// None unless the board is a card of the chosen toy.
fn mark_buttons(
    index: usize,
    id: BoardId,
    saved: &SavedBoard,
    library: &Library,
    words: &Words,
) -> Vec<MarkButton> {
    if saved.card().is_none() || saved.layout().toy() != library.toy() {
        return Vec::new();
    }
    let button = |mark: Mark| MarkButton {
        button: Button::at(Command::Mark, index * Mark::VARIANTS.len() + mark as usize),
        mark,
        name: words.say(mark),
        is_set: library.mark(id, library.child()) == mark,
    };
    [Mark::Alone, Mark::WithHints, Mark::Shown].map(button).into()
}

/// What the user calls a board, or else the name of its toy.
pub fn title(saved: &SavedBoard, words: &Words) -> String {
    let (Label { name, card }, layout) = (saved.label(), saved.layout());
    match (card.map(|number| msg!("card-number", number = usize::from(number))), name) {
        (Some(first), Some(rest)) => words.say(msg!("list", first, rest)),
        (Some(card), None) => words.say(card),
        (None, Some(name)) => name.clone(),
        (None, None) => words.say(presenter(layout.toy()).phrases_for(layout).name),
    }
}
