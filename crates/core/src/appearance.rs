//! What a piece looks like on the floor. The search ignores it; the steps name it.

/// Links number these in order, so new ones go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Red,
    Orange,
    Yellow,
    LightGreen,
    Green,
    Olive,
    Teal,
    SkyBlue,
    Blue,
    Purple,
    Pink,
    Brown,
    Beige,
    Grey,
    White,
}

impl Colour {
    pub const ALL: [Self; 15] = [
        Self::Red,
        Self::Orange,
        Self::Yellow,
        Self::LightGreen,
        Self::Green,
        Self::Olive,
        Self::Teal,
        Self::SkyBlue,
        Self::Blue,
        Self::Purple,
        Self::Pink,
        Self::Brown,
        Self::Beige,
        Self::Grey,
        Self::White,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Orange => "orange",
            Self::Yellow => "yellow",
            Self::LightGreen => "light green",
            Self::Green => "green",
            Self::Olive => "olive",
            Self::Teal => "teal",
            Self::SkyBlue => "sky blue",
            Self::Blue => "blue",
            Self::Purple => "purple",
            Self::Pink => "pink",
            Self::Brown => "brown",
            Self::Beige => "beige",
            Self::Grey => "grey",
            Self::White => "white",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| colour.name().eq_ignore_ascii_case(name))
    }
}

/// Klotski's five generals. Links number these in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum General {
    GuanYu,
    ZhangFei,
    ZhaoYun,
    MaChao,
    HuangZhong,
}

impl General {
    pub const ALL: [Self; 5] =
        [Self::GuanYu, Self::ZhangFei, Self::ZhaoYun, Self::MaChao, Self::HuangZhong];

    pub fn name(self) -> &'static str {
        ["Guan Yu", "Zhang Fei", "Zhao Yun", "Ma Chao", "Huang Zhong"][self as usize]
    }

    pub fn chinese_name(self) -> &'static str {
        ["关羽", "张飞", "赵云", "马超", "黄忠"][self as usize]
    }

    /// The general whose name holds this character, in either script.
    pub fn from_label(label: &str) -> Option<Self> {
        const CHARACTERS: [&str; 5] = ["关關羽", "张張飞飛", "赵趙云雲", "马馬超", "黄黃忠"];
        let character = label.chars().next()?;
        Self::ALL.into_iter().find(|&general| CHARACTERS[general as usize].contains(character))
    }
}
