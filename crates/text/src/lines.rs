//! Turns a text into lines of ordinary characters, with comments set aside.

use crate::marks;

const LINE_ENDS: [char; 6] = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
/// This is the distance from an ASCII character to its full-width form.
const WIDER: u32 = 0xfee0;
/// Whether a comment starts is judged by this many bytes, so that long lines take linear time.
const LOOK_AHEAD: usize = 60;

#[derive(Clone)]
pub struct Line<'a> {
    /// Lines are numbered from 1.
    pub number: usize,
    pub written: &'a str,
    pub text: String,
    pub comment: String,
}

impl Line<'_> {
    /// The line as it was written, unless it is so long that a message would cut this part off.
    pub fn quote(&self, part: &str) -> String {
        let is_whole = self.written.len() < LOOK_AHEAD || part.trim() == self.text.trim();
        if is_whole { self.written } else { part }.trim().into()
    }
}

pub fn lines(text: &str) -> Vec<Line<'_>> {
    let (cells, mut is_in_comment) = (symbols_that_are_cells(text), false);
    let mut lines = Vec::new();
    for (number, written) in (1..).zip(text.lines().flat_map(|line| line.split(LINE_ENDS))) {
        let plain = plain(written, &cells);
        let (text, comment) = split_comment(without_address(unquote(&plain)), &mut is_in_comment);
        let is_blank = text.trim_matches(' ').is_empty() && comment.is_empty();
        let follows_blank = lines.last().is_none_or(|last: &Line| last.written.is_empty());
        if !(is_blank && follows_blank) {
            lines.push(Line {
                number,
                written: if is_blank { "" } else { written },
                text,
                comment,
            });
        }
    }
    lines
}

/// With ordinary characters, but the `cells` in wide forms that nothing later takes for punctuation.
pub fn plain(text: &str, cells: &[char]) -> String {
    let mut plain = String::with_capacity(text.len());
    for character in text.chars().filter_map(ordinary) {
        match character {
            // Phones turn three dots into one character.
            '…' => plain.push_str("..."),
            _ if cells.contains(&character) => {
                plain.extend(char::from_u32(character as u32 + WIDER))
            }
            _ => plain.push(character),
        }
    }
    plain
}

fn ordinary(character: char) -> Option<char> {
    Some(match character {
        // The end-of-file mark of old Windows tools.
        '\u{1a}' => return None,
        ..='\u{7f}' => character,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}' => return None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(character as u32 - WIDER)?,
        '·' | '•' | '・' | '∙' | '⋅' | '◦' | '‣' => '•',
        '。' | '□' | '○' | '◯' | '〇' | '⬜' => '.',
        '、' => ',',
        '‾' => '_',
        '‐'..='―' | '−' => '-',
        '∗' | '✱' | '﹡' => '*',
        '×' => 'x',
        '‘' | '’' => '\'',
        '“' | '”' | '「' | '」' | '«' | '»' => '"',
        '【' | '〔' => '[',
        '】' | '〕' => ']',
        '│' | '┃' | '║' | '¦' => '|',
        '\u{2500}'..='\u{257f}' => '=',
        _ if character.is_whitespace() => ' ',
        _ => character,
    })
}

/// Arrows that make the shapes of pieces, and a bracket that pairs with nothing.
fn symbols_that_are_cells(text: &str) -> Vec<char> {
    let closes =
        |after: &str| after.trim_start_matches([' ', '\t', ',', '"', '\'']).starts_with('>');
    let has_shapes =
        text.split('<').skip(1).any(closes) || text.contains('^') && text.contains("<>");
    let mut cells = if has_shapes { vec!['<', '>'] } else { Vec::new() };
    for (bracket, partner) in [('[', ']'), (']', '[')] {
        let is_label =
            (1..=4).contains(&text.matches(bracket).count()) && !text.contains([partner, '\u{1b}']);
        cells.extend(is_label.then_some(bracket).filter(|_| !text.trim_start().starts_with("[[")));
    }
    cells
}

/// Drops the marks of a quoted message, and the fences around code.
fn unquote(mut line: &str) -> &str {
    while let Some(rest) = line.strip_prefix('>') {
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    let trimmed = line.trim();
    let tag = trimmed.trim_matches(['<', '>', '[', ']', '/']);
    let opens_or_closes = |fence| trimmed.starts_with(fence) && trimmed.matches(fence).count() == 1;
    let is_fence = opens_or_closes("```") && trimmed.len() < 16
        || opens_or_closes("~~~")
        || tag != trimmed && matches!(tag, "pre" | "code");
    if is_fence { "" } else { line }
}

/// A web player may keep a database line in its address: `#board/moves`.
fn without_address(line: &str) -> &str {
    let fragment = line.trim().strip_prefix("http").and_then(|rest| rest.split_once('#'));
    let board = fragment.map(|(_, rest)| rest.split_once('/').map_or(rest, |(board, _)| board));
    let is_board =
        |board: &&str| board.len() == 36 && board.contains("AA") && !board.contains([' ', '=']);
    board.filter(is_board).unwrap_or(line)
}

fn split_comment(line: &str, is_in_block: &mut bool) -> (String, String) {
    let (mut text, mut comment) = (String::new(), String::new());
    let (mut rest, mut is_quoted, mut last_mark) = (line, false, None);
    // After a bullet alone, a hash starts a row.
    let mut marks_before = 0;
    let ends_as_html = line.trim_end().ends_with("-->");
    while let Some(character) = rest.chars().next() {
        let may_start = !is_quoted
            && matches!(character, '/' | '<' | '#')
            && (text.is_empty() || text.ends_with([' ', '\t', ',', ';', '}', ']', ')']));
        let ahead = || &rest[..rest.floor_char_boundary(LOOK_AHEAD)];
        // In `AB /***` the same two characters end one row of cards and begin the next.
        let is_cards = || ahead().chars().all(|mark| marks::belongs_in_swap(mark) || mark == '/');
        if *is_in_block {
            let (inside, after) = rest.split_once("*/").unwrap_or((rest, ""));
            comment.extend([inside, " "]);
            *is_in_block = inside.len() == rest.len();
            rest = after;
        } else if may_start && rest.starts_with("/*") && (last_mark.is_none() || !is_cards()) {
            *is_in_block = true;
            rest = &rest[2..];
        } else if may_start
            && (rest.starts_with("//")
                || rest.starts_with("<!--") && ends_as_html
                || starts_hash_comment(ahead(), last_mark)
                    && marks_before != 1
                    && !is_cell_due(&text))
        {
            comment.push_str(rest.trim_start_matches(['/', '#']));
            text.truncate(text.trim_end_matches(' ').len());
            break;
        } else {
            is_quoted ^= character == '"';
            last_mark = Some(character).filter(|mark| !mark.is_whitespace()).or(last_mark);
            marks_before += usize::from(!character.is_whitespace());
            text.push(character);
            rest = &rest[character.len_utf8()..];
        }
    }
    (text, comment)
}

/// A hash may also be a wall. Where it may be either, it is left to be judged with the rows.
fn starts_hash_comment(rest: &str, last_mark: Option<char>) -> bool {
    let Some(after) = rest.strip_prefix('#') else { return false };
    let mut words = after.split([' ', '\t', ',', ';', '|']).filter(|word| !word.is_empty());
    let is_long = |word: &str| word.chars().nth(1).is_some() && !word.contains('#');
    let is_prose = |word: &str| is_long(word) && !marks::is_run_of_cells(word);
    let first = words.next().filter(|word| !word.starts_with(['<', '-'])).unwrap_or_default();
    match (after.starts_with(' '), last_mark) {
        (_, Some('/')) => false,
        (true, _) if after.trim_end().ends_with('#') => false,
        (true, Some(_)) => is_long(first) || words.next().is_some_and(is_prose) && first != "#",
        (true, None) => is_long(first) || words.take(2).any(is_prose),
        (false, Some(_)) => is_prose(first) && !first.contains(['/', '.']),
        (false, None) => false,
    }
}

/// Whether a text ends with the delimiter of a row that has yet to end.
fn is_cell_due(text: &str) -> bool {
    let end = &text[text.ceil_char_boundary(text.len().saturating_sub(LOOK_AHEAD))..];
    let row = end.trim_end_matches([' ', '\t', ',', ';']);
    let is_in_use =
        |delimiter: &&str| end.ends_with(delimiter) && row.trim_start().contains(delimiter);
    !row.ends_with([']', '}', ')', '"', '\'']) && [",", ", ", ";", "\t", "| "].iter().any(is_in_use)
}
