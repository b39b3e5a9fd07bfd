//! The search for a shortest way, a slice at a time. Each toy chooses the engine that does it.

mod breadth;
mod cluster;
mod describe;
mod replay;
mod search;

pub use breadth::{among_blocks, in_few_lanes, in_lanes};
pub use cluster::Cluster;
pub use search::{Engine, Hopeless, Outcome, Search, SearchRequest, Solver};
