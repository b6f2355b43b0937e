//! Pages that only explain.

pub mod minibridge;
pub mod pass_on;
pub mod scoring;
