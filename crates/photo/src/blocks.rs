//! Makes a first drawing of blocks of any shape, from the seams between them.

use std::ops::RangeInclusive;

use unjam_core::{Face, Layout, Piece, Reading, Rect, Region, Size, Toy};

use crate::evidence::{Evidence, Inference, mean};
use crate::floor::Floors;
use crate::picture::Picture;
use crate::quad::Quad;
use crate::rectified::Rectified;
use crate::seams::{self, Edge};

const SIDES: RangeInclusive<i32> = 2..=9;
/// A size is not tried if its cells would be square only from more than so many degrees aside.
const STEEPEST: f32 = 48.0;
/// Each degree costs this much of a size's merit.
const TILT_COST: f32 = 0.002;
/// Each edge costs this much contrast, or 8 by 8 would explain a 4 by 4 toy just as well.
const EDGE_COST: f32 = 0.008;
/// So many of the likeliest sizes are fitted to the picture.
const FITTED_SIZES: usize = 4;
/// Contrasts below this are all the same, to the eye and to the threshold.
const GRAIN: f32 = 0.02;
/// A region is floor too if it costs no more than this beyond the likeliest, or than this at all,
/// and if its hue is within this much of that one's.
const FLOOR_MARGIN: f32 = 0.3;
const PLAIN_FLOOR: f32 = 0.5;
const FLOOR_HUE: f32 = 0.03;
/// A drawing is offered unasked only if its seams are this many times as strong as its other edges.
const CLEAR_SEAMS: f32 = 3.0;
const LARGEST_PIECE: usize = 9;
/// Wood and paint have less detail than this, and a picture has more.
const PLAIN: f32 = 22.0;

pub struct Drawing {
    pub grid: Quad,
    pub layout: Layout,
    /// The pieces and the floors.
    regions: Vec<Region>,
    /// How many times as strong the seams are as the edges within pieces.
    clarity: f32,
    /// Three quarters of the cells have no more detail than this.
    detail: f32,
    merit: f32,
}

/// The drawing, if the window plainly holds blocks.
pub fn find(picture: &Picture, window: Quad, inferences: &[Inference]) -> Option<Drawing> {
    if Evidence::of(inferences).is_no_toy() > 0.5 {
        return None;
    }
    draw(picture, window, None).filter(Drawing::is_plainly_blocks)
}

/// The window holds the grid roughly. Without a size, it may hold a side of the frame too.
pub fn draw(picture: &Picture, window: Quad, size: Option<Size>) -> Option<Drawing> {
    let fitted = |window, size| {
        let grid = seams::fitted_blind(picture, window, size);
        let rough = Drawing::new(picture, grid, size);
        Drawing::new(picture, seams::fitted(picture, grid, &rough.layout).0, size)
    };
    if let Some(size) = size {
        return Some(fitted(window, size));
    }
    let drawings = likeliest_sizes(picture, window).into_iter().map(|size| fitted(window, size));
    let best = drawings.max_by(|first, second| first.merit.total_cmp(&second.merit))?;
    let (size, area) = (best.layout.size, best.area_within_frame());
    if area == size.bounds() || !area.size().has_sides_within(SIDES) {
        return Some(best);
    }
    Some(fitted(best.grid.of_area(size, area), area.size()))
}

fn likeliest_sizes(picture: &Picture, window: Quad) -> Vec<Size> {
    let all = SIDES.flat_map(|rows| SIDES.map(move |cols| Size::new(rows, cols)));
    let possible = all.filter(|size| window.tilt(size.rows, size.cols) < STEEPEST);
    let mut sizes = Vec::from_iter(possible.map(|size| (size, merit(picture, window, size))));
    sizes.sort_by(|(_, first), (_, second)| second.total_cmp(first));
    sizes.into_iter().take(FITTED_SIZES).map(|(size, _)| size).collect()
}

/// How much more of the picture's lines lie on a grid's edges than between them. It is a sum, since
/// every line of 2 by 2 is also one of 4 by 4.
fn merit(picture: &Picture, grid: Quad, size: Size) -> f32 {
    let board = Rectified::new(picture, &grid, size);
    let lead = |edge: Edge| edge.strength(&board) - edge.strength_between(&board) - EDGE_COST;
    let lines = Edge::inside(size).map(lead).sum::<f32>() / (size.area() as f32).sqrt();
    lines * (1.0 - TILT_COST * grid.tilt(size.rows, size.cols))
}

impl Drawing {
    fn new(picture: &Picture, grid: Quad, size: Size) -> Self {
        let board = Rectified::new(picture, &grid, size);
        let edges = Vec::from_iter(
            Edge::inside(size).map(|it| (it.cells(), (it.strength(&board) + GRAIN).ln())),
        );
        let (plain, seam) = two_means(edges.iter().map(|&(_, strength)| strength).collect());
        let is_plain =
            |cells| edges.iter().any(|&(own, it)| own == cells && it < (plain + seam) / 2.0);
        let regions = Region::from(size.bounds()).parts(is_plain);
        let floors = floors(&board, &regions, size);
        let mut layout = Layout::bare(Toy::Blocks, size);
        layout.hide_labels();
        for &region in regions.iter().filter(|it| !floors.contains(it)) {
            let mut piece = Piece::new(layout.spare_label(Size::CELL), region);
            piece.face = Some(Face::new(0, size, region.rect));
            layout.pieces.push(piece);
        }
        let mut details = Vec::from_iter(size.bounds().cells().map(|cell| board.detail(cell)));
        details.sort_by(f32::total_cmp);
        let detail = details[3 * details.len() / 4];
        Self {
            grid,
            layout,
            detail,
            regions,
            clarity: (seam - plain).exp(),
            merit: merit(picture, grid, size),
        }
    }

    /// A side that is all one strip is the frame, which the window has taken for a line of cells.
    fn area_within_frame(&self) -> Rect {
        let Size { rows, cols } = self.layout.size;
        let is_frame = |side: Rect| {
            let length =
                |region: &Region| if side.encloses(region.rect) { region.rect.length() } else { 0 };
            i32::from(self.regions.iter().map(length).max() == Some(side.length()))
        };
        let [top, bottom] = [0, rows - 1].map(|row| is_frame(Rect::new(row, 0, 1, cols)));
        let [left, right] = [0, cols - 1].map(|col| is_frame(Rect::new(0, col, rows, 1)));
        Rect::new(top, left, rows - top - bottom, cols - left - right)
    }

    /// Tiles are all single cells, though a faint seam may join a few. Cars are all long and thin,
    /// and leave much of their board free.
    fn is_plainly_blocks(&self) -> bool {
        let (pieces, area) = (&self.layout.pieces, self.layout.size.area() as usize);
        let cells = || pieces.iter().map(|piece| piece.region().cells().count());
        let is_vehicle = |piece: &Piece| {
            piece.rect.size().area() == piece.rect.length() && piece.rect.length() > 1
        };
        self.clarity > CLEAR_SEAMS
            && self.detail < PLAIN
            && 3 * cells().filter(|&count| count > 1).sum::<usize>() > area
            && 5 * cells().sum::<usize>() > 3 * area
            && cells().all(|count| count <= LARGEST_PIECE)
            && !pieces.iter().all(is_vehicle)
    }

    pub fn reading(self) -> Reading {
        Reading { is_steep: self.grid.is_steep(self.layout.size), ..self.layout.into() }
    }
}

/// The means of the low values and of the high ones, parted by Otsu's method.
fn two_means(mut values: Vec<f32>) -> (f32, f32) {
    values.sort_by(f32::total_cmp);
    let parted = (1..values.len()).map(|count| {
        let [low, high] = [&values[..count], &values[count..]].map(|it| mean(it.iter().copied()));
        ((count * (values.len() - count)) as f32 * (high - low).powi(2), (low, high))
    });
    parted.max_by(|(first, _), (second, _)| first.total_cmp(second)).unwrap_or_default().1
}

/// The likeliest floor, and every region that is much like it.
fn floors(board: &Rectified, regions: &[Region], size: Size) -> Vec<Region> {
    let floors = Floors::new(board, size);
    let costed = Vec::from_iter(regions.iter().map(|&region| (region, floors.cost(region))));
    let Some(&(floor, least)) = costed.iter().min_by(|first, second| first.1.total_cmp(&second.1))
    else {
        return Vec::new();
    };
    let is_like = |&(region, cost): &(Region, f32)| {
        cost < (least + FLOOR_MARGIN).max(PLAIN_FLOOR)
            && floors.hue_between(region, floor) < FLOOR_HUE
    };
    costed.into_iter().filter(is_like).map(|(region, _)| region).collect()
}
