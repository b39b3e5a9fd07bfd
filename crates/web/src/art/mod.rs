//! SVG markup for the board's parts. A cell is 100 units. Only numbers and fixed words go in, never
//! a user's text.

pub mod chart;
pub mod frame;
pub mod guides;
pub mod scenery;
