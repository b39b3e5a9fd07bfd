//! A picture on its way to being a board: what the reader has said, and the user's corrections.

use std::ops::RangeInclusive;

use strum::EnumString;
use unjam_core::{Corners, Layout, ReadAs, Reading, Sighting, Size, Unread};

use super::choices::Choices;
use super::recognition::{Belief, LaterSight, Recognition};
use super::viewer::{PictureId, Pixel, ReferencePhoto, Viewer, ViewerView};
use crate::common::{CameraFailure, Point};
use crate::toys::{Board, ToyBox};

/// The user may give picture tiles, and blocks, so many rows or columns.
const PICTURE_LINES: RangeInclusive<i32> = 3..=5;
const BLOCK_LINES: RangeInclusive<i32> = 2..=9;

#[derive(Clone, Debug, PartialEq)]
pub enum PhotoAction {
    Begin(Purpose),
    /// The phone closed the page while its camera app was open.
    Reopen(Purpose),
    /// The live camera has failed, and a photo takes its place.
    ReplaceCamera(Purpose, CameraFailure),
    Choose(PictureId),
    /// This percentage of the reader has been fetched.
    Loaded(u8),
    /// An answer comes with the size of its picture.
    Answer(ReadRequest, Box<Result<(Pixel, Sighting), PhotoFailure>>),
    /// The picture has this much room on the screen.
    Resize(Pixel),
    /// The handle of this corner moves so far on the screen.
    Drag(usize, Pixel),
    Release,
    ReadAs(ReadAs),
    /// Reads it again with so many more rows and columns. After the most come the fewest.
    Recut(Size),
    /// The user taps the board as it was read.
    Tap(Point),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReadRequest {
    pub picture: PictureId,
    /// Without them, the reader looks for the board.
    pub corners: Option<Corners>,
    pub read_as: Option<ReadAs>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    #[default]
    Board,
    /// The picture is to show all the family's vehicles.
    ToyBox,
    /// The toy no longer looks like the guide's board.
    Guide,
}

/// The new picture was no use, and whatever was there before it stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
pub enum PhotoFailure {
    TooLarge,
    NotAnImage,
    Heic,
    NoReader,
    #[strum(disabled)]
    Unread(Unread),
}

/// A reading as the user has corrected it.
#[derive(Clone, Debug, PartialEq)]
pub struct Corrected {
    pub board: Board,
    pub is_steep: bool,
    is_exit_seen: bool,
    /// What it means for the puzzle that is being solved, if the picture is of that.
    pub recognition: Option<Recognition>,
}

impl Corrected {
    fn recognise(&mut self, belief: Option<&Belief>, choices: Choices) {
        let sight =
            LaterSight { board: self.board.clone(), is_exit_seen: self.is_exit_seen, choices };
        self.recognition = belief.map(|belief| sight.recognise(belief));
    }
}

#[derive(Default)]
pub struct PhotoSession {
    purpose: Purpose,
    /// The puzzle that is being solved, where the picture is to be a later sight of it.
    belief: Option<Belief>,
    /// The live camera was tried first.
    pub(super) camera_failure: Option<CameraFailure>,
    /// An answer to any other request is dropped.
    awaited: Option<ReadRequest>,
    loaded: Option<u8>,
    screen: Pixel,
    shown: Option<Shown>,
    failure: Option<PhotoFailure>,
}

struct Shown {
    viewer: Viewer,
    draft: Result<Corrected, Unread>,
    choices: Choices,
}

impl Shown {
    /// A toy that was read by its seams keeps its kind and size when the handles move.
    fn read_as(&self) -> Option<ReadAs> {
        ReadAs::of(&self.draft.as_ref().ok()?.board.layout)
    }
}

impl PhotoSession {
    fn instead_of_camera(failure: CameraFailure) -> Self {
        // Someone with no camera needs no telling.
        let camera_failure = Some(failure).filter(|&failure| failure != CameraFailure::Absent);
        Self { camera_failure, ..Self::default() }
    }

    /// What the page is to ask the reader.
    pub fn request(&self) -> Option<ReadRequest> {
        self.awaited
    }

    pub fn shown_picture(&self) -> Option<PictureId> {
        Some(self.shown.as_ref()?.viewer.picture)
    }

    pub fn viewer(&self) -> Option<ViewerView> {
        Some(self.shown.as_ref()?.viewer.view(self.screen))
    }

    pub fn reference_photo(&self) -> Option<ReferencePhoto> {
        Some(self.shown.as_ref()?.viewer.reference_photo())
    }

    pub fn is_busy(&self) -> bool {
        self.awaited.is_some()
    }

    /// The percentage of the reader that has come, while the user waits for the rest.
    pub fn loading(&self) -> Option<u8> {
        self.loaded.filter(|&percent| self.is_busy() && percent < 100)
    }

    pub fn outcome(&self) -> Option<Result<&Corrected, Unread>> {
        Some(self.shown.as_ref()?.draft.as_ref().map_err(|&unread| unread))
    }

    pub fn failure(&self) -> Option<PhotoFailure> {
        self.failure
    }

    /// The board, unless another reading is about to replace it.
    pub fn board(&self) -> Option<&Board> {
        let draft = self.outcome()?.ok()?;
        (!self.is_busy()).then_some(&draft.board)
    }

    pub(crate) fn recognition(&self) -> Option<&Recognition> {
        self.board().and(self.outcome()?.ok()?.recognition.as_ref())
    }

    pub(crate) fn believing(self, belief: Option<Belief>) -> Self {
        if self.purpose == Purpose::Guide { Self { belief, ..self } } else { self }
    }

    /// A picture slider that is being solved. The reader finds its tiles again by their faces.
    pub fn known_picture(&self) -> Option<&Layout> {
        let layout = &self.belief.as_ref()?.layout;
        layout.is_picture().then_some(layout)
    }

    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    /// The session that an action starts, if it does. A picture may be dropped on any screen.
    pub(crate) fn begun_by(action: &PhotoAction, present: Option<&Self>) -> Option<Self> {
        match *action {
            PhotoAction::Begin(purpose) => {
                let screen = present.map_or(Pixel::default(), |present| present.screen);
                Some(Self { purpose, screen, ..Self::default() })
            }
            PhotoAction::Reopen(purpose) => {
                Some(Self { purpose, ..Self::instead_of_camera(CameraFailure::Interrupted) })
            }
            PhotoAction::ReplaceCamera(purpose, failure) => {
                Some(Self { purpose, ..Self::instead_of_camera(failure) })
            }
            PhotoAction::Choose(_) if present.is_none() => Some(Self::default()),
            _ => None,
        }
    }

    pub(crate) fn act(&mut self, action: PhotoAction, toy_box: &ToyBox) {
        match (action, &mut self.shown) {
            (PhotoAction::Choose(picture), _) => {
                self.ask(ReadRequest { picture, corners: None, read_as: None })
            }
            (PhotoAction::Loaded(percent), _) => self.loaded = Some(percent),
            (PhotoAction::Resize(screen), _) => self.screen = screen,
            (PhotoAction::Answer(request, answer), _) if self.awaited == Some(request) => {
                self.awaited = None;
                // A picture that is to fill the box must not lean on what the box held before.
                let toy_box = (self.purpose != Purpose::ToyBox).then_some(toy_box);
                self.failure = answer.and_then(|it| self.adopt(request.picture, it, toy_box)).err();
            }
            (PhotoAction::Drag(corner, by), Some(shown)) => {
                shown.viewer.drag(corner, by, self.screen)
            }
            (PhotoAction::Release, Some(shown)) => {
                let (picture, read_as) = (shown.viewer.picture, shown.read_as());
                if let corners @ Some(_) = shown.viewer.release(self.screen) {
                    self.ask(ReadRequest { picture, corners, read_as });
                }
            }
            (PhotoAction::Recut(more), Some(shown)) => {
                let present = self.awaited.and_then(|request| request.read_as).or(shown.read_as());
                let grown = |size: Size, lines: RangeInclusive<i32>| {
                    let next = |count| if lines.contains(&count) { count } else { *lines.start() };
                    Size::new(next(size.rows + more.rows), next(size.cols + more.cols))
                };
                let read_as = match present {
                    Some(ReadAs::PictureTiles(size)) => {
                        ReadAs::PictureTiles(grown(size, PICTURE_LINES))
                    }
                    Some(ReadAs::Blocks(Some(size))) => {
                        ReadAs::Blocks(Some(grown(size, BLOCK_LINES)))
                    }
                    _ => return,
                };
                self.act(PhotoAction::ReadAs(read_as), toy_box);
            }
            (PhotoAction::ReadAs(read_as), Some(shown)) => {
                shown.choices = Choices::default();
                let (picture, corners) = (shown.viewer.picture, Some(shown.viewer.handles));
                self.ask(ReadRequest { picture, corners, read_as: Some(read_as) });
            }
            (PhotoAction::Tap(point), Some(Shown { draft: Ok(draft), choices, .. })) => {
                *choices = Choices::tap(point, &mut draft.board).or(*choices);
                draft.recognise(self.belief.as_ref(), *choices);
            }
            _ => {}
        }
    }

    fn ask(&mut self, request: ReadRequest) {
        self.awaited = Some(request);
        self.failure = None;
    }

    fn adopt(
        &mut self,
        picture: PictureId,
        (size, sighting): (Pixel, Sighting),
        toy_box: Option<&ToyBox>,
    ) -> Result<(), PhotoFailure> {
        let corrected = |choices: Choices| {
            sighting.reading.clone().map(|reading: Reading| {
                let Reading { is_steep, is_exit_seen, .. } = reading;
                let mut board = Board::of_reading(reading, toy_box);
                choices.make_on(&mut board);
                let mut draft = Corrected { board, is_steep, is_exit_seen, recognition: None };
                draft.recognise(self.belief.as_ref(), choices);
                draft
            })
        };
        match (&mut self.shown, &sighting.reading) {
            (Some(shown), _) if shown.viewer.picture == picture => {
                shown.draft = corrected(shown.choices);
                shown.viewer.show(sighting);
            }
            (Some(Shown { draft: Ok(_), .. }), Err(unread)) => {
                return Err(PhotoFailure::Unread(*unread));
            }
            _ => {
                let (choices, draft) = (Choices::default(), corrected(Choices::default()));
                self.shown =
                    Some(Shown { viewer: Viewer::new(picture, size, sighting), draft, choices });
            }
        }
        Ok(())
    }
}
