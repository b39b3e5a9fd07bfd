//! The picture reader, for `www/app/photo-worker.js`.

use unjam_core::{Corners, Layout};
use unjam_photo::{Picture, Pixels, Tracker};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Reader {
    reader: unjam_photo::Reader,
    tracker: Tracker,
}

#[wasm_bindgen]
impl Reader {
    pub fn load() -> Self {
        console_error_panic_hook::set_once();
        Self { reader: unjam_photo::Reader::default(), tracker: Tracker::default() }
    }

    /// With no corners, it looks for the board.
    pub fn read(
        &self,
        rgba: Vec<u8>,
        width: usize,
        height: usize,
        corners: &[u8],
    ) -> Result<Vec<u8>, JsError> {
        let picture = Picture::new(&Pixels { rgba, width, height }).ok_or_else(not_a_picture)?;
        let sighting = match postcard::from_bytes::<Option<Corners>>(corners)? {
            Some(corners) => self.reader.read_at(&picture, corners.into()),
            None => self.reader.read(&picture),
        };
        Ok(postcard::to_allocvec(&sighting)?)
    }

    /// Shows the tracker a frame of the camera. The first of a stream makes it start afresh.
    pub fn see(
        &mut self,
        rgba: Vec<u8>,
        width: usize,
        height: usize,
        believed: &[u8],
        is_first: bool,
    ) -> Result<Vec<u8>, JsError> {
        if is_first {
            self.tracker = Tracker::default();
        }
        let frame = Picture::new(&Pixels { rgba, width, height }).ok_or_else(not_a_picture)?;
        let believed: Option<Layout> = postcard::from_bytes(believed)?;
        Ok(postcard::to_allocvec(&self.tracker.see(&self.reader, &frame, believed.as_ref()))?)
    }
}

fn not_a_picture() -> JsError {
    JsError::new("not a picture")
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
