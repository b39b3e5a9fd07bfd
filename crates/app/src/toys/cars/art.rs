//! Cars and trucks, seen from above.

use unjam_core::{Colour, Direction, Exit, Kind, Layout};

use super::Cars;
use super::toy_box::Vehicle;
use crate::common::{Material, Prize, Sound};
use crate::i18n::Words;
use crate::scene::{CELL, Captions, Spot, Sprite, degrees};
use crate::toys::artwork::{
    Artwork, Lettering, MarkPlace, Picture, SlabText, plain_captions, slab,
};

impl Artwork for Cars {
    fn paint(&self, _: &Layout, _: usize) -> &'static str {
        paint_of_vehicle(None)
    }

    fn captions(&self, layout: &Layout, piece: usize, _: &Words) -> Captions {
        let piece = &layout.pieces[piece];
        if layout.hides_labels && !piece.is_target() {
            Captions::default()
        } else {
            plain_captions(piece)
        }
    }

    fn draw(&self, sprite: &Sprite, exit: Option<Exit>) -> Picture {
        match sprite.kind {
            Some(Kind::Car) => vehicle("car", -13, sprite, exit),
            Some(Kind::Truck) => vehicle("truck", -10, sprite, exit),
            _ => slab(sprite, "", SlabText::ONE_LINE),
        }
    }

    fn mark_place(&self) -> MarkPlace {
        MarkPlace::Middle
    }

    fn material(&self) -> Material {
        Material::Plastic
    }

    fn sceneries(&self) -> &'static [&'static str] {
        &["street", "farm", "harbour", "desert", "snow", "moon"]
    }

    fn has_garage(&self) -> bool {
        true
    }

    fn farewell(&self, vehicle: Option<Prize>) -> Option<Sound> {
        Some(Sound::Horn(vehicle))
    }
}

impl Vehicle {
    /// It lies aslant, since it has no direction yet.
    pub fn tray_picture(self) -> String {
        let paint = paint_of_vehicle(self.colour);
        let (name, half, reach) =
            if self.kind == Kind::Truck { ("truck", 150, 138) } else { ("car", 100, 112) };
        let star = if self.is_target {
            r#"<text class="caption" x="-10" y="6" font-size="96">★</text>"#
        } else {
            ""
        };
        let (side, mark) = (2 * reach, if self.is_target { " data-star" } else { "" });
        format!(
            r##"<svg viewBox="-{reach} -{reach} {side} {side}" data-paint="{paint}"{mark} aria-hidden="true"><use href="#{name}" transform="rotate(-38) translate(-{half} -50)"/>{star}</svg>"##
        )
    }

    /// It stands upright, as in a box.
    pub fn picture(self) -> String {
        let paint = paint_of_vehicle(self.colour);
        let (name, top) = if self.kind == Kind::Truck { ("truck", 0) } else { ("car", -50) };
        let star = if self.is_target {
            r#"<text class="caption" x="-50" y="87" font-size="64">★</text>"#
        } else {
            ""
        };
        format!(
            r##"<svg viewBox="-100 {top} 100 300" data-paint="{paint}" aria-hidden="true"><use href="#{name}" transform="rotate(90)"/>{star}</svg>"##
        )
    }
}

/// With no colour it is a line drawing, which no one takes for the toy's own colour.
fn paint_of_vehicle(colour: Option<Colour>) -> &'static str {
    colour.map_or("unpainted", Colour::name)
}

/// `roof` is how far ahead of its middle the caption goes. A target faces the exit.
fn vehicle(name: &str, roof: i32, sprite: &Sprite, exit: Option<Exit>) -> Picture {
    let shape = sprite.rect.size().bounds();
    let facing = match exit {
        Some(exit) if sprite.is_target && exit.side.is_horizontal() == shape.is_horizontal() => {
            exit.side
        }
        _ if shape.is_horizontal() => Direction::Right,
        _ => Direction::Down,
    };
    let (middle, angle, back) =
        (Spot::centre_of(shape), degrees(facing), shape.length() * CELL / 2);
    let Spot { x, y } = middle;
    let drawing = |name: &str, class: &str| {
        format!(
            r##"<use href="#{name}" class="{class}" transform="translate({x} {y}) rotate({angle}) translate(-{back} -50)"/>"##
        )
    };
    // The plain car shows until the game's artwork has loaded.
    let markup = match sprite.vehicle {
        Some(prize) => drawing(name, "stand-in") + &drawing(prize.into(), "prize"),
        None => drawing(name, "vehicle"),
    };
    let size = match sprite.vehicle {
        Some(_) => 52,
        None if sprite.is_target => 76,
        None => 30,
    };
    let lettering = Lettering { middle: middle.moved(facing, roof), size };
    Picture { markup, large: lettering, small: lettering }
}
