//! The one tokeniser. Every format sees a line as words, with delimiters and arrows between them.

/// Brackets and quotes, which change no cell.
pub const WRAPPERS: [char; 9] = ['[', ']', '{', '}', '(', ')', '"', '\'', '`'];
const DELIMITERS: [char; 6] = [',', ';', '|', '\t', ':', '='];
const LONGEST_ARROW: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    Delimiter,
    Wrapper,
    LeftArrow,
    RightArrow,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Where it starts in the line, in bytes.
    pub offset: usize,
    /// The same in characters, which is how people line things up.
    pub column: usize,
    pub width: usize,
}

impl Token<'_> {
    pub fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }

    pub fn is_arrow(&self) -> bool {
        matches!(self.kind, Kind::LeftArrow | Kind::RightArrow)
    }

    /// A lone `<` or `>` may as well be part of a program's type.
    pub fn is_sure_arrow(&self) -> bool {
        self.is_arrow() && self.text.contains(|mark| !"<>".contains(mark))
    }

    pub fn end_offset(&self) -> usize {
        self.offset + self.text.len()
    }

    pub fn end_column(&self) -> usize {
        self.column + self.width
    }
}

/// Spaces give no token, and show only in the columns.
pub fn tokens(line: &str) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    let (mut offset, mut column) = (0, 0);
    while let Some(first) = line[offset..].chars().next() {
        let (kind, length) = arrow(&line[offset..], first).unwrap_or(match first {
            _ if DELIMITERS.contains(&first) => (Kind::Delimiter, 1),
            _ if WRAPPERS.contains(&first) => (Kind::Wrapper, 1),
            _ => (Kind::Word, first.len_utf8()),
        });
        let text = &line[offset..offset + length];
        let width = text.chars().count();
        match tokens.last_mut() {
            _ if first == ' ' => {}
            Some(word) if kind == Kind::Word && word.is_word() && word.end_offset() == offset => {
                word.text = &line[word.offset..offset + length];
                word.width += 1;
            }
            _ => tokens.push(Token { kind, text, offset, column, width }),
        }
        (offset, column) = (offset + length, column + width);
    }
    tokens
}

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    tokens(line).into_iter().filter(Token::is_word).map(|word| word.text)
}

/// The arrow that a text starts with, and its length in bytes.
fn arrow(text: &str, first: char) -> Option<(Kind, usize)> {
    if first.is_alphanumeric() || first == '.' {
        return None;
    }
    let run = |from: usize, among: &[char]| -> usize {
        let marks = text[from..].chars().take(LONGEST_ARROW);
        marks.take_while(|mark| among.contains(mark)).map(char::len_utf8).sum()
    };
    let (heads, shaft) = (run(0, &['<', '←', '⇐', '⬅', '⟵', '◀', '◄']), run(0, &['-', '=']));
    if heads > 0 {
        return Some((Kind::LeftArrow, heads + run(heads, &['-', '='])));
    }
    let heads = run(shaft, &['>', '→', '⇒', '➡', '⟶', '▶', '►']);
    (heads > 0).then_some((Kind::RightArrow, shaft + heads))
}
