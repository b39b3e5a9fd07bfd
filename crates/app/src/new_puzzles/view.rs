//! What the dialogs for new puzzles show.

use unjam_core::{Count, Level, Size, Step, Toy};
use unjam_worker::{NewPuzzle, QrCode};

use super::pack::{Card, Pack};
use crate::common::{Button, Command, Length};
use crate::i18n::{Message, Words};
use crate::library::Settings;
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
    let chip = |(index, vehicle): (usize, Vehicle)| Chip {
        button: Button::at(Command::Vehicle, index),
        picture: vehicle.picture(),
        name: words.say(msg!("piece-alone", piece = Message::from(vehicle.name()))),
        is_chosen: chosen == Some(index),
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
    pub(crate) fn of(settings: &Settings, toy: Toy, words: &Words) -> Self {
        let level = settings.level(toy);
        let (warning, possible) =
            (shortfall(settings, toy, level), settings.possible_level(toy, level));
        let (least, most) = toy.moves_at(level).into_inner();
        let chosen = settings.size(toy).unwrap_or(toy.rules().size_at(level));
        let choice = |&size: &Size| {
            let button = Button { command: Command::PuzzleSize, value: 10 * size.rows + size.cols };
            (button, format!("{}×{}", size.rows, size.cols), size == chosen)
        };
        Self {
            sizes: toy.rules().sizes().iter().map(choice).collect(),
            is_warning: warning.is_some(),
            message: words.say(
                warning
                    .unwrap_or_else(|| presenter(toy).range(least, level.harder().map(|_| most))),
            ),
            start: words.say(msg!("start-level", level = possible.unwrap_or(level).number())),
            chips: chips(&settings.toy_box, None, words),
        }
    }
}

/// Says that the box or the board is too small for a level, if it is.
fn shortfall(settings: &Settings, toy: Toy, level: Level) -> Option<Message> {
    let Some(hardest) = settings.possible_level(toy, level) else {
        return Some(msg!("box-too-small-for-any"));
    };
    let (wanted, hardest) = (level.number(), hardest.number());
    (hardest < wanted).then(|| match toy.rules().sizes() {
        [] => msg!("box-too-small", wanted, hardest),
        _ => msg!("board-too-small", wanted, hardest),
    })
}

#[derive(Clone, Debug, PartialEq)]
pub struct PackView {
    pub cards: usize,
    pub warning: String,
}

impl PackView {
    pub(crate) fn of(pack: Pack, settings: &Settings, toy: Toy, words: &Words) -> Self {
        let Pack { cards, hardest, .. } = pack;
        Self { cards, warning: words.say_any(shortfall(settings, toy, hardest)) }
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
    pub goal: String,
    pub goal_picture: Option<Scene>,
    pub code: QrCode,
    pub hint_advice: String,
    pub length: String,
    pub steps: Vec<String>,
}

impl CardView {
    pub(crate) fn all(cards: &[Card], words: &Words) -> Vec<Self> {
        (1..).zip(cards).map(|(number, card)| Self::of(number, card, words)).collect()
    }

    fn of(number: usize, Card { puzzle, code }: &Card, words: &Words) -> Self {
        let NewPuzzle { layout, steps, moves } = puzzle;
        let (toy, mut scene) = (presenter(layout.toy()), Scene::of_layout(layout, words));
        toy.letter_for_print(&mut scene);
        let spelt = |step: &Step| toy.printed_step(&scene.sprites[step.piece], step, words);
        let length = words.say(toy.length(Length { amount: *moves, count: Count::Moves }));
        Self {
            number,
            level: words.say_any(layout.toy().level_of(*moves)),
            goal: words.say(toy.phrases_for(layout).aim),
            goal_picture: Scene::of_goal(layout, words),
            code: code.clone(),
            hint_advice: words.say(msg!("scan-for-hints")),
            length,
            steps: steps.iter().map(spelt).collect(),
            scene,
        }
    }
}
