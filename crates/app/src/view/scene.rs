//! What to draw on the board.

use unjam_core::{
    Cell, Exit, Fault, Goal, Hints, Kind, Layout, Rect, Repair, Room, Size, Step, Target, Toy,
};

use super::{naming, paint};
use crate::common::Notice;
use crate::editor::Focus;
use crate::i18n::{Captions, Language};
use crate::player::{Playback, Reveal};
use crate::shell::App;
use crate::toys::Tool;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    Selected,
    /// The piece to move.
    Moving,
    /// The piece whose way a hint asks about.
    Asked,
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
    pub captions: Captions,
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

/// Where a hint says to get a piece first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AimMark {
    pub from: Rect,
    pub to: Rect,
}

/// Where a card must end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HomeMark {
    pub cell: Cell,
    pub words: String,
    pub paint: &'static str,
}

/// How a piece may really be, on a board with no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub as_drawn: Rect,
    pub repair: Repair,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub toy: Toy,
    pub size: Size,
    pub exit: Option<Exit>,
    /// A tap on the rim would move the exit.
    pub shows_exit_choices: bool,
    pub sprites: Vec<Sprite>,
    pub faulty_cells: Vec<Cell>,
    /// Where a photo may have been misread.
    pub doubts: Vec<Rect>,
    pub suggestion: Option<Suggestion>,
    /// The move still to be made, and the one just made.
    pub next: Option<Route>,
    pub last: Option<Route>,
    pub homes: Vec<HomeMark>,
    pub aim: Option<AimMark>,
    /// A hint's chain, to be numbered from 1. A target at its head needs no number.
    pub chain: Vec<Rect>,
    /// The cells that a link of it must pass through.
    pub way: Vec<Cell>,
    /// The cell that the next key fills.
    pub caret: Option<Cell>,
}

impl Sprite {
    pub(super) fn of(layout: &Layout, index: usize, language: Language) -> Self {
        let piece = &layout.pieces[index];
        Self {
            label: piece.label.clone(),
            kind: layout.kind(index),
            rect: piece.rect,
            paint: paint::of_piece(layout, index),
            captions: naming::captions(layout, index, language),
            is_target: piece.target().is_some(),
            is_out: false,
            emphasis: Emphasis::Plain,
        }
    }
}

impl Scene {
    pub fn of(app: &App) -> Self {
        let mut scene = Self::of_layout(app.layout(), app.language());
        if let Some(playback) = app.playing() {
            scene.play(playback, app.language());
            return scene;
        }
        if let Some(notice) = app.editor().marked() {
            scene.mark(notice);
        }
        if let Some(Notice::Impossible(fix)) = app.told() {
            for (sprite, piece) in scene.sprites.iter_mut().zip(&app.layout().pieces) {
                if piece.number().is_some_and(|number| fix.exchange.contains(&number)) {
                    sprite.emphasis = Emphasis::Faulty;
                }
            }
        }
        if let Some(Notice::Miscopied(guess)) = app.told() {
            let as_drawn = scene.single_out(guess.suspect.piece, Emphasis::Faulty);
            scene.suggestion = Some(Suggestion { as_drawn, repair: guess.suspect.repair });
        }
        let drawing = app.editor().drawing();
        if let Some(index) = drawing.selected() {
            scene.sprites[index].emphasis = Emphasis::Selected;
        }
        scene.doubts.clone_from(&drawing.board().doubts);
        scene.caret = drawing.board().draft.caret(app.layout());
        scene.shows_exit_choices = drawing.focus() == Focus::Armed(Tool::Exit);
        scene
    }

    pub(super) fn of_layout(layout: &Layout, language: Language) -> Self {
        Self {
            toy: layout.toy(),
            size: layout.size,
            exit: layout.exit(),
            shows_exit_choices: false,
            sprites: (0..layout.pieces.len())
                .map(|index| Sprite::of(layout, index, language))
                .collect(),
            faulty_cells: Vec::new(),
            doubts: Vec::new(),
            suggestion: None,
            next: None,
            last: None,
            homes: Vec::new(),
            aim: None,
            chain: Vec::new(),
            way: Vec::new(),
            caret: None,
        }
    }

    /// Dims every other piece, and gives this one's place.
    fn single_out(&mut self, piece: usize, emphasis: Emphasis) -> Rect {
        self.emphasise(&[piece], emphasis);
        self.sprites[piece].rect
    }

    fn emphasise(&mut self, pieces: &[usize], emphasis: Emphasis) {
        for (index, sprite) in self.sprites.iter_mut().enumerate() {
            sprite.emphasis = if pieces.contains(&index) { emphasis } else { Emphasis::Dimmed };
        }
    }

    pub(super) fn mark(&mut self, notice: &Notice) {
        match notice {
            // Marks on its cells would hide the star that the message speaks of.
            Notice::Fault(Fault::TargetOutOfLane { .. }) => {
                for sprite in self.sprites.iter_mut().filter(|sprite| sprite.is_target) {
                    sprite.emphasis = Emphasis::Faulty;
                }
            }
            Notice::Fault(fault) => self.faulty_cells = fault.cells(),
            Notice::AboutText(remark) => self.faulty_cells.clone_from(&remark.cells),
            _ => {}
        }
        self.faulty_cells.retain(|&cell| self.size.bounds().contains(cell));
    }

    fn play(&mut self, playback: &Playback, language: Language) {
        let puzzle = playback.puzzle();
        let route = |step: &Step| Route {
            shape: puzzle.rect_at(step.piece, step.from).size(),
            trail: step.trail().collect(),
            goes_out: puzzle.goes_out(step),
        };
        for step in playback.made().iter().flat_map(Step::parts) {
            let sprite = &mut self.sprites[step.piece];
            sprite.rect = sprite.rect.moved_to(step.to());
            sprite.is_out = puzzle.goes_out(&step);
        }
        self.last = playback.last_step().map(route);
        for home in puzzle.homes().iter().filter(|_| puzzle.layout().tile_order().is_some()) {
            let sprite = &mut self.sprites[home.piece];
            if sprite.rect.origin() == home.cell {
                sprite.paint = paint::AT_HOME;
            }
        }
        if *puzzle.layout().goal() == Goal::Exchange {
            for (home, &card) in puzzle.homes().iter().zip(Target::ALL) {
                let (words, paint) = (language.home(card), paint::of_target(card));
                self.homes.push(HomeMark { cell: home.cell, words, paint });
            }
        }

        let Some(step) = playback.next_step().filter(|_| !playback.is_pending()) else { return };
        match playback.reveal() {
            Reveal::Nothing => {}
            Reveal::Question(_) if let Some(stage) = playback.stage() => {
                self.emphasise(&stage.tiles, Emphasis::Asked);
                self.way = stage.tiles.iter().filter_map(|&tile| puzzle.home_of(tile)).collect();
            }
            Reveal::Question(_) | Reveal::Piece if puzzle.layout().tile_order().is_some() => {
                self.emphasise(&[step.piece], Emphasis::Moving)
            }
            Reveal::Move if puzzle.layout().tile_order().is_some() => {
                let parts = step.parts();
                self.emphasise(
                    &Vec::from_iter(parts.iter().map(|part| part.piece)),
                    Emphasis::Moving,
                );
                self.next = Some(route(&parts[0]));
                let tiles = playback.stage().map(|stage| stage.tiles).unwrap_or_default();
                self.way = tiles.iter().filter_map(|&tile| puzzle.home_of(tile)).collect();
                for &tile in
                    tiles.iter().filter(|&&tile| parts.iter().all(|part| part.piece != tile))
                {
                    self.sprites[tile].emphasis = Emphasis::Asked;
                }
            }
            Reveal::Question(_) => self.mark_chain(playback.shown_hints(), Emphasis::Asked),
            Reveal::Piece => self.mark_chain(playback.shown_hints(), Emphasis::Moving),
            Reveal::Move => {
                self.single_out(step.piece, Emphasis::Moving);
                self.next = Some(route(step));
                if let Some(helped) = playback.room_made().map(Room::piece)
                    && naming::own_name(puzzle.layout(), helped).is_none()
                {
                    self.sprites[helped].emphasis = Emphasis::Helped;
                }
            }
        }
    }

    fn mark_chain(&mut self, Hints { aim, links }: Hints, emphasis: Emphasis) {
        let Some((last, earlier)) = links.split_last() else { return };
        self.single_out(last.piece, emphasis);
        for link in earlier {
            self.sprites[link.piece].emphasis = Emphasis::Plain;
        }
        let numbered = &links[usize::from(aim.is_none())..];
        self.chain = numbered.iter().map(|link| self.sprites[link.piece].rect).collect();
        self.aim = aim.map(|aim| {
            let from = self.sprites[aim.piece].rect;
            AimMark { from, to: from.moved_to(aim.to) }
        });
        // The piece to move has no way of its own yet, so the one that it blocks shows.
        self.way = links
            .iter()
            .rev()
            .map(|link| link.way.clone())
            .find(|way| !way.is_empty())
            .unwrap_or_default();
    }
}
