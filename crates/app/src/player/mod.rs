//! The player: the solution being followed, and the finger on it.

mod finish;
mod game;
mod gesture;
mod place;
mod planning;
mod playback;
mod progress;
mod step_list;
mod view;

pub use finish::{ChartView, Finish};
pub use game::{Game, MOST_STARS, Origin};
use gesture::Gesture;
pub use place::SavedPlace;
pub use planning::{Found, Help, PlayerUpdate, Slide, catch_up, guess_miscopy, resume, solve};
use planning::{Method, replan};
pub use playback::{Playback, Quality};
pub use progress::{Resume, SavedProgress};
pub use step_list::{ListedStep, StepList, steps_as_text};
use unjam_core::{Layer, Step};

use crate::common::{Carried, Effort, Point, Pointer, Settings, Worker};
use crate::toys::Reveal;

#[derive(Clone, Debug, PartialEq)]
pub enum PlayerAction {
    Next,
    Back,
    /// It takes a game back to its start. Back then undoes that.
    Restart,
    /// It goes to where this many moves are finished.
    Jump(usize),
    /// A move made by hand.
    Slide(Step),
    /// The real toy has been seen to have had these moves.
    CatchUp(Vec<Step>),
    StartHinting,
    StopHinting,
    /// Starts or stops the steps playing by themselves.
    SetRunning(bool),
    /// A step has shown for long enough.
    Beat,
    /// Slows the pace by so many notches, or quickens it if negative.
    Slower(i32),
    /// The user has chosen another way of counting.
    Recount,
    /// The user has chosen between the shortest way and the taught one.
    Replan,
    /// Searches on for the shortest way, however long it takes.
    Prove,
}

pub struct Player {
    playback: Playback,
    gesture: Option<Gesture>,
    is_running: bool,
    before_restart: Option<Playback>,
    /// The camera followed it to the finish, and so is wanted for the next game too.
    pub(crate) was_watched: bool,
    /// The positions at each depth, once they have been counted for the finish.
    pub(crate) layers: Option<Vec<Layer>>,
}

impl Player {
    pub fn new(playback: Playback) -> Self {
        Self {
            playback,
            gesture: None,
            is_running: false,
            before_restart: None,
            was_watched: false,
            layers: None,
        }
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn is_running(&self) -> bool {
        let playback = &self.playback;
        self.is_running && !playback.is_hinting() && playback.moment().is_some()
    }

    pub fn pause(&mut self) {
        self.is_running = false;
    }

    /// A finger that is down stays down, if the pieces stand as they did.
    pub fn show(&mut self, playback: Playback) {
        let has_moved = playback.position() != self.playback.position();
        if has_moved || playback.puzzle().layout() != self.playback.puzzle().layout() {
            self.let_go();
        }
        self.layers.take_if(|_| playback.count() != self.playback.count() || has_moved);
        self.playback = playback;
    }

    pub fn carried(&self) -> Vec<Carried> {
        self.gesture.as_ref().map(Gesture::all_carried).unwrap_or_default()
    }

    /// Whether a finger is pushing its piece where that cannot go.
    pub fn is_blocked(&self) -> bool {
        self.gesture.as_ref().is_some_and(Gesture::is_blocked)
    }

    pub fn release(&mut self) -> Option<PlayerAction> {
        self.gesture.take()?.release(&self.playback).map(PlayerAction::Slide)
    }

    /// `None` where the action leaves the page as it is.
    pub fn act(
        &mut self,
        action: PlayerAction,
        settings: &mut Settings,
        worker: &Worker,
    ) -> Option<PlayerUpdate> {
        self.is_running = match action {
            PlayerAction::SetRunning(is_running) => is_running,
            PlayerAction::Beat | PlayerAction::Slower(_) => self.is_running(),
            _ => false,
        };
        let playback = &self.playback;
        let with_hint = |hint| PlayerUpdate::now(playback.showing(hint), Vec::new());
        Some(match action {
            PlayerAction::Next if playback.is_played() && !playback.is_finished() => {
                planning::hint(worker, playback)
            }
            PlayerAction::Next if playback.is_pending() => return None,
            PlayerAction::Beat if !self.is_running => return None,
            PlayerAction::Next | PlayerAction::Beat => {
                let slides = Slide::all_of(playback.next_step()?);
                match playback.reveal() {
                    Reveal::Nothing | Reveal::Question(_) | Reveal::Piece => {
                        PlayerUpdate::now(playback.hinted(), Vec::new())
                    }
                    Reveal::Move => PlayerUpdate::now(planning::advanced(playback, 1), slides),
                }
            }
            PlayerAction::Back if playback.made().is_empty() => {
                // Hints that were asked for meanwhile still count.
                let (game, hinted_at) = (playback.game, playback.hinted_at.clone());
                let former = Playback { game, hinted_at, ..self.before_restart.take()? };
                PlayerUpdate::now(former, Vec::new())
            }
            PlayerAction::Back => planning::take_back(playback)?,
            PlayerAction::Restart => {
                playback.last_step()?;
                self.before_restart = Some(playback.clone());
                planning::rewind(playback, &[], Vec::new())
            }
            PlayerAction::Jump(at) if at < playback.at() => {
                planning::rewind(playback, &playback.made()[..at], Vec::new())
            }
            PlayerAction::Jump(_) if playback.is_pending() => with_hint(playback.hint),
            PlayerAction::Jump(at) => {
                PlayerUpdate::now(planning::advanced(playback, at - playback.at()), Vec::new())
            }
            PlayerAction::Slide(step) => planning::slide_by_hand(worker, playback, &step)?,
            PlayerAction::CatchUp(steps) => planning::slide_as_seen(worker, playback, &steps),
            PlayerAction::StartHinting if planning::has_taught_way(playback.puzzle()) => {
                replan(worker, &playback.showing(Some(Reveal::Nothing)), Method::RowByRow)
            }
            PlayerAction::StartHinting => with_hint(Some(Reveal::Nothing)),
            PlayerAction::SetRunning(_) => {
                PlayerUpdate { speaks_again: self.is_running(), ..PlayerUpdate::default() }
            }
            PlayerAction::Slower(notches) => {
                settings.pace = settings.pace.slower(notches)?;
                return None;
            }
            PlayerAction::Recount => resume(worker, playback.clone(), settings),
            PlayerAction::Replan => replan(worker, playback, Method::of(settings.by_rows)),
            PlayerAction::Prove => {
                settings.by_rows = false;
                replan(worker, playback, Method::Search(Effort::Unhurried))
            }
            PlayerAction::StopHinting => resume(worker, playback.showing(None), settings),
        })
    }
}

impl Pointer for Player {
    fn press(&mut self, point: Point) {
        self.gesture = Gesture::new(&self.playback, point);
    }

    fn drag(&mut self, point: Point) {
        if let Some(gesture) = &mut self.gesture {
            gesture.move_to(point);
        }
    }

    fn let_go(&mut self) {
        self.gesture = None;
    }
}
