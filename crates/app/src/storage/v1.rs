//! Version 1. It has `v=1` links, and one place, which is that of the toy that is showing.

use serde::Deserialize;
use unjam_core::Count;

use super::Saved;
use super::field::{Field, List, Salvage};
use crate::common::{ScreenName, Settings};
use crate::i18n::Language;
use crate::library::{RecentBoard, link};
use crate::player::{Quality, SavedPlace};
use crate::toys::{Board, Reveal, SavedDraft};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Stored {
    language: Field<String>,
    count: Field<String>,
    read_aloud: Field<bool>,
    toy: Field<String>,
    boards: List<StoredBoard>,
    recent: List<String>,
    progress: Field<StoredProgress>,
}

#[derive(Deserialize)]
struct StoredBoard {
    link: String,
    #[serde(default)]
    target_guessed: Field<bool>,
}

#[derive(Deserialize)]
struct StoredProgress {
    showing: bool,
    steps: String,
    at: usize,
    hint: Option<usize>,
}

impl Stored {
    pub fn read(self, salvage: &mut Salvage) -> Saved {
        let settings = Settings {
            language: salvage.take(self.language).as_deref().map(Language::from_tag),
            count: salvage.read(self.count, |name, _| Count::from_name(&name)).unwrap_or_default(),
            reads_aloud: salvage.take(self.read_aloud).unwrap_or_default(),
            ..Settings::default()
        };
        let toy = salvage.read(self.toy, |name, _| name.parse().ok()).unwrap_or_default();
        let boards = salvage.read_all(self.boards, StoredBoard::read);
        let progress = salvage.take(self.progress);
        let is_playing = progress.as_ref().is_some_and(|progress| progress.showing);
        let screen = if is_playing { ScreenName::Player } else { ScreenName::Editor };

        let showing = boards.iter().find(|board| board.layout.toy() == toy);
        let played = showing.zip(progress).map(|(board, progress)| {
            RecentBoard::new(board.clone(), 0, Some(progress.place(settings.count).into()))
        });
        let others = salvage.read_all(self.recent, |link, _| link::layout(&link));
        let others = others.into_iter().map(|layout| RecentBoard::new(layout.into(), 0, None));
        let recent = played.into_iter().chain(others).collect();
        Saved { settings, toy, screen, boards, recent, ..Saved::default() }
    }
}

impl StoredBoard {
    fn read(self, salvage: &mut Salvage) -> Option<Board> {
        let is_target_guessed = salvage.take(self.target_guessed).unwrap_or_default();
        let mut board = Board::from(link::layout(&self.link)?);
        board.draft.restore(&board.layout, SavedDraft { is_target_guessed, gap: None });
        Some(board)
    }
}

impl StoredProgress {
    fn place(self, count: Count) -> SavedPlace {
        SavedPlace {
            // Its plan may hold a move that the user made by mistake, so none of it is trusted.
            shortest_from: self.steps.split(' ').count(),
            steps: self.steps,
            at: self.at,
            count,
            hint: self.hint.map(|shown| match shown {
                0 => Reveal::Nothing,
                1 => Reveal::Piece,
                _ => Reveal::Move,
            }),
            game: None,
            quality: Quality::Shortest,
        }
    }
}
