//! Writes a layout so that reading it back gives the same one.

use unjam_core::{Cell, Goal, Kind, Layout, Piece, Plain, Position, Puzzle, Rect, Size, TileOrder};

use crate::marks;
use crate::problem::{Column, Warning};
use crate::read::{Understood, read};
use crate::settings::Settings;

pub struct Written {
    /// The rows of a grid, or the lines of a list where no grid can hold the layout.
    pub lines: Vec<String>,
    pub is_grid: bool,
    /// Only what the lines don't tell.
    pub settings: Settings,
}

impl Written {
    /// The settings, then the board.
    pub fn text(&self) -> String {
        let entries = self.settings.entries();
        let settings = entries.iter().map(|(name, value)| format!("{name}: {value}"));
        settings.chain(self.lines.iter().cloned()).map(|line| line + "\n").collect()
    }
}

pub fn write(layout: &Layout) -> Written {
    if let Goal::Places { .. } = layout.goal() {
        return write_blocks(layout.clone());
    }
    if let Goal::Order(order) = layout.goal() {
        let layout = &layout.with_twins_numbered();
        let mut lines = rows_of(&layout.numbers(), layout);
        let usual = layout
            .parking_place()
            .and_then(|place| Layout::with_parking(layout.tile_area().size(), place));
        if usual.unwrap_or(Layout::bare(layout.toy(), layout.size)).goal() != layout.goal() {
            lines.push(format!("goal: {}", order_in_words(order, layout)));
        }
        let is_whole = Puzzle::new(layout.clone()).is_ok();
        return Written {
            lines,
            is_grid: true,
            settings: Settings { toy: (!is_whole).then_some(layout.toy()), ..Settings::default() },
        };
    }
    let layout = &layout.relabelled_for_text();
    let mut sorted = layout.clone();
    sorted.sort();
    let grid = draw(layout.size, layout.pieces.iter().map(|piece| (piece, piece.rect)));
    let has_labels = layout.pieces.iter().all(|piece| piece.label.chars().count() == 1);
    let as_grid = has_labels.then(|| plainest(&sorted, grid.clone(), true)).flatten();
    let as_list = || plainest(&sorted, list(&sorted), false);
    // Labels that neither format can carry give way to plain ones.
    let relabelled = || {
        let mut plain = sorted.clone();
        plain.pieces.clear();
        for (index, piece) in sorted.pieces.iter().enumerate() {
            let label = match sorted.target() {
                _ if piece.is_wall() => piece.label.clone(),
                Some(target) if target == index => "X".into(),
                _ => plain.spare_label(piece.rect.size()),
            };
            plain.pieces.push(piece.clone());
            plain.pieces[index].label = label;
        }
        let grid = draw(plain.size, plain.pieces.iter().map(|piece| (piece, piece.rect)));
        plainest(&plain, grid, true).or_else(|| plainest(&plain, list(&plain), false))
    };
    let unfinished = Written { lines: grid, is_grid: true, settings: all_settings(layout) };
    as_grid.or_else(as_list).or_else(relabelled).unwrap_or(unfinished)
}

fn write_blocks(mut layout: Layout) -> Written {
    let blocks = Vec::from_iter(layout.indices_of(Kind::Block));
    let goes_by_label = |layout: &Layout, &block: &usize| {
        let own = &layout.pieces[block];
        let is_evident = |&other: &usize| {
            let it = &layout.pieces[other];
            (it.label == own.label) == layout.are_alike(block, other)
                && (it.label != own.label || it.colour == own.colour)
        };
        own.rect.size() == Size::CELL && blocks.iter().all(is_evident)
    };
    let are_singles =
        !layout.groups().is_empty() && blocks.iter().all(|it| goes_by_label(&layout, it));
    if !are_singles {
        layout = layout.with_distinct_labels();
    }
    for &block in &blocks {
        let (label, spare) = (layout.pieces[block].label.clone(), layout.spare_label(Size::CELL));
        if label.contains(|mark| !marks::is_label(mark) || marks::stands_alone(mark)) {
            let same = blocks.iter().filter(|&&it| layout.pieces[it].label == label);
            Vec::from_iter(same)
                .into_iter()
                .for_each(|&it| layout.pieces[it].label.clone_from(&spare));
        }
    }
    let [mut lines, goal] = layout.marked_rows();
    lines.push(format!("goal: {}", goal.join("/")));
    let labels = |group: &Vec<usize>| group.iter().map(|&it| &*layout.pieces[it].label).collect();
    let colour = |piece: &Piece| Some((piece.label.clone(), piece.colour?));
    let mut colours = Vec::from_iter(layout.pieces.iter().filter_map(colour));
    colours.sort_by(|first, second| first.0.cmp(&second.0));
    colours.dedup();
    let settings = Settings {
        toy: Some(layout.toy()),
        lanes: layout.has_lanes().then_some(true),
        singles: are_singles.then_some(true),
        like: layout.groups().iter().filter(|_| !are_singles).map(labels).collect(),
        colours,
        ..Settings::default()
    };
    Written { lines, is_grid: true, settings }
}

/// The rows of some numbers on this board, with 0 for the gap and x for a wall.
fn rows_of(numbers: &[u8], board: &Layout) -> Vec<String> {
    let word = |(cell, number): (Cell, &u8)| match board.piece_at(cell) {
        Some(piece) if board.pieces[piece].is_wall() => "x".into(),
        _ => number.to_string(),
    };
    let words = Vec::from_iter(board.size.bounds().cells().zip(numbers).map(word));
    words.chunks(board.size.cols as usize).map(|row| row.join(" ")).collect()
}

fn order_in_words(order: &[u8], board: &Layout) -> String {
    TileOrder::of(order, board.size)
        .map_or_else(|| rows_of(order, board).join("/"), |goal| goal.name().into())
}

/// What a solution was searched for, to follow "with".
pub fn goal_in_words(layout: &Layout) -> String {
    let labels: Vec<String> = layout
        .targets()
        .iter()
        .map(|&index| Plain(&layout.pieces[index].label).to_string())
        .collect();
    match layout.goal() {
        Goal::Order(order) => format!("the goal \"{}\"", order_in_words(order, layout)),
        Goal::DriveOut(exit) | Goal::Escape(exit) => {
            format!("the target {} and the exit at the {}", labels.concat(), exit.side.side_name())
        }
        Goal::Places { has_lanes } => format!(
            "the goal \"{}\"{}",
            Vec::from_iter(layout.marked_rows()[1].iter().map(|row| Plain(row).to_string()))
                .join("/"),
            if *has_lanes { " and lanes" } else { "" }
        ),
        Goal::Exchange => format!("the targets {}", labels.join(" and ")),
    }
}

/// A position as rows of text, one character a cell.
pub fn picture(puzzle: &Puzzle, position: &Position) -> Vec<String> {
    let Layout { size, pieces, .. } = puzzle.layout();
    if let Goal::Order(_) = puzzle.layout().goal() {
        let number = |cell| pieces[puzzle.piece_on(position, cell)?].number();
        return rows_of(
            &Vec::from_iter(size.bounds().cells().map(|cell| number(cell).unwrap_or_default())),
            puzzle.layout(),
        );
    }
    if let Goal::Places { .. } = puzzle.layout().goal() {
        let [rows, _] = puzzle.layout_at(position).marked_rows();
        return rows.iter().map(|row| Plain(row).to_string()).collect();
    }
    let pieces = puzzle.layout().pieces.iter().enumerate();
    let standing = pieces.filter_map(|(index, piece)| Some((piece, puzzle.rect(position, index)?)));
    draw(puzzle.layout().size, standing)
}

fn draw<'a>(size: Size, pieces: impl Iterator<Item = (&'a Piece, Rect)>) -> Vec<String> {
    let pieces: Vec<_> = pieces.collect();
    let has_capitals = pieces
        .iter()
        .any(|(piece, _)| piece.label.contains(|letter: char| letter.is_ascii_uppercase()));
    let mut cells = vec!['.'; size.area() as usize];
    for (piece, rect) in pieces {
        let initial = piece.label.chars().next();
        let mark = match initial.filter(|&mark| marks::is_label(mark) || marks::is_soldier(mark)) {
            _ if piece.is_wall() && !has_capitals => '#',
            initial => initial.unwrap_or('?'),
        };
        for cell in rect.cells().filter(|&cell| size.bounds().contains(cell)) {
            cells[size.index(cell)] = mark;
        }
    }
    cells.chunks(size.cols as usize).map(String::from_iter).collect()
}

fn list(layout: &Layout) -> Vec<String> {
    let entry = |piece @ Piece { label, rect, .. }: &Piece| {
        let orientation = match rect.is_horizontal() {
            _ if piece.is_wall() => "wall",
            true => "H",
            false => "V",
        };
        let label = match label.chars().all(marks::is_label) {
            true => label.clone(),
            false => format!("\"{}\"", label.replace('"', "\"\"")),
        };
        format!("{label},{orientation},{},{},{}", rect.col + 1, rect.row + 1, rect.length())
    };
    let header = Column::ALL.map(Column::heading).join(",");
    std::iter::once(header).chain(layout.pieces.iter().map(entry)).collect()
}

fn all_settings(layout: &Layout) -> Settings {
    let (side, lane) = layout.exit().map(|exit| (exit.side, exit.lane)).unzip();
    let is_own = |piece: &&Piece| {
        layout.pieces.iter().filter(|other| other.label == piece.label).count() == 1
    };
    let colours = layout
        .pieces
        .iter()
        .filter(is_own)
        .filter_map(|piece| Some((piece.label.clone(), piece.colour?)));
    Settings {
        toy: Some(layout.toy()),
        size: Some(layout.size),
        side,
        lane,
        target: layout.target().map(|index| layout.pieces[index].label.clone()),
        colours: colours.collect(),
        names: Vec::from_iter(
            layout
                .pieces
                .iter()
                .filter(is_own)
                .filter_map(|piece| Some((piece.label.clone(), piece.general()?))),
        ),
        ..Settings::default()
    }
}

/// The lines with the fewest settings that read back as `sorted`, if any do.
fn plainest(sorted: &Layout, lines: Vec<String>, is_grid: bool) -> Option<Written> {
    let written =
        |settings: &Settings| Written { lines: lines.clone(), is_grid, settings: settings.clone() };
    let reads_back = |settings: &Settings| {
        read(&written(settings).text(), &Settings::default()).is_ok_and(
            |Understood { layout: back, warnings }| {
                let shape = |piece: &Piece| {
                    (
                        piece.label.clone(),
                        piece.rect,
                        piece.is_wall(),
                        piece.target(),
                        piece.general(),
                    )
                };
                warnings.iter().all(|warning| *warning == Warning::NoEmptyCell)
                    && (back.toy(), back.size, back.exit())
                        == (sorted.toy(), sorted.size, sorted.exit())
                    && back.pieces.iter().map(shape).eq(sorted.pieces.iter().map(shape))
            },
        )
    };
    let mut settings = Some(all_settings(sorted)).filter(reads_back)?;
    let omissions: [fn(Settings) -> Settings; 6] = [
        |settings| Settings { names: Vec::new(), ..settings },
        |settings| Settings { target: None, ..settings },
        |settings| Settings { toy: None, ..settings },
        |settings| Settings { size: None, ..settings },
        |settings| Settings { lane: None, ..settings },
        |settings| Settings { side: None, lane: None, ..settings },
    ];
    for omit in omissions {
        settings = Some(omit(settings.clone())).filter(reads_back).unwrap_or(settings);
    }
    Some(Written { lines, is_grid, settings })
}
