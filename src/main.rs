//! The `stregen` program: its commands, and the server and store behind the scorepad.

mod cli;
mod commands;
mod console;
mod cores;
mod grid;
mod input;
mod pen;
mod server;
mod store;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::run()
}
