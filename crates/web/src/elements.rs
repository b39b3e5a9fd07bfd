//! The elements of the fixed markup that have an id, each looked up once.

use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{
    Element, HtmlCanvasElement, HtmlDialogElement, HtmlInputElement, HtmlTextAreaElement,
};

use crate::dom;

/// Each field's id is its name, with hyphens.
macro_rules! elements {
    ($($name:ident: $kind:ty,)*) => {
        pub struct Elements {
            $(pub $name: $kind,)*
        }

        impl Elements {
            pub fn find() -> Self {
                Self { $($name: by_id(&stringify!($name).replace('_', "-")).unchecked_into(),)* }
            }
        }
    };
}

fn by_id(id: &str) -> Element {
    dom::document().get_element_by_id(id).expect_throw(id)
}

elements! {
    rehearsal: Element,
    page: Element,
    toys: Element,
    chosen_toy: Element,
    chosen_toy_name: Element,
    more_toys: Element,
    chapter: Element,
    goal_board: Element,
    midway_board: Element,
    midway_note: Element,
    title: Element,
    counter: Element,
    counter_text: Element,
    puzzle_number: Element,
    score: Element,
    moves: Element,
    best: Element,
    award: Element,
    present_player: Element,
    scenery: Element,
    prize_picture: Element,
    prize_name: Element,
    drive_prize: Element,
    next_scenery: Element,
    side_steps: Element,
    verdict: Element,
    stage: Element,
    model: HtmlCanvasElement,
    board: Element,
    live: Element,
    live_video: Element,
    live_marks: Element,
    live_step: Element,
    live_grid: Element,
    live_handles: Element,
    live_read: Element,
    live_flagged: Element,
    live_questions: Element,
    live_dimming: Element,
    far_step: Element,
    live_piece: Element,
    live_destination: Element,
    live_shaft: Element,
    live_head: Element,
    live_advice: Element,
    how: Element,
    tools: Element,
    advice: Element,
    swatches: Element,
    names: Element,
    words: Element,
    sentence: Element,
    aside: Element,
    offer: Element,
    other_offer: Element,
    keypad: Element,
    tile_advice: Element,
    goal_grid: Element,
    goal_name: Element,
    fetch: Element,
    next: Element,
    pace: Element,
    beat: Element,
    install_offer: Element,
    install: Element,
    safari_offer: Element,
    announcer: Element,

    settings: HtmlDialogElement,
    share: HtmlDialogElement,
    board_dialog: HtmlDialogElement,
    size_change: Element,
    rows: Element,
    columns: Element,
    gaps: Element,
    languages: Element,
    backup_file: HtmlInputElement,

    puzzles: HtmlDialogElement,
    puzzle_list: Element,
    thumbnails: Element,
    path: Element,
    turns: Element,

    for_parents: HtmlDialogElement,
    garage: HtmlDialogElement,
    bays: Element,
    players: HtmlDialogElement,
    player_list: Element,
    card_number: HtmlDialogElement,
    numbers: Element,

    chart: HtmlDialogElement,
    chart_title: Element,
    bars: Element,
    chart_most: Element,
    chart_start: Element,
    chart_end: Element,
    chart_explanation: Element,

    name: HtmlDialogElement,
    name_board: Element,
    name_text: HtmlInputElement,

    steps: HtmlDialogElement,
    steps_caveat: Element,
    step_list: Element,

    paste: HtmlDialogElement,
    paste_text: HtmlTextAreaElement,
    paste_board: Element,
    paste_message: Element,
    text_file: HtmlInputElement,

    copy: HtmlDialogElement,
    copy_text: HtmlTextAreaElement,

    photo: HtmlDialogElement,
    photo_title: Element,
    photo_progress: Element,
    camera_reason: Element,
    viewer: Element,
    picture: HtmlCanvasElement,
    outlines: Element,
    doubtful_outlines: Element,
    camera_file: HtmlInputElement,
    photo_board: Element,
    photo_message: Element,
    photo_file: HtmlInputElement,
    own_file: HtmlInputElement,
    picture_rows: Element,
    picture_columns: Element,

    way_up: HtmlDialogElement,
    ways_up: Element,
    which_stop: HtmlDialogElement,
    stops: Element,

    levels: HtmlDialogElement,
    level_message: Element,
    box_glance: Element,
    sizes: Element,
    start: Element,

    toy_box: HtmlDialogElement,
    vehicles: Element,
    box_swatches: Element,
    cars: Element,
    trucks: Element,

    pack: HtmlDialogElement,
    card_count: Element,
    card_slider: HtmlInputElement,
    pack_warning: Element,

    cards: HtmlDialogElement,
    code: HtmlDialogElement,
    code_picture: Element,
    other_toys: HtmlDialogElement,
    other_toy_list: Element,
    card_previews: Element,
    paper_cards: Element,
    paper_solutions: Element,
}
