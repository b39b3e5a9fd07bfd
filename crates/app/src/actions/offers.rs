//! The buttons of each notice.

use unjam_core::{Fault, Layout};

use super::action::{Action, Effect, NoticeAction, Opening};
use super::dialog::DialogAction;
use super::screen::{EditorAction, GuideAction, Help};
use crate::common::{Notice, RestoreReport};
use crate::i18n::Message;
use crate::msg;
use crate::toys::{Edit, JigsawEdit, TileEdit, Tool, goal_name};

pub struct Offer {
    pub caption: Message,
    /// They follow once the notice has gone.
    pub actions: Vec<Action>,
}

impl Notice {
    /// The main one comes first. `layout` is the board that the notice is about.
    pub fn offers(&self, layout: &Layout) -> Vec<Offer> {
        let offer = |caption, action: Action| Offer { caption, actions: vec![action] };
        let mut other = None;
        let main = match self {
            Self::Miscopied(guess) => {
                let next = Self::no_solution(&guess.others, layout, guess.wants_hint);
                other = Some(offer(msg!("guess-again"), NoticeAction::Tell(next).into()));
                let help = if guess.wants_hint { Help::Hint } else { Help::Steps };
                Offer {
                    caption: guess.act(),
                    actions: vec![
                        Edit::Repair(guess.suspect).into(),
                        EditorAction::Solve(help).into(),
                    ],
                }
            }
            Self::Impossible(fix) => {
                other = fix.goal.map(|goal| {
                    offer(goal_name(Some(goal)), Edit::Tiles(TileEdit::SetGoal(goal)).into())
                });
                offer(msg!("tiles-exchange"), Edit::Tiles(TileEdit::Exchange(fix.exchange)).into())
            }
            Self::Misassembled(fix) => {
                other = Some(offer(msg!("change-picture"), Edit::Jigsaw(JigsawEdit::Start).into()));
                offer(msg!("tiles-exchange"), Edit::Tiles(TileEdit::Exchange(fix.exchange)).into())
            }
            Self::MayBeTwins(_) => {
                let differ = NoticeAction::Tell(Self::CheckPicture);
                other = Some(offer(msg!("twins-differ"), differ.into()));
                offer(msg!("twins-alike"), Edit::Jigsaw(JigsawEdit::ConfirmTwins).into())
            }
            Self::CheckPicture => {
                other =
                    Some(offer(msg!("picture-is-right"), Edit::Jigsaw(JigsawEdit::Finish).into()));
                Offer { caption: msg!("check-picture"), actions: Vec::new() }
            }
            Self::Resumable(stops) => {
                other = match &stops[1..] {
                    [] => None,
                    [only] => Some(offer(
                        msg!("go-to", counter = only.label.clone()),
                        Action::Resume(only.attempt),
                    )),
                    _ => Some(offer(
                        msg!("other-stops"),
                        DialogAction::AskWhichStop(stops.clone()).into(),
                    )),
                };
                offer(msg!("resume"), Action::Resume(stops[0].attempt))
            }
            Self::HasTwin(twin, _) => offer(msg!("open-twin"), Opening::Saved(*twin).into()),
            Self::Restored(RestoreReport { deleted_here: 1.., is_unsaved: false, .. }) => {
                other = Some(Offer { caption: msg!("dismiss"), actions: Vec::new() });
                offer(msg!("bring-back"), Action::RestoreDeleted)
            }
            Self::OtherLooks(model) => Offer {
                caption: msg!("use-new-looks"),
                actions: vec![Action::ShowEditor, Edit::Restyle(model.clone()).into()],
            },
            Self::OtherShape(blocks) => {
                offer(msg!("use-blocks"), Opening::Board((**blocks).clone().into()).into())
            }
            Self::Fault(Fault::NoGoal) => {
                offer(msg!("set-goal"), EditorAction::Arm(Tool::Goal(None)).into())
            }
            Self::Changed { .. } => offer(msg!("undo"), EditorAction::Undo.into()),
            Self::Replaced | Self::PutAway => offer(msg!("restore"), EditorAction::Undo.into()),
            Self::StartsEmpty => offer(msg!("restore-backup"), Action::Ask(Effect::ChooseBackup)),
            Self::Detour { .. } => offer(msg!("undo"), GuideAction::Back.into()),
            Self::Unsolvable(_) => Offer { caption: msg!("edit"), actions: Vec::new() },
            _ => Offer { caption: msg!("dismiss"), actions: Vec::new() },
        };
        [main].into_iter().chain(other).collect()
    }
}
