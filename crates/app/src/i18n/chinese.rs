//! Simplified Chinese. A Latin letter, a number or a star is set off by a space.

use unjam_core::{
    Cell, Colour, Count, Direction, Fault, General, Kind, Level, Line, ParityFix, Plain, Repair,
    Target, Toy,
};
use unjam_text::{Column, Problem, Warning};

use super::label::Label;
use super::vocabulary::{
    Captions, Ending, Instruction, Leg, Move, Person, PieceName, Task, TextWords, Words,
};
use crate::common::{Counter, Guess, Length, Loss, Notice, Offer, TextNotice};

pub struct Chinese;

const DAMAGED_LINK: &str = "这个链接已损坏或不完整，请让对方重新发送。";

impl Words for Chinese {
    fn code(&self) -> &'static str {
        "zh-Hans"
    }

    fn own_name(&self) -> &'static str {
        "简体中文"
    }

    fn suits(&self, tag: &str) -> bool {
        tag.starts_with("zh")
    }

    fn voices(&self) -> &'static [&'static str] {
        &["zh-cn", "zh-sg", "zh", "zh-tw"]
    }

    fn usual_exit_side(&self) -> Direction {
        Direction::Down
    }

    fn label(&self, label: Label) -> &'static str {
        match label {
            Label::Title => "Unjam：汽车华容道求解",
            Label::ChooseToy => "选择玩具",
            Label::Camera => "拍照识别",
            Label::More => "更多",
            Label::Close => "关闭",
            Label::Board => "棋盘",
            Label::Turn => "旋转",
            Label::Undo => "撤销",
            Label::Clear => "清空",
            Label::Hint => "提示",
            Label::Solve => "求解",
            Label::Cancel => "取消",
            Label::Edit => "编辑",
            Label::Back => "上一步",
            Label::Next => "下一步",
            Label::NewPuzzle => "新题目",
            Label::Harder => "难一点",
            Label::Another => "换一题",
            Label::WayPhoto => "拍照",
            Label::WayDraw => "自己画",
            Label::Level => "难度",
            Label::MyBox => "我的车盒",
            Label::NotYours => "和你的不一样？点这里改",
            Label::PrintCards => "打印题卡",
            Label::Print => "打印",
            Label::OtherCards => "换一批",
            Label::Solutions => "答案",
            Label::PrintAdvice => "一页题卡，一页答案，A4 纸即可。",
            Label::Done => "完成",
            Label::Cars => "小车",
            Label::Trucks => "卡车",
            Label::FewerCars => "减少小车",
            Label::MoreCars => "增加小车",
            Label::FewerTrucks => "减少卡车",
            Label::MoreTrucks => "增加卡车",
            Label::BoxAdvice => "点一辆车可以改颜色。也可以照着这些来填：",
            Label::BoxChanged => "车盒已改动。",
            Label::BoxFromPhoto => "照片",
            Label::BoxFromBoard => "当前棋盘",
            Label::CommonBox => "常见套装",
            Label::PhotoOfBox => "请先把所有的小车和卡车都摆上棋盘。",
            Label::UsePieces => "就是这些车",
            Label::Play => "播放",
            Label::Pause => "暂停",
            Label::Slower => "慢一点",
            Label::Faster => "快一点",
            Label::StartHinting => "只看提示",
            Label::PlacePiece => "现在点一下棋盘上要放的位置",
            Label::PlaceExit => "现在点一下边框上出口的位置",
            Label::GeneralCaption => "将",
            Label::WayType => "输入",
            Label::GapKey => "空格",
            Label::Goal => "目标",
            Label::GapLast => "空格在最后",
            Label::GapFirst => "空格在最前",
            Label::Spiral => "螺旋",
            Label::HomeScreenWhy => "放到主屏幕上，题目和进度就不会丢。",
            Label::HomeScreenHow => "点“共享”，再点“添加到主屏幕”。",
            Label::HomeScreenAdd => "添加到主屏幕",
            Label::OwnGoal => "自定义",
            Label::Size => "大小",
            Label::Way => "解法",
            Label::Shortest => "最短解法",
            Label::RowByRow => "一排一排来",
            Label::NotProven => "未证明是最短解",
            Label::Prove => "继续找最短解",
            Label::Car => "小车",
            Label::Truck => "卡车",
            Label::Wall => "墙",
            Label::Exit => "出口",
            Label::Soldier => "兵",
            Label::General => "大将",
            Label::Big => "曹操",
            Label::Layouts => "经典布局",
            Label::CarAcross => "小车，横放",
            Label::CarUpright => "小车，竖放",
            Label::TruckAcross => "卡车，横放",
            Label::TruckUpright => "卡车，竖放",
            Label::GeneralAcross => "大将，横放",
            Label::GeneralUpright => "大将，竖放",
            Label::Rotate => "转向",
            Label::Colour => "颜色",
            Label::MakeTarget => "设为目标",
            Label::Delete => "删除",
            Label::ColourPiece => "给它上色",
            Label::GuessAgain => "换个猜法",
            Label::Share => "分享",
            Label::Examples => "例题",
            Label::Recent => "最近的棋盘",
            Label::Paste => "粘贴或打开文本",
            Label::CopyBoard => "复制棋盘文本",
            Label::CopySteps => "复制步骤文本",

            Label::ReadAloud => "朗读步骤",
            Label::Count => "按什么算最短",
            Label::CountMoves => "步数最少",
            Label::CountCells => "格数最少",
            Label::Language => "语言",
            Label::Rows => "行数",
            Label::Columns => "列数",
            Label::Gaps => "空位",
            Label::FewerRows => "减少行数",
            Label::MoreRows => "增加行数",
            Label::FewerColumns => "减少列数",
            Label::MoreColumns => "增加列数",
            Label::FewerGaps => "减少空位",
            Label::MoreGaps => "增加空位",
            Label::Steps => "全部步骤",
            Label::HiddenStep => "轮到你了",
            Label::Older => "更早的棋盘",
            Label::Deleted => "已删除",
            Label::TapToDelete => "点一个棋盘即可删除。",
            Label::DrawOwn => "自己摆",
            Label::PuzzleText => "棋盘文本",
            Label::PasteHere => "把棋盘粘贴到这里，例如\n..B...\nAAB...",
            Label::OpenFile => "打开文件",
            Label::FileUnreadable => "打不开这个文件。",
            Label::FileEmpty => "这个文件是空的。",
            Label::FileNotText => "这不是文本文件。图片请用相机按钮打开。",
            Label::UseLayout => "使用这个布局",
            Label::CopyByHand => "长按复制",
            Label::Copy => "复制",
            Label::Photo => "核对照片",
            Label::TakePhoto => "拍照",
            Label::ChoosePhoto => "从相册选",
            Label::OtherPhoto => "重拍一张",
            Label::OtherPicture => "换一张图片",
            Label::PhotoAim => "从正上方拍",
            Label::PhotoWhat => {
                "把整个棋盘拍进去。6×6 的汽车华容道、华容道和数字华容道都能识别：玩具、题卡、截图都可以。"
            }
            Label::PhotoLoading => "正在下载识别功能…",
            Label::PhotoReading => "正在识别照片…",
            Label::PhotoCorrectTarget => "★ 车或出口不对？点正确的车或边框。",
            Label::PhotoCorrectExit => "出口不对？点边框上正确的位置。",
            Label::PhotoCorrectLater => "请核对数字。下一步可以互换任意两块。",
            Label::PhotoDoubtful => "请核对带 ? 的地方，没错就点它。",
            Label::PhotoSteep => "照片太斜，可能有遮挡；从正上方拍更准。",
            Label::PhotoNoBoard => "那张图里没有找到棋盘。",
            Label::PhotoNoPieces => "那个棋盘上好像没有棋子。",
            Label::PhotoOtherToy => {
                "那好像是别的尺寸或别的玩具。只能识别 6×6 的汽车华容道、华容道和数字华容道。"
            }
            Label::PhotoPlaceHandles => "可以把四个圆点拖到格子区的四角，或者自己画。",
            Label::PhotoKept => "这里仍是上一张。",
            Label::PhotoTooLarge => "图片太大了：上限是 40 MB、1.2 亿像素。",
            Label::PhotoNotAnImage => "这个文件不是浏览器能打开的图片，或者已经损坏。",
            Label::PhotoHeic => {
                "这个浏览器打不开 HEIC 图片。请给它截个屏，再选那张截图；或者在这里重新拍一张。"
            }
            Label::PhotoNoReader => "识别功能没能加载。请检查网络后再试。",
            Label::DrawByHand => "自己画",
            Label::PhotoLayout => "识别出的布局",
            Label::TopLeftCorner => "左上角",
            Label::TopRightCorner => "右上角",
            Label::BottomRightCorner => "右下角",
            Label::BottomLeftCorner => "左下角",
            Label::StuckParent => "难倒家长",
            Label::SecondExample => "第二个例子",
            Label::WarmUp => "热身",
            Label::HardestOfAll => "最难的一关",
            Label::WithAWall => "带一堵墙",
            Label::OneAboveTheOther => "一上一下",
            Label::AcrossTheGap => "隔空相望",
            Label::SwordAcrossTheSaddle => "横刀立马",
            Label::AGreatRetinue => "前呼后拥",
            Label::WingToWing => "比翼横空",
            Label::TheSwiftComeFirst => "捷足先登",
            Label::ThroughFivePasses => "勇闯五关",
            Label::AtCaosGates => "兵临曹营",
            Label::FiveStormThePalace => "五将逼宫",
            Label::FairWind => "一路顺风",
            Label::FourHoldThePasses => "四将连关",
            Label::TheRoadIsChoked => "堵塞要道",
            Label::BlockedFrontAndBack => "前挡后阻",
            Label::PatteringRain => "雨声淅沥",
            Label::TroopsLeftAndRight => "左右布兵",
            Label::BesiegedOnAllSides => "四面楚歌",
            Label::MarchingOn => "一路进军",
            Label::AdvanceAbreast => "齐头并进",
            Label::SurroundedButSpared => "围而不歼",
            Label::NoEscapeOnWings => "插翅难飞",
            Label::CalmCommand => "指挥若定",
            Label::InThePeachGarden => "桃花园中",
            Label::CampOnTheEastRoad => "屯兵东路",
            Label::GeneralsCrowdTheCamp => "将拥曹营",
            Label::ThreeColumns => "并分三路",
            Label::TwoBarTheRoad => "双将挡路",
            Label::AmbushInTheLane => "夹道藏兵",
            Label::FourArmies => "四路进兵",
            Label::Watertight => "水泄不通",
            Label::SealedBottleOne => "守口如瓶之一",
            Label::HorseAcrossThePass => "横马当关",
            Label::BlockedAtEveryTurn => "兵挡将阻",
            Label::NoDoorInTheEarth => "入地无门",
            Label::RidgeUponRidge => "层峦叠嶂",
            Label::SoNear => "近在咫尺",
            Label::SealedBottleTwo => "守口如瓶之二",
            Label::LineUponLineOne => "层层设防之一",
            Label::SwallowLeavesTheNest => "小燕出巢",
            Label::LineUponLineTwo => "层层设防之二",
            Label::TheWindingPath => "峰回路转",
        }
    }

    fn toy(&self, toy: Toy) -> &'static str {
        match toy {
            Toy::Cars => "汽车华容道",
            Toy::Swap => "卡片换位",
            Toy::Klotski => "华容道",
            Toy::Tiles => "数字华容道",
        }
    }

    fn how_to_copy(&self, toy: Toy) -> &'static str {
        match toy {
            Toy::Cars => "划过格子，画出一辆车",
            Toy::Swap => "把卡片拖到另一张或空位上，摆得和玩具一样。目标是让 A 和 B 互换位置。",
            Toy::Klotski => "点一下放兵，划一下放大将，斜着划放曹操",
            Toy::Tiles => "把一个数字拖到另一个上，两个就互换",
        }
    }

    fn how_to_hold(&self, exit_side: Direction) -> &'static str {
        match exit_side {
            Direction::Up => "把玩具的出口朝上放",
            Direction::Right => "把玩具的出口朝右放",
            Direction::Down => "把玩具的出口朝下放",
            Direction::Left => "把玩具的出口朝左放",
        }
    }

    fn colour(&self, colour: Colour) -> &'static str {
        match colour {
            Colour::Red => "红色",
            Colour::Orange => "橙色",
            Colour::Yellow => "黄色",
            Colour::LightGreen => "浅绿色",
            Colour::Green => "绿色",
            Colour::Olive => "橄榄色",
            Colour::Teal => "青色",
            Colour::SkyBlue => "天蓝色",
            Colour::Blue => "蓝色",
            Colour::Purple => "紫色",
            Colour::Pink => "粉色",
            Colour::Brown => "棕色",
            Colour::Beige => "米色",
            Colour::Grey => "灰色",
            Colour::White => "白色",
            Colour::Black => "黑色",
        }
    }

    fn person(&self, person: Person) -> &'static str {
        match person {
            Person::CaoCao => "曹操",
            Person::General(General::GuanYu) => "关羽",
            Person::General(General::ZhangFei) => "张飞",
            Person::General(General::ZhaoYun) => "赵云",
            Person::General(General::MaChao) => "马超",
            Person::General(General::HuangZhong) => "黄忠",
        }
    }

    fn captions(&self, person: Person) -> Captions {
        Captions { large: self.person(person).into(), small: String::new() }
    }

    fn home(&self, card: Target) -> String {
        format!("{} 到这", card.letter())
    }

    fn notice(&self, notice: &Notice) -> String {
        let fixed = match notice {
            Notice::Fault(Fault::NoTarget) => {
                "哪辆车要开出去？请在正对出口的车道上画出它，或者点一辆车，再点“设为目标”。"
            }
            Notice::Fault(Fault::TargetOutOfLane { .. }) => {
                "★ 车没有对准出口。请把出口拖到它的车道，或者点另一辆车，再点“设为目标”。"
            }
            Notice::Fault(Fault::NoBigPiece) => "还没有曹操。请斜着划过四个空格，把他放上去。",
            Notice::Fault(Fault::NoGap) => "没有空位。请在“更多”里加一个。",
            Notice::Fault(fault @ (Fault::NumberTwice { .. } | Fault::StrayNumber { .. })) => {
                return fault_cause(fault) + "。点一下错的那块就能改好。";
            }
            Notice::Fault(fault) => return fault_cause(fault) + "。",
            Notice::AboutText(remark) => remark.in_language(self.code()),
            Notice::NoTextReader => "读取文本的功能没能加载。请检查网络后再试。",
            Notice::EmptyBoard(Toy::Tiles) => "棋盘还是空的。请先照着玩具输入数字。",
            Notice::EmptyBoard(_) => "棋盘还是空的。请先在格子上划动，照着玩具画上去。",
            Notice::AlreadySolved(Toy::Cars) => {
                "已经解开了：★ 车就在出口。如果玩具上不是这样，请检查 ★ 和出口。"
            }
            Notice::AlreadySolved(Toy::Swap) => "已经解开了：A 和 B 都在该到的位置。",
            Notice::AlreadySolved(Toy::Klotski) => "已经解开了：曹操就在出口。请把他移到起始位置。",
            Notice::AlreadySolved(Toy::Tiles) => "已经解开了：每个数字都在该到的位置。",
            Notice::Impossible(ParityFix { exchange: [first, second], goal }) => {
                let other_goal = if goal.is_some() { "，或者换一个目标" } else { "" };
                return format!(
                    "无解：乱摆的局面有一半都无解。请先核对；没抄错的话，把 {first} 和 {second} 取出来互换{other_goal}。"
                );
            }
            Notice::Miscopied(guess) => return format!("无解。{}", question(guess)),
            Notice::Unsolvable(Toy::Swap) => {
                "无解：地方太小，A 和 B 错不开。请在“更多”里加一行、一列或一个空位。"
            }
            Notice::Unsolvable(_) => "无解。多半是哪里画错了，请对照玩具逐个检查。",
            Notice::Limit => "搜索用完了内存上限，还没有找到解法。棋盘没有改动。",
            Notice::NoRoom => "这里放不下。",
            Notice::Changed { loss, has_new_target } => {
                let star = if *has_new_target { "★ 换到了另一辆车上。" } else { "" };
                return loss.map(lost).unwrap_or_default() + star;
            }
            Notice::Detour { left } => {
                return format!("这一步和提示不同，还剩 {}。", self.length(*left));
            }
            Notice::Replaced => "这是链接里的棋盘。你原来的棋盘保存在“更多”的“最近的棋盘”里。",
            Notice::Resumable { stop: counter, .. } => {
                return format!("这一局你上次走到{}。", self.counter(*counter));
            }
            Notice::OtherLooks(_) => "保留了你原来的颜色和名字。",
            Notice::DamagedLink => DAMAGED_LINK,
            Notice::NewerLink => "这个链接需要新版 Unjam。请联网，关闭本页后重新打开链接。",
            Notice::StorageDamaged => "有些保存的数据读不出来，已经留了一份副本。",
            Notice::StorageNewer => {
                "你的棋盘是新版 Unjam 保存的，我们没有动它；这里的改动不会保存。"
            }
            Notice::StorageFailed => "这个浏览器无法保存，不过网址里仍然记着你的棋盘。",
            Notice::StorageFull => {
                "存储空间满了，新的改动没有保存。请到“更多”的“最近的棋盘”里删掉一些。"
            }
            Notice::LinkCopied => "链接已复制，粘贴到聊天里即可。",
            Notice::TextCopied => "已复制。",
            Notice::Doubtful => "带 ? 的地方看不太清。不对就改；没错就点它确认。",
        };
        fixed.into()
    }

    fn offer(&self, offer: Offer) -> &'static str {
        match offer {
            Offer::Dismiss => "知道了",
            Offer::Edit => "编辑",
            Offer::UndoEdit | Offer::UndoMove => "撤销",
            Offer::Repair => "对，改过来",
            Offer::Exchange => "互换这两块",
            Offer::Restore => "换回来",
            Offer::UseNewLooks => "改用新的",
            Offer::Resume => "继续",
        }
    }

    fn searching(&self, positions: usize) -> String {
        format!("正在搜索… 已试过 {} 万种局面", positions / 10_000)
    }

    fn length(&self, Length { amount, count }: Length) -> String {
        match count {
            Count::Moves => format!("{amount} 步"),
            Count::Cells => format!("{amount} 格"),
        }
    }

    fn counter(&self, Counter { number, total }: Counter) -> String {
        format!("第 {number} / {}", self.length(total))
    }

    fn go_to(&self, counter: Counter) -> String {
        format!("回到{}", self.counter(counter))
    }

    fn place(&self, cell: Cell) -> String {
        place(cell)
    }

    fn cell(&self, cell: Cell, piece: Option<&PieceName>) -> String {
        format!("{}：{}", place(cell), piece.map_or("空".into(), name))
    }

    fn step(&self, Move { piece, legs, ending }: &Move) -> String {
        let leg = |leg: &Leg| match leg.cells {
            Some(cells) => format!("{} {cells} 格", toward(leg.direction)),
            None => toward(leg.direction).into(),
        };
        let piece = match piece {
            PieceName::Tiles(_) => {
                return format!("把 {} {}推", name(piece), toward(legs[0].direction));
            }
            PieceName::Lettered(_, label) if label.ends_with(|last: char| last.is_ascii()) => {
                format!("{} ", name(piece))
            }
            _ => name(piece),
        };
        let way = legs.iter().map(leg).collect::<Vec<_>>().join("，再");
        match ending {
            Ending::Stops => format!("{piece}{way}"),
            Ending::LeavesFirst if legs.is_empty() => format!("{piece}先开出去"),
            Ending::LeavesFirst => format!("{piece}{way}，先开出去"),
            Ending::DrivesOut => format!("{piece}{way}，开出去！"),
            Ending::Escapes(None) => format!("{piece}{way}，逃出去！"),
            Ending::Escapes(Some(side)) => format!("{piece}{way}，再{}逃出去！", toward(*side)),
        }
    }

    fn numbered_step(&self, number: usize, step: &Move, label: Option<&str>, from: Cell) -> String {
        let label = label.map(|label| format!("{}，", Plain(label))).unwrap_or_default();
        format!("{number}. {}（{label}{}）", self.step(step), place(from))
    }

    fn instruction(&self, instruction: &Instruction) -> String {
        match instruction {
            Instruction::SetUp { .. } => "照这样摆好玩具".into(),
            Instruction::Aim(toy) => aim(*toy).into(),
            Instruction::Wait => "正在找接下来的走法…".into(),
            Instruction::ToGo(length) => format!("还剩 {}", self.length(*length)),
            Instruction::Ask { piece, .. } => format!("谁挡住了{}？", object(piece)),
            Instruction::FirstGet { piece, direction } => {
                format!("先把{}{}移到这里", object(piece), direction.map_or("", toward))
            }
            Instruction::MovePiece { piece, .. } => format!("移动{}", object(piece)),
            Instruction::Make { step, .. } | Instruction::Push { step, .. } => self.step(step),
            Instruction::Stage(stage) => task(stage),
            Instruction::Solved { toy: Toy::Tiles, .. } => "排好啦！真棒！".into(),
            Instruction::Solved { toy: Toy::Cars, .. } => "开出来啦！真棒！".into(),
            Instruction::Solved { toy: Toy::Swap, .. } => "换好啦！真棒！".into(),
            Instruction::Solved { toy: Toy::Klotski, .. } => "曹操逃出来啦！".into(),
        }
    }

    fn aside(&self, instruction: &Instruction) -> String {
        match instruction {
            Instruction::SetUp { fleet: Some(fleet), .. } => match (fleet.cars + 1, fleet.trucks) {
                (cars, 0) => format!("拿出 {cars} 辆小车"),
                (cars, trucks) => format!("拿出 {cars} 辆小车、{trucks} 辆卡车"),
            },
            Instruction::SetUp { toy, fleet: None } => {
                format!("{}。也可以直接在屏幕上玩", aim(*toy))
            }
            Instruction::Aim(_) | Instruction::ToGo(_) => "自己试着走一步，或者点“提示”".into(),
            Instruction::Ask { blocks: Some(piece), .. }
            | Instruction::MovePiece { blocks: Some(piece), .. } => {
                format!("它挡住了{}", object(piece))
            }
            Instruction::Ask { blocks: None, left, .. } => {
                format!("有解，需要 {}", self.length(*left))
            }
            Instruction::MovePiece { blocks: None, .. } => "再点“提示”，看看移到哪里".into(),
            Instruction::FirstGet { .. } => "谁挡住了它？".into(),
            Instruction::Make { makes_room_for: Some(piece), is_for_later: true, .. } => {
                format!("稍后{}要从这里过", object(piece))
            }
            Instruction::Make { makes_room_for: Some(piece), .. } => {
                format!("给{}让路", object(piece))
            }
            Instruction::Make { makes_room_for: None, .. } => String::new(),
            Instruction::Stage(Task { line: Line::Corner, .. }) => "它们只能绕着圈转".into(),
            Instruction::Stage(Task { tiles, .. }) if tiles.len() == 2 => {
                "先在角落旁排成一队，再一起转进去".into()
            }
            Instruction::Stage(_) => "每次都把空格绕到它的前面".into(),
            Instruction::Push { task: Some(stage), .. } => {
                format!("{}\n{}", task(stage), self.aside(&Instruction::Stage(stage.clone())))
            }
            Instruction::Push { .. } | Instruction::Wait => String::new(),
            Instruction::Solved { moves, cells: None, .. } => format!("一共 {moves} 步"),
            Instruction::Solved { moves, cells: Some(cells), .. } => {
                format!("一共 {moves} 步，{cells} 格")
            }
        }
    }

    fn piece(&self, piece: &PieceName) -> String {
        name(piece)
    }

    fn pace(&self, seconds: u32) -> String {
        format!("每步 {seconds} 秒")
    }

    fn level(&self, level: Level) -> String {
        format!("{} 级难度", level.number())
    }

    fn start(&self, level: Level) -> String {
        format!("出一道 {} 级题", level.number())
    }

    fn range(&self, least: usize, most: Option<usize>) -> String {
        match most {
            Some(most) => format!("{least} 到 {most} 步"),
            None => format!("至少 {least} 步"),
        }
    }

    fn slides(&self, amount: usize) -> String {
        format!("滑 {amount} 格")
    }

    fn range_of_slides(&self, least: usize, most: Option<usize>) -> String {
        match most {
            Some(most) => format!("要滑 {least} 到 {most} 格"),
            None => format!("至少要滑 {least} 格"),
        }
    }

    fn too_small(&self, wanted: Level, hardest: Option<Level>) -> String {
        let Some(hardest) = hardest else {
            return "车盒里的车太少，出不了题。请再加一辆。".into();
        };
        format!(
            "车盒里的车不够出 {} 级的题，最难只能出到 {} 级。",
            wanted.number(),
            hardest.number()
        )
    }
}

fn aim(toy: Toy) -> &'static str {
    match toy {
        Toy::Cars => "把 ★ 车开出去",
        Toy::Swap => "让 A 和 B 互换位置",
        Toy::Klotski => "把曹操移到出口",
        Toy::Tiles => "把数字按顺序排好",
    }
}

fn task(Task { line, tiles }: &Task) -> String {
    let together = if tiles.len() == 2 { "一起" } else { "" };
    let tiles = tiles.join("、");
    match line {
        Line::Row(row) => format!("第 {} 行：把 {tiles} {together}送回家", row + 1),
        Line::Column(column) => format!("第 {} 列：把 {tiles} {together}送回家", column + 1),
        Line::Corner => format!("最后一角：把 {tiles} 转到位"),
    }
}

impl TextWords for Chinese {
    fn text_notice(&self, notice: &TextNotice) -> String {
        match notice {
            TextNotice::Misread(cause) => problem(cause),
            TextNotice::Assumed(warnings) => warnings.iter().map(assumption).collect(),
            TextNotice::DamagedLink => DAMAGED_LINK.into(),
            TextNotice::ShortLink(size) => {
                format!("这个链接好像不完整：棋盘只有 {} 行。请核对，或让对方重发。", size.rows)
            }
            TextNotice::UnreadableLink(cause) => format!("这个链接已损坏。{}", problem(cause)),
        }
    }
}

fn assumption(warning: &Warning) -> String {
    let quoted = |mark: &char| format!("“{}”", Plain(&mark.to_string()));
    match warning {
        Warning::OtherTarget { other, .. } => {
            format!("请核对 ★：目标车也可能是 {}。如果是，点它，再点“设为目标”。", Plain(other))
        }
        Warning::AssumedTarget { label } => {
            format!("没有 X 也没有 A，所以把 {} 当作目标车。", Plain(label))
        }
        Warning::OtherExit { line } => problem(&Problem::UnclearExit { line: *line }),
        Warning::AssumedExit(_) => "出口的位置是猜的，不对请拖动它。".into(),
        Warning::ReadAsPiece { mark, gap } => {
            format!("{}当作了棋子，只有{}是空格。", quoted(mark), quoted(gap))
        }
        Warning::ReadAsEmpty { mark } => {
            format!("棋盘上没有常见的空格记号，所以把{}当作空格。", quoted(mark))
        }
        Warning::BothEmpty { marks: [first, second] } => {
            format!("{}和{}都当作了空格。", quoted(first), quoted(second))
        }
        Warning::ReadAsSoldiers { mark } => format!("每个{}都当作了一个兵。", quoted(mark)),
        Warning::Skipped { line, text } => {
            format!("文本第 {line} 行的“{}”没有用上。如果它指定了目标，请核对棋盘。", Plain(text))
        }
        Warning::NamedTarget { label, line, text } => {
            format!("按文本第 {line} 行的“{}”，把 {} 当作目标车。", Plain(text), Plain(label))
        }
        Warning::SecondBoardAsGoal { line } => {
            format!("文本第 {line} 行起的第二个棋盘当作了目标。如果它是另一道题，请一次只给一道。")
        }
        Warning::UnusedOption { setting } => format!("“{}”不适用于这个棋盘。", Plain(setting)),
        Warning::AssumedGap(cell) => {
            format!("有一排少了一个数，所以把{}当作空格；请用 0 表示空格。", place(*cell))
        }
        Warning::NoEmptyCell => "棋盘上没有空格；请用点号表示空格。".into(),
        Warning::AlreadySolved => "目标已经在出口了，请核对目标和出口。".into(),
        Warning::TwoReadings { .. } => "这段文本有两种读法，请核对棋盘。".into(),
    }
}

fn question(guess: &Guess) -> String {
    let piece = name(&PieceName::Outlined(guess.kind, None));
    match guess.suspect.repair {
        Repair::Redraw(_) => format!("{piece}其实是虚线画的那样吗？"),
        Repair::Remove => format!("{piece}是不是多画了？"),
        Repair::Aim(_) if guess.is_target => "出口其实在虚线箭头那里吗？".into(),
        Repair::Aim(_) => format!("其实是{piece}要从虚线箭头那里出去吗？"),
    }
}

fn lost(loss: Loss) -> String {
    match loss {
        Loss::Piece => "已删除一个棋子。".into(),
        Loss::CutOff(pieces) => format!("有 {pieces} 个棋子放不下，已去掉。"),
        Loss::Everything => "棋盘已清空。".into(),
        Loss::Arrangement => "卡片已重新摆放。".into(),
    }
}

fn name(piece: &PieceName) -> String {
    match piece {
        PieceName::Person(person) => Chinese.person(*person).into(),
        PieceName::Card(person, card) => {
            format!("{}（{}）", Chinese.person(*person), card.letter())
        }
        PieceName::Coloured(kind, colour) => format!("{}{}", Chinese.colour(*colour), noun(*kind)),
        PieceName::Starred(kind) => format!("★ {}", noun(*kind)),
        PieceName::Outlined(kind, colour) => {
            let colour = colour.map_or("", |colour| Chinese.colour(colour));
            format!("这{}{colour}{}", measure_word(*kind), noun(*kind))
        }
        PieceName::Marked(kind) => format!("带 ◆ 的{}", noun(*kind)),
        PieceName::Numbered(kind, number) => format!("{number} 号{}", noun(*kind)),
        PieceName::At(kind, colour, cell) => {
            let colour = colour.map_or("", |colour| Chinese.colour(colour));
            format!("{}的{colour}{}", place(*cell), noun(*kind))
        }
        PieceName::Lettered(kind, label) => format!("{} {}", noun(*kind), Plain(label)),
        PieceName::Any(kind) => noun(*kind).into(),
        PieceName::Tiles(numbers) => numbers.join("、"),
    }
}

fn object(piece: &PieceName) -> String {
    match piece {
        PieceName::Starred(_) | PieceName::Numbered(..) | PieceName::Tiles(_) => {
            format!(" {}", name(piece))
        }
        _ => name(piece),
    }
}

fn noun(kind: Option<Kind>) -> &'static str {
    match kind {
        Some(Kind::Car) => "小车",
        Some(Kind::Truck) => "卡车",
        Some(Kind::Wall) => "墙",
        Some(Kind::Soldier) => "兵",
        Some(Kind::Tile) => "数字块",
        Some(Kind::General) => "大将",
        Some(Kind::Big | Kind::Card) | None => "棋子",
    }
}

fn measure_word(kind: Option<Kind>) -> &'static str {
    match kind {
        Some(Kind::Car | Kind::Truck) => "辆",
        Some(Kind::Wall) => "堵",
        Some(Kind::General) => "位",
        Some(Kind::Soldier | Kind::Tile | Kind::Big | Kind::Card) | None => "个",
    }
}

fn toward(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "向上",
        Direction::Right => "向右",
        Direction::Down => "向下",
        Direction::Left => "向左",
    }
}

fn place(cell: Cell) -> String {
    format!("第 {} 行第 {} 列", cell.row + 1, cell.col + 1)
}

fn problem(problem: &Problem) -> String {
    format!("{}。", cause(problem))
}

fn cause(problem: &Problem) -> String {
    match problem {
        Problem::Empty => "没有可读的内容：文本里找不到棋盘".into(),
        Problem::TooLong => "文本超过了 64 kB 的上限".into(),
        Problem::TooMuchText { rows, characters } => format!("文本超过了 {rows} 行或 {characters} 字的上限"),
        Problem::TooManySettings { most } => format!("文本里的设置超过了 {most} 条"),
        Problem::BadJson { line } => format!("文本第 {line} 行：不是有效的 JSON"),
        Problem::Disagreement { line, earlier } => format!("文本第 {line} 行的设置与第 {earlier} 行矛盾"),
        Problem::UnusedSetting { line, setting } => format!("文本第 {line} 行：“{}”不适用于这个棋盘", Plain(setting)),
        Problem::NotText => "这是图片或别的文件，不是文本".into(),
        Problem::UnknownForm => {
            "不认识这种写法。可以用字母或数字排成的棋盘（每格一个记号），或者带有 car、orientation、col、row、length 各列的列表".into()
        }
        Problem::LongLabel { line, label } => {
            format!("文本第 {line} 行：“{}”不是一格；每个记号只能是一个字符", Plain(label))
        }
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
        Problem::NotSquare { line, cells } => format!("文本第 {line} 行：{cells} 格排不成正方形。请每排写一行。"),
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
        Problem::BadExit { line, value } => {
            format!("文本第 {line} 行：出口是“{}”，应为上、右、下或左", Plain(value))
        }
        Problem::NoSuchTarget { label } => format!("指定的目标是 {}，但没有这个棋子", Plain(label)),
        Problem::NoSuchLane { lane } => format!("这个棋盘的出口不能在第 {} 条车道", lane + 1),
        Problem::UnknownMark { mark, cell } => {
            format!("看不懂{}的“{}”", place(*cell), Plain(&mark.to_string()))
        }
        Problem::Bent { label, cell } => {
            format!("{} 不是直的：它在{}拐了弯", Plain(label), place(*cell))
        }
        Problem::TwoPlaces { label, first, second } => {
            format!("{} 出现在两个地方：{}和{}", Plain(label), place(*first), place(*second))
        }
        Problem::StrayFiller { cell } => format!("{}的 1 不属于任何一辆车", place(*cell)),
        Problem::MissingFiller { start, cell } => {
            format!("从{}开始的车，在{}应该是 1", place(*start), place(*cell))
        }
        Problem::EmptyLane { is_row, lane } => {
            let (lane, which) = (lane + 1, if *is_row { "行没有横放" } else { "列没有竖放" });
            format!("没有目标车：正对出口的第 {lane} {which}的车")
        }
        Problem::MissingColumn { line, column } => {
            format!("文本第 {line} 行：列表缺少“{}”列", column.heading())
        }
        Problem::BadField { line, column, value } => {
            let wanted = match *column {
                Column::Orientation => " H 或 V",
                Column::Label => "车的名字",
                Column::Col | Column::Row | Column::Length => "从 1 起的整数",
            };
            format!("文本第 {line} 行：{} 是“{}”，应为{wanted}", column.heading(), Plain(value))
        }
Problem::BadGoal { line } => format!("文本第 {line} 行：目标应为“空格在最后”“空格在最前”“螺旋”，或者同样这些数字的另一种排法"),
        Problem::Fault(fault) => fault_cause(fault),
    }
}

fn fault_cause(fault: &Fault) -> String {
    match fault {
        Fault::Size { toy, size } => {
            let rule = match toy {
                Toy::Cars => "汽车华容道每边是 4 到 9 格",
                Toy::Tiles => "数字华容道每边是 2 到 6 格",
                Toy::Swap => "卡片换位每边是 2 到 5 格",
                Toy::Klotski => "华容道是 5 行 4 列，或者横过来放",
            };
            format!("棋盘有 {} 行 {} 列，但{rule}", size.rows, size.cols)
        }
        Fault::Shape { toy, label, rect } => {
            let rule = match toy {
                Toy::Cars => "小车应占一排 2 格，卡车 3 格",
                Toy::Tiles => "数字块只占 1 格",
                Toy::Swap => "卡片只占 1 格",
                Toy::Klotski => "华容道的棋子最大是 2×2",
            };
            let (start, label) = (place(rect.origin()), Plain(label));
            format!("{start}的 {label} 占了 {}×{} 格，但{rule}", rect.height, rect.width)
        }
        Fault::OffBoard { rect } => format!("{}的车超出了棋盘", place(rect.origin())),
        Fault::Overlap { earlier, later, cell } => {
            format!("{} 和 {} 在{}重叠", Plain(later), Plain(earlier), place(*cell))
        }
        Fault::NumberTwice { number, first, second, missing } => {
            let missing = missing.map(|missing| format!("，却少了 {missing}")).unwrap_or_default();
            format!("{number} 出现了两次：{}和{}{missing}", place(*first), place(*second))
        }
        Fault::StrayNumber { label, cell, highest } => {
            format!("{}的 {} 不在 1 到 {highest} 之内", place(*cell), Plain(label))
        }
        Fault::MissingNumber { number } => format!("少了数字 {number}"),
        Fault::NoTarget => "没有目标车：既没有 X，也没有 A".into(),
        Fault::TargetOutOfLane { label, rect, .. } => {
            format!("{}的目标车 {} 没有对准出口", place(rect.origin()), Plain(label))
        }
        Fault::NoBigPiece => "没有 2×2 的曹操".into(),
        Fault::SecondBigPiece { rect } => format!("{}有第二个 2×2 的棋子", place(rect.origin())),
        Fault::MissingCard { card } => format!("没有标为 {} 的卡片", card.letter()),
        Fault::CardTwice { card, first, second } => {
            format!("有两张卡片都标为 {}：{}和{}", card.letter(), place(*first), place(*second))
        }
        Fault::NoGap => "没有空位，卡片动不了；请用点号表示空位".into(),
    }
}
