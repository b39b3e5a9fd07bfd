//! Checks that a toy whose looks are not yet known stands as the page believes, and finds its way up.
//!
//! A wrong position would be learned as readily as a right one, so each kind of toy has the best
//! witness that needs no learning: the board network, the numerals, the faces or the seams.

use unjam_core::{Cell, FEW_MOVES, Layout, Puzzle, Step, Toy};

use super::likeness::Faces;
use crate::evidence::{Evidence, Inference, mean};
use crate::look::{EMPTY, probability};
use crate::numeral::Costs;
use crate::picture::Picture;
use crate::quad::Quad;
use crate::reader::Reader;
use crate::rectified::Rectified;
use crate::seams::{self, Edge};
use crate::{goal, tiles, tiling};

// Costs are negative log probabilities, summed over the board.
const MOVE_COST: f32 = 1.5;
/// However many moves a way has, it costs no more than this.
const FAR_COST: f32 = 6.0;
/// It costs this much to suppose a target, or an exit, where none is seen.
const GOAL_COST: f32 = 4.0;
/// Above this cost of its kind and size, the grid is not the believed board, or lies another way.
const OTHER_BOARD: f32 = 4.0;
/// A position is taken only if any other costs this much more.
const MARGIN: f32 = 2.5;
/// One that costs more than this is not what the camera sees.
const WORST_FIT: f32 = 9.0;
/// No one numeral outweighs the rest of the board by more than this.
const HIGHEST_COST: f32 = 7.0;
/// An edge that is plainly not as a layout has it costs this much.
const SEAM_COST: f32 = 3.0;
/// Seams with less contrast than this, on average, are only grain.
const FAINTEST_SEAMS: f32 = 0.06;
/// The seams must stand out this many times as much as the edges within pieces do.
const SEAM_LEAD: f32 = 1.5;
/// Those edges are taken to have at least this share of the seams' contrast.
const LEAST_GRAIN: f32 = 0.15;
/// Where the seams cannot tell, the toy is taken to lie as the user drew it.
const TURN_COST: f32 = 3.0;

pub struct Sight {
    /// The corners run from the believed layout's first cell.
    pub grid: Quad,
    /// These lead from the believed position to the one that is seen.
    pub steps: Vec<Step>,
}

/// What is seen with the grid's corners in one order.
struct Witness<'a> {
    grid: Quad,
    misfit: Box<dyn Fn(&Layout) -> f32 + 'a>,
    /// This counts in choosing the way up, but not against the fit.
    doubt: Box<dyn Fn(&Layout) -> f32 + 'a>,
    /// The board as it is read with no regard to the belief, and the most moves that may lead there.
    reading: Option<(Layout, usize)>,
}

pub struct FirstSight<'a> {
    pub reader: &'a Reader,
    pub frame: &'a Picture,
    /// Picture tiles have their faces on this.
    pub atlas: Option<&'a Picture>,
    pub puzzle: &'a Puzzle,
}

/// Whether the board network knows this kind of board at this size.
pub fn is_known_shape(layout: &Layout) -> bool {
    let usual = layout.rules().usual_size();
    matches!(layout.toy(), Toy::Cars | Toy::Klotski)
        && [usual, usual.turned()].contains(&layout.size)
}

impl FirstSight<'_> {
    /// The inferences are of the window. There are none if the user has placed it.
    pub fn recognise(&self, window: Quad, inferences: &[Inference]) -> Option<Sight> {
        let layout = self.puzzle.layout();
        let turned = |all: &Vec<Inference>| Some(all.iter().map(Inference::turned).collect());
        let inferences =
            Vec::from_iter(std::iter::successors(Some(inferences.to_vec()), turned).take(4));
        let windows = || tiles::turns(window, layout.tile_area().size()).map(|(window, _)| window);
        let witnesses = if self.can_tell_tiles(window, inferences[0].is_empty()) {
            Vec::from_iter(self.by_tiles(window))
        } else if is_known_shape(layout) && !inferences[0].is_empty() {
            windows()
                .zip(&inferences)
                .filter_map(|(window, it)| self.by_shapes(window, it))
                .collect()
        } else {
            windows().filter_map(|window| self.by_seams(window)).collect()
        };
        let mut all = Vec::from_iter(witnesses.iter().flat_map(|it| self.candidates(it)));
        all.sort_by(|(.., first), (.., second)| first.total_cmp(second));
        let mut all = all.into_iter();
        let (best, misfit, cost) = all.next()?;
        // The user has said where the pieces are, so a move must be proven but its absence need not be.
        let mut rivals = all.filter(|(it, ..)| !best.steps.is_empty() || it.grid != best.grid);
        let is_sure = misfit < WORST_FIT && rivals.all(|(.., rival)| rival > cost + MARGIN);
        is_sure.then_some(best)
    }

    /// Seams show only where the gap is. That must do for a picture whose atlas lacks the tile that
    /// parks, and for numerals that cannot be read even where the user has marked them.
    fn can_tell_tiles(&self, window: Quad, is_marked: bool) -> bool {
        let layout = self.puzzle.layout();
        let are_legible = || {
            tiles::are_numerals(
                &self.reader.numerals,
                self.frame,
                window,
                layout.tile_area().size(),
            )
        };
        match layout.toy() {
            Toy::Tiles if layout.has_faces() => layout.parking().is_none(),
            Toy::Tiles => !is_marked || are_legible(),
            _ => false,
        }
    }

    /// Each has its misfit and its whole cost.
    fn candidates(&self, witness: &Witness) -> Vec<(Sight, f32, f32)> {
        let puzzle = self.puzzle;
        let mut ways = vec![Vec::new()];
        ways.extend(puzzle.all_moves(&puzzle.start()).map(|step| vec![step]));
        if let Some((seen, most_moves)) = &witness.reading {
            ways.extend(
                puzzle.way_to(seen).filter(|steps| (2..=*most_moves).contains(&steps.len())),
            );
        }
        let candidate = |steps: Vec<Step>| {
            let layout = puzzle.layout_at(&puzzle.after(&steps));
            let misfit = (witness.misfit)(&layout);
            let cost =
                misfit + (witness.doubt)(&layout) + (MOVE_COST * steps.len() as f32).min(FAR_COST);
            (Sight { grid: witness.grid, steps }, misfit, cost)
        };
        ways.into_iter().map(candidate).collect()
    }

    fn by_shapes<'a>(&self, grid: Quad, inferences: &'a [Inference]) -> Option<Witness<'a>> {
        let believed = self.puzzle.layout();
        let evidence = || Evidence::of_board(inferences, believed.toy(), believed.size);
        let (seen, goals) = (evidence(), evidence());
        if seen.board_cost() > OTHER_BOARD {
            return None;
        }
        let read = goal::layout(&seen, &tiling::cheapest(&seen)[0].pieces);
        // Klotski has the same pieces upside down, and enough moves lead there too. So the further
        // the toy is from the belief, the more the exit must be seen to agree.
        let reading = match (goal::is_exit_seen(&seen, &read), read.exit() == believed.exit()) {
            (true, true) => Some((read, usize::MAX)),
            (true, false) => None,
            (false, _) => Some((read, FEW_MOVES)),
        };
        let misfit = move |layout: &Layout| {
            let role = |cell| {
                layout
                    .piece_at(cell)
                    .map_or(EMPTY, |it| tiling::role_in(layout.pieces[it].rect, cell))
            };
            layout
                .size
                .bounds()
                .cells()
                .map(|cell| seen.cost(cell, role(cell)) - seen.least_cost(cell))
                .sum()
        };
        // Some positions look the same upside down, but for their target and their exit.
        let doubt = move |layout: &Layout| {
            let target = layout.target().map(|index| goals.is_target(layout.pieces[index].rect));
            let exit = layout.exit().map(|exit| goals.is_exit(exit));
            GOAL_COST * (2.0 - target.map_or(0.0, probability) - exit.unwrap_or(0.0))
        };
        Some(Witness { grid, misfit: Box::new(misfit), doubt: Box::new(doubt), reading })
    }

    fn by_tiles(&self, window: Quad) -> Option<Witness<'_>> {
        let believed = self.puzzle.layout();
        let area = believed.tile_area();
        let size = area.size();
        let (upright, costs): (Quad, Vec<Costs>) = if believed.has_faces() {
            let (upright, likeness) =
                Faces::new(self.atlas?, believed)?.best_turn(self.frame, window, size)?;
            (upright, likeness.costs)
        } else {
            let turns = tiles::turns(window, size).map(|(grid, _)| (grid, size));
            let (upright, _) = tiles::upright(&self.reader.numerals, self.frame, turns)?;
            let read = |cell| {
                tiles::costs_of_cell(&self.reader.numerals, self.frame, &upright, size, cell)
            };
            (upright, size.bounds().cells().map(read).collect())
        };
        let reading = (size == believed.size)
            .then(|| (tiles::layout_of(size, &tiles::cheapest_numbers(&costs)), usize::MAX));
        let misfit = move |layout: &Layout| {
            let number =
                |cell| layout.piece_at(cell).and_then(|it| layout.pieces[it].number()).unwrap_or(0);
            area.cells()
                .zip(&costs)
                .map(|(cell, costs)| costs[usize::from(number(cell))].min(HIGHEST_COST))
                .sum()
        };
        let grid = whole_board(upright, believed);
        Some(Witness { grid, misfit: Box::new(misfit), doubt: Box::new(|_| 0.0), reading })
    }

    fn by_seams(&self, window: Quad) -> Option<Witness<'_>> {
        let believed = self.puzzle.layout();
        if !window.could_be(believed.tile_area().size()) {
            return None;
        }
        let (grid, contrast) = seams::fitted(self.frame, whole_board(window, believed), believed);
        let board = Rectified::new(self.frame, &grid, believed.size);
        let edges =
            Vec::from_iter(Edge::inside(believed.size).map(|edge| (edge, edge.strength(&board))));
        let typical = |is_seam: bool| {
            mean(
                edges
                    .iter()
                    .filter(|(edge, _)| edge.is_seam_in(believed) == Some(is_seam))
                    .map(|(_, it)| *it),
            )
        };
        let (seam, plain) = (typical(true), typical(false));
        if contrast < FAINTEST_SEAMS || seam < SEAM_LEAD * plain {
            return None;
        }
        // Two pieces of one colour have a fainter seam than the rest, so the bar is set low.
        let bar = (seam * plain.max(LEAST_GRAIN * seam)).sqrt();
        let misfit = move |layout: &Layout| {
            let cost = |&(edge, strength): &(Edge, f32)| {
                let odds = (strength.max(0.001) / bar).log2();
                let against = edge
                    .is_seam_in(layout)
                    .map_or(0.0, |is_seam| if is_seam { -odds } else { odds });
                SEAM_COST * against.clamp(0.0, 1.0)
            };
            edges.iter().map(cost).sum()
        };
        let doubt = if window == window.upright() { 0.0 } else { TURN_COST };
        Some(Witness {
            grid,
            misfit: Box::new(misfit),
            doubt: Box::new(move |_| doubt),
            reading: None,
        })
    }
}

/// A window holds the tiles' own area, and not a parking place beside it.
fn whole_board(window: Quad, layout: &Layout) -> Quad {
    let area = layout.tile_area();
    window.of_area(area.size(), layout.size.at(Cell::new(-area.row, -area.col)))
}
