//! How far the robots' contracts are from par.

use stregen_robot::{Effort, Robot};
use stregen_rules::{Played, comparison::imps, table::LiveDeal};

use crate::{Outcome, boards, mean, verdict};

pub fn measure(count: usize, seed: u64) -> Outcome<bool> {
    let mut robot = Robot::new(Effort::FULL);
    let mut distances = Vec::new();
    for (hands, conditions) in boards(seed).take(count) {
        let mut deal = LiveDeal::new(hands, conditions)?;
        robot.bid_out(&mut deal);
        let analysis = robot.solver().analyse(&hands).ok_or("unsolved")?;
        let score_ns = deal.view(None).auction().contract().map_or(0, |(declarer, contract)| {
            let tricks = analysis.tricks(declarer, contract.bid.strain);
            Played::new(declarer, contract, tricks).duplicate_score(conditions.vulnerability)
        });
        let par = analysis.par(conditions.dealer, conditions.vulnerability);
        distances.push(f64::from(imps(score_ns - par.score_ns).abs()));
    }
    let (imps, error) = mean(&distances);
    let figure = format!("IMPs from par on {count} deals: {imps:.2} ± {error:.2}");
    Ok(verdict(figure, "at most 5.5", imps <= 5.5))
}
