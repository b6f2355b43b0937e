//! The scorepad over HTTP.
