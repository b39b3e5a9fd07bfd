//! Version 3, which is the one that is written. Its names and spellings must never change.

use super::field::Field::{self, Present};
use serde::{Deserialize, Serialize};
use unjam_core::{Cell, Colour, Count, Level, Rect, Size};

use super::Saved;
use super::field::{List, Salvage};
use crate::common::{Pace, ScreenName, Settings};
use crate::i18n::Language;
use crate::library::{Deletion, RecentBoard, Time, link};
use crate::player::{Game, MOST_STARS, Origin, Quality, SavedPlace, SavedProgress};
use crate::toys::{Board, Reveal, SavedDraft, ToyBox};

pub const VERSION: u64 = 3;

/// JavaScript has no date after this one.
const LAST_TIME: Time = 8_640_000_000_000_000;

const SCREENS: [(ScreenName, &str); 3] =
    [(ScreenName::Home, "home"), (ScreenName::Editor, "editor"), (ScreenName::Player, "player")];

const COLOURS: [(Colour, &str); 16] = [
    (Colour::Red, "Red"),
    (Colour::Orange, "Orange"),
    (Colour::Yellow, "Yellow"),
    (Colour::LightGreen, "LightGreen"),
    (Colour::Green, "Green"),
    (Colour::Olive, "Olive"),
    (Colour::Teal, "Teal"),
    (Colour::SkyBlue, "SkyBlue"),
    (Colour::Blue, "Blue"),
    (Colour::Purple, "Purple"),
    (Colour::Pink, "Pink"),
    (Colour::Brown, "Brown"),
    (Colour::Beige, "Beige"),
    (Colour::Grey, "Grey"),
    (Colour::White, "White"),
    (Colour::Black, "Black"),
];

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Stored {
    version: Field<u64>,
    language: Field<String>,
    count: Field<String>,
    read_aloud: Field<bool>,
    muted: Field<bool>,
    by_rows: Field<bool>,
    pace: Field<u32>,
    toy: Field<String>,
    screen: Field<String>,
    boards: List<StoredBoard>,
    recent: List<StoredRecent>,
    deleted: List<StoredDeletion>,
    levels: List<u8>,
    sizes: List<[u8; 2]>,
    stars: List<Vec<Field<u8>>>,
    my_box: Field<StoredBox>,
    had: List<u32>,
}

#[derive(Serialize, Deserialize)]
struct StoredBoard {
    link: String,
    #[serde(default)]
    target_guessed: Field<bool>,
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    doubts: List<StoredRect>,
    /// A link cannot tell a gap that was typed last from the cells still to be typed.
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    gap: Field<StoredCell>,
}

#[derive(Serialize, Deserialize)]
struct StoredRect {
    row: u8,
    col: u8,
    height: u8,
    width: u8,
}

#[derive(Serialize, Deserialize)]
struct StoredCell {
    row: u8,
    col: u8,
}

#[derive(Serialize, Deserialize)]
struct StoredRecent {
    board: StoredBoard,
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    name: Field<String>,
    #[serde(default)]
    time: Field<Time>,
    #[serde(default)]
    place: Field<StoredPlace>,
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    earlier: Field<StoredPlace>,
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    proof: Field<StoredPlace>,
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    solved: Field<bool>,
}

#[derive(Serialize, Deserialize)]
struct StoredDeletion {
    board: String,
    time: Time,
}

#[derive(Serialize, Deserialize)]
struct StoredPlace {
    steps: String,
    at: usize,
    #[serde(default)]
    count: Field<String>,
    #[serde(default)]
    shortest_from: Field<usize>,
    #[serde(default)]
    hint: Field<usize>,
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    game: Field<StoredGame>,
    #[serde(default)]
    quality: Field<StoredQuality>,
}

/// With neither a number nor a level, it came from a printed card.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredGame {
    number: Option<usize>,
    level: Option<u8>,
    best: Option<usize>,
    hints: usize,
    shown: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredQuality {
    Shortest,
    Unproven,
    RowByRow,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredBox {
    target: Field<String>,
    cars: List<String>,
    trucks: List<String>,
}

impl Stored {
    pub fn of(saved: &Saved) -> Self {
        let settings = &saved.settings;
        Self {
            version: Present(VERSION),
            language: settings.language.map(|language| language.code.into()).into(),
            count: Present(settings.count.name().into()),
            read_aloud: Present(settings.reads_aloud),
            muted: Present(settings.is_muted),
            by_rows: Present(settings.by_rows),
            pace: Present(settings.pace.seconds()),
            toy: Present(saved.toy.name().into()),
            screen: name_of(&SCREENS, saved.screen),
            boards: (saved.boards.iter())
                .map(|board| StoredBoard::of(board, link::write(&board.layout)))
                .collect(),
            recent: saved.recent.iter().map(StoredRecent::of).collect(),
            deleted: (saved.deletions.iter())
                .map(|gone| StoredDeletion { board: gone.identity.clone(), time: gone.time })
                .collect(),
            levels: saved.levels.iter().flatten().map(|level| level.number()).collect(),
            sizes: Present(
                saved
                    .sizes
                    .iter()
                    .map(|size| size.map(|it| [it.rows as u8, it.cols as u8]).into())
                    .collect(),
            ),
            stars: saved
                .stars
                .iter()
                .map(|row| row.iter().map(|&stars| stars.into()).collect())
                .collect(),
            my_box: Present(StoredBox::of(&saved.toy_box)),
            had: saved.had.iter().copied().collect(),
        }
    }

    pub fn read(self, salvage: &mut Salvage) -> Saved {
        let settings = Settings {
            language: salvage.take(self.language).as_deref().map(Language::from_tag),
            count: salvage.read(self.count, |name, _| Count::from_name(&name)).unwrap_or_default(),
            reads_aloud: salvage.take(self.read_aloud).unwrap_or_default(),
            is_muted: salvage.take(self.muted).unwrap_or_default(),
            by_rows: salvage.take(self.by_rows).unwrap_or_default(),
            pace: salvage.read(self.pace, |pace, _| Pace::from_seconds(pace)).unwrap_or_default(),
        };
        let stars = salvage.read_each(self.stars, |row, salvage| {
            Some(salvage.read_each(Present(row), |stars, _| (stars <= MOST_STARS).then_some(stars)))
        });
        Saved {
            settings,
            toy: salvage.read(self.toy, |name, _| name.parse().ok()).unwrap_or_default(),
            screen: salvage.read(self.screen, |name, _| named(&SCREENS, &name)).unwrap_or_default(),
            boards: salvage.read_all(self.boards, StoredBoard::read),
            recent: salvage.read_all(self.recent, StoredRecent::read),
            deletions: salvage.read_all(self.deleted, |StoredDeletion { board, time }, _| {
                (time <= LAST_TIME).then_some(Deletion { identity: board, time })
            }),
            levels: salvage.read_each(self.levels, |number, _| Level::try_from(number).ok()),
            sizes: salvage
                .read_each(self.sizes, |[rows, cols], _| Some(Size::new(rows.into(), cols.into()))),
            stars: stars.into_iter().map(Option::unwrap_or_default).collect(),
            toy_box: salvage.read(self.my_box, StoredBox::read).unwrap_or_default(),
            had: salvage.read_all(self.had, |fingerprint, _| Some(fingerprint)),
        }
    }
}

impl StoredBoard {
    fn of(board: &Board, link: String) -> Self {
        let rect = |rect: &Rect| StoredRect {
            row: rect.row as u8,
            col: rect.col as u8,
            height: rect.height as u8,
            width: rect.width as u8,
        };
        let has_doubts = !board.doubts.is_empty();
        let SavedDraft { is_target_guessed, gap } = board.draft.saved(&board.layout);
        Self {
            link,
            target_guessed: Present(is_target_guessed),
            doubts: if has_doubts {
                board.doubts.iter().map(rect).collect()
            } else {
                Field::Missing
            },
            gap: gap.map(|gap| StoredCell { row: gap.row as u8, col: gap.col as u8 }).into(),
        }
    }

    fn read(self, salvage: &mut Salvage) -> Option<Board> {
        let mut board = Board::from(link::layout(&self.link)?);
        let is_target_guessed = salvage.take(self.target_guessed).unwrap_or_default();
        board.doubts =
            salvage.read_all(self.doubts, |StoredRect { row, col, height, width }, _| {
                Some(Rect::new(row.into(), col.into(), height.into(), width.into()))
            });
        board.drop_stale_doubts();
        let gap = salvage.take(self.gap).map(|gap| Cell::new(gap.row.into(), gap.col.into()));
        board.draft.restore(&board.layout, SavedDraft { is_target_guessed, gap });
        Some(board)
    }
}

impl StoredRecent {
    fn of(kept: &RecentBoard) -> Self {
        let progress = kept.progress.as_ref();
        let stored = |place: Option<&SavedPlace>| place.map(StoredPlace::of).into();
        Self {
            board: StoredBoard::of(kept.board(), kept.link().into()),
            name: kept.name().map(String::from).into(),
            time: Present(kept.time),
            place: stored(progress.map(|progress| &progress.latest)),
            earlier: stored(progress.and_then(|progress| progress.earlier.as_ref())),
            proof: stored(progress.and_then(|progress| progress.proof.as_ref())),
            solved: progress.and_then(|progress| progress.was_solved.then_some(true)).into(),
        }
    }

    fn read(self, salvage: &mut Salvage) -> Option<RecentBoard> {
        let time = salvage.read(self.time, |time, _| (time <= LAST_TIME).then_some(time));
        let [latest, earlier, proof] = [self.place, self.earlier, self.proof]
            .map(|place| salvage.read(place, StoredPlace::read));
        let was_solved = salvage.take(self.solved).unwrap_or_default();
        let progress = latest.or(earlier.clone()).map(|latest| SavedProgress {
            was_solved: was_solved || latest.is_finished(),
            earlier: earlier.filter(|earlier| earlier.at > latest.at),
            proof: proof.filter(SavedPlace::is_proven_from_start),
            latest,
        });
        let mut kept =
            RecentBoard::new(self.board.read(salvage)?, time.unwrap_or_default(), progress);
        kept.rename(&salvage.take(self.name).unwrap_or_default());
        Some(kept)
    }
}

impl StoredPlace {
    fn of(place: &SavedPlace) -> Self {
        let hint = place.hint.map(|reveal| match reveal {
            Reveal::Nothing => 0,
            Reveal::Piece => 1,
            Reveal::Move => 2,
            Reveal::Question(link) => 3 + link,
        });
        Self {
            steps: place.steps.clone(),
            at: place.at,
            count: Present(place.count.name().into()),
            shortest_from: Present(place.shortest_from),
            hint: hint.into(),
            game: place.game.map(StoredGame::of).into(),
            quality: Present(match place.quality {
                Quality::Shortest => StoredQuality::Shortest,
                Quality::Unproven => StoredQuality::Unproven,
                Quality::RowByRow => StoredQuality::RowByRow,
            }),
        }
    }

    fn read(self, salvage: &mut Salvage) -> Option<SavedPlace> {
        let count = salvage.read(self.count, |name, _| Count::from_name(&name));
        // Unless all that is said of the plan can be read, it is searched for again.
        let is_trusted = count.is_some() && !matches!(self.quality, Field::Damaged);
        let shortest_from = salvage.take(self.shortest_from).filter(|_| is_trusted);
        Some(SavedPlace {
            shortest_from: shortest_from.unwrap_or(self.steps.split(' ').count()),
            steps: self.steps,
            at: self.at,
            count: count.unwrap_or_default(),
            hint: salvage.take(self.hint).map(|shown| match shown {
                0 => Reveal::Nothing,
                1 => Reveal::Piece,
                2 => Reveal::Move,
                _ => Reveal::Question(shown - 3),
            }),
            game: salvage.read(self.game, |game, _| game.read()),
            quality: match salvage.take(self.quality) {
                Some(StoredQuality::Shortest) | None => Quality::Shortest,
                Some(StoredQuality::Unproven) => Quality::Unproven,
                Some(StoredQuality::RowByRow) => Quality::RowByRow,
            },
        })
    }
}

impl StoredGame {
    fn of(Game { origin, best, hints, was_shown }: Game) -> Self {
        let (number, level) = match origin {
            Origin::Path(place) => (Some(place + 1), None),
            Origin::Level(level) => (None, Some(level.number())),
            Origin::Card => (None, None),
        };
        Self { number, level, best, hints, shown: was_shown }
    }

    fn read(self) -> Option<Game> {
        let Self { number, level, best, hints, shown } = self;
        let origin = match (number, level) {
            (Some(number), _) => Origin::Path(number.checked_sub(1)?),
            (None, Some(level)) => Origin::Level(Level::try_from(level).ok()?),
            (None, None) => Origin::Card,
        };
        let is_sane = number.max(best).max(Some(hints)) < Some(u16::MAX.into());
        is_sane.then_some(Game { origin, best, hints, was_shown: shown })
    }
}

impl StoredBox {
    fn of(toy_box: &ToyBox) -> Self {
        let name =
            |colour: &Option<Colour>| colour.map_or(Field::Missing, |it| name_of(&COLOURS, it));
        Self {
            target: name(&toy_box.target),
            cars: Present(toy_box.cars.iter().map(name).collect()),
            trucks: Present(toy_box.trucks.iter().map(name).collect()),
        }
    }

    fn read(self, salvage: &mut Salvage) -> Option<ToyBox> {
        let colour = |name: String, _: &mut Salvage| named(&COLOURS, &name);
        Some(ToyBox {
            target: salvage.read(self.target, colour),
            cars: salvage.read_each(self.cars, colour),
            trucks: salvage.read_each(self.trucks, colour),
        })
    }
}

fn name_of<T: PartialEq>(names: &[(T, &str)], value: T) -> Field<String> {
    names.iter().find(|(own, _)| *own == value).map(|(_, name)| name.to_string()).into()
}

fn named<T: Copy>(names: &[(T, &str)], name: &str) -> Option<T> {
    names.iter().find(|(_, own)| *own == name).map(|&(value, _)| value)
}
