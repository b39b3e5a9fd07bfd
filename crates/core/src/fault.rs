//! What can be wrong with a layout, as data. `Display` gives the English wording.

use std::fmt::{self, Write};

use crate::layout::CARD_LABELS;
use crate::{Cell, Exit, Kind, Layout, Rect, Size, Toy};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the board has {} rows and {} columns, but {}", size.rows, size.cols, size_rule(*toy))]
    Size { toy: Toy, size: Size },
    #[error("{} at {} covers {} by {} cells, but {}",
        Plain(label), rect.origin(), rect.height, rect.width, shape_rule(*toy))]
    Shape { toy: Toy, label: String, rect: Rect },
    #[error("the {} at {} runs off the board", noun(*rect), rect.origin())]
    OffBoard { rect: Rect },
    #[error("{} and {} overlap at {cell}", Plain(later), Plain(earlier))]
    Overlap { earlier: String, later: String, cell: Cell },
    #[error("there is no target car: no X and no A")]
    NoTarget,
    #[error("the target {} at {} is not in line with the exit ({} side, lane {})",
        Plain(label), rect.origin(), exit.side.side_name(), exit.lane + 1)]
    TargetOutOfLane { label: String, rect: Rect, exit: Exit },
    #[error("there is no 2 by 2 piece to bring out")]
    NoBigPiece,
    #[error("there is a second 2 by 2 piece at {}", rect.origin())]
    SecondBigPiece { rect: Rect },
    #[error("no card is marked {label}")]
    MissingCard { label: &'static str },
    #[error("two cards are marked {label}: at {first} and at {second}")]
    CardTwice { label: &'static str, first: Cell, second: Cell },
    #[error("there is no gap, so no card can move; mark a gap with a dot")]
    NoGap,
}

impl Fault {
    /// The cells to point at.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Shape { rect, .. }
            | Self::OffBoard { rect }
            | Self::TargetOutOfLane { rect, .. }
            | Self::SecondBigPiece { rect } => rect.cells().collect(),
            Self::Overlap { cell, .. } => vec![*cell],
            Self::CardTwice { first, second, .. } => vec![*first, *second],
            _ => Vec::new(),
        }
    }
}

fn size_rule(toy: Toy) -> &'static str {
    match toy {
        Toy::Cars => "the car toy has 4 to 9 cells a side",
        Toy::Swap => "the card swap has 2 to 5 cells a side",
        Toy::Klotski => "Klotski has 5 rows and 4 columns",
    }
}

fn shape_rule(toy: Toy) -> &'static str {
    match toy {
        Toy::Cars => "a car is 2 cells long and a truck 3, in a straight line",
        Toy::Swap => "a card covers one cell",
        Toy::Klotski => "a Klotski piece is at most 2 by 2",
    }
}

fn noun(rect: Rect) -> &'static str {
    match rect.size().area() {
        2 => "car",
        3 => "truck",
        _ => "piece",
    }
}

/// Every fault of a layout, those of single pieces first.
pub(crate) fn find(layout: &Layout) -> Vec<Fault> {
    let Layout { toy, size, ref pieces, .. } = *layout;
    if !toy.allows_size(size) {
        return vec![Fault::Size { toy, size }];
    }
    let mut faults = Vec::new();
    for (index, piece) in pieces.iter().enumerate() {
        let rect = piece.rect;
        if layout.kind(index).is_none() {
            faults.push(Fault::Shape { toy, label: piece.label.clone(), rect });
        } else if !size.bounds().encloses(rect) {
            faults.push(Fault::OffBoard { rect });
        }
        if let Some(other) = pieces[..index].iter().find(|other| other.rect.overlaps(rect)) {
            let cell = Cell::new(rect.row.max(other.rect.row), rect.col.max(other.rect.col));
            let (earlier, later) = (other.label.clone(), piece.label.clone());
            faults.push(Fault::Overlap { earlier, later, cell });
        }
    }
    match toy {
        Toy::Cars => faults.extend(target_car_fault(layout)),
        Toy::Swap => faults.extend(card_faults(layout)),
        Toy::Klotski => faults.extend(big_piece_fault(layout)),
    }
    faults
}

fn target_car_fault(layout: &Layout) -> Option<Fault> {
    let (Some(target), Some(exit)) = (layout.target(), layout.exit) else {
        return Some(Fault::NoTarget);
    };
    let piece = &layout.pieces[target];
    let is_astray = layout.kind(target).is_some() && !exit.is_in_line_with(piece.rect);
    is_astray.then(|| Fault::TargetOutOfLane { label: piece.label.clone(), rect: piece.rect, exit })
}

fn card_faults(layout: &Layout) -> Vec<Fault> {
    let mut faults = Vec::new();
    for labels @ [label, ..] in CARD_LABELS {
        let cards = layout.pieces.iter().filter(|piece| labels.contains(&&*piece.label));
        let mut cells = cards.map(|card| card.rect.origin());
        match (cells.next(), cells.next()) {
            (None, _) => faults.push(Fault::MissingCard { label }),
            (Some(first), Some(second)) => faults.push(Fault::CardTwice { label, first, second }),
            (Some(_), None) => {}
        }
    }
    if layout.size.bounds().cells().all(|cell| layout.piece_at(cell).is_some()) {
        faults.push(Fault::NoGap);
    }
    faults
}

fn big_piece_fault(layout: &Layout) -> Option<Fault> {
    let mut big = layout.indices_of(Kind::Big);
    match (big.next(), big.next()) {
        (None, _) => Some(Fault::NoBigPiece),
        (_, second) => {
            second.map(|index| Fault::SecondBigPiece { rect: layout.pieces[index].rect })
        }
    }
}

/// Shows a user's text harmlessly: control characters spelt out, and cut short if it is long.
pub struct Plain<'a>(pub &'a str);

impl Plain<'_> {
    const LONGEST: usize = 60;

    /// Terminal controls, and the marks that reorder the text around them.
    pub(crate) fn is_control(character: char) -> bool {
        character.is_control()
            || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    }
}

impl fmt::Display for Plain<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (count, character) in self.0.chars().enumerate() {
            match character {
                _ if count == Self::LONGEST => return f.write_char('…'),
                '\t' => f.write_char(' ')?,
                _ if Self::is_control(character) => write!(f, "\\u{:04x}", character as u32)?,
                _ => f.write_char(character)?,
            }
        }
        Ok(())
    }
}
