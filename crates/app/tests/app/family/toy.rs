//! The toy on the floor. It knows only where its cars stand, and nothing of the app's rules.

use unjam_app::{App, Scene};
use unjam_core::{Cell, Direction, Rect};

const SIDE: i32 = 6;

/// Its cars are in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FloorToy(Vec<Rect>);

impl FloorToy {
    fn new(cars: impl Iterator<Item = Rect>) -> Self {
        let mut cars = Vec::from_iter(cars);
        cars.sort();
        Self(cars)
    }

    pub fn as_shown(app: &App) -> Self {
        Self::new(Scene::of(app).sprites.iter().map(|sprite| sprite.rect))
    }

    pub fn turned(&self) -> Self {
        let turn = |car: &Rect| Rect {
            row: car.col,
            col: SIDE - car.row - car.height,
            height: car.width,
            width: car.height,
        };
        Self::new(self.0.iter().map(turn))
    }

    /// The quarter turns that make it like the other, if some do.
    pub fn turns_to(&self, other: &Self) -> Option<usize> {
        std::iter::successors(Some(self.clone()), |toy| Some(toy.turned()))
            .take(4)
            .position(|toy| toy == *other)
    }

    pub fn moved(&self, from: Cell, to: Cell) -> Self {
        Self::new(
            self.0.iter().map(|&car| if car.origin() == from { car.moved_to(to) } else { car }),
        )
    }

    /// Each car that can go one cell, by its top-left cell, with the way that it can go.
    pub fn slides(&self) -> Vec<(Cell, Direction)> {
        let can_go = |car: Rect, way: Direction| {
            let is_free = |cell: Cell| {
                let is_on_board = (0..SIDE).contains(&cell.row) && (0..SIDE).contains(&cell.col);
                is_on_board && self.0.iter().all(|&other| other == car || !other.contains(cell))
            };
            way.is_horizontal() == (car.width > 1) && car.step(way).cells().all(is_free)
        };
        let all = self.0.iter().flat_map(|&car| Direction::ALL.map(|way| (car, way)));
        all.filter(|&(car, way)| can_go(car, way)).map(|(car, way)| (car.origin(), way)).collect()
    }
}
