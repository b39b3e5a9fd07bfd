//! Bytes to text, never holding more than one puzzle's worth.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use eolify::{LF, ReadExt};
use unjam_text::{LIMIT, Problem, decode, is_binary};

/// A line that has not ended after this many bytes is taken to be endless.
const ENDLESS: u64 = 4096 * LIMIT as u64;

pub struct Input(BufReader<Box<dyn Read + Send>>);

impl Input {
    pub fn open(path: Option<&Path>) -> io::Result<Self> {
        let bytes: Box<dyn Read + Send> = match path.filter(|path| *path != Path::new("-")) {
            Some(path) => Box::new(File::open(path)?),
            None => Box::new(io::stdin()),
        };
        // UTF-16 must become UTF-8 before its line ends can be found.
        let bytes =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
        Ok(Self(BufReader::new(Box::new(bytes.normalize_newlines(LF)))))
    }

    pub fn whole(self) -> io::Result<String> {
        let mut bytes = Vec::new();
        self.0.take(LIMIT as u64 + 1).read_to_end(&mut bytes)?;
        text_of(&bytes)
    }

    /// The lines that are not blank, numbered from 1. An overlong one is refused before it has ended.
    pub fn puzzle_lines(mut self) -> impl Iterator<Item = (usize, io::Result<String>)> {
        let (mut is_mid_line, mut has_failed) = (false, false);
        let lines = std::iter::from_fn(move || {
            let line = if has_failed { None } else { self.next_line(is_mid_line).transpose() }?;
            has_failed = line.is_err();
            is_mid_line = line.as_ref().is_ok_and(|line| !line.ends_with(b"\n"));
            Some(line.and_then(|line| text_of(line.strip_suffix(b"\n").unwrap_or(&line))))
        });
        (1..).zip(lines).filter(|(_, line)| !line.as_ref().is_ok_and(|text| text.trim().is_empty()))
    }

    fn next_line(&mut self, is_mid_line: bool) -> io::Result<Option<Vec<u8>>> {
        if is_mid_line && self.0.by_ref().take(ENDLESS).skip_until(b'\n')? as u64 == ENDLESS {
            let _ =
                writeln!(io::stderr(), "unjam: that line seems endless, so the rest is not read");
            return Ok(None);
        }
        let mut line = Vec::new();
        self.0.by_ref().take(LIMIT as u64 + 1).read_until(b'\n', &mut line)?;
        Ok(Some(line).filter(|line| !line.is_empty()))
    }
}

fn text_of(bytes: &[u8]) -> io::Result<String> {
    let text = decode(bytes);
    if bytes.len() <= LIMIT {
        return Ok(text.into_owned());
    }
    let problem = if is_binary(&text) { Problem::NotText } else { Problem::TooLong };
    Err(io::Error::new(ErrorKind::FileTooLarge, problem))
}
