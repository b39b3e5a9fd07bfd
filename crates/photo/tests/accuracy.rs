//! How often every piece is in the right place. Run with `--nocapture` for the figures.

mod scenes;

use image::{Rgb, RgbImage, imageops};
use scenes::*;
use unjam_core::*;
use unjam_photo::{Photo, Point, Quad};

fn expect_at_least(least: usize, what: &str, results: impl Iterator<Item = (String, bool)>) {
    let (right, wrong): (Vec<_>, Vec<_>) = results.partition(|(_, is_right)| *is_right);
    println!("{what}: {} of {}", right.len(), right.len() + wrong.len());
    assert!(right.len() >= least, "{what}: wrong on {wrong:?}");
}

fn aim(layout: &Layout) -> (Option<Rect>, Option<Exit>) {
    (layout.target().map(|index| layout.pieces[index].rect), layout.exit)
}

#[test]
fn real_photos_are_read_with_no_help_and_from_roughly_placed_corners() {
    let scenes = real_photos();
    if scenes.is_empty() {
        return;
    }
    expect_at_least(19, "no help", scenes.iter().map(|it| (it.name.clone(), it.is_read_right())));
    let has_aim =
        |scene: &Scene| scene.read().is_some_and(|it| aim(&it.layout) == aim(&scene.layout));
    expect_at_least(19, "target and exit", scenes.iter().map(|it| (it.name.clone(), has_aim(it))));

    // A finger puts a corner within a fifth of a cell, and may aim at the rim instead of the grid.
    let mut dice = Dice(7);
    for (what, outward, least) in [("corners by finger", 0.0, 19), ("corners on the rim", 0.45, 17)]
    {
        let results = scenes.iter().map(|scene| {
            let photo = photo(&scene.image);
            let map = photo.find_grid().unwrap().perspective();
            let mut near =
                |end: f32| end + (outward * (2.0 * end - 1.0) + dice.between(-0.2, 0.2)) / 6.0;
            let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]
                .map(|(u, v)| map(near(u), near(v)));
            (
                scene.name.clone(),
                rects(&photo.read(Quad(corners)).unwrap().layout) == rects(&scene.layout),
            )
        });
        expect_at_least(least, what, results);
    }
}

#[test]
fn changed_photos_are_read_about_as_well() {
    let (scenes, mut dice) = (real_photos(), Dice(2026));
    for change in CHANGES.into_iter().filter(|_| !scenes.is_empty()) {
        let changed = scenes.iter().map(|scene| changed(scene, change, &mut dice));
        expect_at_least(17, change, changed.map(|it| (it.name.clone(), it.is_read_right())));
    }
}

#[test]
fn rendered_boards_of_other_colours_are_read() {
    let mut dice = Dice(2026);
    let mut colours = Vec::new();
    for (name, board) in BOARDS {
        let scenes: Vec<_> = (0..20).map(|_| rendered(board, &mut dice)).collect();
        let unhelped = scenes.iter().map(|(it, _)| (it.name.clone(), it.is_read_right()));
        expect_at_least(16, &format!("{name} board, no help"), unhelped);
        let helped = scenes.iter().map(|(scene, corners)| {
            let layout = photo(&scene.image).read(*corners).unwrap().layout;
            for piece in &scene.layout.pieces {
                let is_named = layout
                    .pieces
                    .iter()
                    .any(|it| (it.rect, it.colour) == (piece.rect, piece.colour));
                colours.push((format!("{:?} on {name}", piece.colour), is_named));
            }
            (scene.name.clone(), rects(&layout) == rects(&scene.layout))
        });
        expect_at_least(19, &format!("{name} board, true corners"), helped);
    }
    expect_at_least(colours.len() * 9 / 10, "colour names", colours.into_iter());
}

#[test]
fn a_picture_with_no_board_gives_none() {
    let mut dice = Dice(1);
    let mut pictures: Vec<_> = (0..8)
        .map(|kind| {
            let zoom = (1 + kind / 4) as f32;
            RgbImage::from_fn(960, 720, |x, y| {
                Rgb(ground(kind, x as f32 * zoom, y as f32 * zoom, &mut dice).map(|it| it as u8))
            })
        })
        .collect();
    for count in [10, 30, 60, 120] {
        let mut clutter = pictures[3].clone();
        for _ in 0..count {
            let [x, y, width, height] =
                [800.0, 600.0, 300.0, 300.0].map(|most| dice.between(20.0, most) as u32);
            let colour = Rgb([255.0; 3].map(|most| dice.between(0.0, most) as u8));
            imageops::overlay(
                &mut clutter,
                &RgbImage::from_pixel(width, height, colour),
                x.into(),
                y.into(),
            );
        }
        pictures.push(clutter);
    }
    pictures
        .extend([(1, 1), (3, 2000), (2000, 1)].map(|(width, height)| RgbImage::new(width, height)));
    for (index, picture) in pictures.iter().enumerate() {
        assert_eq!(photo(picture).find_grid(), None, "picture {index}");
    }
    assert!(Photo::new(&[0; 7], 1, 2).is_none() && Photo::new(&[], 0, 0).is_none());
}

#[test]
fn any_corners_give_a_legal_board_or_none() {
    let mut dice = Dice(3);
    let photo = photo(&rendered(BOARDS[1].1, &mut dice).0.image);
    let mut readings = 0;
    for _ in 0..600 {
        let corners = [(); 4]
            .map(|()| Point { x: dice.between(-300.0, 1300.0), y: dice.between(-300.0, 1000.0) });
        if let Some(reading) = photo.read(Quad(corners)).filter(|it| !it.layout.pieces.is_empty()) {
            assert_eq!(Puzzle::new(reading.layout).err(), None);
            readings += 1;
        }
    }
    assert!(readings > 10);
    assert!(photo.read(Quad([Point { x: f32::NAN, y: 0.0 }; 4])).is_none());
}
