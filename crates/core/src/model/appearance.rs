//! What a piece looks like on the floor. The search ignores it; the steps name it.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// Links number these in order, so new ones go last.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Colour {
    Red,
    Orange,
    Yellow,
    #[strum(serialize = "light green")]
    LightGreen,
    Green,
    Olive,
    Teal,
    #[strum(serialize = "sky blue")]
    SkyBlue,
    Blue,
    Purple,
    Pink,
    Brown,
    Beige,
    Grey,
    White,
    Black,
}

impl Colour {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The colour that a letter or a Chinese character usually stands for.
    pub fn of_initial(mark: char) -> Option<Self> {
        Some(match mark.to_ascii_uppercase() {
            'R' | '红' | '紅' => Self::Red,
            'O' | '橙' => Self::Orange,
            'Y' | '黄' | '黃' => Self::Yellow,
            'G' | '绿' | '綠' => Self::Green,
            'B' | '蓝' | '藍' => Self::Blue,
            'P' | '紫' => Self::Purple,
            'W' | '白' => Self::White,
            _ => return None,
        })
    }

    /// Spells the colour as a list's `colour` column and the style sheet do.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// Klotski's five generals. Links number these in order.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "title_case", ascii_case_insensitive)]
pub enum General {
    GuanYu,
    ZhangFei,
    ZhaoYun,
    MaChao,
    HuangZhong,
}

impl General {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The name in English, which is also how a `names:` line spells it.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
