//! The buttons of each notice.

use unjam_core::{Fault, Layout};

use super::action::{Action, Effect, NoticeAction};
use crate::common::Notice;
use crate::editor::{EditorAction, Opening};
use crate::i18n::Message;
use crate::msg;
use crate::player::{Help, PlayerAction, Resume};
use crate::toys::{Edit, Tool, goal_name};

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
                    actions: vec![Edit::Repair(guess.suspect).into(), Action::Solve(help)],
                }
            }
            Self::Impossible(fix) => {
                other =
                    fix.goal.map(|goal| offer(goal_name(Some(goal)), Edit::SetGoal(goal).into()));
                offer(msg!("tiles-exchange"), Edit::Exchange(fix.exchange).into())
            }
            Self::Misassembled(fix) => {
                other = Some(offer(msg!("change-picture"), Edit::Assemble(true).into()));
                offer(msg!("tiles-exchange"), Edit::Exchange(fix.exchange).into())
            }
            Self::MayBeTwins(_) => {
                let differ = NoticeAction::Tell(Self::CheckPicture);
                other = Some(offer(msg!("twins-differ"), differ.into()));
                offer(msg!("twins-exchange"), Edit::ExchangeTwins.into())
            }
            Self::CheckPicture => {
                other = Some(offer(msg!("picture-is-right"), Edit::Assemble(false).into()));
                Offer { caption: msg!("check-picture"), actions: Vec::new() }
            }
            Self::Resumable { since, .. } => {
                let go_to = |since| msg!("go-to", counter = Message::from(since));
                other = since.map(|since| offer(go_to(since), Action::Resume(Resume::Latest)));
                offer(msg!("resume"), Action::Resume(Resume::Furthest))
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
            Self::Detour { .. } => offer(msg!("undo"), PlayerAction::Back.into()),
            Self::Unsolvable(_) => Offer { caption: msg!("edit"), actions: Vec::new() },
            _ => Offer { caption: msg!("dismiss"), actions: Vec::new() },
        };
        [main].into_iter().chain(other).collect()
    }
}
