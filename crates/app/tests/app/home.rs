//! Home, and when a visit passes it by.

use crate::driver::*;
use crate::stored::*;
use unjam_app::*;
use unjam_core::*;

#[test]
fn a_visit_starts_at_home_unless_the_last_was_broken_off() {
    let mut app = first_visit(english());
    assert_eq!(visit(&app).screen(), ScreenName::Home);
    swipe(&mut app, &[(2.0, 0.0), (2.0, 1.0)]);
    assert_eq!(visit(&app).screen(), ScreenName::Editor);
    act(&mut app, [EditorAction::Solve(Help::Steps).into()]);
    assert_eq!(visit(&app).screen(), ScreenName::Guide);
    act(&mut app, [GuideAction::Next.into()]);
    let mut later = visit(&app);
    assert_eq!(
        (later.screen(), later.address(), midway_note(&later)),
        (ScreenName::Home, "", None)
    );
    follow_link(&mut later, app.address());
    assert_eq!(later.screen(), ScreenName::Editor);
}

#[test]
fn every_toy_is_at_home_or_one_tap_away_and_the_chosen_one_is_large() {
    let mut app = at_home(chinese());
    let HomeView { toys, chosen, .. } = HomeView::of(&app).unwrap();
    assert!(chosen.scene.sprites.iter().all(|car| car.paint.parse::<Colour>().is_ok()));
    press(&mut app, &[("other-toys", 0)]);
    let Some(DialogView::OtherToys(others)) = DialogView::of(&app) else { panic!() };
    let offered = Vec::from_iter(toys.iter().chain(&others).map(|it| it.scene.toy));
    assert_eq!(offered, [Toy::Cars, Toy::Klotski, Toy::Tiles, Toy::Blocks, Toy::Swap]);

    act(&mut app, others[0].button.action());
    assert_eq!(DialogView::of(&app), None);
    let later = app.phone.open(chinese());
    assert_eq!(HomeView::of(&later).unwrap().chosen.scene.toy, Toy::Blocks);
}

#[test]
fn continue_leads_back_and_draw_loses_nothing() {
    let mut app = solving(STUCK_PARENT);
    act(&mut app, [GuideAction::Jump(11).into(), Action::ShowHome]);
    assert_eq!(midway_note(&visit(&app)).unwrap(), "26 left");
    act(&mut app, [Action::Continue]);
    assert_eq!(counter(&app), "26 left");

    act(&mut app, [Action::ShowHome, Action::Draw]);
    assert!(app.layout().pieces.is_empty() && offers(&app, EditorAction::Undo));
    swipe(&mut app, &[(0.0, 0.0), (0.0, 1.0)]);
    act(&mut app, [Action::ShowHome, EditorAction::Undo.into(), Action::Draw]);
    assert_eq!(app.layout().pieces.len(), 1);
    assert_eq!(notes(&mut app), ["", "26 left"]);
}

#[test]
fn a_damaged_link_is_told_of_at_home() {
    let mut app = at_home(english());
    follow_link(&mut app, "p=AA%2");
    assert!(app.screen() == ScreenName::Home && words(&app)[1].contains("damaged"));
}

#[test]
fn a_name_stays_with_its_board_and_stays_text() {
    let mut app = opened(STUCK_PARENT);
    let name = MineAction::Name(format!(" <b>Card\u{202e} 39 {}", "!".repeat(99)));
    act(&mut app, [DialogAction::Show(DialogName::Puzzles).into()]);
    act(&mut app, [MineAction::StartNaming(0), name, MineAction::StopNaming].map(Action::from));
    act(
        &mut app,
        [Edit::Turn.into(), EditorAction::Solve(Help::Steps).into(), GuideAction::Next.into()],
    );
    act(&mut app, [Action::ShowEditor, Edit::Turn.into(), Edit::Paint(0, Colour::Red).into()]);
    let later = visit(&app);
    assert_eq!(Texts::of(&later).title, format!("<b>Card 39 {}", "!".repeat(29)));
    assert_eq!(recent(&later).len(), 1);
}
