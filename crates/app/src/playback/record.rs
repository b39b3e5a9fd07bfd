//! From an attempt to a playback, and back. Every slide goes through the rules on the way in.

use unjam_core::{Layout, Puzzle, Size, Step};

use super::plan::Way;
use super::{Method, Plan, Playback};
use crate::common::BoardId;
use crate::library::{Attempt, Entry, SavedWay, Settings, Slide};

impl Playback {
    /// `layout` is the attempt's board after so many quarter turns. A log is kept up to its first
    /// slide that does not fit. `None` if the layout is no puzzle.
    pub(crate) fn of(
        attempt: &Attempt,
        layout: Layout,
        turns: u8,
        settings: &Settings,
    ) -> Option<Self> {
        let Size { rows, cols } = layout.size;
        let unturned = if turns % 2 == 1 { Size::new(cols, rows) } else { layout.size };
        let turned = |slide: &Slide| slide.turned(unturned, turns);
        let puzzle = Puzzle::new(layout).ok()?;

        let mut position = puzzle.start();
        let log = Vec::from_iter(attempt.log.iter().map_while(|entry| {
            match entry {
                Entry::Slide(slide) => turned(slide)
                    .step(&puzzle, &position)
                    .inspect(|step| position.make(step))
                    .map(Entry::Slide),
                Entry::Restart => {
                    position = puzzle.start();
                    Some(Entry::Restart)
                }
            }
        }));
        let way = |&SavedWay { ref slides, known_from, count, quality }: &SavedWay| {
            let steps = Slide::replay(slides.iter().map(turned), &puzzle)?;
            let is_sound = known_from <= steps.len() && puzzle.is_solved(&puzzle.after(&steps));
            is_sound.then_some(Way { steps, known_from, count, quality })
        };
        let mut playback = Self {
            ways: attempt.ways.iter().filter_map(way).collect(),
            method: Method::of(&attempt.kind, &puzzle, settings),
            kind: attempt.kind.clone(),
            cursor: attempt.cursor.min(log.len()),
            log,
            aid: attempt.aid,
            puzzle,
            made: Vec::new(),
            plan: Plan::Searching { stand_in: Vec::new() },
        };
        playback.replay();
        Some(playback)
    }

    /// Of the known ways, it keeps those from the start and the one that is being followed.
    pub(crate) fn to_attempt(&self, board: BoardId, turns: u8) -> Attempt {
        let slide = |step: &Step| {
            Slide::of(&self.puzzle, step).turned(self.puzzle.layout().size, 4 - turns)
        };
        let entry = |entry: &Entry<Step>| match entry {
            Entry::Slide(step) => Entry::Slide(slide(step)),
            Entry::Restart => Entry::Restart,
        };
        let in_use = self.way_in_use().map(|(way, _)| way).or(self.ways.last());
        let kept = self.ways.iter().filter(|&way| way.known_from == 0 || Some(way) == in_use);
        let saved = |&Way { ref steps, known_from, count, quality }: &Way| SavedWay {
            slides: steps.iter().map(slide).collect(),
            known_from,
            count,
            quality,
        };
        Attempt {
            board,
            kind: self.kind.clone(),
            log: self.log.iter().map(entry).collect(),
            cursor: self.cursor,
            is_finished: self.is_finished(),
            aid: self.aid,
            ways: kept.map(saved).collect(),
        }
    }
}
