//! Keeps the pictures that the photo session needs, and has each of its requests answered.

use std::cell::RefCell;
use std::rc::Rc;

use unjam_app::{PhotoAction, PhotoFailure, PhotoSession, PictureId, ReadRequest};
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlCanvasElement, ImageData};

use super::reader::Reader;
use crate::dom;
use crate::message::Sender;

struct Picture {
    id: PictureId,
    file: File,
    pixels: RefCell<Option<ImageData>>,
}

#[derive(Default)]
pub struct Pictures {
    kept: Vec<Rc<Picture>>,
    latest: PictureId,
    asked: Option<ReadRequest>,
    painted: Option<PictureId>,
}

impl Pictures {
    pub fn add(&mut self, file: File) -> PictureId {
        self.latest += 1;
        self.kept.push(Rc::new(Picture { id: self.latest, file, pixels: RefCell::default() }));
        self.latest
    }

    pub fn follow(
        &mut self,
        session: Option<&PhotoSession>,
        canvas: &HtmlCanvasElement,
        reader: &Rc<Reader>,
        sender: &Sender,
    ) {
        let request = session.and_then(PhotoSession::request);
        let shown = session.and_then(PhotoSession::shown_picture);
        let needed = [shown, request.map(|request| request.picture)];
        self.kept.retain(|picture| needed.contains(&Some(picture.id)));
        let [shown_picture, asked_picture] =
            needed.map(|id| self.kept.iter().find(|picture| Some(picture.id) == id));
        // The reader loads while the user aims. Straight after a failure, it would only fail again.
        if session.is_some_and(|session| session.failure().is_none()) {
            _ = reader.prepare();
        }
        if shown != self.painted {
            paint(canvas, shown_picture.and_then(|picture| picture.pixels.borrow().clone()));
        }
        if let Some((request, picture)) = request.zip(asked_picture)
            && self.asked != Some(request)
        {
            spawn_local(answer(request, picture.clone(), reader.clone(), sender.clone()));
        }
        (self.asked, self.painted) = (request, shown);
    }
}

async fn answer(request: ReadRequest, picture: Rc<Picture>, reader: Rc<Reader>, sender: Sender) {
    let read = async {
        let decoded = picture.pixels.borrow().clone();
        let pixels = match decoded {
            Some(pixels) => pixels,
            None => reader.decode(&picture.file).await?,
        };
        picture.pixels.replace(Some(pixels.clone()));
        let sighting = reader.read(&pixels, request.corners).await?;
        Ok::<_, PhotoFailure>(([pixels.width() as f32, pixels.height() as f32], sighting))
    };
    sender.act(PhotoAction::Answer(request, read.await));
}

/// With no pixels, the canvas lets its memory go.
fn paint(canvas: &HtmlCanvasElement, pixels: Option<ImageData>) {
    canvas.set_width(pixels.as_ref().map_or(0, ImageData::width));
    canvas.set_height(pixels.as_ref().map_or(0, ImageData::height));
    if let Some((pixels, context)) = pixels.zip(dom::context_of(canvas)) {
        let _ = context.put_image_data(&pixels, 0.0, 0.0);
    }
}
