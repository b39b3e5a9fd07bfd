//! Each way of writing a board makes what it can of a text.

mod attempt;
pub mod blocks;
pub mod goal;
pub mod letters;
pub mod list;
pub mod numbers;
mod parking;
pub mod shapes;
pub mod swap;
pub mod tiles;

pub use attempt::Attempt;
