//! Draws what a game has around its board: the scenery, the score and the finish.

use unjam_app::shapes::Spot;
use unjam_app::{Child, Prize, Scene, Score};
use wasm_bindgen::prelude::*;

use crate::art::{frame, scenery};
use crate::dom::{self, Changes};
use crate::elements::Elements;

#[wasm_bindgen(raw_module = "./on-demand.js")]
extern "C" {
    /// What refers to the artwork shows by itself once that has come.
    #[wasm_bindgen(js_name = loadGameArt)]
    pub fn load_art();
}

pub fn face(child: Child) -> String {
    let name: &str = child.into();
    format!(
        r##"<svg class="portrait" viewBox="-50 -52 100 100" aria-hidden="true"><use href="#{name}"/></svg>"##
    )
}

/// With `None`, it is the toy's own car, in this paint.
pub fn vehicle(vehicle: Option<Prize>, paint: &str) -> String {
    let name = vehicle.map_or("car", <&str>::from);
    format!(
        r##"<svg class="side-on" viewBox="0 0 200 100" data-paint="{paint}" aria-hidden="true"><use href="#{name}"/></svg>"##
    )
}

pub fn draw_scenery(elements: &Elements, scene: &Scene, former: Option<&Scene>) {
    let setting = |scene: &Scene| (scene.scenery, scene.toy, scene.size, scene.exit);
    if former.is_some_and(|former| setting(former) == setting(scene)) {
        return;
    }
    dom::all("body").for_each(|body| _ = body.set_if("data-scenery", scene.scenery));
    elements.stage.set_if("data-scene", scene.scenery);
    let side = scene.scenery.and(scene.exit).map(|exit| exit.side.side_name());
    elements.page.set_if("data-road", side);
    let markup =
        scene.scenery.map(|it| scenery::around_board(it, scene.toy, scene.size, scene.exit));
    elements.scenery.set("viewBox", &frame::view_box(scene.size));
    elements.scenery.set_inner_html(&markup.unwrap_or_default());
}

pub fn draw_score(elements: &Elements, score: Option<&Score>) {
    let stars = score.and_then(|score| score.stars).map(|stars| stars.to_string());
    elements.award.set_if("data-stars", stars.as_deref()).set_if("data-lit", stars.as_deref());
    let Some(score) = score else { return };
    load_art();
    elements.award.set("aria-label", &score.stars_label);
    elements.puzzle_number.text(&score.number).set("aria-label", &score.heading);
    elements.score.set("aria-label", &score.moves_label);
    elements.moves.text(&score.moves.to_string());
    elements.best.text(&score.best.map(|best| format!("/ {best}")).unwrap_or_default());
    elements.present_player.set_inner_html(&face(score.child));

    if let Some((prize, name)) = &score.prize {
        elements.prize_picture.set_inner_html(&vehicle(Some(*prize), ""));
        elements.prize_name.text(name);
        elements.drive_prize.set("data-value", &(*prize as usize + 1).to_string());
    }
    elements.next_scenery.flag("hidden", score.next_scenery.is_none());
    if let Some((next, words)) = &score.next_scenery {
        let picture = scenery::thing(next, 0, Spot { x: 0, y: 0 }, 100);
        elements.next_scenery.set("data-scenery", next).set_inner_html(&format!(
            r#"<svg viewBox="-100 -180 200 190" aria-hidden="true">{picture}</svg>"#
        ));
        elements.next_scenery.add("span").text(words);
    }
}
