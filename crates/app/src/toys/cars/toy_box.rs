//! The cars and trucks that the family has.

use serde::{Deserialize, Serialize};
use unjam_core::{Colour, Fleet, Kind, Layout, Rng};

/// A box holds as many vehicles as could be of use on one board.
const MOST: Fleet = Fleet { cars: 15, trucks: 8 };
const CAR_LETTERS: &str = "ABCDEFGHIJKLMNY";
const TRUCK_LETTERS: &str = "OPQRSTUV";

/// A colour is `None` until the user gives it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ToyBox {
    pub(crate) target: Option<Colour>,
    pub(crate) cars: Vec<Option<Colour>>,
    pub(crate) trucks: Vec<Option<Colour>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vehicle {
    pub kind: Kind,
    pub colour: Option<Colour>,
    pub is_target: bool,
    /// It is the same on every card.
    pub letter: char,
}

/// The best-known set.
impl Default for ToyBox {
    fn default() -> Self {
        use Colour::*;
        let cars =
            [LightGreen, Orange, SkyBlue, Pink, Purple, Green, Black, Beige, Yellow, Brown, Olive];
        Self {
            target: Some(Red),
            cars: cars.map(Some).into(),
            trucks: [Yellow, Purple, Blue, Teal].map(Some).into(),
        }
    }
}

impl ToyBox {
    /// The vehicles on a board, if it has any.
    pub fn of(layout: &Layout) -> Option<Self> {
        let target = layout.target().filter(|&target| layout.kind(target) == Some(Kind::Car));
        let colours = |kind, most| -> Vec<_> {
            let others = layout.indices_of(kind).filter(|&index| Some(index) != target);
            others.map(|index| layout.pieces[index].colour).take(most).collect()
        };
        let (mut cars, trucks) = (colours(Kind::Car, MOST.cars), colours(Kind::Truck, MOST.trucks));
        let target = target.map(|target| layout.pieces[target].colour).or_else(|| cars.pop())?;
        Some(Self { target, cars, trucks })
    }

    pub fn fleet(&self) -> Fleet {
        Fleet { cars: self.cars.len(), trucks: self.trucks.len() }
    }

    /// The target, then the cars, then the trucks.
    pub fn vehicles(&self) -> Vec<Vehicle> {
        let plain =
            |kind| move |(&colour, letter)| Vehicle { kind, colour, is_target: false, letter };
        let target = Vehicle { kind: Kind::Car, colour: self.target, is_target: true, letter: 'X' };
        let mut vehicles = vec![target];
        vehicles.extend(self.cars.iter().zip(CAR_LETTERS.chars()).map(plain(Kind::Car)));
        vehicles.extend(self.trucks.iter().zip(TRUCK_LETTERS.chars()).map(plain(Kind::Truck)));
        vehicles
    }

    pub(crate) fn paint(&mut self, index: usize, colour: Colour) {
        let mut colours =
            std::iter::once(&mut self.target).chain(&mut self.cars).chain(&mut self.trucks);
        if let Some(own) = colours.nth(index) {
            *own = Some(colour);
        }
    }

    /// The vehicles of a kind besides the target, the most there may be, and the index of the first.
    fn row(&mut self, kind: Kind) -> (&mut Vec<Option<Colour>>, usize, usize) {
        let after_cars = 1 + self.cars.len();
        if kind == Kind::Truck {
            (&mut self.trucks, MOST.trucks, after_cars)
        } else {
            (&mut self.cars, MOST.cars, 1)
        }
    }

    /// Gives the new one's index, if there was room for it.
    pub(crate) fn add(&mut self, kind: Kind) -> Option<usize> {
        let (row, most, first) = self.row(kind);
        if row.len() >= most {
            return None;
        }
        row.push(None);
        Some(first + row.len() - 1)
    }

    /// The one at `chosen` if it is of this kind, and otherwise the last.
    pub(crate) fn remove(&mut self, kind: Kind, chosen: Option<usize>) {
        let (row, _, first) = self.row(kind);
        match chosen.and_then(|index| index.checked_sub(first)).filter(|&index| index < row.len()) {
            Some(index) => _ = row.remove(index),
            None => _ = row.pop(),
        }
    }

    /// Gives each vehicle of a new puzzle the colour of one in the box, and its letter for printing.
    /// A box that is too small gives way to the best-known set.
    pub(crate) fn colour_in(&self, layout: &mut Layout) {
        layout.hide_labels();
        let is_enough = self.fleet().holds(Fleet::of(layout));
        let own = if is_enough { self.clone() } else { Self::default() };
        let mut vehicles = own.vehicles();
        Rng::new(layout.fingerprint().into()).shuffle(&mut vehicles);
        // A car of a truck's colour is taken last, so that a colour nearly always means one piece.
        let is_second = |it: &Vehicle| it.kind == Kind::Car && own.trucks.contains(&it.colour);
        for piece in 0..layout.pieces.len() {
            let wanted = (layout.kind(piece), layout.pieces[piece].target().is_some());
            let fits =
                |&index: &usize| (Some(vehicles[index].kind), vehicles[index].is_target) == wanted;
            let best =
                (0..vehicles.len()).filter(fits).min_by_key(|&index| is_second(&vehicles[index]));
            if let Some(Vehicle { colour, letter, .. }) =
                best.map(|index| vehicles.swap_remove(index))
            {
                layout.pieces[piece].colour = colour;
                layout.pieces[piece].label = letter.into();
            }
        }
    }
}
