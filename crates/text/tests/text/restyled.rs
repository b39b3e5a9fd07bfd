//! Known boards, dressed up in the ways that people dress them, alone and combined. None may become
//! another puzzle with no message. Run with `--nocapture` for how many are read with none.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use unjam_core::*;
use unjam_text::{self as text, Settings};

use crate::support::{car_layouts, puzzle, seeded};

#[rustfmt::skip]
const KNOWN: &[&str] = &[
    "GBB.L./GHI.LM/GHIXXM/CCCK.M/..JKDD/EEJFF.", "AA...O/P..Q.O/PXXQ.O/P..Q../B...CC/B.RRR.",
    "....../..B.../XXB..C/.....C/..DD../......", "...#../...D../XX.D../....../#BBCCC/......",
    "BAAC/BAAC/DEEF/DGHF/I..J", "BCDE/AAFE/AAFG/.HHG/.IJJ", "GHIB/DAAB/DAAC/EFFC/E..J",
    "*.A/**B", "A**/*.*/.*B",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Labels {
    AsTheyAre,
    LowerCase,
    /// The target is R, and another car is A.
    Initials,
    Numbers,
    NumbersFromZero,
    /// For Klotski, one mark for each shape.
    Shapes([char; 4]),
    Arrows,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shown {
    /// Only where the exit is the usual one.
    Nothing,
    Setting,
    Arrow,
    LongArrow,
    Word,
    Letter,
    Bars,
    Ring,
}

#[derive(Clone, Debug)]
struct Style {
    labels: Labels,
    gap: &'static str,
    between: &'static str,
    exit: Shown,
    bullet: &'static str,
    note: (usize, &'static str),
    title: &'static str,
    footer: &'static str,
    has_letters_below: bool,
    is_joined_by_plus: bool,
}

fn mostly<T: Clone + std::fmt::Debug + 'static>(
    plain: T,
    others: &[T],
) -> impl Strategy<Value = T> + use<T> {
    prop_oneof![3 => Just(plain), 2 => select(others.to_vec())]
}

fn styles() -> impl Strategy<Value = Style> {
    use {Labels::*, Shown::*};
    let shapes = ['1', '2', '3', '4'];
    (
        mostly(
            AsTheyAre,
            &[
                LowerCase,
                Initials,
                Numbers,
                NumbersFromZero,
                Shapes(shapes),
                Shapes(['4', '3', '2', '1']),
                Shapes(['s', 'v', 'h', 'B']),
                Arrows,
            ],
        ),
        mostly(".", &["-", "_", "0", "·", "-1", "\u{3000}", "一"]),
        mostly("", &[" ", " ", ",", "\t", ", "]),
        select(vec![Nothing, Nothing, Setting, Arrow, LongArrow, Word, Letter, Bars, Ring]),
        mostly("", &["- ", "• ", "* ", "  "]),
        (
            0..6usize,
            mostly(
                "",
                &["   Card 12", "  # first", "  (tricky)", " <- this row", "  第一行", " // note"],
            ),
        ),
        mostly(
            "",
            &["Puzzle\n", "Level 7\n", "6 6\n", "# from a blog\n", "Help, please!\n\n", "#12\n"],
        ),
        mostly("", &["\n\t\t\t", "\n# thanks", "\n\n", "\n---"]),
        (prop::bool::weighted(0.1), prop::bool::weighted(0.05)),
    )
        .prop_map(
            |(
                labels,
                gap,
                between,
                exit,
                bullet,
                note,
                title,
                footer,
                (has_letters_below, is_joined_by_plus),
            )| Style {
                labels,
                gap,
                between,
                exit,
                bullet,
                note,
                title,
                footer,
                has_letters_below,
                is_joined_by_plus,
            },
        )
}

fn boards() -> impl Strategy<Value = Layout> {
    let known = (select(KNOWN), 0..4, 0..20usize).prop_map(|(text, turns, index)| {
        let mut layout = puzzle(text).layout().clone();
        match layout.toy() {
            Toy::Cars => (0..turns).for_each(|_| layout.turn()),
            Toy::Klotski => {
                if let Some(exit) = Exit::all(layout.size, 2).nth(index) {
                    layout.move_exit(exit);
                }
            }
            Toy::Swap | Toy::Tiles | Toy::Blocks => {}
        }
        layout
    });
    prop_oneof![3 => known, 1 => car_layouts(7, 12..30)]
}

fn cell_text(layout: &Layout, cell: Cell, style: &Style) -> String {
    let is_numbered = matches!(style.labels, Labels::Numbers | Labels::NumbersFromZero);
    let Some(index) = layout.piece_at(cell) else {
        let is_unfit = style.gap == "-1" && (style.between.is_empty() || !is_numbered)
            || style.gap == "0" && style.labels == Labels::NumbersFromZero
            || ["一", "\u{3000}"].contains(&style.gap)
                && (layout.toy() != Toy::Klotski || !style.between.is_empty());
        return if is_unfit { "." } else { style.gap }.into();
    };
    let piece @ Piece { label, rect, .. } = &layout.pieces[index];
    let target = piece.target();
    let others_before =
        layout.pieces[..index].iter().filter(|piece| piece.target().is_none()).count();
    let number = if target.is_some() { 0 } else { others_before + 1 }
        + usize::from(style.labels == Labels::Numbers);
    let shape = [(1, 1), (2, 1), (1, 2), (2, 2)]
        .iter()
        .position(|&shape| shape == (rect.height, rect.width));
    match (layout.toy(), style.labels) {
        _ if piece.is_wall() => "#".into(),
        (Toy::Swap, _) => label.clone(),
        (_, Labels::LowerCase) => label.to_lowercase(),
        (Toy::Cars, Labels::Initials) if target.is_some() => "R".into(),
        (Toy::Cars, Labels::Initials) if label == "R" => "Z".into(),
        _ if is_numbered && (layout.pieces.len() < 10 || !style.between.is_empty()) => {
            number.to_string()
        }
        (Toy::Klotski, Labels::Shapes(marks)) => marks[shape.unwrap()].into(),
        (Toy::Klotski, Labels::Arrows) => [["2", "2"], ["^", "v"], ["<", ">"], ["1", "1"]]
            [shape.unwrap()][usize::from(cell != rect.origin())]
        .into(),
        _ => label.clone(),
    }
}

/// `None` where the style cannot tell a person the puzzle either.
fn dressed(layout: &Layout, style: &Style) -> Option<String> {
    let is_one_short_of_square =
        layout.size.rows == layout.size.cols + 1 && layout.toy() == Toy::Cars;
    let are_bullets_cells = layout.toy() == Toy::Swap && style.bullet == "* "
        || is_one_short_of_square
            && [("- ", "-"), ("• ", "·")].contains(&(style.bullet, style.gap));
    if are_bullets_cells && style.between == " " {
        return None;
    }
    let Size { rows, cols } = layout.size;
    let row = |row| {
        (0..cols).map(|col| cell_text(layout, Cell::new(row, col), style)).collect::<Vec<_>>()
    };
    let cells: Vec<Vec<String>> = (0..rows).map(row).collect();
    let is_aligned = cells.iter().flatten().all(|cell| cell.len() == 1)
        && style.between.len() < 2
        && style.between != "\t";
    let mut lines: Vec<String> = cells.iter().map(|row| row.join(style.between)).collect();
    let (mut above, mut below) = (String::new(), String::new());

    let width = layout.toy().rules().exit_width();
    let (pitch, indent) = (1 + style.between.len(), " ".repeat(style.bullet.chars().count()));
    let length = cols as usize * pitch - style.between.len();
    let is_usual = |exit: Exit| match layout.toy() {
        Toy::Klotski => layout.exit() == Layout::empty(Toy::Klotski).exit(),
        _ => matches!(exit.side, Direction::Right | Direction::Down),
    };
    let target = layout.target().map(|index| layout.pieces[index].rect);
    if let Some(exit @ Exit { side, lane }) = layout.exit() {
        let lanes = lane as usize..(lane + width) as usize;
        let is_framed = matches!(style.exit, Shown::Bars | Shown::Ring);
        let is_row_shown = !matches!(style.exit, Shown::Nothing | Shown::Setting);
        let is_unmarked = style.labels == Labels::Initials && layout.toy() == Toy::Cars;
        let has_company =
            layout.pieces.iter().filter(|piece| exit.is_in_line_with(piece.rect)).count() > 1;
        let is_habitual = target.is_some_and(|rect| {
            rect.is_horizontal() && rect.row == (rows - 1) / 2 && rect.length() == 2
        });
        if style.exit == Shown::Nothing && !is_usual(exit)
            || is_unmarked && (has_company || !is_row_shown && !is_habitual)
            || is_row_shown
                && (!is_aligned && !side.is_horizontal()
                    || style.is_joined_by_plus
                    || style.labels == Labels::Arrows)
            || is_framed && (!style.bullet.is_empty() || style.gap == "\u{3000}")
            || is_row_shown && side == Direction::Left && !style.bullet.trim().is_empty()
        {
            return None;
        }
        let signs = match style.exit {
            Shown::Arrow => ["^", " >", "v", "← "],
            Shown::LongArrow => ["↑", " -->", "↓", "<== "],
            Shown::Word => ["^ exit", " <- EXIT", "v exit", "EXIT <- "],
            _ => ["K", "K", "K", "K"],
        };
        let (wall, rule) = if style.exit == Shown::Ring { ('#', '#') } else { ('|', '-') };
        let edge = |own: Direction| {
            let is_gap = |at: usize| {
                own == side && lanes.contains(&(at / pitch)) && at < lanes.end * pitch - pitch + 1
            };
            let corner = if rule == '#' { '#' } else { '+' };
            let middle: String =
                (0..length).map(|at| if is_gap(at) { ' ' } else { rule }).collect();
            format!("{corner}{middle}{corner}\n")
        };
        match (style.exit, side) {
            (Shown::Nothing, _) => {}
            (Shown::Setting, _) => above = format!("exit: {}-{}\n", side.side_name(), lane + 1),
            _ if is_framed => {
                for (index, line) in lines.iter_mut().enumerate() {
                    let post = |own: Direction| {
                        if own == side && lanes.contains(&index) { ' ' } else { wall }
                    };
                    *line = format!("{}{line}{}", post(Direction::Left), post(Direction::Right));
                }
                (above, below) = (edge(Direction::Up), edge(Direction::Down));
            }
            (_, Direction::Left) => {
                lines[lanes].iter_mut().for_each(|line| line.insert_str(0, signs[3]))
            }
            (_, Direction::Right) => {
                lines[lanes].iter_mut().for_each(|line| line.push_str(signs[1]))
            }
            _ if width > 1 && pitch == 1 => return None,
            (_, Direction::Up | Direction::Down) => {
                let column = (2 * lane + width - 1) as usize * pitch / 2;
                let sign = format!("{indent}{}{}\n", " ".repeat(column), signs[side as usize]);
                *(if side == Direction::Up { &mut above } else { &mut below }) = sign;
            }
        }
    }
    if style.has_letters_below && cols >= 4 {
        let letters: Vec<String> = ('a'..).take(cols as usize).map(String::from).collect();
        below += &format!("{indent}{}", letters.join(style.between));
    }
    let last = lines.len() - 1;
    for (index, line) in lines.iter_mut().enumerate() {
        if style.is_joined_by_plus {
            *line = format!("\"{line}\"{}", if index == last { ";" } else { " +" });
        } else {
            line.insert_str(0, style.bullet);
            if index == style.note.0 {
                line.push_str(style.note.1);
            }
        }
    }
    Some(format!("{}{above}{}\n{below}{}", style.title, lines.join("\n"), style.footer))
}

fn essence(layout: &Layout) -> impl PartialEq + std::fmt::Debug + use<> {
    let mut pieces: Vec<_> = layout
        .pieces
        .iter()
        .map(|piece| (piece.rect, piece.is_wall(), piece.target().is_some()))
        .collect();
    pieces.sort();
    (layout.toy(), layout.size, layout.exit(), pieces)
}

#[test]
fn a_restyled_board_is_the_same_puzzle_or_gets_a_message() {
    let mut runner = TestRunner::new(seeded(10_000));
    let (mut tried, mut silent, mut misread) = (0, 0, Vec::new());
    let cases = (boards(), styles());
    for _ in 0..runner.config().cases {
        let (layout, style) = cases.new_tree(&mut runner).unwrap().current();
        let Some(text) = dressed(&layout, &style) else { continue };
        tried += 1;
        match text::read_puzzle(&text, &Settings::default()) {
            Ok((puzzle, warnings)) if warnings.is_empty() => {
                silent += 1;
                if essence(puzzle.layout()) != essence(&layout) {
                    misread.push(format!(
                        "{text}\nwas read as\n{}",
                        text::write(puzzle.layout()).text()
                    ));
                }
            }
            _ => {}
        }
    }
    println!("{tried} texts: {silent} with no message, of which {} misread", misread.len());
    misread.sort_by_key(String::len);
    assert!(misread.is_empty(), "{}", misread[..misread.len().min(14)].join("\n"));
    assert!(10 * silent >= 9 * tried);
}
