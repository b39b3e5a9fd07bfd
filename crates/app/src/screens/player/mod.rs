//! What the guide and the game have in common: an attempt that is open, the finger and the camera
//! that move its pieces, and the searches that keep its plan shortest.

mod searching;
mod view;
mod watching;

use searching::Search;
pub use searching::Searched;
use unjam_core::{Cell, Direction, Layer, Layout};

use super::context::{Context, Destination};
use crate::actions::{Action, Touch};
use crate::camera::Camera;
use crate::common::{AttemptId, Prize, Task};
use crate::library::{Attempt, Library, Origin, Version};
use crate::playback::{Gesture, Playback};
use crate::toys::presenter;

pub struct Player {
    /// The attempt as this screen last stored it. Another tab may have moved the record on since.
    attempt: Attempt,
    version: Version,
    /// The board keeps the turns that it had when the screen opened, as the toy on the floor does.
    turns: u8,
    playback: Playback,
    /// The child drives this in place of the target.
    vehicle: Option<Prize>,
    gesture: Option<Gesture>,
    camera: Option<Camera>,
    search: Option<Search>,
    census: Option<Task<Vec<Layer>>>,
    /// The positions at each depth, once they have been counted for the finish.
    layers: Vec<Layer>,
}

impl Player {
    /// Brings the attempt's board to hand, and makes the attempt its latest.
    pub(super) fn open(
        id: AttemptId,
        camera: Option<Camera>,
        context: &mut Context,
    ) -> Option<Self> {
        let library = &mut *context.library;
        let attempt = library.attempt(id)?.0.clone();
        let turns = library.saved(attempt.board)?.turns();
        let playback = Playback::of(
            &attempt,
            shown_layout(&attempt, turns, library)?,
            turns,
            library.settings(),
        )?;
        library.open(attempt.board);
        attempt.child().into_iter().for_each(|child| library.choose_child(child));
        let version = library.make_latest(id)?;
        let mut player = Self {
            vehicle: vehicle_of(&attempt, library),
            attempt,
            version,
            turns,
            playback,
            gesture: None,
            camera: None,
            search: None,
            census: None,
            layers: Vec::new(),
        };
        player.watch_with(camera);
        player.plan(context);
        Some(player)
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn id(&self) -> AttemptId {
        self.version.id
    }

    pub(super) fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// Changes the playback, stores it, and starts any search that it then needs.
    pub(super) fn change<T>(
        &mut self,
        context: &mut Context,
        change: impl FnOnce(&mut Playback) -> T,
    ) -> T {
        let before = self.playback.position();
        let result = change(&mut self.playback);
        let has_moved = self.playback.position() != before;
        let wants_other_plan = self.playback.follow_settings(context.library.settings());
        if has_moved {
            self.gesture = None;
        }
        if has_moved || wants_other_plan {
            self.plan(context);
        }
        self.follow_finish(context.library);
        let attempt = self.playback.to_attempt(self.attempt.board, self.turns);
        // A plan alone is not worth a second attempt beside one that another tab has moved on.
        let is_overtaken = context.library.attempt(self.id()).is_some_and(|(stored, _)| {
            is_same_progress(&attempt, &self.attempt) && !is_same_progress(stored, &attempt)
        });
        if attempt != self.attempt && !is_overtaken {
            self.version = context.library.update_attempt(self.version, attempt.clone());
        }
        if has_moved && context.library.can_be_card(attempt.board) {
            let child = attempt.child().unwrap_or(context.library.child());
            context.library.raise_mark(attempt.board, child, attempt.mark());
        }
        self.attempt = attempt;
        result
    }

    /// Follows the board's looks and the settings.
    pub(super) fn refresh(&mut self, context: &mut Context) -> Option<Destination> {
        let library = &*context.library;
        let Some(layout) = shown_layout(&self.attempt, self.turns, library) else {
            return Some(Destination::Home);
        };
        self.vehicle = vehicle_of(&self.attempt, library);
        if let Some((stored, version)) = library.attempt(self.id())
            && is_same_progress(stored, &self.attempt)
        {
            self.version = version;
        }
        if layout != *self.playback.puzzle().layout() {
            let Some(playback) =
                Playback::of(&self.attempt, layout, self.turns, library.settings())
            else {
                return Some(Destination::Home);
            };
            (self.playback, self.gesture) = (playback, None);
            self.plan(context);
        } else if self.playback.follow_settings(library.settings()) {
            self.plan(context);
            self.change(context, |_| {});
        }
        None
    }

    /// A finger that lifts after a legal move gives `Action::Slide`.
    pub(super) fn touch(&mut self, touch: Touch, context: &mut Context) {
        match (touch, &mut self.gesture) {
            (Touch::Press(point, _), _) => self.gesture = Gesture::new(&self.playback, point),
            (Touch::Drag(point), Some(gesture)) => gesture.move_to(point),
            (Touch::Lift(point, _), Some(gesture)) => {
                gesture.move_to(point);
                if let Some(step) = self.gesture.take().and_then(|it| it.release(&self.playback)) {
                    context.act(Action::Slide(step));
                }
            }
            _ => self.gesture = None,
        }
    }

    /// Whether a finger is pushing its piece where that cannot go.
    pub(super) fn is_blocked(&self) -> bool {
        self.gesture.as_ref().is_some_and(Gesture::is_blocked)
    }

    pub(super) fn nudge(&self, cell: Cell, direction: Direction) -> Option<Action> {
        let (puzzle, position) = (self.playback.puzzle(), self.playback.position());
        let from = puzzle.region(&position, self.playback.piece_on(cell)?)?.first();
        puzzle.check(&position, from, vec![direction]).map(Action::Slide)
    }
}

/// Whether the user has done the same in both. Two tabs may find different plans from one position.
fn is_same_progress(first: &Attempt, second: &Attempt) -> bool {
    (&first.kind, &first.log, first.cursor) == (&second.kind, &second.log, second.cursor)
}

/// One of the family's cards stands for the real toy, and so keeps its own car.
fn vehicle_of(attempt: &Attempt, library: &Library) -> Option<Prize> {
    let (game, toy) = (attempt.game()?, library.saved(attempt.board)?.layout().toy());
    if game.origin == Origin::Card || !presenter(toy).has_garage() {
        return None;
    }
    library.vehicle(game.child)
}

/// The attempt's board after so many turns. In a game, tiles wear the child's own picture.
fn shown_layout(attempt: &Attempt, turns: u8, library: &Library) -> Option<Layout> {
    let saved = library.saved(attempt.board)?;
    let mut layout = saved.layout().clone();
    (0..(4 + turns - saved.turns()) % 4).for_each(|_| layout.turn());
    let is_for_play = attempt.game().is_some() || library.shown_game(attempt.board).is_some();
    if is_for_play && layout.rules().can_wear_picture() {
        layout.wear(library.settings().own_picture);
    }
    Some(library.showable(&layout))
}
