//! Tells picture tiles apart by how like they are to their faces, as numerals do for number tiles.

use unjam_core::{Layout, Reading, Sighting, Size};

use crate::evidence::mean;
use crate::numeral::Costs;
use crate::picture::{Picture, Rgb};
use crate::quad::Quad;
use crate::rectified::Rectified;
use crate::tiles::{self, cheapest_numbers};

/// Cells are compared at about this many points a side, so that a window may be a little off.
const COARSE: f32 = 6.0;
/// Colours are in standard deviations over the board. Two sights of one tile differ by about this.
const NOISE: f32 = 0.15;
/// A face costs this much for each doubling of its difference from a cell.
const COST_OF_DOUBLING: f32 = 3.0;
/// A board that differs by more than this from its faces, at their likeliest places, is another toy.
const OTHER_PICTURE: f32 = 1.0;

pub struct Likeness {
    /// For each cell, what each number costs more than the one that it has in the likeliest layout.
    pub costs: Vec<Costs>,
    pub difference: f32,
}

/// The colours of the gap and of each tile, by its number.
pub struct Faces(Vec<Vec<Rgb>>);

impl Faces {
    /// `None` unless the atlas shows just this board, with one cell left over as the gap.
    pub fn new(atlas: &Picture, layout: &Layout) -> Option<Self> {
        let cells = colours(atlas, &Quad::around(atlas.size() / 2.0, atlas.size()), layout.size);
        let cut = |number| {
            let face = layout.pieces[layout.tile_numbered(number)?].face?;
            (face.grid == layout.size).then(|| usize::from(face.number()))
        };
        let cuts = (1..cells.len() as u8).map(cut).collect::<Option<Vec<_>>>()?;
        let gap = (0..cells.len()).find(|cell| !cuts.contains(cell))?;
        Some(Self([gap].iter().chain(&cuts).map(|&cell| cells[cell].clone()).collect()))
    }

    /// Compares in each turn of the grid, and gives the turn in which the faces fit best.
    pub fn best_turn(&self, frame: &Picture, grid: Quad, size: Size) -> Option<(Quad, Likeness)> {
        let turns = tiles::turns(grid, size)
            .filter_map(|(grid, _)| Some((grid, self.compare(frame, &grid, size)?)));
        turns.min_by(|(_, first), (_, second)| first.difference.total_cmp(&second.difference))
    }

    fn compare(&self, frame: &Picture, grid: &Quad, size: Size) -> Option<Likeness> {
        let differences = |seen: &Vec<Rgb>| -> Costs {
            let from = |face: &Vec<Rgb>| {
                mean(seen.iter().zip(face).map(|(own, other)| (own - other).norm()))
            };
            std::array::from_fn(|number| self.0.get(number).map_or(0.0, from))
        };
        let differences = Vec::from_iter(colours(frame, grid, size).iter().map(differences));
        let cost = |difference: f32| COST_OF_DOUBLING * (difference + NOISE).log2();
        let mut costs = Vec::from_iter(differences.iter().map(|cell| cell.map(cost)));
        let numbers = cheapest_numbers(&costs);
        for (cell, &number) in costs.iter_mut().zip(&numbers) {
            *cell = cell.map(|cost| cost - cell[number]);
        }
        let difference = mean(differences.iter().zip(numbers).map(|(cell, number)| cell[number]));
        (difference < OTHER_PICTURE).then_some(Likeness { costs, difference })
    }
}

/// Reads a later photo of a known picture slider as number tiles, each with the number of the known
/// tile that it looks like. `None` if it shows another picture.
pub fn find_tiles_again(
    photo: &Picture,
    grid: Quad,
    atlas: &Picture,
    known: &Layout,
) -> Option<Sighting> {
    let (upright, likeness) = Faces::new(atlas, known)?.best_turn(photo, grid, known.size)?;
    let layout = tiles::layout_of(known.size, &cheapest_numbers(&likeness.costs));
    let reading = Reading { is_steep: upright.is_steep(known.size), ..layout.into() };
    Some(Sighting { corners: Some(upright.into()), reading: Ok(reading) })
}

/// The colours of each cell, with the light taken out. Moves leave the board's mean and spread alone.
fn colours(picture: &Picture, window: &Quad, size: Size) -> Vec<Vec<Rgb>> {
    let grid = Rectified::with_points(picture, window, size, COARSE);
    let cells = Vec::from_iter(size.bounds().cells().map(|cell| Vec::from_iter(grid.inside(cell))));
    let all = || cells.iter().flatten();
    let middle = all().sum::<Rgb>() / all().count() as f32;
    let spread = mean(all().map(|colour| (colour - middle).norm_squared() / 3.0)).sqrt().max(1.0);
    cells
        .iter()
        .map(|cell| cell.iter().map(|colour| (colour - middle) / spread).collect())
        .collect()
}
