//! What the user is being told.

use crate::common::Notice;

#[derive(Default)]
pub struct Notices {
    shown: Option<Notice>,
    /// It is given only once, so it waits until nothing else would hide it.
    warning: Option<Notice>,
}

impl Notices {
    pub fn shown(&self) -> Option<&Notice> {
        self.shown.as_ref()
    }

    /// With `None`, what is shown stays.
    pub fn tell(&mut self, notice: impl Into<Option<Notice>>) {
        self.shown = notice.into().or(self.shown.take());
    }

    pub fn tell_if_silent(&mut self, notice: Option<Notice>) {
        self.shown = self.shown.take().or(notice);
    }

    pub fn clear(&mut self) {
        self.shown = None;
    }

    pub fn warn(&mut self, warning: Notice) {
        self.warning = Some(warning);
    }

    pub fn give_warning(&mut self) {
        self.shown = self.shown.take().or_else(|| self.warning.take());
    }
}
