//! The picture reader, for `www/app/photo-worker.js`.

use serde::Serialize;
use unjam_core::{AtlasId, Corners, Finding, Layout, ReadAs};
use unjam_photo::{Picture, Pixels, Tracker, cut_faces, find_tiles_again};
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

    /// The guidance is the corners, and the kind of toy, as far as the user has given them,
    /// and any picture slider that is already known. Its atlas must have been shown.
    pub fn read(
        &self,
        rgba: Vec<u8>,
        width: usize,
        height: usize,
        guidance: &[u8],
    ) -> Result<Vec<u8>, JsError> {
        let picture = Picture::new(&Pixels { rgba, width, height }).ok_or_else(not_a_picture)?;
        let (corners, kind, known): (Option<Corners>, Option<ReadAs>, Option<Layout>) =
            postcard::from_bytes(guidance)?;
        let mut sighting = match (corners, kind) {
            (Some(corners), Some(kind)) => self.reader.read_as(&picture, corners.into(), kind),
            (Some(corners), None) => self.reader.read_at(&picture, corners.into()),
            (None, _) => self.reader.read(&picture),
        };
        if let (Some(corners), Some(known), Some(atlas)) =
            (sighting.corners, known, self.tracker.atlas())
            && let Some(again) = find_tiles_again(&picture, corners.into(), atlas, &known)
        {
            sighting = again;
        }
        let read = sighting.corners.zip(sighting.reading.as_mut().ok());
        let atlas = read.and_then(|(corners, reading)| {
            cut_faces(&picture, &corners.into(), &mut reading.layout)
        });
        answer(&sighting, atlas)
    }

    /// Makes the tracker start afresh, for a new stream.
    pub fn restart(&mut self) {
        self.tracker = Tracker::default();
    }

    #[wasm_bindgen(js_name = showAtlas)]
    pub fn show_atlas(&mut self, rgba: Vec<u8>, width: usize, height: usize) {
        self.tracker.show_atlas(Picture::new(&Pixels { rgba, width, height }));
    }

    /// Shows the tracker a frame of the camera. The belief is the layout, and any corners that the user has marked.
    pub fn see(
        &mut self,
        rgba: Vec<u8>,
        width: usize,
        height: usize,
        believed: &[u8],
    ) -> Result<Vec<u8>, JsError> {
        let frame = Picture::new(&Pixels { rgba, width, height }).ok_or_else(not_a_picture)?;
        let (believed, marked): (Option<Layout>, Option<Corners>) = postcard::from_bytes(believed)?;
        self.tracker.mark_corners(marked.map(Into::into));
        let mut report = self.tracker.see(&self.reader, &frame, believed.as_ref());
        let atlas = match (&mut report.finding, self.tracker.grid()) {
            (Finding::Read { reading, .. }, Some(grid)) => {
                cut_faces(&frame, &grid, &mut reading.layout)
            }
            _ => None,
        };
        answer(&report, atlas)
    }
}

/// What was found, and then the name, width and pixels of any atlas that its faces are on.
fn answer(found: &impl Serialize, atlas: Option<(AtlasId, Pixels)>) -> Result<Vec<u8>, JsError> {
    let atlas = atlas.map(|(id, Pixels { rgba, width, .. })| (id, width as u32, rgba));
    Ok(postcard::to_allocvec(&(found, atlas))?)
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
