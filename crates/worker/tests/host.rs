//! The host answers every request, in order.

#[path = "../../core/tests/support/mod.rs"]
mod support;

use unjam_core::{Count, Puzzle, SearchRequest};
use unjam_worker::{Answer, Host, HostMessage, Request};

const SHORT: &str = "..B.../..B.../AAB.../....../.CC.../......";
/// It has no solution, and enough positions that the search for any solution joins the proof.
const LARGE_CLUSTER: &str = "BB.C../.D.CEE/.DAAFx/H.IIFG/H.JKKG/LLJ...";

fn solving(puzzle: &Puzzle, count: Count) -> Request {
    let (layout, from) = (puzzle.layout().clone(), puzzle.start());
    let patience = Some(layout.rules().patience(&layout));
    Request::Solve { layout, from, count, budget: 256_000_000, patience }
}

fn answers(requests: impl IntoIterator<Item = HostMessage>) -> Vec<(u32, Answer)> {
    let (mut host, mut answers) = (Host::default(), Vec::new());
    for request in requests {
        host.receive(request, 0);
    }
    while host.is_busy() {
        answers.extend(host.advance(0).and_then(|report| Some((report.request, report.answer?))));
    }
    answers
}

#[test]
fn requests_are_answered_in_order_unless_they_are_cancelled() {
    let request = solving(&support::puzzle(SHORT), Count::Moves);
    let starts = (1..=5).map(|number| HostMessage::Start(number, request.clone()));
    let answered = answers(starts.chain([1, 4, 9].map(HostMessage::Cancel)));
    assert_eq!(Vec::from_iter(answered.iter().map(|(number, _)| *number)), [2, 3, 5]);
}

#[test]
fn a_small_board_gets_the_outcome_of_the_plain_search() {
    let rows = ["cars", "klotski", "swap"].into_iter().flat_map(support::own_table);
    for grid in rows.map(|row| row[1].clone()).chain([LARGE_CLUSTER.into()]) {
        let puzzle = support::puzzle(&grid);
        for count in Count::ALL {
            let from = &puzzle.start();
            let request = SearchRequest { puzzle: &puzzle, from, count, budget: 16_000_000 };
            let (plain, _) = puzzle.layout().toy().quick_search(request).unwrap().finish();
            let answered = answers([HostMessage::Start(1, solving(&puzzle, count))]);
            assert!(matches!(&answered[..], [(1, Answer::Outcome(it))] if *it == plain), "{grid}");
        }
    }
}
