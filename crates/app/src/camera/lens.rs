//! Chooses among a phone's rear cameras.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lens {
    pub id: String,
    pub label: String,
}

/// Asked for the rear camera, some Samsung and Huawei phones give a wide or fixed-focus lens. Their
/// main one has this in its label. An iPhone translates its labels, and chooses well by itself.
const MAIN_LENS_LABELS: [&str; 2] = ["camera2 0", "camera 0"];

/// Gives the lens to open instead of the browser's choice, if there is a better one.
pub fn better_lens<'a>(
    lenses: &'a [Lens],
    open: &str,
    remembered: Option<&str>,
) -> Option<&'a Lens> {
    let is_main = |lens: &&Lens| MAIN_LENS_LABELS.iter().any(|label| lens.label.starts_with(label));
    let chosen = lenses.iter().find(|lens| Some(&*lens.id) == remembered);
    chosen.or_else(|| lenses.iter().find(is_main)).filter(|lens| lens.id != open)
}

pub fn next_lens<'a>(lenses: &'a [Lens], open: &str) -> Option<&'a Lens> {
    lenses.iter().skip_while(|lens| lens.id != open).nth(1).or(lenses.first())
}
