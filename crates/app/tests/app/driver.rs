//! Uses the app as the page does.

#[path = "../../../core/tests/support/mod.rs"]
pub mod support;

use unjam_app::*;
use unjam_core::*;
use unjam_text as text;

pub use crate::phone::{Page, Phone};

pub const STUCK_PARENT: &str = ".BB..C/DE...C/DE.FFF/GGGA../..HAII/..HJJJ";
pub const KLOTSKI: &str = "BAAC/BAAC/DEEF/DGHF/I..J";

pub fn english() -> Language {
    Language::from_tag("en-GB")
}

pub fn chinese() -> Language {
    Language::from_tag("zh-CN")
}

pub fn read_file(path: &str) -> String {
    std::fs::read_to_string(format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn locale(language: Language) -> String {
    read_file(&format!("www/locales/{}.ftl", language.code))
}

pub fn words_of(language: Language) -> Words {
    Words::parse(language, locale(language)).unwrap()
}

pub fn at_home(language: Language) -> Page {
    Phone::default().open(language)
}

/// A newcomer who has chosen to draw.
pub fn first_visit(language: Language) -> Page {
    let mut app = at_home(language);
    app.act(Action::Draw);
    app
}

pub fn switch_to(app: &mut Page, toy: Toy) {
    act(app, [Action::ChooseToy(toy), Action::ShowEditor]);
}

/// Does what the page does after each action.
pub fn settle(app: &mut Page) {
    settle_at(app, 1);
}

/// The same on a phone whose worker takes so many milliseconds over each slice.
pub fn settle_at(app: &mut Page, pace: u64) {
    while app.is_working() {
        app.worker.work(pace);
        app.poll();
    }
    if app.wanted_language() != app.words().language() {
        let words = words_of(app.wanted_language());
        app.take_words(Some(words));
    }
}

pub fn recent(app: &App) -> Vec<Layout> {
    app.library()
        .listed()
        .into_iter()
        .map(|id| app.library().saved(id).unwrap().layout().clone())
        .collect()
}

pub fn linked(fragment: &str) -> Import {
    link::read(fragment).unwrap_or_else(|| unjam_text_web::transcript_of_link(fragment).into())
}

pub fn pasted(text: &str) -> Import {
    link::find_in(text).map_or_else(|| unjam_text_web::transcript_of_text(text).into(), linked)
}

pub fn opened(text: &str) -> Page {
    let mut app = first_visit(english());
    app.act(Opening::Import(pasted(text)));
    app
}

pub fn act(app: &mut Page, actions: impl IntoIterator<Item = Action>) {
    for action in actions {
        let now = app.phone.wait(1000);
        app.set_time(now);
        app.act(action);
        settle(app);
    }
}

/// Places are rows and columns, with a cell's middle at whole numbers.
pub fn swipe(app: &mut Page, places: &[(f32, f32)]) {
    let point = |&(row, col): &(f32, f32)| Point { x: col + 0.5, y: row + 0.5 };
    let mut touches = vec![Touch::Press(point(&places[0]), None)];
    touches.extend(places.iter().map(|place| Touch::Drag(point(place))));
    touches.push(Touch::Lift(point(&places[places.len() - 1]), None));
    act(app, touches.into_iter().map(Action::Touch));
}

pub fn picture(app: &App) -> String {
    text::write(app.layout()).lines.join("/")
}

pub fn target(app: &App) -> Option<Rect> {
    app.layout().target().map(|index| app.layout().pieces[index].rect)
}

pub fn words(app: &App) -> [String; 2] {
    let Sentences { main, aside, .. } = Panel::of(app).words.unwrap_or_default();
    [main, aside]
}

/// Whether the notice's main button does just this.
pub fn offers(app: &App, action: impl Into<Action>) -> bool {
    app.notice().is_some_and(|notice| notice.offers(app.layout())[0].actions == [action.into()])
}

pub fn solving(text: &str) -> Page {
    let mut app = opened(text);
    act(&mut app, [EditorAction::Solve(Help::Steps).into()]);
    app
}

pub fn counter(app: &App) -> String {
    Texts::of(app).counter
}

/// A visit to a phone on which an earlier release has left this.
pub fn restored(stored: &str) -> Page {
    let mut app = Phone::holding(stored).open(english());
    settle(&mut app);
    app
}

/// Another tab on the same phone, or the next visit.
pub fn visit(app: &Page) -> Page {
    let mut later = app.phone.open(english());
    settle(&mut later);
    later
}

/// The same tab after a reload.
pub fn reloaded(app: &Page) -> Page {
    let mut later = app.phone.open(english());
    act(&mut later, [Opening::OwnAddress(app.route(), app.address().into()).into()]);
    later
}

pub fn follow_link(app: &mut Page, fragment: &str) {
    act(app, [Opening::Link(fragment.into(), linked(fragment)).into()]);
}

pub fn press(app: &mut Page, buttons: &[(&str, i32)]) {
    for &(name, value) in buttons {
        let button = Button { command: name.parse().unwrap(), value };
        assert_ne!(button_state(app, button), ButtonState::Disabled, "{name}");
        act(app, button.action());
    }
}

pub fn holds(app: &App, condition: Condition) -> bool {
    Conditions::of(app, &Panel::of(app), false).holds(condition)
}
