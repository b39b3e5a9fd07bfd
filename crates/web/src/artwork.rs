//! SVG markup for the board's parts. A cell is 100 units. Only numbers and fixed names go in, never
//! a user's text.

use unjam_app::{Route, Sprite};
use unjam_core::{Cell, Direction, Exit, Kind, Rect, Size, Toy};

pub const CELL: i32 = 100;
pub const RIM: i32 = 34;

/// A rounded rectangle, `inset` within the cells of `rect`.
pub fn rounded(class: &str, rect: Rect, inset: i32, radius: i32) -> String {
    let (x, y) = (rect.col * CELL + inset, rect.row * CELL + inset);
    let (width, height) = (rect.width * CELL - 2 * inset, rect.height * CELL - 2 * inset);
    format!(
        r#"<rect class="{class}" x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}"/>"#
    )
}

pub fn one_cell(cell: Cell) -> Rect {
    Size::new(1, 1).at(cell)
}

fn centre(rect: Rect) -> (i32, i32) {
    ((2 * rect.col + rect.width) * CELL / 2, (2 * rect.row + rect.height) * CELL / 2)
}

/// The angle from facing right.
fn degrees(direction: Direction) -> i32 {
    (direction as i32 - 1) * 90
}

pub fn frame(toy: Toy, size: Size, exit: Option<Exit>) -> String {
    let mut markup =
        rounded("rim", size.bounds(), -RIM, 34) + &rounded("floor", size.bounds(), 0, 8);
    markup.extend(size.bounds().cells().map(|cell| rounded("stud", one_cell(cell), 8, 13)));
    if let Some(exit) = exit {
        let lanes = if toy == Toy::Klotski { 2 } else { 1 };
        let (x, y) = centre(exit.doorstep(Size::new(lanes, lanes), size));
        let (angle, half) = (degrees(exit.side), lanes * CELL / 2);
        let (top, height, depth) = (4 - half, 2 * half - 8, RIM + 1);
        markup += &format!(
            r#"<g data-exit="{},{}" transform="translate({x} {y}) rotate({angle}) translate({half} 0)"><rect class="gap" y="{top}" width="{depth}" height="{height}"/><path class="exit-arrow" d="M13-22l20 22-20 22"/></g>"#,
            exit.side.side_name(),
            exit.lane,
        );
    }
    markup
}

/// A dot on the rim at every place where the exit could go.
pub fn exit_choices(size: Size) -> String {
    let mut markup = String::new();
    for side in Direction::ALL {
        for lane in 0..(Exit { side, lane: 0 }).lanes(size) {
            let (x, y) = centre(Exit { side, lane }.doorstep(Size::new(1, 1), size));
            let ((rows, cols), out) = (side.delta(), (CELL + RIM) / 2);
            let (x, y) = (x + cols * out, y + rows * out);
            markup += &format!(r#"<circle class="exit-choice" cx="{x}" cy="{y}" r="9"/>"#);
        }
    }
    markup
}

/// Where a caption's middle is, and its size.
pub type Lettering = (i32, i32, i32);

/// A piece at the origin, and where its two captions go. A target faces the exit.
pub fn piece(toy: Toy, sprite: &Sprite, exit: Option<Exit>) -> (String, [Lettering; 2]) {
    let shape = sprite.rect.size().bounds();
    let (x, y) = centre(shape);
    let usual = if shape.is_horizontal() { Direction::Right } else { Direction::Down };
    let faces =
        |exit: &Exit| sprite.is_target && exit.side.is_horizontal() == shape.is_horizontal();
    let facing = exit.filter(faces).map_or(usual, |exit| exit.side);
    let vehicle = |name: &str, roof: i32| {
        let (angle, back, (rows, cols)) =
            (degrees(facing), shape.length() * CELL / 2, facing.delta());
        let size = if sprite.is_target { 54 } else { 30 };
        let place = format!("translate({x} {y}) rotate({angle}) translate(-{back} -50)");
        let lettering = (x + cols * roof, y + rows * roof, size);
        (format!(r##"<use href="#{name}" transform="{place}"/>"##), [lettering; 2])
    };
    let (art, letterings) = match sprite.kind {
        Some(Kind::Car) => vehicle("car", -13),
        Some(Kind::Truck) => vehicle("truck", -10),
        Some(Kind::Wall) => (r##"<use href="#wall"/>"##.to_owned(), [(0, 0, 0); 2]),
        _ => (tile(toy, shape), tile_letterings(sprite, (x, y))),
    };
    (rounded("body", shape, 0, 0) + &art + &rounded("outline", shape, 4, 18), letterings)
}

fn tile(toy: Toy, shape: Rect) -> String {
    let (width, height) = (shape.width * CELL - 8, shape.height * CELL - 13);
    let face = |class: &str, y: i32| {
        format!(
            r#"<rect class="{class}" x="4" y="{y}" width="{width}" height="{height}" rx="11"/>"#
        )
    };
    let mut markup = face("tile", 9) + &face("tile-shade", 9) + &face("tile", 4);
    if toy == Toy::Klotski {
        for line in 0..shape.width * 4 {
            let (x, sway, half) = (14 + line * 24 + line % 3 * 2, 5 - line % 2 * 9, height / 2 - 4);
            markup += &format!(
                r#"<path class="grain" d="M{x} 8q{sway} {} 0 {half}t0 {half}"/>"#,
                half / 2
            );
        }
    }
    let (width, height) = (width - 12, height - 12);
    markup
        + &format!(
            r#"<rect class="inlay" x="10" y="10" width="{width}" height="{height}" rx="7"/>"#
        )
}

fn tile_letterings(sprite: &Sprite, (x, y): (i32, i32)) -> [Lettering; 2] {
    let has_small = !sprite.captions[1].is_empty();
    let (size, rise, small_size, drop) = match sprite.kind {
        Some(Kind::Big) => (70, 16, 24, 46),
        Some(Kind::General) if sprite.rect.is_horizontal() => (46, 10, 17, 24),
        Some(Kind::General) => (50, 14, 17, 60),
        Some(Kind::Card) => (44, 10, 15, 23),
        _ => (46, 0, 0, 0),
    };
    [(x, y - 3 - if has_small { rise } else { 0 }, size), (x, y - 3 + drop, small_size)]
}

fn polyline(class: &str, points: impl Iterator<Item = (i32, i32)>) -> String {
    let points: String = points.map(|(x, y)| format!("{x},{y} ")).collect();
    format!(r#"<polyline class="{class}" points="{points}"/>"#)
}

fn centres(route: &Route) -> Vec<(i32, i32)> {
    route.trail.iter().map(|&cell| centre(route.shape.at(cell))).collect()
}

/// The cells that the last move left behind, each with a chevron for the way that it went.
pub fn trail(route: &Route) -> String {
    let mut markup = String::new();
    for (&from, &to) in route.trail.iter().zip(&route.trail[1..]) {
        let heading = Direction::ALL.into_iter().find(|&it| from.step(it) == to);
        let angle = heading.map_or(0, degrees);
        for cell in route.shape.at(from).cells().filter(|&it| !route.shape.at(to).contains(it)) {
            let (x, y) = centre(one_cell(cell));
            markup += &rounded("trail", one_cell(cell), 8, 13);
            markup += &format!(
                r#"<path class="track" transform="translate({x} {y}) rotate({angle})" d="M-20-15l14 15-14 15M4-15l14 15-14 15"/>"#
            );
        }
    }
    markup
}

/// Where the piece will stop.
pub fn ghost(route: &Route, paint: &str) -> String {
    let stop = route.trail.last().map(|&cell| rounded("ghost", route.shape.at(cell), 6, 18));
    format!(r#"<g class="guide" data-paint="{paint}">{}</g>"#, stop.unwrap_or_default())
}

/// The mark on the piece that a move makes room for.
pub fn diamond(toy: Toy, rect: Rect) -> String {
    // A car's letter may be covered, but not a general's name.
    let corner = (rect.col * CELL + 28, rect.row * CELL + 28);
    let ((x, y), r) = if toy == Toy::Cars { (centre(rect), 28) } else { (corner, 17) };
    format!(r#"<path class="guide diamond" d="M{x} {y}m0-{r}l{r} {r}-{r} {r}-{r}-{r}z"/>"#)
}

pub fn arrow(route: &Route, exit: Option<Exit>) -> String {
    let mut points = centres(route);
    let Some(&end) = points.last() else { return String::new() };
    let half =
        |(x, y): (i32, i32)| (x.abs() * route.shape.cols + y.abs() * route.shape.rows) * CELL / 2;
    if let Some(exit) = exit.filter(|_| route.goes_out) {
        let (y, x) = exit.side.delta();
        points.push((end.0 + x * (half((x, y)) + 40), end.1 + y * (half((x, y)) + 40)));
    }
    let last = points.len() - 1;
    let heading = |from: usize| {
        let (a, b) = (points[from], points[from + 1]);
        ((b.0 - a.0).signum(), (b.1 - a.1).signum())
    };
    let (first, closing) = (heading(0), heading(last - 1));
    // The arrow runs from the piece's nose to the ghost's, and so leaves the caption clear.
    let is_straight = (0..last).all(|from| heading(from) == first);
    let shifted = |(x, y): (i32, i32), (dx, dy): (i32, i32), by: i32| (x + dx * by, y + dy * by);
    let tip = match route.goes_out {
        true => points[last],
        false => shifted(points[last], closing, if is_straight { half(closing) - 24 } else { 16 }),
    };
    let start =
        shifted(points[0], first, (half(first) - 20).min(if is_straight { CELL * 2 } else { 60 }));
    if is_straight {
        points.truncate(2);
    }
    let last = points.len() - 1;
    (points[0], points[last]) = (start, tip);
    let barb = |side: i32| shifted(shifted(tip, closing, -22), (closing.1, closing.0), 22 * side);
    let arrow = |class| {
        polyline(class, points.iter().copied())
            + &polyline(class, [barb(1), tip, barb(-1)].into_iter())
    };
    format!(r#"<g class="guide">{}{}</g>"#, arrow("arrow-edge"), arrow("arrow"))
}

pub fn doubt(cell: Cell) -> String {
    let (x, y) = centre(one_cell(cell));
    format!(
        r#"<g data-paint="yellow" transform="translate({x} {y})"><circle class="tile" r="33"/><text class="caption" font-size="52">?</text></g>"#
    )
}

/// A badge on the edge of the cell where card A or B must end.
pub fn home(cell: Cell, words: &str, paint: &str) -> String {
    let (x, y) = (cell.col * CELL, cell.row * CELL);
    let top = if cell.row == 0 { -14 } else { 88 };
    let middle = top + 9;
    format!(
        r#"<g class="home" data-paint="{paint}" transform="translate({x} {y})"><rect class="home-edge" x="1.5" y="1.5" width="97" height="97" rx="12"/><rect class="home-flag" x="23" y="{top}" width="54" height="18" rx="9"/><text class="caption" x="50" y="{middle}" font-size="12">{words}</text></g>"#
    )
}
