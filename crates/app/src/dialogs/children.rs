//! The players and a garage, as they are shown.

use strum::VariantArray;

use crate::common::{Button, Child, Command, Prize};
use crate::i18n::Words;
use crate::library::Library;
use crate::msg;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Portrait {
    pub button: Button,
    pub child: Child,
    pub name: String,
    pub stars: usize,
    pub is_chosen: bool,
}

impl Portrait {
    fn of(child: Child, command: Command, library: &Library, words: &Words) -> Self {
        Self {
            button: Button::at(command, child as usize),
            child,
            name: words.say(child),
            stars: library.all_stars(child),
            is_chosen: child == library.child(),
        }
    }

    pub(crate) fn of_family(command: Command, library: &Library, words: &Words) -> Vec<Self> {
        library.children().into_iter().map(|it| Self::of(it, command, library, words)).collect()
    }

    /// Every picture there is. Those of the family's children are chosen.
    pub(crate) fn all(library: &Library, words: &Words) -> Vec<Self> {
        let portrait = |&child: &Child| Self {
            is_chosen: library.children().contains(&child),
            ..Self::of(child, Command::TogglePlayer, library, words)
        };
        Child::VARIANTS.iter().map(portrait).collect()
    }
}

/// A vehicle's place in the garage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bay {
    pub button: Button,
    /// `None` is the toy's own car, in this paint.
    pub vehicle: Option<Prize>,
    pub paint: &'static str,
    /// The vehicle's name, or what will earn it.
    pub caption: String,
    pub is_earned: bool,
    pub is_driven: bool,
}

impl Bay {
    pub(crate) fn all(library: &Library, words: &Words) -> Vec<Self> {
        let (child, paint) = (library.child(), library.settings().toy_box.target_paint());
        let bay = |(index, vehicle): (usize, Option<Prize>)| {
            let is_earned = vehicle.is_none_or(|it| library.garage(child).contains(&it));
            let caption = match (vehicle, library.next_prize(child)) {
                (None, _) => words.say(msg!("own-car")),
                (Some(prize), _) if is_earned => words.say(prize),
                (Some(prize), Some((next, puzzles))) if prize == next => {
                    words.say(msg!("puzzles-to-prize", puzzles))
                }
                (Some(_), _) => "?".into(),
            };
            let (button, is_driven) =
                (Button::at(Command::Drive, index), vehicle == library.vehicle(child));
            Self { button, vehicle, paint, caption, is_earned, is_driven }
        };
        let prizes = Prize::VARIANTS.iter().copied().map(Some);
        [None].into_iter().chain(prizes).enumerate().map(bay).collect()
    }
}
