//! Reading the toy through the live camera. What it reads is no board of the library until it is
//! worth solving, or needs the user's correction.

use std::task::Waker;

use unjam_core::{Cell, Layout};

use super::behaviour::{Behaviour, Surroundings};
use super::context::{Context, Destination, EditorStart, ScanStart};
use super::panel::Panel;
use super::solving::{Solving, check};
use crate::actions::{Action, EditorAction, GuideAction, Help, Key, Touch};
use crate::camera::{Camera, CameraAction, CameraEvent, CameraStage, Frame, Subject};
use crate::common::{ButtonState, CameraFailure, Condition, Notice, Point, Sentences};
use crate::library::Library;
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
    /// The board on which the user has chosen the target. That choice beats any later reading's.
    answered: Option<Layout>,
    /// It is said once the board has its solution.
    notice: Option<Notice>,
}

enum Stage {
    Aiming,
    /// The toy in view has nothing left to solve.
    AwaitingNextCard,
    /// The scan goes on meanwhile, and a better view may settle the question with no answer.
    Asking(Question, Box<Board>),
    Solving(Solving),
}

#[derive(Clone, Copy, PartialEq)]
enum Question {
    /// The user is to tap the car that must get out.
    Target,
    Doubts,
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
            answered: None,
            notice: None,
        };
        if let ScanStart::Reread { camera, board, is_target_sure, help, notice } = start {
            (scan.camera, scan.help, scan.notice) = (*camera, help, notice);
            scan.camera.restage(CameraStage::Scanning);
            scan.take_board(*board, is_target_sure, context);
        }
        scan
    }

    fn enter(&mut self, stage: Stage) {
        let is_asking = matches!(stage, Stage::Asking(..));
        self.camera.stage = if is_asking { CameraStage::Asking } else { CameraStage::Scanning };
        self.stage = stage;
    }

    fn take_reading(&mut self, mut seen: LaterSight, is_target_sure: bool, context: &mut Context) {
        if self.finished.as_ref().is_some_and(|it| seen.is_left_of(it)) {
            return self.enter(Stage::AwaitingNextCard);
        }
        self.answered.take_if(|earlier| !seen.is_much_like(earlier));
        if let Some(answered) = &self.answered {
            Choices::of_goal(answered).make_on(&mut seen.board);
        }
        self.take_board(seen.board, is_target_sure || self.answered.is_some(), context);
    }

    fn take_board(&mut self, board: Board, is_target_sure: bool, context: &mut Context) {
        if !is_target_sure {
            self.enter(Stage::Asking(Question::Target, Box::new(board)));
        } else if board.jigsaw.is_some() {
            self.keep(board, context);
            self.hand_to_editor(None, context);
        } else if !board.doubts.is_empty() {
            self.enter(Stage::Asking(Question::Doubts, Box::new(board)));
        } else if matches!(check(&board.layout), Err(Notice::AlreadySolved(_))) {
            self.enter(Stage::AwaitingNextCard);
        } else {
            self.keep(board, context);
            self.solve(context);
        }
    }

    /// Makes it the board at hand.
    fn keep(&mut self, board: Board, context: &mut Context) {
        let library = &mut *context.library;
        let arrival = library.adopt(board);
        // A card that is being set up is read many times over, and only the last reading is kept.
        if let Some(former) = self.camera.provisional.take_if(|it| *it != library.current_id()) {
            library.withdraw(former);
        }
        if arrival.is_new {
            self.camera.provisional = Some(library.current_id());
        }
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

    /// A tap chooses the target, or says that a "?" is right.
    fn answer(&mut self, cell: Cell, context: &mut Context) {
        let Stage::Asking(question, board) = &self.stage else { return };
        let mut board = (**board).clone();
        match (question, board.doubt_at(cell)) {
            (Question::Target, _) if board.layout.piece_at(cell).is_some() => {
                Choices::of_tap(Point::centre_of(cell.rect()), &board).make_on(&mut board);
                self.answered = Some(board.layout.clone());
            }
            (Question::Doubts, Some(confirmed)) => board.doubts.retain(|&it| it != confirmed),
            _ => return,
        }
        self.take_board(board, true, context);
    }

    fn asked(&self) -> Option<&Board> {
        if let Stage::Asking(_, board) = &self.stage { Some(board) } else { None }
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
            Action::Camera(CameraAction::Lift(point)) => {
                if let Some(cell) =
                    self.asked().and_then(|it| self.camera.cell_at(&it.layout, point))
                {
                    self.answer(cell, context);
                }
            }
            Action::Camera(CameraAction::Correct) if let Some(board) = self.asked().cloned() => {
                self.keep(board, context);
                self.hand_to_editor(Some(Notice::Doubtful), context);
            }
            Action::Editor(EditorAction::Solve(_))
                if let Stage::Asking(Question::Doubts, board) = &self.stage =>
            {
                self.keep((**board).clone(), context);
                self.solve(context);
            }
            Action::Camera(action) => self.camera.act(action),
            Action::Guide(GuideAction::SetHinting(is_hinting)) => {
                context.library.change_settings(|settings| settings.prefers_hints = is_hinting);
                self.help = help_for(is_hinting);
                if let Stage::Solving(_) = self.stage {
                    self.solve(context);
                }
            }
            Action::Touch(Touch::Lift(point, _)) | Action::Editor(EditorAction::Tap(point)) => {
                self.answer(point.cell(), context)
            }
            _ => {}
        }
    }

    fn poll(&mut self, waker: &Waker, context: &mut Context) {
        let Stage::Solving(solving) = &mut self.stage else { return };
        match solving.poll(waker, context) {
            Some(Ok((attempt, _))) => {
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
                self.take_reading(seen, is_target_sure, context);
            }
            _ => return false,
        }
        true
    }

    fn route(&self, _: &Library) -> Route {
        self.origin
    }

    fn layout<'a>(&'a self, library: &'a Library) -> &'a Layout {
        self.asked().map_or(library.layout(), |board| &board.layout)
    }

    fn is_working(&self) -> bool {
        matches!(self.stage, Stage::Solving(_))
    }

    fn camera(&self) -> Option<&Camera> {
        Some(&self.camera)
    }

    fn scene(&self, Surroundings { library, words, .. }: Surroundings) -> Scene {
        let mut layout = library.showable(self.layout(library));
        if let Stage::Asking(Question::Doubts, board) = &self.stage {
            return Scene { doubts: board.doubts.clone(), ..Scene::of_layout(&layout, words) };
        }
        // A star and an exit would answer the question with a guess.
        layout.set_target(None);
        Scene { exit: None, ..Scene::of_layout(&layout, words) }
    }

    fn panel(&self, Surroundings { words, .. }: Surroundings) -> Panel {
        let request = match self.stage {
            Stage::Aiming => msg!("camera-aim"),
            Stage::AwaitingNextCard => msg!("camera-next-card"),
            Stage::Asking(Question::Target, _) => msg!("camera-which-target"),
            Stage::Asking(Question::Doubts, _) => {
                let [main, aside] = [msg!("camera-check-doubts"), msg!("camera-doubts-advice")]
                    .map(|it| words.say(it));
                return Sentences { main, aside, ..Sentences::default() }.into();
            }
            Stage::Solving(_) => msg!("wait"),
        };
        Sentences { main: words.say(request), ..Sentences::default() }.into()
    }

    fn live_subject(&self) -> Subject<'_> {
        self.asked().map_or(Subject::Nothing, Subject::Question)
    }

    fn conditions(&self, _: &Library, _: &Panel) -> Vec<Condition> {
        match self.stage {
            Stage::Asking(Question::Target, _) => vec![Condition::Asking],
            Stage::Asking(Question::Doubts, _) => vec![Condition::Asking, Condition::Doubting],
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
