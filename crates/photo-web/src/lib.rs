//! The picture reader, for `www/app/photo-worker.js`.

use unjam_core::Corners;
use unjam_photo::{Picture, Pixels};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Reader(unjam_photo::Reader);

#[wasm_bindgen]
impl Reader {
    pub fn load() -> Self {
        console_error_panic_hook::set_once();
        Self(unjam_photo::Reader::default())
    }

    /// With no corners, it looks for the board.
    pub fn read(
        &self,
        rgba: Vec<u8>,
        width: usize,
        height: usize,
        corners: JsValue,
    ) -> Result<JsValue, JsValue> {
        let picture = Picture::new(&Pixels { rgba, width, height }).ok_or("not a picture")?;
        let sighting = match serde_wasm_bindgen::from_value::<Option<Corners>>(corners)? {
            Some(corners) => self.0.read_at(&picture, corners.into()),
            None => self.0.read(&picture),
        };
        Ok(serde_wasm_bindgen::to_value(&sighting)?)
    }
}

#[wasm_bindgen(getter_with_clone)]
pub struct Reduced {
    pub rgba: Vec<u8>,
    pub width: usize,
}

#[wasm_bindgen(js_name = reducePng)]
pub fn reduce_png(bytes: &[u8], longest_side: usize) -> Option<Reduced> {
    let Pixels { rgba, width, .. } = unjam_photo::reduce_png(bytes, longest_side)?;
    Some(Reduced { rgba, width })
}
