//! Numbers the places of cars that slide only along their lanes.
//!
//! Cars that share a stretch of lane keep their order, so their places form a combination. Its rank
//! is a sum of one term for each car. The ranks of a few stretches make one mixed-radix digit of
//! the key, so a whole key is a sum of one weight for each car's place.

/// Digits are decoded by table, and this keeps the tables quick to fill.
pub const LARGEST_DIGIT: usize = 256;

/// One place of one car.
#[derive(Clone, Copy)]
pub struct Place {
    /// Its first, middle and last cell. A car's middle is one of its ends.
    pub cells: [u8; 3],
    pub is_start: bool,
    pub is_goal: bool,
    /// Here the car has driven out, and blocks nothing.
    pub is_outside: bool,
}

pub struct Car {
    /// Its places take consecutive bits from this one, all in one word.
    pub first_bit: usize,
    pub places: Vec<Place>,
    /// For each place, the car's term in its group's rank.
    pub ranks: Vec<usize>,
}

pub struct Group {
    pub(crate) cars: Vec<Car>,
    pub(crate) arrangements: usize,
}

impl Group {
    /// From the places of cars in order along a stretch, each with as many places as the others.
    pub fn new(cars: Vec<Vec<Place>>) -> Self {
        let slack = cars.first().map_or(0, |places| places.len() - 1);
        let car = |(order, places)| {
            let ranks = (0..=slack).map(|offset| binomial(offset + order, order + 1)).collect();
            Car { first_bit: 0, places, ranks }
        };
        Self {
            arrangements: binomial(slack + cars.len(), cars.len()),
            cars: cars.into_iter().enumerate().map(car).collect(),
        }
    }
}

pub struct Digit {
    pub shift: u32,
    pub bits: u32,
    pub groups: Vec<Group>,
}

pub struct LanePlan {
    pub digits: Vec<Digit>,
    pub key_bits: u32,
    /// The 64-bit words needed for one bit a place.
    pub words: usize,
}

impl LanePlan {
    pub fn new(groups: Vec<Group>) -> Self {
        let mut plan = Self { digits: Vec::new(), key_bits: 0, words: 0 };
        let (mut next_bit, mut radix) = (0, LARGEST_DIGIT);
        for mut group in groups {
            for car in &mut group.cars {
                if next_bit % 64 + car.places.len() > 64 {
                    next_bit = next_bit.next_multiple_of(64);
                }
                car.first_bit = next_bit;
                next_bit += car.places.len();
            }
            if plan.digits.is_empty() || radix * group.arrangements > LARGEST_DIGIT {
                plan.digits.push(Digit { shift: plan.key_bits, bits: 0, groups: Vec::new() });
                radix = 1;
            }
            radix *= group.arrangements;
            let last = plan.digits.len() - 1;
            let digit = &mut plan.digits[last];
            digit.groups.push(group);
            digit.bits = radix.next_power_of_two().ilog2();
            plan.key_bits = digit.shift + digit.bits;
        }
        plan.words = next_bit.div_ceil(64);
        plan
    }
}

fn binomial(n: usize, k: usize) -> usize {
    (0..k).fold(1, |product, i| product * n.saturating_sub(i) / (i + 1))
}
