//! Follows picture sliders through films that are made by moving the tiles of a photo.

use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};
use unjam_core::{Cell, Finding, Layout, Perspective, Puzzle, Rng};
use unjam_photo::{Picture, Point, Tracker, cut_faces};

use crate::support::core::shared;
use crate::support::{Case, READER, cases, picture};

const EVENTS: usize = 8;
const FRAMES_AN_EVENT: usize = 5;

/// The board with its faces, their atlas, and the map from its cells to the photo.
fn read(case: &Case) -> (Layout, Picture, Perspective) {
    let photo = picture(&case.image);
    let sighting = READER.read(&photo);
    let (corners, mut layout) = (sighting.corners.unwrap(), sighting.reading.unwrap().layout);
    let (_, atlas) = cut_faces(&photo, &corners.into(), &mut layout).unwrap();
    let perspective = Perspective::of_board(corners, layout.size);
    (layout, Picture::new(&atlas).unwrap(), perspective)
}

/// The photo with its tiles where `now` has them, in a dimmer and warmer light.
fn staged(photo: &RgbaImage, perspective: &Perspective, then: &Layout, now: &Layout) -> RgbaImage {
    let mut image = photo.clone();
    for cell in now.size.bounds().cells() {
        let source = now
            .piece_at(cell)
            .map_or(then.first_empty_cell().unwrap(), |tile| then.pieces[tile].rect.origin());
        for point in 0..300 * 300 {
            let at = |cell: Cell| {
                let within = Point::new((point % 300) as f32, (point / 300) as f32) / 300.0;
                perspective
                    .of(Point::new(cell.col as f32, cell.row as f32) + within)
                    .map(|it| it as u32)
            };
            image.put_pixel(at(cell).x, at(cell).y, *photo.get_pixel(at(source).x, at(source).y));
        }
    }
    for Rgba([_, green, blue, _]) in image.pixels_mut() {
        (*green, *blue) = (*green - *green / 6, *blue - *blue / 4);
    }
    imageops::resize(&image, 420 * photo.width() / photo.height(), 420, FilterType::Triangle)
}

fn frame(image: &RgbaImage, sway: usize, is_turned: bool) -> Picture {
    let mut table = RgbaImage::from_pixel(640, 480, Rgba([150, 120, 90, 255]));
    imageops::overlay(&mut table, image, 40 + 2 * sway as i64, 25 + sway as i64);
    picture(&if is_turned { imageops::rotate90(&table) } else { table })
}

#[test]
#[ignore = "needs ../shared"]
fn moves_are_followed_by_the_faces_and_another_picture_moves_nothing() {
    let all = cases(&shared("picture-tiles"));
    let (mut missed, mut rng) = (Vec::new(), Rng::new(1));
    for (number, case) in all.iter().enumerate() {
        let ((mut start, atlas, perspective), mut tracker) = (read(case), Tracker::default());
        tracker.show_atlas(Some(atlas));
        // As it was read, the board is its own goal, and no move is looked for from there.
        start.set_tile_order(unjam_core::TileOrder::Spiral.order(start.size)).unwrap();
        let (mut truth, mut believed) = (start.clone(), start.clone());
        let puzzle_of = |layout: &Layout| Puzzle::new(layout.clone()).unwrap();
        for event in 0..EVENTS {
            let puzzle = puzzle_of(&truth);
            let moves = Vec::from_iter(puzzle.all_moves(&puzzle.start()));
            truth = puzzle.layout_at(&puzzle.after(&[rng.pick(&moves).unwrap().clone()]));
            let image = staged(&case.image, &perspective, &start, &truth);
            for sway in 0..FRAMES_AN_EVENT {
                let report = tracker.see(
                    &READER,
                    &frame(&image, sway, event >= EVENTS / 2),
                    Some(&believed),
                );
                if let Finding::Moved(slides) = report.finding {
                    for (from, path) in slides {
                        let puzzle = puzzle_of(&believed);
                        believed = puzzle.layout_at(
                            &puzzle.after(&[puzzle.check(&puzzle.start(), from, path).unwrap()]),
                        );
                    }
                    assert_eq!(
                        believed.numbers(),
                        truth.numbers(),
                        "a false move in {}",
                        case.name
                    );
                }
            }
            missed.extend((believed.numbers() != truth.numbers()).then_some((&case.name, event)));
        }
        let other = &all[(number + 2) % all.len()];
        let (layout, _, perspective) = read(other);
        let image = staged(&other.image, &perspective, &layout, &layout);
        for sway in 0..FRAMES_AN_EVENT {
            let report = tracker.see(&READER, &frame(&image, sway, false), Some(&believed));
            assert!(
                matches!(report.finding, Finding::Unsure | Finding::NoToy | Finding::Covered),
                "{}",
                case.name
            );
        }
    }
    println!("missed: {missed:?}");
    // The network finds no grid in one of these toys at a frame's size.
    missed.dedup_by_key(|(name, _)| *name);
    assert!(missed.len() <= 1);
}

#[test]
#[ignore = "needs ../shared"]
fn a_later_photo_finds_the_same_tiles_and_another_picture_finds_none() {
    let (all, mut rng) = (cases(&shared("picture-tiles")), Rng::new(2));
    for (number, case) in all.iter().enumerate() {
        let (start, atlas, perspective) = read(case);
        let puzzle = Puzzle::new(start.clone()).unwrap();
        let mut position = puzzle.start();
        for _ in 0..30 {
            let moves = Vec::from_iter(puzzle.all_moves(&position));
            position.make(rng.pick(&moves).unwrap());
        }
        let truth = puzzle.layout_at(&position);
        let find = |photo: &Picture| {
            let corners = READER.read(photo).corners.unwrap();
            let sighting = unjam_photo::find_tiles_again(photo, corners.into(), &atlas, &start)?;
            Some(sighting.reading.unwrap().layout.numbers())
        };
        let later = picture(&staged(&case.image, &perspective, &start, &truth));
        assert_eq!(find(&later), Some(truth.numbers()), "{}", case.name);
        assert_eq!(find(&picture(&all[(number + 2) % all.len()].image)), None, "{}", case.name);
    }
}
