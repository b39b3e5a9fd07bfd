//! The family's own cards: their numbers, and how each child has done on them.

use crate::driver::*;
use crate::game::{ask_questions, play_to_the_end, score};
use unjam_app::*;
use unjam_core::*;

const CARDS: [&str; 3] = [
    "..BBC./....C./XX.DC./E..D../E.FF../......",
    "BB...C/D..E.C/DXXE.C/D..E../F...GG/F.HHH.",
    STUCK_PARENT,
];

fn mine(app: &mut Page) -> Vec<String> {
    press(app, &[("recent", 0)]);
    let Some(DialogView::Puzzles(_, boards, ..)) = DialogView::of(app) else { panic!() };
    press(app, &[("close", 0)]);
    let line = |it: Thumbnail| format!("{}: {}", it.name.unwrap(), it.note.unwrap_or_default());
    boards.into_iter().map(line).collect()
}

fn take_suggested_number(app: &mut Page) {
    press(app, &[("ask-number", 0)]);
    let Some(DialogView::CardNumber(all)) = DialogView::of(app) else { panic!() };
    act(app, all.iter().find(|it| it.is_likeliest).unwrap().button.action());
}

fn open(app: &mut Page, text: &str) {
    act(app, [Opening::Import(pasted(text)).into()]);
}

/// The second card, but with its last truck a square to the right.
fn miscopy() -> String {
    CARDS[1].replace("F.HHH.", "F..HHH")
}

fn mend(app: &mut Page) {
    press(app, &[("edit", 0)]);
    swipe(app, &[(5.0, 4.0), (5.0, 3.0)]);
}

#[test]
fn the_next_number_is_suggested_and_mine_shows_the_box_in_order() {
    let mut app = opened(CARDS[0]);
    press(&mut app, &[("number", 7)]);
    open(&mut app, CARDS[1]);
    take_suggested_number(&mut app);
    open(&mut app, CARDS[2]);
    press(&mut app, &[("number", 2)]);
    open(&mut app, KLOTSKI);
    take_suggested_number(&mut app);
    assert_eq!(Texts::of(&app).title, "Card 1");
    app.act(Action::ChooseToy(Toy::Cars));
    let in_order = ["Card 2: Not yet done", "Card 7: Not yet done", "Card 8: Not yet done"];
    assert_eq!(mine(&mut visit(&app))[..3], in_order);
}

#[test]
fn a_card_is_marked_by_the_help_that_it_had() {
    type Deed<'a> = &'a dyn Fn(&mut Page);
    type Presses<'a> = &'a [(&'a str, i32)];
    let cases: [(Presses, Deed, &str); 8] = [
        (&[("solve", 0), ("next", 0)], &|_| {}, "Not yet done"),
        (&[("solve", 0)], &|app| press(app, &[("next", 0); 4]), "Was shown"),
        (&[("solve", 0)], &play_to_the_end, "Was shown"),
        (&[("solve", 0), ("hinting", 1)], &play_to_the_end, "Done alone"),
        (&[("hint", 0)], &play_to_the_end, "With hints"),
        (&[("play-card", 0)], &play_to_the_end, "Done alone"),
        (&[("play-card", 0), ("show-solution", 0), ("play", 0)], &play_to_the_end, "Was shown"),
        (
            &[("play-card", 0)],
            &|app| {
                ask_questions(app);
                *app = reloaded(app);
                play_to_the_end(app)
            },
            "With hints",
        ),
    ];
    for (buttons, deed, mark) in cases {
        let mut app = opened(CARDS[0]);
        press(&mut app, buttons);
        deed(&mut app);
        press(&mut app, &[("number", 1)]);
        assert_eq!(mine(&mut app), [format!("Card 1: {mark}")], "{buttons:?}");
    }
}

#[test]
fn the_parent_marks_a_card_for_one_child_and_a_shown_solution_never_lowers_that() {
    let mut app = opened(CARDS[0]);
    press(&mut app, &[("number", 1), ("toggle-player", 1), ("recent", 0)]);
    press(&mut app, &[("mark", Mark::Alone as i32), ("load", 0)]);
    assert!(holds(&app, Condition::Playable) && app.screen() == ScreenName::Editor);
    press(&mut app, &[("solve", 0), ("jump", 99)]);

    let mut other_phone = at_home(english());
    act(&mut other_phone, [Action::Restore(app.backup().0)]);
    for mut app in [visit(&app), other_phone] {
        assert_eq!(mine(&mut app), ["Card 1: Done alone"]);
        press(&mut app, &[("choose-player", 1)]);
        assert_eq!(mine(&mut app), ["Card 1: Not yet done"]);
    }
    press(&mut app, &[("recent", 0), ("mark", Mark::Alone as i32)]);
    assert_eq!(mine(&mut app), ["Card 1: Not yet done"]);
}

#[test]
fn next_puzzle_leads_from_a_card_to_the_next_that_is_not_done() {
    let mut app = at_home(english());
    for card in CARDS {
        open(&mut app, card);
        take_suggested_number(&mut app);
    }
    press(
        &mut app,
        &[("recent", 0), ("mark", 4 + Mark::Shown as i32), ("load", 0), ("play-card", 0)],
    );
    play_to_the_end(&mut app);
    press(&mut app, &[("next-puzzle", 0)]);
    assert_eq!(score(&app).heading, "Card 3");
}

#[test]
fn a_mended_miscopy_gives_way_and_undo_brings_it_back_whole() {
    let mut app = solving(&miscopy());
    press(&mut app, &[("number", 5), ("next", 0), ("next", 0)]);
    let left = counter(&app);
    mend(&mut app);
    press(&mut app, &[("solve", 0)]);
    assert_eq!(app.notice(), Some(Notice::Mended));
    assert_eq!(mine(&mut visit(&app)), ["Card 5: Not yet done"]);
    press(&mut app, &[("edit", 0), ("undo", 0), ("accept", 0)]);
    assert_eq!(counter(&app), left);

    let mut app = solving(&miscopy());
    mend(&mut app);
    press(&mut app, &[("hint", 0)]);
    assert_eq!(mine(&mut app).len(), 1);
}

#[test]
fn a_card_that_is_scanned_again_replaces_its_miscopy_but_not_another_packs_card() {
    let mut app = solving(&miscopy());
    press(&mut app, &[("jump", 99), ("number", 5)]);
    open(&mut app, CARDS[1]);
    press(&mut app, &[("number", 5)]);
    assert_eq!(mine(&mut app), ["Card 5: Was shown"]);
    open(&mut app, CARDS[0]);
    press(&mut app, &[("number", 5)]);
    assert_eq!(mine(&mut app).len(), 2);
}

#[test]
fn a_pack_is_still_there_after_back() {
    let mut app = at_home(english());
    press(&mut app, &[("pack", 0), ("new-cards", 0)]);
    let cards = DialogView::of(&app);
    assert!(matches!(&cards, Some(DialogView::Cards(all)) if all.len() == 6));
    press(&mut app, &[("other-cards", 0), ("close", 0), ("pack", 0)]);
    assert_eq!(DialogView::of(&app), cards);
}
