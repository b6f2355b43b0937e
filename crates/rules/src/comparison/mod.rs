//! Duplicate: comparison points for raw scores, and the ranking that they give.
//!
//! Each board has a [`Traveller`], with a [`Line`] for each table that played it. Pairs, or teams,
//! are known by number. [`rank`] turns the travellers into a [`Ranking`], in exact [`Points`].
//!
//! ```
//! use stregen_rules::comparison::{Line, Outcome, Scoring, Traveller, rank};
//!
//! let board = Traveller::from_iter([
//!     Line::new(1, 4, Outcome::Score(420)),
//!     Line::new(2, 5, Outcome::Score(170)),
//!     Line::new(3, 6, Outcome::Score(170)),
//! ]);
//! let ranking = rank(&[board], Scoring::default());
//!
//! let winner = &ranking.placings[0];
//! assert_eq!((winner.entrant, winner.points.to_string()), (1, "4.00".to_owned()));
//! let ranks: Vec<_> = ranking.placings.iter().map(|placing| placing.rank).collect();
//! assert_eq!(ranks, [1, 2, 2, 4, 4, 6]);
//! ```

mod board;
mod frequencies;
mod imps;
mod outcome;
mod pairs;
mod points;
mod ranking;
mod rulings;
mod scoring;
mod teams;
mod traveller;

pub use imps::{imps, victory_points};
pub use outcome::{Artificial, Outcome, Percent, Weighted, WeightsError, is_possible_score};
pub use points::Points;
pub use ranking::{Match, MatchTeam, Placing, Ranking, ScoredBoard, rank, rank_with};
pub use rulings::Rulings;
pub use scoring::{Averages, Method, Scoring, Winners};
pub use traveller::{Clash, Line, Traveller};
