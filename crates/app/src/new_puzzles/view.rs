//! What the sheets for new puzzles show.

use unjam_core::{Count, Level, Size, Step, Toy};
use unjam_worker::NewPuzzle;

use super::NewPuzzles;
use crate::common::{Button, Command, Length};
use crate::i18n::{Message, Words};
use crate::msg;
use crate::scene::Scene;
use crate::toys::{ToyBox, Vehicle, presenter};

/// A vehicle of a box.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chip {
    pub button: Button,
    /// SVG markup.
    pub picture: String,
    pub name: String,
    pub is_chosen: bool,
}

pub fn chips(toy_box: &ToyBox, chosen: Option<usize>, words: &Words) -> Vec<Chip> {
    let chip = |(place, vehicle): (usize, Vehicle)| Chip {
        button: Button::at(Command::Vehicle, place),
        picture: vehicle.picture(),
        name: words.say(msg!("piece-alone", piece = Message::from(vehicle.name()))),
        is_chosen: chosen == Some(place),
    };
    toy_box.vehicles().into_iter().enumerate().map(chip).collect()
}

#[derive(Clone, Debug, PartialEq)]
pub struct LevelsView {
    /// How hard the chosen level is, or that the box is too small for it.
    pub message: String,
    pub is_warning: bool,
    pub start: String,
    /// Each size that there is to choose, and whether it is chosen.
    pub sizes: Vec<(Button, String, bool)>,
    pub chips: Vec<Chip>,
}

impl LevelsView {
    pub(crate) fn of(new_puzzles: &NewPuzzles, toy: Toy, words: &Words) -> Self {
        let (level, possible) =
            (new_puzzles.level(toy), new_puzzles.possible_level(toy, new_puzzles.level(toy)));
        let is_warning = possible != Some(level);
        let (least, most) = toy.moves_at(level).into_inner();
        let chosen = new_puzzles.size(toy).unwrap_or(toy.rules().size_at(level));
        let choice = |&size: &Size| {
            let button = Button { command: Command::PuzzleSize, value: 10 * size.rows + size.cols };
            (button, format!("{}×{}", size.rows, size.cols), size == chosen)
        };
        Self {
            sizes: toy.rules().sizes().iter().map(choice).collect(),
            message: words.say(match possible {
                None => msg!("box-too-small-for-any"),
                Some(hardest) if is_warning && !toy.rules().sizes().is_empty() => {
                    msg!("board-too-small", wanted = level.number(), hardest = hardest.number())
                }
                Some(hardest) if is_warning => {
                    msg!("box-too-small", wanted = level.number(), hardest = hardest.number())
                }
                Some(_) => presenter(toy).range(least, level.harder().map(|_| most)),
            }),
            is_warning,
            start: words.say(msg!("start-level", level = possible.unwrap_or(level).number())),
            chips: chips(new_puzzles.toy_box(), None, words),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct BoxView {
    pub chips: Vec<Chip>,
    /// The target is among them, as it is when a maker counts them.
    pub cars: usize,
    pub trucks: usize,
}

impl BoxView {
    pub(crate) fn of(toy_box: &ToyBox, chosen: Option<usize>, words: &Words) -> Self {
        Self {
            chips: chips(toy_box, chosen, words),
            cars: toy_box.fleet().cars + 1,
            trucks: toy_box.fleet().trucks,
        }
    }
}

/// A puzzle on paper. Each piece has a letter, so that the solution needs no colours.
#[derive(Clone, Debug, PartialEq)]
pub struct CardView {
    pub number: usize,
    pub level: String,
    pub scene: Scene,
    pub length: String,
    pub steps: Vec<String>,
}

impl CardView {
    pub(crate) fn all(cards: &[NewPuzzle], level: Level, words: &Words) -> Vec<Self> {
        (1..).zip(cards).map(|(number, card)| Self::of(number, card, level, words)).collect()
    }

    fn of(
        number: usize,
        NewPuzzle { layout, steps, .. }: &NewPuzzle,
        level: Level,
        words: &Words,
    ) -> Self {
        let (toy, mut scene) = (presenter(layout.toy()), Scene::of_layout(layout, words));
        toy.letter_for_print(&mut scene);
        let spelt = |step: &Step| toy.printed_step(&scene.sprites[step.piece], step, words);
        let length = words.say(Length::of(steps, Count::Moves));
        Self {
            number,
            level: words.say(level),
            length,
            steps: steps.iter().map(spelt).collect(),
            scene,
        }
    }
}
