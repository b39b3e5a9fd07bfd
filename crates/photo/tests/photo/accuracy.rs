//! How well the shipped weights read. `docs/photo.md` says how to print its figures.

use std::collections::BTreeMap;
use std::path::Path;

use image::imageops::FilterType;
use image::{DynamicImage, RgbaImage};
use unjam_core::{Colour, Kind, Reading, Sighting};
use unjam_text::{self as text};

use crate::support::core::{shared, shared_table};
use crate::support::{Case, READER, cases, picture};

#[derive(Debug, Default)]
struct Score {
    readable: usize,
    exact: usize,
    /// Of the exact readings.
    with_right_target_and_exit: usize,
    needlessly_doubted: usize,
    misread: Vec<String>,
    /// Of the misread.
    warned: usize,
    refused: Vec<String>,
    /// Pictures with no board that can be read.
    unreadable: usize,
    wrongly_offered: Vec<String>,
}

fn score(title: &str, cases: &[Case], read: impl Fn(&Case) -> Sighting) -> Score {
    let mut score = Score::default();
    let mut by_kind: BTreeMap<String, Vec<bool>> = BTreeMap::new();
    for case in cases.iter().filter(|case| !is_tiles(case)) {
        let reading = read(case).reading;
        if !case.is_readable() {
            score.unreadable += 1;
            score.wrongly_offered.extend(reading.ok().map(|_| case.name.clone()));
            continue;
        }
        score.readable += 1;
        let marked = reading.map(|reading| (case.mark(&reading), reading));
        let is_exact = marked.as_ref().is_ok_and(|(marks, _)| marks.is_exact());
        by_kind.entry(case.kind()).or_default().push(is_exact);
        match marked {
            Ok((marks, reading)) if is_exact => {
                score.exact += 1;
                score.needlessly_doubted += usize::from(!reading.doubtful.is_empty());
                score.with_right_target_and_exit +=
                    usize::from(marks.has_right_target && marks.has_right_exit != Some(false));
            }
            Ok((marks, _)) => {
                score.misread.push(case.name.clone());
                score.warned += usize::from(marks.is_warned);
            }
            Err(_) => score.refused.push(case.name.clone()),
        }
    }
    let line = |(kind, results): (&String, &Vec<bool>)| {
        format!(
            "  {kind}: {} of {}\n",
            results.iter().filter(|&&is_exact| is_exact).count(),
            results.len()
        )
    };
    println!("{title}\n{}  {score:?}", by_kind.iter().map(line).collect::<String>());
    score
}

fn unaided(case: &Case) -> Sighting {
    READER.read(&picture(&case.image))
}

#[test]
#[ignore = "needs ../shared"]
fn other_peoples_pictures() {
    let folder = shared("pictures");
    let score = score("pictures", &cases(&folder), unaided);
    assert!(score.exact >= 45);
    assert!(score.with_right_target_and_exit + 1 >= score.exact);
    assert!(5 * score.warned >= 4 * score.misread.len());
    assert!(5 * score.needlessly_doubted <= score.exact);
}

#[test]
#[ignore = "needs ../shared"]
fn other_peoples_pictures_with_the_rim_marked() {
    let folder = shared("pictures");
    let marked = |case: &Case| READER.read_at(&picture(&case.image), case.corners());
    assert!(score("pictures, with corners given", &cases(&folder), marked).exact >= 45);
}

#[test]
#[ignore = "needs ../shared"]
fn photos_of_one_toy() {
    let folder = shared("photos");
    let score = score("photos", &cases(&folder), unaided);
    assert_eq!((score.exact, score.with_right_target_and_exit), (20, 20));
    assert!(5 * score.needlessly_doubted <= score.exact);
}

#[test]
#[ignore = "needs ../shared"]
fn those_photos_at_other_sizes() {
    let folder = shared("photos");
    for side in [720, 960, 1200] {
        let reduced = |case: &Case| {
            let image =
                DynamicImage::from(case.image.clone()).resize(side, side, FilterType::Triangle);
            READER.read(&picture(&image.into_rgba8()))
        };
        assert_eq!(score("photos, reduced", &cases(&folder), reduced).exact, 20);
    }
}

/// Pieces in all, those with a name, and each wrong name.
fn colour_score(
    title: &str,
    read: impl Fn(RgbaImage, &[Vec<Colour>]) -> Reading,
) -> (usize, usize, Vec<String>) {
    let (mut pieces, mut named, mut wrong) = (0, 0, Vec::new());
    for row in shared_table("colours.tsv") {
        let names = |label: &str| label.split('|').map(|name| name.parse().unwrap()).collect();
        let labels: Vec<Vec<Colour>> = row[1].split(',').map(names).collect();
        let image = image::open(shared(&row[0])).unwrap().into_rgba8();
        let layout = read(image, &labels).layout;
        assert_eq!(layout.pieces.len(), labels.len(), "{}", row[0]);
        pieces += labels.len();
        for (piece, label) in layout.pieces.iter().zip(&labels) {
            let Some(colour) = piece.colour else { continue };
            named += 1;
            if !label.contains(&colour) {
                wrong.push(format!("{}: {colour:?} for {label:?}", row[0]));
            }
        }
    }
    println!("{title}\n  {named} of {pieces} named, {} wrong {wrong:?}", wrong.len());
    (pieces, named, wrong)
}

fn assert_few_wrong_and_most_named((pieces, named, wrong): (usize, usize, Vec<String>)) {
    assert!(100 * wrong.len() <= 2 * named, "{wrong:?}");
    assert!(100 * named >= 75 * pieces, "{named} of {pieces}");
}

fn reading(image: &RgbaImage) -> Reading {
    READER.read(&picture(image)).reading.unwrap()
}

#[test]
#[ignore = "needs ../shared"]
fn colours() {
    assert_few_wrong_and_most_named(colour_score("colours", |image, _| reading(&image)));
}

/// This is the best case, since the box holds just the vehicles on the board.
#[test]
#[ignore = "needs ../shared"]
fn colours_with_the_familys_box() {
    assert_few_wrong_and_most_named(colour_score("colours, with the box", |image, labels| {
        let mut reading = reading(&image);
        let vehicles: Vec<(Kind, _)> = (labels.iter().enumerate())
            .map(|(index, names)| (reading.layout.kind(index).unwrap(), Some(names[0])))
            .collect();
        reading.name_colours_from_box(&vehicles);
        reading
    }));
}

#[test]
#[ignore = "needs ../shared"]
fn colours_in_other_light() {
    for (light, gains) in
        [("warm", [1.0, 0.92, 0.8]), ("cool", [0.85, 0.93, 1.0]), ("dim", [0.7, 0.7, 0.7])]
    {
        let relit = |mut image: RgbaImage, _: &[Vec<Colour>]| {
            for pixel in image.pixels_mut() {
                for (value, gain) in pixel.0.iter_mut().zip(gains) {
                    *value = (f32::from(*value) * gain) as u8;
                }
            }
            reading(&image)
        };
        assert_few_wrong_and_most_named(colour_score(&format!("colours, {light}"), relit));
    }
}

fn is_tiles(case: &Case) -> bool {
    case.toy() == "tiles"
}

fn assert_tiles_are_read_upright_and_on_their_side(folder: &Path, count: usize, most_wrong: usize) {
    let tiles: Vec<Case> = cases(folder).into_iter().filter(is_tiles).collect();
    let on_its_side = |case: &Case| READER.read(&picture(&image::imageops::rotate90(&case.image)));
    for read in [&unaided as &dyn Fn(&Case) -> Sighting, &on_its_side] {
        let mut wrong = Vec::new();
        for case in &tiles {
            let reading = read(case).reading;
            let grid = reading.as_ref().map(|reading| text::write(&reading.layout).lines.join("/"));
            println!(
                "{}: {grid:?}, {:?} doubts",
                case.name,
                reading.as_ref().map(|reading| reading.doubtful.len())
            );
            if grid.as_deref() != Ok(case.grid()) {
                wrong.push(&case.name);
            }
        }
        assert!(tiles.len() == count && wrong.len() <= most_wrong, "{wrong:?}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn number_tiles_upright_and_on_their_side() {
    assert_tiles_are_read_upright_and_on_their_side(&shared("pictures"), 13, 2);
}

/// The training recipe renders these from seeds that it never trains on.
const OWN_SCENES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/network/scenes");

#[test]
fn rendered_number_tiles_upright_and_on_their_side() {
    assert_tiles_are_read_upright_and_on_their_side(Path::new(OWN_SCENES), 8, 3);
}

#[test]
fn rendered_scenes_with_the_rim_marked() {
    let marked = |case: &Case| READER.read_at(&picture(&case.image), case.corners());
    let score = score("rendered scenes, with corners given", &cases(Path::new(OWN_SCENES)), marked);
    assert!(score.readable >= 20 && 10 * score.exact >= 8 * score.readable);
}

/// `UNJAM_SCENES` names another folder of them.
#[test]
fn rendered_scenes_that_training_never_saw() {
    let folder = std::env::var("UNJAM_SCENES").unwrap_or(OWN_SCENES.into());
    let score = score("rendered scenes", &cases(Path::new(&folder)), unaided);
    assert!(score.readable >= 20 && 10 * score.exact >= 8 * score.readable);
    assert!(10 * score.wrongly_offered.len() <= score.unreadable);
}
