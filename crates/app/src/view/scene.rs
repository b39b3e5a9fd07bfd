//! What to draw on the board.

use crate::common::Notice;
use crate::editor::Focus;
use crate::scene::{Emphasis, Scene, Suggestion};
use crate::shell::App;
use crate::toys::Tool;

impl Scene {
    pub fn of(app: &App) -> Self {
        if let Some(playback) = app.playing() {
            return playback.scene(app.words());
        }
        let mut scene = Self::of_layout(app.layout(), app.words());
        if let Some(notice) = app.editor().marked() {
            scene.mark(notice);
        }
        if let Some(Notice::Impossible(fix)) = app.told() {
            for (sprite, piece) in scene.sprites.iter_mut().zip(&app.layout().pieces) {
                if piece.number().is_some_and(|number| fix.exchange.contains(&number)) {
                    sprite.emphasis = Emphasis::Faulty;
                }
            }
        }
        if let Some(Notice::Miscopied(guess)) = app.told() {
            let as_drawn = scene.single_out(guess.suspect.piece, Emphasis::Faulty);
            scene.suggestion = Some(Suggestion { as_drawn, repair: guess.suspect.repair });
        }
        let drawing = app.editor().drawing();
        if let Some(index) = drawing.selected() {
            scene.sprites[index].emphasis = Emphasis::Selected;
        }
        scene.doubts.clone_from(&drawing.board().doubts);
        scene.caret = drawing.board().draft.caret(app.layout());
        scene.shows_exit_choices = drawing.focus() == Focus::Armed(Tool::Exit);
        scene
    }
}
