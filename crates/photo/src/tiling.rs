//! The cheapest legal ways to cover a board with pieces and empty cells.

use unjam_core::{Cell, Kind, Rect, Role, Size, Toy};

use crate::evidence::Evidence;
use crate::look::{EMPTY, SHAPES, role};

/// The partial tilings kept from one cell to the next.
const BEAM: usize = 120;

/// How unusual a toy's boards are, in the same units as the evidence.
struct Habits {
    /// For each gap more or fewer than the usual number, where there is one.
    gaps: Option<(i32, f32)>,
    /// The same goes for pieces of one cell.
    small_pieces: Option<(i32, f32)>,
    has_big_piece: bool,
    /// `None` where there are no walls.
    wall_cost: Option<f32>,
    /// Where the number of gaps is free, a faint piece is more often a shadow than a piece.
    piece_cost: f32,
}

const WRONG_BIG_PIECES: f32 = 20.0;

impl Habits {
    fn of(toy: Toy) -> Self {
        match toy {
            Toy::Cars => Self {
                gaps: None,
                small_pieces: None,
                has_big_piece: false,
                wall_cost: Some(3.0),
                piece_cost: 1.0,
            },
            Toy::Swap | Toy::Tiles | Toy::Blocks => Self {
                gaps: None,
                small_pieces: None,
                has_big_piece: false,
                wall_cost: None,
                piece_cost: 0.0,
            },
            Toy::Klotski => Self {
                gaps: Some((2, 4.0)),
                small_pieces: Some((4, 1.5)),
                has_big_piece: true,
                wall_cost: None,
                piece_cost: 0.0,
            },
        }
    }

    /// Until a tiling is finished, only having too many counts against it.
    fn cost(&self, tiling: &Tiling, is_finished: bool) -> f32 {
        let excess = |count: i32, usual: i32| {
            let excess = count - usual;
            (if is_finished { excess.abs() } else { excess.max(0) }) as f32
        };
        let gaps = self.gaps.map_or(0.0, |(usual, cost)| cost * excess(tiling.gaps, usual));
        let small = |(usual, cost): (i32, f32)| {
            let count = tiling.pieces.iter().filter(|piece| piece.size() == Size::CELL).count();
            cost * excess(count as i32, usual)
        };
        gaps + self.small_pieces.map_or(0.0, small)
            + WRONG_BIG_PIECES * excess(tiling.big_pieces, self.has_big_piece.into())
    }
}

#[derive(Clone, Default)]
pub struct Tiling {
    pub pieces: Vec<Rect>,
    /// Beyond what each cell's likeliest role would cost.
    pub cost: f32,
    /// A bit for each cell that is settled.
    covered: u64,
    gaps: i32,
    big_pieces: i32,
}

impl Tiling {
    pub fn of(pieces: Vec<Rect>) -> Self {
        Self { pieces, ..Self::default() }
    }

    /// Its cost but for the number of its pieces, since a full board is as readable as a bare one.
    pub fn misfit(&self, toy: Toy) -> f32 {
        self.cost - Habits::of(toy).piece_cost * self.pieces.len() as f32
    }

    /// The piece on a cell, or else the cell itself.
    pub fn part_at(&self, cell: Cell) -> Rect {
        self.pieces.iter().copied().find(|piece| piece.contains(cell)).unwrap_or(cell.rect())
    }

    pub fn role_at(&self, cell: Cell) -> usize {
        let piece = self.pieces.iter().find(|piece| piece.contains(cell));
        piece.map_or(EMPTY, |piece| role_in(*piece, cell))
    }
}

pub fn role_in(piece: Rect, cell: Cell) -> usize {
    role(piece.size(), Cell::new(cell.row - piece.row, cell.col - piece.col))
}

/// A piece that could start on a cell.
struct Placing {
    rect: Rect,
    cells: u64,
    cost: f32,
    is_big: bool,
}

/// Cheapest first, and never none.
pub fn cheapest(evidence: &Evidence) -> Vec<Tiling> {
    let habits = Habits::of(evidence.toy);
    let mut beam = vec![Tiling::default()];
    for cell in evidence.size.bounds().cells() {
        let bit = 1 << evidence.size.index(cell);
        let placings: Vec<Placing> =
            SHAPES.iter().filter_map(|&shape| placing(evidence, &habits, shape.at(cell))).collect();
        let (settled, open): (Vec<_>, Vec<_>) =
            beam.into_iter().partition(|tiling| tiling.covered & bit != 0);
        beam = settled;
        for mut tiling in open {
            for placing in placings.iter().filter(|placing| placing.cells & tiling.covered == 0) {
                let mut longer = tiling.clone();
                longer.pieces.push(placing.rect);
                longer.cost += placing.cost;
                longer.covered |= placing.cells;
                longer.big_pieces += i32::from(placing.is_big);
                beam.push(longer);
            }
            tiling.cost += evidence.cost(cell, EMPTY) - evidence.least_cost(cell);
            tiling.gaps += 1;
            beam.push(tiling);
        }
        let so_far = |tiling: &Tiling| tiling.cost + habits.cost(tiling, false);
        beam.sort_by(|first, second| so_far(first).total_cmp(&so_far(second)));
        beam.truncate(BEAM);
    }
    for tiling in &mut beam {
        tiling.cost += habits.cost(tiling, true);
    }
    beam.sort_by(|first, second| first.cost.total_cmp(&second.cost));
    beam
}

fn placing(evidence: &Evidence, habits: &Habits, rect: Rect) -> Option<Placing> {
    if !evidence.size.bounds().encloses(rect) {
        return None;
    }
    let kind = evidence.toy.rules().kind_of(rect.size(), Role::Plain);
    let rarity = match kind {
        Some(_) => 0.0,
        None if rect.size() == Size::CELL => habits.wall_cost?,
        None => return None,
    };
    let extra = |cell| evidence.cost(cell, role_in(rect, cell)) - evidence.least_cost(cell);
    Some(Placing {
        rect,
        cells: rect.cells().map(|cell| 1 << evidence.size.index(cell)).sum(),
        cost: habits.piece_cost + rarity + rect.cells().map(extra).sum::<f32>(),
        is_big: kind == Some(Kind::Big),
    })
}
