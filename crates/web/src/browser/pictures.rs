//! Keeps the pictures that the photo session needs, and has each of its requests answered.

use std::cell::RefCell;
use std::rc::Rc;

use unjam_app::{
    App, PhotoAction, PhotoFailure, PhotoSession, PictureId, ReadRequest, ReferencePhoto,
};
use unjam_core::Layout;
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlCanvasElement, ImageData};

use super::reader::Reader;
use crate::dom;
use crate::elements::Elements;
use crate::message::{Sender, Source};

struct Picture {
    id: PictureId,
    source: RefCell<Source>,
}

#[derive(Default)]
pub struct Pictures {
    kept: Vec<Rc<Picture>>,
    latest: PictureId,
    asked: Option<ReadRequest>,
    painted: Option<PictureId>,
    model: Option<ReferencePhoto>,
}

impl Pictures {
    pub fn add(&mut self, source: Source) -> PictureId {
        self.latest += 1;
        self.kept.push(Rc::new(Picture { id: self.latest, source: source.into() }));
        self.latest
    }

    pub fn follow(&mut self, app: &App, elements: &Elements, reader: &Rc<Reader>, sender: &Sender) {
        let (session, model) = (app.photo(), app.dialogs().reference_photo());
        let request = session.and_then(PhotoSession::request);
        let shown = session.and_then(PhotoSession::shown_picture);
        let needed =
            [shown, request.map(|request| request.picture), model.map(|model| model.picture)];
        self.kept.retain(|picture| needed.contains(&Some(picture.id)));
        let [shown_picture, asked_picture, model_picture] =
            needed.map(|id| self.kept.iter().find(|picture| Some(picture.id) == id));
        let pixels = |picture: Option<&Rc<Picture>>| match &*picture?.source.borrow() {
            Source::Pixels(pixels) => Some(pixels.clone()),
            Source::File(_) => None,
        };

        // The reader loads while the user aims. Straight after a failure, it would only fail again.
        if session.is_some_and(|session| session.failure().is_none()) {
            _ = reader.prepare();
        }
        if shown != self.painted {
            paint(&elements.picture, pixels(shown_picture), None);
        }
        if model != self.model {
            paint(&elements.model, pixels(model_picture), model);
        }
        if let Some((request, picture)) = request.zip(asked_picture)
            && self.asked != Some(request)
        {
            let known = session.and_then(PhotoSession::known_picture).cloned();
            spawn_local(answer(request, known, picture.clone(), reader.clone(), sender.clone()));
        }
        (self.asked, self.painted, self.model) = (request, shown, model);
    }
}

async fn answer(
    request: ReadRequest,
    known: Option<Layout>,
    picture: Rc<Picture>,
    reader: Rc<Reader>,
    sender: Sender,
) {
    let read = async {
        let source = picture.source.borrow().clone();
        let pixels = match source {
            Source::Pixels(pixels) => pixels,
            Source::File(file) => reader.decode(&file).await?,
        };
        picture.source.replace(Source::Pixels(pixels.clone()));
        let sighting = reader.read(&pixels, request, known).await?;
        Ok::<_, PhotoFailure>(([pixels.width() as f32, pixels.height() as f32], sighting))
    };
    sender.act(PhotoAction::Answer(request, Box::new(read.await)));
}

/// With no pixels, the canvas lets its memory go.
fn paint(canvas: &HtmlCanvasElement, pixels: Option<ImageData>, part: Option<ReferencePhoto>) {
    let whole = pixels.as_ref().map_or([0; 2], |pixels| [pixels.width(), pixels.height()]);
    let [width, height] = part.map_or(whole, |part| part.size.map(|side| side as u32));
    let [x, y] = part.map_or([0.0; 2], |part| part.corner.map(f64::from));
    canvas.set_width(width);
    canvas.set_height(height);
    if let Some((pixels, context)) = pixels.zip(dom::context_of(canvas)) {
        let _ = context.put_image_data(&pixels, -x, -y);
    }
}
