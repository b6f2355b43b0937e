//! Seats, sides, contracts, results and the forms of the game.

use stregen_rules::{
    Bid, Contract, Doubling, Game, Money, Party, Played, Players, Seat, Side, Strain, Vulnerability,
};

use crate::{Lang, say};

pub fn seat(seat: Seat, lang: Lang) -> &'static str {
    match seat {
        Seat::North => lang.pick("North", "Nord"),
        Seat::East => lang.pick("East", "Øst"),
        Seat::South => lang.pick("South", "Syd"),
        Seat::West => lang.pick("West", "Vest"),
    }
}

pub fn seat_letter(seat: Seat, lang: Lang) -> &'static str {
    match seat {
        Seat::North => "N",
        Seat::East => lang.pick("E", "Ø"),
        Seat::South => "S",
        Seat::West => lang.pick("W", "V"),
    }
}

pub fn side_letters(side: Side, lang: Lang) -> &'static str {
    match side {
        Side::NorthSouth => "NS",
        Side::EastWest => lang.pick("EW", "ØV"),
    }
}

/// The heading of a side's column on the sheet.
pub fn we_or_they(side: Side, lang: Lang) -> &'static str {
    match side {
        Side::NorthSouth => lang.pick("We", "Vi"),
        Side::EastWest => lang.pick("They", "De"),
    }
}

/// `We (NS)`.
pub fn column_heading(side: Side, lang: Lang) -> String {
    format!("{} ({})", we_or_they(side, lang), side_letters(side, lang))
}

/// `Anna and Carl`.
pub fn pair(players: &Players, side: Side, lang: Lang) -> String {
    let [one, other] = side.seats().map(|seat| &players[seat]);
    say!(lang, "{one} and {other}", "{one} og {other}")
}

/// A seat's name, or a side's letters.
pub fn party(party: Party, lang: Lang) -> &'static str {
    party.seat().map_or(side_letters(party.side(), lang), |known| seat(known, lang))
}

/// Who is vulnerable: `none`, `NS`, `EW` or `both`.
pub fn vulnerable(vulnerability: Vulnerability, lang: Lang) -> &'static str {
    match vulnerability {
        Vulnerability::None => lang.pick("none", "ingen"),
        Vulnerability::NorthSouth => side_letters(Side::NorthSouth, lang),
        Vulnerability::EastWest => side_letters(Side::EastWest, lang),
        Vulnerability::Both => lang.pick("both", "alle"),
    }
}

pub fn strain(strain: Strain, lang: Lang) -> &'static str {
    match strain {
        Strain::Clubs => lang.pick("clubs", "klør"),
        Strain::Diamonds => lang.pick("diamonds", "ruder"),
        Strain::Hearts => lang.pick("hearts", "hjerter"),
        Strain::Spades => lang.pick("spades", "spar"),
        Strain::NoTrump => lang.pick("no-trump", "sans"),
    }
}

pub fn strain_symbol(strain: Strain, lang: Lang) -> &'static str {
    match strain {
        Strain::Clubs => "♣",
        Strain::Diamonds => "♦",
        Strain::Hearts => "♥",
        Strain::Spades => "♠",
        Strain::NoTrump => lang.pick("NT", "UT"),
    }
}

/// `doubled` or `redoubled`.
pub fn doubling(doubling: Doubling, lang: Lang) -> Option<&'static str> {
    match doubling {
        Doubling::Undoubled => None,
        Doubling::Doubled => Some(lang.pick("doubled", "doblet")),
        Doubling::Redoubled => Some(lang.pick("redoubled", "redoblet")),
    }
}

/// A bid as it is spoken: `4 spades`.
pub fn spoken_bid(bid: Bid, lang: Lang) -> String {
    let name = strain(bid.strain, lang);
    let singular = lang == Lang::English && bid.level.get() == 1;
    format!("{} {}", bid.level, if singular { name.trim_end_matches('s') } else { name })
}

/// A contract as it is jotted: `4♠X`.
pub fn contract(Contract { bid, doubling }: Contract, lang: Lang) -> String {
    format!("{}{}{}", bid.level, strain_symbol(bid.strain, lang), doubling.letters())
}

/// `=`, `+1` or `−2`.
pub fn margin(margin: i8) -> String {
    match margin {
        0 => "=".to_owned(),
        1.. => format!("+{margin}"),
        _ => format!("−{}", margin.unsigned_abs()),
    }
}

/// A deal as it is jotted: `E 4♠X −2`, or `passed out`.
pub fn deal(played: Option<Played>, lang: Lang) -> String {
    let Some(played) = played else { return say!(lang, "passed out", "pas rundt") };
    let declarer = match played.declarer() {
        Party::Seat(seat) => seat_letter(seat, lang),
        Party::Side(side) => side_letters(side, lang),
    };
    format!("{declarer} {} {}", contract(played.contract(), lang), margin(played.margin()))
}

pub fn game(game: Game, lang: Lang) -> &'static str {
    match game {
        Game::Chicago => "Chicago",
        Game::ChicagoDuplicate => {
            lang.pick("Chicago, duplicate scoring", "Chicago med turneringsregnskab")
        }
        Game::Duplicate => lang.pick("Duplicate", "Turneringsbridge"),
        _ => lang.pick("Rubber bridge", "Rubberbridge"),
    }
}

/// What this game calls one of its rubbers: `Rubber 2`, `Round 2` or `Session 2`.
pub fn rubber_heading(game: Game, number: usize, lang: Lang) -> String {
    match game {
        Game::Duplicate => say!(lang, "Session {number}", "Sektion {number}"),
        _ if game.is_chicago() => say!(lang, "Round {number}", "Runde {number}"),
        _ => say!(lang, "Rubber {number}", "Rubber {number}"),
    }
}

/// An amount with the language's decimal mark.
pub fn money(money: Money, lang: Lang) -> String {
    money.to_string().replace('.', lang.pick(".", ","))
}
