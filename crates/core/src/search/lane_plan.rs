//! Numbers the places of cars that slide only along their lanes.
//!
//! Cars that share a stretch of lane keep their order, so their places form a combination. Its rank
//! is a sum of one term for each car. The ranks of a few stretches make one mixed-radix digit of
//! the key, so a whole key is a sum of one weight for each car's place.

use crate::{Cell, Direction, Motion, Position, Puzzle, Rect};

/// Digits are decoded by table, and this keeps the tables quick to fill.
pub const LARGEST_DIGIT: usize = 256;

/// One place of one car.
pub struct Place {
    pub rect: Rect,
    /// The car's term in its group's rank.
    pub rank: usize,
    pub is_start: bool,
    pub is_goal: bool,
    /// Here the car has driven out, and blocks nothing.
    pub is_outside: bool,
}

pub struct Car {
    /// Its places take consecutive bits from this one, all in one word.
    pub first_bit: usize,
    pub places: Vec<Place>,
}

/// Cars in order along a stretch, each with as many places as the others.
pub struct Group {
    pub cars: Vec<Car>,
    pub arrangements: usize,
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
    pub fn new(puzzle: &Puzzle, position: &Position) -> Self {
        let mut plan = Self { digits: Vec::new(), key_bits: 0, words: 0 };
        let (mut next_bit, mut radix) = (0, LARGEST_DIGIT);
        for mut group in groups(puzzle, position) {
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

fn groups(puzzle: &Puzzle, position: &Position) -> Vec<Group> {
    let size = puzzle.layout().size;
    let mut occupants = vec![None; size.area() as usize];
    for piece in puzzle.pieces() {
        for cell in puzzle.rect(position, piece).into_iter().flat_map(Rect::cells) {
            occupants[size.index(cell)] = Some(piece);
        }
    }
    let occupant = |cell: Cell| occupants[size.index(cell)];
    let is_wall =
        |&cell: &Cell| occupant(cell).is_some_and(|it| puzzle.motion(it) == Motion::Fixed);

    let rows = (0..size.rows).map(|row| (Rect::new(row, 0, 1, size.cols), Direction::Right));
    let cols = (0..size.cols).map(|col| (Rect::new(0, col, size.rows, 1), Direction::Down));
    let mut groups = Vec::new();
    let (mut cells, mut cars) = (Vec::new(), Vec::new());
    for (lane, along) in rows.chain(cols) {
        cells.clear();
        cells.extend(lane.cells());
        for stretch in cells.split(is_wall) {
            cars.clear();
            cars.extend(stretch.iter().filter_map(|&cell| occupant(cell)));
            cars.retain(|&car| puzzle.motion(car).allows(along));
            cars.dedup();
            add_stretch(puzzle, position, stretch, &cars, &mut groups);
        }
    }
    groups
}

fn add_stretch(
    puzzle: &Puzzle,
    position: &Position,
    stretch: &[Cell],
    cars: &[usize],
    groups: &mut Vec<Group>,
) {
    let length = |car: usize| puzzle.layout().pieces[car].rect.length() as usize;
    let room_kept_for = |others: &[usize]| -> usize {
        others.iter().filter(|&&car| puzzle.way_out(car).is_none()).map(|&car| length(car)).sum()
    };
    let car_at = |order: usize, order_in_group: usize| {
        let car = cars[order];
        let last = stretch.len() - room_kept_for(&cars[order + 1..]) - length(car);
        let origins = stretch[room_kept_for(&cars[..order])..=last].iter().enumerate();
        let places = origins.map(|(offset, &origin)| Place {
            rect: puzzle.rect_at(car, origin),
            rank: binomial(offset + order_in_group, order_in_group + 1),
            is_start: position.origin(car) == Some(origin),
            is_goal: puzzle.goal().contains(&(car, origin)),
            is_outside: puzzle.way_out(car) == Some(origin),
        });
        Car { first_bit: 0, places: places.collect() }
    };
    let mut add_group = |cars: Vec<Car>| {
        let arrangements = binomial(cars[0].places.len() - 1 + cars.len(), cars.len());
        groups.push(Group { cars, arrangements });
    };
    if cars.iter().any(|&car| puzzle.way_out(car).is_some()) {
        // A car that drives out breaks the order, so each is numbered alone.
        (0..cars.len()).for_each(|order| add_group(vec![car_at(order, 0)]));
    } else if !cars.is_empty() {
        add_group((0..cars.len()).map(|order| car_at(order, order)).collect());
    }
}

fn binomial(n: usize, k: usize) -> usize {
    (0..k).fold(1, |product, i| product * n.saturating_sub(i) / (i + 1))
}
