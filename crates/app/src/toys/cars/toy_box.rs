//! The cars and trucks that the family has.

use serde::{Deserialize, Serialize};
use unjam_core::{Colour, Fleet, Kind, Layout, Rng};

use crate::i18n::{Message, Variable};
use crate::msg;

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
    /// The letters of the vehicles that are here only because the best-known set has them.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) assumed: String,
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
        let trucks = [Yellow, Purple, Blue, Teal];
        Self {
            target: Some(Red),
            cars: cars.map(Some).into(),
            trucks: trucks.map(Some).into(),
            assumed: format!("X{}{}", &CAR_LETTERS[..cars.len()], &TRUCK_LETTERS[..trucks.len()]),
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
        Some(Self { target, cars, trucks, assumed: String::new() })
    }

    pub(crate) fn target_paint(&self) -> &'static str {
        self.target.map_or("unpainted", Colour::name)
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

    /// Takes the colours on a board to be the family's own. Each new one takes the place of a vehicle
    /// that was only assumed. What the user has `chosen` may also join the rest, but what a picture
    /// showed may not, since its colour could be misread.
    pub(crate) fn learn(&mut self, layout: &Layout, is_chosen: bool) {
        let Some(seen) = Self::of(layout) else { return };
        let mut unseen = Vec::from_iter(self.vehicles().into_iter().enumerate());
        let mut new = Vec::new();
        let looks = |it: &Vehicle| (it.kind, it.colour, it.is_target);
        for vehicle in seen.vehicles().into_iter().filter(|it| it.colour.is_some()) {
            match unseen.iter().position(|(_, own)| looks(own) == looks(&vehicle)) {
                Some(found) => self.confirm(unseen.remove(found).1),
                None => new.push(vehicle),
            }
        }
        // The cars come before the trucks, so an added car would move the trucks' indices.
        for Vehicle { kind, colour, is_target, .. } in new.into_iter().rev() {
            let gives_way = |(_, own): &(usize, Vehicle)| {
                (own.kind, own.is_target) == (kind, is_target)
                    && (own.colour.is_none()
                        || self.assumed.contains(own.letter)
                        || is_target && is_chosen)
            };
            let index = match unseen.iter().rposition(gives_way).map(|found| unseen.remove(found)) {
                Some((index, own)) => {
                    self.confirm(own);
                    Some(index)
                }
                None if is_chosen => self.add(kind),
                None => None,
            };
            if let (Some(index), Some(colour)) = (index, colour) {
                self.paint(index, colour);
            }
        }
    }

    fn confirm(&mut self, vehicle: Vehicle) {
        self.assumed.retain(|letter| letter != vehicle.letter);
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

    /// Says what a puzzle needs beyond the box, if it needs anything.
    pub(crate) fn shortfall(&self, layout: &Layout) -> Option<Message> {
        let (needed, own) = (Fleet::of(layout), self.fleet());
        let more = |count: usize, kind| {
            (count > 0).then(|| msg!("more-vehicles", count, kind = Variable::key(kind)))
        };
        let cars = more(needed.cars.saturating_sub(own.cars), "car");
        let trucks = more(needed.trucks.saturating_sub(own.trucks), "truck");
        let pieces =
            cars.into_iter().chain(trucks).reduce(|first, last| msg!("list-end", first, last))?;
        Some(msg!("needs-more", pieces))
    }

    /// What the box lacks gets no colour, since the family has none to fetch it by.
    fn topped_up(&self, needed: Fleet) -> Self {
        let mut own = self.clone();
        own.cars.resize(own.cars.len().max(needed.cars), None);
        own.trucks.resize(own.trucks.len().max(needed.trucks), None);
        own
    }

    /// Gives each vehicle of a new puzzle the colour of one in the box, and its letter for printing.
    pub(crate) fn colour_in(&self, layout: &mut Layout) {
        layout.hide_labels();
        let own = self.topped_up(Fleet::of(layout));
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
