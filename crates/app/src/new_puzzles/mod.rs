//! Where new puzzles come from: each toy's level, the family's box, and what they have had lately.

mod jobs;

pub use jobs::Card;
use jobs::{CardJob, PuzzleJob};
use unjam_core::{Colour, Fleet, Generator, Kind, Layout, Level, PuzzleSpec, Solver, Toy};

use crate::common::Job;
use crate::library::RecentBoards;
use crate::toys::ToyBox;

const FIRST_LEVEL: Level = Level::ALL[1];
const MOST_REMEMBERED: usize = 500;
const CARDS_ON_A_SHEET: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub enum NewPuzzlesAction {
    SetLevel(Level),
    /// A vehicle, by its place in the box.
    Choose(usize),
    Paint(Colour),
    Add(Kind),
    Remove(Kind),
    Fill(ToyBox),
    /// Brings back the box from before the last run of fillings and removals.
    Undo,
}

pub struct NewPuzzles {
    /// In the order of the toys.
    levels: Vec<Level>,
    toy_box: ToyBox,
    chosen: Option<usize>,
    former_box: Option<ToyBox>,
    /// The fingerprints of the puzzles that were made, latest last.
    had: Vec<u32>,
    cards: Vec<Card>,
}

impl Default for NewPuzzles {
    fn default() -> Self {
        let levels = vec![FIRST_LEVEL; Toy::ALL.len()];
        Self {
            levels,
            toy_box: ToyBox::default(),
            chosen: None,
            former_box: None,
            had: Vec::new(),
            cards: Vec::new(),
        }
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

    pub fn chosen(&self) -> Option<usize> {
        self.chosen.filter(|&place| place < self.toy_box.vehicles().len())
    }

    pub fn can_undo(&self) -> bool {
        self.former_box.as_ref().is_some_and(|former| *former != self.toy_box)
    }

    pub fn had(&self) -> &[u32] {
        &self.had
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The chosen level, or else the hardest that the box allows, if it allows any.
    pub fn possible_level(&self, toy: Toy) -> Option<Level> {
        Some(toy.hardest_level(self.fleet())?.min(self.level(toy)))
    }

    fn fleet(&self) -> Fleet {
        self.toy_box.fleet()
    }

    pub(crate) fn act(&mut self, action: NewPuzzlesAction, toy: Toy) {
        match action {
            NewPuzzlesAction::Remove(_) | NewPuzzlesAction::Fill(_) => {
                self.former_box.get_or_insert_with(|| self.toy_box.clone());
            }
            NewPuzzlesAction::Paint(_) | NewPuzzlesAction::Add(_) => self.former_box = None,
            NewPuzzlesAction::SetLevel(_)
            | NewPuzzlesAction::Choose(_)
            | NewPuzzlesAction::Undo => {}
        }
        match action {
            NewPuzzlesAction::Undo => {
                if let Some(former) = self.former_box.take() {
                    self.toy_box = former;
                }
            }
            NewPuzzlesAction::SetLevel(level) => self.levels[toy as usize] = level,
            NewPuzzlesAction::Choose(place) => {
                self.chosen = (self.chosen != Some(place)).then_some(place)
            }
            NewPuzzlesAction::Paint(colour) => {
                if let Some(place) = self.chosen.take() {
                    self.toy_box.paint(place, colour);
                }
            }
            NewPuzzlesAction::Add(kind) => self.chosen = self.toy_box.add(kind),
            NewPuzzlesAction::Remove(kind) => self.toy_box.remove(kind, self.chosen.take()),
            NewPuzzlesAction::Fill(toy_box) => {
                self.toy_box = toy_box;
                self.chosen = None;
            }
        }
    }

    /// From an earlier visit, or from another tab.
    pub(crate) fn restore(&mut self, levels: &[Option<Level>], toy_box: ToyBox, had: Vec<u32>) {
        for (own, &stored) in self.levels.iter_mut().zip(levels) {
            *own = stored.unwrap_or(*own);
        }
        self.toy_box = toy_box;
        self.had = had;
    }

    /// Like the board that is showing. `None` where the box allows no puzzle.
    pub(crate) fn make_puzzle(
        &mut self,
        like: &Layout,
        recent: &RecentBoards,
        solver: &Solver,
    ) -> Option<Job<Layout>> {
        Some(Job::new(self.puzzle_job(like, recent, solver)?, |layout| layout))
    }

    pub(crate) fn make_cards(
        &mut self,
        like: &Layout,
        recent: &RecentBoards,
        solver: &Solver,
    ) -> Option<Job<Vec<Card>>> {
        Some(Job::new(
            CardJob::new(self.puzzle_job(like, recent, solver)?, CARDS_ON_A_SHEET, solver.clone()),
            |cards| cards,
        ))
    }

    fn puzzle_job(
        &mut self,
        like: &Layout,
        recent: &RecentBoards,
        solver: &Solver,
    ) -> Option<PuzzleJob> {
        let spec = PuzzleSpec {
            toy: like.toy(),
            level: self.possible_level(like.toy())?,
            fleet: self.fleet(),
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
            generator: Generator::new(spec, seed, avoided, solver.clone())?,
            toy_box: self.toy_box.clone(),
            held: (like.size, like.exit()),
        })
    }

    pub(crate) fn remember(&mut self, layout: &Layout) {
        self.had.push(layout.fingerprint());
        self.had.drain(..self.had.len().saturating_sub(MOST_REMEMBERED));
    }

    pub(crate) fn lay_out(&mut self, cards: Vec<Card>) {
        for card in &cards {
            self.remember(&card.layout);
        }
        self.cards = cards;
    }
}
