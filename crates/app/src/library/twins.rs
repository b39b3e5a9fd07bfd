//! A board that comes from outside may be a puzzle that the library has already. Neither is ever
//! changed to match the other unless the user says so.

use unjam_core::{Layout, Piece};

use super::Library;
use super::board::is_same_puzzle;
use crate::common::{BoardId, Notice};
use crate::toys::Board;

/// What became of a board from outside.
pub struct Arrival {
    /// It is a new record, and not one that the library had.
    pub is_new: bool,
    pub question: Option<Notice>,
}

impl Library {
    /// Brings a board from a link, a text or a picture to hand.
    pub fn adopt(&mut self, board: Board) -> Arrival {
        let twin = if board.jigsaw.is_some() { None } else { self.twin_of(&board.layout, None) };
        let Some((twin, known)) = twin.and_then(|id| Some((id, self.saved(id)?.layout()))) else {
            self.add(board);
            return Arrival { is_new: true, question: None };
        };
        let brings_looks = brings_looks(&board.layout, known);
        let is_plain =
            known.pieces.iter().all(|piece| piece.colour.is_none() && piece.general().is_none());
        // The labels of a text are its author's own words, which a twin must not replace. Letters are
        // only what the app hands out to pieces that have none.
        let is_labelled_otherwise = board.layout.pieces.iter().any(|piece| {
            !piece.label.is_ascii() && known.pieces.iter().all(|own| own.label != piece.label)
        });
        if board.layout.has_faces()
            || !board.doubts.is_empty()
            || (brings_looks && is_plain)
            || is_labelled_otherwise
        {
            let question = self.offer_twin(twin);
            self.add(board);
            return Arrival { is_new: true, question };
        }
        self.open(twin);
        Arrival {
            is_new: false,
            question: brings_looks.then(|| Notice::OtherLooks(Box::new(board.layout))),
        }
    }

    /// The board at hand if it is the same puzzle, or else the latest that is.
    pub fn twin_of(&self, layout: &Layout, except: Option<BoardId>) -> Option<BoardId> {
        let at_hand = self.id_at_hand(layout.toy());
        // Every picture slider of a size has the same numbers as some other, so they tell it from none.
        let twins = self.all_boards().filter(|&(id, record)| {
            let known = record.value.layout();
            Some(id) != except
                && is_same_puzzle(layout, known)
                && !layout.is_picture()
                && (id == at_hand
                    || !known.is_picture()
                        && !record.value.is_miscopy()
                        && self.is_worth_keeping(id))
        });
        twins.map(|(id, _)| id).max_by_key(|&id| (id == at_hand, self.last_used(id)))
    }

    /// Whether a layout has a colour or a name that the same puzzle at hand does not.
    pub fn brings_looks(&self, layout: &Layout) -> bool {
        brings_looks(layout, self.layout())
    }

    pub fn offer_twin(&self, twin: BoardId) -> Option<Notice> {
        let name = self.saved(twin)?.name().map(String::from);
        self.is_worth_keeping(twin).then_some(Notice::HasTwin(twin, name))
    }
}

/// Whether any piece has a colour or a name that the known one in its place does not.
fn brings_looks(layout: &Layout, known: &Layout) -> bool {
    let differs = |piece: &Piece| {
        let twin = known.piece_at(piece.region().first()).map(|twin| &known.pieces[twin]);
        piece.colour.is_some() && piece.colour != twin.and_then(|twin| twin.colour)
            || piece.general().is_some() && piece.general() != twin.and_then(Piece::general)
    };
    layout.pieces.iter().any(differs)
}
