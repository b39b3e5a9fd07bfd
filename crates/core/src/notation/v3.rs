//! Version 3, for the boards that version 2 cannot hold. `docs/interfaces.md` defines it.
//!
//! ```
//! let text = "p=XX./X../..%23&toy=blocks&size=3x3&goal=.XX/.X./...&lanes=no";
//! let layout = unjam_core::notation::v3::read(text).expect("it is whole");
//! assert_eq!(layout.goals().count(), 1);
//! assert_eq!(unjam_core::notation::v3::write(&layout).as_deref(), Some(text));
//! ```

use super::v2::{self, decoded, value_of};
use crate::model::{Exit, Goal, Layout, Piece, Size, Toy, read_regions};
use crate::toys::NO_TILE;

/// `None` where version 2 will do.
pub fn write(layout: &Layout) -> Option<String> {
    let &Goal::Places { has_lanes } = layout.goal() else { return write_parked(layout) };
    let mut layout = layout.clone();
    layout.sort();
    let [board, goal] = layout.marked_rows().map(|rows| v2::escaped_rows(&rows));
    let (Size { rows, cols }, lanes) = (layout.size, if has_lanes { "yes" } else { "no" });
    let looks = v2::write_looks(&layout);
    Some(format!("p={board}&toy=blocks&size={rows}x{cols}&goal={goal}&lanes={lanes}{looks}"))
}

/// `None` unless it is whole. The layout may have faults, but it can be drawn and edited.
pub fn read(text: &str) -> Option<Layout> {
    if value_of("toy", text)? == Toy::Tiles.name() {
        return read_parked(text);
    }
    let size = v2::read_size(text).filter(|&size| Toy::Blocks.rules().allows_size(size))?;
    let pieces_of = |key: &str| {
        let rows = value_of(key, text)?.split('/').map(decoded).collect::<Option<Vec<_>>>()?;
        let is_whole = rows.len() == size.rows as usize
            && rows.iter().all(|row| row.chars().count() == size.cols as usize);
        is_whole.then(|| read_regions(size, &Vec::from_iter(rows.concat().chars())))
    };
    value_of("toy", text).filter(|&toy| toy == Toy::Blocks.name())?;
    let mut layout = Layout::new(Toy::Blocks, size, pieces_of("p")?);
    layout.set_lanes(match value_of("lanes", text)? {
        "yes" => true,
        "no" => false,
        _ => return None,
    });
    for goal in pieces_of("goal")? {
        let outline = |piece: &Piece| (piece.label.clone(), piece.region().shape());
        let piece = layout
            .pieces
            .iter()
            .position(|piece| !piece.is_wall() && outline(piece) == outline(&goal))?;
        layout.place_goal(piece, goal.rect.origin())?;
    }
    v2::read_looks(&mut layout, text)?;
    Some(layout)
}

/// The tiles' numbers cover the whole board, with 0 for a wall or a cell that has no tile.
fn write_parked(layout: &Layout) -> Option<String> {
    let (Exit { side, lane }, area) = (layout.parking_place()?, layout.tile_area());
    let numbers = |numbers: &[u8]| {
        Vec::from_iter(
            numbers.iter().map(|&number| if number == NO_TILE { 0 } else { number }.to_string()),
        )
        .join("-")
    };
    let (tiles, goal) = (numbers(&layout.numbers()), numbers(layout.tile_order()?));
    let (rows, cols, side, lane) = (area.height, area.width, side.side_name(), lane + 1);
    Some(format!("p={tiles}&toy=tiles&size={rows}x{cols}&parking={side}-{lane}&goal=order-{goal}"))
}

fn read_parked(text: &str) -> Option<Layout> {
    let mut layout =
        Layout::with_parking(v2::read_size(text)?, v2::read_exit(value_of("parking", text)?)??)?;
    let numbers = |list: &str| {
        let numbers: Vec<u8> =
            list.split('-').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        (numbers.len() == layout.size.area() as usize).then_some(numbers)
    };
    let (tiles, goal) =
        (numbers(value_of("p", text)?)?, numbers(value_of("goal", text)?.strip_prefix("order-")?)?);
    layout.set_tile_order(goal)?;
    layout.add_tiles(&tiles).map(|()| layout)
}
