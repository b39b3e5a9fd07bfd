//! What `window.unjam.solve` calls.

use unjam_app::PAGE_BUDGET;
use unjam_core::text::{self, Settings};
use unjam_core::{Count, Direction, Report, Search, Toy};
use wasm_bindgen::prelude::*;

use crate::{dom, slices};

/// The result as JSON. Bad arguments give the status `invalid`, like a bad text.
#[wasm_bindgen]
pub async fn solve(text: JsValue, options: JsValue) -> String {
    report(text, options).await.unwrap_or_else(Report::Invalid).to_json()
}

async fn report(text: JsValue, options: JsValue) -> Result<Report, String> {
    if dom::get(&Object(&text), "length").as_f64().is_some_and(|it| it > text::LIMIT as f64) {
        return Err(text::Problem::TooLong.to_string());
    }
    let text = text.as_string().ok_or("the puzzle must be given as a string")?;
    let count = option(&options, "count", Count::from_name, "moves or cells")?;
    let settings = Settings {
        side: option(&options, "exit", Direction::from_side_name, "top, right, bottom or left")?,
        toy: option(&options, "toy", Toy::from_name, "cars, swap or klotski")?,
        ..Settings::default()
    };
    let puzzle = text::read_puzzle(&text, &settings).map_err(|problem| problem.to_string())?;

    let mut search = Search::new(&puzzle, &puzzle.start(), count.unwrap_or_default(), PAGE_BUDGET);
    let mut outcome = None;
    loop {
        slices::run(slices::FRAME, || {
            outcome = search.advance();
            outcome.is_none()
        });
        match outcome {
            Some(outcome) => {
                return Ok(Report::Searched { puzzle, outcome, states: search.states() });
            }
            None => slices::pause().await,
        }
    }
}

#[wasm_bindgen]
extern "C" {
    /// Boxes a string, so that its length can be read before it is copied.
    #[allow(non_snake_case)]
    fn Object(value: &JsValue) -> JsValue;
}

fn option<T>(
    options: &JsValue,
    name: &str,
    parse: fn(&str) -> Option<T>,
    choices: &str,
) -> Result<Option<T>, String> {
    let value = dom::get(options, name);
    if value.is_undefined() || value.is_null() {
        return Ok(None);
    }
    let parsed = value.as_string().and_then(|value| parse(&value));
    parsed.map(Some).ok_or_else(|| format!("the option {name} must be {choices}"))
}
