//! A film that the page has saved under `?record`. `docs/phones.md` has the format.

use std::path::Path;

use serde_json::Value;
use unjam_core::notation::{v2, v3};
use unjam_core::{Corners, Layout};
use unjam_photo::Tracker;

use super::{READER, picture};

struct Frame {
    jpeg: Vec<u8>,
    believed: Option<Layout>,
    marked: Option<Corners>,
    finding: String,
}

pub struct Recording {
    pub browser: String,
    frames: Vec<Frame>,
}

impl Recording {
    pub fn open(path: &Path) -> Self {
        let bytes = std::fs::read(path).unwrap();
        let (header, jpegs) = bytes.split_at(bytes.iter().position(|&it| it == b'\n').unwrap());
        let (header, mut jpegs): (Value, _) =
            (serde_json::from_slice(header).unwrap(), &jpegs[1..]);
        let layout =
            |link: &str| if link.ends_with("v=3") { v3::read(link) } else { v2::read(link) };
        let corners =
            |it: [f32; 8]| std::array::from_fn(|corner| [it[2 * corner], it[2 * corner + 1]]);
        let frame = |note: &Value| Frame {
            jpeg: jpegs.split_off(..note["bytes"].as_u64().unwrap() as usize).unwrap().to_vec(),
            believed: note["believed"].as_str().map(|link| layout(link).unwrap()),
            marked: serde_json::from_value(note["marked"].clone()).ok().map(corners),
            finding: note["finding"].as_str().unwrap().into(),
        };
        Self {
            browser: header["browser"].as_str().unwrap().into(),
            frames: header["frames"].as_array().unwrap().iter().map(frame).collect(),
        }
    }

    /// The tracker is told what the page believed at the time. Each frame gives the finding that was
    /// recorded, and today's.
    pub fn replay(&self) -> Vec<(&str, &'static str)> {
        let mut tracker = Tracker::default();
        let replayed = self.frames.iter().map(|frame| {
            let image = picture(&image::load_from_memory(&frame.jpeg).unwrap().into_rgba8());
            tracker.mark_corners(frame.marked.map(Into::into));
            (&*frame.finding, tracker.see(&READER, &image, frame.believed.as_ref()).finding.name())
        });
        replayed.collect()
    }
}
