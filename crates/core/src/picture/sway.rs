//! Where the grid is now, though the last look at it is some frames old.

use super::perspective::Corners;

/// Times are in milliseconds. The corners are carried forward for no longer than this.
const HORIZON: f32 = 450.0;
/// A look corrects the speed as if its surprise had built up over this long.
const SPEED_MEMORY: f32 = 420.0;
/// A look corrects this share of the place. The rest is more often the network's noise.
const TRUST: f32 = 0.75;
/// A surprise of more than this share of the grid's diagonal is no sway, and starts the filter anew.
const JUMP: f32 = 0.08;

/// It is an alpha-beta filter for each coordinate of each corner.
#[derive(Clone, Copy, Debug)]
pub struct Sway {
    corners: Corners,
    /// These are in pixels a millisecond.
    speeds: Corners,
    time: u64,
}

impl Sway {
    /// Takes in the corners that a look has found in the frame of this time.
    pub fn after(before: Option<Self>, seen: Corners, time: u64) -> Self {
        let mut sway = Self { corners: seen, speeds: Corners::default(), time };
        let Some(before) = before else { return sway };
        let (expected, elapsed) = (before.at(time), time.saturating_sub(before.time) as f32);
        let diagonal = (seen[0][0] - seen[2][0]).abs() + (seen[0][1] - seen[2][1]).abs();
        let surprises = each(|corner, axis| seen[corner][axis] - expected[corner][axis]);
        if surprises.as_flattened().iter().all(|surprise| surprise.abs() < JUMP * diagonal) {
            let gain = 1.0 / SPEED_MEMORY.max(elapsed);
            sway.corners =
                each(|corner, axis| expected[corner][axis] + TRUST * surprises[corner][axis]);
            sway.speeds =
                each(|corner, axis| before.speeds[corner][axis] + gain * surprises[corner][axis]);
        }
        sway
    }

    pub fn at(&self, time: u64) -> Corners {
        let elapsed = (time.saturating_sub(self.time) as f32).min(HORIZON);
        each(|corner, axis| self.corners[corner][axis] + elapsed * self.speeds[corner][axis])
    }
}

fn each(coordinate: impl Fn(usize, usize) -> f32) -> Corners {
    [0, 1, 2, 3].map(|corner| [0, 1].map(|axis| coordinate(corner, axis)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square_at(x: f32) -> Corners {
        [[x, 0.0], [x + 300.0, 0.0], [x + 300.0, 300.0], [x, 300.0]]
    }

    #[test]
    fn a_steady_drift_is_carried_forward_but_a_jump_is_not() {
        let drift =
            |sway, look: u64| Some(Sway::after(sway, square_at(8.0 * look as f32), 200 * look));
        let sway = (0..=20).fold(None, drift).unwrap();
        assert!((sway.at(4200)[0][0] - 168.0).abs() < 0.5);
        assert_eq!(sway.at(9000), sway.at(4450));
        assert_eq!(Sway::after(Some(sway), square_at(0.0), 4200).at(4400), square_at(0.0));
    }
}
