//! What to draw on the board.

use unjam_core::{Cell, Exit, Fault, Kind, Layout, Rect, Size, Step, Toy, makes_room_for};

use crate::{App, Language, Notice, Playback, Reveal, wording};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    Selected,
    /// The piece to move.
    Moving,
    /// The piece that the move makes room for.
    Helped,
    Dimmed,
    Faulty,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sprite {
    pub label: String,
    /// `None` for a shape that the toy doesn't have.
    pub kind: Option<Kind>,
    pub rect: Rect,
    /// A colour's name, confirmed or not.
    pub paint: &'static str,
    /// What is written on it, large and small.
    pub captions: [String; 2],
    pub is_target: bool,
    /// It has gone through the exit. Its rectangle is where it last stood.
    pub is_out: bool,
    pub emphasis: Emphasis,
}

/// The way that a piece takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub shape: Size,
    /// Its top-left cells, first to last.
    pub trail: Vec<Cell>,
    pub goes_out: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub toy: Toy,
    pub size: Size,
    pub exit: Option<Exit>,
    pub sprites: Vec<Sprite>,
    pub faulty_cells: Vec<Cell>,
    /// Where a photo may have been misread.
    pub doubtful_cells: Vec<Cell>,
    /// The move still to be made, and the one just made.
    pub next: Option<Route>,
    pub last: Option<Route>,
    /// Where cards A and B must end, with the words for each place.
    pub homes: Vec<(Cell, &'static str)>,
}

/// The best-known set's colours, for cars A to K and trucks O to R.
const CAR_PAINTS: [&str; 11] = [
    "light green",
    "orange",
    "sky blue",
    "pink",
    "purple",
    "green",
    "grey",
    "beige",
    "yellow",
    "brown",
    "olive",
];
const TRUCK_PAINTS: [&str; 4] = ["gold", "lilac", "blue", "teal"];

impl Scene {
    pub fn of(layout: &Layout, language: Language) -> Self {
        let targets = layout.targets();
        let sprite = |index: usize| {
            let is_target = targets.contains(&index);
            Sprite {
                label: layout.pieces[index].label.clone(),
                kind: layout.kind(index),
                rect: layout.pieces[index].rect,
                paint: paint(layout, index, targets.iter().position(|&it| it == index)),
                captions: wording::captions(layout, index, language),
                is_target,
                is_out: false,
                emphasis: Emphasis::Plain,
            }
        };
        Self {
            toy: layout.toy,
            size: layout.size,
            exit: layout.exit,
            sprites: (0..layout.pieces.len()).map(sprite).collect(),
            faulty_cells: Vec::new(),
            doubtful_cells: Vec::new(),
            next: None,
            last: None,
            homes: Vec::new(),
        }
    }

    fn mark(&mut self, notice: &Notice) {
        self.faulty_cells = notice.cells();
        self.faulty_cells.retain(|&cell| self.size.bounds().contains(cell));
        // Marks on its cells would hide the star that the message speaks of.
        if let Notice::Fault(Fault::TargetOutOfLane { .. }) = notice {
            self.faulty_cells.clear();
            self.sprites
                .iter_mut()
                .filter(|it| it.is_target)
                .for_each(|it| it.emphasis = Emphasis::Faulty);
        }
        if let Notice::Doubtful(cells) = notice {
            self.doubtful_cells.clone_from(cells);
        }
        if let Notice::Unsolvable(stuck) = notice {
            stuck.iter().for_each(|&index| self.sprites[index].emphasis = Emphasis::Faulty);
        }
    }

    fn play(&mut self, playback: &Playback, language: Language) {
        let puzzle = playback.puzzle();
        let route = |step: &Step| Route {
            shape: puzzle.rect_at(step.piece, step.from).size(),
            trail: step.trail().collect(),
            goes_out: puzzle.goes_out(step),
        };
        for step in &playback.steps()[..playback.at()] {
            let sprite = &mut self.sprites[step.piece];
            (sprite.rect, sprite.is_out) = (sprite.rect.moved_to(step.to()), puzzle.goes_out(step));
        }
        self.last = playback.last_step().map(route);
        if self.exit.is_none() {
            let words = ["home-a", "home-b"].map(|key| wording::label(key, language));
            self.homes = puzzle.goal().iter().map(|&(_, cell)| cell).zip(words).collect();
        }
        let Some(step) = playback.next_step().filter(|_| playback.reveal() >= Reveal::Piece) else {
            return;
        };
        self.sprites.iter_mut().for_each(|sprite| sprite.emphasis = Emphasis::Dimmed);
        self.sprites[step.piece].emphasis = Emphasis::Moving;
        if playback.reveal() == Reveal::Move {
            self.next = Some(route(step));
            let helped = makes_room_for(puzzle, playback.remaining());
            if let Some(index) = helped.filter(|&it| !wording::has_own_name(puzzle.layout(), it)) {
                self.sprites[index].emphasis = Emphasis::Helped;
            }
        }
    }
}

fn paint(layout: &Layout, index: usize, place_in_goal: Option<usize>) -> &'static str {
    let piece = &layout.pieces[index];
    let letter = piece.label.chars().last().map_or(0, |it| it.to_ascii_uppercase() as usize);
    let after = |first: char, count: usize| (letter + count * 100 - first as usize) % count;
    match (piece.colour, layout.kind(index), place_in_goal) {
        (Some(colour), ..) => colour.name(),
        (_, _, Some(0)) => "red",
        (_, _, Some(_)) => "blue",
        (_, Some(Kind::Car), _) => CAR_PAINTS[after('A', CAR_PAINTS.len())],
        (_, Some(Kind::Truck), _) if letter >= 'O' as usize => {
            TRUCK_PAINTS[after('O', TRUCK_PAINTS.len())]
        }
        (_, Some(Kind::Truck), _) => {
            let earlier =
                layout.indices_of(Kind::Truck).filter(|&it| layout.pieces[it].label < piece.label);
            TRUCK_PAINTS[earlier.count() % TRUCK_PAINTS.len()]
        }
        (_, Some(Kind::General), _) => "wood",
        (_, Some(Kind::Soldier), _) => "pale wood",
        _ => "stone",
    }
}

impl App {
    pub fn scene(&self) -> Scene {
        let mut scene = Scene::of(self.layout(), self.language());
        if let Some(playback) = self.playing() {
            scene.play(playback, self.language());
            return scene;
        }
        self.marked.iter().for_each(|notice| scene.mark(notice));
        if let Some(index) = self.editor().selected() {
            scene.sprites[index].emphasis = Emphasis::Selected;
        }
        scene
    }
}
