//! The result that the command prints and the JavaScript API returns.

mod messages;

use serde::Serialize;
use strum::IntoStaticStr;

use unjam_core::{Outcome, Puzzle, Rect, Repair, Step, Suspect};

use crate::{Problem, Warning};

/// These are in the order of the command's exit statuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Solved,
    Unsolvable,
    Invalid,
    Limit,
}

impl Status {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Debug)]
pub enum Report {
    Invalid(String),
    Searched {
        puzzle: Puzzle,
        outcome: Outcome,
        states: usize,
        suspects: Vec<Suspect>,
        warnings: Vec<Warning>,
        is_out_of_time: bool,
    },
}

impl Report {
    pub fn status(&self) -> Status {
        match self {
            Self::Invalid(_) => Status::Invalid,
            Self::Searched { outcome: Outcome::Solved(_) | Outcome::Unproven(_), .. } => {
                Status::Solved
            }
            Self::Searched { outcome: Outcome::Unsolvable, .. } => Status::Unsolvable,
            Self::Searched { outcome: Outcome::Limit, .. } => Status::Limit,
        }
    }

    pub fn is_unproven(&self) -> bool {
        matches!(self, Self::Searched { outcome: Outcome::Unproven(_), .. })
    }

    pub fn warnings(&self) -> Vec<String> {
        match self {
            Self::Invalid(_) => Vec::new(),
            Self::Searched { warnings, .. } => warnings.iter().map(Warning::to_string).collect(),
        }
    }

    /// The puzzle and its steps, or else why there are none.
    pub fn solution(&self) -> Result<(&Puzzle, &[Step]), String> {
        match self {
            Self::Invalid(message) => Err(message.clone()),
            Self::Searched {
                puzzle,
                outcome: Outcome::Solved(steps) | Outcome::Unproven(steps),
                ..
            } => Ok((puzzle, steps)),
            Self::Searched { puzzle, .. } if let Some(fix) = puzzle.parity_fix() => {
                Err(messages::parity_message(fix))
            }
            Self::Searched { puzzle, .. } if let Some(piece) = puzzle.stranded_piece() => {
                Err(messages::stranded_message(&puzzle.layout().pieces[piece]))
            }
            Self::Searched { puzzle, outcome: Outcome::Unsolvable, states: 0, .. } => {
                Err(messages::plainly_stuck_message(puzzle).into())
            }
            Self::Searched { outcome: Outcome::Unsolvable, states, .. } => {
                Err(format!("no solution: every reachable position was tried ({states} in all)"))
            }
            Self::Searched { outcome: Outcome::Limit, states, is_out_of_time: true, .. } => {
                Err(format!("the search reached its time limit after {states} positions"))
            }
            Self::Searched { outcome: Outcome::Limit, states, .. } => {
                Err(format!("the search reached its memory limit after {states} positions"))
            }
        }
    }

    /// The fields that `docs/interfaces.md` promises.
    pub fn fields(&self) -> impl Serialize {
        let mut fields =
            Fields { status: self.status().name(), warnings: self.warnings(), ..Fields::default() };
        if let Self::Searched { puzzle, outcome, states, suspects, .. } = self {
            fields.states = Some(*states);
            if *outcome == Outcome::Unsolvable {
                let of = |suspect| SuspectFields::of(puzzle, suspect);
                fields.suspects = Some(suspects.iter().map(of).collect());
            }
        }
        match self.solution() {
            Ok((puzzle, steps)) => {
                fields.moves = Some(steps.len());
                fields.optimal = self.is_unproven().then_some(false);
                fields.cells = Some(Step::cells(steps));
                fields.steps =
                    Some(steps.iter().map(|step| StepFields::of(puzzle, step)).collect());
            }
            Err(message) => fields.message = Some(message),
        }
        fields
    }
}

impl From<Problem> for Report {
    fn from(problem: Problem) -> Self {
        Self::Invalid(problem.to_string())
    }
}

#[derive(Default, Serialize)]
struct Fields<'a> {
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    optimal: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    states: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepFields<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    suspects: Option<Vec<SuspectFields<'a>>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct StepFields<'a> {
    piece: &'a str,
    from: [i32; 2],
    path: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    leaves: bool,
}

impl<'a> StepFields<'a> {
    fn of(puzzle: &'a Puzzle, step: &Step) -> Self {
        Self {
            piece: &puzzle.layout().pieces[step.piece].label,
            from: [step.from.row, step.from.col],
            path: step.letters(),
            leaves: step.leaves,
        }
    }
}

#[derive(Serialize)]
struct SuspectFields<'a> {
    piece: &'a str,
    rect: Option<[i32; 4]>,
    moves: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    exit: Option<&'static str>,
}

impl<'a> SuspectFields<'a> {
    fn of(puzzle: &'a Puzzle, &Suspect { piece, repair, moves }: &Suspect) -> Self {
        let piece = &puzzle.layout().pieces[piece];
        let (rect, exit) = match repair {
            Repair::Redraw(region) => (Some(region.rect), None),
            Repair::Remove => (None, None),
            Repair::Aim(exit) => (Some(piece.rect), Some(exit.side.side_name())),
        };
        let rect = rect.map(|Rect { row, col, height, width }| [row, col, height, width]);
        Self { piece: &piece.label, rect, moves, exit }
    }
}
