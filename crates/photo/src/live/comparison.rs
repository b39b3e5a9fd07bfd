//! Draws positions with the toy's own looks, and compares each drawing with one view.
//!
//! A score is the sum of the pixels' likenesses, in cells. So one position leads another by about the
//! area that only it explains, and a part that is hidden counts for neither.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use unjam_core::{Cell, Layout, Stance};

use super::appearance::Sample;
use super::looks::Looks;
use super::sprite::{Dot, dots, level_of, slack_in};
use super::view::View;

/// What lies around the board is not learned, so it is neither like nor unlike a pixel.
const SURROUNDINGS: f32 = 0.45;
/// A piece is recognised if its likeness is more than this.
const RECOGNISED: f32 = 0.4;
/// The square of a difference in detail may be this share of the two details' squares, and this much more.
const DETAIL_SHARE: f32 = 0.6;
const DETAIL_NOISE: f32 = 0.0007;
/// A pixel with less likeness than this is of something else.
const STRANGE: f32 = 0.15;
/// A cell is strange if this share of it is.
const MOSTLY: f32 = 0.6;
/// A piece is judged only if hands hide less than this share of what shows of it.
const LITTLE_HIDDEN: f32 = 0.3;
/// A dot shows if it is no more than so many levels below the front, since the shapes are rough.
const LEVEL_TOLERANCE: u8 = 5;
const NOBODY: u8 = u8::MAX;

/// Each piece's top-left cell, or `None` if it is off the board.
pub type Places = [Option<Cell>];

/// A piece at a place, moved by whatever slack fits the view best.
struct Placing {
    dots: Vec<Dot>,
    likenesses: Vec<f32>,
    slack: [i32; 2],
}

#[derive(Clone, Copy)]
struct Pixel {
    likeness: f32,
    texel: u16,
    level: u8,
    owner: u8,
}

pub struct Drawing(Vec<Pixel>);

/// How one piece fares in a drawing. Areas are in cells.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fit {
    /// No other piece stands before this much of it, and no hand either.
    pub seen: f32,
    pub hidden: f32,
    score: f32,
    /// Clear of its edges, by how much its detail differs from what was learned, beyond what is allowed.
    excess: f32,
}

impl Fit {
    /// Pieces of one wood are much alike pixel by pixel, so a flat one is known by its seams and marks.
    pub fn is_recognised(&self) -> bool {
        self.likeness() > RECOGNISED && self.excess <= 0.0
    }

    /// Whether enough of it shows to judge by.
    pub fn is_in_view(&self) -> bool {
        self.seen > 0.5 && self.hidden < LITTLE_HIDDEN * self.seen
    }

    pub fn is_amiss(&self) -> bool {
        self.is_in_view() && !self.is_recognised()
    }

    pub fn is_plain_to_see(&self) -> bool {
        self.hidden < LITTLE_HIDDEN * self.seen && self.is_recognised()
    }

    pub fn likeness(&self) -> f32 {
        self.score / self.seen.max(0.01)
    }
}

pub struct Comparison<'a> {
    pub view: &'a View,
    looks: &'a Looks,
    layout: &'a Layout,
    /// The board with no piece on it.
    bare: Vec<Pixel>,
    /// The level and the piece that show at each pixel, with the pieces as the layout has them.
    front: Vec<(u8, usize)>,
    placings: RefCell<BTreeMap<(usize, Cell), Rc<Placing>>>,
}

impl<'a> Comparison<'a> {
    pub fn new(view: &'a View, looks: &'a Looks, layout: &'a Layout) -> Self {
        let (floor, rim) = (looks.floor(), looks.heights[looks.floor()]);
        let bare_pixel = |index: usize| {
            let level = if rim > 0.0 { level_of(rim) } else { 0 };
            let mut pixel = Pixel { likeness: SURROUNDINGS, texel: 0, level, owner: NOBODY };
            if view.shows_floor(index, rim) {
                let place = view.place(index);
                pixel.level = 0;
                let [x, y] =
                    place.map(|along| (along * view.scale as f32) as i32 % view.scale).into();
                (pixel.texel, pixel.owner) = ((y * view.scale + x) as u16, floor as u8);
                pixel.likeness =
                    looks.likeness(floor, pixel.texel.into(), view.looks[index], view.bins[index]);
            }
            if view.is_hidden[index] { Pixel { likeness: SURROUNDINGS, ..pixel } } else { pixel }
        };
        let bare = Vec::from_iter((0..view.looks.len()).map(bare_pixel));
        let mut front = Vec::from_iter(bare.iter().map(|pixel| (pixel.level, floor)));
        for (index, piece) in layout.pieces.iter().enumerate().filter(|_| rim > 0.0) {
            for dot in dots(view, piece.region(), looks.heights[index]) {
                front[dot.pixel as usize] = front[dot.pixel as usize].max((dot.level, index));
            }
        }
        Self { view, looks, layout, bare, front, placings: RefCell::default() }
    }

    fn placing(&self, piece: usize, origin: Cell) -> Rc<Placing> {
        let mut placings = self.placings.borrow_mut();
        placings.entry((piece, origin)).or_insert_with(|| self.place(piece, origin).into()).clone()
    }

    fn place(&self, piece: usize, origin: Cell) -> Placing {
        let (view, region) = (self.view, self.layout.pieces[piece].region().moved_to(origin));
        let mut dots = dots(view, region, self.looks.heights[piece]);
        let moved =
            |dot: &Dot, [x, y]: [i32; 2]| (dot.pixel as i32 + y * view.width as i32 + x) as usize;
        let likeness = |dot: &Dot, slack| match moved(dot, slack) {
            pixel if view.is_hidden[pixel] => SURROUNDINGS,
            pixel => {
                self.looks.likeness(piece, dot.texel.into(), view.looks[pixel], view.bins[pixel])
            }
        };
        // Every third dot is enough to climb by. Those behind another vehicle would push it out into view.
        let shows = |dot: &&Dot| {
            let (level, owner) = self.front[dot.pixel as usize];
            owner == piece || level <= dot.level + LEVEL_TOLERANCE
        };
        let probes = Vec::from_iter(dots.iter().filter(shows).step_by(3).copied());
        let total = |slack| probes.iter().map(|dot| likeness(dot, slack)).sum::<f32>();
        let (mut slack, mut best, mut tried) = ([0i32, 0], total([0, 0]), vec![[0, 0]]);
        loop {
            let [x, y] = slack;
            let around = |by: i32| [[x - by, y], [x + by, y], [x, y - by], [x, y + by]];
            for next in around(1).into_iter().chain(around(2)) {
                if next[0].abs().max(next[1].abs()) <= slack_in(view) && !tried.contains(&next) {
                    tried.push(next);
                    let total = total(next);
                    if total > best {
                        (slack, best) = (next, total);
                    }
                }
            }
            if slack == [x, y] {
                break;
            }
        }
        let likenesses = dots.iter().map(|dot| likeness(dot, slack)).collect();
        dots.iter_mut().for_each(|dot| dot.pixel = moved(dot, slack) as u32);
        Placing { dots, likenesses, slack }
    }

    pub fn knows(&self, piece: usize) -> bool {
        self.looks.appearances[piece].is_known()
    }

    pub fn draw(&self, places: &Places) -> Drawing {
        let mut pixels = self.bare.clone();
        for (piece, origin) in places.iter().enumerate() {
            let Some(origin) = origin else { continue };
            let placing = self.placing(piece, *origin);
            for (&Dot { pixel, texel, level }, &likeness) in
                placing.dots.iter().zip(&placing.likenesses)
            {
                let pixel = &mut pixels[pixel as usize];
                if level > pixel.level {
                    *pixel = Pixel { likeness, texel, level, owner: piece as u8 };
                }
            }
        }
        Drawing(pixels)
    }

    pub fn score(&self, places: &Places) -> f32 {
        let pixels = self.draw(places).0;
        pixels.iter().map(|pixel| pixel.likeness - SURROUNDINGS).sum::<f32>()
            / self.view.pixels_a_cell()
    }

    /// Each piece's fit, and then the floor's.
    pub fn fits(&self, drawing: &Drawing) -> Vec<Fit> {
        let is_flat = self.looks.is_flat();
        let (mut fits, area) =
            (vec![Fit::default(); self.looks.floor() + 1], self.view.pixels_a_cell().recip());
        for (index, pixel) in drawing.0.iter().enumerate() {
            let Some(fit) = fits.get_mut(usize::from(pixel.owner)) else { continue };
            if self.view.is_hidden[index] {
                fit.hidden += area;
                continue;
            }
            let is_own =
                |other: usize| drawing.0.get(other).is_some_and(|it| it.owner == pixel.owner);
            if is_flat
                && [2, 2 * self.view.width]
                    .iter()
                    .all(|&by| is_own(index + by) && is_own(index.wrapping_sub(by)))
            {
                let texel = &self.looks.appearances[usize::from(pixel.owner)].texels
                    [usize::from(pixel.texel)];
                let (learned, seen) = (texel.mean.w, self.view.looks[index].w);
                fit.excess += (learned - seen).powi(2)
                    - DETAIL_SHARE * (learned * learned + seen * seen)
                    - DETAIL_NOISE;
            }
            (fit.seen, fit.score) = (fit.seen + area, fit.score + area * pixel.likeness);
        }
        fits
    }

    /// Counts the cells that should be bare floor, and are mostly nothing like it.
    pub fn strange_cells(&self, drawing: &Drawing) -> usize {
        let mut counts = vec![0.0; self.view.board.area() as usize];
        for (index, pixel) in drawing.0.iter().enumerate() {
            if usize::from(pixel.owner) == self.looks.floor() && pixel.likeness < STRANGE {
                let place = self.view.place(index);
                counts[self.view.board.index(Cell::new(place.y as i32, place.x as i32))] += 1.0;
            }
        }
        counts.into_iter().filter(|&count| count > MOSTLY * self.view.pixels_a_cell()).count()
    }

    pub fn stances(&self, places: &Places) -> Vec<Stance> {
        let stance = |(piece, origin): (usize, &Option<Cell>)| {
            let slack = origin.map_or([0; 2], |origin| self.placing(piece, origin).slack);
            let slack = slack.map(|pixels| pixels as f32 / self.view.scale as f32);
            Stance { height: self.looks.heights[piece], slack }
        };
        places.iter().enumerate().map(stance).collect()
    }

    /// Lists the pixels that show each owner, as `Looks::learn` takes them.
    pub fn samples(&self, drawing: &Drawing) -> Vec<Vec<Sample>> {
        let (view, mut lists) = (self.view, vec![Vec::new(); self.looks.floor() + 1]);
        for (index, pixel) in drawing.0.iter().enumerate() {
            let (owner, bin) = (usize::from(pixel.owner), view.bins[index]);
            if pixel.owner != NOBODY && !view.is_hidden[index] && self.looks.may_have(owner, bin) {
                lists[owner].push(Sample {
                    texel: pixel.texel.into(),
                    look: view.looks[index],
                    bin,
                });
            }
        }
        lists
    }
}
