//! The card swap starts full, and its cards only ever change places.

use unjam_core::{Cell, Direction, Layout, Piece, Size, Toy};

use super::examples::EXAMPLES;
use crate::common::{Condition, Loss};
use crate::toys::edit::{Edit, require};
use crate::toys::editing::Editing;
use crate::toys::example::Example;
use crate::toys::exchange::{exchange_by_tap, exchange_places};

/// More gaps than this make a large board too big to search on a phone.
const MOST_GAPS: i32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SwapDraft;

impl Editing for SwapDraft {
    fn controls(&self, _: &Layout) -> Vec<Condition> {
        vec![Condition::Turnable, Condition::Resizable, Condition::HasGaps]
    }

    fn examples(&self) -> &'static [Example] {
        EXAMPLES
    }

    fn set_up(&self, layout: &mut Layout, _: Direction) {
        *layout = dealt(layout.size, 1);
    }

    fn is_blank(&self, layout: &Layout) -> bool {
        let mut sorted = layout.clone();
        sorted.sort();
        sorted == dealt(layout.size, empty_cells(layout))
    }

    fn gaps(&self, layout: &Layout) -> Option<i32> {
        Some(empty_cells(layout))
    }

    fn edit(&mut self, layout: &mut Layout, edit: &Edit) -> Option<()> {
        let gaps = empty_cells(layout);
        match *edit {
            Edit::Move(index, cell) => exchange_places(layout, index, cell)?,
            Edit::Turn => layout.turn(),
            Edit::Resize(size) => {
                require(layout.rules().allows_size(size))?;
                *layout = dealt(size, gaps);
            }
            Edit::SetGaps(wanted) => {
                let most = MOST_GAPS.max(gaps).min(layout.size.area() - 2);
                require((1..=most).contains(&wanted))?;
                *layout = dealt(layout.size, wanted);
            }
            Edit::Clear => *layout = dealt(layout.size, gaps),
            _ => return None,
        }
        Some(())
    }

    fn loss(&self, edit: &Edit, _: usize) -> Option<Loss> {
        matches!(edit, Edit::Clear | Edit::Resize(_) | Edit::SetGaps(_))
            .then_some(Loss::Arrangement)
    }

    fn tap(&self, layout: &Layout, cell: Cell, selected: Option<usize>) -> Option<Edit> {
        exchange_by_tap(layout, cell, selected)
    }
}

fn empty_cells(layout: &Layout) -> i32 {
    layout.size.area() - layout.pieces.len() as i32
}

/// A full board of cards, with A above B at the right.
fn dealt(size: Size, gaps: i32) -> Layout {
    let a = Cell::new(0, size.cols - 1);
    let b = a.step(Direction::Down);
    let mut soldiers: Vec<Cell> =
        size.bounds().cells().filter(|&cell| cell != a && cell != b).collect();
    let gaps = (gaps.max(1) as usize).min(soldiers.len());
    // As in the contest's sample, the gap is the second cell where that is free.
    let first_gap = if size.cols > 2 && gaps < soldiers.len() { 1 } else { 0 };
    soldiers.drain(first_gap..first_gap + gaps);

    let mut pieces = vec![Piece::new("A", a.rect()), Piece::new("B", b.rect())];
    pieces.extend(soldiers.into_iter().map(|cell| Piece::new("*", cell.rect())));
    let mut layout = Layout::new(Toy::Swap, size, pieces);
    layout.sort();
    layout.mark_evident_targets();
    layout
}
