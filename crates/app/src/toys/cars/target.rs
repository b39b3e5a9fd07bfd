//! Which car has the star, and keeping the exit in line with it.

use unjam_core::{Colour, Exit, Kind, Layout};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TargetGuess {
    /// The target was picked by the app, which may therefore pick again.
    pub is_guessed: bool,
    /// The label of a guessed target that lost the star by leaving the exit's lane.
    strayed: Option<String>,
}

impl TargetGuess {
    /// On most toys the red car is the target, so painting one red settles a guess. A red car that
    /// could not reach the exit does not take the star from one that could.
    pub fn prefer_red(&mut self, layout: &mut Layout, red: usize) {
        let is_in_lane = |car: usize| {
            layout.exit().is_some_and(|it| it.is_in_line_with(layout.pieces[car].rect))
        };
        let is_open = layout.target().is_none_or(|target| {
            self.is_guessed
                && layout.pieces[target].colour != Some(Colour::Red)
                && (is_in_lane(red) || !is_in_lane(target))
        });
        if is_open && layout.kind(red) == Some(Kind::Car) {
            layout.set_target(Some(red));
            self.is_guessed = true;
        }
    }

    /// Keeps a guessed target in the exit's lane, if any car is there. While it is in that lane, only
    /// the piece that an edit has `touched` can take the star from it. A red one keeps it anywhere.
    /// Unless it `may_be_coloured`, no car of another known colour is guessed.
    pub fn guess(&mut self, layout: &mut Layout, touched: Option<usize>, may_be_coloured: bool) {
        // A label that is free again must not bring the star to a new piece.
        self.strayed.take_if(|label| layout.pieces.iter().all(|piece| piece.label != *label));
        let (target, Some(exit)) = (layout.target(), layout.exit()) else { return };
        let is_red = |index: usize| layout.pieces[index].colour == Some(Colour::Red);
        if target.is_some_and(|target| !self.is_guessed || is_red(target)) {
            return;
        }
        let is_in_lane = |index: usize| exit.is_in_line_with(layout.pieces[index].rect);
        let has_strayed = |index: usize| self.strayed.as_ref() == Some(&layout.pieces[index].label);
        let may_have_it = |&index: &usize| {
            let is_contender =
                Some(index) == target || Some(index) == touched || has_strayed(index);
            let is_ruled_out = !may_be_coloured
                && layout.pieces[index].colour.is_some()
                && !is_red(index)
                && Some(index) != target;
            is_in_lane(index) && !is_ruled_out && (is_contender || !target.is_some_and(is_in_lane))
        };
        let unlikeliness = |&index: &usize| {
            let is_at_exit = exit.distance(layout.pieces[index].rect, layout.size) == 0;
            // Dragging the star up to the exit is no reason to give it to another car.
            let is_dragged_star = Some(index) == target && touched == target;
            (
                !is_red(index),
                !has_strayed(index),
                is_at_exit && !is_dragged_star,
                Some(index) != target,
            )
        };
        let vehicles = layout.indices_of(Kind::Car).chain(layout.indices_of(Kind::Truck));
        let Some(guess) = vehicles.filter(may_have_it).min_by_key(unlikeliness) else { return };

        if has_strayed(guess) {
            self.strayed = None;
        } else if let Some(former) = target.filter(|&former| !is_in_lane(former)) {
            self.strayed.get_or_insert(layout.pieces[former].label.clone());
        }
        layout.set_target(Some(guess));
        self.is_guessed = true;
    }
}

/// Moves the exit to the target's lane, unless it is there. A toy that is only held another way
/// round has it at one certain end. Otherwise the far end is likelier, as cards start from there.
pub fn bring_exit_to_target(layout: &mut Layout) {
    let (Some(target), Some(exit)) = (layout.target(), layout.exit()) else { return };
    let car = layout.pieces[target].rect;
    if exit.is_in_line_with(car) {
        return;
    }
    let mut usual = Layout::bare(layout.toy(), layout.size);
    let turned = [(); 4].map(|()| {
        usual.turn();
        usual.exit()
    });
    let likeliness = |exit: &Exit| {
        let distance = exit.distance(car, layout.size);
        (distance > 0, turned.contains(&Some(*exit)), distance)
    };
    if let Some(exit) = Exit::in_line_with(car).max_by_key(likeliness) {
        layout.move_exit(exit);
    }
}
