//! Chooses among a phone's rear cameras.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lens {
    pub id: String,
    pub label: String,
    /// This is the browser's word for the way that the lens faces. It is empty if there is none.
    pub facing_mode: String,
}

const REAR: &str = "environment";
const SELFIE: &str = "user";

impl Lens {
    /// Android gives the way in its labels too, and does not translate them.
    fn facing(&self) -> &str {
        let label = self.label.to_ascii_lowercase();
        if label.contains("facing back") {
            REAR
        } else if label.contains("facing front") {
            SELFIE
        } else {
            &self.facing_mode
        }
    }
}

/// Keeps the lenses that may be offered. `first_facing_mode` is that of the lens which the browser
/// gave when it was asked for a rear one.
///
/// If that lens is a rear one, this is a phone, where a lens that does not say which way it faces
/// may be the selfie camera. None says so on iOS before 17. On a computer such a lens is a webcam.
pub fn usable_lenses(mut lenses: Vec<Lens>, first_facing_mode: &str) -> Vec<Lens> {
    let is_phone = first_facing_mode == REAR;
    lenses.retain(|lens| match lens.facing() {
        REAR => true,
        SELFIE => false,
        _ => !is_phone && !lens.label.is_empty(),
    });
    lenses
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Each lens is given as its id, its label and its facing mode.
    fn usable(listed: &[[&str; 3]], first_facing_mode: &str) -> Vec<Lens> {
        let lens = |&[id, label, facing_mode]: &[&str; 3]| Lens {
            id: id.into(),
            label: label.into(),
            facing_mode: facing_mode.into(),
        };
        usable_lenses(listed.iter().map(lens).collect(), first_facing_mode)
    }

    fn ids(lenses: Vec<Lens>) -> Vec<String> {
        lenses.into_iter().map(|lens| lens.id).collect()
    }

    const SAMSUNG: [[&str; 3]; 3] = [
        ["selfie", "camera2 1, facing front", ""],
        ["wide", "camera2 2, facing back", ""],
        ["main", "camera2 0, facing back", ""],
    ];

    #[test]
    fn the_main_lens_is_preferred_unless_the_user_has_chosen_another_rear_one() {
        let lenses = usable(&SAMSUNG, REAR);
        let better = |open, chosen| better_lens(&lenses, open, chosen).map(|lens| &*lens.id);
        assert_eq!(better("wide", None), Some("main"));
        assert_eq!(better("main", None), None);
        assert_eq!(better("wide", Some("wide")), None);
        assert_eq!(better("wide", Some("gone")), Some("main"));
        assert_eq!(better("wide", Some("selfie")), Some("main"));
        assert_eq!(next_lens(&lenses, "main").unwrap().id, "wide");
    }

    #[test]
    fn a_phone_offers_only_lenses_that_are_known_to_face_the_rear() {
        let ios_17 = [["selfie", "前置相机", SELFIE], ["main", "后置相机", REAR]];
        assert_eq!(ids(usable(&ios_17, REAR)), ["main"]);
        let ios_16 = [["selfie", "前置相机", ""], ["main", "后置相机", ""]];
        assert_eq!(usable(&ios_16, REAR), []);
    }

    #[test]
    fn a_browser_that_gives_no_facing_mode_is_judged_by_its_labels() {
        assert_eq!(ids(usable(&SAMSUNG, "")), ["wide", "main"]);
        assert_eq!(usable(&[["selfie", "", ""], ["main", "", ""]], ""), []);
    }

    #[test]
    fn a_computer_offers_each_webcam() {
        let webcams = [["inner", "FaceTime HD Camera", ""], ["outer", "USB Camera", ""]];
        assert_eq!(ids(usable(&webcams, "")), ["inner", "outer"]);
    }
}
