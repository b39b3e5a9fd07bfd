//! Joining and splitting, which correct the blocks that were read from a photo.

use unjam_core::{Cell, Direction, Layout, Piece, Rect, Region, Size};

use crate::common::Point;
use crate::toys::edit::Refused;

/// Each pair of neighbouring cells that both hold a block, with the upper or left one first.
pub fn all(layout: &Layout) -> impl Iterator<Item = [Cell; 2]> {
    let pairs = |cell: Cell| [Direction::Right, Direction::Down].map(|way| [cell, cell.step(way)]);
    layout.size.bounds().cells().flat_map(pairs).filter(|&pair| blocks_on(layout, pair).is_some())
}

/// The pair whose line is nearest a tap on one of its cells.
pub fn nearest(layout: &Layout, point: Point) -> Option<[Cell; 2]> {
    let distance = |[first, second]: &[Cell; 2]| {
        let middle = Point::centre_of(Rect::spanning(*first, *second));
        (100.0 * (middle.x - point.x).hypot(middle.y - point.y)) as u32
    };
    all(layout).filter(|pair| pair.contains(&point.cell())).min_by_key(distance)
}

fn blocks_on(layout: &Layout, pair: [Cell; 2]) -> Option<[usize; 2]> {
    let [first, second] =
        pair.map(|cell| layout.piece_at(cell).filter(|&it| !layout.pieces[it].is_wall()));
    Some([first?, second?])
}

pub fn toggle(layout: &mut Layout, pair: [Cell; 2]) -> Result<(), Refused> {
    match blocks_on(layout, pair).ok_or(Refused)? {
        [first, second] if first == second => {
            split(layout, first, pair);
            Ok(())
        }
        pieces => join(layout, pieces),
    }
}

/// A cell that was drawn by hand takes its part of the other piece's picture.
fn join(layout: &mut Layout, mut pieces: [usize; 2]) -> Result<(), Refused> {
    pieces
        .sort_by_key(|&it| (layout.pieces[it].face.is_none(), layout.pieces[it].goal().is_none()));
    let cells = pieces.iter().flat_map(|&it| layout.pieces[it].region().cells());
    let joined = Region::of(&Vec::from_iter(cells)).ok_or(Refused)?;
    layout.pieces[pieces[0]].recut(joined);
    layout.pieces.remove(pieces[1]);
    Ok(())
}

/// The cut runs right across the piece, since a ring would not come apart at one edge.
fn split(layout: &mut Layout, piece: usize, [first, second]: [Cell; 2]) {
    let is_beyond = |cell: Cell| {
        if first.row == second.row { cell.col > first.col } else { cell.row > first.row }
    };
    let whole = layout.pieces[piece].clone();
    let parts = whole.region().parts(|[own, other]| is_beyond(own) == is_beyond(other));
    layout.pieces[piece].recut(parts[0]);
    for &region in &parts[1..] {
        let mut part = Piece::new(layout.spare_label(Size::CELL), whole.region());
        (part.colour, part.face) = (whole.colour, whole.face);
        part.recut(region);
        layout.pieces.push(part);
    }
}
