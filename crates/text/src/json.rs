//! JSON objects, which are rewritten as the lines that they stand for: a list's header and
//! entries, or a board under its name.

use serde_json::{Deserializer, Map, Value};

use crate::lines::{Line, plain};
use crate::problem::{Column, Problem};

/// A list's five columns, and room for a colour and notes.
const MOST_COLUMNS: usize = 12;
/// The shortest text that may be a board.
const SHORTEST_BOARD: usize = 6;

/// `None` for a text that has no objects. Plain arrays need nothing more than the tokeniser.
pub fn as_lines<'a>(lines: &[Line<'a>]) -> Option<Result<Vec<Line<'a>>, Problem>> {
    let first = lines.iter().position(|line| line.text.contains(['{', '[']))?;
    let joined =
        lines[first..].iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n");
    // Python prints its dictionaries with single quotes.
    let joined = if joined.contains('"') { joined } else { joined.replace('\'', "\"") };
    let (before, data) = joined.split_at(joined.find(['{', '['])?);
    let (_, object) = data.split_once('{')?;
    let (name, _) = object.split_once(':')?;
    if name.contains([',', '}']) {
        return None;
    }
    let mut stream = Deserializer::from_str(data).into_iter();
    let mut values: Vec<Value> = Vec::new();
    let mut rest = data;
    while rest.trim_start().starts_with(['{', '[']) {
        match stream.next()? {
            Ok(value) => values.push(value),
            Err(error) => {
                let line = lines
                    .get(first + error.line().saturating_sub(1))
                    .unwrap_or(&lines[first])
                    .number;
                return Some(Err(Problem::BadJson { line }));
            }
        }
        rest = &data[stream.byte_offset()..];
    }
    let made = |text: String, comment: String| Line {
        text: plain(&text, &[]),
        comment,
        written: "",
        ..lines[first]
    };
    let mut rewritten = lines[..first].to_vec();
    rewritten.push(made(before.into(), String::new()));
    let mut add = |text, comment| rewritten.push(made(text, comment));
    if let Err(problem) = rewrite("", &Value::Array(values), lines[first].number, &mut add) {
        return Some(Err(problem));
    }
    // The data's own lines keep their comments, and what follows it stays as it was.
    let mut after = rest.trim_start_matches([';', ')']).rsplit('\n');
    let start = rewritten.len();
    for line in lines[first..].iter().rev() {
        rewritten.push(Line {
            text: after.next().unwrap_or_default().into(),
            comment: line.comment.clone(),
            ..*line
        });
    }
    rewritten[start..].reverse();
    Some(Ok(rewritten))
}

fn rewrite(
    name: &str,
    value: &Value,
    line: usize,
    add: &mut impl FnMut(String, String),
) -> Result<(), Problem> {
    let is_car = |item: &Value| {
        item.as_object()
            .is_some_and(|car| car.keys().filter(|key| Column::named(key).is_some()).count() >= 3)
    };
    match value {
        Value::Array(items) if !items.is_empty() && items.iter().all(is_car) => {
            return table(&Vec::from_iter(items.iter().filter_map(Value::as_object)), line, add);
        }
        Value::Array(items) if items.iter().any(|item| item.is_object() || item[0].is_object()) => {
            return items.iter().try_for_each(|item| rewrite(name, item, line, add));
        }
        Value::Object(fields) => {
            return fields.iter().try_for_each(|(name, field)| rewrite(name, field, line, add));
        }
        Value::Array(items) if items.len() > 1 && (items.len() > 2 || !items[0].is_number()) => {
            add(format!("{name}: {value}"), String::new())
        }
        Value::String(text)
            if (text.len() >= SHORTEST_BOARD || text.contains('/'))
                && (["board", "grid", "start", "initial", "puzzle", "tiles"].contains(&name)
                    || name == "goal" && text.contains('/')) =>
        {
            add(format!("{name}: {value}"), String::new());
        }
        // Like any comment, this may be a setting, and is otherwise skipped with care.
        _ => add(String::new(), format!("{name}: {value}")),
    }
    Ok(())
}

fn table(
    cars: &[&Map<String, Value>],
    line: usize,
    add: &mut impl FnMut(String, String),
) -> Result<(), Problem> {
    let header: Vec<&str> = cars[0].keys().map(String::as_str).take(MOST_COLUMNS).collect();
    add(header.join("\t"), String::new());
    for car in cars {
        if let Some(extra) = car.keys().find(|name| !header.contains(&name.as_str())) {
            return Err(Problem::NotUnderstood { line, text: extra.clone() });
        }
        let field = |name: &&str| match car.get(*name) {
            None | Some(Value::Null) => String::new(),
            Some(Value::String(text)) => {
                format!("\"{}\"", text.replace('"', "\"\"").replace(['\n', '\r'], " "))
            }
            Some(other) => other.to_string(),
        };
        add(header.iter().map(field).collect::<Vec<_>>().join("\t"), String::new());
    }
    Ok(())
}
