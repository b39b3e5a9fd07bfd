//! Names the colours of a picture's pieces, all at once, and leaves out any word that is in doubt.
//!
//! The board is either drawn from a known set, where each vehicle is used once, or is of any colours.
//! A name stands only if every other is clearly dearer both ways. Costs are in tenths of a nat.

use super::reading::Reading;
use crate::model::{Colour, Kind};

/// A name that costs the board less than this much extra is still possible.
const SURE: i32 = 13;
/// What a piece costs when it may have any colour, beyond being one vehicle of a set.
const ANY_COLOUR: i32 = 12;
/// What a piece costs that its set lacks. No set can overrule a colour that is plainer than this.
const STRANGER: i32 = 40;
/// What it costs to suppose the best-known set. A few matching pieces are no evidence for it.
const UNCONFIRMED_SET: i32 = 25;

/// One vehicle of a set. Its colour may be unknown.
type Vehicle = (Kind, Option<Colour>);

impl Reading {
    /// Names the colours for a family whose box is unknown, and may be the best-known set.
    pub fn name_colours(&mut self) {
        use Colour::*;
        // One car is grey, white or black, by edition.
        let cars = [
            Red, LightGreen, Orange, SkyBlue, Pink, Purple, Green, Grey, White, Black, Beige,
            Yellow, Brown, Olive,
        ];
        let cars = cars.map(|colour| (Kind::Car, Some(colour)));
        let trucks = [Yellow, Purple, Blue, Teal].map(|colour| (Kind::Truck, Some(colour)));
        self.name_colours_from(&[&cars[..], &trucks].concat(), UNCONFIRMED_SET);
    }

    /// Names the colours for a family with these vehicles, the target among them. The picture may
    /// still be of another toy.
    pub fn name_colours_from_box(&mut self, vehicles: &[(Kind, Option<Colour>)]) {
        self.name_colours_from(vehicles, 0);
    }

    fn name_colours_from(&mut self, set: &[Vehicle], set_cost: i32) {
        let seen: Vec<Seen> = (self.colour_costs.iter().zip(0..self.layout.pieces.len()))
            .filter(|(costs, _)| costs.len() == Colour::ALL.len())
            .map(|(costs, index)| Seen { index, kind: self.layout.kind(index), costs })
            .collect();
        let possible: Vec<u16> =
            seen.iter().map(|piece| possible_names(piece, &seen, set, set_cost)).collect();
        for (piece, &names) in seen.iter().zip(&possible) {
            // "The blue car" could also point at a car that got no word because it may be blue.
            let has_rival = seen.iter().zip(&possible).any(|(other, &theirs)| {
                other.kind == piece.kind && theirs != names && theirs & names != 0
            });
            self.layout.pieces[piece.index].colour = (names.is_power_of_two() && !has_rival)
                .then(|| Colour::ALL[names.trailing_zeros() as usize]);
        }
    }
}

struct Seen<'a> {
    index: usize,
    kind: Option<Kind>,
    costs: &'a [u8],
}

/// The names that the piece could have without making the board clearly dearer, one bit for each.
fn possible_names(piece: &Seen, seen: &[Seen], set: &[Vehicle], set_cost: i32) -> u16 {
    let board_cost = |name: Colour| {
        let own = i32::from(piece.costs[name as usize]);
        // No set could save this name, so the matching is skipped.
        if own > STRANGER + SURE {
            return own;
        }
        let saving = |seen_index: usize, vehicle: usize| match set[vehicle] {
            (kind, _) if Some(kind) != seen[seen_index].kind => 0,
            (_, None) => STRANGER - ANY_COLOUR,
            (_, Some(colour)) if seen[seen_index].index == piece.index => {
                STRANGER * i32::from(colour == name)
            }
            (_, Some(colour)) => STRANGER - i32::from(seen[seen_index].costs[colour as usize]),
        };
        let as_strangers = set_cost + (STRANGER - ANY_COLOUR) * seen.len() as i32;
        own + (as_strangers - best_matching(seen.len(), set.len(), saving)).min(0)
    };
    let costs: Vec<i32> = Colour::ALL.iter().map(|&name| board_cost(name)).collect();
    let least = costs.iter().copied().fold(i32::MAX, i32::min);
    costs.iter().rev().fold(0, |bits, &cost| bits << 1 | u16::from(cost < least + SURE))
}

/// The most that can be saved if each piece takes one vehicle or none, by Bertsekas's auction.
fn best_matching(pieces: usize, vehicles: usize, saving: impl Fn(usize, usize) -> i32) -> i32 {
    // At this scale, the unit by which each piece may overbid cannot change the result.
    let scale = pieces as i32 + 1;
    let mut sales: Vec<(Option<usize>, i32)> = vec![(None, 0); vehicles];
    for first in 0..pieces {
        let mut bidder = Some(first);
        while let Some(piece) = bidder.take() {
            let (mut wanted, mut best, mut second) = (None, 0, 0);
            for (vehicle, (_, price)) in sales.iter().enumerate() {
                let profit = scale * saving(piece, vehicle) - price;
                second = second.max(profit.min(best));
                if profit > best {
                    (wanted, best) = (Some(vehicle), profit);
                }
            }
            if let Some(vehicle) = wanted {
                let (owner, price) = &mut sales[vehicle];
                *price += best - second + 1;
                bidder = owner.replace(piece);
            }
        }
    }
    let saved = |vehicle: usize| sales[vehicle].0.map_or(0, |piece| saving(piece, vehicle));
    (0..vehicles).map(saved).sum()
}

#[cfg(test)]
mod tests {
    use Colour::*;
    use proptest::prelude::*;

    use super::*;
    use crate::{Layout, Piece, Rect, Toy};

    /// A piece's length, and the cost of each name that is not out of the question.
    type Look = (i32, Vec<(Colour, u8)>);

    fn car(colour: Colour) -> Look {
        (2, vec![(colour, 0)])
    }

    fn blue_or_purple() -> Look {
        (2, vec![(Blue, 0), (Purple, 5)])
    }

    fn reading(looks: &[Look]) -> Reading {
        let mut layout = Layout::empty(Toy::Cars);
        let mut colour_costs = Vec::new();
        for (index, (length, names)) in (0..).zip(looks) {
            layout.pieces.push(Piece::new("B", Rect::new(index / 2, index % 2 * 3, 1, *length)));
            let mut costs = vec![u8::MAX; Colour::ALL.len()];
            names.iter().for_each(|&(name, cost)| costs[name as usize] = cost);
            colour_costs.push(costs);
        }
        Reading { colour_costs, ..layout.into() }
    }

    /// The first piece's name.
    fn named(first: Look, others: &[Look], cars: Option<&[Option<Colour>]>) -> Option<Colour> {
        let mut reading = reading(&[&[first], others].concat());
        reading.name_colours();
        if let Some(cars) = cars {
            reading.name_colours_from_box(&Vec::from_iter(cars.iter().map(|&c| (Kind::Car, c))));
        }
        reading.layout.pieces[0].colour
    }

    #[test]
    fn the_best_known_set_settles_a_close_call_only_where_the_board_bears_it_out() {
        let of_the_set = [Red, Orange, SkyBlue, Pink, Green, Yellow].map(car);
        assert_eq!(named(blue_or_purple(), &of_the_set, None), Some(Purple));
        assert_eq!(named(blue_or_purple(), &of_the_set[..1], None), None);
        let with_other_trucks = [&of_the_set[..], &[(3, vec![(Pink, 0)]), (3, vec![(Orange, 0)])]];
        assert_eq!(named(blue_or_purple(), &with_other_trucks.concat(), None), None);
    }

    #[test]
    fn no_set_overrules_a_plain_colour() {
        let of_the_set = [Red, Orange, SkyBlue, Pink, Green, Yellow, Brown, Olive].map(car);
        assert_eq!(named((2, vec![(Blue, 0), (Purple, 60)]), &of_the_set, None), Some(Blue));
        assert_eq!(named(car(Blue), &[car(Red)], Some(&[Some(Red), Some(Purple)])), Some(Blue));
    }

    #[test]
    fn the_familys_box_takes_the_place_of_the_best_known_set() {
        let others = [Red, Orange, SkyBlue, Pink, Green, Yellow];
        let with = |last: &[Option<Colour>]| {
            let cars = [&others.map(Some), last].concat();
            named(blue_or_purple(), &others.map(car), Some(&cars))
        };
        assert_eq!(with(&[Some(Blue)]), Some(Blue));
        assert_eq!(with(&[Some(Purple)]), Some(Purple));
        assert_eq!(with(&[Some(Blue), Some(Purple)]), None);
        assert_eq!(with(&[None]), None);
    }

    #[test]
    fn a_vehicle_of_the_box_is_used_once() {
        let cars = [Red, Blue, Purple].map(Some);
        assert_eq!(named(blue_or_purple(), &[car(Red), car(Blue)], Some(&cars)), Some(Purple));
    }

    #[test]
    fn a_word_that_could_point_at_another_piece_is_left_out() {
        assert_eq!(named(car(Blue), &[blue_or_purple()], None), None);
        assert_eq!(named((3, vec![(Blue, 0)]), &[blue_or_purple()], None), Some(Blue));
        assert_eq!(named(car(Blue), &[car(Blue)], None), Some(Blue));
    }

    #[test]
    fn a_piece_with_no_costs_gets_no_name() {
        let mut reading = reading(&[car(Red), car(Blue)]);
        reading.colour_costs[0].clear();
        reading.name_colours_from_box(&[(Kind::Car, Some(Red)), (Kind::Car, Some(Blue))]);
        assert_eq!(
            Vec::from_iter(reading.layout.pieces.iter().map(|p| p.colour)),
            [None, Some(Blue)]
        );
    }

    fn by_trying_all(savings: &[[i32; 4]], taken: u8) -> i32 {
        let [first, rest @ ..] = savings else { return 0 };
        let free = (0..4).filter(|vehicle| taken >> vehicle & 1 == 0);
        free.map(|vehicle| first[vehicle] + by_trying_all(rest, taken | 1 << vehicle))
            .fold(by_trying_all(rest, taken), i32::max)
    }

    proptest! {
        #[test]
        fn the_auction_finds_the_best_matching(
            savings in prop::collection::vec(prop::array::uniform4(-3..9), 0..7),
        ) {
            let found = best_matching(savings.len(), 4, |piece, vehicle| savings[piece][vehicle]);
            prop_assert_eq!(found, by_trying_all(&savings, 0));
        }
    }
}
