//! Fills, opens and closes the dialogs.

use unjam_app::{Language, ListedStep, PasteView, PhotoView, SheetView, StepList};
use web_sys::{HtmlDialogElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::board::BoardView;
use super::{new_puzzles, thumbnails};
use crate::attributes::add_button;
use crate::dom::{self, Changes};
use crate::elements::Elements;

fn dialog_of<'a>(elements: &'a Elements, sheet: &SheetView) -> &'a HtmlDialogElement {
    match sheet {
        SheetView::Settings => &elements.settings,
        SheetView::Share => &elements.share,
        SheetView::Board(_) => &elements.board_sheet,
        SheetView::Puzzles(..) => &elements.puzzles,
        SheetView::Name(..) => &elements.name,
        SheetView::Steps(_) => &elements.steps,
        SheetView::Paste(PasteView { .. }) => &elements.paste,
        SheetView::Copy(_) => &elements.copy,
        SheetView::Photo(_) => &elements.photo,
        SheetView::Levels(_) => &elements.levels,
        SheetView::ToyBox(_) => &elements.toy_box,
        SheetView::Cards(_) => &elements.cards,
    }
}

/// Closes the sheet that was showing, unless only its content is to change.
pub fn leave(elements: &Elements, former: &SheetView, next: Option<&SheetView>) {
    let dialog = dialog_of(elements, former);
    if let (SheetView::Puzzles(former, _), Some(SheetView::Puzzles(next, _))) = (former, next)
        && former != next
    {
        elements.puzzle_list.set_scroll_top(0);
    }
    if next.is_none_or(|next| dialog_of(elements, next) != dialog) {
        dialog.close();
        new_puzzles::fill_cards(elements, &[]);
    }
}

pub fn show(elements: &Elements, sheet: &SheetView, language: Language) {
    fill(elements, sheet, language);
    let dialog = dialog_of(elements, sheet);
    if dialog.open() {
        return;
    }
    let _ = dialog.show_modal();
    match sheet {
        SheetView::Steps(_) => {
            for current in dom::all("#step-list [aria-current]") {
                current.take_focus();
                let options = ScrollIntoViewOptions::new();
                options.set_block(ScrollLogicalPosition::Center);
                current.scroll_into_view_with_scroll_into_view_options(&options);
            }
        }
        // What is pasted next takes the place of any text that was left.
        SheetView::Paste(PasteView { .. }) => {
            elements.paste_text.take_focus();
            elements.paste_text.select();
        }
        SheetView::Copy(_) => elements.copy_text.select(),
        // Only the user changes it afterwards, so that a space can be typed at its end.
        SheetView::Name(_, name) => {
            elements.name_text.set_value(name);
            elements.name_text.take_focus();
            elements.name_text.select();
        }
        _ => {}
    }
}

fn fill(elements: &Elements, sheet: &SheetView, language: Language) {
    match sheet {
        SheetView::Settings | SheetView::Share => {}
        SheetView::Board(change) => _ = elements.size_change.text(change),
        SheetView::Puzzles(_, list) => thumbnails::fill(&elements.thumbnails, list, language),
        SheetView::Name(scene, _) => BoardView::picture(&elements.name_board, Some(scene)),
        SheetView::Steps(StepList { steps, caveat }) => {
            elements.steps_caveat.text(caveat);
            fill_steps(elements, steps);
        }
        SheetView::Paste(PasteView { text, scene, message }) => {
            // Setting it would move the caret.
            if elements.paste_text.value() != *text {
                elements.paste_text.set_value(text);
            }
            BoardView::picture(&elements.paste_board, scene.as_ref());
            elements.paste_message.text(message);
        }
        SheetView::Copy(text) => elements.copy_text.set_value(text),
        SheetView::Photo(photo) => fill_photo(elements, photo),
        SheetView::Levels(levels) => new_puzzles::fill_levels(elements, levels),
        SheetView::ToyBox(toy_box) => new_puzzles::fill_box(elements, toy_box),
        SheetView::Cards(cards) => new_puzzles::fill_cards(elements, cards),
    }
}

fn fill_photo(
    elements: &Elements,
    PhotoView { title, reason, scene, message, is_warning, loading }: &PhotoView,
) {
    elements.photo_title.text(title);
    elements.camera_reason.text(reason);
    BoardView::picture(elements.photo_board.flag("hidden", scene.is_none()), scene.as_ref());
    // With a "?" fewer it is another control, so a double tap on one does not also move the star.
    let doubts = scene.as_ref().map_or(0, |scene| scene.doubts.len());
    elements.photo_board.set("data-value", &doubts.to_string());
    elements.photo_message.text(message).class_if("warning", *is_warning);
    elements.photo_progress.flag("hidden", loading.is_none());
    elements.photo_progress.set("value", &loading.unwrap_or_default().to_string());
}

fn fill_steps(elements: &Elements, steps: &[ListedStep]) {
    let list = elements.step_list.emptied();
    for step in steps {
        let item = list.add("li");
        if let Some(heading) = &step.heading {
            item.add("h3").text(heading);
        }
        let button = add_button(&item, step.button);
        button.set_if("aria-current", step.is_current.then_some("step"));
        button.set("data-number", &step.number.to_string());
        if let Some(paint) = step.paint {
            button.add("i").set("data-paint", paint);
        }
        button.add("span").text(&step.words);
        if let Some(from) = &step.from {
            button.add("small").text(from);
        }
    }
}
