//! Reads a picture slider. The board network or the picture's lines propose the grid, and the
//! straight seams between the tiles confirm it. The gap is the plain cell that is most like a floor.

use std::ops::RangeInclusive;

use unjam_core::{Cell, Face, Layout, Reading, Size, Toy};

use crate::evidence::{Evidence, Inference, board_cost, mean};
use crate::floor::Floors;
use crate::lattice;
use crate::look::EMPTY;
use crate::picture::{Picture, Rgb};
use crate::quad::Quad;
use crate::rectified::Rectified;

const SIDES: RangeInclusive<i32> = 3..=5;
/// A grid of lines is not tried if its cells would be square only from further aside than this.
const STEEPEST: f32 = 42.0;
/// A grid that the network has not proposed is held to the same contrast as one of this cost.
const UNAIDED: f32 = 1.0;
/// A window that costs more than this to call tiles of a size is not tried as that.
const UNLIKELY_BOARD: f32 = 6.5;
/// A seam is compared with what lies this share of a cell to each side, up to this difference.
const ASIDE: f32 = 0.1;
const STARK: f32 = 70.0;
const POINTS_A_CELL: i32 = 8;
const SHIFTS: [f32; 7] = [-0.09, -0.06, -0.03, 0.0, 0.03, 0.06, 0.09];
/// The seams must stand out from the tiles' middles by this share of that, and by more for each
/// unit of the network's doubt.
const LEAST_CONTRAST: f32 = 0.3;
const CONTRAST_A_COST: f32 = 0.04;
/// A tile has some of a picture on it if its colours vary by this much. A chart's patches don't.
const DETAIL: f32 = 8.0;
const NETWORK_WEIGHT: f32 = 0.15;
/// The user is asked for the gap if another cell costs less than this much more.
const GAP_MARGIN: f32 = 1.0;
/// With no cell that costs less than this as the gap, the network must be all but sure of the board.
const LIKE_A_GAP: f32 = 5.5;
const SURE_BOARD: f32 = 0.7;

/// Tiles whose colours differ by less than this look alike.
const ALIKE: f32 = 20.0;

pub struct Grid {
    pub window: Quad,
    pub size: Size,
    /// By how much the seams are clearer than they need to be.
    pub margin: f32,
}

/// The likeliest grid of picture tiles in a window, if it holds one.
pub fn find(picture: &Picture, window: Quad, inferences: &[Inference]) -> Option<Grid> {
    let grid = |size: Size| {
        let cost = board_cost(inferences, Toy::Tiles, size);
        (cost < UNLIKELY_BOARD).then(|| Grid::measured(picture, window, size, cost))
    };
    let sizes = SIDES.flat_map(|rows| SIDES.map(move |cols| Size::new(rows, cols)));
    let best =
        sizes.filter_map(grid).max_by(|first, second| first.margin.total_cmp(&second.margin))?;
    let is_sure = board_cost(inferences, Toy::Tiles, best.size) < SURE_BOARD;
    best.is_slider(picture, inferences, is_sure).then_some(best)
}

/// Looks with no help from the network, which sees no grid in hairline seams across a bold picture.
pub fn find_by_lines(picture: &Picture) -> Option<Grid> {
    let grids = lattice::grids(picture, SIDES).into_iter();
    let possible = grids.filter(|(window, size)| window.tilt(size.rows, size.cols) < STEEPEST);
    let measured = possible.map(|(window, size)| Grid::measured(picture, window, size, UNAIDED));
    // Any part of a grid is a grid too, and its seams may by chance be a little clearer.
    let merit = |grid: &Grid| (grid.margin + LEAST_CONTRAST) * (grid.size.area() as f32).sqrt();
    let best = measured
        .filter(|it| it.margin > 0.0)
        .max_by(|first, second| merit(first).total_cmp(&merit(second)))?;
    (2 * best.detailed_cells(picture) >= best.size.area() && best.is_slider(picture, &[], false))
        .then_some(best)
}

impl Grid {
    pub fn new(window: Quad, size: Size) -> Self {
        Self { window, size, margin: 0.0 }
    }

    /// `cost` is the network's, for calling the window tiles of this size.
    fn measured(picture: &Picture, window: Quad, size: Size, cost: f32) -> Self {
        let strength = |offset| lines(&Rectified::new(picture, &window, size), size, offset);
        let contrast = strength(0.0) - mean([0.33, 0.5, 0.67].into_iter().map(strength));
        Self { window, size, margin: contrast - LEAST_CONTRAST - CONTRAST_A_COST * cost }
    }

    /// It needs clear seams, a picture and, unless the network `is_sure` of it, a gap.
    fn is_slider(&self, picture: &Picture, inferences: &[Inference], is_sure: bool) -> bool {
        let tiles = Rectified::new(picture, &self.window, self.size);
        self.margin > 0.0
            && 5 * self.detailed_cells(picture) >= self.size.area()
            && (is_sure || self.gaps(&tiles, inferences)[0].1 < LIKE_A_GAP)
    }

    fn detailed_cells(&self, picture: &Picture) -> i32 {
        let tiles = Rectified::new(picture, &self.window, self.size);
        self.size.bounds().cells().filter(|&cell| tiles.detail(cell) > DETAIL).count() as i32
    }

    /// The tiles are numbered as they lie, and the goal is the same until someone has assembled it.
    pub fn reading(&self, picture: &Picture, inferences: &[Inference]) -> Reading {
        let (size, tiles) = (self.size, Rectified::new(picture, &self.window, self.size));
        let gaps = self.gaps(&tiles, inferences);
        let ((gap, cost), (_, next_cost)) = (gaps[0], gaps[1]);
        let mut numbers: Vec<u8> = (1..size.area() as u8).collect();
        numbers.insert(size.index(gap), 0);
        let mut layout = Layout::of_tiles(size, &numbers);
        layout.set_tile_order(numbers);
        let twins = twins(&tiles, &layout);
        for piece in &mut layout.pieces {
            let own = size.index(piece.rect.origin()) as u8;
            let twin = twins
                .filter(|pair| pair.contains(&own))
                .map(|[first, second]| first + second - own);
            piece.face = Some(Face { twin, ..Face::new(0, size, piece.rect) });
        }
        let doubtful = Vec::from_iter((next_cost < cost + GAP_MARGIN).then_some(gap.rect()));
        Reading { doubtful, is_steep: self.window.is_steep(size), ..layout.into() }
    }

    /// Each cell with its cost as the gap, the likeliest first.
    fn gaps(&self, tiles: &Rectified, inferences: &[Inference]) -> Vec<(Cell, f32)> {
        let floors = Floors::new(tiles, self.size);
        let evidence = Evidence::of_board(inferences, Toy::Tiles, self.size);
        let cost = |cell: Cell| {
            floors.cost(cell.rect().into()) + NETWORK_WEIGHT * evidence.cost(cell, EMPTY).min(6.0)
        };
        let mut costs = Vec::from_iter(self.size.bounds().cells().map(|cell| (cell, cost(cell))));
        costs.sort_by(|(_, first), (_, second)| first.total_cmp(second));
        costs
    }
}

/// How much the inner lines of the grid stand out, from 0 to 1, once moved by a share of a cell.
fn lines(tiles: &Rectified, size: Size, offset: f32) -> f32 {
    let strength = |lines: i32, length: i32, at: &dyn Fn(f32, f32) -> Rgb| {
        let at_point = |across: f32, along: f32| {
            let on = at(across, along);
            mean(
                [-ASIDE, ASIDE]
                    .into_iter()
                    .map(|aside| (on - at(across + aside, along)).norm().min(STARK) / STARK),
            )
        };
        // The window may be a little off, so each cell's length of a line finds its own best place.
        let beside_cell = |(line, cell): (i32, i32)| {
            let along = |point: i32| cell as f32 + (point as f32 + 0.5) / POINTS_A_CELL as f32;
            let shifted = |shift: f32| {
                mean(
                    (0..POINTS_A_CELL)
                        .map(|point| at_point(line as f32 - offset + shift, along(point))),
                )
            };
            SHIFTS.into_iter().map(shifted).fold(0.0, f32::max)
        };
        mean((1..lines).flat_map(|line| (0..length).map(move |cell| (line, cell))).map(beside_cell))
    };
    let upright = strength(size.cols, size.rows, &|x, y| tiles.at(x, y));
    (upright + strength(size.rows, size.cols, &|y, x| tiles.at(x, y))) / 2.0
}

/// The cells of the two tiles that look most alike, if they could be mistaken for each other.
fn twins(tiles: &Rectified, layout: &Layout) -> Option<[u8; 2]> {
    let cells = || layout.pieces.iter().map(|piece| piece.rect.origin());
    let pairs = cells()
        .flat_map(|first| cells().filter(move |&it| it > first).map(move |second| [first, second]));
    let difference = |[first, second]: [Cell; 2]| {
        mean(tiles.inside(first).zip(tiles.inside(second)).map(|(own, other)| (own - other).norm()))
    };
    let (pair, least) = pairs
        .map(|pair| (pair, difference(pair)))
        .min_by(|first, second| first.1.total_cmp(&second.1))?;
    (least < ALIKE).then(|| pair.map(|cell| layout.size.index(cell) as u8))
}
