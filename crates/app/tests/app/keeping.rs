//! Stored data, recent boards and places.

use crate::driver::support::{any_layouts, damaged, seeded};
use crate::driver::*;
use crate::stored::*;
use proptest::prelude::*;
use serde_json::{Value, json};
use unjam_app::*;
use unjam_core::*;
use unjam_text as text;

#[test]
fn every_version_opens_whole() {
    for text in [VERSION_1, VERSION_2, VERSION_3] {
        opens_whole(restored(text));
        opens_whole(visit(&restored(text)));
    }
    for mut app in [restored(VERSION_3), visit(&restored(VERSION_3))] {
        assert!(app.settings().is_muted);
        let stars = [0, 1, 2].map(|index| app.library().stars(Child::Fox, Toy::Cars, index));
        assert_eq!(stars, [Some(3), None, Some(1)]);
        assert_eq!(app.settings().size(Toy::Tiles), Some(Size::new(5, 5)));
        open_named(&mut app, "Card 7");
        press(&mut app, &[("accept", 0)]);
        assert_eq!(app.playing().unwrap().game().unwrap().stars(0), 2);
    }
}

fn opens_whole(mut app: Page) {
    assert!(!is_damaged(&app));
    assert_eq!(
        (app.words().language(), app.settings().count, app.settings().reads_aloud),
        (chinese(), Count::Cells, true)
    );
    assert!(app.library().board().draft.saved(app.layout()).is_target_guessed);
    assert_eq!(words(&app)[0], "还剩 7 格");
    // After the two that were recent, Mine lists the one board at hand that is no example.
    let sizes = Vec::from_iter(recent(&app).iter().map(|layout| layout.size.rows));
    assert_eq!((&sizes[..2], sizes.len()), (&[6, 4][..], 3));
    assert_eq!(counter(&app), "还剩 7 格");

    act(
        &mut app,
        [GuideAction::Back.into(), GuideAction::SetHinting(false).into(), GuideAction::Next.into()],
    );
    assert_eq!(words(&app)[0], "把蓝色卡车向下移 3 格");
    switch_to(&mut app, Toy::Swap);
    assert_eq!(picture(&app), "A.B/***");
    switch_to(&mut app, Toy::Klotski);
    assert_eq!(app.layout().pieces[0].general(), Some(General::MaChao));
}

const FRIENDS: &str = "p=AA../..../..../....";

fn pick_recent(app: &mut Page, text: &str) {
    let place = recent(app).iter().position(|layout| text::write(layout).lines.join("/") == text);
    act(app, [DialogAction::ShowTab(Tab::Mine).into(), DialogAction::Pick(place.unwrap()).into()]);
}

#[test]
fn a_mistake_in_a_plan_of_version_1_is_not_instructed() {
    let app = restored(&VERSION_1.replace(r#""at": 1"#, r#""at": 0"#));
    assert_eq!(app.playing().unwrap().remaining().len(), 3);
}

#[test]
fn nothing_erases_a_place() {
    let errands: [fn(&mut Page); 10] = [
        |app| {
            act(
                app,
                [
                    Action::ShowEditor,
                    EditorAction::Solve(Help::Steps).into(),
                    GuideAction::Next.into(),
                ],
            )
        },
        |app| {
            act(
                app,
                [
                    Action::ShowEditor,
                    EditorAction::Solve(Help::Steps).into(),
                    GuideAction::Jump(4).into(),
                ],
            );
            act(
                app,
                [Action::ShowEditor, EditorAction::Solve(Help::Hint).into(), Action::ShowEditor],
            );
            *app = reloaded(app);
        },
        |app| act(app, [Action::ShowEditor, Edit::Turn.into(), Edit::Turn.into()]),
        |app| act(app, [Action::ShowEditor, Edit::Turn.into(), EditorAction::Undo.into()]),
        |app| {
            follow_link(app, FRIENDS);
            act(app, [EditorAction::Solve(Help::Steps).into(), Action::ShowEditor]);
            pick_recent(app, STUCK_PARENT);
        },
        |app| {
            act(
                app,
                [
                    Action::ChooseToy(Toy::Swap),
                    Action::ShowEditor,
                    EditorAction::Solve(Help::Steps).into(),
                    GuideAction::Next.into(),
                ],
            );
            *app = reloaded(app);
            switch_to(app, Toy::Cars);
        },
        |app| {
            act(app, [Action::ShowEditor, EditorAction::Solve(Help::Steps).into()]);
            *app = reloaded(app);
        },
        |app| {
            act(app, [Action::ShowEditor, Edit::Paint(0, Colour::Pink).into()]);
            follow_link(app, &format!("p={STUCK_PARENT}"));
            assert_eq!(app.layout().pieces[0].colour, Some(Colour::Pink));
        },
        |app| {
            act(
                app,
                [
                    Action::ShowEditor,
                    Edit::Remove(0).into(),
                    EditorAction::Solve(Help::Steps).into(),
                    Action::ShowEditor,
                    EditorAction::Undo.into(),
                ],
            )
        },
        |app| {
            act(
                app,
                [
                    Action::ShowEditor,
                    SettingsAction::SetCount(Count::Cells).into(),
                    SettingsAction::SetCount(Count::Moves).into(),
                ],
            )
        },
    ];
    for (number, errand) in errands.into_iter().enumerate() {
        let mut app = at_step_12();
        errand(&mut app);
        act(&mut app, [NoticeAction::Accept(0).into()]);
        assert_eq!(counter(&app), "26 left", "errand {number}");
    }
}

#[test]
fn two_tabs_keep_their_own_boards_and_places() {
    let mut first = at_step_12();
    let mut second = visit(&first);
    follow_link(&mut second, FRIENDS);
    let again = reloaded(&first);
    assert_eq!((counter(&again).as_str(), again.notice()), ("26 left", None));
    assert!(recent(&again).iter().any(|layout| layout.size.rows == 4));

    press(&mut first, &[("next", 0)]);
    press(&mut second, &[("solve", 0)]);
    assert_eq!(counter(&reloaded(&first)), "25 left");
}

#[test]
fn the_same_puzzle_in_other_colours_leaves_the_users_own_until_they_choose() {
    let painted = |colour| {
        let mut app = opened(STUCK_PARENT);
        app.act(Edit::Paint(0, colour));
        app
    };
    let friend = painted(Colour::Teal);
    let ways_in = [
        Opening::Link(friend.address().into(), linked(friend.address())),
        Opening::Import(pasted(&format!("#{}", friend.address()))),
        Opening::Board(friend.layout().clone().into()),
    ];
    for (opening, is_put_away) in ways_in.iter().flat_map(|way| [(way, false), (way, true)]) {
        let mut app = painted(Colour::Pink);
        act(&mut app, is_put_away.then_some(Edit::Clear.into()));
        app.act(opening.clone());
        let colour = |app: &App| app.layout().pieces[0].colour.unwrap();
        assert_eq!(colour(&visit(&app)), Colour::Pink);
        app.act(NoticeAction::Accept(0));
        assert_eq!(colour(&app), Colour::Teal);
        app.act(EditorAction::Undo);
        assert_eq!(colour(&app), Colour::Pink);
    }
}

#[test]
fn restoring_ones_own_board_keeps_the_friends() {
    let mut app = opened(STUCK_PARENT);
    follow_link(&mut app, FRIENDS);
    app.act(NoticeAction::Accept(0));
    assert_eq!(picture(&app), STUCK_PARENT);
    let mut later = visit(&app);
    pick_recent(&mut later, "AA../..../..../....");
    assert_eq!(later.layout().size.rows, 4);
}

#[test]
fn browsing_and_resizing_push_nothing_out() {
    let mut app = at_step_12();
    act(&mut app, [Action::ShowEditor]);
    for by in [-1, -1, 1, 1, 1, 1, 1] {
        act(
            &mut app,
            [Dimension::Rows, Dimension::Columns].map(|side| EditorAction::Step(side, by).into()),
        );
    }
    for toy in [Toy::Klotski, Toy::Swap] {
        switch_to(&mut app, toy);
        for place in 0..38 {
            act(
                &mut app,
                [DialogAction::ShowTab(Tab::Classics).into(), DialogAction::Pick(place).into()],
            );
        }
    }
    act(&mut app, [1, 1, 1, -1].map(|by| EditorAction::Step(Dimension::Rows, by).into()));
    // Mine also lists the resized board that is still at hand.
    assert_eq!(notes(&mut app), ["", "26 left"]);
    assert!(Toy::ALL.iter().any(|&toy| app.library().id_at_hand(toy) == app.library().listed()[0]));
}

#[test]
fn every_board_that_the_user_made_is_kept() {
    let mut app = at_step_12();
    for cell in Rect::new(1, 0, 8, 9).cells() {
        follow_link(&mut app, &format!("p=XX.......{}", "/.........".repeat(8)));
        act(
            &mut app,
            [
                Edit::AddWalls(cell.rect().into()).into(),
                EditorAction::Solve(Help::Steps).into(),
                Action::ShowEditor,
            ],
        );
        act(&mut app, [Edit::Remove(0).into(), Edit::Clear.into()]);
    }
    let mut app = visit(&app);
    assert_eq!(recent(&app).len(), 1 + 2 * 72);
    pick_recent(&mut app, STUCK_PARENT);
    assert_eq!(words(&app)[1], "You stopped midway: 26 left.");
}

#[test]
fn a_board_that_was_started_again_offers_both_places_and_keeps_its_mark() {
    let mut app = at_step_12();
    act(
        &mut app,
        [
            Action::ShowEditor,
            EditorAction::Solve(Help::Steps).into(),
            GuideAction::Jump(4).into(),
            Action::ShowEditor,
        ],
    );
    assert_eq!(Panel::of(&app).words.unwrap().offers, ["Continue", "Other try: 33 left"]);
    act(&mut app, [NoticeAction::Accept(1).into()]);
    assert_eq!(counter(&app), "33 left");

    act(&mut app, [GuideAction::Jump(37).into(), Action::ShowEditor]);
    assert_eq!(app.notice(), None);
    act(
        &mut app,
        [Edit::Turn.into(), EditorAction::Solve(Help::Steps).into(), GuideAction::Next.into()],
    );
    assert_eq!(notes(&mut visit(&app)), ["Was shown, 36 left"]);
}

#[test]
fn a_deleted_board_can_be_brought_back_but_not_by_another_tab() {
    let mut app = at_step_12();
    act(&mut app, [Action::Draw]);
    let mut other_tab = visit(&app);
    let toggle = || MineAction::ToggleDeleted(0).into();
    act(&mut app, [DialogAction::ShowTab(Tab::Mine).into(), toggle(), toggle()]);
    assert_eq!(notes(&mut app), ["26 left"]);

    act(&mut app, [toggle()]);
    act(&mut other_tab, [Action::ShowHome]);
    app.poll();
    assert!(recent(&visit(&app)).is_empty());
    assert_eq!((recent(&app), recent(&other_tab)), (vec![], vec![]));
}

#[test]
fn a_proof_is_not_searched_for_twice() {
    let mut app = solving("12 1 10 2/7 11 4 14/5 0 9 15/8 13 6 3");
    let proven = app.playing().unwrap().steps();
    act(
        &mut app,
        [
            Action::ShowEditor,
            EditorAction::Solve(Help::Hint).into(),
            GuideAction::Jump(3).into(),
            Action::ShowEditor,
        ],
    );
    let mut app = visit(&app);
    let asked = app.worker.requests_asked.get();
    act(&mut app, [Action::ShowEditor, EditorAction::Solve(Help::Steps).into()]);
    assert!(app.worker.requests_asked.get() == asked && app.playing().unwrap().steps() == proven);
}

#[test]
fn a_warning_waits_for_a_links_notice() {
    let mut app = opened(STUCK_PARENT);
    follow_link(&mut app, FRIENDS);
    app.act(NoticeAction::Warn(Notice::StorageFailed));
    assert_eq!(app.notice(), Some(Notice::Replaced));
    act(&mut app, [EditorAction::Solve(Help::Steps).into()]);
    assert_eq!(app.notice(), Some(Notice::StorageFailed));
}

#[test]
fn the_link_of_the_board_in_progress_resumes() {
    for text in [STUCK_PARENT, KLOTSKI, "*.A/**B"] {
        let mut app = opened(text);
        act(&mut app, [EditorAction::Solve(Help::Steps).into(), GuideAction::Jump(7).into()]);
        for link in [app.address().into(), format!("p={text}"), String::new()] {
            let mut later = visit(&app);
            follow_link(&mut later, &link);
            assert_eq!(Scene::of(&later), Scene::of(&app));
        }
    }
}

#[test]
fn a_record_that_has_lost_its_board_is_damage_and_no_deletion() {
    let app = opened(STUCK_PARENT);
    let key = format!("unjam.board.{:x}", app.library().current_id().0);
    let damaged = app.phone.store.get(&key).unwrap().replace("board", "bord");
    app.phone.store.set(&key, &damaged).unwrap();
    assert_eq!(visit(&app).notice(), Some(Notice::StorageDamaged));
    assert!(app.phone.store.get("unjam.damaged.1").unwrap().ends_with(&damaged));
}

#[test]
fn damaged_data_is_salvaged_and_newer_data_is_left_alone() {
    let app = restored(&VERSION_1.replace("02D ", "02U "));
    assert_eq!(
        (app.notice(), app.playing().is_none(), app.layout().pieces.len()),
        (Some(Notice::StorageDamaged), true, 3)
    );
    let cut = restored(&VERSION_1[..200]);
    assert_eq!(cut.notice(), Some(Notice::StorageDamaged));
    assert_eq!(cut.phone.store.get("unjam.damaged.1").unwrap(), VERSION_1[..200]);

    let newer = r#"{"version": 5, "boards": 7}"#;
    let mut app = restored(newer);
    assert_eq!(app.notice(), Some(Notice::StorageNewer));
    follow_link(&mut app, FRIENDS);
    assert_eq!(app.phone.store.items.take(), [("unjam".into(), newer.into())].into());
}

#[test]
fn a_warning_at_the_start_outlasts_the_opening_of_the_address() {
    let mut app = restored(&VERSION_1[..200]);
    follow_link(&mut app, FRIENDS);
    assert_eq!(app.notice(), Some(Notice::StorageDamaged));
}

/// Every place in a JSON value, as a pointer.
fn pointers(value: &Value, own: String) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(map) => map.iter().map(|(key, child)| (key.clone(), child)).collect(),
        Value::Array(items) => (0..).map(|index: u32| index.to_string()).zip(items).collect(),
        _ => Vec::new(),
    };
    let inner =
        children.into_iter().flat_map(|(key, child)| pointers(child, format!("{own}/{key}")));
    inner.chain([own.clone()]).collect()
}

#[test]
fn a_bad_field_costs_no_board_but_its_own() {
    for text in [VERSION_1, VERSION_3] {
        let all = recent(&restored(text));
        for (pointer, bad, value) in with_a_bad_field(text) {
            let app = restored(&value);
            let lost = all.iter().filter(|layout| !recent(&app).contains(layout)).count();
            let most = match pointer.split('/').collect::<Vec<_>>()[1..] {
                [] | ["boards" | "recent" | "version"] | ["progress", "detours", ..] => continue,
                ["boards" | "recent", _] | [.., "board" | "link"] => 1,
                _ => 0,
            };
            assert!(lost <= most, "{pointer} {bad}");
            assert!(is_damaged(&app) || bad.is_object(), "{pointer} {bad}");
        }
    }
}

#[test]
fn a_bad_field_in_a_record_costs_no_board_but_its_own() {
    let app = restored(VERSION_3);
    let all = recent(&app);
    for (key, text) in app.phone.store.items.borrow().iter() {
        for (pointer, bad, value) in with_a_bad_field(text) {
            let phone = copy_of(&app.phone);
            phone.store.set(key, &value).unwrap();
            let kept = recent(&open_on(&phone));
            let lost = all.iter().filter(|layout| !kept.contains(layout)).count();
            let is_board =
                key.contains("board") && matches!(&*pointer, "" | "/board" | "/board/link");
            assert!(lost <= usize::from(is_board), "{key} {pointer} {bad}");
        }
    }
}

/// Each way to spoil one field, as its pointer, its new value and the whole text.
fn with_a_bad_field(text: &str) -> Vec<(String, Value, String)> {
    let (whole, mut spoilt) = (serde_json::from_str(text).unwrap(), Vec::new());
    for pointer in pointers(&whole, String::new()) {
        for bad in [json!(-1), json!({"x": "x"}), json!(1e30)] {
            let mut value = whole.clone();
            *value.pointer_mut(&pointer).unwrap() = bad.clone();
            spoilt.push((pointer.clone(), bad, value.to_string()));
        }
    }
    spoilt
}

#[test]
fn a_second_tab_keeps_the_settings_of_the_first() {
    let mut second = at_step_12();
    let mut first = visit(&second);
    act(
        &mut first,
        [
            SettingsAction::SetLanguage(chinese()).into(),
            SettingsAction::SetCount(Count::Cells).into(),
        ],
    );
    act(
        &mut first,
        [
            SettingsAction::ToggleReadAloud.into(),
            SettingsAction::Slower(1).into(),
            SettingsAction::SetByRows(true).into(),
        ],
    );
    act(&mut second, [GuideAction::Next.into()]);
    assert_eq!(visit(&second).settings(), first.settings());
}

fn coloured_layouts() -> impl Strategy<Value = Layout> {
    (any_layouts(), prop::collection::vec(0..30usize, 81)).prop_map(|(mut layout, numbers)| {
        for (piece, number) in layout.pieces.iter_mut().zip(numbers) {
            piece.colour = Colour::ALL.get(number).copied();
        }
        layout
    })
}

fn any_action() -> impl Strategy<Value = Action> {
    let cell = || (0..6, 0..6).prop_map(|(row, col)| Cell::new(row, col));
    let shape = (1..4, 1..4).prop_map(|(rows, cols)| Size::new(rows, cols));
    let edit = prop_oneof![
        4 => (shape, cell()).prop_map(|(shape, cell)| Edit::Add(shape.at(cell).into())),
        1 => (0..6usize, cell()).prop_map(|(index, cell)| Edit::Move(index, cell)),
        1 => (0..6usize).prop_map(Edit::Remove),
        1 => (0..6usize).prop_map(Edit::Rotate),
        1 => (0..6usize).prop_map(|index| Edit::Cars(CarEdit::MakeTarget(index))),
        1 => (2..7, 2..7).prop_map(|(rows, cols)| Edit::Resize(Size::new(rows, cols))),
        1 => Just(Edit::Turn),
    ];
    let texts = [
        "aa...o/p..q.o/pxxq.o/p..q../b...cc/b.rrr.",
        "BB..BB/.B..../AA..../.CC.../.CC.../DDDDDD",
        "car,orientation,col,row,length\nX,H,1,3,2\nD,V,2,2,2\n\"<a,b>\",H,1,6,3",
        "张曹曹马/张曹曹马/赵关关黄/赵卒卒黄/卒..卒",
        "A.A/**B",
    ];
    let others = [
        EditorAction::Undo.into(),
        GuideAction::Next.into(),
        GuideAction::Back.into(),
        GuideAction::Jump(99).into(),
        EditorAction::Solve(Help::Steps).into(),
        EditorAction::Solve(Help::Hint).into(),
        Action::ShowEditor,
        Action::ShowHome,
        Action::Draw,
        Action::Draw,
        Action::Continue,
        NoticeAction::Accept(0).into(),
    ];
    prop_oneof![
        8 => edit.prop_map(Action::from),
        2 => cell().prop_map(|cell| EditorAction::Tap(cell.into()).into()),
        1 => prop::sample::select(texts.to_vec()).prop_map(|text| Opening::Import(pasted(text)).into()),
        1 => prop::sample::select(Toy::ALL.to_vec()).prop_map(Action::ChooseToy),
        3 => prop::sample::select(others.to_vec()),
    ]
}

/// Whatever state it is in, the app can be drawn and saved, and opens again as it was.
fn is_sound(app: &Page) -> Result<(), TestCaseError> {
    let _ = (Scene::of(app), Panel::of(app));
    let mut later = open_on(&copy_of(&app.phone));
    act(&mut later, [Opening::OwnAddress(app.route(), app.address().into()).into()]);
    let facts = |app: &App| {
        let Scene { toy, size, exit, sprites, .. } = Scene::of(app);
        let mut rects: Vec<_> =
            sprites.iter().map(|sprite| (sprite.rect, sprite.is_target)).collect();
        rects.sort();
        (toy, size, exit, rects, app.playing().map(Playback::at))
    };
    prop_assert_ne!(later.notice(), Some(Notice::StorageDamaged));
    prop_assert_eq!(facts(&later), facts(app));
    Ok(())
}

#[rustfmt::skip]
const PARTS: &[&str] = &[
    "&", "=", "%", "%0A", "%FF", "+", "/", ".", "A", "x", "0", "9", "99999999999999999999", "-1",
    "&exit=top-9", "&toy=swap", "&size=9x4", "&names=", "&colours=", "&v=", "~", "&target=a", "&goal=exit", "\"", ",", "[", "}",
    "null", "true", " ", "U", "RRR",
];

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_link_restores_everything(layout in coloured_layouts()) {
        prop_assert_eq!(linked(&link::write(&layout)).layout, Some(layout));
    }

    #[test]
    fn no_link_upsets_the_app(link in damaged(coloured_layouts().prop_map(|layout| link::write(&layout)).boxed(), PARTS)) {
        let mut app = opened(STUCK_PARENT);
        follow_link(&mut app, &link);
        is_sound(&app)?;
    }

    #[test]
    fn no_stored_data_upsets_the_app(text in damaged(prop::sample::select(vec![VERSION_1, VERSION_2, VERSION_3]).prop_map(String::from).boxed(), PARTS)) {
        let mut app = restored(&text);
        act(&mut app, [GuideAction::Next.into(), GuideAction::Back.into(), GuideAction::Back.into()]);
        is_sound(&app)?;
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_run_of_actions_loses_the_board_or_changes_it_unannounced(actions in prop::collection::vec(any_action(), 0..25)) {
        let mut app = first_visit(english());
        for action in actions {
            let before = app.layout().clone();
            let ticks = |app: &App| app.library().listed().into_iter().filter(|&id| app.library().attempts_of(id).any(|(_, it)| it.is_finished)).count();
            let (boards_before, ticks_before) = (app.library().listed(), ticks(&app));
            // An edit makes another board of the one at hand, and Undo takes that back.
            let at_hand = app.library().current_id();
            let may_edit = matches!(action, Action::Editor(_) | Action::Notice(NoticeAction::Accept(0)));
            let is_edit = matches!(action, Action::Editor(EditorAction::Edit(_)));
            app.act(action);
            let star = |layout: &Layout| layout.target().map(|index| layout.pieces[index].label.clone());
            let has_new_star = star(&before).zip(star(app.layout())).is_some_and(|(was, is)| was != is);
            let has_lost_a_car = before.toy() == Toy::Cars && app.layout().pieces.len() < before.pieces.len();
            if is_edit && (has_new_star || has_lost_a_car) {
                prop_assert!(offers(&app, EditorAction::Undo));
            }
            settle(&mut app);
            let listed = app.library().listed();
            prop_assert!(ticks(&app) >= ticks_before && boards_before.iter().all(|id| listed.contains(id) || may_edit && *id == at_hand));
            is_sound(&app)?;
        }
    }
}
