//! Rehearses a Solve out of sight. Browsers compile WebAssembly and look for fonts at first use,
//! and this spares the user's first Solve those waits.

use std::rc::Rc;
use std::task::Waker;

use unjam_app::{
    Announcement, App, EditorAction, Help, Opening, Panel, Platform, Scene, Words, examples,
};
use web_sys::Element;

use crate::browser::platform::platform;
use crate::browser::solver::SolverWorker;
use crate::browser::storage::LocalStore;
use crate::dom::{self, Changes};
use crate::view::BoardView;

/// The rehearsal looks for its answer after so many milliseconds.
const POLL_INTERVAL: i32 = 30;

pub async fn run(stage: Element, words: Words, solver: Rc<SolverWorker>) {
    let unstored = platform(words.language(), solver, LocalStore(None));
    let mut app = App::open(Platform { waker: Waker::noop().clone(), ..unstored }, words);
    let (board, paragraph, toy) = (stage.add("svg"), stage.add("p"), app.layout().toy());
    for example in examples(toy) {
        app.act(Opening::Import(example.layout(toy).into()));
        app.act(EditorAction::Solve(Help::Steps));
        while app.is_working() {
            dom::sleep(POLL_INTERVAL).await;
            app.poll();
        }
        if let Some(sentences) = Panel::of(&app).words {
            paragraph.text(&(sentences.main + &sentences.aside));
        }
        std::hint::black_box((app.backup(), Announcement::of(&app)));
    }
    BoardView::picture(&board, Some(&Scene::of(&app)));
    paragraph.get_bounding_client_rect();
    stage.remove();
}
