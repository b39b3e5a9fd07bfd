//! The ways into a game.

use unjam_core::{Layout, Puzzle};

use crate::actions::PlayAction;
use crate::camera::{Camera, CameraStage};
use crate::common::AttemptId;
use crate::library::{Attempt, AttemptKind, GameRecord, Library, Origin};
use crate::new_puzzles::NewPuzzlesAction;
use crate::screens::{Context, Destination, Screen};

pub fn play(action: PlayAction, screen: &Screen, context: &mut Context) {
    let library = &mut *context.library;
    let toy = library.toy();
    let last =
        library.latest_game(library.current_id()).and_then(|(_, attempt)| attempt.game().cloned());
    let attempt = match (action, last) {
        (PlayAction::Start, _) => {
            game_to_resume(library).or_else(|| game_on_path(library.next_on_path(toy), library))
        }
        (PlayAction::Pick(index), _) => game_on_path(index, library),
        (PlayAction::New(layout, game), _) => {
            library.add((*layout).into());
            library.drop_old_untouched_puzzles();
            Some(start(game, library))
        }
        (PlayAction::Again, Some(GameRecord { origin, best, .. })) => {
            Some(start(GameRecord::new(origin, best), library))
        }
        (PlayAction::Next, Some(GameRecord { origin: Origin::Path(index), .. }))
            if index + 1 < toy.path().count() =>
        {
            game_on_path(index + 1, library)
        }
        (PlayAction::Next, Some(game)) => {
            return context
                .act(NewPuzzlesAction::Make(game.best.and_then(|best| toy.level_of(best))));
        }
        (PlayAction::Again | PlayAction::Next, None) => None,
    };
    let Some(attempt) = attempt else { return };
    let is_on_toy = screen.is_game_on_toy() && library.can_be_followed(library.layout());
    context.go(Destination::Attempt(
        attempt,
        is_on_toy.then(|| Box::new(Camera::new(CameraStage::SettingUp))),
    ));
}

pub fn can_be_played(layout: &Layout) -> bool {
    Puzzle::new(layout.clone())
        .is_ok_and(|it| !it.is_solved(&it.start()) && it.parity_fix().is_none())
}

/// Opens the puzzle of a printed card, or goes on with its game.
pub fn play_card(layout: Layout, context: &mut Context) {
    let library = &mut *context.library;
    library.adopt(layout.into());
    let attempt = unfinished_game_at_hand(library)
        .unwrap_or_else(|| start(GameRecord::new(Origin::Card, None), library));
    context.go(Destination::Attempt(attempt, None));
}

fn unfinished_game_at_hand(library: &Library) -> Option<AttemptId> {
    let (id, attempt) = library.latest_game(library.current_id())?;
    (!attempt.is_finished).then_some(id)
}

/// The game on the board at hand, or else the toy's latest if something has been done in it.
fn game_to_resume(library: &Library) -> Option<AttemptId> {
    let is_begun =
        |&id: &AttemptId| library.attempt(id).is_some_and(|(attempt, _)| !attempt.is_untouched());
    unfinished_game_at_hand(library)
        .or_else(|| library.unfinished_game(library.toy(), |_| true).filter(is_begun))
}

/// A game is found by its number, so it goes on whichever way up the toy is now held.
fn game_on_path(index: usize, library: &mut Library) -> Option<AttemptId> {
    let (toy, origin) = (library.toy(), Origin::Path(index));
    let unfinished = library.unfinished_game(toy, |game| game.origin == origin);
    if unfinished
        .and_then(|id| library.attempt(id))
        .is_some_and(|(attempt, _)| !attempt.is_untouched())
    {
        return unfinished;
    }
    let puzzle = toy.path().nth(index)?;
    let mut layout = puzzle.layout().with_exit(library.layout().exit());
    library.settings().toy_box.colour_in(&mut layout);
    match library.board_of_game(origin, &layout) {
        Some(board) => library.open(board),
        None => _ = library.add(layout.into()),
    }
    Some(start(GameRecord::new(origin, Some(puzzle.moves)), library))
}

fn start(game: GameRecord, library: &mut Library) -> AttemptId {
    library.start_attempt(Attempt::new(library.current_id(), AttemptKind::Game(game)))
}
