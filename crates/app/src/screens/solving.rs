//! From the board at hand to a guided attempt, or to the reason that there can be none.

use std::task::Waker;

use unjam_core::{Layout, Outcome, Piece, Puzzle};
use unjam_worker::{Answer, Request, WorkerFailed};

use super::context::Context;
use crate::actions::Help;
use crate::common::{Activity, AttemptId, BoardId, Effort, Notice, Task};
use crate::library::{Attempt, AttemptKind, Mode, Quality, SavedBoard};
use crate::playback::Playback;
use crate::toys::{Board, Reveal, presenter};

/// Says why a layout is not worth a search, if it is not.
pub fn check(layout: &Layout) -> Result<(), Notice> {
    let toy = layout.toy();
    if layout.pieces.iter().all(Piece::is_wall) {
        return Err(Notice::EmptyBoard(toy));
    }
    let puzzle =
        Puzzle::new(layout.clone()).map_err(|mut faults| Notice::Fault(faults.swap_remove(0)))?;
    if let Some(piece) = puzzle.stranded_piece() {
        return Err(Notice::Stranded { piece, why: presenter(toy).why_stranded(&puzzle, piece) });
    }
    match puzzle.parity_fix() {
        Some(fix) => Err(Notice::impossible(fix, layout)),
        None if puzzle.is_solved(&puzzle.start()) => Err(Notice::AlreadySolved(toy)),
        None => Ok(()),
    }
}

/// Parity needs no search, so it is told as soon as the board is whole.
pub fn parity_notice(Board { layout, draft, jigsaw, .. }: &Board) -> Option<Notice> {
    if jigsaw.is_some() || draft.is_being_entered(layout) {
        return None;
    }
    Some(Notice::impossible(Puzzle::new(layout.clone()).ok()?.parity_fix()?, layout))
}

/// The search for a board's first plan.
pub struct Solving {
    task: Option<Task<Result<Playback, Notice>>>,
    board: BoardId,
    turns: u8,
    help: Help,
}

impl Solving {
    /// A way that another attempt has proven spares the search.
    pub fn start(help: Help, context: &Context) -> Result<Self, Notice> {
        let (library, board) = (&*context.library, context.library.current_id());
        let saved: &SavedBoard = library.current();
        check(saved.layout())?;
        let mode = if help == Help::Steps { Mode::Steps } else { Mode::Hints(Reveal::Nothing) };
        let mut attempt = Attempt::new(board, AttemptKind::Guided(mode));
        for way in library.attempts_of(board).flat_map(|(_, other)| &other.ways) {
            let is_proof = way.known_from == 0 && way.quality == Quality::Shortest;
            if is_proof && attempt.ways.iter().all(|own| own.count != way.count) {
                attempt.ways.push(way.clone());
            }
        }
        let mut playback = Playback::replayed(library, &attempt).expect("the layout was checked");
        let doubts = saved.board().doubts.clone();
        let task = context.start(|requests| async move {
            if !playback.is_searching() {
                return Ok(playback);
            }
            let (puzzle, count) = (playback.puzzle().clone(), playback.count());
            match requests.search(&puzzle, puzzle.start(), count, Effort::Usual).await {
                Ok(Outcome::Solved(steps)) => playback.take_found(steps, Quality::Shortest),
                Ok(Outcome::Unproven(steps)) => playback.take_found(steps, Quality::Unproven),
                Ok(Outcome::Unsolvable) => {
                    let suspects = match requests
                        .ask(Request::Repair(puzzle.layout().clone(), doubts))
                        .await
                    {
                        Ok(Answer::Suspects(suspects)) => suspects,
                        _ => Vec::new(),
                    };
                    return Err(Notice::no_solution(
                        &suspects,
                        puzzle.layout(),
                        help != Help::Steps,
                    ));
                }
                Ok(_) => return Err(Notice::Limit),
                Err(WorkerFailed) => return Err(Notice::NoWorker),
            }
            Ok(playback)
        });
        Ok(Self { task: Some(task), board, turns: saved.turns(), help })
    }

    pub fn activity(&self) -> Option<Activity> {
        self.task.as_ref().map(Task::activity)
    }

    /// Once a plan has come, it starts the attempt, and gives anything to be said about that.
    pub fn poll(
        &mut self,
        waker: &Waker,
        context: &mut Context,
    ) -> Option<Result<(AttemptId, Option<Notice>), Notice>> {
        Some(Task::take_result(&mut self.task, waker)?.map(|mut playback| {
            if self.help == Help::Hint {
                playback.hint();
            }
            // A board that the user has copied shows the size of their toy, and its pieces.
            let Board { layout, draft, .. } = context.library.board().clone();
            context.library.change_settings(|settings| {
                settings.set_size(layout.toy(), layout.size);
                settings.prefers_hints |= self.help == Help::Hint;
                draft.teach(&layout, &mut settings.toy_box);
            });
            let notice = context.library.settle_miscopy().then_some(Notice::Mended);
            (context.library.start_attempt(playback.to_attempt(self.board, self.turns)), notice)
        }))
    }
}
