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
fn the_toys_are_in_colour_with_the_card_swap_last() {
    let toys = HomeView::of(&at_home(english())).unwrap().toys;
    assert_eq!((toys.len(), toys[toys.len() - 1].scene.toy), (Toy::ALL.len(), Toy::Swap));
    assert!(toys[0].scene.sprites.iter().all(|car| car.paint.parse::<Colour>().is_ok()));
}

#[test]
fn continue_leads_back_and_draw_loses_nothing() {
    let mut app = solving(STUCK_PARENT);
    act(&mut app, [GuideAction::Jump(11).into(), Action::ShowHome]);
    assert_eq!(midway_note(&visit(&app)).unwrap(), "12 of 37");
    act(&mut app, [Action::Continue]);
    assert_eq!(counter(&app), "12 of 37");

    act(&mut app, [Action::ShowHome, Action::Draw]);
    assert!(app.layout().pieces.is_empty() && offers(&app, EditorAction::Undo));
    swipe(&mut app, &[(0.0, 0.0), (0.0, 1.0)]);
    act(&mut app, [Action::ShowHome, EditorAction::Undo.into(), Action::Draw]);
    assert_eq!(app.layout().pieces.len(), 1);
    assert_eq!(notes(&mut app), ["", "12 of 37"]);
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
