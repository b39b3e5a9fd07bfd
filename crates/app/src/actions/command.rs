//! What each button does.

use strum::VariantArray;
use unjam_core::{Colour, Count, Kind, Level, ReadAs, Size, Toy};

use super::action::{Action, Effect, NoticeAction, PlayAction};
use super::dialog::{BoxAction, ChildAction, DialogAction, DialogName, ListMode, MineAction, Tab};
use super::screen::{EditorAction, GameAction, GuideAction, Help};
use crate::camera::CameraAction;
use crate::common::{Button, Child, Command, Prize};
use crate::i18n::Language;
use crate::library::{HIGHEST_CARD, Mark, SettingsAction};
use crate::new_puzzles::{NewPuzzlesAction, PackAction};
use crate::photo::{PhotoAction, Purpose};
use crate::toys::{Dimension, Edit, ToyBox};

impl Button {
    /// `None` where the value is not in the command's list.
    pub fn action(self) -> Option<Action> {
        let index = self.index();
        let step = |dimension| EditorAction::Step(dimension, self.value).into();
        let show = |name| DialogAction::Show(name).into();
        let pack = |action| NewPuzzlesAction::Pack(action).into();
        let stock = |kind| {
            if self.value < 0 { BoxAction::Remove(kind) } else { BoxAction::Add(kind) }
        };
        Some(match self.command {
            Command::Turn => Edit::Turn.into(),
            Command::Clear => Edit::Clear.into(),
            Command::Undo => EditorAction::Undo.into(),
            // The toy says what these do.
            Command::Rotate
            | Command::Delete
            | Command::MakeTarget
            | Command::Colours
            | Command::Paint
            | Command::Name
            | Command::Key
            | Command::Side
            | Command::Goal
            | Command::Walls
            | Command::Exit
            | Command::PlaceGoal
            | Command::DropGoal
            | Command::JoinOrSplit
            | Command::Lanes
            | Command::Parking
            | Command::NoParking
            | Command::Assemble
            | Command::Split => EditorAction::Press(self).into(),
            Command::Rows => step(Dimension::Rows),
            Command::Columns => step(Dimension::Columns),
            Command::Gaps => step(Dimension::Gaps),
            Command::Toy => Action::ChooseToy(*Toy::ALL.get(index)?),
            Command::OtherToys => show(DialogName::OtherToys),
            Command::Load => DialogAction::Pick(index).into(),
            Command::Solve => EditorAction::Solve(Help::Steps).into(),
            Command::Hint => EditorAction::Solve(Help::Hint).into(),
            Command::Cancel => Action::Cancel,
            Command::Next => GuideAction::Next.into(),
            Command::Back => GuideAction::Back.into(),
            Command::Jump => GuideAction::Jump(index).into(),

            Command::Hinting => GuideAction::SetHinting(self.value != 0).into(),
            Command::Play => PlayAction::Start.into(),
            Command::PathPuzzle => PlayAction::Pick(index).into(),
            Command::NextPuzzle => PlayAction::Next.into(),
            Command::Again => PlayAction::Again.into(),
            Command::Restart => GameAction::Restart.into(),
            Command::GameUndo => GameAction::Undo.into(),
            Command::GameHint => GameAction::Hint.into(),
            Command::ShowSolution => GameAction::ShowSolution.into(),
            Command::PlayCard => PlayAction::Card.into(),
            Command::ForParents => show(DialogName::ForParents),
            Command::Garage => show(DialogName::Garage),
            // The toy's own car comes before the prizes.
            Command::Drive if index == 0 => ChildAction::Drive(None).into(),
            Command::Drive => ChildAction::Drive(Some(*Prize::VARIANTS.get(index - 1)?)).into(),
            Command::Players => show(DialogName::Players),
            Command::EditPlayers => show(DialogName::EditPlayers),
            Command::PlayAs => PlayAction::StartAs(*Child::VARIANTS.get(index)?).into(),
            Command::ChoosePlayer => ChildAction::Choose(*Child::VARIANTS.get(index)?).into(),
            Command::TogglePlayer => ChildAction::Toggle(*Child::VARIANTS.get(index)?).into(),
            Command::AskNumber => show(DialogName::CardNumber),
            Command::Number => {
                let number = u16::try_from(index).ok().filter(|it| (1..=HIGHEST_CARD).contains(it));
                DialogAction::Number(number).into()
            }
            // Each card of the list has a value for each mark.
            Command::Mark => {
                let marks = Mark::VARIANTS;
                MineAction::ToggleMark(index / marks.len(), marks[index % marks.len()]).into()
            }
            Command::Mute => SettingsAction::ToggleMute.into(),
            Command::Path => DialogAction::ShowTab(Tab::Path).into(),
            Command::Chart => show(DialogName::Chart),
            // The value's two digits are the rows and the columns.
            Command::PuzzleSize => {
                NewPuzzlesAction::SetSize(Size::new(self.value / 10, self.value % 10)).into()
            }
            Command::Auto => GuideAction::SetRunning(true).into(),
            Command::Pause => GuideAction::SetRunning(false).into(),
            Command::Slower => SettingsAction::Slower(self.value).into(),
            Command::Home => Action::ShowHome,
            Command::Draw => Action::Draw,
            Command::Continue => Action::Continue,
            Command::Levels => show(DialogName::Levels),
            Command::Level => NewPuzzlesAction::SetLevel(*Level::ALL.get(index)?).into(),
            Command::NewPuzzle => NewPuzzlesAction::Make(None).into(),
            Command::Harder => NewPuzzlesAction::MakeHarder.into(),
            Command::Pack => show(DialogName::Pack),
            Command::AddCards => pack(PackAction::AddCards(self.value)),
            Command::Easiest => pack(PackAction::SetEasiest(*Level::ALL.get(index)?)),
            Command::Hardest => pack(PackAction::SetHardest(*Level::ALL.get(index)?)),
            Command::NewCards => NewPuzzlesAction::MakeCards.into(),
            Command::OtherCards => show(DialogName::OtherCards),
            Command::Print => Action::Ask(Effect::Print),
            Command::MyBox => show(DialogName::ToyBox),
            Command::Vehicle => BoxAction::Choose(index).into(),
            Command::PaintVehicle => BoxAction::Paint(*Colour::ALL.get(index)?).into(),
            Command::Cars => stock(Kind::Car).into(),
            Command::Trucks => stock(Kind::Truck).into(),
            Command::BoxFromPhoto => PhotoAction::Begin(Purpose::ToyBox).into(),
            Command::BoxFromBoard => BoxAction::FillFromBoard.into(),
            Command::CommonBox => BoxAction::Fill(ToyBox::default()).into(),
            Command::UndoBox => BoxAction::Undo.into(),
            Command::LeaveBox => BoxAction::Leave.into(),
            Command::ByRows => SettingsAction::SetByRows(self.value != 0).into(),
            Command::Prove => GuideAction::Prove.into(),
            Command::Edit => Action::ShowEditor,
            Command::Count => SettingsAction::SetCount(*Count::ALL.get(index)?).into(),
            Command::Language => SettingsAction::SetLanguage(*Language::ALL.get(index)?).into(),
            Command::ReadAloud => SettingsAction::ToggleReadAloud.into(),
            Command::Accept => NoticeAction::Accept(index).into(),
            Command::Settings => show(DialogName::Settings),
            Command::Board => show(DialogName::Board),
            Command::UseBlocks => Action::UseBlocks,
            Command::SmallNumbers => SettingsAction::ToggleSmallNumbers.into(),
            Command::OwnPicture => Action::Ask(Effect::ChooseOwnPicture),
            Command::NoPicture => SettingsAction::PlayWith(None).into(),
            Command::ReadAsPicture => {
                PhotoAction::ReadAs(ReadAs::PictureTiles(Size::new(3, 3))).into()
            }
            Command::ReadAsBlocks => PhotoAction::ReadAs(ReadAs::Blocks(None)).into(),
            Command::PictureRows => PhotoAction::Recut(Size::new(1, 0)).into(),
            Command::PictureColumns => PhotoAction::Recut(Size::new(0, 1)).into(),
            Command::Share => show(DialogName::Share),
            Command::Examples => DialogAction::ShowTab(Tab::Classics).into(),
            Command::Recent => DialogAction::ShowTab(Tab::Mine).into(),
            Command::Puzzles => show(DialogName::Puzzles),
            Command::Naming => MineAction::ToggleMode(ListMode::Naming).into(),
            Command::NameRecent => MineAction::StartNaming(index).into(),
            Command::StopNaming => MineAction::StopNaming.into(),
            Command::Older => MineAction::ShowOlder.into(),
            Command::Deleting => MineAction::ToggleMode(ListMode::Deleting).into(),
            Command::DeleteRecent => MineAction::ToggleDeleted(index).into(),
            Command::Steps => show(DialogName::Steps),
            Command::Paste => show(DialogName::Paste),
            Command::Close => DialogAction::Close.into(),
            Command::OpenFile => Action::Ask(Effect::ChooseFile),
            Command::Scan => Action::Scan,
            Command::Follow => CameraAction::Follow.into(),
            Command::LeaveCamera => CameraAction::Leave.into(),
            Command::Correct => CameraAction::Correct.into(),
            Command::Torch => CameraAction::ToggleTorch.into(),
            Command::SwitchLens => Action::Ask(Effect::SwitchLens),
            Command::LooksDifferent => PhotoAction::Begin(Purpose::Guide).into(),
            Command::MatchByHand => GuideAction::MatchByHand.into(),
            Command::TakePhoto => Action::Ask(Effect::TakePhoto),
            Command::ChoosePhoto => Action::Ask(Effect::ChoosePhoto),
            Command::ShowCode => NewPuzzlesAction::ShowCode.into(),
            Command::PrintBoard => NewPuzzlesAction::PrintBoard.into(),
            Command::ShareLink => Action::Ask(Effect::ShareLink),
            Command::CopyBoard => Action::Ask(Effect::CopyBoard),
            Command::CopySteps => Action::Ask(Effect::CopySteps),
            Command::SaveBackup => Action::Ask(Effect::SaveBackup),
            Command::RestoreBackup => Action::Ask(Effect::ChooseBackup),
            Command::CopySelection => Action::Ask(Effect::CopySelection),
        })
    }
}
