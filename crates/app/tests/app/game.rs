//! Play: the path, the stars, the sounds and the finish.

use crate::driver::*;
use unjam_app::*;
use unjam_core::*;

pub fn at_puzzle(toy: Toy, number: i32) -> Page {
    let mut app = at_home(english());
    app.act(Action::ChooseToy(toy));
    press(&mut app, &[("path", 0), ("path-puzzle", number - 1)]);
    app
}

pub fn score(app: &App) -> Score {
    Texts::of(app).score.unwrap()
}

fn slide(app: &mut Page, step: Step) {
    act(app, [Action::Slide(step)]);
}

pub fn play_to_the_end(app: &mut Page) {
    while let Some(step) = app.playing().unwrap().next_step().cloned() {
        slide(app, step);
    }
}

/// Makes a move of a piece that has not just moved, and that the plan does not move next.
pub fn stray(app: &mut Page) {
    let playback = app.playing().unwrap().clone();
    let spared = [playback.made().last(), playback.next_step()].map(|step| Some(step?.piece));
    let step = playback
        .puzzle()
        .all_moves(&playback.position())
        .find(|step| !spared.contains(&Some(step.piece)));
    slide(app, step.unwrap());
}

/// Takes every hint short of the one that shows the move.
pub fn ask_questions(app: &mut Page) {
    while !Scene::of(app).sprites.iter().any(|sprite| sprite.emphasis == Emphasis::Moving) {
        press(app, &[("game-hint", 0)]);
        assert!(Scene::of(app).pointer.is_some() && Announcement::of(app).aloud.is_some());
    }
}

#[test]
fn play_leads_at_once_to_the_next_puzzle_of_each_path_and_progress_is_kept() {
    for &toy in Toy::ALL {
        let mut app = at_home(english());
        app.act(Action::ChooseToy(toy));
        press(&mut app, &[("play", 0)]);
        assert!(score(&app).number == "1" && Scene::of(&app).demo.is_some());
        assert_eq!(score(&app).stars, None);
        play_to_the_end(&mut app);
        assert_eq!(score(&app).stars, Some(3));
        press(&mut app, &[("next-puzzle", 0)]);
        play_to_the_end(&mut app);

        let mut later = visit(&app);
        press(&mut later, &[("play", 0)]);
        assert_eq!(
            (
                &*score(&later).heading,
                [0, 1].map(|index| later.library().stars(Child::Fox, toy, index))
            ),
            ("Puzzle 3", [Some(3); 2])
        );
    }
}

#[test]
fn the_path_is_the_same_however_the_toy_is_held() {
    let mut turned = at_home(chinese());
    press(&mut turned, &[("path-puzzle", 29)]);
    assert_eq!(turned.layout().exit().unwrap().side, Direction::Down);
    assert_eq!(turned.layout().fingerprint(), at_puzzle(Toy::Cars, 30).layout().fingerprint());
}

#[test]
fn extra_moves_and_being_shown_cost_stars_even_over_a_reload_and_a_restart() {
    let hint = |app: &mut Page| press(app, &[("game-hint", 0); 9]);
    type Deed<'a> = &'a dyn Fn(&mut Page);
    let cases: [(Deed, u8); 6] = [
        (&|_| {}, 3),
        (&ask_questions, 3),
        (&|app| (0..2).for_each(|_| stray(app)), 2),
        (&hint, 2),
        (
            &|app| {
                hint(app);
                stray(app);
                press(app, &[("restart", 0)])
            },
            2,
        ),
        (&|app| press(app, &[("show-solution", 0), ("home", 0), ("play", 0)]), 1),
    ];
    for (number, (deed, stars)) in cases.into_iter().enumerate() {
        let mut app = at_puzzle(Toy::Cars, 20);
        deed(&mut app);
        app = reloaded(&app);
        play_to_the_end(&mut app);
        assert_eq!(app.library().stars(Child::Fox, Toy::Cars, 19), Some(stars), "case {number}");
        press(&mut app, &[("again", 0)]);
        play_to_the_end(&mut app);
        assert_eq!(app.library().stars(Child::Fox, Toy::Cars, 19), Some(3));
    }
}

#[test]
fn hint_never_makes_a_move_and_a_finish_always_earns_a_star() {
    let mut app = at_puzzle(Toy::Cars, 10);
    while let Some(step) = app.playing().unwrap().next_step().cloned() {
        let moves = score(&app).moves;
        press(&mut app, &[("game-hint", 0); 9]);
        assert!(score(&app).moves == moves && Scene::of(&app).demo.is_some());
        let Some(Effect::Animate(trails)) = app.act(GameAction::Hint) else {
            panic!("nothing moves")
        };
        assert!(trails[0].cells.contains(&step.to()) && trails[0].cells.last() == Some(&step.from));
        slide(&mut app, step);
    }
    assert_eq!(score(&app).stars, Some(1));
}

#[test]
fn every_move_counts_until_it_is_undone_and_so_does_a_restart() {
    let mut app = at_puzzle(Toy::Cars, 30);
    (0..12).for_each(|_| stray(&mut app));
    let wandered = Scene::of(&app);
    assert_eq!((score(&app).moves, app.notice()), (12, None));
    press(&mut app, &[("restart", 0)]);
    assert_eq!(score(&app).moves, 0);
    press(&mut app, &[("game-undo", 0)]);
    assert_eq!(Scene::of(&app), wandered);
    press(&mut app, &[("game-undo", 0), ("home", 0), ("play", 0)]);
    assert_eq!(score(&app).moves, 11);
}

#[test]
fn a_game_sounds_unless_it_is_muted() {
    let mut app = at_puzzle(Toy::Cars, 1);
    swipe(&mut app, &[(2.0, 0.0), (2.0, 4.0), (2.0, 5.0), (2.0, 5.2)]);
    press(&mut app, &[("game-undo", 0), ("game-hint", 0)]);
    play_to_the_end(&mut app);
    use Material::Plastic;
    use Sound::*;
    assert_eq!(
        app.take_sounds(),
        [Bump(Plastic), Slide(Plastic, 2), Undo, Hint, Slide(Plastic, 3), Horn(None), Cheer(3)]
    );
    press(&mut app, &[("mute", 0)]);
    let mut later = visit(&app);
    press(&mut later, &[("play", 0), ("game-hint", 0)]);
    assert_eq!((later.take_sounds(), Announcement::of(&later).aloud), (vec![], None));
}

#[test]
fn two_tabs_keep_the_best_stars_of_both() {
    let mut first = at_puzzle(Toy::Cars, 1);
    let mut second = visit(&first);
    press(&mut second, &[("path", 0), ("path-puzzle", 1)]);
    play_to_the_end(&mut first);
    play_to_the_end(&mut second);
    first.poll();
    for tab in [&visit(&first), &first] {
        assert_eq!(
            [0, 1].map(|index| tab.library().stars(Child::Fox, Toy::Cars, index)),
            [Some(3); 2]
        );
    }
}

#[test]
fn the_finish_says_whether_its_count_is_the_fewest_and_charts_why() {
    let mut app = solving(STUCK_PARENT);
    act(&mut app, [GuideAction::Jump(37).into()]);
    assert_eq!(words(&app)[1], "37 moves, the fewest possible");
    press(&mut app, &[("chart", 0)]);
    let Some(DialogView::Chart(chart)) = DialogView::of(&app) else { panic!() };
    assert_eq!((chart.layers.len(), &*chart.title), (38, "Why 37 moves is the fewest"));

    let mut app = at_puzzle(Toy::Cars, 20);
    (0..2).for_each(|_| stray(&mut app));
    play_to_the_end(&mut app);
    assert_eq!(words(&app)[1], format!("{} moves. It can be done in 11", score(&app).moves));
    assert!(!holds(&app, Condition::HasChart));

    let mut app = solving("12 1 10 2/7 11 4 14/5 0 9 15/8 13 6 3");
    act(&mut app, [GuideAction::Jump(99).into()]);
    assert!(
        words(&app)[1].ends_with("slides, the fewest possible")
            && !holds(&app, Condition::HasChart)
    );
}

#[test]
fn a_new_puzzle_of_version_2_becomes_a_game() {
    let stored = read_file("crates/app/tests/fixtures/stored-v2.json");
    let place = r#""steps": "41L 02DDD 20RRRR", "at": 1, "count": "moves", "shortest_from": 0, "unaided": 1"#;
    let old = r#""steps": "02D 41L 12DD 20RRRR", "at": 1, "count": "cells", "shortest_from": 1"#;
    let app = restored(&stored.replace(old, place));
    let Score { moves, best, heading, .. } = score(&app);
    assert_eq!((app.notice(), moves, best, &*heading), (None, 1, Some(3), "1 级难度"));
}

#[test]
fn hints_about_one_move_count_once_however_the_move_is_made() {
    let is_long = |app: &Page| app.playing().unwrap().next_step().unwrap().path.len() > 1;
    let mut app = (1..).map(|number| at_puzzle(Toy::Cars, number)).find(is_long).unwrap();
    let hints = |app: &App| app.playing().unwrap().game().unwrap().hinted.len();
    let step = app.playing().unwrap().next_step().unwrap().clone();
    press(&mut app, &[("game-hint", 0); 9]);
    slide(&mut app, Step { path: step.path[..1].to_vec(), ..step });
    for button in ["game-hint", "game-undo"] {
        press(&mut app, &[(button, 0)]);
        press(&mut app, &[("game-hint", 0); 9]);
    }
    assert_eq!(hints(&app), 1);
}

#[test]
fn the_right_arrow_key_spends_no_hint() {
    let mut app = at_puzzle(Toy::Cars, 20);
    let scene = Scene::of(&app);
    for focused in [None, Some(Cell::new(0, 0))] {
        let actions = keys::actions(&app, keys::Key::Arrow(Direction::Right), focused);
        act(&mut app, actions.unwrap_or_default());
        assert_eq!(Scene::of(&app), scene);
    }
    play_to_the_end(&mut app);
    assert_eq!(score(&app).stars, Some(3));
}

#[test]
fn the_solution_goes_on_from_where_the_game_stands_and_leaves_the_game_as_it_was() {
    let mut app = at_puzzle(Toy::Cars, 20);
    (0..2).for_each(|_| stray(&mut app));
    let position = app.playing().unwrap().position();
    press(&mut app, &[("show-solution", 0)]);
    assert_eq!(
        (app.screen(), app.playing().unwrap().position()),
        (ScreenName::Guide, position.clone())
    );
    press(&mut app, &[("next", 0), ("home", 0), ("play", 0)]);
    assert_eq!((app.screen(), app.playing().unwrap().position()), (ScreenName::Game, position));
}

#[test]
fn tiles_wear_the_childs_own_picture_only_in_a_game() {
    let has_faces = |app: &App| Scene::of(app).sprites.iter().all(|sprite| sprite.face.is_some());
    let mut app = at_puzzle(Toy::Tiles, 10);
    stray(&mut app);
    app.atlases.held.borrow_mut().insert(7);
    act(&mut app, [SettingsAction::PlayWith(Some(7)).into()]);
    for app in [&app, &reloaded(&app)] {
        assert!(has_faces(app) && !app.playing().unwrap().made().is_empty());
    }
    press(&mut app, &[("edit", 0)]);
    assert!(!has_faces(&app));
}
