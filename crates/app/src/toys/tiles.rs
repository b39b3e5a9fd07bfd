//! Number tiles are typed in, and afterwards only change places.

use super::editing::{Drag, Editing, Example, Fill};
use crate::i18n::Label;

pub const EDITING: Editing = Editing {
    fill: Fill::Typed,
    tray: &[],
    drag: Drag::Exchange,
    swipe: None,
    tap_adds: None,
    can_turn: false,
    can_resize: true,
    has_free_target: false,
    has_colours: false,
    starts_from_examples: false,
    examples: EXAMPLES,
};

#[rustfmt::skip]
const EXAMPLES: &[Example] = &[
    Example { name: Label::WarmUp, text: "5173/92b4/d6f8/0aec", moves: 15, cells: 15 },
    Example { name: Label::HardestOfAll, text: "867/254/301", moves: 31, cells: 31 },
];
