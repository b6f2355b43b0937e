//! What a table agrees on before the first deal.

use crate::{Rounding, Scale, Stake};

/// The form of the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[non_exhaustive]
pub enum Game {
    /// The first side to two games wins the rubber.
    #[default]
    Rubber,
    /// Rounds of four deals, in which part scores carry on.
    Chicago,
    /// Rounds of four deals, each scored alone.
    ChicagoDuplicate,
    /// Numbered boards, each scored alone.
    Duplicate,
}

impl Game {
    /// Every game, the default first.
    pub const ALL: &[Self] =
        &[Self::Rubber, Self::Chicago, Self::ChicagoDuplicate, Self::Duplicate];

    /// The stable name, such as `chicago-duplicate`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Rubber => "rubber",
            Self::Chicago => "chicago",
            Self::ChicagoDuplicate => "chicago-duplicate",
            Self::Duplicate => "duplicate",
        }
    }

    /// Whether it is played in rounds of four deals.
    pub const fn is_chicago(self) -> bool {
        matches!(self, Self::Chicago | Self::ChicagoDuplicate)
    }

    /// Whether each deal stands alone, with no part score carried on and no honours.
    pub const fn scores_deals_alone(self) -> bool {
        matches!(self, Self::ChicagoDuplicate | Self::Duplicate)
    }
}

/// Who is vulnerable on the second and third deal of a Chicago round.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[non_exhaustive]
pub enum ChicagoVulnerability {
    /// The dealer's side.
    #[default]
    Dealer,
    /// The other side.
    NonDealer,
}

/// The game and its switches. Start from the default, which is a plain rubber for no stake.
///
/// ```
/// use stregen_rules::{Game, Settings};
///
/// let mut settings = Settings::default();
/// settings.game = Game::Chicago;
/// settings.honours = false;
/// assert!(!settings.counts_honours());
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The form of the game.
    pub game: Game,
    /// Whether the table plays with honours, in the games that have them.
    pub honours: bool,
    /// Whether the table plays with doubles and redoubles.
    pub doubles: bool,
    /// Who is vulnerable in the middle of a Chicago round.
    pub vulnerable: ChicagoVulnerability,
    /// The scoring table.
    pub scale: Scale,
    /// Money for each 100 points.
    pub stake: Stake,
    /// How a rubber's difference is rounded before it is paid.
    pub rounding: Rounding,
}

impl Settings {
    /// Whether honours earn points at this table.
    pub const fn counts_honours(&self) -> bool {
        self.honours && !self.game.scores_deals_alone()
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            game: Game::default(),
            honours: true,
            doubles: true,
            vulnerable: ChicagoVulnerability::default(),
            scale: Scale::default(),
            stake: Stake::default(),
            rounding: Rounding::default(),
        }
    }
}
