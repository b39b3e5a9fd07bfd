//! What to draw on the board.

use crate::scene::Scene;
use crate::shell::App;

impl Scene {
    pub fn of(app: &App) -> Self {
        match app.playing() {
            Some(playback) => playback.scene(app.words()),
            None => app.editor().scene(app.told(), app.words()),
        }
    }
}
