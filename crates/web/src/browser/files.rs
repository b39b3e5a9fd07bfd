//! The bytes of a chosen file.

use js_sys::Uint8Array;
use unjam_text::LIMIT;
use web_sys::{File, HtmlInputElement};

use crate::dom;

/// Empties the input, so that choosing the same file again is a change.
pub fn take(input: &HtmlInputElement) -> Option<File> {
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

/// Reads a file, but of a long one just enough to be too long in any encoding.
pub async fn bytes_of(file: File) -> Option<Uint8Array> {
    let start = file.slice_with_i32_and_i32(0, 2 * LIMIT as i32 + 4).ok()?;
    Some(Uint8Array::new(&dom::settled(Ok(start.array_buffer())).await.ok()?))
}
