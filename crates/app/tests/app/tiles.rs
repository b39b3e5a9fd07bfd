//! Number tiles in the editor and the player.

use crate::driver::*;
use unjam_app::*;
use unjam_core::*;

const SHUFFLED: &str = "5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12";
const IMPOSSIBLE: &str = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";

fn typed(keys: &[u8]) -> Page {
    let mut app = first_visit(english());
    act(
        &mut app,
        [Action::ChooseToy(Toy::Tiles), Action::ShowEditor, Edit::Resize(Size::new(3, 3)).into()],
    );
    act(&mut app, keys.iter().map(|&key| Edit::Tiles(TileEdit::Type(key)).into()));
    app
}

#[test]
fn the_keypad_takes_each_number_once_and_fills_in_the_last() {
    let app = typed(&[4, 4, 1, 0, 0]);
    let keys = Keypad::of(&app).unwrap().keys;
    let left: Vec<_> =
        keys.iter().filter(|key| key.is_left).map(|key| key.caption.as_str()).collect();
    assert_eq!(left, ["2", "3", "5", "6", "7", "8"]);
    assert_eq!(picture(&typed(&[4, 1, 0, 7, 2, 3, 8, 5])), "4 1 0/7 2 3/8 5 6");
    assert_eq!(picture(&typed(&[1, 2, 3, 4, 5, 6, 8, 7])), "1 2 3/4 5 6/8 7 0");
}

#[test]
fn a_half_typed_board_outlasts_a_reload() {
    let app = typed(&[4, 1, 0]);
    let mut later = reloaded(&app);
    act(&mut later, [7, 2, 3, 8, 5].map(|key| Edit::Tiles(TileEdit::Type(key)).into()));
    assert_eq!(picture(&later), "4 1 0/7 2 3/8 5 6");
}

#[test]
fn a_drag_exchanges_two_tiles() {
    let mut app = opened("123/456/870");
    swipe(&mut app, &[(2.0, 0.0), (2.0, 1.0)]);
    assert_eq!((picture(&app).as_str(), app.notice()), ("1 2 3/4 5 6/7 8 0", None));
}

#[test]
fn an_impossible_board_is_told_at_once_with_two_ways_out() {
    assert!(matches!(typed(&[1, 2, 3, 4, 5, 6, 8, 7, 0]).notice(), Some(Notice::Impossible(_))));
    let mut app = opened(IMPOSSIBLE);
    assert!(words(&app)[1].contains("14 and 15"), "{:?}", words(&app));
    act(&mut app, [NoticeAction::Accept(0).into()]);
    assert_eq!(picture(&app), "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0");

    let mut app = opened("123/456/870");
    act(&mut app, [NoticeAction::Accept(1).into(), EditorAction::Solve(Help::Steps).into()]);
    assert_eq!(*app.layout().goal(), Goal::Order(TileOrder::Spiral.order(Size::new(3, 3))));
    assert!(app.playing().is_some());
}

#[test]
fn tiles_in_a_line_are_pushed_as_one_step() {
    let mut app = solving("1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15");
    assert_eq!([counter(&app), words(&app)[0].clone()], ["1 left", "Push 13, 14 and 15 left"]);
    swipe(&mut app, &[(3.0, 3.0), (3.0, 2.0)]);
    assert!(app.playing().unwrap().next_step().is_none());
}

#[test]
fn the_count_chosen_for_other_toys_neither_applies_nor_is_lost() {
    let mut app = opened("1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15");
    act(
        &mut app,
        [SettingsAction::SetCount(Count::Cells).into(), EditorAction::Solve(Help::Steps).into()],
    );
    for app in [&reloaded(&app), &app] {
        assert_eq!((counter(app).as_str(), app.settings().count), ("1 left", Count::Cells));
    }
}

#[test]
fn a_board_keeps_its_goal_and_place_in_a_link_and_over_a_reload() {
    for by_rows in [false, true] {
        let mut app = opened("goal: spiral\n567/408/321");
        act(
            &mut app,
            [
                SettingsAction::SetByRows(by_rows).into(),
                EditorAction::Solve(Help::Steps).into(),
                GuideAction::Jump(5).into(),
            ],
        );
        let later = reloaded(&app);
        assert_eq!(later.playing().unwrap().steps(), app.playing().unwrap().steps());
        assert_eq!((counter(&later), words(&later)), (counter(&app), words(&app)));

        let mut friend = first_visit(chinese());
        follow_link(&mut friend, app.address());
        assert_eq!(friend.layout(), app.layout());
    }
}

#[test]
fn a_hint_goes_row_by_row_and_names_the_stage() {
    let mut app = opened(SHUFFLED);
    act(&mut app, [EditorAction::Solve(Help::Hint).into()]);
    let playback = app.playing().unwrap();
    assert_eq!(Some(playback.steps()), playback.puzzle().taught_way(&playback.position()));
    assert!(words(&app).concat().to_lowercase().contains("row 1"), "{:?}", words(&app));
}

#[test]
fn a_hurried_search_says_that_it_is_unproven_and_its_plan_then_stays() {
    let mut app = opened("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1");
    app.act(EditorAction::Solve(Help::Steps));
    settle_at(&mut app, 15);
    let plan = app.playing().unwrap().steps();
    assert!(words(&app)[1].contains("Not proven"), "{:?}", words(&app));
    assert!(
        steps_as_text(app.playing().unwrap(), &words_of(english()))
            .ends_with("(Not proven shortest)\n")
    );
    app.act(DialogAction::Show(DialogName::Steps));
    let Some(DialogView::Steps(StepList { caveat, .. })) = DialogView::of(&app) else { panic!() };
    assert_eq!(caveat, "Not proven shortest");
    act(&mut app, [GuideAction::Next.into(), GuideAction::Next.into(), GuideAction::Back.into()]);
    let mut later = reloaded(&app);
    assert!(!later.is_working() && later.playing().unwrap().steps() == plan);
    later.act(GuideAction::Jump(plan.len()));
    assert!(words(&later)[1].ends_with("slides. There may be a shorter way"));
}

#[test]
fn an_empty_board_asks_for_numbers() {
    let mut app = typed(&[]);
    act(&mut app, [EditorAction::Solve(Help::Steps).into()]);
    assert_eq!(words(&app)[1], "The board is empty. Type your toy’s numbers first.");
}

#[test]
fn a_new_board_starts_with_the_usual_goal() {
    for starting_over in [Edit::Clear, Edit::Resize(Size::new(4, 4))] {
        let mut app = opened("goal: spiral\n567/408/321");
        app.act(starting_over);
        assert_eq!(*app.layout(), Layout::bare(Toy::Tiles, app.layout().size));
    }
}

#[test]
fn choosing_a_size_never_brings_back_an_old_board() {
    let mut app = opened(SHUFFLED);
    let side = |cells| Edit::Resize(Size::new(cells, cells));
    act(
        &mut app,
        [side(3), Edit::Tiles(TileEdit::Type(1)), Edit::Clear, side(4)].map(Action::from),
    );
    assert_eq!(*app.layout(), Layout::empty(Toy::Tiles));
}

#[test]
fn pushes_by_hand_show_at_once_while_the_plan_catches_up() {
    let mut app = opened("24 23 22 21 20/19 18 17 16 15/14 13 0 12 11/10 9 8 7 6/5 4 3 2 1");
    let hurry = |app: &mut Page| settle_at(app, 1000);
    app.act(EditorAction::Solve(Help::Steps));
    hurry(&mut app);
    let start = app.playing().unwrap().position();
    let planned = app.playing().unwrap().next_step().unwrap().from;
    let first = if planned.row == 2 { Cell::new(1, 2) } else { Cell::new(2, 1) };
    let centre = |cell: Cell| Point::centre_of(cell.rect());
    app.act(Action::Touch(Touch::Press(centre(first), None)));
    app.act(Action::Touch(Touch::Lift(centre(first), None)));
    assert!(app.is_working() && app.playing().unwrap().position() != start);
    let later = app.phone.wait(300);
    app.set_time(later);
    assert_eq!(
        (words(&app)[0].as_str(), Scene::of(&app).next),
        ("Working out the next step…", None)
    );
    app.act(GuideAction::Next);

    // The search ends while the finger is on the next tile.
    let second = centre(Cell::new(1, 1));
    app.act(Action::Touch(Touch::Press(second, None)));
    hurry(&mut app);
    app.act(Action::Touch(Touch::Lift(second, None)));
    assert_eq!(app.playing().unwrap().made().len(), 2);
    hurry(&mut app);
    assert!(Scene::of(&app).next.is_some());
}

#[test]
fn solve_gives_the_shortest_way_unless_row_by_row_was_chosen() {
    let slides = |app: &App| Step::cells(&app.playing().unwrap().steps());
    let stop_hinting = || GuideAction::SetHinting(false).into();
    let mut app = opened(SHUFFLED);
    act(&mut app, [EditorAction::Solve(Help::Hint).into()]);
    let by_rows = slides(&app);
    act(&mut app, [stop_hinting()]);
    let shortest = slides(&solving(SHUFFLED));
    assert!(slides(&app) == shortest && shortest < by_rows);
    act(
        &mut app,
        [
            Action::ShowEditor,
            SettingsAction::SetByRows(true).into(),
            EditorAction::Solve(Help::Hint).into(),
            stop_hinting(),
        ],
    );
    assert_eq!(slides(&app), by_rows);

    act(
        &mut app,
        [
            SettingsAction::SetByRows(false).into(),
            NewPuzzlesAction::Make(None).into(),
            GameAction::ShowSolution.into(),
        ],
    );
    assert_eq!(app.playing().unwrap().quality(), Quality::Shortest);
}

#[test]
fn row_by_row_shows_its_tips_and_marks_and_heads_the_list_with_its_stages() {
    let mut app = opened(SHUFFLED);
    act(
        &mut app,
        [
            SettingsAction::SetByRows(true).into(),
            EditorAction::Solve(Help::Steps).into(),
            DialogAction::Show(DialogName::Steps).into(),
        ],
    );
    assert_eq!(words(&app)[1], "Row 1: bring 1 home\nKeep bringing the gap round in front of it");
    assert_eq!(Scene::of(&app).way, [Cell::new(0, 0)]);
    let Some(DialogView::Steps(StepList { steps, .. })) = DialogView::of(&app) else { panic!() };
    let headings: Vec<_> = steps.iter().filter_map(|step| step.heading.as_deref()).collect();
    assert_eq!(steps[0].heading.as_deref(), Some("Row 1: bring 1 home"));
    assert!(headings.len() > 3 && headings.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn a_tapped_tile_is_typed_again() {
    for (keys, key, expected) in [
        (&[4, 1, 0][..], 7, "7 1 0"),
        (&[4, 1, 0], 1, "1 4 0"),
        (&[4, 1, 0], 0, "0 1 4"),
        (&[4, 1, 2], 0, "0 1 2"),
        (&[4, 1, 2, 3, 5, 6, 7, 8], 2, "2 1 4"),
        (&[4, 1, 2, 3, 5, 6, 7, 8], 0, "0 1 2"),
    ] {
        let mut app = typed(keys);
        swipe(&mut app, &[(0.0, 0.0)]);
        assert!(holds(&app, Condition::Typing));
        press(&mut app, &[("key", key)]);
        let row = Vec::from_iter(app.layout().numbers()[..3].iter().map(u8::to_string));
        assert_eq!(row.join(" "), expected);
        assert_eq!(Scene::of(&app).caret, (keys.len() == 3).then_some(Cell::new(1, 0)));
    }
}

#[test]
fn the_keypad_stays_after_clear() {
    let mut app = opened(SHUFFLED);
    app.act(Edit::Clear);
    assert!(holds(&app, Condition::Typing));
    assert!(offers(&app, EditorAction::Undo));
}

#[test]
fn the_keypad_stays_until_its_last_key_is_tapped() {
    // The first board ends with the gap, and the second is impossible.
    for keys in [[4, 1, 3, 7, 2, 6, 5, 8, 0], [0, 2, 1, 3, 4, 5, 6, 7, 8]] {
        let mut app = first_visit(english());
        switch_to(&mut app, Toy::Tiles);
        press(&mut app, &[("side", 3)]);
        for key in keys {
            assert!(holds(&app, Condition::Typing) && app.notice().is_none(), "before {key}");
            assert!(
                Keypad::of(&app)
                    .unwrap()
                    .keys
                    .iter()
                    .any(|it| it.button.value == key && it.is_left)
            );
            press(&mut app, &[("key", key)]);
        }
        assert!(!holds(&app, Condition::Typing));
        assert_eq!(app.layout().numbers(), keys.map(|key| key as u8));
        assert_eq!(matches!(app.notice(), Some(Notice::Impossible(_))), keys[0] == 0);
    }
}
