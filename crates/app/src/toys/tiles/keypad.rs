//! The keypad and the goals of number tiles.

use unjam_core::{Layout, TileOrder};

use crate::common::{Button, Command};
use crate::i18n::{Message, Words};
use crate::msg;
use crate::scene::face_icon;
use crate::toys::editing::{Keypad, NumberKey};

/// `left` has the keys that are still to be typed.
pub fn keypad(layout: &Layout, keys: &[u8], left: &[u8], words: &Words) -> Option<Keypad> {
    let goal = layout.tile_order()?;
    let key = |number: u8| NumberKey {
        button: Button::at(Command::Key, number.into()),
        caption: if number == 0 { words.say(msg!("gap-key")) } else { number.to_string() },
        is_left: left.contains(&number),
    };
    Some(Keypad {
        size: layout.size,
        goal: goal.into(),
        goal_faces: goal
            .iter()
            .map(|&number| face_icon(layout.tile_numbered(number).map(|tile| &layout.pieces[tile])))
            .collect(),
        goal_name: words.say(goal_name(TileOrder::of(goal, layout.size))),
        keys: keys.iter().copied().map(key).collect(),
    })
}

pub fn goal_name(sequence: Option<TileOrder>) -> Message {
    match sequence {
        Some(TileOrder::GapLast) => msg!("gap-last"),
        Some(TileOrder::GapFirst) => msg!("gap-first"),
        Some(TileOrder::Spiral) => msg!("spiral"),
        None => msg!("own-goal"),
    }
}
