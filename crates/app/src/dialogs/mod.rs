//! The dialog that is open over the screen, and what the dialogs keep between openings.

mod card_number;
mod children;
mod mine;
mod paste;
mod path;
mod puzzles;
mod thumbnail;
mod toy_box;

use std::task::Waker;

pub use card_number::NumberChoice;
pub use children::{Bay, Portrait};
pub use mine::{Mine, title};
use paste::PasteBox;
pub use paste::PasteView;
pub use path::{PathStop, Stretch};
pub use thumbnail::{MarkButton, Thumbnail, example_thumbnails, thumbnail};
pub use toy_box::BoxEditor;
use unjam_worker::QrCode;

use crate::actions::{
    Action, BoxAction, ChildAction, DialogAction, DialogName, GuideAction, Opening, PlayAction, Tab,
};
use crate::camera::CameraAction;
use crate::common::{Activity, Condition, Notice, Sound, Stop, Task};
use crate::library::{Library, Origin};
use crate::new_puzzles::{Card, Made, Pack};
use crate::photo::{Match, PhotoAction, PhotoSession, Purpose, Recognition, ReferencePhoto};
use crate::screens::{Context, Destination, Player};
use crate::toys::{ToyBox, examples};

pub enum Dialog {
    Settings,
    Share,
    /// It has the size, the walls and the exit.
    Board,
    Puzzles {
        tab: Tab,
        mine: Mine,
    },
    Steps,
    Chart,
    Paste,
    /// It has text to copy by hand, where the browser offers no clipboard.
    Copy(String),
    Photo(Box<PhotoSession>),
    /// It asks which way up a later sight of the toy is.
    WayUp(Vec<Match>),
    /// It asks which attempt to go on with.
    Stops(Vec<Stop>),
    /// It is where a new puzzle is asked for.
    Levels,
    ToyBox,
    /// It is where cards are asked for.
    Pack,
    Cards(Vec<Card>),
    Code(QrCode),
    /// It has the toys that Home has no room for.
    OtherToys,
    /// It has what a game keeps out of a child's way.
    ForParents,
    Garage,
    /// It asks who is playing.
    Players,
    EditPlayers,
    CardNumber,
}

#[derive(Default)]
pub struct Dialogs {
    open: Option<Dialog>,
    paste: PasteBox,
    pack: Pack,
    /// The cards that were last made, which outlast their dialog.
    last_pack: Vec<Card>,
    box_editor: BoxEditor,
    /// The new puzzles that a dialog has asked for.
    making: Option<Task<Option<Made>>>,
    /// The picture that the board is being copied from, which outlasts its dialog.
    reference_photo: Option<ReferencePhoto>,
    /// The page is at this address, which the cards' codes lead to.
    site: String,
}

impl Dialogs {
    pub fn new(site: String) -> Self {
        Self { site, ..Self::default() }
    }

    pub fn open(&self) -> Option<&Dialog> {
        self.open.as_ref()
    }

    pub fn paste(&self) -> &PasteBox {
        &self.paste
    }

    pub fn pack(&self) -> Pack {
        self.pack
    }

    pub fn box_editor(&self) -> &BoxEditor {
        &self.box_editor
    }

    pub fn photo(&self) -> Option<&PhotoSession> {
        if let Dialog::Photo(session) = self.open()? { Some(session) } else { None }
    }

    pub fn reference_photo(&self) -> Option<ReferencePhoto> {
        self.reference_photo
    }

    pub(crate) fn copy_from(&mut self, photo: Option<ReferencePhoto>) {
        self.reference_photo = photo;
    }

    pub(crate) fn waiting(&self) -> Option<Activity> {
        self.making.as_ref().map(Task::activity)
    }

    /// Closes the dialog, and drops what it was making.
    pub(crate) fn dismiss(&mut self) {
        (self.open, self.making) = (None, None);
    }

    /// A photo's dialog stays when the camera makes way for it. Home has no board to copy.
    pub(crate) fn leave_screen(&mut self, destination: &Destination) {
        self.open.take_if(|dialog| !matches!(dialog, Dialog::Photo(_)));
        self.making = None;
        if let Destination::Home = destination {
            self.reference_photo = None;
        }
    }

    /// `player` is that of the screen under the dialog.
    pub(crate) fn update(
        &mut self,
        action: Action,
        player: Option<&Player>,
        context: &mut Context,
    ) {
        match (action, &mut self.open) {
            (Action::Dialog(action), _) => self.act(action, context),
            (Action::Photo(action), _) => self.take_photo_action(action, player, context),
            (Action::Paste(action), _) => self.paste.act(action),
            (Action::Mine(action), Some(Dialog::Puzzles { mine, .. })) => {
                mine.act(action, context.library)
            }
            (Action::NewPuzzles(action), _) => self.ask_for_puzzles(action, player, context),
            (Action::Child(action), _) => self.take_child_action(action, context),
            (Action::ToyBox(BoxAction::Leave), _) => self.leave_box(player, context),
            (Action::ToyBox(action), _) => {
                self.box_editor.act(action, context.library);
                self.open = Some(Dialog::ToyBox);
            }
            _ => {}
        }
    }

    pub(crate) fn poll(&mut self, waker: &Waker, context: &mut Context) {
        if let Some(made) = Task::take_result(&mut self.making, waker) {
            self.take_made(made, context);
        }
    }

    fn act(&mut self, action: DialogAction, context: &mut Context) {
        self.open = match action {
            DialogAction::Show(name) => Some(self.fresh(name, context.library)),
            DialogAction::ShowTab(tab) => {
                Some(Dialog::Puzzles { tab, mine: Mine::new(context.library) })
            }
            DialogAction::CopyByHand(text) => Some(Dialog::Copy(text)),
            DialogAction::AskWayUp(matches) => Some(Dialog::WayUp(matches)),
            DialogAction::AskWhichStop(stops) => Some(Dialog::Stops(stops)),
            DialogAction::Number(number) => {
                let has_mended = context.library.set_card_number(number);
                context.tell(has_mended.then_some(Notice::Mended));
                None
            }
            DialogAction::Close => None,
            DialogAction::Pick(index) => {
                let Some(action) = self.picking(index, context.library) else { return };
                // A text whose board has been taken must not wait in the box for the next one.
                if let Some(Dialog::Paste) = self.open {
                    self.paste = PasteBox::default();
                }
                context.act(action);
                None
            }
        };
    }

    fn fresh(&mut self, name: DialogName, library: &Library) -> Dialog {
        match name {
            DialogName::Settings => Dialog::Settings,
            DialogName::Share => Dialog::Share,
            DialogName::Board => Dialog::Board,
            DialogName::Puzzles => {
                let mine = Mine::new(library);
                Dialog::Puzzles { tab: if mine.is_empty() { Tab::Path } else { Tab::Mine }, mine }
            }
            DialogName::Steps => Dialog::Steps,
            DialogName::Chart => Dialog::Chart,
            DialogName::Paste => {
                self.paste.forget_trouble();
                Dialog::Paste
            }
            DialogName::Levels => Dialog::Levels,
            DialogName::ToyBox => {
                self.box_editor.begin(matches!(self.open, Some(Dialog::Levels)));
                Dialog::ToyBox
            }
            DialogName::Pack
                if self
                    .last_pack
                    .first()
                    .is_some_and(|it| it.puzzle.layout.toy() == library.toy()) =>
            {
                Dialog::Cards(self.last_pack.clone())
            }
            DialogName::Pack | DialogName::OtherCards => Dialog::Pack,
            DialogName::ForParents => Dialog::ForParents,
            DialogName::Garage => Dialog::Garage,
            DialogName::Players => Dialog::Players,
            DialogName::EditPlayers => Dialog::EditPlayers,
            DialogName::CardNumber => Dialog::CardNumber,
            DialogName::OtherToys => Dialog::OtherToys,
        }
    }

    fn take_child_action(&mut self, action: ChildAction, context: &mut Context) {
        let library = &mut *context.library;
        match action {
            ChildAction::Choose(child) => library.choose_child(child),
            ChildAction::Toggle(child) => library.toggle_child(child),
            ChildAction::Drive(vehicle) => {
                library.drive(vehicle);
                context.play(Sound::Horn(vehicle));
                self.open = None;
            }
        }
    }

    /// A puzzle of the path that is still to be begun takes the box's new colours.
    fn leave_box(&mut self, player: Option<&Player>, context: &mut Context) {
        self.open = self.box_editor.is_for_levels().then_some(Dialog::Levels);
        if let Some(playback) = player.map(Player::playback)
            && let Some(Origin::Path(index)) = playback.game().map(|game| game.origin)
            && self.open.is_none()
            && playback.is_set_up()
        {
            context.act(PlayAction::Pick(index));
        }
    }

    /// What it does to take the board that the open dialog offers, if it offers one at this index.
    pub(crate) fn picking(&self, index: usize, library: &Library) -> Option<Action> {
        let use_photo = |recognition| GuideAction::UsePhoto(Box::new(recognition)).into();
        Some(match self.open()? {
            Dialog::Puzzles { tab: Tab::Classics, .. } => {
                Opening::Import(examples(library.toy()).get(index)?.layout(library.toy()).into())
                    .into()
            }
            Dialog::Puzzles { tab: Tab::Mine, mine } => {
                Opening::Saved(mine.board(index, library)?).into()
            }
            Dialog::Paste => Opening::Import(self.paste.drawable()?.clone()).into(),
            Dialog::Photo(session) => match session.purpose() {
                Purpose::Board => Opening::Board(session.board()?.clone().accepted()).into(),
                Purpose::Guide => use_photo(session.recognition()?.clone()),
                Purpose::ToyBox => BoxAction::Fill(ToyBox::of(&session.board()?.layout)?).into(),
            },
            Dialog::WayUp(matches) => use_photo(Recognition::Known(matches.get(index)?.clone())),
            Dialog::Stops(stops) => Action::Resume(stops.get(index)?.attempt),
            _ => return None,
        })
    }

    /// A photo takes the live camera's place, so that is left as the dialog opens.
    fn take_photo_action(
        &mut self,
        action: PhotoAction,
        player: Option<&Player>,
        context: &mut Context,
    ) {
        if let Some(session) = PhotoSession::begun_by(&action, self.photo()) {
            self.open =
                Some(Dialog::Photo(Box::new(session.believing(player.map(Player::belief)))));
            context.act(CameraAction::Leave);
        }
        if let Some(Dialog::Photo(session)) = &mut self.open {
            session.act(action, &context.library.settings().toy_box);
        }
    }

    pub(crate) fn conditions(&self, library: &Library) -> Vec<Condition> {
        match self.open() {
            Some(Dialog::Puzzles { tab: Tab::Mine, mine }) => mine.conditions(library),
            Some(Dialog::Puzzles { tab: Tab::Classics, .. }) => vec![Condition::ListingClassics],
            Some(Dialog::Puzzles { tab: Tab::Path, .. }) => vec![Condition::ListingPath],
            Some(Dialog::EditPlayers) => vec![Condition::EditingPlayers],
            Some(Dialog::Photo(session)) => session.conditions(),
            Some(Dialog::Cards(cards)) if *cards != self.last_pack => vec![Condition::OneCard],
            Some(Dialog::ToyBox) => self.box_editor.conditions(library),
            _ => Vec::new(),
        }
    }
}
