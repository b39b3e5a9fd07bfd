//! The page's state, and the loop of action, search, drawing and saving.

use std::cell::RefCell;

use unjam_app::{Action, App, Draft, Language};
use unjam_core::{Cell, Layout};
use wasm_bindgen_futures::spawn_local;

use crate::address::Address;
use crate::board_view::BoardView;
use crate::bottom_row::BottomRow;
use crate::dom::{self, Changes};
use crate::pointer::{self, Pointer};
use crate::storage::Storage;
use crate::wake_lock::WakeLock;
use crate::{render, slices};

/// Most searches end within this many milliseconds, and so need no frame of their own.
const FIRST_SLICE: f64 = 60.0;
/// A search that lasts longer shows its progress.
const BLINK: f64 = 200.0;

pub struct Page {
    pub app: App,
    pub board: BoardView,
    pub pointer: Pointer,
    pub bottom_row: BottomRow,
    pub storage: Storage,
    pub address: Address,
    pub wake_lock: WakeLock,
    /// The keyboard's place on the board.
    pub cursor: Cell,
    /// The layouts behind the gallery's thumbnails.
    pub gallery: Vec<Layout>,
    /// The layout in the photo's sheet, and its picture.
    pub draft: Option<(Draft, BoardView)>,
    /// The language that the fixed words are in.
    pub labelled_in: Option<Language>,
    pub conditionals: Vec<render::Conditional>,
    pub last_announcement: String,
    pub is_speaking: bool,
    search_start: f64,
    is_working: bool,
}

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

/// Does nothing for an event that the page itself has just set off, such as a click on an input.
pub fn with<T>(change: impl FnOnce(&mut Page) -> T) -> Option<T> {
    PAGE.with(|page| page.try_borrow_mut().ok()?.as_mut().map(change))
}

pub fn act(action: Action) {
    with(|page| page.act(action));
}

pub fn open() {
    let tag = dom::window().navigator().language().unwrap_or_default();
    let mut app = App::new(Language::from_tag(&tag));
    let (storage, trouble) = Storage::open(&mut app);
    app.arrive(&Address::fragment());
    if let Some(notice) = trouble.filter(|_| app.notice().is_none()) {
        app.act(Action::Tell(notice));
    }
    let mut page = Page {
        app,
        board: BoardView::new(dom::by_id("board"), true),
        pointer: Pointer::default(),
        bottom_row: BottomRow::default(),
        storage,
        address: Address::default(),
        wake_lock: WakeLock::default(),
        cursor: Cell::default(),
        gallery: Vec::new(),
        draft: None,
        labelled_in: None,
        conditionals: render::conditionals(),
        last_announcement: String::new(),
        is_speaking: false,
        search_start: 0.0,
        is_working: false,
    };
    page.refresh();
    dom::all("body").for_each(|body| _ = body.set("data-state", "ready"));
    PAGE.set(Some(page));
}

impl Page {
    pub fn act(&mut self, action: Action) {
        // A finger that is still down holds a piece of the board as it was.
        pointer::let_go(self);
        self.app.act(action);
        self.search_start = dom::now();
        let has_more = slices::run(FIRST_SLICE, || self.app.work());
        self.refresh();
        if has_more && !std::mem::replace(&mut self.is_working, true) {
            spawn_local(async {
                while with(Page::work) != Some(false) {
                    slices::pause().await;
                }
            });
        }
    }

    pub fn shows_progress(&self) -> bool {
        self.app.search().is_some() && dom::now() - self.search_start > BLINK
    }

    pub fn refresh(&mut self) {
        if let Some(notice) = self.storage.save(&self.app).filter(|_| self.app.notice().is_none()) {
            self.app.act(Action::Tell(notice));
        }
        render::everything(self);
        self.address.follow(&self.app);
        self.wake_lock.hold(self.app.playing().is_some());
    }

    fn work(&mut self) -> bool {
        self.is_working = slices::run(slices::FRAME, || self.app.work());
        if !self.is_working {
            self.refresh();
        } else if self.shows_progress() {
            render::progress(self);
        }
        self.is_working
    }
}
