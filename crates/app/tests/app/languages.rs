//! Every language has every message that the source asks for, and needs no variable that it is not given.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use unjam_app::*;
use unjam_core::*;

use crate::driver::*;
use crate::markup::parsed;

type Names = BTreeSet<String>;

fn sources(folder: &Path) -> String {
    let text = |path: &Path| {
        if path.is_dir() { sources(path) } else { std::fs::read_to_string(path).unwrap() }
    };
    folder.read_dir().unwrap().map(|entry| text(&entry.unwrap().path())).collect()
}

fn name_at(text: &str) -> String {
    text.trim_start()
        .chars()
        .take_while(|&letter| letter.is_alphanumeric() || letter == '_')
        .collect()
}

/// The id and the variables of a call, given the text that follows its opening quote.
fn call(text: &str) -> (String, Names) {
    let (id, rest) = text.split_once('"').unwrap();
    let (mut variables, mut depth) = (Names::new(), 0);
    for (at, mark) in rest.char_indices() {
        match mark {
            ')' if depth == 0 => break,
            '(' => depth += 1,
            ')' => depth -= 1,
            ',' if depth == 0 => _ = variables.insert(name_at(&rest[at + 1..])),
            _ => {}
        }
    }
    (id.into(), variables)
}

/// Each use of a message, in Rust or in the markup.
fn uses() -> Vec<(String, Names)> {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let rust =
        ["app", "web", "text-web"].map(|name| sources(&crates.join(name).join("src"))).concat();
    let calls = rust.split("msg!(").skip(1).filter_map(|text| text.trim_start().strip_prefix('"'));
    let in_markup = ["data-text", "data-label"].into_iter().flat_map(parsed::<String>);
    calls.map(call).chain(in_markup.map(|id| (id, Names::new()))).collect()
}

/// The text of each message of a Fluent file.
fn messages(source: &str) -> BTreeMap<String, String> {
    let source = source.replace("\n ", " ");
    let entries = source
        .lines()
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.split_once(" ="));
    entries.map(|(id, text)| (id.into(), text.into())).collect()
}

fn faults(source: &str, uses: &[(String, Names)]) -> BTreeSet<String> {
    let (messages, mut faults) = (messages(source), BTreeSet::new());
    for (id, given) in uses {
        let Some(text) = messages.get(id) else {
            faults.insert(format!("{id} is missing"));
            continue;
        };
        let needed = text.split('$').skip(1).map(name_at);
        faults.extend(
            needed
                .filter(|name| !given.contains(name))
                .map(|name| format!("{id} is given no {name}")),
        );
    }
    let unused = messages.keys().filter(|&id| uses.iter().all(|(used, _)| used != id));
    faults.extend(unused.map(|id| format!("{id} is unused")));
    faults
}

#[test]
fn each_language_has_just_the_messages_that_are_used() {
    let uses = uses();
    for &language in Language::ALL {
        assert_eq!(faults(&locale(language), &uses), BTreeSet::new(), "{}", language.code);
    }
    let damaged =
        locale(english()).replace("\nsolve =", "\nsalve =").replace("$seconds", "$second");
    let expected = ["pace is given no second", "salve is unused", "solve is missing"];
    assert_eq!(Vec::from_iter(faults(&damaged, &uses)), expected);
}

#[test]
fn no_language_leaves_out_a_variable_or_is_left_in_english() {
    let of_english = messages(&locale(english()));
    let variables = |text: &str| text.split('$').skip(1).map(name_at).collect::<Names>();
    // These are told in other terms, or more briefly, by some language.
    let retold = ["searching", "assumed-one-of-two"];
    for &language in &Language::ALL[1..] {
        for (id, text) in messages(&locale(language)) {
            // English needs the colour only to choose between "a" and "an".
            let mut needed = variables(&of_english[&id]);
            needed.retain(|name| id != "piece-one" || name != "colour");
            let is_whole = variables(&text).is_superset(&needed);
            assert!(is_whole || retold.contains(&&*id), "{} {id}", language.code);
            let outside_braces = text.split('}').flat_map(|part| part.split('{').next());
            let has_english =
                outside_braces.flat_map(str::chars).any(|letter| letter.is_ascii_lowercase());
            assert!(text != of_english[&id] || !has_english || id.starts_with("engraved"), "{id}");
        }
    }
}

#[test]
fn each_colour_and_general_has_a_word_of_its_own() {
    for &language in Language::ALL {
        let words = words_of(language);
        let colours = Colour::ALL.iter().map(|&colour| words.say(colour));
        let all: Names =
            colours.chain(General::ALL.iter().map(|&general| words.say(general))).collect();
        assert_eq!(all.len(), Colour::ALL.len() + General::ALL.len());
    }
}

#[test]
fn a_browsers_tag_chooses_the_language() {
    for (tags, code) in [
        ("en en-GB en-HK fr-FR de", "en"),
        ("zh zh-CN zh-SG zh-Hans zh-Hans-HK zh_TW_#Hans yue-Hans", "zh-Hans"),
        ("zh-TW zh-HK zh_MO zh-Hant zh-Hant-CN yue yue-HK", "zh-Hant"),
    ] {
        for tag in tags.split(' ') {
            assert_eq!(Language::from_tag(tag).code, code, "{tag}");
        }
    }
}

#[test]
fn a_language_that_cannot_be_fetched_leaves_the_page_in_its_own() {
    assert!(Words::parse(chinese(), read_file("index.html")).is_none());
    let mut app = first_visit(english());
    app.act(SettingsAction::SetLanguage(chinese()));
    app.take_words(None);
    assert_eq!(app.wanted_language(), english());
    assert!(words(&app)[1].starts_with("That language could not be loaded"));
}

#[test]
fn plurals_capitals_and_attributes_are_filled_in() {
    let source = "title = Unjam
moves = { $count ->
    [one] one move
   *[other] { $count } moves
  }
noun = car
    .object = the car
alone = { CAPITAL($piece) }
";
    let [in_english, in_chinese] =
        [english(), chinese()].map(|language| Words::parse(language, source.into()).unwrap());
    let moves = |count: i32| Message::new("moves").with("count", count);
    assert_eq!(in_english.say(moves(1)), "one move");
    assert_eq!(in_english.say(moves(1000)), "1000 moves");
    assert_eq!(in_chinese.say(moves(1)), "1 moves");

    let alone = |part| Message::new("alone").with("piece", Message::new("noun").as_part(part));
    assert_eq!(in_english.say(alone("object")), "The car");
    assert_eq!(in_english.say(alone("mover")), "Car");
}

#[test]
fn chinese_sets_off_only_the_names_that_end_in_letters_numbers_or_stars() {
    let words = words_of(chinese());
    let noun = || Message::new("noun").with("kind", "piece");
    let lettered = |label| Message::new("piece-lettered").with("noun", noun()).with("label", label);
    for (names, title) in [
        (vec![General::GuanYu.into()], "让关羽归位"),
        (vec![Message::new("piece-starred").with("noun", noun())], "让 ★ 棋子归位"),
        (vec![lettered('A'), lettered('B')], "让棋子 A、棋子 B 归位"),
        (vec![Message::new("tiles-tile").with("number", 7)], "让 7 归位"),
    ] {
        assert_eq!(
            words.say(Message::new("chapter-home").with("pieces", Variable::list(names))),
            title
        );
    }
}

#[test]
fn every_variant_of_every_message_can_be_said() {
    for &language in Language::ALL {
        let words = words_of(language);
        for (id, text) in messages(&locale(language)) {
            let keys = text.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0));
            let numbers = [0, 1, 2].map(Variable::Number).into_iter();
            for value in numbers.chain(keys.map(|key| Variable::Text(key.into()))) {
                let mut message = Message::named(id.clone());
                for name in text.split('$').skip(1).map(name_at) {
                    message = message.with(name.leak(), value.clone());
                }
                // Fluent leaves what it cannot fill in between braces.
                assert!(!words.say(message).contains('{'), "{} {id}", language.code);
            }
        }
    }
}
