//! Blocks are traced with a finger, and then some are given a place to end at.

use unjam_core::{Cell, Layout, Piece, Region, Role, Size, Toy};

use super::examples::EXAMPLES;
use super::gestures::{GoalDrag, Tracing, goal_near};
use super::{groups, seams};
use crate::common::{Button, ButtonState, Command, Condition, Finger, Point};
use crate::msg;
use crate::scene::{Emphasis, Scene};
use crate::toys::board::Board;
use crate::toys::drag::Drag;
use crate::toys::drawn::{self, add_piece, add_walls};
use crate::toys::edit::{Edit, Refused, require};
use crate::toys::editing::{Controls, Editing};
use crate::toys::example::Example;
use crate::toys::focus::{Focus, Reaction, Tool, select};
use crate::toys::{BlockEdit, exchange};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BlockDraft;

impl Editing for BlockDraft {
    fn controls(&self, Board { layout, .. }: &Board, focus: Focus) -> Controls {
        use Condition::*;
        let own = [Resizable, HasWalls, HasGoals, StartsFromExamples];
        let mut controls =
            drawn::controls(layout, focus, &own, |piece| match layout.pieces[piece].role() {
                Role::Wall => &[CanDelete],
                Role::Placed(_) if !layout.pieces[piece].has_fellows() => {
                    &[CanRotate, CanColour, HasGoal, CanDelete]
                }
                _ => &[CanRotate, CanColour, LacksGoal, CanDelete],
            });
        controls.conditions.extend(layout.goals().next().map(|_| ShowsGoalPicture));
        controls.conditions.extend(layout.has_faces().then_some(CanRecut));
        let advice = match focus {
            Focus::Armed(Tool::Seam) => msg!("join-or-split-advice"),
            Focus::Selected(piece) if !layout.pieces[piece].is_wall() => msg!("grow-piece"),
            Focus::Armed(Tool::Goal(Some(_))) => msg!("place-goal"),
            Focus::Armed(Tool::Goal(None)) if layout.goals().next().is_some() => {
                msg!("adjust-goals")
            }
            Focus::Armed(Tool::Goal(None)) => msg!("drag-goal"),
            _ => return controls,
        };
        Controls { advice: Some(advice), ..controls }
    }

    fn mark(&self, scene: &mut Scene, layout: &Layout, focus: Focus) {
        if focus.tool() == Some(Tool::Seam) {
            let is_within =
                |&[first, second]: &[Cell; 2]| layout.piece_at(first) == layout.piece_at(second);
            (scene.cuts, scene.seams) = seams::all(layout).partition(is_within);
        }
        scene.are_goals_on_top = matches!(focus.tool(), Some(Tool::Goal(_)));
        if let Some(Tool::Goal(Some(piece))) = focus.tool() {
            scene.sprites[piece].emphasis = Emphasis::Selected;
        }
    }

    fn examples(&self) -> &'static [Example] {
        EXAMPLES
    }

    fn tap(&self, board: &Board, point: Point, focus: Focus) -> Reaction {
        let (layout, cell) = (&board.layout, point.cell());
        let is_free = layout.has_room_for(cell.rect(), None);
        match focus {
            Focus::Armed(Tool::Goal(Some(piece))) if layout.size.bounds().contains(cell) => {
                goal_near(board, piece, point).unwrap_or(Reaction::no_room(focus))
            }
            Focus::Armed(Tool::Goal(_)) => {
                Focus::Armed(Tool::Goal(exchange::piece_under(layout, cell))).into()
            }
            Focus::Armed(Tool::Seam) if let Some(pair) = seams::nearest(layout, point) => {
                Reaction::from(Edit::Blocks(BlockEdit::ToggleSeam(pair))).then(focus)
            }
            _ if let Some(reaction) = drawn::tap(board, point, focus) => reaction,
            Focus::Selected(piece) | Focus::Colouring(piece) if is_free => {
                let grow = Edit::Blocks(BlockEdit::Grow(piece, cell));
                if grow.fits(board) {
                    Reaction::from(grow).then(focus)
                } else {
                    Focus::Nothing.into()
                }
            }
            _ if is_free => Edit::Add(cell.rect().into()).into(),
            _ => select(layout.piece_at(cell), focus),
        }
    }

    fn grip(&self, board: &Board, finger: &Finger, focus: Focus) -> Option<Box<dyn Drag>> {
        if let Some(goal) = GoalDrag::start(&board.layout, finger.start, focus) {
            return Some(Box::new(goal));
        }
        drawn::grip(board, finger, || Some(Box::new(Tracing::start(&board.layout, finger, focus)?)))
    }

    fn press(&self, board: &Board, button: Button, focus: Focus) -> Option<Reaction> {
        Some(match (button.command, focus) {
            (Command::PlaceGoal, Focus::Armed(Tool::Goal(_))) => Focus::Nothing.into(),
            (Command::PlaceGoal, Focus::Selected(piece)) => {
                Focus::Armed(Tool::Goal(Some(piece))).into()
            }
            (Command::PlaceGoal, _) => Focus::Armed(Tool::Goal(None)).into(),
            (Command::DropGoal, _) => {
                Edit::Blocks(BlockEdit::PlaceGoal(focus.piece()?, None)).into()
            }
            (Command::Paint, _) if let Some(next) = next_tile(&board.layout, focus) => {
                drawn::press(&board.layout, button, focus)?.then(next)
            }
            (Command::JoinOrSplit, _) => focus.toggled(Focus::Armed(Tool::Seam)).into(),
            (Command::Lanes, _) => Edit::Blocks(BlockEdit::ToggleLanes).into(),
            _ => drawn::press(&board.layout, button, focus)?,
        })
    }

    fn button_state(&self, board: &Board, button: Button, focus: Focus) -> ButtonState {
        match button.command {
            Command::PlaceGoal => ButtonState::Pressed(matches!(focus.tool(), Some(Tool::Goal(_)))),
            Command::JoinOrSplit => ButtonState::Pressed(focus.tool() == Some(Tool::Seam)),
            Command::Lanes => ButtonState::Pressed(board.layout.has_lanes()),
            _ => drawn::button_state(&board.layout, button, focus),
        }
    }

    fn edit(&mut self, layout: &mut Layout, edit: &Edit) -> Result<(), Refused> {
        let restyled = match *edit {
            Edit::Paint(piece, _) | Edit::Blocks(BlockEdit::Grow(piece, _)) => Some(piece),
            Edit::Rotate(piece) if layout.pieces.get(piece).is_some_and(changes_by_turning) => {
                Some(piece)
            }
            _ => None,
        };
        if let Some(piece) = restyled {
            groups::leave(layout, piece)?;
        }
        match *edit {
            Edit::Remove(piece) => {
                groups::leave(layout, piece)?;
                layout.pieces.remove(piece);
            }
            Edit::Add(region) => {
                add_piece(layout, Piece::new(layout.spare_label(Size::CELL), region))?
            }
            Edit::AddWalls(cells) => add_walls(layout, cells)?,
            Edit::Blocks(BlockEdit::Grow(piece, cell)) => grow(layout, piece, cell)?,
            Edit::Blocks(BlockEdit::PlaceGoal(piece, Some(origin))) => {
                groups::place_goal(layout, piece, origin)?
            }
            Edit::Blocks(BlockEdit::PlaceGoal(piece, None)) => {
                layout.give_role(piece, Role::Plain).ok_or(Refused)?
            }
            Edit::Blocks(BlockEdit::ToggleSeam(pair)) => seams::toggle(layout, pair)?,
            Edit::Blocks(BlockEdit::ToggleLanes) => layout.set_lanes(!layout.has_lanes()),
            // Lanes belong to the puzzle that is going, and nothing on an empty board shows them.
            Edit::Clear => *layout = Layout::bare(Toy::Blocks, layout.size),
            Edit::Resize(size) => {
                require(layout.rules().allows_size(size))?;
                layout.size = size;
                layout.pieces.retain(|piece| size.bounds().encloses(piece.rect));
            }
            _ => drawn::edit(layout, edit)?,
        }
        layout.set_groups(&layout.groups());
        if let Some(piece) = restyled {
            groups::join(layout, piece);
        }
        refit_goals(layout);
        Ok(())
    }

    /// Pennant looks like Klotski, but has no exit and another goal.
    fn recast(&self, seen: Layout, known: &Layout) -> Layout {
        let mut blocks = seen.as_blocks();
        blocks.set_lanes(known.has_lanes());
        for (piece, _) in Vec::from_iter(blocks.goals()) {
            blocks.give_role(piece, Role::Plain);
        }
        blocks
    }
}

fn changes_by_turning(piece: &Piece) -> bool {
    piece.region().turned(piece.rect.size()).shape() != piece.region().shape()
}

/// On a slider whose tiles all have a colour, each tap of a colour moves on to the next tile, so that a
/// new scramble takes one tap a tile.
fn next_tile(layout: &Layout, focus: Focus) -> Option<Focus> {
    let Focus::Colouring(piece) = focus else { return None };
    let pieces = &layout.pieces;
    let is_painted_tile = |it: &Piece| it.colour.is_some() && it.rect.size() == Size::CELL;
    let later = (0..pieces.len()).filter(|&other| pieces[other].rect > pieces[piece].rect);
    let next = later.min_by_key(|&other| pieces[other].rect)?;
    pieces.iter().all(is_painted_tile).then_some(Focus::Colouring(next))
}

fn grow(layout: &mut Layout, index: usize, cell: Cell) -> Result<(), Refused> {
    let piece = layout.pieces.get(index).filter(|piece| !piece.is_wall()).ok_or(Refused)?;
    let grown = Region::of(&Vec::from_iter(piece.region().cells().chain([cell]))).ok_or(Refused)?;
    require(grown.detached().is_none() && layout.has_room_for(grown, Some(index)))?;
    layout.pieces[index].recut(grown);
    Ok(())
}

/// A goal that an edit has pushed off the board comes back onto it. One with no room there goes.
fn refit_goals(layout: &mut Layout) {
    for (piece, goal) in Vec::from_iter(layout.goals()) {
        if layout.place_goal(piece, goal.rect.clamped(layout.size).origin()).is_none() {
            layout.give_role(piece, Role::Plain);
        }
    }
}
