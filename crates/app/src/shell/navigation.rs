//! The ways between Home and the others.

use super::app::{App, Screen};
use crate::common::{Notice, ScreenName};
use crate::editor::EditorAction;
use crate::player::Resume;
use crate::toys::Edit;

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
        (self.screen, self.camera) = (screen, None);
    }

    pub(super) fn go_on(&mut self) {
        self.go_to(Screen::Editor);
        self.resume(Resume::Furthest);
    }

    /// An unfinished drawing stays. Any other board makes way, and is kept among the recent ones.
    pub(super) fn start_drawing(&mut self) {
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
        let edit = if is_other_size { Edit::Resize(own_size) } else { Edit::Clear };
        self.editor.act(EditorAction::Edit(edit), &mut self.recent);
        self.notices.tell(was_midway.then_some(Notice::PutAway));
    }
}
