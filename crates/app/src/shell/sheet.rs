//! The dialog that is open over the screen, and what the user has put into it.

use crate::common::Point;
use crate::editor::{Editor, Opening};
use crate::i18n::Message;
use crate::library::{Import, OpenedFile, RecentBoard, RecentBoards};
use crate::msg;
use crate::photo::{PhotoCheck, PhotoReport};
use crate::toys::ToyBox;

/// The recent boards are drawn so many at a time.
const PAGE: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    More,
    Toys,
    Examples,
    Recent,
    Steps,
    Paste,
    /// Text to copy by hand, where the browser offers no clipboard.
    Copy,
    Photo,
    /// Where a new puzzle is asked for.
    Levels,
    ToyBox,
    Cards,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SheetAction {
    Show(Sheet),
    Close,
    ShowOlder,
    /// Switches what a tap on a recent board does, between opening and deleting it.
    ToggleDeleting,
    /// Deletes the recent board at this place, or brings it back.
    ToggleDeleted(usize),
    /// The paste box's whole text, and what it holds.
    Type(String, Import),
    OpenFile(OpenedFile),
    CopyByHand(String),
    Photo(PhotoReport),
    /// Opens the picture's sheet, for a picture of all the family's vehicles.
    PhotographBox,
    TapReading(Point),
}

#[derive(Default)]
pub struct Sheets {
    open: Option<Sheet>,
    /// As they were when their sheet opened, since another tab may add to them.
    listed: Vec<RecentBoard>,
    pages: usize,
    is_deleting: bool,
    pasted: String,
    import: Import,
    file_trouble: Option<Message>,
    to_copy: String,
    photo: PhotoCheck,
    is_photo_for_box: bool,
}

impl Sheets {
    pub fn open(&self) -> Option<Sheet> {
        self.open
    }

    pub fn recent(&self) -> &[RecentBoard] {
        &self.listed[..self.listed.len().min(self.pages * PAGE)]
    }

    pub fn has_older(&self) -> bool {
        self.recent().len() < self.listed.len()
    }

    pub fn is_deleting(&self) -> bool {
        self.is_deleting
    }

    pub fn pasted(&self) -> &str {
        &self.pasted
    }

    pub fn import(&self) -> &Import {
        &self.import
    }

    pub fn file_trouble(&self) -> Option<Message> {
        self.file_trouble.clone()
    }

    pub fn to_copy(&self) -> &str {
        &self.to_copy
    }

    pub fn photo(&self) -> &PhotoCheck {
        &self.photo
    }

    pub fn is_photo_for_box(&self) -> bool {
        self.is_photo_for_box
    }

    /// The board that the open sheet offers: its one, or the one at a place in its gallery.
    pub fn offered(&self, place: usize, editor: &Editor) -> Option<Opening> {
        match self.open? {
            Sheet::Examples => {
                let board = editor.board();
                Some(Opening::Import(
                    board.draft.examples().get(place)?.layout(board.layout.toy()).into(),
                ))
            }
            Sheet::Recent => Some(Opening::Board(self.listed.get(place)?.board().clone())),
            Sheet::Paste => Some(Opening::Import(self.import.clone())),
            Sheet::Photo => self.photo.board().cloned().map(Opening::Board),
            Sheet::More
            | Sheet::Toys
            | Sheet::Steps
            | Sheet::Copy
            | Sheet::Levels
            | Sheet::ToyBox
            | Sheet::Cards => None,
        }
    }

    /// A text whose board has been taken must not wait in the box for the next one.
    pub fn use_up(&mut self) {
        if self.open == Some(Sheet::Paste) {
            (self.pasted, self.import) = Default::default();
        }
    }

    pub fn close(&mut self) {
        self.open = None;
        self.photo.forget();
        self.is_photo_for_box = false;
    }

    pub fn act(&mut self, action: SheetAction, recent: &mut RecentBoards, toy_box: &ToyBox) {
        match action {
            SheetAction::Show(sheet) => {
                if sheet == Sheet::Recent {
                    self.listed = recent.all().to_vec();
                    (self.pages, self.is_deleting) = (1, false);
                }
                self.file_trouble = None;
                self.open = Some(sheet);
            }
            SheetAction::PhotographBox => {
                self.open = Some(Sheet::Photo);
                self.is_photo_for_box = true;
            }
            SheetAction::Close => self.close(),
            SheetAction::ShowOlder => self.pages += 1,
            SheetAction::ToggleDeleting => self.is_deleting ^= true,
            SheetAction::ToggleDeleted(place) => match self.listed.get(place) {
                Some(kept) if recent.holds(kept) => recent.delete(&kept.board().layout),
                Some(kept) => recent.keep(kept.board(), kept.progress.clone()),
                None => {}
            },
            SheetAction::Type(text, import) => {
                self.pasted = text;
                self.import = import;
                self.file_trouble = None;
            }
            SheetAction::OpenFile(file) => {
                (self.pasted, self.import) = Default::default();
                self.file_trouble = match file {
                    OpenedFile::Unreadable => Some(msg!("file-unreadable")),
                    OpenedFile::NotText => Some(msg!("file-not-text")),
                    OpenedFile::Text { text, .. } if text.is_empty() => Some(msg!("file-empty")),
                    OpenedFile::Text { text, import } => {
                        (self.pasted, self.import) = (text, import);
                        None
                    }
                };
            }
            SheetAction::CopyByHand(text) => {
                self.to_copy = text;
                self.open = Some(Sheet::Copy);
            }
            SheetAction::Photo(report) => {
                // A picture may also be dropped or pasted, on any screen.
                if report == PhotoReport::Begun {
                    self.open = Some(Sheet::Photo);
                }
                if self.open == Some(Sheet::Photo) || matches!(report, PhotoReport::Loaded(_)) {
                    // A picture that is to fill the box must not lean on what the box held before.
                    self.photo.hear(report, (!self.is_photo_for_box).then_some(toy_box));
                }
            }
            SheetAction::TapReading(point) => self.photo.tap(point),
        }
    }
}
