//! The dialogs that list things: toys, examples, recent boards and steps.

use unjam_app::wording::{self, label};
use unjam_app::{App, Language, Reveal, Scene, examples};
use unjam_core::{Layout, Toy};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement};

use crate::board_view::BoardView;
use crate::commands;
use crate::dom::{self, Changes, by_id};
use crate::page::Page;

pub fn show(id: &str) {
    close_all();
    let _ = by_id(id).unchecked_into::<HtmlDialogElement>().show_modal();
}

pub fn is_any_open() -> bool {
    dom::all("dialog[open]").next().is_some()
}

pub fn close_all() {
    dom::all("dialog[open]")
        .for_each(|dialog| dialog.unchecked_into::<HtmlDialogElement>().close());
}

pub fn show_toys(app: &App) {
    let language = app.language();
    let list = start_gallery("choose-toy", language, false);
    for toy in Toy::ALL {
        let button =
            thumbnail(&list, ("toy", toy as usize), &examples::of(toy)[0].layout(), language);
        button.pressed(toy == app.layout().toy).add("span").text(label(toy.name(), language));
    }
    show("gallery");
}

pub fn show_examples(page: &mut Page) {
    let (toy, language) = (page.app.layout().toy, page.app.language());
    let is_klotski = toy == Toy::Klotski;
    let list = start_gallery(if is_klotski { "layouts" } else { "examples" }, language, is_klotski);
    page.gallery = examples::of(toy).iter().map(|example| example.layout()).collect();
    for (index, (example, layout)) in examples::of(toy).iter().zip(&page.gallery).enumerate() {
        let button = thumbnail(&list, ("load", index), layout, language);
        button.add("span").text(example.name(language));
        button.add("small").text(&wording::moves(example.moves, language));
    }
    show("gallery");
}

pub fn show_recent(page: &mut Page) {
    let language = page.app.language();
    let list = start_gallery("recent", language, false);
    page.gallery = page.app.recent();
    for (index, layout) in page.gallery.iter().enumerate() {
        let name = format!("{}. {}", index + 1, label(layout.toy.name(), language));
        thumbnail(&list, ("load", index), layout, language).add("small").text(&name);
    }
    show("gallery");
}

fn start_gallery(title: &str, language: Language, offers_drawing: bool) -> Element {
    by_id("gallery-title").text(label(title, language));
    by_id("draw-own").flag("hidden", !offers_drawing);
    by_id("thumbnails").text("").clone()
}

fn thumbnail(
    list: &Element,
    (command, value): (&str, usize),
    layout: &Layout,
    language: Language,
) -> Element {
    let button = commands::button(list, command, value);
    let svg = button.add("svg").set("aria-hidden", "true").clone();
    BoardView::new(svg, false).draw(Scene::of(layout, language), false);
    button
}

pub fn show_steps(app: &App) {
    let (Some(playback), language) = (app.playing(), app.language()) else { return };
    let (list, sprites) = (by_id("step-list").text("").clone(), app.scene().sprites);
    // While hinting, the list must not give away what is to come.
    let shown = if playback.is_hinting() { playback.at() + 1 } else { usize::MAX };
    let mut current = None;
    for (index, step) in playback.steps().iter().enumerate().take(shown) {
        let button = commands::button(&list.add("li"), "jump", index);
        if playback.reveal() < Reveal::Move && index == playback.at() {
            button.add("span").text(label("hidden-step", language));
        } else {
            let [words, from] = wording::step(playback.puzzle(), step, language);
            button.add("i").set("data-paint", sprites[step.piece].paint);
            button.add("span").text(&words);
            button.add("small").text(&from);
        }
        if index == playback.at() {
            current = Some(button.set("aria-current", "step").clone());
        }
    }
    show("steps");
    if let Some(button) = current {
        button.take_focus();
        let _ = dom::call(&button, "scrollIntoView", &[dom::object(&[("block", "center".into())])]);
    }
}
