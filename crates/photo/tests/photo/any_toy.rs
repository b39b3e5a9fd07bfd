//! Toys that the network cannot read, painted here as flat pieces in a wooden tray.

use image::{Rgba, RgbaImage, imageops};
use unjam_core::{
    Advice, Cell, Finding, FrameReport, Layout, Piece, Puzzle, ReadAs, Region, Rng, Size,
};
use unjam_photo::{Point, Quad, Tracker};

use crate::support::core::puzzle;
use crate::support::{READER, picture};

const FRAME: [f32; 2] = [480.0, 640.0];
/// The board's longer side spans so many pixels.
const SPAN: f32 = 300.0;
const FRAMES_A_MOVE: usize = 5;
const POLONAISE: &str =
    "toy: blocks\nAABXX/AABCX/DEFGG/..FHH/..IHH\ngoal: ...../...../...../XX.../.X...";

fn layout(text: &str) -> Layout {
    puzzle(text).layout().clone()
}

/// The hand that holds the phone drifts a little with each frame.
fn corners(board: Size, frame: usize) -> Quad {
    let cell = SPAN / board.bounds().length() as f32;
    let drift = Point::new((frame as f32 / 3.0).sin(), (frame as f32 / 4.0).cos()) * 5.0;
    Quad::around(
        Point::from(FRAME) / 2.0 + drift,
        Point::new(board.cols as f32, board.rows as f32) * cell,
    )
}

/// A piece has its paint by its label. The rim is so many cells wide.
fn painted(layout: &Layout, grid: Quad, rim: f32) -> RgbaImage {
    let cell = (grid.0[1].x - grid.0[0].x) / layout.size.cols as f32;
    let sides = Point::new(layout.size.cols as f32, layout.size.rows as f32);
    let paints = [[215, 60, 50], [235, 190, 60], [70, 120, 200], [70, 160, 100], [150, 90, 180]];
    let pixel = |x: u32, y: u32| {
        let place = (Point::new(x as f32, y as f32) - grid.0[0]) / cell;
        let piece_at = |[x, y]: [f32; 2]| {
            layout.piece_at(Cell::new((place.y + y).floor() as i32, (place.x + x).floor() as i32))
        };
        let is_edge = [[-0.04, -0.04], [0.04, 0.04], [-0.04, 0.04]]
            .iter()
            .any(|&by| piece_at(by) != piece_at([0.0; 2]));
        let [red, green, blue] =
            match ((-place).max().max((place - sides).max()), piece_at([0.0; 2])) {
                (outside, _) if outside > rim => [120, 125, 135],
                (_, Some(piece)) if layout.pieces[piece].is_wall() => [215, 180, 130],
                (0.0.., _) => [215, 180, 130],
                _ if is_edge => [70, 55, 40],
                (_, Some(piece)) => {
                    paints[layout.pieces[piece].label.as_bytes()[0] as usize % paints.len()]
                }
                (_, None) => [178, 148, 107],
            };
        Rgba([red, green, blue, 255])
    };
    RgbaImage::from_fn(FRAME[0] as u32, FRAME[1] as u32, pixel)
}

struct Watched {
    tracker: Tracker,
    believed: Layout,
    frames: usize,
    rim: f32,
}

impl Watched {
    fn new(believed: Layout, rim: f32) -> Self {
        Self { tracker: Tracker::default(), believed, frames: 0, rim }
    }

    /// Shows the toy for a moment, makes any moves that are seen, and gives the last report.
    fn show(&mut self, toy: &Layout) -> FrameReport {
        let reports = (0..FRAMES_A_MOVE).map(|_| {
            self.frames += 1;
            let frame = picture(&painted(toy, corners(toy.size, self.frames), self.rim));
            let report = self.tracker.see(&READER, &frame, Some(&self.believed));
            if let Finding::Moved(slides) = &report.finding {
                let puzzle = Puzzle::new(self.believed.clone()).unwrap();
                let mut position = puzzle.start();
                for (from, path) in slides {
                    position.make(&puzzle.check(&position, *from, path.clone()).unwrap());
                }
                self.believed = puzzle.layout_at(&position);
            }
            report
        });
        Vec::from_iter(reports).pop().unwrap()
    }

    fn follow_moves(&mut self, rng: &mut Rng) {
        for _ in 0..4 {
            let puzzle = Puzzle::new(self.believed.clone()).unwrap();
            let mut moves = Vec::from_iter(puzzle.all_moves(&puzzle.start()));
            moves.retain(|step| !puzzle.is_solved(&puzzle.after(std::slice::from_ref(step))));
            let toy = puzzle.layout_at(&puzzle.after(&[rng.pick(&moves).unwrap().clone()]));
            self.show(&toy);
            assert_eq!(self.believed, toy);
        }
    }
}

#[test]
fn blocks_cars_of_other_sizes_and_the_card_swap_are_found_and_followed() {
    for text in [
        POLONAISE,
        "toy: blocks\nABBC/ADB./.XEF/G#E./HHE./HIJ.\ngoal: ..../..../..../..../.X../....",
        "BB..O/C...O/CXXDO/...D./EEE..",
        "BB...OO/P..Q..E/PXXQ..E/P..Q.FF/C...DD./C.RRR.G/.HH...G",
        "toy: swap\n*.A/**B",
    ] {
        let mut watched = Watched::new(layout(text), 0.35);
        assert_eq!(watched.show(&layout(text)).finding, Finding::Unchanged, "{text}");
        watched.follow_moves(&mut Rng::new(1));
    }
}

#[test]
fn marked_corners_find_a_grid_that_the_network_does_not() {
    // The rim runs out of the picture.
    let toy = layout("toy: blocks\nAAXB.CDDE/FGG.HH.IE\ngoal: ........./........X");
    let mut watched = Watched::new(toy.clone(), 20.0);
    assert_eq!(watched.show(&toy).advice, Some(Advice::MarkCorners));
    let misses = [[5.0, -4.0], [-6.0, 3.0], [4.0, 5.0], [0.0, -5.0]];
    let marked =
        Quad(std::array::from_fn(|it| corners(toy.size, 5).0[it] + Point::from(misses[it])));
    watched.tracker.mark_corners(Some(marked));
    assert_eq!(watched.show(&toy).finding, Finding::Unchanged);
    watched.follow_moves(&mut Rng::new(2));
}

#[test]
fn a_tile_is_followed_into_its_parking_place() {
    let (toy, parked) =
        (layout("1 2 3\n4 8 5\n7 6 9\nx x 0"), layout("1 2 3\n4 8 5\n7 6 0\nx x 9"));
    let mut watched = Watched::new(toy.clone(), 0.35);
    // These tiles have no numerals, so the user must say where they are.
    watched.tracker.mark_corners(Some(corners(toy.size, 1).of_area(toy.size, toy.tile_area())));
    assert_eq!(watched.show(&toy).finding, Finding::Unchanged);
    watched.show(&parked);
    assert_eq!(watched.believed.numbers(), parked.numbers());
    watched.follow_moves(&mut Rng::new(3));
}

#[test]
fn a_lifted_piece_is_named_and_another_puzzle_is_never_taken_for_the_drawn_one() {
    let (toy, mut watched) = (layout(POLONAISE), Watched::new(layout(POLONAISE), 0.35));
    watched.show(&toy);
    let (mut lacking, lifted) = (toy.clone(), toy.piece_at(Cell::new(2, 3)).unwrap());
    lacking.pieces.remove(lifted);
    assert_eq!(watched.show(&lacking).finding, Finding::Lifted(lifted));
    assert_eq!(watched.show(&toy).finding, Finding::Unchanged);

    let other =
        layout("toy: blocks\nAAAXX/BBCCX/YDDEE/YYFFF/..G..\ngoal: ...../...../...../XX.../.X...");
    for mut watched in [watched, Watched::new(toy.clone(), 0.35)] {
        assert_ne!(watched.show(&other).finding, Finding::Unchanged);
        assert_eq!(watched.believed, toy);
    }
}

#[test]
fn a_photo_of_blocks_gives_their_shapes_with_faces() {
    let regions = |layout: &Layout| {
        let mut regions: Vec<Region> = layout.pieces.iter().map(Piece::region).collect();
        regions.sort();
        regions
    };
    for text in
        [POLONAISE, "toy: blocks\nAABXXX/CCD.X./CEFF.G/EE...H\ngoal: .XXX../..X.../....../......"]
    {
        let (toy, grid) = (layout(text), corners(layout(text).size, 0));
        let photo = picture(&imageops::blur(&painted(&toy, grid, 0.35), 0.7));
        for sighting in
            [READER.read(&photo), READER.read_as(&photo, grid, ReadAs::Blocks(Some(toy.size)))]
        {
            let drawn = sighting.reading.unwrap().layout;
            assert_eq!((drawn.toy(), regions(&drawn)), (toy.toy(), regions(&toy)), "{text}");
            assert!(drawn.pieces.iter().all(|piece| piece.face.is_some()));
        }
    }
}
