//! The command line.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, value_parser};
use unjam_core::{Count, Direction, Fallback, Fleet, Level, Toy};
use unjam_text::{SearchOptions, Settings};

/// Shortest solutions for the sliding-car toy, the card swap, Klotski, number tiles and any sliding blocks
#[derive(Parser)]
#[command(name = "unjam", version)]
pub enum Command {
    /// Solve the puzzle in a file or on standard input
    #[command(after_help = "Exit status: 0 solved, 1 unsolvable, 2 invalid, 3 limit reached")]
    Solve(Solve),
    /// Print new puzzles, one a line
    #[command(after_help = "Exit status: 0 done, 2 invalid, or too few pieces for what was asked")]
    New(New),
}

#[derive(Args)]
pub struct Solve {
    /// The puzzle's text [default: standard input]
    pub file: Option<PathBuf>,

    /// What to minimise; the other count breaks ties
    #[arg(long, default_value = "moves", value_parser = one_of(&Count::ALL, Count::name))]
    pub count: Count,

    /// The exit's side [default: right for a horizontal target, bottom for a vertical one]
    #[arg(long, value_parser = one_of(&Direction::ALL, Direction::side_name))]
    exit: Option<Direction>,

    /// The label of the car that must get out [default: X, else A]
    #[arg(long, value_name = "LABEL")]
    target: Option<String>,

    /// Which toy it is [default: told from the text]
    #[arg(long, value_parser = one_of(Toy::ALL, Toy::name))]
    toy: Option<Toy>,

    /// Print the result as JSON, on one line
    #[arg(long, conflicts_with_all = ["quiet", "boards"])]
    pub json: bool,

    /// Print the minimised count alone
    #[arg(long, conflicts_with = "boards")]
    pub quiet: bool,

    /// Print the board after each step
    #[arg(long)]
    pub boards: bool,

    /// Read one puzzle a line and print one result a line
    #[arg(long)]
    pub each_line: bool,

    /// The search's memory budget
    #[arg(long, value_name = "MB", default_value_t = 2048, value_parser = value_parser!(u32).range(1..))]
    max_memory: u32,
    /// Stop after this long with the best solution so far, which may not be the shortest
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
}

impl Solve {
    pub fn settings(&self) -> Settings {
        Settings {
            toy: self.toy,
            side: self.exit,
            target: self.target.clone(),
            ..Settings::default()
        }
    }

    pub fn search(&self) -> SearchOptions {
        SearchOptions {
            count: self.count,
            budget: (self.max_memory as usize).saturating_mul(1_000_000),
            fallback: self.time_limit.map_or(Fallback::AtLimit, |_| Fallback::Alongside),
        }
    }
}

#[derive(Args)]
pub struct New {
    #[arg(long, default_value = "cars", value_parser = one_of(Toy::ALL, Toy::name))]
    pub toy: Toy,

    /// From 1 to 5. For cars: 2-5, 6-10, 11-18, 19-29, or 30 moves or more
    #[arg(long, default_value = "3", value_parser = value_parser!(u8).try_map(Level::try_from))]
    pub level: Level,

    /// The cars at hand, besides the target
    #[arg(long, value_name = "N", default_value_t = Fleet::COMMON.cars)]
    pub cars: usize,

    /// The trucks at hand
    #[arg(long, value_name = "N", default_value_t = Fleet::COMMON.trucks)]
    pub trucks: usize,

    /// How many puzzles, all different
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub number: usize,

    /// The same seed gives the same puzzles [default: from the clock]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("it must be a number of seconds above 0")
}

fn one_of<T: Copy + Send + Sync + 'static>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().map(|&value| name(value))).try_map(move |chosen| {
        values.iter().copied().find(|&value| name(value) == chosen).ok_or("no such value")
    })
}
