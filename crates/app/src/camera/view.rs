//! What is drawn and said over the live picture.

use unjam_core::{Advice, Cell, Corners, Direction, Perspective, Puzzle, Step};

use super::session::{Camera, CameraStage};
use crate::common::{Condition, Point};
use crate::i18n::{Message, Words};
use crate::msg;
use crate::photo::Pixel;
use crate::toys::{Reveal, StepContext};

/// These lengths are in cells.
const INSET: f32 = 0.04;
const HEAD_LENGTH: f32 = 0.42;
const HEAD_HALF_WIDTH: f32 = 0.3;
/// An arrow through the exit runs on this far past the piece's last place.
const WAY_OUT: f32 = 1.2;

/// All points are in the frame's pixels.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LiveView {
    pub size: Pixel,
    /// While scanning, this is the grid that has been found.
    pub grid: Option<Corners>,
    pub pieces: Vec<Corners>,
    pub destination: Option<Corners>,
    pub shaft: Vec<Pixel>,
    pub head: Vec<Pixel>,
    /// The marks show only while the camera sees the toy as the page has it.
    pub is_sure: bool,
    pub advice: String,
}

impl LiveView {
    pub(crate) fn of(
        camera: &Camera,
        context: Option<StepContext>,
        words: &Words,
        time: u64,
    ) -> Self {
        let mut view = Self { advice: words.say_any(camera.advice()), ..Self::default() };
        let Some(seen) = &camera.seen else { return view };
        view.size = seen.size;
        let corners = seen.corners.map(|corners| corners.at(time));
        view.grid = corners.filter(|_| camera.stage == CameraStage::Scanning);
        if let Some((corners, context)) = corners.zip(context) {
            view.is_sure = seen.is_sure;
            view.mark(&context, Perspective::of_board(corners, context.puzzle.layout().size));
        }
        view
    }

    fn mark(
        &mut self,
        StepContext { puzzle, next, reveal, .. }: &StepContext,
        perspective: Perspective,
    ) {
        let outline = |step: &Step, at| perspective.outline(puzzle.rect_at(step.piece, at), INSET);
        let parts = next.parts();
        if *reveal >= Reveal::Piece {
            self.pieces = parts.iter().map(|part| outline(part, part.from)).collect();
        }
        if *reveal == Reveal::Move {
            self.destination = parts.first().map(|front| outline(front, front.to()));
            [self.shaft, self.head] = arrow(puzzle, next)
                .map(|points| points.into_iter().map(|point| perspective.of(point)).collect());
        }
    }
}

/// Gives the shaft and the head, in cells. It runs from the piece's middle to its nose's last place.
fn arrow(puzzle: &Puzzle, step: &Step) -> [Vec<Pixel>; 2] {
    let shape = puzzle.rect_at(step.piece, step.from).size();
    let middle = |cell: Cell| {
        let Point { x, y } = Point::centre_of(shape.at(cell));
        [x, y]
    };
    let moved = |[x, y]: Pixel, way: Direction, cells: f32| {
        let (down, across) = way.delta();
        [x + across as f32 * cells, y + down as f32 * cells]
    };
    let exit = puzzle.layout().exit().filter(|_| puzzle.goes_out(step)).map(|exit| exit.side);
    let Some(way) = exit.or(step.path.last().copied()) else { return Default::default() };
    let half_length = (if way.is_horizontal() { shape.cols } else { shape.rows }) as f32 / 2.0;
    let beyond = step.ahead.len() as f32 + if exit.is_some() { WAY_OUT } else { 0.0 };
    let tip = moved(middle(step.to()), way, half_length - 0.2 + beyond);
    let neck = moved(tip, way, -HEAD_LENGTH);
    let barb = |side: f32| moved(neck, way.turned(), side * HEAD_HALF_WIDTH);
    let turns = step.path.len() + usize::from(exit.is_some());
    let shaft = step.trail().take(turns).map(middle).chain([neck]).collect();
    [shaft, vec![barb(-1.0), tip, barb(1.0)]]
}

impl Camera {
    pub(crate) fn conditions(&self) -> Vec<Condition> {
        let controls = self.controls.unwrap_or_default();
        Condition::those_that_hold([
            (Condition::Camera, true),
            (Condition::HasTorch, controls.has_torch),
            (Condition::HasOtherLens, controls.has_other_lens),
        ])
    }

    fn advice(&self) -> Option<Message> {
        if self.controls.is_none() {
            return Some(msg!("camera-opening"));
        }
        if let Some(percent) = self.loaded {
            return Some(msg!("camera-loading", percent));
        }
        if self.lacks_piece {
            return Some(msg!("camera-piece-missing"));
        }
        let has_toy = self.seen.as_ref()?.corners.is_some();
        Some(match self.trouble()? {
            Some(Advice::MoreLight) => msg!("camera-more-light"),
            Some(Advice::WholeBoard) => msg!("camera-whole-board"),
            Some(Advice::Closer) => msg!("camera-closer"),
            Some(Advice::Flatter) => msg!("camera-flatter"),
            None if has_toy && self.stage == CameraStage::SettingUp => return None,
            None if has_toy => msg!("camera-hold-still"),
            None if self.stage == CameraStage::Scanning => return None,
            None => msg!("camera-looking"),
        })
    }
}
