//! `stregen deal` and `stregen solve`.

mod deal;
mod solve;
