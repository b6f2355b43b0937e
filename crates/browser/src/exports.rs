//! The functions that the script calls. `assets/globals.d.ts` describes them from its side.

use wasm_bindgen::prelude::*;

use crate::Records;

/// Takes a [`Call`](crate::Call) and gives an [`Outcome`](crate::Outcome), both as JSON.
#[wasm_bindgen]
pub fn respond(
    call: &str,
    body: Vec<u8>,
    random: &[u8],
    records: Records,
) -> Result<String, JsError> {
    let outcome = crate::respond(&serde_json::from_str(call)?, body, random, &records);
    Ok(serde_json::to_string(&outcome)?)
}

/// The most bytes in a call's body.
#[wasm_bindgen(js_name = maxBody)]
pub fn max_body() -> usize {
    stregen_scorepad::MAX_BODY
}
