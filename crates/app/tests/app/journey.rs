//! Each child's journey: the scenery, the garage and the players.

use crate::driver::*;
use crate::game::{at_puzzle, play_to_the_end, score, stray};
use unjam_app::*;
use unjam_core::*;

const PANDA: i32 = Child::Panda as i32;

fn path(app: &mut Page) -> Vec<PathStop> {
    press(app, &[("path", 0)]);
    let Some(DialogView::Puzzles(_, _, stretches, _)) = DialogView::of(app) else { panic!() };
    press(app, &[("close", 0)]);
    stretches.into_iter().flat_map(|stretch| stretch.stops).collect()
}

fn after_puzzles(count: usize) -> Page {
    let mut app = at_puzzle(Toy::Cars, 1);
    play_to_the_end(&mut app);
    for _ in 1..count {
        press(&mut app, &[("next-puzzle", 0)]);
        play_to_the_end(&mut app);
    }
    app
}

#[test]
fn the_scenery_changes_every_ten_puzzles_and_each_has_its_artwork() {
    let (art, styles) = (read_file("www/game/art.svg"), read_file("www/styles/scenery.css"));
    for &toy in Toy::ALL {
        let scenery = |number| Scene::of(&at_puzzle(toy, number)).scenery.unwrap();
        for last in (10..toy.path().count() as i32).step_by(10) {
            assert!(scenery(last - 9) == scenery(last) && scenery(last) != scenery(last + 1));
            for name in [scenery(last), scenery(last + 1)] {
                assert!((0..4).all(|it| art.contains(&format!(r#"id="{name}-{it}""#))), "{name}");
                assert!(styles.contains(&format!(r#"[data-scenery="{name}"]"#)), "{name}");
            }
        }
    }
    assert_eq!(Scene::of(&solving(STUCK_PARENT)).scenery, None);
}

#[test]
fn every_fifth_puzzle_earns_a_vehicle_and_playing_one_again_earns_none() {
    let mut app = after_puzzles(4);
    assert_eq!((score(&app).prize, path(&mut app)[4].prize), (None, Some(Prize::Taxi)));
    press(&mut app, &[("drive", 1), ("next-puzzle", 0)]);
    assert!(Scene::of(&app).sprites.iter().all(|sprite| sprite.vehicle.is_none()));
    play_to_the_end(&mut app);
    assert_eq!(score(&app).prize, Some((Prize::Taxi, "Taxi".into())));
    press(&mut app, &[("again", 0)]);
    play_to_the_end(&mut app);
    assert_eq!(score(&app).prize, None);

    let score = score(&after_puzzles(10));
    assert_eq!((score.prize.unwrap().0, score.next_scenery.unwrap().0), (Prize::PoliceCar, "farm"));
}

#[test]
fn a_vehicle_stands_in_for_the_target_only_on_the_screen() {
    let target = |app: &App| Scene::of(app).sprites.into_iter().find(|it| it.is_target).unwrap();
    let mut app = after_puzzles(5);
    press(&mut app, &[("drive", 1), ("next-puzzle", 0), ("game-hint", 0)]);
    let mut app = reloaded(&app);
    assert_eq!(target(&app).vehicle, Some(Prize::Taxi));
    assert!(!words(&app).concat().contains("red"), "{:?}", words(&app));
    press(&mut app, &[("follow", 0)]);
    assert_eq!((target(&app).vehicle, target(&app).paint), (None, "red"));
}

#[test]
fn looking_at_a_puzzle_does_not_make_it_the_next() {
    let mut app = after_puzzles(2);
    press(&mut app, &[("path-puzzle", 29), ("game-hint", 0), ("home", 0), ("play", 0)]);
    assert_eq!(score(&app).number, "3");
    assert_eq!(path(&mut app).iter().position(|stop| stop.is_next), Some(2));
}

#[test]
fn play_comes_back_to_the_game_after_its_whole_solution() {
    let mut app = at_puzzle(Toy::Cars, 7);
    press(&mut app, &[("show-solution", 0), ("jump", 99)]);
    assert!(holds(&app, Condition::ShowsGame) && Texts::of(&app).score.is_none());
    press(&mut app, &[("play", 0)]);
    assert_eq!((app.screen(), &*score(&app).number), (ScreenName::Game, "7"));
}

#[test]
fn the_path_has_the_colours_of_the_box_and_says_what_it_lacks() {
    let mut app = at_puzzle(Toy::Cars, 15);
    press(&mut app, &[("my-box", 0), ("trucks", -1), ("trucks", -1), ("vehicle", 0)]);
    act(&mut app, [BoxAction::Paint(Colour::White).into(), BoxAction::Leave.into()]);
    assert!(Scene::of(&app).sprites.iter().any(|it| it.is_target && it.paint == "white"));
    assert_eq!(words(&app)[1], "On your toy this needs 1 more truck");
    assert_eq!([0, 14].map(|index| path(&mut app)[index].needs_more_pieces), [false, true]);
}

#[test]
fn each_child_has_their_own_stars_garage_and_games_and_a_backup_holds_them() {
    let mut app = after_puzzles(5);
    press(&mut app, &[("drive", 1), ("next-puzzle", 0)]);
    stray(&mut app);
    assert!(!holds(&app, Condition::SeveralPlayers));
    press(&mut app, &[("toggle-player", PANDA), ("home", 0), ("play", 0)]);
    assert!(matches!(DialogView::of(&app), Some(DialogView::Players(all)) if all.len() == 2));
    press(&mut app, &[("play-as", PANDA)]);
    assert_eq!((&*score(&app).number, app.library().garage(Child::Panda)), ("1", &[][..]));
    play_to_the_end(&mut app);
    press(&mut app, &[("path-puzzle", 5)]);
    assert_eq!(score(&app).moves, 0);

    let mut other_phone = at_home(english());
    act(&mut other_phone, [Action::Restore(app.backup().0)]);
    for mut app in [visit(&app), other_phone] {
        press(&mut app, &[("play-as", 0)]);
        assert_eq!((&*score(&app).number, score(&app).moves), ("6", 1));
        let library = app.library();
        assert_eq!([Child::Fox, Child::Panda].map(|it| library.all_stars(it)), [15, 3]);
        assert_eq!(library.vehicle(Child::Fox), Some(Prize::Taxi));
    }
}

#[test]
fn a_child_who_is_taken_off_the_list_keeps_everything_and_the_last_stays() {
    let mut app = after_puzzles(1);
    press(&mut app, &[("toggle-player", 0)]);
    assert_eq!(app.library().children(), [Child::Fox]);
    press(&mut app, &[("toggle-player", PANDA), ("toggle-player", 0)]);
    assert_eq!((app.screen(), app.library().child()), (ScreenName::Home, Child::Panda));
    press(&mut app, &[("toggle-player", 0), ("play-as", 0)]);
    assert_eq!(score(&app).number, "2");
}
