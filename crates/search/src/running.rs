//! What every search among pieces answers, whatever its packing.

/// Where each moved piece was and is, by its first cell.
pub type Shifts = Vec<(usize, usize)>;

pub enum End {
    Solved(Shifts),
    /// There may be a shorter way.
    Unproven(Shifts),
    Unsolvable,
    Limit,
}

pub trait Running {
    /// Does a slice of the work. `None` means that there is more.
    fn advance(&mut self) -> Option<End>;
    fn states(&self) -> usize;
    fn memory(&self) -> usize;

    /// Whether it has a solution that more work will soon make shorter.
    fn is_shortening(&self) -> bool {
        false
    }

    fn best_so_far(&self) -> Option<Shifts> {
        None
    }
}
