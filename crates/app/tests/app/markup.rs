//! The markup names only commands, conditions and words that exist, and leaves none unused.

use std::str::FromStr;

use strum::VariantArray;
use unjam_app::{Button, Command, Condition, Label, Language, languages};

fn markup() -> String {
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
    let read = |name| std::fs::read_to_string(format!("{root}/{name}")).unwrap();
    ["index.html", "www/markup/sheets.html", "www/markup/new-puzzles.html"].map(read).concat()
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    tag.split_once(&format!(" {name}=\""))?.1.split('"').next()
}

fn parsed<T: FromStr>(name: &str) -> Vec<T> {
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
        Command::Vehicle,
        Command::Key,
        Command::PaintVehicle,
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

#[test]
fn every_label_is_known() {
    assert!(parsed::<Label>("data-text").contains(&Label::Solve));
    assert!(parsed::<Label>("data-label").contains(&Label::Close));
}

#[test]
fn no_language_is_left_in_english() {
    let (english, others) = Language::ALL.split_first().unwrap();
    for language in others {
        // What is written on the toy itself is Chinese in every language.
        for &label in Label::VARIANTS.iter().filter(|&&label| label != Label::GeneralCaption) {
            assert_ne!(language.label(label), english.label(label), "{language:?}");
        }
    }
    for choice in languages() {
        assert_eq!(Language::from_tag(choice.item.code()), choice.item);
    }
}
