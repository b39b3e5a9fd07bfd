//! Drawing a board.

use crate::driver::*;
use unjam_app::*;
use unjam_core::*;
use unjam_text as text;

fn rects(app: &App) -> Vec<Rect> {
    app.layout().pieces.iter().map(|piece| piece.rect).collect()
}

#[test]
fn a_swipe_takes_a_cell_only_once_well_inside_it() {
    for (end, expected) in [
        ((0.0, 0.6), None),
        ((0.0, 0.8), Some(Rect::new(0, 0, 1, 2))),
        ((0.3, 1.8), Some(Rect::new(0, 0, 1, 2))),
        ((0.0, 2.0), Some(Rect::new(0, 0, 1, 3))),
        ((5.0, 0.0), Some(Rect::new(0, 0, 3, 1))),
        ((9.0, 0.0), None),
    ] {
        let mut app = first_visit(english());
        swipe(&mut app, &[(0.0, 0.0), end]);
        assert_eq!(rects(&app).pop(), expected, "{end:?}");
    }
}

#[test]
fn a_swipe_keeps_its_axis_and_stops_at_a_piece_or_the_rim() {
    let mut app = first_visit(english());
    swipe(&mut app, &[(0.0, 2.0), (0.0, 3.0), (2.0, 3.0)]);
    swipe(&mut app, &[(0.0, 0.0), (0.0, 2.0)]);
    swipe(&mut app, &[(5.0, 4.0), (5.0, 6.2)]);
    assert_eq!(picture(&app), "CCBB../....../....../....../....../....DD");
}

#[test]
fn a_guessed_target_follows_the_exit_and_a_chosen_one_stays() {
    let mut app = first_visit(english());
    swipe(&mut app, &[(2.0, 3.0), (2.0, 5.0)]);
    swipe(&mut app, &[(3.0, 3.0), (4.0, 3.0)]);
    assert_eq!(target(&app), Some(Rect::new(2, 3, 1, 3)));
    let exit = |side, lane| Edit::MoveExit(Exit { side, lane }).into();
    app.act(exit(Direction::Down, 3));
    assert_eq!(target(&app), Some(Rect::new(3, 3, 2, 1)));
    app.act(Edit::Turn);
    assert_eq!(target(&app), Some(Rect::new(3, 1, 1, 2)));

    act(
        &mut app,
        [
            Edit::Cars(CarEdit::MakeTarget(0)).into(),
            exit(Direction::Left, 3),
            EditorAction::Solve(Help::Steps).into(),
        ],
    );
    assert_eq!(app.layout().target(), Some(0));
    assert!(words(&app)[1].contains("not in line with the exit"));
}

#[test]
fn the_guess_gives_way_to_a_likelier_target() {
    let mut app = first_visit(english());
    swipe(&mut app, &[(2.0, 4.0), (2.0, 5.0)]);
    swipe(&mut app, &[(2.0, 2.0), (2.0, 3.0)]);
    swipe(&mut app, &[(2.0, 0.0), (2.0, 1.0)]);
    assert_eq!(app.layout().target(), Some(1), "the first is at the exit already");
    app.act(Edit::Paint(2, Colour::Red));
    assert_eq!(app.layout().target(), Some(2));
}

#[test]
fn growing_a_board_that_was_just_shrunk_brings_its_pieces_back() {
    let mut app = opened(STUCK_PARENT);
    act(&mut app, [-1, -1, 1, 1].map(|by| EditorAction::Step(Dimension::Rows, by).into()));
    assert_eq!(picture(&app), STUCK_PARENT);
}

#[test]
fn another_car_becomes_the_target_whatever_its_label() {
    let mut app = opened("AA..../....../XX..../....../..BB../......");
    for index in [0, 2, 1] {
        app.act(Edit::Cars(CarEdit::MakeTarget(index)));
        assert_eq!(app.layout().target(), Some(index));
    }
    let mut app = opened("AA..../....../XX..../....../....../......");
    app.act(Edit::Remove(1));
    assert_eq!(target(&app), None);
}

#[test]
fn undo_covers_every_edit() {
    let mut app = opened(STUCK_PARENT);
    let mut boards = Vec::new();
    for edit in [
        Edit::AddWalls(Cell::new(5, 0).rect().into()),
        Edit::Move(0, Cell::new(0, 0)),
        Edit::Rotate(1),
        Edit::Paint(2, Colour::Teal),
        Edit::Cars(CarEdit::MakeTarget(3)),
        Edit::Remove(4),
        Edit::MoveExit(Exit { side: Direction::Up, lane: 5 }),
        Edit::Turn,
        Edit::Resize(Size::new(4, 9)),
        Edit::Clear,
    ] {
        boards.push(app.library().board().clone());
        app.act(edit.clone());
        assert_ne!(boards.last(), Some(app.library().board()), "{edit:?}");
    }
    while let Some(board) = boards.pop() {
        app.act(EditorAction::Undo);
        assert_eq!(*app.library().board(), board);
    }
}

#[test]
fn a_dragged_piece_moves_snaps_back_or_is_removed() {
    let mut app = opened("BB..../....../AA..../....../....../......");
    swipe(&mut app, &[(0.0, 1.0), (2.0, 2.0)]);
    assert_eq!(rects(&app)[0], Rect::new(0, 0, 1, 2));
    swipe(&mut app, &[(0.0, 1.0), (4.2, 5.8)]);
    assert_eq!(rects(&app)[0], Rect::new(4, 4, 1, 2));
    swipe(&mut app, &[(4.0, 4.0), (6.9, 4.0)]);
    assert_eq!(rects(&app)[0], Rect::new(5, 4, 1, 2), "an overshoot removes nothing");
    swipe(&mut app, &[(2.0, 0.0), (2.0, 9.0)]);
    assert_eq!(rects(&app)[1], Rect::new(2, 0, 1, 2), "nor does driving the target out");
    swipe(&mut app, &[(5.0, 4.0), (7.5, 4.0)]);
    assert_eq!(words(&app)[1], "Piece removed.");
    assert_eq!(rects(&app).len(), 1);
}

#[test]
fn cards_only_ever_exchange_places() {
    let mut app = first_visit(english());
    switch_to(&mut app, Toy::Swap);
    swipe(&mut app, &[(0.0, 2.0), (1.0, 0.0)]);
    swipe(&mut app, &[(1.0, 2.0), (0.0, 1.0)]);
    swipe(&mut app, &[(0.0, 0.0), (5.0, 0.0)]);
    assert_eq!(picture(&app), "*B*/A*.");
    for (rows, cols, gaps) in [(5, 5, 4), (2, 2, 1), (2, 2, 2), (5, 2, 3)] {
        act(
            &mut app,
            [Edit::Resize(Size::new(rows, cols)), Edit::Swap(SwapEdit::SetGaps(gaps))]
                .map(Action::from),
        );
        assert_eq!(Texts::of(&app).gaps, gaps);
        assert!(Puzzle::new(app.layout().clone()).is_ok());
    }
}

#[test]
fn klotski_is_drawn_by_taps_and_swipes_and_only_the_user_names_its_generals() {
    let mut app = first_visit(english());
    switch_to(&mut app, Toy::Klotski);
    swipe(&mut app, &[(0.0, 1.0), (1.0, 2.0)]);
    swipe(&mut app, &[(0.0, 0.0), (2.0, 0.0)]);
    swipe(&mut app, &[(2.0, 1.0), (2.0, 2.0)]);
    swipe(&mut app, &[(4.0, 0.0)]);
    assert_eq!(picture(&app), "BAA./BAA./.CC./..../D...");
    let names = |app: &App| [1, 2].map(|index| app.layout().pieces[index].general());
    assert_eq!(names(&app), [None, None]);
    act(
        &mut app,
        [
            Edit::Klotski(KlotskiEdit::Name(1, General::MaChao)),
            Edit::Klotski(KlotskiEdit::Name(2, General::GuanYu)),
        ]
        .map(Action::from),
    );
    app.act(Edit::Klotski(KlotskiEdit::Name(1, General::GuanYu)));
    assert_eq!(names(&app), [Some(General::GuanYu), None]);
}

#[test]
fn the_first_exit_follows_the_language_but_a_change_of_language_moves_nothing() {
    let mut app = first_visit(chinese());
    let scene = Scene::of(&app);
    assert_eq!(scene.exit, Some(Exit { side: Direction::Down, lane: 3 }));
    act(&mut app, [SettingsAction::SetLanguage(english()).into()]);
    assert_eq!(Scene::of(&app), scene);
    assert_eq!(
        Scene::of(&first_visit(english())).exit,
        Some(Exit { side: Direction::Right, lane: 2 })
    );
}

#[test]
fn a_faulty_text_opens_with_its_fault_marked() {
    let mut app = opened("BB..../.B..../AA..../....../....../......");
    assert_eq!(Scene::of(&app).faulty_cells, [Cell::new(1, 1)]);
    act(&mut app, [SettingsAction::SetLanguage(chinese()).into()]);
    assert_eq!(
        words(&app)[1],
        "B 不是直的：它在第 2 行第 2 列拐了弯。任意形状请在开头写上“toy: blocks”。"
    );
    act(&mut app, [Edit::Remove(1).into(), EditorAction::Solve(Help::Steps).into()]);
    assert!(app.playing().is_some());
}

#[test]
fn every_example_takes_the_moves_and_cells_that_it_claims() {
    for &toy in Toy::ALL {
        for example in examples(toy) {
            let puzzle = Puzzle::new(example.layout(toy)).unwrap();
            let (moves, _) = support::solve(&puzzle, Count::Moves).unwrap();
            let (_, cells) = support::solve(&puzzle, Count::Cells).unwrap();
            let claimed = Count::ALL.map(|count| example.length(count).amount);
            let name = words_of(english()).say(example.name.clone());
            assert_eq!((puzzle.layout().toy(), claimed), (toy, [moves, cells]), "{name}");
        }
    }
}

/// A guessed target, with another car in its lane.
fn two_in_the_lane() -> Page {
    let mut app = first_visit(english());
    swipe(&mut app, &[(2.0, 0.0), (2.0, 1.0)]);
    swipe(&mut app, &[(2.0, 3.0), (2.0, 4.0)]);
    app
}

#[test]
fn a_target_dragged_off_its_lane_and_back_is_the_target_again() {
    let mut app = two_in_the_lane();
    swipe(&mut app, &[(2.0, 0.0), (4.0, 0.0)]);
    assert_eq!(words(&app)[1], "The ★ is on another car now.");
    swipe(&mut app, &[(0.0, 0.0), (0.0, 1.0)]);
    swipe(&mut app, &[(4.0, 0.0), (2.0, 0.0)]);
    assert_eq!(app.layout().target(), Some(0));
    let labels: Vec<&str> = app.layout().pieces.iter().map(|piece| &*piece.label).collect();
    assert_eq!(labels, ["B", "C", "D"]);
}

#[test]
fn a_red_or_chosen_target_stays_the_target() {
    for choice in [Edit::Paint(1, Colour::Red), Edit::Cars(CarEdit::MakeTarget(1))] {
        let mut app = two_in_the_lane();
        let exit = Edit::MoveExit(Exit { side: Direction::Left, lane: 2 });
        for edit in [choice, Edit::Move(1, Cell::new(5, 0)), exit, Edit::Paint(0, Colour::Red)] {
            app.act(edit);
            assert_eq!(app.layout().target(), Some(1));
        }
    }
}

#[test]
fn turning_a_piece_twice_puts_it_back() {
    for index in 0..10 {
        let mut app = opened(STUCK_PARENT);
        act(&mut app, [Edit::Rotate(index), Edit::Rotate(index)].map(Action::from));
        assert_eq!(picture(&app), STUCK_PARENT);
    }
}

#[test]
fn shrinking_says_how_many_pieces_went_and_offers_them_back() {
    let mut app = opened(STUCK_PARENT);
    press(&mut app, &[("board", 0)]);
    app.act(EditorAction::Step(Dimension::Rows, -1));
    assert_eq!(
        DialogView::of(&app),
        Some(DialogView::Board("2 pieces didn’t fit any more.".into()))
    );
    app.act(EditorAction::Step(Dimension::Rows, -1));
    assert_eq!(
        DialogView::of(&app),
        Some(DialogView::Board("4 pieces didn’t fit any more.".into()))
    );
    app.act(NoticeAction::Accept(0));
    assert_eq!(picture(&app), STUCK_PARENT);
}

#[test]
fn a_swipe_that_starts_a_little_astray_draws_what_was_meant() {
    for (start, end, meant) in [
        ((0.0, -0.6), (0.0, 1.0), Rect::new(0, 0, 1, 2)),
        ((-0.6, 0.0), (-0.4, 2.0), Rect::new(0, 0, 1, 3)),
        ((2.0, 5.6), (2.0, 4.0), Rect::new(2, 4, 1, 2)),
        ((5.0, 1.4), (5.0, 3.0), Rect::new(5, 2, 1, 2)),
    ] {
        let mut app = opened("....../....../AA..../....../....../......");
        swipe(&mut app, &[start, end]);
        assert_eq!(rects(&app), [Rect::new(2, 0, 1, 2), meant], "{start:?}");
        assert!(holds(&app, Condition::Tray));
    }
}

#[test]
fn an_unpainted_car_has_no_colour_and_lands_as_the_tray_shows_it() {
    let mut app = opened(STUCK_PARENT);
    app.act(Edit::Paint(0, Colour::Red));
    let paints: Vec<_> = Scene::of(&app).sprites.iter().map(|sprite| sprite.paint).collect();
    let in_tray = "unpainted";
    assert!(TrayButton::all(&app).last().unwrap().picture.contains(in_tray));
    assert!(paints[0] == "red" && paints[1..].iter().all(|&paint| paint == in_tray));
    assert!(in_tray.parse::<Colour>().is_err());
}

#[test]
fn klotskis_exit_is_dragged_anywhere_and_turns_with_the_board() {
    let mut app = opened(KLOTSKI);
    swipe(&mut app, &[(4.7, 2.0), (3.6, -0.7)]);
    assert_eq!(app.layout().exit(), Some(Exit { side: Direction::Left, lane: 3 }));
    act(&mut app, [EditorAction::Solve(Help::Steps).into()]);
    let length = counter(&app);
    act(&mut app, [Action::ShowEditor, Edit::Turn.into(), EditorAction::Solve(Help::Steps).into()]);
    assert_eq!((app.layout().size, counter(&app)), (Size::new(4, 5), length));
    assert_eq!(linked(app.address()).layout.unwrap().exit(), app.layout().exit());
}

#[test]
fn what_the_reader_assumed_is_shown_with_the_board_and_a_picture_is_not_taken_for_text() {
    let mut app = opened(".A..BB/.A.C../RR.C../...C.D/..EE.D/......");
    assert!(words(&app)[1].contains("the target may be A"));
    let picture = "\u{fffd}PNG\r\n\u{1a}\n\0\0\0\rIHDR";
    assert!(text::is_binary(&text::decode(picture.as_bytes())));
    let picture = PasteAction::OpenFile(OpenedFile::NotText);
    act(&mut app, [DialogAction::Show(DialogName::Paste).into(), picture.into()]);
    let Some(DialogView::Paste(PasteView { text, message, .. })) = DialogView::of(&app) else {
        panic!()
    };
    assert!(text.is_empty() && message.contains("not text"));
}

#[test]
fn a_copied_board_keeps_its_colours_and_its_target() {
    let mut app = opened(STUCK_PARENT);
    act(&mut app, [Edit::Paint(0, Colour::SkyBlue), Edit::Paint(1, Colour::Red)].map(Action::from));
    let copied = text::write(app.layout()).text();
    assert_eq!(pasted(&copied), Import::from(app.layout().clone()), "{copied}");
}

#[test]
fn a_copied_klotski_keeps_its_generals_names() {
    for text in [KLOTSKI, "张曹曹马/张曹曹马/赵关关黄/赵卒卒黄/卒..卒"] {
        let mut app = opened(text);
        assert!(!text::write(app.layout()).text().contains("names"));
        app.act(Edit::Klotski(KlotskiEdit::Name(0, General::ZhaoYun)));
        let copied = text::write(app.layout()).text();
        assert_eq!(pasted(&copied), Import::from(app.layout().clone()), "{copied}");
    }
}

#[test]
fn a_press_anywhere_inside_a_piece_drags_it() {
    for row in [1.52, 2.0, 2.48] {
        for col in [1.52, 2.5, 3.48] {
            for (down, across) in [(2.0, 0.0), (-2.0, 0.0), (0.0, 2.0), (0.0, -2.0), (0.3, 2.0)] {
                let mut app = opened("....../....../..AA../....../....../......");
                swipe(&mut app, &[(row, col), (row + down, col + across)]);
                let moved = Rect::new(2 + down as i32, 2 + across as i32, 1, 2);
                assert_eq!(rects(&app), [moved], "from {row}, {col}");
            }
        }
    }
}

#[test]
fn a_slanted_swipe_draws_a_general_once_cao_cao_is_there() {
    let mut app = opened(".AA./.AA./..../..../B...");
    swipe(&mut app, &[(2.0, 2.0), (3.1, 2.8)]);
    assert_eq!(picture(&app), ".AA./.AA./..C./..C./B...");
}

#[test]
fn a_drawn_board_is_coloured_in_one_pass_at_one_tap_a_car() {
    let mut app = opened("colours: C=teal\nBB..x./..C.../AAC.../....../...DDD/......");
    let paint = |colour: Colour| Button { command: Command::Paint, value: colour as i32 }.action();
    swipe(&mut app, &[(0.0, 0.0)]);
    press(&mut app, &[("colours", 0)]);
    for colour in [Colour::Pink, Colour::Red, Colour::Blue] {
        assert!(holds(&app, Condition::Colours));
        act(&mut app, paint(colour));
    }
    let colours = Vec::from_iter(app.layout().pieces.iter().filter_map(|piece| piece.colour));
    assert_eq!(colours, [Colour::Pink, Colour::Teal, Colour::Red, Colour::Blue]);
    assert!(holds(&app, Condition::Tray));
}

#[test]
fn painting_a_car_red_keeps_the_star_in_the_exits_lane_and_the_palette_open() {
    let mut app = first_visit(english());
    for (row, col) in [(0.0, 0.0), (2.0, 0.0), (2.0, 3.0), (4.0, 0.0)] {
        swipe(&mut app, &[(row, col), (row, col + 1.0)]);
    }
    act(&mut app, [NoticeAction::Dismiss.into()]);
    swipe(&mut app, &[(0.0, 0.0)]);
    press(&mut app, &[("colours", 0)]);
    let red = Colour::ALL.iter().position(|&it| it == Colour::Red).unwrap() as i32;
    for (paint, star) in [(red, 0), (red + 1, 0), (red, 3)] {
        press(&mut app, &[("paint", paint)]);
        assert_eq!(target(&app), Some(Rect::new(2, star, 1, 2)));
        assert!(holds(&app, Condition::Colours));
    }
}

#[test]
fn letters_show_only_where_a_text_or_a_card_gave_them() {
    let has_letters = |app: &App| {
        let captions = Scene::of(app).sprites.into_iter().flat_map(|it| it.captions.large);
        captions.filter(|caption| caption != "★").count() > 0
    };
    let mut typed = opened(STUCK_PARENT);
    swipe(&mut typed, &[(4.0, 0.0), (4.0, 1.0)]);
    assert!(has_letters(&reloaded(&typed)));

    press(&mut typed, &[("clear", 0)]);
    swipe(&mut typed, &[(0.0, 0.0), (0.0, 1.0)]);
    let mut friend = at_home(english());
    follow_link(&mut friend, typed.address());
    assert!(!has_letters(&typed) && !has_letters(&reloaded(&typed)) && !has_letters(&friend));

    for toy in [Toy::Cars, Toy::Blocks] {
        act(&mut friend, [Action::ChooseToy(toy), PlayAction::Start.into()]);
        assert!(!has_letters(&friend), "{toy:?}");
    }
    let card = support::puzzle(STUCK_PARENT);
    follow_link(&mut friend, &link::write_for_play(card.layout()));
    assert!(has_letters(&friend));
}
