//! What is said to a screen reader, and aloud.

use super::instruction::for_the_ear;
use super::naming;
use super::scene::Scene;
use crate::shell::App;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Announcement {
    pub for_screen_reader: String,
    pub aloud: Option<String>,
}

impl Announcement {
    pub fn of(app: &App) -> Self {
        let language = app.language();
        let notice = app.notice().map(|notice| language.notice(&notice) + " ").unwrap_or_default();
        let Some(playback) = app.playing() else {
            return Self { for_screen_reader: notice, aloud: None };
        };
        let sentence = language.instruction(&for_the_ear(playback));
        let heading = match playback.unaided {
            Some(level) => language.level(level),
            None => language.counter(playback.counter()),
        };
        Self {
            for_screen_reader: format!("{notice}{sentence} ({heading})"),
            aloud: (app.settings().reads_aloud && !playback.is_pending())
                .then(|| notice.replace('★', "") + &sentence),
        }
    }
}

/// Each cell of the scene with what stands on it, in reading order.
pub fn cell_descriptions(app: &App, scene: &Scene) -> Vec<String> {
    let describe = |cell| {
        let piece =
            scene.sprites.iter().rposition(|sprite| !sprite.is_out && sprite.rect.contains(cell));
        app.language().cell(cell, piece.map(|piece| naming::listed(app.layout(), piece)).as_ref())
    };
    scene.size.bounds().cells().map(describe).collect()
}
