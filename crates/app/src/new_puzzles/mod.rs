//! Where new puzzles come from: each toy's level, the family's box, and what they have had lately.

mod box_editing;
mod jobs;
mod view;

pub use box_editing::BoxAction;
pub use jobs::Card;
use jobs::{CardJob, PuzzleJob};
use unjam_core::{Generator, Layout, Level, PuzzleSpec, Solver, Toy};
pub use view::{BoxView, CardView, Chip, LevelsView, chips};

use crate::common::Job;
use crate::library::RecentBoards;
use crate::toys::ToyBox;

const FIRST_LEVEL: Level = Level::ALL[1];
const MOST_REMEMBERED: usize = 500;
const CARDS_ON_A_SHEET: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NewPuzzlesAction {
    SetLevel(Level),
    Make,
    MakeHarder,
    MakeCards,
}

pub struct Context<'a> {
    /// A new puzzle is held as this board is.
    pub like: &'a Layout,
    pub recent: &'a RecentBoards,
    pub solver: &'a Solver,
    /// The user can see whether the box is too small for the level.
    pub is_level_shown: bool,
}

pub enum Reply {
    Nothing,
    ShowLevels,
    Start(Job<Made>),
}

pub enum Made {
    Puzzle(Layout, Level),
    Cards(Vec<Card>),
}

pub struct NewPuzzles {
    /// They are in the order of the toys.
    levels: Vec<Level>,
    toy_box: ToyBox,
    /// The box from before the last run of fillings and removals.
    former_box: Option<ToyBox>,
    /// The fingerprints of the puzzles that were made, latest last.
    had: Vec<u32>,
}

impl Default for NewPuzzles {
    fn default() -> Self {
        let levels = vec![FIRST_LEVEL; Toy::ALL.len()];
        Self { levels, toy_box: ToyBox::default(), former_box: None, had: Vec::new() }
    }
}

impl NewPuzzles {
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    pub fn level(&self, toy: Toy) -> Level {
        self.levels[toy as usize]
    }

    pub fn toy_box(&self) -> &ToyBox {
        &self.toy_box
    }

    pub fn had(&self) -> &[u32] {
        &self.had
    }

    /// The chosen level, or else the hardest that the box allows, if it allows any.
    pub fn possible_level(&self, toy: Toy) -> Option<Level> {
        Some(toy.hardest_level(self.toy_box.fleet())?.min(self.level(toy)))
    }

    /// Takes what an earlier visit or another tab has saved.
    pub(crate) fn restore(&mut self, levels: &[Option<Level>], toy_box: ToyBox, had: Vec<u32>) {
        for (own, &stored) in self.levels.iter_mut().zip(levels) {
            *own = stored.unwrap_or(*own);
        }
        self.toy_box = toy_box;
        self.had = had;
    }

    pub(crate) fn act(&mut self, action: NewPuzzlesAction, context: Context) -> Reply {
        let toy = context.like.toy();
        let level = &mut self.levels[toy as usize];
        match action {
            NewPuzzlesAction::SetLevel(chosen) => {
                *level = chosen;
                return Reply::Nothing;
            }
            NewPuzzlesAction::MakeHarder => *level = level.harder().unwrap_or(*level),
            NewPuzzlesAction::Make | NewPuzzlesAction::MakeCards => {}
        }
        if self.possible_level(toy) != Some(self.level(toy)) && !context.is_level_shown {
            return Reply::ShowLevels;
        }
        let Some(puzzles) = self.puzzle_job(&context) else { return Reply::Nothing };
        let level = self.level(toy);
        Reply::Start(if action == NewPuzzlesAction::MakeCards {
            Job::new(CardJob::new(puzzles, CARDS_ON_A_SHEET, context.solver.clone()), Made::Cards)
        } else {
            Job::new(puzzles, move |layout| Made::Puzzle(layout, level))
        })
    }

    /// `None` where the box allows no puzzle.
    fn puzzle_job(&mut self, Context { like, recent, solver, .. }: &Context) -> Option<PuzzleJob> {
        let spec = PuzzleSpec {
            toy: like.toy(),
            level: self.possible_level(like.toy())?,
            fleet: self.toy_box.fleet(),
        };
        self.levels[like.toy() as usize] = spec.level;
        let kept = recent
            .all()
            .iter()
            .map(|kept| &kept.board().layout)
            .filter(|layout| layout.toy() == like.toy());
        let avoided = self.had.iter().copied().chain(kept.map(Layout::fingerprint)).collect();
        let seed = recent.now() + u64::from(self.had.last().copied().unwrap_or_default());
        Some(PuzzleJob {
            generator: Generator::new(spec, seed, avoided, Solver::clone(solver))?,
            toy_box: self.toy_box.clone(),
            held: (like.size, like.exit()),
        })
    }

    pub(crate) fn remember(&mut self, made: &Made) {
        match made {
            Made::Puzzle(layout, _) => self.had.push(layout.fingerprint()),
            Made::Cards(cards) => {
                self.had.extend(cards.iter().map(|card| card.layout.fingerprint()))
            }
        }
        self.had.drain(..self.had.len().saturating_sub(MOST_REMEMBERED));
    }
}
