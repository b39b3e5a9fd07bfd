//! Number tiles are typed in reading order, with 0 for the gap. Afterwards they change places,
//! by a drag or by being typed again. Picture tiles come from a photo, by way of the jigsaw.

use unjam_core::{Cell, Exit, Layout, Piece, Size, TileOrder};

use super::examples::EXAMPLES;
use super::keypad::keypad;
use super::reshaping;
use crate::common::{Button, ButtonState, Command, Condition, Finger, Loss, Point};
use crate::i18n::Words;
use crate::msg;
use crate::scene::Scene;
use crate::toys::board::Board;
use crate::toys::drag::Drag;
use crate::toys::edit::{Edit, Refused, require};
use crate::toys::editing::{Controls, Editing, Keypad, SavedDraft};
use crate::toys::example::Example;
use crate::toys::exchange::{self, exchange_places};
use crate::toys::focus::{Focus, Reaction, Tool, select};
use crate::toys::jigsaw::JigsawEdit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileEdit {
    /// The next cell has this number, or the gap if it is 0.
    Type(u8),
    /// The same for a tile that has been typed. Whatever had that number takes this tile's.
    Retype(usize, u8),
    /// Gives a tile the number that the board lacks.
    Renumber(usize),
    /// Two tiles, by number.
    Exchange([u8; 2]),
    SetGoal(TileOrder),
    /// Gives the toy a parking place, or takes it away.
    SetParking(Option<Exit>),
    /// The photo has its gap here, and a tile where the gap was thought to be.
    CorrectGap(Cell),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileDraft {
    /// The cell that was typed as the gap.
    gap: Option<Cell>,
    /// The last cell fills itself in, but most people still tap its key. Until they do, or do
    /// anything else, the keypad stays, so that the tap cannot land on another button.
    last_key: Option<u8>,
}

impl Editing for TileDraft {
    fn controls(&self, Board { layout, jigsaw, .. }: &Board, focus: Focus) -> Controls {
        let (is_picture, has_parking) = (layout.has_faces(), layout.parking().is_some());
        let can_park = Exit::at_corners(layout.size)
            .any(|place| Layout::with_parking(layout.size, place).is_some());
        let is_typing = !is_picture && (self.is_being_entered(layout) || focus.piece().is_some());
        let is_empty = self.is_blank(layout) && self.gap.is_none() && focus.tool().is_none();
        Controls {
            conditions: Condition::those_that_hold([
                (Condition::HasTaughtWay, true),
                (Condition::ShowsGoal, jigsaw.is_none()),
                (Condition::Empty, is_empty),
                (Condition::HasKeypad, !is_picture),
                (Condition::Resizable, !is_picture && !has_parking),
                (Condition::IsPicture, is_picture),
                (Condition::CanPark, can_park && !has_parking),
                (Condition::HasParking, has_parking),
            ]),
            tools: Condition::those_that_hold([
                (Condition::Tray, true),
                (Condition::Typing, is_typing),
            ]),
            extras: Vec::new(),
            leaves_a_line: self.is_being_entered(layout),
            advice: (focus.tool() == Some(Tool::Parking)).then_some(msg!("place-parking")),
        }
    }

    /// While a tile is selected, the keys are for that tile.
    fn keypad(&self, layout: &Layout, focus: Focus, words: &Words) -> Option<Keypad> {
        let all = Vec::from_iter((1..=layout.highest_number()).chain([0]));
        let left = Vec::from_iter(self.keys_left(layout).into_iter().chain(self.last_key));
        keypad(layout, &all, if focus.piece().is_some() { &all } else { &left }, words)
    }

    fn mark(&self, scene: &mut Scene, layout: &Layout, focus: Focus) {
        if focus.piece().is_none() {
            scene.caret = self.caret(layout);
        }
        if focus.tool() == Some(Tool::Parking) {
            scene.exit_choices = Exit::at_corners(layout.size).collect();
        }
    }

    fn examples(&self) -> &'static [Example] {
        EXAMPLES
    }

    fn tap(&self, board: &Board, point: Point, focus: Focus) -> Reaction {
        let (layout, cell) = (&board.layout, point.cell());
        match exchange::piece_under(layout, cell) {
            _ if focus.tool() == Some(Tool::Parking) => {
                Edit::Tiles(TileEdit::SetParking(parking_near(layout, point))).into()
            }
            _ if let Some(doubt) = board.doubt_at(cell) => Edit::Confirm(doubt).into(),
            _ if layout.has_faces() => exchange::tap(layout, cell, focus),
            // A text may have repeated a number, or given one that the board does not have.
            Some(tile) if is_misnumbered(layout, tile) => {
                Edit::Tiles(TileEdit::Renumber(tile)).into()
            }
            None if self.caret(layout).is_none() => exchange::tap(layout, cell, focus),
            tapped => select(tapped, focus),
        }
    }

    fn grip(&self, board: &Board, finger: &Finger, _: Focus) -> Option<Box<dyn Drag>> {
        exchange::grip(&board.layout, finger)
    }

    fn press(&self, _: &Board, button: Button, focus: Focus) -> Option<Reaction> {
        let edit = match button.command {
            Command::Key => {
                let key = button.value.try_into().ok()?;
                focus.piece().map_or(TileEdit::Type(key), |tile| TileEdit::Retype(tile, key))
            }
            Command::Goal => TileEdit::SetGoal(*TileOrder::ALL.get(button.index())?),
            Command::NoParking => TileEdit::SetParking(None),
            Command::Parking => return Some(focus.toggled(Focus::Armed(Tool::Parking)).into()),
            Command::Side => {
                return Some(Edit::Resize(Size::new(button.value, button.value)).into());
            }
            Command::Assemble => return Some(Edit::Jigsaw(JigsawEdit::Start).into()),
            _ => return None,
        };
        Some(Edit::Tiles(edit).into())
    }

    fn button_state(&self, Board { layout, .. }: &Board, button: Button, _: Focus) -> ButtonState {
        match button.command {
            Command::Side => match Size::new(button.value, button.value) {
                size if reshaping::resized(layout, size).is_none() => ButtonState::Disabled,
                size => ButtonState::Pressed(size == layout.tile_area().size()),
            },
            Command::Goal => {
                let order = TileOrder::ALL.get(button.index()).map(|goal| goal.order(layout.size));
                ButtonState::Pressed(order.as_deref() == layout.tile_order())
            }
            _ => ButtonState::Plain,
        }
    }

    fn edit(&mut self, layout: &mut Layout, edit: &Edit) -> Result<(), Refused> {
        let last_key = self.last_key.take();
        match *edit {
            Edit::Tiles(TileEdit::Type(key)) if last_key == Some(key) => {}
            Edit::Tiles(own) => self.make(layout, own)?,
            Edit::Clear => self.start_over(layout, reshaping::emptied(layout)),
            Edit::Move(index, cell) => self.exchange(layout, index, cell)?,
            Edit::Resize(size) => {
                require(size != layout.tile_area().size())?;
                self.start_over(layout, reshaping::resized(layout, size).ok_or(Refused)?);
            }
            _ => return Err(Refused),
        }
        Ok(())
    }

    fn loss(&self, edit: &Edit, lost: usize) -> Option<Loss> {
        (lost > 0).then_some(if let Edit::Tiles(_) = edit { Loss::Piece } else { Loss::Everything })
    }

    fn is_blank(&self, layout: &Layout) -> bool {
        layout.pieces.iter().all(Piece::is_wall)
    }

    fn is_being_entered(&self, layout: &Layout) -> bool {
        self.caret(layout).is_some() || self.last_key.is_some()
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
        let cells = Vec::from_iter(typing_order(layout));
        let is_empty = |cell: &Cell| layout.piece_at(*cell).is_none();
        let last = cells.iter().rposition(|cell| !is_empty(cell)).unwrap_or_default();
        Self { gap: cells.into_iter().take(last).find(is_empty), last_key: None }
    }

    fn make(&mut self, layout: &mut Layout, edit: TileEdit) -> Result<(), Refused> {
        match edit {
            TileEdit::Type(key) => self.type_key(layout, key),
            TileEdit::Retype(index, key) => self.retype(layout, index, key),
            TileEdit::Renumber(index) => {
                let number = *missing_numbers(layout).first().ok_or(Refused)?;
                layout.number_tile(index, number).ok_or(Refused)
            }
            TileEdit::Exchange(numbers) => {
                let [first, second] = numbers.map(|it| layout.tile_numbered(it).ok_or(Refused));
                exchange_places(layout, first?, layout.pieces[second?].rect.origin())
            }
            TileEdit::SetGoal(goal) => {
                layout.set_tile_order(goal.order(layout.size)).ok_or(Refused)
            }
            TileEdit::SetParking(place) => {
                let reshaped = match place {
                    Some(place) => reshaping::with_parking(layout, place),
                    None => reshaping::without_parking(layout),
                };
                self.start_over(layout, reshaped.ok_or(Refused)?);
                Ok(())
            }
            TileEdit::CorrectGap(cell) => reshaping::correct_gap(layout, cell).ok_or(Refused),
        }
    }

    /// The cell that the next key fills.
    fn caret(&self, layout: &Layout) -> Option<Cell> {
        if self.keys_left(layout).is_empty() {
            return None;
        }
        typing_order(layout).find(|&cell| Some(cell) != self.gap && layout.piece_at(cell).is_none())
    }

    fn exchange(&mut self, layout: &mut Layout, index: usize, cell: Cell) -> Result<(), Refused> {
        let from = layout.pieces.get(index).ok_or(Refused)?.rect.origin();
        self.gap = self.gap.map(|gap| if gap == cell { from } else { gap });
        exchange_places(layout, index, cell)
    }

    fn start_over(&mut self, layout: &mut Layout, new: Layout) {
        *self = Self::of(&new);
        *layout = new;
    }

    /// The keys that are still to be typed, the gap last. There are none once every tile is there.
    fn keys_left(&self, layout: &Layout) -> Vec<u8> {
        if layout.pieces.len() as i32 + 1 >= layout.size.area() {
            return Vec::new();
        }
        missing_numbers(layout).into_iter().chain(self.gap.is_none().then_some(0)).collect()
    }

    fn retype(&mut self, layout: &mut Layout, index: usize, key: u8) -> Result<(), Refused> {
        let own = layout.pieces.get(index).ok_or(Refused)?.rect.origin();
        let holder = match key {
            0 if self.caret(layout).is_some() => self.gap,
            0 => layout.first_empty_cell(),
            _ => {
                layout.pieces.iter().find(|it| it.number() == Some(key)).map(|it| it.rect.origin())
            }
        };
        match holder {
            Some(cell) => self.exchange(layout, index, cell),
            None if key == 0 => {
                layout.pieces.remove(index);
                self.gap = Some(own);
                Ok(())
            }
            None => layout.number_tile(index, key).ok_or(Refused),
        }
    }

    /// The last cell fills itself in.
    fn type_key(&mut self, layout: &mut Layout, key: u8) -> Result<(), Refused> {
        require(self.keys_left(layout).contains(&key))?;
        let caret = self.caret(layout).ok_or(Refused)?;
        if key == 0 {
            self.gap = Some(caret);
        } else {
            layout.pieces.push(Piece::new("", caret.rect()));
            layout.number_tile(layout.pieces.len() - 1, key).ok_or(Refused)?;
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
        Ok(())
    }
}

/// The tiles' own cells in reading order, and then the parking place.
fn typing_order(layout: &Layout) -> impl Iterator<Item = Cell> {
    layout.tile_area().cells().chain(layout.parking().map(|parking| parking.cell))
}

/// The place for a parking place that is nearest to a point.
fn parking_near(layout: &Layout, point: Point) -> Option<Exit> {
    let distance =
        |place: &Exit| Point::centre_of(layout.doorway(*place).step(place.side)).distance(point);
    Exit::at_corners(layout.size)
        .min_by(|first, second| distance(first).total_cmp(&distance(second)))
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
