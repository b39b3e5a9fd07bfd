//! What is kept between visits. `docs/storage.md` describes the format.

use miniserde::{Deserialize, json};
use unjam_core::{Cell, Count, Direction, Position, Puzzle, Quoted, Step, Toy};

use crate::playback::Detour;
use crate::{App, Board, Editor, Language, Playback, Reveal, link};

const VERSION: u32 = 1;
const REVEALS: [Reveal; 3] = [Reveal::Nothing, Reveal::Piece, Reveal::Move];

/// What became of the stored text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loaded {
    Whole,
    /// Some or all of it made no sense. Keep a copy before saving over it.
    Damaged,
    /// A later version wrote it. Don't save over it.
    Newer,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Deserialize)]
struct Stored {
    language: Option<String>,
    count: String,
    read_aloud: bool,
    toy: String,
    boards: Vec<StoredBoard>,
    recent: Vec<String>,
    progress: Option<Progress>,
}

#[derive(Deserialize)]
struct StoredBoard {
    link: String,
    target_guessed: bool,
}

#[derive(Deserialize)]
struct Progress {
    showing: bool,
    steps: String,
    at: usize,
    hint: Option<usize>,
    detours: Vec<(usize, String)>,
}

/// Written out directly, because the library's writer brings 4 kB of tables for fractions.
pub fn save(app: &App) -> String {
    let or_null = |json: Option<String>| json.unwrap_or_else(|| "null".into());
    let board = |editor: &Editor| {
        let (link, is_guessed) = (Quoted(editor.link()), editor.board().is_target_guessed);
        format!(r#"{{"link":{link},"target_guessed":{is_guessed}}}"#)
    };
    let progress = |playback: &Playback| {
        let detour = |it: &Detour| format!(r#"[{},"{}"]"#, it.at, spell(&it.replaced));
        format!(
            r#"{{"showing":{},"steps":"{}","at":{},"hint":{},"detours":{}}}"#,
            app.is_playing,
            spell(&playback.steps),
            playback.at,
            or_null(playback.hint.map(|reveal| (reveal as usize).to_string())),
            array(&playback.detours, detour),
        )
    };
    format!(
        r#"{{"version":{VERSION},"language":{},"count":"{}","read_aloud":{},"toy":"{}","boards":{},"recent":{},"progress":{}}}"#,
        or_null(app.chosen_language.map(|language| Quoted(language.code()).to_string())),
        app.count.name(),
        app.reads_aloud,
        app.toy.name(),
        array(&app.editors, board),
        array(&app.recent, |link| Quoted(link).to_string()),
        or_null(app.current_playback().map(progress)),
    )
}

fn array<T>(items: &[T], json: impl Fn(&T) -> String) -> String {
    format!("[{}]", items.iter().map(json).collect::<Vec<_>>().join(","))
}

/// Puts whatever can be read into a new app.
pub fn load(app: &mut App, text: &str) -> Loaded {
    let stored = match parse(text) {
        Ok(stored) => stored,
        Err(loaded) => return loaded,
    };
    let mut is_whole = true;
    let mut need = |is_present: bool| is_whole &= is_present;

    app.chosen_language = stored.language.as_deref().map(Language::from_tag);
    app.reads_aloud = stored.read_aloud;
    need(Count::from_name(&stored.count).map(|count| app.count = count).is_some());
    need(Toy::from_name(&stored.toy).map(|toy| app.toy = toy).is_some());
    for StoredBoard { link, target_guessed } in stored.boards {
        let layout = link::layout_of(&link);
        need(layout.is_some());
        if let Some(layout) = layout {
            let toy = layout.toy as usize;
            app.editors[toy] = Editor::new(Board { layout, is_target_guessed: target_guessed });
        }
    }
    for link in stored.recent.into_iter().rev() {
        need(link::layout_of(&link).map(|_| app.remember_link(link)).is_some());
    }
    if let Some(progress) = stored.progress {
        app.playback = Puzzle::new(app.layout().clone()).ok().and_then(|it| resume(it, &progress));
        need(app.playback.is_some());
        app.is_playing = progress.showing && app.playback.is_some();
    }
    if is_whole { Loaded::Whole } else { Loaded::Damaged }
}

/// Adds the boards that another tab has saved to the recent ones, so that saving here loses none.
pub fn absorb(app: &mut App, text: &str) -> Loaded {
    let stored = match parse(text) {
        Ok(stored) => stored,
        Err(loaded) => return loaded,
    };
    let boards = stored.boards.into_iter().map(|board| board.link);
    for link in stored.recent.into_iter().rev().chain(boards) {
        let is_new = |layout| {
            let board = Board::from(layout);
            let own = app.editors[board.layout.toy as usize].link();
            !board.is_blank() && own != link && !app.recent.contains(&link)
        };
        if link::layout_of(&link).is_some_and(is_new) {
            app.remember_link(link);
        }
    }
    Loaded::Whole
}

fn parse(text: &str) -> Result<Stored, Loaded> {
    match json::from_str(text).map(|it: Versioned| it.version) {
        Ok(VERSION) => json::from_str(text).map_err(|_| Loaded::Damaged),
        Ok(version) if version > VERSION => Err(Loaded::Newer),
        _ => Err(Loaded::Damaged),
    }
}

fn resume(puzzle: Puzzle, progress: &Progress) -> Option<Playback> {
    let steps = replay(&puzzle, puzzle.start(), &progress.steps)?;
    let mut detours: Vec<Detour> = Vec::new();
    for (at, replaced) in &progress.detours {
        let is_in_order = *at < progress.at && detours.last().is_none_or(|last| last.at < *at);
        let mut position = puzzle.start();
        steps.get(..*at).filter(|_| is_in_order)?.iter().for_each(|step| position.make(step));
        detours.push(Detour { at: *at, replaced: replay(&puzzle, position, replaced)? });
    }
    let hint = match progress.hint {
        Some(level) => Some(*REVEALS.get(level)?),
        None => None,
    };
    let is_sound = !steps.is_empty() && progress.at <= steps.len();
    is_sound.then_some(Playback { puzzle, steps, at: progress.at, detours, hint })
}

/// Each step is its row, its column and its path, as in `02DDD`.
fn spell(steps: &[Step]) -> String {
    let words =
        steps.iter().map(|step| format!("{}{}{}", step.from.row, step.from.col, step.letters()));
    words.collect::<Vec<_>>().join(" ")
}

/// The steps, if each is legal and they end at the goal.
fn replay(puzzle: &Puzzle, mut position: Position, spelt: &str) -> Option<Vec<Step>> {
    let mut steps = Vec::new();
    for word in spelt.split(' ') {
        let mut letters = word.chars();
        let mut digit = || letters.next()?.to_digit(10).map(|digit| digit as i32);
        let from = Cell::new(digit()?, digit()?);
        let path = letters.map(Direction::from_letter).collect::<Option<_>>()?;
        let step = puzzle.check(&position, from, path)?;
        position.make(&step);
        steps.push(step);
    }
    puzzle.is_solved(&position).then_some(steps)
}
