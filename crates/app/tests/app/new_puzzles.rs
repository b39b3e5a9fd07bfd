//! New puzzles, the family's box, hints that teach, and steps that play by themselves.

use crate::driver::*;
use unjam_app::*;
use unjam_core::*;

fn with_new_puzzle(language: Language, level: i32) -> Page {
    let mut app = first_visit(language);
    press(&mut app, &[("levels", 0), ("level", level - 1), ("new-puzzle", 0)]);
    app
}

fn length(app: &App) -> usize {
    app.playing().unwrap().steps().len()
}

#[test]
fn a_new_puzzle_shows_what_to_fetch_and_nothing_else_even_after_a_reload() {
    let app = with_new_puzzle(english(), 3);
    assert!((11..=18).contains(&length(&app)));
    for app in [&app, &reloaded(&app)] {
        let texts = Texts::of(app);
        assert_eq!((&texts.counter[..], texts.fetch.len()), ("", app.layout().pieces.len()));
        assert!(Scene::of(app).sprites.iter().all(|sprite| sprite.emphasis == Emphasis::Plain));
        assert_eq!(Announcement::of(app).for_screen_reader, "Drive the ★ car out (Level 3)");
    }
}

#[test]
fn a_four_by_four_owner_gets_easy_puzzles_of_that_size() {
    let mut app = solving("5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12");
    app = reloaded(&app);
    for (size, side) in [(None, 4), (Some(55), 5)] {
        press(&mut app, &[("levels", 0), ("level", 0)]);
        press(&mut app, size.map(|size| ("puzzle-size", size)).as_slice());
        press(&mut app, &[("new-puzzle", 0)]);
        assert_eq!(app.layout().size, Size::new(side, side));
        assert!((4..=10).contains(&Texts::of(&app).score.unwrap().best.unwrap()));
    }
}

#[test]
fn harder_is_harder_than_the_puzzle_just_solved_until_there_is_none() {
    for text in [STUCK_PARENT, "BAAC/DAAE/DFFE/GHHI/.JJ.", "*.A/**B", "867/254/301"] {
        let mut app = solving(text);
        let mut moves = support::solve(&support::puzzle(text), Count::Moves).unwrap().0;
        loop {
            act(&mut app, [GameAction::ShowSolution.into(), GuideAction::Jump(999).into()]);
            if !holds(&app, Condition::CanBeHarder) {
                break;
            }
            press(&mut app, &[("harder", 0)]);
            let (harder, _) =
                support::solve(app.playing().unwrap().puzzle(), Count::Moves).unwrap();
            assert!(harder > std::mem::replace(&mut moves, harder), "{text}");
        }
        assert_eq!(moves, app.layout().rules().most_moves(app.layout().size, Fleet::COMMON));
    }
}

#[test]
fn the_child_plays_in_peace_and_the_finish_leads_on() {
    let mut app = with_new_puzzle(chinese(), 1);
    assert_eq!(app.layout().exit(), Some(Exit { side: Direction::Down, lane: 3 }));
    let (first, playback) = (app.layout().clone(), app.playing().unwrap().clone());
    let (puzzle, planned) = (playback.puzzle(), playback.next_step().unwrap());
    let mut others = (0..first.pieces.len()).flat_map(|piece| puzzle.moves(&puzzle.start(), piece));
    act(&mut app, [Action::Slide(others.find(|step| step != planned).unwrap())]);
    assert_eq!((app.notice(), &words(&app)[0][..]), (None, "把 ★ 车开出去"));
    while let Some(step) = app.playing().unwrap().next_step().cloned() {
        act(&mut app, [Action::Slide(step)]);
    }
    press(&mut app, &[("next-puzzle", 0)]);
    assert!((2..=5).contains(&length(&app)) && *app.layout() != first);
    let later = reloaded(&app);
    assert!(recent(&later).contains(&first));
}

#[test]
fn puzzles_use_the_box_and_a_small_box_is_told_its_limit() {
    let mut app = opened(
        "colours: A=white, B=pink, C=teal, O=grey\n..O.../..O.B./AAO.B./....../.CC.../......",
    );
    let mut other_tab = visit(&app);
    press(&mut app, &[("my-box", 0), ("box-from-board", 0), ("cars", 1), ("paint-vehicle", 1)]);
    press(&mut app, &[("levels", 0), ("level", 4)]);
    let Some(DialogView::Levels(view)) = DialogView::of(&app) else { panic!("the dialog is open") };
    let hardest = Toy::Cars.hardest_level(Fleet { cars: 3, trucks: 1 }).unwrap().number();
    assert_eq!(
        view.message,
        format!(
            "Your box is too small for level 5. The hardest that it allows is level {hardest}."
        )
    );
    assert_eq!(view.start, format!("Start level {hardest}"));
    press(&mut app, &[("new-puzzle", 0)]);
    let mut left = vec![
        (2, Colour::White),
        (2, Colour::Pink),
        (2, Colour::Teal),
        (2, Colour::Orange),
        (3, Colour::Grey),
    ];
    for piece in &app.layout().pieces {
        let place = left
            .iter()
            .position(|&own| Some(own) == piece.colour.map(|colour| (piece.rect.length(), colour)));
        assert_eq!(left.remove(place.unwrap()).1 == Colour::White, piece.target().is_some());
    }

    other_tab.poll();
    press(&mut other_tab, &[("mute", 0)]);
    assert_eq!(visit(&other_tab).settings().toy_box, app.settings().toy_box);
}

#[test]
fn cards_for_printing_spell_each_step_by_a_mark_that_one_piece_has() {
    for &toy in Toy::ALL {
        let mut app = first_visit(english());
        act(
            &mut app,
            [Action::ChooseToy(toy), Action::ShowEditor, NewPuzzlesAction::MakeCards.into()],
        );
        let Some(DialogView::Cards(cards)) = DialogView::of(&app) else {
            panic!("the dialog is open")
        };
        assert_eq!(cards.len(), 6);
        for CardView { scene, steps, .. } in cards {
            for (name, _) in steps.iter().filter_map(|step| step.rsplit_once(' ')) {
                let named = scene.sprites.iter().filter(|sprite| {
                    sprite.captions.large == [name] || sprite.captions.small == [name]
                });
                assert_eq!(named.count(), 1, "{name}");
            }
        }
    }
}

#[test]
fn a_class_pack_is_sorted_and_numbered_and_a_vehicle_keeps_its_letter() {
    let mut app = at_home(english());
    app.act(NewPuzzlesAction::Pack(PackAction::SetCards(99)));
    press(
        &mut app,
        &[("pack", 0), ("add-cards", -1), ("hardest", 4), ("easiest", 1), ("new-cards", 0)],
    );
    let Some(DialogView::Cards(cards)) = DialogView::of(&app) else { panic!("the dialog is open") };
    assert!(cards.iter().map(|card| card.number).eq(1..=47));
    assert!(cards.is_sorted_by_key(|card| card.steps.len()));
    assert_eq!([&*cards[0].level, &cards[46].level], ["Level 2", "Level 5"]);
    let mut letters = std::collections::HashMap::new();
    for car in cards.iter().flat_map(|card| &card.scene.sprites) {
        assert_eq!(
            *letters.entry((car.paint, car.rect.length())).or_insert(&car.label),
            &car.label
        );
    }
}

#[test]
fn a_cards_link_opens_as_a_game_that_keeps_its_place() {
    let fragment = link::write_for_play(opened(STUCK_PARENT).layout());
    let mut app = at_home(english());
    for moves in 0..2 {
        follow_link(&mut app, &fragment);
        let score = Texts::of(&app).score.unwrap();
        assert_eq!((score.moves, score.best, Scene::of(&app).next), (moves, Some(37), None));
        let step = app.playing().unwrap().next_step().unwrap().clone();
        act(&mut app, [Action::Slide(step), Action::ShowHome]);
    }
}

#[test]
fn a_hint_asks_its_way_to_the_piece() {
    let mut app = opened("colours: A=red, O=blue\n..O.../..O.../AAO.../....../.CC.../......");
    act(&mut app, [EditorAction::Solve(Help::Hint).into()]);
    assert_eq!(words(&app), ["What is in the red car’s way?", "It can be solved in 3 moves"]);
    assert_eq!(Scene::of(&app).way, (2..6).map(|col| Cell::new(2, col)).collect::<Vec<_>>());
    press(&mut app, &[("next", 0)]);
    assert_eq!(words(&app), ["What is in the blue truck’s way?", "It is blocking the red car"]);
    assert_eq!(words(&reloaded(&app)), words(&app));
    press(&mut app, &[("next", 0)]);
    assert_eq!(words(&app), ["Move this car", "It is blocking the blue truck"]);
    assert_eq!(Scene::of(&app).chain, [Rect::new(0, 2, 3, 1), Rect::new(4, 1, 1, 2)]);
    assert_eq!(steps_as_text(app.playing().unwrap(), &words_of(english())), "");
    press(&mut app, &[("next", 0)]);
    assert_eq!(steps_as_text(app.playing().unwrap(), &words_of(english())).lines().count(), 1);
    act(&mut app, [GuideAction::SetRunning(true).into()]);
    assert!(!app.is_running());
}

#[test]
fn steps_play_by_themselves_until_anything_else_is_done() {
    let mut app = solving(STUCK_PARENT);
    act(
        &mut app,
        [
            GuideAction::SetRunning(true).into(),
            GuideAction::Beat.into(),
            SettingsAction::Slower(1).into(),
            GuideAction::Beat.into(),
        ],
    );
    assert_eq!((counter(&app), Texts::of(&app).pace), ("35 left".into(), "8 s a step".into()));
    act(&mut app, [DialogAction::Show(DialogName::Settings).into(), GuideAction::Beat.into()]);
    assert_eq!((&counter(&app)[..], app.is_running()), ("35 left", false));
    act(
        &mut app,
        [GuideAction::SetRunning(true).into()]
            .into_iter()
            .chain(vec![GuideAction::Beat.into(); 35]),
    );
    assert_eq!((&words(&app)[0][..], app.is_running()), ("It’s out!", false));
}

#[test]
fn each_spoken_step_picks_out_its_piece_on_the_toy() {
    for text in [STUCK_PARENT, KLOTSKI] {
        let mut app = solving(text);
        act(&mut app, [SettingsAction::ToggleReadAloud.into()]);
        while let Some(step) = app.playing().unwrap().next_step().cloned() {
            let said = Announcement::of(&app).aloud.unwrap();
            assert!(
                said.contains(&format!(" at {}, ", step.from)) || said.starts_with("Slide Cao Cao"),
                "{said}"
            );
            act(&mut app, [GuideAction::Next.into()]);
        }
    }
    let mut app = solving("colours: O=blue\n..O.../..O.../AAO.../....../....../......");
    act(&mut app, [SettingsAction::ToggleReadAloud.into()]);
    assert_eq!(Announcement::of(&app).aloud.unwrap(), "Slide the blue truck down 3 squares");
    let mut app = solving("colours: O=blue\n..O.../..O.../AAO.../....../....../...PPP");
    act(&mut app, [SettingsAction::ToggleReadAloud.into()]);
    let said = Announcement::of(&app).aloud.unwrap();
    assert_eq!(
        said, "Slide the blue truck at row 1, column 3, down 3 squares",
        "the other may be blue too"
    );
}

#[test]
fn filling_or_thinning_the_box_can_be_undone() {
    let mut app = opened(STUCK_PARENT);
    act(&mut app, [BoxAction::Choose(1).into(), BoxAction::Paint(Colour::White).into()]);
    let own = app.settings().toy_box.clone();
    let remove = || BoxAction::Remove(Kind::Car).into();
    let fill = || BoxAction::Fill(ToyBox::default()).into();
    for slips in
        [vec![fill()], vec![BoxAction::FillFromBoard.into(), fill()], vec![remove(), remove()]]
    {
        let count = slips.len();
        act(&mut app, slips);
        for _ in 0..count {
            assert!(holds(&app, Condition::BoxChanged));
            app.act(BoxAction::Undo);
        }
        assert_eq!(app.settings().toy_box, own);
    }
}

#[test]
fn undo_in_my_box_brings_back_the_box_before_each_change() {
    let mut app = opened(STUCK_PARENT);
    press(&mut app, &[("my-box", 0)]);
    assert!(!holds(&app, Condition::BoxChanged));
    let mut boxes = Vec::new();
    for change in [
        ("box-from-board", 0),
        ("cars", 1),
        ("paint-vehicle", 1),
        ("trucks", -1),
        ("common-box", 0),
    ] {
        boxes.push(app.settings().toy_box.clone());
        press(&mut app, &[change]);
        assert_ne!(boxes.last(), Some(&app.settings().toy_box), "{change:?}");
    }
    press(&mut app, &[("close", 0), ("my-box", 0), ("vehicle", 0)]);
    while let Some(expected) = boxes.pop() {
        assert!(holds(&app, Condition::BoxChanged));
        press(&mut app, &[("undo-box", 0)]);
        assert_eq!(app.settings().toy_box, expected);
    }
    assert!(!holds(&app, Condition::BoxChanged));
}
