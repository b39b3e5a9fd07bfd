//! Merges a backup with what this device has. Where only one of two things can stay, a choice that
//! was made here does.

use unjam_core::Toy;

use super::app::App;
use crate::common::{Notice, ScreenName};
use crate::library::RecentBoard;
use crate::player::Resume;
use crate::storage::{Loaded, Saved};

impl App {
    pub(super) fn restore_backup(&mut self, stored: &str) {
        self.start_afresh();
        let notice = match Saved::read(stored) {
            (_, Loaded::Newer) => Notice::NewerBackup,
            (None, _) => Notice::NotABackup,
            (Some(saved), loaded) => {
                Notice::Restored { added: self.merge(saved), is_whole: loaded == Loaded::Whole }
            }
        };
        self.notices.tell(notice);
    }

    /// Gives the number of boards that were not here before.
    fn merge(&mut self, saved: Saved) -> usize {
        self.settings.fill_from(saved.settings);
        self.new_puzzles.fill_from(&saved.levels, &saved.sizes, saved.toy_box, &saved.had);
        Toy::ALL.iter().zip(&saved.stars).for_each(|(&toy, row)| self.stars.award_row(toy, row));

        let had = self.recent.all().len();
        for record in saved.recent {
            self.recent.restore(record);
        }
        let is_at_home = self.screen() == ScreenName::Home;
        for board in saved.boards.into_iter().filter(|board| board.is_users_own()) {
            self.recent.restore(RecentBoard::new(board.clone(), 0, None));
            let own = self.editor.drawings()[board.layout.toy() as usize].board();
            if is_at_home && !own.is_users_own() && self.recent.progress(&own.layout).is_none() {
                self.editor.restore(board);
            }
        }
        // The player would otherwise save its own place over one that has just come.
        if self.playing().is_some() {
            self.resume(Resume::Latest);
        }
        self.recent.all().len().saturating_sub(had)
    }
}
