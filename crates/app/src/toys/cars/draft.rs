//! Cars come from the family's box, or are drawn by swipes. The exit follows a target that the user
//! has chosen. Until there is one, the target is guessed from the exit.

use unjam_core::{Colour, Direction, Exit, Fault, Kind, Layout, Piece, Region, Role, Size, Target};

use super::edit::CarEdit;
use super::examples::EXAMPLES;
use super::target::{TargetGuess, bring_exit_to_target};
use super::toy_box::ToyBox;
use super::tray::{self, VehicleDrag};
use crate::common::{Button, ButtonState, Command, Condition, Finger, Point};
use crate::scene::{Badge, Scene};
use crate::toys::board::Board;
use crate::toys::drag::Drag;
use crate::toys::drawn::{self, add_piece, add_walls};
use crate::toys::edit::{Edit, Refused, require};
use crate::toys::editing::{Controls, Editing, SavedDraft, Source};
use crate::toys::example::Example;
use crate::toys::focus::{Focus, Reaction, Tool, select};
use crate::toys::swipe::{Swipe, Swiping};
use crate::toys::tray::{TrayItem, TrayPiece};

/// The third cell asks for more, so that an overshoot doesn't make a truck.
const SWIPE: Swipe = Swipe { depths: &[0.2, 0.4], is_straight: true, offers_colour: true };

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CarDraft {
    target: TargetGuess,
    /// A board from a link, a text or a list has none, and says nothing of the family's toy.
    source: Option<Source>,
}

impl Editing for CarDraft {
    fn controls(&self, Board { layout, .. }: &Board, focus: Focus) -> Controls {
        use Condition::*;
        let own = [Resizable, HasBox, HasWalls];
        let mut controls = drawn::controls(layout, focus, &own, |piece| match layout.kind(piece) {
            Some(Kind::Car | Kind::Truck) => &[CanRotate, CanColour, CanBeTarget, CanDelete],
            _ => &[CanDelete],
        });
        if matches!(focus, Focus::Placed(piece) if layout.pieces[piece].colour.is_none()) {
            controls.extras.push(Colours);
        }
        controls
    }

    fn mark(&self, scene: &mut Scene, layout: &Layout, focus: Focus) {
        scene.badge = match focus {
            Focus::Drawn(piece) => Some(Badge::Colour(layout.pieces[piece].rect)),
            Focus::Placed(piece) if drawn::rotated(layout, piece).is_some() => {
                Some(Badge::Turn(layout.pieces[piece].rect))
            }
            _ => None,
        };
    }

    fn tap(&self, board: &Board, point: Point, focus: Focus) -> Reaction {
        let layout = &board.layout;
        match (focus, layout.piece_at(point.cell())) {
            (Focus::Armed(Tool::Piece(piece)), None) if !point.is_off(layout.size, 0.0) => {
                VehicleDrag(piece).drop_at(point, layout).unwrap_or(Reaction::no_room(focus))
            }
            (Focus::Armed(Tool::Target), Some(piece)) => {
                Edit::Cars(CarEdit::MakeTarget(piece)).into()
            }
            (Focus::Drawn(own), Some(piece)) if own == piece => Focus::Colouring(piece).into(),
            (Focus::Placed(own), Some(piece))
                if own == piece && drawn::rotated(layout, piece).is_some() =>
            {
                Reaction::from(Edit::Rotate(piece)).then(focus)
            }
            _ if drawn::is_on_rim(layout, point, focus) => {
                drawn::move_exit(self.exit_for_tap(board, point))
            }
            (_, tapped) => drawn::tap(board, point, focus).unwrap_or_else(|| select(tapped, focus)),
        }
    }

    fn take_from_tray(&self, piece: TrayPiece) -> Box<dyn Drag> {
        Box::new(VehicleDrag(piece))
    }

    fn tool_for(&self, fault: &Fault) -> Option<Tool> {
        (*fault == Fault::NoTarget).then_some(Tool::Target)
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

    fn tray(&self, layout: &Layout, toy_box: &ToyBox) -> Vec<TrayItem> {
        tray::items(layout, toy_box, !self.target.is_guessed)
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
        let (newest, was_empty) = (layout.pieces.len(), layout.pieces.is_empty());
        match *edit {
            Edit::Add(region) => add_piece(layout, new_piece(layout, region)?)?,
            Edit::AddWalls(cells) => add_walls(layout, cells)?,
            Edit::Resize(size) => resize(layout, size)?,
            Edit::Cars(CarEdit::Place(TrayPiece { colour, is_target, .. }, rect)) => {
                add_piece(layout, new_piece(layout, rect.into())?)?;
                layout.pieces[newest].colour = colour;
                if is_target {
                    self.choose_target(layout, newest)?;
                }
            }
            Edit::Cars(CarEdit::MakeTarget(index)) => self.choose_target(layout, index)?,
            _ => drawn::edit(layout, edit)?,
        }
        if layout.pieces.is_empty() {
            *self = Self::default();
        } else if was_empty {
            self.source = Some(Source::Hand);
        }
        let touched = match *edit {
            Edit::Add(_) | Edit::Cars(CarEdit::Place(..)) => Some(newest),
            Edit::Move(index, _) | Edit::Rotate(index) | Edit::Paint(index, _) => Some(index),
            _ => None,
        };
        match *edit {
            Edit::Repair(_) => self.target.is_guessed = false,
            Edit::Paint(index, Colour::Red) => self.target.prefer_red(layout, index),
            Edit::Move(..) | Edit::Rotate(_) if touched == self.chosen_target(layout) => {
                bring_exit_to_target(layout)
            }
            _ => {}
        }
        // By hand, the star is still in the tray, and no other car from there is to take its place.
        self.target.guess(layout, touched, self.source != Some(Source::Hand));
        Ok(())
    }

    /// The reader may have seen a target outside the exit's lane, which a guess would undo.
    fn note_picture(&mut self, layout: &Layout) {
        let is_in_lane =
            |(exit, target): (Exit, usize)| exit.is_in_line_with(layout.pieces[target].rect);
        self.target.is_guessed = layout.exit().zip(layout.target()).is_some_and(is_in_lane);
        self.source = Some(Source::Picture);
    }

    fn teach(&self, layout: &Layout, toy_box: &mut ToyBox) {
        if let Some(source) = self.source {
            toy_box.learn(layout, source == Source::Hand);
        }
    }

    fn saved(&self, _: &Layout) -> SavedDraft {
        SavedDraft { is_target_guessed: self.target.is_guessed, source: self.source, gap: None }
    }

    fn restore(&mut self, _: &Layout, saved: SavedDraft) {
        (self.target.is_guessed, self.source) = (saved.is_target_guessed, saved.source);
    }
}

impl CarDraft {
    fn chosen_target(&self, layout: &Layout) -> Option<usize> {
        if self.target.is_guessed { None } else { layout.target() }
    }

    fn choose_target(&mut self, layout: &mut Layout, index: usize) -> Result<(), Refused> {
        layout.pass_role(Role::Target(Target::First), Some(index)).ok_or(Refused)?;
        self.target.is_guessed = false;
        bring_exit_to_target(layout);
        Ok(())
    }

    /// A tap anywhere on a side that the chosen target faces is meant for its lane.
    fn exit_for_tap(&self, board: &Board, point: Point) -> Exit {
        let (layout, tapped) = (&board.layout, board.exit_near(point));
        let car = self.chosen_target(layout).map(|target| layout.pieces[target].rect);
        let mut ends = car.into_iter().flat_map(Exit::in_line_with);
        ends.find(|end| end.side == tapped.side).unwrap_or(tapped)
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
