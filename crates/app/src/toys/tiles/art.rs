//! Plain tiles, which change colour where they belong.

use unjam_core::{Exit, Layout, Puzzle};

use super::Tiles;
use crate::common::Material;
use crate::i18n::Words;
use crate::scene::{Captions, Scene, Sprite};
use crate::toys::artwork::{Artwork, Picture, SlabText, plain_captions, slab};

impl Artwork for Tiles {
    fn material(&self) -> Material {
        Material::Tile
    }

    fn paint(&self, _: &Layout, _: usize) -> &'static str {
        "pale wood"
    }

    fn captions(&self, layout: &Layout, piece: usize, _: &Words) -> Captions {
        plain_captions(&layout.pieces[piece])
    }

    fn draw(&self, sprite: &Sprite, _: Option<Exit>) -> Picture {
        slab(sprite, "", SlabText::ONE_LINE)
    }

    /// The walls beside a parking place are part of the rim.
    fn wall(&self) -> &'static str {
        r#"<rect class="rim" x="-1" y="-1" width="102" height="102"/>"#
    }

    fn goal_picture(&self, layout: &Layout) -> Option<Layout> {
        Some(layout.finished_picture())
    }

    fn over_face(&self, sprite: &Sprite) -> String {
        let number: u8 = sprite.label.parse().unwrap_or_default();
        format!(
            r#"<g class="small-number"><circle cx="22" cy="22" r="16"/><text class="caption" x="22" y="22" font-size="20">{number}</text></g>"#
        )
    }

    fn mark_goal(&self, scene: &mut Scene, puzzle: &Puzzle, _: &Words) {
        for home in puzzle.homes() {
            let sprite = &mut scene.sprites[home.piece];
            if sprite.rect.origin() == home.cell {
                sprite.paint = "at home";
            }
        }
    }
}
