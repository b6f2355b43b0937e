//! `rank`.
