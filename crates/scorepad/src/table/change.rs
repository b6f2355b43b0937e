//! The way of every form that changes a table: fields, any question, a preview, and the save.
//!
//! Each page on the way sends the same fields again, with the id and the values that the form was
//! drawn with. The edits are worked out from them anew each time, against the table as it then
//! stands, so they land on the right rows whatever other phones have done.

use maud::{Markup, html};
use stregen_formats::diagnostic::Diagnostics;
use stregen_words::Lang;

use super::{
    Table,
    edit::{Edit, TableAction},
    effect::Effect,
    pages::preview,
};
use crate::{
    book::{
        Book, keys,
        stale::{self, Merged},
    },
    store::StoreError,
    web::{Answer, Fields, Page, Refusal, Reply, Visit, address, language},
};

/// The field by which a preview's button says what it showed.
pub const CONFIRMED: &str = "confirmed";

pub trait Form {
    /// Whether every change is shown before it is saved. Otherwise [`Proposal::show_first`] says.
    const PREVIEWS: bool = true;

    fn title(&self, book: &Book<Table>, lang: Lang) -> String;

    /// What the form speaks of, as it stands. It is also what the fields start with.
    fn values(&self, book: &Book<Table>) -> Result<Fields, Refusal>;

    /// The fields and their buttons.
    fn draw(&self, book: &Book<Table>, shown: &Fields, lang: Lang) -> Result<Markup, Refusal>;

    /// What the fields ask for. Those that the sender left alone hold their present values.
    fn read(&self, book: &Book<Table>, fields: &Fields, lang: Lang) -> Result<Reading, Refusal>;

    /// Whether an address has enough in it to go past the fields.
    fn is_filled_in(&self, sent: &Fields) -> bool;

    /// A field's label and a value's text, for showing two versions of it.
    fn words(&self, name: &str, value: &str, _lang: Lang) -> (String, String) {
        (name.to_owned(), value.to_owned())
    }

    /// What was sent, spelt as [`Self::values`] would spell it.
    fn tidied(&self, sent: Fields) -> Fields {
        sent
    }
}

pub enum Reading {
    /// More must be known first. The answer is sent along with the fields.
    Question {
        title: String,
        fields: Markup,
    },
    Change(Proposal),
}

#[derive(Default)]
pub struct Proposal {
    pub edits: Vec<Edit>,
    pub show_first: bool,
    /// What the reader had to say about a typed line.
    pub remarks: Diagnostics,
    /// What the preview should say of this change in particular.
    pub advice: Markup,
    /// The page to end on, if not the pad.
    pub then: Option<&'static str>,
}

impl From<Vec<Edit>> for Reading {
    fn from(edits: Vec<Edit>) -> Self {
        Self::Change(Proposal { edits, ..Proposal::default() })
    }
}

/// Answers any request to a form's address. Only a POST saves.
pub fn answer<F: Form>(visit: &Visit, book: &mut Book<Table>, form: &F) -> Answer {
    let mut sent = form.tidied(visit.fields.without(&[language::FIELD, CONFIRMED]));
    let is_post = visit.method() == "POST";
    if !is_post && !form.is_filled_in(&sent) {
        return fields_page(visit, book, form, &sent, None);
    }
    if !sent.has("id") {
        sent.set("id", keys::secret(visit.host)?);
    }
    if !sent.has(stale::SEEN) {
        sent.set(stale::SEEN, form.values(book)?.encode());
    }
    // The same form with the same values is the same write, however often Back leads to it.
    let id = keys::derived(&sent.without(&["revision"]).encode());
    loop {
        if book.has_used(&id) {
            return Ok(already_done(book, visit.lang).into());
        }
        let now = form.values(book)?;
        let merged = Merged::of(&sent, &now);
        let checked = merged.check(&now, |name, value, lang| form.words(name, value, lang));
        let refused = |book: &Book<Table>, refusal: Refusal| {
            if refusal.code() == stale::already_done().code() {
                return Ok(already_done(book, visit.lang).into());
            }
            fields_page(visit, book, form, &merged.fields, Some(&refusal))
        };
        let proposal = match checked.and_then(|()| form.read(book, &merged.fields, visit.lang)) {
            Ok(Reading::Change(proposal)) => proposal,
            Ok(Reading::Question { title, fields }) => {
                return Ok(step(visit, book, &sent, &title, fields).into());
            }
            Err(refusal) => return refused(book, refusal),
        };
        let onward = proposal.then.map_or(book.home(), |page| book.path(page));
        if proposal.edits.is_empty() {
            return Ok(Reply::Redirect(onward));
        }
        let effect = match Effect::of(book.state(), proposal.edits.clone()) {
            Ok(effect) => effect,
            Err(refusal) => return refused(book, refusal),
        };
        let edits = match visit.fields.get(CONFIRMED) {
            _ if !is_post => None,
            Some(shown) => preview::confirmed(book.state(), &effect, shown, visit.lang),
            None if F::PREVIEWS || proposal.show_first || effect.stops > 0 => None,
            None => Some(effect.edits.clone()),
        };
        let Some(edits) = edits else {
            let body = preview::body(visit, book.state(), &proposal, &effect);
            let title = visit.lang.pick("Before you save", "Før du gemmer");
            return Ok(step(visit, book, &sent, title, body).into());
        };
        let revision = book.revision();
        let decide = |book: &Book<Table>| {
            if book.revision() != revision {
                return Err(StoreError::Moved.into());
            }
            Ok(TableAction::Change(edits.clone()))
        };
        match book.commit(visit, &id, "", decide) {
            Ok(_) => return Ok(Reply::Redirect(onward)),
            // Another write got in first, so the fields are read again.
            Err(_) if book.revision() != revision => {}
            Err(refusal) => return refused(book, refusal),
        }
    }
}

/// The fields, with what has been typed in them. Sending them says that the present values were seen.
fn fields_page<F: Form>(
    visit: &Visit,
    book: &Book<Table>,
    form: &F,
    typed: &Fields,
    refusal: Option<&Refusal>,
) -> Answer {
    let values = form.values(book)?;
    let mut shown = values.clone();
    shown.extend(typed.iter());
    let body = html! {
        form method=(if F::PREVIEWS { "get" } else { "post" }) action=(visit.here()) {
            (book.ticket(visit)?.fields())
            (stale::seen_field(&values))
            (form.draw(book, &shown, visit.lang)?)
        }
    };
    let page = book.page(&form.title(book, visit.lang), body).refused(refusal);
    Ok(if refusal.is_some() { with_address(visit, page) } else { page }.into())
}

/// A page between the fields and the save, which posts on all that has been sent.
fn step(visit: &Visit, book: &Book<Table>, sent: &Fields, title: &str, content: Markup) -> Page {
    let body = html! { form method="post" action=(visit.here()) { (sent.hidden()) (content) } };
    book.page(title, body).address(address(visit.here(), sent.iter()))
}

fn with_address(visit: &Visit, page: Page) -> Page {
    page.address(address(visit.here(), visit.fields.without(&[language::FIELD]).iter()))
}

fn already_done(book: &Book<Table>, lang: Lang) -> Page {
    let body = html! {
        p { a.button.primary href=(book.home()) data-leave { (lang.pick("To the sheet", "Til regnskabet")) } }
    };
    book.page(lang.pick("Already done", "Allerede gjort"), body)
        .refused(Some(&stale::already_done()))
}

/// The button that leads from the fields to the preview.
pub fn preview_button(lang: Lang) -> Markup {
    html! { button.primary data-preview { (lang.pick("See the effect", "Se virkningen")) } }
}

pub fn save_button(lang: Lang) -> Markup {
    html! { button.primary data-save { (lang.pick("Save", "Gem")) } }
}
