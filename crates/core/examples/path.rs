//! Makes a toy's path, and prints it. `scripts/paths` runs it.

use unjam_core::{Fleet, Generated, Generator, Layout, PuzzleSpec, Region, Solver, Toy};
use unjam_text as text;

const SEED: u64 = 1;
/// Of the whole rise, this share is even and the rest comes ever faster, so the start is gentle.
const EVEN_SHARE: f64 = 0.4;
/// A larger board takes over at this share of the most that the smaller one allows.
const ROOMY: f64 = 0.75;

fn main() {
    let toy = std::env::args().nth(1).and_then(|name| name.parse().ok());
    let toy: Toy = toy.expect("the argument names a toy");
    // No card swap is shorter than three moves. Tiles stop at the common board of 4 by 4.
    let (puzzles, first, sizes) = match toy {
        Toy::Cars | Toy::Klotski => (60, 2, vec![toy.rules().usual_size()]),
        Toy::Tiles => (48, 2, toy.rules().sizes()[..2].to_vec()),
        Toy::Swap => (30, 3, toy.rules().sizes().to_vec()),
        Toy::Blocks => (36, 2, vec![toy.rules().usual_size()]),
    };
    let most = |size| toy.rules().most_moves(size, Fleet::COMMON);
    let largest = sizes[sizes.len() - 1];
    let spec = |number: usize| {
        let along = number as f64 / (puzzles - 1) as f64;
        let share = EVEN_SHARE * along + (1.0 - EVEN_SHARE) * along * along;
        let moves = first + (share * (most(largest) - first) as f64).round() as usize;
        let roomy = sizes.iter().find(|&&size| moves as f64 <= ROOMY * most(size) as f64);
        // Some lengths cannot be had in a card swap of a given size.
        let slack = if toy == Toy::Swap && number > 0 { 1 } else { 0 };
        let size = *roomy.unwrap_or(&largest);
        let spec = PuzzleSpec::new(toy, size, Fleet::COMMON, moves..=moves + slack);
        spec.expect("no puzzle is longer than the most")
    };
    let mut generator = Generator::new(spec(0), SEED, Vec::new(), Solver::default());
    let mut make = |number| {
        generator.switch_to(spec(number));
        generator.make()
    };
    let mut path: Vec<Generated> = (0..puzzles).map(&mut make).collect();
    path.sort_by_key(|puzzle| puzzle.moves);
    for Generated { layout, moves, .. } in path {
        println!("{moves} {}", grid(&layout));
    }
}

/// Each tile is one digit in base 36, and the goals of blocks follow their board.
fn grid(layout: &Layout) -> String {
    if layout.toy() == Toy::Blocks {
        let goal = |(piece, goal): (usize, Region)| {
            format!("{}{}{}", layout.pieces[piece].label, goal.rect.row, goal.rect.col)
        };
        return format!(
            "{}>{}",
            layout.marked_rows()[0].join("/"),
            String::from_iter(layout.goals().map(goal))
        );
    }
    if layout.tile_order().is_none() {
        return text::write(layout).lines.join("/");
    }
    let digits: Vec<char> =
        layout.numbers().iter().filter_map(|&number| char::from_digit(number.into(), 36)).collect();
    Vec::from_iter(digits.chunks(layout.size.cols as usize).map(String::from_iter)).join("/")
}
