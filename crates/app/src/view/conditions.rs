//! The conditions of the markup that hold at present.

use super::panel::{Panel, Tools};
use crate::common::{Condition, Notice};
use crate::editor::Focus;
use crate::player::{Playback, Quality};
use crate::shell::{App, Sheet};

pub struct Conditions(Vec<Condition>);

impl Conditions {
    /// `has_voice` says that the browser has a voice for the language.
    pub fn of(app: &App, panel: &Panel, has_voice: bool) -> Self {
        let (playback, drawing) = (app.playing(), app.editor().drawing());
        let (board, photo, words) = (drawing.board(), app.sheets().photo(), panel.words.as_ref());
        let is_just_drawn = matches!(drawing.focus(), Focus::Drawn(_)) && words.is_none();
        let is_provable = |playback: &Playback| {
            playback.quality() == Quality::Unproven
                && !playback.is_pending()
                && app.layout().rules().can_be_proven(app.layout())
        };
        let all = [
            (Condition::Player, playback.is_some()),
            (Condition::Hinting, playback.is_some_and(Playback::is_hinting)),
            (Condition::Solved, playback.is_some_and(|playback| playback.next_step().is_none())),
            (Condition::Telling, playback.is_some_and(|playback| !playback.is_hinting())),
            (Condition::Unaided, playback.is_some_and(|playback| playback.unaided.is_some())),
            (Condition::SetUp, playback.is_some_and(Playback::is_set_up)),
            (Condition::Provable, playback.is_some_and(is_provable)),
            (Condition::Running, app.is_running()),
            (
                Condition::CanBeHarder,
                app.new_puzzles().level(app.layout().toy()).harder().is_some(),
            ),
            (Condition::Sketching, drawing.focus() == Focus::Sketching),
            (Condition::Searching, app.can_be_cancelled()),
            (
                Condition::Empty,
                board.draft.is_empty(&board.layout) && !matches!(drawing.focus(), Focus::Armed(_)),
            ),
            (Condition::HasRecent, !app.recent().all().is_empty()),
            (Condition::HasVoice, has_voice),
            (Condition::Tray, panel.tools == Some(Tools::Tray)),
            (Condition::Colours, panel.tools == Some(Tools::Colours) || is_just_drawn),
            (Condition::JustDrawn, is_just_drawn),
            (Condition::Selected, panel.tools == Some(Tools::Selected)),
            (Condition::Words, words.is_some()),
            (Condition::Offer, words.is_some_and(|words| words.offer.is_some())),
            (Condition::Guessing, words.is_some_and(|words| words.other_offer.is_some())),
            (Condition::Changed, matches!(app.told(), Some(Notice::Changed { .. }))),
            (Condition::ListingRecent, app.sheets().open() == Some(Sheet::Recent)),
            (Condition::Deleting, app.sheets().is_deleting()),
            (Condition::HasOlder, app.sheets().has_older()),
            (Condition::HasPicture, photo.outcome().is_some() || photo.is_busy()),
            (Condition::Unread, matches!(photo.outcome(), Some(Err(_)))),
            (Condition::ForBox, app.sheets().is_photo_for_box()),
            (Condition::VehicleChosen, app.new_puzzles().chosen().is_some()),
            (Condition::BoxChanged, app.new_puzzles().can_undo()),
        ];
        let mut holding = board.draft.controls(&board.layout);
        // A notice takes the keypad's room.
        holding.retain(|&control| control != Condition::Typing || panel.tools.is_some());
        holding.extend(drawing.selected().map_or(&[][..], |piece| board.piece_controls(piece)));
        holding.extend(Condition::those_that_hold(all));
        Self(holding)
    }

    pub fn holds(&self, condition: Condition) -> bool {
        self.0.contains(&condition)
    }
}
