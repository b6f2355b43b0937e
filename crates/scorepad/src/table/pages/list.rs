//! Every entry of the evening in order, each a link to its own page.

use maud::html;
use stregen_rules::Award;

use super::{entry, news};
use crate::{
    Reply,
    table::{self, Table},
    visit::Visit,
};

pub fn page(visit: &Visit, table: &Table) -> Reply {
    let lang = visit.lang;
    let mut deals = table::deals(&table.sheet).peekable();
    let body = html! {
        @if table.entries().is_empty() { p { (lang.pick("No deals yet", "Ingen spil endnu")) } }
        ul.links {
            @for (at, listed) in table.entries().iter().enumerate() {
                li { a href=(table.entry_path(at)) data-entry=(at) {
                    @match deals.next_if(|(_, _, deal)| deal.entry() == at) {
                        Some((number, _, deal)) => {
                            span { small { (entry::deal_name(number, deal, lang)) } " " (entry::summary(listed, lang)) } " "
                            small { (news::points(Award::totals(deal.awards()), lang)) }
                        },
                        None => i { (entry::summary(listed, lang)) },
                    }
                } }
            }
        }
    };
    table.live(table.page(lang.pick("All deals", "Alle spil"), body)).reply(visit.request)
}
