//! The cheapest way to cover the board with cars, trucks and empty cells.

use unjam_core::{Cell, Rect, Size};

use crate::cells::{BOARD, Cells};
use crate::{SIDE, floor};

const SHAPES: [Size; 5] =
    [Size::new(1, 1), Size::new(1, 2), Size::new(1, 3), Size::new(2, 1), Size::new(3, 1)];
/// What one more piece costs, so that a truck is not cut up without cause.
const PIECE_COST: f32 = 0.05;
/// A piece is doubtful if the best reading without it costs less than this much more.
const SURE_MARGIN: f32 = 0.2;

pub struct Piece {
    pub rect: Rect,
    pub is_doubtful: bool,
}

/// For each cell, the cost of each of `SHAPES` starting there.
type Costs = Vec<[f32; SHAPES.len()]>;

pub fn best(cells: &Cells) -> Vec<Piece> {
    let costs = costs(cells);
    let (total, rects) = cheapest(&costs);
    let piece = |rect: Rect| {
        let mut without = costs.clone();
        for (cost, shape) in without[BOARD.index(rect.origin())].iter_mut().zip(SHAPES) {
            *cost = if shape == rect.size() { f32::INFINITY } else { *cost };
        }
        Piece { rect, is_doubtful: cheapest(&without).0 - total < SURE_MARGIN }
    };
    rects.into_iter().filter(|rect| rect.length() > 1).map(piece).collect()
}

pub fn has_pieces(cells: &Cells) -> bool {
    cheapest(&costs(cells)).1.iter().any(|rect| rect.length() > 1)
}

fn costs(cells: &Cells) -> Costs {
    let coverage = floor::coverage(cells);
    let cost = |rect: Rect| {
        if !BOARD.bounds().encloses(rect) {
            return f32::INFINITY;
        }
        if rect.length() == 1 {
            return 3.0 * coverage[BOARD.index(rect.origin())].min(0.3);
        }
        let covered: Vec<Cell> = rect.cells().collect();
        let join = |pair: &[Cell]| {
            let seam = cells.seams[BOARD.index(pair[0])][usize::from(!rect.is_horizontal())];
            cells.tint(pair[0]).distance(cells.tint(pair[1])) + 0.5 * seam - PIECE_COST
        };
        covered.windows(2).map(join).sum::<f32>() + PIECE_COST
    };
    BOARD.bounds().cells().map(|cell| SHAPES.map(|shape| cost(shape.at(cell)))).collect()
}

/// Goes through the cells in reading order. All that matters of the earlier choices is how many
/// more cells of each column they cover, which is one base-3 digit for each column.
fn cheapest(costs: &Costs) -> (f32, Vec<Rect>) {
    const STATES: usize = 3usize.pow(SIDE as u32);
    // For each cell and state: the least cost of getting there, the state before and the shape.
    let mut reached = vec![[(f32::INFINITY, 0, None); STATES]; costs.len() + 1];
    reached[0][0].0 = 0.0;
    for (index, costs) in costs.iter().enumerate() {
        let unit = 3usize.pow((index % SIDE) as u32);
        for state in 0..STATES {
            let so_far = reached[index][state].0;
            let mut offer = |next: usize, cost: f32, shape: Option<u8>| {
                if so_far + cost < reached[index + 1][next].0 {
                    reached[index + 1][next] = (so_far + cost, state as u16, shape);
                }
            };
            if so_far.is_infinite() {
                continue;
            } else if !(state / unit).is_multiple_of(3) {
                offer(state - unit, 0.0, None);
                continue;
            }
            for (number, (shape, &cost)) in (0..).zip(SHAPES.iter().zip(costs)) {
                let span = 3usize.pow(shape.cols as u32);
                if cost.is_finite() && (state / unit).is_multiple_of(span) {
                    let claimed = (shape.rows as usize - 1) + (span - 3) / 2;
                    offer(state + claimed * unit, cost, Some(number));
                }
            }
        }
    }
    let (mut state, mut rects) = (0, Vec::new());
    for (cell, reached) in
        BOARD.bounds().cells().zip(&reached[1..]).collect::<Vec<_>>().into_iter().rev()
    {
        let (_, before, shape) = reached[state];
        rects.extend(shape.map(|number| SHAPES[usize::from(number)].at(cell)));
        state = usize::from(before);
    }
    rects.reverse();
    (reached[costs.len()][0].0, rects)
}
