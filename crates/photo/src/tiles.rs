//! Reads number tiles. The board network proposes the grid's size, the numerals settle that and
//! which way is up, and each number is then given to one cell, at the least cost over the board.

use pathfinding::prelude::{Matrix, kuhn_munkres_min};
use unjam_core::{Cell, Layout, Puzzle, Reading, Rect, Size, Toy};

use crate::doubt::NEARLY_AS_CHEAP;
use crate::evidence::{Glance, board_cost, mean};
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
    pub size: Size,
    /// Each cell, in reading order, has a cost for each number.
    costs: Vec<Costs>,
    numbers: Vec<usize>,
    pub cost: f32,
}

/// The best reading through a window, if the glances allow that it holds tiles.
pub fn read(
    numerals: &Numerals,
    picture: &Picture,
    window: Quad,
    glances: &[Glance],
) -> Option<Assignment> {
    let all = (2..=6).flat_map(|rows| (2..=6).map(move |cols| Size::new(rows, cols)));
    let mut sizes: Vec<(Size, f32)> =
        all.map(|size| (size, board_cost(glances, Toy::Tiles, size))).collect();
    sizes.retain(|&(_, cost)| cost < UNLIKELY_BOARD);
    sizes.sort_by(|(_, first), (_, second)| first.total_cmp(second));
    let mut best: Option<Assignment> = None;
    for (size, _) in sizes.into_iter().take(MOST_SIZES) {
        let Some((window, size)) = upright(numerals, picture, window, size) else { continue };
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

/// The window turned so that a few of its cells look most like upright tiles, if they ever do.
fn upright(
    numerals: &Numerals,
    picture: &Picture,
    mut window: Quad,
    mut size: Size,
) -> Option<(Quad, Size)> {
    let mut turns = Vec::new();
    for _ in 0..4 {
        let cells =
            (0..PROBES).map(|probe| size.cell(probe * (size.area() as usize - 1) / (PROBES - 1)));
        let misfit = mean(cells.map(|cell| {
            (-numerals.read(picture, &cell_window(&window, size, cell))[MISFIT]).exp()
        }));
        turns.push((window, size, misfit));
        if misfit < 0.03 {
            break;
        }
        window.0.rotate_left(1);
        size = size.turned();
    }
    let (window, size, misfit) =
        turns.into_iter().min_by(|(.., first), (.., second)| first.total_cmp(second))?;
    (misfit < 0.6).then_some((window, size))
}

impl Assignment {
    fn new(numerals: &Numerals, picture: &Picture, window: Quad, size: Size) -> Self {
        let count = size.area() as usize;
        let read = |cell| {
            let mut costs = numerals.read(picture, &cell_window(&window, size, cell));
            // A toy is sold with its last tile in the gap.
            costs[0] = -log_sum(&[-costs[0], -costs[count]]);
            costs
        };
        let costs: Vec<Costs> = size.bounds().cells().map(read).collect();
        let whole_numbers =
            Matrix::from_fn(count, count, |(cell, number)| (1000.0 * costs[cell][number]) as i32);
        let (_, numbers) = kuhn_munkres_min(&whole_numbers);
        let cost = mean(costs.iter().zip(&numbers).map(|(costs, &number)| costs[number]));
        Self { window, size, costs, numbers, cost }
    }

    fn layout(&self) -> Layout {
        Layout::of_tiles(
            self.size,
            &Vec::from_iter(self.numbers.iter().map(|&number| number as u8)),
        )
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

    pub fn reading(mut self, is_steep: bool) -> Reading {
        let exchanges = self.exchanges();
        let is_impossible =
            |layout| Puzzle::new(layout).is_ok_and(|puzzle| puzzle.parity_fix().is_some());
        let ([first, second], extra) = exchanges[0];
        if extra < TOSS_UP && is_impossible(self.layout()) {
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
        Reading { layout: self.layout(), colour_costs: Vec::new(), doubtful, is_steep }
    }
}
