//! Putting a picture slider's picture together. The screen shows the picture, and not the toy.

use unjam_core::{Cell, Direction, Exit, Layout, Puzzle, Rect, Region};

use super::behaviour::{Behaviour, Surroundings};
use super::context::{Context, Destination, EditorStart};
use super::gesture::Gesture;
use super::panel::{Panel, Preview};
use super::solving::{check, parity_notice};
use crate::actions::{Action, EditorAction, Help, Key};
use crate::common::{ButtonState, Carried, Command, Condition, Finger, Notice, Point, Sentences};
use crate::library::{Former, Library};
use crate::scene::{Emphasis, Scene};
use crate::storage::Route;
use crate::toys::{
    Board, Drag, DragPreview, Edit, Focus, Jigsaw, JigsawEdit, Landing, Reaction, Tool, select,
};

/// A tap this many cells from the middle of a seam is on its button.
const SEAM_REACH: f32 = 0.3;

pub struct JigsawScreen {
    /// The board as the screen last saw it.
    seen: Board,
    /// A tile that has just been moved is `Drawn`. It offers its seams, but a tap does not move it again.
    focus: Focus,
    gesture: Gesture,
}

impl JigsawScreen {
    pub fn new(library: &Library) -> Self {
        Self { seen: library.board().clone(), focus: Focus::Nothing, gesture: Gesture::Idle }
    }

    fn picture(&self) -> Layout {
        self.seen.layout.finished_picture()
    }

    fn jigsaw(&self) -> Jigsaw {
        self.seen.jigsaw.clone().unwrap_or_default()
    }

    fn focused_cell(&self) -> Option<Cell> {
        Some(self.picture().pieces[self.focus.piece()?].rect.origin())
    }

    fn open_seams(&self) -> Vec<[Cell; 2]> {
        self.focused_cell()
            .map(|cell| self.jigsaw().open_seams(&self.picture(), cell))
            .unwrap_or_default()
    }

    fn tile_at(&self, cell: Cell) -> Option<usize> {
        self.picture().piece_at(cell).filter(|&tile| !self.seen.layout.pieces[tile].is_wall())
    }

    fn tap(&self, point: Point) -> Reaction {
        let (board, cell) = (&self.seen, point.cell());
        let is_near = |&[first, second]: &[Cell; 2]| {
            Point::centre_of(Rect::spanning(first, second)).distance(point) < SEAM_REACH
        };
        match (self.focus, self.open_seams().into_iter().find(is_near)) {
            (Focus::Armed(_), _) => board.draft.tap(board, point, self.focus),
            (Focus::Drawn(tile) | Focus::Selected(tile), Some(seam)) => {
                Reaction::from(Edit::Jigsaw(JigsawEdit::Join(seam))).then(Focus::Drawn(tile))
            }
            (Focus::Selected(tile), None)
                if self.tile_at(cell) != Some(tile)
                    && board.layout.size.bounds().contains(cell) =>
            {
                moving(tile, cell)
            }
            _ => select(self.tile_at(cell), self.focus),
        }
    }

    fn act(&mut self, action: EditorAction, context: &mut Context) {
        self.gesture = Gesture::Idle;
        let reaction = match action {
            EditorAction::Solve(help) => return self.solve(help, context),
            EditorAction::Press(button) if button.command == Command::Split => {
                self.focus.piece().map(|tile| Edit::Jigsaw(JigsawEdit::Split(tile)).into())
            }
            EditorAction::Press(button) => self.seen.draft.press(&self.seen, button, self.focus),
            EditorAction::Edit(edit) => Some(edit.into()),
            EditorAction::Tap(point) => Some(self.tap(point)),
            EditorAction::Release(reaction) => Some(*reaction),
            EditorAction::Undo => {
                context.library.undo();
                Some(Reaction::default())
            }
            EditorAction::Step(..) | EditorAction::Arm(_) | EditorAction::TapTray(_) => None,
        };
        let Some(Reaction { edit, focus, .. }) = reaction else { return };
        if let Some(edit) = edit {
            let Ok(board) = edit.made_on(&self.seen) else { return };
            context.tell(edit.news(&self.seen, &board).or_else(|| parity_notice(&board)));
            context
                .library
                .edit(board, if edit == Edit::Clear { Former::Kept } else { Former::Superseded });
        }
        (self.seen, self.focus) = (context.library.board().clone(), focus);
    }

    /// Takes the picture to be finished, or says why it cannot be.
    fn solve(&mut self, help: Help, context: &mut Context) {
        self.focus = Focus::Nothing;
        let made = |edit| Edit::Jigsaw(edit).made_on(&self.seen);
        let is_mended_by_twins = || {
            let alike =
                made(JigsawEdit::ConfirmTwins).ok().and_then(|it| Puzzle::new(it.layout).ok());
            alike.is_some_and(|it| it.stranded_piece().is_none() && !it.is_solved(&it.start()))
        };
        match (check(&self.seen.layout), made(JigsawEdit::Finish)) {
            (Ok(()), Ok(finished)) => {
                context.library.edit(finished, Former::Superseded);
                context.go(Destination::Editor(EditorStart {
                    help: Some(help),
                    ..EditorStart::default()
                }));
            }
            (Err(Notice::AlreadySolved(_)), _) => context.tell(Notice::PictureUntouched),
            (Err(Notice::Misassembled(_)), _) => context.tell(match self.seen.layout.twins() {
                Some(twins) if is_mended_by_twins() => Notice::MayBeTwins(twins),
                _ => Notice::CheckPicture,
            }),
            (result, _) => context.tell(result.err()),
        }
    }
}

fn moving(tile: usize, to: Cell) -> Reaction {
    Reaction::from(Edit::Jigsaw(JigsawEdit::Move(tile, to))).then(Focus::Drawn(tile))
}

/// A tile under the finger, which is at `cell` of the picture, with all that are joined to it.
struct GroupDrag {
    tile: usize,
    cell: Cell,
    group: Region,
}

impl GroupDrag {
    /// Where the tile goes if its group's top-left corner goes here.
    fn destination(&self, corner: Cell) -> Cell {
        let origin = self.group.origin();
        Cell::new(corner.row + self.cell.row - origin.row, corner.col + self.cell.col - origin.col)
    }
}

impl Drag for GroupDrag {
    fn preview(&self, finger: &Finger, board: &Board) -> DragPreview {
        let picture = board.layout.finished_picture();
        let cells = picture.pieces.iter().map(|piece| piece.rect.origin()).enumerate();
        let carried = cells
            .filter(|&(_, cell)| self.group.contains(cell))
            .map(|(piece, cell)| Carried { piece, corner: finger.dragged(cell) });
        let carry =
            |to: Rect| Edit::Jigsaw(JigsawEdit::Move(self.tile, self.destination(to.origin())));
        let landing = Landing::near(board, self.group, finger.dragged(self.group.origin()), carry);
        DragPreview { carried: carried.collect(), landing: Some(landing), ..DragPreview::default() }
    }

    fn release(&self, finger: &Finger, board: &Board) -> Option<Reaction> {
        Some(moving(self.tile, self.destination(self.preview(finger, board).fitting()?.origin())))
    }
}

impl Behaviour for JigsawScreen {
    fn update(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Editor(action) => self.act(action, context),
            Action::Touch(touch) => {
                let mut gesture = std::mem::take(&mut self.gesture);
                let grip = |finger: &Finger, _| {
                    let cell = finger.start.cell();
                    Some(Box::new(GroupDrag {
                        tile: self.tile_at(cell)?,
                        cell,
                        group: self.jigsaw().group(cell),
                    }) as _)
                };
                if let Some(action) = gesture.touch(touch, &self.seen, grip) {
                    context.act(action);
                }
                self.gesture = gesture;
            }
            _ => {}
        }
    }

    fn refresh(&mut self, context: &mut Context) -> Option<Destination> {
        let board = context.library.board();
        (*board != self.seen || board.jigsaw.is_none())
            .then(|| Destination::Editor(EditorStart::default()))
    }

    fn cancel(&mut self) {
        (self.focus, self.gesture) = (Focus::Nothing, Gesture::Idle);
    }

    fn route(&self, library: &Library) -> Route {
        Route::Editor(Some(library.current_id()))
    }

    fn scene(&self, Surroundings { library, words, notice }: Surroundings) -> Scene {
        let (mut scene, jigsaw) =
            (Scene::of_layout(&library.showable(&self.picture()), words), self.jigsaw());
        match notice {
            Some(Notice::MayBeTwins(twins)) => scene.emphasise(twins, Emphasis::Faulty),
            Some(other) => scene.mark(other),
            None => {}
        }
        if let Some(tile) = self.focus.piece() {
            scene.sprites[tile].emphasis = Emphasis::Selected;
        }
        if self.focus.tool() == Some(Tool::Parking) {
            scene.exit_choices = Exit::at_corners(scene.size).collect();
        }
        scene.seams = self.open_seams();
        for group in jigsaw.joins.iter().map(|join| jigsaw.group(join[0])) {
            if !scene.groups.contains(&group) {
                scene.groups.push(group);
            }
        }
        scene
    }

    fn panel(&self, Surroundings { words, notice, .. }: Surroundings) -> Panel {
        if let Some(notice) = notice {
            return Sentences::of_notice(notice, &self.seen.layout, words).into();
        }
        let advice = self.seen.draft.controls(&self.seen, self.focus).advice;
        Panel { words: advice.map(|advice| Sentences::aside(advice, words)), has_tools: true }
    }

    fn preview(&self, Surroundings { library, words, .. }: Surroundings) -> Preview {
        let Some(drag) = self.gesture.preview(&self.seen) else { return Preview::default() };
        Preview::of_drag(&drag, &library.showable(&self.picture()), words)
    }

    fn conditions(&self, _: &Library, panel: &Panel) -> Vec<Condition> {
        let own = Condition::those_that_hold([
            (Condition::Editor, true),
            (Condition::Assembling, true),
            (Condition::Tray, panel.has_tools),
            (Condition::CanJoin, self.focus.piece().is_some()),
        ]);
        [own, self.seen.draft.controls(&self.seen, self.focus).conditions].concat()
    }

    fn button_state(&self, action: &Action, library: &Library) -> ButtonState {
        ButtonState::enabled_if(match action {
            Action::Editor(EditorAction::Undo) => library.before_last_edit().is_some(),
            Action::Editor(EditorAction::Press(button)) if button.command == Command::Split => self
                .focused_cell()
                .is_some_and(|cell| self.jigsaw().group(cell).cells().count() > 1),
            _ => true,
        })
    }

    fn key(&self, key: Key, focused: Option<Cell>, _: &Library) -> Option<Action> {
        match key {
            Key::Enter => Some(EditorAction::Tap(Point::centre_of(focused?.rect())).into()),
            Key::Undo => Some(EditorAction::Undo.into()),
            _ => None,
        }
    }

    fn nudge(&self, cell: Cell, direction: Direction, _: &Library) -> Option<Action> {
        let reaction = moving(self.tile_at(cell)?, cell.step(direction));
        reaction
            .edit
            .as_ref()?
            .fits(&self.seen)
            .then(|| EditorAction::Release(Box::new(reaction)).into())
    }
}
