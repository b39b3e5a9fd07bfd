//! Why a text could not be used. The English is the command's own.

use unjam_core::text::Problem;
use unjam_core::{Cell, Fault, Plain, Toy};

use super::{Language, capitalised, pieces};

pub fn problem(problem: &Problem, language: Language) -> String {
    // These begin with the user's label, whose case must stay.
    let starts_with_label = matches!(
        problem,
        Problem::Bent { .. }
            | Problem::TwoPlaces { .. }
            | Problem::Fault(Fault::Shape { .. } | Fault::Overlap { .. })
    );
    match language {
        Language::English if starts_with_label => format!("{problem}."),
        Language::English => capitalised(&format!("{problem}.")),
        Language::Chinese => in_chinese(problem) + "。",
    }
}

fn at(cell: Cell) -> String {
    pieces::place(cell, Language::Chinese)
}

fn in_chinese(problem: &Problem) -> String {
    match problem {
        Problem::Empty => "没有可读的内容：文本里找不到棋盘".into(),
        Problem::TooLong => "文本超过了 64 kB 的上限".into(),
        Problem::NotUnderstood { line, text } => {
            format!("文本第 {line} 行：看不懂“{}”", Plain(text))
        }
        Problem::SecondBoard { line } => {
            format!("文本第 {line} 行起还有第二个棋盘，一次只能读一个")
        }
        Problem::UnevenRow { row, cells, expected, .. } => {
            format!("第 {row} 行有 {cells} 格，其他行是 {expected} 格")
        }
        Problem::CellCount { line, cells, expected } => {
            format!("文本第 {line} 行：棋盘有 {cells} 格，应为 {expected} 格")
        }
        Problem::NotStatedSize { found, stated } => format!(
            "棋盘有 {} 行 {} 列，与写明的 {} 行 {} 列不符",
            found.rows, found.cols, stated.rows, stated.cols
        ),
        Problem::UnclearEdges { line } => {
            format!("文本第 {line} 行起有空白单元格，看不出棋盘的边界；请用点号表示空格")
        }
        Problem::UnclearExit { line } => {
            format!("文本第 {line} 行提到了另一个出口；请单独写一行，例如“出口：左”")
        }
        Problem::OtherTarget { line } => {
            format!("文本第 {line} 行指定了另一辆目标车；请把目标车标为 X")
        }
        Problem::NoSuchLane { lane } => format!("这个棋盘的出口不能在第 {} 条车道", lane + 1),
        Problem::KlotskiExit => "华容道的出口在下方正中，请把棋盘转到这个方向".into(),
        Problem::UnknownMark { mark, cell } => {
            format!("看不懂{}的“{}”", at(*cell), Plain(&mark.to_string()))
        }
        Problem::Bent { label, cell } => {
            format!("{} 不是直的：它在{}拐了弯", Plain(label), at(*cell))
        }
        Problem::TwoPlaces { label, first, second } => {
            format!("{} 出现在两个地方：{}和{}", Plain(label), at(*first), at(*second))
        }
        Problem::StrayFiller { cell } => format!("{}的 1 不属于任何一辆车", at(*cell)),
        Problem::MissingFiller { start, cell } => {
            format!("从{}开始的车，在{}应该是 1", at(*start), at(*cell))
        }
        Problem::EmptyLane { is_row, lane } => {
            let (lane, which) = (lane + 1, if *is_row { "行没有横放" } else { "列没有竖放" });
            format!("没有目标车：正对出口的第 {lane} {which}的车")
        }
        Problem::MissingColumn { line, column } => {
            format!("文本第 {line} 行：列表缺少“{column}”列")
        }
        Problem::BadField { line, column, value } => {
            let wanted = match *column {
                "orientation" => " H 或 V",
                "car" => "车的名字",
                _ => "从 1 起的整数",
            };
            format!("文本第 {line} 行：{column} 是“{}”，应为{wanted}", Plain(value))
        }
        Problem::Fault(fault) => fault_in_chinese(fault),
    }
}

fn fault_in_chinese(fault: &Fault) -> String {
    match fault {
        Fault::Size { toy, size } => {
            let rule = match toy {
                Toy::Cars => "汽车华容道每边是 4 到 9 格",
                Toy::Swap => "卡片换位每边是 2 到 5 格",
                Toy::Klotski => "华容道是 5 行 4 列",
            };
            format!("棋盘有 {} 行 {} 列，但{rule}", size.rows, size.cols)
        }
        Fault::Shape { toy, label, rect } => {
            let rule = match toy {
                Toy::Cars => "小车应占一排 2 格，卡车 3 格",
                Toy::Swap => "卡片只占 1 格",
                Toy::Klotski => "华容道的棋子最大是 2×2",
            };
            let (place, label) = (at(rect.origin()), Plain(label));
            format!("{place}的 {label} 占了 {}×{} 格，但{rule}", rect.height, rect.width)
        }
        Fault::OffBoard { rect } => format!("{}的车超出了棋盘", at(rect.origin())),
        Fault::Overlap { earlier, later, cell } => {
            format!("{} 和 {} 在{}重叠", Plain(later), Plain(earlier), at(*cell))
        }
        Fault::NoTarget => "没有目标车：既没有 X，也没有 A".into(),
        Fault::TargetOutOfLane { label, rect, .. } => {
            format!("{}的目标车 {} 没有对准出口", at(rect.origin()), Plain(label))
        }
        Fault::NoBigPiece => "没有 2×2 的曹操".into(),
        Fault::SecondBigPiece { rect } => format!("{}有第二个 2×2 的棋子", at(rect.origin())),
        Fault::MissingCard { label } => format!("没有标为 {label} 的卡片"),
        Fault::CardTwice { label, first, second } => {
            format!("有两张卡片都标为 {label}：{}和{}", at(*first), at(*second))
        }
        Fault::NoGap => "没有空位，卡片动不了；请用点号表示空位".into(),
    }
}
