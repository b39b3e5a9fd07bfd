//! The player's long work: the plan ahead, and the chart at the guide's finish.

use std::task::Waker;

use unjam_core::Outcome;
use unjam_worker::{Answer, WorkerFailed};

use super::Player;
use crate::common::{Activity, Effort, Notice, Task};
use crate::library::{AttemptKind, Quality};
use crate::playback::Finish;
use crate::screens::context::Context;

pub(super) struct Search {
    task: Option<Task<Result<Outcome, WorkerFailed>>>,
    purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    /// It finds the way on from the present position.
    Plan,
    /// It does the same, but for as long as a proof takes.
    Proof,
    /// It finds a game's fewest moves, which a printed card does not bring along.
    Best,
}

/// How a search has ended.
pub enum Searched {
    Planned,
    /// The board has no solution, which only a game that began with no search can find.
    Unsolvable,
    /// There is no plan, for this reason.
    Failed(Notice),
}

impl Player {
    /// Drops the work that was for another position, and starts what this one needs.
    pub(in crate::screens) fn plan(&mut self, context: &Context) {
        self.layers.clear();
        let finish = Finish::of(&self.playback).filter(|_| self.playback.game().is_none());
        self.census = finish.and_then(|finish| finish.census()).map(|request| {
            context.start(|requests| async move {
                if let Ok(Answer::Layers(layers)) = requests.ask(request).await {
                    layers
                } else {
                    Vec::new()
                }
            })
        });
        let playback = &self.playback;
        if playback.game().is_some_and(|game| game.best.is_none())
            && !playback.knows_way_from_start()
        {
            if self.search.is_none() {
                self.start_search(Purpose::Best, context);
            }
        } else if playback.is_searching() {
            self.start_search(Purpose::Plan, context);
        } else {
            self.search = None;
        }
    }

    /// Starts a search again if the last one gave no plan.
    pub(in crate::screens) fn retry(&mut self, context: &Context) {
        if self.search.is_none() {
            self.plan(context);
        }
    }

    pub(in crate::screens) fn prove(&mut self, context: &Context) {
        self.start_search(Purpose::Proof, context);
    }

    fn start_search(&mut self, purpose: Purpose, context: &Context) {
        let (puzzle, count) = (self.playback.puzzle().clone(), self.playback.count());
        let from = if purpose == Purpose::Best { puzzle.start() } else { self.playback.position() };
        let effort = match purpose {
            Purpose::Proof => Effort::Unhurried,
            Purpose::Plan if self.playback.has_left_unproven_way() => Effort::Brief,
            Purpose::Plan | Purpose::Best => Effort::Usual,
        };
        let task = context
            .start(|requests| async move { requests.search(&puzzle, from, count, effort).await });
        self.search = Some(Search { task: Some(task), purpose });
    }

    pub(in crate::screens) fn is_working(&self) -> bool {
        self.search.is_some() || self.census.is_some()
    }

    pub(super) fn activity(&self) -> Option<Activity> {
        self.search.as_ref()?.task.as_ref().map(Task::activity)
    }

    /// A proof is the only search that leaves a plan to go on with if it is cancelled.
    pub(in crate::screens) fn proving(&self) -> Option<Activity> {
        if self.search.as_ref()?.purpose == Purpose::Proof { self.activity() } else { None }
    }

    pub(in crate::screens) fn cancel(&mut self) {
        self.gesture = None;
        self.search.take_if(|search| search.purpose == Purpose::Proof);
    }

    pub(in crate::screens) fn poll(
        &mut self,
        waker: &Waker,
        context: &mut Context,
    ) -> Option<Searched> {
        if let Some(layers) = Task::take_result(&mut self.census, waker) {
            self.layers = layers;
        }
        let outcome = Task::take_result(&mut self.search.as_mut()?.task, waker)?;
        let purpose = self.search.take()?.purpose;
        let stand_in = self.playback.remaining().to_vec();
        let (steps, quality) = match outcome {
            Ok(Outcome::Solved(steps)) => (steps, Quality::Shortest),
            Ok(Outcome::Unproven(steps)) => (steps, Quality::Unproven),
            _ if purpose == Purpose::Plan && !stand_in.is_empty() => (stand_in, Quality::Unproven),
            Ok(Outcome::Unsolvable) => return Some(Searched::Unsolvable),
            Ok(_) => return Some(Searched::Failed(Notice::Limit)),
            Err(WorkerFailed) => return Some(Searched::Failed(Notice::NoWorker)),
        };
        if purpose == Purpose::Proof && quality == Quality::Unproven {
            context.tell(Notice::Unprovable);
        }
        self.change(context, |playback| {
            if purpose != Purpose::Best {
                return playback.take_found(steps, quality);
            }
            let best = (quality == Quality::Shortest).then(|| playback.length_of(&steps).amount);
            playback.take_way_from_start(steps, quality);
            if let AttemptKind::Game(game) = playback.kind_mut() {
                game.best = best;
            }
        });
        if purpose == Purpose::Best {
            self.plan(context);
        }
        Some(Searched::Planned)
    }
}
