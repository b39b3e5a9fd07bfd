//! The ways in which a row's text may be cells, with what stands in its margins.

use std::ops::Range;

use super::Sign;
use crate::marks::{self, BLANK, LONG, SPACE};
use crate::prose::{is_exit_word, is_only_about_target};
use crate::tokens::{Kind, Token, tokens};

/// No row of the car toy or of Klotski is shorter.
const SHORTEST_ROW: usize = 4;
/// A spreadsheet may run on in blank cells. This many still hold any board with its margin.
const WIDEST_SHEET: usize = 20;
const MOST_NOTE_STARTS: usize = 4;

#[derive(Clone, Copy, Default)]
pub struct Margin {
    pub has_bar: bool,
    pub sign: Option<Sign>,
}

/// One way to take a row.
#[derive(Clone, Default)]
pub struct Cut {
    pub marks: Vec<char>,
    /// The columns that each covers.
    pub spans: Vec<Range<usize>>,
    pub left: Margin,
    pub right: Margin,
    pub note: String,
    /// The first cell that is spelt with several characters, and is no label.
    pub long_label: Option<String>,
    pub is_delimited: bool,
    /// Only a space parts its first mark from the next, though delimiters part the rest.
    pub has_bullet: bool,
    /// Some word of several characters was taken a character at a time.
    pub is_packed: bool,
}

/// The plainest first, and never none.
pub fn cuts(text: &str) -> Vec<Cut> {
    let (all, mut margins) = (tokens(text), Cut::default());
    let (inner, arrows) = within_arrows(text, &all, &mut margins);
    let inner = within_bars(text, &all, inner, &mut margins);
    let words = &all[inner.clone()];
    let mut cuts = cells(words, &margins);
    if let ([packed], [first, .., last] | [first @ last]) = (&cuts.clone()[..], words) {
        // Dashes that touch an arrow may be empty cells.
        let dashes =
            |arrow: Option<Token>| arrow.map_or(0, |arrow| arrow.text.matches('-').count());
        let left = dashes(arrows[0].filter(|arrow| arrow.end_column() == first.column));
        let right = dashes(arrows[1].filter(|arrow| arrow.column == last.end_column()));
        cuts.extend((1..=left.min(9)).map(|count| packed.with_dashes(count, 0)));
        cuts.extend((1..=right.min(9)).map(|count| packed.with_dashes(count, packed.marks.len())));
    }
    for start in note_starts(words) {
        let mut noted = margins.clone();
        noted.take_note(text_of(text, &words[start..]));
        cuts.extend(cells(&words[..start], &noted));
    }
    let variants =
        |cut: &Cut| [cut.without_gate(true), cut.without_gate(false), cut.without_blank_end()];
    cuts.extend(cuts.iter().flat_map(variants).flatten().collect::<Vec<_>>());

    let start = inner.start.checked_sub(1).map_or(0, |before| all[before].end_offset());
    let between =
        &text[start..all.get(inner.end).map_or(text.len(), |after| after.offset).max(start)];
    // The space before an arrow belongs to the arrow.
    let is_before_arrow = all.get(inner.end).is_some_and(Token::is_arrow);
    let between = between.strip_suffix(' ').filter(|_| is_before_arrow).unwrap_or(between);
    cuts.extend(with_spaces_as_cells(between, text[..start].chars().count(), &margins));
    cuts.sort_by_key(|cut| cut.long_label.is_some());
    cuts
}

/// The marks of a text that has no margins.
pub fn plain_marks(text: &str) -> Vec<char> {
    cells(&tokens(text), &Cut::default()).swap_remove(0).marks
}

impl Cut {
    /// Whether every second cell is a space, which then only sets the others apart.
    pub fn has_only_spacing(&self) -> bool {
        self.marks.len() > 1 && self.marks.iter().skip(1).step_by(2).all(|&mark| mark == SPACE)
    }

    pub fn remove(&mut self, index: usize) {
        self.marks.remove(index);
        self.spans.remove(index);
    }

    pub fn remove_blanks(&mut self) {
        while let Some(blank) = self.marks.iter().position(|&mark| mark == BLANK) {
            self.remove(blank);
        }
    }

    pub fn part(&self, cells: Range<usize>) -> Self {
        Self {
            marks: self.marks[cells.clone()].into(),
            spans: self.spans[cells].into(),
            ..self.clone()
        }
    }

    pub fn insert(&mut self, index: usize, mark: char) {
        self.marks.insert(index, mark);
        self.spans.insert(index, self.spans[index.saturating_sub(1)].clone());
    }

    fn take_note(&mut self, note: &str) {
        if is_exit_word(note) || note == "K" {
            self.right.sign = Some(Sign::Exit);
        } else {
            self.right.sign = self.right.sign.or(is_only_about_target(note).then_some(Sign::Lane));
            self.note = format!("{note} {}", self.note);
        }
    }

    fn with_dashes(&self, count: usize, index: usize) -> Self {
        let mut cut = self.clone();
        (0..count).for_each(|_| cut.insert(index, '-'));
        cut
    }

    /// Less an end cell that stands for the exit: a `K`, or whatever replaces a frame's bar.
    fn without_gate(&self, is_left: bool) -> Option<Self> {
        let index = if is_left { 0 } else { self.marks.len().checked_sub(1)? };
        let (own, other) = if is_left { (self.left, self.right) } else { (self.right, self.left) };
        let mark = *self.marks.get(index).filter(|_| !own.has_bar)?;
        if mark != 'K' && !(other.has_bar && (marks::is_empty(mark) || "E=:".contains(mark))) {
            return None;
        }
        let mut cut = self.clone();
        if is_left { &mut cut.left } else { &mut cut.right }.sign = Some(Sign::Exit);
        cut.remove(index);
        Some(cut)
    }

    fn without_blank_end(&self) -> Option<Self> {
        let length = self.marks.iter().rposition(|&mark| mark != BLANK)? + 1;
        (length < self.marks.len()).then(|| self.part(0..length))
    }
}

fn text_of<'a>(line: &'a str, tokens: &[Token]) -> &'a str {
    let ends = tokens.first().zip(tokens.last());
    ends.map_or("", |(first, last)| {
        line[first.offset..last.end_offset()].trim_matches(['|', ' ', '\t'])
    })
}

/// An arrow that points away from the board, or has the word for it, shows the exit. One that points
/// at a row shows the target's lane, unless it only leads to some other note.
fn within_arrows<'a>(
    text: &str,
    all: &[Token<'a>],
    margins: &mut Cut,
) -> (Range<usize>, [Option<Token<'a>>; 2]) {
    let indent = all.iter().take_while(|token| token.text == "\t").count();
    let has_word = all.get(indent).is_some_and(|first| is_exit_word(first.text));
    let left = all.get(indent + usize::from(has_word)).copied().filter(Token::is_arrow);
    let mut start = 0;
    if has_word || left.is_some() {
        let points_in = !has_word && left.is_some_and(|arrow| arrow.kind == Kind::RightArrow);
        margins.left.sign = Some(if points_in { Sign::Lane } else { Sign::Exit });
        start = indent + usize::from(has_word) + usize::from(left.is_some());
    }
    let Some(end) = (start + 1..all.len()).find(|&index| all[index].is_arrow()) else {
        return (start..all.len(), [left, None]);
    };
    let note = text_of(text, &all[end + 1..]);
    margins.right.sign = match all[end].kind {
        _ if all[end + 1..].iter().any(|word| is_exit_word(word.text)) => Some(Sign::Exit),
        _ if !note.is_empty() => is_only_about_target(note).then_some(Sign::Lane),
        Kind::RightArrow => Some(Sign::Exit),
        _ => Some(Sign::Lane),
    };
    margins.note = if is_exit_word(note) { "" } else { note }.into();
    (start..end, [left, Some(all[end])])
}

fn within_bars(
    text: &str,
    all: &[Token],
    mut inner: Range<usize>,
    margins: &mut Cut,
) -> Range<usize> {
    let bars: Vec<usize> = inner.clone().filter(|&index| all[index].text == "|").collect();
    let written = |range: Range<usize>| text_of(text, &all[range]);
    if let Some(&first) = bars.first() {
        let before = written(inner.start..first);
        let is_last_at_end = bars.len() == 2 && written(bars[1]..inner.end).is_empty();
        let is_heading = (bars.len() == 1 || is_last_at_end)
            && before.chars().count() == 1
            && written(first..inner.end).len() > 3;
        if before.is_empty() || is_heading {
            margins.left.has_bar = true;
            margins.left.sign = margins.left.sign.or((before == "K").then_some(Sign::Exit));
            inner.start = first + 1;
        }
    }
    if let Some(&last) = bars.last().filter(|&&last| last >= inner.start) {
        let after = written(last..inner.end);
        let is_note =
            text[all[last].end_offset()..].starts_with(' ') && !marks::is_run_of_cells(after);
        let is_framed = margins.left.has_bar;
        if after.is_empty()
            || is_framed && bars.len() == 2 && marks::of_word(written(inner.start..last)).is_none()
            || is_note && (is_framed || bars.len() == 1 && all[last].column > 3)
        {
            margins.right.has_bar = true;
            margins.take_note(after);
            inner.end = last;
        }
    }
    inner
}

/// Where a note may begin: at a word of prose, or, with one to come, after a wide space or a row that
/// has no spaces of its own.
fn note_starts(tokens: &[Token]) -> Vec<usize> {
    let words: Vec<usize> = (0..tokens.len()).filter(|&index| tokens[index].is_word()).collect();
    let is_prose =
        |word: &Token| !marks::is_run_of_cells(word.text) && marks::of_word(word.text).is_none();
    let is_code = |word: &Token| is_prose(word) || word.text.starts_with('#') && word.width > 1;
    let Some(last_prose) = words.iter().rposition(|&index| is_code(&tokens[index])) else {
        return Vec::new();
    };
    let space_before = |word_index: usize| {
        tokens[words[word_index]].column - tokens[words[word_index - 1]].end_column()
    };
    let usual_space = if words.len() > 2 { space_before(2) } else { 1 };
    let starts_note = |&word_index: &usize| {
        let (before, word) = (&tokens[words[word_index - 1]], &tokens[words[word_index]]);
        space_before(word_index) > usual_space
            || before.width >= 3
            || is_code(word)
            || word.text == "#"
    };
    let starts = (1..=last_prose.min(24)).filter(starts_note).take(MOST_NOTE_STARTS);
    starts.map(|word_index| words[word_index - 1] + 1).collect()
}

/// With a cell for each character, and with one for each word where that differs.
fn cells(mut tokens: &[Token], margins: &Cut) -> Vec<Cut> {
    // Beside a row that has no delimiters of its own, commas only end it and tabs only indent it.
    let padding = |token: &&Token| [",", ";", "\t"].contains(&token.text);
    let indent = tokens.iter().take_while(|token| token.text == "\t").count();
    let core = &tokens
        [indent..(tokens.len() - tokens.iter().rev().take_while(padding).count()).max(indent)];
    let is_one_cell =
        matches!(core, [word] if marks::of_word(word.text).is_some()) || core.is_empty();
    if !is_one_cell && !core.iter().any(|token| padding(&token)) {
        tokens = core;
    }
    let delimiter = ["|", ",", ";", "\t", ":"]
        .into_iter()
        .find(|&mark| tokens.iter().any(|token| token.text == mark));
    let mut fields: Vec<&[Token]> = match delimiter {
        Some(delimiter) => tokens.split(|token| token.text == delimiter).collect(),
        None => tokens.chunk_by(|first, second| first.end_column() == second.column).collect(),
    };
    let mut has_bullet = false;
    if let Some(&first @ [Token { text: "-" | "*" | "•", .. }, _, ..]) = fields.first() {
        fields.splice(..1, [&first[..1], &first[1..]]);
        has_bullet = true;
    }
    if fields.iter().skip(WIDEST_SHEET).all(|field| field.is_empty()) {
        fields.truncate(WIDEST_SHEET);
    }
    let empty = Cut { has_bullet, is_delimited: delimiter.is_some(), ..margins.clone() };
    let (mut by_word, mut by_character) = (empty.clone(), Cut { is_packed: true, ..empty });
    for field in &fields {
        let parts: Vec<&Token> = field.iter().filter(|token| token.text != "\t").collect();
        let span = parts
            .first()
            .zip(parts.last())
            .map_or(0..0, |(first, last)| first.column..last.end_column());
        let mark = match parts[..] {
            [] => Some(BLANK),
            [word] => marks::of_word(word.text),
            _ => None,
        };
        if mark.is_none_or(|mark| marks::number_of(mark) > Some(50)) {
            by_word.long_label.get_or_insert_with(|| {
                parts.iter().map(|part| part.text).collect::<Vec<_>>().join(" ")
            });
        }
        by_word.marks.push(mark.unwrap_or(LONG));
        by_word.spans.push(span);
        let placed = parts.iter().flat_map(|part| part.text.chars().zip(part.column..));
        for (mark, column) in placed.chain(parts.is_empty().then_some((BLANK, 0))) {
            by_character.marks.push(mark);
            by_character.spans.push(column..column + 1);
        }
    }
    match (by_word.marks.len(), by_word.marks.contains(&LONG)) {
        (cells, _) if cells == by_character.marks.len() => vec![by_word],
        (..3, true) => vec![by_character],
        (1, _) | (_, true) => vec![by_character, by_word],
        _ => vec![by_word, by_character],
    }
}

/// In a row that shows no empty cell, each space may be one, but for any that indent a row of Klotski.
/// Beside Chinese characters, which are twice as wide, two spaces may be one.
fn with_spaces_as_cells(text: &str, column: usize, margins: &Cut) -> Vec<Cut> {
    let is_piece =
        |mark: char| marks::is_soldier(mark) || marks::is_label(mark) && !marks::is_empty(mark);
    if !text.contains(' ') || !text.chars().all(|mark| mark == ' ' || is_piece(mark)) {
        return Vec::new();
    }
    let all: Vec<char> = text.replace(' ', &SPACE.to_string()).chars().collect();
    let (indent, end) = all.split_at(all.len().saturating_sub(SHORTEST_ROW));
    let is_indented = !indent.is_empty() && indent.iter().all(|&mark| mark == SPACE);
    let paired = (!text.is_ascii())
        .then(|| text.replace("  ", &SPACE.to_string()))
        .filter(|text| !text.contains(' '));
    let rows = [
        Some((0, all.clone())),
        is_indented.then(|| (indent.len(), end.to_vec())),
        paired.map(|text| (0, text.chars().collect())),
    ];
    let cut = |(indent, marks): (usize, Vec<char>)| {
        let spans =
            (column + indent..).take(marks.len()).map(|column| column..column + 1).collect();
        (marks.len() >= SHORTEST_ROW && marks.contains(&SPACE)).then(|| Cut {
            marks,
            spans,
            ..margins.clone()
        })
    };
    rows.into_iter().flatten().filter_map(cut).collect()
}
