//! A board as every version stores it.

use serde::{Deserialize, Serialize};
use unjam_core::{AtlasId, Cell, Face, Layout, Piece, Rect, Size};

use super::field::{Field, Salvage};
use crate::import::link;
use crate::toys::{Board, Jigsaw, SavedDraft, Source};

#[derive(Serialize, Deserialize)]
pub struct StoredBoard {
    link: String,
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    target_guessed: Field<bool>,
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    source: Field<Source>,
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    doubts: Field<Vec<Field<StoredRect>>>,
    /// A link cannot tell a gap that was typed last from the cells still to be typed.
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    gap: Field<StoredCell>,
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    faces: Field<Vec<Field<StoredFace>>>,
    /// It is there, though it may be empty, while a picture is being put together.
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    joins: Field<Vec<Field<[u8; 4]>>>,
}

// These are bytes so that no stored number can overflow the geometry.
#[derive(Serialize, Deserialize)]
struct StoredCell {
    row: u8,
    col: u8,
}

#[derive(Serialize, Deserialize)]
struct StoredRect {
    row: u8,
    col: u8,
    height: u8,
    width: u8,
}

#[derive(Serialize, Deserialize)]
struct StoredFace {
    row: u8,
    col: u8,
    #[serde(rename = "sheet")]
    atlas: AtlasId,
    /// The atlas's rows and columns, and then the face's row and column there.
    cut: [u8; 4],
    #[serde(default)]
    turns: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    twin: Option<u8>,
}

fn cell(row: u8, col: u8) -> Cell {
    Cell::new(row.into(), col.into())
}

impl StoredBoard {
    pub fn of(Board { layout, draft, doubts, jigsaw }: &Board, link: &str) -> Self {
        let SavedDraft { is_target_guessed, source, gap } = draft.saved(layout);
        let rect = |rect: &Rect| {
            let [row, col, height, width] =
                [rect.row, rect.col, rect.height, rect.width].map(|it| it as u8);
            StoredRect { row, col, height, width }
        };
        let join =
            |[a, b]: &[Cell; 2]| Field::Good([a.row, a.col, b.row, b.col].map(|it| it as u8));
        Self {
            link: link.into(),
            target_guessed: is_target_guessed.then_some(true).into(),
            source: source.into(),
            doubts: Field::list(doubts.iter().map(rect)),
            gap: gap.map(|Cell { row, col }| StoredCell { row: row as u8, col: col as u8 }).into(),
            faces: Field::list(layout.pieces.iter().filter_map(StoredFace::of)),
            joins: jigsaw.as_ref().map(|jigsaw| jigsaw.joins.iter().map(join).collect()).into(),
        }
    }

    pub fn read(self, salvage: &Salvage) -> Option<Board> {
        let mut layout = salvage.check(link::layout(&self.link))?;
        for face in salvage.all(self.faces) {
            salvage.check(face.put_on(&mut layout));
        }
        let rect =
            |it: StoredRect| Size::new(it.height.into(), it.width.into()).at(cell(it.row, it.col));
        let mut board =
            Board { doubts: salvage.all(self.doubts).map(rect).collect(), ..layout.into() };
        board.drop_stale_doubts();
        if !self.joins.is_missing() && board.layout.is_picture() {
            let joins =
                salvage.all(self.joins).map(|[a, b, c, d]| [cell(a, b), cell(c, d)]).collect();
            board.jigsaw = Some(Jigsaw { joins }.fitted_to(&board.layout));
        }
        let draft = SavedDraft {
            is_target_guessed: salvage.get(self.target_guessed).unwrap_or_default(),
            source: salvage.get(self.source),
            gap: salvage.get(self.gap).map(|gap| cell(gap.row, gap.col)),
        };
        board.draft.restore(&board.layout, draft);
        Some(board)
    }
}

impl StoredFace {
    fn of(piece: &Piece) -> Option<Self> {
        let (Face { atlas, grid, cut, turns, twin }, first) = (piece.face?, piece.region().first());
        let cut = [grid.rows, grid.cols, cut.row, cut.col].map(|it| it as u8);
        Some(Self { row: first.row as u8, col: first.col as u8, atlas, cut, turns, twin })
    }

    /// Gives the index of the piece that now wears it, if it fits one.
    fn put_on(self, layout: &mut Layout) -> Option<usize> {
        let piece = layout.piece_at(cell(self.row, self.col))?;
        let ([rows, cols, row, col], turns) = (self.cut, self.turns % 4);
        let (grid, shape) = (Size::new(rows.into(), cols.into()), layout.pieces[piece].rect.size());
        let cut = if turns.is_multiple_of(2) { shape } else { shape.turned() }.at(cell(row, col));
        if !grid.bounds().encloses(cut) {
            return None;
        }
        layout.pieces[piece].face =
            Some(Face { atlas: self.atlas, grid, cut, turns, twin: self.twin });
        Some(piece)
    }
}
