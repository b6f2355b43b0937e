//! A book's events folded into its state, which later events are then added to.

use std::{
    collections::HashMap,
    hash::{BuildHasher, RandomState},
};

use jiff::civil::DateTime;

use super::{Event, Kind, store::StoreError};

#[derive(Clone)]
pub struct Folded<K> {
    pub state: K,
    pub revision: usize,
    /// The time of the first event.
    pub begun: DateTime,
    /// The length of the events' texts, which stands for the memory that the state takes.
    pub bytes: usize,
    /// For each id that has been used, a hash of what it asked for.
    asked: HashMap<Box<str>, u64, RandomState>,
}

impl<K: Kind> Folded<K> {
    pub fn of(events: &[String]) -> Result<Self, StoreError> {
        let (first, later) = events.split_first().ok_or_else(|| misfit(1, "it is missing"))?;
        let event = read::<K>(first, 1)?;
        let (begun, bytes) = (event.at, first.len());
        let mut asked = HashMap::default();
        note(&mut asked, &event);
        let state = K::begin(event).map_err(|why| misfit(1, why))?;
        let mut folded = Self { state, revision: 1, begun, bytes, asked };
        folded.add(later)?;
        Ok(folded)
    }

    /// After an error the state is of no further use.
    pub fn add(&mut self, events: &[String]) -> Result<(), StoreError> {
        for text in events {
            self.revision += 1;
            self.bytes += text.len();
            let event = read::<K>(text, self.revision)?;
            note(&mut self.asked, &event);
            self.state.apply(event).map_err(|why| misfit(self.revision, why))?;
        }
        self.state.finish().map_err(|why| misfit(self.revision, why))
    }

    pub fn has_used(&self, id: &str) -> bool {
        self.asked.contains_key(id)
    }

    pub fn has_asked(&self, id: &str, asked: &str) -> bool {
        self.asked.get(id) == Some(&self.asked.hasher().hash_one(asked))
    }
}

fn note<A>(asked: &mut HashMap<Box<str>, u64>, event: &Event<A>) {
    if !event.id.is_empty() {
        asked.insert(event.id.as_str().into(), asked.hasher().hash_one(event.asked.as_str()));
    }
}

fn read<K: Kind>(text: &str, revision: usize) -> Result<Event<K::Action>, StoreError> {
    Event::read(text, revision).map_err(|error| match error {
        StoreError::Damaged(why) => misfit(revision, &why),
        other => other,
    })
}

fn misfit(revision: usize, why: &str) -> StoreError {
    StoreError::Damaged(format!("event {revision}: {why}"))
}
