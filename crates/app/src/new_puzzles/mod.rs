//! Where new puzzles come from: each toy's level, the family's box, and what they have had lately.

mod box_editing;
mod pack;
mod view;

pub use box_editing::BoxAction;
pub use pack::{Card, PackAction};
use pack::{Pack, with_codes};
use unjam_core::{Layout, Level, PuzzleSpec, Size, Toy};
use unjam_worker::{Answer, NewPuzzle, Order, Task};
pub use view::{BoxView, CardView, Chip, LevelsView, PackView, chips};

use crate::common::{Job, Worker};
use crate::library::RecentBoards;
use crate::toys::ToyBox;

const FIRST_LEVEL: Level = Level::ALL[1];
const MOST_REMEMBERED: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NewPuzzlesAction {
    SetLevel(Level),
    SetSize(Size),
    /// It makes a puzzle of this level, or else of the chosen one.
    Make(Option<Level>),
    MakeHarder,
    Pack(PackAction),
    MakeCards,
}

pub struct Context<'a> {
    /// A new puzzle is held as this board is.
    pub like: &'a Layout,
    pub recent: &'a RecentBoards,
    pub worker: &'a Worker,
    /// The page's own address, with no fragment.
    pub address: &'a str,
    /// The board has just been solved, and needs at most so many moves.
    pub solved_in: Option<usize>,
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
    Puzzle(NewPuzzle, Level),
    Cards(Vec<Card>),
}

pub struct NewPuzzles {
    /// They are in the order of the toys.
    levels: Vec<Level>,
    /// So are these. With none, each level has its usual size.
    sizes: Vec<Option<Size>>,
    pack: Pack,
    toy_box: ToyBox,
    /// The box from before the last run of fillings and removals.
    former_box: Option<ToyBox>,
    /// The fingerprints of the puzzles that were made, latest last.
    had: Vec<u32>,
}

impl Default for NewPuzzles {
    fn default() -> Self {
        let levels = vec![FIRST_LEVEL; Toy::ALL.len()];
        Self {
            levels,
            sizes: vec![None; Toy::ALL.len()],
            pack: Pack::default(),
            toy_box: ToyBox::default(),
            former_box: None,
            had: Vec::new(),
        }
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

    pub fn pack(&self) -> Pack {
        self.pack
    }

    pub fn had(&self) -> &[u32] {
        &self.had
    }

    pub fn size(&self, toy: Toy) -> Option<Size> {
        self.sizes[toy as usize]
    }

    /// `None` where the box or the board is too small for the level.
    pub fn spec(&self, toy: Toy, level: Level) -> Option<PuzzleSpec> {
        let size = self.size(toy).unwrap_or(toy.rules().size_at(level));
        PuzzleSpec::new(toy, size, self.toy_box.fleet(), toy.moves_at(level))
    }

    /// This level, or else the hardest that the box and the board allow, if they allow any.
    pub fn possible_level(&self, toy: Toy, wanted: Level) -> Option<Level> {
        Level::ALL.into_iter().rfind(|&level| level <= wanted && self.spec(toy, level).is_some())
    }

    /// Specifies a puzzle that is a little longer, on a board of the same size if that can be.
    pub(crate) fn harder(&self, than: &Layout, moves: usize) -> Option<PuzzleSpec> {
        let (toy, fleet) = (than.toy(), self.toy_box.fleet());
        let larger =
            toy.rules().sizes().iter().copied().filter(|size| size.area() >= than.size.area());
        let only = toy.rules().sizes().is_empty().then(|| toy.rules().usual_size());
        let range = moves + 1..=moves + 4 + moves / 4;
        larger.chain(only).find_map(|size| PuzzleSpec::new(toy, size, fleet, range.clone()))
    }

    /// A board that the user has copied shows the size of their toy.
    pub(crate) fn note_own_board(&mut self, layout: &Layout) {
        self.set_size(layout.toy(), layout.size);
    }

    pub(crate) fn set_size(&mut self, toy: Toy, size: Size) {
        if toy.rules().sizes().contains(&size) {
            self.sizes[toy as usize] = Some(size);
        }
    }

    /// Takes what an earlier visit or another tab has saved.
    pub(crate) fn restore(&mut self, levels: &[Option<Level>], toy_box: ToyBox, had: Vec<u32>) {
        for (own, &stored) in self.levels.iter_mut().zip(levels) {
            *own = stored.unwrap_or(*own);
        }
        self.toy_box = toy_box;
        self.had = had;
    }

    /// Takes a backup's choice wherever none has been made here.
    pub(crate) fn fill_from(
        &mut self,
        levels: &[Option<Level>],
        sizes: &[Option<Size>],
        toy_box: ToyBox,
        had: &[u32],
    ) {
        for (own, &level) in self.levels.iter_mut().zip(levels) {
            *own = level.filter(|_| *own == FIRST_LEVEL).unwrap_or(*own);
        }
        for (&toy, &size) in Toy::ALL.iter().zip(sizes) {
            if let Some(size) = self.size(toy).or(size) {
                self.set_size(toy, size);
            }
        }
        if self.toy_box == ToyBox::default() {
            self.toy_box = toy_box;
        }
        for &fingerprint in had.iter().rev() {
            if self.had.len() < MOST_REMEMBERED && !self.had.contains(&fingerprint) {
                self.had.insert(0, fingerprint);
            }
        }
    }

    pub(crate) fn act(&mut self, action: NewPuzzlesAction, context: Context) -> Reply {
        let toy = context.like.toy();
        let spec = match action {
            NewPuzzlesAction::SetLevel(level) => {
                self.levels[toy as usize] = level;
                return Reply::Nothing;
            }
            NewPuzzlesAction::SetSize(size) => {
                self.set_size(toy, size);
                return Reply::Nothing;
            }
            NewPuzzlesAction::MakeHarder => {
                context.solved_in.and_then(|moves| self.harder(context.like, moves))
            }
            NewPuzzlesAction::Make(level) => {
                let wanted = level.unwrap_or(self.level(toy));
                self.levels[toy as usize] = wanted;
                let possible = self.possible_level(toy, wanted);
                if possible != Some(wanted) && !context.is_level_shown {
                    return Reply::ShowLevels;
                }
                possible.and_then(|level| self.spec(toy, level))
            }
            NewPuzzlesAction::Pack(action) => {
                self.pack.act(action);
                return Reply::Nothing;
            }
            NewPuzzlesAction::MakeCards => return Reply::Start(self.make_cards(&context)),
        };
        let Some(spec) = spec else { return Reply::Nothing };
        Reply::Start(self.generate(vec![spec], &context).map(move |puzzles| {
            let puzzle = puzzles?.pop()?;
            let level = toy.level_of(puzzle.moves).unwrap_or(Level::ALL[0]);
            Some(Made::Puzzle(puzzle, level))
        }))
    }

    fn make_cards(&self, context: &Context) -> Job<Option<Made>> {
        let toy = context.like.toy();
        let specs =
            self.pack.levels().filter_map(|level| self.spec(toy, self.possible_level(toy, level)?));
        let (worker, address) = (context.worker.clone(), context.address.to_owned());
        let cards = self.generate(specs.collect(), context).then(move |puzzles| {
            puzzles.map_or(Job::done(None), |puzzles| with_codes(puzzles, &worker, &address))
        });
        cards.map(|cards| cards.map(Made::Cards))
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
            Made::Puzzle(NewPuzzle { layout, .. }, level) => {
                self.levels[layout.toy() as usize] = *level;
                self.had.push(layout.fingerprint());
            }
            Made::Cards(cards) => {
                self.had.extend(cards.iter().map(|card| card.puzzle.layout.fingerprint()))
            }
        }
        self.had.drain(..self.had.len().saturating_sub(MOST_REMEMBERED));
    }
}
