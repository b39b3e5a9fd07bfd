//! Where new puzzles come from: each toy's level, the family's box, and what they have had lately.

mod pack;
mod view;

pub use pack::{Card, Pack, PackAction};
use unjam_core::{Count, Layout, Level, Outcome, Puzzle, PuzzleSpec, Size, Step, Toy};
use unjam_worker::{Answer, NewPuzzle, Order, QrCode, Request};
pub use view::{BoxView, CardView, Chip, LevelsView, PackView, chips};

use crate::common::{Effort, Requests};
use crate::import::link;
use crate::library::{Library, Settings};
use crate::toys::ToyBox;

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
    /// It makes a card of the board at hand.
    PrintBoard,
    /// It makes the QR code of the board at hand.
    ShowCode,
}

pub enum Made {
    Puzzle(NewPuzzle, Level),
    Pack(Vec<Card>),
    /// It is the board at hand.
    Card(Card),
    Code(QrCode),
}

impl Settings {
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

    pub(crate) fn remember(&mut self, made: &Made) {
        match made {
            Made::Puzzle(NewPuzzle { layout, .. }, level) => {
                self.levels.insert(layout.toy(), *level);
                self.had.push(layout.fingerprint());
            }
            Made::Code(_) | Made::Card(_) => {}
            Made::Pack(cards) => {
                self.had.extend(cards.iter().map(|card| card.puzzle.layout.fingerprint()))
            }
        }
        self.had.drain(..self.had.len().saturating_sub(MOST_REMEMBERED));
    }
}

/// The puzzles are held as the board at hand is, and have the colours of the family's box.
pub fn order(specs: Vec<PuzzleSpec>, library: &Library) -> (Order, ToyBox) {
    let Settings { had, toy_box, .. } = library.settings();
    let kept =
        library.layouts().filter(|layout| layout.toy() == library.toy()).map(Layout::fingerprint);
    let avoided = had.iter().copied().chain(kept).collect();
    let seed = library.now() + u64::from(had.last().copied().unwrap_or_default());
    (Order { specs, seed, avoided, exit: library.layout().exit() }, toy_box.clone())
}

async fn generate(
    (order, toy_box): (Order, ToyBox),
    requests: &Requests,
) -> Option<Vec<NewPuzzle>> {
    let Ok(Answer::Puzzles(mut puzzles)) = requests.ask(Request::Generate(order)).await else {
        return None;
    };
    puzzles.iter_mut().for_each(|puzzle| toy_box.colour_in(&mut puzzle.layout));
    Some(puzzles)
}

/// `None` if the worker fails.
pub async fn make_puzzle(order: (Order, ToyBox), requests: Requests) -> Option<Made> {
    let puzzle = generate(order, &requests).await?.pop()?;
    let level = puzzle.layout.toy().level_of(puzzle.moves).unwrap_or(Level::ALL[0]);
    Some(Made::Puzzle(puzzle, level))
}

/// `None` if the worker fails.
pub async fn make_cards(order: (Order, ToyBox), site: String, requests: Requests) -> Option<Made> {
    cards_of(generate(order, &requests).await?, &site, &requests).await.map(Made::Pack)
}

/// A board with no solution is printed without one. `None` if the worker fails.
pub async fn make_card(layout: Layout, site: String, requests: Requests) -> Option<Made> {
    let outcome = match Puzzle::new(layout.clone()) {
        Ok(it) => requests.search(&it, it.start(), Count::Moves, Effort::Usual).await.ok()?,
        Err(_) => Outcome::Unsolvable,
    };
    let steps = match outcome {
        Outcome::Solved(steps) | Outcome::Unproven(steps) => steps,
        _ => Vec::new(),
    };
    let moves = steps.iter().flat_map(Step::parts).count();
    cards_of(vec![NewPuzzle { layout, steps, moves }], &site, &requests)
        .await?
        .pop()
        .map(Made::Card)
}

/// Each card has letters, and the QR code of its link at this site.
async fn cards_of(
    mut puzzles: Vec<NewPuzzle>,
    site: &str,
    requests: &Requests,
) -> Option<Vec<Card>> {
    puzzles.iter_mut().for_each(|puzzle| puzzle.layout.hides_labels = false);
    let links = puzzles.iter().map(|it| format!("{site}#{}", link::write_for_play(&it.layout)));
    let codes = encode(links.collect(), requests).await?;
    let cards = puzzles.into_iter().zip(codes).map(|(puzzle, code)| Card { puzzle, code });
    Some(cards.collect())
}

/// `None` if the worker fails.
pub async fn make_code(address: String, requests: Requests) -> Option<Made> {
    encode(vec![address], &requests).await?.pop().map(Made::Code)
}

async fn encode(links: Vec<String>, requests: &Requests) -> Option<Vec<QrCode>> {
    let Ok(Answer::QrCodes(codes)) = requests.ask(Request::EncodeLinks(links)).await else {
        return None;
    };
    Some(codes)
}
