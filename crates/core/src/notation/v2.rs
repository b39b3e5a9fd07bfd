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
    Colour, Direction, EMPTY, Exit, General, Goal, Kind, Layout, Piece, Rect, Role, Size, Target,
    Toy, WALL, read_grid,
};

/// Starts the list that stands in where no grid can hold the pieces.
const LIST: char = '~';
const UNSET: u8 = b'0';
const NO_EXIT: &str = "none";
/// More than the largest board has cells.
const MOST_PIECES: usize = 100;

pub fn write(layout: &Layout) -> String {
    let mut layout = layout.clone();
    layout.sort();
    let (toy, exit, Layout { size, goal, pieces, .. }) = (layout.toy(), layout.exit(), &layout);
    let board = write_grid(*size, pieces).unwrap_or_else(|| write_list(pieces));
    let exit = match exit {
        Some(Exit { side, lane }) => format!("{}-{}", side.side_name(), lane + 1),
        None => NO_EXIT.into(),
    };
    let (toy, goal) = (toy.name(), write_goal(goal));
    let Size { rows, cols } = size;
    let targets = write_letters(pieces, Target::ALL, |piece| piece.target());
    let looks = write_looks(&layout);
    format!(
        "p={board}&toy={toy}&size={rows}x{cols}&exit={exit}&goal={goal}&target={targets}{looks}"
    )
}

pub(super) fn write_looks(Layout { pieces, hides_labels, .. }: &Layout) -> String {
    let mut text = String::new();
    let colours = write_letters(pieces, Colour::ALL, |piece| piece.colour);
    let names = write_letters(pieces, General::ALL, |piece| piece.general());
    for (key, letters) in [("colours", colours), ("names", names)] {
        if letters.bytes().any(|letter| letter != UNSET) {
            text += &format!("&{key}={letters}");
        }
    }
    if *hides_labels {
        text += "&letters=no";
    }
    text
}

/// `None` unless it is whole. The layout may have faults, but it can be drawn and edited.
pub fn read(text: &str) -> Option<Layout> {
    let value = |key| value_of(key, text);
    let size = read_size(text)?;
    let pieces = match value("p")?.strip_prefix(LIST) {
        Some(list) => read_list(list)?,
        None => read_grid(size, &decoded(value("p")?)?)?,
    };
    let toy: Toy = value("toy")?
        .parse()
        .ok()
        .filter(|toy: &Toy| *toy != Toy::Blocks && toy.rules().allows_size(size))?;
    let mut layout = Layout::new(toy, size, pieces);
    read_goal(&mut layout, value("goal")?, read_exit(value("exit")?)?)?;
    for (index, target) in
        read_letters(&layout, value("target")?, Target::ALL)?.into_iter().enumerate()
    {
        match target.map_or(toy.rules().role_of_label(&layout.pieces[index].label), Role::Target) {
            Role::Plain => {}
            role => layout.give_role(index, role)?,
        }
    }
    read_looks(&mut layout, text)?;
    is_drawable(&layout).then_some(layout)
}

pub(super) fn read_size(text: &str) -> Option<Size> {
    let (rows, cols) = value_of("size", text)?.split_once('x')?;
    Some(Size::new(number(rows)?, number(cols)?))
}

/// Gives the pieces, which are in reading order, the `colours`, `names` and `letters` that the text has.
pub fn read_looks(layout: &mut Layout, text: &str) -> Option<()> {
    if let Some(letters) = value_of("colours", text) {
        let colours = read_letters(layout, letters, Colour::ALL)?;
        layout.pieces.iter_mut().zip(colours).for_each(|(piece, colour)| piece.colour = colour);
    }
    if let Some(letters) = value_of("names", text) {
        let names = read_letters(layout, letters, General::ALL)?;
        for index in layout.indices_of(Kind::General).collect::<Vec<_>>() {
            layout.give_role(index, names[index].map_or(Role::Plain, Role::General));
        }
    }
    if value_of("letters", text) == Some("no") {
        layout.hide_labels();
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

/// `None` where a grid would lose something: a long or shared label, or an overlap.
fn write_grid(size: Size, pieces: &[Piece]) -> Option<String> {
    let mut marks = vec![EMPTY; size.area() as usize];
    for piece in pieces {
        let mark = if piece.is_wall() { WALL } else { piece.label.chars().next()? };
        for cell in piece.rect.cells() {
            *marks.get_mut(size.index(cell))? = mark;
        }
    }
    let rows: Vec<String> = marks.chunks(size.cols as usize).map(String::from_iter).collect();
    let outline = |piece: &Piece| (piece.label.clone(), piece.rect, piece.is_wall());
    let reads_back =
        read_grid(size, &rows.join("/"))?.iter().map(outline).eq(pieces.iter().map(outline));
    reads_back.then(|| escaped_rows(&rows))
}

pub(super) fn escaped_rows(rows: &[String]) -> String {
    Vec::from_iter(rows.iter().map(|row| escaped(row).replace("%2E", "."))).join("/")
}

/// Each piece is its row, column, height and width, then its label. A wall has no label.
fn write_list(pieces: &[Piece]) -> String {
    let entry = |piece: &Piece| {
        let Rect { row, col, height, width } = piece.rect;
        let label = if piece.is_wall() { "" } else { &piece.label };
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

pub(super) fn escaped(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

fn number(text: &str) -> Option<i32> {
    text.parse::<u8>().ok().map(i32::from)
}

fn write_goal(goal: &Goal) -> String {
    match goal {
        Goal::DriveOut(_) | Goal::Escape(_) => "exit".into(),
        Goal::Exchange => "exchange".into(),
        Goal::Places { .. } => String::new(),
        Goal::Order(numbers) => {
            numbers.iter().fold("order".into(), |text, number| format!("{text}-{number}"))
        }
    }
}

/// `None` unless the goal and the exit are of the kind that the layout's toy has.
fn read_goal(layout: &mut Layout, text: &str, exit: Option<Exit>) -> Option<()> {
    match (text.strip_prefix("order-"), exit) {
        (Some(numbers), None) => {
            return layout.set_tile_order(
                numbers.split('-').map(|number| number.parse().ok()).collect::<Option<_>>()?,
            );
        }
        (_, Some(exit)) => layout.move_exit(exit),
        (None, None) => {}
    }
    (layout.exit() == exit && write_goal(layout.goal()) == text).then_some(())
}

pub(super) fn read_exit(text: &str) -> Option<Option<Exit>> {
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
        let index = field(piece).and_then(|own| values.iter().position(|value| *value == own));
        char::from(index.map_or(UNSET, |index| b'a' + index as u8))
    };
    pieces.iter().map(letter).collect()
}

fn read_letters<T: Copy>(layout: &Layout, letters: &str, values: &[T]) -> Option<Vec<Option<T>>> {
    let value = |letter: u8| match letter {
        UNSET => Some(None),
        _ => values.get(usize::from(letter.checked_sub(b'a')?)).copied().map(Some),
    };
    (letters.len() == layout.pieces.len()).then(|| letters.bytes().map(value).collect())?
}

fn is_drawable(layout: &Layout) -> bool {
    let fits =
        |piece: &Piece| piece.rect.size().area() > 0 && layout.size.bounds().encloses(piece.rect);
    layout.exit().is_none_or(|exit| layout.exit_places().any(|place| place == exit))
        && layout.pieces.len() <= MOST_PIECES
        && layout.pieces.iter().all(fits)
}
