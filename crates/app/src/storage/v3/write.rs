//! Writes version 3.

use serde::Serialize;
use unjam_core::{Cell, Colour, Face, Piece, Rect, SheetId};

use super::{COLOURS, QUALITIES, SCREENS, VERSION};
use crate::library::{RecentBoard, Time, link};
use crate::player::{Game, Origin, SavedPlace};
use crate::storage::Saved;
use crate::toys::{Board, Reveal, SavedDraft, ToyBox};

type Name = Option<&'static str>;

#[derive(Serialize)]
pub struct Stored<'a> {
    version: u64,
    language: Name,
    count: &'static str,
    read_aloud: bool,
    muted: bool,
    by_rows: bool,
    pace: u32,
    small_numbers: bool,
    picture: Option<SheetId>,
    toy: &'static str,
    screen: Name,
    boards: Vec<StoredBoard>,
    recent: Vec<StoredRecent<'a>>,
    deleted: Vec<StoredDeletion<'a>>,
    levels: Vec<u8>,
    sizes: Vec<Option<Vec<i32>>>,
    stars: &'a [Vec<Option<u8>>],
    my_box: StoredBox,
    had: &'a [u32],
}

#[derive(Serialize)]
struct StoredBoard {
    link: String,
    target_guessed: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    doubts: Vec<StoredRect>,
    /// A link cannot tell a gap that was typed last from the cells still to be typed.
    #[serde(skip_serializing_if = "Option::is_none")]
    gap: Option<StoredCell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    faces: Vec<StoredFace>,
    #[serde(skip_serializing_if = "Option::is_none")]
    joins: Option<Vec<Vec<i32>>>,
}

#[derive(Serialize)]
struct StoredRect {
    row: i32,
    col: i32,
    height: i32,
    width: i32,
}

#[derive(Serialize)]
struct StoredCell {
    row: i32,
    col: i32,
}

#[derive(Serialize)]
struct StoredFace {
    row: i32,
    col: i32,
    sheet: SheetId,
    cut: Vec<i32>,
    turns: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    twin: Option<u8>,
}

#[derive(Serialize)]
struct StoredRecent<'a> {
    board: StoredBoard,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    time: Time,
    place: Option<StoredPlace<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    earlier: Option<StoredPlace<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<StoredPlace<'a>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    solved: bool,
}

#[derive(Serialize)]
struct StoredDeletion<'a> {
    board: &'a str,
    time: Time,
}

#[derive(Serialize)]
struct StoredPlace<'a> {
    steps: &'a str,
    at: usize,
    count: &'static str,
    shortest_from: usize,
    hint: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<StoredGame>,
    quality: Name,
}

#[derive(Serialize)]
struct StoredGame {
    number: Option<usize>,
    level: Option<u8>,
    best: Option<usize>,
    hints: usize,
    shown: bool,
}

#[derive(Serialize)]
struct StoredBox {
    target: Name,
    cars: Vec<Name>,
    trucks: Vec<Name>,
}

impl<'a> Stored<'a> {
    pub fn of(saved: &'a Saved) -> Self {
        let settings = &saved.settings;
        Self {
            version: VERSION,
            language: settings.language.map(|language| language.code),
            count: settings.count.name(),
            read_aloud: settings.reads_aloud,
            muted: settings.is_muted,
            by_rows: settings.by_rows,
            pace: settings.pace.seconds(),
            small_numbers: settings.has_small_numbers,
            picture: settings.own_picture,
            toy: saved.toy.name(),
            screen: name_of(&SCREENS, saved.screen),
            boards: saved
                .boards
                .iter()
                .map(|board| StoredBoard::of(board, link::write(&board.layout)))
                .collect(),
            recent: saved.recent.iter().map(StoredRecent::of).collect(),
            deleted: saved
                .deletions
                .iter()
                .map(|gone| StoredDeletion { board: &gone.identity, time: gone.time })
                .collect(),
            levels: saved.levels.iter().flatten().map(|level| level.number()).collect(),
            sizes: saved.sizes.iter().map(|size| size.map(|it| vec![it.rows, it.cols])).collect(),
            stars: &saved.stars,
            my_box: StoredBox::of(&saved.toy_box),
            had: &saved.had,
        }
    }
}

impl StoredBoard {
    fn of(board: &Board, link: String) -> Self {
        let SavedDraft { is_target_guessed, gap, jigsaw } = board.draft.saved(&board.layout);
        let rect = |&Rect { row, col, height, width }| StoredRect { row, col, height, width };
        let join = |[first, second]: &[Cell; 2]| vec![first.row, first.col, second.row, second.col];
        Self {
            link,
            target_guessed: is_target_guessed,
            doubts: board.doubts.iter().map(rect).collect(),
            gap: gap.map(|Cell { row, col }| StoredCell { row, col }),
            faces: board.layout.pieces.iter().filter_map(StoredFace::of).collect(),
            joins: jigsaw.map(|jigsaw| jigsaw.joins.iter().map(join).collect()),
        }
    }
}

impl StoredFace {
    fn of(piece: &Piece) -> Option<Self> {
        let (Face { sheet, grid, cut, turns, twin }, Cell { row, col }) =
            (piece.face?, piece.region().first());
        Some(Self {
            row,
            col,
            sheet,
            cut: vec![grid.rows, grid.cols, cut.row, cut.col],
            turns,
            twin,
        })
    }
}

impl<'a> StoredRecent<'a> {
    fn of(kept: &'a RecentBoard) -> Self {
        let progress = kept.progress.as_ref();
        Self {
            board: StoredBoard::of(kept.board(), kept.link().into()),
            name: kept.name(),
            time: kept.time,
            place: progress.map(|progress| StoredPlace::of(&progress.latest)),
            earlier: progress.and_then(|progress| progress.earlier.as_ref()).map(StoredPlace::of),
            proof: progress.and_then(|progress| progress.proof.as_ref()).map(StoredPlace::of),
            solved: progress.is_some_and(|progress| progress.was_solved),
        }
    }
}

impl<'a> StoredPlace<'a> {
    fn of(place: &'a SavedPlace) -> Self {
        Self {
            steps: &place.steps,
            at: place.at,
            count: place.count.name(),
            shortest_from: place.shortest_from,
            hint: place.hint.map(|reveal| match reveal {
                Reveal::Nothing => 0,
                Reveal::Piece => 1,
                Reveal::Move => 2,
                Reveal::Question(link) => 3 + link,
            }),
            game: place.game.map(StoredGame::of),
            quality: name_of(&QUALITIES, place.quality),
        }
    }
}

impl StoredGame {
    fn of(Game { origin, best, hints, was_shown }: Game) -> Self {
        let (number, level) = match origin {
            Origin::Path(place) => (Some(place + 1), None),
            Origin::Level(level) => (None, Some(level.number())),
            Origin::Card => (None, None),
        };
        Self { number, level, best, hints, shown: was_shown }
    }
}

impl StoredBox {
    fn of(toy_box: &ToyBox) -> Self {
        let name = |colour: &Option<Colour>| name_of(&COLOURS, (*colour)?);
        Self {
            target: name(&toy_box.target),
            cars: toy_box.cars.iter().map(name).collect(),
            trucks: toy_box.trucks.iter().map(name).collect(),
        }
    }
}

fn name_of<T: PartialEq>(names: &[(T, &'static str)], value: T) -> Name {
    names.iter().find(|(own, _)| *own == value).map(|&(_, name)| name)
}
