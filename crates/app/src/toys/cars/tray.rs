//! The family's box as the editor's tray, and a vehicle on its way from there to the board.

use unjam_core::{Kind, Layout, Rect, Size};

use super::edit::CarEdit;
use super::toy_box::{ToyBox, Vehicle};
use crate::common::{Finger, Point};
use crate::i18n::Message;
use crate::msg;
use crate::toys::board::Board;
use crate::toys::drag::{Drag, DragPreview, Fresh, Landing, OFF_BOARD};
use crate::toys::edit::Edit;
use crate::toys::focus::{Focus, Reaction};
use crate::toys::tray::{TrayItem, TrayPiece};

/// A finger this many cells from the middle of its cell leans toward the next one.
const LEANING: f32 = 0.3;
/// A vehicle keeps its direction unless the other is nearer the finger by this many cells.
const STEADINESS: f32 = 0.06;

/// The box comes first, and then a car and a truck of no colour, which never run out.
pub fn items(layout: &Layout, toy_box: &ToyBox, is_target_chosen: bool) -> Vec<TrayItem> {
    let target = layout.target().filter(|&target| {
        let colour = layout.pieces[target].colour;
        is_target_chosen || colour.is_some() && colour == toy_box.target
    });
    let others = (0..layout.pieces.len()).filter(|&piece| Some(piece) != target);
    let mut on_board = Vec::from_iter(others.map(|it| (layout.kind(it), layout.pieces[it].colour)));
    let mut is_taken = |vehicle: &Vehicle| {
        if vehicle.is_target {
            return target.is_some();
        }
        let twin = on_board.iter().position(|&it| it == (Some(vehicle.kind), vehicle.colour));
        twin.map(|index| on_board.swap_remove(index)).is_some()
    };
    let own = toy_box.vehicles().into_iter().filter(|it| it.is_target || it.colour.is_some());
    let own = own.map(|vehicle| TrayItem { is_taken: is_taken(&vehicle), ..item(vehicle) });
    let plain = |kind| item(Vehicle { kind, colour: None, is_target: false, letter: ' ' });
    own.chain([Kind::Car, Kind::Truck].map(plain)).collect()
}

fn item(vehicle: Vehicle) -> TrayItem {
    let Vehicle { kind, colour, is_target, .. } = vehicle;
    let shape = Size::new(1, if kind == Kind::Truck { 3 } else { 2 });
    TrayItem {
        piece: TrayPiece { shape, colour, is_target },
        picture: vehicle.tray_picture(),
        caption: None,
        name: msg!("piece-alone", piece = Message::from(vehicle.name())),
        is_taken: false,
    }
}

/// A vehicle lies whichever way puts its middle nearest the finger, so a car lies across the line
/// between two cells that the finger is on. Both ways are as near for a truck, which therefore lies
/// the way that the finger last went from cell to cell.
pub struct VehicleDrag(pub TrayPiece);

impl VehicleDrag {
    /// The best place with room that covers the cell at this point.
    fn place(&self, point: Point, layout: &Layout) -> Option<Rect> {
        let (shape, cell) = (self.0.shape, point.cell().rect().clamped(layout.size).origin());
        let cost = |rect: &Rect| {
            let turning = if rect.size() == shape { 0.0 } else { STEADINESS };
            Point::centre_of(*rect).distance(point) + turning
        };
        let places = shape.covering(cell).chain(shape.turned().covering(cell));
        places
            .filter(|&rect| layout.has_room_for(rect, None))
            .min_by(|first, second| cost(first).total_cmp(&cost(second)))
    }

    pub fn drop_at(&self, point: Point, layout: &Layout) -> Option<Reaction> {
        let place = Edit::Cars(CarEdit::Place(self.0, self.place(point, layout)?));
        Some(Reaction::from(place).then(Focus::Placed(layout.pieces.len())))
    }
}

impl Drag for VehicleDrag {
    fn follow(&mut self, finger: &Finger, _: &Board) {
        let middle = Point::centre_of(finger.now.cell().rect());
        let (across, down) = ((finger.now.x - middle.x).abs(), (finger.now.y - middle.y).abs());
        if across.max(down) > LEANING && (across > down) != self.0.shape.bounds().is_horizontal() {
            self.0.shape = self.0.shape.turned();
        }
    }

    fn preview(&self, finger: &Finger, board: &Board) -> DragPreview {
        let (layout, now) = (&board.layout, finger.now);
        let is_over_board = !now.is_off(layout.size, OFF_BOARD);
        let place = if is_over_board { self.place(now, layout) } else { None };
        let shape = place.map_or(self.0.shape, Rect::size);
        let middle = Point::centre_of(shape.bounds());
        let corner = Point { x: now.x - middle.x, y: now.y - middle.y };
        let rect = place.unwrap_or(shape.at(corner.nearest_corner()).clamped(layout.size));
        let fresh = Fresh::made_by(&Edit::Cars(CarEdit::Place(self.0, rect)), board, corner);
        DragPreview {
            landing: is_over_board
                .then_some(Landing { region: rect.into(), fits: place.is_some() }),
            exit: place.and(fresh.as_ref()).and_then(|fresh| fresh.layout.exit()),
            fresh,
            ..DragPreview::default()
        }
    }

    fn release(&self, finger: &Finger, board: &Board) -> Option<Reaction> {
        self.preview(finger, board).fitting()?;
        self.drop_at(finger.now, &board.layout)
    }
}
