//! The way that people solve it: line by line toward the gap's home, one tile at a time, with the
//! last two of each line put in together.

use super::board::{Frame, OFF, TileBoard, Way};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Row(usize),
    Column(usize),
    /// The last 2 by 2, whose tiles can only go round.
    Corner,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub line: Line,
    /// The cells to be filled.
    pub cells: Vec<usize>,
}

fn stages(Frame { rows, cols, gap_home }: Frame) -> Vec<Stage> {
    let mut stages = Vec::new();
    let mut add_line = |line, cells: Vec<usize>| {
        let (singles, pair) = cells.split_at(cells.len() - 2);
        stages.extend(
            singles.chunks(1).chain([pair]).map(|cells| Stage { line, cells: cells.into() }),
        );
    };
    let (mut down, mut across) = (0..rows, 0..cols);
    while down.len() > 2 {
        let row = if gap_home / cols > down.start { down.next() } else { down.next_back() };
        let row = row.unwrap_or_default();
        add_line(Line::Row(row), across.clone().map(|col| row * cols + col).collect());
    }
    while across.len() > 2 {
        let col = if gap_home % cols > across.start { across.next() } else { across.next_back() };
        let col = col.unwrap_or_default();
        add_line(Line::Column(col), down.clone().map(|row| row * cols + col).collect());
    }
    let corner = down.flat_map(|row| across.clone().map(move |col| row * cols + col));
    stages.push(Stage {
        line: Line::Corner,
        cells: corner.filter(|&cell| cell != gap_home).collect(),
    });
    stages
}

impl TileBoard {
    fn has_done(&self, stage: &Stage) -> bool {
        stage.cells.iter().all(|&cell| usize::from(self.homes[cell]) == cell)
    }

    /// The first that is still to do.
    pub fn stage(&self) -> Option<Stage> {
        stages(self.frame).into_iter().find(|stage| !self.has_done(stage))
    }

    /// The board must have a solution.
    pub fn row_by_row(&self) -> Way {
        let (mut board, mut way) = (self.clone(), Way::new());
        let mut neighbours = self.frame.neighbours();
        for stage in stages(self.frame) {
            for next in board.bring_home(&stage, &neighbours) {
                let gap = board.gap();
                board.homes.swap(gap, next.into());
                // One stage may begin by undoing the end of another.
                let before = way.len().checked_sub(2).map_or(self.gap() as u8, |index| way[index]);
                if before == next && !way.is_empty() { _ = way.pop() } else { way.push(next) }
            }
            // What is done is walled off.
            for next in neighbours.as_flattened_mut() {
                if stage.cells.contains(&usize::from(*next)) {
                    *next = OFF;
                }
            }
        }
        way
    }

    /// A breadth-first search over the places of the gap and of the stage's tiles alone. Two tiles
    /// of the corner bring the third with them.
    fn bring_home(&self, stage: &Stage, neighbours: &[[u8; 4]]) -> Way {
        let cells = self.frame.cells();
        let homes = [stage.cells[0], stage.cells[stage.cells.len().min(2) - 1]];
        let gap_home = (stage.line == Line::Corner).then_some(self.frame.gap_home);
        let number = |gap: usize, tiles: [usize; 2]| (gap * cells + tiles[0]) * cells + tiles[1];
        let mut queue = vec![(self.gap(), homes.map(|home| self.cell_of(home)), 0)];
        let mut is_seen = vec![false; cells.pow(3)];
        let mut index = 0;
        while let Some(&(gap, tiles, _)) = queue.get(index) {
            if tiles == homes && gap_home.is_none_or(|home| home == gap) {
                let earlier = |&index: &usize| Some(queue[index].2);
                let indices =
                    std::iter::successors(Some(index), earlier).take_while(|&index| index > 0);
                let mut way: Way = indices.map(|index| queue[index].0 as u8).collect();
                way.reverse();
                return way;
            }
            for next in neighbours[gap].into_iter().filter(|&next| next != OFF).map(usize::from) {
                let moved = tiles.map(|cell| if cell == next { gap } else { cell });
                if !std::mem::replace(&mut is_seen[number(next, moved)], true) {
                    queue.push((next, moved, index));
                }
            }
            index += 1;
        }
        Way::new()
    }
}
