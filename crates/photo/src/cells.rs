//! What each cell looks like once the perspective is corrected.

use unjam_core::{Cell, Direction, Size};

use crate::picture::{Picture, Rgb, Tint, dominant, typical};
use crate::texture::Texture;
use crate::{Quad, SIDE};

pub const BOARD: Size = Size::new(SIDE as i32, SIDE as i32);

pub struct Cells {
    /// The colour of each cell's middle, in reading order.
    pub colours: Vec<Rgb>,
    pub rim: Rgb,
    /// The colour where four cells meet, which no car covers.
    pub joints: Rgb,
    pub texture: Texture,
    /// For each cell, how clearly something divides it from the next one across, and down.
    pub seams: Vec<[f32; 2]>,
}

/// The colour just outside the grid, and the share of the way round that has it.
pub fn rim(picture: &Picture, grid: &Quad) -> (Rgb, f32) {
    let map = grid.perspective();
    let ring = |step: usize| {
        let (along, out) = ((step / 2) as f32 / 23.0, [0.015, 0.04][step % 2]);
        [map(along, -out), map(along, 1.0 + out), map(-out, along), map(1.0 + out, along)]
    };
    let colours: Vec<Rgb> = (0..48).flat_map(ring).map(|point| picture.at(point)).collect();
    let rim = typical(colours.iter().copied());
    let alike = colours.iter().filter(|&&it| Tint::from(it).distance(rim.into()) < 0.18).count();
    (rim, alike as f32 / colours.len() as f32)
}

impl Cells {
    pub fn sample(picture: &Picture, grid: &Quad) -> Self {
        let map = grid.perspective();
        // Offsets are in cells, from the cell's middle.
        let at = |cell: Cell, x: f32, y: f32| {
            picture.smooth_at(map(
                (cell.col as f32 + 0.5 + x) / SIDE as f32,
                (cell.row as f32 + 0.5 + y) / SIDE as f32,
            ))
        };
        let spread = |step: i32| (step - 3) as f32 * 0.09;
        let middle = |cell: Cell| {
            let colours: Vec<Rgb> =
                (0..49).map(|n| at(cell, spread(n % 7), spread(n / 7))).collect();
            dominant(&colours)
        };
        let colours: Vec<Rgb> = BOARD.bounds().cells().map(middle).collect();

        let joints: Vec<Rgb> = Size::new(BOARD.rows - 1, BOARD.cols - 1)
            .bounds()
            .cells()
            .map(|it| at(it, 0.5, 0.5))
            .collect();

        let seam = |cell: Cell, direction: Direction| {
            let next = Some(cell.step(direction)).filter(|&it| BOARD.bounds().contains(it))?;
            let ends = [cell, next].map(|it| Tint::from(colours[BOARD.index(it)]));
            let strangeness = |step: i32| {
                let along = 0.5 + (step - 5) as f32 * 0.05;
                let strip = (0..7).map(spread).map(|aside| match direction {
                    Direction::Right => at(cell, along, aside),
                    _ => at(cell, aside, along),
                });
                let tint = Tint::from(typical(strip));
                tint.distance(ends[0]).min(tint.distance(ends[1]))
            };
            Some((0..=10).map(strangeness).fold(0.0, f32::max))
        };
        let seams =
            |cell| [Direction::Right, Direction::Down].map(|it| seam(cell, it).unwrap_or(0.0));
        Self {
            seams: BOARD.bounds().cells().map(seams).collect(),
            rim: rim(picture, grid).0,
            joints: typical(joints.iter().copied()),
            texture: Texture::within(picture, grid),
            colours,
        }
    }

    pub fn tint(&self, cell: Cell) -> Tint {
        self.colours[BOARD.index(cell)].into()
    }
}
