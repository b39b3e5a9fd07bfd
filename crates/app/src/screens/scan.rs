//! Reading the toy through the live camera. What it reads is no board of the library until it is
//! worth solving, or needs the user's correction.

use std::task::Waker;

use unjam_core::{Cell, Layout};

use super::behaviour::{Behaviour, Surroundings};
use super::context::{Context, Destination, EditorStart, ScanStart};
use super::panel::Panel;
use super::solving::{Solving, check};
use crate::actions::{Action, EditorAction, GuideAction, Help, Key, Touch};
use crate::camera::{Camera, CameraAction, CameraEvent, CameraStage, Frame};
use crate::common::{ButtonState, CameraFailure, Condition, Notice, Point, Sentences};
use crate::library::{Library, is_same_puzzle};
use crate::msg;
use crate::photo::{Choices, LaterSight, PhotoAction, Purpose};
use crate::playback::Playback;
use crate::scene::Scene;
use crate::storage::Route;
use crate::toys::Board;

pub struct Scan {
    camera: Camera,
    stage: Stage,
    help: Help,
    /// Cancel leads back here.
    origin: Route,
    /// The toy as the last solution left it. It is most likely still in view.
    finished: Option<Layout>,
    /// It is said once the board has its solution.
    notice: Option<Notice>,
}

enum Stage {
    Aiming,
    /// The toy in view has nothing left to solve.
    AwaitingNextCard,
    /// The user is to tap the car that must get out.
    AskingTarget(Box<Board>),
    Solving(Solving),
}

fn help_for(prefers_hints: bool) -> Help {
    if prefers_hints { Help::OnRequest } else { Help::Steps }
}

impl Scan {
    pub fn new(start: ScanStart, context: &mut Context) -> Self {
        let library = &*context.library;
        let latest =
            library.attempts_of(library.current_id()).next().filter(|(_, it)| it.is_finished);
        let mut scan = Self {
            camera: Camera::new(CameraStage::Scanning),
            stage: Stage::Aiming,
            help: help_for(library.settings().prefers_hints),
            origin: if matches!(start, ScanStart::FromHome) {
                Route::Home
            } else {
                Route::Editor(None)
            },
            finished: latest
                .and_then(|(_, it)| Some(Playback::replayed(library, it)?.present_layout())),
            notice: None,
        };
        if let ScanStart::Reread { camera, board, is_target_sure, help } = start {
            (scan.camera, scan.help, scan.notice) = (*camera, help, Some(Notice::Corrected));
            scan.take_board(*board, is_target_sure, context);
        }
        scan
    }

    fn enter(&mut self, stage: Stage) {
        let is_asking = matches!(stage, Stage::AskingTarget(_));
        self.camera.stage =
            if is_asking { CameraStage::AskingTarget } else { CameraStage::Scanning };
        self.stage = stage;
    }

    fn take_board(&mut self, board: Board, is_target_sure: bool, context: &mut Context) {
        if !is_target_sure {
            return self.enter(Stage::AskingTarget(Box::new(board)));
        }
        if board.jigsaw.is_none() && matches!(check(&board.layout), Err(Notice::AlreadySolved(_))) {
            return self.enter(Stage::AwaitingNextCard);
        }
        let (library, is_doubtful) = (&mut *context.library, !board.doubts.is_empty());
        let needs_user = is_doubtful || board.jigsaw.is_some();
        let arrival = library.adopt(board);
        // A card that is being set up is read many times over, and only the last reading is kept.
        if let Some(former) = self.camera.provisional.take_if(|it| *it != library.current_id()) {
            library.withdraw(former);
        }
        if arrival.is_new {
            self.camera.provisional = Some(library.current_id());
        }
        if needs_user {
            return self.hand_to_editor(is_doubtful.then_some(Notice::Doubtful), context);
        }
        self.solve(context);
    }

    fn solve(&mut self, context: &mut Context) {
        match Solving::start(self.help, context) {
            Ok(solving) => self.enter(Stage::Solving(solving)),
            Err(notice) => self.hand_to_editor(Some(notice), context),
        }
    }

    fn hand_to_editor(&self, notice: Option<Notice>, context: &mut Context) {
        context.go(Destination::Editor(EditorStart {
            fault: notice.clone(),
            help: None,
            follows: true,
        }));
        context.tell(notice);
    }

    fn choose_target(&mut self, point: Point, context: &mut Context) {
        if let Stage::AskingTarget(board) = &self.stage
            && board.layout.piece_at(point.cell()).is_some()
        {
            let mut board = (**board).clone();
            Choices::of_tap(point, &board).make_on(&mut board);
            self.take_board(board, true, context);
        }
    }

    fn leave(&self, context: &mut Context) {
        if self.origin == Route::Home {
            context.go(Destination::Home)
        } else {
            context.go_to_editor()
        }
    }

    /// A photo takes the camera's place.
    fn fail(&self, failure: CameraFailure, context: &mut Context) {
        self.leave(context);
        context.act(PhotoAction::ReplaceCamera(Purpose::Board, failure));
    }
}

impl Behaviour for Scan {
    fn update(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Camera(CameraAction::Leave) => self.leave(context),
            Action::Camera(CameraAction::Failed(failure)) => self.fail(failure, context),
            Action::Camera(action) => self.camera.act(action),
            Action::Guide(GuideAction::SetHinting(is_hinting)) => {
                context.library.change_settings(|settings| settings.prefers_hints = is_hinting);
                self.help = help_for(is_hinting);
                if let Stage::Solving(_) = self.stage {
                    self.solve(context);
                }
            }
            Action::Touch(Touch::Lift(point, _)) | Action::Editor(EditorAction::Tap(point)) => {
                self.choose_target(point, context)
            }
            _ => {}
        }
    }

    fn poll(&mut self, waker: &Waker, context: &mut Context) {
        let Stage::Solving(solving) = &mut self.stage else { return };
        match solving.poll(waker, context) {
            Some(Ok(attempt)) => {
                context.go(Destination::Attempt(attempt, Some(Box::new(self.camera.clone()))));
                context.tell(self.notice.take());
            }
            Some(Err(notice)) => self.hand_to_editor(Some(notice), context),
            None => {}
        }
    }

    fn see(&mut self, frame: Frame, context: &mut Context) -> bool {
        let is_current = frame.believed.is_none() && !matches!(self.stage, Stage::Solving(_));
        match self.camera.see(frame, is_current) {
            Some(CameraEvent::Idle) => self.fail(CameraFailure::Idle, context),
            Some(CameraEvent::Read { reading, is_target_sure }) => {
                let seen = LaterSight::of(reading, Some(&context.library.settings().toy_box));
                match &self.stage {
                    // The board must hold still under the user's finger.
                    Stage::AskingTarget(asked)
                        if is_same_puzzle(&asked.layout, &seen.board.layout) =>
                    {
                        return false;
                    }
                    Stage::AskingTarget(asked)
                        if !is_target_sure && seen.has_pieces_of(&asked.layout) =>
                    {
                        return false;
                    }
                    _ if self.finished.as_ref().is_some_and(|it| seen.is_left_of(it)) => {
                        self.enter(Stage::AwaitingNextCard)
                    }
                    _ => self.take_board(seen.board, is_target_sure, context),
                }
            }
            _ => return false,
        }
        true
    }

    fn route(&self, _: &Library) -> Route {
        self.origin
    }

    fn layout<'a>(&'a self, library: &'a Library) -> &'a Layout {
        if let Stage::AskingTarget(board) = &self.stage { &board.layout } else { library.layout() }
    }

    fn is_working(&self) -> bool {
        matches!(self.stage, Stage::Solving(_))
    }

    fn camera(&self) -> Option<&Camera> {
        Some(&self.camera)
    }

    fn scene(&self, Surroundings { library, words, .. }: Surroundings) -> Scene {
        // A star and an exit would answer the question with a guess.
        let mut layout = library.showable(self.layout(library));
        layout.set_target(None);
        Scene { exit: None, ..Scene::of_layout(&layout, words) }
    }

    fn panel(&self, Surroundings { words, .. }: Surroundings) -> Panel {
        let request = match self.stage {
            Stage::Aiming => msg!("camera-aim"),
            Stage::AwaitingNextCard => msg!("camera-next-card"),
            Stage::AskingTarget(_) => msg!("camera-which-target"),
            Stage::Solving(_) => msg!("wait"),
        };
        Sentences { main: words.say(request), ..Sentences::default() }.into()
    }

    fn conditions(&self, _: &Library, _: &Panel) -> Vec<Condition> {
        match self.stage {
            Stage::AskingTarget(_) => vec![Condition::AskingTarget],
            _ => vec![Condition::Scanning, Condition::ChoosesHelp],
        }
    }

    fn button_state(&self, action: &Action, _: &Library) -> ButtonState {
        let Action::Guide(GuideAction::SetHinting(own)) = action else { return ButtonState::Plain };
        ButtonState::Pressed(*own == (self.help != Help::Steps))
    }

    fn key(&self, key: Key, focused: Option<Cell>, _: &Library) -> Option<Action> {
        let cell = focused?;
        (key == Key::Enter).then(|| EditorAction::Tap(Point::centre_of(cell.rect())).into())
    }
}
