//! Bytes to text, never holding more than one puzzle's worth.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use unjam_text::{LIMIT, Problem, is_binary};

/// A line that has not ended after this many bytes is taken to be endless.
const ENDLESS: usize = 4096 * LIMIT;

pub struct Input(BufReader<Box<dyn Read>>);

impl Input {
    pub fn open(path: Option<&Path>) -> io::Result<Self> {
        let bytes: Box<dyn Read> = match path.filter(|path| *path != Path::new("-")) {
            Some(path) => Box::new(File::open(path)?),
            None => Box::new(io::stdin()),
        };
        // This turns UTF-16 into UTF-8 by its byte-order mark, and lets anything else through.
        let bytes =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
        Ok(Self(BufReader::new(Box::new(bytes))))
    }

    pub fn whole(self) -> io::Result<String> {
        let mut bytes = Vec::new();
        self.0.take(LIMIT as u64 + 1).read_to_end(&mut bytes)?;
        decode(bytes)
    }

    /// The lines that are not blank, numbered from 1.
    pub fn puzzle_lines(self) -> impl Iterator<Item = (usize, io::Result<String>)> {
        let lines =
            Lines { bytes: self.0, is_mid_line: false, follows_return: false, failed: false };
        (1..).zip(lines).filter(|(_, line)| !line.as_ref().is_ok_and(|text| text.trim().is_empty()))
    }
}

/// What is not UTF-8 is read as GBK, which Chinese Windows saves.
fn decode(bytes: Vec<u8>) -> io::Result<String> {
    if bytes.len() > LIMIT {
        let is_binary = is_binary(&String::from_utf8_lossy(&bytes));
        let problem = if is_binary { Problem::NotText } else { Problem::TooLong };
        return Err(io::Error::new(ErrorKind::FileTooLarge, problem));
    }
    Ok(String::from_utf8(bytes)
        .unwrap_or_else(|error| encoding_rs::GBK.decode(error.as_bytes()).0.into_owned()))
}

/// Lines with any ending. An overlong one is refused at once, and skipped afterwards.
struct Lines {
    bytes: BufReader<Box<dyn Read>>,
    is_mid_line: bool,
    follows_return: bool,
    failed: bool,
}

impl Lines {
    /// Hands a line to `keep` in pieces, stopping early once past `most` bytes. False at the end
    /// of the input.
    fn scan(&mut self, most: usize, mut keep: impl FnMut(&[u8])) -> io::Result<bool> {
        let mut length = 0;
        self.is_mid_line = true;
        while self.is_mid_line && length <= most {
            let buffer = self.bytes.fill_buf()?;
            let Some(&first) = buffer.first() else {
                self.is_mid_line = false;
                return Ok(length > 0);
            };
            if std::mem::take(&mut self.follows_return) && first == b'\n' {
                self.bytes.consume(1);
                continue;
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let piece = &buffer[..end.unwrap_or(buffer.len())];
            keep(piece);
            length += piece.len();
            self.is_mid_line = end.is_none();
            self.follows_return = end.is_some_and(|end| buffer[end] == b'\r');
            let used = piece.len() + usize::from(end.is_some());
            self.bytes.consume(used);
        }
        Ok(true)
    }

    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        if self.is_mid_line {
            self.scan(ENDLESS, |_| {})?;
        }
        if self.is_mid_line {
            let _ =
                writeln!(io::stderr(), "unjam: that line seems endless, so the rest is not read");
            return Ok(None);
        }
        let mut line = Vec::new();
        Ok(self.scan(LIMIT, |piece| line.extend_from_slice(piece))?.then_some(line))
    }
}

impl Iterator for Lines {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        let line = self.read().transpose()?;
        self.failed = line.is_err();
        Some(line.and_then(decode))
    }
}
