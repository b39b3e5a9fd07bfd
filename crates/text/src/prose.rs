//! Titles, notes and comments. They are skipped, but never in silence if they could have changed
//! the puzzle: `warnings` is the one rule for that.

use unjam_core::{Direction, Goal, Layout, TileOrder};

use crate::lines::Line;
use crate::marks;
use crate::problem::{Problem, Warning};
use crate::tokens;

const SURE_EXIT_WORDS: [&str; 2] = ["exit", "出口"];
/// These also turn up in sentences that are not about the exit.
const LOOSE_EXIT_WORDS: [&str; 3] = ["out", "goal", "escape"];
const TARGET_WORDS: [&str; 14] = [
    "target", "red", "main", "primary", "player", "hero", "goal", "free", "out", "escape", "目标",
    "目標", "红", "紅",
];
/// A label counts as named within this many words of such a word.
const NEAR: usize = 4;
/// A number beside one of these counts something, and is no label.
const COUNTED: [&str; 16] = [
    "level", "card", "puzzle", "no", "case", "round", "page", "row", "move", "step", "第", "关",
    "關", "题", "題", "步",
];
const GAP_WORDS: [&str; 7] = ["gap", "blank", "zero", "0", "empty", "空格", "空位"];
const FIRST_WORDS: [&str; 7] = ["first", "top", "start", "front", "在前", "最前", "左上"];
const LAST_WORDS: [&str; 7] = ["last", "bottom", "在后", "在後", "最后", "最後", "右下"];
const GOAL_TITLES: [&str; 11] =
    ["goal", "target", "final", "end", "目标", "目標", "终止", "終止", "终点", "最终", "最終"];
const START_TITLES: [&str; 5] = ["start", "initial", "初始", "开始", "起始"];
const TITLE_FILLERS: [&str; 9] =
    ["the", "state", "board", "position", "configuration", "is", "状态", "狀態", "布局"];
const MOST_WARNINGS: usize = 10;

#[derive(Clone)]
pub struct Prose<'a> {
    line: &'a Line<'a>,
    text: String,
    /// Runs of letters and digits. Chinese has no spaces, so one of these may be a whole clause.
    words: Vec<String>,
}

/// Where the first of the wanted words stands among a text's words.
fn find(words: &[String], wanted: &[&str]) -> Option<usize> {
    let is_it = |word: &str, wanted: &str| match wanted.is_ascii() {
        true => [word, word.strip_suffix(['s', 'S']).unwrap_or(word)]
            .iter()
            .any(|form| form.eq_ignore_ascii_case(wanted)),
        false => !word.is_ascii() && word.contains(wanted),
    };
    words.iter().position(|word| wanted.iter().any(|wanted| is_it(word, wanted)))
}

fn words_of(text: &str) -> Vec<String> {
    let words = text.split(|mark: char| !marks::is_label(mark) && mark != '\'');
    let scripts = |word: &str| -> Vec<String> {
        let characters: Vec<char> =
            word.trim_matches('\'').trim_end_matches("'s").chars().collect();
        characters
            .chunk_by(|first, second| first.is_ascii() == second.is_ascii())
            .map(String::from_iter)
            .collect()
    };
    words.flat_map(scripts).collect()
}

pub fn is_exit_word(word: &str) -> bool {
    SURE_EXIT_WORDS.iter().chain(&LOOSE_EXIT_WORDS).any(|known| known.eq_ignore_ascii_case(word))
}

/// Such as "red car": it speaks of the target, and leaves it to its place to say which that is.
pub fn is_only_about_target(note: &str) -> bool {
    let words = words_of(&note[..note.floor_char_boundary(60)]);
    words.len() <= 3
        && words.iter().all(|word| word.len() > 1)
        && find(&words, &TARGET_WORDS).is_some()
}

pub fn words_for(side: Direction) -> [&'static str; 4] {
    match side {
        Direction::Up => ["top", "up", "north", "上"],
        Direction::Right => ["right", "right", "east", "右"],
        Direction::Down => ["bottom", "down", "south", "下"],
        Direction::Left => ["left", "left", "west", "左"],
    }
}

pub fn names_a_side(text: &str) -> bool {
    Direction::ALL.into_iter().any(|side| find(&words_of(text), &words_for(side)).is_some())
}

/// The usual goal of number tiles that some words name.
pub fn goal_named(text: &str) -> Option<TileOrder> {
    let words = words_of(text);
    let after_gap = find(&words, &GAP_WORDS)
        .map_or(&[][..], |gap| &words[gap..words.len().min(gap + 2 + NEAR)]);
    let names = [
        (&words[..], &["spiral", "snail", "螺旋"][..], TileOrder::Spiral),
        (after_gap, &FIRST_WORDS, TileOrder::GapFirst),
        (after_gap, &LAST_WORDS, TileOrder::GapLast),
    ];
    names
        .into_iter()
        .find(|(words, wanted, _)| find(words, wanted).is_some())
        .map(|(.., goal)| goal)
}

/// Whether each of a title's words is for the goal, if it is only about which board is which.
pub fn roles(title: &str) -> Option<Vec<bool>> {
    let mut roles = Vec::new();
    for word in tokens::words(&title.to_lowercase()) {
        let mut word = word.trim_matches(['#', '*', '-', '.']);
        if let Some(role) =
            GOAL_TITLES.iter().chain(&START_TITLES).find(|role| word.starts_with(*role))
        {
            roles.push(GOAL_TITLES.contains(role));
            word = word[role.len()..].trim_start_matches(['_', '-']).trim_start_matches("ing");
        }
        (word.is_empty() || TITLE_FILLERS.contains(&word)).then_some(())?;
    }
    Some(roles).filter(|roles| !roles.is_empty())
}

pub fn yes_or_no(word: &str) -> Option<bool> {
    match &*word.to_ascii_lowercase() {
        "yes" | "true" | "on" | "1" | "是" => Some(true),
        "no" | "false" | "off" | "0" | "否" => Some(false),
        _ => None,
    }
}

/// Whether a line that was not understood was surely meant as a setting, as `lane: yes` was.
fn is_mistyped(text: &str) -> bool {
    let Some((name, value)) = text.split_once([':', '=']) else { return false };
    let (name, value) = (name.trim().to_lowercase(), value.trim_matches([' ', '"', ',']));
    let is_near = |start: &&str| name.starts_with(start) && name.len() <= start.len() + 5;
    ["lan", "sing", "lik", "alik", "same", "toy", "colo", "goal"].iter().any(is_near)
        || value.len() > 1 && yes_or_no(value).is_some()
}

impl<'a> Prose<'a> {
    pub fn new(line: &'a Line<'a>, text: String) -> Self {
        Self { line, words: words_of(&text), text }
    }

    pub fn comments(lines: &'a [Line]) -> Vec<Self> {
        let commented = lines.iter().filter(|line| !line.comment.trim().is_empty());
        commented.map(|line| Self::new(line, line.comment.clone())).collect()
    }

    pub fn line(&self) -> usize {
        self.line.number
    }

    pub fn quote(&self) -> String {
        self.line.quote(&self.text)
    }

    pub fn skipped(&self) -> Warning {
        Warning::Skipped { line: self.line(), text: self.quote() }
    }

    pub fn not_understood(&self) -> Problem {
        Problem::NotUnderstood { line: self.line(), text: self.quote() }
    }

    /// `Some` if it may put the exit on another side, and true if it surely does.
    pub fn disputes(&self, side: Direction) -> Option<bool> {
        let has = |wanted: &[&str]| find(&self.words, wanted).is_some();
        // A setting whose name is misspelt, such as "exti: left".
        let is_setting = self.words.len() == 2 && self.text.contains([':', '=']);
        let is_sure = has(&SURE_EXIT_WORDS);
        let is_other = || {
            !has(&words_for(side)) && Direction::ALL.into_iter().any(|side| has(&words_for(side)))
        };
        ((is_sure || is_setting || has(&LOOSE_EXIT_WORDS)) && is_other()).then_some(is_sure)
    }

    /// Whether it has a name and a value, outside a comment or in a form that only settings have.
    pub fn is_like_setting(&self) -> bool {
        let value = self.text.split_once([':', '=']).map_or("", |(_, value)| value.trim());
        is_mistyped(&self.text) || !value.is_empty() && self.text == self.line.text
    }

    pub fn is_mistyped_setting(&self) -> bool {
        self.text == self.line.text && is_mistyped(&self.text)
    }

    /// As "goal: bottom left" does, which no exit can stand for.
    fn puts_goal_in_corner(&self) -> bool {
        let has = |wanted: &[&str]| find(&self.words, wanted).is_some();
        let names = |is_horizontal| {
            Direction::ALL
                .iter()
                .any(|&side| side.is_horizontal() == is_horizontal && has(&words_for(side)))
        };
        has(&GOAL_TITLES) && names(true) && names(false)
    }

    /// The label that a word would be, unless it is plain English or a count.
    fn label_at(&self, index: usize) -> Option<char> {
        let (word, around) = (
            &self.words[index],
            &self.words[index.saturating_sub(1)..self.words.len().min(index + 2)],
        );
        let next = self.words.get(index + 1).map_or("", String::as_str);
        let is_english = ["A", "a", "I"].contains(&word.as_str())
            && next.len() > 1
            && next.starts_with(|first: char| first.is_ascii_alphabetic())
            && !["is", "out", "must", "needs", "has", "to", "should"].contains(&next);
        let is_count = word.parse::<u8>().is_ok()
            && (find(around, &COUNTED).is_some() || self.text.trim_start().starts_with('#'));
        let mut characters = word.trim_end_matches(['车', '車']).chars();
        let doubled =
            characters.next().filter(|&first| !first.is_ascii_digit() && characters.eq([first]));
        marks::of_word(word.trim_end_matches(['车', '車']))
            .or(doubled)
            .filter(|_| !is_english && !is_count)
    }

    /// The labels that stand near a word for the target, the nearest first.
    pub fn labels_called_target(&self) -> Vec<char> {
        let Some(called) = TARGET_WORDS.iter().find_map(|&word| find(&self.words, &[word])) else {
            return Vec::new();
        };
        let mut near: Vec<usize> =
            (called.saturating_sub(NEAR)..self.words.len().min(called + NEAR + 1)).collect();
        near.sort_by_key(|index| index.abs_diff(called));
        near.into_iter().filter_map(|index| self.label_at(index)).collect()
    }

    /// Whether it has about a row's worth of the board's own marks in a run.
    pub fn holds_cells(&self, board: &[char], width: usize) -> bool {
        let is_own = |mark: char| board.contains(&mark);
        let is_cells = |word: &str| {
            let is_foreign = |mark: char| !is_own(mark) && mark != '/';
            // A row that is skipped may have labels of its own, but hardly small letters.
            let is_row = marks::is_run_of_cells(word)
                && word.contains(is_own)
                && !word.contains(|mark: char| is_foreign(mark) && !mark.is_ascii_uppercase());
            is_row || !word.contains(is_foreign) && !word.chars().all(char::is_alphabetic)
        };
        let is_rule =
            |word: &str| !word.contains(char::is_alphanumeric) && word.len() != width.max(4);
        let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
        let is_size_or_date = |word: &str| {
            matches!(word.as_bytes(), [_, b'x', _])
                || word.split(['/', '-']).filter(|part| part.len() > 2).map(is_year).eq([true])
                    && word.len() > 7
        };
        let cells_in = |word: &str| match marks::of_word(word) {
            Some(mark) if is_own(mark) || marks::is_empty(mark) => 1,
            _ if is_rule(word) || is_size_or_date(word) => 0,
            _ if is_cells(word) => word.chars().count(),
            _ => 0,
        };
        let least = if width > 4 { width - 1 } else { width.max(3) };
        let mut run = 0;
        tokens::words(&self.text).map(cells_in).any(|cells| {
            run = if cells == 0 { 0 } else { run + cells };
            run >= least
        })
    }
}

/// Quotes whatever holds a label of the board, a run of its cells or the name of another goal.
/// `board` has the marks that the text drew it with.
pub fn warnings(prose: &[Prose], layout: &Layout, board: &[char]) -> Vec<Warning> {
    let is_other_piece = |label: char| {
        let has_it = |piece: &unjam_core::Piece| {
            piece.label.chars().eq([label]) && !piece.is_wall() && piece.target().is_none()
        };
        board.contains(&label) && layout.pieces.iter().any(has_it)
    };
    let matters = |prose: &&Prose| {
        let is_about_goal = match layout.goal() {
            Goal::Places { .. } => prose.is_like_setting(),
            Goal::Order(order) => match goal_named(&prose.text) {
                Some(goal) => goal.order(layout.size) != *order,
                None => find(&prose.words, &["goal", "目标", "目標"]).is_some(),
            },
            Goal::DriveOut(_) | Goal::Escape(_) | Goal::Exchange => {
                (0..prose.words.len()).filter_map(|index| prose.label_at(index)).any(is_other_piece)
                    || prose.puts_goal_in_corner()
            }
        };
        is_about_goal || prose.holds_cells(board, layout.size.cols as usize)
    };
    let mut skipped: Vec<&Prose> = prose.iter().filter(matters).take(MOST_WARNINGS).collect();
    skipped.sort_by_key(|prose| prose.line());
    skipped.dedup_by_key(|prose| prose.line());
    skipped.into_iter().map(Prose::skipped).collect()
}
