//! A program that uses the whole API of each release. The test is that it still compiles.
//!
//! A module was generated from its release's rustdoc, and is never edited. It has every function's
//! signature, every public field, each variant of each enum, and the traits of each type.

#![allow(dead_code, clippy::all, reason = "the code is only compiled")]

/// Compiles if the type has these traits.
macro_rules! implements {
    ($type:ty: $($traits:tt)+) => {
        const _: () = {
            const fn has<T: $($traits)+>() {}
            has::<$type>();
        };
    };
}

/// Compiles if the value has this type.
fn is<T>(_: T) {}

#[rustfmt::skip]
mod v0_1_0;
