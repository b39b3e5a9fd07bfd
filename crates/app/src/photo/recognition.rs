//! Recognises the puzzle that is being solved in a later sight of its toy, however the toy is held.

use std::cmp::Reverse;

use unjam_core::{FEW_MOVES, Layout, Piece, Reading, SeenSlide};

use super::choices::Choices;
use crate::toys::{Board, Edit, ToyBox};

/// The puzzle as the page has it.
#[derive(Clone, Debug, PartialEq)]
pub struct Belief {
    /// Its pieces stand where the moves so far have left them.
    pub layout: Layout,
    pub plan: Vec<SeenSlide>,
}

/// A reading, and how far its goal can be trusted.
#[derive(Clone, Debug, PartialEq)]
pub struct LaterSight {
    pub board: Board,
    pub is_exit_seen: bool,
    pub choices: Choices,
}

/// One way to take a sight for the known puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    /// It is held as the known puzzle is, and has that puzzle's goal and looks.
    pub board: Board,
    /// The moves that lead there, if they could be found.
    pub slides: Option<Vec<SeenSlide>>,
    /// The sight took so many quarter turns clockwise.
    turns: usize,
    /// The moves are few, or are those of the plan.
    is_likely: bool,
    is_exit_as_seen: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Recognition {
    Known(Match),
    /// The same pieces fit several ways up, and each gives another puzzle. The user must say which.
    WhichWayUp(Vec<Match>),
    /// The pieces differ, or the user has chosen another goal.
    Other(Board),
}

impl Match {
    /// The board held as the picture shows it.
    pub fn as_seen(&self) -> Layout {
        let mut layout = self.board.layout.clone();
        (0..(4 - self.turns) % 4).for_each(|_| layout.turn());
        layout
    }
}

impl LaterSight {
    /// `toy_box` holds the vehicles that the picture is likely to show.
    pub fn of(reading: Reading, toy_box: Option<&ToyBox>) -> Self {
        let is_exit_seen = reading.is_exit_seen;
        Self {
            board: Board::of_reading(reading, toy_box),
            is_exit_seen,
            choices: Choices::default(),
        }
    }

    pub fn recognise(&self, belief: &Belief) -> Recognition {
        let mut matches: Vec<Match> = Vec::new();
        for (turns, turned) in self.turned().enumerate() {
            let Some(found) = Self::matched(turned, turns, belief) else { continue };
            // A position that is the same upside down gives one puzzle, and so no question.
            match matches.iter_mut().find(|it| is_same_position(&it.board, &found.board)) {
                Some(twin) if found.is_exit_as_seen => *twin = found,
                Some(_) => {}
                None => matches.push(found),
            }
        }
        if matches.is_empty() {
            return Recognition::Other(self.other_pieces(&belief.layout));
        }
        let nearest = matches.iter().min_by_key(|it| !it.is_likely).cloned();
        matches.retain(|found| self.choices.agree_with(&found.as_seen()));
        match (nearest, self.likeliest(&matches)) {
            (_, Some(found)) => Recognition::Known(found.clone()),
            (Some(nearest), None) if matches.is_empty() => {
                Recognition::Other(self.with_chosen_goal(&nearest))
            }
            _ => Recognition::WhichWayUp(matches),
        }
    }

    /// Whether the toy is this one with some pieces taken off. Most of the rest have not moved.
    pub fn is_part_of(&self, known: &Layout) -> bool {
        let seen = self.board.layout.pieces.len();
        let is_there = |own: &&Piece| known.pieces.iter().any(|it| it.rect == own.rect);
        let fits =
            |board: Board| board.layout.pieces.iter().filter(is_there).count() + seen / 4 >= seen;
        seen < known.pieces.len() && self.turned().any(fits)
    }

    /// Whether most pieces stand where those of an earlier reading did, with no turn of the board.
    pub fn is_much_like(&self, earlier: &Layout) -> bool {
        let is_kept = |own: &&Piece| self.board.layout.pieces.iter().any(|it| it.rect == own.rect);
        4 * earlier.pieces.iter().filter(is_kept).count() >= 3 * earlier.pieces.len()
    }

    /// Whether it is a finished toy, whose target may have been left by the exit, or which is being cleared.
    pub fn is_left_of(&self, finished: &Layout) -> bool {
        self.fewest_strangers(finished) <= usize::from(finished.exit().is_some())
            && self.board.layout.pieces.len() + 1 >= finished.pieces.len()
            || self.fewest_strangers(finished) == 0
    }

    /// How many pieces stand where no known one does, whichever way up gives the fewest.
    fn fewest_strangers(&self, known: &Layout) -> usize {
        let is_known = |own: &&Piece| {
            known.pieces.iter().any(|it| (it.rect, it.number()) == (own.rect, own.number()))
        };
        let strangers =
            |board: Board| board.layout.pieces.iter().filter(|own| !is_known(own)).count();
        self.turned().map(strangers).min().unwrap_or_default()
    }

    /// The exit and the moves are two witnesses. One is enough, unless the other contradicts it.
    fn likeliest<'a>(&self, matches: &'a [Match]) -> Option<&'a Match> {
        let is_favoured = |it: &&Match| it.is_likely || self.is_exit_seen && it.is_exit_as_seen;
        let has_both = |it: &&Match| it.is_likely && self.is_exit_seen && it.is_exit_as_seen;
        match (matches, &Vec::from_iter(matches.iter().filter(is_favoured))[..]) {
            ([only], _) | (_, &[only]) => Some(only),
            _ => matches.iter().find(has_both),
        }
    }

    /// The board in each quarter turn that its toy allows, starting with none.
    fn turned(&self) -> impl Iterator<Item = Board> {
        std::iter::successors(Some(self.board.clone()), |board| Edit::Turn.made_on(board).ok())
            .take(4)
    }

    fn matched(
        turned: Board,
        turns: usize,
        Belief { layout: known, plan }: &Belief,
    ) -> Option<Match> {
        let is_exit_as_seen = known.exit().is_some() && known.exit() == turned.layout.exit();
        let Board { layout, mut doubts, .. } = turned.as_toy_of(known);
        let layout = known.rearranged(&layout)?;
        let planned = known.slides_until(&layout, plan).map(|made| plan[..made].to_vec());
        let is_planned = planned.is_some();
        let slides = planned.or_else(|| known.slides_to(&layout));
        if slides.is_none() {
            doubts.extend(targets_with_twins(&layout).map(|piece| piece.rect));
        }
        let is_likely = is_planned || slides.as_ref().is_some_and(|it| it.len() <= FEW_MOVES);
        let board = Board { doubts, ..layout.into() };
        Some(Match { board, slides, turns, is_likely, is_exit_as_seen })
    }

    /// The known pieces with their looks, and the goal that the user has just chosen.
    fn with_chosen_goal(&self, nearest: &Match) -> Board {
        let mut board = Board::from(nearest.as_seen());
        self.choices.make_on(&mut board);
        (0..nearest.turns).fold(board, |board, _| Edit::Turn.made_on(&board).unwrap_or(board))
    }

    /// With most pieces in their known places, one was misread or miscopied, and the goal stays.
    fn other_pieces(&self, known: &Layout) -> Board {
        let shared = |board: &Board| {
            let is_shared = |own: &&Piece| known.pieces.iter().any(|it| it.rect == own.rect);
            board.layout.pieces.iter().filter(is_shared).count()
        };
        let may_be_known = |board: &Board| {
            let is_exit_elsewhere = known.exit().is_some_and(|it| Some(it) != board.layout.exit());
            board.layout.size == known.size && !(self.is_exit_seen && is_exit_elsewhere)
        };
        let turned = self.turned().filter(may_be_known).map(|board| board.as_toy_of(known));
        let mut board = match turned.min_by_key(|board| Reverse(shared(board))) {
            Some(board) if board.layout.toy() == known.toy() && self.choices.is_empty() => board,
            _ => return self.board.clone(),
        };
        if 2 * shared(&board) > known.pieces.len() || known.exit().is_none() {
            board.take_goal_of(known);
            return board;
        }
        self.board.clone()
    }
}

impl Board {
    fn take_goal_of(&mut self, known: &Layout) {
        Choices::of_goal(known).make_on(self);
        // Each piece that the goal speaks of is taken to be the nearest seen piece of its size.
        let mut seen_as = vec![None; known.pieces.len()];
        for piece in (0..known.pieces.len()).filter(|&piece| known.is_wanted(piece)) {
            let (own, pieces) = (known.pieces[piece].rect, &self.layout.pieces);
            let is_free =
                |&it: &usize| pieces[it].rect.size() == own.size() && !seen_as.contains(&Some(it));
            let free = (0..pieces.len()).filter(is_free);
            seen_as[piece] = free.min_by_key(|&it| pieces[it].rect.origin().distance(own.origin()));
        }
        let seen_group = |group: &Vec<usize>| group.iter().filter_map(|&it| seen_as[it]).collect();
        self.layout.set_groups(&Vec::from_iter(known.groups().iter().map(seen_group)));
        for (piece, goal) in known.goals() {
            seen_as[piece].and_then(|piece| self.layout.place_goal(piece, goal.origin()));
        }
    }
}

fn is_same_position(first: &Board, second: &Board) -> bool {
    let [mut first, mut second] = [first, second].map(|board| board.layout.without_looks());
    first.sort();
    second.sort();
    first == second
}

/// A picture cannot tell a block that the goal speaks of from another kind of its shape.
fn targets_with_twins(layout: &Layout) -> impl Iterator<Item = &Piece> {
    let shape = |piece: usize| layout.pieces[piece].region().shape();
    let is_in_doubt = move |&piece: &usize| {
        let is_twin = |other| shape(other) == shape(piece) && !layout.are_alike(piece, other);
        layout.is_wanted(piece) && (0..layout.pieces.len()).any(is_twin)
    };
    (0..layout.pieces.len()).filter(is_in_doubt).map(|piece| &layout.pieces[piece])
}
