//! Reads a picture slider. The board network proposes the grid, and the straight seams between the
//! tiles confirm it. The gap is the cell that is like the frame.

use unjam_core::{Cell, Face, Layout, Reading, Size, Toy};

use crate::evidence::{Evidence, Inference, board_cost, mean};
use crate::look::EMPTY;
use crate::picture::{Picture, Rgb};
use crate::quad::Quad;
use crate::rectified::Rectified;

const SIDES: [i32; 3] = [3, 4, 5];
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
/// The gap shows the frame's own stuff in shade: its hue, and about this share of its light.
const SHADE: f32 = 0.75;
const HUE_WEIGHT: f32 = 25.0;
const LIGHT_WEIGHT: f32 = 4.0;
const NETWORK_WEIGHT: f32 = 0.15;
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
        (cost < UNLIKELY_BOARD).then(|| {
            let strength = |offset| lines(&Rectified::new(picture, &window, size), size, offset);
            let contrast = strength(0.0) - mean([0.33, 0.5, 0.67].into_iter().map(strength));
            Grid { window, size, margin: contrast - LEAST_CONTRAST - CONTRAST_A_COST * cost }
        })
    };
    let sizes = SIDES.into_iter().flat_map(|rows| SIDES.map(|cols| Size::new(rows, cols)));
    let best =
        sizes.filter_map(grid).max_by(|first, second| first.margin.total_cmp(&second.margin))?;
    let tiles = Rectified::new(picture, &best.window, best.size);
    let detailed = best.size.bounds().cells().filter(|&cell| detail(&tiles, cell) > DETAIL).count();
    let is_toy = best.gap(&tiles, inferences).1 < LIKE_A_GAP
        || board_cost(inferences, Toy::Tiles, best.size) < SURE_BOARD;
    (best.margin > 0.0 && is_toy && 5 * detailed as i32 >= best.size.area()).then_some(best)
}

impl Grid {
    pub fn new(window: Quad, size: Size) -> Self {
        Self { window, size, margin: 0.0 }
    }

    /// The tiles are numbered as they lie, and the goal is the same until someone has assembled it.
    pub fn reading(&self, picture: &Picture, inferences: &[Inference]) -> Reading {
        let (size, tiles) = (self.size, Rectified::new(picture, &self.window, self.size));
        let gap = size.index(self.gap(&tiles, inferences).0);
        let mut numbers: Vec<u8> = (1..size.area() as u8).collect();
        numbers.insert(gap, 0);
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
        Reading { is_steep: self.window.is_steep(size), ..layout.into() }
    }

    /// The likeliest gap, with its cost.
    fn gap(&self, tiles: &Rectified, inferences: &[Inference]) -> (Cell, f32) {
        let Size { rows, cols } = self.size;
        let around = |step: i32| {
            let (x, y) = ((step * cols) as f32 / 10.0, (step * rows) as f32 / 10.0);
            [[x, -0.2], [x, rows as f32 + 0.2], [-0.2, y], [cols as f32 + 0.2, y]]
                .map(|[x, y]| tiles.at(x, y))
        };
        let frame = (1..10).flat_map(around).sum::<Rgb>() / 36.0;
        let light = |colour: Rgb| colour.sum().max(1.0);
        let evidence = Evidence::of_board(inferences, Toy::Tiles, self.size);
        let cost = |cell: Cell| {
            let hue = mean(
                tiles.inside(cell).map(|own| (own / light(own) - frame / light(frame)).norm()),
            );
            let shade = mean(tiles.inside(cell).map(light)) / light(frame);
            HUE_WEIGHT * hue
                + LIGHT_WEIGHT * (shade / SHADE).ln().abs()
                + NETWORK_WEIGHT * evidence.cost(cell, EMPTY).min(6.0)
        };
        let costs = self.size.bounds().cells().map(|cell| (cell, cost(cell)));
        costs.min_by(|(_, first), (_, second)| first.total_cmp(second)).unwrap_or_default()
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

/// How far a cell's colours lie from their mean.
fn detail(tiles: &Rectified, cell: Cell) -> f32 {
    let colours: Vec<Rgb> = tiles.inside(cell).collect();
    let middle = colours.iter().sum::<Rgb>() / colours.len() as f32;
    mean(colours.iter().map(|colour| (colour - middle).norm()))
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
