//! What is drawn and said over the live picture.

use unjam_core::{Corners, Direction, Step};

use super::projection::{Polygon, Projection};
use super::session::{Camera, CameraStage};
use crate::common::Condition;
use crate::i18n::{Viewpoint, Words};
use crate::photo::Pixel;
use crate::toys::{Board, Reveal, StepContext};

/// What the marks are about.
pub enum Subject<'a> {
    Nothing,
    /// The board has been read, and the user is asked about it.
    Question(&'a Board),
    Step(StepContext<'a>),
}

/// All points are in the frame's pixels.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LiveView {
    pub size: Pixel,
    /// While scanning, this is the grid that has been found.
    pub grid: Option<Corners>,
    pub handles: Option<Corners>,
    /// During a question, these are the pieces as they were read.
    pub read: Vec<Polygon>,
    /// These places need a look: a doubt, or where a lifted piece belongs.
    pub flagged: Vec<Polygon>,
    pub question_marks: Vec<Pixel>,
    /// The pieces that are to move. The rest of the picture dims.
    pub pieces: Vec<Polygon>,
    pub destination: Vec<Polygon>,
    pub step: Option<LiveStep>,
    /// The step's marks show only while the camera sees the toy as the page has it.
    pub is_sure: bool,
    pub advice: String,
    pub wants_flatter_view: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LiveStep {
    pub label: String,
    pub shaft: Polygon,
    pub head: Polygon,
    /// Each has its way in the picture, and its cells. A drive through the exit has no count.
    pub legs: Vec<(Direction, Option<usize>)>,
}

impl LiveView {
    pub(crate) fn of(camera: &Camera, subject: Subject, words: &Words, time: u64) -> Self {
        let mut view = Self {
            advice: words.say_any(camera.advice()),
            wants_flatter_view: camera.wants_flatter_view(),
            handles: camera.handles.as_ref().map(|handles| handles.corners),
            ..Self::default()
        };
        let Some(seen) = &camera.seen else { return view };
        view.size = seen.size;
        match subject {
            Subject::Nothing if camera.stage == CameraStage::Scanning => {
                view.grid = seen.corners.map(|corners| corners.at(time))
            }
            Subject::Nothing => {}
            Subject::Question(board) => {
                if let Some(projection) = camera.projection(board.layout.size, time) {
                    view.mark_question(board, &projection);
                }
            }
            Subject::Step(context) => {
                let (puzzle, size) = (context.puzzle, context.puzzle.layout().size);
                if let Some(projection) = camera.projection(size, time) {
                    view.is_sure = seen.is_sure;
                    view.mark_step(
                        &context,
                        &projection,
                        Viewpoint { size, turns: camera.turns() },
                    );
                    let lifted = seen.lifted.and_then(|it| puzzle.region(&context.position, it));
                    view.flagged = lifted.map_or(Vec::new(), |it| projection.footprint(it));
                }
            }
        }
        view
    }

    fn mark_question(&mut self, Board { layout, doubts, .. }: &Board, projection: &Projection) {
        for (index, piece) in layout.pieces.iter().enumerate() {
            let list =
                if doubts.contains(&piece.rect) { &mut self.flagged } else { &mut self.read };
            list.extend(projection.outline(index, piece.region()));
        }
        for &doubt in doubts {
            self.question_marks.push(projection.top_at(layout, doubt.into()));
            if layout.piece_at(doubt.origin()).is_none() {
                self.flagged.extend(projection.footprint(doubt.into()));
            }
        }
    }

    fn mark_step(&mut self, context: &StepContext, projection: &Projection, viewpoint: Viewpoint) {
        let StepContext { puzzle, next, reveal, .. } = *context;
        let parts = next.parts();
        if reveal >= Reveal::Piece {
            let outline =
                |it: &Step| projection.outline(it.piece, puzzle.region_at(it.piece, it.from));
            self.pieces = parts.iter().flat_map(outline).collect();
        }
        if reveal < Reveal::Move {
            return;
        }
        let arrival =
            |front: &Step| projection.footprint(puzzle.region_at(front.piece, front.to()));
        self.destination = parts.first().map_or(Vec::new(), arrival);
        let mut legs = Vec::from_iter(next.legs().map(|(way, cells)| (way, Some(cells))));
        if let Some(exit) = puzzle.layout().exit().filter(|_| puzzle.goes_out(next)) {
            legs.pop_if(|(way, _)| *way == exit.side);
            legs.push((exit.side, None));
        }
        legs.iter_mut().for_each(|(way, _)| *way = viewpoint.direction(*way));
        let [shaft, head] = projection.arrow(puzzle, next);
        let label = puzzle.layout().pieces[next.piece].label.clone();
        self.step = Some(LiveStep { label, shaft, head, legs });
    }
}

impl Camera {
    pub(crate) fn conditions(&self) -> Vec<Condition> {
        let controls = self.controls.unwrap_or_default();
        Condition::those_that_hold([
            (Condition::Camera, true),
            (Condition::HasTorch, controls.has_torch),
            (Condition::HasOtherLens, controls.has_other_lens),
            (Condition::Standing, self.is_standing()),
        ])
    }
}
