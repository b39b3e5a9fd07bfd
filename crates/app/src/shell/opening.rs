//! The ways to a board: Draw, Continue, a link, a text, a picture and the browser's history.

use super::playing;
use crate::actions::{DialogAction, DialogName, Opening};
use crate::common::{Notice, ScreenName};
use crate::dialogs::Dialogs;
use crate::import::{Import, link};
use crate::library::{Former, Library, is_same_puzzle};
use crate::photo::PhotoSession;
use crate::screens::{Context, Continuation, Destination, EditorStart, Screen, parity_notice};
use crate::storage::Route;
use crate::toys::{Board, Edit};

/// A visit starts at Home unless the last one was broken off.
pub fn resume_visit(route: Route, context: &mut Context) {
    match route {
        Route::Attempt(id)
            if context.library.attempt(id).is_some_and(|(it, _)| !it.is_finished) =>
        {
            context.go(Destination::Attempt(id, None))
        }
        Route::Editor(_) if Continuation::of(context.library).is_some() => context.go_to_editor(),
        _ => {}
    }
}

pub fn continue_board(context: &mut Context) {
    match Continuation::of(context.library) {
        Some(Continuation::Attempt(id)) => context.go(Destination::Attempt(id, None)),
        Some(Continuation::Drawing) | None => context.go_to_editor(),
    }
}

/// An unfinished drawing stays. Any other board makes way, and is kept in the library.
pub fn draw(dialogs: &mut Dialogs, context: &mut Context) {
    dialogs.copy_from(dialogs.photo().and_then(PhotoSession::reference_photo));
    dialogs.dismiss();
    let library = &mut *context.library;
    let continuation = Continuation::of(library);
    if continuation != Some(Continuation::Drawing) {
        // A game's board may be of another size than the family's toy.
        let toy = library.toy();
        let own_size = library.settings().size(toy).unwrap_or(toy.rules().usual_size());
        if library.latest_game(library.current_id()).is_some() && own_size != library.layout().size
        {
            library.add(Board::bare(toy, own_size));
        } else {
            clear(library);
        }
    }
    context.go_to_editor();
    if let Some(Continuation::Attempt(_)) = continuation {
        context.tell(Notice::PutAway);
    }
}

fn clear(library: &mut Library) {
    if let Ok(cleared) = Edit::Clear.made_on(library.board()) {
        library.edit(cleared, Former::Kept);
    }
}

/// The picture that is being read stays in view, to be copied.
pub fn use_blocks(dialogs: &mut Dialogs, context: &mut Context) {
    let read = dialogs.photo().and_then(PhotoSession::board);
    let layout = read.map_or(context.library.layout(), |board| &board.layout).as_blocks();
    dialogs.copy_from(
        dialogs.photo().and_then(PhotoSession::reference_photo).or(dialogs.reference_photo()),
    );
    dialogs.dismiss();
    context.library.add(layout.into());
    context.go_to_editor();
    // Its size is most likely what was wrong.
    context.act(DialogAction::Show(DialogName::Board));
}

pub fn open(opening: Opening, screen: &Screen, dialogs: &mut Dialogs, context: &mut Context) {
    let before = context.library.current_id();
    if !matches!(opening, Opening::OwnAddress(..)) {
        dialogs.dismiss();
    }
    match opening {
        Opening::Import(import) => open_import(import, None, context),
        Opening::Board(board) => {
            let doubtful = (!board.doubts.is_empty()).then_some(Notice::Doubtful);
            let question = context.library.adopt(board).question;
            show_board(None, doubtful.or(question), context);
        }
        Opening::Saved(id) => {
            context.library.open(id);
            show_board(None, None, context);
        }
        Opening::Link(fragment, import) => open_link(&fragment, import, screen, context),
        Opening::OwnAddress(route, fragment) => return_to(route, &fragment, screen, context),
    }
    if context.library.current_id() != before {
        dialogs.copy_from(None);
    }
}

fn show_board(fault: Option<Notice>, notice: Option<Notice>, context: &mut Context) {
    let library = &*context.library;
    let lacks_faces = library.showable(library.layout()) != *library.layout();
    let notice = (fault.clone().or(notice))
        .or(lacks_faces.then_some(Notice::FacesMissing))
        .or_else(|| parity_notice(library.board()));
    context.go(Destination::Editor(EditorStart { fault, ..EditorStart::default() }));
    context.tell(notice);
}

/// `notice` is told if there is nothing more pressing.
fn open_import(Import { layout, trouble }: Import, notice: Option<Notice>, context: &mut Context) {
    let Some(layout) = layout else { return context.tell(trouble) };
    let question = context.library.adopt(layout.into()).question;
    show_board(
        trouble,
        question.or_else(|| parity_notice(context.library.board())).or(notice),
        context,
    );
}

fn open_link(fragment: &str, import: Import, screen: &Screen, context: &mut Context) {
    let library = &*context.library;
    let Some(layout) = &import.layout else { return context.tell(import.trouble) };
    if import.trouble.is_none() && link::asks_to_play(fragment) && playing::can_be_played(layout) {
        return playing::play_card(layout.clone(), context);
    }
    let at_hand = library
        .saved(library.id_at_hand(layout.toy()))
        .expect("the desk holds only boards that exist");
    let is_same = is_same_puzzle(at_hand.layout(), layout);
    let is_showing = layout.toy() == library.toy()
        && !matches!(screen.name(), ScreenName::Home | ScreenName::Scan);
    // A link to the very board that is showing leaves the screen as it is.
    if is_showing
        && (fragment == at_hand.link()
            || is_same && import.trouble.is_none() && !library.brings_looks(layout))
    {
        return;
    }
    let displaces_own = !is_same && !at_hand.board().is_blank();
    open_import(import, displaces_own.then_some(Notice::Replaced), context);
}

/// Brings back what this tab had, whatever another tab has stored since. Where the record is gone,
/// or could never be stored, the address still holds the board.
fn return_to(route: Route, fragment: &str, screen: &Screen, context: &mut Context) {
    let library = &mut *context.library;
    match route {
        _ if route == screen.route(library) => return,
        Route::Home => return context.go(Destination::Home),
        Route::Attempt(id) if library.attempt(id).is_some() => {
            return context.go(Destination::Attempt(id, None));
        }
        Route::Editor(Some(id)) if library.saved(id).is_some() => library.open(id),
        Route::Editor(Some(id)) if library.is_deleted(id) => return context.go(Destination::Home),
        Route::Attempt(_) if library.has_deleted_any() => return context.go(Destination::Home),
        // This tab had a blank board, which is never stored.
        Route::Editor(Some(_)) if fragment.is_empty() => clear(library),
        _ => {
            if let Some(layout) = link::layout(fragment) {
                library.adopt(layout.into());
            }
        }
    }
    context.go_to_editor();
}
