//! A layout being drawn, and the edits that can be made to it.

use unjam_core::{Cell, Colour, Direction, Exit, General, Kind, Layout, Piece, Rect, Size, Toy};

use crate::Point;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub layout: Layout,
    /// The target car was picked by the app, which may therefore pick again.
    pub is_target_guessed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// In the car toy, a single cell is a wall.
    Add(Rect),
    /// In the card swap, whatever was there takes the moved card's place.
    Move(usize, Cell),
    Remove(usize),
    Rotate(usize),
    Paint(usize, Colour),
    Name(usize, General),
    MakeTarget(usize),
    MoveExit(Exit),
    Turn,
    Resize(Size),
    SetGaps(i32),
    Clear,
}

/// More gaps than this make a large card swap too big to search on a phone.
const MOST_GAPS: i32 = 4;

impl From<Layout> for Board {
    fn from(layout: Layout) -> Self {
        Self { layout, is_target_guessed: false }
    }
}

impl Board {
    pub fn new(toy: Toy) -> Self {
        match toy {
            Toy::Swap => dealt(toy.usual_size(), 1).into(),
            Toy::Cars | Toy::Klotski => Layout::empty(toy).into(),
        }
    }

    pub fn gaps(&self) -> i32 {
        self.layout.size.area() - self.layout.pieces.len() as i32
    }

    /// Whether there is nothing on it worth keeping.
    pub fn is_blank(&self) -> bool {
        self.layout.pieces.is_empty() || *self == Self::new(self.layout.toy)
    }

    /// The exit on the side nearest to a point. On a tie, as in a corner cell, not the present one.
    pub(crate) fn exit_near(&self, point: Point) -> Exit {
        let Size { rows, cols } = self.layout.size;
        let cell = Size::new(1, 1).at(point.cell()).clamped(self.layout.size);
        let distances = [point.y, cols as f32 - point.x, rows as f32 - point.y, point.x];
        let exits = Direction::ALL.map(|side| Exit::facing(side, cell));
        let remoteness = |exit: &Exit| {
            ((distances[exit.side as usize] * 100.0) as i32, Some(*exit) == self.layout.exit)
        };
        exits.into_iter().min_by_key(remoteness).unwrap_or(exits[0])
    }

    /// The board after the edit, or `None` if it cannot be made.
    pub fn edited(&self, edit: &Edit) -> Option<Self> {
        let mut board = self.clone();
        board.make(edit)?;
        match board.layout.toy {
            Toy::Cars => board.guess_target(),
            Toy::Klotski => board.layout.name_generals(),
            Toy::Swap => {}
        }
        Some(board)
    }

    fn make(&mut self, edit: &Edit) -> Option<()> {
        let gaps = self.gaps();
        let layout = &mut self.layout;
        let toy = layout.toy;
        match *edit {
            Edit::Add(rect) => add(layout, rect)?,
            Edit::Move(index, cell) if toy == Toy::Swap => exchange(layout, index, cell)?,
            Edit::Move(index, cell) => {
                let rect = layout.pieces.get(index)?.rect.moved_to(cell);
                layout.pieces[index].rect =
                    layout.has_room_for(rect, Some(index)).then_some(rect)?;
            }
            Edit::Remove(index) if toy != Toy::Swap && index < layout.pieces.len() => {
                let was_target = layout.target() == Some(index);
                layout.pieces.remove(index);
                if was_target && toy == Toy::Cars {
                    layout.set_target_car(None);
                }
            }
            Edit::Rotate(index) => layout.pieces[index].rect = rotated(layout, index)?,
            Edit::Paint(index, colour) => layout.pieces.get_mut(index)?.colour = Some(colour),
            Edit::Name(index, name) => {
                let former = layout.pieces.get(index)?.general;
                for namesake in layout.pieces.iter_mut().filter(|it| it.general == Some(name)) {
                    namesake.general = former;
                }
                layout.pieces[index].general = Some(name);
            }
            Edit::MakeTarget(index) if toy == Toy::Cars && !layout.pieces.get(index)?.is_wall => {
                layout.set_target_car(Some(index));
                self.is_target_guessed = false;
            }
            Edit::MoveExit(exit) if toy == Toy::Cars => layout.exit = Some(exit),
            Edit::Turn if toy != Toy::Klotski => layout.turn(),
            Edit::Resize(size) if toy.allows_size(size) => resize(layout, size, gaps),
            Edit::SetGaps(wanted) if toy == Toy::Swap => {
                let most = MOST_GAPS.max(gaps).min(layout.size.area() - 2);
                *layout = (1..=most).contains(&wanted).then(|| dealt(layout.size, wanted))?;
            }
            Edit::Clear if toy == Toy::Swap => *layout = dealt(layout.size, gaps),
            Edit::Clear => layout.pieces.clear(),
            _ => return None,
        }
        Some(())
    }

    /// Keeps a guessed target in the exit's lane. A red one comes first, then one that is not at
    /// the exit already, then the last guess, then a car before a truck, then the earliest drawn.
    fn guess_target(&mut self) {
        let layout = &mut self.layout;
        let target = layout.target();
        let Some(exit) = layout.exit.filter(|_| target.is_none() || self.is_target_guessed) else {
            return;
        };
        let unlikeliness = |&index: &usize| {
            let Piece { rect, colour, .. } = layout.pieces[index];
            let is_at_exit = exit.distance(rect, layout.size) == 0;
            (colour != Some(Colour::Red), is_at_exit, Some(index) != target)
        };
        let vehicles = layout.indices_of(Kind::Car).chain(layout.indices_of(Kind::Truck));
        let in_lane = vehicles.filter(|&index| exit.is_in_line_with(layout.pieces[index].rect));
        let guess = in_lane.min_by_key(unlikeliness);
        if guess.is_some() && guess == target {
            return;
        }
        layout.set_target_car(guess);
        self.is_target_guessed = guess.is_some();
    }
}

fn add(layout: &mut Layout, rect: Rect) -> Option<()> {
    let piece = match layout.toy.kind_of(rect.size()) {
        None if layout.toy == Toy::Cars && rect.length() == 1 => Piece::wall(rect.origin()),
        None | Some(Kind::Card) => return None,
        Some(Kind::Big) => {
            // There is one big piece, so drawing another moves it.
            layout.pieces.retain(|piece| piece.rect.size() != rect.size());
            let is_free = layout.pieces.iter().all(|piece| piece.label != "A");
            Piece::new(if is_free { "A".into() } else { layout.spare_label(rect.size()) }, rect)
        }
        Some(_) => Piece::new(layout.spare_label(rect.size()), rect),
    };
    layout.has_room_for(rect, None).then(|| layout.pieces.push(piece))
}

fn exchange(layout: &mut Layout, index: usize, cell: Cell) -> Option<()> {
    let from = layout.pieces.get(index).filter(|_| layout.size.bounds().contains(cell))?.rect;
    if let Some(other) = layout.piece_at(cell) {
        layout.pieces[other].rect = from;
    }
    layout.pieces[index].rect = from.moved_to(cell);
    Some(())
}

/// The piece turned about whichever of its cells leaves room.
fn rotated(layout: &Layout, index: usize) -> Option<Rect> {
    let rect = layout.pieces.get(index)?.rect;
    let shape = rect.size().turned();
    let about = |pivot: Cell| {
        let offsets = shape.bounds().cells();
        offsets.map(move |it| shape.at(Cell::new(pivot.row - it.row, pivot.col - it.col)))
    };
    rect.cells().flat_map(about).find(|&turned| layout.has_room_for(turned, Some(index)))
}

fn resize(layout: &mut Layout, size: Size, gaps: i32) {
    if layout.toy == Toy::Swap {
        *layout = dealt(size, gaps);
        return;
    }
    let target = layout.target().map(|index| layout.pieces[index].rect);
    layout.size = size;
    layout.pieces.retain(|piece| size.bounds().encloses(piece.rect));
    if target.is_some_and(|rect| !size.bounds().encloses(rect)) {
        layout.set_target_car(None);
    }
    layout.exit =
        layout.exit.map(|exit| Exit { lane: exit.lane.min(exit.lanes(size) - 1), ..exit });
}

/// A full board of cards, with A above B at the right.
fn dealt(size: Size, gaps: i32) -> Layout {
    let a = Cell::new(0, size.cols - 1);
    let b = a.step(Direction::Down);
    let mut spare: Vec<Cell> = size.bounds().cells().filter(|&it| it != a && it != b).collect();
    let first_gap = usize::from(size.cols > 2).min(spare.len().saturating_sub(gaps as usize));
    spare.drain(first_gap..spare.len().min(first_gap + gaps.max(1) as usize));
    let cards = [("A", a), ("B", b)].into_iter().chain(spare.into_iter().map(|cell| ("*", cell)));
    let pieces = cards.map(|(label, cell)| Piece::new(label, Size::new(1, 1).at(cell))).collect();
    let mut layout = Layout { toy: Toy::Swap, size, exit: None, pieces };
    layout.sort();
    layout
}
