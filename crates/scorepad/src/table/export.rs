//! A table as a file to keep, and what each kind of file leaves out.

use maud::html;
use stregen_formats::{
    diagnostic::Diagnostics,
    evening::{self, Format, json::SheetJson},
    record,
};

use super::Table;
use crate::{
    Refusal, reply,
    visit::{Answer, Visit},
    widgets,
};

/// Each format's name in an address, and on a button.
pub const FORMATS: &[(&str, &str)] =
    &[("log", "Log"), ("csv", "CSV"), ("json", "JSON"), ("pbn", "PBN"), ("lin", "LIN")];

struct File {
    extension: &'static str,
    kind: &'static str,
    text: String,
    dropped: Diagnostics,
}

pub fn download(visit: &Visit, table: &Table, format: &str) -> Answer {
    let File { extension, kind, text, .. } = write(table, format)?;
    Ok(reply::download(table.title(visit.lang), extension, kind, text))
}

/// What this table would lose in each format.
pub fn page(visit: &Visit, table: &Table) -> Answer {
    let lang = visit.lang;
    let has_cards = (0..table.entries().len()).any(|at| table.rows().cards(at).is_some());
    let no_cards = lang.pick(
        "The cards, the auction and the play are left out.",
        "Kort, meldinger og spilleforløb udelades.",
    );
    let one_way = lang.pick(
        "It is for other programs, and cannot be opened here again.",
        "Den er til andre programmer og kan ikke åbnes her igen.",
    );
    let losses = |format: &str| {
        let mut losses: Vec<_> = match write(table, format) {
            Ok(file) => {
                file.dropped.iter().map(|note| widgets::message(&note.cause(lang)) + ".").collect()
            }
            Err(refusal) => vec![widgets::message(refusal.message(lang))],
        };
        losses.extend((has_cards && !matches!(format, "pbn" | "lin")).then(|| no_cards.into()));
        losses.extend((format == "json").then(|| one_way.into()));
        losses
    };
    let body = html! {
        p { (lang.pick("No file holds the history of changes.", "Ingen fil rummer historikken over ændringer.")) }
        @for (format, label) in FORMATS {
            @let losses = losses(format);
            section data-format=(format) {
                h2 { (label) }
                @if losses.is_empty() { p { (lang.pick("The whole evening is kept.", "Hele aftenen kommer med.")) } }
                @for loss in losses { p { (loss) } }
            }
        }
    };
    let title = lang.pick("What each format leaves out", "Hvad hvert format udelader");
    Ok(table.page(title, body).reply(visit.request))
}

fn write(table: &Table, format: &str) -> Result<File, Refusal> {
    let rows = table.rows();
    let (extension, kind, format) = match format {
        // Phones know what to do with a .txt file.
        "log" => ("txt", reply::TEXT, Format::Log),
        "csv" => ("csv", "text/csv; charset=utf-8", Format::Csv),
        // As text, some phones would add .txt to these, and bridge programs would not see them.
        "pbn" => ("pbn", "application/octet-stream", Format::Pbn),
        "lin" => ("lin", "application/octet-stream", Format::Lin),
        "json" => {
            let json = serde_json::to_string(&SheetJson::new(&rows.evening, &table.sheet));
            let text = json.map_err(|error| Refusal::malformed(&error.to_string()))?;
            let dropped = Diagnostics::default();
            return Ok(File { extension: "json", kind: reply::JSON, text, dropped });
        }
        _ => return Err(Refusal::not_found()),
    };
    let record = |at| record::read_all(rows.cards(at)?.as_bytes()).ok()?.0.pop();
    let cards: Vec<_> = (0..rows.entries().len()).map(record).collect();
    let (text, dropped) = evening::export(format, &rows.evening, |at| cards[at].as_ref())
        .map_err(|errors| Refusal::bad_file(&errors))?;
    Ok(File { extension, kind, text, dropped })
}
