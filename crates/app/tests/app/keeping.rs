//! Stored data, recent boards and places.

use crate::driver::support::{any_layouts, damaged, seeded};
use crate::driver::*;
use proptest::prelude::*;
use serde_json::{Value, json};
use unjam_app::*;
use unjam_core::*;
use unjam_text as text;

/// As version 1 wrote it. Never regenerate this: every later version must open it.
const VERSION_1: &str = include_str!("../fixtures/stored-v1.json");
/// The same boards, as version 2 writes them.
const VERSION_2: &str = include_str!("../fixtures/stored-v2.json");
const VERSION_3: &str = include_str!("../fixtures/stored-v3.json");

#[test]
fn every_version_opens_whole() {
    opens_whole(VERSION_1);
    opens_whole(VERSION_2);
    opens_whole(VERSION_3);

    let (app, _) = restored(VERSION_3);
    assert!(app.settings().is_muted);
    assert_eq!(app.stars().row(Toy::Cars), [Some(3), None, Some(1)]);
    assert_eq!(app.new_puzzles().size(Toy::Tiles), Some(Size::new(5, 5)));
    let named = &app.recent().all()[1];
    assert_eq!((named.name(), named.playback().unwrap().stars()), (Some("Card 7"), Some(2)));
}

fn opens_whole(text: &str) {
    let (mut app, loaded) = restored(text);
    assert_eq!(loaded, Loaded::Whole);
    assert_eq!(
        (app.words().language(), app.settings().count, app.settings().reads_aloud),
        (chinese(), Count::Cells, true)
    );
    assert!(app.editor().board().draft.saved(app.layout()).is_target_guessed);
    assert_eq!(words(&app)[0], "还剩 7 格");
    assert_eq!(recent(&app).len(), 2);
    assert_eq!(counter(&app), "第 2 / 8 格");

    act(
        &mut app,
        [PlayerAction::Back.into(), PlayerAction::StopHinting.into(), PlayerAction::Next.into()],
    );
    assert_eq!(words(&app)[0], "把蓝色卡车向下移 3 格");
    switch_to(&mut app, Toy::Swap);
    assert_eq!(picture(&app), "A.B/***");
    switch_to(&mut app, Toy::Klotski);
    assert_eq!(app.layout().pieces[0].general(), Some(General::MaChao));
}

const FRIENDS: &str = "p=AA../..../..../....";

fn at_step_12() -> App {
    let mut app = solving(STUCK_PARENT);
    app.act(PlayerAction::Jump(11));
    app
}

fn pick_recent(app: &mut App, text: &str) {
    let place = recent(app).iter().position(|layout| text::write(layout).lines.join("/") == text);
    act(app, [SheetAction::ShowTab(Tab::Mine).into(), SheetAction::Pick(place.unwrap()).into()]);
}

#[test]
fn a_mistake_in_a_plan_of_version_1_is_not_instructed() {
    let (app, _) = restored(&VERSION_1.replace(r#""at": 1"#, r#""at": 0"#));
    assert_eq!(app.playing().unwrap().remaining().len(), 3);
}

#[test]
fn nothing_erases_a_place() {
    let errands: [fn(&mut App); 10] = [
        |app| act(app, [Action::ShowEditor, Action::Solve(Help::Steps), PlayerAction::Next.into()]),
        |app| {
            act(
                app,
                [Action::ShowEditor, Action::Solve(Help::Steps), PlayerAction::Jump(4).into()],
            );
            act(app, [Action::ShowEditor, Action::Solve(Help::Hint), Action::ShowEditor]);
            *app = reloaded(app, &app.save());
        },
        |app| act(app, [Action::ShowEditor, Edit::Turn.into(), Edit::Turn.into()]),
        |app| act(app, [Action::ShowEditor, Edit::Turn.into(), EditorAction::Undo.into()]),
        |app| {
            follow_link(app, FRIENDS);
            act(app, [Action::Solve(Help::Steps), Action::ShowEditor]);
            pick_recent(app, STUCK_PARENT);
        },
        |app| {
            act(
                app,
                [
                    Action::ChooseToy(Toy::Swap),
                    Action::ShowEditor,
                    Action::Solve(Help::Steps),
                    PlayerAction::Next.into(),
                ],
            );
            *app = reloaded(app, &app.save());
            switch_to(app, Toy::Cars);
        },
        |app| {
            act(app, [Action::ShowEditor, Action::Solve(Help::Steps)]);
            *app = reloaded(app, &app.save());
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
                    Action::Solve(Help::Steps),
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
        assert_eq!(counter(&app), "12 of 37", "errand {number}");
    }
}

#[test]
fn two_tabs_keep_their_own_boards_and_places() {
    let mut first = at_step_12();
    let (mut second, _) = restored(&first.save());
    follow_link(&mut second, FRIENDS);
    let again = reloaded(&first, &second.save());
    assert_eq!((counter(&again).as_str(), again.notice()), ("12 of 37", None));
    assert!(recent(&again).iter().any(|layout| layout.size.rows == 4));

    first.set_time(1000);
    first.absorb(&second.save());
    first.act(PlayerAction::Next);
    second.absorb(&first.save());
    act(&mut second, [Action::Solve(Help::Steps)]);
    assert_eq!(counter(&reloaded(&first, &second.save())), "13 of 37");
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
        assert_eq!(colour(&restored(&app.save()).0), Colour::Pink);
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
    let (mut later, _) = restored(&app.save());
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
                [SheetAction::ShowTab(Tab::Classics).into(), SheetAction::Pick(place).into()],
            );
        }
    }
    act(&mut app, [1, 1, 1, -1].map(|by| EditorAction::Step(Dimension::Rows, by).into()));
    assert_eq!(notes(&mut app), ["12 of 37"]);
}

#[test]
fn every_board_that_the_user_made_is_kept() {
    let mut app = at_step_12();
    for cell in Rect::new(1, 0, 8, 9).cells() {
        follow_link(&mut app, &format!("p=XX.......{}", "/.........".repeat(8)));
        act(&mut app, [Edit::AddWall(cell).into(), Action::Solve(Help::Steps), Action::ShowEditor]);
        act(&mut app, [Edit::Remove(0).into(), Edit::Clear.into()]);
    }
    let (mut app, _) = restored(&app.save());
    assert_eq!(recent(&app).len(), 1 + 2 * 72);
    pick_recent(&mut app, STUCK_PARENT);
    assert_eq!(words(&app)[1], "You stopped at 12 of 37 on this board.");
}

fn notes(app: &mut App) -> Vec<String> {
    app.act(SheetAction::ShowTab(Tab::Mine));
    let Some(SheetView::Puzzles(_, thumbnails, _)) = SheetView::of(app) else { panic!() };
    thumbnails.into_iter().map(|thumbnail| thumbnail.note.unwrap_or_default()).collect()
}

#[test]
fn a_board_that_was_started_again_offers_both_places_and_keeps_its_tick() {
    let mut app = at_step_12();
    act(
        &mut app,
        [
            Action::ShowEditor,
            Action::Solve(Help::Steps),
            PlayerAction::Jump(4).into(),
            Action::ShowEditor,
        ],
    );
    assert_eq!(Panel::of(&app).words.unwrap().offers, ["Continue", "Go to 5 of 37"]);
    act(&mut app, [NoticeAction::Accept(1).into()]);
    assert_eq!(counter(&app), "5 of 37");

    act(&mut app, [PlayerAction::Jump(37).into(), Action::ShowEditor]);
    assert_eq!(app.notice(), None);
    act(&mut app, [Edit::Turn.into(), Action::Solve(Help::Steps), PlayerAction::Next.into()]);
    assert_eq!(notes(&mut restored(&app.save()).0), ["✓ 2 of 37"]);
}

#[test]
fn a_deleted_board_can_be_brought_back_but_not_by_another_tab() {
    let mut app = at_step_12();
    act(&mut app, [Action::Draw]);
    let (mut other_tab, _) = restored(&app.save());
    let toggle = || RecentAction::ToggleDeleted(0).into();
    act(&mut app, [SheetAction::ShowTab(Tab::Mine).into(), toggle(), toggle()]);
    assert_eq!(notes(&mut app), ["12 of 37"]);

    act(&mut app, [toggle()]);
    other_tab.absorb(&app.save());
    app.absorb(&other_tab.save());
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
            Action::Solve(Help::Hint),
            PlayerAction::Jump(3).into(),
            Action::ShowEditor,
        ],
    );
    let (mut app, _) = restored(&app.save());
    app.act(Action::Solve(Help::Steps));
    assert!(!app.work() && app.playing().unwrap().steps() == proven);
}

#[test]
fn a_warning_waits_for_a_links_notice() {
    let mut app = opened(STUCK_PARENT);
    follow_link(&mut app, FRIENDS);
    app.act(NoticeAction::Warn(Notice::StorageFailed));
    assert_eq!(app.notice(), Some(Notice::Replaced));
    act(&mut app, [Action::Solve(Help::Steps)]);
    assert_eq!(app.notice(), Some(Notice::StorageFailed));
}

#[test]
fn the_link_of_the_board_in_progress_resumes() {
    for text in [STUCK_PARENT, KLOTSKI, "*.A/**B"] {
        let mut app = opened(text);
        act(&mut app, [Action::Solve(Help::Steps), PlayerAction::Jump(7).into()]);
        for link in [app.address().into(), format!("p={text}"), String::new()] {
            let (mut later, _) = restored(&app.save());
            follow_link(&mut later, &link);
            assert_eq!(Scene::of(&later), Scene::of(&app));
        }
    }
}

#[test]
fn damaged_data_is_salvaged_and_newer_data_is_left_alone() {
    let (app, loaded) = restored(&VERSION_1.replace("02D ", "02U "));
    assert_eq!(
        (loaded, app.playing().is_none(), app.layout().pieces.len()),
        (Loaded::Damaged, true, 3)
    );
    assert_eq!(restored(&VERSION_1[..200]).1, Loaded::Damaged);
    assert_eq!(restored(r#"{"version": 4, "boards": 7}"#).1, Loaded::Newer);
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
    let boards = |app: &App| {
        let drawn = app.editor().drawings().iter().map(|drawing| drawing.board().layout.clone());
        drawn.chain(recent(app)).collect::<Vec<_>>()
    };
    for text in [VERSION_1, &restored(VERSION_2).0.save()] {
        let (whole, all) = (serde_json::from_str(text).unwrap(), boards(&restored(text).0));
        for pointer in pointers(&whole, String::new()) {
            for bad in [json!(-1), json!({"x": "x"}), json!(1e30)] {
                let mut value = whole.clone();
                *value.pointer_mut(&pointer).unwrap() = bad.clone();
                let (app, loaded) = restored(&value.to_string());
                let lost = all.iter().filter(|layout| !boards(&app).contains(layout)).count();
                let most = match pointer.split('/').collect::<Vec<_>>()[1..] {
                    [] | ["boards" | "recent" | "version"] | ["progress", "detours", ..] => {
                        continue;
                    }
                    ["boards" | "recent", _] | [.., "board" | "link"] => 2,
                    _ => 0,
                };
                assert!(lost <= most, "{pointer} {bad}");
                assert!(loaded == Loaded::Damaged || bad.is_object(), "{pointer} {bad}");
            }
        }
    }
}

#[test]
fn a_second_tab_keeps_the_settings_of_the_first() {
    let (mut first, mut second) = (first_visit(english()), at_step_12());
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
            PlayerAction::Slower(1).into(),
            SettingsAction::SetByRows(true).into(),
        ],
    );
    second.absorb(&first.save());
    act(&mut second, [PlayerAction::Next.into()]);
    assert_eq!(restored(&second.save()).0.settings(), first.settings());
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
        4 => (shape, cell()).prop_map(|(shape, cell)| Edit::Add(shape.at(cell))),
        1 => (0..6usize, cell()).prop_map(|(index, cell)| Edit::Move(index, cell)),
        1 => (0..6usize).prop_map(Edit::Remove),
        1 => (0..6usize).prop_map(Edit::Rotate),
        1 => (0..6usize).prop_map(Edit::MakeTarget),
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
        PlayerAction::Next.into(),
        PlayerAction::Back.into(),
        PlayerAction::Jump(99).into(),
        Action::Solve(Help::Steps),
        Action::Solve(Help::Hint),
        Action::ShowEditor,
        Action::ShowHome,
        Action::Draw,
        Action::Draw,
        Action::Continue,
        Action::Resume(Resume::Latest),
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
fn is_sound(app: &App) -> Result<(), TestCaseError> {
    let _ = (Scene::of(app), Panel::of(app));
    let (later, loaded) = (reloaded(app, &app.save()), restored(&app.save()).1);
    let facts = |app: &App| {
        let Scene { toy, size, exit, sprites, .. } = Scene::of(app);
        let mut rects: Vec<_> =
            sprites.iter().map(|sprite| (sprite.rect, sprite.is_target)).collect();
        rects.sort();
        (toy, size, exit, rects, app.playing().map(Playback::at))
    };
    prop_assert_eq!(loaded, Loaded::Whole, "{}", app.save());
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
    fn no_stored_data_upsets_the_app(text in damaged(prop::sample::select(vec![VERSION_1, VERSION_2]).prop_map(String::from).boxed(), PARTS)) {
        let (mut app, _) = restored(&text);
        act(&mut app, [PlayerAction::Next.into(), PlayerAction::Back.into(), PlayerAction::Back.into()]);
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
            let ticks = |app: &App| app.recent().all().iter().filter_map(|kept| kept.progress.as_ref()).filter(|progress| progress.was_solved).count();
            let (boards_before, ticks_before) = (recent(&app).len(), ticks(&app));
            let is_turn = matches!(action, Action::Editor(EditorAction::Edit(Edit::Turn) | EditorAction::Undo) | Action::Notice(NoticeAction::Accept(0)));
            let is_edit = matches!(action, Action::Editor(EditorAction::Edit(_)));
            app.act(action);
            let star = |layout: &Layout| layout.target().map(|index| layout.pieces[index].label.clone());
            let has_new_star = star(&before).zip(star(app.layout())).is_some_and(|(was, is)| was != is);
            let has_lost_a_car = before.toy() == Toy::Cars && app.layout().pieces.len() < before.pieces.len();
            if is_edit && (has_new_star || has_lost_a_car) {
                prop_assert!(offers(&app, EditorAction::Undo));
            }
            // A large search is left unfinished, as if cancelled by the next action.
            let _ = (0..5).all(|_| app.work());
            prop_assert!(ticks(&app) >= ticks_before && (is_turn || recent(&app).len() >= boards_before));
            is_sound(&app)?;
        }
    }
}
