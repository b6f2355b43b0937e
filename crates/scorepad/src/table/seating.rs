//! Who might sit where in the next rubber.

use std::cmp::Reverse;

use stregen_rules::{BySeat, Name, Players, Rubber, Seat, Sheet};

/// The likely seatings other than the present one.
pub fn suggestions(sheet: &Sheet) -> Vec<Players> {
    let pivots = sheet.players().map(new_partners).unwrap_or_default();
    cutting_in(sheet).into_iter().chain(pivots).collect()
}

/// The players of the evening who are not at the table.
pub fn waiting(sheet: &Sheet) -> Vec<Name> {
    let names = sheet.standings().into_iter().map(|standing| standing.name);
    names.filter(|name| !sheet.players().is_some_and(|players| sits(players, name))).collect()
}

/// The two other ways to pair four players. North keeps their chair.
fn new_partners(players: &Players) -> Vec<Players> {
    [Seat::East, Seat::West]
        .into_iter()
        .filter_map(|opponent| {
            let mut names = BySeat::from_fn(|seat| players[seat].clone());
            names.0.swap(Seat::South as usize, opponent as usize);
            Players::new(names.0).ok()
        })
        .collect()
}

/// Those who have waited longest cut in, for those who have played the most rubbers in a row.
fn cutting_in(sheet: &Sheet) -> Option<Players> {
    let players = sheet.players()?;
    let in_a_row = |name: &Name, sitting: bool| {
        let seatings = sheet.rubbers().iter().rev().filter_map(Rubber::players);
        seatings
            .take(Seat::ALL.len() * 2)
            .take_while(|players| sits(players, name) == sitting)
            .count()
    };
    let mut coming = waiting(sheet);
    coming.sort_by_cached_key(|name| Reverse(in_a_row(name, false)));
    let mut going = Seat::ALL;
    going.sort_by_key(|&seat| Reverse(in_a_row(&players[seat], true)));

    let mut names = BySeat::from_fn(|seat| players[seat].clone());
    for (seat, name) in going.into_iter().zip(coming).take(2) {
        names[seat] = name;
    }
    Players::new(names.0).ok().filter(|next| next != players)
}

fn sits(players: &Players, name: &Name) -> bool {
    players.iter().any(|(_, seated)| seated.identity() == name.identity())
}
