//! What each button does.

use unjam_core::{Colour, Count, General, Kind, Level, Size, TileOrder, Toy};

use super::action::{Action, Effect};
use super::sheet::{Sheet, SheetAction};
use crate::common::{Button, Command};
use crate::editor::{Change, EditorAction, Opening};
use crate::i18n::Language;
use crate::new_puzzles::NewPuzzlesAction;
use crate::player::PlayerAction;
use crate::toys::{Dimension, Edit, ToyBox};

impl Button {
    /// `None` where the value is not in the command's list.
    pub fn action(self) -> Option<Action> {
        let place = self.value as usize;
        let change = |change| EditorAction::ChangeSelected(change).into();
        let step = |dimension| EditorAction::Step(dimension, self.value).into();
        let show = |sheet| SheetAction::Show(sheet).into();
        let stock = |kind| {
            if self.value < 0 {
                NewPuzzlesAction::Remove(kind)
            } else {
                NewPuzzlesAction::Add(kind)
            }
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
            Command::Toy => Opening::Toy(*Toy::ALL.get(place)?).into(),
            Command::Load => Action::Pick(place),
            Command::Solve => Action::Solve,
            Command::Hint => Action::Hint,
            Command::Cancel => Action::Cancel,
            Command::Next => PlayerAction::Next.into(),
            Command::Back => PlayerAction::Back.into(),
            Command::Jump => PlayerAction::Jump(place).into(),
            Command::StopHinting => PlayerAction::StopHinting.into(),
            Command::StartHinting => PlayerAction::StartHinting.into(),
            Command::Play => Action::SetRunning(true),
            Command::Pause => Action::SetRunning(false),
            Command::Slower => Action::Slower(self.value),
            Command::Sketch => EditorAction::Sketch.into(),
            Command::Levels => show(Sheet::Levels),
            Command::Level => NewPuzzlesAction::SetLevel(*Level::ALL.get(place)?).into(),
            Command::NewPuzzle => Action::NewPuzzle,
            Command::Harder => Action::HarderPuzzle,
            Command::NewCards => Action::NewCards,
            Command::Print => Action::Ask(Effect::Print),
            Command::MyBox => show(Sheet::ToyBox),
            Command::Vehicle => NewPuzzlesAction::Choose(place).into(),
            Command::PaintVehicle => NewPuzzlesAction::Paint(*Colour::ALL.get(place)?).into(),
            Command::Cars => stock(Kind::Car).into(),
            Command::Trucks => stock(Kind::Truck).into(),
            Command::BoxFromPhoto => SheetAction::PhotographBox.into(),
            Command::BoxFromBoard => Action::BoxFromBoard,
            Command::CommonBox => NewPuzzlesAction::Fill(ToyBox::default()).into(),
            Command::UndoBox => NewPuzzlesAction::Undo.into(),
            Command::Key => Edit::Type(self.value.try_into().ok()?).into(),
            Command::Side => Edit::Resize(Size::new(self.value, self.value)).into(),
            Command::Goal => Edit::SetGoal(*TileOrder::ALL.get(place)?).into(),
            Command::ByRows => Action::SetByRows(self.value != 0),
            Command::Prove => Action::Prove,
            Command::Edit => Action::ShowEditor,
            Command::Count => Action::SetCount(*Count::ALL.get(place)?),
            Command::Language => Action::SetLanguage(*Language::ALL.get(place)?),
            Command::ReadAloud => Action::ToggleReadAloud,
            Command::Accept => Action::Accept,
            Command::GuessAgain => Action::GuessAgain,
            Command::More => show(Sheet::More),
            Command::Toys => show(Sheet::Toys),
            Command::Examples => show(Sheet::Examples),
            Command::Recent => show(Sheet::Recent),
            Command::Older => SheetAction::ShowOlder.into(),
            Command::Deleting => SheetAction::ToggleDeleting.into(),
            Command::DeleteRecent => SheetAction::ToggleDeleted(place).into(),
            Command::Steps => show(Sheet::Steps),
            Command::Paste => show(Sheet::Paste),
            Command::Close => SheetAction::Close.into(),
            Command::OpenFile => Action::Ask(Effect::ChooseFile),
            Command::Camera => show(Sheet::Photo),
            Command::TakePhoto => Action::Ask(Effect::TakePhoto),
            Command::ChoosePhoto => Action::Ask(Effect::ChoosePhoto),
            Command::Share => Action::Ask(Effect::ShareLink),
            Command::CopyBoard => Action::Ask(Effect::CopyBoard),
            Command::CopySteps => Action::Ask(Effect::CopySteps),
            Command::CopySelection => Action::Ask(Effect::CopySelection),
        })
    }
}
