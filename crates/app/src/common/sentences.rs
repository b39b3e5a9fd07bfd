//! The words under the board.

/// One large sentence, a smaller one, and perhaps some buttons.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentences {
    pub main: String,
    /// The markup of the face that the large one speaks of, or nothing.
    pub face: String,
    pub aside: String,
    /// The captions of a notice's buttons, the main one first.
    pub offers: Vec<String>,
    /// A row of vehicles or of buttons goes under them.
    pub is_crowded: bool,
}
