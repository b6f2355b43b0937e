//! The scorepad where there is no server: a [`Call`] and the stored evenings go in, and an
//! [`Outcome`] comes out.
//!
//! This crate is internal to Stregen, and its API may change in any release.
//!
//! It does no I/O. The script in `assets` reads the evenings that a call needs, and writes the
//! outcome's changes, inside one IndexedDB transaction.

mod call;
#[cfg(target_family = "wasm")]
mod exports;
mod notice;
mod outcome;
mod phone;
mod record;
mod shelf;

pub use call::{Call, Storage};
use http::StatusCode;
pub use outcome::{Change, Content, Outcome};
pub use shelf::Records;
use stregen_scorepad::{MAX_BODY, Refusal, Reply, Request, language_of, respond_alone};
use stregen_words::phrase;

use crate::{notice::Notice, phone::Phone, shelf::Shelf};

/// The address of a file with all that is stored, exactly as it is.
const STORED: &str = "/stored";

/// Answers one call. `random` is the bytes that keys are drawn from.
pub fn respond(call: &Call, body: Vec<u8>, random: &[u8], records: &Records) -> Outcome {
    if call.path == STORED {
        let content = Content::File { name: "stregen-stored.txt".into(), text: records.verbatim() };
        return Outcome { content, changes: Vec::new() };
    }
    let mut shelf = Shelf::new(records, call);
    let (request, reply) = match call.request(body) {
        Ok(request) => {
            let reply = answer(&request, &mut shelf, &Phone::new(call, random));
            (request, reply)
        }
        Err(_) => {
            let request = call.request_for_start();
            let message = phrase!("there is no such page", "siden findes ikke");
            let reply = Refusal::new(StatusCode::NOT_FOUND, "not-found", message).reply(&request);
            (request, reply)
        }
    };
    // The pad finds an event that it cannot read only when it opens the evening.
    let unreadable = shelf.has_unreadable() || reply.status() == StatusCode::INTERNAL_SERVER_ERROR;
    let notice = Notice::of(call.storage, unreadable);
    let notice = notice.map(|notice| notice.markup(call, language_of(&request)));
    Outcome { content: Content::of(reply, notice), changes: shelf.into_changes() }
}

fn answer(request: &Request, shelf: &mut Shelf, phone: &Phone) -> Reply {
    if request.body().len() > MAX_BODY {
        let limit = MAX_BODY >> 20;
        let message = phrase!(
            "the file is larger than the limit of {limit} MiB",
            "filen er større end grænsen på {limit} MiB"
        );
        return Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, "too-large", message).reply(request);
    }
    let keys = shelf.keys_latest_first();
    respond_alone(request, shelf, phone, &keys)
}
