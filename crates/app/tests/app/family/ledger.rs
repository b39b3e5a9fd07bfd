//! What the family has made, reached and deleted. Boards and attempts go by their addresses.

use std::collections::{BTreeMap, BTreeSet};

use unjam_app::*;
use unjam_core::{AtlasId, Toy};

use super::toy::FloorToy;
use crate::driver::*;

/// One go at a card.
#[derive(Clone, Debug, PartialEq)]
pub struct Journey {
    pub board: String,
    pub is_game: bool,
    /// The toy at the start, and after each slide that has not been taken back.
    pub stops: Vec<FloorToy>,
    pub is_finished: bool,
}

#[derive(Clone, Default)]
pub struct Ledger {
    pub journeys: BTreeMap<String, Journey>,
    /// These two hold only for boards that have a journey, since any other may be corrected.
    pub names: BTreeMap<String, String>,
    pub painted_cars: BTreeMap<String, usize>,
    pub deleted: BTreeSet<String>,
    pub stars: BTreeMap<(Child, Toy, usize), u8>,
    /// The marks that the parent has set. The app may raise one, but never lower it.
    pub marks: BTreeMap<(BoardId, Child), Mark>,
    pub faces: BTreeMap<String, AtlasId>,
    pub toy_box: Option<Vec<String>>,
}

pub fn address_of(board: BoardId) -> String {
    PageRoute::Editor(Some(board)).to_string()
}

pub fn painted_cars(app: &App) -> usize {
    app.library().layout().pieces.iter().filter(|piece| piece.colour.is_some()).count()
}

pub fn vehicles_in_box(app: &mut App) -> Vec<String> {
    app.act(DialogAction::Show(DialogName::ToyBox));
    let Some(DialogView::ToyBox(view)) = DialogView::of(app) else { panic!("the box is shut") };
    app.act(DialogAction::Close);
    view.chips.into_iter().map(|chip| chip.name).collect()
}

impl Journey {
    pub fn toy(&self) -> &FloorToy {
        self.stops.last().unwrap()
    }

    /// A guide forgets a way that has only led back to where it was.
    pub fn go_to(&mut self, toy: FloorToy) {
        match self.stops.iter().position(|stop| *stop == toy) {
            Some(index) if !self.is_game => self.stops.truncate(index + 1),
            _ => self.stops.push(toy),
        }
    }
}

impl Ledger {
    pub fn has_journey(&self, board: &str) -> bool {
        self.journeys.values().any(|journey| journey.board == board)
    }

    /// Opens a copy of the phone as it is stored, and looks for everything.
    pub fn check(&self, phone: &Phone) {
        let copy = Phone::default();
        copy.store.items.replace(phone.store.items.borrow().clone());
        copy.atlases.replace(phone.atlases.borrow().clone());
        let mut app = copy.open(english());
        let mut visit = |address: &str| {
            app.act(Action::ShowHome);
            app.act(Opening::OwnAddress(address.parse().unwrap(), String::new()));
            let is_there = app.route().to_string() == address;
            is_there.then(|| {
                (app.screen(), FloorToy::as_shown(&app), Texts::of(&app).title, painted_cars(&app))
            })
        };
        for (address, journey) in
            self.journeys.iter().filter(|(_, it)| !self.deleted.contains(&it.board))
        {
            let (.., title, painted) = visit(&journey.board).expect("a board is lost");
            assert!(
                self.names.get(&journey.board).is_none_or(|name| title.ends_with(name)),
                "a name is lost"
            );
            assert!(
                self.painted_cars.get(&journey.board).is_none_or(|&cars| cars == painted),
                "colours have changed"
            );
            if journey.stops.len() > 1 && !journey.is_finished {
                let (screen, shown, ..) = visit(address).expect("an attempt is lost");
                assert_eq!(
                    screen == ScreenName::Game,
                    journey.is_game,
                    "an attempt has changed its kind"
                );
                assert!(journey.toy().turns_to(&shown).is_some(), "an attempt has moved");
            }
        }
        for board in &self.deleted {
            assert!(visit(board).is_none(), "a deleted board has come back");
        }
        for (board, atlas) in self.faces.iter().filter(|(it, _)| !self.deleted.contains(*it)) {
            app.act(Opening::OwnAddress(board.parse().unwrap(), String::new()));
            let wears_it = |sprite: &Sprite| sprite.face.is_some_and(|face| face.atlas == *atlas);
            assert!(Scene::of(&app).sprites.iter().all(wears_it), "faces are lost");
        }
        if let Some(toy_box) = &self.toy_box {
            assert_eq!(vehicles_in_box(&mut app), *toy_box, "the box has changed");
        }
        for (&(board, child), &mark) in &self.marks {
            assert!(app.library().mark(board, child) >= mark, "a card's mark is lost");
        }
        for (&(child, toy, index), &stars) in &self.stars {
            assert!(app.library().stars(child, toy, index) >= Some(stars), "stars are lost");
        }
    }
}
