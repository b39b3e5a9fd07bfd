//! Hands each action to the feature that owns it, and passes on what comes of it.

use super::action::{Action, Effect, NoticeAction, Touch};
use super::app::{App, Screen};
use super::job::Done;
use super::sheet::{Sheet, SheetAction, SheetName, Tab};
use crate::camera::CameraStage;
use crate::common::{Notice, Pointer, ScreenName, SettingsAction, Sound};
use crate::editor::{EditorAction, Opening};
use crate::library::{Import, PasteBox, RecentAction, link};
use crate::new_puzzles::{BoxAction, Context, NewPuzzlesAction, Reply};
use crate::photo::{PhotoAction, PhotoSession, Purpose, Recognition};
use crate::player::{Game, Origin, PlayerAction};
use crate::toys::{Edit, ToyBox, examples};

impl App {
    pub fn act(&mut self, action: impl Into<Action>) -> Option<Effect> {
        let believed = self.believed();
        let effect = self.dispatch(action.into());
        if self.believed() != believed
            && believed.is_some()
            && let Some(camera) = &mut self.camera
        {
            // A game's moves are those of the toy, so the toy must be made to match.
            match &self.screen {
                Screen::Player(player) if player.playback().is_played() => {
                    camera.stage = CameraStage::SettingUp
                }
                _ => camera.note_tap(),
            }
        }
        self.keep_up();
        effect
    }

    fn dispatch(&mut self, action: Action) -> Option<Effect> {
        // Whatever else the user does needs the steps to wait.
        if let Screen::Player(player) = &mut self.screen
            && !matches!(action, Action::Player(_) | Action::Job(_))
        {
            player.pause();
        }
        match action {
            Action::Editor(EditorAction::Tap(point)) if self.is_asking_target() => {
                self.choose_target(point)
            }
            Action::Editor(_) if self.is_scan_unfinished() => {}
            Action::Editor(action) => self.edit(action),
            Action::Player(action) => return self.play(action),
            Action::Play(action) => self.take_play_action(action),
            Action::Photo(action) => self.take_photo_action(action),
            Action::Faces(action) => self.take_face_action(action),
            Action::Camera(action) => self.take_camera_action(action),
            Action::Paste(action) => self.paste.act(action),
            Action::Recent(action) => self.change_recent(action),
            Action::NewPuzzles(action) => self.ask_for_puzzles(action),
            Action::ToyBox(action) => self.edit_box(action),
            Action::Settings(action) => self.change_setting(action),
            Action::Sheet(SheetAction::Show(name)) => self.show(name),
            Action::Sheet(SheetAction::ShowTab(wanted)) => {
                self.show(SheetName::Puzzles);
                if let Some(Sheet::Puzzles { tab, .. }) = &mut self.sheet {
                    *tab = wanted;
                }
            }
            Action::Sheet(SheetAction::Close) => self.sheet = None,
            Action::Sheet(SheetAction::CopyByHand(text)) => self.sheet = Some(Sheet::Copy(text)),
            Action::Sheet(SheetAction::Pick(place)) => return self.pick(place),
            Action::Notice(action) => return self.answer_notice(action),
            Action::Job(action) => self.steer_job(action),
            Action::Touch(touch) => return self.touch(touch),
            Action::Open(opening) => self.open(opening),
            Action::Solve(help) => self.solve(help),
            Action::Resume(place) => {
                self.start_afresh();
                self.resume(place);
            }
            Action::ShowEditor => self.go_to(Screen::Editor),
            Action::ShowHome => self.go_to(Screen::Home),
            Action::ChooseToy(toy) => {
                self.go_to(Screen::Home);
                self.editor.show(toy);
            }
            Action::Draw => self.start_drawing(),
            Action::UseBlocks => self.use_blocks(),
            Action::Continue => self.go_on(),
            Action::GoOnFrom(recognition) => self.go_on_from(*recognition),
            Action::MatchByHand => self.match_by_hand(),
            Action::MoveCursor(cell) => {
                self.cursor = cell;
                return Some(Effect::FocusCursor);
            }
            Action::Ask(effect @ (Effect::ShareLink | Effect::CopyBoard | Effect::CopySteps)) => {
                self.sheet = None;
                return (!self.layout().pieces.is_empty()).then_some(effect);
            }
            Action::Ask(Effect::SaveBackup) => {
                self.sheet = None;
                return Some(Effect::SaveBackup);
            }
            Action::Restore(stored) => self.restore_backup(&stored),
            Action::Ask(effect) => return Some(effect),
        }
        None
    }

    /// A search, a notice and a finger that is still down are all about the board as it stood.
    pub(super) fn start_afresh(&mut self) {
        self.job = None;
        self.sheet = None;
        self.notices.clear();
        self.pointer().let_go();
    }

    pub(super) fn show(&mut self, name: SheetName) {
        if name == SheetName::Puzzles {
            // The board at hand is listed too, so that it can be given a name.
            self.recent.adopt(self.editor.board());
        }
        self.paste.forget_trouble();
        self.sheet = Some(Sheet::new(name, &self.recent));
    }

    fn pointer(&mut self) -> &mut dyn Pointer {
        match &mut self.screen {
            Screen::Player(player) => player.as_mut(),
            Screen::Home | Screen::Editor => &mut self.editor,
        }
    }

    fn touch(&mut self, touch: Touch) -> Option<Effect> {
        match touch {
            Touch::Lift(point, _) if self.is_asking_target() => self.choose_target(point),
            _ if self.is_scan_unfinished() => {}
            Touch::Press(point, Some(shape)) if self.player().is_none() => {
                self.editor.press_in_tray(point, shape)
            }
            Touch::Press(point, _) => self.pointer().press(point),
            Touch::Drag(point) => {
                let is_blocked = |app: &Self| {
                    app.player().is_some_and(|it| it.is_blocked() && it.playback().is_played())
                };
                let was_blocked = is_blocked(self);
                self.pointer().drag(point);
                self.sounds.extend((is_blocked(self) && !was_blocked).then_some(Sound::Bump));
            }
            Touch::Cancel => self.pointer().let_go(),
            Touch::Lift(point, button) => {
                self.pointer().drag(point);
                let pressed = button.filter(|_| self.editor.is_tapping());
                let own = match &mut self.screen {
                    Screen::Player(player) => player.release().map(Action::from),
                    Screen::Home | Screen::Editor => self.editor.release().map(Action::from),
                };
                return self.dispatch(pressed.map(|action| *action).or(own)?);
            }
        }
        None
    }

    fn answer_notice(&mut self, action: NoticeAction) -> Option<Effect> {
        match action {
            NoticeAction::Tell(notice) => self.notices.tell(notice),
            NoticeAction::Warn(notice) => self.notices.warn(notice),
            NoticeAction::Accept(place) => {
                let offer = self.notice()?.offers(self.layout()).into_iter().nth(place)?;
                self.start_afresh();
                return offer.actions.into_iter().filter_map(|action| self.dispatch(action)).last();
            }
            NoticeAction::Dismiss => {
                self.start_afresh();
                self.editor.deselect();
            }
        }
        None
    }

    fn edit(&mut self, action: EditorAction) {
        self.start_afresh();
        if self.screen() != ScreenName::Editor {
            return;
        }
        // The plus and minus buttons are pressed several times over.
        if let EditorAction::Step(..) | EditorAction::Edit(Edit::ToggleLanes) = action {
            self.show(SheetName::Board);
        }
        self.notices.tell(self.editor.act(action, &mut self.recent));
    }

    pub(super) fn open(&mut self, opening: Opening) {
        if let Opening::Link(fragment, Import { layout: Some(layout), trouble: None }) = &opening
            && link::asks_to_play(fragment)
        {
            // The board shows at once, and stays if it proves to have no solution.
            self.go_to(Screen::Editor);
            self.editor.put(layout.clone().into(), &mut self.recent);
            return self.start_game(layout.clone(), Game::new(Origin::Card, None));
        }
        let keeps_model = matches!(opening, Opening::OwnAddress(_));
        let opened = self.editor.open(opening, &mut self.recent);
        let keeps_screen = opened.is_present && self.screen() != ScreenName::Home;
        self.model.take_if(|_| opened.shows_board && !keeps_model);
        if (opened.shows_board || opened.is_present) && !keeps_screen {
            self.go_to(Screen::Editor);
        } else if opened.notice.is_some() {
            self.start_afresh();
        }
        self.notices.tell(opened.notice);
    }

    /// What it does to take the board that the open sheet offers, if it offers one at this place.
    pub(crate) fn picking(&self, place: usize) -> Option<Action> {
        Some(match self.sheet()? {
            Sheet::Puzzles { tab: Tab::Classics, .. } => {
                let toy = self.layout().toy();
                Opening::Import(examples(toy).get(place)?.layout(toy).into()).into()
            }
            Sheet::Puzzles { tab: Tab::Mine, mine } => {
                Opening::Board(mine.board(place)?.clone()).into()
            }
            Sheet::Paste => Opening::Import(self.paste.drawable()?.clone()).into(),
            Sheet::Photo(session) => match session.purpose() {
                Purpose::Board => Opening::Board(session.board()?.clone()).into(),
                Purpose::Player => Action::GoOnFrom(Box::new(session.recognition()?.clone())),
                Purpose::ToyBox => BoxAction::Fill(ToyBox::of(&session.board()?.layout)?).into(),
            },
            Sheet::WayUp(matches) => {
                Action::GoOnFrom(Box::new(Recognition::Known(matches.get(place)?.clone())))
            }
            _ => return None,
        })
    }

    fn pick(&mut self, place: usize) -> Option<Effect> {
        let action = self.picking(place)?;
        // A text whose board has been taken must not wait in the box for the next one.
        if let Some(Sheet::Paste) = self.sheet.take() {
            self.paste = PasteBox::default();
        }
        self.dispatch(action)
    }

    fn change_recent(&mut self, action: RecentAction) {
        let Some(Sheet::Puzzles { mine, .. }) = &mut self.sheet else { return };
        let deleted = if let RecentAction::ToggleDeleted(place) = action {
            mine.board(place).cloned()
        } else {
            None
        };
        mine.act(action, &mut self.recent);
        if let Some(board) = deleted {
            self.forget_deleted_faces(&board.layout);
        }
    }

    fn take_photo_action(&mut self, action: PhotoAction) {
        if let (PhotoAction::Loaded(percent), Some(camera)) = (&action, &mut self.camera) {
            camera.note_loaded(*percent);
        }
        if let Some(session) = PhotoSession::begun_by(&action, self.photo()) {
            self.camera = None;
            self.sheet = Some(Sheet::Photo(Box::new(session.believing(Some(self.belief())))));
        }
        if let Some(Sheet::Photo(session)) = &mut self.sheet {
            session.act(action, self.new_puzzles.toy_box());
        }
    }

    pub(super) fn ask_for_puzzles(&mut self, action: NewPuzzlesAction) {
        let context = Context {
            like: &self.editor.board().layout,
            recent: &self.recent,
            worker: &self.worker,
            address: &self.site,
            solved_in: self.solved_in(),
            is_level_shown: self.sheet_name() == Some(SheetName::Levels),
        };
        match self.new_puzzles.act(action, context) {
            Reply::Nothing => {}
            Reply::ShowLevels => self.show(SheetName::Levels),
            Reply::Start(job) => {
                self.start_afresh();
                self.job = Some(
                    job.map(|made| made.map_or(Done::Told(Notice::NoWorker), Done::Made)).into(),
                );
            }
        }
    }

    fn edit_box(&mut self, action: BoxAction) {
        let chosen = if let Some(Sheet::ToyBox { chosen }) = self.sheet { chosen } else { None };
        let chosen = self.new_puzzles.edit_box(action, chosen, &self.editor.board().layout);
        self.sheet = Some(Sheet::ToyBox { chosen });
    }

    fn change_setting(&mut self, action: SettingsAction) {
        self.settings.act(action);
        let player_action = match action {
            SettingsAction::SetLanguage(_)
            | SettingsAction::ToggleMute
            | SettingsAction::ToggleSmallNumbers => return,
            SettingsAction::ToggleReadAloud => return self.notices.clear(),
            SettingsAction::SetCount(_) => PlayerAction::Recount,
            SettingsAction::SetByRows(_) => PlayerAction::Replan,
        };
        self.start_afresh();
        self.play(player_action);
    }
}
