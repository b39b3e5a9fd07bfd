//! From a picture to a reading.

use unjam_core::{
    Count, Direction, Layout, Outcome, Puzzle, ReadAs, Reading, SearchRequest, Sighting, Unread,
};

use crate::evidence::{Evidence, Inference, Symmetry, mean};
use crate::look::Network;
use crate::numeral::Numerals;
use crate::picture::Picture;
use crate::quad::{Point, Quad};
use crate::tiling::{self, Tiling};
use crate::{blocks, colours, doubt, finding, goal, picture_tiles, tiles};

/// Costs are for a cell, on average. Below this one, no other window is tried.
const CLEAR: f32 = 0.04;
/// Above this one, the windows beside it are tried.
const DOUBTFUL: f32 = 0.08;
/// Below this one, the picture is not searched more closely.
pub const FAIR: f32 = 0.25;
/// Above this one, the window holds no board that can be read.
const UNREADABLE: f32 = 0.65;
/// What the cost of the board's kind and size counts for, beside that of a cell.
const BOARD_WEIGHT: f32 = 0.15;
/// Above this cost of its kind and size, it is more likely another toy.
const OTHER_TOY: f32 = 1.2;
/// A real board leaves almost no probability that it is no toy. A colour chart can leave this much.
const MAYBE_NO_TOY: f32 = 0.06;
/// Windows this near each other, as a share of their size, hold the same cells.
const SAME_WINDOW: f32 = 0.06;
/// A rim lies within this share of the grid's size, and people mark the rim.
const NEAR_HANDLES: f32 = 0.16;
const INFERENCES: usize = 4;
const INFERENCES_IN_A_CLOSE_CALL: usize = 8;

const MOST_SEARCHES: usize = 4;
const SEARCH_BYTES: usize = 4_000_000;

pub struct Reader {
    pub(crate) network: Network,
    pub(crate) numerals: Numerals,
}

/// A window that may hold the board, with the first inferences through it.
struct Candidate {
    window: Quad,
    inferences: Vec<Inference>,
    cost: f32,
}

impl Default for Reader {
    fn default() -> Self {
        Self { network: Network::load(), numerals: Numerals::load() }
    }
}

impl Reader {
    pub fn read(&self, picture: &Picture) -> Sighting {
        let mut candidates = Vec::new();
        self.try_windows(picture, self.patches(picture, 1.0), &mut candidates);
        if candidates.iter().all(|candidate| candidate.cost > FAIR) {
            let mut numbered = self.read_tiles(picture, &candidates);
            let tried = candidates.len();
            if let Some(clear) = numbered.take_if(|found| found.cost < tiles::CLEAR) {
                return sighting_of(clear);
            }
            // A small board, one card among many, or a screenshot that is cropped to the grid.
            let mut windows = self.patches(picture, 0.6);
            windows.push(Quad::around(picture.size() / 2.0, picture.size()));
            self.try_windows(picture, windows, &mut candidates);
            let found = numbered.into_iter().chain(self.read_tiles(picture, &candidates[tried..]));
            if let Some(best) = found.min_by(|first, second| first.cost.total_cmp(&second.cost))
                && candidates.iter().all(|candidate| candidate.cost > FAIR)
            {
                return sighting_of(best);
            }
        }
        // A plain tile can pass for an empty board.
        let holds_no_pieces = |candidate: &Candidate| {
            candidate.cost > FAIR || Evidence::of(&candidate.inferences).is_bare()
        };
        if candidates.iter().all(holds_no_pieces)
            && let Some(sighting) = self.read_by_seams(picture, &candidates)
        {
            return sighting;
        }
        // Where none can be read, the plainest grid says best why not.
        let is_any_readable = candidates.iter().any(|candidate| candidate.cost <= UNREADABLE);
        let cost = |candidate: &Candidate| {
            if is_any_readable {
                candidate.cost
            } else {
                Evidence::of(&candidate.inferences).grid_cost()
            }
        };
        let best =
            candidates.into_iter().min_by(|first, second| cost(first).total_cmp(&cost(second)));
        let sighting = match best {
            Some(best) => self.conclude(picture, self.or_beside(picture, best)),
            None => Sighting { corners: None, reading: Err(Unread::NoToy) },
        };
        // Cars of another size have a grid of lines too.
        if sighting.reading.as_ref().is_err_and(|&why| why != Unread::OtherToy) {
            return self.read_by_lines(picture).unwrap_or(sighting);
        }
        sighting
    }

    /// Reads the board at corners that the user has placed, once they are settled on its grid.
    pub fn read_at(&self, picture: &Picture, corners: Quad) -> Sighting {
        if !corners.is_sound() {
            return Sighting { corners: None, reading: Err(Unread::NoToy) };
        }
        let settled = self.candidate(picture, finding::settled(&self.network, picture, corners));
        if settled.cost > FAIR
            && let Some(numbered) = self.read_tiles(
                picture,
                &[self.candidate(picture, corners), self.candidate(picture, settled.window)],
            )
        {
            return sighting_of(numbered);
        }
        if settled.cost > UNREADABLE
            && let Some(sighting) = self.read_by_seams(
                picture,
                &[self.candidate(picture, corners), self.candidate(picture, settled.window)],
            )
        {
            return sighting;
        }
        if settled.window.distance(&corners.upright()) > NEAR_HANDLES {
            // The network may have slid back to the very place that the user is correcting.
            let as_placed = self.candidate(picture, corners);
            if as_placed.cost < FAIR.max(settled.cost) {
                return self.conclude(picture, as_placed);
            }
        }
        self.conclude(picture, settled)
    }

    /// Reads the kind of toy that the user has said it is.
    pub fn read_as(&self, picture: &Picture, corners: Quad, kind: ReadAs) -> Sighting {
        let unread = Sighting { corners: None, reading: Err(Unread::NoToy) };
        if !corners.is_sound() {
            return unread;
        }
        let Candidate { window, inferences, .. } = self.candidate(picture, corners);
        match kind {
            ReadAs::PictureTiles(size) => Sighting {
                corners: Some(window.into()),
                reading: Ok(picture_tiles::Grid::new(window, size).reading(picture, &inferences)),
            },
            ReadAs::Blocks(size) => {
                blocks::draw(picture, window, size).map_or(unread, sighting_of_blocks)
            }
        }
    }

    /// Reads a toy whose pieces the network does not know. The plainest grid is tried as blocks.
    fn read_by_seams(&self, picture: &Picture, candidates: &[Candidate]) -> Option<Sighting> {
        let grid_cost = |it: &Candidate| Evidence::of(&it.inferences).grid_cost();
        let plainest = candidates
            .iter()
            .min_by(|first, second| grid_cost(first).total_cmp(&grid_cost(second)))?;
        let drawing = blocks::find(picture, plainest.window, &plainest.inferences);
        drawing.map(sighting_of_blocks).or_else(|| self.read_picture_tiles(picture, candidates))
    }

    /// The best reading of any of these windows as number tiles.
    fn read_tiles(&self, picture: &Picture, candidates: &[Candidate]) -> Option<tiles::Assignment> {
        let mut best: Option<tiles::Assignment> = None;
        for Candidate { window, inferences, .. } in candidates {
            let to_beat = best.as_ref().map_or(tiles::UNREADABLE, |best| best.cost);
            if to_beat < tiles::CLEAR {
                break;
            }
            best = tiles::read(&self.numerals, picture, *window, inferences)
                .filter(|found| found.cost < to_beat)
                .or(best);
        }
        best
    }

    fn read_picture_tiles(&self, picture: &Picture, candidates: &[Candidate]) -> Option<Sighting> {
        let found = candidates
            .iter()
            .filter_map(|it| Some((picture_tiles::find(picture, it.window, &it.inferences)?, it)));
        let (grid, candidate) =
            found.max_by(|(first, _), (second, _)| first.margin.total_cmp(&second.margin))?;
        self.sighting_of_picture(picture, grid, &candidate.inferences)
    }

    fn read_by_lines(&self, picture: &Picture) -> Option<Sighting> {
        self.sighting_of_picture(picture, picture_tiles::find_by_lines(picture)?, &[])
    }

    /// Numerals that make no set are a keypad's or a calendar's, and no picture.
    fn sighting_of_picture(
        &self,
        picture: &Picture,
        grid: picture_tiles::Grid,
        inferences: &[Inference],
    ) -> Option<Sighting> {
        (!tiles::are_numerals(&self.numerals, picture, grid.window, grid.size)).then(|| Sighting {
            corners: Some(grid.window.into()),
            reading: Ok(grid.reading(picture, inferences)),
        })
    }

    /// A header or a kerb can pass for a row of the grid, and hold the window one cell off.
    fn or_beside(&self, picture: &Picture, best: Candidate) -> Candidate {
        if best.cost < DOUBTFUL || best.cost > UNREADABLE {
            return best;
        }
        let (size, perspective) = (Evidence::of(&best.inferences).size, best.window.perspective());
        let tried = Direction::ALL.map(|direction| {
            let (down, across) = direction.delta();
            let shift =
                Point::new(across as f32 / size.cols as f32, down as f32 / size.rows as f32);
            let window = Quad::UNIT.map(|corner| perspective.of(corner + shift));
            let inferences = [Inference::run(&self.network, picture, &window, Symmetry::NONE)];
            let evidence = Evidence::of(&inferences);
            (window, cost(&evidence, &tiling::cheapest(&evidence)[0]))
        });
        let likeliest = tried.into_iter().min_by(|(_, first), (_, second)| first.total_cmp(second));
        let Some((window, _)) =
            likeliest.filter(|(window, cost)| window.is_sound() && *cost < UNREADABLE)
        else {
            return best;
        };
        let beside = self.candidate(picture, finding::settled(&self.network, picture, window));
        if beside.cost < best.cost { beside } else { best }
    }

    fn patches(&self, picture: &Picture, share: f32) -> Vec<Quad> {
        finding::patches(&self.network, picture, &finding::central(picture, share))
    }

    fn try_windows(&self, picture: &Picture, windows: Vec<Quad>, candidates: &mut Vec<Candidate>) {
        for start in windows.into_iter().filter(Quad::is_sound) {
            if candidates.iter().any(|candidate| candidate.cost < CLEAR) {
                return;
            }
            let window = finding::settled(&self.network, picture, start).upright();
            if candidates.iter().all(|candidate| candidate.window.distance(&window) > SAME_WINDOW) {
                candidates.push(self.candidate(picture, window));
            }
        }
    }

    fn candidate(&self, picture: &Picture, window: Quad) -> Candidate {
        let window = window.upright();
        let infer = |symmetry| Inference::run(&self.network, picture, &window, symmetry);
        let inferences = vec![infer(Symmetry::NONE), infer(Symmetry::numbered(1))];
        let evidence = Evidence::of(&inferences);
        let cost = cost(&evidence, &tiling::cheapest(&evidence)[0]);
        Candidate { window, inferences, cost }
    }

    fn conclude(
        &self,
        picture: &Picture,
        Candidate { window, mut inferences, .. }: Candidate,
    ) -> Sighting {
        let infer =
            |number| Inference::run(&self.network, picture, &window, Symmetry::numbered(number));
        inferences.extend((inferences.len()..INFERENCES).map(infer));
        let so_far = tiling::cheapest(&Evidence::of(&inferences));
        if so_far.get(1).is_some_and(|rival| rival.cost < so_far[0].cost + doubt::NEARLY_AS_CHEAP) {
            inferences.extend((INFERENCES..INFERENCES_IN_A_CLOSE_CALL).map(infer));
        }
        let evidence = Evidence::of(&inferences);
        let tilings = tiling::cheapest(&evidence);
        let reading = reading_of(picture, &window, &evidence, &tilings, evidence.in_parts(1));
        Sighting { corners: (reading != Err(Unread::NoToy)).then_some(window.into()), reading }
    }
}

/// Makes a reading of the tilings. A piece is doubted where one of the `witnesses` disagrees.
pub fn reading_of<'a>(
    picture: &Picture,
    window: &Quad,
    evidence: &Evidence,
    tilings: &[Tiling],
    witnesses: impl Iterator<Item = Evidence<'a>>,
) -> Result<Reading, Unread> {
    if let Some(unread) = refusal(evidence, &tilings[0]) {
        return Err(unread);
    }
    let rivals =
        tilings.iter().take_while(|rival| rival.cost < tilings[0].cost + doubt::NEARLY_AS_CHEAP);
    let solvable = rivals
        .take(MOST_SEARCHES)
        .find(|tiling| may_be_solved(goal::layout(evidence, &tiling.pieces)));
    let chosen = solvable.unwrap_or(&tilings[0]);
    let mut layout = goal::layout(evidence, &chosen.pieces);
    let doubtful = doubt::parts(evidence, chosen, tilings, witnesses, solvable.is_none());
    layout.sort();
    let is_steep = window.is_steep(layout.size);
    let colour_costs = colours::costs(&layout, evidence, picture, window, is_steep);
    let is_exit_seen = goal::is_exit_seen(evidence, &layout);
    let mut reading = Reading { layout, colour_costs, doubtful, is_steep, is_exit_seen };
    reading.name_colours();
    Ok(reading)
}

fn sighting_of(numbered: tiles::Assignment) -> Sighting {
    Sighting { corners: Some(numbered.window.into()), reading: Ok(numbered.reading()) }
}

fn sighting_of_blocks(drawing: blocks::Drawing) -> Sighting {
    Sighting { corners: Some(drawing.grid.into()), reading: Ok(drawing.reading()) }
}

pub fn cost(evidence: &Evidence, tiling: &Tiling) -> f32 {
    let least = mean(evidence.size.bounds().cells().map(|cell| evidence.least_cost(cell)));
    least
        + tiling.misfit(evidence.toy) / evidence.size.area() as f32
        + evidence.grid_cost()
        + BOARD_WEIGHT * evidence.board_cost()
}

fn refusal(evidence: &Evidence, tiling: &Tiling) -> Option<Unread> {
    let is_toy = evidence.is_no_toy() < 0.5 && evidence.grid_cost() < UNREADABLE;
    if !is_toy {
        Some(Unread::NoToy)
    } else if evidence.is_bare() {
        // A blank wall is bare too.
        let is_a_board = evidence.board_cost() < OTHER_TOY && evidence.is_no_toy() < MAYBE_NO_TOY;
        Some(if is_a_board { Unread::NoPieces } else { Unread::NoToy })
    } else if evidence.board_cost() > OTHER_TOY {
        Some(Unread::OtherToy)
    } else if cost(evidence, tiling) > UNREADABLE || evidence.is_no_toy() > MAYBE_NO_TOY {
        Some(Unread::NoToy)
    } else {
        None
    }
}

/// A search that runs out of room has found nothing against it.
fn may_be_solved(layout: Layout) -> bool {
    Puzzle::new(layout).is_ok_and(|puzzle| {
        let request = SearchRequest {
            puzzle: &puzzle,
            from: &puzzle.start(),
            count: Count::Moves,
            budget: SEARCH_BYTES,
        };
        let search = puzzle.layout().toy().quick_search(request);
        search.is_none_or(|search| search.finish().0 != Outcome::Unsolvable)
    })
}
