//! Reads the links that release 1 wrote, which leave out whatever its text reader would guess.
//! Those guesses are frozen here, and `tests/fixtures/links-v1.tsv` holds them to its results.

use super::v2;
use super::v2::{decoded, value_of};
use crate::model::{Cell, Direction, Exit, Layout, Piece, Role, Size, Target, Toy, read_grid};

const LIST_HEADER: &str = "car,orientation,col,row,length\n";
const TARGET_CAR_LABELS: [&str; 4] = ["X", "x", "A", "a"];
const FIRST_CARD: [char; 3] = ['A', 'a', '关'];
const SECOND_CARD: [char; 3] = ['B', 'b', '张'];
const SOLDIERS: [char; 3] = ['*', '卒', '兵'];
const BIG: Size = Size::new(2, 2);

/// `None` for anything that release 1 would not have written.
pub fn read(fragment: &str) -> Option<Layout> {
    let text = decoded(value_of("p", fragment)?)?;
    let stated_size = match value_of("size", fragment) {
        Some(size) => Some(read_size(size)?),
        None => None,
    };
    let stated_toy = match value_of("toy", fragment) {
        Some(name) => Some(name.parse().ok()?),
        None => None,
    };
    let (toy, size, pieces) = match text.strip_prefix(LIST_HEADER) {
        Some(list) => {
            let pieces: Vec<Piece> = list.split('\n').map(read_entry).collect::<Option<_>>()?;
            (stated_toy.unwrap_or(Toy::Cars), stated_size.unwrap_or(square_around(&pieces)), pieces)
        }
        None => {
            let grid = Grid::read(&text)?;
            let toy = stated_toy.unwrap_or_else(|| grid.guess_toy());
            (toy, grid.size, grid.pieces(toy)?)
        }
    };
    let mut layout = Layout::new(toy, size, pieces);
    if !toy.rules().allows_size(size) || stated_size.is_some_and(|stated| stated != size) {
        return None;
    }
    match (toy, value_of("exit", fragment)) {
        (Toy::Cars, exit) => finish_cars(&mut layout, exit)?,
        (Toy::Swap, None) => mark_cards(&mut layout),
        (Toy::Klotski, None) => mark_big_piece(&mut layout),
        _ => return None,
    }
    layout.name_generals();
    layout.sort();
    v2::read_looks(&mut layout, fragment)?;
    // The strict notation refuses whatever could not be drawn.
    v2::read(&v2::write(&layout))
}

fn number(text: &str) -> Option<i32> {
    text.parse::<u8>().ok().map(i32::from).filter(|number| (1..=9).contains(number))
}

fn read_size(text: &str) -> Option<Size> {
    let (rows, cols) = text.split_once('x')?;
    Some(Size::new(number(rows)?, number(cols)?))
}

struct Grid {
    size: Size,
    /// The text has `#` for each wall, and its rows are joined by `/`.
    text: String,
}

impl Grid {
    fn read(text: &str) -> Option<Self> {
        // Among capitals a wall is `x`, and otherwise `#`.
        let has_capitals = text.contains(|mark: char| mark.is_ascii_uppercase());
        let is_written = |mark: char| match mark {
            '0' | '口' | '空' | '□' | '○' | '◯' | '⬜' | '×' => false,
            '#' | 'o' => !has_capitals,
            '.' | '/' | '*' => true,
            _ => is_label(mark),
        };
        let widths: Vec<i32> = text.split('/').map(|row| row.chars().count() as i32).collect();
        let size = Size::new(widths.len() as i32, widths[0]);
        let is_even = widths.iter().all(|&width| width == size.cols);
        let is_ours = is_even && size.has_sides_within(2..=9) && text.chars().all(is_written);
        is_ours.then(|| Self {
            size,
            text: if has_capitals { text.replace('x', "#") } else { text.into() },
        })
    }

    fn count(&self, marks: &[char]) -> i32 {
        self.text.matches(marks).count() as i32
    }

    fn has_only_cards(&self) -> bool {
        let known = [&FIRST_CARD[..], &SECOND_CARD, &SOLDIERS, &['.']];
        known.iter().map(|marks| self.count(marks)).sum::<i32>() == self.size.area()
    }

    fn guess_toy(&self) -> Toy {
        let Size { rows, cols } = self.size;
        let cards = self.count(&FIRST_CARD) + self.count(&SECOND_CARD);
        let is_each_card_once = cards == 2 && self.count(&FIRST_CARD) == 1;
        let is_small_with_soldiers = self.count(&SOLDIERS) > 0 && cards <= 3 && rows.max(cols) <= 5;
        if rows.min(cols) < 4
            || self.has_only_cards() && (is_each_card_once || is_small_with_soldiers)
        {
            return Toy::Swap;
        }
        let pieces = self.pieces(Toy::Klotski).unwrap_or_default();
        let has_big = pieces.iter().any(|piece| piece.rect.height >= 2 && piece.rect.width >= 2);
        if (rows, cols) == (5, 4) && (has_big || self.count(&['卒', '兵']) > 0) {
            Toy::Klotski
        } else {
            Toy::Cars
        }
    }

    fn pieces(&self, toy: Toy) -> Option<Vec<Piece>> {
        match toy {
            // Each cell is a card of its own, even beside one with the same label.
            Toy::Swap if self.has_only_cards() => {
                let marks = self.text.chars().filter(|&mark| mark != '/');
                let cards = self.size.bounds().cells().zip(marks).filter(|&(_, mark)| mark != '.');
                Some(cards.map(|(cell, mark)| Piece::new(mark, cell.rect())).collect())
            }
            // Digits alone are the number array, which was read but never written.
            Toy::Cars if self.count(&SOLDIERS) == 0 && !self.is_numeric() => {
                read_grid(self.size, &self.text)
            }
            Toy::Klotski => read_grid(self.size, &self.text),
            _ => None,
        }
    }

    fn is_numeric(&self) -> bool {
        let digits = self.text.matches(|mark: char| mark.is_ascii_digit()).count() as i32;
        digits > 0 && digits + self.count(&['.']) + 1 >= self.size.area()
    }
}

fn is_label(mark: char) -> bool {
    mark.is_ascii_alphanumeric()
        || matches!(mark, 'À'..='\u{1fff}' | '\u{2460}'..='\u{24ff}' | '\u{2580}'..='\u{27bf}')
        || matches!(mark, '\u{2b00}'..='\u{2bff}' | '\u{3040}'..='\u{d7af}' | '\u{1f000}'..='\u{3ffff}')
}

fn read_entry(line: &str) -> Option<Piece> {
    let [length, row, col, orientation, label] = line.rsplitn(5, ',').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let origin = Cell::new(number(row)? - 1, number(col)? - 1);
    let label = match label.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(quoted) => quoted.replace("\"\"", "\""),
        None if !label.is_empty() && label.chars().all(is_label) => label.into(),
        None => return None,
    };
    match (orientation, number(length)?) {
        ("wall", 1) => Some(Piece::wall(origin)),
        ("H", length) => Some(Piece::new(label, Size::new(1, length).at(origin))),
        ("V", length) => Some(Piece::new(label, Size::new(length, 1).at(origin))),
        _ => None,
    }
}

fn square_around(pieces: &[Piece]) -> Size {
    let ends = pieces.iter().map(|piece| piece.rect.last());
    let side = ends.map(|end| end.row.max(end.col) + 1).fold(6, i32::max);
    Size::new(side, side)
}

/// The exit's side and lane follow the target where they are not given.
fn finish_cars(layout: &mut Layout, exit: Option<&str>) -> Option<()> {
    let labelled = |label: &&str| {
        layout.pieces.iter().position(|piece| !piece.is_wall() && piece.label == *label)
    };
    let target = TARGET_CAR_LABELS.iter().find_map(labelled);
    let rect = target.map(|index| layout.pieces[index].rect);
    let (side, lane) = match exit.map(|exit| exit.split_once('-').ok_or(exit)) {
        Some(Ok((side, lane))) => (Direction::from_side_name(side)?, Some(number(lane)? - 1)),
        Some(Err(side)) => (Direction::from_side_name(side)?, None),
        None if rect.is_some_and(|rect| rect.height > rect.width) => (Direction::Down, None),
        None => (Direction::Right, None),
    };
    let lane = lane.unwrap_or(rect.map_or(2, |rect| Exit::facing(side, rect).lane));
    layout.move_exit(Exit { side, lane });
    layout.set_target(target);
    Some(())
}

fn mark_cards(layout: &mut Layout) {
    for piece in &mut layout.pieces {
        match piece.label.parse::<char>() {
            Ok(mark) if FIRST_CARD.contains(&mark) => piece.role = Role::Target(Target::First),
            Ok(mark) if SECOND_CARD.contains(&mark) => piece.role = Role::Target(Target::Second),
            _ => {}
        }
    }
}

fn mark_big_piece(layout: &mut Layout) {
    layout.set_target(layout.pieces.iter().position(|piece| piece.rect.size() == BIG));
}

#[cfg(test)]
mod tests {
    use std::fmt::Write;

    use super::*;

    /// Each line is a link that release 1 wrote, and the layout that release 1 opened from it.
    /// Never regenerate it.
    const RECORDED: &str = include_str!("../../tests/fixtures/links-v1.tsv");

    fn describe(layout: &Layout) -> String {
        let exit = layout
            .exit()
            .map_or("none".into(), |exit| format!("{}-{}", exit.side.side_name(), exit.lane));
        let mut text =
            format!("{} {}x{} {exit}", layout.toy().name(), layout.size.rows, layout.size.cols);
        for (index, piece @ Piece { label, rect, colour, .. }) in layout.pieces.iter().enumerate() {
            write!(text, "; {label:?} {}{}{}{}", rect.row, rect.col, rect.height, rect.width)
                .unwrap();
            text.extend(piece.is_wall().then_some(" wall"));
            text.extend(layout.targets().contains(&index).then_some(" target"));
            text.extend(colour.map(|colour| format!(" {colour:?}")));
            text.extend(piece.general().map(|general| format!(" {general:?}")));
        }
        text
    }

    #[test]
    fn every_recorded_link_opens_alike_with_no_help_from_the_text_reader() {
        assert!(RECORDED.lines().count() > 300);
        for line in RECORDED.lines() {
            let (link, expected) = line.split_once('\t').unwrap();
            assert_eq!(read(link).as_ref().map(describe).as_deref(), Some(expected), "{link}");
        }
    }
}
