//! Home, where the user chooses a way in.

use super::behaviour::{Behaviour, Surroundings};
use super::panel::Panel;
use crate::common::{AttemptId, Condition, Sentences};
use crate::library::Library;
use crate::playback::attempt_to_continue;
use crate::storage::Route;

pub struct Home;

/// What Continue opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Continuation {
    Attempt(AttemptId),
    /// The board has never been solved.
    Drawing,
}

impl Continuation {
    pub fn of(library: &Library) -> Option<Self> {
        let board = library.current_id();
        if library.attempts_of(board).next().is_none() {
            return library.board().is_users_own().then_some(Self::Drawing);
        }
        attempt_to_continue(library, board).map(Self::Attempt)
    }
}

impl Behaviour for Home {
    fn route(&self, _: &Library) -> Route {
        Route::Home
    }

    fn panel(&self, Surroundings { library, words, notice }: Surroundings) -> Panel {
        notice
            .map(|notice| Sentences::of_notice(notice, library.layout(), words).into())
            .unwrap_or_default()
    }

    fn conditions(&self, library: &Library, _: &Panel) -> Vec<Condition> {
        Condition::those_that_hold([
            (Condition::Home, true),
            (Condition::Midway, Continuation::of(library).is_some()),
        ])
    }
}
