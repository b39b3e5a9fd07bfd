//! What the sheets for new puzzles show.

use unjam_core::{Count, Direction, Kind, Level, Step};

use super::paint;
use super::scene::Scene;
use crate::common::{Button, Command, Length};
use crate::i18n::{Captions, Label, Language, PieceName};
use crate::new_puzzles::Card;
use crate::shell::App;
use crate::toys::{ToyBox, Vehicle};

/// A vehicle of a box.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chip {
    pub button: Button,
    pub kind: Kind,
    pub paint: &'static str,
    pub is_target: bool,
    pub name: String,
    pub is_chosen: bool,
}

pub(super) fn chips(toy_box: &ToyBox, chosen: Option<usize>, language: Language) -> Vec<Chip> {
    let chip = |(place, Vehicle { kind, colour, is_target })| Chip {
        button: Button::at(Command::Vehicle, place),
        kind,
        paint: paint::of_vehicle(colour),
        is_target,
        name: language.piece(&match colour {
            _ if is_target => PieceName::Starred(Some(kind)),
            Some(colour) => PieceName::Coloured(Some(kind), colour),
            None => PieceName::Any(Some(kind)),
        }),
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
    pub chips: Vec<Chip>,
}

impl LevelsView {
    pub(super) fn of(app: &App) -> Self {
        let (language, new_puzzles, toy) = (app.language(), app.new_puzzles(), app.layout().toy());
        let (level, possible) = (new_puzzles.level(toy), new_puzzles.possible_level(toy));
        let is_warning = possible != Some(level);
        let (least, most) = toy.moves_at(level).into_inner();
        Self {
            message: if is_warning {
                language.too_small(level, possible)
            } else if app.layout().tile_order().is_some() {
                language.range_of_slides(least, level.harder().map(|_| most))
            } else {
                language.range(least, level.harder().map(|_| most))
            },
            is_warning,
            start: language.start(possible.unwrap_or(level)),
            chips: chips(new_puzzles.toy_box(), None, language),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct BoxView {
    pub chips: Vec<Chip>,
    /// With the target, as a maker counts them.
    pub cars: usize,
    pub trucks: usize,
}

impl BoxView {
    pub(super) fn of(app: &App) -> Self {
        let (toy_box, chosen) = (app.new_puzzles().toy_box(), app.new_puzzles().chosen());
        Self {
            chips: chips(toy_box, chosen, app.language()),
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
    pub(super) fn all(app: &App) -> Vec<Self> {
        let level = app.new_puzzles().level(app.layout().toy());
        let cards = (1..).zip(app.new_puzzles().cards());
        cards.map(|(number, card)| Self::of(number, card, level, app.language())).collect()
    }

    fn of(number: usize, Card { layout, steps }: &Card, level: Level, language: Language) -> Self {
        let mut scene = Scene::of_layout(layout, language);
        let unlettered = scene
            .sprites
            .iter_mut()
            .filter(|sprite| matches!(sprite.kind, Some(Kind::Soldier | Kind::General)));
        for (sprite, letter) in unlettered.zip('C'..) {
            sprite.captions = Captions { large: letter.into(), small: String::new() };
        }
        let spelt = |step: &Step| {
            let is_tile = scene.sprites[step.piece].kind == Some(Kind::Tile);
            let legs = step.legs().map(|(direction, cells)| {
                if is_tile {
                    arrow(direction).into()
                } else {
                    format!("{}{cells}", arrow(direction))
                }
            });
            let sprite = &scene.sprites[step.piece];
            let name = if sprite.kind == Some(Kind::Big) {
                language.label(Label::Big)
            } else {
                &sprite.captions.large
            };
            format!("{name} {}", legs.collect::<String>())
        };
        let length = language.length(Length::of(steps, Count::Moves));
        Self {
            number,
            level: language.level(level),
            length,
            steps: steps.iter().map(spelt).collect(),
            scene,
        }
    }
}

fn arrow(direction: Direction) -> char {
    match direction {
        Direction::Up => '↑',
        Direction::Right => '→',
        Direction::Down => '↓',
        Direction::Left => '←',
    }
}
