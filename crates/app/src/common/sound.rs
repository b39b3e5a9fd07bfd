//! What the page can sound.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Slide,
    /// A piece has been pushed against another, or against the rim.
    Bump,
    Undo,
    Hint,
    /// The camera has seen what it hoped for.
    Right,
    /// The camera has seen a move that leads no nearer.
    Stray,
    /// A game has ended with so many stars.
    Cheer(u8),
}
