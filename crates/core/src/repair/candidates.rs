//! The slips that people make in copying a piece, each with the change that undoes it.

use serde::{Deserialize, Serialize};

use crate::model::{Cell, Direction, Exit, Layout, Rect, Region, Role, Size, Target};
use crate::rules::{Motion, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Repair {
    Redraw(Region),
    Remove,
    /// The piece is the target, and leaves by this exit.
    Aim(Exit),
}

impl Repair {
    pub fn make(self, piece: usize, layout: &mut Layout) {
        match self {
            Self::Redraw(region @ Region { rect, .. }) => {
                layout.pieces[piece].set_region(region);
                // A general who becomes a soldier loses his name.
                if !keeps_role(layout, piece, region) {
                    layout.give_role(piece, Role::Plain);
                }
                // A target that keeps to its lane has its exit there.
                if let Some(exit) = layout.exit()
                    && layout.pieces[piece].target().is_some()
                    && layout.rules().motion_of(layout, rect.size()) != Motion::Free
                {
                    layout.move_exit(Exit::facing(exit.side, rect));
                }
            }
            Self::Remove => _ = layout.pieces.remove(piece),
            Self::Aim(exit) => {
                layout.set_target(Some(piece));
                layout.move_exit(exit);
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub piece: usize,
    pub repair: Repair,
    /// How readily people make the slip that it undoes.
    pub weight: usize,
}

const OF_A_SLIP: usize = 10;
const OF_A_TURN: usize = 8;
const OF_AN_EXTRA_PIECE: usize = 8;
const OF_THE_OTHER_END: usize = 6;
const OF_ANOTHER_TARGET: usize = 4;

/// Lists the repairs for a toy whose pieces are put on the board one by one.
pub fn likely_slips(puzzle: &Puzzle, piece: usize) -> Vec<Candidate> {
    let layout = puzzle.layout();
    let drawn = layout.pieces[piece].rect;
    let is_target = layout.pieces[piece].is_target();
    let candidate = |repair, weight| Candidate { piece, repair, weight };
    let mut candidates: Vec<Candidate> = redrawings(puzzle, piece)
        .into_iter()
        .map(|region @ Region { rect, .. }| {
            let is_turned = rect.size() != drawn.size() && rect.size() == drawn.size().turned();
            candidate(Repair::Redraw(region), if is_turned { OF_A_TURN } else { OF_A_SLIP })
        })
        .collect();
    if is_target {
        let other_end = layout.exit().map(|exit| Exit { side: exit.side.opposite(), ..exit });
        candidates.extend(other_end.map(|exit| candidate(Repair::Aim(exit), OF_THE_OTHER_END)));
        return candidates;
    }
    candidates.push(candidate(Repair::Remove, OF_AN_EXTRA_PIECE));
    if layout.rules().allows_role(Role::Target(Target::First), drawn.size()) {
        let exits = Exit::in_line_with(drawn);
        candidates.extend(exits.map(|exit| candidate(Repair::Aim(exit), OF_ANOTHER_TARGET)));
    }
    candidates
}

/// Turned, shorter, one lane over or further along. Longer is left out: whatever a longer piece can
/// do, the piece as drawn can do too.
fn redrawings(puzzle: &Puzzle, piece: usize) -> Vec<Region> {
    let layout = puzzle.layout();
    let drawn @ Region { rect, .. } = layout.pieces[piece].region();
    let mut regions: Vec<Region> = Direction::ALL.map(|direction| drawn.step(direction)).into();
    if drawn.is_rectangle() {
        regions.extend(reshapings(rect).into_iter().map(Region::from));
    } else {
        let without =
            |lost: Cell| Region::of(&Vec::from_iter(drawn.cells().filter(|&it| it != lost)));
        regions.extend(drawn.cells().filter_map(without));
    }
    let anywhere = layout.size.bounds().cells().map(|cell| drawn.moved_to(cell));
    regions.extend(anywhere.filter(|other| match puzzle.motion(piece) {
        Motion::Horizontal => other.rect.row == rect.row,
        Motion::Vertical => other.rect.col == rect.col,
        Motion::Fixed | Motion::Free => false,
    }));

    // A place that it can slide to leaves the same puzzle.
    let slides = puzzle.moves(&puzzle.start(), piece);
    let is_reachable = |other: Region| {
        other == drawn || slides.iter().any(|step| drawn.moved_to(step.to()) == other)
    };
    regions.retain(|&other| layout.has_room_for(other, Some(piece)) && !is_reachable(other));
    // Half of Cao Cao is no target, so the mended board would be no Klotski.
    regions.retain(|&other| !layout.pieces[piece].is_target() || keeps_role(layout, piece, other));
    regions.sort();
    regions.dedup();
    regions
}

/// Whether the toy lets a piece keep its role if it covers these cells.
fn keeps_role(layout: &Layout, piece: usize, region: Region) -> bool {
    match layout.pieces[piece].role() {
        Role::Plain | Role::Wall => true,
        role => layout.rules().allows_role(role, region.rect.size()),
    }
}

fn reshapings(rect: Rect) -> Vec<Rect> {
    let Size { rows, cols } = rect.size();
    let mut rects: Vec<Rect> =
        rect.cells().flat_map(|pivot| rect.size().turned().covering(pivot)).collect();
    for shape in [Size::new(rows - 1, cols), Size::new(rows, cols - 1)] {
        let within = rect.cells().map(|cell| shape.at(cell));
        rects.extend(within.filter(|&part| shape.area() > 0 && rect.encloses(part)));
    }
    rects
}
