//! Decides what to say about a step. The language makes it a sentence.

use unjam_core::{Aim, Count, Direction, Hints, Kind, Puzzle, Room, Stage, Step};

use super::naming;
use crate::i18n::{Ending, Instruction, Label, Language, Leg, Move, PieceName, Task};
use crate::player::{Playback, Quality, Reveal};
use crate::toys::ToyBox;

/// For someone who sees the board.
pub fn instruction(playback: &Playback) -> Instruction {
    with_names(playback, &|piece| naming::outlined(playback.puzzle().layout(), piece))
}

pub fn for_the_ear(playback: &Playback) -> Instruction {
    let position = playback.position();
    with_names(playback, &|piece| {
        naming::aloud(playback.puzzle().layout(), piece, position.origin(piece).unwrap_or_default())
    })
}

fn with_names(playback: &Playback, name: &dyn Fn(usize) -> PieceName) -> Instruction {
    let (puzzle, layout) = (playback.puzzle(), playback.puzzle().layout());
    let Some(step) = playback.next_step() else {
        let cells = (playback.count() == Count::Cells || puzzle.layout().tile_order().is_some())
            .then(|| Step::cells(playback.made()));
        return Instruction::Solved { toy: layout.toy(), moves: playback.made().len(), cells };
    };
    match playback.reveal() {
        Reveal::Nothing if playback.is_set_up() => Instruction::SetUp {
            toy: layout.toy(),
            fleet: ToyBox::of(layout).map(|own| own.fleet()),
        },
        Reveal::Nothing if playback.unaided.is_some() => Instruction::Aim(layout.toy()),
        _ if playback.is_pending() => Instruction::Wait,
        Reveal::Nothing => Instruction::ToGo(playback.left()),
        Reveal::Question(_) if let Some(task) = task(playback) => Instruction::Stage(task),
        Reveal::Question(_) | Reveal::Piece if puzzle.layout().tile_order().is_some() => {
            Instruction::MovePiece { piece: name(step.piece), blocks: None }
        }
        Reveal::Move if puzzle.layout().tile_order().is_some() => {
            Instruction::Push { step: listed(puzzle, step), task: task(playback) }
        }
        Reveal::Question(_) | Reveal::Piece => {
            let Hints { aim, links } = playback.shown_hints();
            let piece = name(links.last().map_or(step.piece, |link| link.piece));
            let blocks = links.len().checked_sub(2).map(|link| {
                naming::numbered(layout, links[link].piece, link + usize::from(aim.is_some()))
            });
            match (playback.reveal(), aim) {
                (Reveal::Piece, _) => Instruction::MovePiece { piece, blocks },
                (_, Some(aim)) if blocks.is_none() => {
                    Instruction::FirstGet { piece, direction: straight_to(playback, aim) }
                }
                _ => Instruction::Ask { piece, blocks, left: playback.left() },
            }
        }
        Reveal::Move => {
            let room = playback.room_made();
            let helped = room.map(|room| naming::marked(layout, room.piece()));
            Instruction::Make {
                step: described(puzzle, step, name(step.piece)),
                makes_room_for: helped,
                is_for_later: matches!(room, Some(Room::Later(_))),
            }
        }
    }
}

/// The direction of an aim that lies in its piece's row or column.
fn straight_to(playback: &Playback, Aim { piece, to }: Aim) -> Option<Direction> {
    let from = playback.position().origin(piece)?;
    let is_in_line = from.row == to.row || from.col == to.col;
    let is_nearer = |&way: &Direction| from.step(way).distance(to) < from.distance(to);
    Direction::ALL.into_iter().find(is_nearer).filter(|_| is_in_line)
}

fn task(playback: &Playback) -> Option<Task> {
    Some(task_of(playback.puzzle(), playback.stage()?))
}

pub fn task_of(puzzle: &Puzzle, Stage { line, tiles }: Stage) -> Task {
    let pieces = &puzzle.layout().pieces;
    Task { line, tiles: tiles.iter().map(|&tile| pieces[tile].label.clone()).collect() }
}

/// What must be said of a plan that is not known to be the shortest.
pub fn caveat(playback: &Playback) -> Option<Label> {
    match playback.quality() {
        Quality::Shortest => None,
        Quality::Unproven => Some(Label::NotProven),
        Quality::RowByRow => Some(Label::RowByRow),
    }
}

/// A step in a list, where the board is no help.
pub fn listed(puzzle: &Puzzle, step: &Step) -> Move {
    described(puzzle, step, naming::listed(puzzle.layout(), step.piece))
}

fn described(puzzle: &Puzzle, step: &Step, piece: PieceName) -> Move {
    if puzzle.layout().tile_order().is_some() {
        let mut tiles = [&[step.piece], &step.ahead[..]].concat();
        // In reading order, as they are seen.
        if matches!(step.path[0], Direction::Left | Direction::Up) {
            tiles.reverse();
        }
        let labels = tiles.iter().map(|&tile| puzzle.layout().pieces[tile].label.clone());
        let legs = vec![Leg { direction: step.path[0], cells: None }];
        return Move { piece: PieceName::Tiles(labels.collect()), legs, ending: Ending::Stops };
    }
    let turns = step.legs().count() > 1;
    let leg = |(direction, cells)| Leg { direction, cells: (!turns || cells > 1).then_some(cells) };
    let ending = match puzzle.layout().kind(step.piece) {
        _ if step.leaves => Ending::LeavesFirst,
        _ if !puzzle.goes_out(step) => Ending::Stops,
        Some(Kind::Car | Kind::Truck) => Ending::DrivesOut,
        _ => {
            let side = puzzle.layout().exit().map(|exit| exit.side);
            Ending::Escapes(side.filter(|side| step.path.last() != Some(side)))
        }
    };
    Move { piece, legs: step.legs().map(leg).collect(), ending }
}

/// Each piece goes by its label in the copied board too, so that the two texts can be read together.
pub fn steps_as_text(playback: &Playback, language: Language) -> String {
    let layout = playback.puzzle().layout().relabelled_for_text();
    let line = |(number, step): (usize, &Step)| {
        let piece = naming::listed(&layout, step.piece);
        let label = &layout.pieces[step.piece].label;
        let is_told =
            matches!(piece, PieceName::Lettered(..) | PieceName::Card(..) | PieceName::Tiles(_))
                || layout.pieces.iter().filter(|other| other.label == *label).count() > 1;
        let label = (!is_told).then_some(label.as_str());
        let words = described(playback.puzzle(), step, piece);
        language.numbered_step(number, &words, label, step.from) + "\n"
    };
    let caveat = caveat(playback).map(|label| format!("({})\n", language.label(label)));
    (1..).zip(&playback.told_steps()).map(line).chain(caveat).collect()
}
