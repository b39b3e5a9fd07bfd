//! The steps as a list, on the screen and as text.

use unjam_core::{Puzzle, Step};

use super::{ChapterView, Playback};
use crate::common::{Button, Command, Length};
use crate::i18n::{Message, Words};
use crate::library::Quality;
use crate::msg;
use crate::scene::face_icon;
use crate::toys::{PieceName, Reveal, paint_of};

#[derive(Clone, Debug, PartialEq)]
pub struct StepList {
    pub steps: Vec<ListedStep>,
    /// It is empty where the steps are proven to be the fewest.
    pub caveat: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListedStep {
    /// The chapter that begins here.
    pub chapter: Option<ChapterView>,
    /// The stage of a row-by-row solution that begins here.
    pub heading: Option<String>,
    pub button: Button,
    /// It counts moves or cells, as the user has chosen.
    pub number: usize,
    pub words: String,
    /// The piece's paint and the place that it starts from, unless a hint hides them.
    pub paint: Option<&'static str>,
    pub from: Option<String>,
    /// The markup of its face, which then stands for the paint.
    pub face: String,
    pub is_current: bool,
}

impl StepList {
    pub fn of(playback: &Playback, words: &Words) -> Self {
        let (puzzle, toy) = (playback.puzzle(), playback.presenter());
        // While hinting, the list must not give away what is to come.
        let is_hidden = playback.is_hinting() || playback.is_searching();
        let shown = if is_hidden { playback.at() + 1 } else { usize::MAX };
        let (all, at) = (playback.steps(), playback.at());
        let chapters = playback.chapters(&all);
        let (mut position, mut former_stage) = (puzzle.start(), None);
        let steps = all.iter().enumerate().take(shown).map(|(index, step)| {
            let stage = playback.is_by_rows().then(|| puzzle.stage(&position)).flatten();
            position.make(step);
            let new_stage = stage.as_ref().filter(|_| stage != former_stage);
            let heading = new_stage.and_then(|stage| toy.stage(puzzle, stage));
            former_stage = stage;
            let piece = &puzzle.layout().pieces[step.piece];
            let name = if piece.face.is_some() { PieceName::outlined } else { PieceName::listed };
            let is_told =
                index != at || playback.reveal() == Reveal::Move && !playback.is_searching();
            let begun = (1..).zip(&chapters).find(|(_, chapter)| chapter.steps.start == index);
            ListedStep {
                chapter: begun
                    .map(|(number, it)| ChapterView::of(number, it, &all, playback, words)),
                heading: heading.map(|heading| words.say(heading)),
                button: Button::at(Command::Jump, index),
                number: Length::of(&all[..index], playback.count()).amount + 1,
                words: words.say(if is_told {
                    toy.step(puzzle, step, name(puzzle.layout(), step.piece))
                } else {
                    msg!("hidden-step")
                }),
                paint: is_told.then(|| paint_of(puzzle.layout(), step.piece)),
                from: is_told.then(|| words.say(puzzle.first_cell(step))),
                face: face_icon(is_told.then_some(piece)),
                is_current: index == at,
            }
        });
        Self { steps: steps.collect(), caveat: words.say_any(caveat(playback)) }
    }
}

/// What must be said of a plan that is not known to be the shortest.
fn caveat(playback: &Playback) -> Option<Message> {
    match playback.quality() {
        Quality::Shortest => None,
        Quality::Unproven => Some(msg!("not-proven")),
        Quality::RowByRow => Some(msg!("row-by-row")),
    }
}

/// Each piece goes by its label in the copied board too, so that the two texts can be read together.
pub fn steps_as_text(playback: &Playback, words: &Words) -> String {
    let mut faceless = playback.puzzle().layout().clone();
    faceless.drop_faces(|_| true);
    let Ok(puzzle) = Puzzle::new(faceless) else { return String::new() };
    let layout = puzzle.layout().relabelled_for_text();
    let line = |(number, step): (usize, &Step)| {
        let (name, label) =
            (PieceName::listed(&layout, step.piece), &layout.pieces[step.piece].label);
        let needs_label = !matches!(name, PieceName::Labelled(_))
            && layout.pieces.iter().filter(|other| other.label == *label).count() == 1;
        let (cell, step) =
            (playback.puzzle().first_cell(step), playback.presenter().step(&puzzle, step, name));
        words.say(if needs_label {
            msg!("numbered-step-labelled", number, step, label, cell)
        } else {
            msg!("numbered-step", number, step, cell)
        }) + "\n"
    };
    let caveat = caveat(playback).map(|caveat| format!("({})\n", words.say(caveat)));
    (1..).zip(&playback.told_steps()).map(line).chain(caveat).collect()
}
