//! A circle with its evenings as they stand now.
//!
//! The circle stores a copy of each evening that has a book of its own. A page reads only the books
//! that have moved on since, and the circle's next write stores their new copies along with it.

use maud::Markup;
use stregen_formats::circle::{Change, Circle, Id, Night};
use stregen_rules::Evening;
use stregen_words::{Lang, Phrase};

use super::{KeptCircle, Link, Role, Step, refused};
use crate::{
    book::{Access, Book},
    kinds,
    web::{Page, Refusal, Visit},
};

pub struct Current<'a> {
    pub visit: &'a Visit<'a>,
    pub lang: Lang,
    pub book: &'a Book<KeptCircle>,
    pub circle: Circle,
    /// Why some evening counts as it last did, and not as it stands.
    pub troubles: Vec<Phrase>,
    /// What would bring the stored circle up to date.
    copies: Vec<Step>,
}

impl<'a> Current<'a> {
    pub fn of(visit: &'a Visit<'a>, book: &'a Book<KeptCircle>) -> Self {
        let KeptCircle { circle, links } = book.state();
        let mut now = Self {
            visit,
            lang: visit.lang,
            book,
            circle: circle.clone(),
            troubles: Vec::new(),
            copies: Vec::new(),
        };
        for (&id, link) in links {
            // The copy of a book that has been deleted is all that is left of it, and stays.
            let moved = now.book_of(id).filter(|access| access.head.revision != link.revision);
            if let Some(Err(refusal)) = moved.map(|access| now.copy(id, &access)) {
                now.troubles.push(Phrase::from_fn(|lang| refusal.message(lang).to_owned()));
            }
        }
        now
    }

    fn copy(&mut self, id: Id, access: &Access) -> Result<(), Refusal> {
        let steps = linking(self.visit, id, access)?;
        self.circle = after(&self.circle, &steps)?;
        self.copies.extend(steps);
        Ok(())
    }

    pub fn keeps(&self) -> bool {
        self.book.role == Role::Keeper
    }

    /// An evening's own book, unless it has none or that is gone. A saved file can name any key,
    /// and a lesser one must not lead to the owner's.
    pub fn book_of(&self, evening: Id) -> Option<Access> {
        Access::open(self.visit, &self.book.state().links.get(&evening)?.key)
            .ok()
            .filter(Access::is_owner)
    }

    pub fn evening_of(&self, key: &str) -> Option<Id> {
        self.book.state().links.iter().find(|(_, link)| link.key == key).map(|(&id, _)| id)
    }

    pub fn night(&self, evening: Id) -> Result<&Night, Refusal> {
        self.circle.night(evening).ok_or_else(Refusal::not_found)
    }

    pub fn form(&self, page: &str, content: Markup) -> Result<Markup, Refusal> {
        self.book.form(self.visit, page, content)
    }

    pub fn page(&self, title: &str, body: Markup) -> Page {
        self.book.page(title, body)
    }
}

/// Stores the steps that `decide` chooses for a posted form, if the circle can take them.
pub fn commit(
    visit: &Visit,
    book: &mut Book<KeptCircle>,
    mut decide: impl FnMut(&Current) -> Result<Vec<Step>, Refusal>,
) -> Result<(), Refusal> {
    book.commit_form(visit, |book| checked(visit, book, &mut decide))
}

/// The event for the steps that `decide` chooses.
pub fn checked(
    visit: &Visit,
    book: &Book<KeptCircle>,
    decide: impl FnOnce(&Current) -> Result<Vec<Step>, Refusal>,
) -> Result<Vec<Step>, Refusal> {
    let now = Current::of(visit, book);
    let steps = decide(&now)?;
    after(&now.circle, &steps)?;
    Ok([now.copies, steps].concat())
}

pub fn changes(changes: impl IntoIterator<Item = Change>) -> Vec<Step> {
    changes.into_iter().map(Step::Change).collect()
}

/// Makes a book one of the circle's evenings, as it stands.
pub fn linking(visit: &Visit, id: Id, access: &Access) -> Result<Vec<Step>, Refusal> {
    let evening = kinds::open(visit, access)?.played().ok_or_else(Refusal::not_found)?;
    let link = Link { key: access.owner().to_owned(), revision: access.head.revision };
    Ok(vec![Step::Change(Change::Evening(id, night(evening)?)), Step::Link(id, link)])
}

pub fn night(evening: Evening) -> Result<Night, Refusal> {
    Night::of_evening(evening).map_err(|error| {
        refused(Phrase::from_fn(|lang| stregen_words::game::sheet_error(error, lang)))
    })
}

fn after(circle: &Circle, steps: &[Step]) -> Result<Circle, Refusal> {
    let changes = steps
        .iter()
        .filter_map(|step| if let Step::Change(change) = step { Some(change) } else { None });
    circle.after(changes).map_err(refused)
}
