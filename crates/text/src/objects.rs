//! A list of cars as JSON objects, which is rewritten as the table that it stands for.

use crate::error::{Column, Problem};
use crate::tidy::Line;

struct Object {
    line: usize,
    /// Names and values, without their quotes.
    pairs: Vec<(String, String)>,
}

/// Any other text comes back as it is.
pub fn as_list(lines: Vec<Line>) -> Result<Vec<Line>, Problem> {
    let has_objects = |line: &Line| line.text.contains('{');
    if !lines.iter().any(has_objects) {
        return Ok(lines);
    }
    let line = |number: usize, text: String| Line { number, text, comment: String::new() };
    // What stands outside the objects may be a setting or a title, a pair to a line.
    let (mut objects, mut outside) = (Vec::new(), Vec::new());
    let mut pending: Vec<(usize, &str)> = Vec::new();
    let mut is_innermost = false;
    for Line { number, text, comment } in &lines {
        outside.push(Line { number: *number, text: String::new(), comment: comment.clone() });
        for part in text.split_inclusive(['{', '}', ',']) {
            pending.push((*number, part.trim_end_matches(['{', '}', ','])));
            if part.ends_with('}') && is_innermost {
                let pairs = pending.drain(..).filter_map(|(_, pair)| pair.split_once([':', '=']));
                let bare = |text: &str| text.trim_matches([' ', '\t', '"', '\'']).to_owned();
                objects.push(Object {
                    line: *number,
                    pairs: pairs.map(|(name, value)| (bare(name), bare(value))).collect(),
                });
            }
            if part.ends_with(['{', '}']) {
                is_innermost = part.ends_with('{');
                outside.extend(pending.drain(..).map(|(number, text)| line(number, text.into())));
            }
        }
    }
    outside.extend(pending.drain(..).map(|(number, text)| line(number, text.into())));

    let names = |object: &Object| {
        object.pairs.iter().map(|(name, _)| name.to_ascii_lowercase()).collect::<Vec<_>>()
    };
    let Some(first) = objects.first().filter(|first| first.pairs.len() >= 3) else {
        return Ok(lines);
    };
    let header = names(first);
    let has_every_column = Column::ALL
        .iter()
        .all(|column| header.iter().any(|name| column.headings().contains(&name.as_str())));
    if !has_every_column {
        return if objects.len() > 1 { Err(Problem::UnknownForm) } else { Ok(lines) };
    }
    outside.push(line(first.line, header.join("\t")));
    for object in &objects {
        let own = names(object);
        if let Some(extra) = own.iter().find(|name| !header.contains(name)) {
            return Err(Problem::not_understood(object.line, extra));
        }
        let value = |name: &String| {
            own.iter().position(|own| own == name).map_or("", |place| &object.pairs[place].1)
        };
        outside.push(line(object.line, header.iter().map(value).collect::<Vec<_>>().join("\t")));
    }
    Ok(outside)
}
