//! What characters and words mean in a grid.

use unjam_core::General;

/// No toy has more cells in a row.
pub const WIDEST_BOARD: usize = 9;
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
    matches!(mark, '.' | '•' | '-' | '_' | '0' | '@' | '口' | '空' | BLANK | SPACE)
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

/// The one mark that stands for each number: digits, then circled numbers, then marks that are
/// never shown, for numbers that only a faulty board of tiles has.
const NUMBERS: [(char, char); 5] =
    [('0', '9'), ('⑩', '⑳'), ('㉑', '㉟'), ('㊱', '㊿'), ('\u{e000}', '\u{e030}')];

fn numbers() -> impl Iterator<Item = char> {
    NUMBERS.into_iter().flat_map(|(first, last)| first..=last)
}

pub fn number_of(mark: char) -> Option<u8> {
    is_number(mark).then(|| numbers().take_while(|&other| other != mark).count() as u8)
}

pub fn is_number(mark: char) -> bool {
    NUMBERS.iter().any(|&(first, last)| (first..=last).contains(&mark))
}

/// The one cell that a word stands for.
pub fn of_word(word: &str) -> Option<char> {
    // Spreadsheets and NumPy print 2 as `2.0` or `2.`.
    let whole = match word.split_once('.') {
        Some((whole, "" | "0" | "00")) => whole,
        _ => word,
    };
    match word {
        _ if word.chars().nth(1).is_none() => word.chars().next(),
        "null" | "None" | "nil" | "NaN" | "nan" | "blank" | "empty" | "__" | "--" | ".." => {
            Some('.')
        }
        "小兵" | "小卒" => Some('兵'),
        "曹操" | "关羽" | "张飞" | "赵云" | "马超" | "黄忠" | "xx" | "XX" => {
            word.chars().next()
        }
        "關羽" | "張飛" | "趙雲" | "馬超" | "黃忠" => word.chars().next(),
        _ if whole == "-1" => Some('.'),
        _ => numbers().nth(whole.parse().ok().filter(|_| whole.len() <= 2)?),
    }
}

/// Whether a word could be a cell or a run of cells, as a word of prose could not.
pub fn is_run_of_cells(word: &str) -> bool {
    let marks: Vec<char> = word.chars().collect();
    let makes_sense = |&index: &usize| {
        let is_twin = |other: usize| marks.get(other) == Some(&marks[index]);
        is_empty(marks[index]) || is_twin(index.wrapping_sub(1)) || is_twin(index + 1)
    };
    let is_lower_case = marks.iter().all(char::is_ascii_lowercase);
    marks.len() == 1
        || !is_lower_case && 2 * (0..marks.len()).filter(makes_sense).count() >= marks.len()
}

/// The percentage of a row's marks that are empty cells, or have their like next to them.
pub fn likeness(row: &[char], neighbours: &[&[char]]) -> usize {
    let is_cards = |row: &[char]| row.iter().all(|&mark| belongs_in_swap(mark));
    let is_like_numbers = |other: &&[char]| other.len() + 2 >= row.len() && is_numeric(other);
    if is_numeric(row) && neighbours.iter().any(is_like_numbers)
        || is_cards(row) && (row.contains(&'*') || neighbours.iter().any(|other| is_cards(other)))
    {
        return 100;
    }
    let makes_sense = |&(column, &mark): &(usize, &char)| {
        let near = |row: &[char]| {
            row.iter()
                .skip(column.saturating_sub(1))
                .take(3)
                .filter(|&&other| other == mark)
                .count()
        };
        stands_alone(mark)
            || is_label(mark) && (near(row) > 1 || neighbours.iter().any(|other| near(other) > 0))
    };
    let written = || row.iter().enumerate().filter(|&(_, &mark)| mark != BLANK && mark != SPACE);
    (written().filter(makes_sense).count() * 100).checked_div(written().count()).unwrap_or(100)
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
