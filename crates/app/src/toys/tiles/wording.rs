//! What is said of number tiles. Their hints go by the stages of solving row by row.

use unjam_core::{Direction, Layout, Line, ParityFix, Puzzle, Stage, Step};

use super::Tiles;
use crate::common::Length;
use crate::i18n::{Message, Variable, Words};
use crate::msg;
use crate::scene::{Emphasis, LaterPush, Route, Scene, Sprite};
use crate::toys::piece_name::PieceName;
use crate::toys::step_context::{Instruction, Namer, Reveal, StepContext};
use crate::toys::wording::{Phrases, Wording, arrow_of};

impl Wording for Tiles {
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

    fn phrases_for(&self, layout: &Layout) -> Phrases {
        if !layout.has_faces() {
            return self.phrases();
        }
        Phrases {
            name: msg!("picture-name"),
            how_to_correct: msg!("photo-correct-gap"),
            aim: msg!("picture-aim"),
            solved: msg!("picture-solved"),
            ..self.phrases()
        }
    }

    fn is_readable(&self, layout: &Layout) -> bool {
        layout.parking().is_none()
    }

    fn why_stranded(&self, _: &Puzzle, _: usize) -> Message {
        msg!("tiles-stranded")
    }

    fn proper_name(&self, layout: &Layout, piece: usize) -> Option<PieceName> {
        Some(PieceName::Labelled(msg!("tiles-tile", number = &layout.pieces[piece].label)))
    }

    fn step(&self, puzzle: &Puzzle, step: &Step, name: PieceName) -> Message {
        let mut tiles = [&[step.piece], &step.ahead[..]].concat();
        if puzzle.layout().has_faces() {
            // The rearmost tile pushes the rest along, so its place is enough for a listener.
            let are_several = tiles.len() > 1 && matches!(name, PieceName::Outlined(..));
            let tiles =
                if are_several { msg!("tiles-these", amount = tiles.len()) } else { name.mover() };
            return msg!("picture-push", tiles, direction = step.path[0]);
        }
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

    fn questions(&self, context: &StepContext) -> usize {
        usize::from(context.stage.is_some())
    }

    fn instruction(&self, context: &StepContext, name: Namer) -> Instruction {
        let (puzzle, piece) = (context.puzzle, name(context.next.piece));
        match (context.reveal, &context.stage) {
            (Reveal::Question(_), Some(stage)) => {
                let main = if puzzle.layout().has_faces() {
                    picture_task(stage, name)
                } else {
                    task(puzzle, stage)
                };
                Instruction::new(main, [how_to(stage)])
            }
            (Reveal::Move, stage) => {
                // "This tile" must not mean two tiles at once.
                let advice = stage.iter().filter(|_| !puzzle.layout().has_faces()).map(how_to);
                let asides =
                    stage.iter().filter_map(|stage| self.stage(puzzle, stage)).chain(advice);
                Instruction::new(self.step(puzzle, context.next, piece), asides)
            }
            _ => Instruction::new(msg!("move-piece", piece = piece.object()), [msg!("hint-again")]),
        }
    }

    fn mark_step(&self, scene: &mut Scene, context: &StepContext) {
        let tiles = context.stage.as_ref().map_or(&[][..], |stage| &stage.tiles);
        match context.reveal {
            Reveal::Nothing => return,
            Reveal::Question(_) if !tiles.is_empty() => scene.emphasise(tiles, Emphasis::Asked),
            Reveal::Question(_) | Reveal::Piece => {
                return scene.emphasise(&[context.next.piece], Emphasis::Moving);
            }
            Reveal::Move => {
                let parts = context.next.parts();
                scene.emphasise(tiles, Emphasis::Asked);
                for part in &parts {
                    scene.sprites[part.piece].emphasis = Emphasis::Moving;
                }
                scene.next = Some(Route::of(context.puzzle, &parts[0]));
            }
        }
        scene.way = tiles.iter().filter_map(|&tile| context.puzzle.home_of(tile)).collect();
    }

    fn mark_later_steps(&self, scene: &mut Scene, context: &StepContext) {
        let push = |step: &Step| LaterPush {
            cells: step.parts().iter().map(|part| part.from).collect(),
            direction: step.path[0],
        };
        scene.later = context.steps.iter().skip(1).take(2).map(push).collect();
    }

    fn stage(&self, puzzle: &Puzzle, stage: &Stage) -> Option<Message> {
        Some(if puzzle.layout().has_faces() {
            Message::from(stage.line)
        } else {
            task(puzzle, stage)
        })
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

fn picture_task(stage: &Stage, name: Namer) -> Message {
    let tiles = match Vec::from_iter(stage.tiles.iter().map(|&tile| name(tile)))[..] {
        [PieceName::Outlined(..), _, ..] => msg!("tiles-these", amount = stage.tiles.len()).into(),
        ref names => Variable::list(names.iter().cloned().map(PieceName::object)),
    };
    msg!("picture-bring", line = Message::from(stage.line), tiles)
}

fn task(puzzle: &Puzzle, stage: &Stage) -> Message {
    let tiles = numbers_of(puzzle, &stage.tiles);
    match (stage.line, stage.tiles.len()) {
        (Line::Corner, _) => msg!("tiles-corner", tiles),
        (_, 2) => msg!("tiles-bring-two", line = Message::from(stage.line), tiles),
        _ => msg!("tiles-bring-one", line = Message::from(stage.line), tiles),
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
