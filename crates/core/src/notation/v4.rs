//! Version 4, for boards whose pieces are alike or share a label. `docs/interfaces.md` defines it.
//!
//! ```
//! let text = "p=RB/G.&toy=blocks&size=2x2&goal=../.R&lanes=no&like=aa0&labels=RRG";
//! let layout = unjam_core::notation::v4::read(text).expect("it is whole");
//! assert_eq!(layout.groups(), [[0, 1]]);
//! assert_eq!(unjam_core::notation::v4::write(&layout).as_deref(), Some(text));
//! ```

use super::v2::{self, decoded, escaped, value_of};
use super::v3;
use crate::model::{Kind, Layout};

/// The first stands for no group. A board has at most 100 cells, and so 50 groups.
const GROUPS: &str = "0abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// `None` where an earlier version will do.
pub fn write(layout: &Layout) -> Option<String> {
    let mut layout = layout.clone();
    layout.sort();
    let has_blocks = layout.indices_of(Kind::Block).next().is_some();
    let distinct = if has_blocks { layout.with_distinct_labels() } else { layout.clone() };
    if distinct == layout && layout.groups().is_empty() {
        return None;
    }
    let letter = |group: Option<u8>| GROUPS.chars().nth(group.map_or(0, |it| usize::from(it) + 1));
    let like: String =
        layout.pieces.iter().map(|piece| letter(piece.group)).collect::<Option<_>>()?;
    let mut text = v3::write(&distinct).unwrap_or_else(|| v2::write(&distinct)) + "&like=" + &like;
    if distinct != layout {
        let labels = layout.pieces.iter().filter_map(|piece| piece.label.chars().next());
        text += &format!("&labels={}", escaped(&String::from_iter(labels)));
    }
    Some(text)
}

/// `None` unless it is whole. The layout may have faults, but it can be drawn and edited.
pub fn read(text: &str) -> Option<Layout> {
    let mut layout = v3::read(text).or_else(|| v2::read(text))?;
    let like = value_of("like", text)?;
    let members = |letter| Vec::from_iter(like.match_indices(letter).map(|(piece, _)| piece));
    layout.set_groups(&Vec::from_iter(GROUPS.chars().skip(1).map(members)));
    if let Some(labels) = value_of("labels", text) {
        let labels = Vec::from_iter(decoded(labels)?.chars());
        (labels.len() == layout.pieces.len()).then_some(())?;
        for block in Vec::from_iter(layout.indices_of(Kind::Block)) {
            layout.pieces[block].label = labels[block].into();
        }
    }
    let is_whole = like.len() == layout.pieces.len() && like.chars().all(|it| GROUPS.contains(it));
    (is_whole && layout.rules().allows_groups(&layout.groups())).then_some(layout)
}
