//! The states of the page's buttons, and the buttons that are made from lists.

use unjam_core::{Colour, General, Level};

use crate::actions::{Action, BoxAction, DialogAction, DialogName, Effect, MineAction};
use crate::camera::{Camera, CameraAction};
use crate::common::{Button, ButtonState, Command};
use crate::dialogs::Dialog;
use crate::i18n::{Language, Words};
use crate::library::SettingsAction;
use crate::new_puzzles::{NewPuzzlesAction, PackAction};
use crate::playback::Playback;
use crate::shell::App;
use crate::toys::ToyBox;

pub fn button_state(app: &App, button: Button) -> ButtonState {
    let (playback, settings, toy) = (app.playing(), app.settings(), app.layout().toy());
    let Some(action) = button.action() else { return ButtonState::Disabled };
    match action {
        Action::Editor(_) | Action::Guide(_) | Action::Game(_) => {
            app.shown().button_state(&action, app.library())
        }
        Action::Settings(SettingsAction::Slower(notches)) => {
            ButtonState::enabled_if(settings.pace.slower(notches).is_some())
        }
        Action::Settings(action) => ButtonState::Pressed(match action {
            SettingsAction::SetLanguage(language) => language == app.wanted_language(),
            SettingsAction::SetCount(count) => {
                count == playback.map_or(settings.count, Playback::count)
            }
            SettingsAction::SetByRows(by_rows) => {
                by_rows == playback.map_or(settings.by_rows, Playback::is_by_rows)
            }
            SettingsAction::ToggleReadAloud => settings.is_speaking(),
            SettingsAction::ToggleMute => settings.is_muted,
            SettingsAction::ToggleSmallNumbers => settings.has_small_numbers,
            SettingsAction::Slower(_) | SettingsAction::PlayWith(_) => return ButtonState::Plain,
        }),
        Action::Dialog(DialogAction::Show(DialogName::Share)) => {
            ButtonState::enabled_if(!app.layout().pieces.is_empty())
        }
        Action::Ask(Effect::CopySteps) => ButtonState::enabled_if(
            playback.is_some_and(|playback| !playback.told_steps().is_empty()),
        ),
        Action::NewPuzzles(NewPuzzlesAction::SetLevel(level)) => {
            ButtonState::Pressed(level == settings.level(toy))
        }
        Action::NewPuzzles(NewPuzzlesAction::Pack(action)) => {
            let mut after = app.dialogs().pack();
            after.act(action);
            let is_so = after == app.dialogs().pack();
            if let PackAction::AddCards(_) = action {
                ButtonState::enabled_if(!is_so)
            } else {
                ButtonState::Pressed(is_so)
            }
        }
        Action::NewPuzzles(NewPuzzlesAction::ShowCode | NewPuzzlesAction::PrintBoard) => {
            ButtonState::Plain
        }
        Action::NewPuzzles(_) if app.dialogs().open().is_some() => {
            ButtonState::enabled_if(settings.possible_level(toy, Level::ALL[0]).is_some())
        }
        Action::ToyBox(BoxAction::FillFromBoard) => {
            ButtonState::enabled_if(ToyBox::of(app.layout()).is_some())
        }
        Action::Dialog(DialogAction::Pick(index)) => {
            ButtonState::enabled_if(app.dialogs().picking(index, app.library()).is_some())
        }
        Action::Mine(MineAction::ToggleMode(mode)) => ButtonState::Pressed(
            matches!(app.dialogs().open(), Some(Dialog::Puzzles { mine, .. }) if mine.mode() == mode),
        ),
        Action::Dialog(DialogAction::ShowTab(own))
            if let Some(Dialog::Puzzles { tab, .. }) = app.dialogs().open() =>
        {
            ButtonState::Pressed(own == *tab)
        }
        Action::Camera(CameraAction::ToggleTorch) => {
            ButtonState::Pressed(app.camera().is_some_and(Camera::is_torch_on))
        }
        _ => ButtonState::Plain,
    }
}

/// A button that stands for one item of a list.
pub struct Captioned<T> {
    pub button: Button,
    pub caption: String,
    pub item: T,
}

fn listed<T: Copy>(
    items: &[T],
    command: Command,
    caption: impl Fn(T) -> String,
) -> Vec<Captioned<T>> {
    let captioned = |(index, &item)| Captioned {
        button: Button::at(command, index),
        caption: caption(item),
        item,
    };
    items.iter().enumerate().map(captioned).collect()
}

pub fn swatches(command: Command, words: &Words) -> Vec<Captioned<Colour>> {
    listed(Colour::ALL, command, |colour| words.say(colour))
}

pub fn general_names(words: &Words) -> Vec<Captioned<General>> {
    listed(General::ALL, Command::Name, |general| words.say(general))
}

pub fn languages() -> Vec<Captioned<Language>> {
    listed(Language::ALL, Command::Language, |language| language.own_name.into())
}
