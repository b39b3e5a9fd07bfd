//! What the page asks of the app as a whole, beside what to draw.

use unjam_core::{AtlasId, Layout};

use crate::camera::{CameraStage, LiveView};
use crate::common::ScreenName;
use crate::i18n::Words;
use crate::photo::PhotoSession;
use crate::playback::Playback;
use crate::shell::App;
use crate::storage::{Route, write_backup};
use crate::toys::Keypad;

impl App {
    pub fn photo(&self) -> Option<&PhotoSession> {
        self.dialogs().photo()
    }

    pub fn is_running(&self) -> bool {
        self.shown().is_running()
    }

    /// The positions tried, once work that can be cancelled has lasted long enough to show them.
    pub fn progress(&self) -> Option<usize> {
        let activity = self.dialogs().waiting().or(self.shown().waiting())?;
        activity.is_slow(self.library().now()).then_some(activity.positions)
    }

    /// What the address should hold after its `#`. Home and an empty board need nothing.
    pub fn address(&self) -> &str {
        let has_board = self.route() != Route::Home && !self.library().layout().pieces.is_empty();
        if has_board { self.library().current().link() } else { "" }
    }

    /// Whether the screen has a camera, though a dialog may have released it for now.
    pub fn uses_camera(&self) -> bool {
        self.shown().camera().is_some()
    }

    /// The toy as the page has it, for the tracker to compare with the next frame.
    pub fn believed(&self) -> Option<Layout> {
        let camera = self.camera().filter(|it| it.stage != CameraStage::AwaitingCard);
        camera.and(self.playing()).map(Playback::present_layout)
    }

    /// The marks are placed for the frame that is shown at this time.
    pub fn live_view(&self, time: u64) -> Option<LiveView> {
        Some(LiveView::of(self.camera()?, self.shown().live_subject(), self.words(), time))
    }

    /// The records of a backup, and the atlases that go with them.
    pub fn backup(&self) -> (String, Vec<AtlasId>) {
        (write_backup(self.library()), self.library().atlases().into_iter().collect())
    }
}

/// The words for steps, whose directions must match the picture.
pub fn step_words(app: &App) -> Words {
    app.shown()
        .player()
        .map_or_else(|| app.words().clone(), |it| app.words().seen_from(it.viewpoint()))
}

impl Keypad {
    /// The jigsaw has none, since its board is the goal.
    pub fn of(app: &App) -> Option<Self> {
        if app.screen() == ScreenName::Jigsaw {
            return None;
        }
        let layout = app.library().showable(app.layout());
        app.library().board().draft.keypad(&layout, app.shown().focus(), app.words())
    }
}
