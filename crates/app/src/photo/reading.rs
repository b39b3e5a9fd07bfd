//! Makes a board of what the reader saw.

use unjam_core::Reading;

use crate::toys::{Board, Jigsaw, ToyBox};

impl Board {
    /// `toy_box` holds the vehicles that the picture is likely to show.
    pub(crate) fn of_reading(mut reading: Reading, toy_box: Option<&ToyBox>) -> Self {
        if let Some(toy_box) = toy_box {
            name_colours(&mut reading, toy_box);
        }
        reading.layout.hide_labels();
        let jigsaw = reading.layout.is_picture().then(Jigsaw::default);
        let mut board = Self { doubts: reading.doubtful, jigsaw, ..reading.layout.into() };
        board.draft.note_picture(&board.layout);
        board
    }

    /// Using a picture as it was read settles its gap. Any other doubt can still be looked at in the editor.
    pub(crate) fn accepted(mut self) -> Self {
        if self.layout.is_picture() {
            self.doubts.clear();
        }
        self
    }
}

/// The reader's own names stand unless the family has said what colours their vehicles are.
fn name_colours(reading: &mut Reading, toy_box: &ToyBox) {
    let vehicles: Vec<_> =
        toy_box.vehicles().iter().map(|vehicle| (vehicle.kind, vehicle.colour)).collect();
    if toy_box.assumed.is_empty() && vehicles.iter().any(|(_, colour)| colour.is_some()) {
        reading.name_colours_from_box(&vehicles);
    }
}
