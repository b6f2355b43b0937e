//! The two ways to store a letter with an accent: as one character, or as a letter and a mark.

/// The text composed, and decomposed.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn spellings(text: &str) -> [String; 2] {
    use unicode_normalization::UnicodeNormalization;

    [text.nfc().collect(), text.nfd().collect()]
}

/// The text composed, and decomposed. A browser has Unicode's tables, so the site need not.
#[cfg(target_family = "wasm")]
pub(crate) fn spellings(text: &str) -> [String; 2] {
    ["NFC", "NFD"].map(|form| normalize(text, form))
}

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["String", "prototype", "normalize"], js_name = call)]
    fn normalize(text: &str, form: &str) -> String;
}
