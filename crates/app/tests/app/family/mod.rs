//! A family's use of one phone, at random. After each errand the screen must show the toy, and
//! nothing in the ledger may be lost or have come back. A rule between two features belongs here.

mod errands;
mod ledger;
mod toy;

use ledger::{Journey, Ledger, address_of, painted_cars};
use proptest::prelude::*;
use toy::FloorToy;
use unjam_app::*;

use crate::driver::support::seeded;
use crate::driver::*;
use errands::{Errand, any_errand};

struct Tab {
    page: Page,
    /// The attempt that the tab has open, by its address, with its own toy.
    journey: Option<(String, Journey)>,
}

struct Family {
    /// The first is in front.
    tabs: [Tab; 2],
    ledger: Ledger,
    backup: Option<(String, Ledger)>,
    names_given: usize,
    atlases_made: unjam_core::AtlasId,
}

impl Family {
    fn new() -> Self {
        let phone = Phone::default();
        let tabs = [(); 2].map(|()| Tab { page: phone.open(english()), journey: None });
        Self { tabs, ledger: Ledger::default(), backup: None, names_given: 0, atlases_made: 0 }
    }

    fn page(&mut self) -> &mut Page {
        &mut self.tabs[0].page
    }

    fn board(&self) -> String {
        address_of(self.tabs[0].page.library().current_id())
    }

    fn act(&mut self, action: impl Into<Action>) {
        act(self.page(), [action.into()]);
        self.look();
    }

    /// Moves the toy, and has the app do the same in some way.
    fn move_both(&mut self, on_toy: impl FnOnce(&mut Journey), on_page: impl FnOnce(&mut Page)) {
        let Some((address, mut journey)) = self.tabs[0].journey.take() else { return };
        let was_moved_elsewhere = self.ledger.journeys.get(&address).is_some_and(|latest| {
            latest.stops.len() != journey.stops.len()
                || latest.toy().turns_to(journey.toy()).is_none()
        });
        let before = journey.clone();
        on_toy(&mut journey);
        on_page(self.page());
        let page = &self.tabs[0].page;
        journey.is_finished = page.playing().expect("a move has left the screen").is_finished();
        let present = page.route().to_string();
        if journey != before {
            let is_caught_up = |latest: &Journey| latest.toy().turns_to(journey.toy()).is_some();
            let is_overwritten = was_moved_elsewhere
                && present == address
                && !is_caught_up(&self.ledger.journeys[&address]);
            assert!(!is_overwritten, "another tab's place is overwritten");
            self.ledger.journeys.insert(present, journey.clone());
        }
        if let Some(Score { child, number, stars: Some(stars), .. }) = Texts::of(page).score
            && let Ok(number) = number.parse::<usize>()
        {
            let best =
                self.ledger.stars.entry((child, page.layout().toy(), number - 1)).or_default();
            *best = stars.max(*best);
        }
        self.tabs[0].journey = Some((page.route().to_string(), journey));
        self.look();
    }

    /// Compares the screen with the toy. For an attempt that has just opened, the toy is first set
    /// up as the ledger has it.
    fn look(&mut self) {
        let (board, Tab { page, journey }) = (self.board(), &mut self.tabs[0]);
        let is_camera_seen = holds(page, Condition::Camera) && page.dialogs().open().is_none();
        assert!(page.camera().is_none() || is_camera_seen, "the camera runs unseen");
        let is_own = |score: Score| score.child == page.library().child();
        assert!(Texts::of(page).score.is_none_or(is_own), "a child is in another's game");
        let Some(playback) = page.playing() else {
            *journey = None;
            return;
        };
        let (address, shown, is_game) =
            (page.route().to_string(), FloorToy::as_shown(page), page.screen() == ScreenName::Game);
        if playback.is_finished() {
            return;
        }
        if journey.as_ref().is_none_or(|(own, _)| *own != address) {
            let known = self.ledger.journeys.get(&address).filter(|it| it.stops.len() > 1).cloned();
            let is_same_board =
                |(_, former): &(String, Journey)| former.board == board && *former.toy() == shown;
            let stops = match (known, journey.take().filter(is_same_board)) {
                (Some(known), _) => {
                    let turns = known
                        .toy()
                        .turns_to(&shown)
                        .expect("an attempt opens elsewhere than it was left");
                    known
                        .stops
                        .iter()
                        .map(|stop| (0..turns).fold(stop.clone(), |toy, _| toy.turned()))
                        .collect()
                }
                // A game's solution starts where the game stands, and so does a tab's own copy of an attempt.
                (None, Some((_, former))) if playback.can_go_back() => former.stops,
                _ => vec![shown.clone()],
            };
            let opened = Journey { board: board.clone(), is_game, stops, is_finished: false };
            self.ledger.painted_cars.entry(board).or_insert(painted_cars(page));
            self.ledger.journeys.insert(address.clone(), opened.clone());
            *journey = Some((address, opened));
        }
        assert_eq!(journey.as_ref().unwrap().1.toy(), &shown, "the screen does not show the toy");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 400, ..seeded(40) })]

    #[test]
    fn a_family_loses_nothing(errands in prop::collection::vec(any_errand(), 0..120)) {
        let mut family = Family::new();
        family.run(Errand::OpenCard(0));
        for errand in errands {
            family.run(errand);
            family.ledger.check(&family.tabs[0].page.phone);
        }
    }
}
