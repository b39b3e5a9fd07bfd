//! Offers a place on the home screen: once ever, at the finish, on a phone that can do it.

use unjam_app::App;
use wasm_bindgen::prelude::*;
use web_sys::Event;

use super::{optional, storage};
use crate::dom::{self, Changes};
use crate::elements::Elements;

const KEY: &str = "unjam.home-screen-offered";

// The build puts `www/app/phone.js` beside this crate's own script.
#[wasm_bindgen(raw_module = "./phone.js")]
extern "C" {
    #[wasm_bindgen(js_name = installPrompt)]
    fn install_prompt() -> Option<InstallPrompt>;
}

#[wasm_bindgen]
extern "C" {
    /// Chrome's `beforeinstallprompt` event.
    type InstallPrompt;
    #[wasm_bindgen(method, catch)]
    fn prompt(this: &InstallPrompt) -> Result<(), JsValue>;
}

pub struct HomeScreen {
    was_finished: bool,
}

impl HomeScreen {
    pub fn new(elements: &Elements) -> Self {
        let offer = elements.install_offer.clone();
        dom::listen(&elements.install, "click", move |_: Event| {
            offer.flag("hidden", true);
            if let Some(install) = install_prompt() {
                let _ = install.prompt();
            }
        });
        // The offer follows a last move, so a page that opens at the finish makes none.
        Self { was_finished: true }
    }

    pub fn follow(&mut self, app: &App, elements: &Elements) {
        let is_finished = app
            .playing()
            .is_some_and(|playback| playback.is_finished() && playback.game().is_none());
        if std::mem::replace(&mut self.was_finished, is_finished) == is_finished {
            return;
        }
        let can_install = install_prompt().is_some();
        let fits = is_finished
            && (can_install || can_add_from_share_sheet())
            && dom::matches("(pointer: coarse)");
        let is_offered = fits && storage::claim_first_time(KEY);
        elements.install_offer.flag("hidden", !(is_offered && can_install));
        elements.safari_offer.flag("hidden", !is_offered || can_install);
    }
}

/// On iOS, an app's own browser has no service worker and no such button.
fn can_add_from_share_sheet() -> bool {
    let navigator = optional::navigator();
    navigator.standalone() == Some(false) && navigator.service_worker().is_some()
}
