//! Draws the keypad and the goal of number tiles.

use unjam_app::{Keypad, NumberKey};
use unjam_core::NO_TILE;

use crate::attributes::add_button;
use crate::dom::{self, Changes};
use crate::elements::Elements;

/// The most keys that each number of columns takes. Eight are as many as a small phone has room for.
const COLUMNS: [(usize, usize); 4] = [(10, 5), (18, 6), (28, 7), (usize::MAX, 8)];

pub fn draw(elements: &Elements, view: Option<&Keypad>, former: Option<&Keypad>) {
    elements.page.class_if("numbered", view.is_some());
    let Some(Keypad { size, goal, goal_faces, goal_name, keys }) = view else { return };
    // A key that stays keeps the focus, and a finger that is on its way down.
    if former.is_none_or(|former| former.keys.len() != keys.len() || former.goal_name != *goal_name)
    {
        let columns = COLUMNS
            .iter()
            .find(|&&(most, _)| keys.len() <= most)
            .map_or(1, |&(_, columns)| columns);
        elements.page.style("--key-columns", &columns.to_string());
        elements.page.style("--key-rows", &keys.len().div_ceil(columns).to_string());
        let keypad = elements.keypad.emptied();
        for NumberKey { button, caption, .. } in keys {
            add_button(keypad, *button).text(caption);
        }
    }
    for (element, key) in dom::all("#keypad button").zip(keys) {
        element.flag("disabled", !key.is_left);
    }

    elements.goal_name.text(goal_name);
    let grid = elements.goal_grid.emptied().style("--columns", &size.cols.to_string());
    grid.style("--side", &size.rows.max(size.cols).to_string());
    for (&number, face) in goal.iter().zip(goal_faces) {
        let cell = grid.add("i");
        cell.class_if("wall", number == NO_TILE).append_markup(face);
        if face.is_empty() && ![0, NO_TILE].contains(&number) {
            cell.text(&number.to_string());
        }
    }
}
