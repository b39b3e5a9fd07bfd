//! Version 1 has a `recent` of bare links and one `progress`, which is that of the toy that is
//! showing. Its JSON is rewritten as version 3.

use serde_json::{Value, json};

use crate::import::link;

/// Takes an object. A damaged field stays damaged under its new name.
pub fn upgraded(mut stored: Value) -> Value {
    let progress = stored["progress"].take();
    let toy = stored["toy"].as_str().and_then(|name| name.parse().ok()).unwrap_or_default();
    let is_showing = |board: &&Value| {
        board["link"].as_str().and_then(link::layout).is_some_and(|layout| layout.toy() == toy)
    };
    let showing = stored["boards"].as_array().into_iter().flatten().find(is_showing).cloned();
    stored["screen"] = match &progress["showing"] {
        Value::Bool(true) => "player".into(),
        Value::Bool(false) | Value::Null => "editor".into(),
        damaged => damaged.clone(),
    };
    if stored["recent"].is_null() {
        stored["recent"] = json!([]);
    }
    if let Some(recent) = stored["recent"].as_array_mut() {
        recent.iter_mut().for_each(|link| *link = json!({ "board": { "link": link.take() } }));
        if let Some(board) = showing.filter(|_| !progress.is_null()) {
            recent.retain(|other| other["board"]["link"] != board["link"]);
            // With no `shortest_from`, none of the plan is trusted. It may hold a move made by mistake.
            recent.insert(0, json!({ "board": board, "place": progress }));
        }
    }
    stored
}
