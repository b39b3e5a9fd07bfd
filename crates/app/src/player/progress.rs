//! All that the user has achieved on one board, which starting it again must not lose.

use unjam_core::{Layout, Puzzle};

use super::place::SavedPlace;
use super::playback::Playback;
use crate::common::Notice;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedProgress {
    pub latest: SavedPlace,
    /// Where they had got to before they started again, until they get as far.
    pub earlier: Option<SavedPlace>,
    /// A way from the start that is proven shortest, where `latest` is on another.
    pub proof: Option<SavedPlace>,
    pub was_solved: bool,
}

/// Which saved place to go on from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resume {
    Latest,
    /// The place from before the user started again, if they have not come as far since.
    Furthest,
}

impl From<SavedPlace> for SavedProgress {
    fn from(latest: SavedPlace) -> Self {
        Self { was_solved: latest.is_finished(), latest, earlier: None, proof: None }
    }
}

impl SavedProgress {
    /// Keeps the present place to come back to, unless a further one is kept already.
    pub fn start_again(&mut self) {
        let is_further = self.earlier.as_ref().is_none_or(|earlier| earlier.at <= self.latest.at);
        if self.latest.is_under_way() && is_further && self.latest.game.is_none() {
            self.earlier = Some(self.latest.clone());
        }
    }

    /// Adds what an older attempt at the same board achieved. Its place is kept if it is further.
    pub fn joined_with(mut self, older: Self) -> Self {
        self.was_solved |= older.was_solved;
        if self.proven_way().is_none() {
            self.proof = older.proven_way().cloned();
        }
        for place in [Some(older.latest), older.earlier].into_iter().flatten() {
            let furthest = self.earlier.as_ref().unwrap_or(&self.latest).at;
            if place.is_under_way() && place.at > furthest {
                self.earlier = Some(place);
            }
        }
        self
    }

    pub fn move_to(&mut self, place: SavedPlace) {
        self.proof = self.proven_way().filter(|_| !place.is_proven_from_start()).cloned();
        self.earlier.take_if(|earlier| place.is_finished() || earlier.at <= place.at);
        self.was_solved |= place.is_finished();
        self.latest = place;
    }

    /// `None` where the saved steps do not fit the layout.
    pub fn playback(&self, place: Resume, layout: &Layout) -> Option<Playback> {
        let earlier = (place == Resume::Furthest).then(|| self.earlier_playback(layout)).flatten();
        earlier.or_else(|| self.latest.playback(Puzzle::new(layout.clone()).ok()?))
    }

    fn earlier_playback(&self, layout: &Layout) -> Option<Playback> {
        self.earlier.as_ref()?.playback(Puzzle::new(layout.clone()).ok()?)
    }

    pub fn offer_to_resume(&self, layout: &Layout) -> Option<Notice> {
        let latest = self.playback(Resume::Latest, layout).filter(Playback::is_under_way);
        let mut counters =
            self.earlier_playback(layout).into_iter().chain(latest).map(|at| at.counter());
        Some(Notice::Resumable { stop: counters.next()?, since: counters.next() })
    }

    /// The player offers the earlier place in its first two steps, but not in the way of a hint.
    pub fn offer_near_start(
        &self,
        playback: &Playback,
        before: Option<&Playback>,
    ) -> Option<Notice> {
        let is_next_hint =
            |shown: &Playback| shown.made() == playback.made() && shown.hint != playback.hint;
        if playback.game.is_some() || playback.made().len() > 1 || before.is_some_and(is_next_hint)
        {
            return None;
        }
        let stop = self.earlier_playback(playback.puzzle().layout())?.counter();
        Some(Notice::Resumable { stop, since: None })
    }

    pub fn proven_way(&self) -> Option<&SavedPlace> {
        Some(&self.latest).filter(|place| place.is_proven_from_start()).or(self.proof.as_ref())
    }

    pub fn is_midway(&self) -> bool {
        !self.latest.is_finished() && !self.is_untouched()
    }

    /// A new puzzle that may only have been glanced at.
    pub fn is_untouched(&self) -> bool {
        let Self { latest, earlier, was_solved, .. } = self;
        latest.game.is_some_and(|game| game.hints == 0 && !game.was_shown)
            && latest.at == 0
            && earlier.is_none()
            && !was_solved
    }

    /// The same on the board given a quarter turn clockwise.
    pub fn turned(&self, puzzle: &Puzzle) -> Option<Self> {
        let turned = |place: &Option<SavedPlace>| place.as_ref()?.turned(puzzle);
        Some(Self {
            latest: self.latest.turned(puzzle)?,
            earlier: turned(&self.earlier),
            proof: turned(&self.proof),
            was_solved: self.was_solved,
        })
    }
}
