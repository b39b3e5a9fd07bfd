//! Scanning and following, with the tracker's reports played by the test.

use unjam_app::*;
use unjam_core::*;

use crate::driver::*;
use crate::game::at_puzzle;
use crate::pictures::read;

const FOUR_MOVES: &str = "..BBC./....C./XX.DC./E..D../E.FF../......";
const GRID: Corners = [[0.0, 0.0], [600.0, 0.0], [600.0, 600.0], [0.0, 600.0]];

pub struct Watched {
    pub app: Page,
    time: u64,
    /// The camera sees the toy turned clockwise by so many degrees.
    degrees: f32,
    stances: Vec<Stance>,
    is_standing: bool,
}

fn reading(text: &str, doubtful: &[Rect]) -> Reading {
    let layout = support::puzzle(text).layout().clone();
    Reading { doubtful: doubtful.to_vec(), ..layout.into() }
}

fn sure(text: &str) -> Finding {
    Finding::Read { reading: reading(text, &[]), is_target_sure: true }
}

/// Each is a piece's first cell and its path, as in "42L".
fn moved(slides: &str) -> Finding {
    let slide = |slide: &str| {
        let [row, col] = [0, 1].map(|at| slide[at..=at].parse().unwrap());
        (Cell::new(row, col), slide.chars().filter_map(Direction::from_letter).collect())
    };
    Finding::Moved(slides.split(' ').map(slide).collect())
}

/// The left, top, right and bottom.
fn bounds(polygon: &[Pixel]) -> [f32; 4] {
    let outermost = |axis: usize, outer: fn(f32, f32) -> f32| {
        polygon.iter().map(|it| it[axis].round()).reduce(outer).unwrap()
    };
    [outermost(0, f32::min), outermost(1, f32::min), outermost(0, f32::max), outermost(1, f32::max)]
}

impl Watched {
    fn begin(mut app: Page, action: impl Into<Action>) -> Self {
        act(&mut app, [action.into(), CameraAction::Opened(CameraControls::default()).into()]);
        Self { app, time: 0, degrees: 0.0, stances: Vec::new(), is_standing: false }
    }

    fn scanning() -> Self {
        Self::begin(first_visit(english()), Action::Scan)
    }

    pub fn following(text: &str) -> Self {
        let mut watched = Self::begin(solving(text), CameraAction::Follow);
        watched.see(Finding::Unchanged);
        watched
    }

    fn frame(&mut self, finding: Finding, advice: Option<Advice>) -> Frame {
        self.time += 200;
        // Only the phone that is held sways, and it is back in the middle at every fifth frame.
        let sway = if self.is_standing || self.time % 1000 != 600 { 0.0 } else { 6.0 };
        let corners = (finding != Finding::NoToy).then(|| {
            let (sin, cos) = self.degrees.to_radians().sin_cos();
            GRID.map(|[x, y]| [x - 300.0, y - 300.0])
                .map(|[x, y]| [300.0 + sway + x * cos - y * sin, 300.0 + x * sin + y * cos])
        });
        let report = FrameReport { corners, finding, advice, stances: self.stances.clone() };
        Frame { believed: self.app.believed(), size: [600.0; 2], time: self.time, report }
    }

    pub fn see(&mut self, finding: Finding) -> bool {
        let frame = self.frame(finding, None);
        let has_changed = self.app.see(frame);
        settle(&mut self.app);
        has_changed
    }

    fn see_for(&mut self, seconds: u64, finding: Finding) -> bool {
        (0..5 * seconds).filter(|_| self.see(finding.clone())).count() > 0
    }

    fn tap(&mut self, point: Pixel) {
        act(&mut self.app, [CameraAction::Press(point).into(), CameraAction::Lift(point).into()]);
    }

    fn view(&self) -> LiveView {
        self.app.live_view(self.time).unwrap()
    }

    pub fn shown(&self) -> String {
        unjam_text::write(&self.app.believed().unwrap()).lines.join("/")
    }
}

#[test]
fn a_sure_scan_solves_with_no_tap_and_draws_the_step_on_the_toy() {
    let mut watched = Watched::scanning();
    assert_eq!(
        (watched.app.believed(), &*words(&watched.app)[0]),
        (None, "Point the camera at the toy")
    );
    watched.see(sure(FOUR_MOVES));
    assert_eq!(counter(&watched.app), "4 left");
    assert!(!watched.view().is_sure);

    assert!(!watched.see(Finding::Unchanged));
    let view = watched.view();
    let rounded = |[x, y]: Pixel| [x.round(), y.round()];
    assert!(view.is_sure);
    assert_eq!(bounds(&view.pieces[0]), [204.0, 404.0, 396.0, 496.0]);
    assert_eq!(bounds(&view.destination[0]), [104.0, 404.0, 296.0, 496.0]);
    let step = view.step.unwrap();
    assert_eq!((rounded(step.shaft[0]), rounded(step.head[1])), ([300.0, 450.0], [120.0, 450.0]));
    assert_eq!(step.legs, [(Direction::Left, Some(1))]);
}

#[test]
fn right_moves_in_any_order_are_praised_and_a_wrong_one_is_planned_around() {
    let mut watched = Watched::following(FOUR_MOVES);
    watched.see(moved("04DDD 42L 23D"));
    assert_eq!(
        (&*counter(&watched.app), watched.app.take_sounds()),
        ("1 left", vec![Sound::Right])
    );
    assert_eq!(watched.app.notice(), None);

    watched.see(moved("33U"));
    assert_eq!(
        (watched.app.playing().unwrap().left().amount, watched.app.take_sounds()),
        (2, vec![Sound::Stray])
    );
    assert_eq!(Panel::of(&watched.app).words.unwrap().offers, [""; 0]);

    watched.see(moved("23D 20RRRR"));
    assert!(watched.app.playing().unwrap().next_step().is_none());
    assert!(watched.app.camera().is_none() && watched.app.take_sounds() == [Sound::Right]);
}

#[test]
fn a_hand_fades_the_arrow_and_changes_nothing_that_is_saved() {
    let mut watched = Watched::following(FOUR_MOVES);
    let saved = watched.app.phone.store.items.borrow().clone();
    assert!(!watched.see_for(3, Finding::Covered));
    assert_eq!((watched.view().is_sure, &*watched.view().advice), (false, ""));
    assert_eq!(watched.app.phone.store.items.borrow().clone(), saved);
}

#[test]
fn advice_comes_only_after_a_second_of_being_unsure() {
    let mut watched = Watched::following(FOUR_MOVES);
    let mut advice_after = |finding| {
        let frame = watched.frame(finding, Some(Advice::Flatter));
        watched.app.see(frame);
        watched.view().advice
    };
    assert!((0..9).all(|_| advice_after(Finding::Unchanged).is_empty()));
    assert!((0..4).all(|_| advice_after(Finding::Unsure).is_empty()));
    assert!(advice_after(Finding::Unsure).starts_with("Flatter"));
}

#[test]
fn next_works_and_the_toy_has_a_while_to_catch_up_before_it_overrules() {
    let mut watched = Watched::following(FOUR_MOVES);
    let late = watched.frame(moved("30D"), None);
    watched.app.act(GuideAction::Next);
    assert!(!watched.app.see(late) && !watched.view().is_sure);
    assert!(!watched.see_for(3, moved("41R")));
    assert_eq!(counter(&watched.app), "3 left");

    watched.time += 1000;
    watched.see(moved("41R"));
    assert_eq!(
        (&*counter(&watched.app), watched.app.notice()),
        ("4 left", Some(Notice::Corrected))
    );
}

#[test]
fn an_unsure_target_takes_one_tap_and_no_star_is_shown_before_it() {
    let mut watched = Watched::scanning();
    watched.see(Finding::Read { reading: reading(FOUR_MOVES, &[]), is_target_sure: false });
    assert_eq!(words(&watched.app)[0], "Tap the car that must get out");
    assert!(Scene::of(&watched.app).sprites.iter().all(|sprite| !sprite.is_target));
    swipe(&mut watched.app, &[(5.0, 3.0), (5.0, 4.0)]);
    assert_eq!(
        (picture(&watched.app).as_str(), watched.app.playing().is_some()),
        (FOUR_MOVES, false)
    );
    swipe(&mut watched.app, &[(4.0, 2.0)]);
    assert_eq!(target(&watched.app), Some(Rect::new(4, 2, 1, 2)));
    assert!(watched.app.playing().is_some() && watched.app.camera().is_some());
}

#[test]
fn a_doubt_can_be_corrected_by_hand_and_that_is_not_undone() {
    let mut watched = Watched::scanning();
    let doubted = reading(FOUR_MOVES, &[Rect::new(3, 0, 2, 1)]);
    watched.see(Finding::Read { reading: doubted, is_target_sure: true });
    press(&mut watched.app, &[("correct", 0)]);
    assert_eq!(watched.app.notice(), Some(Notice::Doubtful));
    assert_eq!(watched.app.screen(), ScreenName::Editor);
    watched.app.act(Edit::Remove(0));
    watched.time += 10_000;
    assert!(!watched.see(sure(FOUR_MOVES)));
    act(&mut watched.app, [EditorAction::Solve(Help::Steps).into()]);
    assert!(watched.app.playing().is_some() && watched.app.camera().is_some());
}

#[test]
fn a_toy_that_has_moved_far_keeps_the_turn_the_target_and_the_colours() {
    let mut watched = Watched::following(&format!("colours: D=pink\n{FOUR_MOVES}"));
    let far = "BB..../...D../XX.D../....C./EFF.C./E...C.".to_owned();
    let mut upside_down = reading(&far, &[]);
    (0..2).for_each(|_| upside_down.layout.turn());
    upside_down.layout.set_target(Some(0));
    watched.see(Finding::Read { reading: upside_down, is_target_sure: false });
    assert_eq!(watched.shown(), far);
    assert!(matches!(watched.app.notice(), Some(Notice::Detour { .. })));
    assert!(watched.app.layout().pieces.iter().any(|piece| piece.colour == Some(Colour::Pink)));
    assert!(watched.app.playing().is_some() && recent(&watched.app).len() == 1);
}

#[test]
fn the_camera_rests_when_nothing_changes_and_is_released_after_a_minute_with_no_toy() {
    let mut watched = Watched::following(FOUR_MOVES);
    let pause = |watched: &Watched| watched.app.camera().unwrap().pause();
    watched.see_for(4, Finding::Unchanged);
    assert!(pause(&watched) > 0);
    watched.see(Finding::Covered);
    assert_eq!(pause(&watched), 0);

    watched.see(moved("42L"));
    assert!(!watched.see_for(59, Finding::NoToy) && watched.see_for(2, Finding::NoToy));
    assert!(watched.app.camera().is_none() && words(&watched.app)[1].contains("for a minute"));
    assert_eq!(counter(&watched.app), "3 left");
}

#[test]
fn every_failure_ends_in_the_photo_or_in_the_player_with_its_place() {
    use CameraFailure::*;
    for failure in [Absent, NoHttps, Denied, Stopped, NoReader, Idle] {
        let mut app = Watched::scanning().app;
        app.act(CameraAction::Failed(failure));
        let Some(DialogView::Photo(photo)) = DialogView::of(&app) else { panic!("{failure:?}") };
        assert_eq!((photo.reason.is_empty(), app.camera().is_none()), (failure == Absent, true));

        let mut app = Watched::following(FOUR_MOVES).app;
        act(&mut app, [GuideAction::Next.into(), CameraAction::Failed(failure).into()]);
        let offers_photo = matches!(DialogView::of(&app), Some(DialogView::Photo(_)));
        let is_idle = failure == Idle;
        assert_eq!(
            (&*counter(&app), offers_photo, app.notice()),
            ("3 left", !is_idle, is_idle.then_some(Notice::CameraClosed(Idle)))
        );
    }
}

#[test]
fn a_photo_of_a_toy_that_looks_different_goes_on_from_there_however_it_lies() {
    let mut app = solving(FOUR_MOVES);
    act(&mut app, [GuideAction::Next.into(), PhotoAction::Begin(Purpose::Guide).into()]);
    let mut seen = reading("BB..C./....C./XX..C./E..D../EFFD../......", &[]);
    seen.layout.turn();
    read(&mut app, Ok(seen));
    act(&mut app, [DialogAction::Pick(0).into()]);
    assert_eq!((picture(&app).as_str(), &*counter(&app)), (FOUR_MOVES, "2 left"));
}

#[test]
fn matching_by_hand_starts_from_the_present_step_and_keeps_the_first_board() {
    let mut app = solving(FOUR_MOVES);
    act(&mut app, [GuideAction::Next.into(), GuideAction::MatchByHand.into()]);
    assert_eq!(picture(&app), FOUR_MOVES.replace("E.FF.", "EFF.."));
    assert_eq!(app.notice(), Some(Notice::MatchTheToy));
    assert_eq!(recent(&app), [app.layout().clone(), opened(FOUR_MOVES).layout().clone()]);
}

#[test]
fn a_tap_before_the_first_frame_has_its_grace_too() {
    let mut watched = Watched::begin(solving(FOUR_MOVES), CameraAction::Follow);
    watched.app.act(GuideAction::Next);
    watched.time = 60_000;
    assert!(!watched.see_for(3, moved("41R")));
}

#[test]
fn a_game_on_the_toy_is_checked_counted_in_silence_and_cheered() {
    let mut watched = Watched::begin(at_puzzle(Toy::Cars, 1), CameraAction::Follow);
    let marked = |app: &App| {
        Scene::of(app).sprites.iter().filter(|it| it.emphasis == Emphasis::Faulty).count()
    };
    let moves = |app: &App| Texts::of(app).score.unwrap().moves;
    let puzzle = watched.shown();
    for wrong in [moved("25U"), sure("....../....../XX..../...OOO/....../......")] {
        watched.see(wrong);
        assert_eq!(
            (&*words(&watched.app)[0], marked(&watched.app)),
            ("Set up your toy like this", 1)
        );
        assert_eq!((watched.shown(), moves(&watched.app)), (puzzle.clone(), 0));
    }
    watched.see(Finding::Unchanged);
    assert_eq!((watched.app.take_sounds(), marked(&watched.app)), (vec![Sound::Right], 0));

    watched.see(moved("20R"));
    watched.see(Finding::Unchanged);
    assert_eq!((moves(&watched.app), watched.app.notice()), (1, None));
    assert!(watched.view().pieces.is_empty() && watched.view().step.is_none());
    press(&mut watched.app, &[("game-hint", 0); 3]);
    assert!(watched.view().step.is_some());

    watched.see(sure("....../....../.XX.../.....O/.....O/.....O"));
    watched.see(moved("21RRR"));
    use Sound::*;
    assert_eq!(
        watched.app.take_sounds(),
        [
            Slide(Material::Plastic, 2),
            Hint,
            Hint,
            Hint,
            Slide(Material::Plastic, 3),
            Horn(None),
            Cheer(1)
        ]
    );
    assert!(watched.app.camera().is_none());
    press(&mut watched.app, &[("next-puzzle", 0)]);
    assert_eq!(words(&watched.app)[0], "Set up your toy like this");
}

#[test]
fn the_words_and_the_diagram_turn_with_the_picture_and_do_not_flicker_halfway() {
    let mut watched = Watched::following(FOUR_MOVES);
    press(&mut watched.app, &[("read-aloud", 0)]);
    for (degrees, turns, way, cell) in [
        (50.0, 0, "left", "row 5, column 3"),
        (60.0, 1, "up", "row 3, column 2"),
        (40.0, 1, "up", "row 3, column 2"),
        (185.0, 2, "right", "row 2, column 4"),
        (-80.0, 3, "down", "row 4, column 5"),
        (-20.0, 0, "left", "row 5, column 3"),
    ] {
        let had_turns = Scene::of(&watched.app).turns;
        watched.degrees = degrees;
        assert_eq!(watched.see(Finding::Unchanged), turns != had_turns);
        assert_eq!(Scene::of(&watched.app).turns, turns);
        assert_eq!(words(&watched.app)[0], format!("Slide this car {way} 1 square"));
        let aloud = Announcement::of(&watched.app).aloud.unwrap();
        assert!(aloud.contains(cell) && aloud.contains(way), "{aloud}");
    }
}

#[test]
fn a_game_on_the_toy_does_not_take_the_puzzles_colours_for_the_toys() {
    let mut watched = Watched::begin(at_puzzle(Toy::Cars, 1), CameraAction::Follow);
    watched.see(Finding::Unchanged);
    press(
        &mut watched.app,
        &[("read-aloud", 0), ("game-hint", 0), ("game-hint", 0), ("game-hint", 0)],
    );
    assert_eq!(words(&watched.app)[0], "Slide this truck down 1 square");
    assert!(Announcement::of(&watched.app).aloud.unwrap().starts_with("Slide the truck at row"));
    assert!(Scene::of(&watched.app).sprites.iter().all(|sprite| sprite.paint == "unpainted"));
}

#[test]
fn lifting_a_car_during_follow_starts_no_new_board() {
    let mut watched = Watched::following(FOUR_MOVES);
    watched.see(moved("42L"));
    let (route, shown) = (watched.app.route(), watched.shown());
    for car in ["B", "C", "D", "E", "F"] {
        watched.see(sure(&shown.replace(car, ".")));
        assert_eq!((watched.app.route(), &*counter(&watched.app)), (route, "3 left"), "{car}");
        assert!(!watched.view().is_sure && !watched.view().advice.is_empty());
        watched.see(Finding::Unchanged);
        assert!(watched.view().is_sure && watched.view().advice.is_empty());
    }
    assert_eq!((watched.shown(), recent(&watched.app).len()), (shown, 1));
}

#[test]
fn setting_up_one_card_under_the_camera_saves_one_board() {
    let mut watched = Watched::scanning();
    let cars = "BCDEFGHIJ";
    for placed in 0..=cars.len() {
        let so_far = STUCK_PARENT.replace(|label| cars[placed..].contains(label), ".");
        watched.see(sure(&so_far));
        watched.see(Finding::Unchanged);
        assert!(watched.app.camera().is_some(), "{so_far}");
    }
    assert_eq!((&*counter(&watched.app), &*watched.shown()), ("37 left", STUCK_PARENT));
    assert_eq!(recent(&watched.app), [watched.app.layout().clone()]);
    assert_eq!(recent(&visit(&watched.app)).len(), 1);
}

#[test]
fn scan_another_ignores_the_finished_toy() {
    let at_the_exit = "..BB../....../....XX/E..DC./EFFDC./....C.";
    let mut driven_out = reading(at_the_exit, &[]);
    let star = driven_out.layout.target().unwrap();
    driven_out.layout.pieces.remove(star);
    driven_out.layout.set_target(Some(0));
    let mut watched = Watched::following(FOUR_MOVES);
    watched.see(moved("04DDD 42L 23D 20RRRR"));
    let mut watched = Watched::begin(watched.app, Action::Scan);
    let asks_for_a_card = watched.app.words().say(msg!("camera-next-card"));
    for finding in [sure(at_the_exit), Finding::Read { reading: driven_out, is_target_sure: false }]
    {
        watched.see(finding);
        assert_eq!((watched.app.screen(), watched.app.notice()), (ScreenName::Scan, None));
        assert_eq!((&words(&watched.app)[0], recent(&watched.app).len()), (&asks_for_a_card, 1));
    }
    watched.see(sure(STUCK_PARENT));
    assert_eq!(
        (&*counter(&watched.app), target(&watched.app)),
        ("37 left", Some(Rect::new(3, 3, 2, 1)))
    );
    assert_eq!(recent(&watched.app).len(), 2);
}

#[test]
fn the_camera_is_never_open_unseen() {
    for mut watched in [Watched::scanning(), Watched::following(FOUR_MOVES)] {
        let board = watched.app.layout().clone();
        for (button, is_open) in [("settings", false), ("close", true), ("edit", false)] {
            press(&mut watched.app, &[(button, 0)]);
            assert_eq!(watched.app.camera().is_some(), is_open, "{button}");
            assert!(is_open || !watched.see(sure(STUCK_PARENT)), "{button}");
            assert_eq!(*watched.app.layout(), board);
        }
        assert!(!watched.app.uses_camera());
    }
}

#[test]
fn scan_remembers_that_only_hints_are_wanted() {
    let mut app = solving(STUCK_PARENT);
    press(&mut app, &[("hinting", 1), ("home", 0)]);
    let mut watched = Watched::begin(visit(&app), Action::Scan);
    watched.see(sure(FOUR_MOVES));
    watched.see(Finding::Unchanged);
    assert_eq!(words(&watched.app)[0], "It can be solved in 4 moves");
    assert_eq!(Scene::of(&watched.app).next, None);

    press(&mut watched.app, &[("hinting", 0), ("home", 0)]);
    let mut watched = Watched::begin(visit(&watched.app), Action::Scan);
    watched.see(sure(FOUR_MOVES));
    assert!(Scene::of(&watched.app).next.is_some());
}

fn doubting(is_target_sure: bool) -> Finding {
    let doubts = [Rect::new(3, 0, 2, 1), Rect::new(5, 5, 1, 1)];
    Finding::Read { reading: reading(FOUR_MOVES, &doubts), is_target_sure }
}

#[test]
fn doubts_are_asked_on_the_live_picture_and_show_no_move_until_they_are_settled() {
    let answers: [fn(&mut Watched); 3] = [
        |watched| _ = watched.see(sure(FOUR_MOVES)),
        |watched| press(&mut watched.app, &[("solve", 0)]),
        |watched| [[50.0, 350.0], [550.0, 550.0]].into_iter().for_each(|it| watched.tap(it)),
    ];
    for answer in answers {
        let mut watched = Watched::scanning();
        watched.see(doubting(true));
        watched.tap([350.0, 250.0]);
        let view = watched.view();
        assert_eq!((view.read.len(), view.flagged.len(), view.step), (5, 2, None));
        assert_eq!(
            view.question_marks.iter().map(|it| it.map(f32::round)).collect::<Vec<_>>(),
            [[50.0, 400.0], [550.0, 550.0]]
        );
        assert!(watched.app.believed().is_none() && recent(&watched.app).is_empty());
        answer(&mut watched);
        assert_eq!((&*counter(&watched.app), watched.app.camera().is_some()), ("4 left", true));
    }
}

#[test]
fn a_target_that_is_tapped_on_the_live_picture_outlasts_the_next_reading() {
    let mut watched = Watched::scanning();
    watched.see(doubting(false));
    watched.tap([350.0, 450.0]);
    assert_eq!(watched.app.screen(), ScreenName::Scan);
    watched.see(sure(FOUR_MOVES));
    assert_eq!(target(&watched.app), Some(Rect::new(4, 2, 1, 2)));
}

#[test]
fn the_marks_lie_on_a_tall_car_and_so_lean_away_from_the_camera() {
    let mut watched = Watched::following(FOUR_MOVES);
    let flat = watched.view();
    watched.stances = vec![Stance { height: 1.0, slack: [0.0; 2] }; 6];
    watched.see(Finding::Unchanged);
    let tall = watched.view();
    let ([x, y], [_, top, _, bottom]) = (tall.step.unwrap().shaft[0], bounds(&tall.pieces[0]));
    assert!((x - 300.0).abs() < 1.0 && y > 480.0 && (top..bottom).contains(&y), "{x} {y}");
    assert_eq!(tall.destination, flat.destination);
}

#[test]
fn a_hand_that_stays_is_asked_to_move_and_a_lifted_piece_has_its_place_marked() {
    let mut watched = Watched::following(FOUR_MOVES);
    for _ in 0..5 {
        assert_eq!(watched.view().advice, "");
        (0..4).for_each(|_| _ = watched.see(Finding::Covered));
        watched.see(Finding::Unsure);
    }
    assert_eq!(watched.view().advice, "Lift your hand a moment");

    let lifted = watched.app.believed().unwrap().piece_at(Cell::new(0, 2)).unwrap();
    watched.see_for(3, Finding::Lifted(lifted));
    let view = watched.view();
    assert_eq!((view.is_sure, &*view.advice), (false, "A piece is missing. Put it back"));
    assert!(
        bounds(&view.flagged[0])
            .iter()
            .zip([204.0, 4.0, 396.0, 96.0])
            .all(|(own, it)| (own - it).abs() < 4.0)
    );
    watched.see(Finding::Unchanged);
    assert!(watched.view().flagged.is_empty() && watched.view().advice.is_empty());
}

#[test]
fn a_standing_phone_waits_for_the_next_card_until_nobody_has_come_for_a_minute() {
    let finished = || {
        let mut watched = Watched::following(FOUR_MOVES);
        let is_standing =
            |app: &App| Conditions::of(app, &Panel::of(app), false).holds(Condition::Standing);
        assert!(!watched.see_for(5, Finding::Unchanged) && !is_standing(&watched.app));
        watched.is_standing = true;
        assert!(watched.see_for(4, Finding::Unchanged) && is_standing(&watched.app));
        watched.see(moved("04DDD 42L 23D 20RRRR"));
        assert!(watched.app.camera().is_some() && watched.app.believed().is_none());
        watched
    };
    let mut watched = finished();
    for left in
        ["..BB../....../....XX/E..DC./EFFDC./....C.", "....../....../....XX/...D../...D../......"]
    {
        watched.see(sure(left));
        assert_eq!(
            (watched.app.screen(), &*watched.view().advice),
            (ScreenName::Guide, "Ready for the next card")
        );
    }
    watched.see(sure(STUCK_PARENT));
    assert_eq!((&*counter(&watched.app), watched.app.notice()), ("37 left", None));
    assert!(watched.app.believed().is_some() && recent(&watched.app).len() == 2);

    let mut watched = finished();
    watched.see_for(61, Finding::Unsure);
    assert_eq!((watched.app.camera().is_none(), watched.app.notice()), (true, None));

    let mut watched = finished();
    press(&mut watched.app, &[("back", 0)]);
    assert!(watched.app.believed().is_some());
}

#[test]
fn blocks_are_followed_and_a_grid_that_is_not_found_is_marked_once() {
    let text = "toy: blocks\nXX.\nX..\n...\ngoal: .../.XX/.X.";
    let mut watched = Watched::begin(solving(text), CameraAction::Follow);
    for _ in 0..26 {
        assert_eq!(watched.view().handles, None);
        let frame = watched.frame(Finding::NoToy, Some(Advice::MarkCorners));
        watched.app.see(frame);
    }
    let marked = |app: &App| app.camera().unwrap().marked_corners();
    assert_eq!((watched.view().handles.unwrap()[2], marked(&watched.app)), ([450.0; 2], None));
    use CameraAction::*;
    act(
        &mut watched.app,
        [Press([400.0; 2]), Drag([500.0, 420.0]), Lift([500.0, 420.0])].map(Into::into),
    );
    assert_eq!(marked(&watched.app).unwrap()[2], [550.0, 470.0]);

    watched.see(Finding::Unchanged);
    let view = watched.view();
    assert_eq!((view.handles, marked(&watched.app), view.pieces[0].len()), (None, None, 6));
    assert!(view.step.unwrap().shaft[0].iter().all(|along| (along - 100.0).abs() < 7.0));
}
