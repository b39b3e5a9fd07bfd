//! Settles the target and the exit from all that a text says of them, and warns where it had to choose.

use unjam_core::{Colour, Direction, Exit, Goal, Kind, Layout, Rect, Role, Size};

use super::Attempt;
use crate::marks;
use crate::problem::{Problem, Warning};
use crate::prose::Prose;
use crate::scan::{Grid, Pointer, Sign};
use crate::settings::Settings;

pub struct Clues<'a> {
    pub stated: &'a Settings,
    pointer: Option<Pointer>,
    /// The labels that prose calls the target, each with where it does so.
    called: Vec<(char, &'a Prose<'a>)>,
    /// The prose that speaks of the exit's side.
    about_exit: Vec<&'a Prose<'a>>,
    /// Databases that write `o` for an empty cell call the target A, and X is just another car.
    is_database: bool,
}

impl<'a> Clues<'a> {
    pub fn new(
        stated: &'a Settings,
        grid: Option<&Grid>,
        prose: impl IntoIterator<Item = &'a Prose<'a>>,
    ) -> Self {
        let (mut called, mut about_exit) = (Vec::new(), Vec::new());
        for prose in prose.into_iter() {
            called.extend(prose.labels_called_target().into_iter().map(|label| (label, prose)));
            about_exit.extend(
                Direction::ALL.into_iter().find_map(|side| prose.disputes(side).map(|_| prose)),
            );
        }
        let is_database =
            grid.is_some_and(|grid| grid.marks.contains(&'o') && grid.marks.contains(&'A'));
        Self {
            stated,
            pointer: grid.and_then(|grid| grid.pointer),
            called,
            about_exit,
            is_database,
        }
    }

    /// A setting outweighs a sign on another side.
    fn pointer(&self) -> Option<Pointer> {
        self.pointer.filter(|pointer| {
            self.stated.side.is_none_or(|side| side.is_horizontal() == pointer.side.is_horizontal())
        })
    }

    pub fn side(&self) -> Option<Direction> {
        self.stated.side.or(self
            .pointer()
            .filter(|pointer| pointer.sign == Sign::Exit)
            .map(|pointer| pointer.side))
    }

    /// The first lane of an exit of this width. A half means that the sign suits two alike.
    fn shown_lane(&self, width: i32) -> Option<f32> {
        Some(self.pointer()?.middle? - width as f32 / 2.0)
    }

    pub fn lane(&self, width: i32) -> Option<i32> {
        self.stated.lane.or(self.shown_lane(width).map(|lane| (lane.round() as i32).max(0)))
    }
}

pub fn settle(attempt: &mut Attempt, clues: &Clues) {
    clues.stated.colour(&mut attempt.layout);
    if !clues.stated.names.is_empty() {
        for index in attempt.layout.indices_of(Kind::General).collect::<Vec<_>>() {
            let own = &attempt.layout.pieces[index].label;
            let entry = clues.stated.names.iter().find(|(label, _)| label == own);
            attempt
                .layout
                .give_role(index, entry.map_or(Role::Plain, |&(_, name)| Role::General(name)));
        }
    }
    attempt.layout.mark_evident_targets();
    let exit = match attempt.layout.goal() {
        Goal::DriveOut(_) => {
            if !attempt.has_goal || clues.stated.target.is_some() {
                choose_target(attempt, clues);
            }
            car_exit(attempt, clues)
        }
        Goal::Escape(_) => wide_exit(attempt, clues),
        Goal::Exchange | Goal::Order(_) | Goal::Places { .. } => return,
    };
    let Attempt { layout, problems, warnings, .. } = attempt;
    let last_lane = exit.lanes(layout.size) - layout.toy().rules().exit_width();
    layout.move_exit(Exit { lane: exit.lane.clamp(0, last_lane.max(0)), ..exit });
    if clues.stated.lane.is_some_and(|lane| !(0..=last_lane).contains(&lane)) {
        problems.push(Problem::NoSuchLane { lane: exit.lane });
    }
    if clues.stated.side.is_some() {
        return;
    }
    for remark in &clues.about_exit {
        match remark.disputes(exit.side) {
            Some(true) => problems.push(Problem::UnclearExit { line: remark.line() }),
            Some(false) => warnings.push(Warning::OtherExit { line: remark.line() }),
            None => {}
        }
    }
    let is_suspect =
        |rect: Rect| exit.distance(rect, layout.size) == 0 && !is_in_usual_row(rect, layout.size);
    if clues.side().is_none()
        && layout.target().is_some_and(|target| is_suspect(layout.pieces[target].rect))
    {
        warnings.push(Warning::AlreadySolved);
    }
}

/// Most makers have the target lie across, in the middle row or the one above the middle.
fn is_in_usual_row(rect: Rect, board: Size) -> bool {
    rect.is_horizontal() && rect.row == (board.rows - 1) / 2
}

/// The same, however the board is turned.
fn is_in_a_middle_lane(rect: Rect, board: Size) -> bool {
    let (lane, lanes) =
        if rect.is_horizontal() { (rect.row, board.rows) } else { (rect.col, board.cols) };
    lane == (lanes - 1) / 2 || lane == lanes / 2
}

fn choose_target(Attempt { layout, problems, warnings, .. }: &mut Attempt, clues: &Clues) {
    let pieces = || (0..layout.pieces.len()).filter(|&index| !layout.pieces[index].is_wall());
    let label = |index: usize| layout.pieces[index].label.clone();
    let labelled = |wanted: &str| {
        let exactly = pieces().find(|&index| label(index) == wanted);
        exactly.or_else(|| pieces().find(|&index| label(index).eq_ignore_ascii_case(wanted)))
    };
    if let Some(wanted) = &clues.stated.target {
        let target = labelled(wanted).or_else(|| labelled(&marks::of_word(wanted)?.to_string()));
        problems.extend(target.is_none().then(|| Problem::NoSuchTarget { label: wanted.clone() }));
        return layout.set_target(target);
    }
    let rect = |index: usize| layout.pieces[index].rect;
    let is_usual = |&index: &usize| is_in_usual_row(rect(index), layout.size);
    let is_car = |&index: &usize| layout.kind(index) == Some(Kind::Car);
    let is_numbered = pieces().filter(|&index| label(index).starts_with(marks::is_number)).count()
        * 2
        > pieces().count();
    let suits_side = |&index: &usize| {
        clues.side().is_none_or(|side| side.is_horizontal() == rect(index).is_horizontal())
    };
    let by_number = || {
        [labelled("0"), labelled("1")]
            .into_iter()
            .flatten()
            .min_by_key(|index| (!suits_side(index), !is_usual(index)))
    };
    let default = if is_numbered { by_number().or(layout.target()) } else { layout.target() };

    // What the text says outright, the strongest first.
    let in_lane = |index: &usize| {
        let exit = clues
            .pointer()
            .zip(clues.shown_lane(1))
            .map(|(pointer, lane)| Exit { side: pointer.side, lane: lane.round() as i32 });
        exit.is_some_and(|exit| exit.is_in_line_with(rect(*index)))
    };
    let with_label =
        |mark: char| pieces().find(|&index| layout.pieces[index].label.chars().eq([mark]));
    let naming = clues.called.iter().find_map(|&(mark, prose)| Some((with_label(mark)?, prose)));
    let named = naming.map(|(index, _)| index);
    let reds: Vec<usize> =
        pieces().filter(|&index| layout.pieces[index].colour == Some(Colour::Red)).collect();
    let red =
        reds.first().copied().filter(|_| default.is_none_or(|default| !reds.contains(&default)));
    // What habit suggests, where the default would be a surprise.
    let is_default_plausible =
        default.is_some_and(|default| is_in_a_middle_lane(rect(default), layout.size));
    let is_x = default.is_some_and(|default| label(default).eq_ignore_ascii_case("x"));
    let habitual = if is_x {
        let has_many = clues.is_database || labelled("W").is_some();
        labelled("A")
            .filter(is_usual)
            .filter(|_| has_many && !default.as_ref().is_some_and(is_usual))
    } else if is_numbered {
        let usual = pieces().filter(is_car).find(is_usual).filter(|_| !is_default_plausible);
        labelled("0").filter(|&zero| Some(zero) != default).or(usual).filter(suits_side)
    } else {
        let by_initial =
            ["R", "P", "0", "红"].into_iter().filter_map(labelled).filter(is_car).find(is_usual);
        by_initial.filter(|_| !default.as_ref().is_some_and(is_usual))
    };

    let likely = [named, red, default, habitual].into_iter().flatten();
    let pointed: Vec<usize> = likely.clone().chain(pieces()).filter(in_lane).collect();
    let outweighs_default = default.is_none()
        || clues.is_database
        || !is_numbered && !is_x && !is_default_plausible && labelled("Q").is_none();
    let ranked = [
        pointed.first().copied(),
        named,
        red.filter(|_| !is_x),
        habitual.filter(|_| outweighs_default),
        default,
    ];
    let Some(target) = ranked.into_iter().flatten().next() else { return };

    let is_shown = !pointed.is_empty();
    let rivals = [
        named,
        red,
        default.filter(|_| is_x || !is_shown),
        habitual.filter(|_| !is_shown && named.is_none()),
    ];
    let other_in_lane =
        pointed.iter().copied().filter(|_| !likely.clone().any(|index| index == target));
    match rivals.into_iter().flatten().chain(other_in_lane).find(|&rival| rival != target) {
        _ if let Some((_, prose)) =
            naming.filter(|_| named == Some(target) && named != default) =>
        {
            warnings.push(Warning::NamedTarget {
                label: label(target),
                line: prose.line(),
                text: prose.quote(),
            });
        }
        Some(other) => {
            warnings.push(Warning::OtherTarget { chosen: label(target), other: label(other) })
        }
        None if Some(target) == habitual
            && !is_shown
            && default.is_none()
            && named.or(red).is_none() =>
        {
            warnings.push(Warning::AssumedTarget { label: label(target) });
        }
        None => {}
    }
    layout.set_target(Some(target));
}

/// What is not given follows the target: its lane, and right or bottom.
fn car_exit(attempt: &Attempt, clues: &Clues) -> Exit {
    let layout = &attempt.layout;
    if let Some(exit) = layout.exit().filter(|_| attempt.has_goal && clues.stated.target.is_none())
    {
        return exit;
    }
    let target = layout.target().map(|index| layout.pieces[index].rect);
    let is_vertical = match clues.pointer() {
        Some(pointer) => !pointer.side.is_horizontal(),
        None => target.is_some_and(|rect| rect.height > rect.width),
    };
    let side = clues.side().unwrap_or(if is_vertical { Direction::Down } else { Direction::Right });
    let of_target = target.map_or(2, |rect| Exit::facing(side, rect).lane);
    Exit { side, lane: clues.lane(1).unwrap_or(of_target) }
}

/// Klotski's is in the middle of the bottom, or of the further end of a board that lies on its side.
fn wide_exit(Attempt { layout, warnings, .. }: &mut Attempt, clues: &Clues) -> Exit {
    let width = layout.toy().rules().exit_width();
    let is_upright = layout.size.rows > layout.size.cols;
    let side =
        clues.side().unwrap_or(if is_upright { Direction::Down } else { further_end(layout) });
    let spare = Exit { side, lane: 0 }.lanes(layout.size) - width;
    let shown = clues.shown_lane(width).filter(|_| clues.side().is_some());
    let lane = shown.unwrap_or(spare as f32 / 2.0).min(spare as f32).max(0.0);
    // A sign that is as near to two places means the more central one.
    let is_between = (lane.fract() - 0.5).abs() < 0.1;
    let nearest = if is_between && 2.0 * lane >= spare as f32 {
        lane.floor()
    } else if is_between {
        lane.ceil()
    } else {
        lane.round()
    };
    let exit = Exit { side, lane: clues.stated.lane.unwrap_or(nearest as i32) };
    let is_guessed = clues.stated.lane.is_none() && is_between && 2 * exit.lane != spare;
    if is_guessed || !is_upright && clues.side().is_none() {
        warnings.push(Warning::AssumedExit(exit));
    }
    exit
}

fn further_end(layout: &Layout) -> Direction {
    let is_on_the_right = layout
        .target()
        .is_some_and(|target| 2 * layout.pieces[target].rect.col + 2 > layout.size.cols);
    if is_on_the_right { Direction::Left } else { Direction::Right }
}
