//! Following a solution.

use crate::driver::*;
use unjam_app::*;
use unjam_core::*;

const THREE_MOVES: &str = "..B.../..B.../AAB.../....../.CC.../......";

fn progress(app: &App) -> (usize, usize) {
    app.playing().map(|playback| (playback.at(), playback.remaining().len())).unwrap()
}

#[test]
fn a_colour_is_named_only_once_confirmed() {
    let mut app = solving(THREE_MOVES);
    assert_eq!(words(&app), ["Slide this car left 1 square", ""]);

    act(
        &mut app,
        [
            Action::ShowEditor,
            Edit::Paint(0, Colour::Blue).into(),
            EditorAction::Solve(Help::Steps).into(),
        ],
    );
    assert_eq!(words(&app)[1], "That makes room for the blue truck");
    assert_eq!(Scene::of(&app).sprites[0].emphasis, Emphasis::Dimmed);
    app.act(GuideAction::Next);
    assert_eq!(
        words(&app),
        ["Slide the blue truck down 3 squares", "That makes room for the ★ car"]
    );
    act(&mut app, [SettingsAction::SetLanguage(chinese()).into()]);
    assert_eq!(words(&app), ["把蓝色卡车向下移 3 格", "给 ★ 小车让路"]);
    act(&mut app, [SettingsAction::SetLanguage(english()).into(), GuideAction::Next.into()]);
    assert_eq!(words(&app), ["Slide the ★ car right and out!", ""]);
}

#[test]
fn a_general_is_named_only_by_the_text_or_by_our_own_layout() {
    let named = |app: &App| {
        let text = steps_as_text(app.playing().unwrap(), &words_of(english()));
        assert!(
            text.contains("Slide the soldier down, then ") && text.contains("81. Slide Cao Cao "),
            "{text}"
        );
        ["Guan Yu", "Zhao Yun", "general"].map(|name| text.contains(name))
    };
    assert_eq!(named(&solving(KLOTSKI)), [false, false, true]);
    assert_eq!(named(&solving("2442/2442/2332/2112/1001")), [false, false, true]);
    assert_eq!(named(&solving(&KLOTSKI.replace('B', "赵"))), [false, true, true]);
    let mut app = first_visit(english());
    act(
        &mut app,
        [
            Action::ChooseToy(Toy::Klotski),
            DialogAction::ShowTab(Tab::Classics).into(),
            DialogAction::Pick(0).into(),
            EditorAction::Solve(Help::Steps).into(),
        ],
    );
    assert_eq!(named(&app), [true, true, false]);
}

#[test]
fn the_page_says_when_a_car_drives_out_first() {
    let mut app = solving("....../....../XX.BB./....../....../......");
    assert_eq!(words(&app)[0], "Slide this car right 1 square and out of the way");
    app.act(GuideAction::Next);
    assert!(Scene::of(&app).sprites[1].is_out);
}

#[test]
fn hints_give_a_little_more_each_time() {
    let mut app = opened(THREE_MOVES);
    let mut said = Vec::new();
    for action in
        [EditorAction::Solve(Help::Hint).into()]
            .into_iter()
            .chain(vec![GuideAction::Next.into(); 4])
    {
        act(&mut app, [action]);
        let scene = Scene::of(&app);
        let shows_piece = scene.sprites.iter().any(|sprite| sprite.emphasis == Emphasis::Moving);
        said.push((words(&app)[0].clone(), shows_piece, scene.next.is_some()));
    }
    let expected = [
        ("What is in the ★ car’s way?", false, false),
        ("What is in this truck’s way?", false, false),
        ("Move this car", true, false),
        ("Slide this car left 1 square", true, true),
        ("2 moves to go", false, false),
    ];
    assert_eq!(said, expected.map(|(words, piece, route)| (words.to_owned(), piece, route)));
}

#[test]
fn a_slide_by_hand_is_nothing_or_next_or_a_detour() {
    let mut app = solving(THREE_MOVES);
    let first = Scene::of(&app);
    swipe(&mut app, &[(0.0, 2.0), (0.45, 2.0)]);
    swipe(&mut app, &[(2.0, 0.0), (2.0, 4.0)]);
    assert_eq!(Scene::of(&app), first);

    swipe(&mut app, &[(0.0, 2.0), (4.0, 2.0)]);
    assert_eq!(counter(&app), "3 left");
    assert_eq!(words(&app)[1], "That was a different move. 3 moves to go.");
    app.act(NoticeAction::Accept(0));
    assert_eq!((progress(&app), Scene::of(&app)), ((0, 3), first));

    swipe(&mut app, &[(4.0, 2.0), (4.0, 0.0)]);
    assert_eq!((progress(&app), app.notice()), ((1, 2), None));
}

#[test]
fn going_back_while_hinting_never_makes_a_detour_the_hint() {
    let mut app = opened(THREE_MOVES);
    act(&mut app, [EditorAction::Solve(Help::Hint).into()]);
    swipe(&mut app, &[(0.0, 2.0), (1.0, 2.0)]);
    act(
        &mut app,
        [
            GuideAction::Next.into(),
            GuideAction::Next.into(),
            GuideAction::Next.into(),
            GuideAction::Back.into(),
            GuideAction::Back.into(),
        ],
    );
    assert_eq!(progress(&app), (0, 3));
}

#[test]
fn sliding_a_stray_piece_back_undoes_the_detour() {
    let mut app = solving(THREE_MOVES);
    swipe(&mut app, &[(0.0, 2.0), (1.0, 2.0)]);
    swipe(&mut app, &[(1.0, 2.0), (0.0, 2.0)]);
    assert_eq!((progress(&app), app.notice()), ((0, 3), None));
}

#[test]
fn solving_the_same_board_again_offers_to_continue() {
    let mut app = solving(STUCK_PARENT);
    let paint = Edit::Paint(0, Colour::Blue).into();
    act(
        &mut app,
        [
            GuideAction::Jump(18).into(),
            Action::ShowEditor,
            paint,
            EditorAction::Solve(Help::Steps).into(),
        ],
    );
    assert_eq!(progress(&app), (0, 37));
    assert_eq!(words(&app)[1], "You stopped midway: 19 left.");
    app.act(NoticeAction::Accept(0));
    assert_eq!(progress(&app), (18, 19));
    assert_eq!(app.playing().unwrap().puzzle().layout().pieces[0].colour, Some(Colour::Blue));

    act(
        &mut app,
        [Action::ShowEditor, Edit::Remove(0).into(), EditorAction::Solve(Help::Steps).into()],
    );
    assert_eq!(app.notice(), Some(Notice::Mended));
}

#[test]
fn a_piece_slides_round_a_corner_by_hand() {
    let mut app = solving(KLOTSKI);
    swipe(&mut app, &[(3.0, 1.0), (4.0, 1.0), (4.0, 2.0)]);
    assert_eq!(app.playing().unwrap().made().last().unwrap().letters(), "DR");
}

#[test]
fn each_reason_not_to_start_has_its_own_message() {
    for (text, expected) in [
        ("....../....../....../....../....../......", "The board is empty"),
        ("BB..../....../....../....../....../......", "Which car must get out?"),
        ("exit: top\n....../....../AA..../....../....../......", "not in line with the exit"),
        ("....../....../....AA/....../....../......", "Already solved"),
        ("....../....../AA..x./....../....../......", "really like this"),
        ("AB/*.", "A and B have no room to pass"),
    ] {
        let app = solving(text);
        assert!(app.playing().is_none() && words(&app)[1].contains(expected), "{:?}", words(&app));
    }
}

const TOO_LONG: &str = "BB...O/P..Q.O/PAAQ.O/P..Q../C..DDD/C.RRR.";

#[test]
fn the_miscopied_piece_is_shown_as_it_may_be_and_one_tap_mends_it() {
    let mut app = solving(TOO_LONG);
    assert_eq!(words(&app)[1], "No solution. Is this truck really like this, as the dashes show?");
    let (as_drawn, repair) = (Rect::new(4, 3, 1, 3), Repair::Redraw(Rect::new(4, 4, 1, 2).into()));
    assert_eq!(Scene::of(&app).suggestion, Some(Suggestion { as_drawn, repair }));
    act(&mut app, [NoticeAction::Accept(0).into()]);
    assert_eq!(counter(&app), "8 left");
    act(
        &mut app,
        [
            Action::ShowEditor,
            EditorAction::Undo.into(),
            EditorAction::Solve(Help::Hint).into(),
            NoticeAction::Accept(0).into(),
        ],
    );
    assert!(app.playing().unwrap().is_hinting() && counter(&app) == "8 left");
}

#[test]
fn guesses_run_out_without_changing_the_board() {
    let mut app = solving(TOO_LONG);
    let mut seen = Vec::new();
    while let Some(suggestion) = Scene::of(&app).suggestion {
        assert!(!seen.contains(&suggestion));
        seen.push(suggestion);
        app.act(NoticeAction::Accept(1));
    }
    assert!(seen.len() >= 3 && words(&app)[1].contains("compare each one"));
    assert_eq!(picture(&app), TOO_LONG);
}

#[test]
fn copied_steps_name_pieces_as_the_copied_board_does() {
    let mut app = opened("..X.../..X.../AAX.../....../.CC.../......");
    act(&mut app, [Edit::Cars(CarEdit::MakeTarget(1)).into(), Edit::Paint(2, Colour::Teal).into()]);
    act(
        &mut app,
        [
            Edit::MoveExit(Exit { side: Direction::Right, lane: 2 }).into(),
            EditorAction::Solve(Help::Steps).into(),
        ],
    );
    assert_eq!(picture(&app), "..O.../..O.../XXO.../....../.CC.../......");
    assert_eq!(
        steps_as_text(app.playing().unwrap(), &words_of(english())),
        "1. Slide the teal car left 1 square (C, from row 5, column 2)\n\
         2. Slide truck O down 3 squares (from row 1, column 3)\n\
         3. Slide the ★ car right and out! (X, from row 3, column 1)\n"
    );
}

#[test]
fn cao_cao_is_told_the_way_out_where_he_must_turn_to_it() {
    let last_step = |exit| words(&solving(&format!("exit: {exit}\n..../AA../AA../..../...B")));
    assert_eq!(last_step("left-1")[0], "Slide Cao Cao up 1 square, then left and out!");
    assert_eq!(last_step("top-1")[0], "Slide Cao Cao up 1 square and out!");
}

#[test]
fn each_way_that_the_card_swap_is_told_to_make_room_works() {
    for dimension in [Dimension::Rows, Dimension::Columns, Dimension::Gaps] {
        let mut app = solving("AB/*.");
        act(
            &mut app,
            [EditorAction::Step(dimension, 1).into(), EditorAction::Solve(Help::Steps).into()],
        );
        assert!(app.playing().is_some(), "{dimension:?}");
    }
}

#[test]
fn each_hint_answers_the_one_before_it() {
    let circling = "..A.BB/..A.CD/.EXXCD/.E..F./OOO.F./......";
    let mut aims = 0;
    for text in [STUCK_PARENT, KLOTSKI, circling, "....../OOOA../XXBA.P/C.BDDP/CEEF.P/...F.."] {
        let mut app = opened(text);
        act(&mut app, [EditorAction::Solve(Help::Hint).into()]);
        let mut asked: Option<Scene> = None;
        while app.playing().unwrap().next_step().is_some() {
            let scene = Scene::of(&app);
            let outlined = |emphasis| scene.sprites.iter().find(|piece| piece.emphasis == emphasis);
            if let Some(question) = asked.take() {
                let answer = outlined(Emphasis::Asked).or(outlined(Emphasis::Moving)).unwrap();
                assert!(question.way.iter().any(|&cell| answer.rect.contains(cell)), "{text}");
            }
            if words(&app)[0].starts_with("The first aim") {
                assert!(scene.aim.is_some() && words(&app)[1] == "What is in its way?");
                aims += 1;
            }
            asked = outlined(Emphasis::Asked).map(|_| scene.clone());
            app.act(GuideAction::Next);
        }
    }
    assert!(aims > 0);
}

#[test]
fn each_guess_has_a_button_that_names_what_it_does() {
    let mut captions = std::collections::BTreeSet::new();
    for text in [TOO_LONG, "....../....../.AA.x./....../.BB.../......"] {
        let mut app = solving(text);
        while let Some(Suggestion { repair, as_drawn }) = Scene::of(&app).suggestion {
            let expected = match repair {
                Repair::Redraw(_) => "Redraw it",
                Repair::Remove => "Remove it",
                Repair::Aim(_) if target(&app) == Some(as_drawn) => "Move the exit",
                Repair::Aim(_) => "Give it the ★",
            };
            assert_eq!(Panel::of(&app).words.unwrap().offers[0], expected);
            captions.insert(expected);
            app.act(NoticeAction::Accept(1));
        }
    }
    assert_eq!(captions.len(), 4);
}

#[test]
fn every_mend_gives_a_puzzle_of_the_same_toy_that_takes_the_promised_moves() {
    let stuck = ["BAAC/BAAC/DEEF/DGGF/HH..", TOO_LONG];
    let named = stuck[0].replace('E', "关").replace('B', "张");
    for text in stuck.into_iter().chain([&*named]) {
        let puzzle = support::puzzle(text);
        let suspects = RepairSearch::new(&puzzle, &[]).finish();
        assert!(!suspects.is_empty(), "{text}");
        for Suspect { piece, repair, moves } in suspects {
            let mut mended = puzzle.layout().clone();
            repair.make(piece, &mut mended);
            // A link holds only what its toy allows.
            let mut app = first_visit(english());
            follow_link(&mut app, &link::write(&mended));
            act(&mut app, [EditorAction::Solve(Help::Steps).into()]);
            assert_eq!(app.layout().toy(), puzzle.layout().toy());
            assert_eq!(counter(&app), format!("{moves} left"), "{text} {repair:?}");
            let big = |layout: &Layout| layout.indices_of(Kind::Big).count();
            assert_eq!(big(app.layout()), big(puzzle.layout()), "{text} {repair:?}");
        }
    }
}

#[test]
fn mute_silences_the_voice_until_either_switch_is_pressed() {
    for switch in ["mute", "read-aloud"] {
        let mut app = solving(THREE_MOVES);
        press(&mut app, &[("read-aloud", 0), ("mute", 0)]);
        assert_eq!(Announcement::of(&app).aloud, None);
        press(&mut app, &[(switch, 0)]);
        assert!(Announcement::of(&app).aloud.is_some());
    }
}

#[test]
fn sharing_midway_says_that_it_sends_the_start() {
    let mut app = solving(THREE_MOVES);
    assert!(!holds(&app, Condition::Moved));
    press(&mut app, &[("next", 0), ("share", 0)]);
    assert!(holds(&app, Condition::Moved));
}

#[test]
fn a_dead_worker_gives_a_message_and_the_next_solve_works() {
    let mut app = opened(STUCK_PARENT);
    app.worker.is_dead.set(true);
    press(&mut app, &[("solve", 0)]);
    assert_eq!((app.screen(), app.notice()), (ScreenName::Editor, Some(Notice::NoWorker)));
    assert!(!words(&app)[1].is_empty());
    app.worker.is_dead.set(false);
    press(&mut app, &[("solve", 0)]);
    assert_eq!((&*counter(&app), app.notice()), ("37 left", None));
}

#[test]
fn a_worker_that_dies_during_a_detour_still_leaves_a_way_on() {
    let mut app = solving(THREE_MOVES);
    app.worker.is_dead.set(true);
    swipe(&mut app, &[(4.0, 2.0), (4.0, 4.0)]);
    while !holds(&app, Condition::Solved) {
        assert!(Scene::of(&app).next.is_some());
        press(&mut app, &[("next", 0)]);
    }
}

#[test]
fn a_slow_search_shows_its_progress_and_can_be_cancelled() {
    let mut app = opened(STUCK_PARENT);
    app.act(EditorAction::Solve(Help::Steps));
    assert!(app.is_working() && !holds(&app, Condition::Searching));
    let later = app.phone.wait(300);
    app.set_time(later);
    assert!(holds(&app, Condition::Searching));
    press(&mut app, &[("cancel", 0)]);
    assert_eq!((app.screen(), app.progress()), (ScreenName::Editor, None));
}
