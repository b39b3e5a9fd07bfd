//! The marks that go under and over the pieces.

use unjam_app::{
    AimMark, Badge, GoalMark, HomeMark, LaterPush, MarkPlace, Route, Scene, Suggestion, presenter,
};
use unjam_core::{Cell, Direction, Exit, Rect, Region, Repair, Size, Toy};

use unjam_app::shapes::{CELL, Spot, degrees, outline, rounded};

const BARB: i32 = 22;

fn headings(route: &Route) -> impl Iterator<Item = Direction> {
    let heading =
        |pair: &[Cell]| Direction::ALL.into_iter().find(|&way| pair[0].step(way) == pair[1]);
    route.trail.windows(2).filter_map(heading)
}

/// A finger that lands on a piece and sets off the way that it must go.
pub fn demo(route: &Route) -> String {
    let Some((&from, heading)) = route.trail.first().zip(headings(route).next()) else {
        return String::new();
    };
    let (Spot { x, y }, angle) = (Spot::centre_of(route.shape.at(from)), degrees(heading));
    format!(
        r##"<g transform="translate({x} {y}) rotate({angle})"><g class="finger"><use href="#finger" transform="rotate({}) translate(-50 -55)"/></g></g>"##,
        -angle
    )
}

/// A finger that taps on a piece.
pub fn pointer(rect: Rect) -> String {
    let Spot { x, y } = Spot::centre_of(rect);
    format!(
        r##"<g transform="translate({x} {y})"><g class="finger pointing"><use href="#finger" x="-50" y="-45"/></g></g>"##
    )
}

/// Where the piece will stop.
pub fn ghost(route: &Route, paint: &str) -> String {
    format!(r#"<g class="guide" data-paint="{paint}">{}</g>"#, outline("ghost", route.stop, 6, 18))
}

/// The tint of a goal, which goes under the pieces.
pub fn goal_floor(GoalMark { region, paint, .. }: &GoalMark) -> String {
    format!(r#"<g data-paint="{paint}">{}</g>"#, outline("goal-floor", *region, 2, 12))
}

/// Its dashes and its badge, which go over them. The badge's caption is still to be written.
pub fn goal(region: Region) -> String {
    let (x, y) = (region.first().col * CELL + 6, region.first().row * CELL + 6);
    let dashes = outline("goal-edge", region, 1, 12) + &outline("goal-dashes", region, 1, 12);
    format!(
        r#"{dashes}<circle class="goal-badge" cx="{x}" cy="{y}" r="21"/><text class="caption" x="{x}" y="{y}" font-size="26"></text>"#
    )
}

/// Where a hint says to get a piece first, with a bull's-eye on the cell that it reaches last. Other
/// pieces still stand there, so it goes over them.
pub fn aim(AimMark { from, to }: AimMark) -> String {
    let furthest =
        to.cells().max_by_key(|cell| cell.distance(from.origin()) + cell.distance(from.last()));
    let Spot { x, y } = Spot::centre_of(furthest.map_or(to.rect, Cell::rect));
    let outline = outline("way-edge", to, 4, 20) + &outline("way", to, 4, 20);
    format!(
        r#"{outline}<g class="aim" transform="translate({x} {y})"><circle r="25"/><circle r="8"/></g>"#
    )
}

/// How a piece may really be, in dashes.
pub fn suggestion(Suggestion { as_drawn, repair }: Suggestion, scene: &Scene) -> String {
    let path = |Spot { x, y }, angle: i32, shape: &str| {
        let line = |class| format!(r#"<path class="{class}" d="{shape}"/>"#);
        let lines = line("arrow-edge") + &line("arrow");
        format!(r#"<g transform="translate({x} {y}) rotate({angle})">{lines}</g>"#)
    };
    let marks = match repair {
        Repair::Redraw(region) => {
            outline("ghost-edge", region, 5, 20) + &outline("ghost", region, 5, 20)
        }
        Repair::Remove => path(Spot::centre_of(as_drawn), 0, "M-26-26l52 52m0-52l-52 52"),
        Repair::Aim(exit) => {
            let width = scene.toy.rules().exit_width();
            let doorstep = Spot::centre_of(exit.doorstep(Size::new(width, width), scene.size));
            let rim = doorstep.moved(exit.side, width * CELL / 2);
            path(rim, degrees(exit.side), "M-74 0h14m22 0h14m22 0h34M4-28l28 28-28 28")
        }
    };
    format!(r#"<g class="suggestion">{marks}</g>"#)
}

/// It runs from the piece's nose to the ghost's, and so leaves the caption clear.
pub fn arrow(route: &Route, exit: Option<Exit>) -> String {
    let half_length = |way: Direction| {
        let cells = if way.is_horizontal() { route.shape.cols } else { route.shape.rows };
        cells * CELL / 2
    };
    let mut spots: Vec<Spot> =
        route.trail.iter().map(|&cell| Spot::centre_of(route.shape.at(cell))).collect();
    let mut ways: Vec<Direction> = headings(route).collect();
    let Some(&stop) = spots.last() else { return String::new() };
    if let Some(exit) = exit
        && route.goes_out
    {
        spots.push(stop.moved(exit.side, half_length(exit.side) + 40));
        ways.push(exit.side);
    }
    let (Some(&opening), Some(&closing)) = (ways.first(), ways.last()) else {
        return String::new();
    };
    let is_straight = ways.iter().all(|&way| way == opening);

    let tip = match (route.goes_out, is_straight) {
        (true, _) => spots[ways.len()],
        (false, true) => stop.moved(closing, half_length(closing) - 24),
        (false, false) => stop.moved(closing, 16),
    };
    // On a piece of one cell it starts near the edge, clear of a two-digit number.
    let nose = (half_length(opening) - 20).max(44);
    let mut shaft = vec![spots[0].moved(opening, if is_straight { nose } else { nose.min(60) })];
    if !is_straight {
        shaft.extend(&spots[1..ways.len()]);
    }
    shaft.push(tip);
    let barb = |side: i32| tip.moved(closing, -BARB).moved(closing.turned(), BARB * side);
    let lines = |class| polyline(class, &shaft) + &polyline(class, &[barb(1), tip, barb(-1)]);
    format!(r#"<g class="guide">{}{}</g>"#, lines("arrow-edge"), lines("arrow"))
}

/// A small arrow on each seam that a later push crosses, where it leaves the numbers clear. The
/// further off the push is, the fainter.
pub fn later_push(turn: usize, LaterPush { cells, direction }: &LaterPush) -> String {
    let arrow = |cell: &Cell| {
        let Spot { x, y } = Spot::centre_of(cell.rect()).moved(*direction, CELL / 2);
        let line = |class| format!(r#"<path class="{class}" d="M-15 0h30M3-12l12 12-12 12"/>"#);
        let (angle, lines) = (degrees(*direction), line("arrow-edge") + &line("arrow"));
        format!(r#"<g transform="translate({x} {y}) rotate({angle})">{lines}</g>"#)
    };
    format!(
        r#"<g class="guide later" data-turn="{turn}">{}</g>"#,
        String::from_iter(cells.iter().map(arrow))
    )
}

fn polyline(class: &str, spots: &[Spot]) -> String {
    let points: String = spots.iter().map(|Spot { x, y }| format!("{x},{y} ")).collect();
    format!(r#"<polyline class="{class}" points="{points}"/>"#)
}

/// The mark goes on the first cell, where it leaves a car's letter or star clear.
pub fn doubt(toy: Toy, rect: Rect) -> String {
    let middle = Spot::centre_of(rect.origin().rect());
    let corner = middle.moved(Direction::Up, 30).moved(Direction::Left, 30);
    let (Spot { x, y }, scale) = if presenter(toy).mark_place() == MarkPlace::Corner {
        (corner, "0.65")
    } else {
        (middle, "1")
    };
    format!(
        r#"<g class="doubt" data-paint="yellow" transform="translate({x} {y}) scale({scale})"><circle r="28"/><text class="caption" font-size="44">?</text></g>"#
    )
}

/// It sits on the top-right corner, where it leaves a star clear.
pub fn badge(badge: Badge) -> String {
    let (rect, icon) = match badge {
        Badge::Turn(rect) => {
            (rect, r##"<use href="#i-restart" transform="scale(-1.7 1.7) translate(-12 -12)"/>"##)
        }
        Badge::Colour(rect) => {
            (rect, r##"<use href="#palette" stroke="none" transform="translate(-24 -26)"/>"##)
        }
    };
    let (x, y) = ((rect.col + rect.width) * CELL - 26, rect.row * CELL + 26);
    format!(r#"<g class="badge" transform="translate({x} {y})"><circle r="30"/>{icon}</g>"#)
}

/// A cell that a hint's piece must pass through.
pub fn way(cell: Cell) -> String {
    rounded("way-edge", cell.rect(), 10, 13) + &rounded("way", cell.rect(), 10, 13)
}

/// The number of a link in a hint's chain.
pub fn link(number: usize, rect: Rect) -> String {
    let (x, y) = (rect.col * CELL + 27, rect.row * CELL + 27);
    format!(
        r#"<g class="link" transform="translate({x} {y})"><circle r="23"/><text class="caption" font-size="32">{number}</text></g>"#
    )
}

/// A badge on the edge of the cell where a card must end.
pub fn home(HomeMark { cell, words, paint }: &HomeMark) -> String {
    let (x, y) = (cell.col * CELL, cell.row * CELL);
    let top = if cell.row == 0 { -14 } else { 88 };
    let middle = top + 9;
    format!(
        r#"<g class="home" data-paint="{paint}" transform="translate({x} {y})"><rect class="home-edge" x="1.5" y="1.5" width="97" height="97" rx="12"/><rect class="home-flag" x="23" y="{top}" width="54" height="18" rx="9"/><text class="caption" x="50" y="{middle}" font-size="12">{words}</text></g>"#
    )
}

/// The button that joins two tiles of a picture.
pub fn seam([first, second]: [Cell; 2]) -> String {
    let Spot { x, y } = Spot::centre_of(Rect::spanning(first, second));
    format!(
        r##"<g class="seam" transform="translate({x} {y})"><circle r="15"/><use href="#i-link" transform="scale(.8) translate(-12 -12)"/></g>"##
    )
}

/// A dashed line where a piece could be split.
pub fn cut([first, second]: [Cell; 2]) -> String {
    let (x, y, way) =
        (second.col * CELL, second.row * CELL, if first.row == second.row { 'v' } else { 'h' });
    format!(r#"<path class="cut" d="M{x} {y}{way}{CELL}"/>"#)
}
