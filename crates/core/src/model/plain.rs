//! Shows a user's text harmlessly.

use std::fmt::{self, Write};

/// Displays with control characters spelt out, and cut short if it is long.
pub struct Plain<'a>(pub &'a str);

impl Plain<'_> {
    const LONGEST: usize = 60;

    /// Terminal controls, and the marks that reorder the text around them.
    pub fn is_control(character: char) -> bool {
        character.is_control()
            || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    }
}

impl fmt::Display for Plain<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (count, character) in self.0.chars().enumerate() {
            match character {
                _ if count == Self::LONGEST => return f.write_char('…'),
                '\t' => f.write_char(' ')?,
                _ if Self::is_control(character) => write!(f, "\\u{:04x}", character as u32)?,
                _ => f.write_char(character)?,
            }
        }
        Ok(())
    }
}
