//! Tells a phone that stands from one that is held, by how still the toy lies in its picture.

use unjam_core::Corners;

use crate::photo::Pixel;

/// A hand lets the toy's middle wander further than this share of the frame's longer side.
const WANDER: f32 = 0.005;
/// The phone stands once the toy has kept its place for so many milliseconds.
const SETTLING: u64 = 2_500;
/// A child may nudge or turn the toy, so the phone is taken to stand for this much longer.
const LINGERING: u64 = 6_000;

#[derive(Clone, Default)]
pub struct Stillness {
    /// The toy's middle has kept near this point since this time.
    anchor: Option<(Pixel, u64)>,
    /// While the phone stands, this is when that was last seen.
    stood_at: Option<u64>,
}

impl Stillness {
    pub fn is_standing(&self) -> bool {
        self.stood_at.is_some()
    }

    /// A hand over the toy shakes the corners that are found, and so proves nothing.
    pub fn see(&mut self, corners: Option<Corners>, has_hand: bool, frame: Pixel, time: u64) {
        if has_hand {
            self.stood_at = self.stood_at.and(Some(time));
            return;
        }
        let middle: Option<Pixel> =
            corners.map(|all| [0, 1].map(|axis| all.iter().map(|it| it[axis] / 4.0).sum()));
        let reach = WANDER * frame[0].max(frame[1]);
        match middle.zip(self.anchor) {
            Some(([x, y], ([own_x, own_y], since))) if (own_x - x).hypot(own_y - y) < reach => {
                if time >= since + SETTLING {
                    self.stood_at = Some(time);
                }
            }
            _ => self.anchor = middle.map(|middle| (middle, time)),
        }
        self.stood_at.take_if(|stood_at| time > *stood_at + LINGERING);
    }
}
