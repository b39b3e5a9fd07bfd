//! A picture on the screen, turned as its reading is, with a handle at each corner of the grid.

use unjam_core::{Corners, Perspective, Reading, Rect, Sighting};

/// An x and a y, or a width and a height, in pixels.
pub type Pixel = [f32; 2];

/// The page numbers each picture that the user chooses, and keeps its pixels.
pub type PictureId = u32;

/// The view is this much larger than the grid, so that a handle can be pulled outwards.
const SURROUND: f32 = 1.3;
/// Where no grid was seen, the handles start this share of the shorter side from the middle.
const FIRST_REACH: f32 = 0.3;
/// A handle this near the edge of the screen makes the view take in more.
const CRAMPED: f32 = 12.0;
/// An outline lies this share of a cell inside its piece, which keeps neighbours apart.
const INSET: f32 = 0.1;

/// All is in the screen's pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct ViewerView {
    /// It places the picture, and is in the order of CSS's `matrix()`.
    pub matrix: [f32; 6],
    pub handles: Corners,
    pub outlines: Vec<Corners>,
    pub doubtful_outlines: Vec<Corners>,
}

/// The part of a picture that shows the toy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReferencePhoto {
    pub picture: PictureId,
    pub corner: Pixel,
    pub size: Pixel,
}

pub struct Viewer {
    pub picture: PictureId,
    size: Pixel,
    /// The handles stay where the user puts them, wherever the reader then settles the grid.
    pub handles: Corners,
    /// The screen is fitted to these points of the picture.
    subject: Corners,
    /// The picture is turned so that this direction in it, of length 1, points right.
    rightward: Pixel,
    shows_whole_picture: bool,
    /// The reader or the user has put the handles on something.
    has_grid: bool,
    /// There is none once a handle has moved.
    sighting: Option<Sighting>,
}

impl Viewer {
    pub fn new(picture: PictureId, size: Pixel, sighting: Sighting) -> Self {
        let (middle, reach) = (size.map(|side| side / 2.0), FIRST_REACH * size[0].min(size[1]));
        let handles = sighting.corners.unwrap_or(around(middle, [reach; 2]));
        let [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = handles;
        let along_rows = [x1 - x0 + x2 - x3, y1 - y0 + y2 - y3];
        let length = along_rows.iter().map(|part| part * part).sum::<f32>().sqrt();
        let is_read = sighting.reading.is_ok();
        Self {
            picture,
            size,
            handles,
            subject: if is_read { handles } else { around(middle, middle) },
            rightward: if is_read { along_rows.map(|part| part / length) } else { [1.0, 0.0] },
            shows_whole_picture: !is_read,
            has_grid: sighting.corners.is_some(),
            sighting: Some(sighting),
        }
    }

    pub fn show(&mut self, sighting: Sighting) {
        self.sighting = Some(sighting);
    }

    pub fn drag(&mut self, corner: usize, by: Pixel, screen: Pixel) {
        let scale = self.placement(screen).scale;
        let by = turned(by, [self.rightward[0], -self.rightward[1]]);
        if let Some(handle) = self.handles.get_mut(corner).filter(|_| scale > 0.0) {
            *handle =
                [0, 1].map(|axis| (handle[axis] + by[axis] / scale).max(0.0).min(self.size[axis]));
            (self.sighting, self.has_grid) = (None, true);
        }
    }

    /// Gives the corners to read at, if a handle has moved.
    pub fn release(&mut self, screen: Pixel) -> Option<Corners> {
        let placement = self.placement(screen);
        let is_cramped = |[x, y]: Pixel| x.min(y).min(screen[0] - x).min(screen[1] - y) < CRAMPED;
        if !self.shows_whole_picture && self.handles.iter().any(|&at| is_cramped(placement.of(at)))
        {
            self.subject = self.handles;
        }
        self.sighting.is_none().then_some(self.handles)
    }

    pub fn reference_photo(&self) -> ReferencePhoto {
        let span = |axis: usize| {
            let along = self.handles.map(|handle| handle[axis]);
            let [low, high] =
                [f32::min, f32::max].map(|outer| along.into_iter().fold(along[0], outer));
            let margin =
                if self.has_grid { (high - low) * (SURROUND - 1.0) / 2.0 + 1.0 } else { f32::MAX };
            ((low - margin).max(0.0), (high + margin).min(self.size[axis]))
        };
        let spans = [0, 1].map(span);
        ReferencePhoto {
            picture: self.picture,
            corner: spans.map(|(low, _)| low),
            size: spans.map(|(low, high)| high - low),
        }
    }

    pub fn view(&self, screen: Pixel) -> ViewerView {
        let placement = self.placement(screen);
        let handles = self.handles.map(|handle| placement.of(handle));
        let [outlines, doubtful_outlines] = match &self.sighting {
            Some(Sighting { corners: Some(corners), reading: Ok(reading) }) => {
                outlines(reading, corners.map(|corner| placement.of(corner)))
            }
            _ => [vec![handles], Vec::new()],
        };
        let ([cos, sin], [x, y]) =
            (turned([placement.scale, 0.0], self.rightward), placement.shift);
        ViewerView { matrix: [cos, sin, -sin, cos, x, y], handles, outlines, doubtful_outlines }
    }

    fn placement(&self, screen: Pixel) -> Placement {
        let subject = self.subject.map(|point| turned(point, self.rightward));
        let [low, high] = [f32::min, f32::max].map(|outer| {
            [0, 1].map(|axis| subject.iter().fold(subject[0][axis], |far, at| outer(far, at[axis])))
        });
        let surround = if self.shows_whole_picture { 1.0 } else { SURROUND };
        let fit = |axis: usize| screen[axis] / ((high[axis] - low[axis]).max(1.0) * surround);
        let scale = fit(0).min(fit(1));
        let shift = [0, 1].map(|axis| (screen[axis] - (low[axis] + high[axis]) * scale) / 2.0);
        Placement { rightward: self.rightward, scale, shift }
    }
}

/// It takes a point of the picture to the screen.
struct Placement {
    rightward: Pixel,
    scale: f32,
    shift: Pixel,
}

impl Placement {
    fn of(&self, point: Pixel) -> Pixel {
        let point = turned(point, self.rightward);
        [0, 1].map(|axis| point[axis] * self.scale + self.shift[axis])
    }
}

/// Gives the outlines of all pieces, and those of the doubts.
fn outlines(Reading { layout, doubtful, .. }: &Reading, corners: Corners) -> [Vec<Corners>; 2] {
    let perspective = Perspective::of_board(corners, layout.size);
    let outline = |rect: &Rect| perspective.outline(*rect, INSET);
    [
        layout.pieces.iter().map(|piece| outline(&piece.rect)).collect(),
        doubtful.iter().map(outline).collect(),
    ]
}

/// Gives the point the turn that makes a direction point right.
fn turned([x, y]: Pixel, [cos, sin]: Pixel) -> Pixel {
    [x * cos + y * sin, y * cos - x * sin]
}

fn around([x, y]: Pixel, [across, down]: Pixel) -> Corners {
    [[x - across, y - down], [x + across, y - down], [x + across, y + down], [x - across, y + down]]
}
