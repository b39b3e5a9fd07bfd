//! What the screen shows, with what the app adds to every screen.

use crate::common::Sentences;
use crate::i18n::{Message, Variable};
use crate::msg;
use crate::scene::Scene;
use crate::screens::{Panel, Preview, Surroundings};
use crate::shell::App;

fn draw<T>(app: &App, part: impl FnOnce(Surroundings) -> T) -> T {
    part(Surroundings { library: app.library(), words: app.words(), notice: app.notice().as_ref() })
}

impl Scene {
    pub fn of(app: &App) -> Self {
        draw(app, |around| app.shown().scene(around))
    }
}

impl Preview {
    /// It is drawn on every frame of a drag, and no notice bears on it.
    pub fn of(app: &App) -> Self {
        app.shown().preview(Surroundings {
            library: app.library(),
            words: app.words(),
            notice: None,
        })
    }
}

impl Panel {
    pub fn of(app: &App) -> Self {
        match app.progress() {
            Some(positions) => Sentences::aside(searching(positions), app.words()).into(),
            None => draw(app, |around| app.shown().panel(around)),
        }
    }
}

/// The number is rounded, since its last digits would only flicker.
fn searching(positions: usize) -> Message {
    let grouped =
        Variable::grouped(if positions < 1000 { positions } else { positions / 1000 * 1000 });
    msg!("searching", grouped, myriads = positions / 10_000)
}
