//! The card swap starts full, and its cards only ever change places.

use unjam_core::{Cell, Direction, Layout, Piece, Size, Toy};

use super::editing::{Drag, Editing, Example, Fill};
use crate::i18n::Label;

pub const EDITING: Editing = Editing {
    fill: Fill::Dealt(dealt),
    tray: &[],
    drag: Drag::Exchange,
    swipe: None,
    tap_adds: None,
    can_turn: true,
    can_resize: true,
    has_free_target: false,
    has_colours: false,
    starts_from_examples: false,
    examples: EXAMPLES,
};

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

const EXAMPLES: &[Example] = &[
    Example { name: Label::OneAboveTheOther, text: "*.A/**B", moves: 17, cells: 17 },
    Example { name: Label::AcrossTheGap, text: "A.B/***", moves: 12, cells: 12 },
];
