//! Chooses the turning points at which chapters end.

use std::ops::Range;

use super::milestone::{Milestone, Story};
use crate::rules::{Puzzle, Step};

/// A short solution's chapters have about this many moves. A longer one's have the square root of its length.
const SHORTEST_USUAL: f32 = 5.0;
/// Only the last chapter may be longer than this.
const LONGEST: usize = 80;

// What a chapter scores. Its milestone's own weight, from 0 to about 3, is added to these.
/// For all its moves being needed for the last, so that the title says what they are for.
const UNITY: f32 = 4.0;
/// For the piece staying where the chapter has put it.
const PERMANENCE: f32 = 1.5;
/// Against a chapter twice the usual length, or half of it.
const ODD_LENGTH: f32 = 4.0;
/// Against every chapter, so that none is made for its score alone.
const COST: f32 = 6.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    /// The indices of its steps.
    pub steps: Range<usize>,
    pub milestone: Milestone,
}

/// Cuts steps that lead from the start to the goal, so that the chapters' scores add up to the most.
pub fn chapters(puzzle: &Puzzle, steps: &[Step]) -> Vec<Chapter> {
    let (story, total) = (Story::new(puzzle, steps), steps.len());
    let usual = (total as f32).sqrt().max(SHORTEST_USUAL);
    let for_length = |length: usize| {
        let ratio = length as f32 / usual;
        -2.0 * ODD_LENGTH * (ratio + 1.0 / ratio - 2.0)
    };
    let swept = Vec::from_iter(steps.iter().map(|step| swept_cells(puzzle, step)));
    // For each number of steps, the best score for cutting just those, and the last of those chapters.
    let mut best: Vec<Option<(f32, Chapter)>> = vec![None; total + 1];
    for end in 1..=total {
        let (points, permanence) = (story.turning_points(end - 1), permanence(steps, end, usual));
        let (mut needed_cells, mut needed) = (swept[end - 1], 0);
        for start in (if end == total { 0 } else { end.saturating_sub(LONGEST) }..end).rev() {
            // A move is needed for a later one if that uses any of the same cells.
            if swept[start] & needed_cells != 0 {
                (needed_cells, needed) = (needed_cells | swept[start], needed + 1);
            }
            let before = if start == 0 { Some(0.0) } else { best[start].as_ref().map(|it| it.0) };
            let open = points.iter().filter(|point| point.earliest_start <= start);
            let (milestone, worth) = match open.max_by(|a, b| a.weight.total_cmp(&b.weight)) {
                _ if end == total => (&Milestone::Solved, 0.0),
                Some(point) => {
                    let unity = UNITY * (needed as f32 / (end - start) as f32).powi(2);
                    (&point.milestone, point.weight + unity + permanence - COST)
                }
                None => break,
            };
            let Some(score) = before.map(|it| it + worth + for_length(end - start)) else {
                continue;
            };
            if best[end].as_ref().is_none_or(|(most, _)| score > *most) {
                best[end] =
                    Some((score, Chapter { steps: start..end, milestone: milestone.clone() }));
            }
        }
    }
    let mut chapters = Vec::new();
    let mut end = total;
    while let Some((_, mut chapter)) = best[end].take() {
        if let Milestone::Home(pieces) = &mut chapter.milestone {
            *pieces = story.settled(chapter.steps.clone());
        }
        end = chapter.steps.start;
        chapters.insert(0, chapter);
    }
    chapters
}

/// The taught way has a chapter for each line, which ends when that is done for good.
pub fn taught_chapters(puzzle: &Puzzle, steps: &[Step]) -> Vec<Chapter> {
    let line_at = |position| Some(puzzle.stage(&position)?.line);
    let lines = Vec::from_iter(puzzle.positions(steps).take(steps.len()).map(line_at));
    let mut chapters: Vec<Chapter> = Vec::new();
    for (index, &line) in lines.iter().enumerate() {
        let milestone = match line {
            _ if index + 1 == steps.len() => Milestone::Solved,
            Some(own) if !lines[index + 1..].contains(&line) => Milestone::Line(own),
            _ => continue,
        };
        let start = chapters.last().map_or(0, |last| last.steps.end);
        chapters.push(Chapter { steps: start..index + 1, milestone });
    }
    chapters
}

/// The score for how long the piece of the step before `end` then stands still.
fn permanence(steps: &[Step], end: usize, usual: f32) -> f32 {
    let later = steps[end..].iter().take(usual as usize);
    PERMANENCE * later.take_while(|step| !step.moves(steps[end - 1].piece)).count() as f32 / usual
}

/// A bit for each cell that a step's pieces cover on their way. No board has more than 100.
fn swept_cells(puzzle: &Puzzle, step: &Step) -> u128 {
    let mut cells = 0;
    for part in step.parts() {
        for cell in part.trail().flat_map(|origin| puzzle.region_at(part.piece, origin).cells()) {
            cells |= 1 << puzzle.layout().size.index(cell);
        }
    }
    cells
}
