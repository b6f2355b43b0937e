//! The scorepad as a function: a request and a [`Store`] go in, and a [`Reply`] comes out.
//!
//! This crate is internal to Stregen, and its API may change in any release.
//!
//! Pages are plain HTML with links and forms. The server and the static site both call
//! [`respond`], and differ only in what their [`Host`] says that it can do.

pub mod playing;

mod analysis;
mod book;
mod cards;
mod circle;
mod delete;
mod event;
mod files;
mod guides;
mod keypad;
mod kinds;
mod party;
mod report;
mod robots;
mod routes;
mod sheet;
mod start;
mod table;
#[cfg(test)]
mod testing;
mod web;

pub use book::{Description, store, store::Store};
pub use circle::saved::circle_file;
pub use kinds::describe;
pub use robots::{Asked, Robots};
pub use routes::respond;
pub use web::{
    File, Page, Refusal, Reply, assets,
    language::{COOKIE as LANGUAGE_COOKIE, of as language_of},
};

/// A request whose body has been read. Its address holds only the path and the query.
pub type Request = http::Request<Vec<u8>>;
pub type Response = http::Response<Vec<u8>>;

/// The most bytes in a request's body.
pub const MAX_BODY: usize = 4 << 20;

/// What the pad needs from the program that it runs in, other than storage.
pub trait Host {
    /// The date and time on the wall where the pad runs.
    fn now(&self) -> jiff::civil::DateTime;

    /// Fills `bytes` from the system's randomness, and tells whether it could.
    fn random(&self, bytes: &mut [u8]) -> bool;

    /// Whether several phones can open the same book, as they can on a server.
    fn serves_others(&self) -> bool;

    /// Where other phones reach the start page, such as `http://192.168.1.5:7070`, if they can.
    fn shared_address(&self) -> Option<&str>;

    /// Counts one new book against this client's rate, and tells whether it is allowed.
    fn may_start_book(&self) -> bool;

    /// The owner's key to every book, latest first, where all of them are this phone's own.
    /// Elsewhere each browser remembers the keys that it has used.
    fn own_keys(&self) -> Option<Vec<String>> {
        None
    }

    /// The robots, without which no table deals and no deal is analysed.
    fn robots(&self) -> Option<&dyn Robots> {
        None
    }
}
