//! A solution being followed. Behind it are the moves that were made, right or wrong. Ahead of it
//! is always a shortest way from the board that it shows.

use unjam_core::{Cell, Count, Layout, Position, Puzzle, SeenSlide, Stage, Step};

use super::game::Game;
use crate::common::{Counter, Length};
use crate::toys::{Moment, Presenter, Reveal, presenter};

/// What the plan ahead is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Quality {
    #[default]
    Shortest,
    /// The shortest that was found in the time.
    Unproven,
    RowByRow,
}

/// A way from the drawn layout to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Plan {
    pub steps: Vec<Step>,
    /// From this step on, it is known to be of this quality.
    pub shortest_from: usize,
    pub quality: Quality,
}

#[derive(Clone, Debug)]
pub struct Playback {
    pub(super) puzzle: Puzzle,
    pub(super) count: Count,
    pub(super) plan: Plan,
    /// How many of its steps have been made.
    pub(super) made: usize,
    /// Plans that were left, latest last. Going back to one needs no search, and brings back the
    /// very steps that the user saw.
    pub(super) set_aside: Vec<Plan>,
    /// Where a slide was joined to the move before it: that move's number, and the move as it was.
    pub(super) before_joining: Vec<(usize, Step)>,
    /// While hinting, how much has been asked for.
    pub(crate) hint: Option<Reveal>,
    pub(crate) game: Option<Game>,
    /// A game has had a hint for the move that begins at each of these.
    pub(super) hinted_at: Vec<Position>,
}

const MOST_SET_ASIDE: usize = 8;

impl Playback {
    pub(super) fn new(puzzle: Puzzle, count: Count, steps: Vec<Step>, quality: Quality) -> Self {
        let plan = Plan { steps, shortest_from: 0, quality };
        Self {
            puzzle,
            count,
            plan,
            made: 0,
            set_aside: Vec::new(),
            before_joining: Vec::new(),
            hint: None,
            game: None,
            hinted_at: Vec::new(),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn count(&self) -> Count {
        self.count
    }

    pub fn made(&self) -> &[Step] {
        &self.plan.steps[..self.made]
    }

    pub fn remaining(&self) -> &[Step] {
        &self.plan.steps[self.made..]
    }

    pub fn next_step(&self) -> Option<&Step> {
        self.remaining().first()
    }

    pub fn last_step(&self) -> Option<&Step> {
        self.made().last()
    }

    pub fn is_under_way(&self) -> bool {
        self.last_step().and(self.next_step()).is_some()
    }

    /// The whole of the move, where the last step and the next are two parts of one.
    fn begun_move(&self) -> Option<Step> {
        let (last, next) = self.last_step().zip(self.next_step())?;
        if !self.puzzle.are_one_move(last, next) {
            return None;
        }
        let after = |made: usize| self.puzzle.after(&self.plan.steps[..made]);
        self.puzzle.between(&after(self.made - 1), &after(self.made + 1))
    }

    pub fn quality(&self) -> Quality {
        self.plan.quality
    }

    /// While it goes row by row.
    pub fn stage(&self) -> Option<Stage> {
        self.puzzle.stage(&self.position()).filter(|_| self.is_by_rows())
    }

    /// Every move, from the drawn layout to the goal.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps = self.plan.steps.clone();
        if let Some(whole) = self.begun_move() {
            steps.splice(self.made - 1..=self.made, [whole]);
        }
        steps
    }

    /// How many of them are finished.
    pub fn at(&self) -> usize {
        self.made - usize::from(self.begun_move().is_some())
    }

    pub fn left(&self) -> Length {
        Length::of(self.remaining(), self.count)
    }

    pub fn counter(&self) -> Counter {
        let total = Length::of(&self.steps(), self.count);
        let done = total.amount.saturating_sub(self.left().amount);
        Counter { number: total.amount.min(done + 1), total }
    }

    pub fn is_hinting(&self) -> bool {
        self.hint.is_some()
    }

    pub fn reveal(&self) -> Reveal {
        self.hint.unwrap_or(Reveal::Move)
    }

    pub fn game(&self) -> Option<Game> {
        self.game
    }

    /// Whether it is a game whose moves are the user's to find.
    pub fn is_played(&self) -> bool {
        self.game.is_some() && self.is_hinting()
    }

    pub fn is_finished(&self) -> bool {
        self.next_step().is_none()
    }

    /// The steps in the unit that a shortest way has the least of.
    pub(crate) fn length_of(&self, steps: &[Step]) -> Length {
        Length::of(steps, self.puzzle.minimised_count(self.count))
    }

    /// The stars that a game has earned, or can still earn.
    pub fn stars(&self) -> Option<u8> {
        let least = self.length_of(self.made()).amount + usize::from(!self.is_finished());
        Some(self.game?.stars(least))
    }

    /// `None` once the puzzle is solved, and while the plan is pending.
    pub fn moment(&self) -> Option<Moment<'_>> {
        Some(Moment {
            puzzle: &self.puzzle,
            position: self.position(),
            next: self.next_step().filter(|_| !self.is_pending())?,
            steps: self.remaining(),
            left: self.left(),
            stage: self.stage(),
            reveal: self.reveal(),
        })
    }

    pub(crate) fn presenter(&self) -> &'static dyn Presenter {
        presenter(self.puzzle.layout().toy())
    }

    /// Gives the same playback with one more hint shown.
    pub(crate) fn hinted(&self) -> Self {
        let questions = self.moment().map_or(0, |moment| self.presenter().questions(&moment));
        let reveal = match self.reveal() {
            Reveal::Nothing if questions > 0 => Reveal::Question(0),
            Reveal::Question(asked) if asked < questions.saturating_sub(1) => {
                Reveal::Question(asked + 1)
            }
            Reveal::Nothing | Reveal::Question(_) => Reveal::Piece,
            Reveal::Piece | Reveal::Move => Reveal::Move,
        };
        let mut hinted = self.showing(Some(reveal));
        let start_of_move = self.puzzle.after(&self.made()[..self.at()]);
        if let Some(game) = &mut hinted.game
            && self.reveal() == Reveal::Nothing
            && !hinted.hinted_at.contains(&start_of_move)
        {
            game.hints += 1;
            hinted.hinted_at.push(start_of_move);
        }
        hinted
    }

    pub(crate) fn showing(&self, hint: Option<Reveal>) -> Self {
        let game =
            self.game.map(|game| Game { was_shown: game.was_shown || hint.is_none(), ..game });
        Self { hint, game, ..self.clone() }
    }

    /// Whoever has just chosen between Hint and Solve keeps that choice.
    pub(crate) fn hinting_like(self, chosen: Option<&Self>) -> Self {
        match chosen.filter(|chosen| chosen.is_hinting() != self.is_hinting()) {
            Some(chosen) => self.showing(chosen.hint.map(|_| Reveal::Nothing)),
            None => self,
        }
    }

    /// The moves that are no secret.
    pub fn told_steps(&self) -> Vec<Step> {
        let mut steps = self.steps();
        if self.is_pending() {
            steps = self.made().to_vec();
        } else if self.is_hinting() {
            steps.truncate(self.at() + usize::from(self.reveal() == Reveal::Move));
        }
        steps
    }

    pub fn position(&self) -> Position {
        self.puzzle.after(self.made())
    }

    /// Gives the steps that these slides make and the board after them, if the rules allow them.
    pub(crate) fn after_slides(&self, slides: Vec<SeenSlide>) -> Option<(Vec<Step>, Layout)> {
        let mut position = self.position();
        let checked = |(from, path)| {
            self.puzzle.check(&position, from, path).inspect(|step| position.make(step))
        };
        let steps = slides.into_iter().map(checked).collect::<Option<_>>()?;
        Some((steps, self.puzzle.layout_at(&position)))
    }

    pub(crate) fn planned_slides(&self) -> Vec<SeenSlide> {
        let slide = |step: &Step| (self.puzzle.first_cell(step), step.path.clone());
        self.remaining().iter().map(slide).collect()
    }

    /// The same on a real toy that was set up to match. Any car of the right length will have done,
    /// so the puzzle's colours and names are not known to be the toy's.
    pub(crate) fn on_any_pieces(&self) -> Self {
        let mut layout = self.puzzle.layout().clone();
        layout.forget_colours_and_names();
        Self { puzzle: Puzzle::new(layout).unwrap_or_else(|_| self.puzzle.clone()), ..self.clone() }
    }

    pub(crate) fn piece_on(&self, cell: Cell) -> Option<usize> {
        self.puzzle.piece_on(&self.position(), cell)
    }

    /// The way on is only a stand-in, and must not be shown until a search has checked it.
    pub fn is_pending(&self) -> bool {
        self.plan.shortest_from > self.made
    }

    pub fn is_by_rows(&self) -> bool {
        self.quality() == Quality::RowByRow
    }

    /// A plan that starts with these steps, and is known to be shortest after them.
    pub(super) fn known_plan(&self, made: &[Step]) -> Option<&Plan> {
        let mut plans = std::iter::once(&self.plan).chain(self.set_aside.iter().rev());
        plans.find(|plan| plan.shortest_from <= made.len() && plan.steps.starts_with(made))
    }

    /// After these steps, on a known plan if there is one.
    pub(super) fn returned_to(&self, made: &[Step]) -> Option<Self> {
        Some(self.on_plan(self.known_plan(made)?.clone(), made.len()))
    }

    /// After these steps, with a shortest way on from there.
    pub(super) fn replanned(&self, made: &[Step], onward: &[Step], quality: Quality) -> Self {
        let plan = Plan { steps: [made, onward].concat(), shortest_from: made.len(), quality };
        self.on_plan(plan, made.len())
    }

    /// After these steps, with some way on from there.
    pub(super) fn pending(&self, made: &[Step], onward: &[Step]) -> Self {
        let steps = [made, onward].concat();
        let plan = Plan { shortest_from: steps.len(), steps, quality: self.quality() };
        self.on_plan(plan, made.len())
    }

    fn on_plan(&self, plan: Plan, made: usize) -> Self {
        let mut set_aside = self.set_aside.clone();
        if plan != self.plan && !self.is_pending() {
            set_aside.retain(|other| *other != plan);
            set_aside.push(self.plan.clone());
            set_aside.drain(..set_aside.len().saturating_sub(MOST_SET_ASIDE));
        }
        let hint = self.hint.map(|_| Reveal::Nothing);
        Self {
            puzzle: self.puzzle.clone(),
            count: self.count,
            before_joining: self.before_joining_of(&plan.steps[..made]),
            plan,
            made,
            set_aside,
            hint,
            game: self.game,
            hinted_at: self.hinted_at.clone(),
        }
    }

    /// What there is to remember of joined slides, once these are the steps made.
    fn before_joining_of(&self, made: &[Step]) -> Vec<(usize, Step)> {
        let shared = self.made().iter().zip(made).take_while(|(old, new)| old == new).count();
        let mut parts = self.before_joining.clone();
        if made.len() == self.made && shared + 1 == self.made {
            parts.push((shared, self.made()[shared].clone()));
        } else {
            parts.retain(|&(number, _)| number < shared);
        }
        parts
    }

    /// The steps made before the last slide, which may be only a part of the last move.
    pub(super) fn before_last_slide(&self) -> Option<Vec<Step>> {
        let (_, earlier) = self.made().split_last()?;
        let part = self.before_joining.last().filter(|(number, _)| *number == earlier.len());
        Some(earlier.iter().chain(part.map(|(_, step)| step)).cloned().collect())
    }

    /// Without the plans that are no use to a plan of this kind.
    pub(super) fn for_plan(&self, count: Count, quality: Quality) -> Self {
        let mut playback = Self { count, ..self.clone() };
        let is_by_rows = quality == Quality::RowByRow;
        let is_of_use =
            |plan: &Plan| count == self.count && (plan.quality == Quality::RowByRow) == is_by_rows;
        playback.set_aside.retain(is_of_use);
        if !is_of_use(&self.plan) {
            playback.plan.shortest_from = playback.plan.steps.len();
        }
        playback
    }
}

/// Adds a step to those made. Slides of one piece in a row are one move. A way that has led back to
/// where it was is forgotten, except in a game, where every move counts.
pub(super) fn record(playback: &Playback, made: &mut Vec<Step>, step: &Step) {
    let puzzle = &playback.puzzle;
    let mut reached = puzzle.after(made);
    reached.make(step);
    if made.pop_if(|last| puzzle.are_one_move(last, step)).is_some() {
        made.extend(puzzle.between(&puzzle.after(made), &reached));
    } else {
        made.push(step.clone());
    }
    if playback.is_played() {
        return;
    }
    let mut earlier = puzzle.start();
    for index in 0..made.len() {
        if earlier == reached {
            return made.truncate(index);
        }
        earlier.make(&made[index]);
    }
}
