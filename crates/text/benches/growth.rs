//! How the time and memory of reading grow with the text, on shapes that are made to be slow.

#[path = "../tests/shapes/mod.rs"]
mod shapes;

use std::time::Instant;

use peak_alloc::PeakAlloc;
use unjam_text::{LIMIT, Settings, read_puzzle};

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

/// The best of some tries in milliseconds, and the peak in megabytes.
fn cost(text: &str, tries: usize) -> (f64, f32) {
    MEMORY.reset_peak_usage();
    let once = |_| {
        let start = Instant::now();
        let _ = std::hint::black_box(read_puzzle(text, &Settings::default()));
        start.elapsed().as_secs_f64() * 1e3
    };
    ((0..tries).map(once).fold(f64::MAX, f64::min), MEMORY.peak_usage_as_mb())
}

fn main() {
    println!("shape\tms at 6.4 kB\tms at 64 kB\tMB at 6.4 kB\tMB at 64 kB");
    for shape in shapes::SHAPES {
        let [small, large] = [LIMIT / 10, LIMIT].map(|bytes| cost(&shapes::text(shape, bytes), 5));
        println!("{:?}\t{:.2}\t{:.2}\t{:.2}\t{:.2}", shape[1], small.0, large.0, small.1, large.1);
    }
    // The slowest text that a search by mutation finds.
    let rounds = std::env::var("UNJAM_FUZZ_CASES").map_or(2000, |cases| cases.parse().unwrap());
    let (ms, shape) = shapes::costliest(rounds, |text| cost(text, 2).0);
    println!(
        "slowest of {rounds} mutants: {ms:.1} ms, {:.1} MB, {shape:?}",
        cost(&shapes::mutant_text(&shape), 1).1
    );
}
