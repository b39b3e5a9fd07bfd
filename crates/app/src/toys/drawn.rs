//! What the toys whose pieces are put on the board one by one have in common.

use unjam_core::{Colour, Exit, Layout, Piece, Region, Suspect};

use super::board::Board;
use super::drag::{Drag, ExitDrag, OFF_BOARD, PieceDrag};
use super::edit::{Edit, Refused, require};
use super::editing::Controls;
use super::focus::{Focus, Reaction, Tool};
use super::tray::TrayPiece;
use crate::common::{Button, ButtonState, Command, Condition, Finger, GoalChange, Notice, Point};
use crate::msg;

/// A tap this many cells outside the grid was more likely meant for a piece at its edge.
const MISSED_PIECE: f32 = 0.08;

/// `own` are the toy's standing controls, and `for_piece` gives the buttons of a selected piece.
pub fn controls(
    layout: &Layout,
    focus: Focus,
    own: &[Condition],
    for_piece: impl Fn(usize) -> &'static [Condition],
) -> Controls {
    let mut conditions = [own, focus.piece().map_or(&[], for_piece)].concat();
    conditions.extend(Condition::those_that_hold([
        (Condition::HasTray, true),
        (Condition::Turnable, true),
        (Condition::HasExit, layout.exit().is_some()),
        (Condition::Empty, layout.pieces.is_empty() && focus.tool().is_none()),
    ]));
    let tools = match focus {
        Focus::Selected(_) => Condition::Selected,
        Focus::Colouring(_) => Condition::Colours,
        Focus::Nothing | Focus::Armed(_) | Focus::Drawn(_) | Focus::Placed(_) => Condition::Tray,
    };
    Controls {
        conditions,
        tools: vec![tools],
        extras: Vec::from_iter(matches!(focus, Focus::Drawn(_)).then_some(Condition::Colours)),
        leaves_a_line: !matches!(focus, Focus::Colouring(_)),
        advice: match focus.tool() {
            Some(Tool::Piece(_)) => Some(msg!("place-piece")),
            Some(Tool::Target) => Some(msg!("choose-target")),
            Some(Tool::Wall) => Some(msg!("place-walls")),
            Some(Tool::Exit) => Some(msg!("place-exit")),
            _ => None,
        },
    }
}

/// A tap that uses a tool, answers a doubt or takes the exit. `None` for any other, which is the toy's.
pub fn tap(board: &Board, point: Point, focus: Focus) -> Option<Reaction> {
    let (layout, cell) = (&board.layout, point.cell());
    let (tapped, is_free) = (layout.piece_at(cell), layout.has_room_for(cell.rect(), None));
    Some(match focus {
        _ if ExitDrag::starts_at(layout, cell) => focus.toggled(Focus::Armed(Tool::Exit)).into(),
        Focus::Armed(Tool::Exit) => Edit::MoveExit(board.exit_near(point)).into(),
        _ if is_on_rim(layout, point, focus) => move_exit(board.exit_near(point)),
        Focus::Armed(Tool::Wall) if is_free => {
            Reaction::from(Edit::AddWalls(cell.rect().into())).then(focus)
        }
        Focus::Armed(Tool::Piece(TrayPiece { shape, .. })) if is_free => {
            let mut adds = shape.covering(cell).map(|rect| Edit::Add(rect.into()));
            let add = adds.find(|add| add.fits(board));
            add.map_or(Reaction::no_room(focus), |add| Reaction::from(add).then(focus))
        }
        Focus::Colouring(_) if let Some(piece) = tapped.filter(|&it| can_colour(layout, it)) => {
            focus.toggled(Focus::Colouring(piece)).into()
        }
        _ => {
            let selected = tapped.map(Focus::Selected).unwrap_or_default();
            Reaction::from(Edit::Confirm(board.doubt_at(cell)?)).then(selected)
        }
    })
}

/// Whether a tap is meant to bring the exit there. With a piece selected, it only lets that go.
pub fn is_on_rim(layout: &Layout, point: Point, focus: Focus) -> bool {
    layout.exit().is_some()
        && point.is_off(layout.size, MISSED_PIECE)
        && !point.is_off(layout.size, OFF_BOARD)
        && matches!(focus, Focus::Nothing | Focus::Drawn(_) | Focus::Placed(_))
        && !ExitDrag::starts_at(layout, point.cell())
}

/// A tap on the rim may have been a slip, so it is told of.
pub fn move_exit(exit: Exit) -> Reaction {
    let notice = Notice::Changed { loss: None, goal: Some(GoalChange::ExitMoved) };
    Reaction { notice: Some(notice), ..Edit::MoveExit(exit).into() }
}

/// The piece under the finger, or else what `on_floor` gives, or else the exit.
pub fn grip(
    board: &Board,
    finger: &Finger,
    on_floor: impl FnOnce() -> Option<Box<dyn Drag>>,
) -> Option<Box<dyn Drag>> {
    let cell = finger.start.cell();
    if let Some(piece) = board.layout.piece_at(cell) {
        return Some(Box::new(PieceDrag(piece)));
    }
    on_floor().or_else(|| ExitDrag::starts_at(&board.layout, cell).then(|| Box::new(ExitDrag) as _))
}

pub fn press(layout: &Layout, button: Button, focus: Focus) -> Option<Reaction> {
    Some(match button.command {
        Command::Rotate => Reaction::from(Edit::Rotate(focus.piece()?)).then(focus),
        Command::Delete => Edit::Remove(focus.piece()?).into(),
        Command::Walls => focus.toggled(Focus::Armed(Tool::Wall)).into(),
        Command::Exit => focus.toggled(Focus::Armed(Tool::Exit)).into(),
        Command::Colours => Focus::Colouring(focus.piece()?).into(),
        Command::Paint => {
            let piece = focus.piece()?;
            let next = match focus {
                Focus::Colouring(_) => next_unpainted(layout, piece).map(Focus::Colouring),
                _ => None,
            };
            let paint = Edit::Paint(piece, *Colour::ALL.get(button.index())?);
            Reaction::from(paint).then(next.unwrap_or_default())
        }
        _ => return None,
    })
}

pub fn button_state(layout: &Layout, button: Button, focus: Focus) -> ButtonState {
    match button.command {
        Command::Walls => ButtonState::Pressed(focus.tool() == Some(Tool::Wall)),
        Command::Paint => {
            let colour = focus.piece().and_then(|piece| layout.pieces[piece].colour);
            ButtonState::Pressed(
                colour.is_some() && colour.as_ref() == Colour::ALL.get(button.index()),
            )
        }
        _ => ButtonState::Plain,
    }
}

/// Adds a piece that a finger has drawn, and offers to colour it.
pub fn draw(board: &Board, region: Region) -> Reaction {
    Reaction::from(Edit::Add(region)).then(Focus::Drawn(board.layout.pieces.len()))
}

fn can_colour(layout: &Layout, piece: usize) -> bool {
    layout.kind(piece).is_some() && !layout.pieces[piece].is_wall()
}

/// The pieces come in reading order, starting after this one.
fn next_unpainted(layout: &Layout, after: usize) -> Option<usize> {
    let pieces = &layout.pieces;
    let is_due = |&index: &usize| {
        pieces[index].colour.is_none() && can_colour(layout, index) && index != after
    };
    let turn = |&index: &usize| (pieces[index].rect <= pieces[after].rect, pieces[index].rect);
    (0..pieces.len()).filter(is_due).min_by_key(turn)
}

/// Makes any edit but those that only some such toys have.
pub fn edit(layout: &mut Layout, edit: &Edit) -> Result<(), Refused> {
    match *edit {
        Edit::Move(index, cell) => {
            let moved = layout.pieces.get(index).ok_or(Refused)?.moved_to(cell);
            require(layout.has_room_for(moved.region(), Some(index)))?;
            layout.pieces[index] = moved;
        }
        Edit::Remove(index) => {
            require(index < layout.pieces.len())?;
            layout.pieces.remove(index);
        }
        Edit::Rotate(index) => {
            let turned = rotated(layout, index).ok_or(Refused)?;
            layout.pieces[index].turn_to(turned);
        }
        Edit::Paint(index, colour) => {
            layout.pieces.get_mut(index).ok_or(Refused)?.colour = Some(colour)
        }
        Edit::Repair(Suspect { piece, repair, .. }) => {
            require(piece < layout.pieces.len())?;
            repair.make(piece, layout);
        }
        Edit::MoveExit(exit) => {
            require(layout.exit_places().any(|place| place == exit))?;
            layout.move_exit(exit);
        }
        Edit::Turn => layout.turn(),
        Edit::Clear => (layout.pieces, layout.hides_labels) = (Vec::new(), false),
        _ => return Err(Refused),
    }
    Ok(())
}

pub fn add_piece(layout: &mut Layout, piece: Piece) -> Result<(), Refused> {
    require(layout.has_room_for(piece.region(), None))?;
    // A piece that joins the board of a text gets a letter like the rest.
    if layout.pieces.is_empty() {
        layout.hide_labels();
    }
    layout.pieces.push(piece);
    Ok(())
}

pub fn add_walls(layout: &mut Layout, cells: Region) -> Result<(), Refused> {
    cells.cells().try_for_each(|cell| add_piece(layout, Piece::wall(cell)))
}

/// The piece turned about its middle, or else about whichever of its cells leaves room.
pub fn rotated(layout: &Layout, index: usize) -> Option<Region> {
    let region = layout.pieces.get(index)?.region();
    let turned = region.turned(layout.size);
    let shift =
        |place: &Region| Point::centre_of(place.rect).distance(Point::centre_of(region.rect));
    let places = region.cells().flat_map(|pivot| turned.rect.size().covering(pivot));
    places
        .map(|place| turned.moved_to(place.origin()))
        .filter(|&place| layout.has_room_for(place, Some(index)))
        .min_by(|first, second| shift(first).total_cmp(&shift(second)))
}
