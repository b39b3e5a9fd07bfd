//! Rehearses a Solve out of sight. Browsers compile WebAssembly and look for fonts at first use,
//! and this spares the user's first Solve those waits.

use std::rc::Rc;

use unjam_app::{Action, Announcement, App, Help, Opening, Panel, Scene, Words, examples};
use unjam_worker::{Report, Request, Worker};
use web_sys::Element;

use crate::browser::solver::SolverWorker;
use crate::dom::Changes;
use crate::view::BoardView;

pub async fn run(stage: Element, words: Words, solver: Rc<SolverWorker>) {
    let mut app = App::new(words.language(), words);
    let (board, paragraph) = (stage.add("svg"), stage.add("p"));
    for example in examples(app.layout().toy()) {
        app.act(Opening::Import(example.layout(app.layout().toy()).into()));
        app.act(Action::Solve(Help::Steps));
        for request in app.worker().take_requests() {
            if let Request::Start(number, task) = request {
                let answer = solver.run(task, Box::new(|_| {})).await.ok();
                app.worker().receive(Report { task: number, positions: 0, answer });
            }
        }
        while app.work() {}
        if let Some(sentences) = Panel::of(&app).words {
            paragraph.text(&(sentences.main + &sentences.aside));
        }
        std::hint::black_box((app.save(), Announcement::of(&app)));
    }
    BoardView::picture(&board, Some(&Scene::of(&app)));
    paragraph.get_bounding_client_rect();
    stage.remove();
}
