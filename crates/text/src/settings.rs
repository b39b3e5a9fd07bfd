//! What a board's cells don't say: lines such as `exit: left`.

use unjam_core::{Colour, Direction, General, Size, Toy};

use crate::error::Problem;
use crate::marks;
use crate::remarks::{sides_in, words_for};
use crate::tidy::Line;

const QUOTING: [char; 8] = [' ', '\t', '"', '\'', ',', ';', '#', '.'];
const EXIT_NAMES: [&str; 2] = ["exit", "出口"];

/// Whatever is `None` is told from the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub toy: Option<Toy>,
    pub size: Option<Size>,
    /// The exit's side and first lane.
    pub side: Option<Direction>,
    pub lane: Option<i32>,
    /// A label.
    pub target: Option<String>,
    pub colours: Vec<(String, Colour)>,
    /// Where there are any, they replace the names that labels such as 关 would give.
    pub names: Vec<(String, General)>,
}

impl Settings {
    /// Takes one setting. `None` if the name or the value means nothing.
    pub fn set(&mut self, name: &str, value: &str) -> Option<()> {
        let value = value.trim_matches(QUOTING);
        let lower = value.to_ascii_lowercase();
        let number = |text: &str| text.trim().parse::<u8>().ok().map(i32::from);
        match name {
            "toy" => self.toy = Some(lower.parse().ok()?),
            "size" => {
                let (rows, cols) = lower.split_once('x').unwrap_or((&lower, &lower));
                self.size = Some(Size::new(number(rows)?.max(1), number(cols)?.max(1)));
            }
            _ if EXIT_NAMES.contains(&name) => {
                let side = lower.trim_end_matches(|character: char| character.is_ascii_digit());
                if side.len() < lower.len() {
                    self.lane = Some(number(&lower[side.len()..])? - 1);
                }
                let side = side.trim_end_matches([' ', '-', '边', '邊', '侧', '側', '方', '面']);
                self.side = Some(
                    Direction::ALL.into_iter().find(|&named| words_for(named).contains(&side))?,
                );
            }
            // Words such as "the red car" are a remark, and no label.
            "target" | "目标" | "目標" => {
                let is_words = value.contains([' ', '车', '車']) || lower.parse::<Colour>().is_ok();
                self.target = Some(value.into()).filter(|_| !is_words && !value.is_empty());
                self.target.as_ref()?;
            }
            "colours" | "colors" => self.colours = by_label(value, |name| name.parse().ok())?,
            "names" => {
                let in_chinese = |name: &str| marks::general(name.chars().next()?);
                self.names = by_label(value, |name| name.parse().ok().or(in_chinese(name)))?;
            }
            _ => return None,
        }
        Some(())
    }

    /// The names and values that `set` would take back.
    pub fn entries(&self) -> Vec<(&'static str, String)> {
        let lane = self.lane.map(|lane| format!("-{}", lane + 1)).unwrap_or_default();
        let entries = [
            self.toy.map(|toy| ("toy", toy.name().to_owned())),
            self.size.map(|size| ("size", format!("{}x{}", size.rows, size.cols))),
            self.side.map(|side| ("exit", format!("{}{lane}", side.side_name()))),
            self.target.clone().map(|label| ("target", label)),
            listed(&self.colours, Colour::name).map(|list| ("colours", list)),
            listed(&self.names, General::name).map(|list| ("names", list)),
        ];
        entries.into_iter().flatten().collect()
    }

    pub(crate) fn over(&self, fallback: &Self) -> Self {
        let is_same_side = self.side.is_none() || self.side == fallback.side;
        Self {
            toy: self.toy.or(fallback.toy),
            size: self.size.or(fallback.size),
            side: self.side.or(fallback.side),
            lane: self.lane.or(fallback.lane.filter(|_| is_same_side)),
            target: self.target.clone().or(fallback.target.clone()),
            colours: if self.colours.is_empty() { &fallback.colours } else { &self.colours }
                .clone(),
            names: if self.names.is_empty() { &fallback.names } else { &self.names }.clone(),
        }
    }
}

/// Reads a list such as `B=sky blue, X=red`.
fn by_label<T>(list: &str, read: impl Fn(&str) -> Option<T>) -> Option<Vec<(String, T)>> {
    let entry = |entry: &str| {
        let (label, name) = entry.rsplit_once('=')?;
        Some((label.trim().into(), read(name.trim())?))
    };
    list.split(',').map(entry).collect()
}

fn listed<T: Copy>(entries: &[(String, T)], name: fn(T) -> &'static str) -> Option<String> {
    let entry = |(label, value): &(String, T)| format!("{label}={}", name(*value));
    (!entries.is_empty()).then(|| entries.iter().map(entry).collect::<Vec<_>>().join(", "))
}

/// Takes the settings out of the lines and their comments.
pub fn take(lines: &mut [Line]) -> Result<Settings, Problem> {
    let mut settings = Settings::default();
    for line in lines {
        for text in [&mut line.text, &mut line.comment] {
            let Some((name, value)) = text.split_once([':', '=']) else { continue };
            let name = name
                .trim_matches(QUOTING)
                .trim_start_matches('{')
                .trim_matches(QUOTING)
                .to_ascii_lowercase();
            let mut stated = Settings::default();
            if stated.set(&name, value).is_none() {
                // One that names a side in a sentence is heard later, with the other remarks.
                if EXIT_NAMES.contains(&name.as_str()) && sides_in(value).is_empty() {
                    return Err(Problem::BadExit { line: line.number, value: value.trim().into() });
                }
            } else if stated.over(&settings) == settings.over(&stated) {
                settings = stated.over(&settings);
                text.clear();
            } else {
                return Err(Problem::not_understood(line.number, text));
            }
        }
    }
    Ok(settings)
}
