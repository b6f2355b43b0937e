//! Changing the game, its switches and the stake, for the whole evening.

use maud::html;
use stregen_rules::{ChicagoVulnerability, Scale, Settings};
use stregen_words::{Lang, game, say};

use super::preview;
use crate::{
    table::{
        Table,
        edit::{Edit, Term},
        terms,
    },
    visit::{Answer, Visit},
    widgets,
};

pub fn page(visit: &Visit, table: &Table) -> Answer {
    let (lang, fields) = (visit.lang, &visit.fields);
    let mut evening = table.rows().evening.clone();
    let problem = match fields.get("game").map(|_| terms::read_settings(fields, &mut evening)) {
        Some(Ok(())) => {
            return preview::page(visit, table, vec![Edit::Agree(Term::all_of(&evening))]);
        }
        Some(Err(refusal)) => Some(refusal),
        None => None,
    };
    let body = html! {
        @if let Some(problem) = &problem { (widgets::problem(problem, lang)) }
        form action=(table.path("settings")) {
            (terms::settings_fields(&evening, fields, lang))
            button.primary data-preview { (lang.pick("See the effect", "Se virkningen")) }
        }
    };
    Ok(table.page(lang.pick("Game and stake", "Spilform og indsats"), body).reply(visit.request))
}

/// The game, and each switch that matters to it and is not at its default.
pub fn in_words(settings: &Settings, lang: Lang) -> String {
    let stake = game::money(settings.stake.amount(), lang);
    let non_dealer = settings.vulnerable == ChicagoVulnerability::NonDealer;
    let parts = [
        (true, game::game(settings.game, lang)),
        (!settings.honours, lang.pick("no honours", "uden honnører")),
        (!settings.doubles, lang.pick("no doubles", "uden doblinger")),
        (settings.scale == Scale::Old, lang.pick("old scoring table", "gammel pointskala")),
        (
            non_dealer && settings.game.is_chicago(),
            lang.pick("non-dealers vulnerable", "givers modpart i zonen"),
        ),
        (!settings.stake.is_zero(), &say!(lang, "{stake} for each 100", "{stake} pr. 100")),
    ];
    parts
        .iter()
        .filter(|(applies, _)| *applies)
        .map(|(_, words)| *words)
        .collect::<Vec<_>>()
        .join(" · ")
}
