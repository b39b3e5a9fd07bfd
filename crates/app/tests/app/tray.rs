//! Copying cars in colour from the family's box, and what the box learns.

use unjam_app::*;
use unjam_core::*;

use crate::driver::*;

fn in_tray(app: &App) -> Vec<String> {
    TrayButton::all(app).into_iter().filter(|it| !it.is_taken).map(|it| it.name).collect()
}

/// Drags straight from the tray to the point.
fn drop_at(app: &mut Page, name: &str, to: Point) {
    let index = TrayButton::all(app).iter().position(|it| it.name == name && !it.is_taken);
    let from = Point { x: index.expect(name) as f32 % 6.0 + 0.5, y: 7.5 };
    let along = |part: i32| {
        let share = part as f32 / 30.0;
        Point { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }
    };
    let drags = (1..=30).map(|part| Touch::Drag(along(part)));
    let touches =
        [Touch::Press(from, index)].into_iter().chain(drags).chain([Touch::Lift(to, None)]);
    act(app, touches.map(Action::Touch));
}

fn place(app: &mut Page, name: &str, rect: Rect) {
    drop_at(app, name, Point::centre_of(rect));
}

fn newest(app: &App) -> Rect {
    app.layout().pieces.last().unwrap().rect
}

/// Copies a card with a finger that misses each middle by up to `slip` cells, and never looks at the
/// preview. It gives the drags and the taps, from Home to the first step.
fn copy(card: &Layout, slip: f32, rng: &mut Rng) -> [usize; 2] {
    let (mut app, mut drags, mut taps) = (first_visit(english()), 0, 2);
    for (index, piece) in card.pieces.iter().enumerate() {
        let kind = if card.kind(index) == Some(Kind::Truck) { " truck" } else { " car" };
        let fits = |name: &String| name.ends_with(kind) && name.contains('★') == piece.is_target();
        let name = in_tray(&app).into_iter().find(fits).unwrap();
        let mut miss = || slip * (rng.below(201) as f32 / 100.0 - 1.0);
        let middle = Point::centre_of(piece.rect);
        drop_at(&mut app, &name, Point { x: middle.x + miss(), y: middle.y + miss() });
        drags += 1;
        let first_cell = |rect: Rect| (rect.row as f32, rect.col as f32);
        if newest(&app).size() != piece.rect.size() {
            let cell = first_cell(newest(&app));
            swipe(&mut app, &[cell]);
            taps += 1;
        }
        if newest(&app) != piece.rect {
            let cell = first_cell(newest(&app));
            swipe(&mut app, &[cell, first_cell(piece.rect)]);
            drags += 1;
        }
    }
    let exit = card.exit().unwrap();
    if app.layout().exit() != Some(exit) {
        let rim = card.doorway(exit).origin();
        let (down, across) = exit.side.delta();
        swipe(
            &mut app,
            &[(rim.row as f32 + 0.7 * down as f32, rim.col as f32 + 0.7 * across as f32)],
        );
        taps += 1;
    }
    press(&mut app, &[("solve", 0)]);
    assert_eq!(link::write(&app.layout().without_looks()), link::write(&card.without_looks()));
    assert!(app.layout().pieces.iter().all(|piece| piece.colour.is_some()));
    assert_eq!(app.screen(), ScreenName::Guide);
    [drags, taps]
}

/// `--nocapture` shows the mean counts.
#[test]
fn a_card_is_copied_in_colour_at_about_one_gesture_a_car() {
    let mut rng = Rng::new(2027);
    for text in [
        STUCK_PARENT,
        ".B.A../.B.AC./.BDDC./.EEEC./..F.../GGFHH.",
        "GBB.L./GHI.LM/GHIAAM/CCCK.M/..JKDD/EEJFF.",
        "BBBCDE/FGGCDE/F.AADE/HHI.../.JI.KK/.JLLMM",
        "BB.C../.D.CEE/.DAAFG/H.IIFG/H.JKK./LLJ...",
    ] {
        let card = support::puzzle(text).layout().clone();
        let tries = Vec::from_iter((0..10).map(|_| copy(&card, 0.2, &mut rng)));
        let [drags, taps] =
            [0, 1].map(|part| tries.iter().map(|it| it[part]).sum::<usize>() as f32 / 10.0);
        println!("{text}: {} vehicles, {drags} drags, {taps} taps", card.pieces.len());
        assert!(drags <= card.pieces.len() as f32 + 0.5 && taps <= 6.0, "{text}: {drags}, {taps}");
    }
}

#[test]
fn a_vehicle_leaves_the_tray_and_comes_back_to_it() {
    let mut app = first_visit(english());
    let full = in_tray(&app);
    assert_eq!((full.len(), &*full[0], &*full[17]), (18, "The ★ car", "Truck"));
    place(&mut app, "Orange car", Rect::new(0, 0, 1, 2));
    place(&mut app, "Car", Rect::new(3, 0, 2, 1));
    assert_eq!(
        in_tray(&app),
        Vec::from_iter(full.iter().filter(|it| *it != "Orange car").cloned())
    );
    swipe(&mut app, &[(0.0, 0.0), (7.5, 0.0)]);
    assert_eq!((in_tray(&app), app.layout().pieces.len()), (full, 1));
}

#[test]
fn the_exit_comes_to_the_target_and_a_tap_takes_it_to_the_other_side() {
    let mut app = first_visit(english());
    place(&mut app, "Blue truck", Rect::new(2, 3, 1, 3));
    assert_eq!(target(&app), None);
    for (car, side, lane) in [
        (Rect::new(3, 3, 2, 1), Direction::Down, 3),
        (Rect::new(3, 1, 1, 2), Direction::Left, 3),
        (Rect::new(0, 0, 2, 1), Direction::Down, 0),
        (Rect::new(3, 0, 1, 2), Direction::Right, 3),
    ] {
        place(&mut app, "The ★ car", car);
        assert_eq!((target(&app), app.layout().exit()), (Some(car), Some(Exit { side, lane })));
        assert_eq!(app.notice(), None);
        press(&mut app, &[("undo", 0)]);
    }
    place(&mut app, "The ★ car", Rect::new(3, 3, 2, 1));
    swipe(&mut app, &[(-0.7, 1.0)]);
    assert_eq!(app.layout().exit(), Some(Exit { side: Direction::Up, lane: 3 }));
    assert_eq!(words(&app)[1], "The exit has moved.");
}

#[test]
fn a_family_whose_target_is_orange_is_asked_once() {
    let mut app = first_visit(english());
    place(&mut app, "Orange car", Rect::new(0, 3, 2, 1));
    swipe(&mut app, &[(3.0, 3.0), (3.0, 4.0)]);
    swipe(&mut app, &[(3.0, 3.0)]);
    press(&mut app, &[("paint", 14), ("solve", 0)]);
    assert_eq!(words(&app)[1], "Which car must get out? Tap it");
    swipe(&mut app, &[(0.0, 3.0)]);
    press(&mut app, &[("solve", 0)]);
    assert!(words(&app)[0].starts_with("Slide the white car"), "{:?}", words(&app));

    let mut later = visit(&app);
    press(&mut later, &[("home", 0), ("draw", 0)]);
    let tray = TrayButton::all(&later);
    assert_eq!((tray.len(), tray[0].colour), (18, Some(Colour::Orange)));
    assert!(in_tray(&later).contains(&"White car".into()));
}

#[test]
fn the_box_learns_from_a_picture_but_not_from_a_link_and_keeps_what_the_user_put_in() {
    let mut white = support::puzzle(STUCK_PARENT).layout().clone();
    white.pieces[0].colour = Some(Colour::White);
    let has_white = |app: &App| {
        app.settings().toy_box.vehicles().iter().any(|it| it.colour == Some(Colour::White))
    };
    let scan = |app: &mut Page| {
        crate::pictures::read(app, Ok(white.clone().into()));
        press(app, &[("load", 0), ("solve", 0)]);
    };
    let mut app = at_home(english());
    follow_link(&mut app, &link::write(&white));
    press(&mut app, &[("solve", 0)]);
    assert!(!has_white(&app));

    let mut app = at_home(english());
    scan(&mut app);
    assert!(has_white(&app));
    assert_eq!(app.settings().toy_box.fleet(), Fleet::COMMON);

    let mut app = at_home(english());
    press(&mut app, &[("cars", -1), ("close", 0)]);
    let own = app.settings().toy_box.clone();
    scan(&mut app);
    assert_eq!(app.settings().toy_box, own);
}
