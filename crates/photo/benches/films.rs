//! Scores the tracker on every film in the folders that are given. `docs/camera.md` has the figures.

#[path = "../tests/support/mod.rs"]
mod support;

use std::collections::BTreeMap;
use std::path::PathBuf;

use support::READER;
use support::film::{Film, Score, Start, play, quantile};
use support::recording::Recording;
use unjam_core::{Layout, Piece, Region, Toy};

const FRAMES_A_SECOND: [usize; 2] = [5, 10];

fn files_in(folder: &str, wanted: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap_or_else(|error| panic!("{folder}: {error}"));
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == wanted));
    if let Ok(only) = std::env::var("UNJAM_FILM") {
        paths.retain(|path| path.to_string_lossy().contains(&only));
    }
    paths.sort();
    paths
}

fn summarise(scores: &[Score]) {
    let total = |part: fn(&Score) -> usize| scores.iter().map(part).sum::<usize>();
    let all = |part: fn(&Score) -> Vec<f32>| scores.iter().flat_map(part).collect::<Vec<_>>();
    let (events, errors) = (total(|it| it.events), all(|it| it.outline_errors.clone()));
    let share = |count: usize| 100.0 * count as f32 / errors.len() as f32;
    let count = |is_so: fn(&Score) -> bool| scores.iter().filter(|it| is_so(it)).count();
    println!(
        "  {} films; first board exact in {}, and with no question in {}, after at most {:.1} s",
        scores.len(),
        count(|it| it.is_first_board_exact),
        count(|it| it.is_first_board_exact && !it.asked),
        quantile(all(|it| vec![it.seconds_to_first_board]), 1.0),
    );
    println!(
        "  followed {} of {events}; false positions {}; identities lost {}; read anew {}",
        events - total(|it| it.missed.len()),
        total(|it| it.false_positions.len()),
        total(|it| it.mixed_up.len()),
        total(|it| it.corrections),
    );
    println!(
        "  a steady arrow from a wrong position in {} frames",
        total(|it| it.misleading_frames)
    );
    let delay = |share| quantile(all(|it| it.delays.clone()), share);
    println!(
        "  noticed after the hand left: median {:.1} s, 95% {:.1} s, slowest {:.1} s",
        delay(0.5),
        delay(0.95),
        delay(1.0)
    );
    println!(
        "  at rest: outline within 0.15 of a cell in {:.1}% of frames, faded in {:.1}%",
        share(errors.iter().filter(|&&error| error <= 0.15).count()),
        share(errors.iter().filter(|error| error.is_infinite()).count()),
    );
    let right = total(|it| it.arrows.iter().filter(|&&is_right| is_right).count());
    println!("  the arrow starts on the right piece in {right} of {}", total(|it| it.arrows.len()));
    let milliseconds = total(|it| it.time.as_millis() as usize) as f32;
    println!("  {:.1} ms a frame, natively", milliseconds / total(|it| it.frames) as f32);
}

fn report(film: &Film, rate: usize, start: Start) -> Score {
    let score = play(film, (film.frames_a_second / rate).max(1), start);
    let Score { missed, false_positions, mixed_up, asked, .. } = &score;
    if missed.len() + false_positions.len() + mixed_up.len() > 0 || *asked {
        let name = &film.name;
        println!(
            "  {name}: missed {missed:?}, false {false_positions:?}, mixed {mixed_up:?}, asked {asked}"
        );
    }
    score
}

/// Reads the first frame of each film of blocks as a photo.
fn draw_blocks(films: &[Film]) {
    let (mut tried, mut sized, mut exact, mut pieces, mut right) = (0, 0, 0, 0, 0);
    for (film, truth) in films.iter().filter_map(|it| Some((it, it.drawn.as_ref()?))) {
        if truth.toy() != Toy::Blocks {
            continue;
        }
        let drawn = READER.read(&film.frame(0)).reading.map(|reading| reading.layout);
        let blocks = |layout: &Layout| {
            Vec::from_iter(layout.pieces.iter().filter(|it| !it.is_wall()).map(Piece::region))
        };
        let (wanted, found) = (blocks(truth), drawn.as_ref().map_or(Vec::new(), blocks));
        let matched = wanted.iter().filter(|it| found.contains(it)).count();
        let is_on_wall = |region: &Region| {
            region.cells().all(|it| truth.piece_at(it).is_some_and(|it| truth.pieces[it].is_wall()))
        };
        let is_exact =
            matched == wanted.len() && found.iter().all(|it| wanted.contains(it) || is_on_wall(it));
        if !is_exact {
            let rows = |layout: &Layout| layout.marked_rows()[0].join("/");
            println!("  {}: {} is drawn as {:?}", film.name, rows(truth), drawn.as_ref().map(rows));
        }
        (tried, pieces, right) = (tried + 1, pieces + wanted.len(), right + matched);
        sized += usize::from(drawn.is_ok_and(|it| it.size == truth.size));
        exact += usize::from(is_exact);
    }
    if tried > 0 {
        println!(
            "  {tried} photos of blocks; size right in {sized}, all but walls in {exact}; {right} of {pieces} pieces"
        );
    }
}

/// Replays each film that a phone has recorded, and says how it differs from what the phone found.
fn replay_recordings(folder: &str) {
    for path in files_in(folder, "film") {
        let (recording, mut counts) = (Recording::open(&path), BTreeMap::new());
        for names in recording.replay() {
            *counts.entry(names).or_insert(0) += 1;
        }
        println!("{}, from {}", path.display(), recording.browser);
        for ((recorded, replayed), count) in counts {
            println!("  {count} frames: {recorded} on the phone, {replayed} now");
        }
    }
}

fn main() {
    let rates =
        std::env::var("UNJAM_RATE").map_or(FRAMES_A_SECOND.into(), |it| vec![it.parse().unwrap()]);
    for folder in std::env::args().skip(1).filter(|argument| !argument.starts_with('-')) {
        let films = Vec::from_iter(files_in(&folder, "json").iter().map(|path| Film::open(path)));
        for start in [Start::Scan, Start::Follow] {
            let chosen = Vec::from_iter(films.iter().filter(|film| film.can_start(start)));
            for &rate in rates.iter().filter(|_| !chosen.is_empty()) {
                println!("{folder}, from {start:?}, at {rate} frames a second");
                summarise(&Vec::from_iter(chosen.iter().map(|film| report(film, rate, start))));
            }
        }
        draw_blocks(&films);
        replay_recordings(&folder);
    }
}
