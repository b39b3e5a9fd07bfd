//! A picture on its way to being a board: what the reader has said, and the user's corrections.

use serde::Deserialize;
use unjam_core::{Exit, Layout, Reading, Rect, Unread};

use crate::common::Point;
use crate::toys::{Board, Edit, ToyBox};

#[derive(Clone, Debug, PartialEq)]
pub enum PhotoAction {
    Begin(Purpose),
    Report(PhotoReport),
    /// A tap on the board as it was read.
    Tap(Point),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    #[default]
    Board,
    /// The picture is to show all the family's vehicles.
    ToyBox,
}

/// What `www/app/photo.js` tells the page.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum PhotoReport {
    /// The percentage of the reader that has been fetched.
    Loaded(u8),
    Begun,
    Read(Result<Reading, Unread>),
    /// The same picture, after a handle has moved.
    ReadAgain(Result<Reading, Unread>),
    /// The new picture was no use, and whatever was there before it stays.
    Failed(PhotoFailure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum PhotoFailure {
    TooLarge,
    NotAnImage,
    Heic,
    NoReader,
    Unread(Unread),
}

/// A reading as the user has corrected it.
#[derive(Clone, Debug, PartialEq)]
pub struct Corrected {
    pub board: Board,
    pub is_steep: bool,
}

/// They outlast a change of the handles.
#[derive(Clone, Copy, Default)]
struct Choices {
    target: Option<Rect>,
    exit: Option<Exit>,
}

#[derive(Default)]
pub struct PhotoSession {
    purpose: Purpose,
    is_busy: bool,
    loaded: Option<u8>,
    /// `None` until there is a picture.
    draft: Option<Result<Corrected, Unread>>,
    failure: Option<PhotoFailure>,
    choices: Choices,
}

impl PhotoSession {
    pub fn is_busy(&self) -> bool {
        self.is_busy
    }

    /// The percentage of the reader that has come, while the user waits for the rest.
    pub fn loading(&self) -> Option<u8> {
        self.loaded.filter(|&percent| self.is_busy && percent < 100)
    }

    pub fn outcome(&self) -> Option<Result<&Corrected, Unread>> {
        self.draft.as_ref().map(|draft| draft.as_ref().map_err(|&unread| unread))
    }

    pub fn failure(&self) -> Option<PhotoFailure> {
        self.failure
    }

    /// The board, unless another reading is about to replace it.
    pub fn board(&self) -> Option<&Board> {
        let draft = self.outcome()?.ok()?;
        (!self.is_busy).then_some(&draft.board)
    }

    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    /// The session that an action starts, if it does. A picture may be dropped on any screen.
    pub(crate) fn begun_by(action: &PhotoAction, present: Option<&Self>) -> Option<Self> {
        match *action {
            PhotoAction::Begin(purpose) => Some(Self { purpose, ..Self::default() }),
            PhotoAction::Report(PhotoReport::Begun) if present.is_none() => Some(Self::default()),
            _ => None,
        }
    }

    pub(crate) fn act(&mut self, action: PhotoAction, toy_box: &ToyBox) {
        match action {
            PhotoAction::Begin(_) => {}
            // A picture that is to fill the box must not lean on what the box held before.
            PhotoAction::Report(report) => {
                self.hear(report, (self.purpose == Purpose::Board).then_some(toy_box))
            }
            PhotoAction::Tap(point) => self.tap(point),
        }
    }

    /// `toy_box` holds the vehicles that the picture is likely to show.
    pub(crate) fn hear(&mut self, report: PhotoReport, toy_box: Option<&ToyBox>) {
        match report {
            PhotoReport::Loaded(percent) => self.loaded = Some(percent),
            PhotoReport::Begun => {
                self.is_busy = true;
                self.failure = None;
            }
            PhotoReport::Read(reading) => {
                self.choices = Choices::default();
                self.adopt(reading, toy_box);
            }
            PhotoReport::ReadAgain(reading) => self.adopt(reading, toy_box),
            PhotoReport::Failed(failure) => {
                self.is_busy = false;
                self.failure = Some(failure);
            }
        }
    }

    fn adopt(&mut self, mut reading: Result<Reading, Unread>, toy_box: Option<&ToyBox>) {
        if let (Ok(reading), Some(toy_box)) = (&mut reading, toy_box) {
            name_colours(reading, toy_box);
        }
        let choices = self.choices;
        self.is_busy = false;
        self.draft = Some(reading.map(|Reading { layout, doubtful, is_steep, .. }| {
            let mut board = Board { doubts: doubtful, ..layout.into() };
            board.draft.note_picture(&board.layout);
            choices.make_on(&mut board);
            Corrected { board, is_steep }
        }));
    }

    /// A tap on a "?" says that it is right. One on any other car makes it the target, and brings the
    /// exit to its lane. One on the rim moves the exit there.
    pub(crate) fn tap(&mut self, point: Point) {
        let Some(Ok(Corrected { board, .. })) = &mut self.draft else { return };
        if let Some(confirmed) = board.doubt_at(point.cell()) {
            return board.doubts.retain(|&doubt| doubt != confirmed);
        }
        let (layout, cell) = (&board.layout, point.cell());
        let mut choices = Choices::default();
        if let Some(index) = layout.piece_at(cell) {
            if !Edit::MakeTarget(index).fits(board) {
                return;
            }
            choices.target = Some(layout.pieces[index].rect);
            choices.exit = exit_for(layout.pieces[index].rect, layout);
        } else if !layout.size.bounds().contains(cell) {
            choices.exit = Some(board.exit_near(point));
        }
        choices.make_on(board);
        self.choices = Choices {
            target: choices.target.or(self.choices.target),
            exit: choices.exit.or(self.choices.exit),
        };
    }
}

/// The reader's own names stand unless the family has said what colours their vehicles are.
fn name_colours(reading: &mut Reading, toy_box: &ToyBox) {
    let vehicles: Vec<_> =
        toy_box.vehicles().iter().map(|vehicle| (vehicle.kind, vehicle.colour)).collect();
    if *toy_box != ToyBox::default() && vehicles.iter().any(|(_, colour)| colour.is_some()) {
        reading.name_colours_from_box(&vehicles);
    }
}

/// On the side where the exit is now, if the car can go that way, and otherwise the further end.
fn exit_for(car: Rect, layout: &Layout) -> Option<Exit> {
    Exit::in_line_with(car).max_by_key(|candidate| {
        let keeps_side = layout.exit().is_some_and(|present| present.side == candidate.side);
        (keeps_side, candidate.distance(car, layout.size))
    })
}

impl Choices {
    fn make_on(&self, board: &mut Board) {
        let target = self.target.and_then(|chosen| most_like(chosen, &board.layout));
        for edit in [target.map(Edit::MakeTarget), self.exit.map(Edit::MoveExit)].iter().flatten() {
            if let Some(edited) = edit.made_on(board) {
                *board = edited;
            }
        }
    }
}

/// The piece that covers the most of where another was, if any covers some.
fn most_like(rect: Rect, layout: &Layout) -> Option<usize> {
    let shared_cells = |&index: &usize| {
        rect.cells().filter(|&cell| layout.pieces[index].rect.contains(cell)).count()
    };
    (0..layout.pieces.len()).max_by_key(shared_cells).filter(|index| shared_cells(index) > 0)
}
