//! The toy on the floor. It knows only where its pieces stand, and nothing of the app's rules.

use unjam_app::{App, Scene};
use unjam_core::{Cell, Direction, Rect, Size, Toy};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FloorToy {
    size: Size,
    has_lanes: bool,
    /// They are in reading order. Cars need no labels, since none can take another's place.
    pieces: Vec<(Rect, String)>,
}

impl FloorToy {
    pub fn as_shown(app: &App) -> Self {
        let Scene { toy, size, sprites, .. } = Scene::of(app);
        let has_lanes = toy == Toy::Cars;
        let label = |label| if has_lanes { String::new() } else { label };
        let pieces = sprites.into_iter().map(|sprite| (sprite.rect, label(sprite.label))).collect();
        Self { size, has_lanes, pieces }.with_each(|rect| rect)
    }

    fn with_each(&self, change: impl Fn(Rect) -> Rect) -> Self {
        let mut toy = self.clone();
        toy.pieces.iter_mut().for_each(|(rect, _)| *rect = change(*rect));
        toy.pieces.sort();
        toy
    }

    pub fn turned(&self) -> Self {
        let turn = |piece: Rect| Rect {
            row: piece.col,
            col: self.size.rows - piece.row - piece.height,
            height: piece.width,
            width: piece.height,
        };
        Self { size: Size::new(self.size.cols, self.size.rows), ..self.with_each(turn) }
    }

    /// The quarter turns that make it like the other, if some do.
    pub fn turns_to(&self, other: &Self) -> Option<usize> {
        std::iter::successors(Some(self.clone()), |toy| Some(toy.turned()))
            .take(4)
            .position(|toy| toy == *other)
    }

    /// Each piece goes from one top-left cell to another, all at once.
    pub fn moved(&self, moves: &[(Cell, Cell)]) -> Self {
        self.with_each(|piece| {
            let own = moves.iter().find(|(from, _)| piece.origin() == *from);
            own.map_or(piece, |&(_, to)| piece.moved_to(to))
        })
    }

    /// Each piece that can go one cell, by its top-left cell, with the way that it can go.
    pub fn slides(&self) -> Vec<(Cell, Direction)> {
        let rects = || self.pieces.iter().map(|&(rect, _)| rect);
        let can_go = |piece: Rect, way: Direction| {
            let is_free = |cell: Cell| {
                self.size.bounds().contains(cell)
                    && rects().all(|other| other == piece || !other.contains(cell))
            };
            let is_in_lane = !self.has_lanes || way.is_horizontal() == (piece.width > 1);
            is_in_lane && piece.step(way).cells().all(is_free)
        };
        let all = rects().flat_map(|piece| Direction::ALL.map(|way| (piece, way)));
        all.filter(|&(piece, way)| can_go(piece, way)).map(|(it, way)| (it.origin(), way)).collect()
    }
}
