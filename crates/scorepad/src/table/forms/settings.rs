//! Changing the game, its switches, the stake, the title and the date, for the whole evening.

use maud::{Markup, html};
use stregen_words::Lang;

use crate::{
    book::Book,
    sheet::{
        Scored,
        terms::{self, Term},
    },
    table::{
        Table,
        change::{Form, Reading, preview_button},
        edit::Edit,
    },
    web::{Fields, Refusal},
};

pub struct Terms;

impl Form for Terms {
    fn title(&self, _: &Book<Table>, lang: Lang) -> String {
        lang.pick("Game and stake", "Spilform og indsats").into()
    }

    fn values(&self, book: &Book<Table>) -> Result<Fields, Refusal> {
        let mut values = terms::values(book.state().evening());
        values.set("date", book.view().date());
        Ok(values)
    }

    fn draw(&self, _: &Book<Table>, shown: &Fields, lang: Lang) -> Result<Markup, Refusal> {
        Ok(html! { (terms::fields(shown, lang)) (preview_button(lang)) })
    }

    fn read(&self, book: &Book<Table>, fields: &Fields, _: Lang) -> Result<Reading, Refusal> {
        let before = Term::all_of(book.state().evening());
        let mut agreed = Term::evening(&before);
        let has_same_date = fields.get("date") == Some(&book.view().date());
        terms::read(&fields.without(if has_same_date { &["date"] } else { &[] }), &mut agreed)?;
        let after = Some(Term::all_of(&agreed)).filter(|after| *after != before);
        Ok(Vec::from_iter(after.map(Edit::Agree)).into())
    }

    fn is_filled_in(&self, sent: &Fields) -> bool {
        terms::values(&Term::evening(&[])).iter().any(|(name, _)| sent.has(name))
    }

    fn words(&self, name: &str, value: &str, lang: Lang) -> (String, String) {
        terms::words(name, value, lang)
    }

    fn tidied(&self, sent: Fields) -> Fields {
        terms::tidied(sent)
    }
}
