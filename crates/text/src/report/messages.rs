//! The result's messages, which are in English whatever the user's language.

use std::fmt::{self, Display, Formatter};

use unjam_core::{Exit, Fault, ParityFix, Piece, Plain, Puzzle, Rect, Toy};

use crate::{Column, Misread, Problem, Warning};

const SINGLES: &str = "if each cell is a tile of its own, add \"singles: yes\"";

fn write_fault(fault: &Fault, f: &mut Formatter<'_>) -> fmt::Result {
    match fault {
        Fault::Size { toy, size } => {
            let rule = size_rule(*toy);
            write!(f, "the board has {} rows and {} columns, but {rule}", size.rows, size.cols)
        }
        Fault::Shape { toy, label, rect } => {
            let (label, cell, rule) = (Plain(label), rect.origin(), shape_rule(*toy));
            let Rect { height, width, .. } = rect;
            write!(f, "{label} at {cell} covers {height} by {width} cells, but {rule}")
        }
        Fault::OffBoard { rect } => {
            write!(f, "the {} at {} runs off the board", noun(*rect), rect.origin())
        }
        Fault::Overlap { earlier, later, cell } => {
            write!(f, "{} and {} overlap at {cell}", Plain(later), Plain(earlier))
        }
        Fault::NoTarget => f.write_str("there is no target car: no X and no A"),
        Fault::TargetOutOfLane { label, rect, exit } => write!(
            f,
            "the target {} at {} is not in line with the exit ({} side, lane {})",
            Plain(label),
            rect.origin(),
            exit.side.side_name(),
            exit.lane + 1
        ),
        Fault::NoBigPiece => f.write_str("there is no 2 by 2 piece to bring out"),
        Fault::SecondBigPiece { rect } => {
            write!(f, "there is a second 2 by 2 piece at {}", rect.origin())
        }
        Fault::MissingCard { card } => write!(f, "no card is marked {}", card.letter()),
        Fault::CardTwice { card, first, second } => {
            write!(f, "two cards are marked {}: at {first} and at {second}", card.letter())
        }
        Fault::NumberTwice { number, first, second, missing } => {
            write!(f, "{number} is there twice, at {first} and at {second}")?;
            missing.map_or(Ok(()), |missing| write!(f, ", and {missing} is missing"))
        }
        Fault::StrayNumber { label, cell, highest } => {
            write!(f, "{} at {cell} is not one of the numbers 1 to {highest}", Plain(label))
        }
        Fault::MissingNumber { number } => write!(f, "the number {number} is missing"),
        Fault::InParts { label, first, second } => write!(
            f,
            "{} is in two parts that do not touch: at {first} and at {second}; {SINGLES}",
            Plain(label)
        ),
        Fault::TooManyPieces { pieces, most } => {
            write!(f, "the board has {pieces} pieces, but the limit is {most}")
        }
        Fault::NoGoal => f.write_str(
            "there is no goal; add \"goal:\" and the board's rows with only the pieces that matter",
        ),
        Fault::NoGap => f.write_str("there is no gap, so no card can move; mark a gap with a dot"),
    }
}

pub fn parity_message(ParityFix { exchange: [first, second], goal }: ParityFix) -> String {
    let other_goal = goal.map(|goal| format!("choose \"goal: {}\", ", goal.name()));
    format!(
        "no solution: by parity, half of all arrangements cannot reach this goal; check for a \
         miscopy, {}or lift out {first} and {second} and exchange them",
        other_goal.unwrap_or_default()
    )
}

pub fn plainly_stuck_message(puzzle: &Puzzle) -> &'static str {
    if puzzle.layout().exit().is_some() {
        "no solution: the target's way to the exit can never be cleared"
    } else if puzzle.has_blocks_of_wrong_parity() {
        "no solution: by parity, half of all arrangements cannot reach this goal; check for a \
         miscopy, or lift out any two pieces and exchange them"
    } else {
        "no solution: the walls, the lanes or another piece will always keep some piece from its goal"
    }
}

pub fn stranded_message(piece: &Piece) -> String {
    if let Some(number) = piece.number() {
        return format!(
            "no solution: {number} is the tile that parks, so it must be in the parking place or beside it"
        );
    }
    let task = if piece.goal().is_some() { "reach its goal" } else { "get out of the goal's way" };
    format!(
        "no solution: {} at {} cannot {task}, even with the other pieces off the board",
        Plain(&piece.label),
        piece.region().first()
    )
}

fn size_rule(toy: Toy) -> &'static str {
    match toy {
        Toy::Cars => "the car toy has 4 to 9 cells a side",
        Toy::Swap => "the card swap has 2 to 5 cells a side",
        Toy::Klotski => "Klotski has 5 rows and 4 columns, or lies on its side",
        Toy::Tiles => "number tiles have 2 to 6 cells a side",
        Toy::Blocks => "blocks have at most 10 cells a side",
    }
}

fn shape_rule(toy: Toy) -> &'static str {
    match toy {
        Toy::Cars => "a car is 2 cells long and a truck 3, in a straight line",
        Toy::Swap => "a card covers one cell",
        Toy::Klotski => "a Klotski piece is at most 2 by 2",
        Toy::Tiles => "a tile covers one cell",
        Toy::Blocks => "a block is all in one part",
    }
}

fn noun(rect: Rect) -> &'static str {
    match rect.size().area() {
        2 => "car",
        3 => "truck",
        _ => "piece",
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("nothing to read: the text holds no board"),
            Self::TooLong => f.write_str("the text is longer than the limit of 64 kB"),
            Self::TooMuchText { rows, characters } => write!(
                f,
                "the text has more than {rows} rows or {characters} characters besides its comments; give one board at a time"
            ),
            Self::TooManySettings { most } => write!(f, "the text has more than {most} settings"),
            Self::BadJson { line } => write!(f, "line {line}: this is not valid JSON"),
            Self::Disagreement { line, earlier } => {
                write!(f, "line {line}: this setting disagrees with the one on line {earlier}")
            }
            Self::UnusedSetting { line, setting } => write!(
                f,
                "line {line}: the setting \"{}\" does not apply to this board",
                Plain(setting)
            ),
            Self::NotText => f.write_str("this is a picture or some other file, not a text"),
            Self::UnknownForm => f.write_str(
                "this is not a known form; give a grid of letters or numbers with one mark a cell, \
                 or a list with the columns car, orientation, col, row, length",
            ),
            Self::LongLabel { line, label } => write!(
                f,
                "line {line}: \"{}\" is not a cell; labels are one character each",
                Plain(label)
            ),
            Self::NotUnderstood { line, text } => {
                write!(f, "line {line}: {} is not understood", Plain(text))
            }
            Self::SecondBoard { line } => {
                write!(f, "line {line}: a second board starts here; give one board at a time")
            }
            Self::UnevenRow { line, row, cells, expected } => {
                write!(f, "row {row} has {cells} cells, the others {expected}")?;
                // The line is worth giving only where titles or blank lines have moved the row.
                if line != row {
                    write!(f, " (line {line})")?;
                }
                Ok(())
            }
            Self::CellCount { line, cells, expected } => {
                write!(f, "line {line}: the board has {cells} cells; {expected} expected")
            }
            Self::NotSquare { line, cells } => write!(
                f,
                "line {line}: {cells} cells make no square; join the rows with /, or give the size"
            ),
            Self::NotStatedSize { found, stated } => write!(
                f,
                "the board has {} rows and {} columns, not the stated {} and {}",
                found.rows, found.cols, stated.rows, stated.cols
            ),
            Self::UnclearEdges { line } => write!(
                f,
                "line {line}: blank cells hide where the board ends; mark empty cells with a dot"
            ),
            Self::UnclearExit { line } => write!(
                f,
                "line {line} speaks of another exit; state it on a line such as \"exit: left\""
            ),
            Self::BadExit { line, value } => write!(
                f,
                "line {line}: the exit is \"{}\", but must be top, right, bottom or left",
                Plain(value)
            ),
            Self::NoSuchTarget { label } => {
                write!(f, "the target is to be {}, but no piece has that label", Plain(label))
            }
            Self::NoSuchLane { lane } => {
                write!(f, "the exit cannot be in lane {} of this board", lane + 1)
            }
            Self::UnknownMark { mark, cell } => {
                write!(f, "\"{}\" at {cell} is not understood", Plain(&mark.to_string()))
            }
            Self::Bent { label, cell } => {
                write!(
                    f,
                    "{} is not straight: it bends at {cell}; for any shapes, use \"toy: blocks\"",
                    Plain(label)
                )
            }
            Self::TwoPlaces { label, first, second } => {
                write!(f, "{} is in two places: at {first} and at {second}", Plain(label))
            }
            Self::StrayFiller { cell } => write!(f, "the 1 at {cell} belongs to no car"),
            Self::MissingFiller { start, cell } => {
                write!(f, "the piece that starts at {start} needs a 1 at {cell}")
            }
            Self::EmptyLane { is_row, lane } => {
                let piece =
                    if *is_row { "horizontal piece in row" } else { "vertical piece in column" };
                write!(f, "there is no target car: no {piece} {} leads to the exit", lane + 1)
            }
            Self::MissingColumn { line, column } => {
                write!(f, "line {line}: the list has no \"{}\" column", column.heading())
            }
            Self::BadField { line, column, value } => {
                let wanted = match column {
                    Column::Label => "a label",
                    Column::Orientation => "H or V",
                    Column::Col | Column::Row | Column::Length => "a whole number, counting from 1",
                };
                let (heading, value) = (column.heading(), Plain(value));
                write!(f, "line {line}: {heading} is \"{value}\", but must be {wanted}")
            }
            Self::BadGoal { line } => write!(
                f,
                "line {line}: the goal must be gap last, gap first, spiral, or the board's own numbers in another order"
            ),
            Self::NotYesOrNo { line, name } => write!(f, "line {line}: {name} must be yes or no"),
            Self::ParkingOffCorner { line } => write!(
                f,
                "line {line}: the parking place is not at a corner; for such a board, use \"toy: blocks\" with a goal"
            ),
            Self::CountsFromZero { line } => write!(
                f,
                "line {line}: the tiles count from 0; number them from 1, since 0 is the gap"
            ),
            Self::Door { cell } => write!(
                f,
                "the dash \"-\" at {cell} may be a door, but blocks have no doors; write a dot if any piece may go there"
            ),
            Self::NoSuchPiece { label } => {
                write!(
                    f,
                    "the goal or a setting names {}, but no piece has that label",
                    Plain(&label.to_string())
                )
            }
            Self::NotAlike { labels: [first, second] } => {
                write!(
                    f,
                    "{} and {} cannot be alike, since their shapes differ",
                    Plain(first),
                    Plain(second)
                )
            }
            Self::TooManyInGoal { label } => {
                write!(f, "the goal has more of {} than the board has", Plain(&label.to_string()))
            }
            Self::GoalSize { goal, board } => write!(
                f,
                "the goal has {} rows and {} columns, but the board has {} and {}",
                goal.rows, goal.cols, board.rows, board.cols
            ),
            Self::GoalShape { label, cell } => {
                write!(f, "{} at {cell} has another shape in the goal; {SINGLES}", Plain(label))
            }
            Self::Fault(fault) => write_fault(fault, f),
        }
    }
}

impl Display for Warning {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let quoted = |mark: &char| format!("\"{}\"", Plain(&mark.to_string()));
        match self {
            Self::OtherTarget { chosen, other } => write!(
                f,
                "the target was taken to be {}, but it may be {1}; \"target: {1}\" chooses that",
                Plain(chosen),
                Plain(other)
            ),
            Self::AssumedTarget { label } => {
                write!(f, "there is no X and no A, so the target was taken to be {}", Plain(label))
            }
            Self::OtherExit { line } => Problem::UnclearExit { line: *line }.fmt(f),
            Self::AssumedExit(Exit { side, lane }) => {
                let side = side.side_name();
                write!(
                    f,
                    "the exit's place is not clear, and was taken as \"exit: {side}-{}\"",
                    lane + 1
                )
            }
            Self::ReadAsPiece { mark, gap } => {
                write!(f, "{} was read as a piece, and only {} as empty", quoted(mark), quoted(gap))
            }
            Self::ReadAsEmpty { mark } => {
                write!(
                    f,
                    "the board has no empty cell of a usual kind, so {} was read as empty",
                    quoted(mark)
                )
            }
            Self::BothEmpty { marks: [first, second] } => {
                write!(f, "both {} and {} were read as empty", quoted(first), quoted(second))
            }
            Self::ReadAsSoldiers { mark } => {
                write!(f, "each {} was read as a soldier of its own", quoted(mark))
            }
            Self::Skipped { line, text } => write!(
                f,
                "line {line}: \"{}\" was skipped; a target or a goal needs a line of its own, such as \"target: C\" or \"goal: spiral\"",
                Plain(text)
            ),
            Self::NamedTarget { label, line, text } => write!(
                f,
                "line {line}: \"{}\" was taken to make {} the target",
                Plain(text),
                Plain(label)
            ),
            Self::SecondBoardAsGoal { line } => write!(
                f,
                "line {line}: the second board was taken for the goal of the first; if it is a puzzle too, give one at a time"
            ),
            Self::UnusedOption { setting } => {
                write!(f, "the option \"{}\" does not apply to this board", Plain(setting))
            }
            Self::AssumedGap(cell) => write!(
                f,
                "a row is one short, and the gap was taken to be at {cell}; mark it with 0"
            ),
            Self::AssumedLanes => f.write_str(
                "the pieces were taken for cars, which keep to their lanes; \"lanes: no\" frees them",
            ),
            Self::NoEmptyCell => f.write_str("the board has no empty cell; mark each with a dot"),
            Self::AlreadySolved => f.write_str(
                "the target is at the exit already, so the target or the exit may be another",
            ),
            Self::TwoReadings { size } => write!(
                f,
                "the text can be read as two different puzzles; check the one chosen, of {} rows and {} columns",
                size.rows, size.cols
            ),
        }
    }
}

impl std::error::Error for Problem {}

impl Display for Misread {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.problem.fmt(f)
    }
}

impl std::error::Error for Misread {}
