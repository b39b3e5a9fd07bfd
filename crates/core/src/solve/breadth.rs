//! The breadth-first search as an engine, in either of its packings.

use unjam_search::{End, Running};

use super::search::{Engine, Outcome, Search, SearchRequest};
use super::{describe, replay};
use crate::model::Size;
use crate::rules::{Position, Puzzle, Step};

struct Breadth {
    puzzle: Puzzle,
    /// The steps that are made before the search starts.
    opening: Vec<Step>,
    after_opening: Position,
    running: Box<dyn Running>,
}

/// Searches among pieces that go any way, of which like ones are interchangeable.
pub fn among_rectangles(
    SearchRequest { puzzle, from, count, budget, .. }: SearchRequest,
) -> Search {
    let Size { rows, cols } = puzzle.layout().size;
    let rectangles = describe::rectangles(puzzle, from);
    let running =
        unjam_search::among_rectangles([rows as usize, cols as usize], &rectangles, count, budget);
    Box::new(Breadth {
        puzzle: puzzle.clone(),
        opening: Vec::new(),
        after_opening: from.clone(),
        running,
    })
}

/// Searches among pieces that each keep to one row or column.
pub fn in_lanes(request: SearchRequest) -> Search {
    let (opening, after_opening) = drive_out(request);
    let SearchRequest { puzzle, count, budget, .. } = request;
    let running = unjam_search::in_lanes(describe::groups(puzzle, &after_opening), count, budget);
    Box::new(Breadth { puzzle: puzzle.clone(), opening, after_opening, running })
}

/// The same with far less code, but `None` where the pieces have too many places.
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

impl Engine for Breadth {
    fn advance(&mut self) -> Option<Outcome> {
        Some(match self.running.advance()? {
            End::Solved(shifts) => {
                let found = replay::steps(&self.puzzle, &self.after_opening, &shifts);
                Outcome::Solved([self.opening.clone(), found].concat())
            }
            End::Unsolvable => Outcome::Unsolvable,
            End::Limit => Outcome::Limit,
        })
    }

    fn states(&self) -> usize {
        self.running.states()
    }

    fn memory(&self) -> usize {
        self.running.memory()
    }
}
