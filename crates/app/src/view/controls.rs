//! The states of the page's buttons, and the buttons that are made from lists.

use unjam_core::{Colour, General, Level};

use crate::camera::{Camera, CameraAction};
use crate::common::{Button, ButtonState, Command, SettingsAction};
use crate::i18n::{Language, Words};
use crate::library::RecentAction;
use crate::new_puzzles::{BoxAction, NewPuzzlesAction, PackAction};
use crate::player::Playback;
use crate::shell::{Action, App, Effect, Sheet, SheetAction, SheetName};
use crate::toys::ToyBox;

pub fn button_state(app: &App, button: Button) -> ButtonState {
    let (playback, settings, toy) = (app.playing(), app.settings(), app.layout().toy());
    let Some(action) = button.action() else { return ButtonState::Disabled };
    match action {
        Action::Editor(action) => app.editor().button_state(&action),
        Action::Player(action) => app
            .player()
            .map_or(ButtonState::Disabled, |player| player.button_state(&action, settings)),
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
        }),
        Action::Sheet(SheetAction::Show(SheetName::Share)) => {
            ButtonState::enabled_if(!app.layout().pieces.is_empty())
        }
        Action::Ask(Effect::CopySteps) => ButtonState::enabled_if(
            playback.is_some_and(|playback| !playback.told_steps().is_empty()),
        ),
        Action::NewPuzzles(NewPuzzlesAction::SetLevel(level)) => {
            ButtonState::Pressed(level == app.new_puzzles().level(toy))
        }
        Action::NewPuzzles(NewPuzzlesAction::Pack(action)) => {
            let mut after = app.new_puzzles().pack();
            after.act(action);
            let is_so = after == app.new_puzzles().pack();
            if let PackAction::AddCards(_) = action {
                ButtonState::enabled_if(!is_so)
            } else {
                ButtonState::Pressed(is_so)
            }
        }
        Action::NewPuzzles(_) if app.sheet().is_some() => {
            ButtonState::enabled_if(app.new_puzzles().possible_level(toy, Level::ALL[0]).is_some())
        }
        Action::ToyBox(BoxAction::FillFromBoard) => {
            ButtonState::enabled_if(ToyBox::of(app.layout()).is_some())
        }
        Action::Sheet(SheetAction::Pick(place)) => {
            ButtonState::enabled_if(app.picking(place).is_some())
        }
        Action::Recent(RecentAction::ToggleMode(mode)) => ButtonState::Pressed(
            matches!(app.sheet(), Some(Sheet::Puzzles { mine, .. }) if mine.mode() == mode),
        ),
        Action::Sheet(SheetAction::ShowTab(own))
            if let Some(Sheet::Puzzles { tab, .. }) = app.sheet() =>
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
    let captioned = |(place, &item)| Captioned {
        button: Button::at(command, place),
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
