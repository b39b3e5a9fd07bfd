//! What the player shows and says of the step that is next.

use unjam_core::{Face, Region, Step};

use super::game::Origin;
use super::playback::{Playback, Quality};
use super::{Player, PlayerAction};
use crate::common::{ButtonState, Condition, Sentences, Settings};
use crate::i18n::{Message, Words};
use crate::msg;
use crate::scene::{Route, Scene, face_icon};
use crate::toys::{Instruction, Moment, Namer, PieceName, Reveal};

impl Player {
    pub(crate) fn conditions(&self) -> Vec<Condition> {
        let (playback, layout) = (self.playback(), self.playback().puzzle().layout());
        Condition::those_that_hold([
            (Condition::Player, true),
            (Condition::Hinting, playback.is_hinting()),
            (Condition::Telling, !playback.is_hinting()),
            (Condition::Solved, playback.next_step().is_none()),
            (Condition::Game, playback.is_played()),
            (Condition::Scored, playback.game.is_some()),
            (Condition::SetUp, playback.is_set_up()),
            (Condition::Provable, playback.is_unproven() && layout.rules().can_be_proven(layout)),
            (Condition::Moved, playback.last_step().is_some()),
            (Condition::Running, self.is_running()),
        ])
    }

    pub(crate) fn button_state(&self, action: &PlayerAction, settings: &Settings) -> ButtonState {
        ButtonState::enabled_if(match *action {
            PlayerAction::Back => {
                self.playback().last_step().is_some() || self.before_restart.is_some()
            }
            PlayerAction::Restart => self.playback().last_step().is_some(),
            PlayerAction::Next | PlayerAction::StopHinting | PlayerAction::SetRunning(true) => {
                self.playback().next_step().is_some()
            }
            PlayerAction::Slower(notches) => settings.pace.slower(notches).is_some(),
            _ => true,
        })
    }
}

impl Playback {
    fn is_unproven(&self) -> bool {
        self.quality() == Quality::Unproven && !self.is_pending()
    }

    /// A game in which nothing has been done.
    pub(crate) fn is_set_up(&self) -> bool {
        self.is_played() && self.made().is_empty() && self.reveal() == Reveal::Nothing
    }

    pub(crate) fn sentences(&self, words: &Words) -> Sentences {
        let Instruction { main, mut asides } = self.instruction();
        asides.extend(self.is_unproven().then_some(msg!("not-proven")));
        Sentences {
            main: words.say(main),
            aside: words.say_lines(asides),
            face: face_icon(self.face_to_move()),
            offers: Vec::new(),
            is_crowded: self.is_set_up(),
        }
    }

    /// The sentence shows the one piece that it speaks of.
    fn face_to_move(&self) -> Option<Face> {
        let Moment { puzzle, next, reveal, .. } = self.moment()?;
        puzzle.layout().pieces[next.piece].face.filter(|_| reveal >= Reveal::Piece)
    }

    /// The caption of the main button.
    pub(crate) fn forward(&self) -> Message {
        let has_more_to_hint = self.next_step().is_some() && self.reveal() < Reveal::Move;
        if has_more_to_hint { msg!("hint") } else { msg!("next") }
    }

    pub(crate) fn scene(&self, words: &Words) -> Scene {
        let (puzzle, mut scene) = (self.puzzle(), Scene::of_layout(self.puzzle().layout(), words));
        for step in self.made().iter().flat_map(Step::parts) {
            let sprite = &mut scene.sprites[step.piece];
            sprite.rect = sprite.rect.moved_to(step.to());
            sprite.is_out = puzzle.goes_out(&step);
        }
        self.presenter().mark_goal(&mut scene, puzzle, words);
        if let Some(moment) = self.moment() {
            self.presenter().mark_step(&mut scene, &moment);
            let is_first = self.game.is_some_and(|game| game.origin == Origin::Path(0));
            scene.demo = (is_first && self.is_set_up()).then(|| Route::of(puzzle, moment.next));
        }
        scene
    }

    /// Words the step for someone who sees the board.
    fn instruction(&self) -> Instruction {
        self.instruction_with(&|piece| PieceName::outlined(self.puzzle().layout(), piece))
    }

    /// Words the step for someone who looks at the toy alone.
    pub(crate) fn spoken_instruction(&self) -> Message {
        let (layout, position) = (self.puzzle().layout(), self.position());
        let place =
            |piece| self.puzzle().region(&position, piece).map(Region::first).unwrap_or_default();
        let name = |piece| PieceName::aloud(layout, piece, place(piece));
        self.instruction_with(&name).main
    }

    fn instruction_with(&self, name: Namer) -> Instruction {
        let toy = self.presenter();
        if self.next_step().is_none() {
            return Instruction::new(toy.phrases_for(self.puzzle().layout()).solved, []);
        }
        match self.moment() {
            _ if self.is_played() && self.reveal() == Reveal::Nothing => {
                Instruction::new(toy.phrases_for(self.puzzle().layout()).aim, [])
            }
            None => Instruction::new(msg!("wait"), []),
            Some(Moment { reveal: Reveal::Nothing, left, .. }) => {
                Instruction::new(msg!("to-go", left = Message::from(left)), [msg!("slide-or-hint")])
            }
            Some(moment) => toy.instruction(&moment, name),
        }
    }

    /// Which puzzle a game is, or else how far the steps have come.
    pub(crate) fn heading(&self) -> Message {
        let game = self.game.filter(|_| self.is_played());
        game.map_or_else(|| self.counter().into(), |game| game.origin.into())
    }
}
