//! A grid, and perhaps a second one as its goal. Each has the other's size, which is what tells their
//! rows from titles.

use unjam_core::Size;

use super::blanks::are_some_blanks_cells;
use super::cuts::Cut;
use super::frame;
use super::grid::Grid;
use super::rows::{Outline, Row, rows};
use crate::lines::Line;
use crate::marks::{self, BLANK, SPACE};
use crate::problem::Problem;
use crate::prose::{Prose, roles};
use crate::tokens::tokens;

pub struct Pair<'a> {
    pub start: Grid<'a>,
    pub goal: Option<Grid<'a>>,
    pub first_line: usize,
    /// The goal's first line, if no heading says that it is one.
    pub untitled_goal: Option<usize>,
    /// The line of a title that is as wide as a row.
    pub doubtful_title: Option<Prose<'a>>,
}

/// Rows with no title between them, each with its cells.
type Section<'a, 'b> = Vec<(&'b Row<'a>, Cut)>;

/// Puts room where an arrow or a bar leads from a board to its goal. Where each board is written
/// whole, the second gets a line of its own.
pub fn part_boards<'a>(lines: &mut Vec<Line<'a>>) {
    let parted = |line: &Line<'_>| {
        let all = tokens(&line.text);
        let mut bars = all.iter().skip(1).rev().skip(1).filter(|token| token.text == "|");
        let only_bar =
            bars.next().filter(|_| bars.next().is_none() && !line.text.trim().starts_with('|'));
        let joint = all.iter().find(|token| token.is_sure_arrow()).or(only_bar)?;
        let (before, after) = (&line.text[..joint.offset], &line.text[joint.end_offset()..]);
        Some(match before.contains(['/', ']']) || before.trim().is_empty() {
            true => vec![before.into(), format!("goal: {after}")],
            false => vec![format!("{before}    {after}")],
        })
    };
    let each = |line: &Line<'a>| {
        let texts = parted(line).unwrap_or(vec![line.text.clone()]);
        texts.into_iter().map(|text| Line { text, ..line.clone() }).collect::<Vec<_>>()
    };
    *lines = lines.iter().flat_map(each).collect();
}

pub fn pair<'a>(lines: &'a [Line]) -> Result<Pair<'a>, Problem> {
    let rows = rows(lines, Outline::Any);
    let (sections, titles, prose) = sections(&rows);
    let (mut start, mut goal) = match <[Section; 2]>::try_from(sections) {
        Ok([first, second]) => (first, second),
        Err(sections) if sections.len() > 2 => {
            return Err(Problem::SecondBoard { line: sections[2][0].0.line.number });
        }
        Err(mut sections) => halves(sections.pop().ok_or(Problem::Empty)?, titles.len() > 1),
    };
    let is_goal_first = titles.first().is_some_and(|&(is_goal, is_above)| is_goal == is_above);
    if is_goal_first && !goal.is_empty() {
        std::mem::swap(&mut start, &mut goal);
    }
    let has_title =
        start.len() == goal.len() + 1 && !goal.is_empty() && is_title(&start[0].0.spelling);
    let doubtful_title = has_title.then(|| start.remove(0)).and_then(|(row, _)| row.prose(None));
    Ok(Pair {
        start: Grid { prose, ..grid(&start)? },
        goal: (!goal.is_empty()).then(|| grid(&goal)).transpose()?,
        first_line: start.first().map_or(1, |(row, _)| row.line.number),
        untitled_goal: goal.first().filter(|_| titles.is_empty()).map(|(row, _)| row.line.number),
        doubtful_title,
    })
}

/// Words such as "Easy", or a size such as "4 4" or "4x5".
fn is_title(text: &str) -> bool {
    let sides = Vec::from_iter(text.trim().split([' ', 'x', ',']).map(str::parse::<u8>));
    matches!(sides[..], [Ok(1..=10)] | [Ok(1..=10), Ok(1..=10)])
        || !marks::is_run_of_cells(&text.replace(' ', ""))
            && text.contains(|mark: char| mark.is_alphabetic() && !mark.is_ascii_uppercase())
}

/// Also gives the headings, each as whether it is the goal's and whether it stands above all rows,
/// and what is skipped.
fn sections<'a, 'b>(
    rows: &'b [Row<'a>],
) -> (Vec<Section<'a, 'b>>, Vec<(bool, bool)>, Vec<Prose<'a>>) {
    let has_dots = rows.iter().any(|row| row.spelling.contains(['.', '•']));
    let heading =
        |row: &Row| if row.is_heading() { roles(row.heading) } else { roles(&row.spelling) };
    let is_of_cells = |row: &&Row| heading(row).is_none() && !is_title(&row.spelling);
    // A first line such as `12,,,` or `3,4,,` is the puzzle's number or its size.
    let is_number =
        |row: &&Row| row.spelling.chars().all(|it| it.is_ascii_digit() || ",;\t ".contains(it));
    let of_cells = rows.iter().filter(is_of_cells).skip_while(is_number);
    // Where dots show all the empty cells, blanks only set the board off.
    let drops_blanks = has_dots && !are_some_blanks_cells(of_cells);
    let cuts = |row: &Row| {
        // Beside dots, a row of dashes is a rule and not a row of empty cells.
        let is_rule =
            has_dots && frame::repeated_mark(&row.spelling).is_some_and(|it| "-_".contains(it));
        let mut cuts =
            if is_rule || heading(row).is_some() { Vec::new() } else { row.cuts.clone() };
        for cut in cuts.iter_mut().filter(|_| drops_blanks) {
            cut.remove_blanks();
        }
        cuts.retain(|cut| !cut.marks.is_empty());
        cuts
    };
    let widths = |rows: &mut dyn Iterator<Item = &Row>| {
        commonest(&Vec::from_iter(rows.filter_map(|row| Some(cuts(row).first()?.marks.len()))))
    };
    let width = widths(&mut rows.iter().filter(|row| !is_title(&row.spelling)))
        .or_else(|| widths(&mut rows.iter()))
        .unwrap_or_default();

    let (mut sections, mut titles, mut prose) = (vec![Section::new()], Vec::new(), Vec::new());
    for row in rows {
        let (cuts, roles) = (cuts(row), heading(row).or(roles(row.heading)));
        let is_above = sections.iter().all(Vec::is_empty);
        let fitting = cuts.iter().find(|cut| cut.marks.len() == width).cloned();
        let is_uneven = |cut: &&Cut| {
            let is_near = !is_above || cut.marks.len().abs_diff(width) <= 2;
            is_near
                && !is_title(&row.spelling)
                && cut.long_label.is_none()
                && !cut.marks.is_empty()
                && (marks::is_run_of_cells(&String::from_iter(&cut.marks))
                    || cut.marks.len().abs_diff(width) == 1 && !is_above)
        };
        let cut =
            fitting.or_else(|| with_spaces(row, width)).or(cuts.first().filter(is_uneven).cloned());
        let has_words = cut.is_none() && (!cuts.is_empty() || !row.heading.is_empty());
        if roles.is_some() || has_words || drops_blanks && row.is_blank() {
            sections.push(Section::new());
        }
        match roles {
            Some(roles) if cut.is_some() || cuts.is_empty() => {
                titles.extend(roles.into_iter().map(|is_goal| (is_goal, is_above)))
            }
            _ => prose.extend(
                row.prose(cut.as_ref()).filter(|_| !cuts.is_empty() || !row.heading.is_empty()),
            ),
        }
        let last = sections.len() - 1;
        sections[last].extend(cut.map(|cut| (row, cut)));
    }
    sections.retain(|section| !section.is_empty());
    (sections, titles, prose)
}

/// A row of just so many characters, whose spaces are then its empty cells.
fn with_spaces(row: &Row, width: usize) -> Option<Cut> {
    let marks =
        Vec::from_iter(row.spelling.chars().map(|mark| if mark == ' ' { SPACE } else { mark }));
    let is_cell = |&mark: &char| mark == SPACE || marks::is_label(mark) || "#*".contains(mark);
    (marks.len() == width
        && marks.contains(&SPACE)
        && marks.iter().all(is_cell)
        && !is_title(&row.spelling))
    .then(|| Cut {
        spans: (0..width).map(|column| column..column + 1).collect(),
        marks,
        ..Cut::default()
    })
}

/// Two boards must be set apart: by a blank line, or by more room than their cells have. Otherwise the
/// rows are one board.
fn halves<'a, 'b>(
    mut rows: Section<'a, 'b>,
    has_two_titles: bool,
) -> (Section<'a, 'b>, Section<'a, 'b>) {
    let breaks = Vec::from_iter((1..rows.len()).filter(|&index| rows[index].0.starts_block));
    if let [index] = breaks[..]
        && (rows.len() > 2 || rows[0].1.marks.len() > 1)
    {
        let below = rows.split_off(index);
        return (rows, below);
    }
    let width = rows[0].1.marks.len();
    let (left, right) = (0..width / 2, width.div_ceil(2)..width);
    let has_dots = rows.iter().any(|(_, cut)| cut.marks.contains(&'.'));
    let is_parted = |(_, cut): &(&Row, Cut)| {
        let room = |index: usize| cut.spans[index].start.saturating_sub(cut.spans[index - 1].end);
        cut.marks.len() == width
            && match width % 2 {
                0 => has_two_titles || (1..width).any(|index| room(index) < room(right.start)),
                _ => (has_two_titles || has_dots) && cut.marks[left.end] == BLANK,
            }
    };
    if !rows.iter().all(is_parted) {
        return (rows, Section::new());
    }
    let half = |part: std::ops::Range<usize>| {
        rows.iter().map(|(row, cut)| (*row, cut.part(part.clone()))).collect()
    };
    (half(left), half(right))
}

fn grid<'a>(rows: &Section) -> Result<Grid<'a>, Problem> {
    let expected =
        commonest(&Vec::from_iter(rows.iter().map(|(_, cut)| cut.marks.len()))).unwrap_or_default();
    for (row, (Row { line, .. }, cut)) in (1..).zip(rows) {
        let (line, cells) = (line.number, cut.marks.len());
        if let Some(label) = cut.long_label.clone() {
            return Err(Problem::LongLabel { line, label });
        } else if cells != expected {
            return Err(Problem::UnevenRow { line, row, cells, expected });
        }
    }
    let marks = rows.iter().flat_map(|(_, cut)| cut.marks.iter().copied()).collect();
    Ok(Grid::new(Size::new(rows.len() as i32, expected as i32), marks))
}

/// Of two that are as common, it gives the earlier.
fn commonest(widths: &[usize]) -> Option<usize> {
    widths.iter().rev().copied().max_by_key(|width| widths.iter().filter(|&it| it == width).count())
}
