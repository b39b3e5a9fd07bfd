//! A board as somebody drew or typed it: possibly unfinished, possibly wrong.

use crate::{Cell, Colour, Exit, General, Kind, Rect, Size, Toy};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub label: String,
    pub rect: Rect,
    pub is_wall: bool,
    /// Set only once the user has chosen or photographed it.
    pub colour: Option<Colour>,
    pub general: Option<General>,
}

impl Piece {
    pub fn new(label: impl Into<String>, rect: Rect) -> Self {
        Self { label: label.into(), rect, is_wall: false, colour: None, general: None }
    }

    pub fn wall(cell: Cell) -> Self {
        Self { is_wall: true, ..Self::new("x", Size::new(1, 1).at(cell)) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub toy: Toy,
    pub size: Size,
    pub exit: Option<Exit>,
    pub pieces: Vec<Piece>,
}

/// The car toy's target is the piece with the earliest of these labels.
const TARGET_LABELS: [&str; 4] = ["X", "x", "A", "a"];
/// The labels of the two cards that exchange places.
pub(crate) const CARD_LABELS: [[&str; 3]; 2] = [["A", "a", "关"], ["B", "b", "张"]];
/// Enough for a full 9 by 9 board, and none that means a target, a wall or an empty cell.
const SPARE_LABELS: &str = "BCDEFGHIJKLMNOPQRSTUVWYZbcdefghijklmnpqrstuvwyz";

impl Layout {
    pub fn empty(toy: Toy) -> Self {
        Self { toy, size: toy.usual_size(), exit: toy.usual_exit(), pieces: Vec::new() }
    }

    /// `None` for a shape that the toy doesn't have.
    pub fn kind(&self, index: usize) -> Option<Kind> {
        let piece = &self.pieces[index];
        match self.toy.kind_of(piece.rect.size()) {
            _ if piece.is_wall => Some(Kind::Wall),
            Some(Kind::Card) if !CARD_LABELS.as_flattened().contains(&&*piece.label) => {
                Some(Kind::Soldier)
            }
            kind => kind,
        }
    }

    /// The pieces that the goal speaks of: one, or cards A and B. Fewer in an unfinished layout.
    pub fn targets(&self) -> Vec<usize> {
        match self.toy {
            Toy::Cars => self.first_labelled(&TARGET_LABELS).into_iter().collect(),
            Toy::Swap => CARD_LABELS.iter().filter_map(|card| self.first_labelled(card)).collect(),
            Toy::Klotski => self.indices_of(Kind::Big).take(1).collect(),
        }
    }

    pub fn target(&self) -> Option<usize> {
        self.targets().first().copied()
    }

    /// Text names the target car by its label, so changing the target relabels.
    pub fn set_target_car(&mut self, target: Option<usize>) {
        while let Some(former) = self.target().filter(|&former| Some(former) != target) {
            self.pieces[former].label = self.spare_label(self.pieces[former].rect.size());
            if let Some(index) = target {
                self.pieces[index].label = TARGET_LABELS[0].into();
            }
        }
        if let Some(index) = target.filter(|_| self.target().is_none()) {
            self.pieces[index].label = TARGET_LABELS[0].into();
        }
    }

    /// An unused label. Trucks start at O, as in the best-known set.
    pub fn spare_label(&self, shape: Size) -> String {
        let first = if shape.area() == 3 { 'O' } else { 'B' };
        let preferred = SPARE_LABELS.chars().skip_while(|&label| label != first);
        preferred
            .chain(SPARE_LABELS.chars())
            .chain('α'..)
            .map(String::from)
            .find(|label| self.pieces.iter().all(|piece| piece.label != *label))
            .unwrap_or_default()
    }

    /// Names the unnamed generals while names last. Guan Yu lies across, as in most sets.
    pub fn name_generals(&mut self) {
        let mut unnamed: Vec<usize> = self.indices_of(Kind::General).collect();
        unnamed.retain(|&index| self.pieces[index].general.is_none());
        for index in unnamed {
            let mut names = General::ALL;
            if !self.pieces[index].rect.is_horizontal() {
                names.rotate_left(1);
            }
            self.pieces[index].general = names
                .into_iter()
                .find(|&name| self.pieces.iter().all(|piece| piece.general != Some(name)));
        }
    }

    pub fn piece_at(&self, cell: Cell) -> Option<usize> {
        self.pieces.iter().rposition(|piece| piece.rect.contains(cell))
    }

    /// Whether `rect` is on the board and clear of every piece but `moving`.
    pub fn has_room_for(&self, rect: Rect, moving: Option<usize>) -> bool {
        let mut others = self.pieces.iter().enumerate().filter(|(index, _)| Some(*index) != moving);
        self.size.bounds().encloses(rect) && others.all(|(_, piece)| !piece.rect.overlaps(rect))
    }

    /// Gives the whole board a quarter turn clockwise.
    pub fn turn(&mut self) {
        for piece in &mut self.pieces {
            piece.rect = piece.rect.turned(self.size);
        }
        self.exit = self.exit.map(|exit| exit.turned(self.size));
        self.size = self.size.turned();
    }

    /// Puts the pieces in the order in which a reader meets them.
    pub fn sort(&mut self) {
        // A board has few pieces, and the library's sort is a large download.
        for end in 1..self.pieces.len() {
            let rect = self.pieces[end].rect;
            let place = self.pieces[..end].partition_point(|piece| piece.rect <= rect);
            for index in (place..end).rev() {
                self.pieces.swap(index, index + 1);
            }
        }
    }

    pub fn indices_of(&self, kind: Kind) -> impl Iterator<Item = usize> {
        (0..self.pieces.len()).filter(move |&index| self.kind(index) == Some(kind))
    }

    pub(crate) fn first_labelled(&self, labels: &[&str]) -> Option<usize> {
        labels.iter().find_map(|label| {
            self.pieces.iter().position(|piece| !piece.is_wall && piece.label == *label)
        })
    }
}
