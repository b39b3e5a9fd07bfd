//! What every screen does. Where a method has a body, that suits a screen without the feature.

use std::task::Waker;

use unjam_core::{Cell, Direction, Layout};

use super::context::{Context, Destination};
use super::panel::{Panel, Preview};
use crate::actions::{Action, Key};
use crate::camera::{Camera, Frame, Subject};
use crate::common::{Activity, ButtonState, Condition, Notice};
use crate::i18n::Words;
use crate::library::Library;
use crate::scene::Scene;
use crate::storage::Route;
use crate::toys::Focus;

/// What a screen is drawn from, beside its own state.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub library: &'a Library,
    pub words: &'a Words,
    pub notice: Option<&'a Notice>,
}

pub trait Behaviour {
    // What changes it.

    /// It passes over any action that is for another screen.
    fn update(&mut self, _action: Action, _context: &mut Context) {}

    /// Takes the results of its long work, if any have come.
    fn poll(&mut self, _waker: &Waker, _context: &mut Context) {}

    /// Takes a frame of its camera. True if more has changed than the marks over the picture.
    fn see(&mut self, _frame: Frame, _context: &mut Context) -> bool {
        false
    }

    /// Follows what a dialog or another tab has done to the library. It gives where to go if the
    /// screen has nothing left to show.
    fn refresh(&mut self, _context: &mut Context) -> Option<Destination> {
        None
    }

    /// The user has turned to something else, so nothing is to go on by itself.
    fn pause(&mut self) {}

    /// Drops a selection, and any work that can be cancelled.
    fn cancel(&mut self) {}

    // How it stands.

    /// What a reload comes back to.
    fn route(&self, library: &Library) -> Route;

    /// The board as it starts, whatever moves have been made.
    fn layout<'a>(&'a self, library: &'a Library) -> &'a Layout {
        library.layout()
    }

    fn is_working(&self) -> bool {
        self.waiting().is_some()
    }

    /// The work that the user is waiting for, and may cancel.
    fn waiting(&self) -> Option<Activity> {
        None
    }

    fn camera(&self) -> Option<&Camera> {
        None
    }

    fn focus(&self) -> Focus {
        Focus::Nothing
    }

    // What it shows.

    /// What it says when there is nothing else to say.
    fn offer(&self, _library: &Library) -> Option<Notice> {
        None
    }

    fn scene(&self, around: Surroundings) -> Scene {
        Scene::of_layout(&around.library.showable(around.library.layout()), around.words)
    }

    fn panel(&self, around: Surroundings) -> Panel;

    fn live_subject(&self) -> Subject<'_> {
        Subject::Nothing
    }

    fn preview(&self, _around: Surroundings) -> Preview {
        Preview::default()
    }

    fn conditions(&self, library: &Library, panel: &Panel) -> Vec<Condition>;

    fn button_state(&self, _action: &Action, _library: &Library) -> ButtonState {
        ButtonState::Plain
    }

    // What the keyboard does.

    /// `focused` is the cell that has the keyboard's focus.
    fn key(&self, _key: Key, _focused: Option<Cell>, _library: &Library) -> Option<Action> {
        None
    }

    /// The action that moves the piece on a cell by one cell, if it can go.
    fn nudge(&self, _cell: Cell, _direction: Direction, _library: &Library) -> Option<Action> {
        None
    }
}
