//! The changes that can be made to a board.

use unjam_core::{Cell, Colour, Exit, General, Kind, Layout, Rect, Role, Size, Suspect, TileOrder};

use super::board::Board;
use super::editing::{Drag, Fill};
use crate::common::{Loss, Notice};

/// More gaps than this make a large dealt board too big to search on a phone.
const MOST_GAPS: i32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Add(Rect),
    Move(usize, Cell),
    Remove(usize),
    Rotate(usize),
    Paint(usize, Colour),
    Name(usize, General),
    MakeTarget(usize),
    /// Takes the colours and names of this layout, which is the same puzzle.
    Restyle(Box<Layout>),
    /// Says that a doubted piece or cell is right.
    Confirm(Rect),
    Repair(Suspect),
    MoveExit(Exit),
    Turn,
    Resize(Size),
    SetGaps(i32),
    /// A tile's number, or 0 for the gap.
    Type(u8),
    Renumber(usize),
    /// Two tiles, by number.
    Exchange([u8; 2]),
    SetGoal(TileOrder),
    Clear,
}

/// What a plus and a minus button change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dimension {
    Rows,
    Columns,
    Gaps,
}

impl Dimension {
    pub(crate) fn of(self, board: &Board) -> i32 {
        match self {
            Self::Rows => board.layout.size.rows,
            Self::Columns => board.layout.size.cols,
            Self::Gaps => board.gaps(),
        }
    }

    pub(crate) fn changed(self, board: &Board, by: i32) -> Edit {
        let (size, wanted) = (board.layout.size, self.of(board) + by);
        match self {
            Self::Rows => Edit::Resize(Size { rows: wanted, ..size }),
            Self::Columns => Edit::Resize(Size { cols: wanted, ..size }),
            Self::Gaps => Edit::SetGaps(wanted),
        }
    }

    /// The board after one more tap in a run that began at `first`. Each size is cut from `first`, so
    /// growing again brings back what shrinking took.
    pub(crate) fn stepped(self, first: &Board, present: &Board, by: i32) -> Option<Board> {
        let next = self.changed(present, by).made_on(present)?;
        let is_dealt = matches!(first.editing().fill, Fill::Dealt(_));
        if next.layout.size == first.layout.size && (!is_dealt || next.gaps() == first.gaps()) {
            Some(first.clone())
        } else if is_dealt {
            Some(next)
        } else {
            Edit::Resize(next.layout.size).made_on(first)
        }
    }
}

impl Edit {
    /// The board afterwards, or `None` if the edit cannot be made.
    pub fn made_on(&self, before: &Board) -> Option<Board> {
        let mut board = before.clone();
        self.make(&mut board)?;
        if board.editing().has_free_target {
            board.guess_target(self.touched(&board));
        } else {
            board.layout.mark_evident_targets();
        }
        // A doubted piece of one cell that moves away leaves another, or an empty cell.
        if *self != Self::Turn {
            board
                .doubts
                .retain(|doubt| occupant(&board.layout, doubt) == occupant(&before.layout, doubt));
        }
        board.drop_stale_doubts();
        Some(board)
    }

    pub fn fits(&self, board: &Board) -> bool {
        self.made_on(board).is_some()
    }

    /// The piece that it is about, on the board afterwards.
    fn touched(&self, after: &Board) -> Option<usize> {
        match *self {
            Self::Add(_) => after.layout.pieces.len().checked_sub(1),
            Self::Move(index, _) | Self::Rotate(index) | Self::Paint(index, _) => Some(index),
            _ => None,
        }
    }

    /// What the user must be told of it, since it may not be what they meant.
    pub(crate) fn news(&self, before: &Board, after: &Board) -> Option<Notice> {
        let lost = before.layout.pieces.len().saturating_sub(after.layout.pieces.len());
        let loss = match (self, before.editing().fill) {
            _ if before.is_blank() => None,
            (Self::Clear | Self::Resize(_) | Self::SetGaps(_), Fill::Dealt(_)) => {
                Some(Loss::Arrangement)
            }
            _ if lost == 0 => None,
            (Self::Clear, _) | (Self::Resize(_), Fill::Typed) => Some(Loss::Everything),
            (Self::Resize(_), _) => Some(Loss::CutOff(lost)),
            _ => Some(Loss::Piece),
        };
        let targets = before.target_label().zip(after.target_label());
        let has_new_target = targets.is_some_and(|(former, present)| former != present);
        (loss.is_some() || has_new_target).then_some(Notice::Changed { loss, has_new_target })
    }

    fn make(&self, board: &mut Board) -> Option<()> {
        let (editing, gaps) = (board.editing(), board.gaps());
        let layout = &mut board.layout;
        match (self, editing.fill) {
            (&Self::Add(rect), Fill::Drawn(new_piece)) => {
                let piece = new_piece(layout, rect)?;
                require(layout.has_room_for(rect, None))?;
                layout.pieces.push(piece);
            }
            (&Self::Move(index, cell), _) => match editing.drag {
                Drag::Carry => carry(layout, index, cell)?,
                Drag::Exchange => {
                    let from = layout.pieces.get(index)?.rect.origin();
                    exchange(layout, index, cell)?;
                    board.gap = board.gap.map(|gap| if gap == cell { from } else { gap });
                }
            },
            (&Self::Remove(index), Fill::Drawn(_)) => {
                require(index < layout.pieces.len())?;
                // Its label is free again, and must not bring the star to a new piece.
                let removed = layout.pieces.remove(index);
                board.strayed_target.take_if(|label| *label == removed.label);
            }
            (&Self::Rotate(index), _) => layout.pieces[index].rect = rotated(layout, index)?,
            (&Self::Paint(index, colour), _) => paint(board, index, colour)?,
            (&Self::Name(index, name), _) => layout.pass_role(Role::General(name), Some(index))?,
            (Self::Restyle(model), _) => {
                for index in 0..layout.pieces.len() {
                    let twin = &model.pieces[model.piece_at(layout.pieces[index].rect.origin())?];
                    layout.pieces[index].colour = twin.colour;
                    layout.give_role(index, twin.role());
                }
            }
            (&Self::MakeTarget(index), _) => {
                require(editing.has_free_target && !layout.pieces.get(index)?.is_wall())?;
                layout.set_target(Some(index));
                board.is_target_guessed = false;
            }
            (Self::Confirm(rect), _) => board.doubts.retain(|doubt| doubt != rect),
            (&Self::Repair(Suspect { piece, repair, .. }), _) => {
                require(piece < layout.pieces.len())?;
                repair.make(piece, layout);
                board.is_target_guessed = false;
            }
            (&Self::MoveExit(exit), _) => {
                require(layout.exit_places().any(|place| place == exit))?;
                layout.move_exit(exit);
            }
            (Self::Turn, _) => {
                require(editing.can_turn)?;
                board.turn();
            }
            (&Self::Resize(size), fill) => {
                require(editing.can_resize && layout.toy().rules().allows_size(size))?;
                match fill {
                    Fill::Drawn(_) => resize(layout, size),
                    Fill::Dealt(deal) => *layout = deal(size, gaps),
                    Fill::Typed => {
                        require(size != layout.size)?;
                        *board = Layout::bare(layout.toy(), size).into();
                    }
                }
            }
            (&Self::SetGaps(wanted), Fill::Dealt(deal)) => {
                let most = MOST_GAPS.max(gaps).min(layout.size.area() - 2);
                require((1..=most).contains(&wanted))?;
                *layout = deal(layout.size, wanted);
            }
            (&Self::Type(key), _) => board.type_key(key)?,
            (&Self::Renumber(index), _) => board.renumber(index)?,
            (Self::Exchange(numbers), _) => {
                let [first, second] = numbers.map(|number| {
                    layout.pieces.iter().position(|piece| piece.number() == Some(number))
                });
                exchange(layout, first?, layout.pieces[second?].rect.origin())?;
            }
            (Self::SetGoal(sequence), _) => {
                layout.set_tile_order(sequence.order(layout.size))?;
            }
            (Self::Clear, Fill::Drawn(_)) => layout.pieces.clear(),
            (Self::Clear, Fill::Typed) => *board = Layout::bare(layout.toy(), layout.size).into(),
            (Self::Clear, Fill::Dealt(deal)) => *layout = deal(layout.size, gaps),
            (Self::Add(_) | Self::Remove(_), Fill::Dealt(_) | Fill::Typed)
            | (Self::SetGaps(_), Fill::Drawn(_) | Fill::Typed) => {
                return None;
            }
        }
        Some(())
    }
}

fn occupant<'a>(layout: &'a Layout, rect: &Rect) -> Option<&'a str> {
    layout.piece_at(rect.origin()).map(|index| layout.pieces[index].label.as_str())
}

fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}

/// On most toys the red car is the target, so painting one red settles a guess.
fn paint(board: &mut Board, index: usize, colour: Colour) -> Option<()> {
    let layout = &mut board.layout;
    layout.pieces.get_mut(index)?.colour = Some(colour);
    let is_open = layout.target().is_none_or(|target| {
        board.is_target_guessed && layout.pieces[target].colour != Some(Colour::Red)
    });
    if colour == Colour::Red && is_open && layout.kind(index) == Some(Kind::Car) {
        layout.set_target(Some(index));
        board.is_target_guessed = true;
    }
    Some(())
}

fn carry(layout: &mut Layout, index: usize, cell: Cell) -> Option<()> {
    let rect = layout.pieces.get(index)?.rect.moved_to(cell);
    require(layout.has_room_for(rect, Some(index)))?;
    layout.pieces[index].rect = rect;
    Some(())
}

fn exchange(layout: &mut Layout, index: usize, cell: Cell) -> Option<()> {
    let from = layout.pieces.get(index)?.rect;
    require(layout.size.bounds().contains(cell))?;
    if let Some(other) = layout.piece_at(cell) {
        layout.pieces[other].rect = from;
    }
    layout.pieces[index].rect = from.moved_to(cell);
    Some(())
}

/// The piece turned about whichever of its cells leaves room.
fn rotated(layout: &Layout, index: usize) -> Option<Rect> {
    let rect = layout.pieces.get(index)?.rect;
    let mut places = rect.cells().flat_map(|pivot| rect.size().turned().covering(pivot));
    places.find(|&turned| layout.has_room_for(turned, Some(index)))
}

fn resize(layout: &mut Layout, size: Size) {
    layout.size = size;
    layout.pieces.retain(|piece| size.bounds().encloses(piece.rect));
    if let Some(exit) = layout.exit() {
        layout.move_exit(Exit { lane: exit.lane.min(exit.lanes(size) - 1), ..exit });
    }
}
