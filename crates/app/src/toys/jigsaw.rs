//! A picture that is being put together by exchanging its tiles. That changes the goal, and leaves
//! the toy as it was photographed. All cells here are places in the picture.

use unjam_core::{Cell, Direction, Layout, Region};

use super::edit::{Refused, require};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JigsawEdit {
    Start,
    Finish,
    /// Takes a tile to this place of the picture, with all that are joined to it.
    Move(usize, Cell),
    /// Joins the tiles at these two places.
    Join([Cell; 2]),
    /// Parts a tile from those that it is joined to.
    Split(usize),
    /// The two tiles that look most alike may fill each other's places.
    ConfirmTwins,
}

impl JigsawEdit {
    pub(super) fn make(
        self,
        layout: &mut Layout,
        state: &mut Option<Jigsaw>,
    ) -> Result<(), Refused> {
        require(layout.is_picture())?;
        let picture = layout.finished_picture();
        let cell_of =
            |tile: usize| picture.pieces.get(tile).map(|it| it.rect.origin()).ok_or(Refused);
        match (self, &mut *state) {
            (Self::Start, _) => *state = Some(Jigsaw::default()),
            (Self::Finish, _) => *state = None,
            (_, None) => return Err(Refused),
            (Self::Move(tile, to), Some(jigsaw)) => jigsaw.shift(layout, cell_of(tile)?, to)?,
            (Self::Join(seam), Some(jigsaw)) => {
                require(jigsaw.open_seams(&picture, seam[0]).contains(&seam))?;
                jigsaw.joins.push(seam);
            }
            (Self::Split(tile), Some(jigsaw)) => jigsaw.split(cell_of(tile)?),
            (Self::ConfirmTwins, _) => layout.set_groups(&[layout.twins().ok_or(Refused)?.into()]),
        }
        Ok(())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Jigsaw {
    /// Each is two neighbours that move together, in reading order.
    pub joins: Vec<[Cell; 2]>,
}

impl Jigsaw {
    /// A cell, and all that are joined to it.
    pub fn group(&self, cell: Cell) -> Region {
        let mut cells = vec![cell];
        while let Some(join) = self
            .joins
            .iter()
            .find(|[first, second]| cells.contains(first) != cells.contains(second))
        {
            cells.extend(join);
        }
        Region::of(&cells).unwrap_or(cell.rect().into())
    }

    /// The seams at which a cell's group could be joined to another tile.
    pub fn open_seams(&self, picture: &Layout, cell: Cell) -> Vec<[Cell; 2]> {
        let group = self.group(cell);
        let sides = group.cells().flat_map(|own| Direction::ALL.map(|way| (own, own.step(way))));
        let open = sides.filter(|&(_, other)| !group.contains(other) && is_tile(picture, other));
        open.map(|(own, other)| [own.min(other), own.max(other)]).collect()
    }

    /// The joins of a stored board that still fit it.
    pub fn fitted_to(mut self, layout: &Layout) -> Self {
        let picture = layout.finished_picture();
        self.joins.retain(|&[first, second]| {
            first.distance(second) == 1 && is_tile(&picture, first) && is_tile(&picture, second)
        });
        self
    }

    fn split(&mut self, cell: Cell) {
        self.joins.retain(|join| !join.contains(&cell));
    }

    /// Moves a cell's group. Whatever it covers goes back, the way that it came, to the room that it leaves.
    fn shift(&mut self, layout: &mut Layout, from: Cell, to: Cell) -> Result<(), Refused> {
        let along = |cell: Cell, times: i32| {
            Cell::new(
                cell.row + times * (to.row - from.row),
                cell.col + times * (to.col - from.col),
            )
        };
        let (source, area) = (self.group(from), layout.tile_area());
        let target = source.moved_to(along(source.origin(), 1));
        require(area.encloses(source.rect) && area.encloses(target.rect))?;
        let moved = |mut cell: Cell| {
            if source.contains(cell) {
                return along(cell, 1);
            }
            while target.contains(cell) {
                cell = along(cell, -1);
            }
            cell
        };
        let mut picture = layout.finished_picture();
        for piece in &mut picture.pieces {
            piece.rect = moved(piece.rect.origin()).rect();
        }
        let offset = |[first, second]: [Cell; 2]| (second.row - first.row, second.col - first.col);
        self.joins
            .retain_mut(|join| offset(std::mem::replace(join, join.map(moved))) == offset(*join));
        layout.finish_like(&picture).ok_or(Refused)
    }
}

fn is_tile(picture: &Layout, cell: Cell) -> bool {
    picture.piece_at(cell).is_some_and(|piece| !picture.pieces[piece].is_wall())
}
