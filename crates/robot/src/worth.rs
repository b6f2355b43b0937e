//! What a result is worth, given the state of the score.

use stregen_rules::{
    Played, Side,
    scale::{self, DUPLICATE_PART_SCORE, GAME_POINTS},
    table::Conditions,
};

/// The points for the declaring side, with an estimate for the game or part score that it gains.
///
/// A game in a rubber is valued at the duplicate bonus, which is near what it adds in the long run.
pub fn worth(played: Played, conditions: &Conditions) -> i32 {
    let side = played.side();
    let points = played.trick_points();
    let lacks = |side: Side| conditions.needs[side];
    let prospects = if points >= lacks(side) {
        let game = scale::game(conditions.vulnerability.includes(side));
        game as i32 - head_start(lacks(side)) + head_start(lacks(side.opponents()))
    } else if points > 0 && conditions.settings.game.scores_deals_alone() {
        DUPLICATE_PART_SCORE as i32
    } else {
        head_start(lacks(side) - points) - head_start(lacks(side))
    };
    let written = played.points(conditions.settings.scale, conditions.vulnerability);
    written.lead_of(side) as i32 + prospects
}

/// What a part score adds to a side's chance of the next game, in points.
fn head_start(needs: u32) -> i32 {
    GAME_POINTS.saturating_sub(needs) as i32 * 3 / 2
}
