//! How a playback gets from one place to another, and the searches that keep its plan shortest.

use unjam_core::{Cell, Count, Outcome, Position, Puzzle, Rect, Step};
use unjam_worker::{Answer, Task};

use super::game::Game;
use super::place::SavedPlace;
use super::playback::{Playback, Quality, record};
use crate::common::{Effort, Job, Length, Notice, Settings, Worker};
use crate::toys::Reveal;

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
    Game(Game),
}

/// What one of the player's searches comes to.
pub enum Found {
    /// It starts from the drawn layout.
    Solution(Box<Playback>),
    Onward(Box<Playback>, Option<Notice>),
    Unsolvable(Puzzle, Help),
    /// The search has given no answer, for this reason.
    Failure(Notice),
}

/// A move shows at once, and its search catches up. A new plan for the same position waits for its
/// search, so that cancelling leaves the playback as it was.
#[derive(Default)]
pub struct PlayerUpdate {
    pub playback: Option<Playback>,
    pub slides: Vec<Slide>,
    pub notice: Option<Notice>,
    pub search: Option<Job<Found>>,
    /// The step that is showing is to be read aloud, though it has not changed.
    pub speaks_again: bool,
}

impl PlayerUpdate {
    pub(super) fn now(playback: Playback, slides: Vec<Slide>) -> Self {
        Self { playback: Some(playback), slides, ..Self::default() }
    }

    fn after(search: Job<Found>) -> Self {
        Self { search: Some(search), ..Self::default() }
    }
}

/// A way on with its quality, or else how the search ended, if the worker could be had.
type Planned = Result<(Vec<Step>, Quality), Option<Outcome>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Search(Effort),
    /// It stands for the usual search where a toy has no taught way.
    RowByRow,
}

impl Method {
    pub fn of(by_rows: bool) -> Self {
        if by_rows { Self::RowByRow } else { Self::Search(Effort::Usual) }
    }
}

fn find_plan(
    worker: &Worker,
    puzzle: &Puzzle,
    from: &Position,
    count: Count,
    method: Method,
) -> Job<Planned> {
    let effort = match method {
        Method::Search(effort) => effort,
        Method::RowByRow => match puzzle.taught_way(from) {
            Some(steps) => return Job::done(Ok((steps, Quality::RowByRow))),
            None => Effort::Usual,
        },
    };
    worker.search(puzzle, from, count, effort).map(|outcome| match outcome {
        Some(Outcome::Solved(steps)) => Ok((steps, Quality::Shortest)),
        Some(Outcome::Unproven(steps)) => Ok((steps, Quality::Unproven)),
        _ => Err(outcome),
    })
}

fn failure(outcome: Option<Outcome>) -> Found {
    Found::Failure(outcome.map_or(Notice::NoWorker, |_| Notice::Limit))
}

pub(super) fn has_taught_way(puzzle: &Puzzle) -> bool {
    puzzle.stage(&puzzle.start()).is_some()
}

/// Hints always go row by row, since a child can follow that. A `proof` spares the search.
pub fn solve(
    worker: &Worker,
    puzzle: Puzzle,
    help: Help,
    settings: &Settings,
    proof: Option<&SavedPlace>,
) -> Job<Found> {
    let (count, wants_rows) = match help {
        Help::Steps => (settings.count, settings.by_rows),
        Help::Hint => (settings.count, true),
        Help::Game(game) => (Count::Moves, game.is_taught()),
    };
    let (count, by_rows) = (puzzle.shown_count(count), wants_rows && has_taught_way(&puzzle));
    let proof = proof.filter(|proof| proof.count == count && !by_rows);
    let job = match proof.and_then(|proof| proof.playback(puzzle.clone())) {
        Some(proven) => Job::done(Ok((proven.plan.steps, Quality::Shortest))),
        None => find_plan(worker, &puzzle, &puzzle.start(), count, Method::of(by_rows)),
    };
    job.map(move |plan| match plan {
        Ok((steps, quality)) => {
            let playback = Playback::new(puzzle, count, steps, quality);
            let secret = || playback.showing(Some(Reveal::Nothing));
            Found::Solution(Box::new(match help {
                Help::Steps => playback,
                Help::Hint => secret().hinted(),
                Help::Game(game) => {
                    let proven = (quality == Quality::Shortest)
                        .then(|| playback.length_of(playback.remaining()).amount);
                    Playback { game: Some(Game { best: game.best.or(proven), ..game }), ..secret() }
                }
            }))
        }
        Err(Some(Outcome::Unsolvable)) => Found::Unsolvable(puzzle, help),
        Err(outcome) => failure(outcome),
    })
}

/// Looks for the slip that may have left a copied board with no solution.
pub fn guess_miscopy(worker: &Worker, puzzle: Puzzle, doubts: &[Rect], help: Help) -> Job<Notice> {
    worker.run(Task::Repair(puzzle.layout().clone(), doubts.into())).map(move |answer| {
        let suspects =
            if let Some(Answer::Suspects(suspects)) = answer { suspects } else { Vec::new() };
        Notice::no_solution(&suspects, puzzle.layout(), help == Help::Hint)
    })
}

/// The same place, with a plan of the chosen kind. One that is not proven is searched for again.
pub fn replan(worker: &Worker, playback: &Playback, method: Method) -> PlayerUpdate {
    let way_on = (method != Method::RowByRow).then(|| playback.remaining().to_vec());
    let remark = move |after: &Playback| {
        (method == Method::Search(Effort::Unhurried) && after.quality() == Quality::Unproven)
            .then_some(Notice::Unprovable)
    };
    PlayerUpdate::after(search(worker, playback, playback.count, method, way_on, remark))
}

/// The same place, with the plan that the settings ask for. Only hints go row by row unasked.
pub fn resume(worker: &Worker, playback: Playback, settings: &Settings) -> PlayerUpdate {
    let chosen = if playback.game.is_some() { Count::Moves } else { settings.count };
    let count = playback.puzzle.shown_count(chosen);
    let by_rows = playback.is_by_rows() && (settings.by_rows || playback.is_hinting());
    if playback.count == count && playback.is_by_rows() == by_rows && !playback.is_pending() {
        return PlayerUpdate::now(playback, Vec::new());
    }
    let way_on = (playback.count == count).then(|| playback.remaining().to_vec());
    PlayerUpdate::after(search(worker, &playback, count, Method::of(by_rows), way_on, |_| None))
}

/// The search that a pending plan waits for.
pub fn catch_up(worker: &Worker, playback: &Playback) -> Job<Found> {
    confirm(worker, playback, |_| None)
}

/// Gives one more hint, as soon as there is a plan to give it from.
pub(super) fn hint(worker: &Worker, playback: &Playback) -> PlayerUpdate {
    if !playback.is_pending() {
        return PlayerUpdate::now(playback.hinted(), Vec::new());
    }
    PlayerUpdate::after(catch_up(worker, playback).map(|found| match found {
        Found::Onward(planned, notice) => Found::Onward(Box::new(planned.hinted()), notice),
        other => other,
    }))
}

/// Makes so many of the steps ahead.
pub(super) fn advanced(playback: &Playback, steps: usize) -> Playback {
    let (taken, onward) = playback.remaining().split_at(steps.min(playback.remaining().len()));
    let mut made = playback.made().to_vec();
    for step in taken {
        record(playback, &mut made, step);
    }
    playback
        .returned_to(&made)
        .unwrap_or_else(|| playback.replanned(&made, onward, playback.quality()))
}

/// Undoes the last slide, and no more of its move.
pub(super) fn take_back(playback: &Playback) -> Option<PlayerUpdate> {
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
pub(super) fn rewind(playback: &Playback, made: &[Step], slides: Vec<Slide>) -> PlayerUpdate {
    let mut earlier = playback.returned_to(made).unwrap_or_else(|| {
        let way_on = finishing(playback, made).unwrap_or_else(|| retraced(playback, made));
        playback.pending(made, &way_on)
    });
    if made.len() == playback.made {
        // This is no new slide to remember: the last one is undone.
        earlier.before_joining.truncate(playback.before_joining.len().saturating_sub(1));
    }
    PlayerUpdate::now(earlier, slides)
}

/// The way on from an earlier position that makes again what has been taken back.
fn retraced(playback: &Playback, made: &[Step]) -> Vec<Step> {
    let (puzzle, steps) = (&playback.puzzle, playback.steps());
    if let Some(later) = steps.strip_prefix(made) {
        return later.to_vec();
    }
    let last_slide = puzzle.between(&puzzle.after(made), &playback.position());
    last_slide.iter().chain(playback.remaining()).cloned().collect()
}

pub(super) fn slide_by_hand(
    worker: &Worker,
    playback: &Playback,
    step: &Step,
) -> Option<PlayerUpdate> {
    playback.puzzle.check(
        &playback.position(),
        playback.puzzle.first_cell(step),
        step.path.clone(),
    )?;
    let planned = playback.next_step()?;
    let is_shown = !playback.is_pending();
    if is_shown && (planned.piece, planned.to()) == (step.piece, step.to()) {
        return Some(PlayerUpdate::now(advanced(playback, 1), Vec::new()));
    }
    let mut made = playback.made().to_vec();
    record(playback, &mut made, step);

    let way_on = finishing(playback, &made);
    let cells = |step: &Step| Step::cells(std::slice::from_ref(step));
    let is_on_the_way = is_shown
        && playback.puzzle.are_one_move(planned, step)
        && way_on.as_ref().is_some_and(|way| cells(step) + cells(&way[0]) == cells(planned));
    let is_expected = is_on_the_way || playback.made().starts_with(&made);
    let left_before = playback.left().amount;
    let remark = move |after: &Playback| {
        let is_planned = after.plan.shortest_from < after.made;
        // While hinting, another way that is as short is no mistake.
        let is_as_good = after.is_hinting() && after.left().amount < left_before;
        let is_news = !(is_expected || is_planned || is_as_good || after.remaining().is_empty());
        (is_news && !after.is_played()).then(|| Notice::Detour { left: after.left() })
    };
    Some(match playback.returned_to(&made) {
        Some(after) => {
            PlayerUpdate { notice: remark(&after), ..PlayerUpdate::now(after, Vec::new()) }
        }
        None => {
            let way_on = way_on.unwrap_or_else(|| back_to_the_plan(playback, step));
            let pending = playback.pending(&made, &way_on);
            PlayerUpdate {
                search: Some(confirm(worker, &pending, remark)),
                ..PlayerUpdate::now(pending, Vec::new())
            }
        }
    })
}

/// Makes moves whose order the camera could not see. If the plan leads there, they were the plan's.
pub(super) fn slide_as_seen(worker: &Worker, playback: &Playback, steps: &[Step]) -> PlayerUpdate {
    let reached = playback.puzzle.after(&[playback.made(), steps].concat());
    let mut position = playback.position();
    let planned = playback.remaining().iter().position(|step| {
        position.make(step);
        position == reached
    });
    if let Some(last) = planned.filter(|_| !playback.is_pending()) {
        return PlayerUpdate::now(advanced(playback, last + 1), Vec::new());
    }
    steps.iter().fold(PlayerUpdate::now(playback.clone(), Vec::new()), |update, step| {
        let next = update.playback.as_ref().and_then(|before| slide_by_hand(worker, before, step));
        next.unwrap_or(update)
    })
}

/// A way on after a stray step that needs no search: take it back, and follow the plan.
fn back_to_the_plan(playback: &Playback, stray: &Step) -> Vec<Step> {
    let (puzzle, mut position) = (&playback.puzzle, playback.position());
    position.make(stray);
    let front = stray.parts().swap_remove(0);
    let path = front.path.iter().rev().map(|direction| direction.opposite()).collect();
    let back = puzzle.check(&position, puzzle.region_at(front.piece, front.to()).first(), path);
    let mut way = Vec::new();
    for step in back.iter().chain(playback.remaining()) {
        // A car that has driven out stays out, and its steps are not needed.
        if position.origin(step.piece).is_some() && !puzzle.is_solved(&position) {
            position.make(step);
            way.push(step.clone());
        }
    }
    way
}

/// Where the last step moved the right piece, the way on that finishes that move.
fn finishing(playback: &Playback, made: &[Step]) -> Option<Vec<Step>> {
    let (last, earlier) = made.split_last()?;
    let (planned, later) = playback.known_plan(earlier)?.steps[earlier.len()..].split_first()?;
    let puzzle = &playback.puzzle;
    if !puzzle.are_one_move(planned, last) {
        return None;
    }
    let mut aim = puzzle.after(earlier);
    aim.make(planned);
    let rest = puzzle.between(&puzzle.after(made), &aim)?;
    Some([&[rest], later].concat())
}

/// Searches for the plan that takes a pending one's place.
fn confirm(
    worker: &Worker,
    playback: &Playback,
    remark: impl FnOnce(&Playback) -> Option<Notice> + 'static,
) -> Job<Found> {
    let way_on = playback.remaining().to_vec();
    search(
        worker,
        playback,
        playback.count,
        Method::of(playback.is_by_rows()),
        Some(way_on),
        remark,
    )
}

/// A way on that the user has seen already is kept, if it proves to be as short as any.
fn search(
    worker: &Worker,
    playback: &Playback,
    count: Count,
    method: Method,
    way_on: Option<Vec<Step>>,
    remark: impl FnOnce(&Playback) -> Option<Notice> + 'static,
) -> Job<Found> {
    let playback = playback.clone();
    find_plan(worker, &playback.puzzle, &playback.position(), count, method).map(move |plan| {
        let (found, quality) = match plan {
            Ok(plan) => plan,
            // Moves can be undone, so from a solvable board only the budget can fail.
            Err(_) if playback.is_pending() => (playback.remaining().to_vec(), Quality::Unproven),
            Err(outcome) => return failure(outcome),
        };
        let puzzle = &playback.puzzle;
        let length = |steps: &[Step]| Length::of(steps, puzzle.minimised_count(count)).amount;
        let is_as_short = |way: &Vec<Step>| {
            let ends = playback.last_step().zip(way.first());
            let finishes_a_move = ends.is_some_and(|(last, next)| puzzle.are_one_move(last, next));
            let is_joined = way.windows(2).all(|pair| !puzzle.are_one_move(&pair[0], &pair[1]));
            is_joined
                && length(way) <= length(&found)
                && (finishes_a_move || way.len() <= found.len())
        };
        let onward = way_on.filter(is_as_short).unwrap_or(found);
        let after = playback.for_plan(count, quality).replanned(playback.made(), &onward, quality);
        let notice = remark(&after);
        Found::Onward(Box::new(after), notice)
    })
}
