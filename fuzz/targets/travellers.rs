#![no_main]

use stregen_formats::event::{self, Options, Ranked};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok((Ranked { event, ranking, .. }, _)) = event::read(bytes, &Options::default()) {
        event::csv::travellers(&event, &ranking);
        event::csv::ranking(&event, &ranking);
        event::pbn::write(&event, &ranking);
    }
});
