//! What the user has chosen once and for all boards.

use unjam_core::{Count, SheetId};

use crate::i18n::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub count: Count,
    /// A toy that has a taught way follows it, and not the shortest.
    pub by_rows: bool,
    pub reads_aloud: bool,
    pub is_muted: bool,
    pub pace: Pace,
    /// Picture tiles show their numbers too.
    pub has_small_numbers: bool,
    /// In Play, tiles wear this picture.
    pub own_picture: Option<SheetId>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SettingsAction {
    SetLanguage(Language),
    SetCount(Count),
    SetByRows(bool),
    ToggleReadAloud,
    ToggleMute,
    ToggleSmallNumbers,
}

impl Settings {
    /// Mute silences the voice too, and switching the voice on ends Mute.
    pub fn is_speaking(&self) -> bool {
        self.reads_aloud && !self.is_muted
    }

    /// Takes a backup's choice wherever none has been made here.
    pub(crate) fn fill_from(&mut self, backup: Self) {
        self.language = self.language.or(backup.language);
        self.own_picture = self.own_picture.or(backup.own_picture);
        if self.count == Count::default() {
            self.count = backup.count;
        }
        if self.pace == Pace::default() {
            self.pace = backup.pace;
        }
        self.by_rows |= backup.by_rows;
        self.reads_aloud |= backup.reads_aloud;
        self.is_muted |= backup.is_muted;
        self.has_small_numbers |= backup.has_small_numbers;
    }

    pub(crate) fn act(&mut self, action: SettingsAction) {
        match action {
            SettingsAction::SetLanguage(language) => self.language = Some(language),
            SettingsAction::SetCount(count) => self.count = count,
            SettingsAction::SetByRows(by_rows) => self.by_rows = by_rows,
            SettingsAction::ToggleReadAloud if self.is_speaking() => self.reads_aloud = false,
            SettingsAction::ToggleReadAloud => (self.reads_aloud, self.is_muted) = (true, false),
            SettingsAction::ToggleMute => self.is_muted ^= true,
            SettingsAction::ToggleSmallNumbers => self.has_small_numbers ^= true,
        }
    }
}

/// The seconds that each step shows for, when they play by themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace(u32);

impl Default for Pace {
    fn default() -> Self {
        Self(5)
    }
}

impl Pace {
    const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(5), Self(8), Self(12)];

    pub fn from_seconds(seconds: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|pace| pace.0 == seconds)
    }

    pub fn seconds(self) -> u32 {
        self.0
    }

    /// So many notches slower, or faster if negative.
    pub fn slower(self, notches: i32) -> Option<Self> {
        let place = Self::ALL.iter().position(|&pace| pace == self)?;
        Self::ALL.get(place.checked_add_signed(notches as isize)?).copied()
    }
}
