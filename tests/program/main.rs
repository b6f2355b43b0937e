//! The built program, run as its users run it.
//!
//! Tests that read the reference files are ignored by default; `.ci/run` runs them.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod calls;
mod evenings;
mod events;
mod home_games;
mod playing;
mod ranking;
mod records;
mod robots;
mod season;
mod server;
mod support;
