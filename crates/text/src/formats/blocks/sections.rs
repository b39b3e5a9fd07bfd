//! Splits a text of blocks into its settings, its board and its goal.

use unjam_core::EMPTY;

use crate::lines::Line;
use crate::marks;
use crate::tokens::WRAPPERS;

const DELIMITERS: [char; 4] = [',', ';', '|', '\t'];
/// Names that take one word, names that take the rest of their line, and names that rows follow.
const WORD_NAMES: [&str; 5] = ["toy", "lanes", "size", "exit", "target"];
const LIST_NAMES: [&str; 2] = ["colours", "colors"];
const GOAL_NAMES: [&str; 3] = ["goal", "目标", "目標"];
const BOARD_NAMES: [&str; 3] = ["start", "board", "grid"];

/// A text is first taken as it stands, since any character may be a label.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    Literal,
    /// Delimiters, quotes, frames, comments and titles are passed over.
    Lenient,
}

pub struct Row {
    pub line: usize,
    pub marks: Vec<char>,
}

pub struct Setting {
    pub line: usize,
    pub name: &'static str,
    pub value: String,
}

#[derive(Default)]
pub struct Sections {
    pub settings: Vec<Setting>,
    pub board: Vec<Row>,
    pub goal: Vec<Row>,
    is_in_goal: bool,
    /// With no dot in the text, a spreadsheet's blank cells are the empty ones.
    has_dots: bool,
}

impl Sections {
    pub fn of(lines: &[Line], reading: Reading) -> Self {
        let has_dots = lines.iter().any(|line| line.text.contains([EMPTY, '•']));
        let mut sections = Self { has_dots, ..Self::default() };
        for line in lines {
            let text = if reading == Reading::Literal { line.written } else { &line.text };
            sections.take(line.number, text, Some(reading));
            if reading == Reading::Lenient {
                sections.take(line.number, &line.comment, None);
            }
            // A goal may come first, and then its own line or a blank one ends it.
            let has_ended = text.contains('/') || line.written.is_empty();
            sections.is_in_goal &=
                !(has_ended && sections.board.is_empty() && !sections.goal.is_empty());
        }
        if reading == Reading::Lenient {
            sections.drop_titles();
        }
        sections
    }

    /// With no reading, the text is a comment, and only its settings count.
    fn take(&mut self, line: usize, text: &str, reading: Option<Reading>) {
        let (lower, mut start) = (text.to_ascii_lowercase(), 0);
        let add_rows = |sections: &mut Self, part: &str| {
            let has_blanks = !sections.has_dots && part.len() == text.len();
            let rows = match reading {
                Some(Reading::Literal) => {
                    part.split('/').map(|row| row.trim().chars().collect()).collect()
                }
                Some(Reading::Lenient) => rows_in(part, has_blanks),
                None => Vec::new(),
            };
            let section =
                if sections.is_in_goal { &mut sections.goal } else { &mut sections.board };
            section.extend(
                rows.into_iter().filter(|marks| !marks.is_empty()).map(|marks| Row { line, marks }),
            );
        };
        for (at, _) in text.char_indices() {
            let Some((name, value_start)) =
                (at >= start).then(|| name_at(&lower, at, reading)).flatten()
            else {
                continue;
            };
            add_rows(self, &text[start..at]);
            let rest = &text[value_start..];
            let length = match name {
                _ if LIST_NAMES.contains(&name) => rest.len(),
                _ if WORD_NAMES.contains(&name) => {
                    let word = rest.trim_start_matches(is_separator);
                    rest.len()
                        - word.trim_start_matches(|mark| !is_separator(mark) && mark != '/').len()
                }
                _ => 0,
            };
            start = value_start + length;
            if WORD_NAMES.contains(&name) || LIST_NAMES.contains(&name) {
                let value = rest[..length].trim_matches(is_separator).trim_end_matches('.').into();
                self.settings.push(Setting { line, name, value });
            } else if reading.is_some() {
                self.is_in_goal = GOAL_NAMES.contains(&name);
            }
        }
        add_rows(self, &text[start..]);
    }

    /// A word above or below the rows is a title, if it has another width and looks like no row.
    fn drop_titles(&mut self) {
        let Some(width) = usual_width(self.board.iter().chain(&self.goal)) else { return };
        let is_row = |row: &Row| {
            row.marks.len() == width || marks::is_run_of_cells(&String::from_iter(&row.marks))
        };
        for rows in [&mut self.board, &mut self.goal] {
            rows.truncate(rows.iter().rposition(is_row).map_or(0, |last| last + 1));
            rows.drain(..rows.iter().position(is_row).unwrap_or_default());
        }
    }
}

/// The width that most rows have. Of two as common, it is the earlier.
pub fn usual_width<'a>(rows: impl Iterator<Item = &'a Row>) -> Option<usize> {
    let widths: Vec<usize> = rows.map(|row| row.marks.len()).take(100).collect();
    widths.iter().rev().copied().max_by_key(|width| widths.iter().filter(|&it| it == width).count())
}

fn is_separator(mark: char) -> bool {
    mark == ' ' || DELIMITERS.contains(&mark) || WRAPPERS.contains(&mark)
}

/// The name that starts here, and where its value starts. In a spreadsheet it needs no colon.
fn name_at(lower: &str, at: usize, reading: Option<Reading>) -> Option<(&'static str, usize)> {
    let mut names = WORD_NAMES.iter().chain(&LIST_NAMES).chain(&GOAL_NAMES).chain(&BOARD_NAMES);
    let name = *names.find(|name| lower[at..].starts_with(*name))?;
    let after = lower[at + name.len()..].trim_start_matches([' ', '"', '\'']);
    let is_cell = || {
        lower[..at].chars().rev().all(is_separator)
            && (after.is_empty() || after.starts_with(DELIMITERS))
    };
    match after.strip_prefix([':', '=']) {
        _ if lower[..at].ends_with(char::is_alphanumeric) => None,
        Some(value) => Some((name, lower.len() - value.len())),
        None => (reading == Some(Reading::Lenient) && is_cell()).then_some((name, at + name.len())),
    }
}

/// The rows on one line: single marks apart, or runs of marks that are all as long.
fn rows_in(text: &str, has_blanks: bool) -> Vec<Vec<char>> {
    let is_frame = text.contains(['-', '=']) && text.chars().all(|mark| "+-=|: ".contains(mark));
    let mut rows = Vec::new();
    for part in text.split(['/', ']', '}']).filter(|_| !is_frame) {
        let part = part.replace('•', ".");
        let words: Vec<Vec<char>> = part
            .split(is_separator)
            .filter(|word| !word.is_empty())
            .map(|word| word.chars().collect())
            .collect();
        if words.iter().any(|word| word.len() != words[0].len()) {
            return Vec::new();
        } else if words.iter().any(|word| word.len() > 1) {
            rows.extend(words);
        } else if has_blanks && part.contains([',', ';', '\t']) && !part.contains('[') {
            let cell =
                |field: &str| field.chars().find(|&mark| !is_separator(mark)).unwrap_or(EMPTY);
            rows.push(part.split(DELIMITERS).map(cell).collect());
        } else {
            rows.push(words.concat());
        }
    }
    rows
}
