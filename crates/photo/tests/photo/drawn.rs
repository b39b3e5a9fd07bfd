//! Pictures drawn here, in a way that the training renderer doesn't share.

use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};
use proptest::prelude::*;
use unjam_core::{Colour, Direction, Exit, Layout, Reading, Rect, Toy, Unread};
use unjam_photo::{Picture, Pixels, Point, Quad, reduce_png};

use crate::support::core::{puzzle, seeded};
use crate::support::{READER, picture};

const CARS: &str = "BB...O/P..Q.O/PXXQ.O/P..Q../C...DD/C.RRR.";
const KLOTSKI: &str = "BAAC/BAAC/DEEF/DGHF/I..J";
const CELL: i32 = 60;
const MARGIN: i32 = 70;
const RIM: i32 = 22;
const RED: [u8; 3] = [225, 35, 35];
const PAINTS: [([u8; 3], Colour); 7] = [
    ([250, 140, 30], Colour::Orange),
    ([245, 220, 50], Colour::Yellow),
    ([140, 70, 200], Colour::Purple),
    ([35, 80, 215], Colour::Blue),
    ([25, 135, 60], Colour::Green),
    ([245, 145, 190], Colour::Pink),
    ([85, 190, 245], Colour::SkyBlue),
];

fn fill(image: &mut RgbaImage, rect: Rect, inset: i32, [red, green, blue]: [u8; 3]) {
    let (width, height) = (rect.width * CELL - 2 * inset, rect.height * CELL - 2 * inset);
    let patch = RgbaImage::from_pixel(width as u32, height as u32, Rgba([red, green, blue, 255]));
    let pixel = |cells: i32| i64::from(MARGIN + cells * CELL + inset);
    imageops::replace(image, &patch, pixel(rect.col), pixel(rect.row));
}

fn table(rows: i32, cols: i32) -> RgbaImage {
    let side = |cells: i32| (cells * CELL + 2 * MARGIN) as u32;
    RgbaImage::from_pixel(side(cols), side(rows), Rgba([235, 230, 220, 255]))
}

/// With a gap in the rim at the exit. `paint` is given each piece's place among the others.
fn drawn(layout: &Layout, paint: impl Fn(usize) -> [u8; 3]) -> RgbaImage {
    let (mut image, floor) = (table(layout.size.rows, layout.size.cols), [60, 62, 70]);
    fill(&mut image, layout.size.bounds(), -RIM, [130, 135, 145]);
    fill(&mut image, layout.size.bounds(), 0, floor);
    if let Some(exit) = layout.exit() {
        let width = layout.toy().rules().exit_width();
        fill(
            &mut image,
            exit.doorstep(unjam_core::Size::new(width, width), layout.size).step(exit.side),
            0,
            floor,
        );
    }
    for cell in layout.size.bounds().cells() {
        fill(&mut image, cell.rect(), 6, [78, 80, 90]);
    }
    let (targets, others): (Vec<_>, Vec<_>) =
        layout.pieces.iter().partition(|piece| piece.target().is_some());
    for (index, piece) in others.iter().enumerate() {
        fill(&mut image, piece.rect, 4, paint(index));
    }
    for target in targets {
        fill(&mut image, target.rect, 4, RED);
    }
    image
}

fn layout(text: &str) -> Layout {
    puzzle(text).layout().clone()
}

fn in_colours(layout: &Layout) -> RgbaImage {
    drawn(layout, |index| PAINTS[index % PAINTS.len()].0)
}

fn read(image: &RgbaImage) -> Result<Reading, Unread> {
    READER.read(&picture(image)).reading
}

fn essence(layout: &Layout) -> (Toy, Option<Exit>, Vec<(Rect, bool)>) {
    let mut pieces: Vec<_> =
        layout.pieces.iter().map(|piece| (piece.rect, piece.target().is_some())).collect();
    pieces.sort();
    (layout.toy(), layout.exit(), pieces)
}

#[test]
fn cars_are_read_as_the_picture_shows_them_with_their_colours() {
    let mut expected = layout(CARS);
    for _ in 0..4 {
        expected.sort();
        let reading = read(&in_colours(&expected)).unwrap();
        assert_eq!(essence(&reading.layout), essence(&expected));
        assert_eq!((reading.doubtful, reading.is_steep), (Vec::new(), false));
        let mut named: Vec<_> = reading.layout.pieces.iter().map(|piece| piece.colour).collect();
        assert_eq!(named.remove(reading.layout.target().unwrap()), Some(Colour::Red));
        for (name, (_, paint)) in named.into_iter().zip(PAINTS) {
            // On a board that is otherwise the best-known set, this may be its teal truck.
            assert!(name == Some(paint) || (name, paint) == (None, Colour::SkyBlue), "{paint:?}");
        }
        expected.turn();
    }
}

/// The paint comes from the style sheet, so that a change there is tested too.
fn own_paint(colour: Colour) -> [u8; 3] {
    let rule = format!("\n[data-paint=\"{}\"] {{ --paint: #", colour.name());
    let (_, hex) = include_str!("../../../../www/styles/board.css").split_once(&rule).unwrap();
    [0, 2, 4].map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap())
}

/// The app's vehicles have dark glass, and a roof that is white on paper and pale on a screen.
/// These have more of both, so less of their paint shows.
fn own_board(layout: &Layout, is_printed: bool) -> RgbaImage {
    let (rim, floor, stud) = if is_printed {
        ([68; 3], [255; 3], [236, 238, 241])
    } else {
        ([85, 97, 111], [201, 207, 215], [227, 231, 236])
    };
    let mut image = table(layout.size.rows, layout.size.cols);
    fill(&mut image, layout.size.bounds(), -RIM, rim);
    fill(&mut image, layout.size.bounds(), 0, floor);
    for cell in layout.size.bounds().cells() {
        fill(&mut image, cell.rect(), 6, stud);
    }
    for piece in &layout.pieces {
        let paint = own_paint(piece.colour.unwrap());
        let roof = if is_printed { [255; 3] } else { paint.map(|value| value + (255 - value) / 5) };
        fill(&mut image, piece.rect, 4, [32, 37, 45]);
        fill(&mut image, piece.rect, 6, paint);
        fill(&mut image, piece.rect, 17, [31, 50, 71]);
        fill(&mut image, piece.rect, 21, roof);
    }
    image
}

#[test]
fn the_apps_own_paints_read_back_as_themselves_or_as_no_word() {
    let mut expected = layout(CARS);
    expected.sort();
    for is_printed in [false, true] {
        let mut named = 0;
        // Each paint comes once on each piece.
        for first in 0..16 {
            for (index, piece) in expected.pieces.iter_mut().enumerate() {
                piece.colour = Some(Colour::ALL[(first + 3 * index) % 16]);
            }
            let reading = read(&own_board(&expected, is_printed)).unwrap();
            for (seen, drawn) in reading.layout.pieces.iter().zip(&expected.pieces) {
                assert_eq!(seen.rect, drawn.rect);
                if let Some(colour) = seen.colour {
                    assert_eq!(Some(colour), drawn.colour, "printed: {is_printed}");
                    named += 1;
                }
            }
        }
        assert!(2 * named >= 16 * expected.pieces.len(), "{named} named, printed: {is_printed}");
    }
}

#[test]
fn a_picture_names_no_generals() {
    let reading = read(&in_colours(&layout(KLOTSKI))).unwrap();
    assert!(reading.layout.pieces.iter().all(|piece| piece.general().is_none()));
}

#[test]
fn the_gap_in_the_rim_outweighs_the_usual_exit() {
    let mut expected = layout(CARS);
    expected.move_exit(Exit { side: Direction::Left, lane: 2 });
    assert_eq!(read(&in_colours(&expected)).unwrap().layout.exit(), expected.exit());
}

#[test]
fn blocks_of_one_colour_get_no_colour_names() {
    let reading = read(&drawn(&layout(CARS), |_| [230, 150, 40])).unwrap();
    assert_eq!(essence(&reading.layout), essence(&layout(CARS)));
    assert!(reading.layout.pieces.iter().all(|piece| piece.colour.is_none()));
}

#[test]
fn klotski_is_read_as_the_picture_shows_it() {
    let mut expected = layout(KLOTSKI);
    for _ in 0..4 {
        assert_eq!(essence(&read(&in_colours(&expected)).unwrap().layout), essence(&expected));
        expected.turn();
    }
}

#[test]
fn a_board_with_no_solution_carries_a_doubt() {
    let reading = read(&in_colours(&layout("BB...O/P..Q.O/PXXQ.O/P..Q../C..DDD/C.RRR."))).unwrap();
    assert!(!reading.doubtful.is_empty());
}

#[test]
fn a_foreshortened_board_is_called_steep() {
    let image = in_colours(&layout(CARS));
    let squeezed =
        imageops::resize(&image, image.width(), image.height() * 7 / 10, FilterType::Triangle);
    assert!(read(&squeezed).unwrap().is_steep);
}

#[test]
fn grids_that_are_no_toy_are_refused() {
    for (rows, cols) in [(8, 8), (6, 6), (4, 6), (5, 4)] {
        let (mut chessboard, mut chart) = (table(rows, cols), table(rows, cols));
        for cell in Rect::new(0, 0, rows, cols).cells() {
            let is_dark = (cell.row + cell.col) % 2 == 1;
            fill(
                &mut chessboard,
                cell.rect(),
                0,
                if is_dark { [90, 60, 35] } else { [240, 215, 180] },
            );
            let number = cell.row * cols + cell.col + 1;
            fill(
                &mut chart,
                cell.rect(),
                4,
                [67, 151, 211].map(|step| (number * step % 256) as u8),
            );
        }
        assert_eq!(read(&chessboard), Err(Unread::NoToy), "{rows} by {cols}");
        assert!(read(&chart).is_err(), "{rows} by {cols}");
    }
    assert_eq!(read(&table(6, 6)), Err(Unread::NoToy));
}

#[test]
fn an_empty_game_and_other_sizes_are_refused() {
    assert!(read(&in_colours(&Layout::empty(Toy::Cars))).is_err());
    for text in [
        "BB..O/C...O/CXXDO/...D./EEE..",
        "BB...OO/P..Q..E/PXXQ..E/P..Q.FF/C...DD./C.RRR.G/.HH...G",
        "BB...OOO/P..Q..E./P..Q..E./PXXQ.FF./C...DD.I/C.RRR.GI/.HH...G./JJ..KKK.",
    ] {
        assert_eq!(read(&in_colours(&layout(text))), Err(Unread::OtherToy), "{text}");
    }
}

#[test]
fn handles_choose_between_two_boards() {
    let boards = [CARS, "..B.../..B..C/XXB..C/....../..DD../EEE..."].map(layout);
    let side = table(6, 6).width();
    let mut both = RgbaImage::new(2 * side, side);
    for (index, board) in (0..).zip(&boards) {
        imageops::replace(&mut both, &in_colours(board), i64::from(index * side), 0);
    }
    for (index, board) in (0..).zip(&boards) {
        let middle = Point::new((index as f32 + 0.5) * side as f32, side as f32 / 2.0);
        let on_the_rim = Quad::around(middle, Point::repeat((6 * CELL + 2 * RIM) as f32));
        let reading = READER.read_at(&picture(&both), on_the_rim).reading.unwrap();
        assert_eq!(essence(&reading.layout), essence(board));
    }
}

#[test]
fn a_large_png_is_reduced_as_it_is_decoded() {
    let image = imageops::resize(&in_colours(&layout(CARS)), 2001, 1999, FilterType::Nearest);
    let mut file = std::io::Cursor::new(Vec::new());
    image.write_to(&mut file, image::ImageFormat::Png).unwrap();
    let file = file.into_inner();
    let pixels = reduce_png(&file, 500).unwrap();
    assert_eq!(
        (pixels.width, pixels.height, &pixels.rgba[..4]),
        (401, 400, &[235, 230, 220, 255][..])
    );
    let reading = READER.read(&Picture::new(&pixels).unwrap()).reading.unwrap();
    assert_eq!(essence(&reading.layout), essence(&layout(CARS)));
    assert!(reduce_png(&file[..file.len() / 2], 500).is_none());
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn no_picture_or_corners_upset_the_reader(
        width in prop_oneof![1..4usize, 1..700usize],
        height in prop_oneof![1..4usize, 1..700usize],
        stripe in 1..90usize,
        corners in prop::array::uniform4(prop::array::uniform2(prop_oneof![9 => -100f32..800.0, 1 => any::<f32>()])),
    ) {
        let rgba = (0..4 * width * height).map(|at| (at / stripe * 37) as u8).collect();
        let picture = Picture::new(&Pixels { rgba, width, height }).unwrap();
        for sighting in [READER.read(&picture), READER.read_at(&picture, Quad(corners.map(Point::from)))] {
            prop_assert!(sighting.corners.is_none_or(|corners| Quad::from(corners).is_sound()));
            if let Ok(Reading { layout, .. }) = sighting.reading {
                let is_clear = |(index, piece): (usize, &unjam_core::Piece)| layout.has_room_for(piece.rect, Some(index));
                prop_assert!(layout.pieces.iter().enumerate().all(is_clear));
            }
        }
    }
}

#[test]
fn a_large_png_is_turned_as_its_exif_says() {
    let stored = RgbaImage::from_fn(5, 3, |x, y| Rgba([x as u8, y as u8, 0, 255]));
    for orientation in 1..=8 {
        let exif =
            [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[orientation][..], &[0; 6]]
                .concat();
        let (mut info, mut bytes) = (png::Info::with_size(5, 3), Vec::new());
        (info.color_type, info.exif_metadata) = (png::ColorType::Rgba, Some(exif.into()));
        let encoder = png::Encoder::with_info(&mut bytes, info).unwrap();
        encoder.write_header().unwrap().write_image_data(&stored).unwrap();

        let mut expected = image::DynamicImage::from(stored.clone());
        expected.apply_orientation(image::metadata::Orientation::from_exif(orientation).unwrap());
        let Pixels { rgba, width, .. } = reduce_png(&bytes, 5).unwrap();
        assert_eq!(
            (width as u32, rgba),
            (expected.width(), expected.into_bytes()),
            "{orientation}"
        );
    }
}
