//! From a picture's reading to a board, and the doubts that come with it.

use crate::driver::*;
use unjam_app::*;
use unjam_core::*;

const TRUCK: Rect = Rect::new(2, 3, 1, 3);
const CAR: Rect = Rect::new(0, 1, 1, 2);
const GAP: Rect = Rect::new(5, 0, 1, 1);

fn reading(text: &str, doubtful: &[Rect]) -> Result<Reading, Unread> {
    let layout = support::puzzle(text).layout().clone();
    Ok(Reading { doubtful: doubtful.to_vec(), ..layout.into() })
}

const SIZE: Pixel = [800.0, 600.0];
const GRID: Corners = [[200.0, 100.0], [600.0, 100.0], [600.0, 500.0], [200.0, 500.0]];

fn answer(app: &mut Page, answer: Result<Result<Reading, Unread>, PhotoFailure>) {
    let request = app.photo().unwrap().request().unwrap();
    let sighting = |reading| (SIZE, Sighting { corners: Some(GRID), reading });
    act(app, [PhotoAction::Answer(request, Box::new(answer.map(sighting))).into()]);
}

fn choose(app: &mut Page) {
    let picture = app.photo().and_then(PhotoSession::shown_picture).map_or(1, |shown| shown + 1);
    act(app, [PhotoAction::Choose(picture).into(), PhotoAction::Resize([260.0, 260.0]).into()]);
}

pub fn read(app: &mut Page, reading: Result<Reading, Unread>) {
    choose(app);
    answer(app, Ok(reading));
}

fn read_again(app: &mut Page, reading: Result<Reading, Unread>) {
    act(app, [PhotoAction::Drag(0, [3.0, 3.0]).into(), PhotoAction::Release.into()]);
    answer(app, Ok(reading));
}

pub fn photo_view(app: &App) -> PhotoView {
    match DialogView::of(app) {
        Some(DialogView::Photo(view)) => view,
        other => panic!("{other:?}"),
    }
}

fn tap(rect: Rect) -> Point {
    Point::centre_of(rect.origin().rect())
}

fn with_doubts() -> Page {
    let mut app = first_visit(english());
    read(&mut app, reading(STUCK_PARENT, &[TRUCK, CAR, GAP]));
    app.act(DialogAction::Pick(0));
    app
}

/// The colour that the one car besides the target gets, if it looks as blue as it looks purple.
fn colour_of_a_close_call(app: &mut Page) -> Option<Colour> {
    let mut reading = reading("....../....B./AA..B./....../....../......", &[]).unwrap();
    let costs = |names: &[Colour]| {
        Colour::ALL.iter().map(|name| if names.contains(name) { 0 } else { u8::MAX }).collect()
    };
    reading.colour_costs = (reading.layout.pieces.iter())
        .map(|piece| match piece.target() {
            Some(_) => costs(&[Colour::Red]),
            None => costs(&[Colour::Blue, Colour::Purple]),
        })
        .collect();
    reading.name_colours();
    read(app, Ok(reading));
    let pieces = &app.photo().unwrap().board().unwrap().layout.pieces;
    pieces.iter().find(|piece| piece.target().is_none()).unwrap().colour
}

fn with_box(colours: &str) -> Page {
    let mut app = opened(&format!("{colours}\n....../....../AA...B/.....B/CC..../......"));
    app.act(BoxAction::FillFromBoard);
    app
}

#[test]
fn the_familys_box_settles_a_colour_once_they_have_filled_it() {
    for (colours, expected) in [
        ("colours: A=red, B=blue, C=green", Some(Colour::Blue)),
        ("colours: A=red, B=purple, C=green", Some(Colour::Purple)),
        ("colours: A=red, B=purple, C=blue", None),
        ("", None),
    ] {
        assert_eq!(colour_of_a_close_call(&mut with_box(colours)), expected, "{colours}");
    }
    assert_eq!(colour_of_a_close_call(&mut first_visit(english())), None);
}

#[test]
fn a_picture_for_the_box_does_not_lean_on_the_old_box() {
    let mut app = with_box("colours: A=red, B=blue, C=green");
    app.act(PhotoAction::Begin(Purpose::ToyBox));
    assert_eq!(colour_of_a_close_call(&mut app), None);
}

#[test]
fn the_picture_chooses_the_toy_from_any_screen() {
    let mut app = opened("*.A/**B");
    read(&mut app, reading(KLOTSKI, &[]));
    act(&mut app, [DialogAction::Pick(0).into(), EditorAction::Solve(Help::Steps).into()]);
    assert_eq!((app.layout().toy(), app.playing().is_some()), (Toy::Klotski, true));
    read(&mut app, reading(STUCK_PARENT, &[]));
    app.act(DialogAction::Pick(0));
    assert_eq!((picture(&app).as_str(), app.playing().is_some()), (STUCK_PARENT, false));
}

#[test]
fn each_doubt_stays_until_its_own_piece_is_corrected_or_confirmed() {
    let mut app = with_doubts();
    let doubts = |app: &App| Scene::of(app).doubts;
    act(
        &mut app,
        [
            Edit::Remove(1).into(),
            Edit::Paint(0, Colour::Blue).into(),
            EditorAction::Solve(Help::Steps).into(),
            Action::ShowEditor,
        ],
    );
    assert_eq!(doubts(&app), [TRUCK, CAR, GAP]);

    assert_eq!(doubts(&reloaded(&app)), [TRUCK, CAR, GAP]);

    app.act(Edit::Move(0, Cell::new(0, 2)));
    assert_eq!(doubts(&app), [TRUCK, GAP]);
    app.act(EditorAction::Tap(tap(TRUCK)));
    assert_eq!(doubts(&app), [GAP]);
    app.act(EditorAction::Tap(tap(GAP)));
    assert_eq!(doubts(&app), []);
    app.act(EditorAction::Undo);
    assert_eq!(doubts(&app), [GAP]);
    app.act(Edit::AddWalls(GAP.origin().rect().into()));
    assert_eq!(doubts(&app), []);
}

#[test]
fn doubts_turn_with_the_board_and_go_with_it() {
    let mut app = with_doubts();
    app.act(Edit::Turn);
    assert_eq!(Scene::of(&app).doubts, [TRUCK, CAR, GAP].map(|rect| rect.turned(Size::new(6, 6))));
    app.act(Edit::Clear);
    assert_eq!(Scene::of(&app).doubts, []);
}

#[test]
fn a_moved_handle_keeps_the_chosen_target_and_exit_but_a_new_picture_does_not() {
    let mut app = first_visit(english());
    let goal = |app: &App| {
        let scene = photo_view(app).scene.unwrap();
        (
            scene.sprites.iter().find(|sprite| sprite.is_target).unwrap().rect,
            scene.exit.unwrap().side,
        )
    };
    read(&mut app, reading(STUCK_PARENT, &[]));
    app.act(PhotoAction::Tap(tap(CAR)));
    app.act(PhotoAction::Tap(Point { x: -0.2, y: 0.5 }));
    read_again(&mut app, Err(Unread::NoToy));
    read_again(&mut app, reading(&STUCK_PARENT.replace(".BB.", ".BBB"), &[]));
    assert_eq!(goal(&app), (Rect::new(0, 1, 1, 3), Direction::Left));
    read(&mut app, reading(STUCK_PARENT, &[]));
    assert_eq!(goal(&app), (Rect::new(3, 3, 2, 1), Direction::Down));
}

#[test]
fn a_tap_on_the_rim_moves_klotskis_exit() {
    let mut app = first_visit(english());
    read(&mut app, reading("J..I/FHGD/FEED/CAAB/CAAB", &[]));
    app.act(PhotoAction::Tap(Point { x: 2.2, y: -0.2 }));
    act(&mut app, [DialogAction::Pick(0).into(), EditorAction::Solve(Help::Steps).into()]);
    assert_eq!(app.layout().exit(), Some(Exit { side: Direction::Up, lane: 1 }));
    assert_eq!(counter(&app), "81 left");
}

#[test]
fn a_bad_picture_keeps_the_reading_before_it_and_the_board() {
    let mut app = opened(KLOTSKI);
    read(&mut app, Err(Unread::OtherToy));
    assert!(photo_view(&app).message.contains("another size") && photo_view(&app).scene.is_none());
    app.act(DialogAction::Pick(0));
    assert_eq!(picture(&app), KLOTSKI);

    read(&mut app, reading(STUCK_PARENT, &[]));
    read(&mut app, Err(Unread::NoToy));
    assert!(photo_view(&app).message.contains("The earlier picture is kept"));
    choose(&mut app);
    answer(&mut app, Err(PhotoFailure::Heic));
    assert!(photo_view(&app).message.contains("Take a screenshot"));
    app.act(DialogAction::Pick(0));
    assert_eq!(picture(&app), STUCK_PARENT);
}

#[test]
fn a_steep_picture_is_told_and_a_late_reading_is_dropped() {
    let mut app = first_visit(english());
    let steep = reading(STUCK_PARENT, &[CAR]).map(|reading| Reading { is_steep: true, ..reading });
    read(&mut app, steep.clone());
    assert!(photo_view(&app).message.contains("from straight above"));
    choose(&mut app);
    let request = app.photo().unwrap().request().unwrap();
    let late = PhotoAction::Answer(
        request,
        Box::new(Ok((SIZE, Sighting { corners: None, reading: steep }))),
    );
    act(&mut app, [PhotoAction::Choose(9).into(), late.clone().into()]);
    assert!(app.photo().unwrap().is_busy());
    act(&mut app, [DialogAction::Close.into(), late.into()]);
    assert_eq!(DialogView::of(&app), None);
    app.act(PhotoAction::Begin(Purpose::Board));
    assert_eq!(photo_view(&app).scene, None);
}

#[test]
fn a_tap_on_a_question_mark_takes_it_away_and_changes_nothing_else() {
    let cells = [Rect::new(0, 0, 1, 1), Rect::new(1, 1, 1, 1), Rect::new(2, 2, 1, 1)];
    for (text, doubts) in [(STUCK_PARENT, [TRUCK, CAR, GAP]), ("413/726/580", cells)] {
        for is_in_dialog in [true, false] {
            let mut app = first_visit(english());
            read(&mut app, reading(text, &doubts));
            if is_in_dialog {
                act(&mut app, doubts.map(|doubt| PhotoAction::Tap(tap(doubt)).into()));
                app.act(DialogAction::Pick(0));
            } else {
                app.act(DialogAction::Pick(0));
                // The first is a double tap.
                app.act(EditorAction::Tap(tap(doubts[0])));
                act(&mut app, doubts.map(|doubt| EditorAction::Tap(tap(doubt)).into()));
            }
            assert_eq!((picture(&app), Scene::of(&app).doubts), (picture(&opened(text)), vec![]));
        }
    }
}

#[test]
fn a_handle_follows_the_finger_and_its_release_asks_for_those_corners() {
    let mut app = first_visit(english());
    read(&mut app, reading(STUCK_PARENT, &[CAR]));
    let viewer = |app: &App| app.photo().unwrap().viewer().unwrap();
    let first_handle = |app: &App| viewer(app).handles[0].map(f32::round);
    assert_eq!(first_handle(&app), [30.0, 30.0]);
    assert_eq!((viewer(&app).outlines.len(), viewer(&app).doubtful_outlines.len()), (10, 1));
    app.act(PhotoAction::Release);
    assert!(!app.photo().unwrap().is_busy());

    app.act(PhotoAction::Drag(0, [-25.0, 5.0]));
    assert_eq!((first_handle(&app), viewer(&app).outlines.len()), ([5.0, 35.0], 1));
    app.act(PhotoAction::Release);
    let corners = app.photo().unwrap().request().unwrap().corners.unwrap();
    assert_eq!(corners[0].map(f32::round), [150.0, 110.0]);
    // The handle had come to the edge, so the view takes in more.
    assert_eq!(first_handle(&app)[0], 30.0);
}
