//! Places the picture in its dialog, with the handles and outlines on it.

use unjam_app::ViewerView;
use web_sys::Element;

use super::paths::{number, polygons};
use crate::dom::{self, Changes};
use crate::elements::Elements;

pub fn draw(elements: &Elements, viewer: Option<&ViewerView>) {
    for (corner, handle) in dom::all("#viewer button").enumerate() {
        handle.flag("hidden", viewer.is_none());
        if let Some([x, y]) = viewer.map(|viewer| viewer.handles[corner].map(number)) {
            handle.style("left", &format!("{x}px")).style("top", &format!("{y}px"));
        }
    }
    elements.outlines.set("d", &polygons(viewer.map_or(&[], |viewer| &viewer.outlines)));
    let doubtful = viewer.map_or(&[][..], |viewer| &viewer.doubtful_outlines);
    elements.doubtful_outlines.set("d", &polygons(doubtful));
    if let Some(ViewerView { matrix, .. }) = viewer {
        let picture: &Element = &elements.picture;
        picture.style("transform", &format!("matrix({})", matrix.map(number).join(",")));
    }
}
