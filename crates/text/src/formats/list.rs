//! The `car,orientation,col,row,length` list: one car a line, counting from 1.

use unjam_core::{Cell, Colour, Fault, Layout, Piece, Size, Toy};

use super::Attempt;
use super::letters;
use crate::lines::Line;
use crate::problem::{Column, Problem};
use crate::settings::Settings;
use crate::{marks, scan, tokens};

const COLOUR_COLUMN: [&str; 4] = ["colour", "color", "颜色", "顏色"];
/// Columns that cannot change the answer.
const IDLE_COLUMNS: [&str; 12] = [
    "",
    "#",
    "no",
    "index",
    "note",
    "notes",
    "comment",
    "comments",
    "remark",
    "remarks",
    "description",
    "备注",
];
const SMALLEST_SIDE: i32 = 6;
/// More than any board holds, so a longer list has a fault among these.
const MOST_PIECES: usize = 82;

struct Header {
    delimiter: u8,
    /// Where each `Column` is.
    indices: [usize; 5],
    colour: Option<usize>,
    width: usize,
}

/// The titles above a list, and the list. `None` if the text is not one.
pub fn read<'a>(
    lines: &'a [Line<'a>],
    settings: &Settings,
) -> Result<Option<(&'a [Line<'a>], Attempt)>, Problem> {
    let start =
        lines.iter().enumerate().find_map(|(index, line)| Some((index, recognise(&line.text)?)));
    let Some((index, (delimiter, names))) = start else { return Ok(None) };
    let (titles, line) = (&lines[..index], lines[index].number);
    if scan::grids(titles, settings.size)
        .is_ok_and(|grids| grids[0].size.rows >= 4 && grids[0].size.cols <= 9)
    {
        return Err(Problem::SecondBoard { line });
    }
    let layout = if is_entry(&names) {
        let header = Header { delimiter, indices: [0, 1, 2, 3, 4], colour: None, width: 5 };
        // A title among entries is one that was mistyped.
        let has_as_many_fields = |title: &&Line| {
            fields(&title.text, delimiter).len().abs_diff(5) <= 1 && delimiter != b' '
        };
        if let Some(title) = titles
            .last()
            .filter(has_as_many_fields)
            .filter(|title| title.text.contains(marks::is_number))
        {
            entry(title.number, &fields(&title.text, delimiter), &header)?;
        }
        entries(&lines[index..], &header, settings)?
    } else {
        entries(&lines[index + 1..], &header(line, delimiter, &names)?, settings)?
    };
    let marks = layout.pieces.iter().filter_map(|piece| marks::of_word(&piece.label)).collect();
    Ok(Some((titles, Attempt { layout, marks, ..Attempt::new(Toy::Cars, Size::CELL) })))
}

/// The delimiter and lower-case fields of a line that starts a list.
fn recognise(text: &str) -> Option<(u8, Vec<String>)> {
    // Building a CSV reader is slow, so first look for what any such line has.
    let words: Vec<String> = tokens::words(text).take(MOST_PIECES).map(str::to_owned).collect();
    let is_hopeful =
        words.iter().filter_map(|word| Column::named(word)).count() >= 3 || is_entry(&words);
    if !is_hopeful {
        return None;
    }
    b",;\t| ".iter().find_map(|&delimiter| {
        let names = fields(&text.to_ascii_lowercase(), delimiter);
        let known = names.iter().filter(|name| Column::named(name).is_some()).count();
        (known >= 3 && (delimiter != b' ' || known + 1 >= names.len()) || is_entry(&names))
            .then_some((delimiter, names))
    })
}

/// A list may lack its header.
fn is_entry(fields: &[String]) -> bool {
    let is_number = |field: &String| whole_number(field).is_some();
    fields.len() == 5 && is_horizontal(&fields[1]).is_some() && fields[2..].iter().all(is_number)
}

fn fields(text: &str, delimiter: u8) -> Vec<String> {
    let mut reader = csv_core::ReaderBuilder::new().delimiter(delimiter).build();
    let line = format!("{}\n", text.trim_matches(' '));
    let (mut rest, mut buffer, mut fields) = (line.as_bytes(), vec![0; line.len()], Vec::new());
    while !rest.is_empty() {
        let (_, read, written) = reader.read_field(rest, &mut buffer);
        rest = &rest[read..];
        let field = unquoted(str::from_utf8(&buffer[..written]).unwrap_or_default().trim());
        if delimiter != b' ' || !field.is_empty() {
            fields.push(field.to_owned());
        }
    }
    fields
}

/// Quotes after a space, or single ones, are not the CSV reader's.
fn unquoted(mut field: &str) -> &str {
    while let Some(inner) =
        ['"', '\''].iter().find_map(|&quote| field.strip_prefix(quote)?.strip_suffix(quote))
    {
        field = inner.trim();
    }
    field
}

fn header(line: usize, delimiter: u8, names: &[String]) -> Result<Header, Problem> {
    let mut indices = [0; 5];
    for (index, column) in indices.iter_mut().zip(Column::ALL) {
        let found =
            column.headings().iter().find_map(|alias| names.iter().position(|name| name == alias));
        *index = found.ok_or(Problem::MissingColumn { line, column })?;
    }
    let colour = names.iter().position(|name| COLOUR_COLUMN.contains(&name.as_str()));
    for (index, name) in names.iter().enumerate() {
        let is_idle =
            IDLE_COLUMNS.contains(&name.as_str()) || Column::named(name) == Some(Column::Label);
        if !indices.contains(&index) && colour != Some(index) && !is_idle {
            return Err(Problem::not_understood(line, name));
        }
    }
    Ok(Header { delimiter, indices, colour, width: names.len() })
}

fn entries(lines: &[Line], header: &Header, settings: &Settings) -> Result<Layout, Problem> {
    let mut layout = Layout::empty(settings.toy.unwrap_or_default());
    let is_rule = |line: &Line| line.text.chars().all(|mark| ",;\t |-:+=\"".contains(mark));
    for line in lines.iter().filter(|line| !is_rule(line)) {
        if line.text.trim_start().starts_with('#') && tokens::words(&line.text).count() < 5 {
            continue;
        }
        let fields = fields(&line.text, header.delimiter);
        if fields.iter().filter(|field| Column::named(field).is_some()).count() >= 3 {
            return Err(Problem::SecondBoard { line: line.number });
        }
        let has_extras = fields.iter().skip(header.width).any(|field| !field.is_empty());
        if has_extras || fields.iter().filter(|field| !field.is_empty()).count() < 3 {
            return Err(Problem::not_understood(line.number, &line.text));
        }
        let piece = entry(line.number, &fields, header)?;
        let is_twin = |other: &&Piece| {
            !letters::has_soldiers(layout.toy())
                && !other.is_wall()
                && !piece.is_wall()
                && other.label == piece.label
        };
        if let Some(twin) = layout.pieces.iter().find(is_twin) {
            let (first, second) = (twin.rect.origin(), piece.rect.origin());
            return Err(Problem::TwoPlaces { label: piece.label, first, second });
        }
        layout.pieces.push(piece);
        if layout.pieces.len() > MOST_PIECES {
            return Err(Problem::SecondBoard { line: line.number });
        }
    }
    let ends = layout.pieces.iter().map(|piece| piece.rect.last());
    let side = ends.map(|end| end.row.max(end.col) + 1).max().ok_or(Problem::Empty)?;
    let side = side.max(SMALLEST_SIDE);
    layout.size = settings.size.unwrap_or(Size::new(side, side));
    match layout.pieces.iter().find(|piece| !layout.size.bounds().encloses(piece.rect)) {
        Some(piece) => Err(Problem::Fault(Fault::OffBoard { rect: piece.rect })),
        None => Ok(layout),
    }
}

fn entry(line: usize, fields: &[String], header: &Header) -> Result<Piece, Problem> {
    let field =
        |column: Column| fields.get(header.indices[column as usize]).map_or("", String::as_str);
    let bad = |column: Column| Problem::BadField { line, column, value: field(column).into() };
    let number = |column| {
        whole_number(field(column)).filter(|&number| number > 0).ok_or_else(|| bad(column))
    };
    let origin = Cell::new(number(Column::Row)? - 1, number(Column::Col)? - 1);
    let length = number(Column::Length)?;
    if field(Column::Orientation).eq_ignore_ascii_case("wall") && length == 1 {
        return Ok(Piece::wall(origin));
    }
    let across = Size::new(1, length);
    let shape =
        if is_horizontal(field(Column::Orientation)).ok_or_else(|| bad(Column::Orientation))? {
            across
        } else {
            across.turned()
        };
    let label = Some(field(Column::Label))
        .filter(|label| !label.is_empty())
        .ok_or_else(|| bad(Column::Label))?;
    let colour = header.colour.and_then(|index| colour_named(fields.get(index)?));
    let mut piece = Piece::new(label, shape.at(origin));
    piece.colour = colour;
    Ok(piece)
}

/// Red matters most, since it may show the target.
fn colour_named(name: &str) -> Option<Colour> {
    let is_red = name.starts_with(['红', '紅'])
        || ["#f00", "#ff0000"].contains(&&*name.to_ascii_lowercase());
    name.parse().ok().or(is_red.then_some(Colour::Red))
}

fn is_horizontal(orientation: &str) -> Option<bool> {
    match &*orientation.to_ascii_lowercase() {
        "h" | "horizontal" | "横" | "横向" | "水平" => Some(true),
        "v" | "vertical" | "竖" | "竖向" | "纵" | "纵向" | "垂直" => Some(false),
        _ => None,
    }
}

/// Spreadsheets may write 2 as `2.0` or `2,00`.
fn whole_number(field: &str) -> Option<i32> {
    let (whole, fraction) = field.split_once(['.', ',']).unwrap_or((field, ""));
    let is_whole = fraction.len() < 3 && fraction.chars().all(|digit| digit == '0');
    whole.parse::<u8>().ok().filter(|_| is_whole).map(i32::from)
}
