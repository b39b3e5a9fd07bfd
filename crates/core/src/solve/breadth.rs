//! The searches among pieces as engines, in each of their packings.

use unjam_search::{End, Running, Want};

use super::search::{Engine, Outcome, Search, SearchRequest};
use super::{describe, replay};
use crate::rules::{Position, Puzzle, Step};

struct Breadth {
    puzzle: Puzzle,
    /// The steps that are made before the search starts.
    opening: Vec<Step>,
    after_opening: Position,
    running: Box<dyn Running>,
}

/// Searches among a few kinds of small rectangles that go any way.
pub fn among_rectangles(
    request @ SearchRequest { puzzle, from, count, budget }: SearchRequest,
) -> Search {
    let rectangles = describe::rectangles(puzzle, from);
    Breadth::start(
        request,
        unjam_search::among_rectangles(describe::board(puzzle), &rectangles, count, budget),
    )
}

/// Searches among pieces of any shape, of which none is stranded.
pub fn among_blocks(
    request @ SearchRequest { puzzle, from, count, budget }: SearchRequest,
    want: Want,
) -> Search {
    let blocks = describe::blocks(puzzle, from);
    Breadth::start(
        request,
        unjam_search::among_blocks(describe::board(puzzle), &blocks, want, count, budget),
    )
}

/// Searches among pieces that each keep to one row or column.
pub fn in_lanes(request: SearchRequest, want: Want) -> Search {
    let (opening, after_opening) = drive_out(request);
    let SearchRequest { puzzle, count, budget, .. } = request;
    let running =
        unjam_search::in_lanes(describe::groups(puzzle, &after_opening), want, count, budget);
    Box::new(Breadth { puzzle: puzzle.clone(), opening, after_opening, running })
}

/// The shortest way, but `None` unless the pieces' places fit one word, as on nearly every 6 by 6 board.
pub fn in_few_lanes(request: SearchRequest) -> Option<Search> {
    let (opening, after_opening) = drive_out(request);
    let SearchRequest { puzzle, count, budget, .. } = request;
    let groups = describe::groups(puzzle, &after_opening);
    let running = unjam_search::in_few_lanes(groups, count, budget)?;
    Some(Box::new(Breadth { puzzle: puzzle.clone(), opening, after_opening, running }))
}

fn drive_out(SearchRequest { puzzle, from, .. }: SearchRequest) -> (Vec<Step>, Position) {
    // Cars that already touch the exit go first: they must go, and it can only help.
    let staying = puzzle
        .pieces()
        .filter_map(|piece| Some(puzzle.step(piece, from.origin(piece)?, Vec::new())));
    let opening: Vec<Step> = staying.filter(|step| step.leaves).collect();
    let mut after_opening = from.clone();
    for step in &opening {
        after_opening.make(step);
    }
    (opening, after_opening)
}

impl Breadth {
    fn start(
        SearchRequest { puzzle, from, .. }: SearchRequest,
        running: Box<dyn Running>,
    ) -> Search {
        Box::new(Self {
            puzzle: puzzle.clone(),
            opening: Vec::new(),
            after_opening: from.clone(),
            running,
        })
    }

    fn steps(&self, shifts: &[(usize, usize)]) -> Vec<Step> {
        [self.opening.clone(), replay::steps(&self.puzzle, &self.after_opening, shifts)].concat()
    }
}

impl Engine for Breadth {
    fn advance(&mut self) -> Option<Outcome> {
        Some(match self.running.advance()? {
            End::Solved(shifts) => Outcome::Solved(self.steps(&shifts)),
            End::Unproven(shifts) => Outcome::Unproven(self.steps(&shifts)),
            End::Unsolvable => Outcome::Unsolvable,
            End::Limit => Outcome::Limit,
        })
    }

    fn best_so_far(&mut self) -> Option<Outcome> {
        Some(Outcome::Unproven(self.steps(&self.running.best_so_far()?)))
    }

    fn is_shortening(&self) -> bool {
        self.running.is_shortening()
    }

    fn states(&self) -> usize {
        self.running.states()
    }

    fn memory(&self) -> usize {
        self.running.memory()
    }
}
