//! Joins slides into moves.

use unjam_core::{Position, Puzzle, Step};

/// Slides of one piece in a row become one move, or none if the piece ends where it began.
pub fn joined<'a>(
    puzzle: &Puzzle,
    from: &Position,
    slides: impl IntoIterator<Item = &'a Step>,
) -> Vec<Step> {
    // Each move comes with the position before it.
    let mut moves: Vec<(Position, Step)> = Vec::new();
    let mut position = from.clone();
    for slide in slides {
        let before = position.clone();
        position.make(slide);
        match moves.pop_if(|(_, last)| puzzle.are_one_move(last, slide)) {
            Some((start, _)) => {
                moves.extend(puzzle.between(&start, &position).map(|whole| (start, whole)))
            }
            None => moves.push((before, slide.clone())),
        }
    }
    moves.into_iter().map(|(_, step)| step).collect()
}
