//! USEBIO, the XML in which club programs publish their results.

mod boards;
mod participants;
mod xml;

use std::collections::HashMap;

use stregen_rules::{BoardNumber, cards::Hands, comparison::Method};
use stregen_words::phrase;

use self::{
    boards::Meeting,
    xml::{Read, Tag, Xml},
};
use super::{collector::Collector, options::Condition, source::At};
use crate::date::{Order, Written};

pub(super) fn read(text: &str, collector: &mut Collector<'_>) -> Read<()> {
    let (hands, layout) = Default::default();
    let mut reader = Reader { xml: Xml::new(text), collector, hands, layout };
    let mut has_event = false;
    while let Some(root) = reader.xml.child()? {
        if root.name() != "USEBIO" {
            let message = phrase!("this XML file is not USEBIO", "denne XML-fil er ikke USEBIO");
            return Err(reader.xml.error(root.at, message));
        }
        while let Some(tag) = reader.xml.child()? {
            match tag.name() {
                "EVENT" if has_event => {
                    let message = phrase!(
                        "the file has a second event; rank each from a file of its own",
                        "filen har en turnering mere; giv hver sin egen fil"
                    );
                    return Err(reader.xml.error(tag.at, message));
                }
                "EVENT" => {
                    has_event = true;
                    reader.event(&tag)?;
                }
                "HANDSET" => reader.handset()?,
                _ => reader.xml.skip()?,
            }
        }
    }
    reader.finish();
    Ok(())
}

struct Reader<'a, 't> {
    xml: Xml<'a>,
    collector: &'a mut Collector<'t>,
    hands: HashMap<BoardNumber, Hands>,
    layout: Layout,
}

/// What the event has said of its parts so far.
#[derive(Default)]
struct Layout {
    sessions: u32,
    has_sessions: bool,
    has_sections: bool,
    /// Whether one list of participants numbers the pairs of every section.
    has_one_list: bool,
    /// Whether the file is ranked by something that none of our methods gives.
    is_ranked_otherwise: bool,
}

/// The session and section that an element stands in; blank outside any.
#[derive(Clone, Default)]
struct Part {
    session: String,
    section: String,
}

impl Reader<'_, '_> {
    fn event(&mut self, tag: &Tag<'_>) -> Read<()> {
        let kind = tag.attribute("EVENT_TYPE").to_uppercase();
        if kind.contains("INDIVIDUAL") {
            let message = phrase!(
                "this is an event for individuals, and Stregen ranks pairs and teams",
                "dette er en enkeltmandsturnering, og Stregen regner par- og holdturneringer"
            );
            return Err(self.xml.error(tag.at, message));
        }
        self.collector.stated.method = method(&kind);
        if kind.contains("SWISS_PAIRS") {
            self.ranked_otherwise(tag.at, &kind);
        }
        self.part(&Part::default())
    }

    /// The event, a session or a section, which all have the same children.
    fn part(&mut self, part: &Part) -> Read<()> {
        while let Some(tag) = self.xml.child()? {
            match tag.name() {
                "SESSION" => {
                    self.layout.sessions += 1;
                    self.layout.has_sessions |= self.layout.sessions > 1;
                    self.part(&Part { session: self.layout.sessions.to_string(), ..part.clone() })?;
                }
                "SECTION" => {
                    let has_own_numbers = self.layout.has_sections && !self.layout.has_one_list;
                    let section = has_own_numbers.then(|| tag.attribute("SECTION_ID"));
                    self.part(&Part { section: section.unwrap_or_default(), ..part.clone() })?;
                }
                "PARTICIPANTS" => self.participants(part)?,
                "MATCH" => self.game(part)?,
                "BOARD" => self.board(&tag, part, Meeting::default())?,
                "HANDSET" => self.handset()?,
                _ => self.detail(&tag)?,
            }
        }
        Ok(())
    }

    fn detail(&mut self, tag: &Tag<'_>) -> Read<()> {
        let is_several = |count: String| count.parse::<u32>().is_ok_and(|count| count > 1);
        let collector = &mut *self.collector;
        match tag.name() {
            "EVENT_DESCRIPTION" => {
                let title = Some(self.xml.text()?).filter(|title| !title.is_empty());
                collector.title = collector.title.take().or(title);
            }
            "DATE" => {
                let text = self.xml.text()?;
                let day_first = || Written::read(&text).day(Order::DayFirst);
                collector.date = collector.date.or_else(day_first);
            }
            // Any other value leaves the winners to be told from the results.
            "WINNER_TYPE" => _ = collector.stated.state(Condition::Winners, &self.xml.text()?),
            "SESSION_COUNT" => self.layout.has_sessions |= is_several(self.xml.text()?),
            "SECTION_COUNT" => self.layout.has_sections |= is_several(self.xml.text()?),
            "BOARD_SCORING_METHOD" | "MATCH_SCORING_METHOD" | "SCORING_METHOD" => {
                let name = self.xml.text()?.to_uppercase();
                let is_teams = collector.stated.method == Some(Method::Teams);
                collector.stated.method = collector.stated.method.or(method(&name));
                if matches!(&*name, "AGGREGATE" | "BAM" | "PAB" | "HYBRID")
                    || is_teams && tag.name() == "MATCH_SCORING_METHOD" && name != "VPS"
                {
                    self.ranked_otherwise(tag.at, &name);
                }
            }
            _ => self.xml.skip()?,
        }
        Ok(())
    }

    fn ranked_otherwise(&mut self, at: At, how: &str) {
        if !std::mem::replace(&mut self.layout.is_ranked_otherwise, true) {
            self.collector.warn(at, phrase!(
                "the file is ranked by `{how}`, which Stregen does not do, so its ranking may differ",
                "filen er regnet som `{how}`, hvilket Stregen ikke gør, så dens stilling kan være en anden"
            ));
        }
    }

    fn finish(self) {
        if self.layout.is_ranked_otherwise {
            self.collector.listed.clear();
        }
        for board in self.collector.boards().filter(|_| !self.layout.has_sessions) {
            board.hands = board.hands.or(self.hands.get(&board.number).copied());
        }
        if let Some(at) = self.xml.entity {
            self.collector.warn(
                at,
                phrase!(
                    "the file's own entities are not expanded, and stay as they are written",
                    "filens egne entiteter foldes ikke ud, men står, som de er skrevet"
                ),
            );
        }
    }
}

/// The method that an event's type, a scoring method or an element for points is named after.
fn method(name: &str) -> Option<Method> {
    let signs = [
        ("TEAM", Method::Teams),
        ("BUTLER", Method::Butler),
        ("CROSS_IMP", Method::CrossImps),
        ("MATCH_POINTS", Method::Matchpoints),
    ];
    let named = signs.into_iter().find(|(sign, _)| name.contains(sign)).map(|(_, method)| method);
    named.or((name == "MP_PAIRS").then_some(Method::Matchpoints))
}
