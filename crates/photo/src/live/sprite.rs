//! The pixels of a view that a piece would cover at some place, if nothing stood before it.

use unjam_core::{Region, Stance};

use super::view::View;

/// Heights are compared in steps of this share of a cell.
const LEVEL: f32 = 0.02;
/// A piece may be left this far from its place, in cells.
const SLACK: f32 = 0.25;

#[derive(Clone, Copy)]
pub struct Dot {
    pub pixel: u32,
    pub texel: u16,
    /// The camera sees the piece's surface this high here. Of two dots on a pixel, the higher shows.
    pub level: u8,
}

pub fn level_of(height: f32) -> u8 {
    (height / LEVEL) as u8 + 1
}

/// In pixels. Every dot is at least this far from the view's edge.
pub fn slack_in(view: &View) -> i32 {
    (SLACK * view.scale as f32).round() as i32
}

pub fn dots(view: &View, region: Region, height: f32) -> Vec<Dot> {
    if height > 0.0 { vehicle(view, region, height) } else { flat(view, region) }
}

fn flat(view: &View, region: Region) -> Vec<Dot> {
    let (scale, rect) = (view.scale, region.rect);
    let mut dots = Vec::new();
    for cell in region.cells() {
        for y in cell.row * scale..(cell.row + 1) * scale {
            dots.extend((cell.col * scale..(cell.col + 1) * scale).map(|x| Dot {
                pixel: ((y + view.origin[1]) * view.width as i32 + x + view.origin[0]) as u32,
                texel: ((y - rect.row * scale) * rect.width * scale + x - rect.col * scale) as u16,
                level: 1,
            }));
        }
    }
    dots
}

/// A vehicle is a stack of rectangles, and each shows in the view as a rectangle too.
fn vehicle(view: &View, Region { rect, .. }: Region, height: f32) -> Vec<Dot> {
    let (scale, slack) = (view.scale as f32, slack_in(view));
    let ends = [view.width as i32, (view.colours.len() / view.width) as i32].map(|it| it - slack);
    let origin = [rect.col as f32, rect.row as f32];
    let [x, y] = view.pose.behind(origin, height);
    let slices = ((x - origin[0]).hypot(y - origin[1]) * scale / 1.5).clamp(4.0, 20.0) as i32;
    let (mut dots, mut is_taken) = (Vec::new(), vec![false; view.colours.len()]);
    for share in (1..=slices).rev().map(|slice| slice as f32 / slices as f32) {
        let [left, top, right, bottom] = Stance::default().section(rect, share);
        let [first, last, zero, one] =
            [[left, top], [right, bottom], origin, origin.map(|it| it + 1.0)]
                .map(|place| view.pose.behind(place, share * height));
        let pixel = |place: [f32; 2], axis: usize| {
            ((place[axis] * scale).round() as i32 + view.origin[axis]).clamp(slack, ends[axis])
        };
        let texel = |pixel: i32, axis: usize, cells: i32| {
            let along = ((pixel - view.origin[axis]) as f32 + 0.5 - zero[axis] * scale)
                / (one[axis] - zero[axis]);
            (along as i32).clamp(0, cells * view.scale - 1)
        };
        for y in pixel(first, 1)..pixel(last, 1) {
            let row = texel(y, 1, rect.height) * rect.width * view.scale;
            for x in pixel(first, 0)..pixel(last, 0) {
                let pixel = y as usize * view.width + x as usize;
                if !std::mem::replace(&mut is_taken[pixel], true) {
                    let texel = (row + texel(x, 0, rect.width)) as u16;
                    dots.push(Dot { pixel: pixel as u32, texel, level: level_of(share * height) });
                }
            }
        }
    }
    dots
}
