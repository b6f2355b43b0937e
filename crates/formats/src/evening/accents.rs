//! The two ways to store a letter with an accent: as one character, or as a letter and a mark.

pub(crate) use tables::{composed, decomposed};

#[cfg(not(target_family = "wasm"))]
mod tables {
    use unicode_normalization::UnicodeNormalization;

    pub fn composed(text: &str) -> String {
        text.nfc().collect()
    }

    pub fn decomposed(text: &str) -> String {
        text.nfd().collect()
    }
}

/// A browser has Unicode's tables, so the site need not.
#[cfg(target_family = "wasm")]
mod tables {
    pub fn composed(text: &str) -> String {
        normalize(text, "NFC")
    }

    pub fn decomposed(text: &str) -> String {
        normalize(text, "NFD")
    }

    #[wasm_bindgen::prelude::wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = ["String", "prototype", "normalize"], js_name = call)]
        fn normalize(text: &str, form: &str) -> String;
    }
}
