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
        let (words, editor) = (app.words(), app.editor());
        let aside = |message| Sentences { aside: words.say(message), ..Sentences::default() };
        if let Some(positions) = app.progress().filter(|_| app.can_be_cancelled()) {
            return Self { words: Some(aside(searching(positions))), tools: None };
        }
        if let Some(question) = app.camera().and_then(Camera::request) {
            let words = Sentences { main: words.say(question), ..Sentences::default() };
            return Self { words: Some(words), tools: None };
        }
        let told = |notice: &Notice| {
            let offers =
                notice.offers(app.layout()).into_iter().map(|offer| words.say(offer.caption));
            Sentences { offers: offers.collect(), ..aside(notice.message()) }
        };
        match (app.playing(), app.notice()) {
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
            (Some(playback), None) => Self { words: Some(playback.sentences(words)), tools: None },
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
    let thousands = positions / 1000;
    let groups = match thousands {
        0 => vec![positions.to_string()],
        1..1000 => vec![thousands.to_string(), "000".into()],
        _ => vec![(thousands / 1000).to_string(), format!("{:03}", thousands % 1000), "000".into()],
    };
    let join = |first, rest| msg!("digit-groups", first, rest).into();
    let grouped = groups.iter().map(Variable::from).reduce(join).unwrap_or(0.into());
    msg!("searching", grouped, myriads = positions / 10_000)
}
