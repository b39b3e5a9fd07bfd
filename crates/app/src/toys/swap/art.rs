//! Two named cards among soldiers.

use unjam_core::{Exit, Kind, Layout, Puzzle, Target};

use super::Swap;
use super::wording::person_on;
use crate::common::Material;
use crate::i18n::Words;
use crate::msg;
use crate::scene::{Captions, HomeMark, Scene, Sprite};
use crate::toys::artwork::{
    Artwork, Picture, SlabText, emblem, letter_all_but_targets, plain_captions, slab,
};

impl Artwork for Swap {
    fn material(&self) -> Material {
        Material::Tile
    }

    fn paint(&self, layout: &Layout, piece: usize) -> &'static str {
        layout.pieces[piece].target().map_or("pale wood", paint_of_card)
    }

    fn captions(&self, layout: &Layout, piece: usize, words: &Words) -> Captions {
        match (layout.kind(piece), layout.pieces[piece].target()) {
            (Some(Kind::Card), Some(card)) => Captions {
                large: vec![card.letter().into()],
                small: vec![words.say(person_on(card))],
            },
            (Some(Kind::Soldier), _) => Captions::one_line(words.say(msg!("engraved-soldier"))),
            _ => plain_captions(&layout.pieces[piece]),
        }
    }

    fn draw(&self, sprite: &Sprite, _: Option<Exit>) -> Picture {
        let of_card = SlabText { large: 44, rise: 10, small: 15, drop: 23 };
        slab(
            sprite,
            &emblem(sprite, "helmet"),
            if sprite.is_target { of_card } else { SlabText::ONE_LINE },
        )
    }

    fn mark_goal(&self, scene: &mut Scene, puzzle: &Puzzle, words: &Words) {
        for (home, &card) in puzzle.homes().iter().zip(Target::ALL) {
            let words = words.say(msg!("swap-home", card = card.letter()));
            scene.homes.push(HomeMark { cell: home.cell, words, paint: paint_of_card(card) });
        }
    }

    fn letter_for_print(&self, scene: &mut Scene) {
        letter_all_but_targets(scene);
    }
}

fn paint_of_card(card: Target) -> &'static str {
    match card {
        Target::First => "red",
        Target::Second => "blue",
    }
}
