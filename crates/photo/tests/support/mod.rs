//! Pictures with their labels, and what the reader makes of them.
#![allow(dead_code, reason = "the tests and the benchmark each use a part")]

#[path = "../../../core/tests/support/mod.rs"]
pub mod core;
pub mod film;
pub mod recording;

use std::collections::HashMap;
use std::path::Path;
use std::sync::LazyLock;

use image::RgbaImage;
use unjam_core::{Cell, Direction, Layout, Reading, Rect, Size, read_grid};
use unjam_photo::{Picture, Pixels, Point, Quad, Reader};

pub static READER: LazyLock<Reader> = LazyLock::new(Reader::default);

pub fn picture(image: &RgbaImage) -> Picture {
    let (width, height) = (image.width() as usize, image.height() as usize);
    Picture::new(&Pixels { rgba: image.to_vec(), width, height }).unwrap()
}

pub struct Case {
    pub name: String,
    pub image: RgbaImage,
    columns: HashMap<String, String>,
}

/// The pictures that a folder's `labels.tsv` lists.
pub fn cases(folder: &Path) -> Vec<Case> {
    let table = std::fs::read_to_string(folder.join("labels.tsv")).unwrap();
    let mut rows = table.lines().map(|row| row.split('\t').map(String::from).collect::<Vec<_>>());
    let header = rows.next().unwrap();
    let case = |row: Vec<String>| Case {
        name: row[0].clone(),
        image: image::open(folder.join(&row[0])).unwrap().into_rgba8(),
        columns: header.iter().cloned().zip(row).collect(),
    };
    rows.map(case).collect()
}

impl Case {
    pub fn toy(&self) -> &str {
        self.columns.get("toy").map_or("cars", String::as_str)
    }

    pub fn kind(&self) -> String {
        format!("{} {}", self.toy(), self.columns.get("kind").map_or("photo", String::as_str))
    }

    pub fn grid(&self) -> &str {
        &self.columns["grid"]
    }

    pub fn is_readable(&self) -> bool {
        matches!(self.toy(), "cars" | "klotski")
    }

    pub fn corners(&self) -> Quad {
        let numbers =
            self.columns["corners"].split([' ', ',']).map(|number| number.parse().unwrap());
        let numbers: Vec<f32> = numbers.collect();
        Quad(std::array::from_fn(|corner| Point::new(numbers[2 * corner], numbers[2 * corner + 1])))
    }

    /// Compares a reading with the label, turned whichever way matches it best.
    pub fn mark(&self, reading: &Reading) -> Marks {
        let grid = self.columns["grid"].replace('x', "#");
        let size = Size::new(grid.split('/').count() as i32, grid.find('/').unwrap() as i32);
        let pieces = read_grid(size, &grid).unwrap();
        let mut label = Layout::new(reading.layout.toy(), size, pieces);
        label.mark_evident_targets();
        let mut side = Direction::from_side_name(&self.columns["exit"]);
        let mut turns = Vec::new();
        for _ in 0..4 {
            turns.push(Marks::of(reading, &label, side));
            label.turn();
            side = side.map(Direction::turned);
        }
        turns.into_iter().min_by_key(|marks| marks.wrong_cells.len()).unwrap()
    }
}

pub struct Marks {
    wrong_cells: Vec<Cell>,
    pub has_right_target: bool,
    /// `None` where the picture shows no exit.
    pub has_right_exit: Option<bool>,
    /// A doubt is on or beside a cell that was misread.
    pub is_warned: bool,
}

impl Marks {
    fn of(reading: &Reading, label: &Layout, side: Option<Direction>) -> Self {
        let layout = &reading.layout;
        let rect_at =
            |layout: &Layout, cell| layout.piece_at(cell).map(|index| layout.pieces[index].rect);
        let target = |layout: &Layout| layout.target().map(|index| layout.pieces[index].rect);
        let is_wrong = |&cell: &Cell| {
            label.size != layout.size || rect_at(label, cell) != rect_at(layout, cell)
        };
        let wrong_cells: Vec<Cell> = layout.size.bounds().cells().filter(is_wrong).collect();
        let is_near = |doubt: &Rect, cell: &Cell| {
            doubt.contains(*cell)
                || Direction::ALL.iter().any(|&way| doubt.contains(cell.step(way)))
        };
        Self {
            has_right_target: target(label) == target(layout),
            has_right_exit: side.map(|side| layout.exit().is_some_and(|exit| exit.side == side)),
            is_warned: reading
                .doubtful
                .iter()
                .any(|doubt| wrong_cells.iter().any(|cell| is_near(doubt, cell))),
            wrong_cells,
        }
    }

    pub fn is_exact(&self) -> bool {
        self.wrong_cells.is_empty()
    }
}
