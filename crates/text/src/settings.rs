//! What a board's cells don't say: lines such as `exit: left`.

use std::collections::BTreeSet;

use unjam_core::{Colour, Direction, General, Kind, Layout, Size, Toy};

use crate::lines::Line;
use crate::marks;
use crate::problem::Problem;
use crate::prose::{goal_named, names_a_side, words_for, yes_or_no};
use crate::tokens;

const QUOTING: [char; 8] = [' ', '\t', '"', '\'', ',', ';', '#', '.'];
/// There are ten settings, and no board has more pieces than this to give a colour or a name.
const MOST_SETTINGS: usize = 100;

/// These take one word, which a spreadsheet puts in the next cell, and a one-line text runs on from.
const ONE_WORD: [&str; 3] = ["toy", "lanes", "singles"];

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
    pub lanes: Option<bool>,
    pub singles: Option<bool>,
    /// Each is the labels of some blocks that are alike.
    pub like: BTreeSet<String>,
}

/// A line that has given a setting.
pub struct Stated {
    pub line: usize,
    pub settings: Settings,
}

impl Settings {
    /// Takes one setting. `None` if the name or the value means nothing.
    pub fn set(&mut self, name: &str, value: &str) -> Option<()> {
        let (written, value) =
            (value.trim_matches([' ', '\t', '"', '\'', ',', ';']), value.trim_matches(QUOTING));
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
            "goal" | "target" | "目标" | "目標" if is_goal() => {
                self.goal = Some(written.into())
            }
            // Words such as "the red car" are a remark, and no label.
            "target" | "目标" | "目標" => {
                let is_words =
                    written.contains([' ', '/', '车', '車']) || lower.parse::<Colour>().is_ok();
                self.target = Some(value.into()).filter(|_| !is_words && !value.is_empty());
                self.target.as_ref()?;
            }
            "colours" | "colors" => self.colours = by_label(value, |name| name.parse().ok())?,
            "names" => {
                let in_chinese = |name: &str| marks::general(name.chars().next()?);
                self.names = by_label(value, |name| name.parse().ok().or(in_chinese(name)))?;
            }
            "lanes" => self.lanes = Some(yes_or_no(value)?),
            "singles" => self.singles = Some(yes_or_no(value)?),
            "like" => {
                self.like = tokens::words(value).take(MOST_SETTINGS).map(String::from).collect();
                self.like.iter().all(|labels| labels.chars().nth(1).is_some()).then_some(())?;
            }
            _ => return None,
        }
        Some(())
    }

    /// The names and values that `set` would take back.
    pub fn entries(&self) -> Vec<(&'static str, String)> {
        let lane = self.lane.map(|lane| format!("-{}", lane + 1)).unwrap_or_default();
        let word = |is_on: bool| if is_on { "yes" } else { "no" }.to_owned();
        let like = Vec::from_iter(self.like.iter().cloned()).join(" ");
        let entries = [
            self.toy.map(|toy| ("toy", toy.name().to_owned())),
            self.size.map(|size| ("size", format!("{}x{}", size.rows, size.cols))),
            self.side.map(|side| ("exit", format!("{}{lane}", side.side_name()))),
            self.target.clone().map(|label| ("target", label)),
            self.goal.clone().map(|goal| ("goal", goal)),
            self.singles.map(|singles| ("singles", word(singles))),
            self.lanes.map(|lanes| ("lanes", word(lanes))),
            (!like.is_empty()).then_some(("like", like)),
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
            lanes: self.lanes.or(fallback.lanes),
            singles: self.singles.or(fallback.singles),
            like: &self.like | &fallback.like,
        }
    }

    pub(crate) fn colour(&self, layout: &mut Layout) {
        for piece in &mut layout.pieces {
            let stated = self.colours.iter().find(|(label, _)| *label == piece.label);
            piece.colour = stated.map(|&(_, colour)| colour).or(piece.colour);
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
        let is_blocks = layout.toy() == Toy::Blocks;
        let is_used = |(name, _): &(&str, String)| match *name {
            "exit" => layout.exit().is_some(),
            "target" => self.target.iter().all(is_target),
            "goal" => layout.tile_order().is_some() || is_blocks,
            "lanes" => is_blocks || self.lanes == Some(layout.toy() == Toy::Cars),
            "singles" => is_blocks || self.singles == Some(false),
            "like" => is_blocks,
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

/// Gives a line of its own to each part of one such as `toy: blocks/XA/B./goal: ../.X`.
pub fn unfold<'a>(line: Line<'a>) -> Vec<Line<'a>> {
    let (lower, mut ends) = (line.text.to_ascii_lowercase(), BTreeSet::from([0]));
    for (colon, _) in lower.match_indices(':').take(MOST_SETTINGS).filter(|_| lower.contains('/')) {
        let mut names = ONE_WORD.iter().chain(&["goal", "like", "colours", "colors", "size"]);
        let Some(name) = names.find(|&name| lower[..colon].ends_with(name)) else { continue };
        let start = colon - name.len();
        ends.extend(lower[..start].ends_with(['/', ' ', ';', ',']).then_some(start));
        let value = lower[colon + 1..].trim_start();
        let length = match *name {
            "goal" => None,
            _ if ONE_WORD.contains(name) => value.find(['/', ' ', ';', ',']),
            _ => value.find('/'),
        };
        ends.extend(length.map(|length| lower.len() - value.len() + length));
    }
    if ends.len() == 1 {
        return vec![line];
    }
    let ends = Vec::from_iter(ends.into_iter().chain([lower.len()]));
    let part = |span: &[usize]| Line {
        text: line.text[span[0]..span[1]].trim_matches(['/', ' ', ';', ',']).into(),
        comment: if span[0] == 0 { line.comment.clone() } else { String::new() },
        ..line
    };
    ends.windows(2).map(part).collect()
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
            let in_cells = || {
                let (name, value) = text.trim_start().split_once([',', ';', '\t'])?;
                let is_it = |known: &&str| known.eq_ignore_ascii_case(name);
                ONE_WORD.iter().chain(&["like"]).any(is_it).then_some((name, value))
            };
            let Some((name, value)) = text[start..].split_once([':', '=']).or_else(in_cells) else {
                continue;
            };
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
                    "lanes" | "singles" => return Err(Problem::NotYesOrNo { line, name }),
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
