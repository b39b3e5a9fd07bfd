//! Has `www/app/faces.js` show and keep the atlases that the app's faces are cut from.

use js_sys::Promise;
use unjam_app::{AtlasStore, AtlasStoreFailed, Notice, NoticeAction, SettingsAction};
use unjam_core::AtlasId;
use unjam_worker::Pending;
use wasm_bindgen::prelude::*;
use web_sys::File;

use crate::dom;
use crate::message::Sender;

#[wasm_bindgen(raw_module = "./faces.js")]
extern "C" {
    #[wasm_bindgen(js_name = addAtlas)]
    pub fn add_atlas(id: AtlasId, width: u32, rgba: &[u8]);
    #[wasm_bindgen(js_name = addOwnPicture)]
    fn add_own_picture(file: &File) -> Promise;
    #[wasm_bindgen(js_name = isShown)]
    fn is_shown(id: AtlasId) -> bool;
    fn keep(ids: &[AtlasId], removes_others: bool) -> Promise;
}

pub struct Atlases {
    /// Where the records cannot be read, nothing shows that an atlas is unused.
    pub can_see_records: bool,
}

impl AtlasStore for Atlases {
    fn keep(
        &self,
        atlases: Vec<AtlasId>,
        removes_others: bool,
    ) -> Pending<Result<(), AtlasStoreFailed>> {
        let keeping = keep(&atlases, removes_others && self.can_see_records);
        Box::pin(async {
            dom::settled(Ok(keeping)).await.map(|_| ()).map_err(|_| AtlasStoreFailed)
        })
    }

    fn is_shown(&self, atlas: AtlasId) -> bool {
        is_shown(atlas)
    }
}

pub async fn play_with(file: File, sender: Sender) {
    match dom::settled(Ok(add_own_picture(&file))).await.ok().and_then(|id| id.as_f64()) {
        Some(id) => sender.act(SettingsAction::PlayWith(Some(id as AtlasId))),
        None => sender.act(NoticeAction::Tell(Notice::NoPicture)),
    }
}
