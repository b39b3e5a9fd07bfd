//! Runs requests in the order that they came, a slice at a time. Only one holds memory at once.

use std::collections::VecDeque;

use qrcodegen::QrCodeEcc;
use unjam_core::{
    Census, Fallback, Layout, Outcome, Puzzle, RepairSearch, Search, SearchRequest, Solver,
};

use crate::messages::{Answer, HostMessage, QrCode, Report, Request};
use crate::puzzles::Puzzles;

/// Past its deadline, a search may take this many more milliseconds to shorten what it has found.
const GRACE: u64 = 2_000;

#[derive(Default)]
pub struct Host {
    solver: Solver,
    running: Option<(u32, Running)>,
    queue: VecDeque<(u32, Request)>,
    preparing: Option<Layout>,
}

enum Running {
    Search(TimedSearch),
    Census(Box<Census>),
    Repair(Box<RepairSearch>),
    Puzzles(Box<Puzzles>),
    Done(Answer),
}

/// A search that gives its best solution so far once its deadline has passed. The times are in
/// milliseconds, on the caller's clock.
struct TimedSearch {
    search: Search,
    deadline: Option<u64>,
    grace_ends: Option<u64>,
}

impl Host {
    pub fn receive(&mut self, request: HostMessage, now: u64) {
        match request {
            HostMessage::Start(number, request) => self.queue.push_back((number, request)),
            HostMessage::Cancel(number) => {
                self.running.take_if(|(own, _)| *own == number);
                self.queue.retain(|(own, _)| *own != number);
            }
            HostMessage::Prepare(layout) => self.preparing = Some(layout),
        }
        self.start_next(now);
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_some() || !self.queue.is_empty() || self.preparing.is_some()
    }

    /// Does about a millisecond's worth, and says how the request stands if there is one.
    pub fn advance(&mut self, now: u64) -> Option<Report> {
        self.start_next(now);
        let Some((request, running)) = &mut self.running else {
            self.preparing.take_if(|layout| !self.solver.prepare(layout));
            return None;
        };
        let answer = running.advance(now);
        let report = Report { request: *request, positions: running.positions(), answer };
        self.running.take_if(|_| report.answer.is_some());
        Some(report)
    }

    fn start_next(&mut self, now: u64) {
        if self.running.is_none()
            && let Some((number, request)) = self.queue.pop_front()
        {
            self.running = Some((number, self.start(request, now)));
        }
    }

    fn start(&self, request: Request, now: u64) -> Running {
        match request {
            Request::Solve { layout, from, count, budget, patience } => match Puzzle::new(layout) {
                Ok(puzzle) => {
                    let request = SearchRequest { puzzle: &puzzle, from: &from, count, budget };
                    let fallback = patience.map_or(Fallback::AtLimit, |_| Fallback::Alongside);
                    Running::Search(TimedSearch {
                        search: self.solver.search_with(request, fallback),
                        deadline: patience.map(|patience| now + u64::from(patience)),
                        grace_ends: None,
                    })
                }
                Err(_) => Running::Done(Answer::Outcome(Outcome::Unsolvable)),
            },
            Request::Repair(layout, doubts) => match Puzzle::new(layout) {
                Ok(puzzle) => Running::Repair(Box::new(RepairSearch::new(&puzzle, &doubts))),
                Err(_) => Running::Done(Answer::Suspects(Vec::new())),
            },
            Request::Census(layout, steps, count) => {
                let engines = layout.toy().engines();
                let census = Puzzle::new(layout)
                    .ok()
                    .and_then(|puzzle| engines.census(&puzzle, &steps, count));
                census.map_or(Running::Done(Answer::Layers(Vec::new())), |census| {
                    Running::Census(Box::new(census))
                })
            }
            Request::Generate(order) => {
                Running::Puzzles(Box::new(Puzzles::new(order, self.solver.clone())))
            }
            Request::EncodeLinks(links) => {
                let codes = links.iter().map(|link| qr_code(link).unwrap_or_default());
                Running::Done(Answer::QrCodes(codes.collect()))
            }
        }
    }
}

impl Running {
    fn advance(&mut self, now: u64) -> Option<Answer> {
        match self {
            Self::Search(timed) => timed.advance(now).map(Answer::Outcome),
            Self::Census(census) => census.advance().map(Answer::Layers),
            Self::Repair(repairs) => repairs.advance().map(Answer::Suspects),
            Self::Puzzles(puzzles) => puzzles.advance().map(Answer::Puzzles),
            Self::Done(answer) => Some(answer.clone()),
        }
    }

    fn positions(&self) -> usize {
        match self {
            Self::Search(timed) => timed.search.states(),
            Self::Census(census) => census.positions(),
            Self::Repair(repairs) => repairs.positions(),
            Self::Puzzles(puzzles) => puzzles.positions(),
            Self::Done(_) => 0,
        }
    }
}

impl TimedSearch {
    fn advance(&mut self, now: u64) -> Option<Outcome> {
        let outcome = self.search.advance();
        if outcome.is_some() || self.deadline.is_none_or(|deadline| now < deadline) {
            return outcome;
        }
        if self.search.is_shortening() && now < *self.grace_ends.get_or_insert(now + GRACE) {
            return None;
        }
        self.search.best_so_far()
    }
}

/// `None` for a link that is too long for any QR code.
fn qr_code(link: &str) -> Option<QrCode> {
    let code = qrcodegen::QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    Some(QrCode { side: code.size(), path })
}
