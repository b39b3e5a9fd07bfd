//! Notices in words: each says what happened, and what to do about it.

use unjam_core::text::Problem;
use unjam_core::{Fault, Toy};

use super::{Language, moves, problem, say};
use crate::{App, Notice, Offer};

pub fn notice(app: &App, notice: &Notice) -> String {
    let language = app.language();
    let toy = app.layout().toy;
    let fixed = match notice {
        Notice::Fault(Fault::NoTarget) => [
            "Which car must get out? Draw it in line with the exit, or tap a car, then Make target.",
            "哪辆车要开出去？请在正对出口的车道上画出它，或者点一辆车，再点“设为目标”。",
        ],
        Notice::Fault(Fault::TargetOutOfLane { .. }) => [
            "The ★ car is not in line with the exit. Drag the exit to it, or tap another car, then Make target.",
            "★ 车没有对准出口。请把出口拖到它的车道，或者点另一辆车，再点“设为目标”。",
        ],
        Notice::Fault(Fault::NoBigPiece) => [
            "Cao Cao is missing. Swipe diagonally across four empty cells to add him.",
            "还没有曹操。请斜着划过四个空格，把他放上去。",
        ],
        Notice::Fault(Fault::NoGap) => {
            ["There is no gap. Add one under More.", "没有空位。请在“更多”里加一个。"]
        }
        Notice::Fault(fault) => return problem(&Problem::Fault(fault.clone()), language),
        Notice::Misread(cause) => return problem(cause, language),
        Notice::EmptyBoard => [
            "The board is empty. Swipe across cells to copy your toy’s pieces first.",
            "棋盘还是空的。请先在格子上划动，照着玩具画上去。",
        ],
        Notice::AlreadySolved if toy == Toy::Cars => [
            "Already solved: the ★ car is at the exit. If yours isn’t, check the ★ and the exit.",
            "已经解开了：★ 车就在出口。如果玩具上不是这样，请检查 ★ 和出口。",
        ],
        Notice::AlreadySolved => [
            "Already solved: Cao Cao is at the exit. Move him to where he starts.",
            "已经解开了：曹操就在出口。请把他移到起始位置。",
        ],
        Notice::Unsolvable(stuck) if !stuck.is_empty() => [
            "No solution: anything outlined can never clear the way. It is probably miscopied; check the toy.",
            "无解：红框里的怎么都挪不开。多半是画错了，请对照玩具检查。",
        ],
        Notice::Unsolvable(_) => [
            "No solution. That usually means a piece is miscopied; compare each one with the toy.",
            "无解。多半是哪里画错了，请对照玩具逐个检查。",
        ],
        Notice::Limit => [
            "The search reached its memory limit before finding a solution. Your board is unchanged.",
            "搜索用完了内存上限，还没有找到解法。棋盘没有改动。",
        ],
        Notice::NoRoom => ["There is no room for that here.", "这里放不下。"],
        Notice::Detour => {
            let left = moves(app.playing().map_or(0, |it| it.remaining().len()), language);
            return say!(
                language,
                "That was a different move. {left} left.",
                "这一步和提示不同，还剩 {left}。"
            );
        }
        Notice::Replaced => [
            "This board came from a link. Your own is kept under More, in Recent boards.",
            "这是链接里的棋盘。你原来的棋盘保存在“更多”的“最近的棋盘”里。",
        ],
        Notice::Resumable { step } => {
            return say!(
                language,
                "You stopped at step {step} on this board.",
                "这一局你上次走到第 {step} 步。"
            );
        }
        Notice::DamagedLink => [
            "This link is damaged or cut short. Ask for it to be sent again.",
            "这个链接已损坏或不完整，请让对方重新发送。",
        ],
        Notice::UnreadableLink(cause) => {
            let cause = problem(cause, language);
            return say!(language, "This link is damaged. {cause}", "这个链接已损坏。{cause}");
        }
        Notice::NewerLink => [
            "This link needs a newer Unjam. Go online, close this page and open the link again.",
            "这个链接需要新版 Unjam。请联网，关闭本页后重新打开链接。",
        ],
        Notice::StorageDamaged => [
            "Some saved data could not be read. A copy of it has been kept.",
            "有些保存的数据读不出来，已经留了一份副本。",
        ],
        Notice::StorageNewer => [
            "A newer Unjam saved your boards. They are untouched, and nothing is saved here.",
            "你的棋盘是新版 Unjam 保存的，我们没有动它；这里的改动不会保存。",
        ],
        Notice::StorageFailed => [
            "This browser can’t save. The page’s address still holds your board.",
            "这个浏览器无法保存，不过网址里仍然记着你的棋盘。",
        ],
        Notice::LinkCopied => {
            ["Link copied. Paste it into a message.", "链接已复制，粘贴到聊天里即可。"]
        }
        Notice::TextCopied => ["Copied.", "已复制。"],
        Notice::Doubtful(_) => [
            "The pieces marked ? were hard to see. Check them against the toy.",
            "带 ? 的车在照片里看不太清，请对照玩具核对。",
        ],
        Notice::NotAnImage => [
            "That file is not a picture that this browser can open, or it is damaged.",
            "这个文件不是浏览器能打开的图片，或者已经损坏。",
        ],
        Notice::ImageTooLarge => [
            "That picture is too large: the limit is 40 MB and 120 megapixels.",
            "图片太大了：上限是 40 MB、1.2 亿像素。",
        ],
        Notice::PhotoReaderMissing => [
            "The photo reader could not be loaded. Check the connection and reload the page.",
            "照片识别没能加载。请检查网络后刷新页面。",
        ],
    };
    language.pick(fixed).into()
}

pub fn offer(offer: Offer, language: Language) -> &'static str {
    language.pick(match offer {
        Offer::Dismiss => ["OK", "知道了"],
        Offer::Edit => ["Edit", "编辑"],
        Offer::UndoMove => ["Undo", "撤销"],
        Offer::Restore => ["Restore", "换回来"],
        Offer::Resume => ["Continue", "继续"],
    })
}

pub fn searching(positions: usize, language: Language) -> String {
    let (thousands, ten_thousands) = (positions / 1000, positions / 10_000);
    let grouped = match thousands {
        0 => positions.to_string(),
        1..1000 => format!("{thousands},000"),
        _ => format!("{},{:03},000", thousands / 1000, thousands % 1000),
    };
    say!(
        language,
        "Searching… {grouped} positions tried",
        "正在搜索… 已试过 {ten_thousands} 万种局面"
    )
}
