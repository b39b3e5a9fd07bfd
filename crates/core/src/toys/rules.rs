//! What each toy does for the shared code. Where a method has a body, that suits most toys.

use crate::generate::{Fleet, Level};
use crate::hints::{Hints, Room, Stage, chained_hints, room_made};
use crate::model::{Cell, Fault, Goal, Kind, Layout, ParityFix, Rect, Role, Size, Target};
use crate::rules::{Home, Motion, Movement, Position, Puzzle, Sliding, Step};

pub const USUAL_PATIENCE: u32 = 6_000;

pub trait Rules: Sync {
    // The board.
    fn usual_size(&self) -> Size;
    fn allows_size(&self, size: Size) -> bool;
    fn usual_goal(&self, board: Size) -> Goal;
    /// How many lanes a gap in the rim spans: the exit, or a parking place.
    fn exit_width(&self) -> i32 {
        1
    }
    /// One of the project's own boards, from a strict grid.
    fn own_board(&self, size: Size, grid: &str) -> Option<Layout>;

    // The pieces.
    /// The sliding piece of this shape, if the toy has one.
    fn kind_of(&self, shape: Size, role: Role) -> Option<Kind>;
    fn allows_role(&self, role: Role, shape: Size) -> bool;
    /// Whether its pieces show the letters that a text has given them.
    fn has_letters(&self) -> bool {
        false
    }
    /// The role that a stored label gives its piece.
    fn role_of_label(&self, _label: &str) -> Role {
        Role::Plain
    }
    /// The target that a reader would take a piece for, by its label or its shape.
    fn evident_target(&self, _layout: &Layout, _index: usize) -> Option<Target> {
        None
    }
    /// Relabels, where labels are what show the target.
    fn make_target_evident(&self, _layout: &mut Layout) {}

    /// Whether these sets of pieces may be alike.
    fn allows_groups(&self, groups: &[Vec<usize>]) -> bool {
        groups.is_empty()
    }

    // The puzzle.
    /// What is wrong beyond the size, and pieces' shapes and places.
    fn faults(&self, layout: &Layout) -> Vec<Fault>;
    /// What the goal asks of the pieces, on a layout with no faults.
    fn homes(&self, layout: &Layout) -> Option<Vec<Home>>;
    /// Whether a piece may be any group of joined cells.
    fn allows_any_shape(&self) -> bool {
        false
    }
    fn movement(&self) -> &'static dyn Movement {
        &Sliding
    }
    fn motion_of(&self, _layout: &Layout, _shape: Size) -> Motion {
        Motion::Free
    }
    /// The place from which a piece other than the target leaves the board, if it does.
    fn way_out(&self, _layout: &Layout, _piece: Rect) -> Option<Cell> {
        None
    }

    // Solving.
    /// After this many milliseconds, a person would rather have a solution that is not proven.
    fn patience(&self, _layout: &Layout) -> u32 {
        USUAL_PATIENCE
    }

    /// Whether a search of such a board begins by building tables.
    fn needs_tables(&self, _layout: &Layout) -> bool {
        false
    }

    /// Whether its goal has a place for every piece, so that a picture can be spread over them.
    fn can_wear_picture(&self) -> bool {
        false
    }

    /// Whether a search, given the time, finds the very shortest way.
    fn can_be_proven(&self, _layout: &Layout) -> bool {
        true
    }
    /// A longer way that people can learn, in stages.
    fn taught_way(&self, _puzzle: &Puzzle, _from: &Position) -> Option<Vec<Step>> {
        None
    }
    /// The first stage of that way which is still to do.
    fn stage(&self, _puzzle: &Puzzle, _position: &Position) -> Option<Stage> {
        None
    }
    fn hints(&self, puzzle: &Puzzle, position: &Position, steps: &[Step]) -> Hints {
        chained_hints(puzzle, position, steps)
    }
    fn room_made(&self, puzzle: &Puzzle, position: &Position, steps: &[Step]) -> Option<Room> {
        room_made(puzzle, position, steps)
    }

    // No solution.
    /// A piece that could not do its part even with the others off the board.
    fn stranded_piece(&self, _puzzle: &Puzzle) -> Option<usize> {
        None
    }

    /// What would give a solution, where parity alone leaves none.
    fn parity_fix(&self, _puzzle: &Puzzle) -> Option<ParityFix> {
        None
    }

    // New puzzles.
    /// The fewest moves at each level. The last has no upper limit.
    fn level_floors(&self) -> [usize; 5];
    /// The sizes that new puzzles may have, where there is a choice.
    fn sizes(&self) -> &'static [Size] {
        &[]
    }
    /// The size of a level's puzzles, unless another is asked for.
    fn size_at(&self, _level: Level) -> Size {
        self.usual_size()
    }
    /// The most moves that a new puzzle can be made to need.
    fn most_moves(&self, size: Size, fleet: Fleet) -> usize;
    /// The numbered puzzles that `scripts/paths` made, one a line.
    fn path(&self) -> &'static str;
}
