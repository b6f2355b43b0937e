//! The tricks that the robots give away, and the time that a card takes.

use cpu_time::ThreadTime;
use stregen_robot::{Effort, Robot};
use stregen_rules::{
    cards::Play,
    table::{Action, LiveDeal},
};

use crate::{Outcome, boards, mean, verdict};

pub fn measure(count: usize, seed: u64) -> Outcome<bool> {
    let mut robot = Robot::new(Effort::FULL);
    let (mut given_away, mut seconds) = (Vec::new(), Vec::new());
    let mut by_declarer = 0;
    for (hands, conditions) in boards(seed) {
        if given_away.len() == count {
            break;
        }
        let mut deal = LiveDeal::new(hands, conditions)?;
        robot.bid_out(&mut deal);
        let Some((declarer, contract)) = deal.view(None).auction().contract() else { continue };
        let strain = contract.bid.strain;
        let mut open = Play::new(hands, declarer, strain);
        let mut best = vec![robot.solver().outcome(&open, strain).ok_or("unsolved")?.get()];
        loop {
            let start = ThreadTime::now();
            let Some(Action::Card(card)) = robot.take_turn(&mut deal, seed) else { break };
            seconds.push(start.elapsed().as_secs_f64());
            open.play(card)?;
            best.push(robot.solver().outcome(&open, strain).ok_or("unsolved")?.get());
        }
        let steps = best.array_windows();
        by_declarer += steps.clone().map(|[a, b]| u32::from(a.saturating_sub(*b))).sum::<u32>();
        given_away.push(steps.map(|[a, b]| f64::from(a.abs_diff(*b))).sum());
    }

    let (tricks, error) = mean(&given_away);
    let by_declarer = f64::from(by_declarer) / count as f64;
    let figure = format!(
        "tricks given away in each of {count} deals: {tricks:.2} ± {error:.2}, \
         of which {by_declarer:.2} by declarer"
    );
    let mut met = verdict(figure, "at most 2.0", tricks <= 2.0);
    seconds.sort_by(f64::total_cmp);
    for (percent, limit) in [(95.0, 1.0), (99.5, 5.0)] {
        let time = seconds[(seconds.len() as f64 * percent / 100.0).ceil() as usize - 1];
        let figure = format!("seconds within which {percent}% of cards come: {time:.2}");
        met &= verdict(figure, &format!("under {limit}"), time < limit);
    }
    println!("seconds of thought in a deal: {:.1}", seconds.iter().sum::<f64>() / count as f64);
    Ok(met)
}
