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
    /// In the editor, they stay behind as traces.
    pub lifted: Vec<usize>,
    /// What the finger holds above the board, each with its top-left corner.
    pub held: Vec<(Sprite, Point)>,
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
        let carried = prospect.carried.iter().chain(&prospect.ghost);
        let own = carried.map(|&Carried { piece, corner }| (sprite(app.layout(), piece), corner));
        let fresh = prospect
            .fresh
            .iter()
            .map(|it| (sprite(&it.layout, it.layout.pieces.len() - 1), it.corner));
        let held = own.chain(fresh).collect();
        Self {
            is_dragging: true,
            slid: Vec::new(),
            lifted: prospect.carried.iter().map(|carried| carried.piece).collect(),
            held,
            landing: prospect.landing,
            is_removal: prospect.is_removal,
            is_ghost: prospect.ghost.is_some(),
            exit: prospect.exit,
        }
    }
}
