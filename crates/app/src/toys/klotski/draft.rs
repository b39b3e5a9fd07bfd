//! Klotski is picked from the traditional layouts, or drawn by taps and swipes.

use unjam_core::{General, Kind, Layout, Piece, Region, Role, Size};

use super::examples::EXAMPLES;
use super::swipe::SwipeOrTrace;
use crate::common::{Button, ButtonState, Command, Condition, Finger, Point};
use crate::msg;
use crate::toys::artwork::slab_icon;
use crate::toys::board::Board;
use crate::toys::drag::Drag;
use crate::toys::drawn::{self, add_piece};
use crate::toys::edit::{Edit, Refused, require};
use crate::toys::editing::{Controls, Editing};
use crate::toys::example::Example;
use crate::toys::focus::{Focus, Reaction, select};
use crate::toys::{ToyBox, TrayItem, TrayPiece};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KlotskiEdit {
    Name(usize, General),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KlotskiDraft;

impl Editing for KlotskiDraft {
    fn controls(&self, Board { layout, .. }: &Board, focus: Focus) -> Controls {
        use Condition::*;
        let is_general = |piece| layout.kind(piece) == Some(Kind::General);
        let mut controls =
            drawn::controls(layout, focus, &[StartsFromExamples, CanBeBlocks], |piece| {
                if is_general(piece) { &[CanName, CanRotate, CanDelete] } else { &[CanDelete] }
            });
        // The names take the line.
        controls.leaves_a_line &= !focus.piece().is_some_and(is_general);
        controls
    }

    fn tray(&self, _: &Layout, _: &ToyBox) -> Vec<TrayItem> {
        let item = |shape, paint, caption, name| TrayItem {
            piece: TrayPiece::plain(shape),
            picture: slab_icon(shape, paint),
            caption: Some(caption),
            name,
            is_taken: false,
        };
        vec![
            item(Size::new(2, 2), "red", msg!("big"), msg!("big")),
            item(Size::new(2, 1), "wood", msg!("general"), msg!("general-upright")),
            item(Size::new(1, 2), "wood", msg!("general"), msg!("general-across")),
            item(Size::CELL, "pale wood", msg!("soldier"), msg!("soldier")),
        ]
    }

    fn examples(&self) -> &'static [Example] {
        EXAMPLES
    }

    fn tap(&self, board: &Board, point: Point, focus: Focus) -> Reaction {
        let (layout, cell) = (&board.layout, point.cell());
        drawn::tap(board, point, focus).unwrap_or_else(|| {
            if focus.piece().is_none() && layout.has_room_for(cell.rect(), None) {
                Edit::Add(cell.rect().into()).into()
            } else {
                select(layout.piece_at(cell), focus)
            }
        })
    }

    fn grip(&self, board: &Board, finger: &Finger, _: Focus) -> Option<Box<dyn Drag>> {
        drawn::grip(board, finger, || Some(Box::new(SwipeOrTrace::start(finger, board)?)))
    }

    fn press(&self, board: &Board, button: Button, focus: Focus) -> Option<Reaction> {
        if button.command != Command::Name {
            return drawn::press(&board.layout, button, focus);
        }
        let name = KlotskiEdit::Name(focus.piece()?, *General::ALL.get(button.index())?);
        Some(Reaction::from(Edit::Klotski(name)).then(focus))
    }

    fn button_state(&self, board: &Board, button: Button, focus: Focus) -> ButtonState {
        if button.command != Command::Name {
            return drawn::button_state(&board.layout, button, focus);
        }
        let name = focus.piece().and_then(|piece| board.layout.pieces[piece].general());
        ButtonState::Pressed(name.is_some() && name.as_ref() == General::ALL.get(button.index()))
    }

    fn edit(&mut self, layout: &mut Layout, edit: &Edit) -> Result<(), Refused> {
        match *edit {
            Edit::Add(region) => {
                let piece = new_piece(layout, region)?;
                add_piece(layout, piece)?;
            }
            // Whoever had the name loses it. Nothing says what that piece is called instead.
            Edit::Klotski(KlotskiEdit::Name(index, name)) => {
                layout.pass_role(Role::General(name), Some(index)).ok_or(Refused)?
            }
            _ => drawn::edit(layout, edit)?,
        }
        layout.mark_evident_targets();
        Ok(())
    }
}

fn new_piece(layout: &mut Layout, region: Region) -> Result<Piece, Refused> {
    require(region.is_rectangle())?;
    let shape = region.rect.size();
    if layout.rules().kind_of(shape, Role::Plain).ok_or(Refused)? != Kind::Big {
        return Ok(Piece::new(layout.spare_label(shape), region));
    }
    // There is one big piece, so drawing another moves it.
    layout.pieces.retain(|piece| piece.rect.size() != shape);
    let is_a_free = layout.pieces.iter().all(|piece| piece.label != "A");
    let label = if is_a_free { "A".into() } else { layout.spare_label(shape) };
    Ok(Piece::new(label, region))
}
