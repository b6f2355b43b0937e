#![no_main]

use stregen_formats::record::Notation;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| stregen_fuzz::records(bytes, Notation::Lin));
