//! The conditions of the markup that hold at present.

use super::panel::Panel;
use crate::camera::Camera;
use crate::common::{Condition, Notice, ScreenName};
use crate::player::Player;
use crate::shell::{App, Sheet, Tab};

pub struct Conditions(Vec<Condition>);

impl Conditions {
    /// `has_voice` says that the browser has a voice for the language.
    pub fn of(app: &App, panel: &Panel, has_voice: bool) -> Self {
        let offers = panel.words.as_ref().map_or(0, |words| words.offers.len());
        let mut holding = Condition::those_that_hold([
            (Condition::Home, app.screen() == ScreenName::Home),
            (Condition::Editor, app.screen() == ScreenName::Editor),
            (Condition::Midway, app.screen() == ScreenName::Home && app.is_midway()),
            (Condition::Searching, app.can_be_cancelled()),
            (Condition::AskingTarget, app.is_asking_target()),
            (Condition::LacksCamera, app.lacks_camera()),
            (Condition::Readable, app.is_readable(app.layout())),
            (Condition::HasFaces, app.layout().has_faces()),
            (
                Condition::HasModel,
                app.model().is_some()
                    && app.screen() == ScreenName::Editor
                    && app.camera().is_none(),
            ),
            (Condition::HasVoice, has_voice),
            (Condition::Words, panel.words.is_some()),
            (Condition::Offer, offers > 0),
            (Condition::OtherOffer, offers > 1),
            (Condition::Changed, matches!(app.told(), Some(Notice::Changed { .. }))),
            (Condition::CanBeHarder, app.can_be_harder()),
            (Condition::HasChart, app.layers().is_some() && app.notice().is_none()),
            (Condition::Muted, app.settings().is_muted),
            (Condition::BoxChanged, app.new_puzzles().can_undo()),
        ]);
        if app.screen() != ScreenName::Home || app.sheet().is_some() {
            holding.extend(app.editor().conditions(panel.tools, panel.words.is_some()));
        }
        holding.extend(app.player().into_iter().flat_map(Player::conditions));
        holding.extend(app.camera().into_iter().flat_map(Camera::conditions));
        match app.sheet() {
            Some(Sheet::Puzzles { tab: Tab::Mine, mine }) => {
                holding.push(Condition::ListingRecent);
                holding.extend(mine.conditions())
            }
            Some(Sheet::Puzzles { tab: Tab::Classics, .. }) => {
                holding.push(Condition::ListingClassics)
            }
            Some(Sheet::Photo(session)) => holding.extend(session.conditions()),
            Some(Sheet::ToyBox { chosen: Some(_) }) => holding.push(Condition::VehicleChosen),
            _ => {}
        }
        Self(holding)
    }

    pub fn holds(&self, condition: Condition) -> bool {
        self.0.contains(&condition)
    }
}
