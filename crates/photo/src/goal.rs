//! Makes a layout of a tiling: which piece is the target, and where the exit is.

use unjam_core::{Direction, Exit, Layout, Piece, Rect, Role, Target};

use crate::evidence::Evidence;

/// An exit at least this probable has been seen.
const SEEN: f32 = 0.3;
/// One that the target does not face, or in an unusual place, must be surer.
const SEEN_ELSEWHERE: f32 = 0.75;
/// What facing a seen exit, or lying in the usual lane, adds to the log odds of being the target.
const FACES_EXIT: f32 = 5.0;
const IN_USUAL_LANE: f32 = 1.5;
/// A target is sure if it has this much more in log odds than any other piece.
const SURE: f32 = 2.5;
/// Red and orange paint has this many times as much red as green or blue.
const REDNESS: f32 = 1.3;

/// The layout lies as the picture shows it.
pub fn layout(evidence: &Evidence, rects: &[Rect]) -> Layout {
    let mut layout = Layout::bare(evidence.toy, evidence.size);
    for &rect in rects {
        let piece = match layout.toy().rules().kind_of(rect.size(), Role::Plain) {
            Some(_) => Piece::new(layout.spare_label(rect.size()), rect),
            None => Piece::wall(rect.origin()),
        };
        layout.pieces.push(piece);
    }
    layout.mark_evident_targets();
    let exit = match layout.target() {
        Some(target) => exit_for(evidence, layout.pieces[target].rect),
        None => choose_target_and_exit(evidence, &mut layout),
    };
    if let Some(exit) = exit {
        layout.move_exit(exit);
    }
    layout
}

/// The toy's usual exit, for each way that it can lie in this size. Upright comes first.
fn usual_exits(evidence: &Evidence) -> Vec<Exit> {
    let mut upright = Layout::empty(evidence.toy);
    let mut exits = Vec::new();
    for _ in Direction::ALL {
        if upright.size == evidence.size {
            exits.extend(upright.exit());
        }
        upright.turn();
    }
    exits
}

fn likeliest(exits: impl IntoIterator<Item = Exit>, evidence: &Evidence) -> Option<Exit> {
    exits
        .into_iter()
        .max_by(|&first, &second| evidence.is_exit(first).total_cmp(&evidence.is_exit(second)))
}

fn seen_elsewhere(evidence: &Evidence) -> Option<Exit> {
    let every_exit = Exit::all(evidence.size, evidence.toy.rules().exit_width());
    likeliest(every_exit, evidence).filter(|&exit| evidence.is_exit(exit) > SEEN_ELSEWHERE)
}

/// With none to be seen, the board is taken to be upright, unless that would leave it solved.
fn exit_for(evidence: &Evidence, target: Rect) -> Option<Exit> {
    let exits = usual_exits(evidence);
    let distance = |exit: &Exit| exit.distance(target, evidence.size);
    let seen =
        likeliest(exits.iter().copied(), evidence).filter(|&exit| evidence.is_exit(exit) > SEEN);
    let upright = Layout::empty(evidence.toy)
        .exit()
        .filter(|exit| exits.contains(exit) && distance(exit) > 0);
    seen.or_else(|| seen_elsewhere(evidence)).or(upright).or(exits.into_iter().max_by_key(distance))
}

pub fn is_exit_seen(evidence: &Evidence, layout: &Layout) -> bool {
    layout.exit().is_some_and(|exit| evidence.is_exit(exit) > SEEN)
}

/// Whether the target needs no word from the user. Klotski's shows by its shape.
pub fn is_target_sure(evidence: &Evidence, layout: &Layout) -> bool {
    let Some(target) = layout.target().map(|index| layout.pieces[index].rect) else { return false };
    let could_be_target =
        |rect: &Rect| layout.rules().allows_role(Role::Target(Target::First), rect.size());
    let others = layout.pieces.iter().map(|piece| piece.rect).filter(|&rect| rect != target);
    let rivals: Vec<Rect> = others.filter(could_be_target).collect();
    let paint = evidence.paint(target);
    let is_red_or_orange = paint.x > REDNESS * paint.y.max(paint.z);
    let is_exit_likely = layout
        .exit()
        .is_some_and(|exit| usual_exits(evidence).contains(&exit) || evidence.is_exit(exit) > SEEN);
    let stands_out = rivals.iter().all(|&it| merit(evidence, target) > merit(evidence, it) + SURE);
    rivals.is_empty() || is_red_or_orange && is_exit_likely && stands_out
}

/// Gives the log odds that a piece is the target, by its look and its lane.
fn merit(evidence: &Evidence, rect: Rect) -> f32 {
    let faced = Exit::in_line_with(rect).map(|exit| evidence.is_exit(exit)).fold(0.0, f32::max);
    let is_in_usual_lane = usual_exits(evidence).iter().any(|exit| exit.is_in_line_with(rect));
    evidence.is_target(rect)
        + FACES_EXIT * faced
        + if is_in_usual_lane { IN_USUAL_LANE } else { 0.0 }
}

fn choose_target_and_exit(evidence: &Evidence, layout: &mut Layout) -> Option<Exit> {
    let usual = usual_exits(evidence);
    let merit = |&index: &usize| merit(evidence, layout.pieces[index].rect);
    let vehicles = (0..layout.pieces.len()).filter(|&index| !layout.pieces[index].is_wall());
    let target = vehicles.max_by(|first, second| merit(first).total_cmp(&merit(second)))?;
    layout.set_target(Some(target));

    let rect = layout.pieces[target].rect;
    let faced =
        likeliest(Exit::in_line_with(rect), evidence).filter(|&exit| evidence.is_exit(exit) > SEEN);
    let by_habit = Exit::in_line_with(rect).max_by_key(|exit| {
        let is_unsolved = exit.distance(rect, evidence.size) > 0;
        (is_unsolved, usual.contains(exit), matches!(exit.side, Direction::Right | Direction::Down))
    });
    faced.or_else(|| seen_elsewhere(evidence)).or(by_habit)
}
