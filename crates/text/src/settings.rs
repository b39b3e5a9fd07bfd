//! What a board's cells don't say: lines such as `exit: left`.

use unjam_core::{Colour, Direction, General, Kind, Layout, Size, Toy};

use crate::lines::Line;
use crate::marks;
use crate::problem::Problem;
use crate::prose::{goal_named, names_a_side, words_for};

const QUOTING: [char; 8] = [' ', '\t', '"', '\'', ',', ';', '#', '.'];
/// There are seven settings, and no board has more pieces than this to give a colour or a name.
const MOST_SETTINGS: usize = 100;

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
    /// The name of a goal for number tiles, or its rows.
    pub goal: Option<String>,
    /// Where that stands in the text, since it can be checked only against the board.
    pub goal_line: usize,
    pub colours: Vec<(String, Colour)>,
    /// Where there are any, they replace the names that labels such as 关 would give.
    pub names: Vec<(String, General)>,
}

/// A line that has given a setting.
pub struct Stated {
    pub line: usize,
    pub settings: Settings,
}

impl Settings {
    /// Takes one setting. `None` if the name or the value means nothing.
    pub fn set(&mut self, name: &str, value: &str) -> Option<()> {
        let value = value.trim_matches(QUOTING);
        let lower = value.to_ascii_lowercase();
        let number = |text: &str| text.trim().parse::<u8>().ok().map(i32::from);
        let is_goal = || {
            let is_short = value.split(' ').count() <= 3;
            is_short && goal_named(value).is_some() || value.matches(marks::is_number).count() >= 3
        };
        match name {
            "toy" => self.toy = Some(lower.parse().ok()?),
            "size" => {
                let (rows, cols) = lower.split_once('x').unwrap_or((&lower, &lower));
                self.size = Some(Size::new(number(rows)?.max(1), number(cols)?.max(1)));
            }
            "exit" | "出口" => {
                let side = lower.trim_end_matches(|character: char| character.is_ascii_digit());
                if side.len() < lower.len() {
                    self.lane = Some(number(&lower[side.len()..])? - 1);
                }
                let side = side.trim_end_matches([' ', '-', '边', '邊', '侧', '側', '方', '面']);
                self.side = Some(
                    Direction::ALL.into_iter().find(|&named| words_for(named).contains(&side))?,
                );
            }
            "goal" | "target" | "目标" | "目標" if is_goal() => self.goal = Some(value.into()),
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
            self.goal.clone().map(|goal| ("goal", goal)),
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
            goal: self.goal.clone().or(fallback.goal.clone()),
            goal_line: self.goal_line.max(fallback.goal_line),
            colours: if self.colours.is_empty() { &fallback.colours } else { &self.colours }
                .clone(),
            names: if self.names.is_empty() { &fallback.names } else { &self.names }.clone(),
        }
    }

    /// The first setting, as it would be written, that the layout has no use for.
    pub(crate) fn unused_by(&self, layout: &Layout) -> Option<String> {
        let labelled = |label: &str| layout.pieces.iter().position(|piece| piece.label == label);
        let is_target = |label: &String| {
            let is_it = |own: &str| {
                own.eq_ignore_ascii_case(label)
                    || marks::of_word(label).is_some_and(|mark| own.chars().eq([mark]))
            };
            layout.targets().into_iter().any(|index| is_it(&layout.pieces[index].label))
        };
        let is_used = |(name, _): &(&str, String)| match *name {
            "exit" => layout.exit().is_some(),
            "target" => self.target.iter().all(is_target),
            "goal" => layout.tile_order().is_some(),
            "colours" => self.colours.iter().all(|(label, _)| labelled(label).is_some()),
            "names" => self.names.iter().all(|(label, _)| {
                labelled(label).and_then(|index| layout.kind(index)) == Some(Kind::General)
            }),
            _ => true,
        };
        self.entries()
            .into_iter()
            .find(|entry| !is_used(entry))
            .map(|(name, value)| format!("{name}: {value}"))
    }
}

/// Reads a list such as `B=sky blue, X=red`. No label may have two values.
fn by_label<T: PartialEq>(
    list: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Option<Vec<(String, T)>> {
    let mut entries: Vec<(String, T)> = Vec::new();
    for entry in list.split(',') {
        let (label, name) = entry.rsplit_once('=').filter(|_| entries.len() < MOST_SETTINGS)?;
        let entry = (label.trim().to_owned(), read(name.trim())?);
        match entries.iter().find(|(known, _)| *known == entry.0) {
            Some(known) if *known != entry => return None,
            Some(_) => {}
            None => entries.push(entry),
        }
    }
    Some(entries)
}

fn listed<T: Copy>(entries: &[(String, T)], name: fn(T) -> &'static str) -> Option<String> {
    let entry = |(label, value): &(String, T)| format!("{label}={}", name(*value));
    (!entries.is_empty()).then(|| entries.iter().map(entry).collect::<Vec<_>>().join(", "))
}

/// Whether the first line has only the first row of a board that goes on below it, as its title does.
fn starts_rows(lines: &[Line]) -> bool {
    let [first, next, ..] = lines else { return false };
    let digits = |line: &Line| line.text.matches(marks::is_number).count();
    let is_goal = ["goal", "target", "目标", "目標"]
        .iter()
        .any(|name| first.text.trim_start().to_lowercase().starts_with(name));
    is_goal
        && digits(first) > 1
        && !first.text.contains('/')
        && !next.text.contains(marks::is_letter)
        && digits(next) > 1
        && digits(first) <= digits(next) + 5
}

/// Takes the settings out of the lines and their comments.
pub fn take(lines: &mut [Line]) -> Result<Vec<Stated>, Problem> {
    let mut all: Vec<Stated> = Vec::new();
    for index in 0..lines.len() {
        if starts_rows(&lines[index..]) {
            continue;
        }
        let Line { number: line, text, comment, .. } = &mut lines[index];
        for text in [text, comment] {
            // A goal may follow the board on its line.
            let is_late_goal = |&start: &usize| text[..start].contains(marks::is_number);
            let lower = text.to_ascii_lowercase();
            let start = ["goal", "目标", "目標"]
                .iter()
                .find_map(|name| lower.find(name))
                .filter(is_late_goal)
                .unwrap_or(0);
            let Some((name, value)) = text[start..].split_once([':', '=']) else { continue };
            let name = name
                .trim_matches(QUOTING)
                .trim_start_matches('{')
                .trim_matches(QUOTING)
                .to_ascii_lowercase();
            let (line, mut settings) = (*line, Settings::default());
            if settings.set(&name, value).is_none() {
                let value = value.trim_matches(QUOTING);
                // A sentence is heard later, with the other prose.
                match name.as_str() {
                    "exit" | "出口" if !names_a_side(value) => {
                        return Err(Problem::BadExit { line, value: value.into() });
                    }
                    "colours" | "colors" | "names" if value.contains('=') => {
                        return Err(Problem::NotUnderstood { line, text: text.trim().into() });
                    }
                    _ => continue,
                }
            }
            settings.goal_line = if settings.goal.is_some() { line } else { 0 };
            let disagrees = |earlier: &&Stated| {
                settings.over(&earlier.settings) != earlier.settings.over(&settings)
            };
            if let Some(earlier) = all.iter().find(disagrees) {
                return Err(Problem::Disagreement { line, earlier: earlier.line });
            }
            if all.len() == MOST_SETTINGS {
                return Err(Problem::TooManySettings { most: MOST_SETTINGS });
            }
            all.push(Stated { line, settings });
            text.truncate(text[..start].trim_end_matches([' ', ',', ';']).len());
        }
    }
    Ok(all)
}
