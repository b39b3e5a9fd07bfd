//! The rim, the floor and the exit.

use unjam_core::{Direction, Exit, Size, Toy};

use unjam_app::shapes::{CELL, RIM, Spot, degrees, rounded};

pub fn view_box(size: Size) -> String {
    let margin = RIM + 6;
    let (width, height) = (size.cols * CELL + 2 * margin, size.rows * CELL + 2 * margin);
    format!("-{margin} -{margin} {width} {height}")
}

pub fn tray(size: Size) -> String {
    let mut markup =
        rounded("rim", size.bounds(), -RIM, 34) + &rounded("floor", size.bounds(), 0, 8);
    markup.extend(size.bounds().cells().map(|cell| rounded("stud", cell.rect(), 8, 13)));
    markup
}

/// The gap and its arrow, with the exit's side and lane under the given attribute.
pub fn exit(toy: Toy, size: Size, exit: Exit, attribute: &str) -> String {
    let lanes = toy.rules().exit_width();
    let Spot { x, y } = Spot::centre_of(exit.doorstep(Size::new(lanes, lanes), size));
    let (angle, half) = (degrees(exit.side), lanes * CELL / 2);
    let (top, height, depth) = (4 - half, 2 * half - 8, RIM + 1);
    format!(
        r#"<g {attribute}="{},{}" transform="translate({x} {y}) rotate({angle}) translate({half} 0)"><rect class="gap" y="{top}" width="{depth}" height="{height}"/><path class="exit-arrow" d="M13-22l20 22-20 22"/></g>"#,
        exit.side.side_name(),
        exit.lane,
    )
}

/// The numbers of the rows and the columns, on sides of the rim that the exit leaves whole.
pub fn coordinates(size: Size, exit: Option<Exit>) -> String {
    let on_rim = |usual: Direction, cells: i32| {
        if exit.is_some_and(|exit| exit.side == usual) { cells * CELL + RIM / 2 } else { -RIM / 2 }
    };
    let middle = |line: i32| line * CELL + CELL / 2;
    let rows = (0..size.rows).map(|row| (row, on_rim(Direction::Left, size.cols), middle(row)));
    let columns = (0..size.cols).map(|col| (col, middle(col), on_rim(Direction::Up, size.rows)));
    let number =
        |(line, x, y)| format!(r#"<text class="coordinate" x="{x}" y="{y}">{}</text>"#, line + 1);
    rows.chain(columns).map(number).collect()
}

/// A dot on the rim, at a place that a tap would choose.
pub fn exit_choice(toy: Toy, size: Size, exit: Exit) -> String {
    let width = toy.rules().exit_width();
    let doorstep = Spot::centre_of(exit.doorstep(Size::new(width, width), size));
    let Spot { x, y } = doorstep.moved(exit.side, (width * CELL + RIM) / 2);
    format!(r#"<circle class="exit-choice" cx="{x}" cy="{y}" r="9"/>"#)
}

/// Something to press for each cell, for keyboards, screen readers and scripts.
pub fn cell_buttons(size: Size) -> String {
    let button = |unjam_core::Cell { row, col }| {
        let (x, y) = (col * CELL, row * CELL);
        format!(
            r#"<rect class="cell" role="button" data-cell="{row},{col}" x="{x}" y="{y}" width="{CELL}" height="{CELL}"/>"#
        )
    };
    size.bounds().cells().map(button).collect()
}
