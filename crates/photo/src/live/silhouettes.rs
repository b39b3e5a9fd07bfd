//! Reads cars from aside, where the network overlooks one that stands behind a truck. Nothing has been
//! learned yet, so each vehicle is drawn in the one colour that its roof would have, and the floor in another.

use std::cell::OnceCell;

use unjam_core::{Cell, Rect, Size};

use super::looks::{RIM, usual_height};
use super::sprite::{Dot, dots, level_of};
use super::view::{Look, View, median};
use crate::evidence::mean;
use crate::picture::{Picture, Rgb};
use crate::quad::Quad;

/// Pixels of one paint differ by about this much, in brightness and in hue.
const LIGHT: f32 = 0.9;
const HUE: f32 = 0.15;
/// Glare and shade change the floor's brightness far more.
const FLOOR_LIGHT: f32 = 1.6;
/// A vehicle in the paint of another costs this many cells. It is more often that other's leaning side.
const TWIN: f32 = 0.9;
const SAME_PAINT: f32 = 0.7;
/// What lies around the board is neither like nor unlike a pixel.
const SURROUNDINGS: f32 = 0.4;
/// A vehicle's colour is taken from above this share of its height, which is seldom hidden.
const ROOF: f32 = 0.45;

/// A pixel's level, and how like it is to what is drawn there.
type Drawn = (u8, f32);

pub struct Silhouettes {
    view: View,
    bare: Vec<Drawn>,
    floor: Look,
    stature: f32,
    /// Every place for a vehicle, with its pixels once they have been needed.
    places: Vec<(Rect, OnceCell<Silhouette>)>,
}

struct Silhouette {
    paint: Look,
    pixels: Vec<(u32, Drawn)>,
}

fn likeness(look: Look, paint: Look, light: f32) -> f32 {
    let error = look - paint;
    (1.0 - (error.x / light).powi(2) - (error.y / HUE).powi(2) - (error.z / HUE).powi(2)).max(0.0)
}

pub fn places_on(board: Size) -> impl Iterator<Item = Rect> {
    let shapes = [Size::new(1, 2), Size::new(2, 1), Size::new(1, 3), Size::new(3, 1)];
    let rects = board.bounds().cells().flat_map(move |cell| shapes.map(|shape| shape.at(cell)));
    rects.filter(move |&rect| board.bounds().encloses(rect))
}

impl Silhouettes {
    /// The floor's colour is taken from what these pieces leave bare.
    pub fn new(frame: &Picture, grid: Quad, board: Size, pieces: &[Rect], stature: f32) -> Self {
        let mut view = View::rough(frame, grid, board, stature * usual_height(3));
        view.develop(Rgb::repeat(1.0));
        let mut is_floor =
            Vec::from_iter((0..view.looks.len()).map(|it| view.shows_floor(it, stature * RIM)));
        let mut bare = vec![(level_of(stature * RIM), SURROUNDINGS); is_floor.len()];
        let inside = Vec::from_iter((0..bare.len()).filter(|&it| is_floor[it]));
        for &rect in pieces {
            let dots = dots(&view, rect.into(), stature * usual_height(rect.size().area()));
            dots.iter().for_each(|dot| is_floor[dot.pixel as usize] = false);
        }
        let floor =
            median(inside.iter().filter(|&&it| is_floor[it]).map(|&it| view.looks[it]).collect());
        for index in inside {
            let likeness = likeness(view.looks[index], floor, FLOOR_LIGHT);
            bare[index] = (0, if view.is_hidden[index] { SURROUNDINGS } else { likeness });
        }
        let rects = places_on(board).chain(pieces.iter().copied().filter(|it| it.length() == 1));
        Self { view, bare, floor, stature, places: rects.map(|it| (it, OnceCell::new())).collect() }
    }

    fn silhouette(&self, rect: Rect) -> Silhouette {
        let (view, height) = (&self.view, self.stature * usual_height(rect.size().area()));
        let mut dots = dots(view, rect.into(), height);
        dots.retain(|dot| !view.is_hidden[dot.pixel as usize]);
        let roof = dots.iter().filter(|dot| dot.level > level_of(ROOF * height));
        let paint = median(roof.map(|dot| view.looks[dot.pixel as usize]).collect());
        // Colour cannot tell a vehicle from a floor of its own colour, so that is left to the network.
        let is_like_floor = likeness(paint, self.floor, FLOOR_LIGHT) > 0.5;
        let pixel = |dot: &Dot| {
            let index = dot.pixel as usize;
            (
                dot.pixel,
                (
                    dot.level,
                    if is_like_floor {
                        self.bare[index].1
                    } else {
                        likeness(view.looks[index], paint, LIGHT)
                    },
                ),
            )
        };
        Silhouette { paint, pixels: dots.iter().map(pixel).collect() }
    }

    /// For each cell, the share of a vehicle's body there that no other of these pieces would hide.
    pub fn shown_shares(&self, pieces: &[Rect]) -> Vec<f32> {
        let (view, height) = (&self.view, ROOF * self.stature * usual_height(2));
        let mut front = vec![(0, None); view.looks.len()];
        for (rect, silhouette) in self.places.iter().filter(|(rect, _)| pieces.contains(rect)) {
            for &(pixel, (level, _)) in &silhouette.get_or_init(|| self.silhouette(*rect)).pixels {
                front[pixel as usize] = front[pixel as usize].max((level, Some(*rect)));
            }
        }
        let share = |cell: Cell| {
            let shows = |spot: Cell| {
                let place = [
                    cell.col as f32 + 0.2 * spot.col as f32,
                    cell.row as f32 + 0.2 * spot.row as f32,
                ];
                let Some(pixel) = view.pixel_at(view.pose.behind(place, height)) else {
                    return 0.0;
                };
                let (level, owner) = front[pixel];
                let is_behind =
                    level > level_of(height) && owner.is_some_and(|it| !it.contains(cell));
                if is_behind || view.is_hidden[pixel] { 0.0 } else { 1.0 }
            };
            mean(Rect::new(1, 1, 4, 4).cells().map(shows))
        };
        view.board.bounds().cells().map(share).collect()
    }

    /// The area in cells that these pieces explain.
    pub fn score(&self, pieces: &[Rect]) -> f32 {
        let (mut drawn, mut paints, mut twins) = (self.bare.clone(), Vec::new(), 0.0);
        for (rect, silhouette) in self.places.iter().filter(|(rect, _)| pieces.contains(rect)) {
            let Silhouette { paint, pixels } = silhouette.get_or_init(|| self.silhouette(*rect));
            for &(pixel, own) in pixels {
                if own.0 > drawn[pixel as usize].0 {
                    drawn[pixel as usize] = own;
                }
            }
            let around = Rect::new(rect.row - 1, rect.col - 1, rect.height + 2, rect.width + 2);
            let is_twin = |(other, theirs): &(Rect, Look)| {
                other.overlaps(around) && likeness(*paint, *theirs, LIGHT) > SAME_PAINT
            };
            twins += if paints.iter().any(is_twin) { TWIN } else { 0.0 };
            paints.push((*rect, *paint));
        }
        drawn.iter().map(|(_, likeness)| likeness - SURROUNDINGS).sum::<f32>()
            / self.view.pixels_a_cell()
            - twins
    }
}
