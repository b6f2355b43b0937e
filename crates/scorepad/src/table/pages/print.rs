//! The whole evening on one A4 page.

use maud::html;
use stregen_rules::Sheet;

use super::{settings, sheet::Paper, summary};
use crate::{Reply, table::Table, visit::Visit};

pub fn page(visit: &Visit, table: &Table) -> Reply {
    let (lang, sheet) = (visit.lang, &table.sheet);
    let paper = Paper { entries: None, ..Paper::of(table, lang) };
    let body = html! {
        p.screen-only { button.primary type="button" data-print hidden { (lang.pick("Print", "Udskriv")) } }
        p.muted {
            (table.ledger.date()) " · "
            (settings::in_words(sheet.settings(), lang))
        }
        div class={ "printed density-" (density(&paper, sheet)) } {
            (summary::standings(sheet, lang))
            (summary::rubbers(&paper, sheet))
        }
    };
    table.page(table.title(lang), body).reply(visit.request)
}

/// The roomiest of the style sheet's densities at which the evening fits on the page.
fn density(paper: &Paper, sheet: &Sheet) -> usize {
    /// Columns across the page, and lines down it.
    const DENSITIES: [(usize, usize); 5] = [(2, 40), (2, 47), (3, 58), (4, 84), (6, 130)];
    /// A rubber's heading, outcome, column heads and sums.
    const FRAME: usize = 7;

    let heights: Vec<_> =
        sheet.rubbers().iter().map(|rubber| FRAME + paper.lines(rubber)).collect();
    let standings = 2 * sheet.standings().len().max(2) + 1;
    let fits = |&(columns, lines): &(usize, usize)| {
        let rows = heights.chunks(columns).filter_map(|row| row.iter().max());
        standings + rows.sum::<usize>() <= lines
    };
    DENSITIES.iter().position(fits).unwrap_or(DENSITIES.len() - 1)
}
