//! How a playback gets from one place to another, and the searches that keep its plan shortest.

use unjam_core::{Cell, Count, Level, Outcome, Position, Puzzle, Search, Step};

use super::playback::{Playback, Quality, Reveal, record};
use crate::job::{Job, PAGE_BUDGET};
use crate::notice::Notice;
use crate::settings::Settings;
use crate::tally::Length;

/// A move to animate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slide {
    pub piece: usize,
    pub trail: Vec<Cell>,
}

impl Slide {
    /// One for each piece that a step moves.
    pub(super) fn all_of(step: &Step) -> Vec<Self> {
        step.parts()
            .iter()
            .map(|part| Self { piece: part.piece, trail: part.trail().collect() })
            .collect()
    }
}

/// How much of a solution the user has asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Steps,
    Hint,
    /// It is a new puzzle of this level.
    None(Level),
}

/// What one of the player's searches comes to.
pub enum Found {
    /// From the drawn layout.
    Solution(Box<Playback>),
    Onward(Box<Playback>, Option<Notice>),
    Unsolvable(Puzzle, Help),
    Limit,
}

/// Nothing changes until a search has ended, so cancelling one leaves the playback as it was.
pub enum Sequel {
    Now { playback: Box<Playback>, slides: Vec<Slide>, notice: Option<Notice> },
    Search(Job<Found>),
}

impl Sequel {
    pub(super) fn now(playback: Playback, slides: Vec<Slide>) -> Self {
        Self::Now { playback: Box::new(playback), slides, notice: None }
    }
}

/// A way on with its quality, or else how the search ended.
type Plan = Result<(Vec<Step>, Quality), Outcome>;

/// Row by row, if that is wanted and the toy has such a way.
fn plan(puzzle: &Puzzle, from: &Position, count: Count, by_rows: bool) -> Job<Plan> {
    if let Some(steps) = by_rows.then(|| puzzle.row_by_row(from)).flatten() {
        return Job::done(Ok((steps, Quality::RowByRow)));
    }
    Job::new(Search::new(puzzle, from, count, PAGE_BUDGET), |outcome| match outcome {
        Outcome::Solved(steps) => Ok((steps, Quality::Shortest)),
        Outcome::Unproven(steps) => Ok((steps, Quality::Unproven)),
        Outcome::Unsolvable | Outcome::Limit => Err(outcome),
    })
}

/// Where tiles are pushed together, the steps are always pushes, and there is no count to choose.
fn count_for(puzzle: &Puzzle, chosen: Count) -> Count {
    if puzzle.pushes() { Count::Moves } else { chosen }
}

/// Hints always go row by row, since a child can follow that.
pub fn solve(puzzle: Puzzle, help: Help, settings: &Settings) -> Job<Found> {
    let count = count_for(&puzzle, settings.count);
    let by_rows = settings.by_rows || help != Help::Steps;
    plan(&puzzle, &puzzle.start(), count, by_rows).map(move |plan| match plan {
        Ok((steps, quality)) => {
            let playback = Playback::new(puzzle, count, steps, quality);
            let secret = || playback.showing(Some(Reveal::Nothing));
            Found::Solution(Box::new(match help {
                Help::Steps => playback,
                Help::Hint => secret().hinted(),
                Help::None(level) => Playback { unaided: Some(level), ..secret() },
            }))
        }
        Err(Outcome::Unsolvable) => Found::Unsolvable(puzzle, help),
        Err(_) => Found::Limit,
    })
}

/// The same place, with a plan of the chosen kind. One that is not proven is searched for again.
pub fn replan(playback: &Playback, by_rows: bool) -> Sequel {
    let way_on = (!by_rows).then(|| playback.remaining().to_vec());
    search_by(
        &playback.recounted(playback.count),
        by_rows,
        playback.made().to_vec(),
        way_on,
        |_| None,
    )
}

/// The same place, with a plan that is shortest by this count.
pub fn resume(playback: Playback, count: Count) -> Sequel {
    let count = count_for(&playback.puzzle, count);
    if playback.is_planned_for(count) {
        return Sequel::now(playback, Vec::new());
    }
    let way_on = (playback.count == count).then(|| playback.remaining().to_vec());
    search_on(&playback.recounted(count), playback.made().to_vec(), way_on, |_| None)
}

/// Makes so many of the steps ahead.
pub(super) fn advanced(playback: &Playback, steps: usize) -> Playback {
    let (taken, onward) = playback.remaining().split_at(steps.min(playback.remaining().len()));
    let mut made = playback.made().to_vec();
    for step in taken {
        record(&playback.puzzle, &mut made, step);
    }
    playback
        .returned_to(&made)
        .unwrap_or_else(|| playback.replanned(&made, onward, playback.quality()))
}

/// Undoes the last slide, and no more of its move.
pub(super) fn take_back(playback: &Playback) -> Option<Sequel> {
    let (puzzle, made) = (&playback.puzzle, playback.before_last_slide()?);
    let last_slide = if made.len() < playback.made {
        playback.last_step().cloned()
    } else {
        puzzle.between(&puzzle.after(&made), &playback.position())
    };
    let mut slides = Slide::all_of(&last_slide?);
    for slide in &mut slides {
        slide.trail.reverse();
    }
    Some(rewind(playback, &made, slides))
}

/// Goes back to where only these steps had been made.
pub(super) fn rewind(playback: &Playback, made: &[Step], slides: Vec<Slide>) -> Sequel {
    match playback.returned_to(made) {
        Some(earlier) => Sequel::now(earlier, slides),
        None => {
            let way_on = playback.steps().strip_prefix(made).map(<[Step]>::to_vec);
            search_on(playback, made.to_vec(), way_on, |_| None)
        }
    }
}

pub(super) fn slide_by_hand(playback: &Playback, step: &Step) -> Option<Sequel> {
    playback.puzzle.check(&playback.position(), step.from, step.path.clone())?;
    let planned = playback.next_step()?;
    if (planned.piece, planned.to()) == (step.piece, step.to()) {
        return Some(Sequel::now(advanced(playback, 1), Vec::new()));
    }
    let mut made = playback.made().to_vec();
    record(&playback.puzzle, &mut made, step);

    let way_on = finishing(playback, &made);
    let cells = |step: &Step| Step::cells(std::slice::from_ref(step));
    let is_on_the_way = playback.puzzle.are_one_move(planned, step)
        && way_on.as_ref().is_some_and(|way| cells(step) + cells(&way[0]) == cells(planned));
    let is_expected = is_on_the_way || playback.made().starts_with(&made);
    let left_before = playback.left().amount;
    let remark = move |after: &Playback| {
        let is_planned = after.course.shortest_from < after.made;
        // While hinting, another way that is as short is no mistake.
        let is_as_good = after.is_hinting() && after.left().amount < left_before;
        let is_news = !(is_expected || is_planned || is_as_good || after.remaining().is_empty());
        (is_news && after.unaided.is_none()).then(|| Notice::Detour { left: after.left() })
    };
    Some(match playback.returned_to(&made) {
        Some(after) => {
            Sequel::Now { notice: remark(&after), playback: Box::new(after), slides: Vec::new() }
        }
        None => search_on(playback, made, way_on, remark),
    })
}

/// Where the last step moved the right piece, the way on that finishes that move.
fn finishing(playback: &Playback, made: &[Step]) -> Option<Vec<Step>> {
    let (last, earlier) = made.split_last()?;
    let (planned, later) = playback.known_course(earlier)?.steps[earlier.len()..].split_first()?;
    let puzzle = &playback.puzzle;
    if !puzzle.are_one_move(planned, last) {
        return None;
    }
    let mut aim = puzzle.after(earlier);
    aim.make(planned);
    let rest = puzzle.between(&puzzle.after(made), &aim)?;
    Some([&[rest], later].concat())
}

/// A way on that the user has seen already is kept, if it proves to be as short as any.
fn search_on(
    playback: &Playback,
    made: Vec<Step>,
    way_on: Option<Vec<Step>>,
    remark: impl FnOnce(&Playback) -> Option<Notice> + 'static,
) -> Sequel {
    search_by(playback, playback.quality() == Quality::RowByRow, made, way_on, remark)
}

fn search_by(
    playback: &Playback,
    by_rows: bool,
    made: Vec<Step>,
    way_on: Option<Vec<Step>>,
    remark: impl FnOnce(&Playback) -> Option<Notice> + 'static,
) -> Sequel {
    let playback = playback.clone();
    let job = plan(&playback.puzzle, &playback.puzzle.after(&made), playback.count, by_rows);
    Sequel::Search(job.map(move |plan| {
        // Moves can be undone, so from a solvable board only the budget can fail.
        let Ok((found, quality)) = plan else { return Found::Limit };
        let puzzle = &playback.puzzle;
        let length = |steps: &[Step]| {
            Length::of(steps, if puzzle.pushes() { Count::Cells } else { playback.count }).amount
        };
        let is_as_short = |way: &Vec<Step>| {
            let finishes_a_move = made
                .last()
                .zip(way.first())
                .is_some_and(|(last, next)| puzzle.are_one_move(last, next));
            length(way) <= length(&found) && (finishes_a_move || way.len() <= found.len())
        };
        let onward = way_on.filter(is_as_short).unwrap_or(found);
        let after = playback.replanned(&made, &onward, quality);
        let notice = remark(&after);
        Found::Onward(Box::new(after), notice)
    }))
}
