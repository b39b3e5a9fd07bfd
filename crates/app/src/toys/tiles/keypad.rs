//! The keypad and the goals of number tiles.

use unjam_core::{Layout, TileOrder};

use crate::common::{Button, Command};
use crate::i18n::{Label, Language};
use crate::toys::editing::{Keypad, NumberKey};

/// `left` has the keys that are still to be typed.
pub fn keypad(layout: &Layout, left: &[u8], language: Language) -> Option<Keypad> {
    let goal = layout.tile_order()?;
    let key = |number: u8| NumberKey {
        button: Button::at(Command::Key, number.into()),
        caption: if number == 0 {
            language.label(Label::GapKey).into()
        } else {
            number.to_string()
        },
        is_left: left.contains(&number),
    };
    Some(Keypad {
        size: layout.size,
        goal: goal.into(),
        goal_name: goal_name(TileOrder::of(goal, layout.size), language),
        keys: TileOrder::GapLast.order(layout.size).into_iter().map(key).collect(),
    })
}

pub fn goal_name(sequence: Option<TileOrder>, language: Language) -> &'static str {
    language.label(match sequence {
        Some(TileOrder::GapLast) => Label::GapLast,
        Some(TileOrder::GapFirst) => Label::GapFirst,
        Some(TileOrder::Spiral) => Label::Spiral,
        None => Label::OwnGoal,
    })
}
