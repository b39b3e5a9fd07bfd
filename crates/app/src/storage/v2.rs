//! Version 2 differs from version 3 in only a few fields, so its JSON is rewritten.

use serde_json::{Map, Value};

/// Takes an object. A damaged field stays damaged under its new name.
pub fn upgraded(mut stored: Value) -> Value {
    stored["screen"] = match stored["playing"].take() {
        Value::Bool(true) => "player".into(),
        Value::Bool(false) | Value::Null => "editor".into(),
        damaged => damaged,
    };
    let records = stored["recent"].as_array_mut().into_iter().flatten();
    let places = records.filter_map(Value::as_object_mut).flat_map(|record| record.values_mut());
    places.filter_map(Value::as_object_mut).for_each(make_a_game);
    stored
}

/// A new puzzle had its level until its first hint. The plan of number tiles was not the shortest.
fn make_a_game(place: &mut Map<String, Value>) {
    let Some(level) = place.remove("unaided").filter(|level| !level.is_null()) else { return };
    let is_shortest = place.get("shortest_from").is_some_and(|from| from == 0)
        && place.get("quality").is_none_or(|quality| quality == "shortest")
        && place.get("count").is_some_and(|count| count == "moves");
    let steps = place.get("steps").and_then(Value::as_str).filter(|_| is_shortest);
    let best = steps.map(|steps| steps.split(' ').count());
    let game = [("level".into(), level), ("best".into(), best.into())];
    place.insert("game".into(), Map::from_iter(game).into());
}
