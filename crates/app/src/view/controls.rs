//! The words and states of the page's controls.

use unjam_core::{Colour, General};

use super::new_puzzles::{Chip, chips};
use crate::common::{Button, Command};
use crate::editor::{Change, EditorAction, Focus, Opening};
use crate::i18n::{Language, Words, direction_key};
use crate::msg;
use crate::new_puzzles::NewPuzzlesAction;
use crate::player::{Playback, PlayerAction};
use crate::shell::{Action, App, Effect, SheetAction};
use crate::toys::{Dimension, Edit, Reveal, Tool, ToyBox, presenter};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonState {
    Plain,
    Disabled,
    /// One of a set of choices, or a switch.
    Pressed(bool),
}

pub fn button_state(app: &App, button: Button) -> ButtonState {
    let (drawing, playback) = (app.editor().drawing(), app.playing());
    let selected = drawing.selected().map(|index| &app.layout().pieces[index]);
    let enabled_if =
        |is_enabled| if is_enabled { ButtonState::Plain } else { ButtonState::Disabled };
    let Some(action) = button.action() else { return ButtonState::Disabled };
    match action {
        Action::Editor(EditorAction::Undo) => enabled_if(drawing.can_undo()),
        Action::Editor(EditorAction::Step(dimension, by)) => {
            enabled_if(dimension.changed(drawing.board(), by).fits(drawing.board()))
        }
        Action::Editor(EditorAction::ChangeSelected(Change::Paint(colour))) => {
            ButtonState::Pressed(selected.is_some_and(|piece| piece.colour == Some(colour)))
        }
        Action::Editor(EditorAction::ChangeSelected(Change::Name(general))) => {
            ButtonState::Pressed(selected.is_some_and(|piece| piece.general() == Some(general)))
        }
        Action::Player(PlayerAction::Back) => {
            enabled_if(playback.and_then(Playback::last_step).is_some())
        }
        Action::Player(PlayerAction::Next | PlayerAction::StopHinting)
        | Action::SetRunning(true) => enabled_if(playback.and_then(Playback::next_step).is_some()),
        Action::Ask(Effect::ShareLink | Effect::CopyBoard) => {
            enabled_if(!app.layout().pieces.is_empty())
        }
        Action::Ask(Effect::CopySteps) => {
            enabled_if(playback.is_some_and(|playback| !playback.told_steps().is_empty()))
        }
        Action::Slower(notches) => enabled_if(app.settings().pace.slower(notches).is_some()),
        Action::NewPuzzles(NewPuzzlesAction::SetLevel(level)) => {
            ButtonState::Pressed(level == app.new_puzzles().level(app.layout().toy()))
        }
        Action::NewPuzzle | Action::NewCards if app.sheets().open().is_some() => {
            enabled_if(app.new_puzzles().possible_level(app.layout().toy()).is_some())
        }
        Action::BoxFromBoard => enabled_if(ToyBox::of(app.layout()).is_some()),
        Action::Pick(_) if app.sheets().is_photo_for_box() => enabled_if(
            app.sheets().photo().board().is_some_and(|board| ToyBox::of(&board.layout).is_some()),
        ),
        Action::Pick(place) => enabled_if(match app.sheets().offered(place, app.editor()) {
            Some(Opening::Import(import)) => import.layout.is_some(),
            offered => offered.is_some(),
        }),
        Action::Open(Opening::Toy(toy)) => ButtonState::Pressed(toy == app.layout().toy()),
        Action::SetCount(count) => {
            ButtonState::Pressed(count == playback.map_or(app.settings().count, Playback::count))
        }
        Action::SetByRows(by_rows) => ButtonState::Pressed(
            by_rows == playback.map_or(app.settings().by_rows, Playback::is_by_rows),
        ),
        Action::Editor(EditorAction::Edit(Edit::Resize(size))) => {
            ButtonState::Pressed(size == app.layout().size)
        }
        Action::Editor(EditorAction::Edit(Edit::SetGoal(goal))) => {
            ButtonState::Pressed(app.layout().tile_order() == Some(&goal.order(app.layout().size)))
        }
        Action::Sheet(SheetAction::ToggleDeleting) => {
            ButtonState::Pressed(app.sheets().is_deleting())
        }
        Action::SetLanguage(language) => ButtonState::Pressed(language == app.wanted_language()),
        Action::ToggleReadAloud => ButtonState::Pressed(app.settings().reads_aloud),
        _ => ButtonState::Plain,
    }
}

/// The words that change with the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Texts {
    pub toy: String,
    pub how_to_hold: String,
    pub how_to_copy: String,
    pub counter: String,
    pub level: String,
    pub pace: String,
    /// The vehicles to fetch for a new puzzle.
    pub fetch: Vec<Chip>,
    pub forward: String,
    pub rows: i32,
    pub columns: i32,
    pub gaps: i32,
    pub armed: Option<Tool>,
}

impl Texts {
    pub fn of(app: &App) -> Self {
        let (words, layout, board) = (app.words(), app.layout(), app.editor().board());
        let has_more_to_hint = |playback: &Playback| {
            playback.next_step().is_some() && playback.reveal() < Reveal::Move
        };
        let forward =
            if app.playing().is_some_and(has_more_to_hint) { msg!("hint") } else { msg!("next") };
        Self {
            toy: words.say(presenter(layout.toy()).phrases().name),
            how_to_hold: words.say_any(
                layout.exit().map(|exit| msg!("how-to-hold", side = direction_key(exit.side))),
            ),
            how_to_copy: words.say(presenter(layout.toy()).phrases().how_to_copy),
            counter: app
                .playing()
                .filter(|playback| playback.unaided.is_none())
                .map(|playback| words.say(playback.counter()))
                .unwrap_or_default(),
            level: app
                .playing()
                .and_then(|playback| playback.unaided)
                .map(|level| words.say(level))
                .unwrap_or_default(),
            pace: words.say(msg!("pace", seconds = app.settings().pace.seconds() as usize)),
            fetch: ToyBox::of(layout)
                .filter(|_| app.playing().is_some_and(Playback::is_set_up))
                .map(|own| chips(&own, None, words))
                .unwrap_or_default(),
            forward: words.say(forward),
            rows: Dimension::Rows.of(board),
            columns: Dimension::Columns.of(board),
            gaps: Dimension::Gaps.of(board),
            armed: match app.editor().drawing().focus() {
                Focus::Armed(tool) => Some(tool),
                Focus::Nothing
                | Focus::Sketching
                | Focus::Drawn(_)
                | Focus::Selected(_)
                | Focus::Colouring(_) => None,
            },
        }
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
