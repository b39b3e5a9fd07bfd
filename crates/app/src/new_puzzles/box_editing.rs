//! Changes to the family's box of vehicles.

use unjam_core::{Colour, Kind, Layout};

use super::NewPuzzles;
use crate::toys::ToyBox;

#[derive(Clone, Debug, PartialEq)]
pub enum BoxAction {
    /// Chooses a vehicle, by its place in the box.
    Choose(usize),
    Paint(Colour),
    Add(Kind),
    Remove(Kind),
    Fill(ToyBox),
    FillFromBoard,
    Undo,
}

impl NewPuzzles {
    pub fn can_undo(&self) -> bool {
        self.former_box.as_ref().is_some_and(|former| *former != self.toy_box)
    }

    /// Takes the place of the vehicle that is chosen, and gives that of the one chosen afterwards.
    pub(crate) fn edit_box(
        &mut self,
        action: BoxAction,
        chosen: Option<usize>,
        board: &Layout,
    ) -> Option<usize> {
        self.former_box = match action {
            BoxAction::Remove(_) | BoxAction::Fill(_) | BoxAction::FillFromBoard => {
                self.former_box.take().or_else(|| Some(self.toy_box.clone()))
            }
            BoxAction::Paint(_) | BoxAction::Add(_) => None,
            BoxAction::Choose(_) | BoxAction::Undo => self.former_box.take(),
        };
        match action {
            BoxAction::Choose(place) => return (chosen != Some(place)).then_some(place),
            BoxAction::Add(kind) => return self.toy_box.add(kind),
            BoxAction::Paint(colour) => self.toy_box.paint(chosen?, colour),
            BoxAction::Remove(kind) => self.toy_box.remove(kind, chosen),
            BoxAction::Fill(toy_box) => self.toy_box = toy_box,
            BoxAction::FillFromBoard => self.toy_box = ToyBox::of(board)?,
            BoxAction::Undo => self.toy_box = self.former_box.take()?,
        }
        None
    }
}
