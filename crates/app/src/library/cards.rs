//! The card box: the boards that have a card's number, and how each child has done on them.

use strum::VariantArray;
use unjam_core::{Layout, Piece, Toy};

use super::Library;
use super::attempt::Origin;
use super::board::Label;
use super::child_records::Mark;
use super::record::{Item, Key};
use crate::common::{BoardId, Child};

pub const HIGHEST_CARD: u16 = 999;
/// Two boards that differ in more pieces than this are two cards.
const MOST_MISCOPIED: usize = 2;

impl Library {
    /// The toy's numbered boards, in order. Two packs may each have a card of one number.
    pub fn cards(&self, toy: Toy) -> Vec<(u16, BoardId)> {
        let own = self
            .all_boards()
            .filter(|(_, record)| record.value.layout().toy() == toy && !record.value.is_miscopy());
        let mut cards = Vec::from_iter(own.filter_map(|(id, it)| Some((it.value.card()?, id))));
        cards.sort();
        cards
    }

    /// The first free number after that of the card that was last used.
    pub fn suggested_number(&self, toy: Toy) -> u16 {
        let cards = self.cards(toy);
        let latest = cards.iter().max_by_key(|&&(_, id)| self.last_used(id));
        let after = latest.map_or(0, |&(number, _)| number);
        let is_free = |number: &u16| cards.iter().all(|(taken, _)| taken != number);
        (after + 1..=HIGHEST_CARD).find(is_free).unwrap_or(HIGHEST_CARD)
    }

    /// Whether the board is the family's own, and not one that the app has made for a game.
    pub fn can_be_card(&self, id: BoardId) -> bool {
        let mut games = self.attempts_of(id).filter_map(|(_, attempt)| attempt.game());
        games.all(|game| game.origin == Origin::Card)
            && self.saved(id).is_some_and(|saved| !saved.board().is_blank())
    }

    /// Numbers the board at hand. True if it has taken the place of a miscopy of that card.
    pub fn set_card_number(&mut self, card: Option<u16>) -> bool {
        let (id, saved) = (self.current_id(), self.current().clone());
        let is_miscopy = |&(number, other): &(u16, BoardId)| {
            Some(number) == card
                && other != id
                && self.saved(other).is_some_and(|it| is_miscopy_of(it.layout(), saved.layout()))
        };
        let miscopy = self.cards(self.toy()).into_iter().find(is_miscopy);
        let label = Label { card, ..saved.label().clone() };
        self.put_board(id, saved.labelled(label));
        miscopy.inspect(|&(_, former)| self.replace_miscopy(former)).is_some()
    }

    /// The board at hand is about to be solved or played. True if it has taken the place of a
    /// miscopy that it was edited from. A board with no number that was once finished, or an example,
    /// was most likely right, and so stays.
    pub fn settle_miscopy(&mut self) -> bool {
        let is_miscopy = |&id: &BoardId| {
            let Some(saved) = self.saved(id) else { return false };
            let is_unproven = saved.board().is_users_own()
                && self.attempts_of(id).all(|(_, it)| !it.is_finished && it.game().is_none());
            !saved.is_miscopy()
                && (saved.card().is_some() || is_unproven)
                && self.current().card().is_none_or(|own| saved.card() == Some(own))
                && is_miscopy_of(saved.layout(), self.layout())
        };
        let miscopy = self.edited_from().filter(is_miscopy);
        miscopy.inspect(|&former| self.replace_miscopy(former)).is_some()
    }

    /// The miscopy leaves the lists but keeps its attempts, so the editor's Undo brings it back whole.
    fn replace_miscopy(&mut self, former: BoardId) {
        let Some(miscopy) = self.saved(former).cloned() else { return };
        let (id, saved) = (self.current_id(), self.current().clone());
        let label = saved.label().clone().or(miscopy.label());
        self.put_board(former, miscopy.with_miscopy(true));
        self.put_board(id, saved.labelled(label));
        self.pass_marks(former, id);
    }

    pub(super) fn pass_marks(&mut self, from: BoardId, to: BoardId) {
        for &child in Child::VARIANTS {
            self.raise_mark(to, child, self.mark(from, child));
        }
    }

    pub fn mark(&self, board: BoardId, child: Child) -> Mark {
        self.marks.get(&(board, child)).map_or(Mark::NotDone, |record| record.value)
    }

    /// False for a board that was finished before there were marks.
    pub fn has_marks(&self, board: BoardId) -> bool {
        Child::VARIANTS.iter().any(|&child| self.marks.contains_key(&(board, child)))
    }

    pub fn set_mark(&mut self, board: BoardId, child: Child, mark: Mark) {
        let time = self.clock.next_time();
        self.insert(Item::Mark(board, child, time, mark));
        self.unsaved.insert(Key::Mark(board, child));
    }

    /// Looking at the solution of a card that was done alone takes nothing away.
    pub fn raise_mark(&mut self, board: BoardId, child: Child, mark: Mark) {
        if mark > self.mark(board, child) {
            self.set_mark(board, child, mark);
        }
    }
}

fn is_miscopy_of(first: &Layout, second: &Layout) -> bool {
    let own_pieces = |one: &Layout, other: &Layout| {
        let place = |piece: &Piece| (piece.region(), piece.number());
        let is_own = |piece: &&Piece| other.pieces.iter().all(|it| place(it) != place(piece));
        one.pieces.iter().filter(is_own).count()
    };
    let differing = own_pieces(first, second).max(own_pieces(second, first));
    first.size == second.size && differing <= MOST_MISCOPIED && 2 * differing < first.pieces.len()
}
