//! What to draw on the board.

use crate::scene::{Emphasis, Scene, Sprite};
use crate::shell::App;

impl Scene {
    pub fn of(app: &App) -> Self {
        match app.presented() {
            Some(playback) => {
                let mut scene = playback.scene(app.words());
                if let Some(camera) = app.camera() {
                    (scene.demo, scene.turns) = (None, app.viewpoint().turns);
                    let is_misplaced =
                        |sprite: &&mut Sprite| camera.misplaced.contains(&sprite.rect);
                    scene
                        .sprites
                        .iter_mut()
                        .filter(is_misplaced)
                        .for_each(|it| it.emphasis = Emphasis::Faulty);
                }
                scene
            }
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
