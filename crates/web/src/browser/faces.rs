//! Has `www/app/faces.js` show and keep the sheets that the app's faces are cut from.

use js_sys::Promise;
use unjam_app::{App, FaceAction, Notice, NoticeAction};
use unjam_core::SheetId;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use crate::dom;
use crate::message::Sender;

#[wasm_bindgen(raw_module = "./faces.js")]
extern "C" {
    #[wasm_bindgen(js_name = addSheet)]
    pub fn add_sheet(id: SheetId, width: u32, rgba: &[u8]);
    #[wasm_bindgen(js_name = addOwnPicture)]
    fn add_own_picture(file: &File) -> Promise;
    #[wasm_bindgen(js_name = isMissing)]
    fn is_missing(id: SheetId) -> Promise;
    #[wasm_bindgen(js_name = keepOnly)]
    fn keep_only(ids: &[SheetId]);
}

#[derive(Default)]
pub struct Faces {
    kept: Vec<SheetId>,
}

impl Faces {
    /// The store must follow only what has been saved, or it would lose the faces of boards that it has.
    pub fn follow(&mut self, app: &App, is_saved: bool, sender: &Sender) {
        let kept = app.kept_sheets();
        if kept == self.kept {
            return;
        }
        for &id in kept.iter().filter(|id| !self.kept.contains(id)) {
            let (asked, sender) = (is_missing(id), sender.clone());
            spawn_local(async move {
                if dom::settled(Ok(asked)).await.is_ok_and(|answer| answer.is_truthy()) {
                    sender.act(FaceAction::Missing(id));
                }
            });
        }
        if is_saved {
            keep_only(&kept);
        }
        self.kept = kept;
    }
}

pub async fn play_with(file: File, sender: Sender) {
    match dom::settled(Ok(add_own_picture(&file))).await.ok().and_then(|id| id.as_f64()) {
        Some(id) => sender.act(FaceAction::PlayWith(Some(id as SheetId))),
        None => sender.act(NoticeAction::Tell(Notice::NoPicture)),
    }
}
