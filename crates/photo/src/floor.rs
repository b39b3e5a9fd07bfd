//! Tells covered cells from bare floor, whatever colour the floor is.

use unjam_core::Cell;

use crate::cells::{BOARD, Cells};
use crate::median;
use crate::picture::Tint;

/// A cell that differs from the floor by this much is as likely to be covered as not: in colour, by
/// being darker, or by being lighter. Glare makes the last of these large.
const COLOUR_RANGE: f32 = 0.13;
const DARKER: f32 = 0.05;
const LIGHTER: f32 = 0.16;
/// Fewer bare cells than this might all be one grey car.
const FEW: usize = 4;

/// For each cell, the evidence that something covers it. Below 0 it is more likely bare.
pub fn coverage(cells: &Cells) -> Vec<f32> {
    let all = || BOARD.bounds().cells();
    let bare = bare_cells(cells);
    let numbers: Vec<usize> = bare.iter().map(|&cell| BOARD.index(cell)).collect();
    let likeness = cells.texture.likeness_to(&numbers);
    let usual_likeness = median(&mut numbers.iter().map(|&it| likeness[it]).collect::<Vec<_>>());

    let evidence = |cell: Cell| {
        let (Tint([a, b, lightness]), Tint([floor_a, floor_b, floor_lightness])) =
            (cells.tint(cell), floor_near(cell, &bare, cells));
        // A grey car and a shadow are equally dark, but the floor's pattern shows in a shadow.
        let unlikeness = if bare.len() < FEW {
            0.0
        } else {
            (usual_likeness - likeness[BOARD.index(cell)] - 0.1).min(0.15)
        };
        let darker = 1.0 - lightness / floor_lightness + 0.2 * unlikeness - DARKER;
        let lighter = lightness / floor_lightness - 1.0 - LIGHTER;
        let colour = ((a - floor_a).powi(2) + (b - floor_b).powi(2)).sqrt() - COLOUR_RANGE;
        colour.max(2.0 * darker).max(lighter)
    };
    all().map(evidence).collect()
}

/// The largest set of like cells that are also like the rim, which is usually the same plastic, or
/// failing that, like the floor between the cars.
fn bare_cells(cells: &Cells) -> Vec<Cell> {
    let rim = Tint::from(cells.rim);
    let all = || BOARD.bounds().cells();
    let like = |floor: Tint| all().filter(move |&cell| cells.tint(cell).distance(floor) < 0.075);
    let unlikeliness = |floor: &Tint| {
        (50.0 * floor.distance(rim)).min(2.0 + 25.0 * floor.distance(cells.joints.into()))
    };
    let credit = |floor: &Tint| like(*floor).count() as f32 - unlikeliness(floor);
    let seed = all()
        .map(|cell| cells.tint(cell))
        .chain([rim])
        .max_by(|a, b| credit(a).total_cmp(&credit(b)));
    like(seed.unwrap_or(rim)).collect()
}

/// The light is uneven, so the nearest other bare cells count most. The rim stands in for them.
fn floor_near(cell: Cell, bare: &[Cell], cells: &Cells) -> Tint {
    let weighted = |other: &Cell| {
        let square = (other.row - cell.row).pow(2) + (other.col - cell.col).pow(2);
        (cells.tint(*other), 1.0 / (square + 2) as f32)
    };
    let rim = Tint::from(cells.rim);
    let is_two_tone =
        bare.len() > 1 && bare.iter().all(|&it| cells.tint(it).distance(rim) > LIGHTER);
    let others = bare.iter().filter(|&&other| other != cell && (bare.len() >= FEW || is_two_tone));
    let parts: Vec<_> = others.map(weighted).chain((!is_two_tone).then_some((rim, 0.2))).collect();
    let total: f32 = parts.iter().map(|(_, weight)| weight).sum();
    Tint(std::array::from_fn(|axis| {
        parts.iter().map(|(tint, weight)| tint.0[axis] * weight).sum::<f32>() / total
    }))
}
