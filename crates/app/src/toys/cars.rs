//! The car toy is drawn by swipes, and its exit can go anywhere.

use unjam_core::{Layout, Piece, Rect, Role, Size};

use super::editing::{Drag, Editing, Example, Fill, Swipe, TrayItem};
use crate::i18n::Label;

pub const EDITING: Editing = Editing {
    fill: Fill::Drawn(new_piece),
    tray: &[
        TrayItem::piece(1, 2, Label::Car, "unpainted").described(Label::CarAcross),
        TrayItem::piece(2, 1, Label::Car, "unpainted").described(Label::CarUpright),
        TrayItem::piece(1, 3, Label::Truck, "unpainted").described(Label::TruckAcross),
        TrayItem::piece(3, 1, Label::Truck, "unpainted").described(Label::TruckUpright),
        TrayItem::piece(1, 1, Label::Wall, "stone"),
        TrayItem::EXIT,
    ],
    drag: Drag::Carry,
    swipe: Some(Swipe::Straight),
    tap_adds: None,
    can_turn: true,
    can_resize: true,
    has_free_target: true,
    has_colours: true,
    starts_from_examples: false,
    examples: EXAMPLES,
};

fn new_piece(layout: &mut Layout, rect: Rect) -> Option<Piece> {
    if rect.size() == Size::CELL {
        return Some(Piece::wall(rect.origin()));
    }
    layout.toy().rules().kind_of(rect.size(), Role::Plain)?;
    Some(Piece::new(layout.spare_label(rect.size()), rect))
}

/// The last two are records found by Michael Fogleman.
#[rustfmt::skip]
const EXAMPLES: &[Example] = &[
    Example { name: Label::StuckParent, text: ".BB..C/DE...C/DE.FFF/GGGA../..HAII/..HJJJ", moves: 37, cells: 83 },
    Example { name: Label::SecondExample, text: ".B.A../.B.AC./.BDDC./.EEEC./..F.../GGFHH.", moves: 20, cells: 41 },
    Example { name: Label::WarmUp, text: "..O.../..O.B./AAO.B./....../.CC.../......", moves: 4, cells: 9 },
    Example { name: Label::HardestOfAll, text: "GBB.L./GHI.LM/GHIAAM/CCCK.M/..JKDD/EEJFF.", moves: 51, cells: 81 },
    Example { name: Label::WithAWall, text: "IBB#../I..LDD/JAAL../J.KEEM/FFK..M/GGHHHM", moves: 60, cells: 103 },
];
