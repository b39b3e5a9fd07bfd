//! A board of tiles. Each goes by the cell where it belongs, so the goal is always 0, 1, 2…

pub const MOST_CELLS: usize = 36;
/// Stands for the cell beyond an edge.
pub const OFF: u8 = u8::MAX;

/// The cells that the gap goes through, after its first.
pub type Way = Vec<u8>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub rows: usize,
    pub cols: usize,
    /// Where the gap belongs.
    pub gap_home: usize,
}

impl Frame {
    pub fn cells(self) -> usize {
        self.rows * self.cols
    }

    /// For each cell, those above it, to its right, below it and to its left.
    pub(crate) fn neighbours(self) -> Vec<[u8; 4]> {
        let Self { rows, cols, .. } = self;
        let around = |cell: usize| {
            let (row, col) = (cell / cols, cell % cols);
            let ways = [
                (row > 0, cell.wrapping_sub(cols)),
                (col + 1 < cols, cell + 1),
                (row + 1 < rows, cell + cols),
                (col > 0, cell.wrapping_sub(1)),
            ];
            ways.map(|(is_inside, next)| if is_inside { next as u8 } else { OFF })
        };
        (0..self.cells()).map(around).collect()
    }

    /// The distance is counted in rows and in columns.
    pub(crate) fn apart(self, first: usize, second: usize) -> [usize; 2] {
        [
            (first / self.cols).abs_diff(second / self.cols),
            (first % self.cols).abs_diff(second % self.cols),
        ]
    }

    pub(crate) fn distance(self, first: usize, second: usize) -> usize {
        self.apart(first, second).iter().sum()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileBoard {
    pub frame: Frame,
    /// For each cell, the home of what is on it. The gap counts as a tile.
    pub homes: Vec<u8>,
}

impl TileBoard {
    pub(crate) fn cell_of(&self, tile: usize) -> usize {
        self.homes.iter().position(|&home| usize::from(home) == tile).unwrap_or_default()
    }

    pub fn gap(&self) -> usize {
        self.cell_of(self.frame.gap_home)
    }

    /// Each slide is one exchange with the gap, and takes the gap one cell.
    pub fn is_solvable(&self) -> bool {
        let later_and_lower = |(cell, home): (usize, &u8)| {
            self.homes[cell..].iter().filter(|&other| other < home).count()
        };
        let inversions: usize = self.homes.iter().enumerate().map(later_and_lower).sum();
        inversions % 2 == self.frame.distance(self.gap(), self.frame.gap_home) % 2
    }
}
