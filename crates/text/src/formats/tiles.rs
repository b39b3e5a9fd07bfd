//! Number tiles: rows of numbers that each occur once, perhaps with a second board as their goal.

use unjam_core::{Fault, Layout, Puzzle, Size, TileOrder, Toy};

use super::{Attempt, parking};
use crate::lines::{Line, lines};
use crate::marks::{self, BLANK};
use crate::problem::{Problem, Warning};
use crate::prose::{Prose, goal_named, roles};
use crate::scan::{self, Cut, Gap, Outline, Row, gap_in};
use crate::settings::Settings;
use crate::tokens::{Token, tokens};

/// Two boards with a line for each cell, and some titles.
const MOST_ROWS: usize = 80;
const MOST_CELLS: usize = 200;

/// A row of tiles. Its cut has no blank cells.
#[derive(Clone)]
struct Numbers {
    index: usize,
    line: usize,
    cut: Cut,
    /// Something stands after the last number where a gap could be.
    has_room_at_end: bool,
}

struct Board {
    layout: Layout,
    warning: Option<Warning>,
}

/// The lines as they are, and with dashes that join numbers taken out. An arrow only ever leads from
/// a board to its goal.
pub fn spellings<'a>(lines: &[Line<'a>]) -> Vec<Vec<Line<'a>>> {
    let respelt = |dash: &str| -> Vec<Line> {
        let respell = |line: &Line<'a>| {
            let mut text = line.text.clone();
            if let Some(arrow) = tokens(&line.text).into_iter().skip(1).find(Token::is_sure_arrow) {
                let row_end = if text.contains(['/', ']']) { "/" } else { " " };
                text.replace_range(arrow.offset..arrow.end_offset(), row_end);
            }
            Line { text: text.replace('-', dash), ..line.clone() }
        };
        lines.iter().map(respell).collect()
    };
    let has_joints = lines.iter().any(|line| line.text.matches('-').count() >= 2);
    [Some("-"), has_joints.then_some(" ")].into_iter().flatten().map(respelt).collect()
}

/// Each way to read the lines, with what that skips. The likeliest come first. Faulty ones are left
/// out unless the text seems to be about tiles, or with `is_sure`.
pub fn read<'a>(
    lines: &'a [Line],
    stated: &Settings,
    is_sure: bool,
) -> Vec<Result<(Attempt, Vec<Prose<'a>>), Problem>> {
    let rows = scan::rows(lines, Outline::Usual);
    let mut readings = Vec::new();
    for is_packed in [false, true] {
        let all = numbers_in(&rows, is_packed);
        let has_words = |row: &&Row| row.spelling.contains(char::is_alphanumeric);
        let plain_rows =
            all.iter().filter(|row| row.cut.note.is_empty() && row.cut.marks.len() > 2).count();
        let is_mostly_numbers = 2 * plain_rows + 2 >= rows.iter().filter(has_words).count();
        // A size, a date or a level may stand above the board.
        let is_new_line = |&start: &usize| start == 0 || all[start].line != all[start - 1].line;
        for start in (0..all.len()).filter(is_new_line).take(3).filter(|_| all.len() <= MOST_ROWS) {
            let (titles, rest) = all.split_at(start);
            if cells(titles).count() >= cells(rest).count().min(9)
                || cells(rest).count() > MOST_CELLS
            {
                continue;
            }
            let is_likely = is_sure || is_mostly_numbers && are_distinct(rest);
            let size = stated.size.or_else(|| size_in(&rows[titles.last()?.index], rest));
            for (first, second) in pairings(rest, stated.goal.is_some()) {
                let reading = attempt(&rows, &first, &second, size, stated);
                if is_likely
                    || reading
                        .as_ref()
                        .is_ok_and(|(attempt, _)| Puzzle::new(attempt.layout.clone()).is_ok())
                {
                    readings.push(reading);
                }
            }
        }
    }
    readings
}

fn cells(rows: &[Numbers]) -> impl Iterator<Item = char> {
    rows.iter().flat_map(|row| row.cut.marks.iter().copied())
}

/// Whether its numbers differ too much for any other toy, even if there are two boards of them.
fn are_distinct(rows: &[Numbers]) -> bool {
    let all: Vec<char> = cells(rows).collect();
    let times = |mark: &char| all.iter().filter(|other| *other == mark).count();
    let at_most =
        |most: usize| 4 * all.iter().filter(|mark| times(mark) <= most).count() >= 3 * all.len();
    all.len() >= 3
        && (at_most(1)
            || all.len() >= 8
                && (at_most(2) || all.iter().all(|mark| times(mark) == times(&all[0])))
            || all.len() < 8 && at_most(2))
}

fn is_gap(mark: char) -> bool {
    marks::is_empty(mark) || "xX*?#".contains(mark)
}

/// A row such as `x x .` has walls and an empty parking place, and no number.
fn is_empty_parking(row: &[char]) -> bool {
    let count = |among: &str| row.iter().filter(|&&mark| among.contains(mark)).count();
    row.len() > 2 && (count("._"), count("xX#")) == (1, row.len() - 1)
}

/// A row such as `#.#` is of a board with walls, and is no comment.
fn is_walled(row: &Row) -> bool {
    let has = |test: fn(char) -> bool| row.spelling.contains(test);
    has(|mark| mark == '#') && has(|mark| mark == '.') && !has(|mark| !"#. ,\t".contains(mark))
}

/// With `is_packed`, each digit is a tile.
fn numbers_in(rows: &[Row], is_packed: bool) -> Vec<Numbers> {
    let numbers = |(index, row): (usize, &Row)| {
        let has_digits = |cut: &Cut| cut.spans.iter().all(|span| span.len() <= 1);
        let suits = |cut: &&Cut| {
            let is_in_mode = if is_packed { has_digits(cut) } else { !cut.is_packed };
            is_in_mode
                && !cut.marks.contains(&marks::SPACE)
                && (cut.marks.iter().any(|&mark| marks::is_number(mark))
                    || is_empty_parking(&cut.marks))
                && cut.marks.iter().all(|&mark| marks::is_number(mark) || is_gap(mark))
        };
        let mut cut = row.cuts.iter().find(suits)?.clone();
        let has_room_at_end = cut.marks.last() == Some(&BLANK) || row.spelling.ends_with(' ');
        if cut.is_delimited && !cut.is_packed {
            cut.spans = (0..cut.marks.len()).map(|column| column..column + 1).collect();
        }
        cut.remove_blanks();
        // One number among words is a title, such as "Level: 3" or "15 puzzle".
        let is_title = cut.marks.len() <= 1 + usize::from(cut.is_packed && !cut.note.is_empty())
            && row.prose(Some(&cut)).is_some();
        (!is_title).then_some(Numbers { index, line: row.line.number, cut, has_room_at_end })
    };
    let mut all: Vec<Numbers> = rows.iter().enumerate().filter_map(numbers).collect();
    // A board has one gap, so a gap at the start of every row is a bullet.
    if all.len() > 1
        && all.iter().all(|row| {
            is_gap(row.cut.marks[0]) && row.cut.marks[0] != '0' && row.cut.marks.len() > 1
        })
    {
        for Numbers { cut, .. } in &mut all {
            // A bullet that had a delimited cell to itself stood before a blank.
            let shift = usize::from(cut.is_delimited && !cut.has_bullet);
            cut.remove(0);
            cut.spans.iter_mut().for_each(|span| *span = span.start + shift..span.end + shift);
        }
    }
    all
}

/// A first line such as `2 3` or `2x3` gives the size of a board that is written as one row.
fn size_in(title: &Row, board: &[Numbers]) -> Option<Size> {
    let sides = title.spelling.split([' ', 'x', 'X', ',']).filter_map(|side| side.parse().ok());
    let [rows @ 2..=6, cols @ 2..=6] = Vec::from_iter(sides)[..] else { return None };
    (board.len() == 1).then_some(Size::new(rows, cols))
}

/// The rows as one board, and as two that stand one above the other or side by side.
fn pairings(rows: &[Numbers], has_goal: bool) -> Vec<(Vec<Numbers>, Vec<Numbers>)> {
    let mut pairs = vec![(rows.to_vec(), Vec::new())];
    if has_goal {
        return pairs;
    }
    let is_half =
        |&at: &usize| cells(&rows[..at]).count().abs_diff(cells(&rows[at..]).count()) <= 1;
    let is_board = |&at: &usize| {
        let taken = cells(&rows[..at]).count();
        // The goal of a board with a parking place may be the smaller, since it may leave that out.
        let fits = |board: Board| {
            is_whole(&board)
                && (taken < cells(&rows[at..]).count() || board.layout.parking().is_some())
        };
        taken >= 4 && board(&rows[..at], None).is_ok_and(fits)
    };
    let splits = (1..rows.len()).filter(|at| is_half(at) || is_board(at));
    pairs.extend(splits.map(|at| (rows[..at].to_vec(), rows[at..].to_vec())));
    let width = rows[0].cut.marks.len();
    if width >= 4 && width.is_multiple_of(2) && rows.iter().all(|row| row.cut.marks.len() == width)
    {
        let half = |from: usize| {
            let part =
                |row: &Numbers| Numbers { cut: row.cut.part(from..from + width / 2), ..*row };
            rows.iter().map(part).collect()
        };
        pairs.push((half(0), half(width / 2)));
    }
    pairs
}

fn is_whole(Board { layout, .. }: &Board) -> bool {
    let numbers = layout.numbers();
    (0..=layout.highest_number()).all(|number| numbers.contains(&number))
}

fn attempt<'a>(
    rows: &[Row<'a>],
    first: &[Numbers],
    second: &[Numbers],
    size: Option<Size>,
    stated: &Settings,
) -> Result<(Attempt, Vec<Prose<'a>>), Problem> {
    let (mut prose, mut titles, mut problems) = (Vec::new(), Vec::new(), Vec::new());
    for (index, row) in rows.iter().enumerate() {
        let cut = first.iter().chain(second).find(|own| own.index == index).map(|own| &own.cut);
        let title = if cut.is_some() {
            row.heading.to_owned()
        } else {
            [row.heading, &row.spelling].join(" ")
        };
        let is_decoration = !is_walled(row)
            && (!title.contains(char::is_alphanumeric)
                || row.spelling.trim_start().starts_with('#'));
        match roles(&title).filter(|_| !second.is_empty()) {
            Some(roles) => {
                titles.extend(roles.into_iter().map(|is_goal| (is_goal, index <= first[0].index)))
            }
            None if cut.is_some() || index < first[0].index || is_decoration => prose.extend(
                row.prose(cut).filter(|_| cut.is_some() || title.contains(char::is_alphanumeric)),
            ),
            None if roles(row.heading) == Some(vec![true]) => {
                problems.push(Problem::BadGoal { line: row.line.number })
            }
            None if second.first().is_some_and(|next| index < next.index) => {
                problems.push(Problem::SecondBoard { line: row.line.number })
            }
            None => problems.push(row.not_understood()),
        }
    }
    let is_goal_first = titles.first().is_some_and(|&(is_goal, is_above)| is_goal == is_above);
    let (start, goal) = if is_goal_first { (second, first) } else { (first, second) };
    let Board { layout, warning } = board(start, size)?;
    let size = layout.size;
    let mut attempt = Attempt { layout, problems, ..Attempt::new(Toy::Tiles, size) };
    attempt.warnings.extend(warning);
    // The numbers of a row that was lost would be those of a board with one row more.
    let all = (0..size.area() + size.cols).filter_map(|number| marks::of_word(&number.to_string()));
    attempt.marks = cells(start).chain(all).collect();
    let start_layout = attempt.layout.clone();
    let whole = |rows: &[Numbers]| {
        let plain = || parking::plain_goal(&start_layout, &Vec::from_iter(cells(rows)));
        let plain = || Some(Board { layout: plain()?, warning: None });
        board(rows, Some(size)).ok().filter(is_whole).or_else(plain)
    };
    if let Some(&Numbers { line, .. }) = goal.first() {
        let is_titled = !titles.is_empty()
            || rows.iter().any(|row| {
                row.line.text != row.line.written
                    && tokens(row.line.written).iter().any(Token::is_sure_arrow)
            });
        let Some(goal) = whole(goal) else {
            if !is_titled && !cells(start).any(is_gap) {
                return Err(Problem::UnknownForm);
            }
            attempt.problems.push(if is_titled {
                Problem::BadGoal { line }
            } else {
                Problem::SecondBoard { line }
            });
            return Ok((attempt, prose));
        };
        let is_evident = is_titled || TileOrder::of(&goal.layout.numbers(), size).is_some();
        attempt.warnings.extend(
            goal.warning
                .into_iter()
                .chain((!is_evident).then_some(Warning::SecondBoardAsGoal { line })),
        );
        if attempt.layout.set_tile_order(goal.layout.numbers()).is_none() {
            attempt.problems.push(Problem::BadGoal { line });
        }
    } else if let Some(text) = &stated.goal {
        let named = goal_named(text).map(|sequence| sequence.order(size));
        let drawn = || {
            let lines = spellings(&lines(text));
            let rows = lines.iter().map(|lines| scan::rows(lines, Outline::Usual));
            rows.flat_map(|rows| {
                [false, true].map(|is_packed| whole(&numbers_in(&rows, is_packed)))
            })
            .flatten()
            .next()
        };
        let order = named.or_else(|| Some(drawn()?.layout.numbers()));
        if order.and_then(|order| attempt.layout.set_tile_order(order)).is_none() {
            attempt.problems.push(Problem::BadGoal { line: stated.goal_line });
        }
    }
    Ok((attempt, prose))
}

fn board(rows: &[Numbers], stated: Option<Size>) -> Result<Board, Problem> {
    let fits = |layout: &Layout| {
        stated.is_none_or(|stated| [layout.size, layout.tile_area().size()].contains(&stated))
    };
    let cuts = Vec::from_iter(rows.iter().map(|row| &row.cut));
    if let Some(layout) = parking::read(&cuts).filter(fits) {
        return Ok(Board { layout, warning: None });
    }
    if let Some(row) = parking::off_corner(&cuts) {
        return Err(Problem::ParkingOffCorner { line: rows[row].line });
    }
    let mut marks: Vec<char> = cells(rows).collect();
    let numbered =
        |number: usize| marks.iter().any(|&mark| marks::number_of(mark) == Some(number as u8));
    if marks.len() > 3
        && (0..marks.len() - 1).all(numbered)
        && !marks.iter().all(|&it| marks::is_number(it))
    {
        return Err(Problem::CountsFromZero { line: rows[0].line });
    }
    let has_gap = marks.iter().any(|&mark| is_gap(mark));
    let (size, gap) = match rows {
        [] => return Err(Problem::Empty),
        [row] => shape_of_line(row, stated, has_gap)?,
        _ if marks.len() == rows.len() && marks.len().isqrt().pow(2) == marks.len() => {
            (Size::new(marks.len().isqrt() as i32, marks.len().isqrt() as i32), None)
        }
        _ => shape_of_rows(rows, has_gap)?,
    };
    if let Some(stated) = stated.filter(|&stated| stated != size) {
        return Err(Problem::NotStatedSize { found: size, stated });
    }
    if !Toy::Tiles.rules().allows_size(size) {
        return Err(Problem::Fault(Fault::Size { toy: Toy::Tiles, size }));
    }
    if let Some(gap) = &gap {
        marks.insert(gap.cell, '0');
    }
    // Where nothing else is the gap, the highest number is.
    let gap_number = (!has_gap && gap.is_none()).then_some(size.area() as u8);
    let number = |&mark: &char| marks::number_of(mark).filter(|&number| Some(number) != gap_number);
    let warning =
        gap.filter(|gap| !gap.is_shown).map(|gap| Warning::AssumedGap(size.cell(gap.cell)));
    let numbers = Vec::from_iter(marks.iter().map(|mark| number(mark).unwrap_or_default()));
    Ok(Board { layout: Layout::of_tiles(size, &numbers), warning })
}

fn shape_of_line(
    row: &Numbers,
    stated: Option<Size>,
    has_gap: bool,
) -> Result<(Size, Option<Gap>), Problem> {
    let (line, cells) = (row.line, row.cut.marks.len());
    let side = (cells + 1).isqrt() as i32;
    let size = stated.unwrap_or(Size::new(side, side));
    let expected = size.area() as usize;
    if cells != expected && (cells + 1 != expected || has_gap) {
        return Err(if stated.is_some() {
            Problem::CellCount { line, cells, expected }
        } else {
            Problem::NotSquare { line, cells }
        });
    }
    let mut gap = gap_in(&row.cut, &row.cut);
    // A row that starts late may be indented, or may start with its gap.
    gap.is_shown |= gap.cell == cells && row.cut.spans[0].start == 0;
    Ok((size, (cells < expected).then_some(gap)))
}

fn shape_of_rows(rows: &[Numbers], has_gap: bool) -> Result<(Size, Option<Gap>), Problem> {
    let length = |index: usize| rows[index].cut.marks.len();
    let cols = (0..rows.len()).map(length).max().unwrap_or_default();
    let size = Size::new(rows.len() as i32, cols as i32);
    let (short, full): (Vec<usize>, Vec<usize>) =
        (0..rows.len()).partition(|&index| length(index) < cols);
    let (odd, expected) = match (&short[..], &full[..]) {
        ([], _) => return Ok((size, None)),
        (&[index], _) if !has_gap && length(index) + 1 == cols => {
            let Gap { cell, is_shown } = gap_in(&rows[index].cut, &rows[full[0]].cut);
            let has_room = rows[index].has_room_at_end && !rows[full[0]].has_room_at_end;
            let is_left_out = cell + 1 == cols && (index + 1 == rows.len() || has_room);
            return Ok((
                size,
                Some(Gap { cell: index * cols + cell, is_shown: is_shown || is_left_out }),
            ));
        }
        ([_, _, ..], &[long]) => (long, length(short[0])),
        _ => (short[0], cols),
    };
    Err(Problem::UnevenRow { line: rows[odd].line, row: odd + 1, cells: length(odd), expected })
}
