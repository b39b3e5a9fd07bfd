//! Blocks of any shape. A dot is empty, a hash is a wall, and every other character labels one piece.

mod sections;

use sections::{Reading, Row, Sections, Setting, usual_width};
use unjam_core::{Fault, Layout, Piece, Puzzle, Size, Toy, read_regions};

use crate::lines::Line;
use crate::problem::{Misread, Problem};
use crate::settings::Settings;

/// Whether a text says that it is of this toy.
pub fn is_stated(lines: &[Line]) -> bool {
    let says_so = |setting: &Setting| {
        setting.name == "toy" && setting.value.eq_ignore_ascii_case(Toy::Blocks.name())
    };
    Sections::of(lines, Reading::Lenient).settings.iter().any(says_so)
}

pub fn read(lines: &[Line]) -> Result<Layout, Misread> {
    let literal = layout_of(Sections::of(lines, Reading::Literal));
    if literal.as_ref().is_ok_and(|layout| Puzzle::new(layout.clone()).is_ok()) {
        return literal;
    }
    layout_of(Sections::of(lines, Reading::Lenient))
}

fn layout_of(Sections { settings, board, goal, .. }: Sections) -> Result<Layout, Misread> {
    let size = size_of(&board)?.ok_or(Problem::Empty)?;
    if !Toy::Blocks.rules().allows_size(size) {
        return Err(Problem::Fault(Fault::Size { toy: Toy::Blocks, size }).into());
    }
    let mut layout = Layout::new(Toy::Blocks, size, pieces_of(&board, size));
    match apply(&settings, &mut layout).and_then(|()| place_goals(&goal, &mut layout)) {
        Ok(()) => Ok(layout),
        Err(problem) => Err(Misread { problem, drawable: Some(Box::new(layout)) }),
    }
}

/// `None` for no rows.
fn size_of(rows: &[Row]) -> Result<Option<Size>, Problem> {
    let Some(expected) = usual_width(rows.iter()) else { return Ok(None) };
    match (1..).zip(rows).find(|(_, row)| row.marks.len() != expected) {
        Some((row, Row { line, marks })) => {
            Err(Problem::UnevenRow { line: *line, row, cells: marks.len(), expected })
        }
        None => Ok(Some(Size::new(rows.len() as i32, expected as i32))),
    }
}

fn pieces_of(rows: &[Row], size: Size) -> Vec<Piece> {
    read_regions(size, &Vec::from_iter(rows.iter().flat_map(|row| row.marks.iter().copied())))
}

fn labelled(layout: &Layout, label: &str) -> Option<usize> {
    layout.pieces.iter().position(|piece| !piece.is_wall() && piece.label == label)
}

fn apply(settings: &[Setting], layout: &mut Layout) -> Result<(), Problem> {
    for setting @ Setting { line, name, value } in settings {
        let line = *line;
        let first = settings.iter().take(100).find(|other| other.name == *name).unwrap_or(setting);
        if !first.value.eq_ignore_ascii_case(value) {
            return Err(Problem::Disagreement { line, earlier: first.line });
        }
        let (mut stated, setting) = (Settings::default(), format!("{name}: {value}"));
        match (*name, &*value.to_ascii_lowercase()) {
            ("toy", _) => {}
            ("lanes", "yes" | "true" | "on" | "1" | "是") => layout.set_lanes(true),
            ("lanes", "no" | "false" | "off" | "0" | "否") => layout.set_lanes(false),
            ("lanes", _) => return Err(Problem::BadLanes { line }),
            ("exit" | "target", _) => return Err(Problem::UnusedSetting { line, setting }),
            _ => stated.set(name, value).ok_or(Problem::not_understood(line, &setting))?,
        }
        if let Some(stated) = stated.size.filter(|&size| size != layout.size) {
            return Err(Problem::NotStatedSize { found: layout.size, stated });
        }
        for (label, colour) in stated.colours {
            let piece = labelled(layout, &label)
                .ok_or(Problem::UnusedSetting { line, setting: setting.clone() })?;
            layout.pieces[piece].colour = Some(colour);
        }
    }
    Ok(())
}

fn place_goals(rows: &[Row], layout: &mut Layout) -> Result<(), Problem> {
    let Some(size) = size_of(rows)? else { return Ok(()) };
    if size != layout.size {
        return Err(Problem::GoalSize { goal: size, board: layout.size });
    }
    for goal in pieces_of(rows, size).into_iter().filter(|goal| !goal.is_wall()) {
        let label = goal.label.clone();
        let Some(piece) = labelled(layout, &label) else {
            return Err(Problem::NoSuchTarget { label });
        };
        let own = layout.pieces[piece].region();
        if own.shape() == goal.region().shape() {
            layout.place_goal(piece, goal.rect.origin());
        } else if own.detached().is_none() {
            // A piece in two parts is the cause, and has a fault of its own.
            return Err(Problem::GoalShape { label, cell: own.first() });
        }
    }
    Ok(())
}
