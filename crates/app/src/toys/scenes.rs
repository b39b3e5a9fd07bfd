//! A layout as its toy draws it.

use unjam_core::{Kind, Layout};

use super::artwork::Picture;
use super::presenter;
use crate::i18n::Words;
use crate::scene::{Emphasis, GoalMark, Scene, Spot, Sprite, face_markup, outline};

impl Sprite {
    pub(crate) fn of(layout: &Layout, index: usize, words: &Words) -> Self {
        let piece = &layout.pieces[index];
        Self {
            label: piece.label.clone(),
            kind: layout.kind(index),
            rect: piece.rect,
            shape: piece.region().shape(),
            paint: paint_of(layout, index),
            captions: presenter(layout.toy()).captions(layout, index, words),
            face: piece.face,
            vehicle: None,
            is_target: piece.is_target(),
            is_out: false,
            emphasis: Emphasis::Plain,
        }
    }

    /// The picture includes the shape that takes a finger.
    pub fn picture(&self, scene: &Scene) -> Picture {
        let toy = presenter(scene.toy);
        let mut picture = toy.draw(self, scene.exit);
        if self.kind == Some(Kind::Wall) {
            picture.markup = toy.wall().into();
        }
        picture.markup = outline("body", self.shape, 0, 0) + &picture.markup;
        picture
    }

    /// What goes over its captions: its face, and the shape that shows an emphasis.
    pub fn cover(&self, scene: &Scene) -> String {
        let worn = self.face.map(|face| {
            let (Spot { x, y }, face) =
                (Spot::centre_of(self.shape.rect), face_markup(face, self.shape));
            format!(r#"<g transform="translate({x} {y})">{face}</g>"#)
                + &presenter(scene.toy).over_face(self)
        });
        worn.unwrap_or_default() + &outline("outline", self.shape, 4, 18)
    }
}

impl Scene {
    pub(crate) fn of_layout(layout: &Layout, words: &Words) -> Self {
        let sprite = |index| Sprite::of(layout, index, words);
        let mut scene = Self::new(layout, (0..layout.pieces.len()).map(sprite).collect());
        for (piece, region) in layout.goals() {
            let Sprite { paint, captions, .. } = &scene.sprites[piece];
            let caption =
                if layout.names_its_goal(piece) { captions.large.concat() } else { String::new() };
            scene.goals.push(GoalMark { region, paint, caption });
        }
        scene
    }

    pub(crate) fn of_goal(layout: &Layout, words: &Words) -> Option<Self> {
        let goal = presenter(layout.toy()).goal_picture(layout)?;
        Some(Self { goals: Vec::new(), ..Self::of_layout(&goal, words) })
    }
}

/// A colour that the user has given comes before the toy's own.
pub fn paint_of(layout: &Layout, index: usize) -> &'static str {
    match layout.pieces[index].colour {
        Some(colour) => colour.name(),
        None if matches!(layout.kind(index), Some(Kind::Wall) | None) => "stone",
        None => presenter(layout.toy()).paint(layout, index),
    }
}
