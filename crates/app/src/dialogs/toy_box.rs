//! Changes to the family's box of vehicles.

use crate::actions::BoxAction;
use crate::common::Condition;
use crate::library::Library;
use crate::toys::ToyBox;

#[derive(Default)]
pub struct BoxEditor {
    chosen: Option<usize>,
    /// The box before and after each change, latest last.
    changes: Vec<[ToyBox; 2]>,
    /// It was opened from the choice of a level, and leads back there.
    is_for_levels: bool,
}

impl BoxEditor {
    /// The index of the vehicle that the next colour is for.
    pub fn chosen(&self) -> Option<usize> {
        self.chosen
    }

    pub(super) fn begin(&mut self, is_for_levels: bool) {
        (self.chosen, self.is_for_levels) = (None, is_for_levels);
    }

    pub(super) fn is_for_levels(&self) -> bool {
        self.is_for_levels
    }

    /// Undo never takes back what another tab or a backup has done to the box since.
    fn can_undo(&self, present: &ToyBox) -> bool {
        self.changes.last().is_some_and(|[_, after]| after == present)
    }

    pub(super) fn conditions(&self, library: &Library) -> Vec<Condition> {
        Condition::those_that_hold([
            (Condition::VehicleChosen, self.chosen.is_some()),
            (Condition::BoxChanged, self.can_undo(&library.settings().toy_box)),
        ])
    }

    pub(super) fn act(&mut self, action: BoxAction, library: &mut Library) {
        let before = library.settings().toy_box.clone();
        let (mut toy_box, chosen) = (before.clone(), self.chosen.take());
        match action {
            BoxAction::Choose(index) => self.chosen = (chosen != Some(index)).then_some(index),
            BoxAction::Add(kind) => self.chosen = toy_box.add(kind),
            BoxAction::Paint(colour) => {
                chosen.into_iter().for_each(|index| toy_box.paint(index, colour))
            }
            BoxAction::Remove(kind) => toy_box.remove(kind, chosen),
            BoxAction::Fill(filled) => toy_box = filled,
            BoxAction::FillFromBoard => toy_box = ToyBox::of(library.layout()).unwrap_or(toy_box),
            BoxAction::Leave => {}
            BoxAction::Undo => {
                if self.can_undo(&before)
                    && let Some([former, _]) = self.changes.pop()
                {
                    library.change_settings(|settings| settings.toy_box = former);
                }
            }
        }
        if toy_box != before {
            // The user has looked at the box, and so means all that is in it.
            toy_box.assumed.clear();
            self.changes.push([before, toy_box.clone()]);
            library.change_settings(|settings| settings.toy_box = toy_box);
        }
    }
}
