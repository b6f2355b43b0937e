//! What one more write costs in a long book, beside a short one. Each is timed as a phone causes
//! it: the write, and then the page.

use std::{cell::Cell, error::Error, process::ExitCode, time::Duration};

use cpu_time::ThreadTime;
use jiff::civil::DateTime;
use serde_json::Value;
use sha2::{Digest, Sha256};
use stregen_question::{Answer, Question};
use stregen_rules::{
    Tricks,
    table::{Action, Advice, Motive},
};
use stregen_scorepad::{
    Asked, Host, Robots, playing, respond,
    store::{BookId, MemoryStore, Store},
};

type Outcome<T> = Result<T, Box<dyn Error>>;

const MOST: f64 = 3.0;

fn main() -> Outcome<ExitCode> {
    let met = compare("a deal at a table of 5,000, beside 50", deal(5000)?, deal(50)?)
        & compare("a card in deal 400, beside deal 4", card(400)?, card(4)?);
    Ok(ExitCode::from(u8::from(!met)))
}

fn compare(what: &str, long: Duration, short: Duration) -> bool {
    let ratio = long.div_duration_f64(short);
    let verdict = if ratio <= MOST { "met" } else { "MISSED" };
    println!(
        "{what}: {long:.0?} and {short:.0?}, {ratio:.2} times (target at most {MOST}: {verdict})"
    );
    ratio <= MOST
}

fn deal(deals: usize) -> Outcome<Duration> {
    let pad = Pad::default();
    let key = pad.start("/api/tables")?;
    let lines = ["N+2S+%3D", "E+3NT+-1", "S+4H+%3D", "W+1C+%2B1"].into_iter().cycle();
    let times =
        lines.take(deals + 20).map(|line| pad.write(&key, "enter", &format!("entry={line}")));
    Ok(median(times.collect::<Outcome<Vec<_>>>()?.split_off(deals)))
}

/// South declares 1NT, against robots that take the first legal action.
fn card(number: usize) -> Outcome<Duration> {
    let pad = Pad::default();
    let (key, mut times) = (pad.start("/api/play")?, Vec::new());
    for _ in 0..number {
        times.clear();
        loop {
            let start = ThreadTime::now();
            while playing::work(&key, &pad.store, &pad, &mut first_legal)
                .is_ok_and(|next| next.is_some())
            {}
            let robots = start.elapsed();
            let page = pad.send("GET", &format!("/t/{key}"), "")?;
            let keys = page.split("<button").skip(1).filter_map(|rest| rest.split('>').next());
            let mut keys = keys
                .filter(|key| !key.contains("disabled"))
                .filter_map(|key| key.split("name=\"action\" value=\"").nth(1)?.split('"').next());
            let Some(action) = keys.next() else { break };
            let action = if page.contains("data-call=\"1NT\"") { "1NT" } else { action };
            times.push(robots + pad.write(&key, "actions", &format!("action={action}"))?);
        }
        pad.write(&key, "next", "")?;
    }
    Ok(median(times))
}

fn first_legal(question: &Question) -> Option<Answer> {
    let Question::Advice { deal, seat, .. } = question else {
        return Some(Answer::BestPlay(Tricks::MAX));
    };
    let view = deal.live()?.view(Some(*seat));
    let action = view
        .legal_calls()
        .map(Action::Call)
        .chain(view.legal_cards().iter().map(Action::Card))
        .next()?;
    Some(Answer::Advice(Advice::new(action, Motive::Habit)))
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

#[derive(Default)]
struct Pad {
    store: MemoryStore,
    drawn: Cell<u64>,
}

impl Pad {
    fn start(&self, path: &str) -> Outcome<String> {
        let made: Value = serde_json::from_str(&self.send("POST", path, "")?)?;
        Ok(made["key"].as_str().ok_or("no key")?.to_owned())
    }

    fn write(&self, key: &str, route: &str, fields: &str) -> Outcome<Duration> {
        let revision = self.store.find(key)?.ok_or("no book")?.revision;
        let start = ThreadTime::now();
        self.send(
            "POST",
            &format!("/t/{key}/{route}"),
            &format!("id={revision}&revision={revision}&{fields}"),
        )?;
        self.send("GET", &format!("/t/{key}"), "")?;
        Ok(start.elapsed())
    }

    fn send(&self, method: &str, path: &str, form: &str) -> Outcome<String> {
        let request = http::Request::builder().method(method).uri(path);
        let request = request
            .header("content-type", "application/x-www-form-urlencoded")
            .body(form.into())?;
        let response = respond(&request, &self.store, self).into_response(&request);
        if response.status().as_u16() >= 400 {
            return Err(format!("{path} {form}: {}", response.status()).into());
        }
        Ok(String::from_utf8(response.into_body())?)
    }
}

impl Host for Pad {
    fn now(&self) -> DateTime {
        DateTime::ZERO
    }

    fn random(&self, bytes: &mut [u8]) -> bool {
        let count = self.drawn.replace(self.drawn.get() + 1);
        bytes.copy_from_slice(&Sha256::digest(count.to_le_bytes())[..bytes.len()]);
        true
    }

    fn serves_others(&self) -> bool {
        true
    }

    fn shared_address(&self) -> Option<&str> {
        None
    }

    fn may_start_book(&self) -> bool {
        true
    }

    fn robots(&self) -> Option<&dyn Robots> {
        Some(self)
    }
}

impl Robots for Pad {
    fn has_room(&self) -> bool {
        true
    }

    fn wake(&self, _: BookId, _: &str, _: Duration) -> bool {
        true
    }

    fn ask(&self, _: &Question) -> Asked {
        Asked::Thinking
    }
}
