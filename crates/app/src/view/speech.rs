//! What is said to a screen reader, and aloud.

use crate::camera::CameraStage;
use crate::common::ScreenName;
use crate::i18n::Message;
use crate::msg;
use crate::scene::{Scene, Sprite};
use crate::screens::Panel;
use crate::shell::App;
use crate::toys::{PieceName, Reveal};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Announcement {
    pub for_screen_reader: String,
    pub aloud: Option<String>,
}

impl Announcement {
    pub fn of(app: &App) -> Self {
        let words = super::status::step_words(app);
        let notice =
            app.notice().map(|notice| words.say(notice.message()) + " ").unwrap_or_default();
        let request = || Panel::of(app).words.unwrap_or_default().main;
        let Some(player) = app.shown().player() else {
            let request = if app.screen() == ScreenName::Scan { request() } else { String::new() };
            return Self { for_screen_reader: notice + &request, aloud: None };
        };
        let playback = player.presented();
        let is_setting_up =
            app.shown().camera().is_some_and(|camera| camera.stage == CameraStage::SettingUp);
        let sentence =
            if is_setting_up { request() } else { words.say(playback.spoken_instruction()) };
        let is_hint_for_child = playback.game().is_some() && playback.reveal() > Reveal::Nothing;
        Self {
            for_screen_reader: format!("{notice}{sentence} ({})", words.say(playback.heading())),
            aloud: ((app.settings().is_speaking()
                || is_hint_for_child && !app.settings().is_muted)
                && (playback.game().is_some() || !playback.is_searching()))
            .then(|| (notice + &sentence).replace("★ ", "")),
        }
    }
}

/// Each cell of the scene with what stands on it, in reading order.
pub fn cell_descriptions(app: &App, scene: &Scene) -> Vec<String> {
    let describe = |cell| {
        let stands_there = |sprite: &Sprite| !sprite.is_out && sprite.region().contains(cell);
        let name = |piece| Message::from(PieceName::listed(app.layout(), piece));
        let content = match scene.sprites.iter().rposition(stands_there).map(name) {
            Some(piece) => msg!("cell-taken", cell, piece),
            None => msg!("cell-empty", cell),
        };
        let goal = app.layout().goals().find(|(_, goal)| goal.contains(cell));
        app.words().say(match goal {
            Some((piece, _)) => msg!("cell-in-goal", content, piece = name(piece)),
            None => content,
        })
    };
    scene.size.bounds().cells().map(describe).collect()
}
