//! Version 2 differs from version 3 in only a few fields, so its JSON is rewritten.

use serde_json::Value;

/// Takes an object. A damaged field stays damaged under its new name.
pub fn upgraded(mut stored: Value) -> Value {
    stored["screen"] = match stored["playing"].take() {
        Value::Bool(true) => "player".into(),
        Value::Bool(false) | Value::Null => "editor".into(),
        damaged => damaged,
    };
    stored
}
