//! Memory grows no faster than the text. Time is for `benches/growth.rs` to show.
//! This test has a binary to itself, since its allocator would count the memory of any test beside it.

mod shapes;

use peak_alloc::PeakAlloc;
use unjam_text::{Settings, read_puzzle};

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

#[test]
fn no_text_within_the_limit_takes_30_megabytes() {
    let (megabytes, shape) = shapes::costliest(160, |text| {
        MEMORY.reset_peak_usage();
        let _ = read_puzzle(text, &Settings::default());
        MEMORY.peak_usage_as_mb().into()
    });
    assert!(megabytes < 30.0, "{megabytes} MB for {shape:?}");
}
