//! The ways between Home and the others.

use super::app::{App, Screen};
use crate::SheetName;
use crate::common::{Notice, ScreenName};
use crate::editor::{EditorAction, Opening};
use crate::photo::PhotoSession;
use crate::player::Resume;
use crate::toys::blank_blocks;
use crate::toys::{Board, Edit};

impl App {
    pub fn screen(&self) -> ScreenName {
        match self.screen {
            Screen::Home => ScreenName::Home,
            Screen::Editor => ScreenName::Editor,
            Screen::Player(_) => ScreenName::Player,
        }
    }

    /// Whether the board is half drawn or half solved.
    pub(crate) fn is_midway(&self) -> bool {
        match self.saved_progress() {
            Some(progress) => progress.is_midway(),
            None => self.editor.board().is_users_own(),
        }
    }

    pub(super) fn go_to(&mut self, screen: Screen) {
        self.start_afresh();
        self.model.take_if(|_| matches!(screen, Screen::Home));
        (self.screen, self.camera) = (screen, None);
    }

    pub(super) fn go_on(&mut self) {
        self.go_to(Screen::Editor);
        self.resume(Resume::Furthest);
    }

    /// The picture that is being read stays in view, to be copied.
    pub(super) fn use_blocks(&mut self) {
        let (model, layout) = match self.photo() {
            Some(session) => (
                session.model(),
                session.board().map_or_else(blank_blocks, |it| it.layout.as_blocks()),
            ),
            None => (self.model, self.layout().as_blocks()),
        };
        self.open(Opening::Board(layout.into()));
        self.model = model;
        // Its size is most likely what was wrong.
        self.show(SheetName::Board);
    }

    /// An unfinished drawing stays. Any other board makes way, and is kept among the recent ones.
    pub(super) fn start_drawing(&mut self) {
        self.model = self.photo().and_then(PhotoSession::model);
        self.go_to(Screen::Editor);
        let was_midway = self.is_midway();
        if was_midway && self.saved_progress().is_none() {
            return;
        }
        // A game's board may be of another size than the family's toy.
        let toy = self.layout().toy();
        let was_game = self.saved_progress().is_some_and(|it| it.latest.game.is_some());
        let own_size = self.new_puzzles.size(toy).unwrap_or(toy.rules().usual_size());
        let is_other_size = was_game && own_size != self.layout().size;
        if is_other_size {
            self.editor.put(Board::bare(toy, own_size), &mut self.recent);
        } else {
            self.editor.act(EditorAction::Edit(Edit::Clear), &mut self.recent);
        }
        self.notices.tell(was_midway.then_some(Notice::PutAway));
    }
}
