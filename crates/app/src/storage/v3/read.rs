//! Reads version 3. Structs that derived this would add a twentieth to the download.

use unjam_core::{Cell, Count, Face, Layout, Level, Rect, Size};

use super::{COLOURS, QUALITIES, SCREENS};
use crate::common::{Pace, Settings};
use crate::i18n::Language;
use crate::library::{Deletion, RecentBoard, Time, link};
use crate::player::{Game, MOST_STARS, Origin, SavedPlace, SavedProgress};
use crate::storage::Saved;
use crate::storage::field::Field;
use crate::toys::{Board, Jigsaw, Reveal, SavedDraft, ToyBox};

/// JavaScript has no date after this one.
const LAST_TIME: Time = 8_640_000_000_000_000;

pub fn read(stored: Field) -> Saved {
    let stars = |field: Field| field.read(|it| it.number().filter(|&stars| stars <= MOST_STARS));
    Saved {
        settings: Settings {
            is_muted: stored.at("muted").flag(),
            by_rows: stored.at("by_rows").flag(),
            pace: stored.at("pace").read(|it| Pace::from_seconds(it.number()?)).unwrap_or_default(),
            has_small_numbers: stored.at("small_numbers").flag(),
            own_picture: stored.at("picture").number(),
            ..common_settings(stored)
        },
        toy: stored.at("toy").read(|it| it.text()?.parse().ok()).unwrap_or_default(),
        screen: named(&SCREENS, stored.at("screen")).unwrap_or_default(),
        boards: stored.at("boards").all(board),
        recent: stored.at("recent").all(recent),
        deletions: stored.at("deleted").all(|gone| {
            Some(Deletion {
                identity: gone.at("board").text()?.into(),
                time: time(gone.at("time"))?,
            })
        }),
        levels: stored.at("levels").items().map(level).collect(),
        sizes: stored
            .at("sizes")
            .items()
            .map(|it| it.coordinates().map(|[rows, cols]| Size::new(rows, cols)))
            .collect(),
        stars: stored.at("stars").items().map(|row| row.items().map(stars).collect()).collect(),
        toy_box: stored.at("my_box").object().map(toy_box).unwrap_or_default(),
        had: stored.at("had").all(Field::number),
    }
}

/// Every version has these settings.
pub fn common_settings(stored: Field) -> Settings {
    Settings {
        language: stored.at("language").text().map(Language::from_tag),
        count: count(stored.at("count")).unwrap_or_default(),
        reads_aloud: stored.at("read_aloud").flag(),
        ..Settings::default()
    }
}

pub fn board(stored: Field) -> Option<Board> {
    let mut layout = link::layout(stored.at("link").text()?)?;
    for face in stored.at("faces").items() {
        face.read(|face| wear(&mut layout, face));
    }
    let mut board = Board { doubts: stored.at("doubts").all(rect), ..layout.into() };
    board.drop_stale_doubts();
    let joins = stored.at("joins");
    let join =
        |join: Field| join.coordinates().map(|[a, b, c, d]| [Cell::new(a, b), Cell::new(c, d)]);
    let draft = SavedDraft {
        is_target_guessed: stored.at("target_guessed").flag(),
        gap: stored.at("gap").read(cell),
        jigsaw: (!joins.is_missing()).then(|| Jigsaw { joins: joins.all(join) }),
    };
    board.draft.restore(&board.layout, draft);
    Some(board)
}

fn wear(layout: &mut Layout, stored: Field) -> Option<()> {
    let piece = layout.piece_at(cell(stored)?)?;
    let [rows, cols, row, col] = stored.at("cut").coordinates()?;
    let turns = stored.at("turns").number::<u8>().unwrap_or_default() % 4;
    let (grid, shape) = (Size::new(rows, cols), layout.pieces[piece].rect.size());
    let cut = if turns.is_multiple_of(2) { shape } else { shape.turned() }.at(Cell::new(row, col));
    let face = Face {
        sheet: stored.at("sheet").number()?,
        grid,
        cut,
        turns,
        twin: stored.at("twin").number(),
    };
    grid.bounds().encloses(cut).then(|| layout.pieces[piece].face = Some(face))
}

fn cell(stored: Field) -> Option<Cell> {
    Some(Cell::new(stored.at("row").coordinate()?, stored.at("col").coordinate()?))
}

fn rect(stored: Field) -> Option<Rect> {
    Some(
        Size::new(stored.at("height").coordinate()?, stored.at("width").coordinate()?)
            .at(cell(stored)?),
    )
}

fn recent(stored: Field) -> Option<RecentBoard> {
    let [latest, earlier, proof] =
        ["place", "earlier", "proof"].map(|name| stored.at(name).read(place));
    let was_solved = stored.at("solved").flag();
    let progress = latest.or(earlier.clone()).map(|latest| SavedProgress {
        was_solved: was_solved || latest.is_finished(),
        earlier: earlier.filter(|earlier| earlier.at > latest.at),
        proof: proof.filter(SavedPlace::is_proven_from_start),
        latest,
    });
    let mut kept = RecentBoard::new(
        board(stored.at("board"))?,
        time(stored.at("time")).unwrap_or_default(),
        progress,
    );
    kept.rename(stored.at("name").text().unwrap_or_default());
    Some(kept)
}

fn place(stored: Field) -> Option<SavedPlace> {
    let (steps, count) = (stored.at("steps").text()?, count(stored.at("count")));
    let quality = named(&QUALITIES, stored.at("quality"));
    // Unless all that is said of the plan can be read, it is searched for again.
    let is_trusted = count.is_some() && (quality.is_some() || stored.at("quality").is_missing());
    let shortest_from = stored.at("shortest_from").number().filter(|_| is_trusted);
    Some(SavedPlace {
        shortest_from: shortest_from.unwrap_or(steps.split(' ').count()),
        steps: steps.into(),
        at: stored.at("at").number()?,
        count: count.unwrap_or_default(),
        hint: stored.at("hint").number().map(|shown: usize| match shown {
            0 => Reveal::Nothing,
            1 => Reveal::Piece,
            2 => Reveal::Move,
            _ => Reveal::Question(shown - 3),
        }),
        game: stored.at("game").object().map(game),
        quality: quality.unwrap_or_default(),
    })
}

/// With neither a number nor a level, it came from a printed card.
fn game(stored: Field) -> Game {
    let small = |name| stored.at(name).number::<u16>().map(usize::from);
    let on_path = stored.at("number").read(|_| small("number")?.checked_sub(1)).map(Origin::Path);
    Game {
        origin: on_path.or(level(stored.at("level")).map(Origin::Level)).unwrap_or(Origin::Card),
        best: small("best"),
        hints: small("hints").unwrap_or_default(),
        was_shown: stored.at("shown").flag(),
    }
}

fn toy_box(stored: Field) -> ToyBox {
    let colours = |name| stored.at(name).items().map(|colour| named(&COLOURS, colour)).collect();
    ToyBox {
        target: named(&COLOURS, stored.at("target")),
        cars: colours("cars"),
        trucks: colours("trucks"),
    }
}

fn time(stored: Field) -> Option<Time> {
    stored.read(|it| it.number().filter(|&time| time <= LAST_TIME))
}

fn level(stored: Field) -> Option<Level> {
    stored.read(|it| Level::try_from(it.number::<u8>()?).ok())
}

fn count(stored: Field) -> Option<Count> {
    stored.read(|it| Count::from_name(it.text()?))
}

fn named<T: Copy>(names: &[(T, &str)], stored: Field) -> Option<T> {
    stored.read(|it| names.iter().find(|(_, name)| it.value == name).map(|&(value, _)| value))
}
