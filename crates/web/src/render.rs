//! Brings the fixed markup into line with the app.

use unjam_app::wording::{self, label};
use unjam_app::{App, Language, Panel, Playback, Reveal, Tool};
use unjam_core::{Colour, General, Kind, Size, Toy};

use crate::dom::{self, Changes, by_id};
use crate::page::Page;
use crate::{commands, voice};

/// An element with a `data-when`, kept at hand because calls into the browser are slow.
pub struct Conditional {
    element: web_sys::Element,
    conditions: String,
    is_shown: std::cell::Cell<bool>,
}

pub fn conditionals() -> Vec<Conditional> {
    let conditional = |element: web_sys::Element| {
        let conditions = element.get_attribute("data-when").unwrap_or_default();
        Conditional { element, conditions, is_shown: true.into() }
    };
    dom::all("[data-when]").map(conditional).collect()
}

pub fn everything(page: &mut Page) {
    let language = page.app.language();
    if page.labelled_in.replace(language) != Some(language) {
        fixed_words(language);
    }
    let had_focus = dom::document().active_element();
    let panel = page.app.panel();
    show_what_applies(page, &panel);
    match page.app.playing() {
        Some(playback) => player_controls(playback, language),
        None => editor_controls(&page.app),
    }
    if is_more_open() {
        settings(&page.app);
    }
    words(page, &panel);
    board(page);
    voice::announce(page, &panel);

    // The keyboard must not be left on a control that has gone.
    let is_gone =
        |it: web_sys::Element| it.closest("[hidden], :disabled").is_ok_and(|it| it.is_some());
    if had_focus.is_some_and(is_gone) {
        let heirs = "[tabindex='0'], .primary, #back, #cancel";
        let mut heirs: Vec<_> =
            dom::all(&format!("#page :is({heirs}):not([hidden] *, :disabled)")).collect();
        let is_editing = page.app.playing().is_none() && !page.shows_progress();
        heirs.truncate(if is_editing { 1 } else { heirs.len() });
        heirs.last().into_iter().for_each(Changes::take_focus);
    }
}

/// While a search runs, only its count changes after the first time.
pub fn progress(page: &mut Page) {
    if by_id("progress").has_attribute("hidden") {
        return everything(page);
    }
    words(page, &Panel::Tray);
}

fn is_more_open() -> bool {
    by_id("more").has_attribute("open")
}

fn fixed_words(language: Language) {
    dom::all("html").for_each(|html| _ = html.set("lang", language.code()));
    dom::document().set_title(label("title", language));
    let text_of = |element: &web_sys::Element, attribute| {
        label(&element.get_attribute(attribute).unwrap_or_default(), language)
    };
    dom::all("[data-text]").for_each(|it| _ = it.text(text_of(&it, "data-text")));
    dom::all("[data-label]").for_each(|it| _ = it.set("aria-label", text_of(&it, "data-label")));
    by_id("paste-text").set("placeholder", label("paste-here", language));

    let swatches = by_id("swatches");
    swatches.set_inner_html("");
    for colour in Colour::ALL {
        let swatch = commands::button(&swatches, "paint", colour as usize);
        swatch
            .set("data-paint", colour.name())
            .set("aria-label", wording::colour(colour, language));
    }
    let close = commands::button(&swatches, "dismiss", 0);
    close.set("aria-label", label("show-tray", language));
    close.set_inner_html(r##"<svg class="icon"><use href="#i-done"/></svg>"##);
    let names = by_id("names").text("").clone();
    for general in General::ALL {
        commands::button(&names, "name", general as usize)
            .text(wording::general(general, language));
    }
}

/// An element shows when all the words of its `data-when` hold.
fn show_what_applies(page: &Page, panel: &Panel) {
    let (app, layout) = (&page.app, page.app.layout());
    let (playback, is_searching) = (app.playing(), page.shows_progress());
    let selected = app.editor().selected().and_then(|index| layout.kind(index));
    let panel = Some(panel).filter(|_| !is_searching);
    let holds = |word: &str| match word {
        "editor" => playback.is_none(),
        "player" => playback.is_some(),
        "hinting" => playback.is_some_and(|it| it.is_hinting()),
        "solved" => playback.is_some_and(|it| it.next_step().is_none()),
        "searching" => is_searching,
        "idle" => !is_searching,
        "empty" => layout.pieces.is_empty() && app.editor().armed().is_none(),
        "turnable" | "resizable" => layout.toy != Toy::Klotski,
        "tray" => matches!(panel, Some(Panel::Tray)),
        "colours" => matches!(panel, Some(Panel::Colours(_))),
        "selected" => matches!(panel, Some(Panel::Selected(_))),
        "words" => matches!(panel, Some(Panel::Words { .. }) | None),
        "offer" => matches!(panel, Some(Panel::Words { offer: Some(_), .. })),
        "vehicle" => matches!(selected, Some(Kind::Car | Kind::Truck)),
        "general" => selected == Some(Kind::General),
        "oblong" => matches!(selected, Some(Kind::Car | Kind::Truck | Kind::General)),
        "has-recent" => app.has_recent(),
        "has-voice" => is_more_open() && voice::exists_for(app.language()),
        toy => toy == layout.toy.name(),
    };
    for Conditional { element, conditions, is_shown } in &page.conditionals {
        let shows = conditions.split(' ').all(holds);
        if is_shown.replace(shows) != shows {
            element.flag("hidden", !shows);
        }
    }
}

/// Marks as pressed the one of a command's buttons that has this value.
fn press(command: &str, value: Option<String>) {
    for button in dom::all(&format!("[data-do={command}]")) {
        button.pressed(button.get_attribute("data-value") == value);
    }
}

fn editor_controls(app: &App) {
    let (language, layout, editor) = (app.language(), app.layout(), app.editor());
    by_id("toy-name").text(label(layout.toy.name(), language));
    by_id("undo").flag("disabled", !editor.can_undo());
    let side = layout.exit.map_or("", |exit| exit.side.side_name());
    by_id("hold").text(label(&format!("hold-{side}"), language));
    for button in dom::all("[data-tool]") {
        button.pressed(editor.armed().is_some() && commands::tool_of(&button) == editor.armed());
    }
    let piece = editor.selected().map(|index| &layout.pieces[index]);
    press("paint", piece.and_then(|it| it.colour).map(|it| (it as usize).to_string()));
    press("name", piece.and_then(|it| it.general).map(|it| (it as usize).to_string()));
}

fn player_controls(playback: &Playback, language: Language) {
    by_id("counter").text(&wording::counter(playback, language));
    by_id("back").flag("disabled", playback.last_step().is_none());
    let is_over = playback.next_step().is_none();
    let forward = if is_over || playback.reveal() == Reveal::Move { "next" } else { "hint" };
    by_id("next").text(label(forward, language)).flag("disabled", is_over);
}

fn settings(app: &App) {
    let Size { rows, cols } = app.layout().size;
    for (id, number) in [("rows", rows), ("columns", cols), ("gaps", app.editor().board().gaps())] {
        by_id(id).text(&number.to_string());
    }
    for button in dom::all(".setting button") {
        let edit = commands::stepper_edit(app, &button);
        button.flag("disabled", edit.and_then(|edit| app.editor().board().edited(&edit)).is_none());
    }
    press("count", Some(app.count().name().into()));
    press("language", Some(app.language().code().into()));
    by_id("read-aloud").pressed(app.reads_aloud());
}

fn words(page: &Page, panel: &Panel) {
    let language = page.app.language();
    let search = page.app.search().filter(|_| page.shows_progress());
    let progress = search.map(|search| wording::searching(search.states(), language));
    let (main, aside, offer) = match (&progress, panel) {
        (Some(progress), _) => ("", progress, None),
        (None, Panel::Words { main, aside, offer }) => (main.as_str(), aside, *offer),
        _ => return,
    };
    // A Chinese character is about as wide as two letters.
    let width = |text: &str| text.chars().map(|it| 1 + usize::from(!it.is_ascii())).sum::<usize>();
    by_id("sentence")
        .text(main)
        .class_if("long", width(main) > if offer.is_some() { 24 } else { 40 });
    by_id("aside").text(aside).class_if("long", width(aside) > 120);
    by_id("words").class_if("notice", offer.is_some());
    by_id("offer").text(offer.map_or("", |offer| wording::offer(offer, language)));
}

fn board(page: &mut Page) {
    let scene = page.app.scene();
    let (layout, language) = (page.app.layout(), page.app.language());
    page.cursor = Size::new(1, 1).at(page.cursor).clamped(scene.size).origin();
    let sprites = scene.sprites.clone();
    page.board.draw(scene, page.app.editor().armed() == Some(Tool::Exit));
    page.board.describe_cells(page.cursor, |cell| {
        let piece = sprites.iter().rposition(|it| !it.is_out && it.rect.contains(cell));
        wording::cell(layout, cell, piece, language)
    });
    if let Some(slide) = page.app.take_slide() {
        page.board.animate(&slide);
    }
}
