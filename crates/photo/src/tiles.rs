//! Reads number tiles. The board network proposes the grid's size, the numerals settle that and
//! which way is up, and each number is then given to one cell, at the least cost over the board.

use pathfinding::prelude::{Matrix, kuhn_munkres_min};
use unjam_core::{Cell, Layout, Puzzle, Reading, Rect, Size, Toy};

use crate::doubt::NEARLY_AS_CHEAP;
use crate::evidence::{Inference, board_cost, mean};
use crate::look::log_sum;
use crate::numeral::{Costs, MISFIT, Numerals};
use crate::picture::Picture;
use crate::quad::{Point, Quad};

/// A board that costs more than this to call tiles of its size is not tried as that.
const UNLIKELY_BOARD: f32 = 7.0;
const MOST_SIZES: usize = 3;
/// The cells that tell which way is up.
const PROBES: usize = 4;
/// Costs are for a cell, on average. Below this one, nothing else is tried.
pub const CLEAR: f32 = 0.25;
pub const UNREADABLE: f32 = 1.6;
/// A tile that costs more than this was not seen clearly.
const UNCLEAR: f32 = 1.2;
/// Two tiles that can be exchanged for this little are, if that gives the board a solution.
const TOSS_UP: f32 = 2.0;
const MOST_DOUBTS: usize = 6;

pub struct Assignment {
    pub window: Quad,
    size: Size,
    /// Each cell, in reading order, has a cost for each number.
    costs: Vec<Costs>,
    numbers: Vec<usize>,
    pub cost: f32,
}

/// The best reading through a window, if the inferences allow that it holds tiles.
pub fn read(
    numerals: &Numerals,
    picture: &Picture,
    window: Quad,
    inferences: &[Inference],
) -> Option<Assignment> {
    let all = (2..=6).flat_map(|rows| (2..=6).map(move |cols| Size::new(rows, cols)));
    let mut sizes: Vec<(Size, f32)> =
        all.map(|size| (size, board_cost(inferences, Toy::Tiles, size))).collect();
    sizes.retain(|&(_, cost)| cost < UNLIKELY_BOARD);
    sizes.sort_by(|(_, first), (_, second)| first.total_cmp(second));
    let mut best: Option<Assignment> = None;
    for (size, _) in sizes.into_iter().take(MOST_SIZES) {
        let Some((window, size)) = upright(numerals, picture, turns(window, size)) else {
            continue;
        };
        let assignment = Assignment::new(numerals, picture, window, size);
        best = best.filter(|best| best.cost < assignment.cost).or(Some(assignment));
        if best.as_ref().is_some_and(|best| best.cost < CLEAR) {
            break;
        }
    }
    best
}

fn cell_window(window: &Quad, size: Size, cell: Cell) -> Quad {
    let perspective = window.perspective();
    Quad::UNIT.map(|corner| {
        perspective.of(Point::new(
            (cell.col as f32 + corner.x) / size.cols as f32,
            (cell.row as f32 + corner.y) / size.rows as f32,
        ))
    })
}

/// Lists the window and its size in each quarter turn.
pub fn turns(window: Quad, size: Size) -> impl Iterator<Item = (Quad, Size)> {
    let turned = |(window, size): &(Quad, Size)| Some((window.turned(), size.turned()));
    std::iter::successors(Some((window, size)), turned).take(4)
}

/// Picks the turn in which a few cells look most like upright tiles, if they do in any.
pub fn upright(
    numerals: &Numerals,
    picture: &Picture,
    turns: impl Iterator<Item = (Quad, Size)>,
) -> Option<(Quad, Size)> {
    let mut tried = Vec::new();
    for (window, size) in turns {
        let cells =
            (0..PROBES).map(|probe| size.cell(probe * (size.area() as usize - 1) / (PROBES - 1)));
        let misfit = mean(cells.map(|cell| {
            (-numerals.read(picture, &cell_window(&window, size, cell))[MISFIT]).exp()
        }));
        tried.push((window, size, misfit));
        if misfit < 0.03 {
            break;
        }
    }
    let (window, size, misfit) =
        tried.into_iter().min_by(|(.., first), (.., second)| first.total_cmp(second))?;
    (misfit < 0.6).then_some((window, size))
}

/// Whether most of a few cells seem to bear numerals, whichever way is up. A keypad's do.
pub fn are_numerals(numerals: &Numerals, picture: &Picture, window: Quad, size: Size) -> bool {
    turns(window, size).any(|(window, size)| {
        let is_numeral = |&probe: &usize| {
            let cell = size.cell(probe * (size.area() as usize - 1) / (2 * PROBES - 1));
            let costs = numerals.read(picture, &cell_window(&window, size, cell));
            (-costs[0]).exp() + (-costs[MISFIT]).exp() < 0.3
        };
        (0..2 * PROBES).filter(is_numeral).count() > PROBES
    })
}

pub fn costs_of_cell(
    numerals: &Numerals,
    picture: &Picture,
    window: &Quad,
    size: Size,
    cell: Cell,
) -> Costs {
    let mut costs = numerals.read(picture, &cell_window(window, size, cell));
    // A toy is sold with its last tile in the gap.
    costs[0] = -log_sum(&[-costs[0], -costs[size.area() as usize]]);
    costs
}

/// Gives each cell a number of its own, at the least cost over the board.
pub fn cheapest_numbers(costs: &[Costs]) -> Vec<usize> {
    let whole = |(cell, number): (usize, usize)| (1000.0 * costs[cell][number]) as i32;
    kuhn_munkres_min(&Matrix::from_fn(costs.len(), costs.len(), whole)).1
}

pub fn layout_of(size: Size, numbers: &[usize]) -> Layout {
    Layout::of_tiles(size, &Vec::from_iter(numbers.iter().map(|&number| number as u8)))
}

impl Assignment {
    fn new(numerals: &Numerals, picture: &Picture, window: Quad, size: Size) -> Self {
        let read = |cell| costs_of_cell(numerals, picture, &window, size, cell);
        let costs: Vec<Costs> = size.bounds().cells().map(read).collect();
        let numbers = cheapest_numbers(&costs);
        let cost = mean(costs.iter().zip(&numbers).map(|(costs, &number)| costs[number]));
        Self { window, size, costs, numbers, cost }
    }

    /// Each two cells with what it would cost to exchange their numbers, cheapest first.
    fn exchanges(&self) -> Vec<([usize; 2], f32)> {
        let extra = |own: usize, other: usize| {
            self.costs[own][self.numbers[other]] - self.costs[own][self.numbers[own]]
        };
        let pairs = (0..self.numbers.len())
            .flat_map(|second| (0..second).map(move |first| [first, second]));
        let mut exchanges: Vec<_> = pairs
            .map(|[first, second]| ([first, second], extra(first, second) + extra(second, first)))
            .collect();
        exchanges.sort_by(|(_, first), (_, second)| first.total_cmp(second));
        exchanges
    }

    pub fn reading(mut self) -> Reading {
        let is_steep = self.window.is_steep(self.size);
        let exchanges = self.exchanges();
        let is_impossible =
            |layout| Puzzle::new(layout).is_ok_and(|puzzle| puzzle.parity_fix().is_some());
        let ([first, second], extra) = exchanges[0];
        if extra < TOSS_UP && is_impossible(layout_of(self.size, &self.numbers)) {
            self.numbers.swap(first, second);
        }
        let disputed = exchanges
            .iter()
            .take_while(|&&(_, extra)| extra < NEARLY_AS_CHEAP)
            .flat_map(|&(cells, _)| cells);
        let unclear =
            (0..self.numbers.len()).filter(|&cell| self.costs[cell][self.numbers[cell]] > UNCLEAR);
        let mut doubtful: Vec<Rect> = Vec::new();
        for rect in disputed.chain(unclear).map(|cell| self.size.cell(cell).rect()) {
            if !doubtful.contains(&rect) && doubtful.len() < MOST_DOUBTS {
                doubtful.push(rect);
            }
        }
        Reading {
            layout: layout_of(self.size, &self.numbers),
            colour_costs: Vec::new(),
            is_exit_seen: false,
            doubtful,
            is_steep,
        }
    }
}
