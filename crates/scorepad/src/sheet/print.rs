//! The whole evening on one A4 page.

use maud::html;
use stregen_formats::date;
use stregen_rules::Sheet;
use stregen_words::Lang;

use super::{View, paper::Paper, standings, summary, terms};
use crate::web::{Page, widgets};

pub fn page(view: View, lang: Lang) -> Page {
    let sheet = view.sheet;
    let paper = Paper { links: None, ..Paper::of(view, lang) };
    let body = html! {
        (widgets::print_button(lang))
        p.muted { (date::shown(&view.date(), lang)) " · " (terms::in_words(sheet.settings(), lang)) }
        div class={ "printed density-" (density(&paper, sheet)) } {
            (standings::table(sheet, lang))
            (summary::rubbers(&paper, sheet))
        }
    };
    view.page(view.title(lang), body)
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
