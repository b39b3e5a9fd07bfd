//! Draws Home.

use unjam_app::{HomeView, Language};

use super::board::BoardView;
use super::thumbnails;
use crate::dom::Changes;
use crate::elements::Elements;

pub fn draw(elements: &Elements, HomeView { chosen, toys, midway }: &HomeView, language: Language) {
    thumbnails::fill(&elements.toys, toys, language);
    elements.more_toys.class_if("chosen", !toys.contains(chosen));
    // A new drawing rises into place, which shows that the tap has done something.
    BoardView::picture(&elements.chosen_toy.emptied().add("svg"), Some(&chosen.scene));
    elements.chosen_toy_name.text(chosen.name.as_deref().unwrap_or_default());
    BoardView::picture(&elements.midway_board, midway.as_ref().map(|(scene, _)| scene));
    elements.midway_note.text(midway.as_ref().map_or("", |(_, note)| note));
}
