//! What is said of a solution once it is finished, and the chart of why none is shorter.

use unjam_core::{Count, Layer, Step};
use unjam_worker::Request;

use super::Playback;
use crate::common::Length;
use crate::i18n::{Message, Variable, Words};
use crate::library::Quality;
use crate::msg;

/// A playback that has reached the goal.
pub struct Finish<'a> {
    playback: &'a Playback,
    /// This way is proven shortest by the playback's count.
    shortest: Option<&'a [Step]>,
}

impl<'a> Finish<'a> {
    pub fn of(playback: &'a Playback) -> Option<Self> {
        playback.is_finished().then(|| Self { playback, shortest: playback.proof() })
    }

    fn best(&self) -> Option<Length> {
        let made = self.playback.length_of(self.playback.made());
        let known =
            self.playback.game().and_then(|game| game.best).map(|amount| Length { amount, ..made });
        known.or_else(|| Some(self.playback.length_of(self.shortest?)))
    }

    /// The puzzle needs no more moves than this. Each tile that slides is a move.
    pub fn most_needed(&self) -> usize {
        let way = self.shortest.unwrap_or(self.playback.made());
        let in_moves = Length::of(way, self.playback.puzzle.minimised_count(Count::Moves));
        self.playback.game().and_then(|game| game.best).unwrap_or(in_moves.amount)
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

    /// The request that counts the positions at each depth, if a shortest way is known.
    pub fn census(&self) -> Option<Request> {
        let puzzle = self.playback.puzzle();
        Some(Request::Census(
            puzzle.layout().clone(),
            self.shortest?.to_vec(),
            puzzle.minimised_count(self.playback.count()),
        ))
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
