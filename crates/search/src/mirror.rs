//! Flips a key of rectangles left to right, on a board four cells wide. There a row of a bitboard is a
//! nibble, and the column of a cell number is its lowest two bits.

pub const COLS: usize = 4;

/// Which bits of a key change in which way.
#[derive(Clone, Copy)]
pub struct Mirror {
    /// Bitboards of pieces one cell wide, and two.
    narrow: u64,
    wide: u64,
    /// The columns of cell numbers, and the highest that each can be.
    columns: u64,
    last_columns: u64,
    unchanged: u64,
}

impl Mirror {
    /// It leaves every key as it is.
    pub const NONE: Self = Self { narrow: 0, wide: 0, columns: 0, last_columns: 0, unchanged: !0 };

    /// Also flips a bitboard, which must start at a nibble.
    pub fn with_bitboard(self, field: u64, width: usize) -> Self {
        let [narrow, wide] = if width == 1 { [field, 0] } else { [0, field] };
        let unchanged = self.unchanged & !field;
        Self { narrow: self.narrow | narrow, wide: self.wide | wide, unchanged, ..self }
    }

    pub fn with_cell_number(self, shift: u32, width: usize) -> Self {
        let columns = self.columns | 3 << shift;
        let last_columns = self.last_columns | ((COLS - width) as u64) << shift;
        Self { columns, last_columns, unchanged: self.unchanged & !columns, ..self }
    }

    #[inline(always)]
    pub fn flip(&self, key: u64) -> u64 {
        const EVEN_BITS: u64 = 0x5555_5555_5555_5555;
        const EVEN_PAIRS: u64 = 0x3333_3333_3333_3333;
        let swapped = (key & EVEN_BITS) << 1 | (key >> 1) & EVEN_BITS;
        let reversed = (swapped & EVEN_PAIRS) << 2 | (swapped >> 2) & EVEN_PAIRS;
        (reversed & self.narrow)
            | (reversed >> 1 & self.wide)
            | (self.last_columns - (key & self.columns))
            | (key & self.unchanged)
    }
}

/// Where the top-left cell of a piece goes.
#[inline(always)]
pub fn flip_cell(cell: usize, width: usize) -> usize {
    (cell + COLS).wrapping_sub(width + 2 * (cell % COLS))
}
