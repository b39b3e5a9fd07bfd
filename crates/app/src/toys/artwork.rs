//! How each toy's pieces look. The markup is SVG, and a user's text never goes into it.

use unjam_core::{Direction, Exit, Layout, Piece, Puzzle, Role, Size};

use crate::common::{Material, Prize, Sound};
use crate::i18n::Words;
use crate::scene::{CELL, Captions, Scene, Spot, Sprite};

pub trait Artwork {
    /// The colour that a piece is drawn in, by the name that the style sheet gives it.
    fn paint(&self, layout: &Layout, piece: usize) -> &'static str;
    fn captions(&self, layout: &Layout, piece: usize, words: &Words) -> Captions;
    /// Draws a piece at the origin.
    fn draw(&self, sprite: &Sprite, exit: Option<Exit>) -> Picture;
    fn wall(&self) -> &'static str {
        r##"<use href="#wall"/>"##
    }

    /// Draws what still shows of a piece that wears a face.
    fn over_face(&self, _sprite: &Sprite) -> String {
        String::new()
    }

    /// Where a small mark goes on a piece. Most pieces have words in their middle, which it must not cover.
    fn mark_place(&self) -> MarkPlace {
        MarkPlace::Corner
    }
    /// Shows the goal on a board that is being played.
    fn mark_goal(&self, _scene: &mut Scene, _puzzle: &Puzzle, _words: &Words) {}
    /// The board as it must end, where words cannot say that.
    fn goal_picture(&self, _layout: &Layout) -> Option<Layout> {
        None
    }
    /// Letters the pieces for paper, so that a solution needs no colours.
    fn letter_for_print(&self, _scene: &mut Scene) {}

    // In a game.
    fn material(&self) -> Material {
        Material::Wood
    }
    /// The scenery of each stretch of the path, by its name in `www/game/art.svg`.
    fn sceneries(&self) -> &'static [&'static str] {
        &["farm", "harbour", "desert", "snow", "moon"]
    }
    /// Whether a vehicle of the child's garage may stand in for the target.
    fn has_garage(&self) -> bool {
        false
    }
    /// What is heard as the target leaves.
    fn farewell(&self, _vehicle: Option<Prize>) -> Option<Sound> {
        None
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MarkPlace {
    Middle,
    Corner,
}

/// Where a caption's middle is, and its size.
#[derive(Clone, Copy)]
pub struct Lettering {
    pub middle: Spot,
    pub size: i32,
}

pub struct Picture {
    pub markup: String,
    pub large: Lettering,
    pub small: Lettering,
}

/// The sizes of a slab's two captions, and how far above and below its middle they go.
#[derive(Clone, Copy)]
pub struct SlabText {
    pub large: i32,
    pub rise: i32,
    pub small: i32,
    pub drop: i32,
}

impl SlabText {
    pub const ONE_LINE: Self = Self { large: 46, rise: 0, small: 0, drop: 0 };
}

/// A flat piece with an inlaid edge, and `surface` on its top.
pub fn slab(sprite: &Sprite, surface: &str, text: SlabText) -> Picture {
    let shape = sprite.rect.size().bounds();
    let (width, height) = (shape.width * CELL - 8, shape.height * CELL - 13);
    let face = |class: &str, y: i32| {
        format!(
            r#"<rect class="{class}" x="4" y="{y}" width="{width}" height="{height}" rx="11"/>"#
        )
    };
    let mut markup = face("tile", 9) + &face("tile-shade", 9) + &face("tile", 4) + surface;
    let (width, height) = (width - 12, height - 12);
    markup +=
        &format!(r#"<rect class="inlay" x="10" y="10" width="{width}" height="{height}" rx="7"/>"#);

    let middle = Spot::centre_of(shape).moved(Direction::Up, 3);
    let rise = if sprite.captions.small.is_empty() { 0 } else { text.rise };
    Picture {
        markup,
        large: Lettering { middle: middle.moved(Direction::Up, rise), size: text.large },
        small: Lettering { middle: middle.moved(Direction::Down, text.drop), size: text.small },
    }
}

/// One of the emblems in `www/markup/artwork.svg`, for a piece that has no words on it.
pub fn emblem(sprite: &Sprite, name: &str) -> String {
    if !sprite.captions.large.concat().is_empty() {
        return String::new();
    }
    let Spot { x, y } = Spot::centre_of(sprite.rect.size().bounds());
    format!(r##"<use href="#{name}" class="emblem" x="{x}" y="{y}"/>"##)
}

/// The picture of a flat piece in the tray.
pub fn slab_icon(shape: Size, paint: &str) -> String {
    let (width, height) = (2 + 18 * shape.cols, 2 + 18 * shape.rows);
    let (x, y, radius) = (24 - width / 2, 24 - height / 2, 4 + shape.rows.min(shape.cols));
    format!(
        r#"<svg viewBox="0 0 48 48" data-paint="{paint}"><rect class="tile" x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}"/></svg>"#
    )
}

/// Captions a piece that has no name of its own.
pub fn plain_captions(piece: &Piece) -> Captions {
    match piece.role() {
        Role::Wall => Captions::default(),
        Role::Target(_) => Captions::one_line("★"),
        _ => Captions::one_line(piece.label.chars().take(2).collect::<String>()),
    }
}

/// The letters start after those that targets may have.
pub fn letter_all_but_targets(scene: &mut Scene) {
    for (sprite, letter) in scene.sprites.iter_mut().filter(|sprite| !sprite.is_target).zip('C'..) {
        sprite.captions = Captions::one_line(letter);
    }
}
