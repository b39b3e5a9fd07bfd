//! The positions at each depth as bars, with the solution's way through them.

use unjam_core::Layer;

/// These are the sides of the chart's `viewBox`.
const WIDTH: usize = 6400;
const HEIGHT: usize = 3000;
/// A layer of a few positions would otherwise not show.
const LEAST_HEIGHT: usize = 30;

pub fn chart(layers: &[Layer]) -> String {
    let most = layers.iter().map(|layer| layer.positions).max().unwrap_or(1);
    let scaled = |positions: usize| positions * HEIGHT / most;
    let (mut bars, mut way) = (String::new(), Vec::new());
    for (depth, &Layer { positions, on_the_way }) in layers.iter().enumerate() {
        let [left, right] = [depth, depth + 1].map(|edge| edge * WIDTH / layers.len());
        let (gap, height) = ((right - left) / 10, scaled(positions).max(LEAST_HEIGHT));
        let (x, y, width) = (left + gap, HEIGHT - height, right - left - 2 * gap);
        bars += &format!(
            r#"<rect class="bar" data-positions="{positions}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#
        );
        way.push((
            (left + right) / 2,
            HEIGHT - height * on_the_way / positions - height / (2 * positions),
        ));
    }
    let points: String = way.iter().map(|(x, y)| format!("{x},{y} ")).collect();
    let dot =
        |(x, y): &(usize, usize)| format!(r#"<circle class="stop" cx="{x}" cy="{y}" r="90"/>"#);
    let ends: String = way.first().into_iter().chain(way.last()).map(dot).collect();
    format!(r#"{bars}<polyline class="solution" points="{points}"/>{ends}"#)
}
