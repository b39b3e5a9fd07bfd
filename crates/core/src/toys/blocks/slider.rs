//! Sliders: boards that are nearly filled with blocks of one cell.

use crate::model::{Colour, EMPTY, Kind, Layout, Piece, Size, Toy};

/// A slider with more positions than this is often beyond a proof.
const MANY_POSITIONS: f64 = 1e11;
/// Each further move multiplies the positions, so more memory would mostly only put off the answer.
pub const PROOF_BYTES: usize = 256_000_000;
const MOST_GAPS: usize = 2;

pub fn is_large(layout: &Layout) -> bool {
    let blocks = Vec::from_iter(layout.indices_of(Kind::Block));
    let gaps = (layout.size.area() as usize).saturating_sub(layout.pieces.len());
    // Each wanted block multiplies the positions by the cells that are left for it, and each that is
    // like an earlier one divides them.
    let wanted = blocks.iter().copied().filter(|&block| layout.is_wanted(block));
    let choices = |(placed, block): (usize, usize)| {
        let rank = layout.fellows(block).take_while(|&fellow| fellow <= block).count();
        (blocks.len() + gaps - placed) as f64 / rank as f64
    };
    gaps <= MOST_GAPS
        && blocks.iter().all(|&block| layout.pieces[block].rect.size() == Size::CELL)
        && wanted.enumerate().map(choices).product::<f64>() > MANY_POSITIONS
}

/// One of the project's own sliders. Each mark is the initial of a colour.
pub fn of_colours(size: Size, board: &[char], goal: &[char]) -> Option<Layout> {
    let cells = |marks| size.bounds().cells().zip(marks).filter(|&(_, &mark)| mark != EMPTY);
    let mut layout = Layout::bare(Toy::Blocks, size);
    layout.hide_labels();
    for (cell, &mark) in cells(board) {
        let mut tile = Piece::new(layout.spare_label(Size::CELL), cell.rect());
        tile.colour = Some(Colour::of_initial(mark)?);
        layout.pieces.push(tile);
    }
    layout.group_by(cells(board).map(|(_, mark)| Some(mark)));
    for (cell, &mark) in cells(goal) {
        let tile = layout.pieces.iter().position(|it| it.colour == Colour::of_initial(mark))?;
        layout.add_goal(tile, cell)?;
    }
    Some(layout)
}
