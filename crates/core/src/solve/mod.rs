//! The search for a shortest way, a slice at a time. Each toy chooses the engine that does it.

mod breadth;
mod census;
mod cluster;
mod describe;
mod fallback;
pub mod replay;
mod search;

pub use breadth::{among_blocks, among_rectangles, in_few_lanes, in_lanes};
pub use census::{census_among_blocks, census_among_rectangles, census_in_lanes, shifts};
pub use cluster::Cluster;
pub use fallback::Fallback;
pub use search::{Engine, Hopeless, Outcome, Search, SearchRequest, Solver};
