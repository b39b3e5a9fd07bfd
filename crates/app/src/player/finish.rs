//! What is said of a solution once it is finished, and the chart of why none is shorter.

use unjam_core::{Count, Layer, Step};
use unjam_worker::{Answer, Task};

use super::playback::{Playback, Quality};
use super::progress::SavedProgress;
use crate::common::{Job, Length, Worker};
use crate::i18n::{Message, Variable, Words};
use crate::msg;

/// A playback that has reached the goal.
pub struct Finish<'a> {
    playback: &'a Playback,
    /// This way is proven shortest by the playback's count.
    shortest: Option<Vec<Step>>,
}

impl<'a> Finish<'a> {
    pub fn of(playback: &'a Playback, progress: Option<&SavedProgress>) -> Option<Self> {
        let proof = progress.filter(|_| playback.is_finished())?.proven_way();
        let proof = proof.filter(|proof| proof.count == playback.count);
        let shortest =
            proof.and_then(|proof| Some(proof.playback(playback.puzzle.clone())?.plan.steps));
        Some(Self { playback, shortest })
    }

    fn best(&self) -> Option<Length> {
        let made = self.playback.length_of(self.playback.made());
        let known =
            self.playback.game.and_then(|game| game.best).map(|amount| Length { amount, ..made });
        known.or_else(|| Some(self.playback.length_of(self.shortest.as_ref()?)))
    }

    /// The puzzle needs no more moves than this. Each tile that slides is a move.
    pub fn most_needed(&self) -> usize {
        let way = self.shortest.as_deref().unwrap_or(self.playback.made());
        let in_moves = Length::of(way, self.playback.puzzle.minimised_count(Count::Moves));
        self.playback.game.and_then(|game| game.best).unwrap_or(in_moves.amount)
    }

    pub fn verdict(&self) -> Message {
        let (toy, made) =
            (self.playback.presenter(), self.playback.length_of(self.playback.made()));
        let length = toy.length(made);
        match self.best() {
            Some(best) if best == made => msg!("fewest-possible", length),
            Some(best) => msg!("not-fewest", length, best = best.amount),
            None if self.playback.quality() == Quality::Unproven => msg!("solved-unproven", length),
            None => msg!("solved-in", length),
        }
    }

    /// The job gives no layers where they would take long to count.
    pub fn census(&self, worker: &Worker) -> Job<Vec<Layer>> {
        let Some(steps) = self.shortest.clone() else { return Job::done(Vec::new()) };
        let puzzle = &self.playback.puzzle;
        let task = Task::Census(
            puzzle.layout().clone(),
            steps,
            puzzle.minimised_count(self.playback.count),
        );
        worker.run(task).map(|answer| {
            if let Some(Answer::Layers(layers)) = answer { layers } else { Vec::new() }
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChartView {
    pub title: String,
    pub layers: Vec<Layer>,
    /// The scale's top, and its two ends along the bottom.
    pub most: String,
    pub start: String,
    pub end: String,
    pub explanation: String,
}

impl ChartView {
    pub(crate) fn of(playback: &Playback, layers: &[Layer], words: &Words) -> Self {
        let depth = Length { amount: layers.len() - 1, ..playback.length_of(&[]) };
        let length = playback.presenter().length(depth);
        let positions = || layers.iter().map(|layer| layer.positions);
        let nearer = Variable::grouped(positions().take(depth.amount).sum());
        Self {
            title: words.say(msg!("chart-title", length = length.clone())),
            layers: layers.to_vec(),
            most: words.say(msg!(
                "chart-most",
                most = Variable::grouped(positions().max().unwrap_or_default())
            )),
            start: words.say(msg!("chart-start")),
            end: words.say(length),
            explanation: words.say(msg!("chart-explanation", nearer)),
        }
    }
}
