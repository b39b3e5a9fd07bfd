//! The table that each toy fills in.

use unjam_core::{Count, Layout, Piece, Rect, Size, Toy};

use crate::common::Length;
use crate::i18n::Label;

pub struct Editing {
    pub fill: Fill,
    pub tray: &'static [TrayItem],
    pub drag: Drag,
    pub swipe: Option<Swipe>,
    /// The piece that a tap on an empty cell adds.
    pub tap_adds: Option<Size>,
    pub can_turn: bool,
    pub can_resize: bool,
    /// The user may choose the target, which is otherwise guessed from the exit. Where makers put
    /// that exit differs by country, so the editor says how to hold the toy.
    pub has_free_target: bool,
    /// A piece that has just been drawn is offered a colour.
    pub has_colours: bool,
    /// Most people play a known layout, so an empty editor starts with the examples.
    pub starts_from_examples: bool,
    /// The first stands for the toy in the chooser.
    pub examples: &'static [Example],
}

/// How pieces get onto the board.
#[derive(Clone, Copy)]
pub enum Fill {
    /// One at a time. The function makes the piece for a place, and may take away one it replaces.
    Drawn(fn(&mut Layout, Rect) -> Option<Piece>),
    /// All at once, given the size and the number of gaps.
    Dealt(fn(Size, i32) -> Layout),
    /// By number, in reading order.
    Typed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drag {
    /// To any free place, or off the board to remove it.
    Carry,
    /// Whatever was there takes the dragged piece's place.
    Exchange,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swipe {
    /// Up to three cells, along the axis on which it set out.
    Straight,
    /// Up to two cells each way.
    Block,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Piece(Size),
    Exit,
}

pub struct TrayItem {
    pub tool: Tool,
    pub caption: Label,
    /// For a screen reader, where two items share a caption.
    pub description: Option<Label>,
    pub paint: &'static str,
}

impl TrayItem {
    pub(super) const EXIT: Self =
        Self { tool: Tool::Exit, caption: Label::Exit, description: None, paint: "stone" };

    pub(super) const fn piece(rows: i32, cols: i32, caption: Label, paint: &'static str) -> Self {
        Self { tool: Tool::Piece(Size::new(rows, cols)), caption, description: None, paint }
    }

    pub(super) const fn described(self, description: Label) -> Self {
        Self { description: Some(description), ..self }
    }
}

/// A board to try. A test checks each length against the search.
pub struct Example {
    pub name: Label,
    pub(super) text: &'static str,
    pub(super) moves: usize,
    pub(super) cells: usize,
}

impl Example {
    /// Of its shortest solution, with each piece that slides counted as a move.
    pub fn length(&self, count: Count) -> Length {
        let amount = match count {
            Count::Moves => self.moves,
            Count::Cells => self.cells,
        };
        Length { amount, count }
    }

    pub fn layout(&self, toy: Toy) -> Layout {
        Layout::from_grid(toy, self.text).expect("a test reads every example")
    }
}
