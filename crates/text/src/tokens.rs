//! Splits a row's text, once, into its margins and the ways in which the rest may be cells.

use crate::marks::{self, BLANK, LONG};
use crate::remarks::{self, is_exit_word};

/// Of the car toy and of Klotski.
const SHORTEST_ROW: usize = 4;

/// What stands beside a row's cells.
#[derive(Clone, Copy, Default)]
pub struct Margin {
    pub has_bar: bool,
    pub sign: Option<Sign>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    /// The exit is here.
    Exit,
    /// The target is in this lane.
    Lane,
}

/// One way to take a row.
#[derive(Clone, Default)]
pub struct Cut {
    pub marks: Vec<char>,
    /// Where each stands in the text, in characters.
    pub columns: Vec<usize>,
    pub left: Margin,
    pub right: Margin,
    pub note: String,
    /// The first cell that is spelt with several characters, and means nothing.
    pub long_label: Option<String>,
    pub is_delimited: bool,
}

/// A character with its column.
type Placed = (usize, char);

fn spelling(text: &[Placed]) -> String {
    text.iter().map(|&(_, character)| character).collect()
}

fn trimmed(mut text: &[Placed]) -> &[Placed] {
    while let [(_, ' ' | '\t'), rest @ ..] | [rest @ .., (_, ' ' | '\t')] = text {
        text = rest;
    }
    text
}

/// The plainest first, and never none.
pub fn cuts(text: &str) -> Vec<Cut> {
    let placed: Vec<Placed> = text.chars().enumerate().collect();
    let mut margins = Cut::default();
    let inner = within_bars(within_arrows(&placed, &mut margins), &mut margins);
    let mut cuts = cells(inner, &margins);

    // Dashes that touch an arrow may be empty cells.
    let offset = inner.first().map_or(0, |&(column, _)| column);
    let is_dash = |&&(_, character): &&Placed| character == '-';
    let touches = |end: Option<&Placed>| {
        if end.is_some_and(|(_, character)| !character.is_whitespace()) { 9 } else { 0 }
    };
    for dashes in 1..=placed[offset + inner.len()..]
        .iter()
        .take_while(is_dash)
        .count()
        .min(touches(inner.last()))
    {
        cuts.extend(cells(&placed[offset..offset + inner.len() + dashes], &margins));
    }
    for dashes in
        1..=placed[..offset].iter().rev().take_while(is_dash).count().min(touches(inner.first()))
    {
        cuts.extend(cells(&placed[offset - dashes..offset + inner.len()], &margins));
    }
    for start in note_starts(inner) {
        let mut noted = margins.clone();
        noted.take_note(spelling(trimmed(&inner[start..])));
        cuts.extend(cells(&inner[..start], &noted));
    }
    let variants =
        |cut: &Cut| [cut.without_gate(true), cut.without_gate(false), cut.without_blank_end()];
    let variants: Vec<Cut> = cuts.iter().flat_map(variants).flatten().collect();
    cuts.extend(variants.into_iter().chain(with_spaces_as_cells(inner, &margins)));
    cuts.sort_by_key(|cut| cut.long_label.is_some());
    cuts
}

impl Cut {
    /// Whether every second cell is a space, which then only sets the others apart.
    pub fn has_only_spacing(&self) -> bool {
        self.marks.len() > 1
            && self.marks.iter().skip(1).step_by(2).all(|&mark| mark == marks::SPACE)
    }
    fn take_note(&mut self, note: String) {
        if is_exit_word(&note) || note == "K" {
            self.right.sign = Some(Sign::Exit);
        } else if remarks::is_only_about_target(&note) {
            self.right.sign.get_or_insert(Sign::Lane);
        }
        self.note = note;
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
        cut.marks.remove(index);
        cut.columns.remove(index);
        Some(cut)
    }

    fn without_blank_end(&self) -> Option<Self> {
        let length = self.marks.iter().rposition(|&mark| mark != BLANK)? + 1;
        let (marks, columns) = (self.marks[..length].to_vec(), self.columns[..length].to_vec());
        (length < self.marks.len()).then(|| Self { marks, columns, ..self.clone() })
    }
}

/// The length of the arrow that a text starts with, and whether it points left.
fn arrow(text: &[Placed]) -> Option<(usize, bool)> {
    let run = |from: usize, among: &str| {
        text[from..].iter().take(20).take_while(|(_, character)| among.contains(*character)).count()
    };
    let (heads, shaft) = (run(0, "<←⇐⬅⟵◀◄"), run(0, "-="));
    if heads > 0 {
        return Some((heads + run(heads, "-="), true));
    }
    let heads = run(shaft, ">→⇒➡⟶▶►");
    (heads > 0).then_some((shaft + heads, false))
}

/// An arrow that points away from the board, or has the word for it, shows the exit. One that points
/// at a row shows the target's lane, unless it only leads to some other note.
fn sign(points_away: bool, words: &str) -> Option<Sign> {
    if words.split(|character: char| !marks::is_letter(character)).any(is_exit_word) {
        Some(Sign::Exit)
    } else if words.is_empty() {
        Some(if points_away { Sign::Exit } else { Sign::Lane })
    } else {
        remarks::is_only_about_target(words).then_some(Sign::Lane)
    }
}

fn within_arrows<'a>(mut text: &'a [Placed], margins: &mut Cut) -> &'a [Placed] {
    let indent = text.iter().take_while(|(_, character)| character.is_whitespace()).count();
    let letters = text[indent..].iter().take_while(|(_, letter)| marks::is_letter(*letter)).count();
    let word = Some(spelling(&text[indent..indent + letters])).filter(|word| is_exit_word(word));
    let rest = if word.is_some() { trimmed(&text[indent + letters..]) } else { &text[indent..] };
    if let Some((length, points_left)) = arrow(rest).or(word.as_ref().map(|_| (0, true))) {
        margins.left.sign = sign(points_left, &word.unwrap_or_default());
        text = &rest[length..];
    }
    let found = (2..text.len()).find_map(|start| Some((start, arrow(&text[start..])?)));
    let Some((start, (length, points_left))) = found else { return text };
    margins.note = spelling(trimmed(&text[start + length..]));
    margins.right.sign = sign(!points_left, margins.note.trim_matches(['|', ' ']));
    &text[..start]
}

fn within_bars<'a>(mut text: &'a [Placed], margins: &mut Cut) -> &'a [Placed] {
    let is_bar = |&(_, character): &Placed| character == '|';
    let bars = text.iter().filter(|placed| is_bar(placed)).count();
    if let Some(first) = text.iter().position(is_bar) {
        let before = trimmed(&text[..first]);
        let is_heading = bars <= 2 && before.len() == 1 && trimmed(&text[first + 1..]).len() > 3;
        if before.is_empty() || is_heading {
            margins.left.has_bar = true;
            if spelling(before) == "K" {
                margins.left.sign = Some(Sign::Exit);
            }
            text = &text[first + 1..];
        }
    }
    if let Some(last) = text.iter().rposition(is_bar) {
        let after = trimmed(&text[last + 1..]);
        let is_note = after.len() > 1 && text[last + 1].1 == ' ' && !is_cells(after);
        if after.is_empty()
            || margins.left.has_bar && bars == 2
            || is_note && (margins.left.has_bar || bars == 1 && last > 3)
        {
            margins.right.has_bar = true;
            if !after.is_empty() {
                margins.take_note(spelling(after));
            }
            text = &text[..last];
        }
    }
    text
}

/// Whether a word could be a cell or a run of cells, as a word of prose could not.
pub fn is_word_of_cells(word: &str) -> bool {
    is_cells(&word.chars().enumerate().collect::<Vec<_>>())
}

fn is_cells(word: &[Placed]) -> bool {
    let makes_sense = |&index: &usize| {
        let is_twin = |other: usize| word.get(other).is_some_and(|other| other.1 == word[index].1);
        marks::is_empty(word[index].1) || is_twin(index.wrapping_sub(1)) || is_twin(index + 1)
    };
    let is_lower_case = word.iter().all(|(_, letter)| letter.is_ascii_lowercase());
    word.len() == 1
        || !is_lower_case && 2 * (0..word.len()).filter(makes_sense).count() >= word.len()
}

/// Where a note may begin: at a word of prose, or, with one to come, after a wide space or a row that
/// has no spaces of its own.
fn note_starts(text: &[Placed]) -> Vec<usize> {
    let is_break = |&(_, character): &Placed| " \t,;".contains(character);
    let words: Vec<&[Placed]> = text.split(is_break).filter(|word| !word.is_empty()).collect();
    let Some(last_prose) = words.iter().rposition(|word| !is_cells(word)) else {
        return Vec::new();
    };
    let space_before =
        |index: usize| words[index][0].0 - words[index - 1][0].0 - words[index - 1].len();
    let usual_space = if words.len() > 2 { space_before(2) } else { 1 };
    let starts = (1..=last_prose.min(24)).filter_map(|index| {
        let (before, word) = (words[index - 1], words[index]);
        let end = before[before.len() - 1].0 + 1;
        let is_set_apart =
            space_before(index) > usual_space || before.len() >= 3 || word[0].1 == '#';
        (is_set_apart || !is_cells(word)).then_some(end - text[0].0)
    });
    starts.take(4).collect()
}

/// With a cell for each character, and with one for each word where that differs.
fn cells(text: &[Placed], margins: &Cut) -> Vec<Cut> {
    let has =
        |text: &[Placed], wanted: char| text.iter().any(|&(_, character)| character == wanted);
    // Commas that only end a row set no cells apart.
    let ends = text.iter().rev().take_while(|(_, character)| ",; ".contains(*character)).count();
    let unended = &text[..text.len() - ends];
    let is_undivided = trimmed(unended).len() > 1 && !has(unended, ',') && !has(unended, ';');
    let text =
        if is_undivided && mark_of(spelling(unended).trim()).is_none() { unended } else { text };
    // Tabs at the ends of a row of several characters only indent it.
    let is_tabbed = has(trimmed(text), '\t') || trimmed(text).len() <= 1;
    let delimiter = ['|', ',', ';', '\t', ':']
        .into_iter()
        .find(|&delimiter| has(text, delimiter) && (delimiter != '\t' || is_tabbed));
    let mut fields: Vec<&[Placed]> = match delimiter {
        Some(delimiter) => {
            text.split(|&(_, character)| character == delimiter).map(trimmed).collect()
        }
        None => text
            .split(|(_, character)| character.is_whitespace())
            .filter(|word| !word.is_empty())
            .collect(),
    };
    if let Some(&first @ [(_, '-' | '*' | '•'), (_, ' '), ..]) = fields.first() {
        fields.splice(..1, [&first[..1], trimmed(&first[1..])]);
    }
    let cut = |cells: Vec<Placed>| {
        let (columns, marks) = cells.into_iter().unzip();
        Cut { marks, columns, is_delimited: delimiter.is_some(), ..margins.clone() }
    };
    let or_blank =
        |field: &&'_ [Placed]| if field.is_empty() { vec![(0, BLANK)] } else { field.to_vec() };
    let mut characters: Vec<Placed> = Vec::with_capacity(text.len());
    for field in &fields {
        characters.extend(
            or_blank(field).iter().filter(|placed| field.is_empty() || !placed.1.is_whitespace()),
        );
    }
    if fields.len() < 3 || characters.len() == fields.len() {
        return vec![cut(characters)];
    }
    let word = |field: &&[Placed]| match or_blank(field)[..] {
        [single] => single,
        _ => (field[0].0, mark_of(&spelling(field)).unwrap_or(LONG)),
    };
    let mut words = cut(fields.iter().map(word).collect());
    words.long_label =
        words.marks.iter().position(|&mark| mark == LONG).map(|at| spelling(fields[at]));
    if words.long_label.is_none() {
        vec![words, cut(characters)]
    } else {
        vec![cut(characters), words]
    }
}

/// The one cell that a word stands for.
pub fn mark_of(word: &str) -> Option<char> {
    // Spreadsheets and NumPy print 2 as `2.0` or `2.`.
    let whole = match word.split_once('.') {
        Some((whole, fraction)) if fraction.len() < 3 && fraction.trim_matches('0').is_empty() => {
            whole
        }
        _ => word,
    };
    match word {
        "null" | "None" | "nil" | "NaN" | "nan" | "__" | "--" | ".." => Some('.'),
        "小兵" | "小卒" => Some('兵'),
        "曹操" | "关羽" | "张飞" | "赵云" | "马超" | "黄忠" => word.chars().next(),
        "關羽" | "張飛" | "趙雲" | "馬超" | "黃忠" => word.chars().next(),
        _ if whole == "-1" => Some('.'),
        _ => marks::of_number(whole.parse().ok().filter(|_| whole.len() <= 2)?),
    }
}

/// In a row that shows no empty cell, each space may be one, but for any that indent a row of Klotski.
fn with_spaces_as_cells(text: &[Placed], margins: &Cut) -> Vec<Cut> {
    let is_piece =
        |mark: char| marks::is_soldier(mark) || marks::is_label(mark) && !marks::is_empty(mark);
    let cut = |text: &[Placed]| {
        let (columns, marks): (Vec<usize>, Vec<char>) = text.iter().copied().unzip();
        let is_plain =
            marks.contains(&BLANK) && marks.iter().all(|&mark| mark == BLANK || is_piece(mark));
        let marks =
            marks.iter().map(|&mark| if mark == BLANK { marks::SPACE } else { mark }).collect();
        (is_plain && text.len() >= SHORTEST_ROW).then(|| Cut { marks, columns, ..margins.clone() })
    };
    // The space before an arrow belongs to the arrow.
    let text = match text {
        [row @ .., (_, ' ')]
            if !margins.right.has_bar
                && (margins.right.sign.is_some() || !margins.note.is_empty()) =>
        {
            row
        }
        _ => text,
    };
    let (indent, end) = text.split_at(text.len().saturating_sub(SHORTEST_ROW));
    let unindented = Some(end).filter(|_| !indent.is_empty() && trimmed(indent).is_empty());
    [Some(text), unindented].into_iter().flatten().filter_map(cut).collect()
}
