//! What single characters mean in a grid.

use unjam_core::General;

/// A delimited cell with nothing in it.
pub const BLANK: char = ' ';
/// A space that is taken for an empty cell.
pub const SPACE: char = '␣';
/// A cell whose label is too long to be one.
pub const LONG: char = '\u{fffd}';
/// The ends of a piece that is drawn as `<>`, once they are told from arrows beside the board.
pub const ENDS_ACROSS: [char; 2] = ['＜', '＞'];

/// Empty in every grid of labels. `o` is empty only among capitals.
pub fn is_empty(mark: char) -> bool {
    matches!(mark, '.' | '•' | '-' | '_' | '0' | '@' | '口' | BLANK | SPACE)
}

/// Each of these is a piece of its own, however many stand together.
pub fn is_soldier(mark: char) -> bool {
    matches!(mark, '*' | '卒' | '兵')
}

pub fn is_card(mark: char) -> bool {
    matches!(mark, 'A' | 'a' | '关' | 'B' | 'b' | '张')
}

pub fn belongs_in_swap(mark: char) -> bool {
    is_card(mark) || is_soldier(mark) || is_empty(mark) || mark == 'o'
}

/// Marks that need no neighbour to make sense.
pub fn stands_alone(mark: char) -> bool {
    is_empty(mark)
        || is_soldier(mark)
        || matches!(mark, 'o' | 'x' | '#' | '^')
        || ENDS_ACROSS.contains(&mark)
}

/// Letters and digits of any script, and pictures such as emoji.
pub fn is_label(mark: char) -> bool {
    mark.is_ascii_alphanumeric()
        || matches!(mark, 'À'..='\u{1fff}' | '\u{2460}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}')
        || matches!(mark, '\u{3040}'..='\u{d7af}' | '\u{1f000}'..='\u{3ffff}')
}

/// A letter of the words that signs are written in.
pub fn is_letter(mark: char) -> bool {
    mark.is_ascii_alphabetic() || matches!(mark, '一'..='鿿')
}

/// The one mark that stands for each number: digits, and then circled numbers.
const NUMBERS: [(char, char); 4] = [('0', '9'), ('⑩', '⑳'), ('㉑', '㉟'), ('㊱', '㊿')];

fn numbers() -> impl Iterator<Item = char> {
    NUMBERS.into_iter().flat_map(|(first, last)| first..=last)
}

pub fn of_number(number: usize) -> Option<char> {
    numbers().nth(number)
}

pub fn is_number(mark: char) -> bool {
    NUMBERS.iter().any(|&(first, last)| (first..=last).contains(&mark))
}

/// Numbers, and nothing else but empty cells.
pub fn is_numeric(marks: &[char]) -> bool {
    marks.iter().any(|&mark| is_number(mark))
        && marks.iter().all(|&mark| is_number(mark) || is_empty(mark))
}

pub fn is_blank(marks: &[char]) -> bool {
    marks.iter().all(|&mark| mark == BLANK)
}

/// Headings of rows or columns: 1 2 3, 0 1 2 or a b c, either way round.
pub fn are_headings(marks: &[char]) -> bool {
    let mut written: Vec<char> = marks.iter().copied().filter(|&mark| mark != BLANK).collect();
    if written.first() > written.last() {
        written.reverse();
    }
    written.len() >= 4
        && "01aA".contains(written[0])
        && written.iter().copied().eq((written[0]..).take(written.len()))
}

/// The general whose name holds this character, in either script.
pub fn general(mark: char) -> Option<General> {
    match mark {
        '关' | '關' | '羽' => Some(General::GuanYu),
        '张' | '張' | '飞' | '飛' => Some(General::ZhangFei),
        '赵' | '趙' | '云' | '雲' => Some(General::ZhaoYun),
        '马' | '馬' | '超' => Some(General::MaChao),
        '黄' | '黃' | '忠' => Some(General::HuangZhong),
        _ => None,
    }
}
