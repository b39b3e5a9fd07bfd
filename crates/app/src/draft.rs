//! A layout read from a photo, while the user checks it.

use unjam_core::{Cell, Colour, Direction, Exit, Layout, Piece, Rect, Toy};

use crate::{Board, Edit, Language, Point, Scene};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub(crate) board: Board,
    /// The top-left cells of the pieces worth a second look.
    pub(crate) doubtful: Vec<Cell>,
}

impl Draft {
    /// The photo reader is another WebAssembly module, and sends bytes: the exit's side and lane,
    /// then for each piece its row, column, height, width, colour, and whether it is the target
    /// and doubtful. `None` if they hold no piece.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (&[side, lane], pieces) = bytes.split_first_chunk()?;
        let exit = Exit { side: *Direction::ALL.get(usize::from(side))?, lane: lane.into() };
        let mut layout = Layout { exit: Some(exit), ..Layout::empty(Toy::Cars) };
        let mut doubtful = Vec::new();
        for &[row, col, height, width, colour, is_target, is_doubtful] in pieces.as_chunks().0 {
            let rect = Rect::new(row.into(), col.into(), height.into(), width.into());
            let colour = Colour::ALL.get(usize::from(colour)).copied();
            layout
                .pieces
                .push(Piece { colour, ..Piece::new(layout.spare_label(rect.size()), rect) });
            if is_target == 1 {
                layout.set_target_car(Some(layout.pieces.len() - 1));
            }
            doubtful.extend((is_doubtful == 1).then(|| rect.origin()));
        }
        let board = Board { layout, is_target_guessed: true };
        (!board.is_blank()).then_some(Self { board, doubtful })
    }

    pub fn has_doubts(&self) -> bool {
        !self.doubtful.is_empty()
    }

    /// This new reading, or the earlier one with the user's corrections if no piece has moved.
    pub fn or_corrected(self, earlier: Option<Self>) -> Self {
        let rects =
            |draft: &Self| draft.board.layout.pieces.iter().map(|it| it.rect).collect::<Vec<_>>();
        earlier.filter(|earlier| rects(earlier) == rects(&self)).unwrap_or(self)
    }

    /// A tap on a car makes it the target, and brings the exit to its lane. A tap on the rim moves
    /// the exit there.
    pub fn tap(&mut self, point: Point) {
        let layout = &self.board.layout;
        let edits = match layout.piece_at(point.cell()) {
            Some(index) => {
                let rect = layout.pieces[index].rect;
                let is_present_side =
                    |exit: &Exit| layout.exit.is_some_and(|it| it.side == exit.side);
                let in_line = Exit::in_line_with(rect);
                let exit =
                    in_line.max_by_key(|it| (is_present_side(it), it.distance(rect, layout.size)));
                [Some(Edit::MakeTarget(index)), exit.map(Edit::MoveExit)]
            }
            None if layout.size.bounds().contains(point.cell()) => [None, None],
            None => [Some(Edit::MoveExit(self.board.exit_near(point))), None],
        };
        for edit in edits.iter().flatten() {
            if let Some(board) = self.board.edited(edit) {
                self.board = board;
            }
        }
    }

    pub fn scene(&self, language: Language) -> Scene {
        Scene { doubtful_cells: self.doubtful.clone(), ..Scene::of(&self.board.layout, language) }
    }
}
