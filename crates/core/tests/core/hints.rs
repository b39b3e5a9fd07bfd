//! Hints are judged against the board by the rules alone, apart from the code that makes them.

use std::collections::BTreeSet;

use proptest::prelude::*;
use unjam_core::{
    Aim, Cell, Count, Fleet, Generator, Hints, Level, Motion, Outcome, Position, Puzzle,
    PuzzleSpec, Rng, Room, Solver, Step, Toy,
};

use crate::support;

type Cells = BTreeSet<Cell>;

/// A position, and the plan from it.
struct Board<'a> {
    puzzle: &'a Puzzle,
    position: Position,
    steps: &'a [Step],
}

macro_rules! require {
    ($holds:expr, $fault:literal) => {
        if !$holds {
            return Err($fault);
        }
    };
}

impl Board<'_> {
    fn after(&self) -> Position {
        let mut after = self.position.clone();
        after.make(&self.steps[0]);
        after
    }

    fn under(&self, position: &Position, piece: usize) -> Cells {
        self.puzzle.rect(position, piece).into_iter().flat_map(|rect| rect.cells()).collect()
    }

    fn crossed(&self, piece: usize, steps: &[Step]) -> Cells {
        let trail = steps.iter().filter(|step| step.piece == piece).flat_map(Step::trail);
        trail.flat_map(|origin| self.puzzle.rect_at(piece, origin).cells()).collect()
    }

    /// The cells covered and the places reached by a piece that keeps to a way, were it empty.
    fn along(&self, piece: usize, way: &Cells) -> (Cells, Vec<Cell>) {
        let mut covered = self.under(&self.position, piece);
        let open = &covered | way;
        let mut origins = Vec::from_iter(self.position.origin(piece));
        for _ in 0..way.len() {
            for origin in self.puzzle.layout().size.bounds().cells() {
                let rect = self.puzzle.rect_at(piece, origin);
                if !origins.contains(&origin)
                    && origins.iter().any(|known| known.distance(origin) == 1)
                    && rect.cells().all(|cell| open.contains(&cell))
                {
                    origins.push(origin);
                    covered.extend(rect.cells());
                }
            }
        }
        (covered, origins)
    }

    fn judge_links(&self, Hints { links, .. }: &Hints) -> Result<(), &'static str> {
        require!((1..=4).contains(&links.len()), "there are at most three questions");
        let pieces: BTreeSet<usize> = links.iter().map(|link| link.piece).collect();
        require!(pieces.len() == links.len(), "no piece comes twice");
        let last = &links[links.len() - 1];
        require!(last.piece == self.steps[0].piece, "the last link moves");
        require!(last.way.is_empty(), "the move is not given away");
        for pair in links.windows(2) {
            let (piece, answer) = (pair[0].piece, pair[1].piece);
            let way = Cells::from_iter(pair[0].way.clone());
            let is_on_way = |position, piece| !self.under(position, piece).is_disjoint(&way);
            require!(is_on_way(&self.position, answer), "the answer stands on the way");
            require!(!is_on_way(&self.position, piece), "no way lies under its own piece");
            require!(way.is_subset(&self.crossed(piece, self.steps)), "the plan takes the way");
            require!(way.is_subset(&self.along(piece, &way).0), "the way starts at the piece");
            if answer == last.piece {
                require!(!is_on_way(&self.after(), answer), "the move clears the way");
            } else {
                let origins = self.along(answer, &Cells::from_iter(pair[1].way.clone())).1;
                let is_off = |&origin: &Cell| {
                    self.puzzle.rect_at(answer, origin).cells().all(|cell| !way.contains(&cell))
                };
                let leaves = self.steps.iter().any(|step| step.piece == answer && step.leaves);
                require!(leaves || origins.iter().any(is_off), "a way leads off the one before");
            }
        }
        Ok(())
    }

    fn judge_start(&self, Hints { aim, links }: &Hints) -> Result<(), &'static str> {
        let first = links[0].piece;
        let origins = self.along(first, &Cells::from_iter(links[0].way.clone())).1;
        if let Some(Aim { piece, to }) = *aim {
            require!(piece == first && links.len() > 1, "the questions start from the aim");
            require!(self.position.origin(piece) != Some(to), "the aim is not yet reached");
            let arrives = |step: &Step| step.piece == piece && step.to() == to;
            require!(self.steps.iter().take(10).any(arrives), "the plan soon reaches the aim");
            require!(origins.contains(&to), "the way leads to the aim");
        } else if links.len() > 1 {
            let home = self.puzzle.home_of(first).ok_or("the questions start from a target")?;
            let is_nearer = |origin: &Cell| origin.distance(home) < origins[0].distance(home);
            require!(origins.iter().any(is_nearer), "the target's way leads toward home");
            let turns = self.puzzle.motion(first) == Motion::Free;
            require!(turns || origins.contains(&home), "a car's way leads to the exit");
        }
        Ok(())
    }

    fn judge_room(&self, room: Option<Room>) -> Result<(), &'static str> {
        let (mover, after) = (self.steps[0].piece, self.after());
        let freed = &self.under(&self.position, mover) - &self.under(&after, mover);
        let later = self.steps[1..].split(|step| step.piece == mover).next().unwrap();
        let used_by = |piece| &self.crossed(piece, later) & &freed;
        let Some(Room::Now(piece) | Room::Later(piece)) = room else {
            require!(later.iter().all(|step| used_by(step.piece).is_empty()), "room is told of");
            return Ok(());
        };
        require!(!used_by(piece).is_empty(), "the plan uses the room");
        let opened = self
            .puzzle
            .moves(&after, piece)
            .into_iter()
            .filter(|slide| self.puzzle.slide(&self.position, piece, slide.to()).is_none());
        let reached = self.crossed(piece, &Vec::from_iter(opened));
        if room == Some(Room::Now(piece)) {
            require!(!reached.is_disjoint(&used_by(piece)), "the room can be used at once");
        } else {
            require!(!used_by(piece).is_subset(&reached), "'later' is said only of a wait");
        }
        Ok(())
    }

    fn judged(&self) -> Told {
        let hints = self.puzzle.hints(&self.position, self.steps);
        let room = self.puzzle.room_made(&self.position, self.steps);
        let verdict = self.judge_links(&hints).and_then(|()| self.judge_start(&hints));
        if let Err(rule) = verdict.and(self.judge_room(room)) {
            let board = unjam_core::notation::v2::write(self.puzzle.layout());
            panic!("broken: {rule}\n{board}\n{:?}\n{hints:?}\n{room:?}", self.position);
        }
        Told { hints, room, step: self.steps[0].clone() }
    }
}

struct Told {
    hints: Hints,
    room: Option<Room>,
    step: Step,
}

/// What is told at every step of a shortest plan, once it has been judged true.
fn play(puzzle: &Puzzle, mut position: Position, count: Count) -> Vec<Told> {
    let Outcome::Solved(steps) =
        Solver::default().search(puzzle, &position, count, 1 << 26).finish().0
    else {
        return Vec::new();
    };
    let tell = |made: usize| {
        let board = Board { puzzle, position: position.clone(), steps: &steps[made..] };
        position = board.after();
        board.judged()
    };
    (0..steps.len()).map(tell).collect()
}

fn after_hand_moves(puzzle: &Puzzle, rng: &mut Rng) -> Position {
    let mut position = puzzle.start();
    for _ in 0..=rng.below(20) {
        let pieces = 0..puzzle.layout().pieces.len();
        let moves = Vec::from_iter(pieces.flat_map(|piece| puzzle.moves(&position, piece)));
        if let Some(step) = rng.pick(&moves).filter(|step| !puzzle.goes_out(step)) {
            position.make(step);
        }
    }
    position
}

#[derive(Debug, Default)]
struct Tally {
    from_target: usize,
    from_aim: usize,
    /// A target drives out, or one that turns corners moves toward home. That needs no reason.
    plain: usize,
    no_reason: usize,
    /// Aims that the next move has too, or reaches.
    aims_held: usize,
    /// Aims that give way to another one before that.
    aims_changed: usize,
}

impl Tally {
    fn add(&mut self, puzzle: &Puzzle, told: &[Told]) {
        for Told { hints, step, .. } in told {
            let turns = puzzle.motion(step.piece) == Motion::Free;
            let nears = |home| {
                step.to() == home || turns && step.to().distance(home) < step.from.distance(home)
            };
            *match hints.aim {
                Some(_) => &mut self.from_aim,
                None if hints.links.len() > 1 => &mut self.from_target,
                None if puzzle.home_of(step.piece).is_some_and(nears) => &mut self.plain,
                None => &mut self.no_reason,
            } += 1;
        }
        for pair in told.windows(2) {
            let (Some(aim), next) = (pair[0].hints.aim, &pair[1]) else { continue };
            if next.hints.aim == Some(aim)
                || (next.step.piece, next.step.to()) == (aim.piece, aim.to)
            {
                self.aims_held += 1;
            } else if next.hints.aim.is_some() {
                self.aims_changed += 1;
            }
        }
    }

    fn moves(&self) -> usize {
        self.from_target + self.from_aim + self.plain + self.no_reason
    }
}

/// `UNJAM_HINT_PUZZLES` asks for more puzzles of each level, and `--nocapture` shows the tallies.
fn play_new_puzzles(toy: Toy) -> [Tally; 5] {
    let number = std::env::var("UNJAM_HINT_PUZZLES").map_or(4, |text| text.parse().unwrap());
    let mut rng = Rng::new(2026);
    Level::ALL.map(|level| {
        let spec = PuzzleSpec::at_level(toy, level, Fleet::COMMON).unwrap();
        let mut generator = Generator::new(spec, 7, Vec::new(), Solver::default());
        let mut tally = Tally::default();
        for _ in 0..number {
            let puzzle = Puzzle::new(generator.make().layout).unwrap();
            for count in [Count::Moves, Count::Cells] {
                for position in [puzzle.start(), after_hand_moves(&puzzle, &mut rng)] {
                    tally.add(&puzzle, &play(&puzzle, position, count));
                }
            }
        }
        println!("{toy:?} {level:?}: {} moves, {tally:?}", tally.moves());
        tally
    })
}

fn assert_easy_to_follow(tallies: &[Tally; 5]) {
    // The levels are taken together, since one short puzzle can be a large part of its level.
    let no_reason: usize = tallies.iter().map(|tally| tally.no_reason).sum();
    assert!(no_reason * 50 <= tallies.iter().map(Tally::moves).sum(), "{tallies:?}");
    for (level, tally) in (1..).zip(tallies) {
        assert!(tally.aims_changed * 10 <= tally.from_aim, "{tally:?}");
        let least_percent = if level <= 2 { 75 } else { 30 };
        assert!(
            (tally.from_target + tally.plain) * 100 >= tally.moves() * least_percent,
            "{tally:?}"
        );
    }
}

#[test]
fn hints_for_new_car_puzzles_are_true_and_easy_to_follow() {
    assert_easy_to_follow(&play_new_puzzles(Toy::Cars));
}

#[test]
fn hints_for_new_klotski_puzzles_are_true_and_easy_to_follow() {
    assert_easy_to_follow(&play_new_puzzles(Toy::Klotski));
}

#[test]
fn hints_for_new_card_swaps_are_true_and_easy_to_follow() {
    assert_easy_to_follow(&play_new_puzzles(Toy::Swap));
}

proptest! {
    #![proptest_config(support::seeded(400))]

    /// These have walls, cars ahead of the target, any exit and more gaps.
    #[test]
    fn hints_for_any_board_are_true(
        layout in prop_oneof![
            4 => support::car_layouts(6, 5..40),
            1 => support::swap_layouts(4),
            1 => support::klotski_layouts(),
        ],
        count in prop::sample::select(vec![Count::Moves, Count::Cells]),
    ) {
        if let Ok(puzzle) = Puzzle::new(layout) {
            play(&puzzle, puzzle.start(), count);
        }
    }
}

/// A line for each move: the aim, the chain, the move and the room, with pieces by their labels.
fn script(board: &str) -> Vec<String> {
    let puzzle = support::puzzle(board);
    let label = |piece: usize| puzzle.layout().pieces[piece].label.as_str();
    let line = |Told { hints, room, step }: &Told| {
        let aim = hints.aim.map(|Aim { to, .. }| format!("to {},{}: ", to.row, to.col));
        let chain = String::from_iter(hints.links.iter().map(|link| label(link.piece)));
        let room = match *room {
            Some(Room::Now(piece)) => format!(" for {}", label(piece)),
            Some(Room::Later(piece)) => format!(" for {} later", label(piece)),
            None => String::new(),
        };
        format!("{}{chain} {}{room}", aim.unwrap_or_default(), step.letters())
    };
    play(&puzzle, puzzle.start(), Count::Moves).iter().map(line).collect()
}

#[test]
fn a_chain_that_would_come_back_to_the_target_gives_way_to_an_aim() {
    let script = script("..A.BB/..A.CD/.EXXCD/.E..F./OOO.F./......");
    assert_eq!(script[..3], ["to 1,2: AXE UU for X", "to 1,2: AX LL for A", "XCBA D for B"]);
}

#[test]
fn a_move_is_said_to_clear_only_what_it_clears_and_a_boxed_in_car_gains_later() {
    let script = script("....../OOOA../XXBA.P/C.BDDP/CEEF.P/...F..");
    assert_eq!(script[..3], ["to 3,0: DC D for D later", "XA U for F later", "XBEP UU for D"]);
}

#[test]
fn a_car_ahead_of_the_target_clears_the_way_by_driving_out() {
    let script = script("....../....B./XXAAB./....../....../......");
    assert_eq!(script, ["XB U for A", "XA RR for X", "X RRRR"]);
}

#[test]
fn a_solved_board_has_no_hints() {
    let puzzle = support::puzzle("....../....../....XX/....../....../......");
    assert_eq!(puzzle.hints(&puzzle.start(), &[]), Hints::default());
    assert_eq!(puzzle.room_made(&puzzle.start(), &[]), None);
}
