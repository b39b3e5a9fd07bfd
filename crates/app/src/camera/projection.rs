//! Where the pieces show in the live picture, each at its own height.

use unjam_core::{Cell, Direction, Layout, Pose, Puzzle, Region, Stance, Step};

use crate::photo::Pixel;
use crate::scene::shapes::{CELL, Turn, loops};

/// A flat piece's outline lies this far inside it, in hundredths of a cell.
const INSET: i32 = 4;
// These lengths are in cells.
const HEAD_LENGTH: f32 = 0.42;
const HEAD_HALF_WIDTH: f32 = 0.3;
/// An arrow through the exit runs on this far past the piece's last place.
const WAY_OUT: f32 = 1.2;

pub type Polygon = Vec<Pixel>;

pub struct Projection<'a> {
    pub pose: Pose,
    /// A piece that has none is taken to be flat.
    pub stances: &'a [Stance],
}

impl Projection<'_> {
    fn stance(&self, piece: usize) -> Stance {
        self.stances.get(piece).copied().unwrap_or_default()
    }

    /// The outline of a piece as it is seen. A flat piece with a hole has two polygons.
    pub fn outline(&self, piece: usize, region: Region) -> Vec<Polygon> {
        let stance = self.stance(piece);
        if stance.height > 0.0 {
            return vec![convex_hull(stance.corners(region.rect, &self.pose))];
        }
        self.flat_outline(region, stance)
    }

    /// The outline of a place on the floor.
    pub fn footprint(&self, region: Region) -> Vec<Polygon> {
        self.flat_outline(region, Stance::default())
    }

    fn flat_outline(&self, region: Region, stance: Stance) -> Vec<Polygon> {
        let in_cells = |x: i32, y: i32| [x, y].map(|along| along as f32 / CELL as f32);
        let polygon = |turns: Vec<_>| {
            let seen =
                |Turn { corner, .. }| stance.in_picture(in_cells(corner.x, corner.y), &self.pose);
            turns.into_iter().map(seen).collect()
        };
        loops(region, INSET).into_iter().map(polygon).collect()
    }

    /// The middle of a piece's top, or of an empty cell.
    pub fn top_at(&self, layout: &Layout, region: Region) -> Pixel {
        let piece = layout.piece_at(region.first());
        piece.map_or(Stance::default(), |it| self.stance(it)).top(region, &self.pose)
    }

    /// The cell that shows at a point. A tall piece hides the cells behind it, and the nearest hides the rest.
    pub fn cell_at(&self, layout: &Layout, point: Pixel) -> Option<Cell> {
        let holds = |polygons: Vec<Polygon>| polygons.iter().any(|it| encloses(it, point));
        let hit = layout
            .pieces
            .iter()
            .enumerate()
            .filter(|(at, it)| holds(self.outline(*at, it.region())));
        let distance = |region: Region| {
            let ([x, y], [eye_x, eye_y, _]) = (Stance::middle(region), self.pose.eye);
            (100.0 * (x - eye_x).hypot(y - eye_y)) as u32
        };
        let piece = hit.map(|(_, piece)| piece.region()).min_by_key(|&it| distance(it));
        let floor =
            || layout.size.bounds().cells().find(|it| holds(self.footprint(it.rect().into())));
        piece.map(Region::first).or_else(floor)
    }

    /// Gives the shaft and the head. It runs from the middle of the piece's top to its nose's last place.
    pub fn arrow(&self, puzzle: &Puzzle, step: &Step) -> [Polygon; 2] {
        let middle = |origin: Cell| Stance::middle(puzzle.region_at(step.piece, origin));
        let moved = |[x, y]: Pixel, way: Direction, cells: f32| {
            let (down, across) = way.delta();
            [x + across as f32 * cells, y + down as f32 * cells]
        };
        let exit = puzzle.layout().exit().filter(|_| puzzle.goes_out(step)).map(|exit| exit.side);
        let Some(way) = exit.or(step.path.last().copied()) else { return Default::default() };
        let (last, end) = (puzzle.region_at(step.piece, step.to()), middle(step.to()));
        let is_on_piece = |&halves: &u8| {
            let [x, y] = moved(end, way, 0.5 * f32::from(halves) + 0.25);
            last.contains(Cell::new(y.floor() as i32, x.floor() as i32))
        };
        let to_nose = 0.5 * (0..u8::MAX).take_while(is_on_piece).count() as f32;
        let beyond = step.ahead.len() as f32 + if exit.is_some() { WAY_OUT } else { 0.0 };
        let tip = moved(end, way, to_nose - 0.2 + beyond);
        let neck = moved(tip, way, -HEAD_LENGTH);
        let barb = |side: f32| moved(neck, way.turned(), side * HEAD_HALF_WIDTH);
        let turns = step.path.len() + usize::from(exit.is_some());
        let shaft = step.trail().take(turns).map(middle).chain([neck]).collect();
        let seen = |point| self.stance(step.piece).in_picture(point, &self.pose);
        [shaft, vec![barb(-1.0), tip, barb(1.0)]].map(|it| it.into_iter().map(seen).collect())
    }
}

/// It is positive if the way through the three points turns clockwise.
fn turn([x0, y0]: Pixel, [x1, y1]: Pixel, [x2, y2]: Pixel) -> f32 {
    (x1 - x0) * (y2 - y0) - (y1 - y0) * (x2 - x0)
}

/// By the even-odd rule.
fn encloses(polygon: &[Pixel], point: Pixel) -> bool {
    let crosses = |&(&from, &to): &(&Pixel, &Pixel)| {
        let is_below = |end: Pixel| end[1] > point[1];
        is_below(from) != is_below(to) && (turn(from, to, point) > 0.0) == is_below(to)
    };
    polygon.iter().zip(polygon.iter().cycle().skip(1)).filter(crosses).count() % 2 == 1
}

/// Andrew's monotone chain.
fn convex_hull(mut points: Vec<Pixel>) -> Polygon {
    points.sort_by_key(|point| point.map(|along| (16.0 * along) as i32));
    let mut hull = Vec::new();
    for _ in 0..2 {
        let start = hull.len();
        for &point in &points {
            while matches!(hull[start..], [.., first, second] if turn(first, second, point) <= 0.0)
            {
                hull.pop();
            }
            hull.push(point);
        }
        hull.pop();
        points.reverse();
    }
    hull
}
