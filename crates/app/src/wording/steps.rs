//! Steps as sentences.

use unjam_core::{Direction, Puzzle, Step, Toy, makes_room_for};

use super::pieces::{listed, object, place, subject};
use super::{Language, capitalised, say};
use crate::{Playback, Reveal};

pub fn moves(count: usize, language: Language) -> String {
    let plural = if count == 1 { "" } else { "s" };
    say!(language, "{count} move{plural}", "{count} 步")
}

/// Follows the number of moves, where cells are what is counted.
pub fn cells_in_all(playback: &Playback, language: Language) -> String {
    let cells = Step::cells(playback.steps());
    let plural = if cells == 1 { "" } else { "s" };
    say!(language, ", {cells} cell{plural}", "，{cells} 格")
}

/// The number of the step still to be made, or of the last one once all are.
pub fn counter(playback: &Playback, language: Language) -> String {
    let total = playback.steps().len();
    let number = total.min(playback.at() + 1);
    say!(language, "{number} of {total}", "第 {number} / {total} 步")
}

fn motion(puzzle: &Puzzle, step: &Step, language: Language) -> String {
    let turns = step.legs().count() > 1;
    let leg = |(direction, cells): (Direction, usize)| {
        let way =
            language.pick([direction.word(), ["向上", "向右", "向下", "向左"][direction as usize]]);
        if turns && cells == 1 {
            way.into()
        } else {
            say!(language, "{way} {cells}", "{way} {cells} 格")
        }
    };
    let legs = step.legs().map(leg).collect::<Vec<_>>().join(language.pick([", then ", "，再"]));
    if step.leaves && legs.is_empty() {
        say!(language, "drives out first", "先开出去")
    } else if step.leaves {
        say!(language, "{legs} and drives out first", "{legs}，先开出去")
    } else if puzzle.goes_out(step) && puzzle.layout().toy == Toy::Cars {
        say!(language, "{legs} and out!", "{legs}，开出去！")
    } else if puzzle.goes_out(step) {
        say!(language, "{legs} and out!", "{legs}，逃出去！")
    } else {
        legs
    }
}

fn sentence(who: &str, motion: &str, language: Language) -> String {
    // Chinese sets a Latin letter off with a space.
    let gap = if who.ends_with(|it: char| it.is_ascii()) { " " } else { "" };
    capitalised(&say!(language, "{who} {motion}", "{who}{gap}{motion}"))
}

/// A step in a list, with the place that its piece starts from.
pub fn step(puzzle: &Puzzle, step: &Step, language: Language) -> [String; 2] {
    let who = listed(puzzle.layout(), step.piece, language);
    [sentence(&who, &motion(puzzle, step, language), language), place(step.from, language)]
}

/// The player's large sentence, and the small one under it.
pub fn instruction(playback: &Playback, language: Language) -> [String; 2] {
    let (puzzle, layout) = (playback.puzzle(), playback.puzzle().layout());
    let left = moves(playback.remaining().len(), language);
    let Some(step) = playback.next_step() else {
        let made = moves(playback.steps().len(), language);
        let cheer = language.pick(match layout.toy {
            Toy::Cars => ["It’s out! Well done!", "开出来啦！真棒！"],
            Toy::Swap => ["Swapped! Well done!", "换好啦！真棒！"],
            Toy::Klotski => ["Cao Cao is free!", "曹操逃出来啦！"],
        });
        return [cheer.into(), say!(language, "Solved in {made}", "一共 {made}")];
    };
    let who = subject(layout, step.piece, language);
    let invitation = say!(language, "Slide a piece, or tap Hint", "自己试着走一步，或者点“提示”");
    match playback.reveal() {
        Reveal::Nothing if playback.at() == 0 => {
            [say!(language, "It can be solved in {left}", "有解，需要 {left}"), invitation]
        }
        Reveal::Nothing => [say!(language, "{left} to go", "还剩 {left}"), invitation],
        Reveal::Piece => {
            let who = object_or_subject(playback, step, language);
            let more = say!(language, "Tap Hint again to see where", "再点“提示”，看看移到哪里");
            [say!(language, "Move {who}", "移动{who}"), more]
        }
        Reveal::Move => {
            let reason = makes_room_for(puzzle, playback.remaining()).map(|helped| {
                let whom = object(layout, helped, language);
                let gap = if whom.starts_with('★') { " " } else { "" };
                say!(language, "Makes room for {whom}", "给{gap}{whom}让路")
            });
            [sentence(&who, &motion(puzzle, step, language), language), reason.unwrap_or_default()]
        }
    }
}

/// "The blue truck" where it has a name, and "this truck" where not.
fn object_or_subject(playback: &Playback, step: &Step, language: Language) -> String {
    let layout = playback.puzzle().layout();
    let name = if super::has_own_name(layout, step.piece) { object } else { subject };
    name(layout, step.piece, language)
}

pub fn pronounceable(text: &str, language: Language) -> String {
    text.replace('★', language.pick(["star", "星星"]))
}

/// The instruction for a screen reader, to which a highlight is no help.
pub fn spoken(playback: &Playback, language: Language) -> String {
    let [main, _] = instruction(playback, language);
    let layout = playback.puzzle().layout();
    let main = pronounceable(&main, language);
    let shown = playback.next_step().filter(|_| playback.reveal() > Reveal::Nothing);
    match shown.filter(|step| !super::has_own_name(layout, step.piece)) {
        Some(step) => {
            let from = place(step.from, language);
            say!(language, "{main}, from {from}", "{main}，它在{from}")
        }
        None => main,
    }
}

pub fn steps_as_text(playback: &Playback, language: Language) -> String {
    let line = |(index, made): (usize, &Step)| {
        let (number, [words, from]) = (index + 1, step(playback.puzzle(), made, language));
        say!(language, "{number}. {words} (from {from})\n", "{number}. {words}（{from}）\n")
    };
    playback.steps().iter().enumerate().map(line).collect()
}
