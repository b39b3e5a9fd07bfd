//! Makes a board of what the reader saw.

use std::cmp::Reverse;

use unjam_core::{Layout, Piece, Reading};

use super::choices::Choices;
use crate::toys::{Board, Edit, ToyBox};

impl Board {
    /// `toy_box` holds the vehicles that the picture is likely to show.
    pub(crate) fn of_reading(mut reading: Reading, toy_box: Option<&ToyBox>) -> Self {
        if let Some(toy_box) = toy_box {
            name_colours(&mut reading, toy_box);
        }
        let mut board = Self { doubts: reading.doubtful, ..reading.layout.into() };
        board.draft.note_picture(&board.layout);
        board
    }

    /// Takes this to be a later sight of the toy that had the earlier layout. It is turned to lie as
    /// that did, and keeps its goal and its pieces' looks as far as they can be recognised.
    pub(crate) fn continuing(self, earlier: &Layout) -> Self {
        let likeness = |turned: &Layout| {
            let is_shared = |own: &&Piece| earlier.pieces.iter().any(|it| it.rect == own.rect);
            (earlier.rearranged(turned).is_some(), turned.pieces.iter().filter(is_shared).count())
        };
        let turns = self.layout.turns().map(|turned| likeness(&turned)).enumerate();
        let Some((turns, (_, shared))) = turns.max_by_key(|&(turns, it)| (it, Reverse(turns)))
        else {
            return self;
        };
        let turn = |board: Self, _| Edit::Turn.made_on(&board).unwrap_or(board);
        let mut turned = (0..turns).fold(self.clone(), turn);
        if let Some(layout) = earlier.rearranged(&turned.layout) {
            return Self { doubts: turned.doubts, ..layout.into() };
        }
        if earlier.toy() != turned.layout.toy() || 2 * shared <= earlier.pieces.len() {
            return self;
        }
        Choices::of_goal(earlier).make_on(&mut turned);
        turned
    }
}

/// The reader's own names stand unless the family has said what colours their vehicles are.
fn name_colours(reading: &mut Reading, toy_box: &ToyBox) {
    let vehicles: Vec<_> =
        toy_box.vehicles().iter().map(|vehicle| (vehicle.kind, vehicle.colour)).collect();
    if *toy_box != ToyBox::default() && vehicles.iter().any(|(_, colour)| colour.is_some()) {
        reading.name_colours_from_box(&vehicles);
    }
}
