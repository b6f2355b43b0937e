//! The scorepad where there is no server: a [`Call`] goes in, and an [`Outcome`] comes out.
//!
//! This crate is internal to Stregen, and its API may change in any release.
//!
//! It does no I/O. The script in `assets` gives the [`Pad`] what is stored, and writes each
//! outcome's changes, inside one IndexedDB transaction.

mod books;
mod call;
#[cfg(target_family = "wasm")]
mod exports;
mod notice;
mod outcome;
mod phone;
mod records;

use http::StatusCode;
use stregen_scorepad::{MAX_BODY, Refusal, Reply, Request, language_of, store::BookText};
use stregen_words::phrase;
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

use self::{
    books::{Books, BrowserStore},
    notice::Notice,
    phone::Phone,
};
pub use self::{
    call::{Call, Storage},
    outcome::{Change, Content, Outcome},
    records::Records,
};

/// The most bytes in a file of the pad's own, which may hold all that a phone has kept for years.
const MAX_SAVED_FILE: usize = 64 << 20;

#[cfg_attr(target_family = "wasm", wasm_bindgen)]
#[derive(Default)]
pub struct Pad {
    books: Books,
}

#[cfg_attr(target_family = "wasm", wasm_bindgen)]
impl Pad {
    #[cfg_attr(target_family = "wasm", wasm_bindgen(constructor))]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes in all that is stored: at the start, after another tab's write, or after a failed one.
    pub fn load(&self, records: Records) {
        self.books.load(records);
    }
}

impl Pad {
    /// Answers one call. `random` is the bytes that keys are drawn from.
    pub fn respond(&self, call: &Call, body: Vec<u8>, random: &[u8]) -> Outcome {
        let (store, phone) =
            (BrowserStore::new(&self.books, call), Phone::new(call, &self.books, random));
        let (request, checked) = match call.request(body) {
            Ok(request) => {
                let checked = check_length(&request);
                (request, checked)
            }
            Err(_) => (call.request_for_start(), Err(Refusal::not_found())),
        };
        let mut reply = match checked {
            Ok(()) => stregen_scorepad::respond(&request, &store, &phone),
            Err(refusal) => refusal.reply(&request),
        };
        if let Reply::Page(page) = reply {
            let is_unreadable =
                page.is_about_damage() || call.book().is_none() && self.books.has_unreadable();
            let notice = Notice::of(call.storage, is_unreadable);
            let notice = notice.map(|notice| notice.markup(call, language_of(&request)));
            reply = page.notice(notice.unwrap_or_default()).into();
        }
        Outcome { content: Content::of(reply, &request), changes: store.take_changes() }
    }
}

fn check_length(request: &Request) -> Result<(), Refusal> {
    let body = request.body();
    let is_saved_file = body.get(..MAX_BODY).and_then(BookText::split).is_some();
    let limit = if is_saved_file { MAX_SAVED_FILE } else { MAX_BODY };
    if body.len() <= limit {
        return Ok(());
    }
    let limit = limit >> 20;
    let message = phrase!(
        "the file is larger than the limit of {limit} MiB",
        "filen er større end grænsen på {limit} MiB"
    );
    Err(Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, "too-large", message))
}
