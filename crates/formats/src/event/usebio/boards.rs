//! Boards with their travellers and hands, alone or in a match.

use stregen_rules::{
    BySeat, BySide, Side, Vulnerability,
    cards::{Hand, Hands},
    comparison::Outcome,
};
use stregen_words::phrase;

use super::{
    Part, Reader, method,
    xml::{Read, Tag},
};
use crate::{
    evening::spelling,
    event::{
        cells::{self, Written},
        collector::Row,
        labels::Label,
        published::Figure,
        source::At,
    },
};

/// Who meets in a match, whose lines do not say it again.
#[derive(Clone, Copy, Default)]
pub(super) struct Meeting {
    /// Two pairs; or the match's own team, and its opponents as East-West.
    labels: BySide<Option<Label>>,
    is_teams: bool,
}

/// What one `BOARD` element holds.
#[derive(Default)]
struct Contents {
    number: String,
    vulnerability: Option<(Vulnerability, At)>,
    hands: BySeat<Hand>,
    rows: Vec<Row>,
}

impl Reader<'_, '_> {
    /// A `MATCH`, between teams or between Swiss pairs.
    pub(super) fn game(&mut self, part: &Part) -> Read<()> {
        let (mut meeting, mut part) = (Meeting::default(), part.clone());
        let mut round = String::new();
        while let Some(tag) = self.xml.child()? {
            match tag.name() {
                name @ ("TEAM" | "NS_PAIR_NUMBER" | "OPPOSING_TEAM" | "EW_PAIR_NUMBER") => {
                    let is_first = matches!(name, "TEAM" | "NS_PAIR_NUMBER");
                    let side = if is_first { Side::NorthSouth } else { Side::EastWest };
                    meeting.labels[side] = self.collector.pair(&part.section, &self.xml.text()?);
                    meeting.is_teams = name.ends_with("TEAM");
                }
                "ROUND_NUMBER" => round = self.xml.text()?,
                "BOARD" => {
                    // Swiss events deal the same numbers again, so a round has its own boards.
                    if !round.is_empty() {
                        let round = std::mem::take(&mut round);
                        let has_sessions = self.layout.has_sessions;
                        part.session =
                            if has_sessions { format!("{}.{round}", part.session) } else { round };
                    }
                    self.board(&tag, &part, meeting)?;
                }
                _ => self.xml.skip()?,
            }
        }
        Ok(())
    }

    pub(super) fn board(&mut self, tag: &Tag<'_>, part: &Part, meeting: Meeting) -> Read<()> {
        let contents = self.contents(part, meeting)?;
        let number = match cells::board(&contents.number) {
            Ok(number) => number,
            Err(cause) => {
                self.collector.error(tag.at, cause);
                return Ok(());
            }
        };
        if let Some((stated, at)) = contents.vulnerability {
            self.collector.vulnerable(&part.session, number, stated, at);
        }
        let draft = self.collector.draft(&part.session, number);
        draft.board.hands = draft.board.hands.or(complete(contents.hands));
        draft.rows.extend(contents.rows);
        Ok(())
    }

    /// The deals, which may be more than were played.
    pub(super) fn handset(&mut self) -> Read<()> {
        while self.xml.child()?.is_some() {
            let contents = self.contents(&Part::default(), Meeting::default())?;
            let number = cells::board(&contents.number).ok();
            self.hands.extend(number.zip(complete(contents.hands)));
        }
        Ok(())
    }

    fn contents(&mut self, part: &Part, meeting: Meeting) -> Read<Contents> {
        let mut contents = Contents::default();
        while let Some(tag) = self.xml.child()? {
            match tag.name() {
                "BOARD_NUMBER" => contents.number = self.xml.text()?,
                "VULNERABILITY" => {
                    contents.vulnerability =
                        spelling::vulnerability(&self.xml.text()?).zip(Some(tag.at));
                }
                "HAND" => self.hand(&mut contents.hands)?,
                "TRAVELLER_LINE" => contents.rows.extend(self.line(tag.at, part, meeting)?),
                _ => self.xml.skip()?,
            }
        }
        Ok(contents)
    }

    fn line(&mut self, at: At, part: &Part, meeting: Meeting) -> Read<Option<Row>> {
        let [mut contract, mut declarer, mut tricks, mut score, mut direction]: [String; 5] =
            Default::default();
        let (mut labels, mut points) = (meeting.labels, BySide::default());
        while let Some(tag) = self.xml.child()? {
            let name = tag.name();
            let side = if name.starts_with("EW_") { Side::EastWest } else { Side::NorthSouth };
            match name {
                "CONTRACT" => contract = self.xml.text()?,
                "PLAYED_BY" => declarer = self.xml.text()?,
                "TRICKS" => tricks = self.xml.text()?,
                "SCORE" => score = self.xml.text()?,
                "DIRECTION" => direction = self.xml.text()?,
                "NS_PAIR_NUMBER" | "EW_PAIR_NUMBER" if !meeting.is_teams => {
                    labels[side] = self.collector.pair(&part.section, &self.xml.text()?);
                }
                _ => match method(name)
                    .filter(|_| name.starts_with("NS_") || name.starts_with("EW_"))
                {
                    Some(method)
                        if *self.collector.stated.method.get_or_insert(method) == method =>
                    {
                        points[side] = Figure::read(&self.xml.text()?);
                    }
                    _ => self.xml.skip()?,
                },
            }
        }
        if meeting.is_teams {
            match spelling::declarer(&direction).map(|party| party.side()) {
                Some(Side::NorthSouth) => {}
                Some(Side::EastWest) => labels = BySide { ns: labels.ew, ew: labels.ns },
                None => self.collector.error(
                    at,
                    phrase!(
                        "this line has no `DIRECTION` to say where its team sat",
                        "linjen har ingen `DIRECTION`, der viser, hvor holdet sad"
                    ),
                ),
            }
        }
        let scores = BySide { ns: score.as_str(), ew: "" };
        let result = self.collector.result(at, scores, [&contract, &declarer, &tricks]);
        if labels.ns.and(labels.ew).is_none()
            && let Some((Written::Outcome(Outcome::Score(_)), _)) = result
        {
            self.collector.warn(
                at,
                phrase!(
                    "this line lacks a pair's number, so its points go to nobody on that side",
                    "linjen mangler et parnummer, så ingen får point for den på den side"
                ),
            );
        }
        Ok(result.map(|(written, deal)| Row { at, labels, written, deal, points }))
    }

    /// The cards are only passed on to a PBN file, so a hand that cannot be read is left out.
    fn hand(&mut self, hands: &mut BySeat<Hand>) -> Read<()> {
        let (mut seat, mut suits) = (None, <[String; 4]>::default());
        while let Some(tag) = self.xml.child()? {
            let text = self.xml.text()?;
            match ["SPADES", "HEARTS", "DIAMONDS", "CLUBS"].iter().position(|it| *it == tag.name())
            {
                Some(suit) => suits[suit] = text.replace("10", "T").replace([' ', '-'], ""),
                None if tag.name() == "DIRECTION" => {
                    seat = spelling::declarer(&text).and_then(|it| it.seat())
                }
                None => {}
            }
        }
        if let (Some(seat), Ok(hand)) = (seat, suits.join(".").parse()) {
            hands[seat] = hand;
        }
        Ok(())
    }
}

fn complete(hands: BySeat<Hand>) -> Option<Hands> {
    Hands::new(hands).ok().filter(Hands::is_complete)
}
