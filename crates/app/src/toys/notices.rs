//! Each notice in words.

use unjam_core::Repair;

use super::faults::mending_message;
use super::piece_name::PieceName;
use super::presenter;
use super::tiles::parity_message;
use crate::common::{GoalChange, Guess, Loss, Notice, RestoreReport};
use crate::i18n::Message;
use crate::msg;

impl Notice {
    pub(crate) fn message(&self) -> Message {
        match *self {
            Self::EmptyBoard(toy) => presenter(toy).phrases().empty_board,
            Self::AlreadySolved(toy) => presenter(toy).phrases().already_solved,
            Self::Unsolvable(toy) => presenter(toy).phrases().unsolvable,
            Self::Fault(ref fault) => mending_message(fault),
            Self::AboutText(ref remark) => remark.message.clone(),
            Self::Miscopied(ref guess) => question(guess),
            Self::Impossible(fix) => parity_message(fix),
            Self::Changed { loss, goal } => {
                let changes = loss.map(lost).into_iter().chain(goal.map(changed));
                Message::sentences(changes).expect("an edit that changes nothing is not told")
            }
            Self::Detour { left } => msg!("detour", left = Message::from(left)),
            Self::Resumable(ref stops) => msg!("resumable", counter = stops[0].label.clone()),
            Self::HasTwin(_, Some(ref name)) => msg!("has-named-twin", name),
            Self::HasTwin(_, None) => msg!("has-twin"),
            Self::Mended => msg!("mended"),
            Self::DeletedElsewhere => msg!("deleted-elsewhere"),
            Self::FacesNotSaved => msg!("faces-not-saved"),
            Self::FacesMissing => msg!("faces-missing"),
            Self::OtherLooks(_) => msg!("other-looks"),
            Self::NoTextReader => msg!("no-text-reader"),
            Self::NoWorker => msg!("no-worker"),
            Self::NoWords => msg!("no-words"),
            Self::Limit => msg!("limit"),
            Self::Unprovable => msg!("unprovable"),
            Self::Stranded { ref why, .. } => why.clone(),
            Self::Misassembled(_) => msg!("picture-misassembled"),
            Self::CheckPicture => msg!("picture-impossible"),
            Self::MayBeTwins(_) => msg!("picture-twins"),
            Self::PictureUntouched => msg!("picture-untouched"),
            Self::NoPicture => msg!("photo-not-an-image"),
            Self::OtherShape(_) => msg!("other-shape"),
            Self::NoRoom => msg!("no-room"),
            Self::Replaced => msg!("replaced"),
            Self::PutAway => msg!("put-away"),
            Self::DamagedLink => msg!("damaged-link"),
            Self::NewerLink => msg!("newer-link"),
            Self::StorageDamaged => msg!("storage-damaged"),
            Self::StorageNewer => msg!("storage-newer"),
            Self::StorageFailed => msg!("storage-failed"),
            Self::StorageFull => msg!("storage-full"),
            Self::BackupSaved => msg!("backup-saved"),
            Self::BackupImpossible => msg!("backup-impossible"),
            Self::Restored(report) => restored(report),
            Self::NotABackup => msg!("not-a-backup"),
            Self::NewerBackup => msg!("newer-backup"),
            Self::StartsEmpty => msg!("starts-empty"),
            Self::MaySleep => msg!("may-sleep"),
            Self::LinkCopied => msg!("link-copied"),
            Self::TextCopied => msg!("text-copied"),
            Self::CameraClosed(failure) => failure.message(),
            Self::Corrected => msg!("camera-corrected"),
            Self::MatchTheToy => msg!("match-the-toy"),
            Self::OtherPuzzle => msg!("other-puzzle"),
            Self::Doubtful => msg!("doubtful"),
        }
    }
}

fn question(guess: &Guess) -> Message {
    let piece = Message::from(PieceName::Outlined(guess.kind, None));
    match guess.suspect.repair {
        Repair::Redraw(_) => msg!("guess-redraw", piece),
        Repair::Remove => msg!("guess-remove", piece),
        Repair::Aim(_) if guess.is_target => msg!("guess-exit"),
        Repair::Aim(_) => msg!("guess-target", piece),
    }
}

impl Guess {
    /// The caption of the button that makes the mend. A bare "Yes" would not say what it does.
    pub(crate) fn act(&self) -> Message {
        match self.suspect.repair {
            Repair::Redraw(_) => msg!("repair-redraw"),
            Repair::Remove => msg!("repair-remove"),
            Repair::Aim(_) if self.is_target => msg!("repair-exit"),
            Repair::Aim(_) => msg!("repair-target"),
        }
    }
}

fn lost(loss: Loss) -> Message {
    match loss {
        Loss::Piece => msg!("lost-piece"),
        Loss::CutOff(pieces) => msg!("lost-cut-off", pieces),
        Loss::Everything => msg!("lost-everything"),
        Loss::Arrangement => msg!("lost-arrangement"),
    }
}

fn changed(goal: GoalChange) -> Message {
    match goal {
        GoalChange::NewTarget => msg!("new-target"),
        GoalChange::ExitMoved => msg!("exit-moved"),
        GoalChange::Moved => msg!("goal-moved"),
        GoalChange::Dropped => msg!("goal-dropped"),
    }
}

/// It says "Restored" only if everything is.
fn restored(report: RestoreReport) -> Message {
    let RestoreReport { added, deleted_here, is_damaged, is_unsaved, lacks_faces } = report;
    let outcome = if is_unsaved {
        return msg!("backup-unsaved");
    } else if is_damaged {
        msg!("backup-partly-restored", added)
    } else if lacks_faces {
        msg!("backup-lacks-faces", added)
    } else {
        msg!("backup-restored", added)
    };
    match deleted_here {
        0 => outcome,
        boards => msg!("sentences", first = outcome, rest = msg!("backup-has-deleted", boards)),
    }
}
