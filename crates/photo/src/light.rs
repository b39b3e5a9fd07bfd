//! Allows for the lamp and the exposure.

use crate::picture::Rgb;

/// The network sees about this much tint in a screenshot, which has no lamp.
const TINT_ERROR: f32 = 0.04;
/// Highlights that are more tinted than this show the paint and not the lamp.
const MOST_TINT: f32 = 0.2;
/// The brightest parts of a well-lit board, out of 255.
const WELL_LIT: f32 = 230.0;
const MOST_BRIGHTENING: f32 = 1.5;

/// What to multiply each channel by for bright, white light. `by_network` is the network's answer,
/// which corrects a lamp too little, and `samples` are from all over the board.
pub fn gain(by_network: Rgb, samples: &[Rgb]) -> Rgb {
    let tint = |logs: Rgb| logs.add_scalar(-logs.mean());
    let by_network = by_network.map(f32::ln);
    let network_tint = tint(by_network) - tint(by_network).cap_magnitude(TINT_ERROR);
    // Among many colours, the brightest of each channel together make the lamp's colour.
    let highlights =
        Rgb::from_fn(|channel, _| highlight(samples.iter().map(|sample| sample[channel])));
    let highlight_tint = -tint(highlights.map(f32::ln_1p)).cap_magnitude(MOST_TINT);
    let gain = ((network_tint + highlight_tint) / 2.0).add_scalar(by_network.mean()).map(f32::exp);
    let brightest = highlight(samples.iter().map(|sample| sample.component_mul(&gain).max()));
    gain * (WELL_LIT / brightest).clamp(1.0, MOST_BRIGHTENING)
}

/// Nearly the greatest, since the greatest may be a glint.
fn highlight(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.collect();
    let index = values.len() * 98 / 100;
    *values.select_nth_unstable_by(index, f32::total_cmp).1
}
