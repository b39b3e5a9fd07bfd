//! When each part of the fixed markup shows.

use strum::{EnumString, VariantArray};
use unjam_core::Kind;

use super::panel::{Panel, Tools};
use crate::common::Notice;
use crate::editor::Focus;
use crate::player::{Playback, Quality};
use crate::shell::{App, Sheet};
use crate::toys::{Fill, Swipe};

/// An element shows when all the words of its `data-when` hold. It spells them with hyphens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Condition {
    Editor,
    Player,
    Hinting,
    /// Every step is shown.
    Telling,
    /// A new puzzle, with no hint asked for.
    Unaided,
    Aided,
    /// The same, with no move made.
    SetUp,
    Running,
    Paused,
    Solved,
    CanBeHarder,
    Searching,
    Idle,
    Empty,
    /// It is empty, and the ways to fill it show.
    Choosing,
    Sketching,
    HasRecent,
    HasVoice,

    // The toy.
    Turnable,
    Resizable,
    Dealt,
    Drawn,
    Typed,
    Untyped,
    /// Some numbers are still to be typed.
    Typing,
    Whole,
    /// More time might show a shorter way.
    Provable,
    FreeTarget,
    StraightSwipe,
    StartsFromExamples,
    HasColours,

    // The row under the board.
    Tray,
    /// The palette, asked for or after a swipe.
    Colours,
    JustDrawn,
    Selected,
    Words,
    NoWords,
    Offer,
    NoOffer,
    Guessing,
    Changed,

    // The selected piece.
    Vehicle,
    General,
    Oblong,

    // The recent boards' sheet.
    ListingRecent,
    Deleting,
    HasOlder,

    // The picture's sheet.
    Aiming,
    HasPicture,
    Unread,
    ForBoard,
    ForBox,

    // The box's sheet.
    VehicleChosen,
    NoVehicleChosen,
    BoxChanged,
    BoxUnchanged,
}

pub struct Conditions<'a> {
    pub app: &'a App,
    pub panel: &'a Panel,
    /// The browser has a voice for the language.
    pub has_voice: bool,
}

impl Conditions<'_> {
    pub fn holds(&self, condition: Condition) -> bool {
        let Self { app, panel, has_voice } = *self;
        let (playback, drawing) = (app.playing(), app.editor().drawing());
        let (editing, photo) = (drawing.board().editing(), app.sheets().photo());
        let selected = drawing.selected().and_then(|index| app.layout().kind(index));
        let is_just_drawn = matches!(drawing.focus(), Focus::Drawn(_)) && panel.words.is_none();
        match condition {
            Condition::Editor => playback.is_none(),
            Condition::Player => playback.is_some(),
            Condition::Hinting => playback.is_some_and(Playback::is_hinting),
            Condition::Solved => playback.is_some_and(|playback| playback.next_step().is_none()),
            Condition::Telling => playback.is_some_and(|playback| !playback.is_hinting()),
            Condition::Unaided => playback.is_some_and(|playback| playback.unaided.is_some()),
            Condition::Aided => !self.holds(Condition::Unaided),
            Condition::SetUp => playback.is_some_and(Playback::is_set_up),
            Condition::Running => app.is_running(),
            Condition::Paused => !app.is_running(),
            Condition::CanBeHarder => {
                app.new_puzzles().level(app.layout().toy()).harder().is_some()
            }
            Condition::Choosing => drawing.focus() != Focus::Sketching,
            Condition::Sketching => drawing.focus() == Focus::Sketching,
            Condition::Searching => app.can_be_cancelled(),
            Condition::Idle => !app.can_be_cancelled(),
            Condition::Empty => {
                app.layout().pieces.is_empty()
                    && drawing.board().gap.is_none()
                    && !matches!(drawing.focus(), Focus::Armed(_))
            }
            Condition::HasRecent => !app.recent().all().is_empty(),
            Condition::HasVoice => has_voice,

            Condition::Turnable => editing.can_turn,
            Condition::Resizable => editing.can_resize,
            Condition::Dealt => matches!(editing.fill, Fill::Dealt(_)),
            Condition::Drawn => matches!(editing.fill, Fill::Drawn(_)),
            Condition::Typed => matches!(editing.fill, Fill::Typed),
            Condition::Untyped => !self.holds(Condition::Typed),
            Condition::Typing => panel.tools.is_some() && drawing.board().caret().is_some(),
            Condition::Whole => !self.holds(Condition::Typing),
            Condition::Provable => {
                playback.is_some_and(|playback| {
                    playback.quality() == Quality::Unproven && !playback.is_pending()
                }) && app.layout().rules().can_be_proven(app.layout())
            }
            Condition::FreeTarget => editing.has_free_target,
            Condition::StraightSwipe => editing.swipe == Some(Swipe::Straight),
            Condition::StartsFromExamples => editing.starts_from_examples,
            Condition::HasColours => editing.has_colours,

            Condition::Tray => panel.tools == Some(Tools::Tray),
            Condition::Colours => panel.tools == Some(Tools::Colours) || is_just_drawn,
            Condition::JustDrawn => is_just_drawn,
            Condition::Selected => panel.tools == Some(Tools::Selected),
            Condition::Words => panel.words.is_some(),
            Condition::NoWords => panel.words.is_none(),
            Condition::Offer => panel.words.as_ref().is_some_and(|words| words.offer.is_some()),
            Condition::NoOffer => !self.holds(Condition::Offer),
            Condition::Guessing => {
                panel.words.as_ref().is_some_and(|words| words.other_offer.is_some())
            }
            Condition::Changed => matches!(app.told(), Some(Notice::Changed { .. })),

            Condition::Vehicle => matches!(selected, Some(Kind::Car | Kind::Truck)),
            Condition::General => selected == Some(Kind::General),
            Condition::Oblong => matches!(selected, Some(Kind::Car | Kind::Truck | Kind::General)),

            Condition::ListingRecent => app.sheets().open() == Some(Sheet::Recent),
            Condition::Deleting => app.sheets().is_deleting(),
            Condition::HasOlder => app.sheets().has_older(),

            Condition::Aiming => photo.outcome().is_none() && !photo.is_busy(),
            Condition::HasPicture => photo.outcome().is_some() || photo.is_busy(),
            Condition::Unread => matches!(photo.outcome(), Some(Err(_))),
            Condition::ForBoard => !app.sheets().is_photo_for_box(),
            Condition::ForBox => app.sheets().is_photo_for_box(),

            Condition::VehicleChosen => app.new_puzzles().chosen().is_some(),
            Condition::BoxChanged => app.new_puzzles().can_undo(),
            Condition::BoxUnchanged => !app.new_puzzles().can_undo(),
            Condition::NoVehicleChosen => app.new_puzzles().chosen().is_none(),
        }
    }
}
