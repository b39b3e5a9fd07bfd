//! Fine structure on the corrected board: the grooves of the floor, and the sides of cars.

use crate::picture::{Picture, Rgb};
use crate::{Quad, SIDE, larger};

pub const SAMPLES_PER_CELL: usize = 14;
pub const SAMPLES: usize = SIDE * SAMPLES_PER_CELL;

/// For each sample, from 1 on an upright edge to -1 on a level one. Slanting edges give 0, and a
/// faint groove gives nearly as much as a car.
pub struct Texture(pub Vec<[f32; SAMPLES]>);

impl Texture {
    pub fn within(picture: &Picture, quad: &Quad) -> Self {
        let map = quad.perspective();
        let place = |step: usize| step as f32 / SAMPLES as f32;
        let row = |y| -> [Rgb; SAMPLES + 1] {
            std::array::from_fn(|x| picture.smooth_at(map(place(x), place(y))))
        };
        let change = |a: Rgb, b: Rgb| (0..3).map(|it| (a[it] - b[it]).abs()).fold(0.0, larger);
        let mut above = row(0);
        let leans = |y: usize| {
            let below = row(y + 1);
            let leans = std::array::from_fn(|x| {
                let (across, down) = (change(above[x], above[x + 1]), change(above[x], below[x]));
                (across - down) / (across + down + 0.03)
            });
            above = below;
            leans
        };
        Self((0..SAMPLES).map(leans).collect())
    }

    /// The upright edge in each column, and the level edge in each row.
    pub fn profiles(&self) -> [[f32; SAMPLES]; 2] {
        let upright = |x: usize| self.0.iter().map(|row| larger(row[x], 0.0)).sum();
        let level = |y: usize| self.0[y].iter().map(|lean| larger(-lean, 0.0)).sum();
        [std::array::from_fn(upright), std::array::from_fn(level)]
    }

    /// For every cell, how well it matches the pattern that the `bare` ones share, up to 1.
    pub fn likeness_to(&self, bare: &[usize]) -> Vec<f32> {
        let mut pattern = vec![0.0; SAMPLES_PER_CELL * SAMPLES_PER_CELL];
        for &cell in bare {
            pattern.iter_mut().zip(self.patch(cell, [1, 1])).for_each(|(sum, lean)| *sum += lean);
        }
        let pattern = unit(pattern);
        let shifted = |cell: usize, shift: usize| {
            self.patch(cell, [shift % 3, shift / 3]).iter().zip(&pattern).map(|(a, b)| a * b).sum()
        };
        (0..SIDE * SIDE)
            .map(|cell| (0..9).map(|shift| shifted(cell, shift)).fold(0.0, f32::max))
            .collect()
    }

    /// A cell's samples, where a shift of 1 is none.
    fn patch(&self, cell: usize, [right, down]: [usize; 2]) -> Vec<f32> {
        let samples = |cell: usize, shift: usize| {
            (0..SAMPLES_PER_CELL)
                .map(move |at| (cell * SAMPLES_PER_CELL + at + shift).clamp(1, SAMPLES) - 1)
        };
        let row = |y: usize| samples(cell % SIDE, right).map(move |x| self.0[y][x]);
        unit(samples(cell / SIDE, down).flat_map(row).collect())
    }
}

fn unit(mut vector: Vec<f32>) -> Vec<f32> {
    let length = vector.iter().map(|it| it * it).sum::<f32>().sqrt().max(1e-6);
    vector.iter_mut().for_each(|it| *it /= length);
    vector
}
