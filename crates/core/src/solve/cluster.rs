//! All the boards that one board can become by sliding, and how hard each is.

use unjam_search::DistanceMap;

use super::describe;
use crate::model::Layout;
use crate::rules::Puzzle;

pub struct Cluster {
    layout: Layout,
    distances: DistanceMap,
    /// The most moves that any of its boards needs.
    pub farthest: usize,
}

impl Cluster {
    /// For pieces that keep to their lanes. `None` if the layout is faulty, has no solution, or has
    /// more than `most` positions.
    pub fn in_lanes(layout: Layout, most: usize) -> Option<Self> {
        let puzzle = Puzzle::new(layout.clone()).ok()?;
        let distances =
            unjam_search::distances_of_lanes(describe::groups(&puzzle, &puzzle.start()), most)?;
        Some(Self { farthest: distances.farthest()?, layout, distances })
    }

    /// The same for rectangles that go any way.
    pub fn among_rectangles(layout: Layout, most: usize) -> Option<Self> {
        let puzzle = Puzzle::new(layout.clone()).ok()?;
        let board = describe::board(&puzzle);
        let distances = unjam_search::distances_of_rectangles(
            board,
            &describe::rectangles(&puzzle, &puzzle.start()),
            most,
        )?;
        Some(Self { farthest: distances.farthest()?, layout, distances })
    }

    /// The same for pieces of any shape.
    pub fn among_blocks(layout: Layout, most: usize) -> Option<Self> {
        let puzzle = Puzzle::new(layout.clone()).ok()?;
        let blocks = describe::blocks(&puzzle, &puzzle.start());
        let distances = unjam_search::distances_of_blocks(describe::board(&puzzle), &blocks, most)?;
        Some(Self { farthest: distances.farthest()?, layout, distances })
    }

    pub fn positions(&self) -> usize {
        self.distances.positions()
    }

    /// The numbers of the boards that need exactly so many moves.
    pub fn needing(&self, moves: usize) -> Vec<usize> {
        self.distances.needing(moves)
    }

    pub fn board(&self, number: usize) -> Layout {
        let mut layout = self.layout.clone();
        for (from, to) in self.distances.way_to(number) {
            let (from, to) = (layout.size.cell(from), layout.size.cell(to));
            for piece in layout.pieces.iter_mut().filter(|piece| piece.region().first() == from) {
                piece.set_region(piece.region().starting_at(to));
            }
        }
        layout
    }
}
