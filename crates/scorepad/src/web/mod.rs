//! What every page has in common: the request, the reply, the frame and the small pieces.

pub mod assets;
pub mod awake;
pub mod language;
pub mod remembered;
pub mod widgets;

pub mod cookies;
mod fields;
mod page;
mod refusal;
mod reply;
mod visit;

pub use fields::{Fields, address};
pub use page::Page;
pub use refusal::Refusal;
pub use reply::{File, Reply, media};
pub use visit::{Visit, header};

pub type Answer = Result<Reply, Refusal>;
