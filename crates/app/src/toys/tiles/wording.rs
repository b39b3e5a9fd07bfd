//! What is said of number tiles. Their hints go by the stages of solving row by row.

use unjam_core::{Direction, Layout, Line, ParityFix, Puzzle, Stage, Step};

use super::Tiles;
use crate::common::Length;
use crate::i18n::{Message, Variable, Words};
use crate::msg;
use crate::scene::{Emphasis, Route, Scene, Sprite};
use crate::toys::guide::{Guide, Phrases, arrow_of};
use crate::toys::moment::{Instruction, Moment, Namer, Reveal};
use crate::toys::piece_name::PieceName;

impl Guide for Tiles {
    fn phrases(&self) -> Phrases {
        Phrases {
            name: msg!("tiles-name"),
            how_to_copy: msg!("tiles-how-to-copy"),
            how_to_correct: msg!("photo-correct-later"),
            size_rule: msg!("tiles-size-rule"),
            shape_rule: msg!("tiles-shape-rule"),
            empty_board: msg!("tiles-empty-board"),
            already_solved: msg!("tiles-already-solved"),
            unsolvable: msg!("unsolvable"),
            aim: msg!("tiles-aim"),
            solved: msg!("tiles-solved"),
        }
    }

    fn proper_name(&self, layout: &Layout, piece: usize) -> Option<PieceName> {
        Some(PieceName::Labelled(msg!("tiles-tile", number = &layout.pieces[piece].label)))
    }

    fn step(&self, puzzle: &Puzzle, step: &Step, _: PieceName) -> Message {
        let mut tiles = [&[step.piece], &step.ahead[..]].concat();
        // They are said in reading order, as they are seen.
        if matches!(step.path[0], Direction::Left | Direction::Up) {
            tiles.reverse();
        }
        msg!("tiles-push", tiles = numbers_of(puzzle, &tiles), direction = step.path[0])
    }

    fn printed_step(&self, sprite: &Sprite, step: &Step, _: &Words) -> String {
        format!("{} {}", sprite.label, arrow_of(step.path[0]))
    }

    /// A tile has only one way to go.
    fn tapped_move(&self, moves: Vec<Step>) -> Option<Step> {
        moves.into_iter().next()
    }

    fn questions(&self, moment: &Moment) -> usize {
        usize::from(moment.stage.is_some())
    }

    fn instruction(&self, moment: &Moment, name: Namer) -> Instruction {
        let (puzzle, piece) = (moment.puzzle, name(moment.next.piece));
        match (moment.reveal, &moment.stage) {
            (Reveal::Question(_), Some(stage)) => {
                Instruction::new(task(puzzle, stage), [how_to(stage)])
            }
            (Reveal::Move, stage) => {
                let asides = stage.iter().flat_map(|stage| [task(puzzle, stage), how_to(stage)]);
                Instruction::new(self.step(puzzle, moment.next, piece), asides)
            }
            _ => Instruction::new(msg!("move-piece", piece = piece.object()), [msg!("hint-again")]),
        }
    }

    fn mark_step(&self, scene: &mut Scene, moment: &Moment) {
        let tiles = moment.stage.as_ref().map_or(&[][..], |stage| &stage.tiles);
        match moment.reveal {
            Reveal::Nothing => return,
            Reveal::Question(_) if !tiles.is_empty() => scene.emphasise(tiles, Emphasis::Asked),
            Reveal::Question(_) | Reveal::Piece => {
                return scene.emphasise(&[moment.next.piece], Emphasis::Moving);
            }
            Reveal::Move => {
                let parts = moment.next.parts();
                scene.emphasise(tiles, Emphasis::Asked);
                for part in &parts {
                    scene.sprites[part.piece].emphasis = Emphasis::Moving;
                }
                scene.next = Some(Route::of(moment.puzzle, &parts[0]));
            }
        }
        scene.way = tiles.iter().filter_map(|&tile| moment.puzzle.home_of(tile)).collect();
    }

    fn stage(&self, puzzle: &Puzzle, stage: &Stage) -> Option<Message> {
        Some(task(puzzle, stage))
    }

    fn length(&self, length: Length) -> Message {
        msg!("tiles-slides", amount = length.amount)
    }

    fn range(&self, least: usize, most: Option<usize>) -> Message {
        most.map_or(msg!("tiles-open-range", least), |most| msg!("tiles-range", least, most))
    }
}

fn numbers_of(puzzle: &Puzzle, tiles: &[usize]) -> Variable {
    Variable::list(tiles.iter().map(|&tile| &puzzle.layout().pieces[tile].label))
}

fn task(puzzle: &Puzzle, stage: &Stage) -> Message {
    let tiles = numbers_of(puzzle, &stage.tiles);
    let line = match stage.line {
        Line::Row(row) => msg!("tiles-row", number = row + 1),
        Line::Column(column) => msg!("tiles-column", number = column + 1),
        Line::Corner => return msg!("tiles-corner", tiles),
    };
    if stage.tiles.len() == 2 {
        msg!("tiles-bring-two", line, tiles)
    } else {
        msg!("tiles-bring-one", line, tiles)
    }
}

fn how_to(stage: &Stage) -> Message {
    match (stage.line, stage.tiles.len()) {
        (Line::Corner, _) => msg!("tiles-how-corner"),
        (_, 2) => msg!("tiles-how-two"),
        _ => msg!("tiles-how-one"),
    }
}

pub fn parity_message(ParityFix { exchange: [first, second], goal }: ParityFix) -> Message {
    match goal {
        Some(_) => msg!("tiles-impossible-or-goal", first, second),
        None => msg!("tiles-impossible", first, second),
    }
}
