//! Picture sliders, and the faces that are cut from a picture.

use image::{Rgba, RgbaImage, imageops};
use unjam_core::{Cell, Layout, ReadAs, Reading, Rng, Size, Toy};
use unjam_photo::{Pixels, Quad, cut_faces};

use crate::support::core::shared;
use crate::support::{Case, READER, cases, picture};

fn read(image: &RgbaImage) -> Option<(Layout, Quad)> {
    let sighting = READER.read(&picture(image));
    Some((sighting.reading.ok()?.layout, sighting.corners?.into()))
}

fn labelled_gap(case: &Case) -> Cell {
    Size::new(4, 4).cell(case.grid().split([' ', '/']).position(|tile| tile == "0").unwrap())
}

#[test]
#[ignore = "needs ../shared"]
fn a_picture_slider_gives_its_size_and_gap_either_way_up() {
    let mut asked = 0;
    for case in cases(&shared("picture-tiles")) {
        let gap = labelled_gap(&case);
        let upside_down = (imageops::rotate180(&case.image), Cell::new(3 - gap.row, 3 - gap.col));
        for (image, gap) in [(case.image.clone(), gap), upside_down] {
            let Reading { layout, doubtful, .. } = READER.read(&picture(&image)).reading.unwrap();
            assert!(layout.is_picture() && layout.size == Size::new(4, 4), "{}", case.name);
            assert!(
                layout.first_empty_cell() == Some(gap) || !doubtful.is_empty(),
                "{}",
                case.name
            );
            asked += doubtful.len();
        }
    }
    assert!(asked <= 2, "{asked}");
}

#[test]
#[ignore = "needs ../shared"]
fn a_size_that_the_user_gives_is_kept() {
    let case = &cases(&shared("picture-tiles"))[0];
    let sighting = READER.read_as(
        &picture(&case.image),
        case.corners(),
        ReadAs::PictureTiles(Size::new(3, 5)),
    );
    let layout = sighting.reading.unwrap().layout;
    assert_eq!((layout.size, layout.pieces.len()), (Size::new(3, 5), 14));
}

#[test]
fn klotski_wears_its_own_faces_and_cars_wear_none() {
    let scenes = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("network/scenes");
    let mut faced = 0;
    for case in cases(&scenes).into_iter().filter(|case| case.toy() != "tiles") {
        let Some((mut layout, window)) = read(&case.image) else { continue };
        let atlas = cut_faces(&picture(&case.image), &window, &mut layout);
        assert_eq!(atlas.is_some(), layout.toy() == Toy::Klotski, "{}", case.name);
        let Some((id, Pixels { width, height, .. })) = atlas else { continue };
        assert_eq!(width * layout.size.rows as usize, height * layout.size.cols as usize);
        for piece in &layout.pieces {
            assert_eq!(piece.face.map(|face| (face.atlas, face.cut)), Some((id, piece.rect)));
        }
        faced += 1;
    }
    assert!(faced >= 5);
}

/// A slider with a cartoon of discs on a plain sky. A seam is so many pixels wide, and a cell is 120.
fn slider(rng: &mut Rng, side: i32, seam: f32) -> (RgbaImage, Cell) {
    let colour = |rng: &mut Rng| [0; 3].map(|_| 30.0 + rng.below(220) as f32);
    let (frame, sky) = (colour(rng), colour(rng).map(|it| 130.0 + it / 2.0));
    let floors = [frame.map(|it| 0.75 * it), [35.0; 3], [215.0; 3], colour(rng)];
    let floor = *rng.pick(&floors).unwrap();
    let (size, span) = (Size::new(side, side), 120 * side as usize);
    let disc =
        |_| ([0; 2].map(|_| rng.below(span) as f32), 15.0 + rng.below(60) as f32, colour(rng));
    let discs = Vec::from_iter((0..3 * size.area()).map(disc));
    let mut homes = Vec::from_iter(size.bounds().cells());
    rng.shuffle(&mut homes);
    let gap = *rng.pick(&homes).unwrap();
    let pixel = |x: u32, y: u32| {
        let (x, y) = (x as f32 - 120.0, y as f32 - 120.0);
        // The toy lies a little askew.
        let (x, y) = (x + 0.04 * y, y - 0.04 * x);
        let outside = (-x).max(-y).max(x - span as f32).max(y - span as f32);
        let cell = Cell::new((y / 120.0).floor() as i32, (x / 120.0).floor() as i32);
        let [across, down] = [x, y].map(|along| along.rem_euclid(120.0));
        let to_edge = across.min(down).min(120.0 - across).min(120.0 - down);
        let (paint, light) = if outside >= 0.0 {
            (if outside < 45.0 { frame } else { [170.0, 140.0, 105.0] }, 1.0)
        } else if cell == gap {
            (floor, (0.55 + across.min(down) / 50.0).min(1.0))
        } else {
            let home = homes[size.index(cell)];
            let (x, y) = (120.0 * home.col as f32 + across, 120.0 * home.row as f32 + down);
            let disc = discs
                .iter()
                .find(|([own_x, own_y], radius, _)| (x - own_x).hypot(y - own_y) < *radius);
            (disc.map_or(sky, |it| it.2), if 2.0 * to_edge < seam { 0.6 } else { 1.0 })
        };
        let [red, green, blue] = paint.map(|it| (it * light * (1.0 - x / 5000.0)) as u8);
        Rgba([red, green, blue, 255])
    };
    let whole = span as u32 + 240;
    (imageops::blur(&RgbaImage::from_fn(whole, whole, pixel), 0.8), gap)
}

#[test]
fn a_gap_of_any_shade_is_found_or_asked_about_and_hairline_seams_will_do() {
    let (mut rng, mut read, mut asked) = (Rng::new(3), [0; 2], 0);
    for number in 0..24 {
        let (side, is_hairline) = (3 + number / 2 % 2, number % 2);
        let (image, gap) = slider(&mut rng, side, if is_hairline == 1 { 1.2 } else { 6.0 });
        let reading = READER.read(&picture(&image)).reading;
        let Ok(Reading { layout, doubtful, .. }) = reading else { continue };
        if layout.is_picture() && layout.size == Size::new(side, side) {
            assert!(layout.first_empty_cell() == Some(gap) || !doubtful.is_empty(), "{number}");
            read[is_hairline as usize] += 1;
            asked += usize::from(!doubtful.is_empty());
        }
    }
    assert!(read.iter().all(|&count| count >= 10) && asked <= 10, "{read:?} {asked}");
}
