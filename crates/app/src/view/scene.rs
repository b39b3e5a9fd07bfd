//! What to draw on the board.

use crate::scene::Scene;
use crate::shell::App;

impl Scene {
    pub fn of(app: &App) -> Self {
        match app.playing() {
            Some(playback) => playback.scene(app.words()),
            None if app.is_asking_target() => {
                // A star and an exit would answer the question with a guess.
                let mut layout = app.layout().clone();
                layout.set_target(None);
                Self { exit: None, ..Self::of_layout(&layout, app.words()) }
            }
            None => app.editor().scene(app.told(), app.words()),
        }
    }
}
