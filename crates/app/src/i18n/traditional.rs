//! Traditional Chinese, as used in Taiwan and Hong Kong. In Taiwan 行 is a column and 列 a row,
//! and elsewhere the reverse, so neither is used for the board. A Latin letter, a number or a star is set off by a space.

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

pub struct Traditional;

const DAMAGED_LINK: &str = "這個連結已損壞或不完整，請讓對方重新傳送。";

impl Words for Traditional {
    fn code(&self) -> &'static str {
        "zh-Hant"
    }

    fn own_name(&self) -> &'static str {
        "繁體中文"
    }

    fn suits(&self, tag: &str) -> bool {
        let has = |wanted: &str| tag.split(['-', '_']).any(|part| part == wanted);
        (has("zh") || has("yue"))
            && !has("hans")
            && ["hant", "tw", "hk", "mo", "yue"].into_iter().any(has)
    }

    fn voices(&self) -> &'static [&'static str] {
        &["zh-tw", "zh-cn", "zh"]
    }

    /// The toy is mostly sold there as Rush Hour is.
    fn usual_exit_side(&self) -> Direction {
        Direction::Right
    }

    fn label(&self, label: Label) -> &'static str {
        match label {
            Label::Title => "Unjam：塞車時間求解",
            Label::ChooseToy => "選擇玩具",
            Label::Camera => "拍照辨識",
            Label::More => "更多",
            Label::Close => "關閉",
            Label::Board => "棋盤",
            Label::Turn => "旋轉",
            Label::Undo => "復原",
            Label::Clear => "清空",
            Label::Hint => "提示",
            Label::Solve => "求解",
            Label::Cancel => "取消",
            Label::Edit => "編輯",
            Label::Back => "上一步",
            Label::Next => "下一步",
            Label::NewPuzzle => "新題目",
            Label::Harder => "難一點",
            Label::Another => "換一題",
            Label::WayPhoto => "拍照",
            Label::WayDraw => "自己畫",
            Label::Level => "難度",
            Label::MyBox => "我的車子",
            Label::NotYours => "和你的不一樣？點這裡改",
            Label::PrintCards => "列印題卡",
            Label::Print => "列印",
            Label::OtherCards => "換一批",
            Label::Solutions => "答案",
            Label::PrintAdvice => "一頁題卡，一頁答案，A4 紙即可。",
            Label::Done => "完成",
            Label::Cars => "小車",
            Label::Trucks => "卡車",
            Label::FewerCars => "減少小車",
            Label::MoreCars => "增加小車",
            Label::FewerTrucks => "減少卡車",
            Label::MoreTrucks => "增加卡車",
            Label::BoxAdvice => "點一輛車可以改顏色。也可以照著這些來填：",
            Label::BoxChanged => "你的車子已變更。",
            Label::BoxFromPhoto => "照片",
            Label::BoxFromBoard => "目前的棋盤",
            Label::CommonBox => "常見的那一套",
            Label::PhotoOfBox => "請先把所有的小車和卡車都擺上棋盤。",
            Label::UsePieces => "就是這些車",
            Label::Play => "播放",
            Label::Pause => "暫停",
            Label::Slower => "慢一點",
            Label::Faster => "快一點",
            Label::StartHinting => "只看提示",
            Label::PlacePiece => "現在點一下棋盤上要放的位置",
            Label::PlaceExit => "現在點一下邊框上出口的位置",
            Label::GeneralCaption => "將",
            Label::WayType => "輸入",
            Label::GapKey => "空格",
            Label::Goal => "目標",
            Label::GapLast => "空格在最後",
            Label::GapFirst => "空格在最前",
            Label::Spiral => "螺旋",
            Label::HomeScreenWhy => "放到主畫面上，題目和進度就不會遺失。",
            Label::HomeScreenHow => "點「分享」，再點「加入主畫面」。",
            Label::HomeScreenAdd => "加入主畫面",
            Label::OwnGoal => "自訂",
            Label::Size => "大小",
            Label::Way => "解法",
            Label::Shortest => "最短解法",
            Label::RowByRow => "一排一排來",
            Label::NotProven => "未證明是最短解",
            Label::Prove => "繼續找最短解",
            Label::Car => "小車",
            Label::Truck => "卡車",
            Label::Wall => "牆",
            Label::Exit => "出口",
            Label::Soldier => "兵",
            Label::General => "大將",
            Label::Big => "曹操",
            Label::Layouts => "經典佈局",
            Label::CarAcross => "小車，橫放",
            Label::CarUpright => "小車，直放",
            Label::TruckAcross => "卡車，橫放",
            Label::TruckUpright => "卡車，直放",
            Label::GeneralAcross => "大將，橫放",
            Label::GeneralUpright => "大將，直放",
            Label::Rotate => "轉向",
            Label::Colour => "顏色",
            Label::MakeTarget => "設為目標",
            Label::Delete => "刪除",
            Label::ColourPiece => "給它上色",
            Label::GuessAgain => "換個猜法",
            Label::Share => "分享",
            Label::Examples => "例題",
            Label::Recent => "最近的棋盤",
            Label::Paste => "貼上或開啟文字",
            Label::CopyBoard => "複製棋盤文字",
            Label::CopySteps => "複製步驟文字",

            Label::ReadAloud => "朗讀步驟",
            Label::Count => "最短的算法",
            Label::CountMoves => "步數最少",
            Label::CountCells => "格數最少",
            Label::Language => "語言",
            Label::Rows => "橫排",
            Label::Columns => "直排",
            Label::Gaps => "空位",
            Label::FewerRows => "減少橫排",
            Label::MoreRows => "增加橫排",
            Label::FewerColumns => "減少直排",
            Label::MoreColumns => "增加直排",
            Label::FewerGaps => "減少空位",
            Label::MoreGaps => "增加空位",
            Label::Steps => "全部步驟",
            Label::HiddenStep => "輪到你了",
            Label::Older => "更早的棋盤",
            Label::Deleted => "已刪除",
            Label::TapToDelete => "點一個棋盤就能刪除。",
            Label::DrawOwn => "自己擺",
            Label::PuzzleText => "棋盤文字",
            Label::PasteHere => "把棋盤貼在這裡，例如\n..B...\nAAB...",
            Label::OpenFile => "開啟檔案",
            Label::FileUnreadable => "無法開啟這個檔案。",
            Label::FileEmpty => "這個檔案是空的。",
            Label::FileNotText => "這不是文字檔。圖片請用相機按鈕開啟。",
            Label::UseLayout => "使用這個佈局",
            Label::CopyByHand => "長按複製",
            Label::Copy => "複製",
            Label::Photo => "核對照片",
            Label::TakePhoto => "拍照",
            Label::ChoosePhoto => "從相簿選",
            Label::OtherPhoto => "重拍一張",
            Label::OtherPicture => "換一張圖片",
            Label::PhotoAim => "從正上方拍",
            Label::PhotoWhat => {
                "把整個棋盤拍進去。6×6 的塞車時間、華容道和數字推盤都能辨識：玩具、題卡、截圖都可以。"
            }
            Label::PhotoLoading => "正在下載辨識功能…",
            Label::PhotoReading => "正在辨識照片…",
            Label::PhotoCorrectTarget => "★ 車或出口不對？點正確的車或邊框。",
            Label::PhotoCorrectExit => "出口不對？點邊框上正確的位置。",
            Label::PhotoCorrectLater => "請核對數字。下一步可以互換任意兩塊。",
            Label::PhotoDoubtful => "請核對帶 ? 的地方，沒錯就點它。",
            Label::PhotoSteep => "照片太斜，可能有遮擋；從正上方拍更準。",
            Label::PhotoNoBoard => "那張圖裡沒有找到棋盤。",
            Label::PhotoNoPieces => "那個棋盤上好像沒有棋子。",
            Label::PhotoOtherToy => {
                "那好像是別的尺寸或別的玩具。只能辨識 6×6 的塞車時間、華容道和數字推盤。"
            }
            Label::PhotoPlaceHandles => "可以把四個圓點拖到格子區的四角，或者自己畫。",
            Label::PhotoKept => "這裡仍是上一張。",
            Label::PhotoTooLarge => "圖片太大了：上限是 40 MB、1.2 億畫素。",
            Label::PhotoNotAnImage => "這個檔案不是瀏覽器能開啟的圖片，或者已經損壞。",
            Label::PhotoHeic => {
                "這個瀏覽器無法開啟 HEIC 圖片。請先截圖，再選那張截圖；或者在這裡重新拍一張。"
            }
            Label::PhotoNoReader => "辨識功能載入失敗。請檢查網路後再試。",
            Label::DrawByHand => "自己畫",
            Label::PhotoLayout => "辨識出的佈局",
            Label::TopLeftCorner => "左上角",
            Label::TopRightCorner => "右上角",
            Label::BottomRightCorner => "右下角",
            Label::BottomLeftCorner => "左下角",
            Label::StuckParent => "難倒家長",
            Label::SecondExample => "第二個例子",
            Label::WarmUp => "暖身",
            Label::HardestOfAll => "最難的一關",
            Label::WithAWall => "帶一堵牆",
            Label::OneAboveTheOther => "一上一下",
            Label::AcrossTheGap => "隔空相望",
            Label::SwordAcrossTheSaddle => "橫刀立馬",
            Label::AGreatRetinue => "前呼後擁",
            Label::WingToWing => "比翼橫空",
            Label::TheSwiftComeFirst => "捷足先登",
            Label::ThroughFivePasses => "勇闖五關",
            Label::AtCaosGates => "兵臨曹營",
            Label::FiveStormThePalace => "五將逼宮",
            Label::FairWind => "一路順風",
            Label::FourHoldThePasses => "四將連關",
            Label::TheRoadIsChoked => "堵塞要道",
            Label::BlockedFrontAndBack => "前擋後阻",
            Label::PatteringRain => "雨聲淅瀝",
            Label::TroopsLeftAndRight => "左右布兵",
            Label::BesiegedOnAllSides => "四面楚歌",
            Label::MarchingOn => "一路進軍",
            Label::AdvanceAbreast => "齊頭並進",
            Label::SurroundedButSpared => "圍而不殲",
            Label::NoEscapeOnWings => "插翅難飛",
            Label::CalmCommand => "指揮若定",
            Label::InThePeachGarden => "桃花園中",
            Label::CampOnTheEastRoad => "屯兵東路",
            Label::GeneralsCrowdTheCamp => "將擁曹營",
            Label::ThreeColumns => "並分三路",
            Label::TwoBarTheRoad => "雙將擋路",
            Label::AmbushInTheLane => "夾道藏兵",
            Label::FourArmies => "四路進兵",
            Label::Watertight => "水洩不通",
            Label::SealedBottleOne => "守口如瓶之一",
            Label::HorseAcrossThePass => "橫馬當關",
            Label::BlockedAtEveryTurn => "兵擋將阻",
            Label::NoDoorInTheEarth => "入地無門",
            Label::RidgeUponRidge => "層巒疊嶂",
            Label::SoNear => "近在咫尺",
            Label::SealedBottleTwo => "守口如瓶之二",
            Label::LineUponLineOne => "層層設防之一",
            Label::SwallowLeavesTheNest => "小燕出巢",
            Label::LineUponLineTwo => "層層設防之二",
            Label::TheWindingPath => "峰迴路轉",
        }
    }

    fn toy(&self, toy: Toy) -> &'static str {
        match toy {
            Toy::Cars => "塞車時間",
            Toy::Swap => "卡片換位",
            Toy::Klotski => "華容道",
            Toy::Tiles => "數字推盤",
        }
    }

    fn how_to_copy(&self, toy: Toy) -> &'static str {
        match toy {
            Toy::Cars => "滑過格子，畫出一輛車",
            Toy::Swap => "把卡片拖到另一張或空位上，擺得和玩具一樣。目標是讓 A 和 B 互換位置。",
            Toy::Klotski => "點一下放兵，滑一下放大將，斜著滑放曹操",
            Toy::Tiles => "把一個數字拖到另一個上，兩個就互換",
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
            Colour::Red => "紅色",
            Colour::Orange => "橘色",
            Colour::Yellow => "黃色",
            Colour::LightGreen => "淺綠色",
            Colour::Green => "綠色",
            Colour::Olive => "橄欖色",
            Colour::Teal => "藍綠色",
            Colour::SkyBlue => "天藍色",
            Colour::Blue => "藍色",
            Colour::Purple => "紫色",
            Colour::Pink => "粉紅色",
            Colour::Brown => "咖啡色",
            Colour::Beige => "米色",
            Colour::Grey => "灰色",
            Colour::White => "白色",
            Colour::Black => "黑色",
        }
    }

    fn person(&self, person: Person) -> &'static str {
        match person {
            Person::CaoCao => "曹操",
            Person::General(General::GuanYu) => "關羽",
            Person::General(General::ZhangFei) => "張飛",
            Person::General(General::ZhaoYun) => "趙雲",
            Person::General(General::MaChao) => "馬超",
            Person::General(General::HuangZhong) => "黃忠",
        }
    }

    fn captions(&self, person: Person) -> Captions {
        Captions { large: self.person(person).into(), small: String::new() }
    }

    fn home(&self, card: Target) -> String {
        format!("{} 到這", card.letter())
    }

    fn notice(&self, notice: &Notice) -> String {
        let fixed = match notice {
            Notice::Fault(Fault::NoTarget) => {
                "哪輛車要開出去？請在正對出口的車道上畫出它，或者點一輛車，再點「設為目標」。"
            }
            Notice::Fault(Fault::TargetOutOfLane { .. }) => {
                "★ 車沒有對準出口。請把出口拖到它的車道，或者點另一輛車，再點「設為目標」。"
            }
            Notice::Fault(Fault::NoBigPiece) => "還沒有曹操。請斜著滑過四個空格，把他放上去。",
            Notice::Fault(Fault::NoGap) => "沒有空位。請在「更多」裡加一個。",
            Notice::Fault(fault @ (Fault::NumberTwice { .. } | Fault::StrayNumber { .. })) => {
                return fault_cause(fault) + "。點一下錯的那塊就能改好。";
            }
            Notice::Fault(fault) => return fault_cause(fault) + "。",
            Notice::AboutText(remark) => remark.in_language(self.code()),
            Notice::NoTextReader => "讀取文字的功能載入失敗。請檢查網路後再試。",
            Notice::EmptyBoard(Toy::Tiles) => "棋盤還是空的。請先照著玩具輸入數字。",
            Notice::EmptyBoard(_) => "棋盤還是空的。請先在格子上滑動，照著玩具畫上去。",
            Notice::AlreadySolved(Toy::Cars) => {
                "已經解開了：★ 車就在出口。如果玩具上不是這樣，請檢查 ★ 和出口。"
            }
            Notice::AlreadySolved(Toy::Swap) => "已經解開了：A 和 B 都在該到的位置。",
            Notice::AlreadySolved(Toy::Klotski) => "已經解開了：曹操就在出口。請把他移到起始位置。",
            Notice::AlreadySolved(Toy::Tiles) => "已經解開了：每個數字都在該到的位置。",
            Notice::Impossible(ParityFix { exchange: [first, second], goal }) => {
                let other_goal = if goal.is_some() { "，或者換一個目標" } else { "" };
                return format!(
                    "無解：亂擺的局面有一半都無解。請先核對；沒抄錯的話，把 {first} 和 {second} 取出來互換{other_goal}。"
                );
            }
            Notice::Miscopied(guess) => return format!("無解。{}", question(guess)),
            Notice::Unsolvable(Toy::Swap) => {
                "無解：地方太小，A 和 B 錯不開。請在「更多」裡加一個橫排、直排或空位。"
            }
            Notice::Unsolvable(_) => "無解。多半是哪裡畫錯了，請對照玩具逐個檢查。",
            Notice::Limit => "搜尋用完了記憶體上限，還沒有找到解法。棋盤沒有改動。",
            Notice::NoRoom => "這裡放不下。",
            Notice::Changed { loss, has_new_target } => {
                let star = if *has_new_target { "★ 換到了另一輛車上。" } else { "" };
                return loss.map(lost).unwrap_or_default() + star;
            }
            Notice::Detour { left } => {
                return format!("這一步和提示不同，還剩 {}。", self.length(*left));
            }
            Notice::Replaced => "這是連結裡的棋盤。你原來的棋盤儲存在「更多」的「最近的棋盤」裡。",
            Notice::Resumable { stop: counter, .. } => {
                return format!("這一局你上次走到{}。", self.counter(*counter));
            }
            Notice::OtherLooks(_) => "保留了你原本的顏色和名字。",
            Notice::DamagedLink => DAMAGED_LINK,
            Notice::NewerLink => "這個連結需要新版 Unjam。請連上網路，關閉本頁後重新開啟連結。",
            Notice::StorageDamaged => "有些儲存的資料讀不出來，已經留了一份副本。",
            Notice::StorageNewer => {
                "你的棋盤是新版 Unjam 儲存的，我們沒有動它；這裡的改動不會儲存。"
            }
            Notice::StorageFailed => "這個瀏覽器無法儲存，不過網址裡仍然記著你的棋盤。",
            Notice::StorageFull => {
                "儲存空間滿了，新的變更沒有存檔。請到「更多」的「最近的棋盤」裡刪掉一些。"
            }
            Notice::LinkCopied => "連結已複製，貼到聊天室即可。",
            Notice::TextCopied => "已複製。",
            Notice::Doubtful => "帶 ? 的地方看不太清。不對就改；沒錯就點它確認。",
        };
        fixed.into()
    }

    fn offer(&self, offer: Offer) -> &'static str {
        match offer {
            Offer::Dismiss => "知道了",
            Offer::Edit => "編輯",
            Offer::UndoEdit | Offer::UndoMove => "復原",
            Offer::Repair => "對，改過來",
            Offer::Exchange => "互換這兩塊",
            Offer::Restore => "換回來",
            Offer::UseNewLooks => "改用新的",
            Offer::Resume => "繼續",
        }
    }

    fn searching(&self, positions: usize) -> String {
        format!("正在搜尋… 已試過 {} 萬種局面", positions / 10_000)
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
            Ending::LeavesFirst if legs.is_empty() => format!("{piece}先開出去"),
            Ending::LeavesFirst => format!("{piece}{way}，先開出去"),
            Ending::DrivesOut => format!("{piece}{way}，開出去！"),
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
            Instruction::SetUp { .. } => "照這樣擺好玩具".into(),
            Instruction::Aim(toy) => aim(*toy).into(),
            Instruction::Wait => "正在找接下來的走法…".into(),
            Instruction::ToGo(length) => format!("還剩 {}", self.length(*length)),
            Instruction::Ask { piece, .. } => format!("誰擋住了{}？", object(piece)),
            Instruction::FirstGet { piece, direction } => {
                format!("先把{}{}移到這裡", object(piece), direction.map_or("", toward))
            }
            Instruction::MovePiece { piece, .. } => format!("移動{}", object(piece)),
            Instruction::Make { step, .. } | Instruction::Push { step, .. } => self.step(step),
            Instruction::Stage(stage) => task(stage),
            Instruction::Solved { toy: Toy::Tiles, .. } => "排好啦！好棒！".into(),
            Instruction::Solved { toy: Toy::Cars, .. } => "開出來啦！好棒！".into(),
            Instruction::Solved { toy: Toy::Swap, .. } => "換好啦！好棒！".into(),
            Instruction::Solved { toy: Toy::Klotski, .. } => "曹操逃出來啦！".into(),
        }
    }

    fn aside(&self, instruction: &Instruction) -> String {
        match instruction {
            Instruction::SetUp { fleet: Some(fleet), .. } => match (fleet.cars + 1, fleet.trucks) {
                (cars, 0) => format!("拿出 {cars} 輛小車"),
                (cars, trucks) => format!("拿出 {cars} 輛小車、{trucks} 輛卡車"),
            },
            Instruction::SetUp { toy, fleet: None } => {
                format!("{}。也可以直接在螢幕上玩", aim(*toy))
            }
            Instruction::Aim(_) | Instruction::ToGo(_) => "自己試著走一步，或者點「提示」".into(),
            Instruction::Ask { blocks: Some(piece), .. }
            | Instruction::MovePiece { blocks: Some(piece), .. } => {
                format!("它擋住了{}", object(piece))
            }
            Instruction::Ask { blocks: None, left, .. } => {
                format!("有解，需要 {}", self.length(*left))
            }
            Instruction::MovePiece { blocks: None, .. } => "再點「提示」，看看移到哪裡".into(),
            Instruction::FirstGet { .. } => "誰擋住了它？".into(),
            Instruction::Make { makes_room_for: Some(piece), is_for_later: true, .. } => {
                format!("稍後{}要從這裡過", object(piece))
            }
            Instruction::Make { makes_room_for: Some(piece), .. } => {
                format!("給{}讓路", object(piece))
            }
            Instruction::Make { makes_room_for: None, .. } => String::new(),
            Instruction::Stage(Task { line: Line::Corner, .. }) => "它們只能繞著圈轉".into(),
            Instruction::Stage(Task { tiles, .. }) if tiles.len() == 2 => {
                "先在角落旁排成一隊，再一起轉進去".into()
            }
            Instruction::Stage(_) => "每次都把空格繞到它的前面".into(),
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
        format!("第 {} 級", level.number())
    }

    fn start(&self, level: Level) -> String {
        format!("出一題第 {} 級", level.number())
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
            return "你的車子太少，出不了題。請再加一輛。".into();
        };
        format!("你的車子不夠出 {} 級的題，最難只能出到 {} 級。", wanted.number(), hardest.number())
    }
}

fn aim(toy: Toy) -> &'static str {
    match toy {
        Toy::Cars => "把 ★ 車開出去",
        Toy::Swap => "讓 A 和 B 互換位置",
        Toy::Klotski => "把曹操移到出口",
        Toy::Tiles => "把數字按順序排好",
    }
}

fn task(Task { line, tiles }: &Task) -> String {
    let together = if tiles.len() == 2 { "一起" } else { "" };
    let tiles = tiles.join("、");
    match line {
        Line::Row(row) => format!("第 {} 排：把 {tiles} {together}送回家", row + 1),
        Line::Column(column) => format!("第 {} 直排：把 {tiles} {together}送回家", column + 1),
        Line::Corner => format!("最後一角：把 {tiles} 轉到位"),
    }
}

impl TextWords for Traditional {
    fn text_notice(&self, notice: &TextNotice) -> String {
        match notice {
            TextNotice::Misread(cause) => problem(cause),
            TextNotice::Assumed(warnings) => warnings.iter().map(assumption).collect(),
            TextNotice::DamagedLink => DAMAGED_LINK.into(),
            TextNotice::ShortLink(size) => {
                format!("這個連結好像不完整：棋盤只有 {} 排。請核對，或讓對方重傳。", size.rows)
            }
            TextNotice::UnreadableLink(cause) => format!("這個連結已損壞。{}", problem(cause)),
        }
    }
}

fn assumption(warning: &Warning) -> String {
    let quoted = |mark: &char| format!("「{}」", Plain(&mark.to_string()));
    match warning {
        Warning::OtherTarget { other, .. } => {
            format!("請核對 ★：目標車也可能是 {}。如果是，點它，再點「設為目標」。", Plain(other))
        }
        Warning::AssumedTarget { label } => {
            format!("沒有 X 也沒有 A，所以把 {} 當作目標車。", Plain(label))
        }
        Warning::OtherExit { line } => problem(&Problem::UnclearExit { line: *line }),
        Warning::AssumedExit(_) => "出口的位置是猜的，不對請拖曳它。".into(),
        Warning::ReadAsPiece { mark, gap } => {
            format!("{}當作了棋子，只有{}是空格。", quoted(mark), quoted(gap))
        }
        Warning::ReadAsEmpty { mark } => {
            format!("棋盤上沒有常見的空格記號，所以把{}當作空格。", quoted(mark))
        }
        Warning::BothEmpty { marks: [first, second] } => {
            format!("{}和{}都當作了空格。", quoted(first), quoted(second))
        }
        Warning::ReadAsSoldiers { mark } => format!("每個{}都當作了一個兵。", quoted(mark)),
        Warning::Skipped { line, text } => {
            format!("文字第 {line} 行的「{}」沒有用上。如果它指定了目標，請核對棋盤。", Plain(text))
        }
        Warning::NamedTarget { label, line, text } => {
            format!("依文字第 {line} 行的「{}」，把 {} 當作目標車。", Plain(text), Plain(label))
        }
        Warning::SecondBoardAsGoal { line } => {
            format!("文字第 {line} 行起的第二個棋盤當作了目標。如果它是另一道題，請一次只給一道。")
        }
        Warning::UnusedOption { setting } => format!("「{}」不適用於這個棋盤。", Plain(setting)),
        Warning::AssumedGap(cell) => {
            format!("有一排少了一個數，所以把{}當作空格；請用 0 表示空格。", place(*cell))
        }
        Warning::NoEmptyCell => "棋盤上沒有空格；請用句點表示空格。".into(),
        Warning::AlreadySolved => "目標已經在出口了，請核對目標和出口。".into(),
        Warning::TwoReadings { .. } => "這段文字有兩種讀法，請核對棋盤。".into(),
    }
}

fn question(guess: &Guess) -> String {
    let piece = name(&PieceName::Outlined(guess.kind, None));
    match guess.suspect.repair {
        Repair::Redraw(_) => format!("{piece}其實是虛線畫的那樣嗎？"),
        Repair::Remove => format!("{piece}是不是多畫了？"),
        Repair::Aim(_) if guess.is_target => "出口其實在虛線箭頭那裡嗎？".into(),
        Repair::Aim(_) => format!("其實是{piece}要從虛線箭頭那裡出去嗎？"),
    }
}

fn lost(loss: Loss) -> String {
    match loss {
        Loss::Piece => "已刪除一個棋子。".into(),
        Loss::CutOff(pieces) => format!("有 {pieces} 個棋子放不下，已去掉。"),
        Loss::Everything => "棋盤已清空。".into(),
        Loss::Arrangement => "卡片已重新擺放。".into(),
    }
}

fn name(piece: &PieceName) -> String {
    match piece {
        PieceName::Person(person) => Traditional.person(*person).into(),
        PieceName::Card(person, card) => {
            format!("{}（{}）", Traditional.person(*person), card.letter())
        }
        PieceName::Coloured(kind, colour) => {
            format!("{}{}", Traditional.colour(*colour), noun(*kind))
        }
        PieceName::Starred(kind) => format!("★ {}", noun(*kind)),
        PieceName::Outlined(kind, colour) => {
            let colour = colour.map_or("", |colour| Traditional.colour(colour));
            format!("這{}{colour}{}", measure_word(*kind), noun(*kind))
        }
        PieceName::Marked(kind) => format!("帶 ◆ 的{}", noun(*kind)),
        PieceName::Numbered(kind, number) => format!("{number} 號{}", noun(*kind)),
        PieceName::At(kind, colour, cell) => {
            let colour = colour.map_or("", |colour| Traditional.colour(colour));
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
        Some(Kind::Car) => "小車",
        Some(Kind::Truck) => "卡車",
        Some(Kind::Wall) => "牆",
        Some(Kind::Soldier) => "兵",
        Some(Kind::Tile) => "數字方塊",
        Some(Kind::General) => "大將",
        Some(Kind::Big | Kind::Card) | None => "棋子",
    }
}

fn measure_word(kind: Option<Kind>) -> &'static str {
    match kind {
        Some(Kind::Car | Kind::Truck) => "輛",
        Some(Kind::Wall) => "堵",
        Some(Kind::General) => "位",
        Some(Kind::Soldier | Kind::Tile | Kind::Big | Kind::Card) | None => "個",
    }
}

fn toward(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "往上",
        Direction::Right => "往右",
        Direction::Down => "往下",
        Direction::Left => "往左",
    }
}

fn place(cell: Cell) -> String {
    format!("第 {} 排第 {} 格", cell.row + 1, cell.col + 1)
}

fn problem(problem: &Problem) -> String {
    format!("{}。", cause(problem))
}

fn cause(problem: &Problem) -> String {
    match problem {
        Problem::Empty => "沒有可讀的內容：文字裡找不到棋盤".into(),
        Problem::TooLong => "文字超過了 64 kB 的上限".into(),
        Problem::TooMuchText { rows, characters } => format!("文字超過了 {rows} 行或 {characters} 字的上限"),
        Problem::TooManySettings { most } => format!("文字裡的設定超過了 {most} 條"),
        Problem::BadJson { line } => format!("文字第 {line} 行：不是有效的 JSON"),
        Problem::Disagreement { line, earlier } => format!("文字第 {line} 行的設定與第 {earlier} 行矛盾"),
        Problem::UnusedSetting { line, setting } => format!("文字第 {line} 行：「{}」不適用於這個棋盤", Plain(setting)),
        Problem::NotText => "這是圖片或別的檔案，不是文字".into(),
        Problem::UnknownForm => {
            "不認識這種寫法。可以用字母或數字排成的棋盤（每格一個記號），或者帶有 car、orientation、col、row、length 各欄的清單".into()
        }
        Problem::LongLabel { line, label } => {
            format!("文字第 {line} 行：「{}」不是一格；每個記號只能是一個字元", Plain(label))
        }
        Problem::NotUnderstood { line, text } => {
            format!("文字第 {line} 行：看不懂「{}」", Plain(text))
        }
        Problem::SecondBoard { line } => {
            format!("文字第 {line} 行起還有第二個棋盤，一次只能讀一個")
        }
        Problem::UnevenRow { row, cells, expected, .. } => {
            format!("第 {row} 排有 {cells} 格，其他排是 {expected} 格")
        }
        Problem::CellCount { line, cells, expected } => {
            format!("文字第 {line} 行：棋盤有 {cells} 格，應為 {expected} 格")
        }
        Problem::NotSquare { line, cells } => format!("文字第 {line} 行：{cells} 格排不成正方形。請每排寫一行。"),
Problem::NotStatedSize { found, stated } => format!(
            "棋盤有 {} 橫排、{} 直排，與寫明的 {} 橫排、{} 直排不符",
            found.rows, found.cols, stated.rows, stated.cols
        ),
        Problem::UnclearEdges { line } => {
            format!("文字第 {line} 行起有空白儲存格，看不出棋盤的邊界；請用句點表示空格")
        }
        Problem::UnclearExit { line } => {
            format!("文字第 {line} 行提到了另一個出口；請單獨寫一行，例如「出口：左」")
        }
        Problem::BadExit { line, value } => {
            format!("文字第 {line} 行：出口是「{}」，應為上、右、下或左", Plain(value))
        }
        Problem::NoSuchTarget { label } => format!("指定的目標是 {}，但沒有這個棋子", Plain(label)),
        Problem::NoSuchLane { lane } => format!("這個棋盤的出口不能在第 {} 條車道", lane + 1),
        Problem::UnknownMark { mark, cell } => {
            format!("看不懂{}的「{}」", place(*cell), Plain(&mark.to_string()))
        }
        Problem::Bent { label, cell } => {
            format!("{} 不是直的：它在{}拐了彎", Plain(label), place(*cell))
        }
        Problem::TwoPlaces { label, first, second } => {
            format!("{} 出現在兩個地方：{}和{}", Plain(label), place(*first), place(*second))
        }
        Problem::StrayFiller { cell } => format!("{}的 1 不屬於任何一輛車", place(*cell)),
        Problem::MissingFiller { start, cell } => {
            format!("從{}開始的車，在{}應該是 1", place(*start), place(*cell))
        }
        Problem::EmptyLane { is_row, lane } => {
            let (lane, which) = (lane + 1, if *is_row { "橫排沒有橫放" } else { "直排沒有直放" });
            format!("沒有目標車：正對出口的第 {lane} {which}的車")
        }
        Problem::MissingColumn { line, column } => {
            format!("文字第 {line} 行：清單缺少「{}」欄", column.heading())
        }
        Problem::BadField { line, column, value } => {
            let wanted = match *column {
                Column::Orientation => " H 或 V",
                Column::Label => "車的名字",
                Column::Col | Column::Row | Column::Length => "從 1 起的整數",
            };
            format!("文字第 {line} 行：{} 是「{}」，應為{wanted}", column.heading(), Plain(value))
        }
Problem::BadGoal { line } => format!("文字第 {line} 行：目標應為「空格在最後」「空格在最前」「螺旋」，或者同樣這些數字的另一種排法"),
        Problem::Fault(fault) => fault_cause(fault),
    }
}

fn fault_cause(fault: &Fault) -> String {
    match fault {
        Fault::Size { toy, size } => {
            let rule = match toy {
                Toy::Cars => "塞車時間每邊是 4 到 9 格",
                Toy::Tiles => "數字推盤每邊是 2 到 6 格",
                Toy::Swap => "卡片換位每邊是 2 到 5 格",
                Toy::Klotski => "華容道是 5 橫排、4 直排，或者橫過來放",
            };
            format!("棋盤有 {} 橫排、{} 直排，但{rule}", size.rows, size.cols)
        }
        Fault::Shape { toy, label, rect } => {
            let rule = match toy {
                Toy::Cars => "小車應佔一排 2 格，卡車 3 格",
                Toy::Tiles => "數字方塊只佔 1 格",
                Toy::Swap => "卡片只佔 1 格",
                Toy::Klotski => "華容道的棋子最大是 2×2",
            };
            let (start, label) = (place(rect.origin()), Plain(label));
            format!("{start}的 {label} 佔了 {}×{} 格，但{rule}", rect.height, rect.width)
        }
        Fault::OffBoard { rect } => format!("{}的車超出了棋盤", place(rect.origin())),
        Fault::Overlap { earlier, later, cell } => {
            format!("{} 和 {} 在{}重疊", Plain(later), Plain(earlier), place(*cell))
        }
        Fault::NumberTwice { number, first, second, missing } => {
            let missing = missing.map(|missing| format!("，卻少了 {missing}")).unwrap_or_default();
            format!("{number} 出現了兩次：{}和{}{missing}", place(*first), place(*second))
        }
        Fault::StrayNumber { label, cell, highest } => {
            format!("{}的 {} 不在 1 到 {highest} 之內", place(*cell), Plain(label))
        }
        Fault::MissingNumber { number } => format!("少了數字 {number}"),
        Fault::NoTarget => "沒有目標車：既沒有 X，也沒有 A".into(),
        Fault::TargetOutOfLane { label, rect, .. } => {
            format!("{}的目標車 {} 沒有對準出口", place(rect.origin()), Plain(label))
        }
        Fault::NoBigPiece => "沒有 2×2 的曹操".into(),
        Fault::SecondBigPiece { rect } => format!("{}有第二個 2×2 的棋子", place(rect.origin())),
        Fault::MissingCard { card } => format!("沒有標為 {} 的卡片", card.letter()),
        Fault::CardTwice { card, first, second } => {
            format!("有兩張卡片都標為 {}：{}和{}", card.letter(), place(*first), place(*second))
        }
        Fault::NoGap => "沒有空位，卡片動不了；請用句點表示空位".into(),
    }
}
