//! One call of `window.unjam.solve`, a slice at a time, for `www/app/api-worker.js`.

use js_sys::JsString;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::{Error, Serializer};
use unjam_app::PAGE_BUDGET;
use unjam_core::{Count, Direction, Fallback, Solver, Toy};
use unjam_text::{self as text, Settings};
use unjam_text::{Report, SearchOptions, SolveRequest};
use wasm_bindgen::prelude::*;

#[derive(Deserialize)]
struct Options {
    count: Option<String>,
    exit: Option<String>,
    toy: Option<String>,
    target: Option<String>,
}

/// Bad arguments give the status `invalid`, like a bad text.
#[wasm_bindgen]
pub struct Solving(Result<SolveRequest, String>);

/// It keeps the tables that one call builds for the next.
#[derive(Default)]
#[wasm_bindgen]
pub struct TextSolver(Solver);

#[wasm_bindgen]
impl TextSolver {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn start(&self, text: JsValue, options: JsValue) -> Solving {
        Solving(request(text, options, &self.0))
    }
}

#[wasm_bindgen]
impl Solving {
    /// Does about a millisecond's worth. Gives the result, or `undefined` while there is more.
    pub fn advance(&mut self) -> Result<JsValue, Error> {
        let report = match &mut self.0 {
            Ok(request) => request.advance(),
            Err(message) => Some(Report::Invalid(message.clone())),
        };
        let Some(report) = report else { return Ok(JsValue::UNDEFINED) };
        report.fields().serialize(&Serializer::json_compatible())
    }
}

fn request(text: JsValue, options: JsValue, solver: &Solver) -> Result<SolveRequest, String> {
    let text: JsString = text.dyn_into().map_err(|_| "the puzzle must be given as a string")?;
    if text.length() as usize > text::LIMIT {
        return Err(text::Problem::TooLong.to_string());
    }
    let options: Options =
        serde_wasm_bindgen::from_value(options).map_err(|_| "each option must be a string")?;
    let count = one_of(&Count::ALL, Count::name, "count", options.count)?.unwrap_or_default();
    let settings = Settings {
        side: one_of(&Direction::ALL, Direction::side_name, "exit", options.exit)?,
        toy: one_of(Toy::ALL, Toy::name, "toy", options.toy)?,
        target: options.target,
        ..Settings::default()
    };
    let (puzzle, warnings) =
        text::read_puzzle(&String::from(text), &settings).map_err(|problem| problem.to_string())?;
    let options = SearchOptions { count, budget: PAGE_BUDGET, fallback: Fallback::AtLimit };
    Ok(SolveRequest::new(puzzle, warnings, options, solver))
}

fn one_of<T: Copy>(
    values: &[T],
    name: fn(T) -> &'static str,
    option: &str,
    given: Option<String>,
) -> Result<Option<T>, String> {
    let Some(given) = given else { return Ok(None) };
    if let Some(&value) = values.iter().find(|&&value| name(value) == given) {
        return Ok(Some(value));
    }
    let names: Vec<&str> = values.iter().map(|&value| name(value)).collect();
    let (others, last) = names.split_at(names.len() - 1);
    Err(format!("the option {option} must be {} or {}", others.join(", "), last[0]))
}
