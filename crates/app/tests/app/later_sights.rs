//! A later photo or frame of the toy keeps the goal where it really is.

use unjam_app::*;
use unjam_core::*;

use crate::camera::Watched;
use crate::driver::*;
use crate::pictures::{photo_view, read};

const SIX_MOVES_ON: &str = "GH.C/DJ.C/DBBF/ABBF/AIEE";
const PENNANT: &str = "toy: blocks\nXXAA/XXBB/CD../EFGG/EFHH\ngoal: ..../..../..../XX../XX..";

/// What the reader makes of the toy, turned so many times. An exit that it cannot see is put below.
fn sight(layout: &Layout, turns: usize, is_exit_seen: bool) -> Reading {
    let mut layout = layout.without_looks();
    (0..turns).for_each(|_| layout.turn());
    if !is_exit_seen && layout.size.rows > layout.size.cols {
        layout.move_exit(Exit { side: Direction::Down, lane: 1 });
    }
    layout.sort();
    Reading { is_exit_seen, ..layout.into() }
}

fn layout(text: &str) -> Layout {
    support::puzzle(text).layout().clone()
}

fn show_photo(app: &mut Page, reading: Reading) {
    press(app, &[("looks-different", 0)]);
    read(app, Ok(reading));
}

fn left(app: &App) -> usize {
    app.playing().unwrap().left().amount
}

fn fewest(layout: &Layout) -> usize {
    let puzzle = Puzzle::new(layout.clone()).unwrap();
    let search = Solver::default().search(&puzzle, &puzzle.start(), Count::Moves, 1 << 28);
    let Outcome::Solved(steps) = search.finish().0 else { panic!() };
    steps.len()
}

#[test]
fn klotski_goes_on_the_right_way_up_from_a_photo_and_from_the_camera() {
    for (turns, is_exit_seen) in [(0, true), (0, false), (1, true), (2, true), (2, false)] {
        let reading = sight(&layout(SIX_MOVES_ON), turns, is_exit_seen);
        let mut app = solving(KLOTSKI);
        act(&mut app, [GuideAction::Jump(43).into()]);
        show_photo(&mut app, reading.clone());
        press(&mut app, &[("load", 0)]);
        assert_eq!(counter(&app), "32 left", "{turns} {is_exit_seen}");

        let mut watched = Watched::following(KLOTSKI);
        act(&mut watched.app, [GuideAction::Jump(43).into()]);
        watched.see(Finding::Unchanged);
        watched.see(Finding::Read { reading, is_target_sure: true });
        assert_eq!(counter(&watched.app), "32 left", "{turns} {is_exit_seen}");
    }
}

#[test]
fn however_far_a_child_wanders_the_way_up_is_right_or_is_asked() {
    let (puzzle, mut rng, mut questions) = (support::puzzle(KLOTSKI), Rng::new(5), 0);
    let plan = solving(KLOTSKI).playing().unwrap().steps();
    for case in 0..32 {
        let mut position = puzzle.after(&plan[..2 * case]);
        for _ in 0..60 {
            let moves = Vec::from_iter(puzzle.all_moves(&position));
            position.make(rng.pick(&moves).unwrap());
        }
        let toy = puzzle.layout_at(&position);
        let (turns, is_exit_seen) = (case % 2 * 2, case % 4 < 2);
        let mut app = solving(KLOTSKI);
        show_photo(&mut app, sight(&toy, turns, is_exit_seen));
        press(&mut app, &[("load", 0)]);
        if let Some(DialogView::WayUp(choices)) = DialogView::of(&app) {
            let exit = sight(&toy, turns, true).layout.exit();
            let right = choices.iter().position(|choice| choice.scene.exit == exit).unwrap();
            press(&mut app, &[("load", right as i32)]);
            questions += 1;
        }
        assert_eq!(left(&app), fewest(&toy), "case {case}");
    }
    assert!((1..=16).contains(&questions), "{questions}");
}

#[test]
fn pennant_stays_pennant_though_the_reader_takes_it_for_klotski() {
    for (seen, expected) in [("XXAA/XXBB/..CD/EFGG/EFHH", 57), ("XXAA/XXBB/CD../EFGG/EFHH", 59)] {
        let mut app = solving(PENNANT);
        show_photo(&mut app, sight(&layout(&format!("toy: klotski\n{seen}")), 2, false));
        assert_eq!(photo_view(&app).scene.unwrap().toy, Toy::Blocks);
        press(&mut app, &[("load", 0)]);
        assert_eq!((app.layout().toy(), left(&app)), (Toy::Blocks, expected));
    }

    let mut app = solving(PENNANT);
    show_photo(&mut app, sight(&layout("toy: klotski\nXXAA/XXBB/CC../EFGG/EFHH"), 0, false));
    press(&mut app, &[("load", 0)]);
    assert_eq!(app.notice(), Some(Notice::OtherPuzzle));
    assert_eq!(
        Vec::from_iter(app.layout().goals().map(|(_, it)| it.rect)),
        [Rect::new(3, 0, 2, 2)]
    );
}

#[test]
fn a_star_that_is_corrected_in_the_dialog_beats_the_known_one() {
    let cars = "..BBC./....C./XX.DC./E..D../E.FF../......";
    for (tapped, is_same_puzzle) in [(Rect::new(4, 2, 1, 2), false), (Rect::new(2, 0, 1, 2), true)]
    {
        let mut app = solving(&format!("colours: D=pink\n{cars}"));
        let mut seen = layout(cars);
        seen.set_target(seen.piece_at(Cell::new(0, 2)));
        show_photo(&mut app, seen.into());
        app.act(PhotoAction::Tap(Point::centre_of(tapped.origin().rect())));
        press(&mut app, &[("load", 0)]);
        assert_eq!((target(&app), app.playing().is_some()), (Some(tapped), is_same_puzzle));
        assert!(app.layout().exit().unwrap().is_in_line_with(tapped));
        assert!(app.layout().pieces.iter().any(|piece| piece.colour == Some(Colour::Pink)));
    }
}

#[test]
fn tiles_keep_their_goal_and_their_parking_place() {
    let seen = Layout::of_tiles(Size::new(3, 3), &[1, 2, 3, 4, 0, 5, 7, 8, 6]);
    for text in ["goal: gap first\n1 2 3/4 8 5/7 6 0", "1 2 3/4 8 5/7 6 0/x x 9"] {
        let mut app = solving(text);
        let goal = app.layout().goal().clone();
        show_photo(&mut app, seen.clone().into());
        press(&mut app, &[("load", 0)]);
        let playback = app.playing().unwrap();
        let now = playback.puzzle().layout_at(&playback.position());
        assert_eq!((now.goal(), &now.numbers()[..9]), (&goal, &seen.numbers()[..]));
    }
}
