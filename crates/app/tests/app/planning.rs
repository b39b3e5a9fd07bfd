//! The plan ahead is always a shortest one from the board shown, and never holds a mistake.

use crate::driver::support::seeded;
use crate::driver::*;
use proptest::prelude::*;
use proptest::sample::Index;
use unjam_app::*;
use unjam_core::*;

fn every_move(playback: &Playback) -> Vec<Step> {
    let (puzzle, position) = (playback.puzzle(), playback.position());
    (0..puzzle.layout().pieces.len()).flat_map(|piece| puzzle.moves(&position, piece)).collect()
}

fn slide(app: &mut Page, label: &str, path: &str) {
    let is_meant =
        |step: &Step| app.layout().pieces[step.piece].label == label && step.letters() == path;
    let step = every_move(app.playing().unwrap()).into_iter().find(is_meant).unwrap();
    act(app, [Action::Slide(step)]);
}

fn at_step_11() -> Page {
    let mut app = solving(STUCK_PARENT);
    app.act(GuideAction::Jump(10));
    app
}

#[test]
fn every_way_back_from_a_mistake_leads_to_the_same_step() {
    let expected = Scene::of(&at_step_11());
    let ways_back: [fn(&mut Page); 5] = [
        |app| act(app, [GuideAction::Jump(10).into()]),
        |app| act(app, [GuideAction::Back.into()]),
        |app| act(app, [NoticeAction::Accept(0).into()]),
        |app| slide(app, "G", "RRR"),
        |app| {
            *app = reloaded(app);
            act(app, [GuideAction::Jump(10).into()]);
        },
    ];
    for go_back in ways_back {
        let mut app = at_step_11();
        slide(&mut app, "G", "LLL");
        assert!(words(&app)[1].starts_with("That was a different move"));
        go_back(&mut app);
        assert_eq!((counter(&app).as_str(), app.notice()), ("27 left", None));
        assert_eq!(Scene::of(&app), expected);
    }
}

#[test]
fn the_right_move_in_two_drags_is_one_move() {
    for text in [STUCK_PARENT, KLOTSKI] {
        let mut app = solving(text);
        let plan = app.playing().unwrap().steps();
        for (done, step) in plan.iter().enumerate() {
            let label = app.layout().pieces[step.piece].label.clone();
            for direction in step.letters().chars() {
                assert_eq!(counter(&app), format!("{} left", plan.len() - done));
                slide(&mut app, &label, &direction.to_string());
                assert_eq!(app.notice(), None, "{text} {done}");
            }
            assert_eq!(app.playing().unwrap().made(), &plan[..=done]);
        }
    }
}

#[test]
fn undo_takes_back_the_last_slide_alone() {
    let cars = (STUCK_PARENT, [[(0.0, 1.0), (0.0, 2.0)], [(0.0, 2.0), (0.0, 4.0)]]);
    let tiles = ("1 2 3/4 5 6/0 7 8", [[(1.0, 0.0), (2.0, 0.0)], [(0.0, 0.0), (1.0, 0.0)]]);
    for (text, [first, second]) in [cars, tiles] {
        let mut app = solving(text);
        swipe(&mut app, &first);
        let before = Scene::of(&app);
        swipe(&mut app, &second);
        assert_eq!(app.playing().unwrap().made().len(), 1);
        act(&mut app, [NoticeAction::Accept(0).into()]);
        assert_eq!(Scene::of(&app), before);
    }
}

#[test]
fn with_fewest_cells_everything_counts_cells() {
    let mut app = at_step_11();
    act(&mut app, [SettingsAction::SetCount(Count::Cells).into(), GuideAction::Jump(0).into()]);
    assert_eq!(counter(&app), "83 squares left");
    act(&mut app, [GuideAction::Jump(20).into(), DialogAction::Show(DialogName::Steps).into()]);
    let Some(DialogView::Steps(StepList { steps, .. })) = DialogView::of(&app) else { panic!() };
    assert!(
        steps[20].number > 21 && counter(&app) == format!("{} squares left", 84 - steps[20].number)
    );

    act(&mut app, [Action::ChooseToy(Toy::Klotski), DialogAction::ShowTab(Tab::Classics).into()]);
    let Some(DialogView::Puzzles(_, thumbnails, ..)) = DialogView::of(&app) else { panic!() };
    assert_eq!(thumbnails[0].note.as_deref(), Some("116 squares"));
    act(&mut app, [DialogAction::Pick(0).into(), EditorAction::Solve(Help::Steps).into()]);
    assert_eq!(counter(&app), "116 squares left");
}

#[test]
fn a_plan_that_comes_late_leaves_no_second_attempt_beside_another_tabs() {
    let mut app = at_step_11();
    let is_astray = |step: &Step| step.letters() == "LLL";
    let step = every_move(app.playing().unwrap()).into_iter().find(is_astray).unwrap();
    app.act(Action::Slide(step));
    assert!(app.is_working());
    let mut other = reloaded(&app);
    press(&mut other, &[("next", 0); 3]);
    settle(&mut app);
    assert_eq!(app.library().attempts_of(app.library().current_id()).count(), 1);
    assert_eq!(counter(&reloaded(&app)), counter(&other));
}

#[derive(Clone, Debug)]
enum Whim {
    Do(Action),
    Slide(Index),
    Jump(Index),
    Reload,
    EditAndContinue(Action),
}

fn any_whim() -> impl Strategy<Value = Whim> {
    let actions = vec![
        GuideAction::Next.into(),
        GuideAction::Next.into(),
        GuideAction::Back.into(),
        GuideAction::Back.into(),
        NoticeAction::Accept(0).into(),
        SettingsAction::SetCount(Count::Moves).into(),
        SettingsAction::SetCount(Count::Cells).into(),
    ];
    prop_oneof![
        8 => prop::sample::select(actions).prop_map(Whim::Do),
        12 => any::<Index>().prop_map(Whim::Slide),
        2 => any::<Index>().prop_map(Whim::Jump),
        1 => Just(Whim::Reload),
        1 => prop::sample::select(vec![EditorAction::Solve(Help::Steps).into(), EditorAction::Solve(Help::Hint).into()]).prop_map(Whim::EditAndContinue),
    ]
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn whatever_a_child_does_the_plan_is_shortest(
        text in prop::sample::select(vec![STUCK_PARENT, "BCAA/DDAA/EEFF/GGHH/..IJ", "*.A/**B", "...D../...D../XX..BB/....../....../......", "..O.../..O.../AAOBB./....../.CC.../......"]),
        whims in prop::collection::vec(any_whim(), 0..70),
    ) {
        let mut app = solving(text);
        for whim in whims {
            let before = app.playing().unwrap().clone();
            match whim {
                Whim::Do(action) => act(&mut app, [action]),
                Whim::Slide(index) if before.next_step().is_some() => {
                    let step = index.get(&every_move(&before)).clone();
                    let mut expected = before.position();
                    expected.make(&step);
                    app.act(Action::Slide(step));
                    prop_assert_eq!(app.playing().unwrap().position(), expected.clone());
                    // Whatever is stored before the search ends must open at the same position.
                    let later = reloaded(&app);
                    prop_assert_eq!(later.playing().unwrap().position(), expected);
                    settle(&mut app);
                    if offers(&app, GuideAction::Back) && index.index(2) == 0 {
                        act(&mut app, [NoticeAction::Accept(0).into()]);
                        prop_assert_eq!(app.playing().unwrap().position(), before.position());
                    }
                }
                Whim::Slide(_) => {}
                Whim::Jump(index) => act(&mut app, [GuideAction::Jump(index.index(before.steps().len())).into()]),
                Whim::Reload | Whim::EditAndContinue(_) => {
                    match whim {
                        Whim::EditAndContinue(start) => act(&mut app, [Action::ShowEditor, start, NoticeAction::Accept(0).into()]),
                        _ => app = reloaded(&app),
                    }
                    if !before.made().is_empty() && !before.is_finished() {
                        prop_assert_eq!(app.playing().unwrap().position(), before.position());
                    }
                }
            }
            let (playback, count) = (app.playing().unwrap(), app.settings().count);
            let search = Solver::default().search(playback.puzzle(), &playback.position(), count, 1 << 28);
            let Outcome::Solved(shortest) = search.finish().0 else { panic!() };
            let least = if count == Count::Moves { shortest.len() } else { Step::cells(&shortest) };
            prop_assert_eq!((playback.left().amount, playback.left().count), (least, count));
            prop_assert!(playback.made().windows(2).all(|pair| pair[0].piece != pair[1].piece));
        }
    }
}

#[test]
fn a_move_off_an_unproven_plan_is_answered_without_the_usual_wait() {
    let mut app = solving("24 23 22 21 20/19 18 17 16 15/14 13 0 12 11/10 9 8 7 6/5 4 3 2 1");
    let before = Step::cells(app.playing().unwrap().remaining());
    let planned = app.playing().unwrap().remaining()[0].path[0];
    let is_aside = |step: &Step| step.ahead.is_empty() && step.path[0] == planned.turned();
    let aside = every_move(app.playing().unwrap()).into_iter().find(is_aside).unwrap();
    let began = app.worker.now();
    act(&mut app, [Action::Slide(aside)]);
    assert!((1..400).contains(&(app.worker.now() - began)));
    assert!(Step::cells(app.playing().unwrap().remaining()) <= before + 1);
}
