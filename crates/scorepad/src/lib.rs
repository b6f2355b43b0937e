//! The scorepad as a function: a request and a [`Store`] go in, and a reply comes out.
//!
//! This crate is internal to Stregen, and its API may change in any release.

pub mod store;

pub use store::Store;

use stregen_words::Lang;

/// A request whose body has been read. Its address holds only the path and the query.
pub type Request = http::Request<Vec<u8>>;
pub type Reply = http::Response<Vec<u8>>;

/// The most bytes in a request's body.
pub const MAX_BODY: usize = 4 << 20;

/// What the pad needs from the program that it runs in, other than storage.
pub trait Host {
    /// The date and time on the wall where the pad runs.
    fn now(&self) -> jiff::civil::DateTime;

    /// Fills `bytes` from the system's randomness, and tells whether it could.
    fn random(&self, bytes: &mut [u8]) -> bool;

    /// Where other phones reach this pad, such as `http://192.168.1.5:7070`, if they can.
    fn shared_address(&self) -> Option<&str>;

    /// Counts one new table against this client's rate, and tells whether it is allowed.
    fn may_start_table(&self) -> bool;
}

/// Answers one request. Anything that it confirms is already in the store.
pub fn respond(request: &Request, _store: &mut dyn Store, _host: &dyn Host) -> Reply {
    let refusal = Refusal::new(
        http::StatusCode::NOT_FOUND,
        "not-found",
        stregen_words::phrase!("there is nothing here", "her er intet"),
    );
    refusal.reply(request)
}

/// Why a request is not carried out.
#[derive(Debug)]
pub struct Refusal {
    status: http::StatusCode,
    code: &'static str,
    message: stregen_words::Phrase,
}

impl Refusal {
    pub fn new(
        status: http::StatusCode,
        code: &'static str,
        message: stregen_words::Phrase,
    ) -> Self {
        Self { status, code, message }
    }

    /// JSON under `/api/` and a page elsewhere, in the request's language.
    pub fn reply<B>(&self, _request: &http::Request<B>) -> Reply {
        let body = serde_json::json!({"error": self.message.get(Lang::English), "code": self.code});
        let mut reply = Reply::new(body.to_string().into());
        *reply.status_mut() = self.status;
        reply
    }
}
