//! Shows, hides, presses and disables the controls. Each one's state is kept at hand, because calls
//! into the browser are slow.

use unjam_app::{App, Button, ButtonState, Condition, Conditions, button_state};
use web_sys::Element;

use crate::attributes::button_of;
use crate::dom::{self, Changes};

struct Conditional {
    element: Element,
    /// Each with whether it must hold.
    conditions: Vec<(Condition, bool)>,
    is_shown: Option<bool>,
}

struct Control {
    element: Element,
    button: Button,
    state: Option<ButtonState>,
}

#[derive(Default)]
pub struct Controls {
    conditionals: Vec<Conditional>,
    controls: Vec<Control>,
}

impl Controls {
    /// All but those of the dialogs' lists, which are drawn whole.
    pub fn find() -> Self {
        let conditional = |element: Element| {
            let words = element.get_attribute("data-when").unwrap_or_default();
            let conditions = words.split(' ').filter_map(Condition::parse).collect();
            Conditional { element, conditions, is_shown: None }
        };
        let control =
            |element: Element| Some(Control { button: button_of(&element)?, element, state: None });
        Self {
            conditionals: dom::all("[data-when]").map(conditional).collect(),
            controls: dom::all(
                "[data-do]:not(.thumbnails *, .steps *, #path *, #bays *, .players *, #numbers *, #sizes *, #vehicles *, #keypad *)",
            )
            .filter_map(control)
            .collect(),
        }
    }

    pub fn draw(&mut self, app: &App, conditions: &Conditions) {
        for conditional in &mut self.conditionals {
            let shows = conditional
                .conditions
                .iter()
                .all(|&(condition, must_hold)| conditions.holds(condition) == must_hold);
            if conditional.is_shown != Some(shows) {
                conditional.is_shown = Some(shows);
                conditional.element.flag("hidden", !shows);
            }
        }
        for control in &mut self.controls {
            let state = button_state(app, control.button);
            if control.state == Some(state) {
                continue;
            }
            control.state = Some(state);
            control.element.flag("disabled", state == ButtonState::Disabled);
            match state {
                ButtonState::Pressed(is_pressed) => control.element.pressed(is_pressed),
                _ => control.element.flag("aria-pressed", false),
            };
        }
    }
}
