//! What the user is being told.

use std::collections::VecDeque;

use crate::common::Notice;

#[derive(Default)]
pub struct Notices {
    shown: Option<Notice>,
    is_warning_shown: bool,
    /// Each is given only once, so it waits until nothing else would hide it.
    warnings: VecDeque<Notice>,
}

impl Notices {
    pub fn shown(&self) -> Option<&Notice> {
        self.shown.as_ref()
    }

    pub fn tell(&mut self, notice: Notice) {
        (self.shown, self.is_warning_shown) = (Some(notice), false);
    }

    pub fn clear(&mut self) {
        (self.shown, self.is_warning_shown) = (None, false);
    }

    pub fn warn(&mut self, warning: Notice) {
        if self.shown.as_ref() != Some(&warning) && !self.warnings.contains(&warning) {
            self.warnings.push_back(warning);
        }
    }

    pub fn give_warning(&mut self) {
        if self.shown.is_none() {
            self.shown = self.warnings.pop_front();
            self.is_warning_shown = self.shown.is_some();
        }
    }

    /// The page opens its address as it starts, before a warning can have been read.
    pub fn put_off_warning(&mut self) {
        if std::mem::take(&mut self.is_warning_shown)
            && let Some(warning) = self.shown.take()
        {
            self.warnings.push_front(warning);
        }
    }
}
