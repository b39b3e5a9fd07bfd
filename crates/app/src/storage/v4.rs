//! Version 4, which is the one that is written. Each record has a key and a JSON value of its own.
//! Its names and spellings must never change.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use unjam_core::{Count, Level};

use super::board::StoredBoard;
use super::field::{Field, Salvage};
use super::slides::{self, StoredQuality};
use crate::common::{AttemptId, BoardId, Child, Prize, Time};
use crate::library::{
    Aid, Attempt, AttemptKind, Award, GameRecord, HIGHEST_CARD, Item, Key, Label, MOST_STARS, Mark,
    Mode, Origin, Profile, SavedBoard, SavedWay, Settings,
};

pub const VERSION: u64 = 4;
/// JavaScript has no date after this one.
pub const LAST_TIME: Time = 8_640_000_000_000_000;

pub fn spell_key(key: &Key) -> String {
    match key {
        Key::Board(id) => format!("board.{:x}", id.0),
        Key::Attempt(id) => format!("attempt.{:x}", id.0),
        Key::Award(Award { child, toy, index, stars }) => {
            let key = format!("stars.{}.{}.{stars}", toy.name(), index + 1);
            if *child == Child::default() { key } else { format!("{key}.{}", <&str>::from(child)) }
        }
        Key::Profile(child) => format!("player.{}", <&str>::from(child)),
        Key::Mark(board, child) => format!("mark.{:x}.{}", board.0, <&str>::from(child)),
        Key::Setting(name) => format!("setting.{name}"),
    }
}

/// `None` for a key that is not a record's.
pub fn parse_key(text: &str) -> Option<Key> {
    Some(match Vec::from_iter(text.split('.'))[..] {
        ["board", id] => Key::Board(BoardId(parse_id(id)?)),
        ["attempt", id] => Key::Attempt(AttemptId(parse_id(id)?)),
        ["stars", toy, number, stars, ref child @ ..] if child.len() < 2 => Key::Award(Award {
            child: child.first().map_or(Some(Child::default()), |name| name.parse().ok())?,
            toy: toy.parse().ok()?,
            index: usize::from(number.parse::<u16>().ok()?).checked_sub(1)?,
            stars: stars.parse().ok().filter(|&stars| stars <= MOST_STARS)?,
        }),
        ["player", child] => Key::Profile(child.parse().ok()?),
        ["mark", board, child] => Key::Mark(BoardId(parse_id(board)?), child.parse().ok()?),
        ["setting", name] => Key::Setting(name.into()),
        _ => return None,
    })
}

pub fn parse_id(text: &str) -> Option<u64> {
    u64::from_str_radix(text, 16).ok()
}

/// A deletion has only `time` and `deleted`.
#[derive(Serialize, Deserialize)]
struct BoardRecord {
    #[serde(default, skip_serializing)]
    deleted: bool,
    #[serde(default)]
    time: Field<Time>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    board: Option<StoredBoard>,
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    name: Field<String>,
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    card: Field<u16>,
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    miscopy: Field<bool>,
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    turns: Field<u8>,
}

#[derive(Serialize, Deserialize)]
struct AttemptRecord {
    #[serde(default)]
    time: Field<Time>,
    board: String,
    log: String,
    at: usize,
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    finished: Field<bool>,
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    hint: Field<u16>,
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    asked: Field<bool>,
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    told: Field<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    game: Option<StoredGame>,
    #[serde(default, skip_serializing_if = "Field::is_missing")]
    ways: Field<Vec<Field<StoredWay>>>,
}

/// Version 3 has the same, with a count of `hints` in the place of `hinted`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredGame {
    #[serde(skip_serializing_if = "Field::is_missing")]
    player: Field<Child>,
    #[serde(skip_serializing_if = "Field::is_missing")]
    number: Field<std::num::NonZeroU16>,
    #[serde(skip_serializing_if = "Field::is_missing")]
    level: Field<Level>,
    best: Field<u16>,
    #[serde(skip_serializing_if = "Field::is_missing")]
    hinted: Field<Vec<Field<u32>>>,
    #[serde(skip_serializing)]
    hints: Field<u16>,
    #[serde(skip_serializing_if = "Field::is_missing")]
    shown: Field<bool>,
}

#[derive(Serialize, Deserialize)]
struct StoredWay {
    steps: String,
    from: usize,
    count: String,
    quality: StoredQuality,
}

#[derive(Deserialize)]
struct ProfileRecord {
    time: Field<Time>,
    listed: bool,
    #[serde(default)]
    vehicle: Field<Prize>,
}

#[derive(Deserialize)]
struct MarkRecord {
    time: Field<Time>,
    mark: Mark,
}

#[derive(Deserialize)]
struct SettingRecord {
    time: Field<Time>,
    value: Value,
}

pub fn write(item: &Item) -> Value {
    match item {
        Item::Board(_, time, saved) => json!(BoardRecord {
            deleted: false,
            time: Field::Good(*time),
            board: Some(StoredBoard::of(saved.board(), saved.link())),
            name: saved.name().map(String::from).into(),
            card: saved.card().into(),
            miscopy: saved.is_miscopy().then_some(true).into(),
            turns: (saved.turns() != 0).then_some(saved.turns()).into(),
        }),
        Item::Deletion(_, time) => json!({ "time": time, "deleted": true }),
        Item::Attempt(_, time, attempt) => json!(AttemptRecord::of(*time, attempt)),
        Item::Award(_) => json!({}),
        Item::Profile(_, time, Profile { is_listed, vehicle }) => {
            json!({ "time": time, "listed": is_listed, "vehicle": vehicle })
        }
        Item::Mark(.., time, mark) => json!({ "time": time, "mark": mark }),
        Item::Setting(_, time, value) => json!({ "time": time, "value": value }),
    }
}

/// `None` if too little of it can be read.
pub fn read(key: Key, text: &str, salvage: &Salvage) -> Option<Item> {
    salvage.check(match key {
        Key::Board(id) => {
            serde_json::from_str(text).ok().and_then(|it: BoardRecord| it.read(id, salvage))
        }
        Key::Attempt(id) => {
            serde_json::from_str(text).ok().and_then(|it: AttemptRecord| it.read(id, salvage))
        }
        Key::Award(award) => Some(Item::Award(award)),
        Key::Profile(child) => serde_json::from_str(text).ok().map(|it: ProfileRecord| {
            let profile = Profile { is_listed: it.listed, vehicle: salvage.get(it.vehicle) };
            Item::Profile(child, read_time(it.time, salvage), profile)
        }),
        Key::Mark(board, child) => {
            serde_json::from_str(text).ok().map(|MarkRecord { time, mark }| {
                Item::Mark(board, child, read_time(time, salvage), mark)
            })
        }
        Key::Setting(name) => {
            serde_json::from_str(text).ok().and_then(|SettingRecord { time, value }| {
                Settings::from_fields([(name.clone(), value.clone())])?;
                Some(Item::Setting(name, read_time(time, salvage), value))
            })
        }
    })
}

pub fn read_time(time: Field<Time>, salvage: &Salvage) -> Time {
    salvage.convert(time, |time| (time <= LAST_TIME).then_some(time)).unwrap_or_default()
}

impl BoardRecord {
    fn read(self, id: BoardId, salvage: &Salvage) -> Option<Item> {
        let time = read_time(self.time, salvage);
        if self.deleted {
            return Some(Item::Deletion(id, time));
        }
        let saved = SavedBoard::new(
            self.board?.read(salvage)?,
            salvage.get(self.turns).unwrap_or_default(),
        );
        let card = salvage.convert(self.card, |it| (1..=HIGHEST_CARD).contains(&it).then_some(it));
        let saved = (saved.labelled(Label { name: None, card }))
            .with_miscopy(salvage.get(self.miscopy).unwrap_or_default());
        Some(Item::Board(id, time, Box::new(saved.named(salvage.get(self.name).as_deref()))))
    }
}

impl AttemptRecord {
    fn of(time: Time, attempt: &Attempt) -> Self {
        let reveal = match &attempt.kind {
            AttemptKind::Guided(Mode::Steps) => None,
            AttemptKind::Guided(Mode::Hints(reveal)) => Some(*reveal),
            AttemptKind::Game(game) => Some(game.reveal),
        };
        let way = |way: &SavedWay| StoredWay {
            steps: slides::spell_slides(&way.slides),
            from: way.known_from,
            count: way.count.name().into(),
            quality: StoredQuality(way.quality),
        };
        Self {
            time: Field::Good(time),
            board: format!("{:x}", attempt.board.0),
            log: slides::spell_log(&attempt.log),
            at: attempt.cursor,
            finished: attempt.is_finished.then_some(true).into(),
            hint: reveal.map(slides::number_of).into(),
            asked: attempt.aid.was_asked_for.then_some(true).into(),
            told: Some(attempt.aid.slides_told as u32).filter(|&told| told > 0).into(),
            game: attempt.game().map(StoredGame::of),
            ways: Field::list(attempt.ways.iter().map(way)),
        }
    }

    fn read(self, id: AttemptId, salvage: &Salvage) -> Option<Item> {
        let way = |way: StoredWay| {
            let (slides, count) =
                slides::parse_slides(&way.steps).zip(Count::from_name(&way.count))?;
            Some(SavedWay { slides, known_from: way.from, count, quality: way.quality.0 })
        };
        let log = slides::parse_log(&self.log).filter(|log| self.at <= log.len())?;
        let attempt = Attempt {
            board: BoardId(parse_id(&self.board)?),
            kind: kind_of(self.game, salvage.get(self.hint), salvage),
            log,
            cursor: self.at,
            is_finished: salvage.get(self.finished).unwrap_or_default(),
            aid: Aid {
                was_asked_for: salvage.get(self.asked).unwrap_or_default(),
                slides_told: salvage
                    .get(self.told)
                    .map_or(0, |told| told.min(u16::MAX.into()) as usize),
            },
            ways: salvage.all(self.ways).filter_map(|stored| salvage.check(way(stored))).collect(),
        };
        Some(Item::Attempt(id, read_time(self.time, salvage), attempt))
    }
}

pub fn kind_of(game: Option<StoredGame>, hint: Option<u16>, salvage: &Salvage) -> AttemptKind {
    let reveal = hint.map(slides::reveal_of);
    let Some(game) = game else {
        return AttemptKind::Guided(reveal.map_or(Mode::Steps, Mode::Hints));
    };
    let on_path =
        salvage.get(game.number).map(|number| Origin::Path(usize::from(number.get()) - 1));
    // With neither a number nor a level, it is a card.
    let origin = on_path.or(salvage.get(game.level).map(Origin::Level)).unwrap_or(Origin::Card);
    let child = salvage.get(game.player).unwrap_or_default();
    let mut record = GameRecord::new(child, origin, salvage.get(game.best).map(usize::from));
    let counted_hints = 0..u32::from(salvage.get(game.hints).unwrap_or_default());
    record.hinted = salvage.all(game.hinted).chain(counted_hints).collect();
    record.reveal = reveal.unwrap_or(record.reveal);
    record.was_shown = salvage.get(game.shown).unwrap_or_default();
    AttemptKind::Game(record)
}

impl StoredGame {
    fn of(game: &GameRecord) -> Self {
        let (number, level) = match game.origin {
            Origin::Path(index) => (std::num::NonZeroU16::new(index as u16 + 1), None),
            Origin::Level(level) => (None, Some(level)),
            Origin::Card => (None, None),
        };
        Self {
            player: (game.child != Child::default()).then_some(game.child).into(),
            number: number.into(),
            level: level.into(),
            best: game.best.map(|best| best as u16).into(),
            hinted: Field::list(game.hinted.iter().copied()),
            hints: Field::Missing,
            shown: game.was_shown.then_some(true).into(),
        }
    }
}
