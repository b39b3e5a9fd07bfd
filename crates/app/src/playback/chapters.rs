//! The solution's chapters, in words and as pictures.

use unjam_core::{Chapter, Milestone, Step, chapters, taught_chapters};

use super::Playback;
use crate::common::Length;
use crate::i18n::{Message, Variable, Words};
use crate::msg;
use crate::scene::{Emphasis, Scene};
use crate::toys::PieceName;

/// More pieces than this are counted, and not named.
const MOST_NAMED: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct ChapterView {
    /// It counts from 1.
    pub number: usize,
    pub title: String,
    pub length: String,
    /// The board at the chapter's end.
    pub scene: Scene,
}

impl ChapterView {
    /// The chapter that the next step is in, with the length that is left of it.
    pub fn present(playback: &Playback, words: &Words) -> Option<Self> {
        let (steps, at) = (playback.steps(), playback.at());
        let all = playback.chapters(&steps);
        let mut numbered = (1..).zip(&all);
        let (number, chapter) = numbered.find(|(_, chapter)| chapter.steps.contains(&at))?;
        let left = Length::of(&playback.remaining()[..chapter.steps.end - at], playback.count());
        let length = words.say(msg!(
            "chapter-left",
            number,
            chapters = all.len(),
            left = Message::from(left)
        ));
        Some(Self { length, ..Self::of(number, chapter, &steps, playback, words) })
    }

    pub(super) fn of(
        number: usize,
        chapter: &Chapter,
        steps: &[Step],
        playback: &Playback,
        words: &Words,
    ) -> Self {
        let mut scene = playback.scene_after(&steps[..chapter.steps.end], words);
        match &chapter.milestone {
            Milestone::AtSide { piece, .. } => scene.emphasise(&[*piece], Emphasis::Moving),
            Milestone::Past { piece, target } => {
                scene.emphasise(&[*piece, *target], Emphasis::Moving)
            }
            Milestone::Home(pieces) => scene.emphasise(pieces, Emphasis::Moving),
            Milestone::Line(_) => {}
            // The target is shown at the exit, and not gone.
            Milestone::Solved => scene.sprites.iter_mut().for_each(|it| it.is_out &= !it.is_target),
        }
        let length = Length::of(&steps[chapter.steps.clone()], playback.count());
        Self {
            number,
            title: words.say(playback.title_of(&chapter.milestone)),
            length: words.say(length),
            scene,
        }
    }
}

impl Playback {
    /// There are none while the steps ahead are unknown, or are a secret.
    pub(super) fn chapters(&self, steps: &[Step]) -> Vec<Chapter> {
        if self.is_hinting() || self.is_searching() {
            Vec::new()
        } else if self.is_by_rows() {
            taught_chapters(&self.puzzle, steps)
        } else {
            chapters(&self.puzzle, steps)
        }
    }

    fn title_of(&self, milestone: &Milestone) -> Message {
        let layout = self.puzzle.layout();
        let name = |&piece: &usize| PieceName::in_title(layout, piece);
        match milestone {
            Milestone::AtSide { piece, side } => {
                msg!("chapter-side", piece = name(piece).mover(), side = Variable::Side(*side))
            }
            Milestone::Past { piece, target } => {
                msg!("chapter-past", piece = name(piece).mover(), target = name(target).object())
            }
            Milestone::Home(pieces) => {
                let is_unnamed = |piece| matches!(name(piece), PieceName::One(..));
                if pieces.len() > MOST_NAMED || pieces.len() > 1 && pieces.iter().any(is_unnamed) {
                    return msg!("chapter-several-home", amount = pieces.len());
                }
                let names = pieces.iter().map(|piece| name(piece).object());
                msg!("chapter-home", pieces = Variable::list(names))
            }
            Milestone::Line(line) => msg!("chapter-line", line = Message::from(*line)),
            Milestone::Solved => self.presenter().phrases_for(layout).aim,
        }
    }
}
