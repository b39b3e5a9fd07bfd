//! `unjam new`.

use std::io::{self, Write};
use std::time::SystemTime;

use unjam_core::{Fleet, Generated, Generator, Level, PuzzleSpec, Solver, Toy};
use unjam_text::{self as text, Status};

use crate::options::New;

pub fn run(options: &New, status: &mut Status) -> io::Result<()> {
    let &New { toy, level, cars, trucks, number, seed } = options;
    let fleet = Fleet { cars, trucks };
    let clock = || SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64;
    let mut refuse = |why: String| {
        *status = Status::Invalid;
        writeln!(io::stderr(), "unjam: {why}")
    };
    let Some(spec) = PuzzleSpec::at_level(toy, level, fleet) else {
        return refuse(too_small(toy, level, fleet));
    };
    let mut generator =
        Generator::new(spec, seed.unwrap_or_else(clock), Vec::new(), Solver::default());
    for made in 0..number {
        let Generated { layout, is_repeat, .. } = generator.make();
        if is_repeat {
            return refuse(format!("only {made} different puzzles of this kind were found"));
        }
        writeln!(io::stdout(), "{}", text::write(&layout).lines.join("/"))?;
    }
    Ok(())
}

fn too_small(toy: Toy, level: Level, fleet: Fleet) -> String {
    let given = format!("--cars {} and --trucks {} are too few", fleet.cars, fleet.trucks);
    match toy.hardest_level(fleet) {
        Some(hardest) => format!(
            "{given} for level {}; the hardest that they allow is level {}",
            level.number(),
            hardest.number()
        ),
        None => format!("{given} for any puzzle"),
    }
}
