//! What to show between the board and the bottom row.

use crate::common::{Condition, Notice};
use crate::editor::Focus;
use crate::i18n::{Message, Variable};
use crate::msg;
use crate::player::{Playback, Quality};
use crate::shell::App;
use crate::toys::{Instruction, Tool, goal_name};

/// Brief words stand above the tools. Any others take their room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Panel {
    pub words: Option<Sentences>,
    pub tools: Option<Tools>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tools {
    Tray,
    /// The actions of the selected piece.
    Selected,
    Colours,
}

/// One large sentence, a smaller one, and perhaps a button's word.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentences {
    pub main: String,
    pub aside: String,
    pub offer: Option<String>,
    /// The word of a second button.
    pub other_offer: Option<String>,
    /// A row of vehicles or of buttons goes under them.
    pub is_crowded: bool,
}

impl Panel {
    pub fn of(app: &App) -> Self {
        let words = app.words();
        if let Some(positions) = app.progress().filter(|_| app.can_be_cancelled()) {
            let sentences =
                Sentences { aside: words.say(searching(positions)), ..Sentences::default() };
            return Self { words: Some(sentences), tools: None };
        }
        if let Some(playback) = app.playing() {
            return Self { words: Some(in_player(app, playback)), tools: None };
        }
        let (drawing, board) = (app.editor().drawing(), app.editor().board());
        let tools = match drawing.focus() {
            Focus::Selected(piece) if board.piece_controls(piece).is_empty() => Tools::Tray,
            Focus::Selected(_) => Tools::Selected,
            Focus::Colouring(_) => Tools::Colours,
            Focus::Nothing | Focus::Sketching | Focus::Armed(_) | Focus::Drawn(_) => Tools::Tray,
        };
        let Some(notice) = app.notice() else {
            return Self { words: what_next(app), tools: Some(tools) };
        };
        let leaves_a_line = match tools {
            Tools::Tray => board.has_control(Condition::HasTray),
            Tools::Selected => drawing
                .selected()
                .is_none_or(|piece| !board.piece_controls(piece).contains(&Condition::CanName)),
            Tools::Colours => false,
        };
        let sentences = Sentences {
            main: String::new(),
            aside: words.say(notice.message()),
            offer: Some(words.say(notice.offer())),
            other_offer: match notice {
                Notice::Miscopied(_) => Some(words.say(msg!("guess-again"))),
                Notice::Resumable { since, .. } => {
                    since.map(|since| words.say(msg!("go-to", counter = Message::from(since))))
                }
                Notice::Impossible(fix) => fix.goal.map(|goal| words.say(goal_name(Some(goal)))),
                _ => None,
            },
            is_crowded: false,
        };
        Self {
            words: Some(sentences),
            tools: (notice.is_brief() && leaves_a_line).then_some(tools),
        }
    }
}

/// After a tap in the tray.
fn what_next(app: &App) -> Option<Sentences> {
    let Focus::Armed(tool) = app.editor().drawing().focus() else { return None };
    let label = match tool {
        Tool::Piece(_) => msg!("place-piece"),
        Tool::Exit => msg!("place-exit"),
    };
    Some(Sentences { aside: app.words().say(label), ..Sentences::default() })
}

fn in_player(app: &App, playback: &Playback) -> Sentences {
    let (words, Instruction { main, mut asides }) = (app.words(), playback.instruction());
    let main = words.say(main);
    let is_crowded = playback.is_set_up() || playback.next_step().is_none();
    let Some(notice) = app.notice() else {
        if playback.quality() == Quality::Unproven && !playback.is_pending() {
            asides.push(msg!("not-proven"));
        }
        return Sentences {
            main,
            aside: words.say_lines(asides),
            is_crowded,
            ..Sentences::default()
        };
    };
    // The other notices that only need dismissing are too long to share the room with a button.
    let has_button = notice.is_brief() || matches!(notice, Notice::Detour { .. });
    Sentences {
        main,
        aside: words.say(notice.message()),
        offer: has_button.then(|| words.say(notice.offer())),
        other_offer: None,
        is_crowded,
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
