//! From a file's bytes to its text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The longest text of one puzzle, in bytes.
pub const LIMIT: usize = 64 * 1024;

/// Where the bytes would suit several old encodings, GBK is the likeliest among our users.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"cn"), Utf8Detection::Allow).decode(bytes).0
}

/// Whether it comes from a picture, or some other file that is no text.
pub fn is_binary(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(1024)];
    start.contains('\0') || start.starts_with("%PDF")
}
