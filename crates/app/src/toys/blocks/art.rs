//! Wooden blocks. Those that have a goal are painted to match it.

use unjam_core::{Direction, Exit, Layout, Motion, Size};

use super::Blocks;
use crate::i18n::Words;
use crate::scene::{Captions, Spot, Sprite, outline};
use crate::toys::artwork::{Artwork, Lettering, Picture, plain_captions};

const GOAL_PAINTS: [&str; 10] =
    ["red", "blue", "green", "purple", "orange", "teal", "pink", "black", "yellow", "sky blue"];

/// Where there are more goals than paints, even a made-up letter helps to match a piece to its goal.
pub fn shows_label(layout: &Layout, piece: usize) -> bool {
    !layout.hides_labels
        || layout.pieces[piece].is_target() && layout.goals().count() > GOAL_PAINTS.len()
}

impl Artwork for Blocks {
    fn paint(&self, layout: &Layout, piece: usize) -> &'static str {
        // They go by label, so that no piece changes its paint by moving.
        let own = &layout.pieces[piece];
        let earlier = layout.goals().filter(|&(other, _)| layout.pieces[other].label < own.label);
        match own.goal() {
            Some(_) => GOAL_PAINTS[earlier.count() % GOAL_PAINTS.len()],
            None if own.rect.size() == Size::CELL => "pale wood",
            None => "wood",
        }
    }

    fn captions(&self, layout: &Layout, index: usize, _: &Words) -> Captions {
        let piece = &layout.pieces[index];
        let is_only_target = piece.is_target() && layout.goals().count() == 1;
        let mut captions = if is_only_target {
            Captions::one_line("★")
        } else if shows_label(layout, index) {
            plain_captions(piece)
        } else {
            Captions::default()
        };
        if layout.rules().motion_of(layout, piece.rect.size()) != Motion::Free {
            // The selector keeps a phone from drawing the arrow as an emoji.
            captions
                .small
                .push(if piece.rect.is_horizontal() { "↔\u{fe0e}" } else { "↕\u{fe0e}" }.into());
        }
        captions
    }

    /// A photo's own seams may be just what was misread, so each piece shows where it ends.
    fn over_face(&self, sprite: &Sprite) -> String {
        let Spot { x, y } = Spot::centre_of(sprite.shape.core());
        let star =
            format!(r#"<text class="caption face-star" x="{x}" y="{y}" font-size="56">★</text>"#);
        outline("face-edge", sprite.shape, 2, 8) + if sprite.is_target { &star } else { "" }
    }

    fn goal_picture(&self, layout: &Layout) -> Option<Layout> {
        layout.goals().next()?;
        let mut goal = layout.clone();
        goal.pieces.retain(|piece| piece.is_wall() || piece.is_target());
        for piece in &mut goal.pieces {
            piece.set_region(piece.goal().unwrap_or(piece.region()));
        }
        Some(goal)
    }

    fn draw(&self, sprite: &Sprite, _: Option<Exit>) -> Picture {
        let face = |class| outline(class, sprite.shape, 6, 12);
        let markup = format!(
            r#"<g transform="translate(0 3)">{}{}</g><g transform="translate(0 -2)">{}{}</g>"#,
            face("tile"),
            face("tile-shade"),
            face("tile"),
            outline("inlay", sprite.shape, 13, 7),
        );
        let core = sprite.shape.core();
        let along = if core.is_horizontal() { Direction::Right } else { Direction::Down };
        let apart = if sprite.captions.small.is_empty() || sprite.captions.large.is_empty() {
            0
        } else {
            30
        };
        let middle = Spot::centre_of(core).moved(Direction::Up, 2);
        let size = if sprite.is_target { 56 } else { 40 };
        Picture {
            markup,
            large: Lettering { middle: middle.moved(along, -apart), size },
            small: Lettering { middle: middle.moved(along, apart), size: 48 },
        }
    }
}
