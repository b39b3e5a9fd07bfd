//! The page. It draws what `unjam-app` describes and reports what the user does; the rules and the
//! words are all elsewhere.

mod address;
mod api;
mod artwork;
mod board_view;
mod bottom_row;
mod commands;
mod dom;
mod keyboard;
mod page;
mod paste;
mod photo;
mod pointer;
mod render;
mod share;
mod sheets;
mod slices;
mod storage;
mod voice;
mod wake_lock;
mod warm_up;

use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::spawn_local;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
    page::open();
    address::listen();
    bottom_row::listen();
    commands::listen();
    keyboard::listen();
    paste::listen();
    photo::listen();
    pointer::listen();
    storage::listen();
    voice::listen();
    wake_lock::listen();
    dom::next_frame(|| spawn_local(warm_up::run()));
}
