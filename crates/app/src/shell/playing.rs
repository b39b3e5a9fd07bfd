//! The ways into a game.

use unjam_core::{Layout, Puzzle};

use crate::actions::{DialogAction, DialogName, PlayAction};
use crate::camera::{Camera, CameraStage};
use crate::common::{AttemptId, BoardId, ScreenName};
use crate::library::{Attempt, AttemptKind, GameRecord, Library, Mark, Origin};
use crate::new_puzzles::NewPuzzlesAction;
use crate::screens::{Context, Destination, Screen, check};

pub fn play(action: PlayAction, screen: &Screen, context: &mut Context) {
    let library = &mut *context.library;
    let toy = library.toy();
    let last =
        library.latest_game(library.current_id()).and_then(|(_, attempt)| attempt.game().cloned());
    let attempt = match (action, last) {
        (PlayAction::Start, _)
            if screen.name() == ScreenName::Home && library.children().len() > 1 =>
        {
            return context.act(DialogAction::Show(DialogName::Players));
        }
        (PlayAction::Start, _) => next_game(library),
        (PlayAction::StartAs(child), _) => {
            library.choose_child(child);
            next_game(library)
        }
        (PlayAction::Card, _) => match check(library.layout()) {
            Ok(()) => {
                library.settle_miscopy();
                Some(game_at_hand(library))
            }
            Err(notice) => return context.tell(notice),
        },
        (PlayAction::Pick(index), _) => game_on_path(index, library),
        (PlayAction::New(layout, level, moves), _) => {
            library.add((*layout).into());
            library.drop_old_untouched_puzzles();
            Some(start(Origin::Level(level), Some(moves), library))
        }
        (PlayAction::Again, Some(game)) => Some(start(game.origin, game.best, library)),
        (PlayAction::Next, Some(GameRecord { origin: Origin::Path(index), .. }))
            if index + 1 < toy.path().count() =>
        {
            game_on_path(index + 1, library)
        }
        (PlayAction::Next, Some(_)) if let Some(card) = next_card(library) => {
            library.open(card);
            Some(game_at_hand(library))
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
    context.library.adopt(layout.into());
    let attempt = game_at_hand(context.library);
    context.go(Destination::Attempt(attempt, None));
}

fn unfinished_game_at_hand(library: &Library) -> Option<AttemptId> {
    let (id, attempt) = library.latest_game(library.current_id())?;
    (!attempt.is_finished).then_some(id)
}

fn game_at_hand(library: &mut Library) -> AttemptId {
    unfinished_game_at_hand(library).unwrap_or_else(|| start(Origin::Card, None, library))
}

/// The card after the one at hand that the child has yet to do.
fn next_card(library: &Library) -> Option<BoardId> {
    let present = library.current().card()?;
    let is_next = |&(number, id): &(u16, BoardId)| {
        number > present
            && library.mark(id, library.child()) == Mark::NotDone
            && library.saved(id).is_some_and(|saved| can_be_played(saved.layout()))
    };
    library.cards(library.toy()).into_iter().find(is_next).map(|(_, id)| id)
}

/// The child's game on the board at hand, or else their latest, or else the path's next. A puzzle
/// of the path in which no move was made has only been looked at.
fn next_game(library: &mut Library) -> Option<AttemptId> {
    let (child, toy) = (library.child(), library.toy());
    let attempt = |id: AttemptId| library.attempt(id).map(|(attempt, _)| attempt);
    let is_begun = |&id: &AttemptId| {
        attempt(id).is_some_and(|it| it.cursor > 0 || it.game().is_some_and(|game| game.was_shown))
    };
    let is_off_path = |&id: &AttemptId| {
        attempt(id).and_then(Attempt::game).is_some_and(|it| !matches!(it.origin, Origin::Path(_)))
    };
    (unfinished_game_at_hand(library).filter(|id| is_begun(id) || is_off_path(id)))
        .or_else(|| library.unfinished_game(child, toy, |_| true).filter(is_begun))
        .or_else(|| game_on_path(library.next_on_path(child, toy), library))
}

/// A game is found by its number, so it goes on whichever way up the toy is now held.
fn game_on_path(index: usize, library: &mut Library) -> Option<AttemptId> {
    let (toy, origin) = (library.toy(), Origin::Path(index));
    let unfinished = library.unfinished_game(library.child(), toy, |game| game.origin == origin);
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
    Some(start(origin, Some(puzzle.moves), library))
}

fn start(origin: Origin, best: Option<usize>, library: &mut Library) -> AttemptId {
    let game = GameRecord::new(library.child(), origin, best);
    library.start_attempt(Attempt::new(library.current_id(), AttemptKind::Game(game)))
}
