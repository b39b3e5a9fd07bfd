//! Turns a text into lines of ordinary characters, with comments set aside.

use crate::{marks, tokens};

/// From an ASCII character to its full-width form.
const WIDER: u32 = 0xfee0;

pub struct Line {
    /// From 1.
    pub number: usize,
    pub text: String,
    pub comment: String,
}

pub fn lines(text: &str) -> Vec<Line> {
    let mut plain = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '\r' if characters.peek() == Some(&'\n') => {}
            // Phones turn three dots into one character.
            '…' => plain.push_str("..."),
            _ => plain.extend(ordinary(character)),
        }
    }
    let plain = with_symbols_as_cells(plain);
    let mut is_in_block_comment = false;
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(plain.split('\n')) {
        let (text, comment) =
            split_comment(without_address(unquote(line)), &mut is_in_block_comment);
        lines.push(Line { number, text, comment });
    }
    lines
}

fn ordinary(character: char) -> Option<char> {
    Some(match character {
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        // The end-of-file mark of old Windows tools.
        '\u{1a}' => return None,
        ..='\u{7f}' => character,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}' => return None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(character as u32 - WIDER)?,
        '·' | '•' | '・' | '∙' | '⋅' | '◦' | '‣' => '•',
        '。' | '□' | '○' | '◯' | '〇' | '⬜' | '空' => '.',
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

/// Brackets that pair with nothing, and arrows that make the shapes of pieces, are cells. They become
/// their wide forms, which nothing later takes for punctuation.
fn with_symbols_as_cells(text: String) -> String {
    let mut cells = String::new();
    if text
        .split('<')
        .skip(1)
        .any(|after| after.trim_start_matches([' ', '\t', ',', '"', '\'']).starts_with('>'))
    {
        cells.push_str("<>");
    }
    let is_bare = !text.contains([',', '"', '\'', '\u{1b}']);
    if is_bare && text.contains('[') != text.contains(']') {
        cells.push_str("[]");
    }
    let wide =
        |narrow: char| char::from_u32(narrow as u32 + WIDER).filter(|_| cells.contains(narrow));
    if cells.is_empty() {
        text
    } else {
        text.chars().map(|mark| wide(mark).unwrap_or(mark)).collect()
    }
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
    let mut is_quoted = false;
    let mut rest = line;
    while let Some(character) = rest.chars().next() {
        let may_start =
            !is_quoted && text.chars().next_back().is_none_or(|last| " \t,;}])".contains(last));
        // Judging by all the rest of a very long line would take quadratic time.
        let opening = &rest[..rest.floor_char_boundary(120)];
        if *is_in_block {
            let (inside, after) = rest.split_once("*/").unwrap_or((rest, ""));
            comment.push_str(inside);
            *is_in_block = inside.len() == rest.len();
            rest = after;
        } else if may_start && starts_block_comment(opening, &text) {
            *is_in_block = true;
            rest = &rest[2..];
        } else if may_start && rest.starts_with("<!--") && rest.trim_end().ends_with("-->") {
            comment.push_str(rest);
            break;
        } else if may_start && (rest.starts_with("//") || starts_hash_comment(opening, &text)) {
            comment.push_str(rest.trim_start_matches(['/', '#']));
            break;
        } else {
            is_quoted ^= character == '"';
            text.push(character);
            rest = &rest[character.len_utf8()..];
        }
    }
    (text, comment)
}

/// In `AB /***` the same two characters end one row of cards and begin the next.
fn starts_block_comment(rest: &str, before: &str) -> bool {
    let is_word = |character: char| !marks::belongs_in_swap(character) && character != '/';
    rest.starts_with("/*") && (before.trim().is_empty() || rest.chars().any(is_word))
}

/// A hash may also be a wall. Where it may be either, it is left to be judged with the rows.
fn starts_hash_comment(rest: &str, before: &str) -> bool {
    let Some(after) = rest.strip_prefix('#') else { return false };
    let word = after.strip_prefix(' ').unwrap_or(after).split([' ', '\t', ',', ';', '|']).next();
    let word = word.filter(|word| word.chars().nth(1).is_some() && !word.contains('#'));
    let (is_set_apart, written) = (after.starts_with(' '), before.trim());
    if written.chars().nth(1).is_none() {
        return written.is_empty()
            && is_set_apart
            && word.is_some()
            && !after.trim_end().ends_with('#');
    }
    let is_wrapped = written.trim_end_matches([',', ';']).ends_with([']', '}', ')', '"', '\'']);
    let is_cell_due = written.ends_with('/')
        || written.ends_with([',', ';'])
            && (before.ends_with([',', ';']) || written.contains(", "))
        || before.ends_with('\t') && written.contains('\t');
    let is_prose =
        |word: &str| is_set_apart || !tokens::is_word_of_cells(word) && !word.contains(['/', '.']);
    (is_wrapped || !is_cell_due)
        && word.is_some_and(|word| is_prose(word) && !word.starts_with(['<', '-']))
}
