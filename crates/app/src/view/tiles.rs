//! The keypad and the goals of number tiles.

use unjam_core::{Size, TileOrder};

use crate::i18n::{Label, Language};
use crate::shell::{App, Button, Command};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TilesView {
    pub size: Size,
    /// In reading order, with 0 for the gap.
    pub goal: Vec<u8>,
    pub goal_name: &'static str,
    /// Each with its caption, and whether it is still to be typed.
    pub keys: Vec<(Button, String, bool)>,
}

impl TilesView {
    /// `None` for another toy.
    pub fn of(app: &App) -> Option<Self> {
        let (layout, language) = (app.layout(), app.language());
        let (goal, left) = (layout.tile_order()?, app.editor().board().keys_left());
        let key = |number: u8| {
            let caption =
                if number == 0 { language.label(Label::GapKey).into() } else { number.to_string() };
            (Button::at(Command::Key, number.into()), caption, left.contains(&number))
        };
        Some(Self {
            size: layout.size,
            goal: goal.into(),
            goal_name: goal_name(TileOrder::of(goal, layout.size), language),
            keys: TileOrder::GapLast.order(layout.size).into_iter().map(key).collect(),
        })
    }
}

pub(super) fn goal_name(sequence: Option<TileOrder>, language: Language) -> &'static str {
    language.label(match sequence {
        Some(TileOrder::GapLast) => Label::GapLast,
        Some(TileOrder::GapFirst) => Label::GapFirst,
        Some(TileOrder::Spiral) => Label::Spiral,
        None => Label::OwnGoal,
    })
}
