//! Picture sliders, and the faces that are cut from a picture.

use image::{RgbaImage, imageops};
use unjam_core::{Cell, Layout, Size, Toy};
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
    let mut wrong = Vec::new();
    for case in cases(&shared("picture-tiles")) {
        let gap = labelled_gap(&case);
        let upside_down = (imageops::rotate180(&case.image), Cell::new(3 - gap.row, 3 - gap.col));
        for (image, gap) in [(case.image.clone(), gap), upside_down] {
            let found =
                read(&image).map(|(it, _)| (it.size, it.first_empty_cell(), it.has_faces()));
            if found != Some((Size::new(4, 4), Some(gap), true)) {
                wrong.push((case.name.clone(), found));
            }
        }
    }
    assert!(wrong.len() <= 1, "{wrong:?}");
}

#[test]
#[ignore = "needs ../shared"]
fn a_size_that_the_user_gives_is_kept() {
    let case = &cases(&shared("picture-tiles"))[0];
    let sighting = READER.read_picture_at(&picture(&case.image), case.corners(), Size::new(3, 5));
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
