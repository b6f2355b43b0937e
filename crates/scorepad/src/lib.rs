//! The scorepad as a function: a request and a [`Store`] go in, and a reply comes out.
//!
//! This crate is internal to Stregen, and its API may change in any release.
//!
//! Pages are plain HTML with links and forms. A server calls [`respond`]; the build that runs in
//! a browser calls [`respond_alone`], which leaves out all that needs a server.

pub mod assets;
pub mod playing;
pub mod store;

mod awake;
mod cards;
mod carry;
mod event;
mod import;
mod journal;
mod keypad;
mod keys;
mod language;
mod page;
mod refusal;
mod remembered;
mod reply;
mod routes;
mod rules_page;
mod start;
mod table;
mod visit;
mod widgets;

pub use language::of as language_of;
pub use refusal::Refusal;
pub use routes::{Description, describe, respond, respond_alone};
pub use store::Store;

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

    /// The robots, without which no playing table starts.
    fn robots(&self) -> Option<&dyn playing::Robots> {
        None
    }
}
