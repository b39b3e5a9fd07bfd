//! Number tiles are typed in reading order, with 0 for the gap. Afterwards they change places,
//! by a drag or by being typed again.

use unjam_core::{Cell, Layout, Piece, TileOrder, Toy};

use super::examples::EXAMPLES;
use super::keypad::keypad;
use crate::common::{Condition, Loss};
use crate::i18n::Words;
use crate::toys::edit::{Edit, require};
use crate::toys::editing::{Editing, Keypad, SavedDraft};
use crate::toys::example::Example;
use crate::toys::exchange::{exchange_by_tap, exchange_places};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileDraft {
    /// The cell that was typed as the gap.
    gap: Option<Cell>,
}

impl Editing for TileDraft {
    fn controls(&self, layout: &Layout) -> Vec<Condition> {
        let mut controls =
            vec![Condition::HasKeypad, Condition::Resizable, Condition::HasTaughtWay];
        controls.extend(self.caret(layout).map(|_| Condition::Typing));
        controls
    }

    fn keypad(&self, layout: &Layout, has_selection: bool, words: &Words) -> Option<Keypad> {
        let all = TileOrder::GapLast.order(layout.size);
        keypad(layout, &if has_selection { all } else { self.keys_left(layout) }, words)
    }

    fn caret(&self, layout: &Layout) -> Option<Cell> {
        let is_open = |&cell: &Cell| Some(cell) != self.gap && layout.piece_at(cell).is_none();
        layout.size.bounds().cells().find(is_open).filter(|_| !self.keys_left(layout).is_empty())
    }

    fn examples(&self) -> &'static [Example] {
        EXAMPLES
    }

    fn is_empty(&self, layout: &Layout) -> bool {
        layout.pieces.is_empty() && self.gap.is_none()
    }

    fn edit(&mut self, layout: &mut Layout, edit: &Edit) -> Option<()> {
        match *edit {
            Edit::Type(key) => self.type_key(layout, key)?,
            Edit::Retype(index, key) => self.retype(layout, index, key)?,
            Edit::Move(index, cell) => {
                let from = layout.pieces.get(index)?.rect.origin();
                exchange_places(layout, index, cell)?;
                self.gap = self.gap.map(|gap| if gap == cell { from } else { gap });
            }
            Edit::Exchange(numbers) => {
                let tile =
                    |number| layout.pieces.iter().position(|piece| piece.number() == Some(number));
                let [first, second] = numbers.map(tile);
                exchange_places(layout, first?, layout.pieces[second?].rect.origin())?;
            }
            Edit::Renumber(index) => {
                layout.number_tile(index, *missing_numbers(layout).first()?)?
            }
            Edit::SetGoal(goal) => layout.set_tile_order(goal.order(layout.size))?,
            Edit::Resize(size) => {
                require(size != layout.size && layout.rules().allows_size(size))?;
                (*layout, self.gap) = (Layout::bare(Toy::Tiles, size), None);
            }
            Edit::Clear => (*layout, self.gap) = (Layout::bare(Toy::Tiles, layout.size), None),
            _ => return None,
        }
        Some(())
    }

    fn loss(&self, _: &Edit, lost: usize) -> Option<Loss> {
        (lost > 0).then_some(Loss::Everything)
    }

    /// A tile that a text has repeated or misnumbered takes the number that the board lacks.
    fn tap(&self, layout: &Layout, cell: Cell, selected: Option<usize>) -> Option<Edit> {
        let wrong = layout.piece_at(cell).filter(|&index| is_misnumbered(layout, index));
        let is_gap = layout.piece_at(cell).is_none() && self.caret(layout).is_none();
        exchange_by_tap(layout, cell, selected.filter(|_| is_gap)).or(wrong.map(Edit::Renumber))
    }

    fn saved(&self, layout: &Layout) -> SavedDraft {
        SavedDraft { gap: self.caret(layout).and(self.gap), ..SavedDraft::default() }
    }

    fn restore(&mut self, layout: &Layout, saved: SavedDraft) {
        self.gap = saved.gap.filter(|gap| layout.has_room_for(gap.rect(), None)).or(self.gap);
    }
}

impl TileDraft {
    /// An empty cell before the last tile must be the gap.
    pub fn of(layout: &Layout) -> Self {
        let last = layout.pieces.iter().map(|piece| piece.rect.origin()).max();
        let is_passed_over = |&cell: &Cell| Some(cell) < last && layout.piece_at(cell).is_none();
        Self { gap: layout.size.bounds().cells().find(is_passed_over) }
    }

    /// The keys that are still to be typed, the gap last. There are none once every tile is there.
    fn keys_left(&self, layout: &Layout) -> Vec<u8> {
        if layout.pieces.len() as i32 + 1 >= layout.size.area() {
            return Vec::new();
        }
        missing_numbers(layout).into_iter().chain(self.gap.is_none().then_some(0)).collect()
    }

    fn retype(&mut self, layout: &mut Layout, index: usize, key: u8) -> Option<()> {
        let own = layout.pieces.get(index)?.rect.origin();
        let only_empty =
            || layout.size.bounds().cells().find(|&cell| layout.piece_at(cell).is_none());
        let holder = match key {
            0 if self.caret(layout).is_some() => self.gap,
            0 => only_empty(),
            _ => {
                layout.pieces.iter().find(|it| it.number() == Some(key)).map(|it| it.rect.origin())
            }
        };
        match holder {
            Some(cell) => self.edit(layout, &Edit::Move(index, cell)),
            None if key == 0 => {
                layout.pieces.remove(index);
                self.gap = Some(own);
                Some(())
            }
            None => layout.number_tile(index, key),
        }
    }

    /// A last key needs no typing.
    fn type_key(&mut self, layout: &mut Layout, key: u8) -> Option<()> {
        let caret = self.caret(layout).filter(|_| self.keys_left(layout).contains(&key))?;
        if key == 0 {
            self.gap = Some(caret);
        } else {
            layout.pieces.push(Piece::new("", caret.rect()));
            layout.number_tile(layout.pieces.len() - 1, key)?;
        }
        match self.keys_left(layout)[..] {
            [last] => self.type_key(layout, last),
            _ => Some(()),
        }
    }
}

fn missing_numbers(layout: &Layout) -> Vec<u8> {
    let typed = layout.numbers();
    (1..typed.len() as u8).filter(|number| !typed.contains(number)).collect()
}

/// Whether a tile's number is another's too, or none of the board's.
fn is_misnumbered(layout: &Layout, index: usize) -> bool {
    let own =
        layout.pieces[index].number().filter(|&number| i32::from(number) < layout.size.area());
    own.is_none() || layout.pieces.iter().filter(|other| other.number() == own).count() > 1
}
