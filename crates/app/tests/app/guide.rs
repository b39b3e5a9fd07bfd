//! What the guide shows beside the step: chapters, the pushes to come, the goal and what can be shared.

use unjam_app::*;
use unjam_core::*;

use crate::driver::*;

const TILES: &str = "5 1 2 4/9 6 3 8/13 10 7 11/14 0 15 12";

fn chapter(app: &App) -> Option<ChapterView> {
    Texts::of(app).chapter
}

fn rects(scene: &Scene) -> Vec<Rect> {
    scene.sprites.iter().map(|sprite| sprite.rect).collect()
}

#[test]
fn each_chapter_counts_down_and_ends_as_its_picture_shows() {
    for text in [STUCK_PARENT, KLOTSKI] {
        let mut app = solving(text);
        let mut titles = Vec::new();
        while let Some(begun) = chapter(&app) {
            let left = |it: &ChapterView| it.length.split(' ').nth(5).unwrap().parse().unwrap();
            for remaining in (1..=left(&begun)).rev() {
                let present = chapter(&app).unwrap();
                assert_eq!((left(&present), &present.title), (remaining, &begun.title));
                press(&mut app, &[("next", 0)]);
            }
            assert_eq!(rects(&Scene::of(&app)), rects(&begun.scene), "{}", begun.title);
            titles.push(begun.title);
            assert_eq!(begun.number, titles.len());
        }
        assert!(
            app.playing().unwrap().is_finished() && (4..=10).contains(&titles.len()),
            "{titles:?}"
        );
    }
}

#[test]
fn hints_give_away_no_chapter_and_no_later_push() {
    let mut app = solving(TILES);
    assert!(chapter(&app).is_some() && Scene::of(&app).later.len() == 2);
    press(&mut app, &[("hinting", 1)]);
    assert_eq!(words(&app)[0], "Row by row, it takes 45 moves");
    for _ in 0..3 {
        assert!(chapter(&app).is_none() && Scene::of(&app).later.is_empty());
        press(&mut app, &[("next", 0)]);
    }
}

#[test]
fn the_faint_pushes_are_those_that_come() {
    let mut app = solving(TILES);
    let later = Scene::of(&app).later;
    for push in later {
        press(&mut app, &[("next", 0)]);
        let step = app.playing().unwrap().remaining()[0].clone();
        let cells = Vec::from_iter(step.parts().iter().map(|part| part.from));
        assert_eq!((push.cells, push.direction), (cells, step.path[0]));
    }
}

#[test]
fn the_goal_of_blocks_is_a_picture_of_only_the_pieces_that_have_one() {
    let app = solving("toy: blocks\nAB./CB.\ngoal: .../..A");
    assert_eq!(rects(&Texts::of(&app).goal.unwrap()), [Rect::new(1, 2, 1, 1)]);
    assert!(holds(&app, Condition::ShowsGoalPicture) && !Scene::of(&app).are_goals_on_top);
}

#[test]
fn share_shows_a_code_and_prints_the_board_at_hand() {
    for (text, length) in [(STUCK_PARENT, 37), ("AA.B/...B/...B/...B", 0)] {
        let mut app = opened(text);
        press(&mut app, &[("share", 0), ("show-code", 0)]);
        assert!(matches!(DialogView::of(&app), Some(DialogView::Code(_))));
        press(&mut app, &[("close", 0), ("share", 0), ("print-board", 0)]);
        let Some(DialogView::Cards(cards)) = DialogView::of(&app) else { panic!("{text}") };
        assert_eq!(
            (cards.len(), rects(&cards[0].scene), cards[0].steps.len()),
            (1, rects(&Scene::of(&app)), length)
        );
    }
}
