//! Double dummy, and robots that bid and play from their own seat's view.
//!
//! This crate is internal to Stregen, and its API may change in any release.
