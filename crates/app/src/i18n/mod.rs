//! What the page says. The words are in `www/locales`, in a Fluent file for each language.

mod language;
mod message;
mod terms;
mod viewpoint;
mod voice;
mod words;

pub use language::{Language, is_han};
pub use message::{Message, Variable};
pub use terms::kind_key;
pub use viewpoint::Viewpoint;
pub use voice::Voice;
pub use words::Words;
