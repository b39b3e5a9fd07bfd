//! Version 3 was one JSON value, with boards that had no ids. This makes records of it.
//!
//! Each id is a hash of what the record holds, so that migrating the same data again, as restoring
//! an old backup does, gives the same records and no copies.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use unjam_core::{AtlasId, Colour, Count, Level, Piece, Puzzle, Size, Toy};

use super::board::StoredBoard;
use super::field::{Field, Salvage};
use super::session::{Route, Session};
use super::slides::{StoredQuality, parse_slides, spell_log};
use super::v4::{StoredGame, kind_of, read_time};
use super::{v1, v2};
use crate::common::{AttemptId, BoardId, Child, Time};
use crate::i18n::Language;
use crate::library::{
    Aid, Attempt, AttemptKind, Award, Entry, Item, MOST_STARS, Mode, Pace, Quality, SavedBoard,
    SavedWay, Settings, Slide, is_same_puzzle,
};
use crate::toys::{Board, ToyBox};

/// One board's attempts get times that follow each other, and there are fewer of them than this.
const RANK_STEP: Time = 8;

type List<T> = Field<Vec<Field<T>>>;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Stored {
    language: Field<String>,
    count: Field<String>,
    read_aloud: Field<bool>,
    muted: Field<bool>,
    by_rows: Field<bool>,
    pace: Field<Pace>,
    small_numbers: Field<bool>,
    picture: Field<AtlasId>,
    /// These three are in the order of `Toy::ALL`.
    levels: List<Level>,
    sizes: List<[u8; 2]>,
    stars: List<Vec<Field<u8>>>,
    my_box: Field<StoredBox>,
    had: List<u32>,
    toy: Field<Toy>,
    screen: Field<Screen>,
    /// The board at hand for each toy.
    boards: List<StoredBoard>,
    recent: List<Recent>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Screen {
    Home,
    Editor,
    Player,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct StoredBox {
    target: Field<Colour>,
    cars: List<Colour>,
    trucks: List<Colour>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Recent {
    board: Field<StoredBoard>,
    name: Field<String>,
    time: Field<Time>,
    place: Field<Place>,
    /// The place from before a fresh start.
    earlier: Field<Place>,
    /// A place whose steps are shortest from the start.
    proof: Field<Place>,
    solved: Field<bool>,
}

#[derive(Deserialize)]
struct Place {
    steps: String,
    at: usize,
    #[serde(default)]
    count: Field<String>,
    #[serde(default)]
    shortest_from: Field<usize>,
    #[serde(default)]
    quality: Field<StoredQuality>,
    #[serde(default)]
    hint: Field<u16>,
    #[serde(default)]
    game: Field<StoredGame>,
}

pub struct Migrated {
    pub items: Vec<Item>,
    pub session: Session,
}

/// Takes the value that version 1, 2 or 3 stored. `None` if it is not even an object.
pub fn migrate(stored: Value, salvage: &Salvage) -> Option<Migrated> {
    salvage.check(stored.as_object())?;
    let stored = match stored["version"].as_u64() {
        Some(1) => v1::upgraded(stored),
        Some(2) => v2::upgraded(stored),
        version => {
            salvage.check(version.filter(|&version| version == 3));
            stored
        }
    };
    let mut stored: Stored = salvage.check(serde_json::from_value(stored).ok())?;
    let settings = settings(&mut stored, salvage);
    // Any choice that is made from now on is later than these.
    let choices = settings.changes_from(&Settings::default()).into_iter();
    let mut items = Vec::from_iter(choices.map(|(name, value)| Item::Setting(name, 1, value)));
    for (toy, row) in by_toy(stored.stars, salvage) {
        for (index, stars) in row.into_iter().enumerate() {
            let stars = salvage.convert(stars, |stars| (stars <= MOST_STARS).then_some(stars));
            items
                .extend(stars.map(|stars| {
                    Item::Award(Award { child: Child::default(), toy, index, stars })
                }));
        }
    }

    // A game's tiles wore the child's picture in the stored board too. They now put it on in the game.
    let read_board = |stored: StoredBoard| {
        let mut board = stored.read(salvage)?;
        board.layout.drop_faces(|atlas| Some(atlas) == settings.own_picture);
        Some(board)
    };
    let mut at_hand = Vec::from_iter(salvage.all(stored.boards).filter_map(read_board));
    let toy = salvage.get(stored.toy).unwrap_or_default();
    let (mut boards, mut playing) = (Vec::new(), None);
    let recents = Vec::from_iter(salvage.all(stored.recent));
    let ranks = (1..=recents.len() as Time).rev().map(|rank| rank * RANK_STEP);
    for (mut recent, rank) in recents.into_iter().zip(ranks) {
        let stored_board = salvage.check(salvage.get(std::mem::take(&mut recent.board)));
        let Some(board) = stored_board.and_then(read_board) else { continue };
        // The copy that was at hand is the newer, and has the doubts and the jigsaw.
        let copy =
            at_hand.iter().position(|other| is_copy(other, &board)).map(|it| at_hand.remove(it));
        let (is_at_hand, board) = (copy.is_some(), copy.unwrap_or(board));
        let is_showing = is_at_hand && board.layout.toy() == toy;
        let (id, latest) = recent.migrate(board, rank, &mut items, salvage);
        boards.extend(is_at_hand.then_some(id));
        playing = if is_showing { latest } else { playing };
    }
    for board in at_hand {
        boards.push(Recent::default().migrate(board, 1, &mut items, salvage).0);
    }

    let route = match (salvage.get(stored.screen), playing) {
        (Some(Screen::Player), Some(attempt)) => Route::Attempt(attempt),
        (Some(Screen::Editor | Screen::Player), _) => Route::Editor(None),
        (Some(Screen::Home) | None, _) => Route::Home,
    };
    Some(Migrated { items, session: Session { child: Child::default(), toy, boards, route } })
}

/// A board that was being drawn or photographed again may lack the colours or the faces of the
/// recent one, and then both are kept.
fn is_copy(at_hand: &Board, recent: &Board) -> bool {
    let keeps_looks = |piece: &Piece| {
        at_hand.layout.pieces.iter().any(|own| {
            own.rect == piece.rect
                && piece.colour.is_none_or(|colour| own.colour == Some(colour))
                && piece.general().is_none_or(|general| own.general() == Some(general))
                && piece.face.is_none_or(|face| own.face.is_some_and(|it| it.atlas == face.atlas))
        })
    };
    is_same_puzzle(&at_hand.layout, &recent.layout) && recent.layout.pieces.iter().all(keeps_looks)
}

fn by_toy<T>(list: List<T>, salvage: &Salvage) -> BTreeMap<Toy, T> {
    let items = salvage.get(list).into_iter().flatten();
    Toy::ALL.iter().zip(items).filter_map(|(&toy, item)| Some((toy, salvage.get(item)?))).collect()
}

fn settings(stored: &mut Stored, salvage: &Salvage) -> Settings {
    use std::mem::take;
    let flag = |field: &mut Field<bool>| salvage.get(take(field)).unwrap_or_default();
    let colours = |list: List<Colour>| {
        salvage.get(list).into_iter().flatten().map(|it| salvage.get(it)).collect()
    };
    let toy_box = |StoredBox { target, cars, trucks }| ToyBox {
        target: salvage.get(target),
        cars: colours(cars),
        trucks: colours(trucks),
        assumed: String::new(),
    };
    // Version 3 stored the best-known set even where the user had never looked at the box.
    let own_box = salvage.get(take(&mut stored.my_box)).map(toy_box);
    let own_box = own_box.filter(|it| it.vehicles() != ToyBox::default().vehicles());
    let mut levels = by_toy(take(&mut stored.levels), salvage);
    levels.retain(|_, level| *level != Settings::FIRST_LEVEL);
    let sizes = by_toy(take(&mut stored.sizes), salvage).into_iter();
    Settings {
        language: salvage.get(take(&mut stored.language)).as_deref().map(Language::from_tag),
        count: salvage
            .convert(take(&mut stored.count), |it| Count::from_name(&it))
            .unwrap_or_default(),
        by_rows: flag(&mut stored.by_rows),
        prefers_hints: false,
        reads_aloud: flag(&mut stored.read_aloud),
        is_muted: flag(&mut stored.muted),
        pace: salvage.get(take(&mut stored.pace)).unwrap_or_default(),
        has_small_numbers: flag(&mut stored.small_numbers),
        own_picture: salvage.get(take(&mut stored.picture)),
        levels,
        sizes: sizes
            .map(|(toy, [rows, cols])| (toy, Size::new(rows.into(), cols.into())))
            .collect(),
        toy_box: own_box.unwrap_or_default(),
        had: salvage.all(take(&mut stored.had)).collect(),
    }
}

impl Recent {
    /// Adds the board's record and its attempts. Gives its id, and that of its latest attempt.
    /// `rank` stands in for a time that was not kept, so that the boards stay in their order.
    fn migrate(
        self,
        board: Board,
        rank: Time,
        items: &mut Vec<Item>,
        salvage: &Salvage,
    ) -> (BoardId, Option<AttemptId>) {
        let saved = SavedBoard::new(board, 0).named(salvage.get(self.name).as_deref());
        let atlas = saved.layout().atlases().next().unwrap_or_default();
        let id = BoardId(hash(&format!(
            "{} {atlas} {}",
            saved.link(),
            saved.name().unwrap_or_default()
        )));
        let time = read_time(self.time, salvage).max(rank);
        let shows_steps = matches!(&self.place, Field::Good(place) if place.hint.is_missing());
        let attempt =
            |place| salvage.convert(place, |place: Place| place.attempt(id, &saved, salvage));
        let [latest, earlier, proof] = [self.place, self.earlier, self.proof].map(attempt);

        let mut attempts = Vec::from_iter(latest.into_iter().chain(earlier));
        if let Some(latest) = attempts.first_mut() {
            latest.ways.extend(proof.into_iter().flat_map(|proof| proof.ways));
        }
        // A game and its shown solution shared one place. The user was following the solution.
        let is_shown = |it: &&Attempt| shows_steps && it.game().is_some_and(|game| game.was_shown);
        if let Some(game) = attempts.first().filter(is_shown) {
            attempts.insert(0, Attempt { kind: AttemptKind::Guided(Mode::Steps), ..game.clone() });
        }
        // A board has its tick from a finished attempt, so one stands in for the finish that was not kept.
        if salvage.get(self.solved) == Some(true)
            && attempts.iter().all(|attempt| !attempt.is_finished)
            && let Some(way) = attempts.first().and_then(|latest| latest.ways.first())
        {
            let log = Vec::from_iter(way.slides.iter().cloned().map(Entry::Slide));
            let guided = Attempt::new(id, AttemptKind::Guided(Mode::Steps));
            attempts.push(Attempt { cursor: log.len(), log, is_finished: true, ..guided });
        }
        let attempt_id = |attempt: &Attempt| {
            AttemptId(hash(&format!(
                "{} {} {}",
                id.0,
                attempt.game().is_some(),
                spell_log(&attempt.log)
            )))
        };
        let latest = attempts.first().map(attempt_id);
        items.push(Item::Board(id, time, Box::new(saved)));
        for (order, attempt) in (0..).zip(attempts.into_iter().rev()) {
            items.push(Item::Attempt(attempt_id(&attempt), time + order, attempt));
        }
        (id, latest)
    }
}

impl Place {
    /// `None` unless its steps are legal and end at the goal.
    fn attempt(self, board: BoardId, saved: &SavedBoard, salvage: &Salvage) -> Option<Attempt> {
        let (puzzle, slides) =
            (Puzzle::new(saved.layout().clone()).ok()?, parse_slides(&self.steps)?);
        let steps = Slide::replay(slides.iter().cloned(), &puzzle)?;
        if !puzzle.is_solved(&puzzle.after(&steps)) || self.at > steps.len() {
            return None;
        }
        let count = salvage.convert(self.count, |name| Count::from_name(&name));
        let quality = match self.quality {
            Field::Missing => Some(Quality::Shortest),
            stored => salvage.get(stored).map(|quality| quality.0),
        };
        // Unless all that is said of the plan can be read, it is searched for again.
        let known_from =
            count.and(quality).and(salvage.get(self.shortest_from)).unwrap_or(slides.len());
        Some(Attempt {
            aid: Aid::default(),
            board,
            kind: kind_of(salvage.get(self.game), salvage.get(self.hint), salvage),
            log: slides[..self.at].iter().cloned().map(Entry::Slide).collect(),
            cursor: self.at,
            is_finished: self.at == slides.len(),
            ways: vec![SavedWay {
                slides,
                known_from,
                count: count.unwrap_or_default(),
                quality: quality.unwrap_or_default(),
            }],
        })
    }
}

/// It must never change, so it cannot be the standard library's.
fn hash(text: &str) -> u64 {
    use std::hash::Hasher;
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}
