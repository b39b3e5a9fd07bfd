//! What is shown and said of the step that is next.

use unjam_core::{Piece, Region, Step};

use super::Playback;
use crate::common::Sentences;
use crate::i18n::{Message, Words};
use crate::library::Quality;
use crate::msg;
use crate::scene::{Scene, face_icon};
use crate::toys::{Instruction, Namer, PieceName, Reveal, StepContext};

impl Playback {
    /// A game in which nothing has been done.
    pub(crate) fn is_set_up(&self) -> bool {
        self.game().is_some() && self.made().is_empty() && self.reveal() == Reveal::Nothing
    }

    pub(crate) fn sentences(&self, words: &Words) -> Sentences {
        let Instruction { main, mut asides } = self.instruction();
        asides.extend((self.quality() == Quality::Unproven).then_some(msg!("not-proven")));
        Sentences {
            main: words.say(main),
            aside: words.say_lines(asides),
            face: face_icon(self.piece_to_move()),
            offers: Vec::new(),
            is_crowded: self.is_set_up(),
        }
    }

    /// The sentence shows the one piece that it speaks of.
    fn piece_to_move(&self) -> Option<&Piece> {
        let StepContext { puzzle, next, reveal, .. } = self.step_context()?;
        (reveal >= Reveal::Piece).then(|| &puzzle.layout().pieces[next.piece])
    }

    /// The caption of the main button.
    pub(crate) fn forward(&self) -> Message {
        let has_more_to_hint = !self.is_finished() && self.reveal() < Reveal::Move;
        if has_more_to_hint { msg!("hint") } else { msg!("next") }
    }

    pub(crate) fn scene(&self, words: &Words) -> Scene {
        let mut scene = self.scene_after(self.made(), words);
        if let Some(step_context) = self.step_context() {
            self.presenter().mark_step(&mut scene, &step_context);
            if !self.is_hinting() {
                self.presenter().mark_later_steps(&mut scene, &step_context);
            }
        }
        scene
    }

    pub(super) fn scene_after(&self, steps: &[Step], words: &Words) -> Scene {
        let (puzzle, mut scene) = (self.puzzle(), Scene::of_layout(self.puzzle().layout(), words));
        for step in steps.iter().flat_map(Step::parts) {
            let sprite = &mut scene.sprites[step.piece];
            sprite.rect = sprite.rect.moved_to(step.to());
            sprite.is_out = puzzle.goes_out(&step);
        }
        self.presenter().mark_goal(&mut scene, puzzle, words);
        scene
    }

    /// Words the step for someone who sees the board.
    fn instruction(&self) -> Instruction {
        self.instruction_with(&|piece| PieceName::outlined(self.puzzle().layout(), piece))
    }

    /// Words the step for someone who looks at the toy alone.
    pub(crate) fn spoken_instruction(&self) -> Message {
        let (layout, position) = (self.puzzle().layout(), self.position());
        let cell =
            |piece| self.puzzle().region(&position, piece).map(Region::first).unwrap_or_default();
        let name = |piece| PieceName::aloud(layout, piece, cell(piece));
        self.instruction_with(&name).main
    }

    fn instruction_with(&self, name: Namer) -> Instruction {
        let toy = self.presenter();
        if self.is_finished() {
            return Instruction::new(toy.phrases_for(self.puzzle().layout()).solved, []);
        }
        match self.step_context() {
            _ if self.game().is_some() && self.reveal() == Reveal::Nothing => {
                Instruction::new(toy.phrases_for(self.puzzle().layout()).aim, [])
            }
            None => Instruction::new(msg!("wait"), []),
            Some(StepContext { reveal: Reveal::Nothing, left, .. }) => {
                let left = Message::from(left);
                let main = match self.made() {
                    [] if self.is_by_rows() => msg!("takes-row-by-row", left),
                    [] => msg!("can-be-solved", left),
                    _ => msg!("to-go", left),
                };
                Instruction::new(main, [msg!("slide-or-hint")])
            }
            Some(step_context) => toy.instruction(&step_context, name),
        }
    }

    /// Which puzzle a game is, or else how many steps are left. A total would grow after a slip.
    pub(crate) fn heading(&self) -> Message {
        match self.game() {
            Some(game) => game.origin.into(),
            None if self.remaining().is_empty() && !self.is_finished() => {
                msg!("step-number", number = self.made().len() + 1)
            }
            None if self.is_finished() => self.total().into(),
            None => self.left().as_left(),
        }
    }
}
