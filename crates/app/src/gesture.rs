//! What one finger means, from press to release. All lengths are in cells.

use unjam_core::{Cell, Direction, Exit, Rect, Size, Step, Toy};

use crate::{Action, App, Edit, Scene, Sprite, Tool};

/// A finger that stays this close to where it landed is tapping.
const TAP_RADIUS: f32 = 0.22;
/// How far into a swipe's second and third cells the finger must be. The third asks for more, so
/// that an overshoot doesn't make a truck.
const WELL_INSIDE: [f32; 2] = [0.2, 0.4];
/// Beyond this, a carried piece has left the board.
const OFF_BOARD: f32 = 0.7;
/// A swipe may overshoot the rim, and the exit lives on it, so both may stray further.
const FAR_OFF_BOARD: f32 = 1.3;

/// Measured from the top-left corner of the first cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn centre_of(rect: Rect) -> Self {
        let Rect { row, col, height, width } = rect;
        Self { x: col as f32 + width as f32 / 2.0, y: row as f32 + height as f32 / 2.0 }
    }

    pub(crate) fn cell(self) -> Cell {
        Cell::new(self.y.floor() as i32, self.x.floor() as i32)
    }

    fn nearest_corner(self) -> Cell {
        Self { x: self.x + 0.5, y: self.y + 0.5 }.cell()
    }

    fn distance(self, other: Self) -> f32 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }

    fn is_off(self, board: Size, margin: f32) -> bool {
        let is_outside = |at: f32, side: i32| at < -margin || at > side as f32 + margin;
        is_outside(self.x, board.cols) || is_outside(self.y, board.rows)
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self { x: cell.col as f32, y: cell.row as f32 }
    }
}

enum Grip {
    Nothing,
    /// With the axis, once locked: true for across.
    Swipe(Option<bool>),
    Piece(usize),
    Tool(Tool),
    /// A piece in the player, with the moves open to it.
    Sliding(Vec<Step>),
}

pub struct Gesture {
    grip: Grip,
    start: Point,
    now: Point,
    is_drag: bool,
}

/// What to draw while the finger is down.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preview {
    /// A piece of the board, with its top-left corner.
    pub carried: Option<(usize, Point)>,
    /// A new piece, with its top-left corner.
    pub fresh: Option<(Sprite, Point)>,
    /// Where it would land, and whether it fits.
    pub landing: Option<(Rect, bool)>,
    pub is_removal: bool,
    pub exit: Option<Exit>,
}

impl Gesture {
    pub fn on_board(app: &App, start: Point) -> Self {
        let (layout, cell) = (app.layout(), start.cell());
        let is_at_exit = |exit: Exit| {
            exit.doorstep(Size::new(1, 1), layout.size).origin().step(exit.side) == cell
        };
        let grip = if let Some(playback) = app.playing() {
            let piece = app.piece_on(cell).filter(|_| playback.next_step().is_some());
            let moves = |(piece, _)| playback.puzzle().moves(&playback.position(), piece);
            piece.map(moves).map_or(Grip::Nothing, Grip::Sliding)
        } else if let Some(index) = layout.piece_at(cell) {
            Grip::Piece(index)
        } else if layout.toy == Toy::Cars && layout.exit.is_some_and(is_at_exit) {
            Grip::Tool(Tool::Exit)
        } else if layout.toy != Toy::Swap && layout.size.bounds().contains(cell) {
            Grip::Swipe(None)
        } else {
            Grip::Nothing
        };
        Self { grip, start, now: start, is_drag: false }
    }

    pub fn in_tray(tool: Tool, start: Point) -> Self {
        Self { grip: Grip::Tool(tool), start, now: start, is_drag: false }
    }

    pub fn is_drag(&self) -> bool {
        self.is_drag
    }

    pub fn move_to(&mut self, app: &App, point: Point) {
        self.now = point;
        self.is_drag |= point.distance(self.start) > TAP_RADIUS;
        if let Grip::Swipe(None) = self.grip {
            let drawn = self.swiped(app, None).filter(|rect| rect.length() > 1);
            let locks = app.layout().toy == Toy::Cars;
            self.grip = Grip::Swipe(drawn.filter(|_| locks).map(Rect::is_horizontal));
        }
    }

    pub fn preview(&self, app: &App) -> Preview {
        let layout = app.layout();
        let is_off = self.now.is_off(layout.size, OFF_BOARD);
        let mut preview = Preview::default();
        match self.grip {
            _ if !self.is_drag => {}
            Grip::Nothing => {}
            Grip::Swipe(axis) => {
                let rect = self.swiped(app, axis);
                preview.landing = rect.map(|rect| (rect, true));
                let piece = rect.filter(|rect| rect.length() > 1);
                preview.fresh =
                    piece.and_then(|rect| Some((fresh(app, rect)?, rect.origin().into())));
            }
            Grip::Piece(index) => {
                let rect = layout.pieces[index].rect;
                let corner = self.dragged(rect.origin());
                preview.carried = Some((index, corner));
                preview.is_removal = is_off && layout.toy != Toy::Swap;
                preview.landing =
                    self.landing(app, rect.size(), corner, |it| Edit::Move(index, it.origin()));
            }
            Grip::Tool(Tool::Piece(shape)) => {
                let centre = Point::centre_of(shape.bounds());
                let corner = Point { x: self.now.x - centre.x, y: self.now.y - centre.y };
                preview.landing = self.landing(app, shape, corner, Edit::Add);
                let rect = preview.landing.map_or(shape.bounds(), |(rect, _)| rect);
                preview.fresh = fresh(app, rect).map(|sprite| (sprite, corner));
            }
            Grip::Tool(Tool::Exit) => {
                let is_near = !self.now.is_off(layout.size, FAR_OFF_BOARD);
                preview.exit = is_near.then(|| app.editor().board().exit_near(self.now));
            }
            Grip::Sliding(ref moves) => {
                preview.carried = moves.first().map(|it| (it.piece, self.on_track(moves, it.from)));
            }
        }
        preview
    }

    pub fn release(self, app: &App) -> Option<Action> {
        let preview = self.preview(app);
        let landing = preview.landing.filter(|&(_, fits)| fits).map(|(rect, _)| rect);
        match self.grip {
            Grip::Sliding(ref moves) => {
                self.slid(app, moves, preview.carried?.1).map(Action::Slide)
            }
            _ if app.playing().is_some() => None,
            Grip::Tool(tool) if !self.is_drag => Some(Action::Arm(tool)),
            _ if !self.is_drag => Some(Action::Tap(self.start)),
            Grip::Nothing => None,
            Grip::Swipe(_) => landing.filter(|rect| rect.length() > 1).map(Action::Draw),
            Grip::Piece(index) if preview.is_removal => Some(Action::Edit(Edit::Remove(index))),
            Grip::Piece(index) => Some(Action::Edit(Edit::Move(index, landing?.origin()))),
            Grip::Tool(Tool::Piece(_)) => Some(Action::Edit(Edit::Add(landing?))),
            Grip::Tool(Tool::Exit) => Some(Action::Edit(Edit::MoveExit(preview.exit?))),
        }
    }

    fn dragged(&self, origin: Cell) -> Point {
        let origin = Point::from(origin);
        Point { x: origin.x + self.now.x - self.start.x, y: origin.y + self.now.y - self.start.y }
    }

    fn landing(
        &self,
        app: &App,
        shape: Size,
        corner: Point,
        edit: impl Fn(Rect) -> Edit,
    ) -> Option<(Rect, bool)> {
        let board = app.editor().board();
        let rect = shape.at(corner.nearest_corner()).clamped(board.layout.size);
        (!self.now.is_off(board.layout.size, OFF_BOARD))
            .then(|| (rect, board.edited(&edit(rect)).is_some()))
    }

    /// The cells taken so far, cut short where they meet something.
    fn swiped(&self, app: &App, axis: Option<bool>) -> Option<Rect> {
        let (board, first) = (app.editor().board(), self.start.cell());
        if self.now.is_off(board.layout.size, FAR_OFF_BOARD) {
            return None;
        }
        let longest = if board.layout.toy == Toy::Cars { 2 } else { 1 };
        let taken = |first: i32, now: f32| {
            let (ahead, behind) = (now - (first + 1) as f32, first as f32 - now);
            let beyond =
                |depth: f32| (0..longest).filter(|&n| depth >= n as f32 + WELL_INSIDE[n]).count();
            beyond(ahead) as i32 - beyond(behind) as i32
        };
        let (rows, cols) = (taken(first.row, self.now.y), taken(first.col, self.now.x));
        let leans_across = (self.now.x - self.start.x).abs() > (self.now.y - self.start.y).abs();
        let (down, across) = if axis.unwrap_or(leans_across) { (0, cols) } else { (rows, 0) };
        let reaches = [(rows, cols), (down, across), (down.signum(), across.signum())];
        let rects =
            reaches.map(|it| Rect::spanning(first, Cell::new(first.row + it.0, first.col + it.1)));
        let is_diagonal = board.layout.toy == Toy::Klotski && rows != 0 && cols != 0;
        let mut rects =
            rects.into_iter().skip(usize::from(!is_diagonal)).take(2 - usize::from(is_diagonal));
        let fitting = rects.find(|&rect| board.edited(&Edit::Add(rect)).is_some());
        Some(fitting.unwrap_or(Size::new(1, 1).at(first)))
    }

    /// The nearest point to the finger's pull that the piece can slide to.
    fn on_track(&self, moves: &[Step], from: Cell) -> Point {
        let pull = self.dragged(from);
        let stops = || moves.iter().map(Step::to).chain([from]);
        let mut nearest = Point::from(from);
        for stop in stops() {
            for direction in [Direction::Right, Direction::Down] {
                if stops().any(|other| other == stop.step(direction)) {
                    let (low, high) = (Point::from(stop), Point::from(stop.step(direction)));
                    let point = Point {
                        x: pull.x.max(low.x).min(high.x),
                        y: pull.y.max(low.y).min(high.y),
                    };
                    if point.distance(pull) < nearest.distance(pull) {
                        nearest = point;
                    }
                }
            }
        }
        nearest
    }

    fn slid(&self, app: &App, moves: &[Step], corner: Point) -> Option<Step> {
        let step = moves.iter().find(|step| step.to() == corner.nearest_corner())?;
        // A car that already touches the exit has no cell to go to: it is pushed out.
        let (rows, cols) = app.layout().exit.map_or((0, 0), |exit| exit.side.delta());
        let push =
            (self.now.x - self.start.x) * cols as f32 + (self.now.y - self.start.y) * rows as f32;
        (!step.path.is_empty() || push >= 0.5).then(|| step.clone())
    }
}

/// How a piece added here would look, or on an empty board if it has no room.
fn fresh(app: &App, rect: Rect) -> Option<Sprite> {
    let (board, add) = (app.editor().board(), Edit::Add(rect));
    let board = board.edited(&add).or_else(|| board.edited(&Edit::Clear)?.edited(&add))?;
    Scene::of(&board.layout, app.language()).sprites.pop()
}

impl App {
    /// The action that moves the piece on `cell` by one cell, if it can go.
    pub fn nudge(&self, cell: Cell, direction: Direction) -> Option<Action> {
        let (piece, rect) = self.piece_on(cell)?;
        let Some(playback) = self.playing() else {
            let edit = Edit::Move(piece, rect.origin().step(direction));
            return self.editor().board().edited(&edit).map(|_| Action::Edit(edit));
        };
        let step = playback.puzzle().check(&playback.position(), rect.origin(), vec![direction]);
        step.map(Action::Slide)
    }

    /// The piece that covers a cell on the screen that is showing.
    fn piece_on(&self, cell: Cell) -> Option<(usize, Rect)> {
        let mut sprites = self.scene().sprites.into_iter().enumerate();
        let (piece, sprite) = sprites.rfind(|(_, it)| !it.is_out && it.rect.contains(cell))?;
        Some((piece, sprite.rect))
    }
}
