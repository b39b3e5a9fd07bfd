//! Rehearses a Solve out of sight. Browsers compile WebAssembly and look for fonts at first use,
//! and this spares the user's first Solve those waits.

use unjam_app::{Action, App, examples, store, wording};
use unjam_core::Toy;

use crate::board_view::BoardView;
use crate::dom::{Changes, by_id};
use crate::{page, slices};

pub async fn run() {
    let Some(language) = page::with(|page| page.app.language()) else { return };
    let (mut app, stage) = (App::new(language), by_id("rehearsal"));
    let (mut board, words) = (BoardView::new(stage.add("svg"), false), stage.add("p"));
    for example in examples::of(Toy::Cars) {
        slices::pause().await;
        app.act(Action::Load(example.layout().into()));
        app.act(Action::Solve);
        while app.work() {}
        let Some(playback) = app.playing() else { continue };
        words.text(&wording::instruction(playback, language).concat());
        std::hint::black_box((store::save(&app), wording::spoken(playback, language)));
    }
    board.draw(app.scene(), false);
    words.get_bounding_client_rect();
    stage.remove();
}
