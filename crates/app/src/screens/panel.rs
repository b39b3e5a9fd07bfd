//! What a screen shows under its board, and over it while a finger drags.

use unjam_core::{Exit, Layout};

use crate::common::{Carried, Notice, Point, Sentences};
use crate::i18n::{Message, Words};
use crate::scene::Sprite;
use crate::toys::{DragPreview, Landing};

/// Brief words stand above the tools. Any others take their room.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Panel {
    pub words: Option<Sentences>,
    pub has_tools: bool,
}

impl From<Sentences> for Panel {
    fn from(sentences: Sentences) -> Self {
        Self { words: Some(sentences), has_tools: false }
    }
}

impl Sentences {
    pub(crate) fn aside(message: Message, words: &Words) -> Self {
        Self { aside: words.say(message), ..Self::default() }
    }

    /// `layout` is the board that the notice is about.
    pub(crate) fn of_notice(notice: &Notice, layout: &Layout, words: &Words) -> Self {
        let offers = notice.offers(layout).into_iter().map(|offer| words.say(offer.caption));
        Self { offers: offers.collect(), ..Self::aside(notice.message(), words) }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preview {
    pub is_dragging: bool,
    /// In the guide and the game, the piece itself slides, with any that it pushes.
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
    pub(super) fn of_drag(drag: &DragPreview, layout: &Layout, words: &Words) -> Self {
        let carried = drag.carried.iter().chain(&drag.ghost);
        let own =
            carried.map(|&Carried { piece, corner }| (Sprite::of(layout, piece, words), corner));
        let fresh = drag
            .fresh
            .iter()
            .map(|it| (Sprite::of(&it.layout, it.layout.pieces.len() - 1, words), it.corner));
        Self {
            is_dragging: true,
            slid: Vec::new(),
            lifted: drag.carried.iter().map(|carried| carried.piece).collect(),
            held: own.chain(fresh).collect(),
            landing: drag.landing,
            is_removal: drag.is_removal,
            is_ghost: drag.ghost.is_some(),
            exit: drag.exit,
        }
    }
}
