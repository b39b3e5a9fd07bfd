//! What some looks through one window say about each cell of a board.

use std::rc::Rc;

use unjam_core::{Cell, Direction, Exit, Rect, Size, Toy};

use crate::look::{EMPTY, Look, Network, ROLES, SHAPES, log_sum, probability, role};
use crate::picture::{Picture, Rgb};
use crate::quad::{Point, Quad};

/// The toys that can be read. Each may also lie on its side.
const TOYS: [Toy; 2] = [Toy::Cars, Toy::Klotski];

/// One of the eight ways to hold a window. The network errs differently in each.
#[derive(Clone, Copy)]
pub struct Symmetry {
    mirrors_across: bool,
    mirrors_down: bool,
    transposes: bool,
}

impl Symmetry {
    pub const NONE: Self = Self::numbered(0);

    /// Each differs as much as it can from those before it.
    pub const fn numbered(number: usize) -> Self {
        let bits = [0b000, 0b111, 0b001, 0b110, 0b011, 0b100, 0b010, 0b101][number % 8];
        Self {
            mirrors_across: bits & 1 != 0,
            mirrors_down: bits & 2 != 0,
            transposes: bits & 4 != 0,
        }
    }

    fn mirrored(self, point: Point) -> Point {
        let x = if self.mirrors_across { 1.0 - point.x } else { point.x };
        let y = if self.mirrors_down { 1.0 - point.y } else { point.y };
        Point::new(x, y)
    }

    fn transposed(self, point: Point) -> Point {
        if self.transposes { point.yx() } else { point }
    }

    /// Takes a point of the window's unit square to the look's.
    pub fn to_look(self, point: Point) -> Point {
        self.transposed(self.mirrored(point))
    }

    pub fn to_window(self, point: Point) -> Point {
        self.mirrored(self.transposed(point))
    }

    fn size(self, size: Size) -> Size {
        if self.transposes { size.turned() } else { size }
    }

    fn role(self, shape: Size, part: Cell) -> usize {
        let seen = self.to_look(middle_of(part, shape));
        let shape = self.size(shape);
        role(
            shape,
            Cell::new((seen.y * shape.rows as f32) as i32, (seen.x * shape.cols as f32) as i32),
        )
    }
}

/// Gives the middle of a cell, where the board is the unit square.
pub fn middle_of(cell: Cell, board: Size) -> Point {
    Point::new(
        (cell.col as f32 + 0.5) / board.cols as f32,
        (cell.row as f32 + 0.5) / board.rows as f32,
    )
}

/// One run of the network: its output, and how the window was turned or mirrored for it.
#[derive(Clone)]
pub struct Inference {
    pub look: Rc<Look>,
    pub symmetry: Symmetry,
    /// The grid's corners lie here in the look's unit square.
    grid: Quad,
}

impl Inference {
    /// The grid is taken to fill the window.
    pub fn run(network: &Network, picture: &Picture, window: &Quad, symmetry: Symmetry) -> Self {
        let perspective = window.perspective();
        let held = Quad::UNIT.map(|corner| perspective.of(symmetry.to_window(corner)));
        let grid = Quad::UNIT.map(|corner| symmetry.to_look(corner));
        Self { look: Rc::new(network.look(picture, &held)), symmetry, grid }
    }

    /// The grid moves between the frames of a film, so it may not fill the window after all. This
    /// says where it lay in the window's unit square.
    pub fn centre_on(&mut self, grid: Quad) {
        self.grid = grid.map(|corner| self.symmetry.to_look(corner));
    }

    /// The same look, for a board that has had a quarter turn clockwise.
    pub fn turned(&self) -> Self {
        let corners = |symmetry: Symmetry| Quad::UNIT.map(|corner| symmetry.to_look(corner));
        let wanted = corners(self.symmetry).turned();
        let symmetry = (0..8).map(Symmetry::numbered).find(|&other| corners(other) == wanted);
        let symmetry = symmetry.expect("a turn of a symmetry is one of the eight");
        Self { look: self.look.clone(), symmetry, grid: self.grid.turned() }
    }

    /// Takes a point of the grid's unit square to the look's.
    fn in_look(&self, point: Point) -> Point {
        self.grid.perspective().of(point)
    }

    pub fn is_hand(&self, point: Point) -> f32 {
        self.look.is_hand(self.in_look(point))
    }

    /// Whether a hand is over any part of the grid.
    pub fn has_hand(&self) -> bool {
        let (probes, hand_at) = (Size::new(6, 6), self.hand_map());
        probes.bounds().cells().any(|cell| hand_at(middle_of(cell, probes)) > 0.0)
    }

    /// The same as `is_hand`, for many points.
    pub fn hand_map(&self) -> impl Fn(Point) -> f32 {
        let perspective = self.grid.perspective();
        move |point| self.look.is_hand(perspective.of(point))
    }

    pub fn is_on_grid(&self, point: Point) -> f32 {
        self.look.is_on_grid(self.in_look(point))
    }

    fn roles(&self, point: Point) -> [f32; ROLES] {
        let seen = self.look.roles(self.in_look(point));
        let mut roles = [seen[EMPTY]; ROLES];
        for shape in SHAPES {
            for part in shape.bounds().cells() {
                roles[role(shape, part)] = seen[self.symmetry.role(shape, part)];
            }
        }
        roles
    }
}

/// Costs are negative log probabilities, averaged over the inferences.
pub struct Evidence<'a> {
    inferences: &'a [Inference],
    pub toy: Toy,
    pub size: Size,
    /// Each cell, in reading order, has a cost for each role.
    costs: Vec<[f32; ROLES]>,
}

impl<'a> Evidence<'a> {
    /// Gathers the evidence for the likeliest of the boards that can be read.
    pub fn of(inferences: &'a [Inference]) -> Self {
        let boards = TOYS.iter().flat_map(|&toy| {
            let size = toy.rules().usual_size();
            [(toy, size), (toy, size.turned())]
        });
        let cost = |&(toy, size): &(Toy, Size)| board_cost(inferences, toy, size);
        let likeliest = boards.min_by(|first, second| cost(first).total_cmp(&cost(second)));
        let (toy, size) = likeliest.expect("there are toys");
        Self::of_board(inferences, toy, size)
    }

    pub fn of_board(inferences: &'a [Inference], toy: Toy, size: Size) -> Self {
        let costs_at = |cell| {
            let seen: Vec<_> =
                inferences.iter().map(|inference| inference.roles(middle_of(cell, size))).collect();
            std::array::from_fn(|role| -mean(seen.iter().map(|roles| roles[role])))
        };
        Self { inferences, toy, size, costs: size.bounds().cells().map(costs_at).collect() }
    }

    /// Splits the inferences into groups of this many, and gives the evidence of each group.
    pub fn in_parts(&self, inferences: usize) -> impl Iterator<Item = Self> {
        self.inferences.chunks(inferences).map(|part| Self::of_board(part, self.toy, self.size))
    }

    pub fn cost(&self, cell: Cell, role: usize) -> f32 {
        self.costs[self.size.index(cell)][role]
    }

    pub fn least_cost(&self, cell: Cell) -> f32 {
        self.costs[self.size.index(cell)].iter().copied().fold(f32::MAX, f32::min)
    }

    pub fn board_cost(&self) -> f32 {
        board_cost(self.inferences, self.toy, self.size)
    }

    /// The probability that the window holds no sliding toy of any kind or size.
    pub fn is_no_toy(&self) -> f32 {
        mean(self.inferences.iter().map(|inference| inference.look.is_no_toy().exp()))
    }

    /// Gives a cell's average cost of being on a grid at all.
    pub fn grid_cost(&self) -> f32 {
        let cost = |look: &Look, point| log_sum(&[0.0, -look.is_on_grid(point)]);
        self.mean_over(self.size.bounds(), cost)
    }

    /// Whether no cell is likelier to hold a piece than not.
    pub fn is_bare(&self) -> bool {
        self.size.bounds().cells().all(|cell| self.cost(cell, EMPTY) < std::f32::consts::LN_2)
    }

    /// Gives the log odds that the piece is the target.
    pub fn is_target(&self, piece: Rect) -> f32 {
        self.mean_over(piece, Look::is_target)
    }

    pub fn paint(&self, piece: Rect) -> Rgb {
        Rgb::from_fn(|channel, _| self.mean_over(piece, |look, point| look.paint(point)[channel]))
    }

    /// The probability that the rim shows an exit here, as wide as the toy's.
    pub fn is_exit(&self, exit: Exit) -> f32 {
        let width = self.toy.rules().exit_width();
        let along =
            if exit.side.is_horizontal() { Size::new(width, 1) } else { Size::new(1, width) };
        let doorway = exit.doorstep(along, self.size);
        // The network is taught the rim's first three quarters of a car's cell.
        let beyond = |point: Point| match exit.side {
            Direction::Up => Point::new(point.x, -0.045),
            Direction::Right => Point::new(1.045, point.y),
            Direction::Down => Point::new(point.x, 1.045),
            Direction::Left => Point::new(-0.045, point.y),
        };
        let points = doorway.cells().map(|cell| beyond(middle_of(cell, self.size)));
        mean(
            points.map(|point| self.mean_at(point, |look, point| probability(look.is_exit(point)))),
        )
    }

    fn mean_at(&self, point: Point, value: impl Fn(&Look, Point) -> f32) -> f32 {
        mean(
            self.inferences
                .iter()
                .map(|inference| value(&inference.look, inference.in_look(point))),
        )
    }

    fn mean_over(&self, rect: Rect, value: impl Fn(&Look, Point) -> f32) -> f32 {
        mean(rect.cells().map(|cell| self.mean_at(middle_of(cell, self.size), &value)))
    }
}

pub fn board_cost(inferences: &[Inference], toy: Toy, size: Size) -> f32 {
    -mean(
        inferences
            .iter()
            .map(|inference| inference.look.is_board(toy, inference.symmetry.size(size))),
    )
}

pub fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (total, count) =
        values.fold((0.0, 0.0), |(total, count), value| (total + value, count + 1.0));
    total / f32::max(count, 1.0)
}
