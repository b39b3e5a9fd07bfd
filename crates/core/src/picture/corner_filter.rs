//! Predicts where the grid's corners are now, though they were last measured some frames ago.

use super::perspective::Corners;

/// The corners are extrapolated for at most this many milliseconds.
const HORIZON: f32 = 450.0;
/// The speed is corrected as if the error had built up over at least this many milliseconds.
const SPEED_MEMORY: f32 = 420.0;
/// A corner moves by this share of its error. The rest is more often the network's noise.
const TRUST: f32 = 0.75;
/// An error of more than this share of the grid's diagonal is a jump, and restarts the filter.
const JUMP: f32 = 0.08;

/// An alpha-beta filter for each coordinate of each corner. The error is the measured coordinate
/// less the predicted one.
#[derive(Clone, Copy, Debug)]
pub struct CornerFilter {
    corners: Corners,
    /// These are in pixels a millisecond.
    speeds: Corners,
    time: u64,
}

impl CornerFilter {
    /// The filter after it is given the corners that were measured in the frame of this time.
    pub fn after(before: Option<Self>, seen: Corners, time: u64) -> Self {
        let mut filter = Self { corners: seen, speeds: Corners::default(), time };
        let Some(before) = before else { return filter };
        let (expected, elapsed) = (before.at(time), time.saturating_sub(before.time) as f32);
        let diagonal = (seen[0][0] - seen[2][0]).abs() + (seen[0][1] - seen[2][1]).abs();
        let errors = each(|corner, axis| seen[corner][axis] - expected[corner][axis]);
        if errors.as_flattened().iter().all(|error| error.abs() < JUMP * diagonal) {
            let gain = 1.0 / SPEED_MEMORY.max(elapsed);
            filter.corners =
                each(|corner, axis| expected[corner][axis] + TRUST * errors[corner][axis]);
            filter.speeds =
                each(|corner, axis| before.speeds[corner][axis] + gain * errors[corner][axis]);
        }
        filter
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
        let drift = |filter, look: u64| {
            Some(CornerFilter::after(filter, square_at(8.0 * look as f32), 200 * look))
        };
        let filter = (0..=20).fold(None, drift).unwrap();
        assert!((filter.at(4200)[0][0] - 168.0).abs() < 0.5);
        assert_eq!(filter.at(9000), filter.at(4450));
        assert_eq!(
            CornerFilter::after(Some(filter), square_at(0.0), 4200).at(4400),
            square_at(0.0)
        );
    }
}
