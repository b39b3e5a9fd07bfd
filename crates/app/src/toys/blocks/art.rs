//! Wooden blocks. Those that have a goal are painted to match it.

use unjam_core::{Colour, Direction, Exit, Layout, Motion, Piece, Size};

use super::Blocks;
use crate::i18n::Words;
use crate::scene::{Captions, Spot, Sprite, outline};
use crate::toys::artwork::{Artwork, Lettering, Picture, plain_captions};

const GOAL_PAINTS: [&str; 10] =
    ["red", "blue", "green", "purple", "orange", "teal", "pink", "black", "yellow", "sky blue"];

/// One block of each group that the goal speaks of. A block that is like no other is a group too.
fn wanted_kinds(layout: &Layout) -> Vec<usize> {
    let mut kinds = Vec::from_iter(layout.goals().map(|(piece, _)| leader(layout, piece)));
    // They go by label, so that no piece changes its paint by moving.
    kinds.sort_by_key(|&piece| (&layout.pieces[piece].label, piece));
    kinds.dedup();
    kinds
}

fn leader(layout: &Layout, piece: usize) -> usize {
    layout.fellows(piece).min_by_key(|&fellow| &layout.pieces[fellow].label).unwrap_or(piece)
}

/// Where there are more goals than paints, even a made-up letter helps to match a piece to its goal.
pub fn shows_label(layout: &Layout, piece: usize) -> bool {
    !layout.hides_labels
        || layout.pieces[piece].is_target() && layout.goals().count() > GOAL_PAINTS.len()
}

pub fn paint_of_block(layout: &Layout, piece: usize) -> &'static str {
    let own = &layout.pieces[piece];
    // Tiles that a text calls R, G and B would look wrong in any other colours.
    let initial = |piece: &Piece| Colour::of_initial(piece.label.chars().next()?);
    let goes_by_initials = layout.pieces.iter().all(|it| it.is_wall() || initial(it).is_some())
        && layout.pieces.iter().any(Piece::has_fellows);
    if let Some(colour) = own.colour.or(initial(own).filter(|_| goes_by_initials)) {
        return colour.name();
    }
    let is_free =
        |paint: &&&str| layout.pieces.iter().all(|it| it.colour.map(Colour::name) != Some(paint));
    let leader = leader(layout, piece);
    let mut kinds =
        wanted_kinds(layout).into_iter().filter(|&it| layout.pieces[it].colour.is_none());
    let paint = kinds
        .position(|kind| kind == leader)
        .and_then(|rank| GOAL_PAINTS.iter().filter(is_free).cycle().nth(rank));
    paint.unwrap_or(if own.rect.size() == Size::CELL { &"pale wood" } else { &"wood" })
}

impl Artwork for Blocks {
    fn paint(&self, layout: &Layout, piece: usize) -> &'static str {
        paint_of_block(layout, piece)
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
        for (index, piece) in goal.pieces.iter_mut().enumerate() {
            // Its paint goes by the other pieces, of which some are left out here.
            piece.colour = paint_of_block(layout, index).parse().ok().filter(|_| !piece.is_wall());
            if !layout.names_its_goal(index) {
                piece.label.clear();
            }
            piece.set_region(piece.goal().unwrap_or(piece.region()));
        }
        goal.pieces.retain(|piece| piece.is_wall() || piece.goal().is_some());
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
