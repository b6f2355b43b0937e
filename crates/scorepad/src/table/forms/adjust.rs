//! Points above the line that the table agrees on.

use maud::{Markup, html};
use stregen_rules::Entry;
use stregen_words::Lang;

use super::entry;
use crate::{
    book::Book,
    sheet::Scored,
    table::{
        Table,
        change::{Form, Reading, preview_button},
    },
    web::{Fields, Refusal},
};

pub struct Adjust;

impl Form for Adjust {
    fn title(&self, _: &Book<Table>, lang: Lang) -> String {
        lang.pick("Adjust the score", "Justér regnskabet").into()
    }

    fn values(&self, _: &Book<Table>) -> Result<Fields, Refusal> {
        Ok(Fields::default())
    }

    fn draw(&self, book: &Book<Table>, shown: &Fields, lang: Lang) -> Result<Markup, Refusal> {
        let players = book.state().sheet().players();
        Ok(html! { (entry::adjustment_fields(shown, players, lang)) (preview_button(lang)) })
    }

    fn read(&self, book: &Book<Table>, fields: &Fields, _: Lang) -> Result<Reading, Refusal> {
        let adjustment = Entry::Adjustment(entry::read_adjustment(fields)?);
        Ok(vec![book.state().rows.appending(adjustment)].into())
    }

    fn is_filled_in(&self, sent: &Fields) -> bool {
        sent.has("side")
    }
}
