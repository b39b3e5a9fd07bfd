//! What to show between the board and the bottom row.

use super::instruction::instruction;
use crate::common::{Condition, Notice};
use crate::editor::Focus;
use crate::i18n::Label;
use crate::player::{Playback, Quality};
use crate::shell::App;
use crate::toys::{Tool, goal_name};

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
    pub offer: Option<&'static str>,
    /// The word of a second button.
    pub other_offer: Option<String>,
    /// A row of vehicles or of buttons goes under them.
    pub is_crowded: bool,
}

impl Panel {
    pub fn of(app: &App) -> Self {
        let language = app.language();
        if let Some(positions) = app.progress().filter(|_| app.can_be_cancelled()) {
            let words = Sentences { aside: language.searching(positions), ..Sentences::default() };
            return Self { words: Some(words), tools: None };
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
        let words = Sentences {
            main: String::new(),
            aside: language.notice(&notice),
            offer: Some(language.offer(notice.offer())),
            other_offer: match notice {
                Notice::Miscopied(_) => Some(language.label(Label::GuessAgain).into()),
                Notice::Resumable { since, .. } => since.map(|since| language.go_to(since)),
                Notice::Impossible(fix) => {
                    fix.goal.map(|goal| goal_name(Some(goal), language).into())
                }
                _ => None,
            },
            is_crowded: false,
        };
        Self { words: Some(words), tools: (notice.is_brief() && leaves_a_line).then_some(tools) }
    }
}

/// After a tap in the tray.
fn what_next(app: &App) -> Option<Sentences> {
    let Focus::Armed(tool) = app.editor().drawing().focus() else { return None };
    let label = match tool {
        Tool::Piece(_) => Label::PlacePiece,
        Tool::Exit => Label::PlaceExit,
    };
    Some(Sentences { aside: app.language().label(label).into(), ..Sentences::default() })
}

fn in_player(app: &App, playback: &Playback) -> Sentences {
    let (language, instruction) = (app.language(), instruction(playback));
    let main = language.instruction(&instruction);
    let is_crowded = playback.is_set_up() || playback.next_step().is_none();
    let Some(notice) = app.notice() else {
        let mut lines = vec![language.aside(&instruction)];
        if playback.quality() == Quality::Unproven && !playback.is_pending() {
            lines.push(language.label(Label::NotProven).into());
        }
        lines.retain(|line| !line.is_empty());
        return Sentences { main, aside: lines.join("\n"), is_crowded, ..Sentences::default() };
    };
    // The other notices that only need dismissing are too long to share the room with a button.
    let has_button = notice.is_brief() || matches!(notice, Notice::Detour { .. });
    Sentences {
        main,
        aside: language.notice(&notice),
        offer: has_button.then(|| language.offer(notice.offer())),
        other_offer: None,
        is_crowded,
    }
}
