//! A whole circle as one file: `{"format": 1, "circle": [CHANGE, …]}`, with a change on each line.

use serde::Deserialize;
use stregen_words::phrase;

use super::{Change, Circle};
use crate::diagnostic::{Diagnostic, Spot};

const FORMAT: u32 = 1;

pub fn write(circle: &Circle) -> serde_json::Result<String> {
    let lines =
        circle.changes().iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
    Ok(format!("{{\"format\": {FORMAT}, \"circle\": [\n{}\n]}}\n", lines.join(",\n")))
}

/// Whether a text begins as a circle's file does, even if the rest is damaged.
pub fn is_circle(text: &str) -> bool {
    let head = &text[..text.floor_char_boundary(100)];
    head.trim_start().starts_with('{') && head.contains("\"circle\":")
}

pub(super) fn read(text: &str) -> Result<Vec<Change>, Diagnostic> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }

    #[derive(Deserialize)]
    struct Saved {
        circle: Vec<Change>,
    }

    let damaged = |error: serde_json::Error| {
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        let column = error.column().saturating_sub(1);
        Diagnostic::error(phrase!(
            "this circle's file is damaged: {error}",
            "kredsens fil er beskadiget: {error}"
        ))
        .at(Spot::new(error.line(), line, column..column))
    };
    if serde_json::from_str::<Version>(text).map_err(damaged)?.format > FORMAT {
        return Err(Diagnostic::error(phrase!(
            "this circle was saved by a newer version of Stregen",
            "kredsen er gemt af en nyere udgave af Stregen"
        )));
    }
    Ok(serde_json::from_str::<Saved>(text).map_err(damaged)?.circle)
}
