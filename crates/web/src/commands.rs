//! What each button does, by its `data-do` and `data-value`.

use unjam_app::{Action, App, Edit, Language, Point, Tool, wording};
use unjam_core::{Cell, Colour, Count, General, Size, Toy, text};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use crate::address::Address;
use crate::dom::{self, Changes};
use crate::page::{self, Page};
use crate::{paste, share, sheets};

pub fn listen() {
    dom::listen(&dom::document(), "click", |event: Event| {
        let is_on_backdrop =
            event.target().is_some_and(|it| it.has_type::<web_sys::HtmlDialogElement>());
        if is_on_backdrop {
            return sheets::close_all();
        }
        let Some(element) = dom::around(&event, "[data-do], [data-tool], [data-cell]") else {
            return;
        };
        let is_gesture_area = dom::around(&event, "#stage, [data-tool]").is_some();
        let is_bottom_row = dom::around(&event, "#page > .actions").is_some();
        let is_from_keys = dom::get(&event, "detail") == 0;
        page::with(|page| {
            // A click that only echoes a release has been acted on already.
            let is_echo = is_gesture_area && page.pointer.was_just_used()
                || is_bottom_row && page.bottom_row.was_just_touched();
            if is_from_keys || !is_echo {
                press(page, &element);
            }
        });
    });
}

/// Appends a button for a command.
pub fn button(parent: &Element, command: &str, value: usize) -> Element {
    parent.add("button").set("data-do", command).set("data-value", &value.to_string()).clone()
}

pub fn tool_of(button: &Element) -> Option<Tool> {
    let name = button.get_attribute("data-tool")?;
    if name == "exit" {
        return Some(Tool::Exit);
    }
    let (rows, cols) = name.split_once('x')?;
    Some(Tool::Piece(Size::new(rows.parse().ok()?, cols.parse().ok()?)))
}

pub fn cell_of(element: &Element) -> Option<Cell> {
    let name = element.get_attribute("data-cell")?;
    let (row, col) = name.split_once(',')?;
    Some(Cell::new(row.parse().ok()?, col.parse().ok()?))
}

/// The edit of a plus or minus button.
pub fn stepper_edit(app: &App, button: &Element) -> Option<Edit> {
    let change: i32 = button.get_attribute("data-value")?.parse().ok()?;
    let Size { rows, cols } = app.layout().size;
    Some(match &*button.get_attribute("data-do")? {
        "rows" => Edit::Resize(Size::new(rows + change, cols)),
        "columns" => Edit::Resize(Size::new(rows, cols + change)),
        _ => Edit::SetGaps(app.editor().board().gaps() + change),
    })
}

pub fn press(page: &mut Page, element: &Element) {
    let command = element.get_attribute("data-do").unwrap_or_default();
    let value = element.get_attribute("data-value").unwrap_or_default();
    let stays_open =
        ["rows", "columns", "gaps", "language", "open-file", "camera", "copy-selection"];
    if !stays_open.contains(&&*command) {
        sheets::close_all();
    }
    if let Some(cell) = cell_of(element) {
        page.cursor = cell;
        page.act(Action::Tap(Point::centre_of(Size::new(1, 1).at(cell))));
    } else if let Some(tool) = tool_of(element) {
        page.act(Action::Arm(tool));
    } else if let Some(action) = action(page, &command, &value, element) {
        page.act(action);
        if command == "toy"
            && page.app.layout().toy == Toy::Klotski
            && page.app.layout().pieces.is_empty()
        {
            sheets::show_examples(page);
        }
    } else {
        ask_browser(page, &command);
    }
}

fn action(page: &Page, command: &str, value: &str, element: &Element) -> Option<Action> {
    let number = || value.parse::<usize>().ok();
    let selected = || page.app.editor().selected();
    Some(match command {
        "turn" => Action::Edit(Edit::Turn),
        "clear" => Action::Edit(Edit::Clear),
        "rotate" => Action::Edit(Edit::Rotate(selected()?)),
        "delete" => Action::Edit(Edit::Remove(selected()?)),
        "make-target" => Action::Edit(Edit::MakeTarget(selected()?)),
        "paint" => Action::Edit(Edit::Paint(selected()?, *Colour::ALL.get(number()?)?)),
        "name" => Action::Edit(Edit::Name(selected()?, *General::ALL.get(number()?)?)),
        "rows" | "columns" | "gaps" => Action::Edit(stepper_edit(&page.app, element)?),
        "colours" => Action::ShowColours,
        "undo" => Action::Undo,
        "toy" => Action::ChooseToy(*Toy::ALL.get(number()?)?),
        "load" => Action::Load(page.gallery.get(number()?)?.clone().into()),
        "use-text" => Action::Load(paste::import()),
        "use-photo" => Action::UsePhoto(page.draft.as_ref()?.0.clone()),
        "solve" => Action::Solve,
        "hint" => Action::Hint,
        "cancel" => Action::Cancel,
        "next" => Action::Next,
        "back" => Action::Back,
        "jump" => Action::Jump(number()?),
        "stop-hinting" => Action::StopHinting,
        "edit" => Action::ShowEditor,
        "count" => Action::SetCount(Count::from_name(value)?),
        "language" => Action::SetLanguage(Language::from_tag(value)),
        "read-aloud" => Action::ToggleReadAloud,
        "accept" => Action::Accept,
        "dismiss" => Action::Dismiss,
        _ => return None,
    })
}

/// The commands that leave the app's state as it is.
fn ask_browser(page: &mut Page, command: &str) {
    let app = &page.app;
    match command {
        "more" => {
            sheets::show("more");
            page.refresh();
        }
        "toys" => sheets::show_toys(app),
        "examples" => sheets::show_examples(page),
        "recent" => sheets::show_recent(page),
        "steps" => sheets::show_steps(app),
        "paste" => paste::show(app.language()),
        "open-file" => dom::by_id("text-file").unchecked_into::<HtmlElement>().click(),
        "camera" => dom::by_id("photo-file").unchecked_into::<HtmlElement>().click(),
        "share" => share::link(Address::with(app.editor().link())),
        "copy-board" => share::text(text::write(app.layout()).text()),
        "copy-steps" => {
            share::text(
                app.playing()
                    .map(|it| wording::steps_as_text(it, app.language()))
                    .unwrap_or_default(),
            );
        }
        "copy-selection" => share::copy_selection(page),
        _ => {}
    }
}
