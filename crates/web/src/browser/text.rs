//! The text reader and writer, which `www/app/text.js` fetches on demand.

use js_sys::{Promise, Uint8Array};
use unjam_app::{Import, Notice, OpenedFile, Transcript, link};
use wasm_bindgen::prelude::*;

use super::bytes::decode;
use crate::dom;

#[wasm_bindgen]
extern "C" {
    pub type TextModule;

    #[wasm_bindgen(method, js_name = load)]
    fn begin_loading(this: &TextModule) -> Promise;

    /// The exports of `unjam-text-web`, once they have come.
    #[wasm_bindgen(method, getter)]
    fn exports(this: &TextModule) -> Option<Exports>;

    /// Its exports are those of `unjam-api-web`, which has `decode`.
    #[wasm_bindgen(method, getter)]
    fn decoder(this: &TextModule) -> TextModule;

    type Exports;
    #[wasm_bindgen(method, catch)]
    fn decode(this: &Exports, bytes: &Uint8Array) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch, js_name = readLink)]
    fn read_link(this: &Exports, fragment: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = readText)]
    fn read_text(this: &Exports, text: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn write(this: &Exports, fragment: &str) -> Result<Option<String>, JsValue>;
}

impl TextModule {
    /// If it fails, the next call tries again, and meanwhile reading says so.
    pub async fn load(&self) {
        let _ = dom::settled(Ok(self.begin_loading())).await;
    }

    pub fn read_link(&self, fragment: &str) -> Import {
        link::read(fragment).unwrap_or_else(|| self.import(|exports| exports.read_link(fragment)))
    }

    /// A puzzle's text, or a message with a link to one in it.
    pub fn read_pasted(&self, pasted: &str) -> Import {
        match link::find_in(pasted) {
            Some(fragment) => self.read_link(fragment),
            None => self.import(|exports| exports.read_text(pasted)),
        }
    }

    pub async fn read_file(&self, bytes: Option<Uint8Array>) -> OpenedFile {
        let decoder = self.decoder();
        decoder.load().await;
        match decoder.exports().zip(bytes).map(|(exports, bytes)| exports.decode(&bytes)) {
            Some(Ok(Some(text))) => OpenedFile::Text { import: self.read_pasted(&text), text },
            Some(Ok(None)) => OpenedFile::NotText,
            Some(Err(_)) | None => OpenedFile::Unreadable,
        }
    }

    pub fn write(&self, fragment: &str) -> Option<String> {
        self.exports()?.write(fragment).ok()?
    }

    fn import(&self, read: impl FnOnce(Exports) -> Result<JsValue, JsValue>) -> Import {
        let read = self.exports().and_then(|exports| read(exports).ok());
        let transcript = read.and_then(decode::<Transcript>);
        transcript.map_or(Import::refused(Notice::NoTextReader), Import::from)
    }
}
