//! Hints as a chain of pieces, each in the way of the one before it.

use unjam_core::{Aim, Direction, Hints, Room};

use super::piece_name::PieceName;
use super::step_context::{Instruction, Namer, Reveal, StepContext};
use crate::i18n::Message;
use crate::msg;
use crate::scene::{Emphasis, Route, Scene};

/// Every link is asked about, so each hint answers the one before it.
pub fn chain_questions(context: &StepContext) -> usize {
    context.puzzle.hints(&context.position, context.steps).links.len().saturating_sub(1)
}

/// `own` gives a piece's own name, if it has one, and `step` says the move once it is shown.
pub fn chain_instruction(
    context: &StepContext,
    name: Namer,
    own: &dyn Fn(usize) -> Option<PieceName>,
    step: Message,
) -> Instruction {
    let kind = |piece| context.puzzle.layout().kind(piece);
    if context.reveal == Reveal::Move {
        // A piece with no name of its own would need a second mark on the board.
        let room = context.puzzle.room_made(&context.position, context.steps).and_then(|room| {
            let piece = own(room.piece())?.object();
            Some(match room {
                Room::Now(_) => msg!("makes-room", piece),
                Room::Later(_) => msg!("makes-room-later", piece),
            })
        });
        return Instruction::new(step, room);
    }
    let Hints { aim, links } = shown_hints(context);
    let asked = name(links.last().map_or(context.next.piece, |link| link.piece));
    let blocks = links.len().checked_sub(2).map(|link| {
        let blocked = links[link].piece;
        let numbered = PieceName::Numbered(kind(blocked), link + usize::from(aim.is_some()));
        msg!("blocks", piece = own(blocked).unwrap_or(numbered).object())
    });
    let (is_by_place, piece) = (matches!(asked, PieceName::At(..)), asked.object());
    match (context.reveal, aim) {
        (Reveal::Piece, _) => {
            Instruction::new(msg!("move-piece", piece), [blocks.unwrap_or(msg!("hint-again"))])
        }
        (_, Some(aim)) if blocks.is_none() => {
            let main = match straight_to(context, aim) {
                Some(direction) => msg!("first-get-straight", piece, direction),
                None => msg!("first-get", piece),
            };
            Instruction::new(main, [msg!("ask-again")])
        }
        _ => {
            let main = if is_by_place { msg!("ask-by-place", piece) } else { msg!("ask", piece) };
            Instruction::new(
                main,
                [blocks.unwrap_or(msg!("can-be-solved", left = Message::from(context.left)))],
            )
        }
    }
}

pub fn mark_chained(scene: &mut Scene, context: &StepContext) {
    match context.reveal {
        Reveal::Nothing => {}
        Reveal::Question(_) => scene.mark_chain(shown_hints(context), Emphasis::Asked),
        Reveal::Piece => scene.mark_chain(shown_hints(context), Emphasis::Moving),
        Reveal::Move => {
            scene.single_out(context.next.piece, Emphasis::Moving);
            scene.next = Some(Route::of(context.puzzle, context.next));
        }
    }
}

/// Gives as much of the chain as the hints have come to.
fn shown_hints(context: &StepContext) -> Hints {
    let mut hints = context.puzzle.hints(&context.position, context.steps);
    if let Reveal::Question(asked) = context.reveal {
        hints.links.truncate(asked.saturating_add(1));
    }
    hints
}

/// The direction of an aim that lies in its piece's row or column.
fn straight_to(context: &StepContext, Aim { piece, to }: Aim) -> Option<Direction> {
    let from = context.position.origin(piece)?;
    let is_in_line = from.row == to.row || from.col == to.col;
    let is_nearer = |&way: &Direction| from.step(way).distance(to) < from.distance(to);
    Direction::ALL.into_iter().find(is_nearer).filter(|_| is_in_line)
}
