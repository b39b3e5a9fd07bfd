//! Draws the list of steps, in its dialog or beside the board.

use unjam_app::{ChapterView, ListedStep};
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::board::BoardView;
use crate::attributes::add_button;
use crate::dom::Changes;

pub fn fill(list: &Element, steps: &[ListedStep]) {
    list.emptied();
    for step in steps {
        let item = list.add("li");
        if let Some(chapter) = &step.chapter {
            draw_chapter(item.add("div").set("class", "chapter"), chapter, "h3");
        }
        if let Some(heading) = &step.heading {
            item.add("h4").text(heading);
        }
        let button = add_button(&item, step.button);
        button.set_if("aria-current", step.is_current.then_some("step"));
        button.set("data-number", &step.number.to_string());
        button.append_markup(&step.face);
        if let Some(paint) = step.paint.filter(|_| step.face.is_empty()) {
            button.add("i").set("data-paint", paint);
        }
        button.add("span").text(&step.words);
        if let Some(from) = &step.from {
            button.add("small").text(from);
        }
    }
}

/// With no chapter the place stays empty, so that the board does not jump while a plan is found.
pub fn draw_present_chapter(place: &Element, chapter: Option<&ChapterView>) {
    place.emptied();
    if let Some(chapter) = chapter {
        draw_chapter(place, chapter, "b").set("data-chapter", &chapter.number.to_string());
    }
}

/// Gives the title's element, which has this tag.
fn draw_chapter(place: &Element, chapter: &ChapterView, tag: &str) -> Element {
    BoardView::picture(place.add("svg").set("aria-hidden", "true"), Some(&chapter.scene));
    let words = place.add("div");
    let title = words.add(tag);
    title.text(&chapter.title);
    words.append_markup(" ").add("small").text(&chapter.length);
    title
}

/// Scrolls a list to its current item, and gives that.
pub fn reveal_current(list: &Element) -> Option<Element> {
    let current = list.query_selector("[aria-current]").ok()??;
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Center);
    current.scroll_into_view_with_scroll_into_view_options(&options);
    Some(current)
}
