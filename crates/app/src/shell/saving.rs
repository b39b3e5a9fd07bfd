//! The app as stored text, and back.

use unjam_core::Toy;

use super::app::{App, Screen};
use crate::common::ScreenName;
use crate::player::{Resume, SavedProgress};
use crate::storage::{Loaded, Saved};

impl App {
    pub fn save(&self) -> String {
        let saved = Saved {
            settings: self.settings,
            toy: self.layout().toy(),
            screen: self.screen(),
            boards: self.editor.drawings().iter().map(|drawing| drawing.board().clone()).collect(),
            recent: self.recent.all().to_vec(),
            deletions: self.recent.deletions().to_vec(),
            levels: self.new_puzzles.levels().iter().copied().map(Some).collect(),
            sizes: Toy::ALL.iter().map(|&toy| self.new_puzzles.size(toy)).collect(),
            stars: Toy::ALL.iter().map(|&toy| self.stars.row(toy).to_vec()).collect(),
            toy_box: self.new_puzzles.toy_box().clone(),
            had: self.new_puzzles.had().to_vec(),
        };
        saved.write()
    }

    /// Takes whatever can be read of what an earlier visit saved. It may leave a job to do.
    pub fn load(&mut self, text: &str) -> Loaded {
        let (saved, mut loaded) = Saved::read(text);
        let Some(mut saved) = saved else { return loaded };
        for board in saved.boards.drain(..) {
            self.editor.restore(board);
        }
        self.editor.show(saved.toy);
        let screen = saved.screen;
        self.take_in(saved);
        let latest = |progress: &SavedProgress| progress.playback(Resume::Latest, self.layout());
        if self.saved_progress().is_some_and(|progress| latest(progress).is_none()) {
            self.recent.keep(self.editor.board(), None);
            loaded = Loaded::Damaged;
        }
        // A visit starts at Home unless the last one was broken off.
        let is_finished = self.saved_progress().is_some_and(|it| it.latest.is_finished());
        match screen {
            ScreenName::Player if !is_finished => {
                self.screen = Screen::Editor;
                self.resume(Resume::Latest);
            }
            ScreenName::Editor if self.is_midway() => self.screen = Screen::Editor,
            _ => {}
        }
        loaded
    }

    /// Takes in what another tab has saved, so that saving here loses none of it.
    pub fn absorb(&mut self, text: &str) -> Loaded {
        let (saved, loaded) = Saved::read(text);
        if let Some(saved) = saved {
            self.take_in(saved);
        }
        loaded
    }

    fn take_in(&mut self, saved: Saved) {
        self.settings = saved.settings;
        self.new_puzzles.restore(&saved.levels, saved.toy_box, saved.had);
        for (&toy, size) in Toy::ALL.iter().zip(saved.sizes) {
            size.into_iter().for_each(|size| self.new_puzzles.set_size(toy, size));
        }
        Toy::ALL.iter().zip(&saved.stars).for_each(|(&toy, row)| self.stars.award_row(toy, row));
        self.recent.merge(saved.recent, saved.deletions);
        for board in saved.boards.iter().filter(|board| !self.editor.has_drawn(&board.layout)) {
            self.recent.adopt(board);
        }
    }
}
