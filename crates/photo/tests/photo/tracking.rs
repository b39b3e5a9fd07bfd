//! The tracker on the project's own film, and on what a camera may see besides.

use std::path::Path;
use std::sync::LazyLock;

use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};
use unjam_core::{Advice, Finding, FrameReport, Layout, Reading, Toy};
use unjam_photo::Tracker;

use crate::support::film::{Film, Start, play};
use crate::support::{self, READER, picture};

const FILMED: &str = "..BBC./....C./XX.DC./E..D../E.FF../......";

static FILM: LazyLock<Film> = LazyLock::new(|| {
    Film::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/films/cars.json"))
});

fn layout(text: &str) -> Layout {
    support::core::puzzle(text).layout().clone()
}

/// Shows the tracker the film's first frames, each changed in the same way.
fn reports(believed: Option<&Layout>, change: impl Fn(RgbaImage) -> RgbaImage) -> Vec<FrameReport> {
    let mut tracker = Tracker::default();
    let see = |jpeg: &Vec<u8>| {
        let image = change(image::load_from_memory(jpeg).unwrap().into_rgba8());
        tracker.see(&READER, &picture(&image), believed)
    };
    FILM.jpegs[..FILM.events[0].end].iter().map(see).collect()
}

fn first_news(reports: Vec<FrameReport>) -> Option<Finding> {
    let mut findings = reports.into_iter().map(|report| report.finding);
    findings.find(|finding| !matches!(finding, Finding::Unsure | Finding::NoToy))
}

#[test]
fn every_event_of_the_film_is_followed() {
    let score = play(&FILM, 1, Start::Scan);
    assert!(score.is_first_board_exact && !score.asked, "{score:?}");
    assert_eq!((score.missed, score.false_positions, score.corrections), (vec![], vec![], 0));
    assert_eq!(score.misleading_frames, 0);
}

#[test]
fn a_believed_board_is_recognised_however_it_lies() {
    for (turns, believed) in layout(FILMED).turns().enumerate() {
        let last = reports(Some(&believed), |image| image).pop().unwrap();
        assert_eq!(last.finding, Finding::Unchanged);
        let [x, y] = last.corners.unwrap()[turns];
        let [true_x, true_y] = FILM.corners[FILM.events[0].end - 1][0];
        assert!((x - true_x).hypot(y - true_y) < 12.0, "{turns} turns");
    }
}

#[test]
fn many_moves_made_unseen_are_found() {
    let believed = layout("BB..../E..D../EXXD../....C./FF..C./....C.");
    let Some(Finding::Moved(slides)) = first_news(reports(Some(&believed), |image| image)) else {
        panic!("no moves were found")
    };
    assert_eq!(slides.len(), 6);
}

#[test]
fn another_board_than_the_believed_one_is_read_anew() {
    let believed = layout("GG..../....../XX...O/.HHH.O/.....O/......");
    let Some(Finding::Read { reading, .. }) = first_news(reports(Some(&believed), |image| image))
    else {
        panic!("the board was not read")
    };
    assert_eq!(reading.layout.without_looks(), layout(FILMED).without_looks());
}

#[test]
fn cars_are_scanned_only_within_45_degrees_of_overhead_and_klotski_from_further_aside() {
    // Both scenes are seen from straight above, so a tilt shortens them by its cosine.
    let scanned = |scene: &str, degrees: f32| {
        let scenes = Path::new(env!("CARGO_MANIFEST_DIR")).join("network/scenes");
        let image = image::open(scenes.join(scene)).unwrap().into_rgba8();
        let height = (image.height() as f32 * degrees.to_radians().cos()).round() as u32;
        let frame = picture(&imageops::resize(&image, image.width(), height, FilterType::Triangle));
        let mut tracker = Tracker::default();
        Vec::from_iter((0..20).map(|_| tracker.see(&READER, &frame, None)))
    };
    let toy_read = |reports| match first_news(reports)? {
        Finding::Read { reading, .. } => Some(reading.layout.toy()),
        other => panic!("{other:?}"),
    };
    let (cars, klotski) = ("scene-021.jpg", "scene-009.jpg");
    assert_eq!(toy_read(scanned(cars, 35.0)), Some(Toy::Cars));
    let reports = scanned(cars, 48.0);
    assert_eq!(reports.last().unwrap().advice, Some(Advice::Flatter));
    assert_eq!(toy_read(reports), None);
    assert_eq!(toy_read(scanned(klotski, 48.0)), Some(Toy::Klotski));
}

#[test]
fn advice_names_what_is_wrong_and_a_bare_table_is_no_toy() {
    let on_table = |image: RgbaImage, x: i64, y: i64| {
        let mut table = RgbaImage::from_pixel(360, 480, Rgba([170, 105, 70, 255]));
        imageops::overlay(&mut table, &image, x, y);
        table
    };
    let advises = |advice, change: &dyn Fn(RgbaImage) -> RgbaImage| {
        reports(None, change).iter().any(|report| report.advice == Some(advice))
    };
    assert!(reports(None, |image| image).iter().all(|report| report.advice.is_none()));
    assert!(advises(Advice::MoreLight, &|image| imageops::brighten(&image, -170)));
    let drift = std::cell::Cell::new(0);
    assert!(advises(Advice::WholeBoard, &|image| on_table(
        image,
        drift.replace(drift.get() + 12),
        0
    )));
    let resized =
        |image, width, height| imageops::resize(&image, width, height, FilterType::Triangle);
    assert!(advises(Advice::Closer, &|image| on_table(resized(image, 150, 200), 100, 140)));
    assert!(advises(Advice::Flatter, &|image| on_table(resized(image, 360, 330), 0, 70)));
    let bare = reports(Some(&layout(FILMED)), |image| on_table(image, 999, 0));
    assert!(bare.iter().all(|report| report.finding == Finding::NoToy && report.corners.is_none()));
}

#[test]
fn number_tiles_with_a_parking_place_are_found_by_their_numerals() {
    let scenes = support::cases(&Path::new(env!("CARGO_MANIFEST_DIR")).join("network/scenes"));
    let mut found = 0;
    for case in scenes.iter().filter(|case| case.toy() == "tiles") {
        let frame = picture(&case.image);
        let Ok(Reading { layout: read, .. }) = READER.read(&frame).reading else { continue };
        // One more tile is taken to be parked below the last cell.
        let cols = read.size.cols as usize;
        let mut marks = Vec::from_iter(read.numbers().iter().map(u8::to_string));
        marks.extend(
            std::iter::repeat_n("x".into(), cols - 1).chain([read.size.area().to_string()]),
        );
        let believed =
            layout(&Vec::from_iter(marks.chunks(cols).map(|row| row.join(" "))).join("\n"));
        let mut tracker = Tracker::default();
        let mut reports = (0..8).map(|_| tracker.see(&READER, &frame, Some(&believed)));
        found += usize::from(reports.any(|report| report.finding == Finding::Unchanged));
    }
    assert!(found >= 7, "{found}");
}
