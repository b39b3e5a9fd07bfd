//! What the tests of keeping have in common.

use crate::driver::*;
use unjam_app::*;
use unjam_core::*;

/// Each is as its version wrote it. Never regenerate these: every later version must open them.
pub const VERSION_1: &str = include_str!("../fixtures/stored-v1.json");
pub const VERSION_2: &str = include_str!("../fixtures/stored-v2.json");
pub const VERSION_3: &str = include_str!("../fixtures/stored-v3.json");
pub const VERSION_4: &str = include_str!("../fixtures/stored-v4.json");

pub fn at_step_12() -> Page {
    let mut app = solving(STUCK_PARENT);
    press(&mut app, &[("jump", 11)]);
    app
}

pub fn open_on(phone: &Phone) -> Page {
    let mut app = phone.open(english());
    settle(&mut app);
    app
}

/// Another phone with the same in its storage, where a look changes nothing for the first.
pub fn copy_of(phone: &Phone) -> Phone {
    let copy = Phone::default();
    copy.store.items.replace(phone.store.items.borrow().clone());
    copy.atlases.replace(phone.atlases.borrow().clone());
    copy
}

pub fn is_damaged(app: &Page) -> bool {
    app.phone.store.get("unjam.damaged.1").is_some()
}

pub fn notes(app: &mut Page) -> Vec<String> {
    app.act(DialogAction::ShowTab(Tab::Mine));
    let Some(DialogView::Puzzles(_, thumbnails, ..)) = DialogView::of(app) else { panic!() };
    thumbnails.into_iter().map(|thumbnail| thumbnail.note.unwrap_or_default()).collect()
}

pub fn names(app: &App) -> Vec<&str> {
    let library = app.library();
    library.listed().into_iter().filter_map(|id| library.saved(id)?.name()).collect()
}

pub fn name_latest(app: &mut Page, name: &str) {
    press(app, &[("recent", 0), ("naming", 0), ("name-recent", 0)]);
    act(app, [MineAction::Name(name.into()).into(), MineAction::StopNaming.into()]);
    press(app, &[("close", 0)]);
}

pub fn open_named(app: &mut Page, name: &str) {
    let library = app.library();
    let is_it = |&id: &BoardId| library.saved(id).unwrap().name() == Some(name);
    let index = library.listed().iter().position(is_it).expect(name);
    press(app, &[("recent", 0), ("load", index as i32)]);
}

pub fn midway_note(app: &App) -> Option<String> {
    Some(HomeView::of(app).unwrap().midway?.1)
}

/// Makes so many of a game's best moves.
pub fn play_moves(app: &mut Page, moves: usize) {
    for _ in 0..moves {
        let step = app.playing().unwrap().next_step().unwrap().clone();
        act(app, [Action::Slide(step)]);
    }
}

pub fn moves_made(app: &App) -> (ScreenName, usize) {
    (app.screen(), app.playing().map_or(0, |it| it.made().len()))
}

pub fn restore(app: &mut Page, backup: &str) -> Option<Notice> {
    act(app, [Action::Restore(backup.into())]);
    app.notice()
}

pub fn whole(added: usize) -> Option<Notice> {
    Some(Notice::Restored(RestoreReport { added, ..RestoreReport::default() }))
}

/// Answers the photo's dialog as the picture reader would.
pub fn read(app: &mut Page, reading: Reading) {
    crate::pictures::read(app, Ok(reading));
}
