//! What the editor shows.

use unjam_core::Exit;

use super::Editor;
use super::actions::{Change, EditorAction};
use super::drawing::Focus;
use crate::common::{ButtonState, Condition, Notice};
use crate::i18n::{Message, Words};
use crate::msg;
use crate::scene::{Emphasis, Scene, Suggestion};
use crate::toys::{Edit, Tool};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tools {
    Tray,
    /// The actions of the selected piece.
    Selected,
    Colours,
}

impl Editor {
    /// `told` is the notice that is showing, which may point at pieces.
    pub(crate) fn scene(&self, told: Option<&Notice>, words: &Words) -> Scene {
        let layout = &self.board().shown();
        let mut scene = Scene::of_layout(layout, words);
        if let Some(notice) = self.marked() {
            scene.mark(notice);
        }
        if let Some(Notice::Impossible(fix) | Notice::Misassembled(fix)) = told {
            for (sprite, piece) in scene.sprites.iter_mut().zip(&layout.pieces) {
                if piece.number().is_some_and(|number| fix.exchange.contains(&number)) {
                    sprite.emphasis = Emphasis::Faulty;
                }
            }
        }
        if let Some(Notice::MayBeTwins(twins)) = told {
            scene.emphasise(twins, Emphasis::Faulty);
        }
        if let Some(Notice::Miscopied(guess)) = told {
            let as_drawn = scene.single_out(guess.suspect.piece, Emphasis::Faulty);
            scene.suggestion = Some(Suggestion { as_drawn, repair: guess.suspect.repair });
        }
        let drawing = self.drawing();
        let placed = if let Some(Tool::Goal(piece)) = self.armed() { piece } else { None };
        if let Some(index) = drawing.selected().or(placed) {
            scene.sprites[index].emphasis = Emphasis::Selected;
        }
        scene.doubts.clone_from(&drawing.board().doubts);
        scene.caret = drawing.board().draft.caret(layout).filter(|_| drawing.selected().is_none());
        scene.exit_choices = match self.armed() {
            Some(Tool::Exit) => layout.exit_places().collect(),
            Some(Tool::Parking) => Exit::at_corners(layout.size).collect(),
            _ => Vec::new(),
        };
        if let Some(jigsaw) = self.board().draft.jigsaw() {
            scene.seams =
                drawing.selected().map(|piece| self.board().open_seams(piece)).unwrap_or_default();
            for join in &jigsaw.joins {
                let group = jigsaw.group(join[0]);
                scene.groups.extend((!scene.groups.contains(&group)).then_some(group));
            }
        }
        scene
    }

    pub(crate) fn tools(&self) -> Tools {
        match self.drawing().focus() {
            Focus::Selected(piece) if self.board().piece_controls(piece).is_empty() => Tools::Tray,
            Focus::Selected(_) => Tools::Selected,
            Focus::Colouring(_) => Tools::Colours,
            Focus::Nothing | Focus::Armed(_) | Focus::Drawn(_) => Tools::Tray,
        }
    }

    /// Whether the tools leave room for a line of words above them.
    pub(crate) fn leaves_a_line(&self) -> bool {
        match self.tools() {
            Tools::Tray => [Condition::HasTray, Condition::Typing]
                .iter()
                .any(|&it| self.board().has_control(it)),
            Tools::Selected => !self.piece_controls().contains(&Condition::CanName),
            Tools::Colours => false,
        }
    }

    fn piece_controls(&self) -> &'static [Condition] {
        self.drawing().selected().map_or(&[], |piece| self.board().piece_controls(piece))
    }

    /// The tool that was tapped in the tray.
    pub(crate) fn armed(&self) -> Option<Tool> {
        if let Focus::Armed(tool) = self.drawing().focus() { Some(tool) } else { None }
    }

    pub(crate) fn what_next(&self) -> Option<Message> {
        if self.tools() == Tools::Selected
            && self.board().draft.is_traced()
            && self.piece_controls().contains(&Condition::CanRotate)
        {
            return Some(msg!("grow-piece"));
        }
        Some(match self.armed()? {
            Tool::Goal(Some(_)) => msg!("place-goal"),
            Tool::Goal(None) if self.board().layout.goals().next().is_some() => {
                msg!("adjust-goals")
            }
            Tool::Goal(None) => msg!("drag-goal"),
            Tool::Piece(_) => msg!("place-piece"),
            Tool::Wall => msg!("place-walls"),
            Tool::Exit => msg!("place-exit"),
            Tool::Parking => msg!("place-parking"),
        })
    }

    /// `tools` are those that have room, and `has_words` says that words are under the board.
    pub(crate) fn conditions(&self, tools: Option<Tools>, has_words: bool) -> Vec<Condition> {
        let (board, focus) = (self.board(), self.drawing().focus());
        let is_just_drawn =
            matches!(focus, Focus::Drawn(piece) if board.can_colour(piece)) && !has_words;
        let mut holding = board.draft.controls(&board.layout);
        if holding.contains(&Condition::HasKeypad) && self.drawing().selected().is_some() {
            holding.push(Condition::Typing);
        }
        holding.retain(|&control| control != Condition::Typing || tools.is_some());
        holding.extend(self.piece_controls());
        holding.extend(Condition::those_that_hold([
            (Condition::Empty, board.draft.is_empty(&board.layout) && self.armed().is_none()),
            (Condition::HasExit, board.layout.exit().is_some()),
            (Condition::Tray, tools == Some(Tools::Tray)),
            (Condition::CanJoin, self.drawing().selected().is_some()),
            (Condition::Colours, tools == Some(Tools::Colours) || is_just_drawn),
            (Condition::Selected, tools == Some(Tools::Selected)),
        ]));
        holding
    }

    pub(crate) fn button_state(&self, action: &EditorAction) -> ButtonState {
        let board = self.board();
        let selected = self.drawing().selected().map(|index| &board.layout.pieces[index]);
        match *action {
            EditorAction::Undo => ButtonState::enabled_if(self.drawing().can_undo()),
            EditorAction::ShowColours => ButtonState::enabled_if(!board.layout.pieces.is_empty()),
            EditorAction::Arm(Tool::Goal(_)) => {
                ButtonState::Pressed(matches!(self.armed(), Some(Tool::Goal(_))))
            }
            EditorAction::Arm(Tool::Wall) => ButtonState::Pressed(self.armed() == Some(Tool::Wall)),
            EditorAction::ChangeSelected(Change::Split) => ButtonState::enabled_if(
                self.drawing()
                    .selected()
                    .is_some_and(|piece| board.carried_with(piece).cells().count() > 1),
            ),
            EditorAction::Edit(Edit::ToggleLanes) => ButtonState::Pressed(board.layout.has_lanes()),
            EditorAction::Step(dimension, by) => {
                ButtonState::enabled_if(dimension.changed(board, by).fits(board))
            }
            EditorAction::ChangeSelected(Change::Paint(colour)) => {
                ButtonState::Pressed(selected.is_some_and(|piece| piece.colour == Some(colour)))
            }
            EditorAction::ChangeSelected(Change::Name(general)) => {
                ButtonState::Pressed(selected.is_some_and(|piece| piece.general() == Some(general)))
            }
            EditorAction::Edit(Edit::Resize(size)) => match board.draft.size(&board.layout) {
                own if own != size && !Edit::Resize(size).fits(board) => ButtonState::Disabled,
                own => ButtonState::Pressed(own == size),
            },
            EditorAction::Edit(ref edit @ Edit::SetGoal(_)) => {
                ButtonState::Pressed(edit.made_on(board).as_ref() == Some(board))
            }
            _ => ButtonState::Plain,
        }
    }
}
