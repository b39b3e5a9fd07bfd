//! A playback as plain data, and back. Its steps are replayed through the rules on the way in.

use unjam_core::{Cell, Count, Direction, Puzzle, Step};

use super::game::Game;
use super::playback::{Plan, Playback, Quality};
use crate::toys::Reveal;

/// It names pieces by where they stand, so it fits the board whatever its colours and labels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedPlace {
    pub steps: String,
    pub at: usize,
    pub count: Count,
    pub shortest_from: usize,
    pub hint: Option<Reveal>,
    pub game: Option<Game>,
    pub quality: Quality,
}

impl SavedPlace {
    pub fn of(playback: &Playback) -> Self {
        Self {
            steps: spell(&playback.puzzle, &playback.plan.steps),
            at: playback.made,
            count: playback.count,
            shortest_from: playback.plan.shortest_from,
            hint: playback.hint,
            game: playback.game,
            quality: playback.quality(),
        }
    }

    pub fn is_under_way(&self) -> bool {
        self.at > 0 && !self.is_finished()
    }

    pub fn is_finished(&self) -> bool {
        self.at >= self.steps.split(' ').count()
    }

    pub fn is_proven_from_start(&self) -> bool {
        self.shortest_from == 0 && self.quality == Quality::Shortest
    }

    /// The same on the board given a quarter turn clockwise.
    pub fn turned(&self, puzzle: &Puzzle) -> Option<Self> {
        let mut steps = replay(puzzle, &self.steps)?;
        for step in &mut steps {
            step.from =
                puzzle.region_at(step.piece, step.from).turned(puzzle.layout().size).origin();
            step.path = step.path.iter().map(|direction| direction.turned()).collect();
        }
        let mut turned = puzzle.layout().clone();
        turned.turn();
        Some(Self { steps: spell(&Puzzle::new(turned).ok()?, &steps), ..self.clone() })
    }

    pub fn playback(&self, puzzle: Puzzle) -> Option<Playback> {
        let steps = replay(&puzzle, &self.steps).filter(|steps| self.at <= steps.len())?;
        Some(Playback {
            puzzle,
            count: self.count,
            plan: Plan {
                shortest_from: self.shortest_from.min(steps.len()),
                steps,
                quality: self.quality,
            },
            made: self.at,
            set_aside: Vec::new(),
            before_joining: Vec::new(),
            hint: self.hint,
            game: self.game,
            hinted_at: Vec::new(),
        })
    }
}

/// Each step is the row and column of its piece's first cell, and its path, as in `02DDD`.
fn spell(puzzle: &Puzzle, steps: &[Step]) -> String {
    let word = |step: &Step| {
        let Cell { row, col } = puzzle.first_cell(step);
        format!("{row}{col}{}", step.letters())
    };
    steps.iter().map(word).collect::<Vec<_>>().join(" ")
}

/// The steps, if there are some, each is legal and they end at the goal.
fn replay(puzzle: &Puzzle, spelt: &str) -> Option<Vec<Step>> {
    let (mut steps, mut position) = (Vec::new(), puzzle.start());
    for word in spelt.split(' ') {
        let mut letters = word.chars();
        let mut digit = || letters.next()?.to_digit(10).map(|digit| digit as i32);
        let from = Cell::new(digit()?, digit()?);
        let path = letters.map(Direction::from_letter).collect::<Option<_>>()?;
        let step = puzzle.check(&position, from, path)?;
        position.make(&step);
        steps.push(step);
    }
    puzzle.is_solved(&position).then_some(steps)
}
