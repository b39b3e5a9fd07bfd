//! Fills, opens and closes the dialogs.

use unjam_app::{ChartView, DialogView, Language, NumberChoice, PasteView, PhotoView, StepList};
use web_sys::{Element, HtmlDialogElement};

use super::board::BoardView;
use super::{journey, new_puzzles, steps, thumbnails};
use crate::art::chart::chart;
use crate::attributes::add_button;
use crate::dom::Changes;
use crate::elements::Elements;

fn dialog_of<'a>(elements: &'a Elements, view: &DialogView) -> &'a HtmlDialogElement {
    match view {
        DialogView::Settings => &elements.settings,
        DialogView::Share => &elements.share,
        DialogView::Board(_) => &elements.board_dialog,
        DialogView::Puzzles(..) => &elements.puzzles,
        DialogView::Name(..) => &elements.name,
        DialogView::Steps(_) => &elements.steps,
        DialogView::Chart(_) => &elements.chart,
        DialogView::Paste(PasteView { .. }) => &elements.paste,
        DialogView::Copy(_) => &elements.copy,
        DialogView::Photo(_) => &elements.photo,
        DialogView::WayUp(_) => &elements.way_up,
        DialogView::Stops(_) => &elements.which_stop,
        DialogView::Levels(_) => &elements.levels,
        DialogView::ToyBox(_) => &elements.toy_box,
        DialogView::Pack(_) => &elements.pack,
        DialogView::Cards(_) => &elements.cards,
        DialogView::Code(_) => &elements.code,
        DialogView::OtherToys(_) => &elements.other_toys,
        DialogView::ForParents => &elements.for_parents,
        DialogView::Garage(_) => &elements.garage,
        DialogView::Players(_) => &elements.players,
        DialogView::CardNumber(_) => &elements.card_number,
    }
}

/// Closes the dialog that was showing, unless only its content is to change.
pub fn leave(elements: &Elements, former: &DialogView, next: Option<&DialogView>) {
    let dialog = dialog_of(elements, former);
    if let (DialogView::Puzzles(former, ..), Some(DialogView::Puzzles(next, ..))) = (former, next)
        && former != next
    {
        elements.puzzle_list.set_scroll_top(0);
    }
    if next.is_none_or(|next| dialog_of(elements, next) != dialog) {
        dialog.close();
        new_puzzles::fill_cards(elements, &[]);
    }
}

pub fn show(elements: &Elements, view: &DialogView, language: Language) {
    fill(elements, view, language);
    let dialog = dialog_of(elements, view);
    if dialog.open() {
        return;
    }
    let _ = dialog.show_modal();
    match view {
        DialogView::Steps(_) | DialogView::Puzzles(..) | DialogView::CardNumber(_) => {
            steps::reveal_current(dialog).iter().for_each(Changes::take_focus)
        }
        // What is pasted next takes the place of any text that was left.
        DialogView::Paste(PasteView { .. }) => {
            elements.paste_text.take_focus();
            elements.paste_text.select();
        }
        DialogView::Copy(_) => elements.copy_text.select(),
        // Only the user changes it afterwards, so that a space can be typed at its end.
        DialogView::Name(_, name) => {
            elements.name_text.set_value(name);
            elements.name_text.take_focus();
            elements.name_text.select();
        }
        _ => {}
    }
}

fn fill(elements: &Elements, view: &DialogView, language: Language) {
    match view {
        DialogView::Settings | DialogView::Share | DialogView::ForParents => {}
        DialogView::Garage(bays) => journey::fill_garage(&elements.bays, bays),
        DialogView::Players(all) => journey::fill_players(&elements.player_list, all),
        DialogView::CardNumber(numbers) => fill_numbers(&elements.numbers, numbers),
        DialogView::Board(change) => _ = elements.size_change.text(change),
        DialogView::Puzzles(_, list, path, children) => {
            thumbnails::fill(&elements.thumbnails, list, language);
            journey::fill_path(&elements.path, path);
            journey::fill_players(&elements.turns, if children.len() > 1 { children } else { &[] });
            steps::reveal_current(&elements.path);
        }
        DialogView::Chart(ChartView { title, layers, most, start, end, explanation }) => {
            elements.chart_title.text(title);
            elements.bars.set_inner_html(&chart(layers));
            elements.chart_most.text(most);
            elements.chart_start.text(start);
            elements.chart_end.text(end);
            elements.chart_explanation.text(explanation);
        }
        DialogView::Name(scene, _) => BoardView::picture(&elements.name_board, Some(scene)),
        DialogView::Steps(StepList { steps, caveat }) => {
            elements.steps_caveat.text(caveat);
            steps::fill(&elements.step_list, steps);
        }
        DialogView::Paste(PasteView { text, scene, message }) => {
            // Setting it would move the caret.
            if elements.paste_text.value() != *text {
                elements.paste_text.set_value(text);
            }
            BoardView::picture(&elements.paste_board, scene.as_ref());
            elements.paste_message.text(message);
        }
        DialogView::Copy(text) => elements.copy_text.set_value(text),
        DialogView::Photo(photo) => fill_photo(elements, photo),
        DialogView::WayUp(choices) => thumbnails::fill(&elements.ways_up, choices, language),
        DialogView::Stops(choices) => thumbnails::fill(&elements.stops, choices, language),
        DialogView::Levels(levels) => new_puzzles::fill_levels(elements, levels),
        DialogView::ToyBox(toy_box) => new_puzzles::fill_box(elements, toy_box),
        DialogView::Pack(pack) => new_puzzles::fill_pack(elements, pack),
        DialogView::Code(code) => new_puzzles::draw_code(&elements.code_picture, code),
        DialogView::OtherToys(toys) => thumbnails::fill(&elements.other_toy_list, toys, language),
        DialogView::Cards(cards) => new_puzzles::fill_cards(elements, cards),
    }
}

fn fill_numbers(list: &Element, numbers: &[NumberChoice]) {
    list.emptied();
    for NumberChoice { button, number, label, is_likeliest, is_taken } in numbers {
        add_button(list, *button)
            .text(&number.to_string())
            .set("aria-label", label)
            .set_if("aria-current", is_likeliest.then_some("true"))
            .class_if("taken", *is_taken);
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
