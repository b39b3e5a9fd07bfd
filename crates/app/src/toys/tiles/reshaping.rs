//! The edits that add a tile to the toy or take one away: a parking place, and a gap that was misread.

use unjam_core::{Cell, Exit, Face, Layout, Piece, Size, Toy};

use crate::toys::exchange::exchange_places;

/// The same toy with no tiles.
pub fn emptied(layout: &Layout) -> Layout {
    resized(layout, layout.tile_area().size()).unwrap_or(Layout::bare(Toy::Tiles, layout.size))
}

/// An empty toy of another size, with any parking place at the same corner. `None` if there is no such toy.
pub fn resized(layout: &Layout, size: Size) -> Option<Layout> {
    let Some(place) = layout.parking_place() else {
        return layout.rules().allows_size(size).then(|| Layout::bare(Toy::Tiles, size));
    };
    let lane = if place.lane == 0 { 0 } else { place.lanes(size) - 1 };
    Layout::with_parking(size, Exit { lane, ..place })
}

/// A whole board gains the tile that parks. That is in the corner if the corner was the gap.
pub fn with_parking(before: &Layout, place: Exit) -> Option<Layout> {
    if before.parking().is_some() {
        return None;
    }
    let mut layout = Layout::with_parking(before.size, place)?;
    let (parking, shift) = (layout.parking()?, layout.tile_area().origin());
    let shifted = |cell: Cell| Cell::new(cell.row + shift.row, cell.col + shift.col);
    let mut picture = layout.clone();
    for (board, former) in [(&mut layout, before), (&mut picture, &before.finished_picture())] {
        board
            .pieces
            .extend(former.pieces.iter().map(|tile| tile.moved_to(shifted(tile.rect.origin()))));
    }
    if before.pieces.len() != usize::from(before.highest_number()) {
        return Some(layout);
    }
    let (gap, new) = (before.first_empty_cell()?, layout.pieces.len());
    let is_in_corner = shifted(gap) == parking.corner;
    let mut tile = Piece::new("", if is_in_corner { parking.corner } else { parking.cell }.rect());
    let neighbour = before.pieces.iter().find_map(|tile| tile.face).filter(|_| is_in_corner);
    tile.face = neighbour.map(|face| Face::new(face.atlas, face.grid, gap.rect()));
    picture.pieces.push(tile.moved_to(shifted(before.finished_picture().first_empty_cell()?)));
    layout.pieces.push(tile);
    layout.number_tile(new, layout.highest_number())?;
    if before.has_faces() {
        exchange_places(&mut picture, new, parking.corner).ok()?;
        layout.finish_like(&picture)?;
    }
    Some(layout)
}

/// A picture loses the tile that parks, and numbers lose their highest.
pub fn without_parking(before: &Layout) -> Option<Layout> {
    let (parking, area) = (before.parking()?, before.tile_area());
    let parks = before.tile_order()?[before.size.index(parking.corner)];
    let lost = if before.has_faces() { parks } else { before.highest_number() };
    let cut = |board: &Layout| {
        let stays = |piece: &&Piece| area.encloses(piece.rect) && piece.number() != Some(lost);
        let shifted = |piece: &Piece| {
            piece.moved_to(Cell::new(piece.rect.row - area.row, piece.rect.col - area.col))
        };
        Layout::new(
            Toy::Tiles,
            area.size(),
            board.pieces.iter().filter(stays).map(shifted).collect(),
        )
    };
    let mut start = before.clone();
    if let Some(tile) = start.tile_numbered(lost).filter(|_| start.piece_at(parking.cell).is_some())
    {
        exchange_places(&mut start, tile, parking.cell).ok()?;
    }
    let mut layout = cut(&start);
    if before.has_faces() {
        layout.finish_like(&cut(&before.finished_picture()))?;
    }
    Some(layout)
}

/// It is for a picture that has just been read, whose tiles all lie where they were cut.
pub fn correct_gap(layout: &mut Layout, gap: Cell) -> Option<()> {
    let (tile, former) = (layout.piece_at(gap)?, layout.first_empty_cell()?.rect());
    let tile = &mut layout.pieces[tile];
    let face = tile.face?;
    (tile.rect, tile.face) = (former, Some(Face::new(face.atlas, face.grid, former)));
    layout.finish_like(&layout.clone())
}
