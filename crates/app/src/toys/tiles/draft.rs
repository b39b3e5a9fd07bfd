//! Number tiles are typed in reading order, with 0 for the gap. Afterwards they change places,
//! by a drag or by being typed again. Picture tiles come from a photo, and begin as a jigsaw.

use unjam_core::{Cell, Exit, Layout, Piece, Size};

use super::examples::EXAMPLES;
use super::keypad::keypad;
use super::reshaping;
use crate::common::{Condition, Loss};
use crate::i18n::Words;
use crate::toys::edit::{Edit, require};
use crate::toys::editing::{Editing, Keypad, SavedDraft};
use crate::toys::example::Example;
use crate::toys::exchange::{exchange_by_tap, exchange_places};
use crate::toys::jigsaw::Jigsaw;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileDraft {
    /// The cell that was typed as the gap.
    gap: Option<Cell>,
    /// The last cell fills itself in, but most people still tap its key. Until they do, or do
    /// anything else, the keypad stays, so that the tap cannot land on another button.
    last_key: Option<u8>,
    jigsaw: Option<Jigsaw>,
}

impl Editing for TileDraft {
    fn controls(&self, layout: &Layout) -> Vec<Condition> {
        let (is_picture, has_parking) = (layout.has_faces(), layout.parking().is_some());
        let can_park = Exit::at_corners(layout.size)
            .any(|place| Layout::with_parking(layout.size, place).is_some());
        Condition::those_that_hold([
            (Condition::HasTaughtWay, true),
            (Condition::HasKeypad, !is_picture),
            (Condition::Resizable, !is_picture && !has_parking),
            (Condition::Typing, self.caret(layout).is_some() || self.last_key.is_some()),
            (Condition::ShowsGoal, self.jigsaw.is_none()),
            (Condition::IsPicture, is_picture),
            (Condition::Assembling, self.jigsaw.is_some()),
            (Condition::CanPark, can_park && !has_parking),
            (Condition::HasParking, has_parking),
        ])
    }

    fn keypad(&self, layout: &Layout, has_selection: bool, words: &Words) -> Option<Keypad> {
        require(self.jigsaw.is_none())?;
        let all = Vec::from_iter((1..=layout.highest_number()).chain([0]));
        let left = Vec::from_iter(self.keys_left(layout).into_iter().chain(self.last_key));
        keypad(layout, &all, if has_selection { &all } else { &left }, words)
    }

    fn caret(&self, layout: &Layout) -> Option<Cell> {
        let is_open = |&cell: &Cell| Some(cell) != self.gap && layout.piece_at(cell).is_none();
        typing_order(layout).find(is_open).filter(|_| !self.keys_left(layout).is_empty())
    }

    fn examples(&self) -> &'static [Example] {
        EXAMPLES
    }

    /// The parking place's row or column is not counted.
    fn size(&self, layout: &Layout) -> Size {
        layout.tile_area().size()
    }

    fn is_empty(&self, layout: &Layout) -> bool {
        self.is_blank(layout) && self.gap.is_none()
    }

    fn is_blank(&self, layout: &Layout) -> bool {
        layout.pieces.iter().all(Piece::is_wall)
    }

    fn edit(&mut self, layout: &mut Layout, edit: &Edit) -> Option<()> {
        let last_key = self.last_key.take();
        match *edit {
            Edit::Type(key) if last_key == Some(key) => {}
            Edit::Clear => self.start_over(layout, reshaping::emptied(layout)),
            Edit::SetParking(Some(place)) => {
                self.start_over(layout, reshaping::with_parking(layout, place)?)
            }
            Edit::SetParking(None) => self.start_over(layout, reshaping::without_parking(layout)?),
            Edit::CorrectGap(cell) => reshaping::correct_gap(layout, cell)?,
            Edit::Assemble(is_on) => {
                self.jigsaw = (is_on && layout.has_faces()).then(Jigsaw::default)
            }
            _ if let Some(jigsaw) = &mut self.jigsaw => jigsaw.edit(layout, edit)?,
            Edit::Type(key) => self.type_key(layout, key)?,
            Edit::Retype(index, key) => self.retype(layout, index, key)?,
            Edit::Move(index, cell) => {
                let from = layout.pieces.get(index)?.rect.origin();
                exchange_places(layout, index, cell)?;
                self.gap = self.gap.map(|gap| if gap == cell { from } else { gap });
            }
            Edit::Exchange(numbers) => {
                let [first, second] = numbers.map(|number| layout.tile_numbered(number));
                exchange_places(layout, first?, layout.pieces[second?].rect.origin())?;
            }
            Edit::Renumber(index) => {
                layout.number_tile(index, *missing_numbers(layout).first()?)?
            }
            Edit::SetGoal(goal) => layout.set_tile_order(goal.order(layout.size))?,
            Edit::Resize(size) => {
                require(size != self.size(layout))?;
                self.start_over(layout, reshaping::resized(layout, size)?);
            }
            _ => return None,
        }
        Some(())
    }

    fn loss(&self, edit: &Edit, lost: usize) -> Option<Loss> {
        (lost > 0).then_some(if let Edit::SetParking(_) = edit {
            Loss::Piece
        } else {
            Loss::Everything
        })
    }

    /// A tile that a text has repeated or misnumbered takes the number that the board lacks.
    fn tap(&self, layout: &Layout, cell: Cell, selected: Option<usize>) -> Option<Edit> {
        if layout.has_faces() {
            return exchange_by_tap(layout, cell, selected);
        }
        let wrong = layout.piece_at(cell).filter(|&index| is_misnumbered(layout, index));
        let is_gap = layout.piece_at(cell).is_none() && self.caret(layout).is_none();
        exchange_by_tap(layout, cell, selected.filter(|_| is_gap)).or(wrong.map(Edit::Renumber))
    }

    fn jigsaw(&self) -> Option<&Jigsaw> {
        self.jigsaw.as_ref()
    }

    /// A picture shows the tiles' own grid, and not the parking place or the tile in it.
    fn recast(&self, seen: Layout, known: &Layout) -> Layout {
        let area = known.tile_area();
        if seen.toy() != known.toy() || seen.size != area.size() || known.parking().is_none() {
            return seen;
        }
        let shifted = |tile: &Piece| {
            tile.moved_to(Cell::new(tile.rect.row + area.row, tile.rect.col + area.col))
        };
        let mut layout = known.clone();
        layout.pieces.retain(|piece| !area.encloses(piece.rect));
        layout.pieces.extend(seen.pieces.iter().map(shifted));
        layout
    }

    fn note_picture(&mut self, layout: &Layout) {
        self.jigsaw = layout.has_faces().then(Jigsaw::default);
    }

    fn saved(&self, layout: &Layout) -> SavedDraft {
        SavedDraft {
            gap: self.caret(layout).and(self.gap),
            jigsaw: self.jigsaw.clone(),
            ..SavedDraft::default()
        }
    }

    fn restore(&mut self, layout: &Layout, saved: SavedDraft) {
        self.gap = saved.gap.filter(|gap| layout.has_room_for(gap.rect(), None)).or(self.gap);
        self.jigsaw = saved.jigsaw.filter(|_| layout.has_faces()).map(|it| it.fitted_to(layout));
    }
}

impl TileDraft {
    /// An empty cell before the last tile must be the gap.
    pub fn of(layout: &Layout) -> Self {
        let cells = Vec::from_iter(typing_order(layout));
        let is_empty = |cell: &Cell| layout.piece_at(*cell).is_none();
        let last = cells.iter().rposition(|cell| !is_empty(cell)).unwrap_or_default();
        Self { gap: cells.into_iter().take(last).find(is_empty), last_key: None, jigsaw: None }
    }

    fn start_over(&mut self, layout: &mut Layout, new: Layout) {
        *self = Self::of(&new);
        self.note_picture(&new);
        *layout = new;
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
        let holder = match key {
            0 if self.caret(layout).is_some() => self.gap,
            0 => layout.first_empty_cell(),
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

    /// The last cell fills itself in.
    fn type_key(&mut self, layout: &mut Layout, key: u8) -> Option<()> {
        let caret = self.caret(layout).filter(|_| self.keys_left(layout).contains(&key))?;
        if key == 0 {
            self.gap = Some(caret);
        } else {
            layout.pieces.push(Piece::new("", caret.rect()));
            layout.number_tile(layout.pieces.len() - 1, key)?;
        }
        match self.keys_left(layout)[..] {
            [last] => {
                self.type_key(layout, last)?;
                self.last_key = Some(last);
            }
            // A parking place is no gap, so nobody taps Gap for it.
            [] if self.gap.is_none() && layout.parking().is_none() => self.last_key = Some(0),
            _ => {}
        }
        Some(())
    }
}

/// The tiles' own cells in reading order, and then the parking place.
fn typing_order(layout: &Layout) -> impl Iterator<Item = Cell> {
    layout.tile_area().cells().chain(layout.parking().map(|parking| parking.cell))
}

fn missing_numbers(layout: &Layout) -> Vec<u8> {
    let typed = layout.numbers();
    (1..=layout.highest_number()).filter(|number| !typed.contains(number)).collect()
}

/// Whether a tile's number is another's too, or none of the board's.
fn is_misnumbered(layout: &Layout, index: usize) -> bool {
    let own = layout.pieces[index].number().filter(|&number| number <= layout.highest_number());
    let is_shared = layout.pieces.iter().filter(|other| other.number() == own).count() > 1;
    !layout.pieces[index].is_wall() && (own.is_none() || is_shared)
}
