//! Single things as people spell them, in English or Danish, in any letter case.

use stregen_rules::{Contract, Doubling, Party, Vulnerability};

pub use super::vocabulary::MINUS;
use super::{
    parser::Parser,
    scanner::whole,
    vocabulary::{DOUBLINGS, PARTIES, THROWN_IN, VULNERABILITIES},
};

/// `4S`, `3 sans`, `4♥ dbl`: a contract with nothing else.
pub fn contract(text: &str) -> Option<Contract> {
    let jotting = Parser::new(text, None).jotting().ok()?;
    let is_alone = jotting.declarer.is_none()
        && jotting.outcome.is_none()
        && jotting.honours.is_none()
        && jotting.vulnerability.is_none();
    is_alone.then(|| jotting.contract())
}

/// `pass`, `all pass`, `pas`.
pub fn is_thrown_in(text: &str) -> bool {
    whole(text, THROWN_IN).is_some()
}

/// `N`, `Øst`, `N-S`: a seat or a side.
pub fn declarer(text: &str) -> Option<Party> {
    whole(text, PARTIES)
}

/// `X`, `rdbl`, `doblet`.
pub fn doubling(text: &str) -> Option<Doubling> {
    whole(text, DOUBLINGS)
}

/// `none`, `NS`, `ØV`, `all`.
pub fn vulnerability(text: &str) -> Option<Vulnerability> {
    whole(text, VULNERABILITIES)
}
