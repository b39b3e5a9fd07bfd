//! Restoring a backup merges it, and loses nothing on either side.

use crate::driver::*;
use crate::stored::*;
use unjam_app::*;
use unjam_core::*;

fn at_step(text: &str, step: i32, minutes: u64, name: &str) -> Page {
    let mut app = opened(text);
    app.phone.wait(minutes * 60_000);
    press(&mut app, &[("solve", 0), ("jump", step - 1)]);
    name_latest(&mut app, name);
    press(&mut app, &[("home", 0)]);
    app
}

#[test]
fn an_empty_device_gets_all_that_each_version_stored() {
    for stored in [VERSION_1, VERSION_2, VERSION_3, &restored(VERSION_3).backup().0] {
        let is_old = !stored.contains("records");
        let mut old = restored(if is_old { stored } else { VERSION_3 });
        let mut new = at_home(english());
        assert_eq!(restore(&mut new, stored), whole(recent(&old).len()));
        assert_eq!(new.settings(), old.settings());
        assert_eq!(recent(&new), recent(&old));
        let stars =
            |app: &App| [0, 1, 2].map(|index| app.library().stars(Child::Fox, Toy::Cars, index));
        assert_eq!(stars(&new), stars(&old));
        assert_eq!(restore(&mut old, stored), whole(0));
    }
}

#[test]
fn both_sides_keep_their_boards_and_a_second_restore_adds_none() {
    let (backup, mut app) =
        (at_step(KLOTSKI, 9, 10, "Gran").backup().0, at_step(STUCK_PARENT, 5, 20, "Ours"));
    assert_eq!(restore(&mut app, &backup), whole(1));
    assert_eq!(restore(&mut app, &backup), whole(0));
    assert_eq!(names(&app), ["Ours", "Gran"]);
    press(&mut app, &[("continue", 0)]);
    assert_eq!(counter(&app), "33 left");
    press(&mut app, &[("toy", Toy::Klotski as i32), ("continue", 0)]);
    assert_eq!(counter(&app), "73 left");
}

#[test]
fn restore_keeps_names_apart_and_each_with_its_place() {
    for (here, there) in [(10, 20), (20, 10)] {
        for (own_step, other_step) in [(5, 30), (30, 5)] {
            let mut app = at_step(STUCK_PARENT, own_step, here, "Ours");
            let backup = at_step(STUCK_PARENT, other_step, there, "Gran").backup().0;
            restore(&mut app, &backup);
            restore(&mut app, &backup);
            assert_eq!(names(&app), ["Ours", "Gran"]);
            for (name, step) in [("Gran", other_step), ("Ours", own_step)] {
                open_named(&mut app, name);
                press(&mut app, &[("accept", 0)]);
                assert_eq!(counter(&app), format!("{} left", 38 - step));
            }
        }
    }
}

#[test]
fn a_deletion_on_either_side_takes_no_board_from_the_other() {
    let mut keeper = at_step(KLOTSKI, 3, 10, "");
    let mut deleter = open_on(&copy_of(&keeper.phone));
    press(&mut deleter, &[("recent", 0), ("deleting", 0), ("delete-recent", 0), ("close", 0)]);
    let (kept, deleted) = (keeper.backup().0, deleter.backup().0);
    restore(&mut keeper, &deleted);
    let report = RestoreReport { deleted_here: 1, ..RestoreReport::default() };
    assert_eq!(restore(&mut deleter, &kept), Some(Notice::Restored(report)));
    press(&mut deleter, &[("accept", 0)]);
    assert_eq!(deleter.notice(), whole(1));
    for app in [keeper, deleter] {
        assert_eq!(notes(&mut visit(&app)), ["79 left"]);
    }
}

#[test]
fn a_choice_made_here_stays() {
    let (mut app, mut other) = (at_home(english()), at_home(english()));
    press(&mut app, &[("language", 2)]);
    press(&mut other, &[("language", 1), ("count", 1)]);
    restore(&mut app, &other.backup().0);
    assert_eq!((app.wanted_language().code, app.settings().count), ("zh-Hant", Count::Cells));
}

#[test]
fn a_damaged_or_newer_backup_is_told_of() {
    let (backup, mut app) =
        (at_step(KLOTSKI, 3, 10, "").backup().0, at_step(STUCK_PARENT, 5, 20, ""));
    let before = app.backup().0;
    assert_eq!(restore(&mut app, &backup[..backup.len() / 2]), Some(Notice::NotABackup));
    let newer = backup.replace(r#""version":4"#, r#""version":5"#);
    assert_eq!(restore(&mut app, &newer), Some(Notice::NewerBackup));
    assert_eq!(app.backup().0, before);
    let damaged = backup.replace(r#""at":2"#, r#""at":"x""#);
    let report = RestoreReport { added: 1, is_damaged: true, ..RestoreReport::default() };
    assert_eq!(restore(&mut app, &damaged), Some(Notice::Restored(report)));
}

fn playing_path_puzzle(minutes: u64, moves: usize) -> Page {
    let mut app = at_home(english());
    app.phone.wait(minutes * 60_000);
    press(&mut app, &[("path-puzzle", 20)]);
    play_moves(&mut app, moves);
    press(&mut app, &[("home", 0)]);
    app
}

#[test]
fn restore_keeps_this_devices_game() {
    for (here, there) in [(10, 20), (20, 10)] {
        let mut app = playing_path_puzzle(here, 1);
        restore(&mut app, &playing_path_puzzle(there, 3).backup().0);
        for way_in in [("continue", 0), ("play", 0), ("path-puzzle", 20)] {
            let mut later = open_on(&copy_of(&app.phone));
            press(&mut later, &[way_in]);
            assert_eq!(moves_made(&later), (ScreenName::Game, 1), "{way_in:?}");
        }
        press(&mut app, &[("recent", 0), ("load", 0), ("accept", 0)]);
        assert_eq!(moves_made(&app), (ScreenName::Game, 3));
    }
}

#[test]
fn restore_counts_only_boards_that_it_shows() {
    let mut other = playing_path_puzzle(10, 1);
    follow_link(&mut other, &format!("p={STUCK_PARENT}"));
    let mut app = at_home(english());
    let told = restore(&mut app, &other.backup().0);
    assert_eq!((told, notes(&mut app).len()), (whole(1), 1));
}

#[test]
fn restore_does_not_say_restored_when_nothing_fits() {
    for failure in [StoreError::Full, StoreError::Blocked] {
        let mut app = at_step(STUCK_PARENT, 5, 20, "Ours");
        app.phone.store.failure.set(Some(failure));
        restore(&mut app, &at_step(KLOTSKI, 9, 10, "Gran").backup().0);
        assert!(words(&app)[1].contains("no room to keep it"), "{:?}", words(&app));
        assert_eq!(names(&visit(&app)), ["Ours"]);
    }
}
