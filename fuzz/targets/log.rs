#![no_main]

use stregen_formats::evening::log;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| stregen_fuzz::evening(bytes, log::read));
