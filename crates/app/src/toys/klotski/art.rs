//! Wooden blocks with engraved names.

use unjam_core::{Exit, General, Kind, Layout, Rect};

use super::Klotski;
use crate::common::{Prize, Sound};
use crate::i18n::{Variable, Words};
use crate::msg;
use crate::scene::{CELL, Captions, Scene, Sprite};
use crate::toys::artwork::{
    Artwork, Picture, SlabText, emblem, letter_all_but_targets, plain_captions, slab,
};
use crate::toys::wording::Wording;

impl Artwork for Klotski {
    fn paint(&self, layout: &Layout, piece: usize) -> &'static str {
        match layout.kind(piece) {
            Some(Kind::General) => "wood",
            Some(Kind::Soldier) => "pale wood",
            _ if layout.target() == Some(piece) => "red",
            _ => "stone",
        }
    }

    fn captions(&self, layout: &Layout, index: usize, words: &Words) -> Captions {
        let piece = &layout.pieces[index];
        let engraved = words.say(match layout.kind(index) {
            Some(Kind::Big) => msg!("engraved-big"),
            Some(Kind::Soldier) => msg!("engraved-soldier"),
            Some(Kind::General) => msg!(
                "engraved-general",
                general = Variable::key(piece.general().map_or("unnamed", General::name))
            ),
            _ => return plain_captions(piece),
        });
        let name = Wording::proper_name(self, layout, index).map(|name| words.say(name));
        let name = name.filter(|name| *name != engraved);
        if piece.rect.height > piece.rect.width {
            // On a narrow piece, characters and words go one under another.
            let small =
                name.iter().flat_map(|name| name.split_inclusive(' ')).map(String::from).collect();
            Captions { large: engraved.chars().map(String::from).collect(), small }
        } else {
            Captions { large: vec![engraved], small: Vec::from_iter(name) }
        }
    }

    fn draw(&self, sprite: &Sprite, _: Option<Exit>) -> Picture {
        let text = match (sprite.rect.height, sprite.rect.width) {
            (2, 2) => SlabText { large: 70, rise: 16, small: 24, drop: 46 },
            (1, 2) => SlabText { large: 46, rise: 10, small: 17, drop: 24 },
            (2, 1) => SlabText { large: 50, rise: 14, small: 17, drop: 60 },
            _ => SlabText::ONE_LINE,
        };
        let picture =
            emblem(sprite, if sprite.kind == Some(Kind::Soldier) { "helmet" } else { "banner" });
        slab(sprite, &(wood_grain(sprite.rect) + &picture), text)
    }

    fn letter_for_print(&self, scene: &mut Scene) {
        letter_all_but_targets(scene);
    }

    /// Cao Cao's flight, from the burning fleet to safety.
    fn sceneries(&self) -> &'static [&'static str] {
        &["red-cliffs", "wulin", "gourd-valley", "marsh", "huarong", "jiangling"]
    }

    fn farewell(&self, _: Option<Prize>) -> Option<Sound> {
        Some(Sound::Gong)
    }
}

fn wood_grain(shape: Rect) -> String {
    let height = shape.height * CELL - 13;
    let line = |number: i32| {
        let (x, sway, half) =
            (14 + number * 24 + number % 3 * 2, 5 - number % 2 * 9, height / 2 - 4);
        format!(r#"<path class="grain" d="M{x} 8q{sway} {} 0 {half}t0 {half}"/>"#, half / 2)
    };
    (0..shape.width * 4).map(line).collect()
}
