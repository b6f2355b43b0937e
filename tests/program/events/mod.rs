//! Duplicate events, run through their forms on a real server.

mod evening;
mod guards;
mod running;
mod stored;
