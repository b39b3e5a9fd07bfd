//! Number tiles: rows of numbers that each occur once, perhaps after a size and before a goal.

use unjam_core::{Goal, Layout, Puzzle, Sequence, Size, Toy};

use crate::attempt::Attempt;
use crate::error::Problem;
use crate::settings::Settings;
use crate::tidy::Line;
use crate::tile_board::{Board, board, spread};
use crate::tile_rows::{Row, rows};

const GOAL_WORDS: [&str; 9] =
    ["goal", "target", "final", "end", "目标", "目標", "终", "終", "最后"];
const START_WORDS: [&str; 5] = ["start", "initial", "初始", "开始", "起始"];
/// Beyond this, no reading is tried.
const MOST_MARKS: usize = 200;

pub fn read(lines: &[Line], stated: &Settings) -> Result<Attempt, Problem> {
    let mut all = rows(lines);
    if let Some(target) = &stated.target {
        all.extend(rows(&[Line {
            number: 1,
            text: format!("goal: {target}"),
            comment: String::new(),
        }]));
    }
    let parts = Parts::of(all);
    if let Some(problem) = parts.problem {
        return Err(problem);
    }
    if parts.board.is_empty() {
        return Err(Problem::Empty);
    }
    if parts.board.iter().chain(&parts.goal).map(|row| row.marks.len()).sum::<usize>() > MOST_MARKS
    {
        return Err(Problem::UnknownForm);
    }
    let mut readings = Vec::new();
    for (rest, size) in
        [Some((parts.board.clone(), stated.size)), after_size(&parts.board)].into_iter().flatten()
    {
        if !parts.is_goal_first {
            readings.push(attempt(&rest, &parts.goal, parts.named, size));
        }
        if !parts.goal.is_empty() || parts.named.is_some() {
            continue;
        }
        for mut pair in [one_above_another(&rest), side_by_side(&rest)].into_iter().flatten() {
            pair.rotate_left(parts.is_goal_first.into());
            readings.extend(attempt(&pair[0], &pair[1], None, size).ok().map(Ok));
        }
    }
    readings.into_iter().min_by_key(troubles).unwrap_or(Err(Problem::UnknownForm))
}

fn troubles(reading: &Result<Attempt, Problem>) -> usize {
    match reading {
        Ok(attempt) => Puzzle::new(attempt.layout.clone()).err().map_or(0, |faults| faults.len()),
        // The board itself made sense.
        Err(Problem::BadGoal { .. }) => 3,
        Err(_) => usize::MAX,
    }
}

/// Whether most of its numbers are small and differ, as in no other toy.
pub fn is_likely(lines: &[Line]) -> bool {
    let rows = Parts::of(rows(lines)).board;
    let marks = spread(&rows).into_iter().flat_map(|row| row.marks);
    let cells: Vec<String> = marks.map(|mark| mark.digits).take(MOST_MARKS).collect();
    let is_new =
        |&index: &usize| cells[index].len() <= 2 && !cells[..index].contains(&cells[index]);
    let distinct = (0..cells.len()).filter(is_new).count();
    let is_wordy = rows.iter().filter(|row| !row.note.is_empty()).count() * 2 > rows.len();
    cells.len() >= 4 && 4 * distinct >= 3 * cells.len() && !is_wordy
}

/// A text's rows, sorted by the titles between them.
#[derive(Default)]
struct Parts {
    board: Vec<Row>,
    goal: Vec<Row>,
    /// A goal that is given by name.
    named: Option<Sequence>,
    /// `board` holds the goal too, before the board itself.
    is_goal_first: bool,
    problem: Option<Problem>,
}

impl Parts {
    fn of(rows: Vec<Row>) -> Self {
        let (mut parts, mut goal_line, mut is_goal) = (Self::default(), None, false);
        for row in rows {
            let title = if row.marks.is_empty() {
                format!("{} {}", row.heading, row.note)
            } else {
                row.heading.clone()
            };
            let place = |words: &[&str]| {
                let mut own = title.split(|letter: char| !letter.is_alphabetic());
                own.position(|own| words.iter().any(|word| own.starts_with(word)))
            };
            if let Some(sequence) = sequence_in(&title) {
                parts.named = Some(sequence);
                is_goal = false;
            } else if let Some(start) = place(&START_WORDS) {
                parts.is_goal_first = place(&GOAL_WORDS).is_some_and(|goal| goal < start);
                is_goal = false;
            } else if place(&GOAL_WORDS).is_some() {
                goal_line = Some(row.line);
                is_goal = true;
            } else if row.marks.is_empty() && !parts.board.is_empty() {
                parts.problem.get_or_insert(Problem::not_understood(row.line, &title));
            }
            if !row.marks.is_empty() {
                if is_goal { &mut parts.goal } else { &mut parts.board }.push(row);
            }
        }
        if let Some(line) = goal_line.filter(|_| parts.goal.is_empty() && parts.named.is_none()) {
            parts.problem = Some(Problem::BadGoal { line });
        }
        if parts.board.is_empty() {
            parts.part_goal_from_board();
        }
        parts
    }

    /// A goal that comes first runs on into the board.
    fn part_goal_from_board(&mut self) {
        let rows = std::mem::take(&mut self.goal);
        match rows.first().filter(|row| !row.heading.is_empty()).map(|row| row.line) {
            Some(line) => {
                (self.goal, self.board) = rows.into_iter().partition(|row| row.line == line)
            }
            None => {
                self.board = rows;
                self.is_goal_first = true;
            }
        }
    }
}

fn sequence_in(title: &str) -> Option<Sequence> {
    let has = |words: &[&str]| words.iter().any(|word| title.contains(word));
    let is_about_gap = has(&["gap", "blank", "zero", "goal", "目标", "目標"]);
    if has(&["spiral", "snail", "螺旋"]) {
        Some(Sequence::Spiral)
    } else if is_about_gap && has(&["first", "在前", "最前"]) {
        Some(Sequence::GapFirst)
    } else {
        (is_about_gap && has(&["last", "在后", "在後", "最后", "最後"]))
            .then_some(Sequence::GapLast)
    }
}

/// Without a first line such as `3`, `3 4`, `4x4` or `15`, and with the size that it gives.
fn after_size(rows: &[Row]) -> Option<(Vec<Row>, Option<Size>)> {
    let first = &rows[0];
    let numbers: Vec<i32> =
        first.marks.iter().filter_map(|mark| mark.digits.parse().ok()).collect();
    let mut rest = rows[1..].to_vec();
    let size = match numbers[..] {
        [tiles @ (8 | 15 | 24 | 35)] => Size::new((tiles + 1).isqrt(), (tiles + 1).isqrt()),
        [side @ 2..=6] => Size::new(side, side),
        [down @ 2..=6, across @ 2..=6]
            if rest.len() == across as usize && rest[0].marks.len() == down as usize =>
        {
            Size::new(across, down)
        }
        [down @ 2..=6, across @ 2..=6] => Size::new(down, across),
        [side @ 2..=6, ..]
            if rest.is_empty() && first.marks.len() == (side * side) as usize + 1 =>
        {
            rest.push(Row { marks: first.marks[1..].into(), ..first.clone() });
            Size::new(side, side)
        }
        _ => return None,
    };
    (!rest.is_empty()).then_some((rest, Some(size)))
}

fn one_above_another(rows: &[Row]) -> Option<[Vec<Row>; 2]> {
    let (first, second) = rows.split_at(rows.len() / 2);
    (first.len() == second.len()).then(|| [first.into(), second.into()])
}

fn side_by_side(rows: &[Row]) -> Option<[Vec<Row>; 2]> {
    let length = rows[0].marks.len();
    let half = |start: usize| {
        let part = |row: &Row| Row {
            marks: row.marks[start..][..length / 2].into(),
            is_solid: length == 2,
            ..row.clone()
        };
        rows.iter().map(part).collect()
    };
    let is_even = length.is_multiple_of(2) && rows.iter().all(|row| row.marks.len() == length);
    is_even.then(|| [half(0), half(length / 2)])
}

fn attempt(
    rows: &[Row],
    goal_rows: &[Row],
    named: Option<Sequence>,
    stated: Option<Size>,
) -> Result<Attempt, Problem> {
    let Board { size, numbers, warning } = board(rows, stated)?;
    let mut attempt =
        Attempt { layout: Layout::of_tiles(size, &numbers), ..Attempt::new(Toy::Tiles, size) };
    attempt.warnings.extend(warning);
    if let Some(sequence) = named {
        attempt.layout.goal = Goal::Order(sequence.order(size));
    }
    if let Some(first) = goal_rows.first() {
        let is_whole =
            |goal: &Board| (0..size.area() as u8).all(|number| goal.numbers.contains(&number));
        let goal = board(goal_rows, Some(size))
            .ok()
            .filter(is_whole)
            .ok_or(Problem::BadGoal { line: first.line })?;
        attempt.warnings.extend(goal.warning);
        attempt.layout.goal = Goal::Order(goal.numbers);
    }
    Ok(attempt)
}

/// The rows of some numbers, with 0 for the gap.
pub fn write(numbers: &[u8], size: Size) -> Vec<String> {
    let row = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
    numbers.chunks(size.cols as usize).map(row).collect()
}
