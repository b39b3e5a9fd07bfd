//! Brings the page into line with the app. It never sends a message.

mod board;
mod cells;
mod controls;
mod dialogs;
mod home;
mod journey;
mod keypad;
mod labels;
mod live;
mod new_puzzles;
mod paths;
mod play;
mod sprite;
mod steps;
mod thumbnails;
mod tray;
mod viewer;

use std::rc::Rc;

pub use board::BoardView;
use cells::Cells;
use controls::Controls;
use unicode_width::UnicodeWidthStr;
use unjam_app::{
    App, Condition, Conditions, DialogView, HomeView, Keypad, Language, LiveView, Panel,
    PhotoSession, Preview, Scene, ScreenName, Sentences, StepList, Texts, Trail, TrayButton,
    ViewerView, cell_descriptions, step_words,
};
use web_sys::Element;

use crate::dom::{self, Changes};
use crate::elements::Elements;

/// On such a screen the steps stand beside the board. `www/styles/wide.css` has the same query.
pub const WIDE: &str = "(orientation: landscape) and (min-width: 900px) and (min-height: 560px)";

pub struct View {
    elements: Rc<Elements>,
    board: BoardView,
    cells: Cells,
    controls: Controls,
    // What the page shows at present.
    language: Option<Language>,
    tray: Vec<TrayButton>,
    home: Option<HomeView>,
    side_steps: Option<StepList>,
    texts: Option<Texts>,
    keypad: Option<Keypad>,
    preview: Preview,
    viewer: Option<ViewerView>,
    live: LiveView,
    dialog: Option<DialogView>,
    shows_progress: bool,
}

impl View {
    pub fn new(elements: Rc<Elements>) -> Self {
        labels::list_languages(&elements);
        cells::show_cursor_to_keyboard(elements.board.clone());
        Self {
            board: BoardView::live(&elements.board),
            elements,
            cells: Cells::default(),
            controls: Controls::default(),
            language: None,
            tray: Vec::new(),
            home: None,
            side_steps: None,
            texts: None,
            keypad: None,
            preview: Preview::default(),
            viewer: None,
            live: LiveView::default(),
            dialog: None,
            shows_progress: false,
        }
    }

    pub fn draw(&mut self, app: &App, has_voice: bool) {
        let dialog = DialogView::of(app);
        let has_dialog_changed = dialog != self.dialog;
        // First, since a dialog hands the focus back as it closes.
        if has_dialog_changed && let Some(former) = &self.dialog {
            dialogs::leave(&self.elements, former, dialog.as_ref());
        }
        let had_focus = dom::document().active_element();

        self.draw_labels(app);
        let panel = Panel::of(app);
        let conditions = Conditions::of(app, &panel, has_voice);
        self.controls.draw(app, &conditions);
        self.shows_progress = conditions.holds(Condition::Searching);
        // The browser tests wait on this, since a search shows no progress at first.
        self.elements.page.flag("data-working", app.is_working());
        let is_typing =
            conditions.holds(Condition::Typing) && !conditions.holds(Condition::Scanning);
        self.elements.page.class_if("typing", is_typing);
        let has_box = conditions.holds(Condition::Editor) && conditions.holds(Condition::HasBox);
        self.elements.page.class_if("boxed", has_box);
        let [has_camera, is_scanning, has_player] =
            [Condition::Camera, Condition::Scanning, Condition::Player]
                .map(|it| conditions.holds(it));
        let [is_setting_up, is_asking] =
            [Condition::SettingUp, Condition::Asking].map(|it| conditions.holds(it));
        let is_following = has_camera && has_player && !is_setting_up;
        let is_hands_free = is_following
            && conditions.holds(Condition::Standing)
            && conditions.holds(Condition::Telling);
        (self.elements.page.class_if("scanning", is_scanning))
            .class_if("following", is_following || has_camera && is_asking)
            .class_if("asking", is_asking)
            .class_if("standing", is_hands_free)
            .class_if("inset-camera", has_camera && is_setting_up);
        self.elements.page.class_if("at-home", conditions.holds(Condition::Home) && !has_camera);
        for body in dom::all("body") {
            body.class_if("small-numbers", app.settings().has_small_numbers);
        }
        self.draw_home(app);
        self.draw_live(app);
        let keypad = Keypad::of(app);
        if keypad != self.keypad {
            keypad::draw(&self.elements, keypad.as_ref(), self.keypad.as_ref());
            self.keypad = keypad;
        }
        let tray = TrayButton::all(app);
        if tray != self.tray {
            tray::draw(&self.elements.tools, &tray, &self.tray);
            self.tray = tray;
        }
        self.draw_texts(Texts::of(app));
        self.draw_panel(&panel);
        let was_slid = self.preview.slid.clone();
        self.draw_preview(app);
        let scene = Scene::of(app);
        self.cells.draw(
            &self.board.layers,
            scene.size,
            cell_descriptions(app, &scene),
            app.cursor(),
        );
        play::draw_scenery(&self.elements, &scene, self.board.scene());
        self.board.draw(scene);
        if self.preview.slid.is_empty() {
            self.board.settle(&was_slid);
        }
        self.draw_side_steps(app);

        if had_focus.as_ref().is_some_and(has_gone) {
            self.pass_focus_on(app);
        }
        if has_dialog_changed && let Some(dialog) = &dialog {
            dialogs::show(&self.elements, dialog, app.words().language());
        }
        self.dialog = dialog;
    }

    pub fn shows_progress(&self) -> bool {
        self.shows_progress
    }

    pub fn draw_preview(&mut self, app: &App) {
        let preview = Preview::of(app);
        if preview != self.preview {
            self.elements.stage.class_if("pressed", preview.is_dragging);
            self.board.preview(&preview);
            self.preview = preview;
        }
        let viewer = app.photo().and_then(PhotoSession::viewer);
        if viewer != self.viewer {
            viewer::draw(&self.elements, viewer.as_ref());
            self.viewer = viewer;
        }
    }

    pub fn draw_live(&mut self, app: &App) {
        let view = app.live_view(dom::now() as u64).unwrap_or_default();
        if view != self.live {
            live::draw(&self.elements, &view, &self.live);
            self.live = view;
        }
    }

    pub fn draw_panel(&self, panel: &Panel) {
        let Some(Sentences { main, face, aside, offers, is_crowded }) = &panel.words else {
            return;
        };
        let [offer, other_offer] = [0, 1].map(|index| offers.get(index));
        // With nothing under it, a sentence has room for a third line.
        let room = if offer.is_some() {
            24
        } else if aside.is_empty() {
            66
        } else {
            46
        };
        self.elements
            .sentence
            .emptied()
            .text(main)
            .append_markup(face)
            .class_if("long", main.width() > room);
        self.elements.verdict.text(aside);
        self.elements.aside.text(aside).class_if("long", aside.width() > 120);
        self.elements.words.class_if("notice", offer.is_some()).class_if("alone", main.is_empty());
        self.elements
            .words
            .class_if("brief", panel.has_tools)
            .class_if("question", other_offer.is_some())
            .class_if("crowded", *is_crowded)
            .class_if("short", aside.is_empty() && main.width() <= 26)
            .class_if("wordy", !main.is_empty() && aside.width() > 70);
        self.elements.offer.text(offer.map_or("", String::as_str));
        self.elements.other_offer.text(other_offer.map_or("", String::as_str));
    }

    pub fn announce(&self, text: &str) {
        self.elements.announcer.text(text);
    }

    pub fn animate(&mut self, trails: &[Trail]) {
        self.board.animate(trails);
    }

    pub fn focus_cursor(&self) {
        self.cells.focus_cursor();
    }

    fn draw_labels(&mut self, app: &App) {
        let language = app.words().language();
        if self.language != Some(language) {
            self.language = Some(language);
            labels::write(&self.elements, app.words());
            self.controls = Controls::find();
        }
    }

    fn draw_side_steps(&mut self, app: &App) {
        let playback = app.playing().filter(|it| it.game().is_none() && dom::matches(WIDE));
        let list = playback.map(|playback| StepList::of(playback, &step_words(app)));
        self.elements.page.class_if("stepping", list.is_some());
        if list != self.side_steps {
            steps::fill(&self.elements.side_steps, list.as_ref().map_or(&[], |list| &list.steps));
            steps::reveal_current(&self.elements.side_steps);
            self.side_steps = list;
        }
    }

    fn draw_home(&mut self, app: &App) {
        let home = HomeView::of(app);
        if home != self.home
            && let Some(home) = &home
        {
            home::draw(&self.elements, home, app.words().language());
        }
        self.home = home;
    }

    fn draw_texts(&mut self, texts: Texts) {
        if self.texts.as_ref() == Some(&texts) {
            return;
        }
        let elements = &self.elements;
        elements.title.text(&texts.title);
        elements.how.text(&texts.how_to_copy);
        elements.advice.text(&texts.how_to_copy);
        elements.tile_advice.text(&texts.how_to_copy);
        elements.counter_text.text(&texts.counter);
        let former = self.texts.take().unwrap_or_default();
        if texts.chapter != former.chapter {
            steps::draw_present_chapter(&elements.chapter, texts.chapter.as_ref());
        }
        if texts.goal != former.goal {
            BoardView::picture(&elements.goal_board, texts.goal.as_ref());
        }
        elements.counter.style("--done", &format!("{}%", texts.percent));
        if texts.score != former.score {
            play::draw_score(elements, texts.score.as_ref());
        }

        elements.pace.text(&texts.pace);
        new_puzzles::fill_chips(&elements.fetch, &texts.fetch);
        elements.next.text(&texts.forward);
        elements.rows.text(&texts.rows.to_string());
        elements.columns.text(&texts.columns.to_string());
        elements.gaps.text(&texts.gaps.to_string());
        self.texts = Some(texts);
    }

    /// The keyboard must not be left on a control that has gone.
    fn pass_focus_on(&self, app: &App) {
        if matches!(app.screen(), ScreenName::Editor | ScreenName::Jigsaw)
            && app.progress().is_none()
        {
            return self.focus_cursor();
        }
        let buttons = dom::all("#page > .actions button").filter(|button| !has_gone(button));
        if let Some(last) = buttons.last() {
            last.take_focus();
        }
    }
}

fn has_gone(element: &Element) -> bool {
    element.closest("[hidden], :disabled").is_ok_and(|gone| gone.is_some())
}
