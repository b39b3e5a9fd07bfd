//! Blocks of any shape, with a goal that shows the pieces that matter.

use unjam_core::{Cell, Direction, Fault, Kind, Layout, Piece, Region, Role, Toy};

use super::Attempt;
use super::letters::SOMETIMES_LABELS;
use crate::marks::{self, BLANK, SPACE};
use crate::problem::{Problem, Warning};
use crate::scan::{Grid, Pair};
use crate::settings::Settings;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    Empty,
    Wall,
    /// Each of its cells is a piece, and they are all alike.
    Singles,
    Label,
}

/// How much a text that names no toy looks like blocks.
pub enum Sign {
    /// It does if nothing is wrong with it.
    Likely,
    Sure,
}

pub fn sign(Pair { start, goal, untitled_goal, .. }: &Pair) -> Option<Sign> {
    let labels =
        |grid: &Grid| Vec::from_iter(grid.marks.iter().copied().filter(|&it| !marks::is_empty(it)));
    let (pieces, kinds) = (labels(start), start.distinct_marks().len());
    let is_slider = kinds + 1 >= start.marks.len() && pieces.len() + 1 >= start.marks.len();
    let is_numbered = pieces.iter().all(|&mark| marks::is_number(mark) || "xX#".contains(mark));
    let Some(goal) = goal else {
        let is_lettered = pieces.iter().all(char::is_ascii_uppercase) && start.size.rows > 1;
        return (is_slider && is_lettered && kinds > 5 && pieces.len() < kinds)
            .then_some(Sign::Sure);
    };
    // Number tiles whose goal lacks one number have a slip, and two whole boards may be two puzzles.
    let is_partial = labels(goal).len() + 1 < pieces.len();
    match untitled_goal {
        Some(_) => (is_partial || is_slider && !is_numbered).then_some(Sign::Likely),
        None if is_numbered && 2 * kinds > start.marks.len() => {
            (is_partial || !is_slider).then_some(Sign::Likely)
        }
        None => Some(Sign::Sure),
    }
}

/// Whether a row or a column at the edge is blank in both grids. It may be room for the pieces, or only
/// a spreadsheet's margin.
fn has_blank_edge(Pair { start, goal, .. }: &Pair) -> bool {
    let is_blank = |cell: Cell| goal.iter().chain([start]).all(|it| it.get(cell) == Some(BLANK));
    Direction::ALL.iter().any(|&side| {
        start
            .size
            .bounds()
            .cells()
            .filter(|cell| start.get(cell.step(side)).is_none())
            .all(is_blank)
    })
}

pub fn read(pair: &Pair, stated: &Settings) -> Result<Attempt, Problem> {
    let Pair { start, goal, .. } = pair;
    let size = start.size;
    if !Toy::Blocks.rules().allows_size(size) {
        return Err(Problem::Fault(Fault::Size { toy: Toy::Blocks, size }));
    }
    if let Some(stated) = stated.size.filter(|&stated| stated != size) {
        return Err(Problem::NotStatedSize { found: size, stated });
    }
    if stated.size.is_none() && has_blank_edge(pair) {
        return Err(Problem::UnclearEdges { line: pair.first_line });
    }
    let mut attempt = Attempt { marks: start.marks.clone(), ..Attempt::new(Toy::Blocks, size) };
    let Attempt { layout, problems, warnings, .. } = &mut attempt;
    let mut meaning_of = |mark| match meaning(mark, start, goal.as_ref(), warnings) {
        Meaning::Label if stated.singles == Some(true) => (mark, Meaning::Singles),
        meaning => (mark, meaning),
    };
    let meanings = Vec::from_iter(start.distinct_marks().into_iter().map(&mut meaning_of));
    layout.pieces = meanings.iter().flat_map(|&(mark, it)| pieces(start, mark, it)).collect();
    layout.sort();
    stated.colour(layout);
    // Some programs draw a door, which only one piece may pass, as dashes in a wall.
    let is_in_wall =
        |cell: &Cell| Direction::ALL.iter().any(|&way| start.get(cell.step(way)) == Some('#'));
    let may_be_door = meanings.contains(&('-', Meaning::Empty)) && start.marks.contains(&'.');
    let door = start.cells_with('-').into_iter().find(is_in_wall).filter(|_| may_be_door);
    problems.extend(door.map(|cell| Problem::Door { cell }));
    problems.extend(make_alike(layout, stated).err());
    problems.extend(goal.as_ref().and_then(|goal| place_goals(layout, goal, &meanings).err()));
    let are_cars = stated.toy.is_none() && stated.lanes.is_none() && are_cars(layout);
    layout.set_lanes(stated.lanes.unwrap_or(are_cars));
    warnings.extend(are_cars.then_some(Warning::AssumedLanes));
    Ok(attempt)
}

/// A mark means what it does in the other toys, unless the text plainly uses it as a label.
fn meaning(mark: char, start: &Grid, goal: Option<&Grid>, warnings: &mut Vec<Warning>) -> Meaning {
    let region =
        |grid: &Grid| Region::of(&grid.cells_with(mark)).filter(|it| it.detached().is_none());
    let (own, wanted) = (region(start), goal.and_then(region));
    let is_moved = own.zip(wanted).is_some_and(|(own, it)| own != it && own.shape() == it.shape());
    // Among 1 and 2, 0 is one more label, and so is x between w and y.
    let is_in_series = own.is_some()
        && start
            .marks
            .iter()
            .any(|&it| it.is_alphanumeric() && u32::from(it).abs_diff(mark.into()) == 1);
    let has_capitals = start.marks.iter().any(char::is_ascii_uppercase);
    let is_empty = |mark: char| marks::is_empty(mark) || mark == 'o' && has_capitals;
    let sureness = |&mark: &char| {
        (mark == '.', !SOMETIMES_LABELS.contains(&mark), start.cells_with(mark).len())
    };
    let surest = start.marks.iter().copied().filter(|&it| is_empty(it)).max_by_key(sureness);
    let gap = surest.map_or('.', |gap| if gap == BLANK { SPACE } else { gap });
    match mark {
        BLANK => Meaning::Empty,
        '#' => Meaning::Wall,
        'x' if has_capitals && !is_moved && !is_in_series => Meaning::Wall,
        _ if marks::is_soldier(mark) && is_moved && start.cells_with(mark).len() > 1 => {
            warnings.push(Warning::ReadAsPiece { mark, gap });
            Meaning::Label
        }
        _ if marks::is_soldier(mark) => Meaning::Singles,
        _ if Some(mark) == surest => Meaning::Empty,
        _ if !is_empty(mark) || is_moved || is_in_series => Meaning::Label,
        _ if SOMETIMES_LABELS.contains(&mark) && own.is_some() => {
            warnings.push(Warning::ReadAsPiece { mark, gap });
            Meaning::Label
        }
        _ => {
            warnings.push(Warning::BothEmpty { marks: [mark, gap] });
            Meaning::Empty
        }
    }
}

fn pieces(grid: &Grid, mark: char, meaning: Meaning) -> Vec<Piece> {
    let cells = grid.cells_with(mark);
    match meaning {
        Meaning::Empty => Vec::new(),
        Meaning::Wall => cells.into_iter().map(Piece::wall).collect(),
        Meaning::Singles => cells.iter().map(|cell| Piece::new(mark, cell.rect())).collect(),
        Meaning::Label => Vec::from_iter(Region::of(&cells).map(|it| Piece::new(mark, it))),
    }
}

fn labelled(layout: &Layout, label: char) -> Result<usize, Problem> {
    let mut blocks = layout.indices_of(Kind::Block);
    (blocks.find(|&block| layout.pieces[block].label.starts_with(label)))
        .ok_or(Problem::NoSuchPiece { label })
}

/// Pieces with one label are alike, and so are those whose labels a `like:` line joins.
fn make_alike(layout: &mut Layout, stated: &Settings) -> Result<(), Problem> {
    let mut groups = Vec::from_iter(layout.pieces.iter().map(|piece| piece.label.clone()));
    for labels in &stated.like {
        let members: Vec<usize> =
            labels.chars().map(|it| labelled(layout, it)).collect::<Result<_, _>>()?;
        for pair in members.windows(2) {
            let [first, second] = [pair[0], pair[1]].map(|member| &layout.pieces[member]);
            if first.region().shape() != second.region().shape() {
                return Err(Problem::NotAlike {
                    labels: [first, second].map(|it| it.label.clone()),
                });
            }
            let [kept, joining] = [pair[0], pair[1]].map(|member| groups[member].clone());
            groups
                .iter_mut()
                .filter(|group| **group == joining)
                .for_each(|it| it.clone_from(&kept));
        }
    }
    layout.group_by(groups.into_iter().map(Some));
    Ok(())
}

fn place_goals(
    layout: &mut Layout,
    goal: &Grid,
    meanings: &[(char, Meaning)],
) -> Result<(), Problem> {
    if goal.size != layout.size {
        return Err(Problem::GoalSize { goal: goal.size, board: layout.size });
    }
    for label in goal.distinct_marks() {
        let meaning = match meanings.iter().find(|&&(mark, _)| mark == label) {
            Some((_, Meaning::Empty | Meaning::Wall)) => continue,
            Some(&(_, meaning)) => meaning,
            None if marks::is_empty(label) || "?*#".contains(label) => continue,
            None => return Err(Problem::NoSuchPiece { label }),
        };
        let piece = labelled(layout, label)?;
        let own = layout.pieces[piece].region();
        // A piece in two parts is the cause of any other shape, and has a fault of its own.
        for wanted in pieces(goal, label, meaning).into_iter().filter(|_| own.detached().is_none())
        {
            if own.shape() != wanted.region().shape() {
                return Err(Problem::GoalShape { label: wanted.label, cell: own.first() });
            }
            layout.add_goal(piece, wanted.rect.origin()).ok_or(Problem::TooManyInGoal { label })?;
        }
    }
    Ok(())
}

/// Whether it is a board of the car toy, whose goal leaves each car in its lane.
fn are_cars(layout: &Layout) -> bool {
    let rules = Toy::Cars.rules();
    let is_car = |piece: &Piece| {
        let is_in_lane = |goal: Region| match piece.rect.is_horizontal() {
            true => goal.rect.row == piece.rect.row,
            false => goal.rect.col == piece.rect.col,
        };
        rules.kind_of(piece.rect.size(), Role::Plain).is_some()
            && piece.goal().is_none_or(is_in_lane)
    };
    rules.allows_size(layout.size)
        && layout.pieces.iter().all(|piece| piece.is_wall() || is_car(piece))
}
