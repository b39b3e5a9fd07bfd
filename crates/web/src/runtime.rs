//! The queue of messages, and what follows each: act, draw, and run the effect.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use js_sys::Function;
use unjam_app::{
    Action, Announcement, App, Dialog, Effect, Frame, Language, Notice, NoticeAction, Panel,
    PhotoAction, ScreenName, Words, keys, steps_as_text,
};
use wasm_bindgen_futures::spawn_local;

use crate::browser::camera::LiveCamera;
use crate::browser::history::{self, History};
use crate::browser::home_screen::HomeScreen;
use crate::browser::locales::fetch_words;
use crate::browser::metronome::Metronome;
use crate::browser::pictures::Pictures;
use crate::browser::reader::Reader;
use crate::browser::solver::SolverWorker;
use crate::browser::sounds::Speaker;
use crate::browser::speech::{self, Speech};
use crate::browser::storage::{self, LocalStore};
use crate::browser::text::TextModule;
use crate::browser::wake_lock::WakeLock;
use crate::browser::{backup, camera_app, device, platform, share};
use crate::elements::Elements;
use crate::message::{Message, Sender};
use crate::view::View;
use crate::{dom, warm_up};

/// While there is long work, its progress is drawn after this many milliseconds.
const TICK: i32 = 110;
const SLEEP_KEY: &str = "unjam.sleep-explained";

struct Queue {
    waiting: RefCell<VecDeque<Message>>,
    /// Borrowed while the queue drains.
    page: RefCell<Option<Page>>,
}

impl Queue {
    /// A message that the page sets off while it handles another waits its turn, and counts as used.
    fn receive(&self, message: Message) -> bool {
        let Ok(mut page) = self.page.try_borrow_mut() else {
            self.waiting.borrow_mut().push_back(message);
            return true;
        };
        let Some(page) = page.as_mut() else { return false };
        let is_used = page.handle(message);
        while let Some(next) = self.next_waiting() {
            page.handle(next);
        }
        is_used
    }

    fn next_waiting(&self) -> Option<Message> {
        self.waiting.borrow_mut().pop_front()
    }
}

/// Opens the app as it was left, draws it, and gives the way to tell it things.
pub fn start(
    browser_language: Language,
    words: Words,
    elements: Rc<Elements>,
    text: Rc<TextModule>,
    start_reader: Function,
) -> Sender {
    let queue = Rc::new(Queue { waiting: RefCell::default(), page: RefCell::default() });
    let receiver = queue.clone();
    let sender = Sender::new(move |message| receiver.receive(message));
    let stage = elements.rehearsal.clone();
    let reader = Rc::new(Reader::new(start_reader, sender.clone()));
    let solver = Rc::new(SolverWorker::new());
    platform::wake_through(&sender);
    let app = App::open(
        platform::platform(browser_language, solver.clone(), LocalStore::open()),
        words.clone(),
    );
    let page = Page::open(app, elements, text, reader, sender.clone());
    queue.page.replace(Some(page));
    sender.send(Message::Refresh);
    dom::next_frame(move || {
        solver.warm_up();
        spawn_local(warm_up::run(stage, words, solver));
    });
    sender
}

struct Page {
    app: App,
    view: View,
    elements: Rc<Elements>,
    sender: Sender,
    text: Rc<TextModule>,
    reader: Rc<Reader>,
    pictures: Pictures,
    camera: LiveCamera,
    speaker: Speaker,
    history: History,
    home_screen: HomeScreen,
    metronome: Metronome,
    speech: Speech,
    wake_lock: WakeLock,
    announcement: Announcement,
    has_asked_to_keep: bool,
    is_tick_due: bool,
    is_frame_due: bool,
    is_fetching_words: bool,
}

impl Page {
    fn open(
        mut app: App,
        elements: Rc<Elements>,
        text: Rc<TextModule>,
        reader: Rc<Reader>,
        sender: Sender,
    ) -> Self {
        // On iOS a home-screen app has none of Safari's storage.
        let is_new_app = device::is_home_screen_app() && app.is_storage_empty();
        let mut history = History::default();
        for action in history.arrival(&app, &text) {
            app.act(action);
        }
        if let Some(action) = camera_app::interruption() {
            app.act(action);
        }
        if is_new_app {
            app.act(NoticeAction::Warn(Notice::StartsEmpty));
        }
        Self {
            app,
            view: View::new(elements.clone()),
            home_screen: HomeScreen::new(&elements),
            camera: LiveCamera::new(elements.live_video.clone(), reader.clone(), sender.clone()),
            speaker: Speaker::new(),
            elements,
            sender,
            text,
            reader,
            pictures: Pictures::default(),
            history,
            metronome: Metronome::default(),
            speech: Speech::default(),
            wake_lock: WakeLock::default(),
            announcement: Announcement::default(),
            has_asked_to_keep: false,
            is_tick_due: false,
            is_frame_due: false,
            is_fetching_words: false,
        }
    }

    fn handle(&mut self, message: Message) -> bool {
        self.app.set_time(js_sys::Date::now() as u64);
        match message {
            // The browser reports a size just before it paints, so the next frame would be too late.
            Message::Act(action @ Action::Photo(PhotoAction::Resize(_))) => {
                self.app.act(action);
                self.view.draw_preview(&self.app);
            }
            Message::Act(action) if action.is_passing() => {
                self.app.act(action);
                self.speaker.play(self.app.take_sounds());
                self.ask_for_frame();
            }
            Message::Act(action) => self.act([action]),
            Message::Key(key, focused) => {
                let Some(actions) = keys::actions(&self.app, key, focused) else { return false };
                for action in actions {
                    self.act([action]);
                }
            }
            Message::Picture(source) => {
                let picture = self.pictures.add(source);
                self.act([PhotoAction::Choose(picture).into()]);
            }
            Message::Seen(frame) => self.see(*frame),
            Message::Shown => self.view.draw_live(&self.app),
            Message::Frame => {
                self.is_frame_due = false;
                self.view.draw_preview(&self.app);
            }
            Message::Tick => self.tick(),
            Message::TimeUp(timer) => {
                if let Some(action) = self.metronome.ring(timer, &self.speech, &self.sender) {
                    self.act([action]);
                }
            }
            Message::Fetched(words) => {
                self.is_fetching_words = false;
                self.app.take_words(words);
                self.refresh();
            }
            Message::Hushed => self.speech.resume(),
            Message::Navigated => {
                let actions = self.history.arrival(&self.app, &self.text);
                self.act(actions);
            }
            Message::Overdue => self.history.follow(&self.app, &self.sender),
            Message::Refresh | Message::Woken => {
                self.app.poll();
                self.refresh();
            }
        }
        true
    }

    /// The page is drawn once, after them all.
    fn act(&mut self, actions: impl IntoIterator<Item = Action>) {
        let had_camera = self.app.camera().is_some();
        let effect = actions.into_iter().filter_map(|action| self.app.act(action)).last();

        self.refresh();
        // What follows will come from a search or the camera, and not from a tap.
        let opens_camera = !had_camera && self.app.camera().is_some();
        let settings = self.app.settings();
        let may_speak =
            settings.is_speaking() || self.app.screen() == ScreenName::Game && !settings.is_muted;
        if (self.app.is_working() || opens_camera) && may_speak {
            self.speech.unlock(self.app.words().language());
        }
        if let Some(effect) = effect {
            self.run(effect);
        }
    }

    /// Most frames change only the marks, which the next `Shown` draws.
    fn see(&mut self, frame: Frame) {
        if self.app.see(frame) { self.refresh() } else { self.camera.follow(&self.app) }
    }

    /// Once the progress is showing, only its number changes.
    fn tick(&mut self) {
        self.is_tick_due = false;
        let shows_progress = self.app.progress().is_some();
        if shows_progress && self.view.shows_progress() {
            self.view.draw_panel(&Panel::of(&self.app));
        } else if shows_progress
            || self.app.playing().is_some_and(|playback| playback.is_searching())
        {
            self.refresh();
        }
        self.ask_for_tick();
    }

    fn ask_for_tick(&mut self) {
        if self.is_tick_due || !self.app.is_working() {
            return;
        }
        self.is_tick_due = true;
        let sender = self.sender.clone();
        spawn_local(async move {
            dom::sleep(TICK).await;
            sender.send(Message::Tick);
        });
    }

    fn ask_for_words(&mut self) {
        let (wanted, sender) = (self.app.wanted_language(), self.sender.clone());
        if wanted != self.app.words().language() && !self.is_fetching_words {
            self.is_fetching_words = true;
            spawn_local(
                async move { _ = sender.send(Message::Fetched(fetch_words(wanted).await)) },
            );
        }
    }

    fn ask_for_frame(&mut self) {
        if self.is_frame_due {
            return;
        }
        self.is_frame_due = true;
        let sender = self.sender.clone();
        dom::next_frame(move || _ = sender.send(Message::Frame));
    }

    fn refresh(&mut self) {
        let is_following = self.app.screen() == ScreenName::Guide;
        if is_following && device::may_sleep() && storage::claim_first_time(SLEEP_KEY) {
            self.app.act(NoticeAction::Warn(Notice::MaySleep));
        }
        // Listing the voices is slow, and only Settings needs to know.
        let is_asked = matches!(self.app.dialogs().open(), Some(Dialog::Settings));
        self.view.draw(&self.app, is_asked && speech::can_speak(self.app.words().language()));
        self.announce();
        self.ask_for_words();
        self.pictures.follow(&self.app, &self.elements, &self.reader, &self.sender);
        self.ask_for_tick();
        self.history.follow(&self.app, &self.sender);
        self.camera.follow(&self.app);
        self.speaker.follow(&self.app);
        self.speaker.play(self.app.take_sounds());
        self.home_screen.follow(&self.app, &self.elements);
        self.metronome.follow(&self.app, &self.elements.beat, &self.sender);
        self.wake_lock.hold(self.app.playing().is_some() || self.app.camera().is_some());
        if self.app.playing().is_some() && !std::mem::replace(&mut self.has_asked_to_keep, true) {
            storage::ask_to_keep();
        }
    }

    fn announce(&mut self) {
        let announcement = Announcement::of(&self.app);
        if announcement == self.announcement {
            return;
        }
        self.view.announce(&announcement.for_screen_reader);
        self.speech.say(announcement.aloud.as_deref(), self.app.words().language(), &self.sender);
        self.announcement = announcement;
    }

    fn run(&mut self, effect: Effect) {
        let (app, sender) = (&self.app, self.sender.clone());
        match effect {
            Effect::Animate(trails) => self.view.animate(&trails),
            Effect::FocusCursor => self.view.focus_cursor(),
            // A sentence that is still being said has not been skipped.
            Effect::SpeakAgain if self.speech.is_busy() => {}
            Effect::SpeakAgain => {
                self.speech.say(self.announcement.aloud.as_deref(), app.words().language(), &sender)
            }
            Effect::ShareLink => {
                share::link(history::address_with(app.library().current().link()), sender)
            }
            Effect::CopyBoard => {
                share::board(app.library().current().link().into(), self.text.clone(), sender)
            }
            Effect::CopySteps => {
                if let Some(playback) = app.playing() {
                    share::text(steps_as_text(playback, app.words()), sender);
                }
            }
            Effect::CopySelection => share::selection(&self.elements.copy_text, sender),
            Effect::ChooseFile => self.elements.text_file.click(),
            Effect::TakePhoto => {
                camera_app::note_leaving(app);
                self.elements.camera_file.click()
            }
            Effect::ChoosePhoto => self.elements.photo_file.click(),
            Effect::ChooseOwnPicture => self.elements.own_file.click(),
            Effect::SaveBackup => backup::save(app, sender),
            Effect::ChooseBackup => self.elements.backup_file.click(),
            Effect::SwitchLens => self.camera.switch_lens(),
            Effect::Print => _ = dom::window().print(),
        }
    }
}
