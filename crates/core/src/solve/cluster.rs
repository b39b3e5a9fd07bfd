//! All the boards that one board can become by sliding, and how hard each is.

use unjam_search::Survey;

use super::describe;
use crate::model::Layout;
use crate::rules::Puzzle;

pub struct Cluster {
    layout: Layout,
    survey: Survey,
    /// The most moves that any of its boards needs.
    pub farthest: usize,
}

impl Cluster {
    /// For pieces that keep to their lanes. `None` if the layout is faulty, has no solution, or has
    /// more than `most` positions.
    pub fn in_lanes(layout: Layout, most: usize) -> Option<Self> {
        let puzzle = Puzzle::new(layout.clone()).ok()?;
        let survey = unjam_search::survey_lanes(describe::groups(&puzzle, &puzzle.start()), most)?;
        Some(Self { farthest: survey.farthest()?, layout, survey })
    }

    /// The same for rectangles that go any way.
    pub fn among_rectangles(layout: Layout, most: usize) -> Option<Self> {
        let puzzle = Puzzle::new(layout.clone()).ok()?;
        let board = describe::board(&puzzle);
        let survey = unjam_search::survey_rectangles(
            board,
            &describe::rectangles(&puzzle, &puzzle.start()),
            most,
        )?;
        Some(Self { farthest: survey.farthest()?, layout, survey })
    }

    /// The same for pieces of any shape.
    pub fn among_blocks(layout: Layout, most: usize) -> Option<Self> {
        let puzzle = Puzzle::new(layout.clone()).ok()?;
        let blocks = describe::blocks(&puzzle, &puzzle.start());
        let survey = unjam_search::survey_blocks(describe::board(&puzzle), &blocks, most)?;
        Some(Self { farthest: survey.farthest()?, layout, survey })
    }

    pub fn positions(&self) -> usize {
        self.survey.positions()
    }

    /// The numbers of the boards that need exactly so many moves.
    pub fn needing(&self, moves: usize) -> Vec<usize> {
        self.survey.needing(moves)
    }

    pub fn board(&self, number: usize) -> Layout {
        let mut layout = self.layout.clone();
        for (from, to) in self.survey.way_to(number) {
            let (from, to) = (layout.size.cell(from), layout.size.cell(to));
            for piece in layout.pieces.iter_mut().filter(|piece| piece.region().first() == from) {
                piece.set_region(piece.region().starting_at(to));
            }
        }
        layout
    }
}
