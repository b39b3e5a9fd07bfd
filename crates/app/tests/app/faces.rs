//! Pieces that wear faces, the jigsaw, and the parking place.

use crate::driver::*;
use crate::pictures::photo_view;
use crate::stored::*;
use unjam_app::*;
use unjam_core::*;

const ATLAS: AtlasId = 7;

fn photographed(layout: Layout, twins: Option<[u8; 2]>) -> Page {
    let mut app = first_visit(english());
    photograph(&mut app, layout, ATLAS, twins);
    app
}

pub fn photograph(app: &mut Page, mut layout: Layout, atlas: AtlasId, twins: Option<[u8; 2]>) {
    let size = layout.size;
    for piece in &mut layout.pieces {
        let face = Face::new(atlas, size, piece.rect);
        let pair = twins.filter(|pair| pair.contains(&face.number()));
        piece.face = Some(Face { twin: pair.map(|[a, b]| a + b - face.number()), ..face });
    }
    app.atlases.held.borrow_mut().insert(atlas);
    read(app, layout.into());
    press(app, &[("load", 0)]);
}

/// A 3 by 3 picture with its gap last. The faces are numbered from 0, as they lie.
fn slider(twins: Option<[u8; 2]>) -> Page {
    photographed(Layout::of_tiles(Size::new(3, 3), &[1, 2, 3, 4, 5, 6, 7, 8, 0]), twins)
}

fn klotski() -> Page {
    photographed(support::puzzle(KLOTSKI).layout().clone(), None)
}

fn faces(layout: &Layout) -> String {
    let face = |cell| Some(layout.pieces[layout.piece_at(cell)?].face?.number());
    layout
        .size
        .bounds()
        .cells()
        .map(|cell| face(cell).map_or('.', |it| (b'0' + it).into()))
        .collect()
}

fn goal(app: &App) -> String {
    faces(&app.layout().finished_picture())
}

fn finish(app: &mut Page) {
    while !app.playing().unwrap().is_finished() {
        press(app, &[("next", 0)]);
    }
}

#[test]
fn the_jigsaw_changes_the_goal_and_leaves_the_toy_as_it_lies() {
    let mut app = slider(None);
    press(&mut app, &[("solve", 0)]);
    assert_eq!(app.notice(), Some(Notice::PictureUntouched));
    swipe(&mut app, &[(0.0, 0.0), (0.0, 1.0)]);
    swipe(&mut app, &[(1.0, 1.0)]);
    swipe(&mut app, &[(2.0, 2.0)]);
    swipe(&mut app, &[(2.0, 0.0), (2.0, 1.0)]);
    swipe(&mut app, &[(0.0, 2.0), (1.0, 0.0)]);
    assert_eq!((&*goal(&app), &*faces(app.layout())), ("1032.5764", "01234567."));
    assert_eq!(goal(&reloaded(&app)), goal(&app));

    press(&mut app, &[("solve", 0)]);
    assert!(words(&app)[0].starts_with("Push th"), "{:?}", words(&app));
    finish(&mut app);
    assert_eq!(words(&app)[0], "The picture is whole!");
}

#[test]
fn joined_tiles_move_together_until_they_are_split() {
    let mut app = slider(None);
    swipe(&mut app, &[(0.0, 0.0)]);
    swipe(&mut app, &[(0.0, 0.5)]);
    let mut app = reloaded(&app);
    swipe(&mut app, &[(0.0, 1.0), (1.0, 2.0)]);
    assert_eq!(goal(&app), "45230167.");
    swipe(&mut app, &[(1.0, 2.0)]);
    press(&mut app, &[("split", 0)]);
    swipe(&mut app, &[(1.0, 1.0), (2.0, 1.0)]);
    assert_eq!(goal(&app), "45237160.");
}

#[test]
fn an_impossible_picture_shows_its_twins_and_makes_them_alike_only_when_told_to() {
    let mut app = slider(Some([6, 7]));
    swipe(&mut app, &[(0.0, 0.0), (0.0, 1.0)]);
    press(&mut app, &[("solve", 0)]);
    let marked = Scene::of(&app).sprites.into_iter().filter(|it| it.emphasis == Emphasis::Faulty);
    assert_eq!(Vec::from_iter(marked.map(|it| it.face.unwrap().number())), [6, 7]);
    press(&mut app, &[("accept", 1)]);
    assert_eq!((app.notice(), &*goal(&app)), (Some(Notice::CheckPicture), "10234567."));

    press(&mut app, &[("solve", 0), ("accept", 0), ("solve", 0)]);
    assert_eq!((&*goal(&app), app.layout().groups()), ("10234567.", vec![vec![6, 7]]));
    finish(&mut app);
}

#[test]
fn without_twins_the_picture_is_doubted_before_the_toy() {
    let mut app = slider(None);
    swipe(&mut app, &[(0.0, 0.0), (0.0, 1.0)]);
    press(&mut app, &[("solve", 0)]);
    assert_eq!(app.notice(), Some(Notice::CheckPicture));
    press(&mut app, &[("accept", 1)]);
    assert!(matches!(app.notice(), Some(Notice::Misassembled(_))));
    press(&mut app, &[("accept", 0)]);
    assert_eq!(Puzzle::new(app.layout().clone()).unwrap().parity_fix(), None);
    assert_eq!(goal(&app), "10234567.");
}

#[test]
fn a_step_shows_the_face_and_is_spoken_by_place() {
    let mut app = klotski();
    press(&mut app, &[("read-aloud", 0), ("solve", 0)]);
    assert!(words(&app)[0].contains("this piece"), "{:?}", words(&app));
    assert!(Panel::of(&app).words.unwrap().face.contains("#atlas-7"));
    assert!(Announcement::of(&app).aloud.unwrap().contains("row"));
}

#[test]
fn faces_stay_with_their_board_and_go_with_it() {
    let mut app = klotski();
    press(&mut app, &[("turn", 0), ("solve", 0), ("next", 0)]);
    let mut later = reloaded(&app);
    let mut sorted = app.layout().clone();
    sorted.sort();
    assert_eq!(later.layout(), &sorted);
    assert_eq!(later.backup().1, [ATLAS]);
    assert!(!linked(app.address()).layout.unwrap().has_faces());

    press(&mut later, &[("recent", 0), ("deleting", 0), ("delete-recent", 0)]);
    assert!(later.backup().1.is_empty() && later.phone.atlases.borrow().is_empty());
}

#[test]
fn a_board_whose_faces_are_missing_keeps_its_place() {
    let mut app = klotski();
    press(&mut app, &[("solve", 0), ("next", 0)]);
    app.phone.atlases.borrow_mut().clear();
    let app = reloaded(&app);
    assert_eq!(app.notice(), Some(Notice::FacesMissing));
    assert!(!app.playing().unwrap().puzzle().layout().has_faces());
    assert_eq!(counter(&app), "80 left");
}

#[test]
fn a_childs_picture_is_whole_when_the_tiles_are_in_order() {
    let mut app = at_home(english());
    act(&mut app, [Action::ChooseToy(Toy::Tiles)]);
    press(&mut app, &[("play", 0)]);
    app.atlases.held.borrow_mut().insert(ATLAS);
    act(&mut app, [SettingsAction::PlayWith(Some(ATLAS)).into()]);
    assert_eq!(goal(&app), "01234567.");
    assert!(app.playing().unwrap().puzzle().layout().has_faces());
    press(&mut app, &[("no-picture", 0)]);
    assert!(app.backup().1.is_empty());
}

#[test]
fn the_tile_beside_a_parking_place_parks_first_and_comes_back_last() {
    let mut app = opened("1 2 3/4 8 5/7 6 0");
    press(&mut app, &[("board", 0), ("parking", 0)]);
    swipe(&mut app, &[(2.8, 2.0)]);
    assert_eq!(app.layout().parking().unwrap().cell, Cell::new(3, 2));
    press(&mut app, &[("solve", 0)]);
    assert_eq!(words(&app)[0], "Push 9 down");
    while app.playing().unwrap().remaining().len() > 1 {
        press(&mut app, &[("next", 0)]);
    }
    assert_eq!(words(&app)[0], "Push 6 and 9 up");
    press(&mut app, &[("edit", 0), ("no-parking", 0)]);
    assert_eq!(app.layout().numbers(), [1, 2, 3, 4, 8, 5, 7, 6, 0]);
}

#[test]
fn a_parking_place_survives_the_size_buttons_and_is_typed_last_at_any_corner() {
    let area = Size::new(3, 3);
    for place in Exit::at_corners(area) {
        let mut app = first_visit(english());
        switch_to(&mut app, Toy::Tiles);
        press(&mut app, &[("side", 3), ("board", 0), ("parking", 0)]);
        // The dot is beside the middle of the corner's cell.
        let dot = app.layout().doorway(place).step(place.side);
        assert_eq!(dot.size(), Size::CELL);
        app.act(EditorAction::Tap(Point::centre_of(dot)));
        press(&mut app, &[("side", 3), ("side", 4), ("side", 3)]);
        assert_eq!(app.layout().parking_place(), Some(place));

        let keys = [2, 3, 1, 4, 5, 6, 7, 8, 9];
        press(&mut app, &keys.map(|key| ("key", key)));
        let layout = app.layout();
        let typed =
            layout.tile_area().cells().map(|cell| layout.numbers()[layout.size.index(cell)]);
        assert!(typed.eq(keys.map(|key| key as u8)) && !holds(&app, Condition::Typing));
    }
}

#[test]
fn a_later_photo_of_a_picture_slider_keeps_its_finished_jigsaw() {
    let mut app = slider(None);
    swipe(&mut app, &[(0.0, 0.0), (0.0, 1.0)]);
    swipe(&mut app, &[(1.0, 0.0), (1.0, 1.0)]);
    press(&mut app, &[("solve", 0), ("looks-different", 0)]);
    let (picture, playback) = (goal(&app), app.playing().unwrap().clone());
    assert_eq!(app.photo().unwrap().known_picture(), Some(app.layout()));
    let toy = playback.puzzle().layout_at(&playback.puzzle().after(&playback.steps()[..3]));
    read(&mut app, Layout::of_tiles(toy.size, &toy.numbers()).into());
    press(&mut app, &[("load", 0)]);
    assert_eq!((goal(&app), app.playing().unwrap().at()), (picture, 3));
}

fn shows_faces(app: &App) -> bool {
    Scene::of(app).sprites.iter().any(|sprite| sprite.face.is_some())
}

#[test]
fn delete_then_undo_keeps_faces() {
    let mut app = klotski();
    press(&mut app, &[("solve", 0), ("next", 0), ("recent", 0), ("deleting", 0)]);
    press(&mut app, &[("delete-recent", 0), ("delete-recent", 0), ("close", 0)]);
    let mut later = visit(&app);
    press(&mut later, &[("home", 0), ("continue", 0)]);
    assert_eq!((shows_faces(&later), &*counter(&later)), (true, "80 left"));
}

#[test]
fn a_second_picture_slider_of_the_same_size_and_gap_leaves_the_first() {
    let mut app = slider(None);
    swipe(&mut app, &[(0.0, 0.0), (0.0, 1.0)]);
    name_latest(&mut app, "Panda");
    press(&mut app, &[("home", 0)]);
    photograph(&mut app, Layout::of_tiles(Size::new(3, 3), &[1, 2, 3, 4, 5, 6, 7, 8, 0]), 8, None);
    swipe(&mut app, &[(0.0, 0.0), (0.0, 1.0)]);
    let mut later = visit(&app);
    assert_eq!((recent(&later).len(), later.layout().atlases().next()), (2, Some(8)));
    open_named(&mut later, "Panda");
    assert_eq!((later.layout().atlases().next(), &*goal(&later)), (Some(ATLAS), "10234567."));
    assert!(shows_faces(&later));
}

#[test]
fn faces_that_the_database_refuses_are_told_of() {
    let mut app = first_visit(english());
    app.phone.is_database_failing.set(true);
    photograph(&mut app, support::puzzle(KLOTSKI).layout().clone(), ATLAS, None);
    assert_eq!((app.notice(), shows_faces(&app)), (Some(Notice::FacesNotSaved), true));
    assert_eq!(reloaded(&app).notice(), Some(Notice::FacesMissing));
    assert_eq!(app.backup().1, [ATLAS]);
}

#[test]
fn faces_that_the_database_refused_are_kept_once_it_works_again() {
    let mut app = first_visit(english());
    app.phone.is_database_failing.set(true);
    photograph(&mut app, support::puzzle(KLOTSKI).layout().clone(), ATLAS, None);
    press(&mut app, &[("solve", 0)]);
    assert_eq!(app.notice(), None, "the failure is told of once");
    app.phone.is_database_failing.set(false);
    press(&mut app, &[("next", 0)]);
    assert!(shows_faces(&visit(&app)));
}

#[test]
fn edit_after_following_a_picture_does_not_call_the_first_scramble_the_toy() {
    let mut app = slider(None);
    swipe(&mut app, &[(0.0, 0.0), (0.0, 1.0)]);
    swipe(&mut app, &[(1.0, 0.0), (1.0, 1.0)]);
    press(&mut app, &[("solve", 0), ("next", 0), ("next", 0)]);
    let stop = counter(&app);
    press(&mut app, &[("edit", 0)]);
    assert_eq!(faces(app.layout()), "01234567.");
    assert_eq!(words(&app)[1], format!("You stopped midway: {stop}."));
}

#[test]
fn faces_taken_while_storage_was_full_are_kept_once_there_is_room() {
    let mut app = opened(STUCK_PARENT);
    app.phone.store.failure.set(Some(StoreError::Full));
    photograph(&mut app, support::puzzle(KLOTSKI).layout().clone(), ATLAS, None);
    assert_eq!(app.notice(), Some(Notice::StorageFull));
    // Another tab knows nothing of the board, and so clears its atlas away.
    visit(&app);
    app.phone.store.failure.set(None);
    press(&mut app, &[("solve", 0)]);
    assert!(shows_faces(&visit(&app)));
}

#[test]
fn when_both_stores_fail_both_are_told_of() {
    let mut app = opened(STUCK_PARENT);
    app.phone.store.failure.set(Some(StoreError::Full));
    app.phone.is_database_failing.set(true);
    photograph(&mut app, support::puzzle(KLOTSKI).layout().clone(), ATLAS, None);
    assert_eq!(app.notice(), Some(Notice::StorageFull));
    press(&mut app, &[("accept", 0)]);
    assert_eq!(app.notice(), Some(Notice::FacesNotSaved));
}

#[test]
fn restore_does_not_say_restored_when_faces_are_bad() {
    let backup = klotski().backup().0;
    for (has_picture, is_failing) in [(true, false), (false, false), (true, true)] {
        let mut app = at_home(english());
        app.atlases.held.borrow_mut().extend(has_picture.then_some(ATLAS));
        app.phone.is_database_failing.set(is_failing);
        restore(&mut app, &backup);
        assert_eq!(words(&app)[1].starts_with("Restored"), has_picture && !is_failing);
    }
}

#[test]
fn blocks_from_a_photo_are_joined_and_split_and_keep_their_part_of_the_picture() {
    let mut layout = Layout::bare(Toy::Blocks, Size::new(3, 3));
    let bar = Rect::spanning(Cell::new(0, 0), Cell::new(0, 1));
    layout.pieces = vec![Piece::new("A", bar), Piece::new("B", Cell::new(1, 0).rect())];
    let mut app = photographed(layout, None);
    let regions = |app: &App| Vec::from_iter(app.layout().pieces.iter().map(Piece::region));
    press(&mut app, &[("join-or-split", 0)]);

    swipe(&mut app, &[(0.45, 0.0)]);
    let elbow = Region::of(&[Cell::new(0, 0), Cell::new(0, 1), Cell::new(1, 0)]).unwrap();
    assert_eq!(regions(&app), [elbow]);

    swipe(&mut app, &[(0.0, 0.45)]);
    let post = Rect::spanning(Cell::new(0, 0), Cell::new(1, 0));
    assert_eq!(regions(&app), [post, Cell::new(0, 1).rect()].map(Region::from));
    for piece in &app.layout().pieces {
        assert_eq!(piece.face, Some(Face::new(ATLAS, app.layout().size, piece.rect)));
    }
    press(&mut app, &[("undo", 0)]);
    assert_eq!(regions(&app), [elbow]);
}

#[test]
fn a_gap_that_is_in_doubt_is_asked_for_and_one_tap_settles_it() {
    let mut layout = Layout::of_tiles(Size::new(3, 3), &[1, 2, 3, 4, 5, 6, 7, 8, 0]);
    for tile in &mut layout.pieces {
        tile.face = Some(Face::new(ATLAS, Size::new(3, 3), tile.rect));
    }
    let (mut app, rival) = (first_visit(english()), Cell::new(0, 1).rect());
    read(&mut app, Reading { doubtful: vec![rival], ..layout.into() });
    let asks = |app: &App| photo_view(app).message.contains("Which square is the gap?");
    assert!(asks(&app));
    app.act(PhotoAction::Tap(Point::centre_of(rival)));
    assert!(!asks(&app));
    press(&mut app, &[("load", 0)]);
    assert_eq!(app.layout().piece_at(rival.origin()), None);
}
