//! The player: the solution being followed, and the finger on it.

mod gesture;
mod place;
mod planning;
mod playback;
mod progress;
mod step_list;
mod view;

use gesture::Gesture;
pub use place::SavedPlace;
pub use planning::{Found, Help, PlayerUpdate, Slide, catch_up, replan, resume, solve};
pub use playback::{Playback, Quality};
pub use progress::SavedProgress;
pub use step_list::{ListedStep, StepList, steps_as_text};
use unjam_core::{Solver, Step};

use crate::common::{Carried, Point, Settings};
use crate::toys::Reveal;

#[derive(Clone, Debug, PartialEq)]
pub enum PlayerAction {
    Next,
    Back,
    /// To where this many moves are finished.
    Jump(usize),
    /// A move made by hand.
    Slide(Step),
    StartHinting,
    StopHinting,
}

pub struct Player {
    playback: Playback,
    gesture: Option<Gesture>,
}

impl Player {
    pub fn new(playback: Playback) -> Self {
        Self { playback, gesture: None }
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    /// A finger that is down stays down, if the pieces stand as they did.
    pub fn show(&mut self, playback: Playback) {
        if playback.position() != self.playback.position() {
            self.let_go();
        }
        self.playback = playback;
    }

    pub fn carried(&self) -> Vec<Carried> {
        self.gesture.as_ref().map(Gesture::all_carried).unwrap_or_default()
    }

    pub fn press(&mut self, point: Point) {
        self.gesture = Gesture::new(&self.playback, point);
    }

    pub fn drag(&mut self, point: Point) {
        if let Some(gesture) = &mut self.gesture {
            gesture.move_to(point);
        }
    }

    pub fn release(&mut self) -> Option<PlayerAction> {
        self.gesture.take()?.release(&self.playback).map(PlayerAction::Slide)
    }

    pub fn let_go(&mut self) {
        self.gesture = None;
    }

    /// `None` where the action changes nothing.
    pub fn act(
        &self,
        action: PlayerAction,
        settings: &Settings,
        solver: &Solver,
    ) -> Option<PlayerUpdate> {
        let playback = &self.playback;
        let with_hint = |hint| PlayerUpdate::now(playback.showing(hint), Vec::new());
        Some(match action {
            PlayerAction::Next if playback.is_pending() => return None,
            PlayerAction::Next => {
                let slides = Slide::all_of(playback.next_step()?);
                match playback.reveal() {
                    Reveal::Nothing | Reveal::Question(_) | Reveal::Piece => {
                        PlayerUpdate::now(playback.hinted(), Vec::new())
                    }
                    Reveal::Move => PlayerUpdate::now(planning::advanced(playback, 1), slides),
                }
            }
            PlayerAction::Back => planning::take_back(playback)?,
            PlayerAction::Jump(at) if at < playback.at() => {
                planning::rewind(playback, &playback.made()[..at], Vec::new())
            }
            PlayerAction::Jump(_) if playback.is_pending() => with_hint(playback.hint),
            PlayerAction::Jump(at) => {
                PlayerUpdate::now(planning::advanced(playback, at - playback.at()), Vec::new())
            }
            PlayerAction::Slide(step) => planning::slide_by_hand(solver, playback, &step)?,
            PlayerAction::StartHinting if planning::has_taught_way(playback.puzzle()) => {
                replan(solver, &playback.showing(Some(Reveal::Nothing)), true)
            }
            PlayerAction::StartHinting => with_hint(Some(Reveal::Nothing)),
            PlayerAction::StopHinting => resume(solver, playback.showing(None), settings),
        })
    }
}
