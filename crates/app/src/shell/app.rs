//! The whole state of the page.

use unjam_core::{Cell, Layout};

use super::job::ActiveJob;
use super::notices::Notices;
use super::sheet::{Sheet, SheetName};
use crate::camera::Camera;
use crate::common::{Notice, ScreenName, Settings, Sound, Work, Worker};
use crate::editor::Editor;
use crate::i18n::{Language, Words};
use crate::library::{PasteBox, RecentBoards, Time};
use crate::new_puzzles::NewPuzzles;
use crate::photo::{Model, PhotoSession};
use crate::play::Stars;
use crate::player::{Playback, Player, SavedProgress};
use crate::toys::Keypad;

pub enum Screen {
    Home,
    Editor,
    Player(Box<Player>),
}

pub struct App {
    pub(super) browser_language: Language,
    /// They stay until those of another language have come.
    pub(super) words: Words,
    pub(super) settings: Settings,
    pub(super) editor: Editor,
    pub(super) screen: Screen,
    pub(super) camera: Option<Camera>,
    pub(super) lacks_camera: bool,
    pub(super) model: Option<Model>,
    pub(super) sounds: Vec<Sound>,
    pub(super) stars: Stars,
    pub(super) recent: RecentBoards,
    pub(super) paste: PasteBox,
    pub(super) new_puzzles: NewPuzzles,
    pub(super) sheet: Option<Sheet>,
    pub(super) notices: Notices,
    pub(super) job: Option<ActiveJob>,
    pub(super) worker: Worker,
    pub(super) cursor: Cell,
    /// The page is here, with no fragment.
    pub(super) site: String,
}

impl App {
    /// The app on a first visit.
    pub fn new(browser_language: Language, words: Words) -> Self {
        Self {
            browser_language,
            words,
            settings: Settings::default(),
            editor: Editor::new(browser_language.usual_exit_side),
            screen: Screen::Home,
            camera: None,
            lacks_camera: false,
            model: None,
            sounds: Vec::new(),
            stars: Stars::default(),
            recent: RecentBoards::default(),
            paste: PasteBox::default(),
            new_puzzles: NewPuzzles::default(),
            sheet: None,
            notices: Notices::default(),
            job: None,
            worker: Worker::default(),
            cursor: Cell::default(),
            site: String::new(),
        }
    }

    pub fn words(&self) -> &Words {
        &self.words
    }

    /// The words for steps, whose directions must match the picture.
    pub fn step_words(&self) -> Words {
        self.words.seen_from(self.viewpoint())
    }

    /// The page is to fetch its words, if they are not the ones that the app has.
    pub fn wanted_language(&self) -> Language {
        self.settings.language.unwrap_or(self.browser_language)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn worker(&self) -> &Worker {
        &self.worker
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn recent(&self) -> &RecentBoards {
        &self.recent
    }

    pub fn new_puzzles(&self) -> &NewPuzzles {
        &self.new_puzzles
    }

    pub fn keypad(&self) -> Option<Keypad> {
        let has_selection = self.editor.drawing().selected().is_some();
        self.editor.board().draft.keypad(self.layout(), has_selection, &self.words)
    }

    /// The layout as drawn, whatever step is showing.
    pub fn layout(&self) -> &Layout {
        &self.editor.board().layout
    }

    /// The playback, while the player shows.
    pub fn playing(&self) -> Option<&Playback> {
        self.player().map(Player::playback)
    }

    pub fn player(&self) -> Option<&Player> {
        if let Screen::Player(player) = &self.screen { Some(player) } else { None }
    }

    pub fn paste(&self) -> &PasteBox {
        &self.paste
    }

    pub fn sheet(&self) -> Option<&Sheet> {
        self.sheet.as_ref()
    }

    pub fn sheet_name(&self) -> Option<SheetName> {
        self.sheet().map(SheetName::from)
    }

    pub fn photo(&self) -> Option<&PhotoSession> {
        if let Sheet::Photo(session) = self.sheet()? { Some(session) } else { None }
    }

    /// The picture that the board is being copied from.
    pub fn model(&self) -> Option<Model> {
        self.model
    }

    /// Whether the steps are playing by themselves.
    pub fn is_running(&self) -> bool {
        self.player().is_some_and(Player::is_running)
    }

    /// What the last action has left to be said.
    pub(crate) fn told(&self) -> Option<&Notice> {
        self.notices.shown()
    }

    /// With nothing else to say, the editor offers to go on with a solution that was left midway.
    pub fn notice(&self) -> Option<Notice> {
        let is_idle = self.screen() == ScreenName::Editor
            && self.camera.is_none()
            && self.editor.drawing().is_idle();
        let offer = || self.saved_progress().filter(|_| is_idle)?.offer_to_resume(self.layout());
        self.told().cloned().or_else(offer)
    }

    pub(crate) fn saved_progress(&self) -> Option<&SavedProgress> {
        self.recent.progress(self.layout())
    }

    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }

    /// The positions tried, once a job has lasted long enough to show them.
    pub fn progress(&self) -> Option<usize> {
        self.job.as_ref().filter(|job| job.shows_progress).map(|job| job.work.positions())
    }

    /// A plan that is catching up with a move leaves the player's own buttons in place.
    pub fn can_be_cancelled(&self) -> bool {
        self.progress().is_some() && !self.playing().is_some_and(Playback::is_pending)
    }

    pub fn cursor(&self) -> Cell {
        self.cursor.rect().clamped(self.layout().size).origin()
    }

    /// What the address should hold after its `#`. Home and an empty board need nothing.
    pub fn address(&self) -> &str {
        let has_board = self.screen() != ScreenName::Home && !self.layout().pieces.is_empty();
        if has_board { self.editor.drawing().link() } else { "" }
    }

    /// The player then offers a photo in place of Follow.
    pub fn do_without_camera(&mut self) {
        self.lacks_camera = true;
    }

    pub(crate) fn lacks_camera(&self) -> bool {
        self.lacks_camera
    }

    pub fn set_site(&mut self, address: String) {
        self.site = address;
    }

    pub fn set_time(&mut self, now: Time) {
        self.recent.set_time(now);
    }

    /// With `None`, the wanted language could not be fetched, and the present one stays.
    pub fn take_words(&mut self, words: Option<Words>) {
        match words {
            Some(words) => self.words = words,
            None => {
                self.settings.language = Some(self.words.language());
                self.sheet = None;
                self.notices.tell(Notice::NoWords);
            }
        }
    }
}
