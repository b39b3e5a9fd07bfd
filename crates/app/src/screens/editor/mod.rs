//! The editor. It asks the toy what each gesture and button means, and makes the edit.

mod edits;
mod view;

use std::task::Waker;

use unjam_core::{Cell, Direction};

use super::behaviour::{Behaviour, Surroundings};
use super::context::{Context, Destination, EditorStart};
use super::gesture::Gesture;
use super::panel::{Panel, Preview};
use super::solving::{Solving, parity_notice};
use crate::actions::{Action, EditorAction, Help, Key};
use crate::camera::{Camera, CameraStage};
use crate::common::{Activity, ButtonState, Condition, Finger, Notice, Point};
use crate::library::Library;
use crate::playback::stops;
use crate::scene::Scene;
use crate::storage::Route;
use crate::toys::{Board, Edit, Focus, Tool, TrayPiece};

pub struct Editor {
    /// The board as the editor last saw it. The focus, the gesture and the search are about that.
    seen: Board,
    focus: Focus,
    gesture: Gesture,
    /// A notice whose marks stay until the board changes.
    marked: Option<Notice>,
    /// The last change was a tap on a plus or minus button. A run of those is one edit.
    is_stepping: bool,
    solving: Option<Solving>,
    /// The board came from the camera, which is to follow its solution.
    follows: bool,
}

impl Editor {
    pub fn new(EditorStart { fault, help, follows }: EditorStart, context: &mut Context) -> Self {
        let mut editor = Self {
            seen: context.library.board().clone(),
            focus: Focus::Nothing,
            gesture: Gesture::Idle,
            marked: fault,
            is_stepping: false,
            solving: None,
            follows,
        };
        if let Some(help) = help {
            editor.solve(help, context);
        }
        editor
    }

    fn act(&mut self, action: EditorAction, context: &mut Context) {
        (self.gesture, self.solving) = (Gesture::Idle, None);
        let (board, library, focus) = (self.seen.clone(), &mut *context.library, self.focus);
        let notice = match action {
            EditorAction::Solve(help) => return self.solve(help, context),
            EditorAction::Press(button) => {
                board.draft.press(&board, button, focus).and_then(|it| self.react(it, library))
            }
            EditorAction::Edit(edit) => self.react(edit.into(), library),
            EditorAction::Tap(point) => self.react(board.draft.tap(&board, point, focus), library),
            EditorAction::Release(reaction) => self.react(*reaction, library),
            EditorAction::Arm(tool) => {
                self.react(focus.toggled(Focus::Armed(tool)).into(), library)
            }
            EditorAction::TapTray(index) => tray_piece(index, library).and_then(|piece| {
                self.react(focus.toggled(Focus::Armed(Tool::Piece(piece))).into(), library)
            }),
            EditorAction::Step(dimension, by) => self.step(dimension, by, library),
            EditorAction::Undo => {
                (self.focus, self.is_stepping) = (Focus::Nothing, false);
                library.undo();
                None
            }
        };
        self.seen = library.board().clone();
        let has_changed = (&self.seen.layout, &self.seen.draft) != (&board.layout, &board.draft);
        if has_changed {
            self.marked = None;
            context.tell(parity_notice(&self.seen));
        }
        context.tell(notice);
    }

    fn solve(&mut self, help: Help, context: &mut Context) {
        self.focus = Focus::Nothing;
        match Solving::start(help, context) {
            Ok(solving) => self.solving = Some(solving),
            Err(Notice::Fault(fault)) if let Some(tool) = self.seen.draft.tool_for(&fault) => {
                self.focus = Focus::Armed(tool)
            }
            Err(notice) => {
                self.marked = Some(notice.clone());
                context.tell(notice);
            }
        }
    }
}

fn tray_piece(index: usize, library: &Library) -> Option<TrayPiece> {
    let tray = library.board().draft.tray(library.layout(), &library.settings().toy_box);
    tray.get(index).filter(|item| !item.is_taken).map(|item| item.piece)
}

impl Behaviour for Editor {
    fn update(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Editor(action) => self.act(action, context),
            Action::Touch(touch) => {
                let (board, focus) = (&self.seen, self.focus);
                let grip = |finger: &Finger, item| match item {
                    Some(index) => {
                        Some(board.draft.take_from_tray(tray_piece(index, context.library)?))
                    }
                    None => board.draft.grip(board, finger, focus),
                };
                if let Some(action) = self.gesture.touch(touch, board, grip) {
                    context.act(action);
                }
            }
            _ => {}
        }
    }

    fn poll(&mut self, waker: &Waker, context: &mut Context) {
        let Some(result) = self.solving.as_mut().and_then(|it| it.poll(waker, context)) else {
            return;
        };
        self.solving = None;
        match result {
            Ok((attempt, notice)) => {
                let camera = self.follows.then(|| Box::new(Camera::new(CameraStage::Following)));
                context.go(Destination::Attempt(attempt, camera));
                context.tell(notice);
            }
            Err(notice) => context.tell(notice),
        }
    }

    fn refresh(&mut self, context: &mut Context) -> Option<Destination> {
        let board = context.library.board();
        (*board != self.seen || board.jigsaw.is_some())
            .then(|| Destination::Editor(EditorStart::default()))
    }

    fn cancel(&mut self) {
        (self.focus, self.gesture, self.solving) = (Focus::Nothing, Gesture::Idle, None);
    }

    fn route(&self, library: &Library) -> Route {
        Route::Editor(Some(library.current_id()))
    }

    fn waiting(&self) -> Option<Activity> {
        self.solving.as_ref()?.activity()
    }

    fn focus(&self) -> Focus {
        self.focus
    }

    fn offer(&self, library: &Library) -> Option<Notice> {
        let stops = stops(library, library.current_id(), |_, _| self.focus == Focus::Nothing);
        (!stops.is_empty()).then_some(Notice::Resumable(stops))
    }

    fn scene(&self, around: Surroundings) -> Scene {
        self.draw_scene(around)
    }

    fn panel(&self, around: Surroundings) -> Panel {
        self.draw_panel(around)
    }

    fn preview(&self, Surroundings { library, words, .. }: Surroundings) -> Preview {
        let Some(drag) = self.gesture.preview(&self.seen) else { return Preview::default() };
        Preview::of_drag(&drag, &library.showable(&self.seen.layout), words)
    }

    fn conditions(&self, _: &Library, panel: &Panel) -> Vec<Condition> {
        self.conditions_with(panel)
    }

    fn button_state(&self, action: &Action, library: &Library) -> ButtonState {
        let board = &self.seen;
        match *action {
            Action::Editor(EditorAction::Undo) => {
                ButtonState::enabled_if(library.before_last_edit().is_some())
            }
            Action::Editor(EditorAction::Step(dimension, by)) => ButtonState::enabled_if(
                dimension.changed(board, by).is_some_and(|edit| edit.fits(board)),
            ),
            Action::Editor(EditorAction::Press(button)) => {
                board.draft.button_state(board, button, self.focus)
            }
            _ => ButtonState::Plain,
        }
    }

    fn key(&self, key: Key, focused: Option<Cell>, _: &Library) -> Option<Action> {
        Some(match key {
            Key::Enter => EditorAction::Tap(Point::centre_of(focused?.rect())).into(),
            Key::Delete => {
                let under_cursor = focused.and_then(|cell| self.seen.layout.piece_at(cell));
                Edit::Remove(under_cursor.or(self.focus.piece())?).into()
            }
            Key::Undo => EditorAction::Undo.into(),
            _ => return None,
        })
    }

    fn nudge(&self, cell: Cell, direction: Direction, _: &Library) -> Option<Action> {
        let piece = self.seen.layout.piece_at(cell)?;
        let edit = Edit::Move(piece, self.seen.layout.pieces[piece].rect.origin().step(direction));
        edit.fits(&self.seen).then(|| edit.into())
    }
}
