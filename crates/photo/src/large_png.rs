//! Shrinks a PNG as its rows arrive. A browser decodes one whole, which a vast one doesn't survive.

use std::io::Cursor;

use png::{Decoder, Transformations};

use crate::picture::Pixels;

/// An interlaced PNG starts with every eighth pixel of every eighth row, which is all that is read.
const FIRST_PASS_STEP: usize = 8;

/// Gives it upright, and at most `longest_side` pixels each way. `None` if the file is damaged.
pub fn reduce_png(bytes: &[u8], longest_side: usize) -> Option<Pixels> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().ok()?;
    let step = if reader.info().interlaced { FIRST_PASS_STEP } else { 1 };
    let cols = (reader.info().width as usize).div_ceil(step);
    let rows = (reader.info().height as usize).div_ceil(step);
    let channels = reader.output_color_type().0.samples();

    let block = cols.max(rows).div_ceil(longest_side);
    let (width, height) = (cols.div_ceil(block), rows.div_ceil(block));
    let mut rgba = Vec::with_capacity(4 * width * height);
    for first_row in (0..rows).step_by(block) {
        let block_rows = block.min(rows - first_row);
        let mut totals = vec![0u32; cols * channels];
        for _ in 0..block_rows {
            for (total, &value) in totals.iter_mut().zip(reader.next_row().ok()??.data()) {
                *total += u32::from(value);
            }
        }
        for totals in totals.chunks(block * channels) {
            let count = (totals.len() / channels * block_rows) as u64;
            let mean = |channel: usize| {
                let values = totals.iter().skip(channel).step_by(channels);
                (values.map(|&total| u64::from(total)).sum::<u64>() / count) as u8
            };
            rgba.extend(match channels {
                1 => [mean(0), mean(0), mean(0), u8::MAX],
                2 => [mean(0), mean(0), mean(0), mean(1)],
                3 => [mean(0), mean(1), mean(2), u8::MAX],
                _ => [mean(0), mean(1), mean(2), mean(3)],
            });
        }
    }
    let orientation = reader.info().exif_metadata.as_deref().and_then(orientation);
    Some(upright(&Pixels { rgba, width, height }, orientation.unwrap_or(1)))
}

fn orientation(exif: &[u8]) -> Option<u32> {
    let (fields, _) = exif::parse_exif(exif).ok()?;
    fields.iter().find(|field| field.tag == exif::Tag::Orientation)?.value.get_uint(0)
}

/// EXIF numbers the eight ways to turn and mirror a picture from 1, which leaves it as it is.
fn upright(stored: &Pixels, orientation: u32) -> Pixels {
    let is_transposed = matches!(orientation, 5..=8);
    let (flips_across, flips_down) =
        (matches!(orientation, 2 | 3 | 7 | 8), matches!(orientation, 3 | 4 | 6 | 7));
    let (width, height) =
        if is_transposed { (stored.height, stored.width) } else { (stored.width, stored.height) };
    let pixel = |number: usize| {
        let (x, y) = (number % width, number / width);
        let (x, y) = if is_transposed { (y, x) } else { (x, y) };
        let x = if flips_across { stored.width - 1 - x } else { x };
        let y = if flips_down { stored.height - 1 - y } else { y };
        &stored.rgba[4 * (y * stored.width + x)..][..4]
    };
    Pixels { rgba: (0..width * height).flat_map(pixel).copied().collect(), width, height }
}
