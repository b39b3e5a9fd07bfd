//! Which way up the camera sees the board, to the nearest quarter turn.

use unjam_core::Corners;

/// The board must lie this many degrees from the present quarter turn before the next takes over.
/// It is more than 45, so that a hand swaying at the halfway point does not make the words flicker.
const CHANGEOVER: f32 = 55.0;

/// The quarter turns clockwise that the corners show, given those that were shown until now.
pub fn quarter_turns(corners: Corners, present: Option<u8>) -> u8 {
    let [top_left, top_right, bottom_right, bottom_left] = corners;
    let heading = |from: [[f32; 2]; 2], to: [[f32; 2]; 2]| {
        let [x, y] = [0, 1].map(|axis| to[0][axis] + to[1][axis] - from[0][axis] - from[1][axis]);
        [x, y].map(|part| part / x.hypot(y))
    };
    let across = heading([top_left, bottom_left], [top_right, bottom_right]);
    let down = heading([top_left, top_right], [bottom_left, bottom_right]);
    // A tilted view squeezes the rows and the columns by opposite angles, so their mean is true.
    let degrees = (across[1] - down[0]).atan2(across[0] + down[1]).to_degrees();
    let off =
        |turns: u8| ((degrees - 90.0 * f32::from(turns) + 180.0).rem_euclid(360.0) - 180.0).abs();
    match present {
        Some(turns) if off(turns) < CHANGEOVER => turns,
        _ => (degrees / 90.0).round().rem_euclid(4.0) as u8,
    }
}
