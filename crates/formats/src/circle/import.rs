//! Files added to a circle, in such a way that nothing counts twice.

use std::collections::{HashMap, HashSet};

use stregen_rules::{Entry, Evening, Settings, Status};
use stregen_words::{Lang, Phrase, phrase, say};

use super::{Change, Circle, Id, Night, Paid, file, results};
use crate::{
    decode,
    diagnostic::{Diagnostic, Diagnostics, Reading, Spot},
    evening::{self, MAX_FILE_BYTES, Opened, Options, log},
};

/// A circle that files are being added to. After an error it is of no further use.
pub struct Importer {
    circle: Circle,
    changes: Vec<Change>,
    known: HashMap<Fingerprint, Id>,
    /// The date and the players of each evening that came before the file being read.
    meetings: HashSet<(String, Vec<String>)>,
    lang: Lang,
}

/// What is the same in every copy of an evening, whatever the format.
#[derive(PartialEq, Eq, Hash)]
struct Fingerprint {
    /// The date, or without one all that happened.
    when: String,
    /// Each player's points and IMPs.
    figures: Vec<(String, i64, i64)>,
}

impl Fingerprint {
    /// What a copy of an evening keeps when its figures are corrected.
    fn meeting(&self) -> (String, Vec<String>) {
        (self.when.clone(), self.figures.iter().map(|(name, ..)| name.clone()).collect())
    }
}

impl Importer {
    /// Dates in figures are read as in this language.
    pub fn new(circle: Circle, lang: Lang) -> Self {
        let (known, meetings) = Default::default();
        let mut import = Self { circle, changes: Vec::new(), known, meetings, lang };
        import.index();
        import
    }

    /// The circle as it has become, and the changes that made it so.
    pub fn finish(self) -> (Circle, Vec<Change>) {
        (self.circle, self.changes)
    }

    /// The evening that has the same date and points as this one, if the circle has it.
    pub fn copy_of(&self, night: &Night) -> Option<Id> {
        self.known.get(&self.fingerprint(night)).copied().filter(|_| night.is_played())
    }

    /// Adds an evening in any format, a spreadsheet of results, or a circle's own file.
    pub fn add_file(&mut self, bytes: &[u8]) -> Reading<()> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(evening::file_too_large().into());
        }
        if [&b"PK\x03\x04"[..], b"\xd0\xcf\x11\xe0"].iter().any(|mark| bytes.starts_with(mark)) {
            return Err(workbook().into());
        }
        let text = decode::text(bytes);
        if file::is_circle(&text) {
            return self.add_circle(file::read(&text)?);
        }
        if let Some(reading) = results::read(&text, self.lang) {
            let (rows, mut remarks) = reading?;
            // Rows that share a date may be its rubbers, so they are not held against each other.
            let mut meetings = Vec::new();
            for (night, spot) in rows {
                meetings.push(self.fingerprint(&night).meeting());
                self.add_night(night, Some(spot), &mut remarks)?;
            }
            self.meetings.extend(meetings);
            return remarks.finish(());
        }
        let options = Options { lang: Some(self.lang), ..Options::default() };
        let reading = Opened::new(bytes).and_then(|file| file.evening(&options));
        let (evening, mut remarks) = reading.map_err(evening::failed)??;
        self.add_evening(evening, &mut remarks)?;
        remarks.finish(())
    }

    /// Gives the evening's id, unless it was known or counts for nobody.
    pub fn add_evening(
        &mut self,
        evening: Evening,
        remarks: &mut Diagnostics,
    ) -> Result<Option<Id>, Diagnostic> {
        let sheet = evening.sheet().map_err(evening::refusal)?;
        if sheet.standings().is_empty() {
            remarks.push(nobody());
            return Ok(None);
        }
        if sheet.rubbers().iter().any(|rubber| rubber.players().is_none()) {
            remarks.push(Diagnostic::warning(phrase!(
                "a rubber was played before the players were named, and counts for nobody",
                "en rubber er spillet, før spillerne fik navne, og tæller ikke for nogen"
            )));
        }
        if sheet.rubbers().last().is_some_and(|it| it.status() == Status::Open)
            && !sheet.settings().stake.is_zero()
        {
            remarks.push(Diagnostic::note(phrase!(
                "the last rubber has not ended, so it gives points but no money",
                "den sidste rubber er ikke slut, så den giver point, men ingen penge"
            )));
        }
        let night = Night::of_sheet(evening, &sheet);
        let meeting = self.fingerprint(&night).meeting();
        let id = self.add_night(night, None, remarks)?;
        self.meetings.insert(meeting);
        Ok(id)
    }

    fn add_night(
        &mut self,
        night: Night,
        spot: Option<Spot>,
        remarks: &mut Diagnostics,
    ) -> Result<Option<Id>, Diagnostic> {
        let at = |remark| Diagnostic { spot: spot.clone().map(Box::new), ..remark };
        let fingerprint = self.fingerprint(&night);
        let mut id = self.circle.next_id();
        if let Some(&known) = self.known.get(&fingerprint) {
            remarks.push(at(Diagnostic::note(given_twice(&night))));
            // A log says more than a row of figures.
            let has_figures = self.circle.night(known).is_some_and(|it| it.evening().is_none());
            if !has_figures || night.evening().is_none() {
                return Ok(None);
            }
            id = known;
        } else if self.meetings.contains(&fingerprint.meeting()) {
            remarks.push(at(met_before(&night)));
        }
        for name in night.names() {
            if self.circle.people.get(name).is_none() {
                self.apply(Change::Person { name: name.clone(), guest: false }).map_err(at)?;
            }
        }
        self.apply(Change::Evening(id, night)).map_err(at)?;
        self.known.insert(fingerprint, id);
        Ok(Some(id))
    }

    /// What a circle holds twice, it holds on purpose. Only what was here before it is left out.
    fn add_circle(&mut self, changes: Vec<Change>) -> Reading<()> {
        let Circle { name, usual, seasons, .. } = &self.circle;
        let has_terms = !name.is_empty() || *usual != Settings::default() || !seasons.is_empty();
        let mut remarks = Diagnostics::default();
        let (history, terms): (Vec<_>, Vec<_>) = changes
            .into_iter()
            .partition(|change| matches!(change, Change::Evening(..) | Change::Payment(..)));
        for change in terms {
            let is_taken = match &change {
                Change::Person { name, .. } => self.circle.people.get(name).is_none(),
                Change::Merge { .. } | Change::Apart(..) => true,
                _ => !has_terms,
            };
            if is_taken {
                self.apply(change)?;
            }
        }
        self.index();
        let mut paid_before = HashMap::<_, usize>::new();
        for paid in self.circle.payments.values() {
            *paid_before.entry(self.as_known(paid)).or_default() += 1;
        }
        for change in history {
            let id = self.circle.next_id();
            match change {
                Change::Evening(_, night) if self.known.contains_key(&self.fingerprint(&night)) => {
                    self.add_night(night, None, &mut remarks)?;
                }
                Change::Evening(_, night) => {
                    if self.meetings.contains(&self.fingerprint(&night).meeting()) {
                        remarks.push(met_before(&night));
                    }
                    self.apply(Change::Evening(id, night))?;
                }
                Change::Payment(_, paid) => match paid_before.get_mut(&self.as_known(&paid)) {
                    Some(count @ 1..) => *count -= 1,
                    _ => self.apply(Change::Payment(id, paid))?,
                },
                _ => {}
            }
        }
        self.index();
        remarks.finish(())
    }

    fn apply(&mut self, change: Change) -> Result<(), Diagnostic> {
        self.circle.apply(change.clone()).map_err(Diagnostic::error)?;
        self.changes.push(change);
        Ok(())
    }

    fn index(&mut self) {
        let nights = self.circle.nights.iter();
        self.known = nights.map(|(&id, night)| (self.fingerprint(night), id)).collect();
        self.meetings = self.known.keys().map(Fingerprint::meeting).collect();
    }

    fn fingerprint(&self, night: &Night) -> Fingerprint {
        let results = self.circle.results(night);
        let players = results.players().iter().filter(|it| (it.points, it.imps) != (0, 0));
        let mut figures: Vec<_> =
            players.map(|it| (it.name.identity(), it.points, it.imps)).collect();
        figures.sort();
        let what_happened = || {
            let mut evening = night.evening().cloned().unwrap_or_default();
            evening.entries.retain(|entry| matches!(entry, Entry::Deal(_) | Entry::Total(_)));
            log::write(&evening)
        };
        let date = night.day().map(|day| day.to_string()).or(night.date().map(str::to_owned));
        Fingerprint { when: date.unwrap_or_else(what_happened), figures }
    }

    fn as_known(&self, paid: &Paid) -> Paid {
        let [from, to] = [&paid.from, &paid.to].map(|it| self.circle.people.name_of(it).clone());
        Paid { from, to, ..*paid }
    }
}

fn given_twice(night: &Night) -> Phrase {
    Phrase::from_fn(|lang| {
        let date =
            night.date().map(|_| format!(" ({})", night.shown_date(lang))).unwrap_or_default();
        say!(
            lang,
            "this evening{date} is given twice, and counts once",
            "denne aften{date} er med to gange og tæller kun én gang"
        )
    })
}

fn met_before(night: &Night) -> Diagnostic {
    Diagnostic::warning(Phrase::from_fn(|lang| {
        let date = night.shown_date(lang);
        say!(
            lang,
            "the same players already have an evening on {date}, with other points; both count",
            "de samme spillere har allerede en aften {date} med andre point; begge tæller"
        )
    }))
}

fn nobody() -> Diagnostic {
    Diagnostic::warning(phrase!(
        "this evening names no players, so it counts for nobody",
        "denne aften nævner ingen spillere, så den tæller ikke for nogen"
    ))
}

fn workbook() -> Diagnostic {
    Diagnostic::error(phrase!(
        "this is a spreadsheet program's own file, which Stregen cannot read",
        "dette er et regnearksprograms egen fil, som Stregen ikke kan læse"
    ))
    .with_hint(phrase!("save or export it as CSV", "gem eller eksportér den som CSV"))
}
