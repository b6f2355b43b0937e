//! Seats, actions and hands as text. The store, the forms and the API all spell them alike.

use serde::{Deserialize, Deserializer, Serializer, de::Error};
use stregen_rules::{BySeat, Seat, Tricks, cards::Hands, table::Action};

use super::action::Pace;

pub trait Notation: Sized {
    fn write(&self) -> String;
    fn read(text: &str) -> Option<Self>;
}

pub fn serialize<S: Serializer>(value: &impl Notation, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&value.write())
}

pub fn deserialize<'de, T: Notation, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    let text = String::deserialize(from)?;
    T::read(&text).ok_or_else(|| Error::custom("not a seat, an action, tricks or four hands"))
}

impl Notation for Seat {
    fn write(&self) -> String {
        self.letter().into()
    }

    fn read(text: &str) -> Option<Self> {
        Self::from_letter(text.parse().ok()?)
    }
}

impl Notation for Tricks {
    fn write(&self) -> String {
        self.to_string()
    }

    fn read(text: &str) -> Option<Self> {
        text.parse::<u8>().ok()?.try_into().ok()
    }
}

impl Notation for Pace {
    fn write(&self) -> String {
        self.name().into()
    }

    fn read(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|pace| pace.name() == text)
    }
}

/// `Pass`, `X`, `XX`, `3NT`, `SA`, `claim 10`, `accept` or `refuse`.
impl Notation for Action {
    fn write(&self) -> String {
        match self {
            Self::Call(call) => call.to_string(),
            Self::Card(card) => card.to_string(),
            Self::Claim(total) => format!("claim {total}"),
            Self::Accept => "accept".into(),
            Self::Refuse => "refuse".into(),
            // The journal stores nothing that does not read back.
            _ => "?".into(),
        }
    }

    fn read(text: &str) -> Option<Self> {
        let text = text.to_ascii_uppercase();
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["ACCEPT"] => Some(Self::Accept),
            ["REFUSE"] => Some(Self::Refuse),
            ["CLAIM", total] => Tricks::read(total).map(Self::Claim),
            ["PASS"] => Some(Self::Call(stregen_rules::cards::Call::Pass)),
            [word] => word.parse().map(Self::Call).or_else(|_| word.parse().map(Self::Card)).ok(),
            _ => None,
        }
    }
}

/// The four hands from North, as in PBN.
impl Notation for Hands {
    fn write(&self) -> String {
        Seat::ALL.map(|seat| self[seat].to_string()).join(" ")
    }

    fn read(text: &str) -> Option<Self> {
        let hands: Vec<_> = text.split(' ').map(str::parse).collect::<Result<_, _>>().ok()?;
        Self::new(BySeat(hands.try_into().ok()?)).ok()
    }
}

#[cfg(test)]
mod tests {
    use stregen_rules::cards::{Call, Hand};

    use super::*;

    #[test]
    fn every_action_reads_back_in_any_letter_case() {
        let actions = (Call::all().map(Action::Call))
            .chain(Hand::PACK.iter().map(Action::Card))
            .chain(Tricks::all().map(Action::Claim))
            .chain([Action::Accept, Action::Refuse]);
        for action in actions {
            assert_eq!(Action::read(&action.write()), Some(action));
            assert_eq!(Action::read(&action.write().to_lowercase()), Some(action));
        }
    }
}
