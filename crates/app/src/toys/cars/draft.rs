//! Cars are drawn by swipes. The exit can go anywhere, and the target is guessed from it.

use unjam_core::{Colour, Direction, Exit, Kind, Layout, Piece, Region, Role, Size, Target};

use super::examples::EXAMPLES;
use crate::common::{Button, ButtonState, Command, Condition, Finger, Point};
use crate::msg;
use crate::toys::board::Board;
use crate::toys::drag::Drag;
use crate::toys::drawn::{self, add_piece, add_walls};
use crate::toys::edit::{Edit, Refused, require};
use crate::toys::editing::{Controls, Editing, SavedDraft, TrayItem};
use crate::toys::example::Example;
use crate::toys::focus::{Focus, Reaction, select};
use crate::toys::swipe::{Swipe, Swiping};

/// The third cell asks for more, so that an overshoot doesn't make a truck.
const SWIPE: Swipe = Swipe { depths: &[0.2, 0.4], is_straight: true, offers_colour: true };

const TRAY: &[TrayItem] = &[
    TrayItem::described(Size::new(1, 2), msg!("car"), msg!("car-across"), "unpainted"),
    TrayItem::described(Size::new(2, 1), msg!("car"), msg!("car-upright"), "unpainted"),
    TrayItem::described(Size::new(1, 3), msg!("truck"), msg!("truck-across"), "unpainted"),
    TrayItem::described(Size::new(3, 1), msg!("truck"), msg!("truck-upright"), "unpainted"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CarEdit {
    MakeTarget(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CarDraft {
    /// The target was picked by the app, which may therefore pick again.
    is_target_guessed: bool,
    /// The label of a guessed target that lost the star by leaving the exit's lane.
    strayed_target: Option<String>,
}

impl Editing for CarDraft {
    fn controls(&self, Board { layout, .. }: &Board, focus: Focus) -> Controls {
        use Condition::*;
        let own = [Resizable, HoldAdvice, SwipeDemo, HasBox, HasWalls];
        drawn::controls(layout, focus, &own, |piece| match layout.kind(piece) {
            Some(Kind::Car | Kind::Truck) => &[CanRotate, CanColour, CanBeTarget, CanDelete],
            _ => &[CanDelete],
        })
    }

    fn tap(&self, board: &Board, point: Point, focus: Focus) -> Reaction {
        let tapped = board.layout.piece_at(point.cell());
        drawn::tap(board, point, focus).unwrap_or_else(|| select(tapped, focus))
    }

    fn grip(&self, board: &Board, finger: &Finger, _: Focus) -> Option<Box<dyn Drag>> {
        drawn::grip(board, finger, || Some(Box::new(Swiping::start(SWIPE, finger, board)?)))
    }

    fn press(&self, board: &Board, button: Button, focus: Focus) -> Option<Reaction> {
        match button.command {
            Command::MakeTarget => Some(Edit::Cars(CarEdit::MakeTarget(focus.piece()?)).into()),
            _ => drawn::press(&board.layout, button, focus),
        }
    }

    fn button_state(&self, board: &Board, button: Button, focus: Focus) -> ButtonState {
        drawn::button_state(&board.layout, button, focus)
    }

    fn tray(&self) -> &'static [TrayItem] {
        TRAY
    }

    fn examples(&self) -> &'static [Example] {
        EXAMPLES
    }

    fn cover(&self) -> &'static Example {
        &EXAMPLES[1]
    }

    /// Where makers put the exit differs by country.
    fn set_up(&self, layout: &mut Layout, usual_exit_side: Direction) {
        while layout.exit().is_some_and(|exit| exit.side != usual_exit_side) {
            layout.turn();
        }
    }

    fn edit(&mut self, layout: &mut Layout, edit: &Edit) -> Result<(), Refused> {
        match *edit {
            Edit::Add(region) => add_piece(layout, new_piece(layout, region)?)?,
            Edit::AddWalls(cells) => add_walls(layout, cells)?,
            Edit::Resize(size) => resize(layout, size)?,
            Edit::Cars(CarEdit::MakeTarget(index)) => {
                layout.pass_role(Role::Target(Target::First), Some(index)).ok_or(Refused)?
            }
            _ => drawn::edit(layout, edit)?,
        }
        let touched = match *edit {
            Edit::Add(_) => layout.pieces.len().checked_sub(1),
            Edit::Move(index, _) | Edit::Rotate(index) | Edit::Paint(index, _) => Some(index),
            _ => None,
        };
        match *edit {
            Edit::Cars(CarEdit::MakeTarget(_)) | Edit::Repair(_) => self.is_target_guessed = false,
            Edit::Paint(index, Colour::Red) => self.prefer_red(layout, index),
            _ => {}
        }
        // A label that is free again must not bring the star to a new piece.
        self.strayed_target
            .take_if(|label| layout.pieces.iter().all(|piece| piece.label != *label));
        self.guess_target(layout, touched);
        Ok(())
    }

    /// The reader may have seen a target outside the exit's lane, which a guess would undo.
    fn note_picture(&mut self, layout: &Layout) {
        let is_in_lane =
            |(exit, target): (Exit, usize)| exit.is_in_line_with(layout.pieces[target].rect);
        self.is_target_guessed = layout.exit().zip(layout.target()).is_some_and(is_in_lane);
    }

    fn saved(&self, _: &Layout) -> SavedDraft {
        SavedDraft { is_target_guessed: self.is_target_guessed, ..SavedDraft::default() }
    }

    fn restore(&mut self, _: &Layout, saved: SavedDraft) {
        self.is_target_guessed = saved.is_target_guessed;
    }
}

impl CarDraft {
    /// On most toys the red car is the target, so painting one red settles a guess. A red car that
    /// could not reach the exit does not take the star from one that could.
    fn prefer_red(&mut self, layout: &mut Layout, red: usize) {
        let is_in_lane = |car: usize| {
            layout.exit().is_some_and(|it| it.is_in_line_with(layout.pieces[car].rect))
        };
        let is_open = layout.target().is_none_or(|target| {
            self.is_target_guessed
                && layout.pieces[target].colour != Some(Colour::Red)
                && (is_in_lane(red) || !is_in_lane(target))
        });
        if is_open && layout.kind(red) == Some(Kind::Car) {
            layout.set_target(Some(red));
            self.is_target_guessed = true;
        }
    }

    /// Keeps a guessed target in the exit's lane, if any car is there. While it is in that lane, only
    /// the piece that an edit has `touched` can take the star from it. A red one keeps it anywhere.
    fn guess_target(&mut self, layout: &mut Layout, touched: Option<usize>) {
        let (target, Some(exit)) = (layout.target(), layout.exit()) else { return };
        let is_red = |index: usize| layout.pieces[index].colour == Some(Colour::Red);
        if target.is_some_and(|target| !self.is_target_guessed || is_red(target)) {
            return;
        }
        let is_in_lane = |index: usize| exit.is_in_line_with(layout.pieces[index].rect);
        let has_strayed =
            |index: usize| self.strayed_target.as_ref() == Some(&layout.pieces[index].label);
        let may_have_it = |&index: &usize| {
            let is_contender =
                Some(index) == target || Some(index) == touched || has_strayed(index);
            is_in_lane(index) && (is_contender || !target.is_some_and(is_in_lane))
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
            self.strayed_target = None;
        } else if let Some(former) = target.filter(|&former| !is_in_lane(former)) {
            self.strayed_target.get_or_insert(layout.pieces[former].label.clone());
        }
        layout.set_target(Some(guess));
        self.is_target_guessed = true;
    }
}

fn new_piece(layout: &Layout, region: Region) -> Result<Piece, Refused> {
    let shape = region.rect.size();
    require(region.is_rectangle() && layout.rules().kind_of(shape, Role::Plain).is_some())?;
    Ok(Piece::new(layout.spare_label(shape), region))
}

fn resize(layout: &mut Layout, size: Size) -> Result<(), Refused> {
    require(layout.rules().allows_size(size))?;
    layout.size = size;
    layout.pieces.retain(|piece| size.bounds().encloses(piece.rect));
    if let Some(exit) = layout.exit() {
        layout.move_exit(Exit { lane: exit.lane.min(exit.lanes(size) - 1), ..exit });
    }
    Ok(())
}
