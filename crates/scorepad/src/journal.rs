//! A book's events, typed, and the rule that makes a write happen once.
//!
//! Each event is one JSON object: `{"format": 1, "at": "2026-03-06T20:15", "id": "…",
//! "asked": "N 4S =", "action": …}`. What an action is depends on the kind of book.

use http::StatusCode;
use maud::{Markup, html};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use stregen_words::phrase;

use crate::{
    Refusal, keys,
    store::{Book, Key, StoreError},
    visit::{Fields, Visit},
};

const FORMAT: u32 = 1;
/// The most events in a book, which bounds the time to open it.
const MAX_EVENTS: usize = 50_000;
const MAX_ID_BYTES: usize = 256;

#[derive(Debug, Serialize, Deserialize)]
pub struct Event<A> {
    format: u32,
    /// The local date and time, to the minute.
    pub at: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    id: String,
    /// What the sender asked for, to tell a retry from another use of the same id.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    asked: String,
    pub action: A,
}

/// What comes with every write: its own name, and the revision that its sender was looking at.
#[derive(Debug, Clone)]
pub struct Ticket {
    pub id: String,
    pub revision: usize,
}

impl Ticket {
    /// A ticket for the forms of a page that shows this revision.
    pub fn issue(visit: &Visit, revision: usize) -> Result<Self, Refusal> {
        Ok(Self { id: keys::secret(visit.host)?, revision })
    }

    pub fn from_fields(fields: &Fields) -> Result<Self, Refusal> {
        let (id, revision) = (fields.get("id"), fields.parsed("revision"));
        let (id, revision) = id.zip(revision).ok_or_else(|| Refusal::malformed("id, revision"))?;
        Ok(Self { id: id.to_owned(), revision })
    }

    pub fn fields(&self) -> Markup {
        html! {
            input type="hidden" name="id" value=(self.id);
            input type="hidden" name="revision" value=(self.revision);
        }
    }
}

/// Every event of a book, oldest first.
pub fn read<A: DeserializeOwned>(book: &Book) -> Result<Vec<Event<A>>, StoreError> {
    book.events.iter().map(|text| parse(text)).collect()
}

/// Makes a book with a key for each role and one first event, and gives the keys.
pub fn create<A: Serialize + DeserializeOwned>(
    visit: &mut Visit,
    kind: &str,
    roles: &[impl AsRef<str>],
    first: A,
) -> Result<Vec<Key>, Refusal> {
    let event = write(visit, "", "", first)?;
    if !visit.host.may_start_table() {
        return Err(Refusal::too_many_tables());
    }
    let keys = keys::for_roles(visit.host, roles)?;
    visit.store.create(kind, &keys, &[event])?;
    Ok(keys)
}

/// Adds the action that `decide` chooses to the book that `secret` opens, and gives its revision.
///
/// The same ticket asking the same again adds nothing. If another write gets in first, `decide`
/// is asked again with the book as it then stands. Whether an old revision matters is its call.
/// It gets the earlier actions as `Past`, which is `IgnoredAny` where it only counts them.
pub fn commit<Past: DeserializeOwned, A: Serialize + DeserializeOwned>(
    visit: &mut Visit,
    secret: &str,
    ticket: &Ticket,
    asked: &str,
    mut decide: impl FnMut(&Visit, Vec<Event<Past>>) -> Result<A, Refusal>,
) -> Result<usize, Refusal> {
    if ticket.id.is_empty() || ticket.id.len() > MAX_ID_BYTES {
        let message =
            phrase!("an id has 1 to {MAX_ID_BYTES} bytes", "et id har 1 til {MAX_ID_BYTES} byte");
        return Err(Refusal::invalid("bad-id", message));
    }
    // Each failed try means that another write succeeded, and a book holds only so many.
    loop {
        let book = visit.open(secret)?.book;
        let (events, revision) = (read::<Past>(&book)?, book.events.len());
        match events.iter().find(|event| event.id == ticket.id) {
            Some(event) if event.asked == asked => return Ok(revision),
            Some(_) => return Err(id_reused()),
            None if revision >= MAX_EVENTS => return Err(too_many_events()),
            None => {}
        }
        let event = write(visit, &ticket.id, asked, decide(visit, events)?)?;
        match visit.store.append(book.id, revision, &event) {
            Ok(()) => return Ok(revision + 1),
            Err(StoreError::Moved) if visit.open(secret)?.book.events.len() > revision => {}
            Err(error) => return Err(error.into()),
        }
    }
}

fn parse<A: DeserializeOwned>(text: &str) -> Result<Event<A>, StoreError> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }

    let is_newer = || serde_json::from_str(text).is_ok_and(|Version { format }| format > FORMAT);
    match serde_json::from_str::<Event<A>>(text) {
        Ok(event) if event.format <= FORMAT => Ok(event),
        Err(error) if !is_newer() => Err(StoreError::Damaged(error.to_string())),
        _ => Err(StoreError::Newer),
    }
}

fn write<A: Serialize + DeserializeOwned>(
    visit: &Visit,
    id: &str,
    asked: &str,
    action: A,
) -> Result<String, Refusal> {
    let now = visit.host.now();
    let (year, month, day) = (now.year(), now.month(), now.day());
    let at = format!("{year:04}-{month:02}-{day:02}T{:02}:{:02}", now.hour(), now.minute());
    let event = Event { format: FORMAT, at, id: id.into(), asked: asked.into(), action };
    // One event that did not read back would lock its whole book, so that is tried first.
    serde_json::to_string(&event)
        .and_then(|text| serde_json::from_str::<Event<A>>(&text).map(|_| text))
        .map_err(|error| Refusal::malformed(&error.to_string()))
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
        "a table keeps at most {MAX_EVENTS} changes; export it and import it as a new table",
        "et bord rummer højst {MAX_EVENTS} ændringer; eksportér det, og importér det som et nyt bord"
    );
    Refusal::invalid("too-many-changes", message)
}
