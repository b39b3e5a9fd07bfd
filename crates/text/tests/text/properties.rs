//! Writing and reading are inverses, and no text upsets the reader.

use proptest::prelude::*;
use unjam_core::*;
use unjam_text::{self as text, Settings};

use crate::support::{any_layouts, car_layouts, damaged, seeded};

#[rustfmt::skip]
const PARTS: &[&str] = &[
    "\n", "\r", "\n\n", " ", "\t", ",", ";", "|", "/", "//", "/*", "*/", "#", "# ", "\"", "'", "[",
    "]", "{", "}", "=", ":", "=>", "<- ", "+", "-", "---", ".", "*", "0", "1", "2", "5", "9", "255",
    "A", "B", "X", "x", "o", "卒", "关", "　", "…", "```", "exit: left\n", "exit: top 9\n", "wall",
    "toy: swap\n", "toy: klotski\n", "size: 4x9\n", "size: 0\n", "1 2 3 4\n", "########\n", "H",
];

fn samples() -> BoxedStrategy<String> {
    let styles = (
        prop::sample::select(&["\n", "/", "", "],\n["][..]),
        prop::sample::select(&["", " ", ",", "|"][..]),
    );
    let grids =
        (any_layouts(), styles, any::<bool>()).prop_map(|(layout, (end, between), is_blank)| {
            let row =
                |row: &String| row.chars().map(String::from).collect::<Vec<_>>().join(between);
            let text = text::write(&layout).lines.iter().map(row).collect::<Vec<_>>().join(end);
            if is_blank {
                text.replace('.', if between.is_empty() { " " } else { "" })
            } else {
                text
            }
        });
    let others = prop::sample::select(
        &[
            "car,orientation,col,row,length\nAB,V,3,1,2\nX,H,1,3,2\n\"a,b\",H,4,6,3\n",
            "{{0,2,1,0,0,4},\n{4,4,0,0,0,1},\n{1,1,0,3,1,1},\n{3,1,1,4,0,0},\n{0,0,4,1,2,1},\n{0,0,1,3,1,1}};",
            "60 IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM 2332",
            "######\n#....#\n#AA.. \n#....#\n#....#\n######",
            "* A\n**B",
            "",
        ][..],
    );
    prop_oneof![grids, others.prop_map(String::from)].boxed()
}

fn read_back(layout: &Layout) -> Layout {
    let mut back = text::read(&text::write(layout).text(), &Settings::default()).unwrap().layout;
    back.sort();
    back
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_written_board_reads_back_the_same(layout in any_layouts()) {
        prop_assert!(text::write(&layout).is_grid);
        prop_assert_eq!(read_back(&layout), layout);
    }

    #[test]
    fn so_does_an_unfinished_one(mut layout in car_layouts(9, 0..12), side in 0..4usize, lane in 0..4, has_target: bool) {
        layout.move_exit(Exit { side: Direction::ALL[side], lane });
        layout.pieces.retain(|piece| has_target || piece.label != "X");
        prop_assert_eq!(read_back(&layout), layout);
    }
}

proptest! {
    #![proptest_config(seeded(8000))]

    #[test]
    fn any_text_gives_a_harmless_message_or_a_board_that_can_be_written(text in damaged(samples(), PARTS)) {
        match text::read_puzzle(&text, &Settings::default()) {
            Err(problem) => prop_assert!(!problem.to_string().contains(char::is_control)),
            Ok((puzzle, _)) => {
                let facts = |layout: &Layout| {
                    let mut rects: Vec<_> = layout.pieces.iter().map(|piece| (piece.rect, piece.is_wall())).collect();
                    rects.sort();
                    let targets: Vec<_> = layout.targets().iter().map(|&target| layout.pieces[target].rect).collect();
                    (layout.toy(), layout.size, layout.exit(), rects, targets)
                };
                prop_assert_eq!(facts(&read_back(puzzle.layout())), facts(puzzle.layout()));
                Solver::default().search(&puzzle, &puzzle.start(), Count::Moves, 100_000).finish();
            }
        }
    }
}
