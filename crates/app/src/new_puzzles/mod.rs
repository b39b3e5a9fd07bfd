//! Where new puzzles come from: each toy's level, the family's box, and what they have had lately.

mod box_editing;
mod view;

pub use box_editing::BoxAction;
use unjam_core::{Layout, Level, PuzzleSpec, Toy};
use unjam_worker::{Answer, NewPuzzle, Order, Task};
pub use view::{BoxView, CardView, Chip, LevelsView, chips};

use crate::common::{Job, Worker};
use crate::library::RecentBoards;
use crate::toys::ToyBox;

const FIRST_LEVEL: Level = Level::ALL[1];
const MOST_REMEMBERED: usize = 500;
const CARDS_ON_A_SHEET: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NewPuzzlesAction {
    SetLevel(Level),
    Make,
    MakeHarder,
    MakeCards,
}

pub struct Context<'a> {
    /// A new puzzle is held as this board is.
    pub like: &'a Layout,
    pub recent: &'a RecentBoards,
    pub worker: &'a Worker,
    /// The user can see whether the box is too small for the level.
    pub is_level_shown: bool,
}

pub enum Reply {
    Nothing,
    ShowLevels,
    /// The job comes to `None` if the worker fails.
    Start(Job<Option<Made>>),
}

pub enum Made {
    Puzzle(Layout, Level),
    Cards(Vec<NewPuzzle>),
}

pub struct NewPuzzles {
    /// They are in the order of the toys.
    levels: Vec<Level>,
    toy_box: ToyBox,
    /// The box from before the last run of fillings and removals.
    former_box: Option<ToyBox>,
    /// The fingerprints of the puzzles that were made, latest last.
    had: Vec<u32>,
}

impl Default for NewPuzzles {
    fn default() -> Self {
        let levels = vec![FIRST_LEVEL; Toy::ALL.len()];
        Self { levels, toy_box: ToyBox::default(), former_box: None, had: Vec::new() }
    }
}

impl NewPuzzles {
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    pub fn level(&self, toy: Toy) -> Level {
        self.levels[toy as usize]
    }

    pub fn toy_box(&self) -> &ToyBox {
        &self.toy_box
    }

    pub fn had(&self) -> &[u32] {
        &self.had
    }

    /// The chosen level, or else the hardest that the box allows, if it allows any.
    pub fn possible_level(&self, toy: Toy) -> Option<Level> {
        Some(toy.hardest_level(self.toy_box.fleet())?.min(self.level(toy)))
    }

    /// Takes what an earlier visit or another tab has saved.
    pub(crate) fn restore(&mut self, levels: &[Option<Level>], toy_box: ToyBox, had: Vec<u32>) {
        for (own, &stored) in self.levels.iter_mut().zip(levels) {
            *own = stored.unwrap_or(*own);
        }
        self.toy_box = toy_box;
        self.had = had;
    }

    pub(crate) fn act(&mut self, action: NewPuzzlesAction, context: Context) -> Reply {
        let toy = context.like.toy();
        let level = &mut self.levels[toy as usize];
        match action {
            NewPuzzlesAction::SetLevel(chosen) => {
                *level = chosen;
                return Reply::Nothing;
            }
            NewPuzzlesAction::MakeHarder => *level = level.harder().unwrap_or(*level),
            NewPuzzlesAction::Make | NewPuzzlesAction::MakeCards => {}
        }
        if self.possible_level(toy) != Some(self.level(toy)) && !context.is_level_shown {
            return Reply::ShowLevels;
        }
        let Some(level) = self.possible_level(toy) else { return Reply::Nothing };
        self.levels[toy as usize] = level;
        let is_for_print = action == NewPuzzlesAction::MakeCards;
        let spec = PuzzleSpec::at_level(toy, level, self.toy_box.fleet());
        let specs = spec.into_iter().cycle().take(if is_for_print { CARDS_ON_A_SHEET } else { 1 });
        Reply::Start(self.generate(specs.collect(), &context).map(move |puzzles| {
            let mut puzzles = puzzles?;
            Some(if is_for_print {
                Made::Cards(puzzles)
            } else {
                Made::Puzzle(puzzles.pop()?.layout, level)
            })
        }))
    }

    /// The puzzles are held as the family's own toy is, and have the colours of its box.
    fn generate(&self, specs: Vec<PuzzleSpec>, context: &Context) -> Job<Option<Vec<NewPuzzle>>> {
        let Context { like, recent, worker, .. } = context;
        let kept = recent.all().iter().map(|kept| &kept.board().layout);
        let kept = kept.filter(|layout| layout.toy() == like.toy()).map(Layout::fingerprint);
        let avoided = self.had.iter().copied().chain(kept).collect();
        let seed = recent.now() + u64::from(self.had.last().copied().unwrap_or_default());
        let (order, toy_box) =
            (Order { specs, seed, avoided, exit: like.exit() }, self.toy_box.clone());
        worker.run(Task::Generate(order)).map(move |answer| {
            let Answer::Puzzles(mut puzzles) = answer? else { return None };
            puzzles.iter_mut().for_each(|puzzle| toy_box.colour_in(&mut puzzle.layout));
            Some(puzzles)
        })
    }

    pub(crate) fn remember(&mut self, made: &Made) {
        match made {
            Made::Puzzle(layout, _) => self.had.push(layout.fingerprint()),
            Made::Cards(cards) => {
                self.had.extend(cards.iter().map(|card| card.layout.fingerprint()))
            }
        }
        self.had.drain(..self.had.len().saturating_sub(MOST_REMEMBERED));
    }
}
