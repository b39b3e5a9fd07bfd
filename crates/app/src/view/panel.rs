//! What to show between the board and the bottom row.

use crate::camera::Camera;
use crate::common::{Notice, ScreenName, Sentences};
use crate::editor::Tools;
use crate::i18n::{Message, Variable};
use crate::msg;
use crate::shell::App;

/// Brief words stand above the tools. Any others take their room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Panel {
    pub words: Option<Sentences>,
    pub tools: Option<Tools>,
}

impl Panel {
    pub fn of(app: &App) -> Self {
        let (words, editor) = (&app.step_words(), app.editor());
        let aside = |message| Sentences { aside: words.say(message), ..Sentences::default() };
        if let Some(positions) = app.progress().filter(|_| app.can_be_cancelled()) {
            return Self { words: Some(aside(searching(positions))), tools: None };
        }
        if let Some(question) = app.camera().and_then(Camera::request) {
            let fetch =
                app.playing().and_then(|playback| playback.presenter().set_up(app.layout()));
            let words = Sentences {
                main: words.say(question),
                aside: words.say_any(fetch),
                ..Sentences::default()
            };
            return Self { words: Some(words), tools: None };
        }
        let told = |notice: &Notice| {
            let offers =
                notice.offers(app.layout()).into_iter().map(|offer| words.say(offer.caption));
            Sentences { offers: offers.collect(), ..aside(notice.message()) }
        };
        match (app.presented(), app.notice()) {
            (None, notice) if app.screen() == ScreenName::Home => {
                Self { words: notice.as_ref().map(told), tools: None }
            }
            (None, None) => {
                Self { words: editor.what_next().map(aside), tools: Some(editor.tools()) }
            }
            (None, Some(notice)) => Self {
                words: Some(told(&notice)),
                tools: (notice.is_brief() && editor.leaves_a_line()).then(|| editor.tools()),
            },
            (Some(playback), None) => {
                let mut sentences = playback.sentences(words);
                if let Some(finish) = app.finish() {
                    sentences.aside = words.say(finish.verdict());
                }
                Self { words: Some(sentences), tools: None }
            }
            (Some(playback), Some(notice)) => {
                let Sentences { aside, mut offers, .. } = told(&notice);
                // Any other notice is too long to share the room with a button, and a real toy that
                // the camera follows has no Undo.
                let has_room = notice.is_brief() || matches!(notice, Notice::Detour { .. });
                offers.truncate(usize::from(has_room && app.camera().is_none()));
                Self {
                    words: Some(Sentences { aside, offers, ..playback.sentences(words) }),
                    tools: None,
                }
            }
        }
    }
}

/// The number is rounded, since its last digits would only flicker.
fn searching(positions: usize) -> Message {
    let grouped =
        Variable::grouped(if positions < 1000 { positions } else { positions / 1000 * 1000 });
    msg!("searching", grouped, myriads = positions / 10_000)
}
