//! Remembers how well each possible move fitted the view before anyone made it.
//!
//! From low down, a truck that is taller than it is drawn looks like one that has moved away, and a car
//! that has moved behind it may hardly look different. Both moves then fit about as well as staying does.
//! Only the real one fits much better than it did before.

use std::collections::BTreeMap;

use unjam_core::Cell;

// A move's lead is the score with it, less the score without it. It is in cells, and usually negative.
/// A move counts only once its lead has risen by this much.
const SURE_RISE: f32 = 0.5;
/// It may have been made if its lead has risen by this much, and is no longer below `FAR_BEHIND`.
const DOUBTFUL_RISE: f32 = 0.35;
const FAR_BEHIND: f32 = -0.4;
/// A remembered lead moves this share of the way to the present one. A new view changes every lead at once.
const RECENT_RATE: f32 = 0.4;
const RESTING_RATE: f32 = 0.1;
const NEW_VIEW_RATE: f32 = 0.5;
/// Dimmer light alone can raise a lead. So doubt slowly fades while the lead stays below `BEHIND`.
const BEHIND: f32 = -0.25;
const FADING_RATE: f32 = 0.01;

/// A piece's top-left cell before a move, and after it unless the piece has left the board.
pub type Shift = (Cell, Option<Cell>);

/// One further move that may have been made.
pub struct Rival {
    pub piece: usize,
    pub shift: Shift,
    pub lead: f32,
    /// A hand hides some of the piece, so the lead says little.
    pub is_covered: bool,
}

struct Lead {
    at_rest: f32,
    recent: f32,
}

impl Lead {
    /// Above this lead, the move may have been made.
    fn doubtful_lead(&self) -> f32 {
        FAR_BEHIND.max(self.at_rest + DOUBTFUL_RISE)
    }
}

#[derive(Default)]
pub struct Leads(BTreeMap<Shift, Lead>);

impl Leads {
    pub fn note(&mut self, rivals: &[Rival]) {
        for rival in rivals.iter().filter(|it| !it.is_covered) {
            if let Some(known) = self.0.get_mut(&rival.shift) {
                known.recent += RECENT_RATE * (rival.lead - known.recent);
                if (known.doubtful_lead()..BEHIND).contains(&known.recent) {
                    known.at_rest += FADING_RATE * (known.recent - known.at_rest);
                }
            }
        }
    }

    /// Learns from a view in which the toy is as it is believed to be.
    pub fn learn(&mut self, rivals: &[Rival], is_new_view: bool) {
        self.0.retain(|shift, _| rivals.iter().any(|it| it.shift == *shift));
        let rate = if is_new_view { NEW_VIEW_RATE } else { RESTING_RATE };
        for &Rival { shift, lead, .. } in rivals.iter().filter(|it| !it.is_covered) {
            let known = self.0.entry(shift).or_insert(Lead { at_rest: lead, recent: lead });
            known.at_rest += rate * (lead - known.at_rest);
        }
    }

    /// Whether a move fits so much better than it did that it may have been made. One odd frame does not
    /// end the doubt, or the piece would be learned at the place that it has left.
    pub fn is_in_doubt(&self, rival: &Rival) -> bool {
        self.0.get(&rival.shift).is_some_and(|known| {
            let lead = if rival.is_covered { known.recent } else { known.recent.max(rival.lead) };
            lead > known.doubtful_lead()
        })
    }

    /// The lead that a move needs before it counts at all.
    pub fn handicap(&self, shift: Shift) -> f32 {
        self.0.get(&shift).map_or(0.0, |known| (known.at_rest + SURE_RISE).max(0.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const UP: Shift = (Cell::new(1, 5), Some(Cell::new(0, 5)));

    fn rival(lead: f32) -> Rival {
        Rival { piece: 0, shift: UP, lead, is_covered: false }
    }

    fn at_rest(lead: f32) -> Leads {
        let mut leads = Leads::default();
        leads.learn(&[rival(lead)], false);
        leads
    }

    #[test]
    fn a_slight_lead_counts_only_for_a_move_that_was_far_behind() {
        assert!(at_rest(-0.1).handicap(UP) > 0.25);
        assert_eq!(at_rest(-0.6).handicap(UP), 0.0);
    }

    #[test]
    fn doubt_outlasts_an_odd_frame_and_a_hand_but_not_a_return() {
        let mut leads = at_rest(-0.7);
        assert!(!leads.is_in_doubt(&rival(-0.6)));
        (0..5).for_each(|_| leads.note(&[rival(0.0)]));
        assert!(leads.is_in_doubt(&rival(-0.6)));

        let covered = [Rival { is_covered: true, ..rival(-0.7) }];
        (0..5).for_each(|_| leads.note(&covered));
        assert!(leads.is_in_doubt(&covered[0]));

        (0..5).for_each(|_| leads.note(&[rival(-0.7)]));
        assert!(!leads.is_in_doubt(&rival(-0.7)));
    }

    #[test]
    fn only_the_doubt_about_a_move_that_stays_behind_fades() {
        for (lead, is_lasting) in [(-0.35, false), (-0.1, true)] {
            let mut leads = at_rest(-0.9);
            assert!(leads.is_in_doubt(&rival(lead)));
            (0..100).for_each(|_| leads.note(&[rival(lead)]));
            assert_eq!(leads.is_in_doubt(&rival(lead)), is_lasting);
        }
    }

    #[test]
    fn a_hand_alone_raises_no_doubt() {
        assert!(!at_rest(-0.7).is_in_doubt(&Rival { is_covered: true, ..rival(0.0) }));
    }
}
