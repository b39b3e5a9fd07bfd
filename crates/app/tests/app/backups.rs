//! Restoring a backup merges it, and loses nothing on either side.

use crate::driver::*;
use unjam_app::*;
use unjam_core::*;

fn restore(app: &mut App, stored: &str) -> Option<Notice> {
    act(app, [Action::Restore(stored.into())]);
    app.notice()
}

fn at_step(text: &str, step: i32, now: u64, name: &str) -> App {
    let mut app = opened(text);
    app.set_time(now);
    press(
        &mut app,
        &[("solve", 0), ("jump", step - 1), ("recent", 0), ("naming", 0), ("name-recent", 0)],
    );
    act(
        &mut app,
        [RecentAction::Name(name.into()).into(), RecentAction::StopNaming.into(), Action::ShowHome],
    );
    app
}

#[test]
fn an_empty_device_gets_all_that_each_version_stored() {
    for version in 1..=3 {
        let stored = read_file(&format!("crates/app/tests/fixtures/stored-v{version}.json"));
        let (old, mut new) = (restored(&stored).0, at_home(english()));
        assert!(matches!(
            restore(&mut new, &stored),
            Some(Notice::Restored { is_whole: true, .. })
        ));
        assert_eq!(new.settings(), old.settings());
        assert!(recent(&old).iter().all(|board| recent(&new).contains(board)));
        let [old, new] = [old, new].map(|app| app.save().parse::<serde_json::Value>().unwrap());
        for field in ["stars", "my_box", "levels", "sizes", "had"] {
            assert_eq!(new[field], old[field], "{field} of version {version}");
        }
    }
}

#[test]
fn both_sides_keep_their_boards_and_a_second_restore_adds_none() {
    let (backup, mut app) =
        (at_step(KLOTSKI, 9, 10, "Gran").save(), at_step(STUCK_PARENT, 5, 20, "Ours"));
    assert_eq!(restore(&mut app, &backup), Some(Notice::Restored { added: 1, is_whole: true }));
    assert_eq!(restore(&mut app, &backup), Some(Notice::Restored { added: 0, is_whole: true }));
    assert_eq!(
        Vec::from_iter(app.recent().all().iter().filter_map(|it| it.name())),
        ["Ours", "Gran"]
    );
    press(&mut app, &[("continue", 0)]);
    assert_eq!(counter(&app), "5 of 37");
    press(&mut app, &[("toy", Toy::Klotski as i32), ("continue", 0)]);
    assert_eq!(counter(&app), "9 of 81");
}

#[test]
fn a_board_on_both_sides_keeps_both_names_and_the_furthest_place() {
    for (here, there) in [(10, 20), (20, 10)] {
        for (own_step, other_step) in [(5, 30), (30, 5)] {
            let mut app = at_step(STUCK_PARENT, own_step, here, "Ours");
            restore(&mut app, &at_step(STUCK_PARENT, other_step, there, "Gran").save());
            assert_eq!(app.recent().all()[0].name(), Some("Ours / Gran"));
            act(&mut app, [Action::Resume(Resume::Furthest)]);
            assert_eq!(counter(&app), "30 of 37");
        }
    }
}

#[test]
fn a_deletion_on_either_side_takes_no_board_from_the_other() {
    let (mut keeper, mut deleter) = (at_step(KLOTSKI, 3, 10, ""), at_step(KLOTSKI, 3, 20, ""));
    press(&mut deleter, &[("recent", 0), ("deleting", 0), ("delete-recent", 0)]);
    let (kept, deleted) = (keeper.save(), deleter.save());
    restore(&mut keeper, &deleted);
    restore(&mut deleter, &kept);
    deleter.absorb(&deleted);
    assert_eq!((recent(&keeper).len(), recent(&deleter).len()), (1, 1));
}

#[test]
fn a_choice_made_here_stays() {
    let (mut app, mut other) = (at_home(english()), at_home(english()));
    press(&mut app, &[("language", 2)]);
    press(&mut other, &[("language", 1), ("count", 1)]);
    restore(&mut app, &other.save());
    assert_eq!((app.wanted_language().code, app.settings().count), ("zh-Hant", Count::Cells));
}

#[test]
fn a_damaged_or_newer_backup_is_told_of() {
    let (backup, mut app) = (at_step(KLOTSKI, 3, 10, "").save(), at_step(STUCK_PARENT, 5, 20, ""));
    let before = app.save();
    assert_eq!(restore(&mut app, &backup[..backup.len() / 2]), Some(Notice::NotABackup));
    let newer = backup.replace(r#""version":3"#, r#""version":4"#);
    assert_eq!(restore(&mut app, &newer), Some(Notice::NewerBackup));
    assert_eq!(app.save(), before);
    let damaged = backup.replace(r#""pace":5"#, r#""pace":"x""#);
    assert_eq!(restore(&mut app, &damaged), Some(Notice::Restored { added: 1, is_whole: false }));
}
