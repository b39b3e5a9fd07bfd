//! A board of blocks: its goals, its lanes and its rows of marks.

use crate::model::{Cell, EMPTY, Goal, Layout, Piece, Region, Role, Size, Toy, WALL};

impl Layout {
    /// Each block that has a goal, with the cells that it must end on.
    pub fn goals(&self) -> impl Iterator<Item = (usize, Region)> {
        self.pieces.iter().enumerate().filter_map(|(index, piece)| Some((index, piece.goal()?)))
    }

    /// `None`, with nothing changed, if the goal would be off the board or on another goal.
    pub fn place_goal(&mut self, piece: usize, origin: Cell) -> Option<()> {
        let goal = self.pieces.get(piece)?.region().moved_to(origin);
        let is_free = self.goals().all(|(other, taken)| other == piece || !taken.overlaps(goal));
        let fits = is_free && self.size.bounds().encloses(goal.rect);
        fits.then(|| self.give_role(piece, Role::Placed(origin)))?
    }

    /// The block itself if it has no goal, or else one like it that has none.
    pub fn free_fellow(&self, piece: usize) -> Option<usize> {
        [piece].into_iter().chain(self.fellows(piece)).find(|&it| self.pieces[it].goal().is_none())
    }

    /// One more goal for a block's group. `None` if it has no block to spare, or as for `place_goal`.
    pub fn add_goal(&mut self, piece: usize, origin: Cell) -> Option<()> {
        self.place_goal(self.free_fellow(piece)?, origin)
    }

    /// Takes a key for each piece. Those that have one shape and one key become alike, and no others.
    pub fn group_by<T: PartialEq>(&mut self, keys: impl IntoIterator<Item = Option<T>>) {
        let keys = Vec::from_iter(keys);
        let with = |own: &Option<T>| {
            Vec::from_iter((0..keys.len()).filter(|&it| own.is_some() && keys[it] == *own))
        };
        self.set_groups(&Vec::from_iter(keys.iter().map(with)));
    }

    /// Whether a block's label is that of every block which may fill its goal.
    pub fn names_its_goal(&self, piece: usize) -> bool {
        self.fellows(piece).all(|fellow| self.pieces[fellow].label == self.pieces[piece].label)
    }

    /// A copy in which no two blocks have one label.
    pub fn with_distinct_labels(&self) -> Self {
        let mut layout = self.clone();
        for (index, piece) in self.pieces.iter().enumerate().filter(|(_, it)| !it.is_wall()) {
            let is_same = |other: &Piece| !other.is_wall() && other.label == piece.label;
            if !piece.label.is_empty() && self.pieces[..index].iter().any(is_same) {
                layout.pieces[index].label = layout.spare_label(Size::CELL);
            }
        }
        layout
    }

    pub fn has_lanes(&self) -> bool {
        self.goal == Goal::Places { has_lanes: true }
    }

    /// Another toy stays as it is.
    pub fn set_lanes(&mut self, wanted: bool) {
        if let Goal::Places { has_lanes } = &mut self.goal {
            *has_lanes = wanted;
        }
    }

    /// The same pieces as blocks, each with a label of its own. A target's goal is at the exit.
    pub fn as_blocks(&self) -> Self {
        let mut blocks = Self::bare(Toy::Blocks, self.size);
        blocks.hide_labels();
        for piece in &self.pieces {
            let mut block = Piece::new(blocks.spare_label(piece.rect.size()), piece.region());
            (block.colour, block.face) = (piece.colour, piece.face);
            blocks.pieces.push(if piece.is_wall() { piece.clone() } else { block });
        }
        if let Some((target, exit)) = self.target().zip(self.exit()) {
            blocks.pieces[target].label = "X".into();
            blocks.place_goal(
                target,
                exit.doorstep(self.pieces[target].rect.size(), self.size).origin(),
            );
        }
        blocks
    }

    /// The rows of the board and of its goal, with a mark a cell. Unlabelled pieces are lettered.
    pub fn marked_rows(&self) -> [Vec<String>; 2] {
        [|piece: &Piece| Some(piece.region()), Piece::goal].map(|cells_of| {
            let mut marks = vec![EMPTY; self.size.area() as usize];
            for (piece, letter) in self.pieces.iter().zip('一'..) {
                let mark = if piece.is_wall() {
                    WALL
                } else {
                    piece.label.chars().next().unwrap_or(letter)
                };
                for cell in cells_of(piece).into_iter().flat_map(Region::cells) {
                    marks[self.size.index(cell)] = mark;
                }
            }
            marks.chunks(self.size.cols as usize).map(String::from_iter).collect()
        })
    }
}
