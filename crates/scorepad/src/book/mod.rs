//! All that the pad keeps is a *book*: a list of events that only grows, and the keys that open it.
//!
//! A [`Kind`] says what its events mean and draws its pages. Opening, folding, writing once and
//! deleting are the same for every kind, and stand here.

pub mod keys;
pub mod role;
pub mod stale;
pub mod store;

mod access;
mod cache;
mod description;
mod event;
mod fold;
mod memory;
#[cfg(test)]
mod tests;
mod text;

use std::sync::Arc;

use http::StatusCode;
use jiff::civil::DateTime;
use maud::{Markup, html};
use serde::{Serialize, de::DeserializeOwned};
use stregen_rules::Evening;
use stregen_words::{Lang, phrase};

pub use self::{
    access::{Access, Ticket},
    description::{Description, Summary, describe, read},
    event::Event,
};
use self::{
    fold::Folded,
    store::{StoreError, StoredBook},
};
use crate::web::{Answer, Page, Refusal, Visit};

/// The most events in a book, which bounds the time to open it.
pub const MAX_EVENTS: usize = 50_000;
const MAX_ID_BYTES: usize = 256;

/// Why a stored event cannot have happened where it stands.
pub type Misfit = &'static str;

/// A kind of book. The type itself is the state that a book's events fold into.
pub trait Kind: Clone + Send + Sync + 'static {
    /// What the store calls it. It never changes.
    const NAME: &str;
    /// Whether its events or keys must be kept from its owner, who then cannot save them as a file.
    const HOLDS_SECRETS: bool = false;

    /// Whether it can have [parts](Self::parts).
    const HAS_PARTS: bool = false;

    /// What an event says. Stored actions must read for good.
    type Action: Serialize + DeserializeOwned;
    /// What a key is for.
    type Role: Copy;

    fn begin(first: Event<Self::Action>) -> Result<Self, Misfit>;

    fn apply(&mut self, event: Event<Self::Action>) -> Result<(), Misfit>;

    /// Follows a run of events, for work that would be wasted after each of them.
    fn finish(&mut self) -> Result<(), Misfit> {
        Ok(())
    }

    /// The role with this stored name, unless such a key opens nothing.
    fn role(&self, name: &str) -> Option<Self::Role>;

    /// What a key is for, in a word or two.
    fn label(&self, role: Self::Role, lang: Lang) -> String;

    /// Why a key other than the owner's cannot delete the book.
    fn not_owner(role: Self::Role) -> Refusal;

    /// The book in a few words, which the holder of any key may read.
    fn summary(&self, lang: Lang) -> Summary;

    /// The owner's keys to the books that are saved and deleted along with this one.
    fn parts(&self) -> Vec<String> {
        Vec::new()
    }

    /// What it would count for in a circle's season, if it can.
    fn played(&self) -> Option<Evening> {
        None
    }

    /// Answers an address under `/t/KEY`.
    fn page(visit: &Visit, book: &mut Book<Self>, path: &[&str]) -> Answer;

    /// Answers an address under `/api/tables/KEY`.
    fn api(_: &Visit, _: &mut Book<Self>, _path: &[&str]) -> Answer {
        Err(Refusal::not_found())
    }
}

/// A book as it stands, seen through one of its keys.
pub struct Book<K: Kind> {
    pub access: Access,
    pub role: K::Role,
    folded: Arc<Folded<K>>,
}

impl<K: Kind> Book<K> {
    /// Makes a book with a key for each role, and opens it with the first, which is the owner's.
    ///
    /// `origin` is an id for the first event, by which [`Self::has_used`] knows it again.
    pub fn create(
        visit: &Visit,
        roles: impl IntoIterator<Item = impl Into<String>>,
        origin: Option<&str>,
        first: K::Action,
    ) -> Result<Self, Refusal> {
        let event = written(visit, origin.unwrap_or_default(), "", first)?;
        if !visit.host.may_start_book() {
            return Err(Refusal::too_many_books());
        }
        let keys = keys::for_roles(visit.host, roles)?;
        let owner = keys.first().ok_or_else(Refusal::not_found)?.secret.clone();
        visit.store.create(&StoredBook { kind: K::NAME.into(), keys, events: vec![event] })?;
        Self::open(visit, Access::open(visit, &owner)?)
    }

    /// A key to a book of another kind is as unknown as no key.
    pub fn open(visit: &Visit, mut access: Access) -> Result<Self, Refusal> {
        if access.head.kind != K::NAME {
            return Err(Refusal::unknown_key());
        }
        let folded = visit.store.cache().open::<K>(visit.store, &access.head)?;
        let role = folded.state.role(access.role()).ok_or_else(Refusal::unknown_key)?;
        access.head.revision = folded.revision;
        Ok(Self { access, role, folded })
    }

    pub fn state(&self) -> &K {
        &self.folded.state
    }

    pub fn revision(&self) -> usize {
        self.folded.revision
    }

    pub fn begun(&self) -> DateTime {
        self.folded.begun
    }

    pub fn describe(&self, lang: Lang) -> Description {
        Description::of(&self.folded, &self.access.head.keys, lang)
    }

    /// Whether a write with this id has been stored.
    pub fn has_used(&self, id: &str) -> bool {
        self.folded.has_used(id)
    }

    /// Adds the action that `decide` chooses, and gives the revision that this brings the book to.
    ///
    /// The same id asking the same again adds nothing. If another write gets in first, `decide` is
    /// asked again with the book as it then stands. What it chooses must fit [`Kind::apply`], and
    /// it settles with [`stale`] whether the sender's page was too old.
    pub fn commit(
        &mut self,
        visit: &Visit,
        id: &str,
        asked: &str,
        mut decide: impl FnMut(&Self) -> Result<K::Action, Refusal>,
    ) -> Result<usize, Refusal> {
        if id.is_empty() || id.len() > MAX_ID_BYTES {
            return Err(bad_id());
        }
        // Each failed try means that another write succeeded, and a book holds only so many.
        loop {
            let revision = self.revision();
            if self.folded.has_asked(id, asked) {
                return Ok(revision);
            }
            if self.has_used(id) {
                return Err(id_reused());
            }
            match self.append(visit, &written(visit, id, asked, decide(self)?)?) {
                Ok(()) => return Ok(revision + 1),
                Err(_) if self.revision() > revision => {}
                Err(refusal) => return Err(refusal),
            }
        }
    }

    /// Commits a posted form. The same form with the same values is the same write, however often
    /// Back leads to it.
    pub fn commit_form(
        &mut self,
        visit: &Visit,
        decide: impl FnMut(&Self) -> Result<K::Action, Refusal>,
    ) -> Result<(), Refusal> {
        Ticket::from_fields(&visit.fields)?;
        self.commit(visit, &keys::derived(&visit.fields.encode()), "", decide).map(drop)
    }

    /// Adds an action that nobody sent, such as a robot's, unless the book has moved on.
    pub fn add(&mut self, visit: &Visit, action: K::Action) -> Result<(), Refusal> {
        self.append(visit, &written(visit, "", "", action)?)
    }

    /// Leaves the book up to date, whether this event or another was the next.
    fn append(&mut self, visit: &Visit, event: &str) -> Result<(), Refusal> {
        if self.revision() >= MAX_EVENTS {
            return Err(too_many_events());
        }
        let (store, head) = (visit.store, &mut self.access.head);
        let appended = store.append(head.id, head.revision, event);
        if let Ok(()) | Err(StoreError::Moved) = appended {
            store.cache().refresh(store, head, &mut self.folded)?;
            head.revision = self.folded.revision;
        }
        Ok(appended?)
    }

    pub fn home(&self) -> String {
        self.access.home()
    }

    pub fn path(&self, page: &str) -> String {
        self.access.path(page)
    }

    pub fn page(&self, title: &str, body: Markup) -> Page {
        self.access.page(title, body)
    }

    pub fn live(&self, page: Page) -> Page {
        self.access.live(page)
    }

    /// A form that posts to one of the book's pages.
    pub fn form(&self, visit: &Visit, page: &str, content: Markup) -> Result<Markup, Refusal> {
        Ok(
            html! { form method="post" action=(self.path(page)) { (self.ticket(visit)?.fields()) (content) } },
        )
    }

    pub fn ticket(&self, visit: &Visit) -> Result<Ticket, Refusal> {
        Ticket::issue(visit, self.revision())
    }
}

fn written<A: Serialize + DeserializeOwned>(
    visit: &Visit,
    id: &str,
    asked: &str,
    action: A,
) -> Result<String, Refusal> {
    let event = Event::new(visit.host.now(), id, asked, action);
    event.write().map_err(|error| Refusal::malformed(&error.to_string()))
}

fn bad_id() -> Refusal {
    let message =
        phrase!("an id has 1 to {MAX_ID_BYTES} bytes", "et id har 1 til {MAX_ID_BYTES} byte");
    Refusal::invalid("bad-id", message)
}

fn id_reused() -> Refusal {
    let message = phrase!(
        "this id has already been used for another entry",
        "dette id er allerede brugt til en anden indtastning"
    );
    Refusal::new(StatusCode::CONFLICT, "id-reused", message)
}

fn too_many_events() -> Refusal {
    let message = phrase!(
        "a table keeps at most {MAX_EVENTS} changes; save its log and open that as a new table",
        "et bord rummer højst {MAX_EVENTS} ændringer; gem loggen, og åbn den som et nyt bord"
    );
    Refusal::invalid("too-many-changes", message)
}
