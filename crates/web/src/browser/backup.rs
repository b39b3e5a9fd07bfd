//! Has `www/app/backup.js` save and open the file of a backup.

use js_sys::Promise;
use unjam_app::{Action, App, Notice, NoticeAction};
use unjam_core::AtlasId;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use crate::dom;
use crate::message::Sender;

#[wasm_bindgen(raw_module = "./backup.js")]
extern "C" {
    #[wasm_bindgen(js_name = saveBackup)]
    fn save_backup(stored: &str, atlases: &[AtlasId]) -> Promise;
    #[wasm_bindgen(js_name = openBackup)]
    fn open_backup(file: &File) -> Promise;
}

pub fn save(app: &App, sender: Sender) {
    let (records, atlases) = app.backup();
    let saving = save_backup(&records, &atlases);
    spawn_local(async move {
        let is_saved = dom::settled(Ok(saving)).await.map_or(Some(false), |it| it.as_bool());
        if let Some(is_saved) = is_saved {
            let notice = if is_saved { Notice::BackupSaved } else { Notice::BackupImpossible };
            sender.act(NoticeAction::Tell(notice));
        }
    });
}

pub fn restore(file: &File, sender: Sender) {
    let opening = open_backup(file);
    spawn_local(async move {
        let stored = dom::settled(Ok(opening)).await.ok().and_then(|text| text.as_string());
        sender.act(Action::Restore(stored.unwrap_or_default()));
    });
}
