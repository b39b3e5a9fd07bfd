//! The markup names only commands and conditions that exist, and leaves none unused.

use std::str::FromStr;

use strum::VariantArray;

use crate::driver::read_file;
use unjam_app::{Button, Command, Condition};

pub fn markup() -> String {
    [
        "index.html",
        "www/markup/dialogs.html",
        "www/markup/journey.html",
        "www/markup/new-puzzles.html",
    ]
    .map(read_file)
    .concat()
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    tag.split_once(&format!(" {name}=\""))?.1.split('"').next()
}

pub fn parsed<T: FromStr>(name: &str) -> Vec<T> {
    let markup = markup();
    let words =
        markup.split('<').filter_map(|tag| attribute(tag, name)).flat_map(|value| value.split(' '));
    words
        .map(|word| {
            word.trim_start_matches('!')
                .parse()
                .unwrap_or_else(|_| panic!("{name}={word} means nothing"))
        })
        .collect()
}

#[test]
fn every_button_does_something() {
    let mut commands = Vec::new();
    for tag in markup().split('<') {
        if let Some(command) = attribute(tag, "data-do") {
            let button = Button::parse(command, attribute(tag, "data-value"));
            assert!(button.and_then(Button::action).is_some(), "{tag}");
            commands.extend(button.map(|button| button.command));
        }
    }
    let built_from_lists = [
        Command::Paint,
        Command::Name,
        Command::Language,
        Command::Toy,
        Command::Jump,
        Command::DeleteRecent,
        Command::NameRecent,
        Command::PathPuzzle,
        Command::PuzzleSize,
        Command::Vehicle,
        Command::Key,
        Command::PaintVehicle,
        Command::PlayAs,
        Command::ChoosePlayer,
        Command::TogglePlayer,
        Command::Mark,
    ];
    for command in Command::VARIANTS {
        assert!(commands.contains(command) != built_from_lists.contains(command), "{command:?}");
    }
}

#[test]
fn every_condition_is_known_and_used() {
    let used: Vec<Condition> = parsed("data-when");
    for condition in Condition::VARIANTS {
        assert!(used.contains(condition), "{condition:?}");
    }
}
