//! One go at a board: a log of slides with a cursor. Back, Undo and a reload all move through that log.

use unjam_core::{Cell, Count, Direction, Level, Position, Puzzle, Size, Step};

use super::child_records::{MOST_STARS, Mark};
use crate::common::{BoardId, Child};
use crate::i18n::Message;
use crate::msg;
use crate::toys::Reveal;

/// A longer game's hints go by the taught way, if the toy has one, since no child could find the shortest.
const TAUGHT_ABOVE: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub board: BoardId,
    pub kind: AttemptKind,
    pub log: Vec<Entry<Slide>>,
    /// So many entries of the log are in force. Those after them have been taken back.
    pub cursor: usize,
    /// The pieces stand at the goal. It spares the lists from replaying every log.
    pub is_finished: bool,
    pub aid: Aid,
    /// These only spare a search, and could all be found again.
    pub ways: Vec<SavedWay>,
}

/// The help that an attempt has had. Going back does not undo it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aid {
    pub was_asked_for: bool,
    /// So many slides were made while the move to make was showing.
    pub slides_told: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum AttemptKind {
    Guided(Mode),
    Game(GameRecord),
}

/// How much of a solution the guide shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Steps,
    Hints(Reveal),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry<T> {
    Slide(T),
    /// Every piece goes back to the start. It is an entry so that Undo can take it back.
    Restart,
}

/// A move, by any cell of its piece and the path that it takes. It fits the board whatever the order
/// of its pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slide {
    pub cell: Cell,
    pub path: Vec<Direction>,
}

/// A way from the start to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedWay {
    pub slides: Vec<Slide>,
    /// From this slide on, the way is known to be of this quality by this count.
    pub known_from: usize,
    pub count: Count,
    pub quality: Quality,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quality {
    #[default]
    Shortest,
    /// The shortest that was found in the time.
    Unproven,
    RowByRow,
}

/// Where a game's puzzle came from, which decides what follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It has this index on its toy's path.
    Path(usize),
    Level(Level),
    /// It is one of the family's own boards, or came by the QR code of a printed card.
    Card,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    pub child: Child,
    pub origin: Origin,
    /// The fewest moves, if they are known. Each tile that slides is a move.
    pub best: Option<usize>,
    /// The moves that a hint has shown, each as the fingerprint of the position that it starts from.
    pub hinted: Vec<u32>,
    /// How much the hints have shown of the next move.
    pub reveal: Reveal,
    /// The whole solution has been looked at.
    pub was_shown: bool,
}

impl Attempt {
    pub fn new(board: BoardId, kind: AttemptKind) -> Self {
        Self {
            board,
            kind,
            log: Vec::new(),
            cursor: 0,
            is_finished: false,
            aid: Aid::default(),
            ways: Vec::new(),
        }
    }

    pub fn game(&self) -> Option<&GameRecord> {
        if let AttemptKind::Game(game) = &self.kind { Some(game) } else { None }
    }

    /// Only a game is one child's.
    pub fn child(&self) -> Option<Child> {
        self.game().map(|game| game.child)
    }

    /// How the card was done, if the attempt has reached the goal.
    pub fn mark(&self) -> Mark {
        let Aid { was_asked_for, slides_told } = self.aid;
        if !self.is_finished {
            Mark::NotDone
        } else if self.game().is_some_and(|it| it.was_shown) || 2 * slides_told > self.cursor {
            Mark::Shown
        } else if was_asked_for || slides_told > 0 {
            Mark::WithHints
        } else {
            Mark::Alone
        }
    }

    /// Whether it holds nothing that starting again would not give.
    pub fn is_untouched(&self) -> bool {
        self.cursor == 0 && self.game().is_none_or(|it| it.hinted.is_empty() && !it.was_shown)
    }
}

impl Slide {
    pub fn of(puzzle: &Puzzle, step: &Step) -> Self {
        Self { cell: puzzle.first_cell(step), path: step.path.clone() }
    }

    /// The step that it makes, if the rules allow it.
    pub fn step(&self, puzzle: &Puzzle, position: &Position) -> Option<Step> {
        let piece = puzzle.piece_on(position, self.cell)?;
        puzzle.check(position, puzzle.region(position, piece)?.first(), self.path.clone())
    }

    /// The same slide after a board of this size has had so many quarter turns clockwise.
    pub fn turned(&self, size: Size, turns: u8) -> Self {
        let viewpoint = crate::i18n::Viewpoint { size, turns: turns % 4 };
        let path = self.path.iter().map(|&direction| viewpoint.direction(direction)).collect();
        Self { cell: viewpoint.cell(self.cell), path }
    }

    /// Makes the slides from the start, if the rules allow them all.
    pub fn replay(slides: impl IntoIterator<Item = Self>, puzzle: &Puzzle) -> Option<Vec<Step>> {
        let mut position = puzzle.start();
        let make = |slide: Self| slide.step(puzzle, &position).inspect(|step| position.make(step));
        slides.into_iter().map(make).collect()
    }
}

impl GameRecord {
    pub fn new(child: Child, origin: Origin, best: Option<usize>) -> Self {
        Self { child, origin, best, hinted: Vec::new(), reveal: Reveal::Nothing, was_shown: false }
    }

    pub fn is_taught(&self) -> bool {
        self.best.is_some_and(|best| best > TAUGHT_ABOVE)
    }

    /// The stars for finishing in so many moves. A finish always earns one.
    pub fn stars(&self, moves: usize) -> u8 {
        let (best, hints) = (self.best.unwrap_or(moves), self.hinted.len());
        if self.was_shown || hints >= best.max(2) {
            return 1;
        }
        let for_moves = u8::from(moves > best) + u8::from(moves > best + best / 2 + 2);
        let for_hints = u8::from(hints > 0) + u8::from(hints > 1 + best / 5);
        MOST_STARS.saturating_sub(for_moves + for_hints).max(1)
    }
}

impl From<Origin> for Message {
    fn from(origin: Origin) -> Self {
        match origin {
            Origin::Path(index) => msg!("puzzle-number", number = index + 1),
            Origin::Level(level) => level.into(),
            Origin::Card => msg!("card"),
        }
    }
}
