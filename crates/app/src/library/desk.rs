//! The board at hand for each toy, and the way back from each edit. Every tab has a desk of its own.

use unjam_core::{Direction, Layout, Toy};

use super::Library;
use super::board::{Label, SavedBoard, is_same_puzzle};
use crate::common::{BoardId, Child};
use crate::toys::Board;

const LONGEST_HISTORY: usize = 500;

pub struct Desk {
    toy: Toy,
    pub(super) child: Child,
    /// These are in the order of `Toy::ALL`.
    slots: [Slot; Toy::ALL.len()],
    usual_exit_side: Direction,
}

#[derive(Default)]
struct Slot {
    /// It is `None` only until the library has filled it.
    board: Option<BoardId>,
    history: Vec<Snapshot>,
}

/// What Undo goes back to.
struct Snapshot {
    id: BoardId,
    saved: SavedBoard,
    /// The next board came from elsewhere, and so stays in the library after an Undo.
    was_replaced: bool,
}

/// What becomes of a board when an edit makes another puzzle of it. One with attempts always stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Former {
    /// The edit only corrects it, so the new board takes its place, its label and its marks.
    Superseded,
    /// The edit costs it pieces, so it stays beside the new board.
    Kept,
    /// The edit is a quarter turn, which changes no puzzle.
    Turned,
}

impl Desk {
    pub fn new(usual_exit_side: Direction) -> Self {
        Self {
            toy: Toy::default(),
            child: Child::default(),
            slots: Default::default(),
            usual_exit_side,
        }
    }

    pub fn holds(&self, id: BoardId) -> bool {
        self.slots.iter().any(|slot| slot.board == Some(id))
    }

    fn slot(&mut self) -> &mut Slot {
        &mut self.slots[self.toy as usize]
    }
}

impl Library {
    pub fn toy(&self) -> Toy {
        self.desk.toy
    }

    pub fn choose_toy(&mut self, toy: Toy) {
        self.desk.toy = toy;
    }

    pub fn id_at_hand(&self, toy: Toy) -> BoardId {
        self.desk.slots[toy as usize].board.expect("the desk is always full")
    }

    /// The board at hand for the chosen toy.
    pub fn current_id(&self) -> BoardId {
        self.id_at_hand(self.toy())
    }

    pub fn current(&self) -> &SavedBoard {
        self.saved(self.current_id()).expect("the desk holds only boards that exist")
    }

    pub fn board(&self) -> &Board {
        self.current().board()
    }

    pub fn layout(&self) -> &Layout {
        self.current().layout()
    }

    /// Brings a board to hand, and chooses its toy. Undo brings back the one before it.
    pub fn open(&mut self, id: BoardId) {
        let Some(saved) = self.saved(id) else { return };
        self.desk.toy = saved.layout().toy();
        if id != self.current_id() {
            let former = self.remember(true);
            self.desk.slot().board = Some(id);
            self.discard_if_worthless(former);
        }
    }

    /// Makes a new record, and brings it to hand.
    pub fn add(&mut self, board: Board) -> BoardId {
        let id = BoardId(self.clock.next_id());
        self.put_board(id, SavedBoard::new(board, 0));
        self.open(id);
        id
    }

    /// Takes what an edit has made of the board at hand.
    pub fn edit(&mut self, board: Board, former: Former) {
        let before = self.current().clone();
        if board == *before.board() {
            return;
        }
        let id = self.remember(false);
        if former == Former::Turned || is_same_puzzle(&board.layout, before.layout()) {
            let turns = before.turns() + u8::from(former == Former::Turned);
            return self
                .put_board(id, SavedBoard::new(board, turns).labelled(before.label().clone()));
        }
        let stays = self.has_attempts(id) || former == Former::Kept && self.is_worth_keeping(id);
        let new_id = BoardId(self.clock.next_id());
        let label = if stays { Label::default() } else { before.label().clone() };
        self.put_board(new_id, SavedBoard::new(board, 0).labelled(label));
        self.desk.slot().board = Some(new_id);
        if !stays {
            self.pass_marks(id, new_id);
            self.discard(id);
        }
    }

    /// The last board that the edits of the one at hand have left in the library. A board that has
    /// been cleared on the way is another drawing.
    pub(super) fn edited_from(&self) -> Option<BoardId> {
        let history = self.desk.slots[self.toy() as usize].history.iter().rev();
        let is_same_drawing = |it: &&Snapshot| {
            !it.was_replaced && 2 * it.saved.layout().pieces.len() > self.layout().pieces.len()
        };
        let mut ids = history.take_while(is_same_drawing).map(|it| it.id);
        ids.find(|&id| id != self.current_id() && self.saved(id).is_some())
    }

    /// The board that Undo would bring back.
    pub fn before_last_edit(&self) -> Option<&Board> {
        Some(self.desk.slots[self.toy() as usize].history.last()?.saved.board())
    }

    pub fn undo(&mut self) {
        let Some(Snapshot { id, saved, was_replaced }) = self.desk.slot().history.pop() else {
            return;
        };
        let (undone, label) = (self.current_id(), self.current().label().clone());
        let is_labelled = self.current().is_labelled();
        if id == undone {
            return self.put_board(id, saved.labelled(label));
        }
        self.desk.slot().board = Some(id);
        let is_superseded = self.saved(id).is_none();
        if was_replaced || self.has_attempts(undone) || is_labelled && !is_superseded {
            if is_superseded {
                self.put_board(id, saved);
            }
            return self.discard_if_worthless(undone);
        }
        // The label went to the corrected board, and comes back from it.
        if is_superseded {
            self.put_board(id, saved.labelled(label));
            self.pass_marks(undone, id);
        }
        self.discard(undone);
    }

    /// Lets go of a board that has only just been added, unless the user has made something of it.
    pub fn withdraw(&mut self, id: BoardId) {
        let is_used = self.attempts_of(id).any(|(_, attempt)| !attempt.log.is_empty());
        if !is_used && !self.desk.holds(id) && self.saved(id).is_some_and(|it| !it.is_labelled()) {
            self.discard(id);
            self.desk.slots.iter_mut().for_each(|slot| slot.history.retain(|it| it.id != id));
        }
    }

    /// Puts a board in its toy's slot, unless the board there is worth keeping. It leaves no Undo.
    pub fn put_on_desk_if_free(&mut self, id: BoardId) {
        let Some(toy) = self.saved(id).map(|saved| saved.layout().toy()) else { return };
        let former = self.id_at_hand(toy);
        if former != id && !self.is_worth_keeping(former) {
            self.desk.slots[toy as usize].board = Some(id);
            self.discard(former);
        }
    }

    /// Gives a blank board to each toy that has none at hand, and keeps Undo from reaching a deleted one.
    pub(super) fn fill_desk(&mut self) {
        for &toy in Toy::ALL {
            let slot = &mut self.desk.slots[toy as usize];
            slot.history.retain(|snapshot| !self.deletions.contains_key(&snapshot.id));
            if slot.board.is_some_and(|id| self.boards.contains_key(&id)) {
                continue;
            }
            let (id, blank) =
                (BoardId(self.clock.next_id()), Board::new(toy, self.desk.usual_exit_side));
            slot.board = Some(id);
            slot.history.clear();
            // It is not stored, since any later visit can make the same.
            self.insert(super::Item::Board(id, 0, Box::new(SavedBoard::new(blank, 0))));
        }
    }

    /// Notes the board at hand for Undo, and gives its id.
    fn remember(&mut self, was_replaced: bool) -> BoardId {
        let (id, saved) = (self.current_id(), self.current().clone());
        let history = &mut self.desk.slot().history;
        history.push(Snapshot { id, saved, was_replaced });
        history.drain(..history.len().saturating_sub(LONGEST_HISTORY));
        id
    }

    fn has_attempts(&self, id: BoardId) -> bool {
        self.attempt_records(id).next().is_some()
    }

    fn discard_if_worthless(&mut self, id: BoardId) {
        if !self.is_worth_keeping(id) {
            self.discard(id);
        }
    }
}
