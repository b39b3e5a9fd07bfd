//! The `unjam` command.

mod each_line;
mod input;
mod json;
mod new;
mod options;
mod output;
mod progress;
mod solve;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;
use unjam_text::Status;

use options::Command;

fn main() -> ExitCode {
    // Once it has freed a large block, glibc stops returning each search's pages to the system
    // only to ask for them again, which took an eighth of the time on small boards.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
    let mut worst = Status::Solved;
    let written = match Command::parse() {
        Command::Solve(options) => solve::run(Box::leak(Box::new(options)), &mut worst),
        Command::New(options) => new::run(&options, &mut worst),
    };
    match written {
        // Whoever was reading has seen enough.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
        Err(error) => {
            let _ = writeln!(io::stderr(), "unjam: cannot write the result: {error}");
            worst = Status::Invalid;
        }
        Ok(()) => {}
    }
    ExitCode::from(worst as u8)
}
