//! Drawing and solving blocks of any shape.

use unjam_app::*;
use unjam_core::*;

use crate::driver::*;

const MA: &str = "toy: blocks\nAAAXX/BBCCX/YDDEE/YYFFF/..G..\ngoal: ...XX/...YX/...YY/...../.....";

fn empty_blocks() -> Page {
    let mut app = first_visit(english());
    switch_to(&mut app, Toy::Blocks);
    app
}

fn rows(app: &App) -> [String; 2] {
    app.layout().marked_rows().map(|rows| rows.join("/"))
}

#[test]
fn pieces_are_traced_and_a_goal_is_dragged() {
    let mut app = empty_blocks();
    swipe(&mut app, &[(0.0, 0.0), (2.0, 0.1), (2.0, 1.0)]);
    swipe(&mut app, &[(0.0, 1.0), (0.0, 3.0), (0.0, 2.0), (1.0, 2.0)]);
    swipe(&mut app, &[(3.0, 3.0), (4.0, 4.1)]);
    swipe(&mut app, &[(2.0, 3.0)]);
    assert_eq!(rows(&app)[0], "BCCC./B.C../BB.E./...DD/...DD");

    act(&mut app, [EditorAction::Solve(Help::Steps).into()]);
    assert_eq!(app.notice(), Some(Notice::Fault(Fault::NoGoal)));
    press(&mut app, &[("accept", 0)]);
    swipe(&mut app, &[(3.0, 3.0), (3.0, 1.0)]);
    swipe(&mut app, &[(4.0, 2.0), (4.0, 1.0)]);
    assert_eq!(rows(&app), ["BCCC./B.C../BB.E./...DD/...DD", "...../...../...../DD.../DD..."]);
    press(&mut app, &[("solve", 0)]);
    assert_eq!(words(&app)[0], "Slide the ★ piece left 3 squares");
    assert_eq!(Scene::of(&app).goals[0].region.rect, Rect::new(3, 0, 2, 2));
}

#[test]
fn taps_alone_grow_a_piece_and_set_and_drop_its_goal() {
    let mut app = empty_blocks();
    for cell in [(0.0, 0.0), (0.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
        swipe(&mut app, &[cell]);
    }
    press(&mut app, &[("place-goal", 0)]);
    swipe(&mut app, &[(4.0, 4.0)]);
    assert_eq!(rows(&app), ["BB.../.B.../...../...../.....", "...../...../...../...BB/....B"]);
    press(&mut app, &[("rows", -1), ("turn", 0)]);
    assert_eq!(rows(&app), ["...B/..BB/..../..../....", "..../..../..../.B../BB.."]);
    swipe(&mut app, &[(0.0, 3.0)]);
    press(&mut app, &[("drop-goal", 0)]);
    assert_eq!(app.layout().goals().count(), 0);
}

#[test]
fn a_shape_that_klotski_lacks_is_offered_as_blocks() {
    let mut app = first_visit(english());
    switch_to(&mut app, Toy::Klotski);
    swipe(&mut app, &[(0.0, 1.0), (1.0, 2.0)]);
    assert_eq!(app.notice(), None);
    swipe(&mut app, &[(2.0, 0.0), (2.0, 2.0)]);
    assert_eq!(words(&app)[1], "Klotski has no piece of that shape.");
    press(&mut app, &[("accept", 0)]);
    assert_eq!(rows(&app), [".XX./.XX./BBB./..../....", "..../..../..../.XX./.XX."]);
}

#[test]
fn a_solution_survives_a_detour_a_reload_and_a_turn_though_two_pieces_share_a_corner() {
    let mut app = solving("toy: blocks\nAX../XX../..B.\ngoal: ..../...X/..XX");
    assert!(app.address().ends_with("&v=3") && opened(KLOTSKI).address().ends_with("&v=2"));
    swipe(&mut app, &[(1.0, 1.0), (1.0, 2.0)]);
    let (position, left) = (app.playing().unwrap().position(), app.playing().unwrap().left());
    assert_eq!(position.origin(0), Some(Cell::new(0, 0)));
    let mut app = reloaded(&app);
    assert_eq!(app.playing().unwrap().position(), position);
    press(&mut app, &[("edit", 0), ("turn", 0), ("accept", 0)]);
    assert_eq!(app.playing().unwrap().left(), left);
}

#[test]
fn hints_lead_through_mas_puzzle() {
    let mut app = opened(MA);
    press(&mut app, &[("hint", 0)]);
    while !holds(&app, Condition::Solved) {
        assert!(!words(&app)[0].is_empty());
        press(&mut app, &[("next", 0)]);
    }
    assert_eq!(words(&app), ["It’s home!", "23 moves, the fewest possible"]);
    assert!(holds(&app, Condition::HasChart));
}

#[test]
fn a_goal_out_of_reach_and_a_miscopy_are_told_apart() {
    let app = solving("toy: blocks\nXX./...\ngoal: .../.XX\nlanes: yes");
    assert_eq!(app.notice(), Some(Notice::Stranded { piece: 0, why: msg!("stranded") }));
    let mut app = solving("toy: blocks\nXA./XAA/...\ngoal: ..X/..X/...");
    assert!(matches!(app.notice(), Some(Notice::Miscopied(_))));
    press(&mut app, &[("accept", 0)]);
    assert!(app.playing().is_some());
}

#[test]
fn a_search_that_outlasts_the_users_patience_gives_a_way_marked_as_not_proven() {
    let mut app = opened(
        "toy: blocks\nXXABBCC/XXABBDD/EEFGH../IIIJK../IIIJK..\ngoal: ......./......./......./.....XX/.....XX",
    );
    app.act(EditorAction::Solve(Help::Steps));
    settle_at(&mut app, 20);
    assert!(words(&app)[1].ends_with("Not proven shortest"));
    assert!(holds(&app, Condition::Provable));
}

#[test]
fn lanes_do_not_outlast_their_puzzle() {
    let mut app = first_visit(english());
    switch_to(&mut app, Toy::Blocks);
    press(&mut app, &[("examples", 0), ("load", 5), ("solve", 0), ("next", 0)]);
    assert!(app.layout().has_lanes());
    press(&mut app, &[("draw", 0)]);
    assert!(!app.layout().has_lanes());
}

#[test]
fn a_tap_puts_the_elbow_of_an_l_where_the_finger_is() {
    for (rows, elbow) in [
        ("XX.../X....", (0, 0)),
        ("XX.../.X...", (0, 1)),
        ("X..../XX...", (1, 0)),
        (".X.../XX...", (1, 1)),
    ] {
        let blank = "...../...../.....";
        let mut app = opened(&format!("toy: blocks\n{rows}/{blank}\ngoal: {blank}/{rows}"));
        swipe(&mut app, &[(elbow.0 as f32, elbow.1 as f32)]);
        press(&mut app, &[("place-goal", 0)]);
        swipe(&mut app, &[(3.0, 3.0)]);
        let (_, goal) = app.layout().goals().next().unwrap();
        assert_eq!(goal.origin(), Cell::new(3 - elbow.0, 3 - elbow.1), "{rows}");
    }
}

#[test]
fn a_smaller_board_says_what_became_of_the_goal() {
    for (text, told) in [
        ("toy: blocks\nX../.../...\ngoal: .../.../..X", "A goal had to move."),
        ("toy: blocks\nXY./.../...\ngoal: .../..Y/..X", "A goal had no room, and is gone."),
        ("exit: right-6\nBB..../....../....../....../....../......", "The exit has moved."),
    ] {
        let mut app = opened(text);
        let before = app.layout().clone();
        press(&mut app, &[("rows", -1)]);
        assert_eq!(words(&app)[1], told);
        press(&mut app, &[("accept", 0)]);
        assert_eq!(app.layout(), &before);
    }
}

/// The initials of the colours on the board, and of those in its goal.
fn colours(app: &App) -> [String; 2] {
    let layout = app.layout();
    let initial = |piece: Option<usize>| {
        piece.map_or('.', |it| {
            layout.pieces[it].colour.map_or('?', |it| it.name().chars().next().unwrap())
        })
    };
    let goal_at =
        |cell| layout.goals().find(|(_, goal)| goal.contains(cell)).map(|(piece, _)| piece);
    let cells = || layout.size.bounds().cells();
    [
        cells().map(|cell| initial(layout.piece_at(cell))).collect(),
        cells().map(|cell| initial(goal_at(cell))).collect(),
    ]
}

#[test]
fn pieces_of_one_shape_and_colour_are_alike_and_the_goal_is_painted_with_them() {
    let mut app = empty_blocks();
    press(&mut app, &[("rows", -1), ("rows", -1), ("rows", -1), ("columns", -1), ("columns", -1)]);
    for cell in [(0.0, 0.0), (0.0, 1.0), (0.0, 2.0), (1.0, 0.0), (0.0, 0.0)] {
        swipe(&mut app, &[cell]);
    }
    let [red, blue] = [Colour::Red, Colour::Blue].map(|colour| ("paint", colour as i32));
    press(&mut app, &[("colours", 0), red, blue, blue, red]);
    assert_eq!(app.layout().groups(), [[0, 3], [1, 2]]);

    act(&mut app, [Action::Cancel]);
    press(&mut app, &[("place-goal", 0)]);
    for cell in [(0.0, 0.0), (1.0, 2.0), (0.0, 0.0), (1.0, 1.0), (0.0, 1.0), (1.0, 1.0)] {
        swipe(&mut app, &[cell]);
    }
    assert_eq!(colours(&app), ["rbbr..", "....br"], "a second colour on a cell replaces the first");
    assert_eq!(
        Vec::from_iter(Scene::of(&app).goals.iter().map(|goal| goal.paint)),
        ["red", "blue"]
    );

    // The piece that was tapped for the red goal goes, and the other red one fills it.
    press(&mut app, &[("place-goal", 0)]);
    swipe(&mut app, &[(0.0, 0.0)]);
    press(&mut app, &[("delete", 0)]);
    assert_eq!(colours(&app), [".bbr..", "....br"]);
    press(&mut app, &[("undo", 0)]);

    let app = &mut visit(&app);
    assert_eq!((colours(app)[1].as_str(), app.layout().groups().len()), ("....br", 2));
    press(app, &[("solve", 0)]);
    assert_eq!(counter(app), "2 left");
    press(app, &[("next", 0); 2]);
    assert!(holds(app, Condition::Solved));
}

#[test]
fn a_race_board_takes_a_new_scramble_at_one_tap_a_tile() {
    let mut app = empty_blocks();
    press(&mut app, &[("examples", 0), ("load", 7)]);
    swipe(&mut app, &[(0.0, 0.0)]);
    let [_, goal] = colours(&app);
    let paints = [Colour::Green, Colour::Yellow, Colour::White].map(|it| ("paint", it as i32));
    press(&mut app, &[("colours", 0), paints[0], paints[1], paints[2]]);
    assert_eq!((&colours(&app)[0][..5], &colours(&app)[1]), ("gywbo", &goal));
    assert!(app.layout().groups().iter().all(|group| group.len() == 4));
}

#[test]
fn tiles_that_a_text_calls_by_their_colours_keep_their_letters_in_a_link() {
    let app = opened("singles: yes\nRGR/B.B\ngoal: RR./..B");
    let paints = |app: &App| {
        Vec::from_iter(Scene::of(app).sprites.iter().map(|it| (it.label.clone(), it.paint)))
    };
    assert_eq!(
        paints(&app)[..3],
        [("R".into(), "red"), ("G".into(), "green"), ("R".into(), "red")]
    );
    let link = link::write(app.layout());
    assert!(link.ends_with("&like=a0abb&labels=RGRBB&v=4"), "{link}");
    assert_eq!(link::layout(&link).as_ref(), Some(app.layout()));
}

#[test]
fn a_pattern_leaves_the_floor_plain_and_its_chapters_name_colours() {
    assert_eq!(Scene::of(&opened(MA)).goals_on_floor().len(), 2);
    let mut app = empty_blocks();
    press(&mut app, &[("examples", 0), ("load", 6), ("solve", 0)]);
    assert!(Scene::of(&app).goals_on_floor().is_empty());
    assert_eq!(Texts::of(&app).chapter.unwrap().title, "Bring a blue piece home");
}
