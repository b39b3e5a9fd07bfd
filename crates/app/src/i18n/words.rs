//! One language's Fluent file, which turns messages into text.

use std::rc::Rc;

use fluent_syntax::ast::{self, Entry};
use fluent_syntax::parser::parse_runtime;

use super::language::Language;
use super::message::{Message, Variable};
use super::pattern::{Argument, filled};
use super::terms::{cell_message, direction_message};
use super::viewpoint::Viewpoint;

#[derive(Clone)]
pub struct Words {
    language: Language,
    entries: Rc<Vec<Entry<String>>>,
    viewpoint: Viewpoint,
}

impl Words {
    /// `None` unless the text is a Fluent file. Some hosts answer for a missing file with a page.
    pub fn parse(language: Language, source: String) -> Option<Self> {
        let words = Self {
            language,
            entries: Rc::new(parse_runtime(source).ok()?.body),
            viewpoint: Viewpoint::UPRIGHT,
        };
        words.find("title").is_some().then_some(words)
    }

    fn find(&self, name: &str) -> Option<&ast::Message<String>> {
        self.entries.iter().find_map(|entry| match entry {
            Entry::Message(message) if message.id.name == name => Some(message),
            _ => None,
        })
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// The same words, with directions and cells as they look from there.
    pub fn seen_from(&self, viewpoint: Viewpoint) -> Self {
        Self { viewpoint, ..self.clone() }
    }

    pub fn say(&self, message: impl Into<Message>) -> String {
        let Message { id, variables } = message.into();
        let (name, part) = id.split_once('.').unwrap_or((&id, ""));
        let arguments = Vec::from_iter(variables.iter().map(|(name, it)| self.argument(name, it)));
        let text = self.find(name).and_then(|entry| {
            let attribute = entry.attributes.iter().find(|attribute| attribute.id.name == part);
            filled(
                attribute.map(|attribute| &attribute.value).or(entry.value.as_ref())?,
                &arguments,
            )
        });
        debug_assert!(text.is_some(), "{id} cannot be said");
        text.unwrap_or_else(|| name.into())
    }

    fn argument<'a>(&self, name: &'a str, variable: &Variable) -> Argument<'a> {
        let (text, plural) = match variable {
            Variable::Number(number) => (number.to_string(), Some(self.language.plural(*number))),
            Variable::Text(text) => (text.clone(), None),
            Variable::Message(message) => (self.say(message.clone()), None),
            Variable::Direction(way) => {
                (self.say(direction_message(self.viewpoint.direction(*way))), None)
            }
            Variable::Cell(cell) => (self.say(cell_message(self.viewpoint.cell(*cell))), None),
        };
        Argument { name, text, plural }
    }

    /// Gives an empty text where there is nothing to say.
    pub fn say_any(&self, message: Option<impl Into<Message>>) -> String {
        message.map(|message| self.say(message)).unwrap_or_default()
    }

    pub fn say_lines(&self, lines: Vec<Message>) -> String {
        lines.into_iter().map(|line| self.say(line)).collect::<Vec<_>>().join("\n")
    }
}
