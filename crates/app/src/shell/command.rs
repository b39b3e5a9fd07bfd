//! What each button does.

use unjam_core::{Colour, Count, General, Kind, Level, Size, TileOrder, Toy};

use super::action::{Action, Effect, JobAction, NoticeAction};
use super::faces::FaceAction;
use super::playing::PlayAction;
use super::sheet::{SheetAction, SheetName, Tab};
use crate::camera::CameraAction;
use crate::common::{Button, Command, SettingsAction};
use crate::editor::{Change, EditorAction};
use crate::i18n::Language;
use crate::library::{ListMode, RecentAction};
use crate::new_puzzles::{BoxAction, NewPuzzlesAction, PackAction};
use crate::photo::{PhotoAction, Purpose};
use crate::player::{Help, PlayerAction};
use crate::toys::{Dimension, Edit, Tool, ToyBox};

impl Button {
    /// `None` where the value is not in the command's list.
    pub fn action(self) -> Option<Action> {
        let place = self.value as usize;
        let change = |change| EditorAction::ChangeSelected(change).into();
        let step = |dimension| EditorAction::Step(dimension, self.value).into();
        let show = |sheet| SheetAction::Show(sheet).into();
        let pack = |action| NewPuzzlesAction::Pack(action).into();
        let stock = |kind| {
            if self.value < 0 { BoxAction::Remove(kind) } else { BoxAction::Add(kind) }
        };
        Some(match self.command {
            Command::Turn => Edit::Turn.into(),
            Command::Clear => Edit::Clear.into(),
            Command::Undo => EditorAction::Undo.into(),
            Command::Rotate => change(Change::Rotate),
            Command::Delete => change(Change::Remove),
            Command::MakeTarget => change(Change::MakeTarget),
            Command::Colours => EditorAction::ShowColours.into(),
            Command::Paint => change(Change::Paint(*Colour::ALL.get(place)?)),
            Command::Name => change(Change::Name(*General::ALL.get(place)?)),
            Command::Rows => step(Dimension::Rows),
            Command::Columns => step(Dimension::Columns),
            Command::Gaps => step(Dimension::Gaps),
            Command::Toy => Action::ChooseToy(*Toy::ALL.get(place)?),
            Command::Load => SheetAction::Pick(place).into(),
            Command::Solve => Action::Solve(Help::Steps),
            Command::Hint => Action::Solve(Help::Hint),
            Command::Cancel => JobAction::Cancel.into(),
            Command::Next => PlayerAction::Next.into(),
            Command::Back => PlayerAction::Back.into(),
            Command::Jump => PlayerAction::Jump(place).into(),
            Command::StopHinting => PlayerAction::StopHinting.into(),
            Command::StartHinting => PlayerAction::StartHinting.into(),
            Command::Play => PlayAction::Start.into(),
            Command::PathPuzzle => PlayAction::Pick(place).into(),
            Command::NextPuzzle => PlayAction::Next.into(),
            Command::Again => PlayAction::Again.into(),
            Command::Restart => PlayerAction::Restart.into(),
            Command::Mute => SettingsAction::ToggleMute.into(),
            Command::Path => SheetAction::ShowTab(Tab::Path).into(),
            Command::Chart => show(SheetName::Chart),
            // The value's two digits are the rows and the columns.
            Command::PuzzleSize => {
                NewPuzzlesAction::SetSize(Size::new(self.value / 10, self.value % 10)).into()
            }
            Command::Auto => PlayerAction::SetRunning(true).into(),
            Command::Pause => PlayerAction::SetRunning(false).into(),
            Command::Slower => PlayerAction::Slower(self.value).into(),
            Command::Home => Action::ShowHome,
            Command::Draw => Action::Draw,
            Command::Continue => Action::Continue,
            Command::Levels => show(SheetName::Levels),
            Command::Level => NewPuzzlesAction::SetLevel(*Level::ALL.get(place)?).into(),
            Command::NewPuzzle => NewPuzzlesAction::Make(None).into(),
            Command::Harder => NewPuzzlesAction::MakeHarder.into(),
            Command::Pack => show(SheetName::Pack),
            Command::AddCards => pack(PackAction::AddCards(self.value)),
            Command::Easiest => pack(PackAction::SetEasiest(*Level::ALL.get(place)?)),
            Command::Hardest => pack(PackAction::SetHardest(*Level::ALL.get(place)?)),
            Command::NewCards => NewPuzzlesAction::MakeCards.into(),
            Command::Print => Action::Ask(Effect::Print),
            Command::MyBox => show(SheetName::ToyBox),
            Command::Vehicle => BoxAction::Choose(place).into(),
            Command::PaintVehicle => BoxAction::Paint(*Colour::ALL.get(place)?).into(),
            Command::Cars => stock(Kind::Car).into(),
            Command::Trucks => stock(Kind::Truck).into(),
            Command::BoxFromPhoto => PhotoAction::Begin(Purpose::ToyBox).into(),
            Command::BoxFromBoard => BoxAction::FillFromBoard.into(),
            Command::CommonBox => BoxAction::Fill(ToyBox::default()).into(),
            Command::UndoBox => BoxAction::Undo.into(),
            Command::Key => EditorAction::Key(self.value.try_into().ok()?).into(),
            Command::Side => Edit::Resize(Size::new(self.value, self.value)).into(),
            Command::Goal => Edit::SetGoal(*TileOrder::ALL.get(place)?).into(),
            Command::ByRows => SettingsAction::SetByRows(self.value != 0).into(),
            Command::Prove => PlayerAction::Prove.into(),
            Command::Edit => Action::ShowEditor,
            Command::Count => SettingsAction::SetCount(*Count::ALL.get(place)?).into(),
            Command::Language => SettingsAction::SetLanguage(*Language::ALL.get(place)?).into(),
            Command::ReadAloud => SettingsAction::ToggleReadAloud.into(),
            Command::Accept => NoticeAction::Accept(place).into(),
            Command::Settings => show(SheetName::Settings),
            Command::Board => show(SheetName::Board),
            Command::Walls => EditorAction::Arm(Tool::Wall).into(),
            Command::Exit => EditorAction::Arm(Tool::Exit).into(),
            Command::PlaceGoal => EditorAction::Arm(Tool::Goal(None)).into(),
            Command::DropGoal => change(Change::DropGoal),
            Command::Lanes => Edit::ToggleLanes.into(),
            Command::UseBlocks => Action::UseBlocks,
            Command::Parking => EditorAction::Arm(Tool::Parking).into(),
            Command::NoParking => Edit::SetParking(None).into(),
            Command::Assemble => Edit::Assemble(true).into(),
            Command::Split => change(Change::Split),
            Command::SmallNumbers => SettingsAction::ToggleSmallNumbers.into(),
            Command::OwnPicture => Action::Ask(Effect::ChooseOwnPicture),
            Command::NoPicture => FaceAction::PlayWith(None).into(),
            Command::ReadAsPicture => PhotoAction::Recut(Size::new(0, 0)).into(),
            Command::PictureRows => PhotoAction::Recut(Size::new(1, 0)).into(),
            Command::PictureColumns => PhotoAction::Recut(Size::new(0, 1)).into(),
            Command::Share => show(SheetName::Share),
            Command::Examples => SheetAction::ShowTab(Tab::Classics).into(),
            Command::Recent => SheetAction::ShowTab(Tab::Mine).into(),
            Command::Puzzles => show(SheetName::Puzzles),
            Command::Naming => RecentAction::ToggleMode(ListMode::Naming).into(),
            Command::NameRecent => RecentAction::StartNaming(place).into(),
            Command::StopNaming => RecentAction::StopNaming.into(),
            Command::Older => RecentAction::ShowOlder.into(),
            Command::Deleting => RecentAction::ToggleMode(ListMode::Deleting).into(),
            Command::DeleteRecent => RecentAction::ToggleDeleted(place).into(),
            Command::Steps => show(SheetName::Steps),
            Command::Paste => show(SheetName::Paste),
            Command::Close => SheetAction::Close.into(),
            Command::OpenFile => Action::Ask(Effect::ChooseFile),
            Command::Scan => CameraAction::Scan.into(),
            Command::Follow => CameraAction::Follow.into(),
            Command::LeaveCamera => CameraAction::Leave.into(),
            Command::Torch => CameraAction::ToggleTorch.into(),
            Command::SwitchLens => Action::Ask(Effect::SwitchLens),
            Command::LooksDifferent => PhotoAction::Begin(Purpose::Player).into(),
            Command::MatchByHand => Action::MatchByHand,
            Command::TakePhoto => Action::Ask(Effect::TakePhoto),
            Command::ChoosePhoto => Action::Ask(Effect::ChoosePhoto),
            Command::ShareLink => Action::Ask(Effect::ShareLink),
            Command::CopyBoard => Action::Ask(Effect::CopyBoard),
            Command::CopySteps => Action::Ask(Effect::CopySteps),
            Command::SaveBackup => Action::Ask(Effect::SaveBackup),
            Command::RestoreBackup => Action::Ask(Effect::ChooseBackup),
            Command::CopySelection => Action::Ask(Effect::CopySelection),
        })
    }
}
