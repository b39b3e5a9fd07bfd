//! Uses the app as the page does.

#[path = "../../../core/tests/support/mod.rs"]
pub mod support;

use unjam_app::*;
use unjam_core::*;
use unjam_text as text;
use unjam_worker::Host;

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

pub fn at_home(language: Language) -> App {
    App::new(language, words_of(language))
}

/// A newcomer who has chosen to draw.
pub fn first_visit(language: Language) -> App {
    let mut app = at_home(language);
    app.act(Action::Draw);
    app
}

pub fn switch_to(app: &mut App, toy: Toy) {
    act(app, [Action::ChooseToy(toy), Action::ShowEditor]);
}

/// Does what the page does after each action.
pub fn settle(app: &mut App) {
    settle_at(app, 1);
}

/// The same on a phone whose worker takes so many milliseconds over each slice.
pub fn settle_at(app: &mut App, pace: usize) {
    let mut host = Host::default();
    for now in (0..).step_by(pace) {
        while app.work() {}
        if !app.is_working() {
            break;
        }
        app.worker().take_requests().into_iter().for_each(|request| host.receive(request, now));
        host.advance(now).into_iter().for_each(|report| app.worker().receive(report));
    }
    if app.wanted_language() != app.words().language() {
        app.take_words(Some(words_of(app.wanted_language())));
    }
}

pub fn recent(app: &App) -> Vec<Layout> {
    app.recent().all().iter().map(|kept| kept.board().layout.clone()).collect()
}

pub fn linked(fragment: &str) -> Import {
    link::read(fragment).unwrap_or_else(|| unjam_text_web::transcript_of_link(fragment).into())
}

pub fn pasted(text: &str) -> Import {
    link::find_in(text).map_or_else(|| unjam_text_web::transcript_of_text(text).into(), linked)
}

pub fn opened(text: &str) -> App {
    let mut app = first_visit(english());
    app.act(Opening::Import(pasted(text)));
    app
}

pub fn act(app: &mut App, actions: impl IntoIterator<Item = Action>) {
    for action in actions {
        app.act(action);
        settle(app);
    }
}

/// Places are rows and columns, with a cell's middle at whole numbers.
pub fn swipe(app: &mut App, places: &[(f32, f32)]) {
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

pub fn solving(text: &str) -> App {
    let mut app = opened(text);
    act(&mut app, [Action::Solve(Help::Steps)]);
    app
}

pub fn counter(app: &App) -> String {
    Texts::of(app).counter
}

pub fn restored(text: &str) -> (App, Loaded) {
    let mut app = at_home(english());
    let loaded = app.load(text);
    settle(&mut app);
    (app, loaded)
}

/// The tab after a reload, with this in its storage.
pub fn reloaded(app: &App, stored: &str) -> App {
    let (mut later, _) = restored(stored);
    let screen = match app.screen() {
        ScreenName::Home => Action::ShowHome,
        ScreenName::Editor => Action::ShowEditor,
        ScreenName::Player => Action::Resume(Resume::Latest),
    };
    act(&mut later, [Opening::OwnAddress(app.address().into()).into(), screen]);
    later
}

pub fn follow_link(app: &mut App, fragment: &str) {
    act(app, [Opening::Link(fragment.into(), linked(fragment)).into()]);
}

pub fn press(app: &mut App, buttons: &[(&str, i32)]) {
    for &(name, value) in buttons {
        let button = Button { command: name.parse().unwrap(), value };
        assert_ne!(button_state(app, button), ButtonState::Disabled, "{name}");
        act(app, button.action());
    }
}

pub fn holds(app: &App, condition: Condition) -> bool {
    Conditions::of(app, &Panel::of(app), false).holds(condition)
}
