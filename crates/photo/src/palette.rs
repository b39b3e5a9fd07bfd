//! How well each colour's name suits a measured colour.

use nalgebra::{Matrix3, Vector3};
use unjam_core::Colour;

use crate::picture::Rgb;

/// Typical shades of each name: Oklch lightness and chroma in hundredths, and hue in degrees.
#[rustfmt::skip]
const SHADES: [(Colour, &[[u16; 3]]); 16] = [
    (Colour::Red, &[[59, 22, 28], [48, 18, 25], [40, 14, 28], [54, 17, 20], [57, 19, 31]]),
    (Colour::Orange, &[[75, 16, 57], [68, 17, 45], [61, 17, 42], [81, 12, 66], [78, 16, 68]]),
    (Colour::Yellow, &[[91, 18, 102], [85, 16, 92], [93, 12, 105], [95, 20, 110], [79, 15, 98]]),
    (Colour::LightGreen, &[[82, 16, 138], [76, 19, 127], [78, 11, 128], [74, 10, 146], [84, 11, 163], [88, 21, 142]]),
    (Colour::Green, &[[56, 14, 148], [44, 10, 150], [64, 19, 143], [44, 8, 168], [56, 11, 162], [56, 10, 140]]),
    (Colour::Olive, &[[60, 12, 112], [48, 9, 112]]),
    (Colour::Teal, &[[70, 12, 185], [57, 10, 190], [46, 7, 202], [76, 9, 198], [69, 8, 180]]),
    (Colour::SkyBlue, &[[76, 12, 235], [68, 12, 235], [85, 7, 228], [80, 7, 255]]),
    (Colour::Blue, &[[52, 20, 264], [45, 28, 266], [38, 14, 263], [52, 13, 250], [60, 17, 258], [35, 8, 262], [45, 10, 242], [47, 21, 274], [53, 25, 272]]),
    (Colour::Purple, &[[53, 19, 303], [40, 16, 305], [55, 22, 316], [56, 12, 290], [72, 11, 294], [72, 10, 310], [55, 7, 303], [70, 5, 312], [58, 14, 317]]),
    (Colour::Pink, &[[77, 13, 350], [76, 9, 340], [75, 10, 18], [64, 16, 350], [87, 6, 5], [65, 25, 348]]),
    (Colour::Brown, &[[50, 8, 53], [37, 6, 50], [50, 4, 35], [58, 9, 62]]),
    (Colour::Beige, &[[85, 6, 84], [77, 5, 88], [91, 4, 92], [76, 8, 80]]),
    (Colour::Grey, &[[65, 1, 250], [53, 0, 0], [76, 0, 0]]),
    (Colour::White, &[[98, 0, 0], [90, 0, 0]]),
    (Colour::Black, &[[32, 0, 0], [30, 3, 255], [18, 0, 0], [4, 0, 0]]),
];

/// How far a paint strays from its nearest shade. Chroma and hue stray further in a vivid one.
const LIGHTNESS_SPREAD: f32 = 6.0;
const CHROMA_SPREAD: Spread = Spread { when_grey: 1.3, for_chroma: 0.15 };
const HUE_SPREAD: Spread = Spread { when_grey: 0.9, for_chroma: 0.07 };
/// Of Student's t distribution. Its long tails leave a colour that is far from every shade in doubt.
const DEGREES_OF_FREEDOM: f32 = 4.0;

struct Spread {
    when_grey: f32,
    for_chroma: f32,
}

/// For each of `Colour::ALL`, in tenths of a nat above the likeliest.
pub fn costs(colour: Rgb) -> [u8; 16] {
    let seen = oklch(colour);
    let mut costs = [0.0; SHADES.len()];
    for (name, shades) in SHADES {
        let to_each = shades.iter().map(|shade| cost(seen, shade.map(f32::from)));
        costs[name as usize] = to_each.fold(f32::MAX, f32::min);
    }
    let least = costs.into_iter().fold(f32::MAX, f32::min);
    costs.map(|cost| (10.0 * (cost - least)).round() as u8)
}

fn cost([lightness, chroma, hue]: [f32; 3], shade: [f32; 3]) -> f32 {
    let spread = |of: Spread| of.when_grey + of.for_chroma * (chroma + shade[1]) / 2.0;
    let hue_gap = 2.0 * (chroma * shade[1]).sqrt() * ((hue - shade[2]).to_radians() / 2.0).sin();
    let gap = Vector3::new(
        (lightness - shade[0]) / LIGHTNESS_SPREAD,
        (chroma - shade[1]) / spread(CHROMA_SPREAD),
        hue_gap / spread(HUE_SPREAD),
    );
    (DEGREES_OF_FREEDOM + 3.0) / 2.0 * (gap.norm_squared() / DEGREES_OF_FREEDOM).ln_1p()
}

/// Unlike HSV's, its hue tells a pale blue from a pale purple.
fn oklch(colour: Rgb) -> [f32; 3] {
    let linear = colour.map(|value| match (value / 255.0).clamp(0.0, 1.0) {
        dark @ ..0.04045 => dark / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    });
    let to_cones =
        Matrix3::new(0.4122, 0.5363, 0.0514, 0.2119, 0.6807, 0.1074, 0.0883, 0.2817, 0.63);
    let to_lab =
        Matrix3::new(0.2105, 0.7936, -0.0041, 1.978, -2.4286, 0.4506, 0.0259, 0.7828, -0.8087);
    let lab: Vector3<f32> = to_lab * (to_cones * linear).map(f32::cbrt) * 100.0;
    [lab.x, lab.y.hypot(lab.z), lab.z.atan2(lab.y).to_degrees()]
}
