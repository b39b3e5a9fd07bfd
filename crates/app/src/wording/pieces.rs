//! What pieces are called. A colour is never named unless the user has confirmed it.

use unjam_core::{Cell, Colour, General, Kind, Layout, Toy};

use super::{Language, say};

const CHINESE_COLOURS: [&str; Colour::ALL.len()] = [
    "红色",
    "橙色",
    "黄色",
    "浅绿色",
    "绿色",
    "橄榄色",
    "青色",
    "天蓝色",
    "蓝色",
    "紫色",
    "粉色",
    "棕色",
    "米色",
    "灰色",
    "白色",
];

pub fn colour(colour: Colour, language: Language) -> &'static str {
    language.pick([colour.name(), CHINESE_COLOURS[colour as usize]])
}

pub fn general(general: General, language: Language) -> &'static str {
    language.pick([general.name(), general.chinese_name()])
}

/// The noun, and in Chinese its measure word.
fn noun(kind: Option<Kind>, language: Language) -> (&'static str, &'static str) {
    let (english, chinese, measure) = match kind {
        Some(Kind::Car) => ("car", "小车", "辆"),
        Some(Kind::Truck) => ("truck", "卡车", "辆"),
        Some(Kind::Wall) => ("wall", "墙", "堵"),
        Some(Kind::Soldier) => ("soldier", "兵", "个"),
        Some(Kind::General) => ("general", "大将", "位"),
        Some(Kind::Big | Kind::Card) | None => ("piece", "棋子", "个"),
    };
    (language.pick([english, chinese]), measure)
}

/// The English and Chinese names of a piece that is a person.
fn person(layout: &Layout, index: usize) -> Option<[&'static str; 2]> {
    let names = |general: General| [general.name(), general.chinese_name()];
    match layout.kind(index)? {
        Kind::Big => Some(["Cao Cao", "曹操"]),
        Kind::Card if layout.target() == Some(index) => Some(names(General::GuanYu)),
        Kind::Card => Some(names(General::ZhangFei)),
        _ => layout.pieces[index].general.map(names),
    }
}

fn card_letter(layout: &Layout, index: usize) -> &'static str {
    if layout.target() == Some(index) { "A" } else { "B" }
}

/// A name that picks the piece out with no help from a highlight, such as "blue truck".
fn own_name(layout: &Layout, index: usize, language: Language) -> Option<String> {
    let kind = layout.kind(index);
    let (noun, _) = noun(kind, language);
    let has_double = |colour: &Colour| {
        let is_double =
            |other| layout.kind(other) == kind && layout.pieces[other].colour == Some(*colour);
        (0..layout.pieces.len()).any(|other| other != index && is_double(other))
    };
    if let Some(name) = person(layout, index).map(|names| language.pick(names)) {
        let letter = card_letter(layout, index);
        let is_card = kind == Some(Kind::Card);
        return Some(if is_card {
            say!(language, "{name} ({letter})", "{name}（{letter}）")
        } else {
            name.into()
        });
    }
    if let Some(unique) = layout.pieces[index].colour.filter(|it| !has_double(it)) {
        let colour = colour(unique, language);
        return Some(say!(language, "{colour} {noun}", "{colour}{noun}"));
    }
    (layout.target() == Some(index)).then(|| say!(language, "the ★ {noun}", "★ {noun}"))
}

pub(crate) fn has_own_name(layout: &Layout, index: usize) -> bool {
    own_name(layout, index, Language::English).is_some()
}

/// The piece that a step moves, which is highlighted.
pub(super) fn subject(layout: &Layout, index: usize, language: Language) -> String {
    own_name(layout, index, language).unwrap_or_else(|| {
        let (noun, measure) = noun(layout.kind(index), language);
        match layout.pieces[index].colour.map(|it| colour(it, language)) {
            Some(colour) => say!(language, "this {colour} {noun}", "这{measure}{colour}{noun}"),
            None => say!(language, "this {noun}", "这{measure}{noun}"),
        }
    })
}

/// The piece that a step makes room for, which is marked if it has no name.
pub(super) fn object(layout: &Layout, index: usize, language: Language) -> String {
    let (noun, _) = noun(layout.kind(index), language);
    match own_name(layout, index, language) {
        Some(name)
            if name.starts_with(|it: char| it.is_ascii_lowercase())
                && !name.starts_with("the ") =>
        {
            format!("the {name}")
        }
        Some(name) => name,
        None => say!(language, "the {noun} marked ◆", "带 ◆ 的{noun}"),
    }
}

/// The piece with no highlight to help: by its name, or else by its kind and letter.
pub(super) fn listed(layout: &Layout, index: usize, language: Language) -> String {
    own_name(layout, index, language).unwrap_or_else(|| {
        let (noun, _) = noun(layout.kind(index), language);
        let piece = &layout.pieces[index];
        let has_letter = layout.toy == Toy::Cars && !piece.is_wall;
        if has_letter { format!("{noun} {}", unjam_core::Plain(&piece.label)) } else { noun.into() }
    })
}

/// What is written on a piece, large and small.
pub fn captions(layout: &Layout, index: usize, language: Language) -> [String; 2] {
    let in_english = |text: &str| language.pick([text, ""]).to_owned();
    match (layout.kind(index), person(layout, index)) {
        (Some(Kind::Card), Some(names)) => {
            [card_letter(layout, index).into(), language.pick(names).into()]
        }
        (_, Some([english, chinese])) => [chinese.into(), in_english(english)],
        (Some(Kind::Soldier), _) => ["兵".into(), String::new()],
        (Some(Kind::General), _) => ["将".into(), String::new()],
        (Some(Kind::Wall), _) => Default::default(),
        _ if layout.target() == Some(index) => ["★".into(), String::new()],
        _ => [layout.pieces[index].label.chars().take(2).collect(), String::new()],
    }
}

pub(super) fn place(cell: Cell, language: Language) -> String {
    let (row, col) = (cell.row + 1, cell.col + 1);
    say!(language, "row {row}, column {col}", "第 {row} 行第 {col} 列")
}

/// A cell and the piece on it, for a screen reader.
pub fn cell(layout: &Layout, cell: Cell, piece: Option<usize>, language: Language) -> String {
    let place = super::capitalised(&place(cell, language));
    let content = match piece {
        Some(index) => listed(layout, index, language),
        None => language.pick(["empty", "空"]).into(),
    };
    say!(language, "{place}: {content}", "{place}：{content}")
}
