//! The conditions of the markup that hold at present.

use crate::camera::Camera;
use crate::common::{Condition, Notice, ScreenName};
use crate::library::Origin;
use crate::playback::Finish;
use crate::screens::{Panel, Player};
use crate::shell::App;
use crate::toys::{Board, Focus};

pub struct Conditions(Vec<Condition>);

impl Conditions {
    /// `has_voice` says that the browser has a voice for the language.
    pub fn of(app: &App, panel: &Panel, has_voice: bool) -> Self {
        let (library, screen, notice) = (app.library(), app.shown(), app.notice());
        let offers = panel.words.as_ref().map_or(0, |words| words.offers.len());
        let is_editing = matches!(app.screen(), ScreenName::Editor | ScreenName::Jigsaw);
        let board = library.current_id();
        let has_attempts = library.attempts_of(board).next().is_some();
        let mut holding = Condition::those_that_hold([
            (Condition::Searching, app.progress().is_some()),
            (Condition::LacksCamera, app.lacks_camera()),
            (Condition::Readable, library.is_readable(app.layout())),
            (Condition::Followable, library.can_be_followed(app.layout())),
            (Condition::HasFaces, app.layout().has_faces()),
            (Condition::HasModel, app.dialogs().reference_photo().is_some() && is_editing),
            (Condition::HasVoice, has_voice),
            (Condition::Words, panel.words.is_some()),
            (Condition::Offer, offers > 0),
            (Condition::OtherOffer, offers > 1),
            (Condition::Changed, matches!(notice, Some(Notice::Changed { .. }))),
            (Condition::CanBeHarder, can_be_harder(app)),
            (
                Condition::HasChart,
                screen.player().and_then(Player::layers).is_some() && notice.is_none(),
            ),
            (Condition::Muted, app.settings().is_muted),
            (Condition::SeveralPlayers, library.children().len() > 1),
            (Condition::Numberable, library.can_be_card(board)),
            (Condition::Numbered, library.current().card().is_some()),
            (Condition::Playable, library.current().is_labelled() || has_attempts),
        ]);
        // The player and the dialogs also show parts that only some toys have.
        if !is_editing && (screen.player().is_some() || app.dialogs().open().is_some()) {
            let board = Board::from(app.layout().clone());
            holding.extend(board.draft.controls(&board, Focus::Nothing).conditions);
        }
        holding.extend(screen.conditions(library, panel));
        holding.extend(screen.camera().into_iter().flat_map(Camera::conditions));
        holding.extend(app.dialogs().conditions(library));
        Self(holding)
    }

    pub fn holds(&self, condition: Condition) -> bool {
        self.0.contains(&condition)
    }
}

/// The path leads on by itself, and the hardest puzzles have none above them.
fn can_be_harder(app: &App) -> bool {
    let Some(finish) = app.playing().and_then(Finish::of) else { return false };
    let game = app
        .playing()
        .and_then(|it| it.game())
        .or(app.library().shown_game(app.library().current_id()));
    !game.is_some_and(|game| matches!(game.origin, Origin::Path(_)))
        && app.settings().harder(app.layout(), finish.most_needed()).is_some()
}
