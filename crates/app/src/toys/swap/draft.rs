//! The card swap starts full, and its cards only ever change places.

use unjam_core::{Cell, Direction, Layout, Piece, Size, Toy};

use super::examples::EXAMPLES;
use crate::common::{Button, Condition, Finger, Loss, Point};
use crate::toys::board::Board;
use crate::toys::drag::Drag;
use crate::toys::edit::{Dimension, Edit, Refused, require};
use crate::toys::editing::{Controls, Editing};
use crate::toys::example::Example;
use crate::toys::exchange::{self, exchange_places};
use crate::toys::focus::{Focus, Reaction};

/// More gaps than this make a large board too big to search on a phone.
const MOST_GAPS: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SwapEdit {
    SetGaps(i32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SwapDraft;

impl Editing for SwapDraft {
    fn controls(&self, _: &Board, _: Focus) -> Controls {
        Controls {
            conditions: vec![Condition::Turnable, Condition::Resizable, Condition::HasGaps],
            tools: vec![Condition::Tray],
            extras: Vec::new(),
            leaves_a_line: false,
            advice: None,
        }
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

    fn measure(&self, layout: &Layout, dimension: Dimension) -> Option<i32> {
        Some(match dimension {
            Dimension::Rows => layout.size.rows,
            Dimension::Columns => layout.size.cols,
            Dimension::Gaps => empty_cells(layout),
        })
    }

    fn set_measure(&self, layout: &Layout, dimension: Dimension, to: i32) -> Option<Edit> {
        dimension.resizing(layout.size, to).or(Some(Edit::Swap(SwapEdit::SetGaps(to))))
    }

    fn edit(&mut self, layout: &mut Layout, edit: &Edit) -> Result<(), Refused> {
        let gaps = empty_cells(layout);
        match *edit {
            Edit::Move(index, cell) => exchange_places(layout, index, cell)?,
            Edit::Turn => layout.turn(),
            Edit::Resize(size) => {
                require(layout.rules().allows_size(size))?;
                *layout = dealt(size, gaps);
            }
            Edit::Swap(SwapEdit::SetGaps(wanted)) => {
                let most = MOST_GAPS.max(gaps).min(layout.size.area() - 2);
                require((1..=most).contains(&wanted))?;
                *layout = dealt(layout.size, wanted);
            }
            Edit::Clear => *layout = dealt(layout.size, gaps),
            _ => return Err(Refused),
        }
        Ok(())
    }

    fn loss(&self, edit: &Edit, _: usize) -> Option<Loss> {
        matches!(edit, Edit::Clear | Edit::Resize(_) | Edit::Swap(_)).then_some(Loss::Arrangement)
    }

    fn tap(&self, board: &Board, point: Point, focus: Focus) -> Reaction {
        exchange::tap(&board.layout, point.cell(), focus)
    }

    fn grip(&self, board: &Board, finger: &Finger, _: Focus) -> Option<Box<dyn Drag>> {
        exchange::grip(&board.layout, finger)
    }

    fn press(&self, _: &Board, _: Button, _: Focus) -> Option<Reaction> {
        None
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
