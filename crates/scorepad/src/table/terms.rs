//! The form fields for what a table agrees on: game, switches, stake, names and dealer.

use maud::{Markup, html};
use stregen_formats::evening::{Line, Setting, log};
use stregen_rules::{
    ChicagoVulnerability, Evening, Game, Name, Players, PlayersError, Rounding, Scale, Seat,
    Settings, Side,
};
use stregen_words::{Lang, Phrase, game, phrase, printable};

use crate::{
    Refusal,
    visit::Fields,
    widgets::{choice, field, select},
};

const MAX_TITLE_CHARS: usize = 120;

/// The game, its switches, the stake and the title. Each field is named as the log's setting.
pub fn settings_fields(shown: &Evening, fields: &Fields, lang: Lang) -> Markup {
    let settings = &shown.settings;
    let yes_no = || [("yes", lang.pick("Yes", "Ja")), ("no", lang.pick("No", "Nej"))];
    let switch = |on| if on { "yes" } else { "no" };
    let games = Game::ALL.iter().map(|&form| (form.name().into(), game::game(form, lang).into()));
    let stake = (!settings.stake.is_zero()).then(|| game::money(settings.stake.amount(), lang));
    let rounding = match settings.rounding {
        Rounding::Down => "down",
        Rounding::None => "none",
        _ => "up",
    };
    let non_dealer = settings.vulnerable == ChicagoVulnerability::NonDealer;
    html! {
        (select(lang.pick("Game", "Spilform"), "game", settings.game.name(), games))
        div.columns {
            (choice(lang.pick("Honours", "Honnører"), "honours", switch(settings.honours), yes_no()))
            (choice(lang.pick("Doubles", "Doblinger"), "doubles", switch(settings.doubles), yes_no()))
        }
        (choice(
            lang.pick("Scoring table", "Pointskala"),
            "scale",
            if settings.scale == Scale::Old { "old" } else { "modern" },
            [("modern", lang.pick("Modern", "Moderne")), ("old", lang.pick("Old", "Gammel"))],
        ))
        (choice(
            lang.pick("In Chicago, vulnerable on deals 2 and 3", "I zonen i Chicagos 2. og 3. spil"),
            "vulnerable",
            if non_dealer { "non-dealer" } else { "dealer" },
            [
                ("dealer", lang.pick("Dealer's side", "Givers side")),
                ("non-dealer", lang.pick("The other side", "Den anden side")),
            ],
        ))
        label.field {
            span { (lang.pick("Stake for each 100 points", "Indsats pr. 100 point")) }
            input name="stake" inputmode="decimal" autocomplete="off" value=[fields.get("stake").or(stake.as_deref())];
        }
        (choice(
            lang.pick("Rounding to hundreds", "Afrunding til hundreder"),
            "rounding",
            rounding,
            [
                ("up", lang.pick("50 up", "50 op")),
                ("down", lang.pick("50 down", "50 ned")),
                ("none", lang.pick("None", "Ingen")),
            ],
        ))
        (field(lang.pick("Title", "Titel"), "title", shown.title.as_deref(), MAX_TITLE_CHARS))
    }
}

/// Sets on `evening` all that the fields say. One that is wrong does not hold back the others.
pub fn read_settings(fields: &Fields, evening: &mut Evening) -> Result<(), Refusal> {
    evening.settings = Settings::default();
    evening.title = fields.get("title").map(|title| printable(title).into_owned());
    let mut outcome = Ok(());
    for name in ["game", "honours", "doubles", "scale", "vulnerable", "stake", "rounding"] {
        match fields.get(name).map(|value| read_setting(name, value)) {
            Some(Ok(setting)) => setting.apply(evening),
            Some(Err(refusal)) => outcome = Err(refusal),
            None => {}
        }
    }
    outcome
}

fn read_setting(name: &str, value: &str) -> Result<Setting, Refusal> {
    match log::read_line(&format!("{name}: {value}"), &Settings::default(), None) {
        Ok((Some(Line::Setting(setting)), _)) => Ok(setting),
        Ok(_) => Err(Refusal::malformed(name)),
        Err(errors) => Err(Refusal::bad_line(&errors)),
    }
}

/// A name for each seat: what was just typed, or else `players`. The `known` are suggested.
pub fn name_fields(
    players: Option<&Players>,
    known: &[Name],
    fields: &Fields,
    lang: Lang,
) -> Markup {
    html! {
        div.columns {
            // Each row is a partnership.
            @for seat in Side::ALL.into_iter().flat_map(Side::seats) {
                @let name = seat.letter().to_string();
                @let value = fields.get(&name).or(players.map(|players| players[seat].as_str()));
                label.field {
                    span { (game::seat(seat, lang)) }
                    input name=(name) value=[value] maxlength=(Name::MAX_CHARS) autocomplete="off"
                        list=[(!known.is_empty()).then_some("known")];
                }
            }
        }
        @if !known.is_empty() { datalist #known { @for name in known { option value=(name) {} } } }
    }
}

/// The players, unless no seat has a name. A seat left empty is called by its direction.
pub fn read_players(fields: &Fields, lang: Lang) -> Result<Option<Players>, Refusal> {
    let typed = Seat::ALL.map(|seat| (seat, fields.get(&seat.letter().to_string())));
    if typed.iter().all(|(_, name)| name.is_none()) {
        return Ok(None);
    }
    let [north, east, south, west] =
        typed.map(|(seat, name)| Name::new(&printable(name.unwrap_or(game::seat(seat, lang)))));
    let players = north.and_then(|north| Players::new([north, east?, south?, west?]));
    players.map(Some).map_err(|error| Refusal::invalid("bad-names", names_problem(&error)))
}

pub fn dealer_field(legend: &str, dealer: Seat, lang: Lang) -> Markup {
    let seats = Seat::ALL.map(|seat| (seat.letter().to_string(), game::seat(seat, lang)));
    choice(legend, "dealer", &dealer.letter().to_string(), seats)
}

pub fn read_dealer(fields: &Fields) -> Option<Seat> {
    fields.parsed("dealer").and_then(Seat::from_letter)
}

pub fn names_problem(error: &PlayersError) -> Phrase {
    let most = Name::MAX_CHARS;
    match error {
        PlayersError::Twice(name) => phrase!(
            "{name} has two seats; add a letter to tell two players apart",
            "{name} har to pladser; tilføj et bogstav for at skelne to spillere"
        ),
        _ => phrase!("a name has 1 to {most} characters", "et navn har 1 til {most} tegn"),
    }
}
