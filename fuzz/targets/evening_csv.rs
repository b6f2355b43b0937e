#![no_main]

use stregen_formats::evening::csv;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| stregen_fuzz::evening(bytes, csv::read));
