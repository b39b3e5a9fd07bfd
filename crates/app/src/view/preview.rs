//! What to draw over the scene while a finger drags.

use unjam_core::Exit;

use crate::common::{Carried, Point};
use crate::editor::Landing;
use crate::player::Player;
use crate::scene::Sprite;
use crate::shell::App;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preview {
    pub is_dragging: bool,
    /// In the player, the piece itself slides, with any that it pushes.
    pub slid: Vec<Carried>,
    /// In the editor, it stays behind as a trace.
    pub lifted: Option<usize>,
    /// What the finger holds above the board, with its top-left corner.
    pub held: Option<(Sprite, Point)>,
    pub landing: Option<Landing>,
    pub is_removal: bool,
    /// What it holds is a goal, and not the piece itself.
    pub is_ghost: bool,
    pub exit: Option<Exit>,
}

impl Preview {
    pub fn of(app: &App) -> Self {
        let Some(prospect) = app.editor().prospect() else {
            let slid = app.player().map(Player::carried).unwrap_or_default();
            return Self { is_dragging: !slid.is_empty(), slid, ..Self::default() };
        };
        let sprite = |layout, piece| Sprite::of(layout, piece, app.words());
        let held = match (prospect.carried.or(prospect.ghost), &prospect.fresh) {
            (Some(Carried { piece, corner }), _) => Some((sprite(app.layout(), piece), corner)),
            (None, Some(fresh)) => {
                Some((sprite(&fresh.layout, fresh.layout.pieces.len() - 1), fresh.corner))
            }
            (None, None) => None,
        };
        Self {
            is_dragging: true,
            slid: Vec::new(),
            lifted: prospect.carried.map(|carried| carried.piece),
            held,
            landing: prospect.landing,
            is_removal: prospect.is_removal,
            is_ghost: prospect.ghost.is_some(),
            exit: prospect.exit,
        }
    }
}
