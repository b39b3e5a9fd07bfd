//! Version 1. It has `v=1` links, and one place, which is that of the toy that is showing.

use unjam_core::Count;

use super::field::Field;
use super::{Saved, v3};
use crate::common::ScreenName;
use crate::library::{RecentBoard, link};
use crate::player::{Quality, SavedPlace};
use crate::toys::Reveal;

pub fn read(stored: Field) -> Saved {
    let settings = v3::common_settings(stored);
    let toy = stored.at("toy").read(|it| it.text()?.parse().ok()).unwrap_or_default();
    let boards = stored.at("boards").all(v3::board);
    let progress = stored.at("progress").read(|it| place(it, settings.count));
    let is_playing = progress.is_some() && stored.at("progress").at("showing").flag();
    let screen = if is_playing { ScreenName::Player } else { ScreenName::Editor };
    let showing = boards.iter().find(|board| board.layout.toy() == toy);
    let played = showing
        .zip(progress)
        .map(|(board, place)| RecentBoard::new(board.clone(), 0, Some(place.into())));
    let mut recent = stored
        .at("recent")
        .all(|it| Some(RecentBoard::new(link::layout(it.text()?)?.into(), 0, None)));
    if let Some(played) = played {
        recent.insert(0, played);
    }
    Saved { settings, toy, screen, boards, recent, ..Saved::default() }
}

fn place(stored: Field, count: Count) -> Option<SavedPlace> {
    let steps = stored.at("steps").text()?;
    Some(SavedPlace {
        // Its plan may hold a move that the user made by mistake, so none of it is trusted.
        shortest_from: steps.split(' ').count(),
        steps: steps.into(),
        at: stored.at("at").number()?,
        count,
        hint: stored.at("hint").number().map(|shown: usize| match shown {
            0 => Reveal::Nothing,
            1 => Reveal::Piece,
            _ => Reveal::Move,
        }),
        game: None,
        quality: Quality::Shortest,
    })
}
