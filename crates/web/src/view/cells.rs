//! The real board's cells as buttons, for the keyboard and for screen readers.

use unjam_core::{Cell, Size};
use web_sys::{Element, Event};

use super::board::Layers;
use crate::art::frame;
use crate::dom::{self, Changes};
use unjam_app::shapes::rounded;

#[derive(Default)]
pub struct Cells {
    size: Option<Size>,
    /// The cells are in reading order, each with its present description.
    buttons: Vec<(Element, String)>,
    cursor: Option<usize>,
}

/// The cursor shows only where the keyboard put the focus. `:has` would do, but needs Chrome 105.
pub fn show_cursor_to_keyboard(board: Element) {
    dom::listen(&dom::document(), "focusin", move |event: Event| {
        board.class_if("by-keyboard", dom::around(&event, ":focus-visible").is_some());
    });
}

impl Cells {
    pub fn draw(&mut self, layers: &Layers, size: Size, descriptions: Vec<String>, cursor: Cell) {
        if self.size != Some(size) {
            layers.cells.set_inner_html(&frame::cell_buttons(size));
            let untabbed = |button: Element| (button.set("tabindex", "-1").clone(), String::new());
            *self = Self {
                size: Some(size),
                buttons: dom::all("[data-cell]").map(untabbed).collect(),
                cursor: None,
            };
        }
        for ((button, former), description) in self.buttons.iter_mut().zip(descriptions) {
            if *former != description {
                button.set("aria-label", &description);
                *former = description;
            }
        }
        // Tab reaches the cursor's cell alone.
        if self.cursor != Some(size.index(cursor)) {
            self.set_cursors_tab_index("-1");
            self.cursor = Some(size.index(cursor));
            self.set_cursors_tab_index("0");
            layers.cursor.set_inner_html(&rounded("", cursor.rect(), 5, 14));
        }
    }

    pub fn focus_cursor(&self) {
        if let Some(button) = self.under_cursor() {
            button.take_focus();
        }
    }

    fn under_cursor(&self) -> Option<&Element> {
        self.buttons.get(self.cursor?).map(|(button, _)| button)
    }

    fn set_cursors_tab_index(&self, index: &str) {
        if let Some(button) = self.under_cursor() {
            button.set("tabindex", index);
        }
    }
}
