//! All that release 3 could store opens whole, and is still whole as version 4.

use std::cell::Cell;
use std::rc::Rc;

use crate::driver::*;
use crate::phone::MemoryStore;
use crate::stored::*;
use serde_json::{Value, json};
use unjam_app::*;
use unjam_core::{AtlasId, Colour, Layout, Size, Toy};

const ATLASES: [AtlasId; 2] = [7, 9];
const STEPS: &str = "41L 02DDD 20RRRR";

/// The same small puzzle, with a last row that makes it a board of its own.
fn card(last_row: &str) -> Value {
    let text = format!("..O.../..O.../XXO.../....../.BB.../{last_row}");
    json!({ "link": opened(&text).address(), "target_guessed": false })
}

fn place(steps: &str, at: usize, from: usize, hint: Option<u8>, game: Option<Value>) -> Value {
    json!({
        "steps": steps, "at": at, "count": "moves", "shortest_from": from, "hint": hint,
        "game": game, "quality": "shortest",
    })
}

/// It has every field that release 3 wrote.
fn release_3() -> String {
    let game = |number: Option<u8>, level: Option<u8>, hints: u8, shown: bool| {
        Some(json!({ "number": number, "level": level, "best": 3, "hints": hints, "shown": shown }))
    };
    let numbers = link::write(&Layout::of_tiles(Size::new(3, 3), &[1, 2, 3, 4, 5, 6, 7, 8, 0]));
    let face = |n: u8| json!({ "row": n / 3, "col": n % 3, "sheet": 7, "cut": [3, 3, n / 3, n % 3], "turns": 0 });
    let slider = json!({ "link": numbers, "faces": Vec::from_iter((0..8).map(face)), "joins": [[0, 0, 0, 1]] });
    let mut pink = opened("..O.../..O.../XXO.../....../.BB.../....CC");
    pink.act(Edit::Paint(0, Colour::Pink));
    let entries = [
        (
            "Twice",
            json!({ "link": pink.address() }),
            json!({
                "place": place(STEPS, 1, 0, None, None),
                "earlier": place(STEPS, 2, 0, None, None),
                "solved": true,
            }),
        ),
        (
            "Strayed",
            card("...CC."),
            json!({
                "place": place("02D 41L 12DD 20RRRR", 1, 1, Some(1), None),
                "proof": place(STEPS, 0, 0, None, None),
            }),
        ),
        (
            "Game",
            card("...CCC"),
            json!({ "place": place(STEPS, 1, 0, Some(1), game(Some(5), None, 1, false)) }),
        ),
        (
            "Shown",
            card("CC...."),
            json!({ "place": place(STEPS, 2, 0, None, game(None, Some(2), 0, true)) }),
        ),
        ("Panda", slider, json!({ "place": null })),
    ];
    let recent = (0u64..).zip(entries).map(|(age, (name, board, mut entry))| {
        (entry["name"], entry["board"]) = (name.into(), board);
        entry["time"] = (1_798_282_800_000 - age * 60_000).into();
        entry
    });
    json!({
        "version": 3, "language": "en", "count": "moves", "read_aloud": true, "muted": true,
        "by_rows": true, "pace": 8, "small_numbers": true, "picture": 9, "toy": "cars",
        "screen": "home",
        // Both are being entered again, and lack the colours and the faces of their recent boards.
        "boards": [card("....CC"), { "link": numbers }],
        "recent": Vec::from_iter(recent),
        "deleted": [{ "board": "p=AA../..../..../....&v=2", "time": 5 }],
        "levels": [4, 2, 2, 1, 2], "sizes": [[5, 5], null, null, [3, 3], null],
        "stars": [[3, 0, null, 2], [], [1], [], []],
        "my_box": { "target": "Pink", "cars": ["LightGreen", null], "trucks": ["SkyBlue"] },
        "had": [17, 4_000_000_000u32],
    })
    .to_string()
}

fn with_atlases(phone: Phone) -> Phone {
    phone.atlases.borrow_mut().extend(ATLASES);
    phone
}

fn hint(app: &App) -> String {
    format!("{:?}", app.playing().unwrap().step_context().unwrap().reveal)
}

fn assert_whole(phone: &Phone) {
    let open = |name| {
        let mut app = open_on(&copy_of(phone));
        open_named(&mut app, name);
        app
    };
    let mut app = open_on(&copy_of(phone));
    assert!(!is_damaged(&app) && app.notice().is_none());
    assert_eq!(names(&app), ["Twice", "Strayed", "Game", "Shown", "Panda"]);
    assert_eq!(notes(&mut app)[0], "✓ 2 left");
    assert_eq!(*app.phone.atlases.borrow(), ATLASES.into());
    assert_eq!(
        json!(app.settings()),
        json!({
            "language": "en", "count": "moves", "by_rows": true, "read_aloud": true, "muted": true,
            "pace": 8, "small_numbers": true, "picture": 9, "levels": { "cars": 4, "tiles": 1 },
            "hints": false,
            "sizes": { "cars": { "rows": 5, "cols": 5 }, "tiles": { "rows": 3, "cols": 3 } },
            "my_box": { "target": "Pink", "cars": ["LightGreen", null], "trucks": ["SkyBlue"] },
            "had": [17, 4_000_000_000u32],
        })
    );
    let stars = [0, 1, 2, 3].map(|index| app.library().stars(Child::Fox, Toy::Cars, index));
    assert_eq!(stars, [Some(3), Some(0), None, Some(2)]);
    assert_eq!(app.library().stars(Child::Fox, Toy::Klotski, 0), Some(1));

    for (offer, expected) in [(0, "1 left"), (1, "2 left")] {
        let mut twice = open("Twice");
        press(&mut twice, &[("accept", offer)]);
        assert_eq!(counter(&twice), expected);
        assert_eq!(twice.layout().pieces[0].colour, Some(Colour::Pink));
    }

    let mut strayed = open("Strayed");
    press(&mut strayed, &[("accept", 0)]);
    assert_eq!((moves_made(&strayed), &*hint(&strayed)), ((ScreenName::Guide, 1), "Piece"));
    press(&mut strayed, &[("edit", 0), ("solve", 0)]);
    assert_eq!((strayed.worker.requests_asked.get(), &*counter(&strayed)), (0, "3 left"));

    press(&mut app, &[("path-puzzle", 4)]);
    assert_eq!((moves_made(&app), &*hint(&app)), ((ScreenName::Game, 1), "Piece"));
    assert_eq!(app.playing().unwrap().game().unwrap().stars(0), 2);

    let mut shown = open("Shown");
    press(&mut shown, &[("home", 0), ("continue", 0)]);
    assert_eq!((&*counter(&shown), holds(&shown, Condition::ShowsGame)), ("1 left", true));

    let panda = open("Panda");
    assert_eq!(Scene::of(&panda).sprites.iter().filter(|it| it.face.is_some()).count(), 8);
    assert_eq!(panda.library().board().jigsaw.as_ref().unwrap().joins.len(), 1);
}

#[test]
fn release_3_opens_whole_and_stays_whole_as_version_4() {
    let phone = with_atlases(Phone::holding(&release_3()));
    assert_whole(&phone);
    open_on(&phone);
    assert!(phone.store.get("unjam").unwrap().contains(r#""version":4"#));
    assert_whole(&phone);
}

#[test]
fn version_4_opens_whole() {
    let phone = with_atlases(Phone::default());
    phone.store.items.replace(serde_json::from_str(VERSION_4).unwrap());
    assert_whole(&phone);
}

#[test]
fn backups_of_release_3_and_of_version_4_restore_whole() {
    let old = release_3().replacen('{', r#"{"backup":"Unjam","sheets":{},"#, 1);
    for backup in [old, restored(&release_3()).backup().0] {
        let mut app = at_home(english());
        app.atlases.held.borrow_mut().extend(ATLASES);
        assert_eq!(restore(&mut app, &backup), whole(recent(&app).len()));
        assert_eq!(restore(&mut app, &backup), whole(0));
        assert_whole(&app.phone);
    }
}

#[test]
fn storage_that_takes_nothing_more_keeps_the_old_value_until_there_is_room() {
    for failure in [StoreError::Full, StoreError::Blocked] {
        let phone = with_atlases(Phone::holding(&release_3()));
        phone.store.failure.set(Some(failure));
        let mut app = open_on(&phone);
        assert!(matches!(app.notice(), Some(Notice::StorageFull | Notice::StorageFailed)));
        assert_eq!(phone.store.get("unjam"), Some(release_3()));
        assert_whole(&phone);
        phone.store.failure.set(None);
        press(&mut app, &[("home", 0)]);
        assert_ne!(phone.store.get("unjam"), Some(release_3()));
        assert_whole(&phone);
    }
}

/// It holds so many bytes of keys and values, as a browser's does.
struct Quota(Rc<MemoryStore>, usize, Cell<bool>);

impl Store for Quota {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        let mut items = self.0.items.borrow().clone();
        items.insert(key.into(), value.into());
        if items.iter().map(|(key, value)| key.len() + value.len()).sum::<usize>() > self.1 {
            self.2.set(true);
            return Err(StoreError::Full);
        }
        self.0.set(key, value)
    }

    fn remove(&self, key: &str) {
        self.0.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.keys()
    }
}

#[test]
fn however_little_room_is_left_the_migration_loses_nothing() {
    let (old, mut has_made_way) = (release_3(), false);
    for room in (10..6000).step_by(400) {
        let (phone, spare) = (with_atlases(Phone::holding(&old)), at_home(english()));
        let store = Rc::new(Quota(phone.store.clone(), old.len() + room, Cell::new(false)));
        let platform = Platform {
            worker: spare.worker.clone(),
            store: store.clone(),
            atlases: spare.atlases.clone(),
            waker: std::task::Waker::noop().clone(),
            browser_language: english(),
            site: String::new(),
            lacks_camera: false,
            seed: 1,
            now: phone.wait(0),
        };
        let app = App::open(platform, words_of(english()));
        let is_migrated = phone.store.get("unjam").unwrap() != old;
        assert_eq!(app.notice() == Some(Notice::StorageFull), !is_migrated, "{room}");
        has_made_way |= is_migrated && store.2.get();
        assert_whole(&phone);
    }
    assert!(has_made_way);
}
