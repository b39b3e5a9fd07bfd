//! Text from a chosen file.

use js_sys::Uint8Array;
use unjam_text::LIMIT;
use web_sys::{File, HtmlInputElement, TextDecoder};

use crate::dom;

/// Empties the input, so that choosing the same file again is a change.
pub fn take(input: &HtmlInputElement) -> Option<File> {
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

/// UTF-16 by its byte-order mark, else UTF-8, else GBK. Of a long file, just enough to be too long.
pub async fn text_of(file: File) -> Option<String> {
    let start = file.slice_with_i32_and_i32(0, 2 * LIMIT as i32 + 4).ok()?;
    let buffer = dom::settled(Ok(start.array_buffer().into())).await.ok()?;
    let bytes = Uint8Array::new(&buffer).to_vec();
    let encoding = match bytes[..] {
        [0xff, 0xfe, ..] => "utf-16le",
        [0xfe, 0xff, ..] => "utf-16be",
        _ if str::from_utf8(&bytes).is_ok() => "utf-8",
        _ => "gbk",
    };
    TextDecoder::new_with_label(encoding).ok()?.decode_with_u8_array(&bytes).ok()
}
