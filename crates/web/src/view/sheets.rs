//! Fills, opens and closes the dialogs.

use unjam_app::{ChartView, Language, PasteView, PhotoView, SheetView, StepList};
use web_sys::HtmlDialogElement;

use super::board::BoardView;
use super::{new_puzzles, play, steps, thumbnails};
use crate::art::chart::chart;
use crate::dom::Changes;
use crate::elements::Elements;

fn dialog_of<'a>(elements: &'a Elements, sheet: &SheetView) -> &'a HtmlDialogElement {
    match sheet {
        SheetView::Settings => &elements.settings,
        SheetView::Share => &elements.share,
        SheetView::Board(_) => &elements.board_sheet,
        SheetView::Puzzles(..) => &elements.puzzles,
        SheetView::Name(..) => &elements.name,
        SheetView::Steps(_) => &elements.steps,
        SheetView::Chart(_) => &elements.chart,
        SheetView::Paste(PasteView { .. }) => &elements.paste,
        SheetView::Copy(_) => &elements.copy,
        SheetView::Photo(_) => &elements.photo,
        SheetView::WayUp(_) => &elements.way_up,
        SheetView::Levels(_) => &elements.levels,
        SheetView::ToyBox(_) => &elements.toy_box,
        SheetView::Pack(_) => &elements.pack,
        SheetView::Cards(_) => &elements.cards,
    }
}

/// Closes the sheet that was showing, unless only its content is to change.
pub fn leave(elements: &Elements, former: &SheetView, next: Option<&SheetView>) {
    let dialog = dialog_of(elements, former);
    if let (SheetView::Puzzles(former, ..), Some(SheetView::Puzzles(next, ..))) = (former, next)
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
        SheetView::Steps(_) | SheetView::Puzzles(..) => {
            steps::reveal_current(dialog).iter().for_each(Changes::take_focus)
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
        SheetView::Puzzles(_, list, stops) => {
            thumbnails::fill(&elements.thumbnails, list, language);
            play::fill_path(elements, stops);
        }
        SheetView::Chart(ChartView { title, layers, most, start, end, explanation }) => {
            elements.chart_title.text(title);
            elements.bars.set_inner_html(&chart(layers));
            elements.chart_most.text(most);
            elements.chart_start.text(start);
            elements.chart_end.text(end);
            elements.chart_explanation.text(explanation);
        }
        SheetView::Name(scene, _) => BoardView::picture(&elements.name_board, Some(scene)),
        SheetView::Steps(StepList { steps, caveat }) => {
            elements.steps_caveat.text(caveat);
            steps::fill(&elements.step_list, steps);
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
        SheetView::WayUp(choices) => thumbnails::fill(&elements.ways_up, choices, language),
        SheetView::Levels(levels) => new_puzzles::fill_levels(elements, levels),
        SheetView::ToyBox(toy_box) => new_puzzles::fill_box(elements, toy_box),
        SheetView::Pack(pack) => new_puzzles::fill_pack(elements, pack),
        SheetView::Cards(cards) => new_puzzles::fill_cards(elements, cards),
    }
}

fn fill_photo(
    elements: &Elements,
    PhotoView { title, reason, scene, size, message, is_warning, loading }: &PhotoView,
) {
    elements.photo_title.text(title);
    elements.camera_reason.text(reason);
    elements.picture_rows.text(&size[0]);
    elements.picture_columns.text(&size[1]);
    BoardView::picture(elements.photo_board.flag("hidden", scene.is_none()), scene.as_ref());
    // With a "?" fewer it is another control, so a double tap on one does not also move the star.
    let doubts = scene.as_ref().map_or(0, |scene| scene.doubts.len());
    elements.photo_board.set("data-value", &doubts.to_string());
    elements.photo_message.text(message).class_if("warning", *is_warning);
    elements.photo_progress.flag("hidden", loading.is_none());
    elements.photo_progress.set("value", &loading.unwrap_or_default().to_string());
}
