//! No way of using the app loses a place, a board or its looks, or brings back what was deleted.

use crate::driver::*;
use crate::stored::*;
use unjam_app::*;
use unjam_core::*;

#[test]
fn continue_opens_what_its_label_says_and_both_places_survive() {
    let mut app = at_step_12();
    press(&mut app, &[("edit", 0), ("solve", 0), ("jump", 4), ("home", 0)]);
    let mut app = visit(&app);
    assert_eq!(midway_note(&app).unwrap(), "33 left");
    press(&mut app, &[("continue", 0)]);
    assert_eq!(counter(&app), "33 left");

    press(&mut app, &[("edit", 0), ("accept", 0)]);
    assert_eq!(counter(&app), "26 left");
    press(&mut app, &[("home", 0)]);
    assert_eq!(midway_note(&app).unwrap(), "26 left");
    let library = app.library();
    let cursors = library.attempts_of(library.current_id()).map(|(_, attempt)| attempt.cursor);
    assert_eq!(Vec::from_iter(cursors), [11, 4]);
}

#[test]
fn neither_continue_nor_play_replaces_a_game_with_its_shown_solution() {
    for showing in [&[("show-solution", 0)][..], &[("edit", 0), ("solve", 0)]] {
        let mut app = at_home(english());
        press(&mut app, &[("path-puzzle", 20)]);
        play_moves(&mut app, 1);
        press(&mut app, showing);
        press(&mut app, &[("jump", 3), ("home", 0), ("continue", 0)]);
        assert_eq!(moves_made(&app), (ScreenName::Guide, 3));
        press(&mut app, &[("home", 0), ("play", 0)]);
        assert_eq!(moves_made(&app), (ScreenName::Game, 1));
        press(&mut app, &[("home", 0), ("continue", 0)]);
        assert_eq!(moves_made(&visit(&app)), (ScreenName::Game, 1));
    }
}

#[test]
fn a_path_puzzle_goes_on_after_a_card_with_another_exit() {
    for way_in in [("play", 0), ("path-puzzle", 20)] {
        let mut app = at_home(english());
        press(&mut app, &[("path-puzzle", 20)]);
        play_moves(&mut app, 2);
        let exit = app.layout().exit();
        follow_link(&mut app, "p=..B.../..B.../..BXX./....../....../......&exit=left&v=1");
        assert_ne!(app.layout().exit(), exit);
        press(&mut app, &[("home", 0), way_in]);
        assert_eq!((moves_made(&app), app.layout().exit()), ((ScreenName::Game, 2), exit));
    }
}

#[test]
fn one_next_in_an_older_tab_leaves_a_further_place() {
    let mut older = at_step_12();
    let mut newer = visit(&older);
    press(&mut newer, &[("jump", 29)]);
    press(&mut older, &[("next", 0)]);
    assert_eq!([counter(&reloaded(&newer)), counter(&reloaded(&older))], ["8 left", "25 left"]);
    let mut later = visit(&older);
    press(&mut later, &[("edit", 0), ("accept", 0)]);
    assert_eq!(counter(&later), "8 left");
}

const SMALL: &str = "..O.../..O.../XXO.../....../.BB.../......";

#[test]
fn after_a_reload_back_undoes_one_slide() {
    let mut app = solving(SMALL);
    swipe(&mut app, &[(4.0, 1.0), (4.0, 2.0)]);
    let after_one = app.playing().unwrap().position();
    swipe(&mut app, &[(4.0, 2.0), (4.0, 3.0)]);
    assert_ne!(app.playing().unwrap().position(), after_one);
    let mut later = reloaded(&app);
    press(&mut later, &[("back", 0)]);
    assert_eq!(later.playing().unwrap().position(), after_one);
}

#[test]
fn a_reload_during_a_search_shows_the_present_position() {
    let mut app = solving(SMALL);
    let playback = app.playing().unwrap();
    let stray =
        playback.puzzle().check(&playback.position(), Cell::new(0, 2), vec![Direction::Down]);
    app.act(Action::Slide(stray.unwrap()));
    assert!(app.playing().unwrap().is_searching());
    let later = app.phone.open(english());
    let present = |app: &App| app.playing().unwrap().present_layout();
    assert!(later.is_working() && present(&later) != *later.layout());
    assert_eq!(present(&later), present(&app));
}

#[test]
fn a_deleted_board_stays_deleted_when_another_is_opened() {
    let mut app = at_step_12();
    press(&mut app, &[("recent", 0), ("deleting", 0), ("delete-recent", 0), ("close", 0)]);
    follow_link(&mut app, &format!("p={SMALL}"));
    press(&mut app, &[("undo", 0)]);
    assert_ne!(picture(&app), STUCK_PARENT);
    assert_eq!([recent(&app).len(), recent(&visit(&app)).len()], [1, 1]);
}

fn colours(app: &Page) -> Vec<Vec<Colour>> {
    let colours = |layout: Layout| layout.pieces.iter().filter_map(|it| it.colour).collect();
    recent(&visit(app)).into_iter().map(colours).collect()
}

#[test]
fn drawing_a_saved_card_again_keeps_its_colours() {
    let draw = |app: &mut Page| {
        press(app, &[("home", 0), ("draw", 0)]);
        swipe(app, &[(2.0, 0.0), (2.0, 1.0)]);
        swipe(app, &[(1.0, 3.0), (2.0, 3.0)]);
    };
    let mut app = at_home(english());
    draw(&mut app);
    act(&mut app, [Edit::Paint(1, Colour::Pink).into()]);
    press(&mut app, &[("solve", 0), ("next", 0)]);
    draw(&mut app);
    press(&mut app, &[("solve", 0), ("next", 0)]);
    assert!(colours(&app).iter().any(|colours| colours.contains(&Colour::Pink)));
}

#[test]
fn a_friends_link_does_not_paint_an_uncoloured_board_in_silence() {
    let mut friend = opened(STUCK_PARENT);
    act(&mut friend, [Edit::Paint(0, Colour::Teal).into()]);
    let mut app = at_step_12();
    follow_link(&mut app, friend.address());
    assert_eq!(colours(&app), [vec![Colour::Teal], vec![]]);
    assert!(matches!(app.notice(), Some(Notice::HasTwin(..))));
    press(&mut app, &[("accept", 0), ("accept", 0)]);
    assert_eq!((&*counter(&app), app.layout().pieces[0].colour), ("26 left", None));
}

#[test]
fn a_tap_writes_the_same_among_2000_boards_as_among_10() {
    let written = |boards: u32| {
        let app = at_step_12();
        let store = &app.phone.store;
        let record =
            store.get(&store.keys().into_iter().find(|key| key.contains("board")).unwrap());
        for id in 1..boards {
            store.set(&format!("unjam.board.{id:x}"), record.as_ref().unwrap()).unwrap();
        }
        let mut app = visit(&app);
        assert_eq!(recent(&app).len(), boards as usize);
        app.phone.store.bytes_written.set(0);
        press(&mut app, &[("next", 0)]);
        app.phone.store.bytes_written.get()
    };
    let among_ten = written(10);
    assert!(among_ten > 0);
    assert_eq!(written(2000), among_ten);
}

#[test]
fn a_blank_editor_stays_blank_after_a_reload_whatever_another_tab_has_opened() {
    let blank = first_visit(english());
    let mut other = visit(&blank);
    act(&mut other, [Opening::Import(pasted(STUCK_PARENT)).into()]);
    let later = reloaded(&blank);
    assert_eq!((later.screen(), later.layout().pieces.len()), (ScreenName::Editor, 0));
    assert_eq!(recent(&later).len(), 1);
}
