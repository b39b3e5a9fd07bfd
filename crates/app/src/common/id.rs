//! What tells one record of the library from another.

/// Milliseconds since 1970, or a small number where the time is not known.
pub type Time = u64;

/// It always means the same puzzle. Turning, colouring or naming a board keeps its id, and moving a
/// piece gives it a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BoardId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct AttemptId(pub u64);
