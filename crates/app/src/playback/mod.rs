//! An attempt replayed on its board, with the plan for the rest of the way. Nothing here waits or
//! stores anything.

mod chapters;
mod finish;
mod gesture;
mod hints;
mod log;
mod moves;
mod plan;
mod record;
mod step_list;
mod stops;
mod view;

pub use chapters::ChapterView;
pub use finish::{ChartView, Finish};
pub use gesture::Gesture;
pub use log::Trail;
use plan::Way;
pub use plan::{Method, Plan};
pub use step_list::{ListedStep, StepList, steps_as_text};
pub use stops::{attempt_to_continue, standing, stops};
use unjam_core::{Cell, Layout, Position, Puzzle, SeenSlide, Stage, Step};

use crate::common::Length;
use crate::library::{Aid, AttemptKind, Entry, GameRecord, Quality};
use crate::toys::{Presenter, StepContext, presenter};

#[derive(Clone, Debug)]
pub struct Playback {
    puzzle: Puzzle,
    kind: AttemptKind,
    log: Vec<Entry<Step>>,
    /// So many entries of the log are in force.
    cursor: usize,
    aid: Aid,
    /// The ways to the goal that have been found, oldest first.
    ways: Vec<Way>,
    method: Method,
    // These follow from the others.
    made: Vec<Step>,
    plan: Plan,
}

impl Playback {
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn game(&self) -> Option<&GameRecord> {
        if let AttemptKind::Game(game) = &self.kind { Some(game) } else { None }
    }

    /// The moves since the start. Slides of one piece in a row are one move.
    pub fn made(&self) -> &[Step] {
        &self.made
    }

    pub fn next_step(&self) -> Option<&Step> {
        self.remaining().first()
    }

    pub fn position(&self) -> Position {
        self.puzzle.after(&self.made)
    }

    /// The board with its pieces where the moves have left them.
    pub fn present_layout(&self) -> Layout {
        self.puzzle.layout_at(&self.position())
    }

    pub fn is_finished(&self) -> bool {
        self.puzzle.is_solved(&self.position())
    }

    /// The whole of the move, where the last step and the next are two parts of one.
    fn begun_move(&self) -> Option<Step> {
        let ((last, before), next) = self.made.split_last().zip(self.next_step())?;
        if !self.puzzle.are_one_move(last, next) {
            return None;
        }
        let mut end = self.position();
        end.make(next);
        self.puzzle.between(&self.puzzle.after(before), &end)
    }

    /// Every move, from the start to the goal.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps = [self.made(), self.remaining()].concat();
        if let Some(whole) = self.begun_move() {
            steps.splice(self.made.len() - 1..=self.made.len(), [whole]);
        }
        steps
    }

    /// How many of them are finished.
    pub fn at(&self) -> usize {
        self.made.len() - usize::from(self.begun_move().is_some())
    }

    pub fn left(&self) -> Length {
        Length::of(self.remaining(), self.count())
    }

    pub fn total(&self) -> Length {
        Length::of(&self.steps(), self.count())
    }

    /// The steps in the unit that a shortest way has the least of.
    pub(crate) fn length_of(&self, steps: &[Step]) -> Length {
        Length::of(steps, self.puzzle.minimised_count(self.count()))
    }

    /// The stars that a game has earned, once it is finished.
    pub fn stars(&self) -> Option<u8> {
        let game = self.game().filter(|_| self.is_finished())?;
        Some(game.stars(self.length_of(&self.made).amount))
    }

    /// The stage of the taught way, while the plan follows that.
    pub fn stage(&self) -> Option<Stage> {
        if self.quality() == Quality::RowByRow { self.puzzle.stage(&self.position()) } else { None }
    }

    /// `None` once the puzzle is solved, and while the plan is being searched for.
    pub fn step_context(&self) -> Option<StepContext<'_>> {
        let Plan::Ready { steps, .. } = &self.plan else { return None };
        Some(StepContext {
            puzzle: &self.puzzle,
            position: self.position(),
            next: steps.first()?,
            steps,
            left: self.left(),
            stage: self.stage(),
            reveal: self.reveal(),
        })
    }

    pub(crate) fn presenter(&self) -> &'static dyn Presenter {
        presenter(self.puzzle.layout().toy())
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

    /// The same with pieces that look otherwise.
    pub(crate) fn restyled(&self, restyle: impl FnOnce(&mut Layout)) -> Self {
        let mut layout = self.puzzle.layout().clone();
        restyle(&mut layout);
        Self { puzzle: Puzzle::new(layout).unwrap_or_else(|_| self.puzzle.clone()), ..self.clone() }
    }

    pub(crate) fn piece_on(&self, cell: Cell) -> Option<usize> {
        self.puzzle.piece_on(&self.position(), cell)
    }
}
