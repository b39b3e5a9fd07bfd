//! One language's Fluent file, which turns messages into text.

use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::language::Language;
use super::message::{Message, Variable};

#[derive(Clone)]
pub struct Words {
    language: Language,
    bundle: Rc<FluentBundle<FluentResource>>,
}

impl Words {
    /// `None` unless the text is a Fluent file. Some hosts answer for a missing file with a page.
    pub fn parse(language: Language, source: String) -> Option<Self> {
        let mut bundle = FluentBundle::new(vec![language.code.parse().ok()?]);
        // The marks that isolate a variable would end up in copied text.
        bundle.set_use_isolating(false);
        bundle.add_function("CAPITAL", |arguments, _| capitalised(arguments)).ok()?;
        bundle.add_resource(FluentResource::try_new(source).ok()?).ok()?;
        bundle.has_message("title").then(|| Self { language, bundle: Rc::new(bundle) })
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn say(&self, message: impl Into<Message>) -> String {
        let Message { id, variables } = message.into();
        let (name, part) = id.split_once('.').unwrap_or((&id, ""));
        let entry = self.bundle.get_message(name);
        let pattern = entry
            .and_then(|entry| entry.get_attribute(part).map(|part| part.value()).or(entry.value()));
        let mut arguments = FluentArgs::new();
        for (name, variable) in variables {
            arguments.set(
                name,
                match variable {
                    Variable::Number(number) => FluentValue::from(number),
                    Variable::Text(text) => text.into(),
                    Variable::Message(message) => self.say(message).into(),
                },
            );
        }
        let mut errors = Vec::new();
        let text = pattern
            .map(|pattern| self.bundle.format_pattern(pattern, Some(&arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{id}: {errors:?}");
        text.map_or_else(|| name.into(), String::from)
    }

    /// Gives an empty text where there is nothing to say.
    pub fn say_any(&self, message: Option<impl Into<Message>>) -> String {
        message.map(|message| self.say(message)).unwrap_or_default()
    }

    pub fn say_lines(&self, lines: Vec<Message>) -> String {
        lines.into_iter().map(|line| self.say(line)).collect::<Vec<_>>().join("\n")
    }
}

fn capitalised<'a>(arguments: &[FluentValue<'a>]) -> FluentValue<'a> {
    let [FluentValue::String(text)] = arguments else { return FluentValue::Error };
    let mut characters = text.chars();
    let first = characters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(characters).collect::<String>().into()
}
