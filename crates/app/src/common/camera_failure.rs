//! Why the camera is not open.

use crate::i18n::Message;
use crate::msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraFailure {
    Absent,
    NoHttps,
    Denied,
    /// It would not start, or stopped giving frames.
    Stopped,
    NoReader,
    /// It has seen no toy for a minute.
    Idle,
    /// The page was closed behind the camera app, and the photo was lost.
    Interrupted,
}

impl CameraFailure {
    /// Tells it by the name of the error that `getUserMedia` gave.
    pub fn of_error(name: &str) -> Self {
        match name {
            "NotAllowedError" | "SecurityError" => Self::Denied,
            "NotFoundError" | "NotSupportedError" | "OverconstrainedError" => Self::Absent,
            _ => Self::Stopped,
        }
    }

    /// Whether trying again would most likely fail again. A prompt that was only dismissed gives the
    /// same error as a refusal, and the next tap prompts again, so `Denied` does not last.
    pub(crate) fn lasts(self) -> bool {
        matches!(self, Self::Absent | Self::NoHttps)
    }

    pub(crate) fn message(self) -> Message {
        match self {
            Self::Absent => msg!("camera-absent"),
            Self::NoHttps => msg!("camera-no-https"),
            Self::Denied => msg!("camera-denied"),
            Self::Stopped => msg!("camera-stopped"),
            Self::NoReader => msg!("photo-no-reader"),
            Self::Idle => msg!("camera-idle"),
            Self::Interrupted => msg!("camera-interrupted"),
        }
    }
}
