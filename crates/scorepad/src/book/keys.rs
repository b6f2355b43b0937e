//! Unguessable keys, and ids of the same shape.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use http::StatusCode;
use sha2::{Digest, Sha256};
use stregen_words::phrase;

use super::store::Key;
use crate::{Host, web::Refusal};

const BYTES: usize = 16;

/// 128 random bits, as text that fits in an address.
pub fn secret(host: &dyn Host) -> Result<String, Refusal> {
    random::<BYTES>(host).map(|bytes| URL_SAFE_NO_PAD.encode(bytes))
}

/// Bytes from the system's randomness.
pub fn random<const N: usize>(host: &dyn Host) -> Result<[u8; N], Refusal> {
    let mut bytes = [0; N];
    if host.random(&mut bytes) {
        return Ok(bytes);
    }
    Err(Refusal::new(
        StatusCode::INTERNAL_SERVER_ERROR,
        "no-randomness",
        phrase!("the system gave no random numbers", "systemet gav ingen tilfældige tal"),
    ))
}

/// A new key for each role.
pub fn for_roles(
    host: &dyn Host,
    roles: impl IntoIterator<Item = impl Into<String>>,
) -> Result<Vec<Key>, Refusal> {
    roles.into_iter().map(|role| Ok(Key { secret: secret(host)?, role: role.into() })).collect()
}

/// An id that is always the same for the same text, and tells nothing of it.
pub fn derived(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(&Sha256::digest(text)[..BYTES])
}

pub fn is_well_formed(secret: &str) -> bool {
    URL_SAFE_NO_PAD.decode(secret).is_ok_and(|bytes| bytes.len() == BYTES)
}
