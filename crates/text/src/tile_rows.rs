//! Cuts lines into rows of numbered tiles.

use std::ops::Range;

use crate::tidy::Line;

const GAP_MARKS: &str = "_.xX*•口#@?";
const PARTING: &str = " \t,|[](){}\"'+=:-";
const DELIMITERS: [char; 3] = [',', '|', '\t'];
const WORDS_FOR_A_GAP: [&str; 7] = ["none", "null", "nil", "blank", "gap", "empty", "b"];

#[derive(Clone)]
pub struct Mark {
    /// Empty for a gap.
    pub digits: String,
    /// The characters that it covers, counted from the start of its row.
    pub columns: Range<usize>,
}

#[derive(Clone)]
pub struct Row {
    pub line: usize,
    /// The words on its line, before its marks or after them.
    pub heading: String,
    pub note: String,
    pub marks: Vec<Mark>,
    /// In characters, with any spaces at its end.
    pub width: usize,
    /// The commas, bars and tabs before its first mark.
    pub lead: usize,
    pub is_indented: bool,
    /// Nothing parts its marks, so each digit may be a tile.
    pub is_solid: bool,
}

pub fn rows(lines: &[Line]) -> Vec<Row> {
    let mut rows = Vec::new();
    for Line { number, text, comment } in lines {
        let text = if text.trim().is_empty() && comment.trim().to_lowercase().starts_with("goal:") {
            comment
        } else {
            text
        };
        let headed = text.split_once([':', '=']).filter(|(heading, _)| heading.contains(is_letter));
        let (mut heading, cells) = headed.unwrap_or(("", text));
        let is_indented = text.starts_with(' ');
        for part in with_slashes_between_rows(cells).split('/') {
            let heading = std::mem::take(&mut heading).to_lowercase();
            rows.push(Row { heading, is_indented, ..row(*number, part) });
        }
    }
    rows.retain(|row| !(row.marks.is_empty() && row.heading.is_empty() && row.note.is_empty()));
    drop_bullets(&mut rows);
    rows
}

fn with_slashes_between_rows(cells: &str) -> String {
    let is_cell = |part: &str| part.trim().len() <= 2;
    let semicolon = if cells.split(';').all(is_cell) { "," } else { "/" };
    let parted =
        cells.replace(';', semicolon).replace("],", "]/").replace("),", ")/").replace("},", "}/");
    // On a line with one row of each, an arrow stands between two boards that are side by side.
    let arrow = if parted.contains('/') { "/" } else { " " };
    parted.replace("-->", arrow).replace("->", arrow).replace("=>", arrow).replace('→', arrow)
}

/// A board has one gap, so a gap at the start of every row is something else.
fn drop_bullets(rows: &mut [Row]) {
    let mut filled: Vec<_> = rows.iter_mut().filter(|row| !row.marks.is_empty()).collect();
    if filled.len() > 1 && filled.iter().all(|row| row.marks[0].digits.is_empty()) {
        for row in &mut filled {
            row.marks.remove(0);
        }
    }
}

fn is_letter(character: char) -> bool {
    character.is_alphabetic() && !GAP_MARKS.contains(character)
}

fn row(line: usize, text: &str) -> Row {
    let characters: Vec<char> = text.chars().collect();
    let mut row = Row {
        line,
        heading: String::new(),
        note: String::new(),
        marks: Vec::new(),
        width: characters.len(),
        lead: text
            .chars()
            .take_while(|&mark| PARTING.contains(mark))
            .filter(|mark| DELIMITERS.contains(mark))
            .count(),
        is_indented: false,
        is_solid: false,
    };
    let names_goal = text.contains("first") || text.contains("last");
    let mut at = 0;
    while let Some(&first) = characters.get(at) {
        let run = |is_alike: &dyn Fn(char) -> bool| {
            characters[at..].iter().take_while(|&&next| is_alike(next)).count().max(1)
        };
        let is_boundary =
            |place: usize| characters.get(place).is_none_or(|&next| " \t,|[]".contains(next));
        let length = match first {
            '0'..='9' => run(&|next| next.is_ascii_digit()),
            _ if first.is_ascii_alphabetic() => run(&|next| next.is_ascii_alphabetic()),
            '-' if is_boundary(at.wrapping_sub(1))
                && characters.get(at + 1) == Some(&'1')
                && is_boundary(at + 2) =>
            {
                2
            }
            '_' | '.' | '-' | '*' => run(&|next| next == first),
            _ => 1,
        };
        let word: String = characters[at..at + length].iter().collect();
        let is_dash = first == '-'
            && length <= 2
            && is_boundary(at.wrapping_sub(1))
            && is_boundary(at + length);
        let is_gap = is_dash
            || word.chars().all(|mark| GAP_MARKS.contains(mark))
            || WORDS_FOR_A_GAP.contains(&word.to_lowercase().as_str()) && !names_goal;
        if first.is_ascii_digit() || is_gap {
            row.marks.push(Mark {
                digits: if is_gap { String::new() } else { word },
                columns: at..at + length,
            });
        } else if !PARTING.contains(first) {
            row.note = characters[at..].iter().collect::<String>().to_lowercase();
            break;
        }
        at += length;
        // A spreadsheet may write 5 as 5.0.
        let is_whole_number = first.is_ascii_digit()
            && characters[at..].starts_with(&['.', '0'])
            && is_boundary(at + 2);
        if is_whole_number {
            at += 2;
        }
    }
    // A rule, a bullet before a title, or a title such as "15 puzzle".
    let numbers = row.marks.iter().filter(|mark| !mark.digits.is_empty());
    let digits: usize = numbers.clone().map(|mark| mark.digits.len()).sum();
    if digits == 0
        || !row.note.is_empty() && numbers.count() == 1 && digits <= 2 && row.marks.len() == 1
    {
        let is_bare_row = digits == 0 && row.note.is_empty();
        row.note = if is_bare_row { String::new() } else { text.to_lowercase() };
        row.marks.clear();
    }
    row.is_solid = row.marks.windows(2).all(|pair| pair[0].columns.end == pair[1].columns.start);
    add_blank_cells(&mut row, &characters);
    row
}

/// Two commas, bars or tabs with nothing between them hold the gap.
fn add_blank_cells(row: &mut Row, characters: &[char]) {
    for index in (1..row.marks.len()).rev() {
        let columns = row.marks[index - 1].columns.end..row.marks[index].columns.start;
        let has_two = |delimiter| {
            characters[columns.clone()].iter().filter(|&&own| own == delimiter).count() == 2
        };
        if DELIMITERS.into_iter().any(has_two) && !characters[columns.clone()].contains(&']') {
            row.marks.insert(index, Mark { digits: String::new(), columns });
        }
    }
}
