//! Unguessable keys.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use http::StatusCode;
use stregen_words::phrase;

use crate::{Host, Refusal, store::Key};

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
pub fn for_roles(host: &dyn Host, roles: &[impl AsRef<str>]) -> Result<Vec<Key>, Refusal> {
    roles.iter().map(|role| Ok(Key { secret: secret(host)?, role: role.as_ref().into() })).collect()
}

pub fn is_well_formed(secret: &str) -> bool {
    URL_SAFE_NO_PAD.decode(secret).is_ok_and(|bytes| bytes.len() == BYTES)
}
