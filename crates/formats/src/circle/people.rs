//! A circle's people. An evening keeps the names that were written in it, and each of a person's
//! spellings leads to them. So a merge loses nothing, and can be taken back.

use std::collections::{BTreeSet, HashMap};

use stregen_rules::Name;
use stregen_words::{Phrase, phrase};

use super::MAX_PEOPLE;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Person {
    pub name: Name,
    /// A guest is not expected, and so is not ticked when an evening starts.
    pub is_guest: bool,
    /// Earlier names, and other spellings.
    pub spellings: Vec<Name>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct People {
    all: Vec<Person>,
    /// The place of the person whom each spelling leads to, by [`Name::identity`].
    places: HashMap<String, usize>,
    /// Names that look alike, and have been said to be two people.
    pub(super) apart: BTreeSet<[String; 2]>,
}

impl People {
    /// The most spellings of one person.
    const MAX_SPELLINGS: usize = 50;

    /// In the order that they joined.
    pub fn all(&self) -> &[Person] {
        &self.all
    }

    /// The person whom a spelling leads to.
    pub fn get(&self, spelling: &Name) -> Option<&Person> {
        self.place(spelling).ok().map(|place| &self.all[place])
    }

    /// The name that someone goes by now. A stranger's is the one given.
    pub fn name_of<'a>(&'a self, spelling: &'a Name) -> &'a Name {
        self.get(spelling).map_or(spelling, |person| &person.name)
    }

    /// Adds someone, unless they are known by this spelling.
    pub(super) fn meet(&mut self, name: &Name, is_guest: bool) -> Result<usize, Phrase> {
        if let Some(&place) = self.places.get(&name.identity()) {
            return Ok(place);
        }
        if self.all.len() >= MAX_PEOPLE {
            return Err(too_many());
        }
        self.places.insert(name.identity(), self.all.len());
        self.all.push(Person { name: name.clone(), is_guest, spellings: Vec::new() });
        Ok(self.all.len() - 1)
    }

    pub(super) fn set(&mut self, name: &Name, is_guest: bool) -> Result<(), Phrase> {
        let place = self.meet(name, is_guest)?;
        self.all[place].is_guest = is_guest;
        Ok(())
    }

    pub(super) fn rename(&mut self, from: &Name, to: &Name) -> Result<(), Phrase> {
        let place = self.place(from)?;
        if let Ok(other) = self.place(to)
            && other != place
        {
            let other = &self.all[other].name;
            return Err(phrase!(
                "`{to}` already stands for {other}; merge the two if they are one person",
                "`{to}` står allerede for {other}; læg de to sammen, hvis det er samme person"
            ));
        }
        let person = &mut self.all[place];
        person.spellings.push(std::mem::replace(&mut person.name, to.clone()));
        person.spellings.retain(|spelling| !spelling.is(to));
        self.index()
    }

    /// Makes `from`, and all else that its person is called, spellings of another person.
    pub(super) fn merge(&mut self, from: &Name, into: &Name) -> Result<(), Phrase> {
        let kept = self.place(into)?;
        match self.place(from) {
            Ok(place) if place == kept => {}
            Ok(place) => {
                let Person { name, is_guest, spellings } = self.all[place].clone();
                self.all[kept].is_guest &= is_guest;
                self.all[kept].spellings.extend([name].into_iter().chain(spellings));
                self.all.remove(place);
            }
            Err(_) => self.all[kept].spellings.push(from.clone()),
        }
        self.index()
    }

    /// Makes one of a person's other spellings a person of its own.
    pub(super) fn split(&mut self, spelling: &Name) -> Result<(), Phrase> {
        let place = self.place(spelling)?;
        self.all[place].spellings.retain(|other| !other.is(spelling));
        self.index()?;
        self.meet(spelling, true).map(drop)
    }

    pub(super) fn remove(&mut self, name: &Name) -> Result<(), Phrase> {
        self.all.remove(self.place(name)?);
        self.index()
    }

    pub(super) fn pair(one: &Name, other: &Name) -> [String; 2] {
        let mut pair = [one, other].map(Name::identity);
        pair.sort();
        pair
    }

    fn place(&self, spelling: &Name) -> Result<usize, Phrase> {
        self.places.get(&spelling.identity()).copied().ok_or_else(|| {
            phrase!(
                "nobody in the circle is called {spelling}",
                "ingen i kredsen hedder {spelling}"
            )
        })
    }

    fn index(&mut self) -> Result<(), Phrase> {
        self.places.clear();
        for (place, person) in self.all.iter().enumerate() {
            if person.spellings.len() > Self::MAX_SPELLINGS {
                let most = Self::MAX_SPELLINGS;
                return Err(phrase!(
                    "one person has at most {most} other spellings",
                    "én person kan højst have {most} andre stavemåder"
                ));
            }
            let names = person.spellings.iter().chain([&person.name]);
            self.places.extend(names.map(|name| (name.identity(), place)));
        }
        Ok(())
    }
}

pub(super) fn too_many() -> Phrase {
    phrase!(
        "a circle holds at most {MAX_PEOPLE} people",
        "en kreds rummer højst {MAX_PEOPLE} personer"
    )
}
