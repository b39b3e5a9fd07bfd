//! What is drawn above and below a board: rules, rings and signs that show the exit.

use super::Sign;
use crate::marks::is_letter;
use crate::prose::is_exit_word;

const RINGS: [char; 5] = ['#', '*', '█', '■', '▓'];
const UPWARD: &str = "^↑⬆▲⇑";
const DOWNWARD: &str = "vV↓⬇▼⇓";

fn is_arrow(character: char) -> bool {
    UPWARD.contains(character) || DOWNWARD.contains(character)
}

/// The text with spaces for any sign in it.
fn without_signs(text: &str) -> String {
    let mut bare = String::with_capacity(text.len());
    for part in text.split_inclusive(|character: char| !is_letter(character)) {
        let word = part.trim_end_matches(|character: char| !is_letter(character));
        let is_sign = is_exit_word(word) || ["K", "v", "V", "vv", "VV"].contains(&word);
        let length = if is_sign { word.chars().count() } else { 0 };
        let is_symbol = |character: char| !is_letter(character) && is_arrow(character);
        let blanked = |(index, character)| {
            if index < length || is_symbol(character) { ' ' } else { character }
        };
        bare.extend(part.chars().enumerate().map(blanked));
    }
    bare
}

/// A line that only rules off a board or its rows. Bare dashes may be cells, and are judged later.
pub fn is_rule(text: &str) -> bool {
    let has_inner_bar = text.trim().trim_matches('|').contains('|');
    let is_surely = text.contains(['=', '~'])
        || text.contains('-') && text.contains(['+', ':'])
        || text.contains("--") && has_inner_bar;
    is_surely && without_signs(text).chars().all(|character| "+-=|_:~ \t".contains(character))
}

/// A line of one mark over and over, which is a rule unless it is a row of the board.
pub fn repeated_mark(text: &str) -> Option<char> {
    let mark = text.chars().find(|&character| "-_+*#".contains(character))?;
    let is_part = |character: char| character == mark || " \t,;|".contains(character);
    without_signs(text).chars().all(is_part).then_some(mark)
}

/// The middle of the one gap in a rule, as a share of the way between its corners.
pub fn gap(rule: &str) -> Option<f32> {
    let marks: Vec<char> = without_signs(rule).trim().chars().collect();
    let (mut gaps, mut start) = (Vec::new(), 0);
    for run in marks.chunk_by(|first, second| (*first == ' ') == (*second == ' ')) {
        if run[0] == ' ' {
            gaps.push(start..start + run.len());
        }
        start += run.len();
    }
    let widest = gaps.iter().max_by_key(|gap| gap.len())?;
    if gaps.iter().filter(|gap| gap.len() == widest.len()).count() > 1 {
        return None;
    }
    Some(((widest.start + widest.end) as f32 / 2.0 - 1.0) / (marks.len() - 2) as f32)
}

/// What a line that holds only a sign says, and the column of its middle.
pub fn sign(text: &str, is_above: bool) -> Option<(Sign, f32)> {
    let is_bare = |text: &str| text.chars().all(|character| " \t|".contains(character));
    let arrows = text.chars().filter(|&character| is_arrow(character)).count();
    if arrows > 2 || is_bare(text) || !is_bare(&without_signs(text)) {
        return None;
    }
    let first = text.chars().take_while(|character| character.is_whitespace()).count();
    let arrow = text.chars().position(is_arrow);
    let span =
        arrow.map_or(first..text.trim_end().chars().count(), |column| column..column + arrows);
    let inward = if is_above { DOWNWARD } else { UPWARD };
    let points_in = text.trim().chars().all(|character| inward.contains(character));
    Some((
        if points_in { Sign::Lane } else { Sign::Exit },
        (span.start + span.end - 1) as f32 / 2.0,
    ))
}

/// Redraws a ring of walls as a frame of rules and bars, so that a gap in it is seen as the exit.
pub fn redraw_ring(rows: &mut [&mut String]) {
    let is_side = |text: &str, wall: char| {
        let is_part = |character: char| character == wall || " \t,.-".contains(character);
        text.matches(wall).count() >= 4
            && text.trim().chars().count() >= 6
            && without_signs(text).chars().all(is_part)
    };
    for wall in RINGS {
        let Some(top) = rows.iter().position(|text| is_side(text, wall)) else { continue };
        let bottom = rows.iter().rposition(|text| is_side(text, wall)).unwrap_or(top);
        let ends = |text: &str| {
            let after = text.trim_start().strip_prefix(wall);
            usize::from(after.is_some()) + usize::from(after.unwrap_or(text).contains(wall))
        };
        let posts: usize = rows[top..bottom].iter().skip(1).map(|text| ends(text)).sum();
        let walls = [top, bottom].map(|index| rows[index].matches(wall).count());
        if bottom < top + 5
            || posts + 2 < 2 * (bottom - top - 1)
            || 2 * walls[0].abs_diff(walls[1]) > walls[0].max(walls[1])
        {
            continue;
        }
        let columns = |text: &str| -> Vec<usize> {
            (0..)
                .zip(text.chars())
                .filter(|&(_, mark)| mark == wall)
                .map(|(column, _)| column)
                .collect()
        };
        let corners = columns(rows[top]);
        let (left, right) = (corners[0], corners[corners.len() - 1]);
        let is_aligned =
            rows[top + 1..bottom].iter().filter(|text| columns(text).contains(&right)).count() + 3
                >= bottom - top;
        for index in [top, bottom] {
            *rows[index] = rows[index].replace(wall, "=").replace([',', '.', '-', '\t'], " ");
        }
        for text in &mut rows[top + 1..bottom] {
            let last = columns(text).pop().filter(|_| !is_aligned).unwrap_or(right);
            **text = with_bars(text, wall, left, last);
        }
        return;
    }
}

fn with_bars(text: &str, wall: char, left: usize, right: usize) -> String {
    let mut marks: Vec<char> = text.chars().collect();
    for (end, inward) in [(left, 1), (right, -1)] {
        if marks.get(end) == Some(&wall) {
            marks[end] = '|';
            if let Some(next @ (',' | '\t')) = marks.get_mut(end.wrapping_add_signed(inward)) {
                *next = ' ';
            }
        }
    }
    String::from_iter(marks)
}
