//! Titles, notes and comments. They are skipped, but not before they are heard: one may speak of the
//! exit or name the target.

use unjam_core::{Direction, Layout};

const EXIT_WORDS: [&str; 5] = ["exit", "出口", "out", "goal", "escape"];
/// These also turn up in sentences that are not about the exit.
const LOOSE_WORDS: usize = 3;
const TARGET_WORDS: [&str; 14] = [
    "target", "red", "main", "primary", "player", "hero", "goal", "free", "out", "escape", "目标",
    "目標", "红", "紅",
];
/// A label counts as named within this many characters of such a word.
const NEAR: usize = 14;

pub struct Remark {
    pub line: usize,
    pub text: String,
}

pub fn is_exit_word(word: &str) -> bool {
    EXIT_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// Such as "red car": it speaks of the target, and leaves it to its place to say which that is.
pub fn is_only_about_target(note: &str) -> bool {
    let lower = note.to_ascii_lowercase();
    note.split(' ').count() <= 3
        && words(note).all(|(_, word)| word.len() > 1)
        && TARGET_WORDS.iter().any(|word| find(&lower, word).is_some())
}

pub fn words_for(side: Direction) -> [&'static str; 4] {
    match side {
        Direction::Up => ["top", "up", "north", "上"],
        Direction::Right => ["right", "right", "east", "右"],
        Direction::Down => ["bottom", "down", "south", "下"],
        Direction::Left => ["left", "left", "west", "左"],
    }
}

/// The runs of Latin letters and digits, each with where it starts.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let words =
        text.split(|character: char| !character.is_ascii_alphanumeric() && character != '\'');
    words
        .filter(|word| !word.is_empty())
        .map(|word| (word.as_ptr().addr() - text.as_ptr().addr(), word))
}

/// Chinese has no spaces, so its words are found anywhere.
fn find(lower_case: &str, wanted: &str) -> Option<usize> {
    if wanted.is_ascii() {
        words(lower_case)
            .find(|&(_, word)| word == wanted || word.strip_suffix('s') == Some(wanted))
            .map(|(start, _)| start)
    } else {
        lower_case.find(wanted)
    }
}

pub fn sides_in(text: &str) -> Vec<Direction> {
    let lower = text.to_ascii_lowercase();
    let is_named =
        |side: &Direction| words_for(*side).iter().any(|word| find(&lower, word).is_some());
    Direction::ALL.into_iter().filter(is_named).collect()
}

impl Remark {
    /// `Some` if it may put the exit on another side, and true if it surely does.
    pub fn disputes(&self, side: Direction) -> Option<bool> {
        let (lower, sides) = (self.text.to_ascii_lowercase(), sides_in(&self.text));
        if sides.is_empty() || sides.contains(&side) {
            return None;
        }
        let word = EXIT_WORDS.iter().position(|word| find(&lower, word).is_some());
        // A setting whose name is misspelt, such as "exti: left".
        let is_setting = words(&lower).count() == 2 && lower.contains([':', '=']);
        word.map(|place| place < EXIT_WORDS.len() - LOOSE_WORDS).or(is_setting.then_some(false))
    }

    /// The piece whose label stands nearest to a word for the target.
    pub fn target_in(&self, layout: &Layout) -> Option<usize> {
        let lower = self.text.to_ascii_lowercase();
        let span = |word: &&str| find(&lower, word).map(|start| (start, start + word.len()));
        let (first, last) = TARGET_WORDS.iter().find_map(span)?;
        let named = words(&self.text).filter_map(|(start, word)| {
            let after = &self.text[start + word.len()..];
            let opens_sentence = ["A", "a", "I"].contains(&word)
                && after.strip_prefix(' ').is_some_and(|next| {
                    next.starts_with(|first: char| first.is_ascii_lowercase())
                        && !["is ", "out"].iter().any(|verb| next.starts_with(verb))
                });
            let is_called = |label: &str| word == label || word == label.repeat(2);
            let piece =
                layout.pieces.iter().position(|piece| !piece.is_wall && is_called(&piece.label))?;
            let distance = start.saturating_sub(last).max(first.saturating_sub(start + word.len()));
            (distance <= NEAR && !opens_sentence).then_some((distance, piece))
        });
        named.min().map(|(_, piece)| piece)
    }
}
