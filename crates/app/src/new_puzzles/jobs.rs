//! New puzzles being made, each as the family's own toy would hold it.

use unjam_core::{Count, Exit, Generator, Layout, Outcome, Puzzle, Search, Size, Solver, Step};

use crate::common::{PAGE_BUDGET, Work};
use crate::toys::ToyBox;

/// A puzzle to print, with its solution.
#[derive(Clone, Debug)]
pub struct Card {
    pub layout: Layout,
    pub steps: Vec<Step>,
}

pub(super) struct PuzzleJob {
    pub generator: Generator,
    pub toy_box: ToyBox,
    /// The size and exit of the board that the user last had.
    pub held: (Size, Option<Exit>),
}

impl Work for PuzzleJob {
    type Output = Layout;

    fn advance(&mut self) -> Option<Layout> {
        let made = self.generator.advance()?.layout;
        let is_held = |layout: &Layout| (layout.size, layout.exit()) == self.held;
        let mut layout = made.images().into_iter().find(is_held).unwrap_or(made);
        layout.sort();
        self.toy_box.colour_in(&mut layout);
        Some(layout)
    }

    fn positions(&self) -> usize {
        self.generator.positions()
    }
}

/// The same, several times over and with solutions.
pub(super) struct CardJob {
    puzzles: PuzzleJob,
    solver: Solver,
    wanted: usize,
    cards: Vec<Card>,
    solving: Option<(Layout, Search)>,
}

impl CardJob {
    pub fn new(puzzles: PuzzleJob, wanted: usize, solver: Solver) -> Self {
        Self { puzzles, solver, wanted, cards: Vec::new(), solving: None }
    }
}

impl Work for CardJob {
    type Output = Vec<Card>;

    fn advance(&mut self) -> Option<Vec<Card>> {
        let Some((_, search)) = &mut self.solving else {
            let puzzle = Puzzle::new(self.puzzles.advance()?).ok()?;
            let search = self.solver.search(&puzzle, &puzzle.start(), Count::Moves, PAGE_BUDGET);
            self.solving = Some((puzzle.layout().clone(), search));
            return None;
        };
        let outcome = search.advance()?;
        if let (Some((layout, _)), Outcome::Solved(steps)) = (self.solving.take(), outcome) {
            self.cards.push(Card { layout, steps });
        }
        (self.cards.len() == self.wanted).then(|| std::mem::take(&mut self.cards))
    }

    fn positions(&self) -> usize {
        self.puzzles.positions()
    }
}
