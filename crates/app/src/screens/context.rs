//! What a screen or a dialog is lent while it acts, and what it can ask for in return.

use std::cell::Cell;
use std::rc::Rc;

use unjam_worker::Worker;

use crate::actions::{Action, Effect, Help};
use crate::camera::Camera;
use crate::common::{AttemptId, Notice, Requests, Sound, Task};
use crate::library::Library;
use crate::toys::Board;

pub struct Context<'a> {
    pub library: &'a mut Library,
    pub worker: &'a Rc<dyn Worker>,
    pub outputs: Vec<Output>,
    /// A task sends its first request only once it is polled, so the app must know of a new one.
    pub has_new_task: &'a Cell<bool>,
}

/// The app carries these out in order. `Go` clears the notice, so a `Tell` for the new screen
/// comes after it.
pub enum Output {
    Go(Destination),
    Tell(Notice),
    /// The notice is about the board as it stood, and goes.
    Dismiss,
    Play(Sound),
    Ask(Effect),
    /// A gesture or a choice has come to this action.
    Act(Action),
}

pub enum Destination {
    Home,
    /// The board at hand. A picture that is still being put together opens in the jigsaw.
    Editor(EditorStart),
    Scan(ScanStart),
    /// The guide or the game, as the attempt is. A camera that is handed over stays open.
    Attempt(AttemptId, Option<Box<Camera>>),
}

#[derive(Default)]
pub struct EditorStart {
    /// Its marks stay on the board until that changes.
    pub fault: Option<Notice>,
    /// The editor starts solving at once.
    pub help: Option<Help>,
    /// The board came from the camera, which is to follow its solution.
    pub follows: bool,
}

pub enum ScanStart {
    FromHome,
    FromEditor,
    /// The guide's camera has seen that the toy is now this board.
    Reread {
        camera: Box<Camera>,
        board: Box<Board>,
        is_target_sure: bool,
        help: Help,
        /// It is said once the board has its solution.
        notice: Option<Notice>,
    },
}

impl Context<'_> {
    pub fn go(&mut self, destination: Destination) {
        self.outputs.push(Output::Go(destination));
    }

    pub fn go_to_editor(&mut self) {
        self.go(Destination::Editor(EditorStart::default()));
    }

    /// With `None`, what is shown stays.
    pub fn tell(&mut self, notice: impl Into<Option<Notice>>) {
        self.outputs.extend(notice.into().map(Output::Tell));
    }

    pub fn dismiss(&mut self) {
        self.outputs.push(Output::Dismiss);
    }

    pub fn play(&mut self, sound: Sound) {
        self.outputs.push(Output::Play(sound));
    }

    pub fn ask(&mut self, effect: Effect) {
        self.outputs.push(Output::Ask(effect));
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        self.outputs.push(Output::Act(action.into()));
    }

    pub fn start<T, F: Future<Output = T> + 'static>(
        &self,
        work: impl FnOnce(Requests) -> F,
    ) -> Task<T> {
        self.has_new_task.set(true);
        Task::start(self.worker, self.library.now(), work)
    }
}
