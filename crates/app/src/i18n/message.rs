//! Something to say, as data that suits every language.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use unjam_core::{Cell, Direction, Plain};

/// A [`Message`] by its id and its variables, as in `msg!("range", least, most = 9)`. A test looks
/// for these in the source, and checks each against every language.
#[macro_export]
macro_rules! msg {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($id)$(.with(stringify!($name), $crate::msg!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    /// It may end in a dot and an attribute, which a language need not have.
    pub(super) id: Cow<'static, str>,
    pub(super) variables: Vec<(Cow<'static, str>, Variable)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Variable {
    Number(i32),
    Text(String),
    Message(Message),
    /// These three are said as the user sees the board, which may be turned.
    Direction(Direction),
    Side(Direction),
    Cell(Cell),
}

impl Message {
    pub const fn new(id: &'static str) -> Self {
        Self { id: Cow::Borrowed(id), variables: Vec::new() }
    }

    /// Makes a message of an id that the markup gives.
    pub fn named(id: String) -> Self {
        Self { id: id.into(), variables: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Variable>) -> Self {
        self.variables.push((name.into(), value.into()));
        self
    }

    /// The form that a language gives it in one part of a sentence, such as its `object`.
    pub fn as_part(mut self, part: &str) -> Self {
        self.id = format!("{}.{part}", self.id).into();
        self
    }

    /// One after another. `None` if there are none.
    pub fn sentences(all: impl IntoIterator<Item = Self>) -> Option<Self> {
        all.into_iter().reduce(|first, rest| msg!("sentences", first, rest))
    }
}

impl Variable {
    /// Joins the items as in "7, 3 and 12".
    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        let mut items: Vec<Self> = items.into_iter().map(T::into).collect();
        let last = items.pop().unwrap_or(Self::Text(String::new()));
        match items.into_iter().reduce(|first, rest| msg!("list", first, rest).into()) {
            Some(first) => msg!("list-end", first, last).into(),
            None => last,
        }
    }

    /// Writes a large number with its digits in groups.
    pub fn grouped(number: usize) -> Self {
        if number < 1000 {
            return number.into();
        }
        let rest = &format!("{:03}", number % 1000);
        msg!("digit-groups", first = Self::grouped(number / 1000), rest).into()
    }

    /// A name as the key of a Fluent selector.
    pub fn key(name: &str) -> Self {
        Self::Text(name.to_ascii_lowercase().replace(' ', "-"))
    }
}

impl From<Message> for Variable {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<i32> for Variable {
    fn from(number: i32) -> Self {
        Self::Number(number)
    }
}

impl From<u8> for Variable {
    fn from(number: u8) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Variable {
    fn from(number: usize) -> Self {
        Self::Number(number.try_into().unwrap_or(i32::MAX))
    }
}

/// Any text may be a user's, so it is made harmless.
impl From<&str> for Variable {
    fn from(text: &str) -> Self {
        Self::Text(Plain(text).to_string())
    }
}

impl From<&String> for Variable {
    fn from(text: &String) -> Self {
        text.as_str().into()
    }
}

impl From<char> for Variable {
    fn from(mark: char) -> Self {
        (&mark.to_string()).into()
    }
}
