//! The pairs or teams, with the places that the file gives them.

use super::{
    Part, Reader,
    xml::{Read, Tag},
};
use crate::{
    evening::spelling,
    event::published::{self, Figure, Listed},
};

/// No pair or team has more players than this.
const MAX_PLAYERS: usize = 12;

impl Reader<'_, '_> {
    pub(super) fn participants(&mut self, part: &Part) -> Read<()> {
        self.layout.has_one_list |= part.session.is_empty() && part.section.is_empty();
        while let Some(tag) = self.xml.child()? {
            match tag.name() {
                "PAIR" | "TEAM" => self.participant(&tag, part)?,
                _ => self.xml.skip()?,
            }
        }
        Ok(())
    }

    fn participant(&mut self, tag: &Tag<'_>, part: &Part) -> Read<()> {
        let (mut id, mut name) = (tag.attribute("TEAM_ID"), tag.attribute("TEAM_NAME"));
        let (mut direction, mut rank, mut points, mut percent) = Default::default();
        let mut players = Vec::new();
        while let Some(child) = self.xml.child()? {
            match child.name() {
                "PAIR_NUMBER" | "TEAM_NUMBER" => id = self.xml.text()?,
                "TEAM_NAME" => name = self.xml.text()?,
                "DIRECTION" => {
                    direction = spelling::declarer(&self.xml.text()?).map(|it| it.side())
                }
                "PLACE" => rank = published::rank(&self.xml.text()?),
                "TOTAL_SCORE" => points = Figure::read(&self.xml.text()?),
                "PERCENTAGE" => percent = Figure::read(&self.xml.text()?),
                "PLAYER" if players.len() < MAX_PLAYERS => players.extend(self.player()?),
                _ => self.xml.skip()?,
            }
        }
        let Some(label) = self.collector.pair(&part.section, &id) else { return Ok(()) };
        let name = if name.is_empty() { players.join(" & ") } else { name };
        self.collector.labels.name(label, direction, &name);

        // A session's figures are not the event's, and a section's places are not the field's.
        if part.session.is_empty() || !self.layout.has_sessions {
            let rank = rank.filter(|_| part.section.is_empty());
            self.collector.listed.push(Listed {
                at: tag.at,
                label,
                direction,
                rank,
                points,
                percent,
            });
        }
        Ok(())
    }

    fn player(&mut self) -> Read<Option<String>> {
        let mut name = None;
        while let Some(child) = self.xml.child()? {
            match child.name() {
                "PLAYER_NAME" => name = Some(self.xml.text()?).filter(|name| !name.is_empty()),
                _ => self.xml.skip()?,
            }
        }
        Ok(name)
    }
}
