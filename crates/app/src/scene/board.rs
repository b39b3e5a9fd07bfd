//! A whole board as it is drawn, with the marks on it.

use unjam_core::{
    Cell, Direction, Exit, Fault, Hints, Layout, Puzzle, Rect, Region, Repair, Size, Step, Toy,
};

use super::sprite::{Emphasis, Sprite};
use crate::common::{Material, Notice};

/// Each goal tints the floor, and many tints mislead. A gap over a green goal looks like a green tile,
/// and a dimmed yellow tile over a red goal looks orange.
const MOST_GOALS_ON_FLOOR: usize = 4;

/// The way that a piece takes. The arrow follows the largest rectangle within it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub shape: Size,
    /// Its top-left cells, first to last.
    pub trail: Vec<Cell>,
    pub stop: Region,
    pub goes_out: bool,
}

/// A push that comes after the next one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LaterPush {
    /// Its tiles will stand here by then, the one at the gap first.
    pub cells: Vec<Cell>,
    pub direction: Direction,
}

/// Where a hint says to get a piece first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AimMark {
    pub from: Rect,
    pub to: Region,
}

/// Where a block must end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GoalMark {
    pub region: Region,
    pub paint: &'static str,
    /// It may be a user's label.
    pub caption: String,
}

/// Where a card must end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HomeMark {
    pub cell: Cell,
    pub words: String,
    pub paint: &'static str,
}

/// What a tap on the piece with this rectangle would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badge {
    Turn(Rect),
    Colour(Rect),
}

/// How a piece may really be, on a board with no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub as_drawn: Rect,
    pub repair: Repair,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub toy: Toy,
    pub size: Size,
    /// It is all drawn after so many quarter turns clockwise.
    pub turns: u8,
    pub exit: Option<Exit>,
    /// A tap on the rim would choose one of these places.
    pub exit_choices: Vec<Exit>,
    pub sprites: Vec<Sprite>,
    pub badge: Option<Badge>,
    pub faulty_cells: Vec<Cell>,
    /// Where a photo may have been misread.
    pub doubts: Vec<Rect>,
    pub suggestion: Option<Suggestion>,
    /// The move still to be made.
    pub next: Option<Route>,
    pub later: Vec<LaterPush>,
    /// A finger shows how to make this move.
    pub demo: Option<Route>,
    /// A finger points at the piece that a game's hint speaks of.
    pub pointer: Option<Rect>,
    /// Only a game on the screen has these two.
    pub scenery: Option<&'static str>,
    pub material: Option<Material>,
    pub homes: Vec<HomeMark>,
    pub goals: Vec<GoalMark>,
    /// The goals are being set, and so are drawn over the pieces.
    pub are_goals_on_top: bool,
    pub aim: Option<AimMark>,
    /// A hint's chain, to be numbered from 1. A target at its head needs no number.
    pub chain: Vec<Rect>,
    /// The cells that a link of it must pass through.
    pub way: Vec<Cell>,
    /// The cell that the next key fills.
    pub caret: Option<Cell>,
    /// The tiles of a picture that move together, and the seams at which a tap would join more.
    pub groups: Vec<Region>,
    pub seams: Vec<[Cell; 2]>,
    /// A tap between these cells would split their piece.
    pub cuts: Vec<[Cell; 2]>,
}

impl Route {
    pub(crate) fn of(puzzle: &Puzzle, step: &Step) -> Self {
        let core = |origin| puzzle.region_at(step.piece, origin).core();
        Self {
            shape: core(step.from).size(),
            trail: step.trail().map(|origin| core(origin).origin()).collect(),
            stop: puzzle.region_at(step.piece, step.to()),
            goes_out: puzzle.goes_out(step),
        }
    }
}

impl Scene {
    /// Makes a scene that has no marks yet.
    pub(crate) fn new(layout: &Layout, sprites: Vec<Sprite>) -> Self {
        Self {
            toy: layout.toy(),
            size: layout.size,
            turns: 0,
            exit: layout.exit(),
            exit_choices: Vec::new(),
            sprites,
            badge: None,
            faulty_cells: Vec::new(),
            doubts: Vec::new(),
            suggestion: None,
            next: None,
            later: Vec::new(),
            demo: None,
            pointer: None,
            scenery: None,
            material: None,
            homes: Vec::new(),
            goals: Vec::new(),
            are_goals_on_top: false,
            aim: None,
            chain: Vec::new(),
            way: Vec::new(),
            caret: None,
            groups: Vec::new(),
            seams: Vec::new(),
            cuts: Vec::new(),
        }
    }

    /// A whole pattern shows only in the goal's small picture.
    pub fn goals_on_floor(&self) -> &[GoalMark] {
        if self.goals.len() <= MOST_GOALS_ON_FLOOR { &self.goals } else { &[] }
    }

    /// Dims every other piece, and gives this one's place.
    pub(crate) fn single_out(&mut self, piece: usize, emphasis: Emphasis) -> Rect {
        self.emphasise(&[piece], emphasis);
        self.sprites[piece].region().core()
    }

    pub(crate) fn emphasise(&mut self, pieces: &[usize], emphasis: Emphasis) {
        for (index, sprite) in self.sprites.iter_mut().enumerate() {
            sprite.emphasis = if pieces.contains(&index) { emphasis } else { Emphasis::Dimmed };
        }
    }

    pub(crate) fn mark(&mut self, notice: &Notice) {
        match notice {
            // Marks on its cells would hide the star that the message speaks of.
            Notice::Fault(Fault::TargetOutOfLane { .. }) => {
                for sprite in self.sprites.iter_mut().filter(|sprite| sprite.is_target) {
                    sprite.emphasis = Emphasis::Faulty;
                }
            }
            Notice::Stranded { piece, .. } => self.sprites[*piece].emphasis = Emphasis::Faulty,
            Notice::Fault(fault) => self.faulty_cells = fault.cells(),
            Notice::AboutText(remark) => self.faulty_cells.clone_from(&remark.cells),
            _ => {}
        }
        self.faulty_cells.retain(|&cell| self.size.bounds().contains(cell));
    }

    pub(crate) fn mark_chain(&mut self, Hints { aim, links }: Hints, emphasis: Emphasis) {
        let Some((last, earlier)) = links.split_last() else { return };
        self.single_out(last.piece, emphasis);
        for link in earlier {
            self.sprites[link.piece].emphasis = Emphasis::Plain;
        }
        let numbered = &links[usize::from(aim.is_none())..];
        self.chain = numbered.iter().map(|link| self.sprites[link.piece].region().core()).collect();
        self.aim = aim.map(|aim| {
            let sprite = &self.sprites[aim.piece];
            AimMark { from: sprite.rect, to: sprite.shape.moved_to(aim.to) }
        });
        // The piece to move has no way of its own yet, so the one that it blocks shows.
        self.way = links
            .iter()
            .rev()
            .map(|link| link.way.clone())
            .find(|way| !way.is_empty())
            .unwrap_or_default();
    }
}
