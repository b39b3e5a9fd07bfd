//! Version 2, which says everything and guesses nothing. `docs/interfaces.md` defines it.
//!
//! ```
//! let text = "p=..B./XXB./..../....&toy=cars&size=4x4&exit=right-2&goal=exit&target=0a";
//! let layout = unjam_core::notation::v2::read(text).expect("it is whole");
//! assert_eq!(layout.target(), Some(1));
//! assert_eq!(unjam_core::notation::v2::write(&layout), text);
//! ```

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::model::{
    Cell, Colour, Direction, Exit, General, Goal, Layout, Piece, Rect, Size, Target, Toy,
};

const EMPTY: char = '.';
const WALL: char = '#';
/// Each cell with one of these is a piece of its own.
const SOLDIERS: [char; 3] = ['*', '卒', '兵'];
/// Starts the list that stands in where no grid can hold the pieces.
const LIST: char = '~';
const UNSET: u8 = b'0';
const NO_EXIT: &str = "none";
/// More than the largest board has cells.
const MOST_PIECES: usize = 100;

pub fn write(layout: &Layout) -> String {
    let mut layout = layout.clone();
    layout.sort();
    let Layout { toy, size, exit, ref goal, ref pieces } = layout;
    let board = write_grid(size, pieces).unwrap_or_else(|| write_list(pieces));
    let exit = match exit {
        Some(Exit { side, lane }) => format!("{}-{}", side.side_name(), lane + 1),
        None => NO_EXIT.into(),
    };
    let (toy, goal) = (toy.name(), write_goal(goal));
    let Size { rows, cols } = size;
    let targets = write_letters(pieces, Target::ALL, |piece| piece.target);
    let mut text =
        format!("p={board}&toy={toy}&size={rows}x{cols}&exit={exit}&goal={goal}&target={targets}");
    let colours = write_letters(pieces, Colour::ALL, |piece| piece.colour);
    let names = write_letters(pieces, General::ALL, |piece| piece.general);
    for (key, letters) in [("colours", colours), ("names", names)] {
        if letters.bytes().any(|letter| letter != UNSET) {
            text += &format!("&{key}={letters}");
        }
    }
    text
}

/// `None` unless it is whole. The layout may have faults, but it can be drawn and edited.
pub fn read(text: &str) -> Option<Layout> {
    let value = |key| value_of(key, text);
    let (rows, cols) = value("size")?.split_once('x')?;
    let size = Size::new(number(rows)?, number(cols)?);
    let mut layout = Layout {
        toy: value("toy")?.parse().ok()?,
        size,
        exit: read_exit(value("exit")?)?,
        goal: read_goal(value("goal")?)?,
        pieces: match value("p")?.strip_prefix(LIST) {
            Some(list) => read_list(list)?,
            None => read_grid(size, &decoded(value("p")?)?)?,
        },
    };
    read_letters(&mut layout.pieces, value("target")?, Target::ALL, |piece| &mut piece.target)?;
    read_looks(&mut layout.pieces, text)?;
    is_drawable(&layout).then_some(layout)
}

/// Gives the pieces, which are in reading order, the `colours` and `names` that the text has.
pub fn read_looks(pieces: &mut [Piece], text: &str) -> Option<()> {
    if let Some(letters) = value_of("colours", text) {
        read_letters(pieces, letters, Colour::ALL, |piece| &mut piece.colour)?;
    }
    if let Some(letters) = value_of("names", text) {
        read_letters(pieces, letters, General::ALL, |piece| &mut piece.general)?;
    }
    Some(())
}

/// Still percent-encoded.
pub fn value_of<'a>(key: &str, text: &'a str) -> Option<&'a str> {
    text.split('&').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
}

/// `None` where an escape is cut short or is not UTF-8.
pub fn decoded(value: &str) -> Option<String> {
    let is_escape = |rest: &str| rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    if !value.split('%').skip(1).all(is_escape) {
        return None;
    }
    percent_decode_str(value).decode_utf8().ok().map(String::from)
}

/// The pieces of rows joined by `/`, in reading order. `None` unless the rows have this size and
/// each label fills one rectangle.
pub fn read_grid(size: Size, grid: &str) -> Option<Vec<Piece>> {
    let rows: Vec<&str> = grid.split('/').collect();
    let is_whole = |row: &&str| row.chars().count() == size.cols as usize;
    if rows.len() != size.rows as usize || !rows.iter().all(is_whole) {
        return None;
    }
    let marks: Vec<char> = rows.concat().chars().collect();
    let mut pieces: Vec<Piece> = Vec::new();
    for (cell, &mark) in size.bounds().cells().zip(&marks) {
        match mark {
            EMPTY => {}
            WALL => pieces.push(Piece::wall(cell)),
            _ if SOLDIERS.contains(&mark) => pieces.push(Piece::new(mark, cell.rect())),
            _ if marks[..size.index(cell)].contains(&mark) => {}
            _ => {
                let has_mark = |other: &Cell| marks[size.index(*other)] == mark;
                let cells: Vec<Cell> = size.bounds().cells().filter(has_mark).collect();
                let rect = Rect::spanning(cell, *cells.last()?);
                if !rect.cells().eq(cells) {
                    return None;
                }
                pieces.push(Piece::new(mark, rect));
            }
        }
    }
    Some(pieces)
}

/// `None` where a grid would lose something: a long or shared label, or an overlap.
fn write_grid(size: Size, pieces: &[Piece]) -> Option<String> {
    let mut marks = vec![EMPTY; size.area() as usize];
    for piece in pieces {
        let mark = if piece.is_wall { WALL } else { piece.label.chars().next()? };
        for cell in piece.rect.cells() {
            *marks.get_mut(size.index(cell))? = mark;
        }
    }
    let rows: Vec<String> = marks.chunks(size.cols as usize).map(String::from_iter).collect();
    let outline = |piece: &Piece| (piece.label.clone(), piece.rect, piece.is_wall);
    let reads_back =
        read_grid(size, &rows.join("/"))?.iter().map(outline).eq(pieces.iter().map(outline));
    let escaped = rows.iter().map(|row| escaped(row).replace("%2E", "."));
    reads_back.then(|| escaped.collect::<Vec<_>>().join("/"))
}

/// Each piece is its row, column, height and width, then its label. A wall has no label.
fn write_list(pieces: &[Piece]) -> String {
    let entry = |piece: &Piece| {
        let Rect { row, col, height, width } = piece.rect;
        let label = if piece.is_wall { "" } else { &piece.label };
        format!("{row}{col}{height}{width}{}", escaped(label))
    };
    format!("{LIST}{}", pieces.iter().map(entry).collect::<Vec<_>>().join("/"))
}

fn read_list(list: &str) -> Option<Vec<Piece>> {
    let piece = |entry: &str| {
        let digit = |at: usize| number(entry.get(at..=at)?);
        let rect = Rect::new(digit(0)?, digit(1)?, digit(2)?, digit(3)?);
        match entry.get(4..)? {
            "" if rect.size() == Size::CELL => Some(Piece::wall(rect.origin())),
            "" => None,
            label => Some(Piece::new(decoded(label)?, rect)),
        }
    };
    let pieces: Vec<Piece> = list.split('/').map(piece).collect::<Option<_>>()?;
    pieces.is_sorted_by_key(|piece| piece.rect).then_some(pieces)
}

fn escaped(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

fn number(text: &str) -> Option<i32> {
    text.parse::<u8>().ok().map(i32::from)
}

fn write_goal(goal: &Goal) -> String {
    match goal {
        Goal::Exit => "exit".into(),
        Goal::Exchange => "exchange".into(),
        Goal::Order(numbers) => {
            numbers.iter().fold("order".into(), |text, number| format!("{text}-{number}"))
        }
    }
}

fn read_goal(text: &str) -> Option<Goal> {
    match text {
        "exit" => Some(Goal::Exit),
        "exchange" => Some(Goal::Exchange),
        _ => text
            .strip_prefix("order-")?
            .split('-')
            .map(|number| number.parse().ok())
            .collect::<Option<_>>()
            .map(Goal::Order),
    }
}

fn read_exit(text: &str) -> Option<Option<Exit>> {
    if text == NO_EXIT {
        return Some(None);
    }
    let (side, lane) = text.split_once('-')?;
    Some(Some(Exit { side: Direction::from_side_name(side)?, lane: number(lane)? - 1 }))
}

/// One character for each piece: `0`, or its value's place in `values` from `a`.
fn write_letters<T: PartialEq>(
    pieces: &[Piece],
    values: &[T],
    field: fn(&Piece) -> Option<T>,
) -> String {
    let letter = |piece: &Piece| {
        let place = field(piece).and_then(|own| values.iter().position(|value| *value == own));
        char::from(place.map_or(UNSET, |place| b'a' + place as u8))
    };
    pieces.iter().map(letter).collect()
}

fn read_letters<T: Copy>(
    pieces: &mut [Piece],
    letters: &str,
    values: &[T],
    field: fn(&mut Piece) -> &mut Option<T>,
) -> Option<()> {
    if letters.len() != pieces.len() {
        return None;
    }
    for (piece, letter) in pieces.iter_mut().zip(letters.bytes()) {
        *field(piece) = match letter {
            UNSET => None,
            _ => Some(*values.get(usize::from(letter.checked_sub(b'a')?))?),
        };
    }
    Some(())
}

/// The same, or the same numbers in another order.
fn is_like(goal: &Goal, usual: &Goal) -> bool {
    match (goal.order(), usual.order()) {
        (Some(order), Some(usual)) => {
            order.len() == usual.len() && usual.iter().all(|number| order.contains(number))
        }
        _ => goal == usual,
    }
}

fn is_drawable(layout: &Layout) -> bool {
    let rules = layout.toy.rules();
    let fits = |piece: &Piece| {
        piece.rect.size().area() > 0
            && layout.size.bounds().encloses(piece.rect)
            && piece.target.is_none_or(|target| rules.can_be(target, piece))
    };
    rules.allows_size(layout.size)
        && rules.allows_exit(layout.exit, layout.size)
        && is_like(&layout.goal, &rules.goal(layout.size))
        && layout.pieces.len() <= MOST_PIECES
        && layout.pieces.iter().all(fits)
}

impl Layout {
    /// One of the project's own boards: a strict grid, with a car's exit at the end of its lane.
    /// Tiles are digits in base 36.
    pub fn from_grid(toy: Toy, grid: &str) -> Option<Self> {
        let cols = grid.split('/').next()?.chars().count();
        let size = Size::new(grid.split('/').count() as i32, cols as i32);
        if toy.rules().goal(size).order().is_some() {
            let numbers: Option<Vec<u8>> = grid
                .replace('/', "")
                .chars()
                .map(|digit| Some(digit.to_digit(36)? as u8))
                .collect();
            return Some(Self::of_tiles(size, &numbers?));
        }
        let mut layout = Self { pieces: read_grid(size, grid)?, ..Self::bare(toy, size) };
        layout.mark_evident_targets();
        layout.name_generals();
        if let Some(car) = layout.target().map(|target| layout.pieces[target].rect) {
            let is_forward = |exit: &Exit| matches!(exit.side, Direction::Right | Direction::Down);
            let is_oblong = car.height != car.width;
            layout.exit =
                Exit::in_line_with(car).find(is_forward).filter(|_| is_oblong).or(layout.exit);
        }
        Some(layout)
    }
}
