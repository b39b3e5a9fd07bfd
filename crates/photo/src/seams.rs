//! The seams between a board's cells, which show its pieces whatever the toy.

use unjam_core::{Cell, Direction, Layout, Size};

use crate::evidence::mean;
use crate::picture::{Picture, Rgb};
use crate::quad::Quad;
use crate::rectified::Rectified;

/// A seam is compared with what lies this share of a cell to each side.
const ASIDE: f32 = 0.11;
/// An edge is sampled at these shares of its length, clear of the pieces' round corners.
const ALONG: [f32; 5] = [0.2, 0.35, 0.5, 0.65, 0.8];
/// A seam is looked for this far from its edge, since pieces lie loosely.
const SHIFTS: [f32; 9] = [-0.16, -0.12, -0.08, -0.04, 0.0, 0.04, 0.08, 0.12, 0.16];
/// No seam counts for more than this contrast.
const STARK: f32 = 0.35;
/// Each round of a fit has its points a cell, and its step in cells. It is sharper than the last.
const ROUNDS: [(f32, f32); 4] = [(6.0, 0.24), (9.0, 0.12), (16.0, 0.06), (30.0, 0.03)];

/// The line between a cell and its neighbour to the right or below. Either may be off the board.
#[derive(Clone, Copy, PartialEq)]
pub struct Edge(pub Cell, pub Direction);

impl Edge {
    pub fn inside(board: Size) -> impl Iterator<Item = Self> {
        Self::all(board)
            .filter(move |edge| edge.cells().iter().all(|&it| board.bounds().contains(it)))
    }

    fn all(board: Size) -> impl Iterator<Item = Self> {
        let cells = Size::new(board.rows + 1, board.cols + 1).at(Cell::new(-1, -1)).cells();
        let edges =
            cells.flat_map(|cell| [Direction::Right, Direction::Down].map(|way| Self(cell, way)));
        edges.filter(move |edge| edge.cells().iter().any(|&it| board.bounds().contains(it)))
    }

    pub fn cells(self) -> [Cell; 2] {
        [self.0, self.0.step(self.1)]
    }

    /// Whether a layout has a seam here. A floor may have any pattern, and walls may be one with
    /// each other and the rim, so it is not known between those.
    pub fn is_seam_in(self, layout: &Layout) -> Option<bool> {
        let is_fixed = |cell: Cell| {
            !layout.size.bounds().contains(cell)
                || layout.piece_at(cell).is_some_and(|it| layout.pieces[it].is_wall())
        };
        let [first, second] = self.cells().map(|cell| (layout.piece_at(cell), is_fixed(cell)));
        match (first, second) {
            ((_, true), (_, true)) | ((None, false), (None, false)) => None,
            _ => Some(first != second),
        }
    }

    /// How much a dark line or a change of colour stands out here, moved across by a share of a cell.
    fn contrast(self, board: &Rectified, shift: f32) -> f32 {
        let Cell { row, col } = self.0;
        let across = |offset: f32| -> Rgb {
            let at = |along: f32| match self.1 {
                Direction::Right => board.at(col as f32 + 1.0 + shift + offset, row as f32 + along),
                _ => board.at(col as f32 + along, row as f32 + 1.0 + shift + offset),
            };
            (ALONG.into_iter().map(at).sum::<Rgb>() / ALONG.len() as f32).add_scalar(25.0)
        };
        let [before, on, after] = [-ASIDE, 0.0, ASIDE].map(across);
        let line = 1.0 - on.sum() / before.sum().min(after.sum());
        let step = (before - after).abs().sum() / (before + after).sum();
        (line.max(0.0) + step).min(STARK)
    }

    /// Its contrast wherever that is greatest.
    pub fn strength(self, board: &Rectified) -> f32 {
        SHIFTS.into_iter().map(|shift| self.contrast(board, shift)).fold(0.0, f32::max)
    }

    /// The same, half a cell away, where no seam can be.
    pub fn strength_between(self, board: &Rectified) -> f32 {
        SHIFTS.into_iter().map(|shift| self.contrast(board, shift - 0.5)).fold(0.0, f32::max)
    }
}

/// Moves the corners until the layout's seams lie on the picture's, and gives their mean contrast.
pub fn fitted(picture: &Picture, grid: Quad, layout: &Layout) -> (Quad, f32) {
    let seams = Edge::all(layout.size).filter(|edge| edge.is_seam_in(layout) == Some(true));
    fitted_to(picture, grid, layout.size, &Vec::from_iter(seams), &ROUNDS)
}

/// Fits the corners roughly, where it is not known which edges are seams.
pub fn fitted_blind(picture: &Picture, grid: Quad, board: Size) -> Quad {
    fitted_to(picture, grid, board, &Vec::from_iter(Edge::inside(board)), &ROUNDS[..2]).0
}

fn fitted_to(
    picture: &Picture,
    grid: Quad,
    size: Size,
    seams: &[Edge],
    rounds: &[(f32, f32)],
) -> (Quad, f32) {
    rounds.iter().fold((grid, 0.0), |(grid, _), &(points_a_cell, cells)| {
        grid.climbed(size, cells, |grid| {
            let board = Rectified::blurred(picture, &grid, size, points_a_cell);
            mean(seams.iter().map(|edge| edge.contrast(&board, 0.0)))
        })
    })
}
