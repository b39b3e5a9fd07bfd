//! One frame as the follower sees it: the board's plane from straight above, in a few thousand pixels.
//! A tall piece leans away from the camera in it, as its shadow would.

use nalgebra::Vector4;
use unjam_core::{Pose, Size};

use crate::evidence::Inference;
use crate::picture::{Picture, Rgb};
use crate::quad::{Point, Quad};

/// The board's longer side has about this many pixels, within these bounds for a cell.
const PIXELS_A_SIDE: i32 = 60;
const PIXELS_A_CELL: [i32; 2] = [8, 14];
/// The view runs this many cells past all that a piece could cover.
const MARGIN: f32 = 0.45;
/// This is added to a pixel's channels together, so that the noise in a dark one is not taken for a hue.
const DARK: f32 = 45.0;
/// A colour falls in one of so many bins along each axis of hue, and of lightness.
pub const HUES: usize = 24;
pub const LIGHTS: usize = 7;
const HUE_RANGE: f32 = 0.7;
const LIGHT_STEP: f32 = 0.5;

/// A pixel's log brightness, its two axes of hue, and how much brighter it is than its neighbours.
pub type Look = Vector4<f32>;

pub struct View {
    pub pose: Pose,
    pub board: Size,
    /// The pixels a side of a cell.
    pub scale: i32,
    /// The board's first corner is at this pixel.
    pub origin: [i32; 2],
    pub width: usize,
    pub colours: Vec<Rgb>,
    pub looks: Vec<Look>,
    pub bins: Vec<u16>,
    /// A pixel is hidden if it is under a hand or outside the frame.
    pub is_hidden: Vec<bool>,
    pub has_hand: bool,
}

pub fn scale_of(board: Size) -> i32 {
    (PIXELS_A_SIDE / board.rows.max(board.cols)).clamp(PIXELS_A_CELL[0], PIXELS_A_CELL[1])
}

impl View {
    /// No piece is higher than `tallest`. `hands` is a look of the network through the same grid.
    pub fn new(
        frame: &Picture,
        grid: Quad,
        board: Size,
        tallest: f32,
        hands: Option<&Inference>,
    ) -> Self {
        let spots = [[-0.3, -0.3], [0.3, -0.3], [-0.3, 0.3], [0.3, 0.3]];
        Self::sampled(frame, grid, board, tallest, hands, (scale_of(board), &spots))
    }

    /// It takes a tenth of the time, and is good enough for colours.
    pub fn rough(frame: &Picture, grid: Quad, board: Size, tallest: f32) -> Self {
        Self::sampled(frame, grid, board, tallest, None, (PIXELS_A_CELL[0] - 1, &[[0.0, 0.0]]))
    }

    /// A cell has so many pixels a side, and each is the mean of these spots about its middle.
    fn sampled(
        frame: &Picture,
        grid: Quad,
        board: Size,
        tallest: f32,
        hands: Option<&Inference>,
        (scale, spots): (i32, &[[f32; 2]]),
    ) -> Self {
        let pose = Pose::new(grid.into(), board, frame.size().into());
        let sides = Point::new(board.cols as f32, board.rows as f32);
        // From very low, what leans further than this is left out.
        let leaning = |corner: Point| {
            corner + (Point::from(pose.behind(corner.into(), tallest)) - corner).cap_magnitude(4.0)
        };
        let in_pixels = |place: Point| place.map(|along| (along * scale as f32).ceil() as i32);
        let before = in_pixels((-leaning(Point::zeros())).sup(&Point::zeros()).add_scalar(MARGIN));
        let size = before + in_pixels(leaning(sides).sup(&sides).add_scalar(MARGIN));
        let (width, count) = (size.x as usize, (size.x * size.y) as usize);
        let mut view = Self {
            pose,
            board,
            scale,
            origin: before.into(),
            width,
            colours: Vec::with_capacity(count),
            looks: Vec::new(),
            bins: Vec::new(),
            is_hidden: Vec::with_capacity(count),
            has_hand: false,
        };
        let level = frame
            .coarse_level(0.8 * (grid.area().abs() / board.area() as f32).sqrt() / scale as f32);
        let hand_at = hands.map(Inference::hand_map);
        for index in 0..count {
            let place = view.place(index);
            let point = pose.plane.of(place);
            let is_hand = hand_at.as_ref().is_some_and(|it| it(place.component_div(&sides)) > 0.0);
            let samples = spots
                .iter()
                .map(|&spot| level.sample(pose.plane.of(place + Point::from(spot) / scale as f32)));
            view.colours.push(samples.sum::<Rgb>() / spots.len() as f32);
            view.is_hidden.push(is_hand || point.min() < 0.0 || (frame.size() - point).min() < 0.0);
            view.has_hand |= is_hand && view.is_on_board(place);
        }
        view
    }

    /// Works out each pixel's look, once its channels have been multiplied by the gain.
    pub fn develop(&mut self, gain: Rgb) {
        let look = |colour: &Rgb| {
            let [red, green, blue] = colour.component_mul(&gain).into();
            let sum = red + green + blue + DARK;
            Look::new(sum.ln(), (red - green) / sum, (0.5 * (red + green) - blue) / sum, 0.0)
        };
        self.looks = self.colours.iter().map(look).collect();
        let lights = Vec::from_iter(self.looks.iter().map(|look| look.x));
        for (look, broad) in self.looks.iter_mut().zip(blurred(&lights, self.width, 2)) {
            look.w = look.x - broad;
        }
        // The outermost bins stay empty, so that every colour has neighbours on all sides.
        let step = |value: f32, steps: usize| (value as usize).clamp(1, steps - 2);
        let hue = |value: f32| step((value / HUE_RANGE + 1.0) * (HUES / 2) as f32, HUES);
        let light = |value: f32| step((value - DARK.ln()) / LIGHT_STEP + 0.5, LIGHTS);
        let bin = |look: &Look| ((light(look.x) * HUES + hue(look.y)) * HUES + hue(look.z)) as u16;
        self.bins = self.looks.iter().map(bin).collect();
    }

    /// The middle of a pixel, in cells.
    pub fn place(&self, index: usize) -> Point {
        let pixel = [index % self.width, index / self.width];
        Point::from_fn(|axis, _| (pixel[axis] as i32 - self.origin[axis]) as f32 + 0.5)
            / self.scale as f32
    }

    pub fn pixel_at(&self, place: [f32; 2]) -> Option<usize> {
        let [x, y] =
            [0, 1].map(|axis| (place[axis] * self.scale as f32).floor() as i32 + self.origin[axis]);
        let index = usize::try_from(y * self.width as i32 + x).ok()?;
        ((0..self.width as i32).contains(&x) && index < self.colours.len()).then_some(index)
    }

    pub fn is_on_board(&self, place: Point) -> bool {
        place.min() > 0.0 && place.x < self.board.cols as f32 && place.y < self.board.rows as f32
    }

    /// Whether a pixel would show the floor of an empty board, inside a rim of this height.
    pub fn shows_floor(&self, index: usize, rim: f32) -> bool {
        let (place, [x, y, height]) = (self.place(index), self.pose.eye);
        self.is_on_board(place)
            && self.is_on_board(place + (Point::new(x, y) - place) * rim / height)
    }

    pub fn pixels_a_cell(&self) -> f32 {
        (self.scale * self.scale) as f32
    }
}

/// Gives each value's mean with those up to `radius` rows and columns away.
pub fn blurred(values: &[f32], width: usize, radius: usize) -> Vec<f32> {
    // It blurs along the rows and writes them as columns, so a second pass does the rest.
    let pass = |values: &[f32], width: usize| {
        let (height, mut turned) = (values.len() / width, vec![0.0; values.len()]);
        let mut sums = vec![0.0; width + 1];
        for (row, line) in values.chunks(width).enumerate() {
            (0..width).for_each(|col| sums[col + 1] = sums[col] + line[col]);
            for col in 0..width {
                let (first, end) = (col.saturating_sub(radius), width.min(col + radius + 1));
                turned[col * height + row] = (sums[end] - sums[first]) / (end - first) as f32;
            }
        }
        turned
    };
    pass(&pass(values, width), values.len() / width)
}

/// Each part of it is the median of those parts. With no looks, it is zero.
pub fn median(mut looks: Vec<Look>) -> Look {
    let middle = looks.len() / 2;
    looks.push(Look::zeros());
    Look::from_fn(|axis, _| {
        looks.select_nth_unstable_by(middle, |first, second| first[axis].total_cmp(&second[axis])).1
            [axis]
    })
}
