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
mod robots;

use http::StatusCode;
use stregen_question::Question;
use stregen_scorepad::{
    Asked, MAX_BODY, Refusal, Reply, Request, Robots, language_of, playing, store::BookText,
};
use stregen_words::phrase;
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

use self::{
    books::{Books, BrowserStore},
    notice::Notice,
    phone::Phone,
    robots::{Answers, Worker},
};
pub use self::{
    call::{Call, Storage},
    outcome::{Change, Content, Outcome},
    records::Records,
    robots::Errands,
};

/// The most bytes in a file of the pad's own, which may hold all that a phone has kept for years.
const MAX_SAVED_FILE: usize = 64 << 20;

#[cfg_attr(target_family = "wasm", wasm_bindgen)]
#[derive(Default)]
pub struct Pad {
    books: Books,
    answers: Answers,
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

    /// Takes in the Worker's answer to one of an outcome's questions.
    pub fn learn(&self, question: String, answer: &str) {
        self.answers.learn(question, answer);
    }
}

impl Pad {
    /// Answers one call. `random` is the bytes that keys are drawn from.
    pub fn respond(&self, call: &Call, body: Vec<u8>, random: &[u8]) -> Outcome {
        let robots = Worker {
            answers: &self.answers,
            has_failed: call.robots_failed,
            errands: <_>::default(),
        };
        let (store, phone) =
            (BrowserStore::new(&self.books, call), Phone::new(call, &self.books, &robots, random));
        let content = match call.book().filter(|_| call.is_for_robots) {
            Some(secret) => work(secret, &store, &phone, &robots),
            None => self.page(call, body, &store, &phone),
        };
        Outcome { content, changes: store.take_changes(), errands: robots.errands.take() }
    }

    fn page(&self, call: &Call, body: Vec<u8>, store: &BrowserStore, phone: &Phone) -> Content {
        let (request, checked) = match call.request(body) {
            Ok(request) => {
                let checked = check_length(&request);
                (request, checked)
            }
            Err(_) => (call.request_for_start(), Err(Refusal::not_found())),
        };
        let mut reply = match checked {
            Ok(()) => stregen_scorepad::respond(&request, store, phone),
            Err(refusal) => refusal.reply(&request),
        };
        if let Reply::Page(page) = reply {
            let is_unreadable =
                page.is_about_damage() || call.book().is_none() && self.books.has_unreadable();
            let notice = Notice::of(call.storage, is_unreadable);
            let notice = notice.map(|notice| notice.markup(call, language_of(&request)));
            let standing = (request.uri().path() == "/")
                .then(|| notice::standing(call, language_of(&request)));
            reply = page.notice(notice.or(standing).unwrap_or_default()).into();
        }
        Content::of(reply, &request)
    }
}

/// One step at a playing table, if the answer that it needs is known.
fn work(secret: &str, store: &BrowserStore, phone: &Phone, robots: &Worker) -> Content {
    let mut known = |question: &_| match robots.ask(question) {
        Asked::Answered(answer) => Some(answer),
        Asked::Thinking | Asked::Failed => {
            // The page that shows best play asks for it, and can give it up.
            if matches!(question, Question::BestPlay(_)) {
                robots.errands.take();
            }
            None
        }
    };
    if let Ok(Some(pause)) = playing::work(secret, store, phone, &mut known) {
        robots.errands.borrow_mut().wake(secret, pause);
    }
    Content::Nothing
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
