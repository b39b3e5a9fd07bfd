//! What `www/app/device.js` knows of the phone and its browser.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./device.js")]
extern "C" {
    #[wasm_bindgen(js_name = isHomeScreenApp)]
    pub fn is_home_screen_app() -> bool;
    #[wasm_bindgen(js_name = mayPushHistory)]
    pub fn may_push_history() -> bool;
    #[wasm_bindgen(js_name = maySleep)]
    pub fn may_sleep() -> bool;
}
