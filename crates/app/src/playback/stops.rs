//! Where a board's attempts were left. A label and what it opens come from the same attempt.

use std::cmp::Reverse;

use super::Playback;
use crate::common::{AttemptId, BoardId, Stop};
use crate::i18n::{Message, Words};
use crate::library::{Attempt, Library, Mark, SavedBoard};
use crate::msg;

impl Playback {
    pub(crate) fn replayed(library: &Library, attempt: &Attempt) -> Option<Self> {
        let saved = library.saved(attempt.board)?;
        Self::of(attempt, saved.layout().clone(), saved.turns(), library.settings())
    }

    /// A game on one of the family's cards goes by that card's number.
    pub(crate) fn heading_on(&self, library: &Library, board: BoardId) -> Message {
        match self.game().and(library.saved(board).and_then(SavedBoard::card)) {
            Some(number) => msg!("card-number", number = usize::from(number)),
            None => self.heading(),
        }
    }

    fn stop_label(&self, library: &Library, board: BoardId) -> Message {
        let heading = self.heading_on(library, board);
        match self.game() {
            Some(_) if !self.made().is_empty() => {
                msg!("game-stop", game = heading, moves = self.length_of(self.made()).amount)
            }
            _ => heading,
        }
    }
}

/// The unfinished attempts in which something was done, latest first. A guided one is left out
/// once a later one has come as far, and so is another child's game.
fn under_way(library: &Library, board: BoardId) -> Vec<(AttemptId, &Attempt)> {
    let (mut furthest, mut attempts) = (0, Vec::new());
    for (id, attempt) in library.attempts_of(board) {
        let is_overtaken = attempt.game().is_none() && attempt.cursor <= furthest;
        if attempt.game().is_none() {
            furthest = if attempt.is_finished { usize::MAX } else { furthest.max(attempt.cursor) };
        }
        let is_own = attempt.child().is_none_or(|child| child == library.child());
        if is_own && !attempt.is_finished && !attempt.is_untouched() && !is_overtaken {
            attempts.push((id, attempt));
        }
    }
    attempts
}

/// The wanted attempts that can be gone on with, the furthest first.
pub fn stops(
    library: &Library,
    board: BoardId,
    is_wanted: impl Fn(AttemptId, &Attempt) -> bool,
) -> Vec<Stop> {
    let mut attempts = under_way(library, board);
    attempts.retain(|&(id, attempt)| is_wanted(id, attempt));
    attempts.sort_by_key(|(_, attempt)| Reverse(attempt.cursor));
    let stop = |(id, attempt)| {
        Some(Stop {
            attempt: id,
            label: Playback::replayed(library, attempt)?.stop_label(library, board),
        })
    };
    attempts.into_iter().filter_map(stop).collect()
}

/// The latest attempt that is under way, or else a solution that is still at its first step.
pub fn attempt_to_continue(library: &Library, board: BoardId) -> Option<AttemptId> {
    let is_open_guide = |(_, it): &(AttemptId, &Attempt)| it.game().is_none() && !it.is_finished;
    let latest = || library.attempts_of(board).next().filter(is_open_guide);
    under_way(library, board).first().copied().or_else(latest).map(|(id, _)| id)
}

/// How far the user has come on a board.
pub fn standing(library: &Library, board: BoardId, words: &Words) -> Option<String> {
    let latest = || Some(library.attempts_of(board).next()?.0);
    let (attempt, _) = library.attempt(attempt_to_continue(library, board).or_else(latest)?)?;
    let playback = Playback::replayed(library, attempt)?;
    let is_begun = !attempt.is_finished && (attempt.cursor > 0 || attempt.game().is_some());
    let standing = words.say(if is_begun {
        playback.heading_on(library, board)
    } else {
        playback.total().into()
    });
    let was_solved = library.attempts_of(board).any(|(_, attempt)| attempt.is_finished);
    Some(match library.mark(board, library.child()) {
        Mark::NotDone if library.has_marks(board) || !was_solved => standing,
        Mark::NotDone | Mark::Alone => format!("✓ {standing}"),
        mark => words.say(msg!("list", first = Message::from(mark), rest = &standing)),
    })
}
