//! The whole state of the page, and the routing of actions.

use std::rc::Rc;
use std::task::Waker;

use unjam_core::{Cell, Layout};
use unjam_worker::Worker;

use super::keeping::Keeping;
use super::notices::Notices;
use super::{opening, playing};
use crate::actions::{Action, DialogAction, Effect, NoticeAction, Opening};
use crate::camera::{Camera, CameraAction, Frame};
use crate::common::{Notice, ScreenName, Sound, Time};
use crate::dialogs::Dialogs;
use crate::i18n::{Language, Words};
use crate::library::{Library, Settings, SettingsAction};
use crate::photo::{PhotoAction, PhotoSession};
use crate::playback::Playback;
use crate::screens::{Context, Destination, Home, Output, Player, ScanStart, Screen};
use crate::storage::{AtlasStore, Route, Store};

/// What the browser, or a test, provides.
pub struct Platform {
    pub worker: Rc<dyn Worker>,
    pub store: Rc<dyn Store>,
    pub atlases: Rc<dyn AtlasStore>,
    /// It is woken when long work may have ended, so that the page calls [`App::poll`].
    pub waker: Waker,
    pub browser_language: Language,
    /// The page's own address, with no fragment.
    pub site: String,
    pub lacks_camera: bool,
    /// It must be random, since it keeps this page's new ids apart from those of any other.
    pub seed: u64,
    pub now: Time,
}

pub struct App {
    library: Library,
    screen: Screen,
    dialogs: Dialogs,
    notices: Notices,
    keeping: Keeping,
    worker: Rc<dyn Worker>,
    waker: Waker,
    has_new_task: std::cell::Cell<bool>,
    browser_language: Language,
    /// They stay until those of another language have come.
    words: Words,
    lacks_camera: bool,
    cursor: Cell,
    sounds: Vec<Sound>,
    effect: Option<Effect>,
}

impl App {
    /// Opens where the last visit was broken off, or else at Home.
    pub fn open(platform: Platform, words: Words) -> Self {
        let Platform { store, atlases, browser_language, seed, now, .. } = platform;
        let mut library = Library::new(seed, browser_language.usual_exit_side);
        library.set_time(now);
        let mut notices = Notices::default();
        let (keeping, route) = Keeping::open(store, atlases, seed, &mut library, &mut notices);
        let mut app = Self {
            library,
            screen: Screen::Home(Home),
            dialogs: Dialogs::new(platform.site),
            notices,
            keeping,
            worker: platform.worker,
            waker: platform.waker,
            has_new_task: false.into(),
            browser_language,
            words,
            lacks_camera: platform.lacks_camera,
            cursor: Cell::default(),
            sounds: Vec::new(),
            effect: None,
        };
        app.run(|_, _, context| opening::resume_visit(route, context));
        app.settle();
        app
    }

    pub fn act(&mut self, action: impl Into<Action>) -> Option<Effect> {
        let action = action.into();
        if action.is_passing() {
            self.dispatch(action);
        } else {
            self.sync();
            self.dispatch(action);
            self.settle();
        }
        self.effect.take()
    }

    /// Takes the results of long work, and what other tabs have saved.
    pub fn poll(&mut self) {
        self.sync();
        self.settle();
    }

    /// True if more has changed than the marks over the live picture.
    pub fn see(&mut self, frame: Frame) -> bool {
        if self.camera().is_none() {
            return false;
        }
        let look = |app: &Self| app.camera().map(|it| (it.turns(), it.is_standing()));
        let (has_synced, before) = (self.sync(), look(self));
        let has_changed = self.run(|screen, _, context| screen.see(frame, context)) || has_synced;
        if has_changed {
            self.settle();
        }
        has_changed || look(self) != before
    }

    fn dispatch(&mut self, action: Action) {
        // Auto is started from a dialog, whose closing the browser then reports.
        if !matches!(
            action,
            Action::Guide(_)
                | Action::Dialog(DialogAction::Close)
                | Action::Settings(SettingsAction::Slower(_))
                | Action::Notice(NoticeAction::Warn(_))
        ) {
            self.screen.pause();
        }
        match action {
            Action::Editor(_) | Action::Guide(_) | Action::Game(_) | Action::Slide(_) => {
                // A notice and a dialog are about the board as it stood.
                self.notices.clear();
                if !action.is_repeated() {
                    self.dialogs.dismiss();
                }
                self.run(|screen, _, context| screen.update(action, context));
            }
            Action::Camera(action) => self.steer_camera(action),
            Action::Touch(_) => self.run(|screen, _, context| screen.update(action, context)),
            Action::Dialog(_)
            | Action::Photo(_)
            | Action::Paste(_)
            | Action::Mine(_)
            | Action::NewPuzzles(_)
            | Action::ToyBox(_)
            | Action::Child(_) => {
                if let Action::Photo(PhotoAction::Loaded(percent)) = action {
                    self.steer_camera(CameraAction::Loaded(percent));
                }
                self.run(|screen, dialogs, context| {
                    dialogs.update(action, screen.player(), context)
                })
            }
            Action::ShowHome => self.run(|_, _, context| context.go(Destination::Home)),
            Action::ShowEditor => self.run(|_, _, context| context.go_to_editor()),
            Action::ChooseToy(toy) => {
                self.library.choose_toy(toy);
                self.dispatch(Action::ShowHome);
            }
            Action::Scan => {
                let is_editing = matches!(self.screen, Screen::Editor(_) | Screen::Jigsaw(_));
                let start = if is_editing { ScanStart::FromEditor } else { ScanStart::FromHome };
                self.dialogs.dismiss();
                self.run(|_, _, context| context.go(Destination::Scan(start)));
            }
            Action::Draw => self.run(|_, dialogs, context| opening::draw(dialogs, context)),
            Action::UseBlocks => {
                self.run(|_, dialogs, context| opening::use_blocks(dialogs, context))
            }
            Action::Continue => self.run(|_, _, context| opening::continue_board(context)),
            Action::Resume(id) => {
                self.run(|_, _, context| context.go(Destination::Attempt(id, None)))
            }
            Action::Open(what) => {
                if matches!(what, Opening::Link(..) | Opening::OwnAddress(..)) {
                    self.notices.put_off_warning();
                }
                self.run(|screen, dialogs, context| opening::open(what, screen, dialogs, context))
            }
            Action::Play(action) => {
                self.run(|screen, _, context| playing::play(action, screen, context))
            }
            Action::Settings(action) => self.change_setting(action),
            Action::Notice(action) => self.answer_notice(action),
            Action::Cancel => self.answer_notice(NoticeAction::Dismiss),
            Action::Restore(text) => {
                self.answer_notice(NoticeAction::Dismiss);
                let is_at_home = self.screen() == ScreenName::Home;
                self.keeping.restore(&text, is_at_home, &mut self.library, &mut self.notices);
            }
            Action::RestoreDeleted => self.keeping.restore_deleted(&mut self.library),
            Action::MoveCursor(cell) => {
                (self.cursor, self.effect) = (cell, Some(Effect::FocusCursor))
            }
            Action::Ask(effect) => {
                let is_sharing =
                    matches!(effect, Effect::ShareLink | Effect::CopyBoard | Effect::CopySteps);
                if is_sharing || effect == Effect::SaveBackup {
                    self.dispatch(DialogAction::Close.into());
                }
                self.effect = (!is_sharing || !self.layout().pieces.is_empty()).then_some(effect);
            }
        }
    }

    /// Lends the library to the screen or the dialogs, and then carries out what they ask for.
    fn run<T>(&mut self, work: impl FnOnce(&mut Screen, &mut Dialogs, &mut Context) -> T) -> T {
        let Self { library, worker, has_new_task, .. } = self;
        let mut context = Context { library, worker, has_new_task, outputs: Vec::new() };
        let result = work(&mut self.screen, &mut self.dialogs, &mut context);
        for output in context.outputs {
            match output {
                Output::Go(destination) => {
                    self.dialogs.leave_screen(&destination);
                    self.notices.clear();
                    self.enter(destination);
                }
                Output::Tell(notice) => self.notices.tell(notice),
                Output::Dismiss => self.notices.clear(),
                Output::Play(sound) if !self.settings().is_muted => self.sounds.push(sound),
                Output::Play(_) => {}
                Output::Ask(effect) => self.effect = Some(effect),
                Output::Act(action) => self.dispatch(action),
            }
        }
        result
    }

    fn enter(&mut self, destination: Destination) {
        // The old screen's work is cancelled before the new one's is asked for.
        self.screen = Screen::Home(Home);
        self.run(|screen, _, context| *screen = Screen::at(destination, context));
    }

    fn steer_camera(&mut self, action: CameraAction) {
        match action {
            CameraAction::Follow => self.answer_notice(NoticeAction::Dismiss),
            CameraAction::Opened(_) => self.lacks_camera = false,
            CameraAction::Failed(failure) => self.lacks_camera |= failure.lasts(),
            _ => {}
        }
        self.run(|screen, _, context| screen.update(action.into(), context));
    }

    fn change_setting(&mut self, action: SettingsAction) {
        self.library.change_settings(|settings| settings.act(action));
        match action {
            SettingsAction::SetCount(_) | SettingsAction::SetByRows(_) => {
                self.answer_notice(NoticeAction::Dismiss)
            }
            SettingsAction::ToggleReadAloud => self.notices.clear(),
            _ => {}
        }
    }

    fn answer_notice(&mut self, action: NoticeAction) {
        match action {
            NoticeAction::Tell(notice) => self.notices.tell(notice),
            NoticeAction::Warn(notice) => self.notices.warn(notice),
            NoticeAction::Accept(index) => {
                let offer = self
                    .notice()
                    .and_then(|notice| notice.offers(self.layout()).into_iter().nth(index));
                self.notices.clear();
                offer
                    .into_iter()
                    .flat_map(|offer| offer.actions)
                    .for_each(|action| self.dispatch(action));
            }
            NoticeAction::Dismiss => {
                self.notices.clear();
                self.dialogs.dismiss();
                self.screen.cancel();
            }
        }
    }

    /// Merges what another tab has saved, and gives whether there was anything.
    fn sync(&mut self) -> bool {
        let board = self.library.current_id();
        if !self.keeping.sync(&mut self.library, &mut self.notices) {
            return false;
        }
        if self.library.current_id() != board && self.screen() != ScreenName::Home {
            self.dispatch(Action::ShowHome);
            self.notices.tell(Notice::DeletedElsewhere);
        }
        self.refresh_screen();
        true
    }

    fn refresh_screen(&mut self) {
        if let Some(destination) = self.run(|screen, _, context| screen.refresh(context)) {
            self.enter(destination);
        }
    }

    /// What follows every change. One result may start more work, which must be polled in its turn.
    fn settle(&mut self) {
        let waker = self.waker.clone();
        loop {
            self.refresh_screen();
            self.run(|_, dialogs, context| dialogs.poll(&waker, context));
            self.run(|screen, _, context| screen.poll(&waker, context));
            self.keeping.save(self.route(), &waker, &mut self.library, &mut self.notices);
            // Saving may have found that some faces are missing.
            self.refresh_screen();
            if !self.has_new_task.take() {
                break;
            }
        }
        if self.screen.waiting().is_none() && self.dialogs.open().is_none() {
            self.notices.give_warning();
        }
        let read = self.dialogs.photo().and_then(PhotoSession::board);
        self.worker.prepare(read.map_or(self.layout(), |board| &board.layout));
    }

    pub fn set_time(&mut self, now: Time) {
        self.library.set_time(now);
    }

    /// With `None`, the wanted language could not be fetched, and the present one stays.
    pub fn take_words(&mut self, words: Option<Words>) {
        if let Some(words) = words {
            self.words = words;
            return;
        }
        self.act(SettingsAction::SetLanguage(self.words.language()));
        self.dialogs.dismiss();
        self.notices.tell(Notice::NoWords);
    }

    /// Gives what is to be heard since the last call.
    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.sounds)
    }

    pub fn words(&self) -> &Words {
        &self.words
    }

    /// The page is to fetch its words, if they are not the ones that the app has.
    pub fn wanted_language(&self) -> Language {
        self.settings().language.unwrap_or(self.browser_language)
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn settings(&self) -> &Settings {
        self.library.settings()
    }

    pub fn dialogs(&self) -> &Dialogs {
        &self.dialogs
    }

    pub fn screen(&self) -> ScreenName {
        self.screen.name()
    }

    pub(crate) fn shown(&self) -> &Screen {
        &self.screen
    }

    pub fn route(&self) -> Route {
        self.screen.route(&self.library)
    }

    /// The board as it starts, whatever step is showing.
    pub fn layout(&self) -> &Layout {
        self.screen.layout(&self.library)
    }

    /// The playback of the guide or the game.
    pub fn playing(&self) -> Option<&Playback> {
        self.screen.player().map(Player::playback)
    }

    /// The camera that is to be open. A dialog hides the live picture, and so releases the camera.
    pub fn camera(&self) -> Option<&Camera> {
        if self.dialogs.open().is_some() { None } else { self.screen.camera() }
    }

    pub fn notice(&self) -> Option<Notice> {
        self.notices.shown().cloned().or_else(|| self.screen.offer(&self.library))
    }

    pub fn is_working(&self) -> bool {
        self.screen.is_working() || self.dialogs.waiting().is_some()
    }

    /// Whether the device held nothing when the page opened, and holds nothing yet.
    pub fn is_storage_empty(&self) -> bool {
        self.keeping.is_empty()
    }

    pub(crate) fn lacks_camera(&self) -> bool {
        self.lacks_camera
    }

    pub fn cursor(&self) -> Cell {
        self.cursor.rect().clamped(self.layout().size).origin()
    }
}
