//! An event's pages. Which key may open which is settled by the routes and by `role`.

pub mod boards;
pub mod card;
pub mod correct;
pub mod desk;
pub mod links;
pub mod movement;
pub mod phone;
pub mod print;
pub mod ranking;
pub mod rulings;
pub mod setup;
pub mod table;
