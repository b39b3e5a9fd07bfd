//! The strict text of links and stored boards. A released version never changes, so what it cannot
//! say needs a new one.

pub mod v1;
pub mod v2;
pub mod v3;
pub mod v4;
