//! The small pictures of the tray.

use unjam_app::{Chip, Tool};
use unjam_core::{Kind, Role, Size, Toy};

pub fn icon(toy: Toy, tool: Tool) -> String {
    let symbol = |view_box: &str, name: &str, angle: i32| {
        format!(
            r##"<svg viewBox="{view_box}"><use href="#{name}" transform="rotate({angle})"/></svg>"##
        )
    };
    let Tool::Piece(shape) = tool else { return symbol("-45 -45 190 190", "gate", 0) };
    match (toy.rules().kind_of(shape, Role::Plain), shape.bounds().is_horizontal()) {
        (Some(Kind::Car), true) => symbol("-25 -50 250 200", "car", 0),
        (Some(Kind::Car), false) => symbol("-150 -15 200 230", "car", 90),
        (Some(Kind::Truck), true) => symbol("0 -50 300 200", "truck", 0),
        (Some(Kind::Truck), false) => symbol("-200 0 300 300", "truck", 90),
        (Some(Kind::Wall) | None, _) => symbol("-45 -45 190 190", "wall", 0),
        (Some(Kind::Card | Kind::Soldier | Kind::General | Kind::Big | Kind::Tile), _) => {
            tile(shape)
        }
    }
}

/// A vehicle of a box, standing upright.
pub fn chip(&Chip { kind, paint, is_target, .. }: &Chip) -> String {
    let (name, top) = if kind == Kind::Truck { ("truck", 0) } else { ("car", -50) };
    let star = if is_target {
        r#"<text class="caption" x="-50" y="87" font-size="64">★</text>"#
    } else {
        ""
    };
    format!(
        r##"<svg viewBox="-100 {top} 100 300" data-paint="{paint}" aria-hidden="true"><use href="#{name}" transform="rotate(90)"/>{star}</svg>"##
    )
}

fn tile(shape: Size) -> String {
    let (width, height) = (2 + 18 * shape.cols, 2 + 18 * shape.rows);
    let (x, y, radius) = (24 - width / 2, 24 - height / 2, 4 + shape.rows.min(shape.cols));
    format!(
        r#"<svg viewBox="0 0 48 48"><rect class="tile" x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}"/></svg>"#
    )
}
