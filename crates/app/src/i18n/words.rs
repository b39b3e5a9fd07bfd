//! One language's Fluent file, which turns messages into text.

use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::language::{Language, is_han};
use super::message::{Message, Variable};
use super::terms::{cell_message, direction_message, side_message};
use super::viewpoint::Viewpoint;

/// Fluent puts these around each value that it fills in. They keep right-to-left text apart, which no
/// language here needs, and they would end up in copied text.
const SEAMS: [char; 2] = ['\u{2068}', '\u{2069}'];

#[derive(Clone)]
pub struct Words {
    language: Language,
    bundle: Rc<FluentBundle<FluentResource>>,
    viewpoint: Viewpoint,
}

impl Words {
    /// `None` unless the text is a Fluent file. Some hosts answer for a missing file with a page.
    pub fn parse(language: Language, source: String) -> Option<Self> {
        let mut bundle = FluentBundle::new(vec![language.code.parse().ok()?]);
        bundle.add_function("CAPITAL", capital).ok()?;
        bundle.add_resource(FluentResource::try_new(source).ok()?).ok()?;
        let words = Self { language, bundle: Rc::new(bundle), viewpoint: Viewpoint::UPRIGHT };
        words.bundle.has_message("title").then_some(words)
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// The same words, with directions and cells as they look from there.
    pub fn seen_from(&self, viewpoint: Viewpoint) -> Self {
        Self { viewpoint, ..self.clone() }
    }

    /// A message that the language lacks comes out as its id.
    pub fn say(&self, message: impl Into<Message>) -> String {
        let Message { id, variables } = message.into();
        let (name, attribute) = id.split_once('.').unwrap_or((&id, ""));
        let pattern = self.bundle.get_message(name).and_then(|entry| {
            entry.get_attribute(attribute).map(|attribute| attribute.value()).or(entry.value())
        });
        debug_assert!(pattern.is_some(), "{id} is missing");
        let Some(pattern) = pattern else { return name.into() };

        let arguments: FluentArgs =
            variables.into_iter().map(|(name, variable)| (name, self.value(variable))).collect();
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{id} cannot be said: {errors:?}");
        joined(text.split(SEAMS))
    }

    fn value(&self, variable: Variable) -> FluentValue<'static> {
        match variable {
            Variable::Number(number) => number.into(),
            Variable::Text(text) => text.into(),
            Variable::Message(message) => self.say(message).into(),
            Variable::Direction(direction) => {
                self.say(direction_message(self.viewpoint.direction(direction))).into()
            }
            Variable::Side(side) => self.say(side_message(self.viewpoint.direction(side))).into(),
            Variable::Cell(cell) => self.say(cell_message(self.viewpoint.cell(cell))).into(),
        }
    }

    /// Gives an empty text where there is nothing to say.
    pub fn say_any(&self, message: Option<impl Into<Message>>) -> String {
        message.map(|message| self.say(message)).unwrap_or_default()
    }

    pub fn say_lines(&self, lines: Vec<Message>) -> String {
        lines.into_iter().map(|line| self.say(line)).collect::<Vec<_>>().join("\n")
    }
}

/// Joins a message's parts, with a space where a Chinese character meets a Latin letter, a number or a star.
/// The Fluent file cannot hold that space, since it depends on the name: 让关羽归位, but 让棋子 A 归位.
fn joined<'a>(parts: impl Iterator<Item = &'a str>) -> String {
    let is_set_off = |letter: char| letter.is_ascii_alphanumeric() || letter == '★';
    let mut text = String::new();
    for part in parts {
        if let (Some(last), Some(next)) = (text.chars().next_back(), part.chars().next())
            && (is_han(last) && is_set_off(next) || is_set_off(last) && is_han(next))
        {
            text.push(' ');
        }
        text.push_str(part);
    }
    text
}

/// `CAPITAL()` in a Fluent file gives its argument a capital first letter.
fn capital<'a>(arguments: &[FluentValue<'a>], _named: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::String(text)] => {
            let mut letters = text.chars();
            let initial = letters.next().into_iter().flat_map(char::to_uppercase);
            initial.chain(letters).collect::<String>().into()
        }
        [other] => other.clone(),
        _ => FluentValue::Error,
    }
}
