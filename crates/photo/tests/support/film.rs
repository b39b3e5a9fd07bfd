//! Plays a film to the tracker as the page would, and scores what it comes to believe.

use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::Value;
use unjam_core::{
    CornerFilter, Corners, Finding, FrameReport, Layout, Perspective, Pose, Puzzle, Rect, Size, Toy,
};
use unjam_photo::{Picture, Tracker};

use super::{READER, picture};

/// A piece's place and, for a tile, its number.
type Placed = (Rect, Option<u8>);

pub struct Event {
    pub name: String,
    pub first: usize,
    /// From this frame on, all is at rest again.
    pub rest: usize,
    pub end: usize,
    /// The pieces are in the same order in every event.
    pub pieces: Vec<Placed>,
    /// In the event's last frame, the middle of each piece's top is here. Only ray-traced films say.
    tops: Vec<[f32; 2]>,
}

pub struct Film {
    pub name: String,
    pub size: Size,
    /// The board as a user would draw it, where the film gives its text.
    pub drawn: Option<Layout>,
    pub frames_a_second: usize,
    pub jpegs: Vec<Vec<u8>>,
    pub corners: Vec<Corners>,
    pub events: Vec<Event>,
}

fn field<T: serde::de::DeserializeOwned>(value: &Value, name: &str) -> T {
    serde_json::from_value(value[name].clone()).unwrap()
}

impl Film {
    /// Reads `NAME.json` and the `NAME.mjpeg` beside it.
    pub fn open(path: &Path) -> Self {
        let truth: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        let mut bytes = &std::fs::read(path.with_extension("mjpeg")).unwrap()[..];
        let lengths: Vec<usize> = field(&truth, "bytes");
        let placed = |(label, rect): (&String, &Value)| {
            let [row, col, height, width] = serde_json::from_value(rect.clone()).unwrap();
            (Rect::new(row, col, height, width), label.parse().ok())
        };
        let event = |event: &Value| Event {
            name: field(event, "event"),
            first: field(event, "first"),
            rest: field(event, "rest"),
            end: field(event, "end"),
            pieces: event["rects"].as_object().unwrap().iter().map(placed).collect(),
            tops: Vec::from_iter(
                event["tops"]
                    .as_object()
                    .into_iter()
                    .flatten()
                    .map(|(_, top)| serde_json::from_value::<[f32; 2]>(top.clone()).unwrap()),
            ),
        };
        let [rows, cols] = field(&truth, "size");
        let text = truth["grid"].as_str().filter(|_| truth.get("goal").is_some()).map(|grid| {
            match truth["goal"].as_str() {
                Some("-") => format!("toy: {}\n{grid}", truth["toy"].as_str().unwrap()),
                goal => format!("toy: blocks\n{grid}\ngoal: {}", goal.unwrap()),
            }
        });
        Self {
            drawn: text.map(|text| super::core::puzzle(&text).layout().clone()),
            name: path.file_stem().unwrap().to_string_lossy().into(),
            size: Size::new(rows, cols),
            frames_a_second: field(&truth, "fps"),
            jpegs: lengths.iter().map(|&it| bytes.split_off(..it).unwrap().to_vec()).collect(),
            corners: field(&truth, "corners"),
            events: truth["events"].as_array().unwrap().iter().map(event).collect(),
        }
    }

    /// Scan takes a still of blocks, and a board can be drawn only from its text.
    pub fn can_start(&self, start: Start) -> bool {
        match start {
            Start::Scan => self.drawn.as_ref().is_none_or(|it| it.toy() != Toy::Blocks),
            Start::Follow => self.drawn.is_some(),
        }
    }

    pub fn frame(&self, number: usize) -> Picture {
        picture(&image::load_from_memory(&self.jpegs[number]).unwrap().into_rgba8())
    }
}

#[derive(Debug, Default)]
pub struct Score {
    pub is_first_board_exact: bool,
    /// The first board came with a "?", or with a question about its target.
    pub asked: bool,
    pub seconds_to_first_board: f32,
    pub events: usize,
    pub missed: Vec<String>,
    pub false_positions: Vec<String>,
    /// In so many frames at rest, a steady arrow showed while the believed position was wrong.
    pub misleading_frames: usize,
    /// These events left every place right, but two pieces of one shape exchanged.
    pub mixed_up: Vec<String>,
    /// This counts the times that the board was read anew, and not reached by moves.
    pub corrections: usize,
    /// Each move that was followed has its seconds from the hand leaving to being noticed.
    pub delays: Vec<f32>,
    /// Each frame at rest has how far the worst corner of a middling piece was off, in cells. It is
    /// infinite where the arrow had faded.
    pub outline_errors: Vec<f32>,
    /// Each piece at the end of each followed event, with whether an arrow on it would start nearer
    /// its own top than any other piece's.
    pub arrows: Vec<bool>,
    pub frames: usize,
    pub time: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Start {
    Scan,
    /// The user has drawn the board, and pressed Follow.
    Follow,
}

/// The tracker is given every `stride`th frame, and its answer comes that many frames late.
pub fn play(film: &Film, stride: usize, start: Start) -> Score {
    let (mut tracker, mut score) = (Tracker::default(), Score::default());
    let mut page = Page {
        film,
        believed: film.drawn.clone().filter(|_| start == Start::Follow),
        turns: 0,
        identities: Vec::new(),
    };
    let milliseconds = |frames: usize| (1000 * frames / film.frames_a_second) as u64;
    let mut filter = None;
    let seconds = |frames: usize| frames as f32 / film.frames_a_second as f32;
    for (index, event) in film.events.iter().enumerate() {
        let before = &film.events[index.saturating_sub(1)].pieces;
        let (mut noticed, mut last) = (None, None);
        for number in (event.first..event.end).filter(|number| number % stride == 0) {
            let (frame, started) = (film.frame(number), Instant::now());
            let report = tracker.see(&READER, &frame, page.believed.as_ref());
            score.time += started.elapsed();
            score.frames += 1;
            if std::env::var("UNJAM_TRACE").is_ok() {
                let finding = format!("{:?}", report.finding);
                let error = report
                    .corners
                    .filter(|_| page.believed.is_some())
                    .map(|it| page.error(it, number));
                println!(
                    "{number} {:.12} {finding:.50} {:?} {error:.2?}",
                    event.name, report.advice
                );
            }
            filter = report
                .corners
                .map(|corners| CornerFilter::after(filter, corners, milliseconds(number)));
            let is_sure = matches!(report.finding, Finding::Unchanged | Finding::Moved(_));
            let is_first = page.believed.is_none();
            if let Finding::Read { reading, is_target_sure } = &report.finding {
                score.corrections += usize::from(!is_first);
                score.asked |= !reading.doubtful.is_empty() || !is_target_sure;
            }
            let is_doubted = matches!(&report.finding, Finding::Read { reading, .. } if !reading.doubtful.is_empty());
            if page.take(report.finding.clone(), event) {
                if is_first {
                    score.is_first_board_exact = page.holds(&event.pieces);
                    score.seconds_to_first_board = seconds(number + stride);
                }
                if page.holds(&event.pieces) {
                    noticed = Some(number + stride);
                } else if is_doubted {
                    // The page asks about it, and shows no move. This user never answers.
                    page.believed = None;
                } else if !page.lies_between(before, &event.pieces) {
                    score.false_positions.push(format!("{} at {number}", event.name));
                }
            }
            last = Some((report, frame.size()));
            // The second half of a rest leaves time for a move to be noticed.
            if number >= (event.rest + event.end) / 2 && !is_first {
                score.misleading_frames += usize::from(is_sure && !page.holds(&event.pieces));
                for shown in (number + stride..number + 2 * stride).filter(|&it| it < event.end) {
                    let error = filter
                        .filter(|_| is_sure)
                        .map(|it| page.error(it.at(milliseconds(shown)), shown));
                    score.outline_errors.push(error.unwrap_or(f32::INFINITY));
                }
            }
        }
        score.events += 1;
        if !page.holds(&event.pieces) {
            score.missed.push(event.name.clone());
        } else if page.identify(&event.pieces) {
            score.mixed_up.push(event.name.clone());
        }
        if let Some((report, size)) = last.filter(|_| page.holds(&event.pieces)) {
            score.arrows.extend(page.arrows(&report, size.into(), event));
        }
        if let Some(noticed) = noticed.filter(|_| !event.name.contains('=')) {
            score.delays.push(seconds(noticed.saturating_sub(event.rest)));
        }
    }
    score
}

/// It stands in for the page, which holds the belief.
struct Page<'a> {
    film: &'a Film,
    believed: Option<Layout>,
    /// This many quarter turns make the believed layout lie as the film's labels do.
    turns: usize,
    /// For each believed piece, this is the film's piece that it was last seen as.
    identities: Vec<usize>,
}

impl Page<'_> {
    /// Whether the belief has changed.
    fn take(&mut self, finding: Finding, event: &Event) -> bool {
        match finding {
            Finding::Read { reading, .. } => {
                self.believed = Some(reading.layout);
                self.identities.clear();
                let right = |turns| {
                    let pieces = self.pieces_turned(turns);
                    pieces.iter().filter(|piece| event.pieces.contains(piece)).count()
                };
                self.turns = (0..4).rev().max_by_key(|&turns| right(turns)).unwrap();
            }
            Finding::Moved(slides) => {
                let puzzle = Puzzle::new(self.believed.take().unwrap()).unwrap();
                let mut position = puzzle.start();
                for (from, path) in slides {
                    position.make(&puzzle.check(&position, from, path).unwrap());
                }
                self.believed = Some(puzzle.layout_at(&position));
            }
            _ => return false,
        }
        true
    }

    fn pieces_turned(&self, turns: usize) -> Vec<Placed> {
        let layout = self.believed.iter().flat_map(|layout| layout.turns().nth(turns));
        let pieces = layout.flat_map(|layout| layout.pieces).filter(|piece| !piece.is_wall());
        pieces.map(|piece| (piece.rect, piece.number())).collect()
    }

    /// An arrow that does not show counts as a miss.
    fn arrows(&self, report: &FrameReport, frame: [f32; 2], event: &Event) -> Vec<bool> {
        let layout = self.believed.as_ref().unwrap();
        let movable = (0..layout.pieces.len()).filter(|&it| !layout.pieces[it].is_wall());
        let is_right = |(piece, placed): (usize, Placed)| {
            let (Some(corners), Finding::Unchanged) = (report.corners, &report.finding) else {
                return false;
            };
            let pose = Pose::new(corners, layout.size, frame);
            let [x, y] = report.stances[piece].top(layout.pieces[piece].region(), &pose);
            let apart = |&it: &usize| (event.tops[it][0] - x).hypot(event.tops[it][1] - y) as u32;
            (0..event.tops.len()).min_by_key(apart).is_some_and(|it| event.pieces[it] == placed)
        };
        movable
            .zip(self.pieces_turned(self.turns))
            .filter(|_| !event.tops.is_empty())
            .map(is_right)
            .collect()
    }

    fn holds(&self, truth: &[Placed]) -> bool {
        let own = self.pieces_turned(self.turns);
        own.len() == truth.len() && own.iter().all(|piece| truth.contains(piece))
    }

    /// Whether each piece is where one was before the event or after it, or on its way between.
    fn lies_between(&self, before: &[Placed], after: &[Placed]) -> bool {
        self.pieces_turned(self.turns).iter().all(|&(rect, number)| {
            before.iter().zip(after).any(|(&(from, own), &(to, _))| {
                let swept = Rect::spanning(from.origin(), to.origin());
                (from.size(), own) == (rect.size(), number) && swept.contains(rect.origin())
            })
        })
    }

    /// Notes which piece is which, and says whether that has changed.
    fn identify(&mut self, truth: &[Placed]) -> bool {
        let own = self.pieces_turned(self.turns);
        let now = own.iter().filter_map(|piece| truth.iter().position(|it| it == piece)).collect();
        let before = std::mem::replace(&mut self.identities, now);
        !before.is_empty() && before != self.identities
    }

    /// Gives the median piece's error, by its worst corner.
    fn error(&self, mut corners: Corners, frame: usize) -> f32 {
        corners.rotate_right(self.turns);
        let [own, truth] =
            [corners, self.film.corners[frame]].map(|at| Perspective::of_board(at, self.film.size));
        let apart =
            |[x, y]: [f32; 2], [other_x, other_y]: [f32; 2]| (x - other_x).hypot(y - other_y);
        let error = |&(rect, _): &Placed| {
            let [own, truth] = [own, truth].map(|perspective| perspective.outline(rect, 0.0));
            let cell = apart(truth[0], truth[2]) / (rect.width as f32).hypot(rect.height as f32);
            (0..4).map(|corner| apart(own[corner], truth[corner]) / cell).fold(0.0, f32::max)
        };
        quantile(self.pieces_turned(self.turns).iter().map(error).collect(), 0.5)
    }
}

pub fn quantile(mut values: Vec<f32>, share: f32) -> f32 {
    values.sort_by(f32::total_cmp);
    values.get(((values.len() as f32 - 1.0) * share).round() as usize).copied().unwrap_or(f32::NAN)
}
