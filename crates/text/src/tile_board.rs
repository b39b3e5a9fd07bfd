//! Makes one board of some rows of numbers: finds its size, and its gap however that is shown.

use unjam_core::{Fault, Size, Toy};

use crate::error::{Problem, Warning};
use crate::tile_rows::{Mark, Row};

pub struct Board {
    pub size: Size,
    /// In reading order, with 0 for the gap.
    pub numbers: Vec<u8>,
    pub warning: Option<Warning>,
}

/// The cell of a gap that has no mark, in reading order.
struct Blank {
    place: usize,
    is_guessed: bool,
}

pub fn board(rows: &[Row], stated: Option<Size>) -> Result<Board, Problem> {
    let rows = spread(rows);
    let marks = || rows.iter().flat_map(|row| row.marks.iter().map(move |mark| (row.line, mark)));
    let has_gap = marks().any(|(_, mark)| mark.digits.trim_start_matches('0').is_empty());
    let (size, blank) = match &rows[..] {
        [row] => shape_of_line(row, stated, has_gap)?,
        _ => shape_of_rows(&rows, has_gap)?,
    };
    if let Some(stated) = stated.filter(|&stated| stated != size) {
        return Err(Problem::NotStatedSize { found: size, stated });
    }
    if !Toy::Tiles.rules().allows_size(size) {
        return Err(Problem::Fault(Fault::Size { toy: Toy::Tiles, size }));
    }
    let number = |(line, mark): (usize, &Mark)| match mark.digits.parse::<u8>() {
        _ if mark.digits.is_empty() => Ok(0),
        Ok(highest) if !has_gap && blank.is_none() && i32::from(highest) == size.area() => Ok(0),
        Ok(number) => Ok(number),
        Err(_) => Err(Problem::not_understood(line, &mark.digits)),
    };
    let mut numbers = marks().map(number).collect::<Result<Vec<u8>, _>>()?;
    if let Some(blank) = &blank {
        numbers.insert(blank.place, 0);
    }
    let guess = blank.filter(|blank| blank.is_guessed);
    Ok(Board {
        size,
        numbers,
        warning: guess.map(|blank| Warning::AssumedGap(size.cell(blank.place))),
    })
}

fn shape_of_line(
    row: &Row,
    stated: Option<Size>,
    has_gap: bool,
) -> Result<(Size, Option<Blank>), Problem> {
    let (line, cells) = (row.line, row.marks.len());
    let side = (cells + 1).isqrt() as i32;
    let size = stated.unwrap_or(Size::new(side, side));
    let expected = size.area() as usize;
    if cells != expected && (cells + 1 != expected || has_gap) {
        return Err(match stated {
            Some(_) => Problem::CellCount { line, cells, expected },
            None => Problem::NotSquare { line, cells },
        });
    }
    Ok((size, (cells < expected).then(|| blank_in_line(row))))
}

/// Where one space is wider than all the others, or else at the end.
fn blank_in_line(row: &Row) -> Blank {
    let spaces: Vec<usize> =
        row.marks.windows(2).map(|pair| pair[1].columns.start - pair[0].columns.end).collect();
    let narrowest = spaces.iter().min();
    let wide: Vec<usize> =
        (0..spaces.len()).filter(|&index| Some(&spaces[index]) != narrowest).collect();
    match wide[..] {
        [before] => Blank { place: before + 1, is_guessed: false },
        _ if row.lead > 0 => Blank { place: 0, is_guessed: true },
        _ => Blank { place: row.marks.len(), is_guessed: row.is_indented },
    }
}

fn shape_of_rows(rows: &[Row], has_gap: bool) -> Result<(Size, Option<Blank>), Problem> {
    let length = |index: usize| rows[index].marks.len();
    let cols = (0..rows.len()).map(length).max().unwrap_or_default();
    let size = Size::new(rows.len() as i32, cols as i32);
    let (short, full): (Vec<usize>, Vec<usize>) =
        (0..rows.len()).partition(|&index| length(index) < cols);
    let (odd, expected) = match (&short[..], &full[..]) {
        ([], _) => return Ok((size, None)),
        (&[index], _) if !has_gap && length(index) + 1 == cols => {
            let (col, is_shown) = blank_in(&rows[index], &rows[full[0]]);
            let place = index * cols + col;
            let is_guessed = !is_shown && place + 1 < rows.len() * cols;
            return Ok((size, Some(Blank { place, is_guessed })));
        }
        ([_, _, ..], &[long]) => (long, length(short[0])),
        _ => (short[0], cols),
    };
    Err(Problem::UnevenRow { line: rows[odd].line, row: odd + 1, cells: length(odd), expected })
}

/// The place of the blank in a row that is one short, by how its marks line up with a full row's,
/// and whether there is room for one there.
fn blank_in(short: &Row, full: &Row) -> (usize, bool) {
    if short.lead > full.lead {
        return (0, true);
    }
    let misfit = |place: usize| -> usize {
        let others = full
            .marks
            .iter()
            .enumerate()
            .filter(|&(index, _)| index != place)
            .map(|(_, mark)| &mark.columns);
        let apart = |(own, other): (&Mark, &std::ops::Range<usize>)| {
            own.columns.start.abs_diff(other.start).min(own.columns.end.abs_diff(other.end))
        };
        short.marks.iter().zip(others).map(apart).sum()
    };
    let place = (0..full.marks.len()).rev().min_by_key(|&place| misfit(place)).unwrap_or_default();
    let room = |row: &Row, place: usize| {
        let start = place.checked_sub(1).map_or(0, |before| row.marks[before].columns.end);
        row.marks.get(place).map_or(row.width, |mark| mark.columns.start).saturating_sub(start)
    };
    let usual =
        if place == short.marks.len() { room(full, full.marks.len()) } else { room(full, place) };
    (place, room(short, place) > usual)
}

/// Where nothing parts the marks, each digit is a tile.
pub fn spread(rows: &[Row]) -> Vec<Row> {
    let mut rows = rows.to_vec();
    let is_packed = |row: &Row| row.is_solid || row.marks.iter().any(|mark| mark.digits.len() > 2);
    let digits: usize =
        rows.iter().flat_map(|row| &row.marks).map(|mark| mark.digits.len().max(1)).sum();
    let is_one_a_line = rows.len() > 6 && rows.iter().all(|row| row.marks.len() == 1);
    if is_one_a_line {
        let marks = rows.iter().flat_map(|row| row.marks.clone()).collect();
        return vec![Row { marks, ..rows[0].clone() }];
    }
    if digits <= 10 && rows.iter().any(is_packed) {
        for row in &mut rows {
            let singles = |mark: &Mark| -> Vec<Mark> {
                let digit = |(digit, column): (char, usize)| Mark {
                    digits: digit.into(),
                    columns: column..column + 1,
                };
                if mark.digits.is_empty() {
                    vec![mark.clone()]
                } else {
                    mark.digits.chars().zip(mark.columns.clone()).map(digit).collect()
                }
            };
            row.marks = row.marks.iter().flat_map(singles).collect();
        }
    }
    rows
}
