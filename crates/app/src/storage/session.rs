//! Where the user was, so that a reload or the next visit can open there.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unjam_core::Toy;

use super::v4::parse_id;
use crate::common::{AttemptId, BoardId, Child};

/// A screen and what it shows. The browser's history holds these as text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Route {
    #[default]
    Home,
    /// With no id, it is the board at hand.
    Editor(Option<BoardId>),
    Attempt(AttemptId),
}

impl fmt::Display for Route {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Home => write!(to, "home"),
            Self::Editor(None) => write!(to, "editor"),
            Self::Editor(Some(id)) => write!(to, "editor.{:x}", id.0),
            Self::Attempt(id) => write!(to, "attempt.{:x}", id.0),
        }
    }
}

#[derive(Debug)]
pub struct UnknownRoute;

impl FromStr for Route {
    type Err = UnknownRoute;

    fn from_str(text: &str) -> Result<Self, UnknownRoute> {
        let (name, id) = text.split_once('.').unwrap_or((text, ""));
        match (name, parse_id(id)) {
            ("home", _) => Ok(Self::Home),
            ("editor", id) => Ok(Self::Editor(id.map(BoardId))),
            ("attempt", Some(id)) => Ok(Self::Attempt(AttemptId(id))),
            _ => Err(UnknownRoute),
        }
    }
}

/// The tab that acted last leaves its desk and its screen for the next visit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Session {
    pub toy: Toy,
    pub child: Child,
    pub boards: Vec<BoardId>,
    pub route: Route,
}

#[derive(Serialize, Deserialize)]
struct StoredSession {
    toy: Toy,
    #[serde(default)]
    player: Child,
    boards: Vec<String>,
    screen: String,
}

impl Session {
    pub(super) fn write(&self) -> String {
        let boards = self.boards.iter().map(|id| format!("{:x}", id.0)).collect();
        serde_json::json!(StoredSession {
            toy: self.toy,
            player: self.child,
            boards,
            screen: self.route.to_string()
        })
        .to_string()
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let StoredSession { toy, player, boards, screen } = serde_json::from_str(text).ok()?;
        let boards = boards.iter().filter_map(|id| parse_id(id)).map(BoardId).collect();
        Some(Self { toy, child: player, boards, route: screen.parse().ok()? })
    }
}
