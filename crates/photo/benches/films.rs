//! Scores the tracker on every film in the folders that are given. `docs/camera.md` has the figures.

#[path = "../tests/support/mod.rs"]
mod support;

use std::path::PathBuf;

use support::film::{Film, Score, play, quantile};

const FRAMES_A_SECOND: [usize; 2] = [5, 10];

fn films_in(folder: &str) -> Vec<Film> {
    let entries = std::fs::read_dir(folder).unwrap_or_else(|error| panic!("{folder}: {error}"));
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
    if let Ok(only) = std::env::var("UNJAM_FILM") {
        paths.retain(|path| path.to_string_lossy().contains(&only));
    }
    paths.sort();
    paths.iter().map(|path| Film::open(path)).collect()
}

fn summarise(scores: &[Score]) {
    let total = |part: fn(&Score) -> usize| scores.iter().map(part).sum::<usize>();
    let all = |part: fn(&Score) -> Vec<f32>| scores.iter().flat_map(part).collect::<Vec<_>>();
    let (events, errors) = (total(|it| it.events), all(|it| it.outline_errors.clone()));
    let share = |count: usize| 100.0 * count as f32 / errors.len() as f32;
    println!(
        "  first board exact in {} of {}, with a question in {}, after at most {:.1} s",
        total(|it| it.is_first_board_exact.into()),
        scores.len(),
        total(|it| it.asked.into()),
        quantile(all(|it| vec![it.seconds_to_first_board]), 1.0),
    );
    println!(
        "  followed {} of {events}; false positions {}; identities lost {}; read anew {}",
        events - total(|it| it.missed.len()),
        total(|it| it.false_positions.len()),
        total(|it| it.mixed_up.len()),
        total(|it| it.corrections),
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
    let milliseconds = total(|it| it.time.as_millis() as usize) as f32;
    println!("  {:.1} ms a frame, natively", milliseconds / total(|it| it.frames) as f32);
}

fn main() {
    for folder in std::env::args().skip(1).filter(|argument| !argument.starts_with('-')) {
        let films = films_in(&folder);
        for rate in FRAMES_A_SECOND {
            println!("{folder}, at {rate} frames a second");
            let played = |film: &Film| {
                let score = play(film, film.frames_a_second / rate);
                let Score { missed, false_positions, mixed_up, .. } = &score;
                if missed.len() + false_positions.len() + mixed_up.len() > 0 {
                    let name = &film.name;
                    println!(
                        "  {name}: missed {missed:?}, false {false_positions:?}, mixed {mixed_up:?}"
                    );
                }
                score
            };
            summarise(&films.iter().map(played).collect::<Vec<_>>());
        }
    }
}
