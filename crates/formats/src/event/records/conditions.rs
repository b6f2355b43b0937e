//! What a record's tags say of the whole event.

use stregen_rules::comparison::Method;
use stregen_words::{Phrase, phrase, say};

use super::Reader;
use crate::{
    diagnostic::Diagnostic,
    event::{options::Condition, source::At, words},
    record::{Record, Table},
};

/// Tags of our own, for what PBN has none for.
const OWN_TAGS: [(&str, Condition); 3] = [
    ("Winners", Condition::Winners),
    ("Averages", Condition::Averages),
    ("ButlerDrop", Condition::ButlerDrop),
];

impl Reader<'_, '_> {
    pub(super) fn conditions(&mut self, record: &Record, table: Option<&Table<'_>>) {
        let (collector, tags) = (&mut *self.collector, &record.tags);
        collector.title = collector.title.take().or_else(|| {
            let parts: Vec<_> =
                ["Event", "Stage"].into_iter().filter_map(|it| tags.get(it)).collect();
            Some(parts.join(", ")).filter(|title| !title.is_empty())
        });
        collector.date = collector.date.or_else(|| crate::date::year_first(tags.get("Date")?));
        for (tag, condition) in OWN_TAGS {
            if let Some(Err(cause)) = tags.get(tag).map(|it| collector.stated.state(condition, it))
            {
                collector.warn(At::Line(record.spot_of(tag).line), cause);
            }
        }
        if collector.stated.method.is_some() {
            return;
        }

        let scoring = lower(record, "Scoring");
        // `Butler-2` leaves out two scores in all.
        let dropped = scoring
            .split(';')
            .find_map(|it| it.trim().strip_prefix("butler-")?.parse::<u32>().ok());
        collector.stated.butler_drop = collector.stated.butler_drop.or(dropped.map(|all| all / 2));
        let has = |column| table.is_some_and(|table| table.column(column).is_some());
        let is_teams = is_match(record) || has("TeamId_Home") || has("TeamId_NS");
        collector.stated.method = match for_pairs(&scoring) {
            Some(method) => Some(method),
            None if is_teams => Some(Method::Teams),
            None if has("ButlerDatum") => Some(Method::Butler),
            None if has("MP_NS") => Some(Method::Matchpoints),
            None if has("IMP_NS") || scoring.starts_with("imp") && !record.is_header() => {
                let method = if table.is_some_and(has_fractions) {
                    Method::CrossImps
                } else {
                    Method::Butler
                };
                collector.diagnostics.push(taken_as(method));
                Some(method)
            }
            None => None,
        };
        if is_teams && scoring.starts_with("bam") {
            collector.warn(At::Line(record.line), phrase!(
                "the file is scored board-a-match, which Stregen does not do, so it is ranked by IMPs",
                "filen er regnet som board-a-match, hvilket Stregen ikke gør, så den regnes i IMP"
            ));
        }
    }
}

/// Whether the record is one table of a match between teams.
pub(super) fn is_match(record: &Record) -> bool {
    let competition = lower(record, "Competition");
    let has_teams = record.tags.get("HomeTeam").and(record.tags.get("VisitTeam")).is_some();
    let is_pairs = competition.contains("pairs") || for_pairs(&lower(record, "Scoring")).is_some();
    competition.contains("teams") || (has_teams || record.room().is_some()) && !is_pairs
}

/// The pairs method that a `Scoring` tag names.
fn for_pairs(scoring: &str) -> Option<Method> {
    let signs = [
        ("butler", Method::Butler),
        ("cross", Method::CrossImps),
        ("cavendish", Method::CrossImps),
        ("mp", Method::Matchpoints),
        ("match", Method::Matchpoints),
    ];
    let says = |sign| scoring.split([';', ' ', '_']).any(|word| word.starts_with(sign));
    signs.into_iter().find(|&(sign, _)| says(sign)).map(|(_, method)| method)
}

/// Butler gives whole IMPs.
fn has_fractions(table: &Table<'_>) -> bool {
    let Some(column) = table.column("IMP_NS") else { return false };
    let imps = table.cells().skip(column).step_by(table.columns.len());
    imps.filter_map(|cell| cell.text.parse::<f64>().ok()).any(|imps| imps.fract() != 0.0)
}

fn taken_as(method: Method) -> Diagnostic {
    let message = Phrase::from_fn(|lang| {
        let method = words::method(method, lang);
        say!(
            lang,
            "the file is scored in IMPs, but does not say how, so its method is taken to be {method}",
            "filen er regnet i IMP, men siger ikke hvordan, så dens metode antages at være {method}"
        )
    });
    Diagnostic::note(message)
        .with_hint(phrase!("`--method` names another", "`--method` vælger en anden"))
}

fn lower(record: &Record, tag: &str) -> String {
    record.tags.get(tag).unwrap_or_default().to_lowercase()
}
