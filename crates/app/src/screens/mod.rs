//! The screens. Each owns its camera, its search and its gesture, and leaving it drops them.

mod behaviour;
mod context;
mod editor;
mod game;
mod gesture;
mod guide;
mod home;
mod jigsaw;
mod panel;
mod player;
mod scan;
mod solving;

use std::ops::{Deref, DerefMut};

pub use behaviour::{Behaviour, Surroundings};
pub use context::{Context, Destination, EditorStart, Output, ScanStart};
use editor::Editor;
use game::Game;
pub use game::Reward;
use guide::Guide;
pub use home::{Continuation, Home};
use jigsaw::JigsawScreen;
pub use panel::{Panel, Preview};
pub use player::Player;
use scan::Scan;
pub use solving::{check, parity_notice};

use crate::common::ScreenName;

pub enum Screen {
    Home(Home),
    Scan(Box<Scan>),
    Editor(Box<Editor>),
    Jigsaw(Box<JigsawScreen>),
    Guide(Box<Guide>),
    Game(Box<Game>),
}

impl Screen {
    /// An attempt that is gone leads to Home.
    pub fn at(destination: Destination, context: &mut Context) -> Self {
        match destination {
            Destination::Home => Self::Home(Home),
            Destination::Editor(_) if context.library.board().jigsaw.is_some() => {
                Self::Jigsaw(Box::new(JigsawScreen::new(context.library)))
            }
            Destination::Editor(start) => Self::Editor(Box::new(Editor::new(start, context))),
            Destination::Scan(start) => Self::Scan(Box::new(Scan::new(start, context))),
            Destination::Attempt(id, camera) => {
                match Player::open(id, camera.map(|it| *it), context) {
                    Some(player) if player.playback().game().is_some() => {
                        Self::Game(Box::new(Game::new(player)))
                    }
                    Some(player) => Self::Guide(Box::new(Guide::new(player, context))),
                    None => Self::Home(Home),
                }
            }
        }
    }

    pub fn name(&self) -> ScreenName {
        match self {
            Self::Home(_) => ScreenName::Home,
            Self::Scan(_) => ScreenName::Scan,
            Self::Editor(_) => ScreenName::Editor,
            Self::Jigsaw(_) => ScreenName::Jigsaw,
            Self::Guide(_) => ScreenName::Guide,
            Self::Game(_) => ScreenName::Game,
        }
    }

    pub fn player(&self) -> Option<&Player> {
        match self {
            Self::Guide(guide) => Some(guide.player()),
            Self::Game(game) => Some(game.player()),
            _ => None,
        }
    }

    pub fn reward(&self) -> Reward {
        if let Self::Game(game) = self { game.reward() } else { Reward::default() }
    }

    /// Whether the steps are playing by themselves.
    pub fn is_running(&self) -> bool {
        matches!(self, Self::Guide(guide) if guide.is_running())
    }

    /// Whether it is a game on the real toy, so that the next one is to be too.
    pub fn is_game_on_toy(&self) -> bool {
        matches!(self, Self::Game(game) if game.is_on_toy())
    }
}

impl Deref for Screen {
    type Target = dyn Behaviour;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Home(screen) => screen,
            Self::Scan(screen) => &**screen,
            Self::Editor(screen) => &**screen,
            Self::Jigsaw(screen) => &**screen,
            Self::Guide(screen) => &**screen,
            Self::Game(screen) => &**screen,
        }
    }
}

impl DerefMut for Screen {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Home(screen) => screen,
            Self::Scan(screen) => &mut **screen,
            Self::Editor(screen) => &mut **screen,
            Self::Jigsaw(screen) => &mut **screen,
            Self::Guide(screen) => &mut **screen,
            Self::Game(screen) => &mut **screen,
        }
    }
}
