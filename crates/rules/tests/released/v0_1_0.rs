use std::{error::Error, fmt, hash::Hash, iter::Sum, ops::*, str::FromStr};

use stregen_rules::*;

use super::is;

implements!(cards::Auction: Send + Sync + fmt::Debug + Clone + Eq);
const _: fn(Seat) -> cards::Auction = cards::Auction::new;
const fn cards_auction_dealer(it: &cards::Auction) -> Seat { cards::Auction::dealer(it) }
const _: fn(&cards::Auction) -> &[cards::Call] = cards::Auction::calls;
const _: fn(&cards::Auction) -> bool = cards::Auction::is_over;
const _: fn(&cards::Auction) -> Option<Seat> = cards::Auction::turn;
const fn cards_auction_standing_contract(it: &cards::Auction) -> Option<(Seat, Contract)> { cards::Auction::standing_contract(it) }
const _: fn(&cards::Auction) -> Option<(Seat, Contract)> = cards::Auction::contract;
const _: fn(&cards::Auction, cards::Call) -> Result<(), cards::CallError> = cards::Auction::check;
fn cards_auction_legal_calls(it: &cards::Auction) -> impl Iterator<Item = cards::Call> { cards::Auction::legal_calls(it) }
const _: fn(&mut cards::Auction, cards::Call) -> Result<(), cards::CallError> = cards::Auction::call;

fn cards_call_variants(it: cards::Call) { match it { cards::Call::Bid(a) => is::<Bid>(a), cards::Call::Pass | cards::Call::Double | cards::Call::Redouble => {} } }
implements!(cards::Call: Send + Sync + fmt::Debug + Copy + Eq + Hash + fmt::Display + FromStr<Err = NotationError>);
fn cards_call_all() -> impl Iterator<Item = cards::Call> + Clone { cards::Call::all() }

fn cards_callerror_variants(it: cards::CallError) { match it { cards::CallError::InsufficientBid(a) => is::<Bid>(a), cards::CallError::AuctionOver | cards::CallError::InadmissibleDouble | cards::CallError::InadmissibleRedouble => {} _ => {} } }
implements!(cards::CallError: Send + Sync + Copy + Eq + Error);
implements!(table::ActionError: From<cards::CallError>);

fn cards_card_literal(suit: cards::Suit, rank: cards::Rank) -> cards::Card { cards::Card { suit, rank } }
implements!(cards::Card: Send + Sync + fmt::Debug + Copy + Ord + Hash + fmt::Display + FromStr<Err = NotationError>);
implements!(cards::Hand: FromIterator<cards::Card>);

implements!(cards::Rank: Send + Sync + fmt::Debug + Copy + Ord + Hash + TryFrom<u8, Error = RangeError>);
const _: cards::Rank = cards::Rank::TEN;
const _: cards::Rank = cards::Rank::JACK;
const _: cards::Rank = cards::Rank::QUEEN;
const _: cards::Rank = cards::Rank::KING;
const _: cards::Rank = cards::Rank::ACE;
const fn cards_rank_get(it: cards::Rank) -> u8 { cards::Rank::get(it) }
const fn cards_rank_letter(it: cards::Rank) -> char { cards::Rank::letter(it) }
const fn cards_rank_from_letter(letter: char) -> Option<cards::Rank> { cards::Rank::from_letter(letter) }

fn cards_suit_variants(it: cards::Suit) { match it { cards::Suit::Clubs | cards::Suit::Diamonds | cards::Suit::Hearts | cards::Suit::Spades => {} } }
implements!(cards::Suit: Send + Sync + fmt::Debug + Copy + Ord + Hash);
implements!(Strain: From<cards::Suit>);
const _: [cards::Suit; 4] = cards::Suit::ALL;
const _: [cards::Suit; 4] = cards::Suit::DESCENDING;
const fn cards_suit_letter(it: cards::Suit) -> char { cards::Suit::letter(it) }
const fn cards_suit_from_letter(letter: char) -> Option<cards::Suit> { cards::Suit::from_letter(letter) }

implements!(cards::Hand: Send + Sync + Copy + Eq + Hash + Default + BitOr<Output = cards::Hand> + BitAnd<Output = cards::Hand> + Sub<Output = cards::Hand> + FromIterator<cards::Card> + fmt::Display + fmt::Debug + FromStr<Err = NotationError>);
const _: cards::Hand = cards::Hand::EMPTY;
const _: cards::Hand = cards::Hand::PACK;
const _: usize = cards::Hand::SIZE;
const fn cards_hand_len(it: cards::Hand) -> usize { cards::Hand::len(it) }
const fn cards_hand_is_empty(it: cards::Hand) -> bool { cards::Hand::is_empty(it) }
const fn cards_hand_contains(it: cards::Hand, card: cards::Card) -> bool { cards::Hand::contains(it, card) }
const fn cards_hand_insert(it: &mut cards::Hand, card: cards::Card) -> bool { cards::Hand::insert(it, card) }
const fn cards_hand_remove(it: &mut cards::Hand, card: cards::Card) -> bool { cards::Hand::remove(it, card) }
const fn cards_hand_in_suit(it: cards::Hand, suit: cards::Suit) -> cards::Hand { cards::Hand::in_suit(it, suit) }
fn cards_hand_iter(it: cards::Hand) -> impl Iterator<Item = cards::Card> + Clone { cards::Hand::iter(it) }
const _: fn(cards::Hand) -> u8 = cards::Hand::high_card_points;
const _: fn(cards::Hand, Strain) -> Option<HonoursKind> = cards::Hand::honours;

implements!(cards::Hands: Send + Sync + fmt::Debug + Copy + Eq + Hash + Default + Index<Seat, Output = cards::Hand>);
const _: fn(BySeat<cards::Hand>) -> Result<cards::Hands, cards::HandsError> = cards::Hands::new;
const _: fn(&cards::Hands) -> cards::Hand = cards::Hands::unknown;
const _: fn(&cards::Hands) -> bool = cards::Hands::is_complete;
const _: fn(cards::Hands) -> cards::Hands = cards::Hands::completed;
const _: fn(&cards::Hands, Strain) -> Option<Honours> = cards::Hands::honours;

fn cards_handserror_variants(it: cards::HandsError) { match it { cards::HandsError::TooManyCards { seat, count } => is::<(Seat, usize)>((seat, count)), cards::HandsError::CardTwice { card, first, second } => is::<(cards::Card, Seat, Seat)>((card, first, second)), _ => {} } }
implements!(cards::HandsError: Send + Sync + Copy + Eq + Error);

fn cards_carderror_variants(it: cards::CardError) { match it { cards::CardError::AlreadyPlayed { card } => is::<cards::Card>(card), cards::CardError::NotHeld { seat, card } => is::<(Seat, cards::Card)>((seat, card)), cards::CardError::Revoke { seat, led } => is::<(Seat, cards::Suit)>((seat, led)), cards::CardError::PlayOver => {} _ => {} } }
implements!(cards::CardError: Send + Sync + Copy + Eq + Error);
implements!(table::ActionError: From<cards::CardError>);

fn cards_claimerror_variants(it: cards::ClaimError) { match it { cards::ClaimError::OutOfReach { least, most } => is::<(Tricks, Tricks)>((least, most)), cards::ClaimError::PlayOver => {} _ => {} } }
implements!(cards::ClaimError: Send + Sync + Copy + Eq + Error);
implements!(table::ActionError: From<cards::ClaimError>);

implements!(cards::Play: Send + Sync + fmt::Debug + Clone + Eq);
const _: fn(cards::Hands, Seat, Strain) -> cards::Play = cards::Play::new;
const fn cards_play_declarer(it: &cards::Play) -> Seat { cards::Play::declarer(it) }
const fn cards_play_dummy(it: &cards::Play) -> Seat { cards::Play::dummy(it) }
const fn cards_play_dummy_is_shown(it: &cards::Play) -> bool { cards::Play::dummy_is_shown(it) }
const _: fn(&cards::Play) -> Option<Seat> = cards::Play::turn;
const _: fn(&cards::Play, Seat) -> Seat = cards::Play::player_of;
const _: fn(&cards::Play, Seat) -> cards::Hand = cards::Play::held;
const _: fn(&cards::Play, Seat) -> cards::Hand = cards::Play::possible;
const _: fn(&cards::Play) -> &[cards::Trick] = cards::Play::tricks;
const fn cards_play_current_trick(it: &cards::Play) -> &cards::Trick { cards::Play::current_trick(it) }
fn cards_play_cards(it: &cards::Play) -> impl Iterator<Item = (Seat, cards::Card)> { cards::Play::cards(it) }
const _: fn(&cards::Play) -> BySide<Tricks> = cards::Play::won;
const fn cards_play_claimed(it: &cards::Play) -> Option<Tricks> { cards::Play::claimed(it) }
const _: fn(&cards::Play) -> Option<Tricks> = cards::Play::result;
const _: fn(&cards::Play) -> (Tricks, Tricks) = cards::Play::reach;
const _: fn(&cards::Play, cards::Card) -> Result<(), cards::CardError> = cards::Play::check;
const _: fn(&cards::Play) -> cards::Hand = cards::Play::legal_cards;
const _: fn(&mut cards::Play, cards::Card) -> Result<(), cards::CardError> = cards::Play::play;
const _: fn(&mut cards::Play, Tricks) -> Result<(), cards::ClaimError> = cards::Play::claim;

implements!(cards::Trick: Send + Sync + fmt::Debug + Clone + Eq);
const fn cards_trick_leader(it: &cards::Trick) -> Seat { cards::Trick::leader(it) }
const _: fn(&cards::Trick) -> Option<cards::Suit> = cards::Trick::led;
fn cards_trick_cards(it: &cards::Trick) -> impl Iterator<Item = (Seat, cards::Card)> { cards::Trick::cards(it) }
const _: fn(&cards::Trick) -> Seat = cards::Trick::winner;

implements!(cards::Shuffler: Send + Sync + fmt::Debug + Clone);
const _: fn([u8; 32]) -> cards::Shuffler = cards::Shuffler::from_seed;
const _: fn(u64) -> cards::Shuffler = cards::Shuffler::from_number;
const _: fn(&mut cards::Shuffler) -> cards::Hands = cards::Shuffler::deal;
const _: fn(i32) -> i32 = comparison::imps;
const _: fn(i32, u32) -> comparison::Points = comparison::victory_points;

fn comparison_artificial_variants(it: comparison::Artificial) { match it { comparison::Artificial::Percent(a) => is::<comparison::Percent>(a), comparison::Artificial::Average | comparison::Artificial::AveragePlus | comparison::Artificial::AverageMinus => {} _ => {} } }
implements!(comparison::Artificial: Send + Sync + fmt::Debug + Copy + Eq + Hash);

fn comparison_outcome_variants(it: comparison::Outcome) { match it { comparison::Outcome::Score(a) => is::<i32>(a), comparison::Outcome::Weighted(a) => is::<comparison::Weighted>(a), comparison::Outcome::Artificial(a) => is::<BySide<comparison::Artificial>>(a), comparison::Outcome::Bye | comparison::Outcome::NotPlayed => {} _ => {} } }
implements!(comparison::Outcome: Send + Sync + fmt::Debug + Clone + Eq);
const _: fn(&comparison::Outcome) -> bool = comparison::Outcome::is_result;

implements!(comparison::Percent: Send + Sync + fmt::Debug + Copy + Ord + Hash + fmt::Display);
const _: fn(u32) -> Result<comparison::Percent, RangeError> = comparison::Percent::from_hundredths;
const fn comparison_percent_hundredths(it: comparison::Percent) -> u32 { comparison::Percent::hundredths(it) }

implements!(comparison::Weighted: Send + Sync + fmt::Debug + Clone + Eq);
const _: usize = comparison::Weighted::MAX_PARTS;
fn comparison_weighted_new(parts: impl IntoIterator<Item = (comparison::Percent, i32)>) -> Result<comparison::Weighted, comparison::WeightsError> { comparison::Weighted::new(parts) }
const _: fn(&comparison::Weighted) -> &[(comparison::Percent, i32)] = comparison::Weighted::parts;

implements!(comparison::WeightsError: Send + Sync + Copy + Eq + Error);
const _: fn(i32, Vulnerability) -> bool = comparison::is_possible_score;

implements!(comparison::Points: Send + Sync + fmt::Debug + Clone + for<'a> AddAssign<&'a comparison::Points> + Add<Output = comparison::Points> + Neg<Output = comparison::Points> + Sub<Output = comparison::Points> + Sum + From<i32> + Default + Ord + fmt::Display);
const _: comparison::Points = comparison::Points::ZERO;
const fn comparison_points_from_hundredths(hundredths: i64) -> comparison::Points { comparison::Points::from_hundredths(hundredths) }
const _: fn(&comparison::Points) -> i64 = comparison::Points::hundredths;
const _: fn(&comparison::Points, u32) -> i64 = comparison::Points::rounded;

fn comparison_match_fields(it: comparison::Match) -> ([comparison::MatchTeam; 2], u32) { (it.teams, it.boards) }
implements!(comparison::Match: Send + Sync + fmt::Debug + Clone + Eq);

fn comparison_matchteam_fields(it: comparison::MatchTeam) -> (u32, comparison::Points, comparison::Points, comparison::Points) { (it.entrant, it.won, it.lost, it.victory_points) }
implements!(comparison::MatchTeam: Send + Sync + fmt::Debug + Clone + Eq);

fn comparison_placing_fields(it: comparison::Placing) -> (u32, Option<Side>, usize, bool, u32, comparison::Points, comparison::Points, Option<comparison::Points>, Option<comparison::Points>) { (it.entrant, it.field, it.rank, it.shared, it.boards, it.earned, it.points, it.percent, it.imps) }
implements!(comparison::Placing: Send + Sync + fmt::Debug + Clone + Eq);

fn comparison_ranking_fields(it: comparison::Ranking) -> (Vec<comparison::Placing>, Vec<comparison::ScoredBoard>, Vec<comparison::Match>, Option<u32>) { (it.placings, it.boards, it.matches, it.top) }
implements!(comparison::Ranking: Send + Sync + fmt::Debug + Clone + Eq);

fn comparison_scoredboard_fields(it: comparison::ScoredBoard) -> (Vec<BySide<Option<comparison::Points>>>, usize, Option<i32>) { (it.points, it.compared, it.datum) }
implements!(comparison::ScoredBoard: Send + Sync + fmt::Debug + Clone + Eq + Default);
fn comparison_rank<'a>(travellers: impl IntoIterator<Item = &'a comparison::Traveller>, scoring: comparison::Scoring) -> comparison::Ranking { comparison::rank(travellers, scoring) }

fn comparison_averages_variants(it: comparison::Averages) { match it { comparison::Averages::Own | comparison::Averages::Flat => {} _ => {} } }
implements!(comparison::Averages: Send + Sync + fmt::Debug + Copy + Eq + Hash + Default);

fn comparison_method_variants(it: comparison::Method) { match it { comparison::Method::Matchpoints | comparison::Method::Butler | comparison::Method::CrossImps | comparison::Method::Teams => {} _ => {} } }
implements!(comparison::Method: Send + Sync + fmt::Debug + Copy + Eq + Hash + Default);
const _: &[comparison::Method] = comparison::Method::ALL;
const fn comparison_method_name(it: comparison::Method) -> &'static str { comparison::Method::name(it) }

fn comparison_scoring_fields(it: comparison::Scoring) -> (comparison::Method, comparison::Winners, comparison::Averages, u32) { (it.method, it.winners, it.averages, it.butler_drop) }
implements!(comparison::Scoring: Send + Sync + fmt::Debug + Copy + Eq + Hash + Default);
const fn comparison_scoring_new(method: comparison::Method) -> comparison::Scoring { comparison::Scoring::new(method) }

fn comparison_winners_variants(it: comparison::Winners) { match it { comparison::Winners::One | comparison::Winners::Two => {} } }
implements!(comparison::Winners: Send + Sync + fmt::Debug + Copy + Eq + Hash + Default);

fn comparison_clash_fields(it: comparison::Clash) -> (u32, usize, usize) { (it.entrant, it.line, it.first) }
implements!(comparison::Clash: Send + Sync + fmt::Debug + Copy + Eq);

fn comparison_line_literal(entrants: BySide<Option<u32>>, outcome: comparison::Outcome) -> comparison::Line { comparison::Line { entrants, outcome } }
implements!(comparison::Line: Send + Sync + fmt::Debug + Clone + Eq);
implements!(comparison::Traveller: FromIterator<comparison::Line>);
const fn comparison_line_new(ns: u32, ew: u32, outcome: comparison::Outcome) -> comparison::Line { comparison::Line::new(ns, ew, outcome) }
fn comparison_line_seated(it: &comparison::Line) -> impl Iterator<Item = (Side, u32)> { comparison::Line::seated(it) }

fn comparison_traveller_fields(it: comparison::Traveller) -> Vec<comparison::Line> { it.lines }
implements!(comparison::Traveller: Send + Sync + fmt::Debug + Clone + Eq + Default + FromIterator<comparison::Line>);
const _: fn(&comparison::Traveller, comparison::Method) -> Vec<comparison::Clash> = comparison::Traveller::clashes;

fn movement_movementkind_variants(it: movement::MovementKind) { match it { movement::MovementKind::Howell | movement::MovementKind::Mitchell | movement::MovementKind::TeamMatch => {} _ => {} } }
implements!(movement::MovementKind: Send + Sync + fmt::Debug + Copy + Eq + Hash);
const _: &[movement::MovementKind] = movement::MovementKind::ALL;
const fn movement_movementkind_entrants(it: movement::MovementKind) -> RangeInclusive<u32> { movement::MovementKind::entrants(it) }
const _: fn(u32) -> Option<movement::MovementKind> = movement::MovementKind::for_pairs;
const fn movement_movementkind_winners(it: movement::MovementKind) -> comparison::Winners { movement::MovementKind::winners(it) }

fn movement_movementerror_variants(it: movement::MovementError) { match it { movement::MovementError::Entrants | movement::MovementError::Boards => {} _ => {} } }
implements!(movement::MovementError: Send + Sync + Copy + Eq + Error);

implements!(movement::Movement: Send + Sync + fmt::Debug + Clone + Eq);
const _: RangeInclusive<u32> = movement::Movement::BOARDS;
const _: fn(movement::MovementKind, u32, u32) -> Result<movement::Movement, movement::MovementError> = movement::Movement::new;
const fn movement_movement_kind(it: &movement::Movement) -> movement::MovementKind { movement::Movement::kind(it) }
const fn movement_movement_entrants(it: &movement::Movement) -> u32 { movement::Movement::entrants(it) }
const _: fn(&movement::Movement) -> &[movement::Round] = movement::Movement::rounds;
fn movement_movement_sittings(it: &movement::Movement) -> impl Iterator<Item = &movement::Sitting> { movement::Movement::sittings(it) }
const _: fn(&movement::Movement) -> u32 = movement::Movement::tables;
const _: fn(&movement::Movement) -> u32 = movement::Movement::boards;
const _: fn(&movement::Movement) -> u32 = movement::Movement::boards_each;
const fn movement_movement_is_complete(it: &movement::Movement) -> bool { movement::Movement::is_complete(it) }

fn movement_round_fields(it: movement::Round) -> (Vec<movement::Sitting>, Option<u32>, bool) { (it.sittings, it.sitting_out, it.skip) }
implements!(movement::Round: Send + Sync + fmt::Debug + Clone + Eq);

fn movement_sitting_fields(it: movement::Sitting) -> (u32, BySide<u32>, Vec<u32>) { (it.table, it.entrants, it.shared_with) }
implements!(movement::Sitting: Send + Sync + fmt::Debug + Clone + Eq);
fn movement_sitting_boards(it: &movement::Sitting) -> impl DoubleEndedIterator<Item = BoardNumber> + Clone { movement::Sitting::boards(it) }
const _: u32 = scale::GAME_POINTS;
const _: u32 = scale::GAMES_IN_RUBBER;
const _: u32 = scale::DEALS_IN_CHICAGO;
const _: u32 = scale::UNFINISHED_GAME;
const _: u32 = scale::CHICAGO_PART_SCORE;
const _: u32 = scale::DUPLICATE_PART_SCORE;

fn scale_scale_variants(it: scale::Scale) { match it { scale::Scale::Modern | scale::Scale::Old => {} _ => {} } }
implements!(scale::Scale: Send + Sync + fmt::Debug + Copy + Eq + Hash + Default);
const _: &[scale::Scale] = scale::Scale::ALL;
const _: fn(scale::Scale, u8, Doubling, bool) -> u32 = scale::Scale::undertrick;
const _: fn(scale::Scale, Doubling) -> u32 = scale::Scale::insult;
const _: fn(scale::Scale) -> u32 = scale::Scale::unfinished_part_score;
const _: fn(u8, Strain, Doubling) -> u32 = scale::contract_trick;
const _: fn(Strain, Doubling, bool) -> u32 = scale::overtrick;
const _: fn(Level, bool) -> u32 = scale::slam;
const _: fn(HonoursKind) -> u32 = scale::honours;
const _: fn(bool) -> u32 = scale::game;
const _: fn(bool) -> u32 = scale::rubber;

fn table_action_variants(it: table::Action) { match it { table::Action::Call(a) => is::<cards::Call>(a), table::Action::Card(a) => is::<cards::Card>(a), table::Action::Claim(a) => is::<Tricks>(a), table::Action::Accept | table::Action::Refuse => {} _ => {} } }
implements!(table::Action: Send + Sync + fmt::Debug + Copy + Eq + Hash);

fn table_actionerror_variants(it: table::ActionError) { match it { table::ActionError::OutOfTurn { turn } => is::<Seat>(turn), table::ActionError::Call(a) => is::<cards::CallError>(a), table::ActionError::Card(a) => is::<cards::CardError>(a), table::ActionError::Claim(a) => is::<cards::ClaimError>(a), table::ActionError::DealOver | table::ActionError::AuctionNotOver | table::ActionError::Dummy | table::ActionError::NoDoubles | table::ActionError::ClaimPending | table::ActionError::NoClaimToAnswer => {} _ => {} } }
implements!(table::ActionError: Send + Sync + Copy + Eq + Error + From<cards::CallError> + From<cards::CardError> + From<cards::ClaimError>);

implements!(table::Claim: Send + Sync + fmt::Debug + Copy + Eq);
const fn table_claim_claimer(it: &table::Claim) -> Seat { table::Claim::claimer(it) }
const fn table_claim_total(it: &table::Claim) -> Tricks { table::Claim::total(it) }
const _: fn(&table::Claim, Seat) -> bool = table::Claim::awaits;

fn table_conditions_fields(it: table::Conditions) -> (Settings, Seat, Vulnerability, BySide<u32>, Option<BoardNumber>) { (it.settings, it.dealer, it.vulnerability, it.needs, it.board) }
implements!(table::Conditions: Send + Sync + fmt::Debug + Copy + Eq);
const _: fn(&Sheet) -> table::Conditions = table::Conditions::next_on;
const _: fn(BoardNumber) -> table::Conditions = table::Conditions::of_board;
const fn table_conditions_allows(it: &table::Conditions, call: cards::Call) -> bool { table::Conditions::allows(it, call) }

implements!(table::IncompleteDeal: Send + Sync + Copy + Eq + Error);

implements!(table::LiveDeal: Send + Sync + fmt::Debug + Clone + Eq);
const _: fn(cards::Hands, table::Conditions) -> Result<table::LiveDeal, table::IncompleteDeal> = table::LiveDeal::new;
const _: fn(&table::LiveDeal) -> Option<Seat> = table::LiveDeal::turn;
const _: fn(&table::LiveDeal) -> Option<Deal> = table::LiveDeal::result;
const _: fn(&table::LiveDeal, Option<Seat>) -> table::SeatView = table::LiveDeal::view;
const _: fn(&mut table::LiveDeal, Seat, table::Action) -> Result<(), table::ActionError> = table::LiveDeal::act;

implements!(table::Meaning: Send + Sync + fmt::Debug + Clone + Eq + Hash + Default);
const _: RangeInclusive<u8> = table::Meaning::ANY_POINTS;
const _: RangeInclusive<u8> = table::Meaning::ANY_LENGTH;
const _: fn(table::Meaning, RangeInclusive<u8>) -> table::Meaning = table::Meaning::with_points;
const _: fn(table::Meaning, cards::Suit, RangeInclusive<u8>) -> table::Meaning = table::Meaning::with_length;
const _: fn(table::Meaning, bool) -> table::Meaning = table::Meaning::with_artificial;
const _: fn(&table::Meaning) -> Option<RangeInclusive<u8>> = table::Meaning::points;
const _: fn(&table::Meaning, cards::Suit) -> Option<RangeInclusive<u8>> = table::Meaning::length;
const fn table_meaning_is_artificial(it: &table::Meaning) -> bool { table::Meaning::is_artificial(it) }

implements!(table::SeatView: Send + Sync + fmt::Debug + Clone + Eq);
const fn table_seatview_seat(it: &table::SeatView) -> Option<Seat> { table::SeatView::seat(it) }
const fn table_seatview_conditions(it: &table::SeatView) -> &table::Conditions { table::SeatView::conditions(it) }
const fn table_seatview_hands(it: &table::SeatView) -> &cards::Hands { table::SeatView::hands(it) }
const _: fn(&table::SeatView, Seat) -> cards::Hand = table::SeatView::held;
const fn table_seatview_auction(it: &table::SeatView) -> &cards::Auction { table::SeatView::auction(it) }
const fn table_seatview_play(it: &table::SeatView) -> Option<&cards::Play> { table::SeatView::play(it) }
const fn table_seatview_claim(it: &table::SeatView) -> Option<&table::Claim> { table::SeatView::claim(it) }
const _: fn(&table::SeatView) -> Option<Seat> = table::SeatView::turn;
fn table_seatview_legal_calls(it: &table::SeatView) -> impl Iterator<Item = cards::Call> { table::SeatView::legal_calls(it) }
const _: fn(&table::SeatView) -> cards::Hand = table::SeatView::legal_cards;
const _: fn(&table::SeatView) -> Option<Deal> = table::SeatView::result;

implements!(Award: Send + Sync + fmt::Debug + Clone + Eq);
const fn award_side(it: &Award) -> Side { Award::side(it) }
const fn award_reason(it: &Award) -> Reason { Award::reason(it) }
const _: fn(&Award) -> &[Term] = Award::terms;
const _: fn(&Award) -> u32 = Award::points;
const fn award_place(it: &Award) -> Place { Award::place(it) }
const fn award_kind(it: &Award) -> AwardKind { Award::kind(it) }
fn award_totals(awards: impl IntoIterator<Item = Award>) -> BySide<i64> { Award::totals(awards) }

fn awardkind_variants(it: AwardKind) { match it { AwardKind::Contract | AwardKind::Overtricks | AwardKind::Undertricks | AwardKind::Insult | AwardKind::Slam | AwardKind::Honours | AwardKind::Game | AwardKind::PartScore | AwardKind::Rubber | AwardKind::UnfinishedGame | AwardKind::UnfinishedPartScore | AwardKind::Adjustment => {} _ => {} } }
implements!(AwardKind: Send + Sync + fmt::Debug + Copy + Eq + Hash);
const fn awardkind_name(it: AwardKind) -> &'static str { AwardKind::name(it) }

fn place_variants(it: Place) { match it { Place::Above | Place::Below => {} } }
implements!(Place: Send + Sync + fmt::Debug + Copy + Eq + Hash);

fn reason_variants(it: Reason) { match it { Reason::Contract { contract, .. } => is::<Contract>(contract), Reason::Overtricks { count, strain, doubling, vulnerable, .. } => is::<(u8, Strain, Doubling, bool)>((count, strain, doubling, vulnerable)), Reason::Undertricks { count, doubling, vulnerable, .. } => is::<(u8, Doubling, bool)>((count, doubling, vulnerable)), Reason::Insult { doubling, .. } => is::<Doubling>(doubling), Reason::Slam { level, vulnerable, .. } => is::<(Level, bool)>((level, vulnerable)), Reason::Honours { kind, strain, .. } => is::<(HonoursKind, Strain)>((kind, strain)), Reason::Game { vulnerable, .. } => is::<bool>(vulnerable), Reason::PartScore { last_deal, .. } => is::<bool>(last_deal), Reason::Rubber { opponents_have_game, .. } => is::<bool>(opponents_have_game), Reason::UnfinishedGame | Reason::UnfinishedPartScore | Reason::Adjustment => {} _ => {} } }
implements!(Reason: Send + Sync + fmt::Debug + Copy + Eq);

fn term_fields(it: Term) -> (u8, u32) { (it.count, it.each) }
implements!(Term: Send + Sync + fmt::Debug + Copy + Eq);

implements!(BoardNumber: Send + Sync + fmt::Debug + Copy + Ord + Hash + TryFrom<u32, Error = RangeError> + fmt::Display);
const _: BoardNumber = BoardNumber::FIRST;
const fn boardnumber_get(it: BoardNumber) -> u32 { BoardNumber::get(it) }
const fn boardnumber_next(it: BoardNumber) -> BoardNumber { BoardNumber::next(it) }
const fn boardnumber_dealer(it: BoardNumber) -> Seat { BoardNumber::dealer(it) }
const fn boardnumber_vulnerability(it: BoardNumber) -> Vulnerability { BoardNumber::vulnerability(it) }

fn bid_literal(level: Level, strain: Strain) -> Bid { Bid { level, strain } }
implements!(Bid: Send + Sync + fmt::Debug + Copy + Ord + Hash + fmt::Display + FromStr<Err = NotationError>);
fn bid_all() -> impl Iterator<Item = Bid> + Clone { Bid::all() }
const fn bid_contract(it: Bid, doubling: Doubling) -> Contract { Bid::contract(it, doubling) }

fn contract_literal(bid: Bid, doubling: Doubling) -> Contract { Contract { bid, doubling } }
implements!(Contract: Send + Sync + fmt::Debug + Copy + Ord + Hash + fmt::Display + FromStr<Err = NotationError>);
fn contract_all() -> impl Iterator<Item = Contract> + Clone { Contract::all() }
const fn contract_tricks_needed(it: Contract) -> Tricks { Contract::tricks_needed(it) }
const fn contract_margin(it: Contract, tricks: Tricks) -> i8 { Contract::margin(it, tricks) }
const _: fn(Contract, i8) -> Option<Tricks> = Contract::tricks_at;

fn doubling_variants(it: Doubling) { match it { Doubling::Undoubled | Doubling::Doubled | Doubling::Redoubled => {} } }
implements!(Doubling: Send + Sync + fmt::Debug + Copy + Ord + Hash + Default);
const _: [Doubling; 3] = Doubling::ALL;
const fn doubling_letters(it: Doubling) -> &'static str { Doubling::letters(it) }

implements!(Level: Send + Sync + fmt::Debug + Copy + Ord + Hash + TryFrom<u8, Error = RangeError> + fmt::Display);
const _: [Level; 7] = Level::ALL;
const fn level_get(it: Level) -> u8 { Level::get(it) }

implements!(NotationError: Send + Sync + Copy + Eq + Error);

fn rangeerror_fields(it: RangeError) -> (i64, i64, i64) { (it.value, it.min, it.max) }
implements!(RangeError: Send + Sync + Copy + Eq + Error);

fn strain_variants(it: Strain) { match it { Strain::Clubs | Strain::Diamonds | Strain::Hearts | Strain::Spades | Strain::NoTrump => {} } }
implements!(Strain: Send + Sync + From<cards::Suit> + fmt::Debug + Copy + Ord + Hash);
const _: fn(Strain) -> Option<cards::Suit> = Strain::trumps;
const _: [Strain; 5] = Strain::ALL;
const fn strain_letters(it: Strain) -> &'static str { Strain::letters(it) }

implements!(Tricks: Send + Sync + fmt::Debug + Copy + Ord + Hash + Default + TryFrom<u8, Error = RangeError> + fmt::Display);
const _: Tricks = Tricks::BOOK;
const _: Tricks = Tricks::MAX;
fn tricks_all() -> impl DoubleEndedIterator<Item = Tricks> + Clone { Tricks::all() }
const fn tricks_get(it: Tricks) -> u8 { Tricks::get(it) }
const fn tricks_rest(it: Tricks) -> Tricks { Tricks::rest(it) }

fn deal_fields(it: Deal) -> (Option<Played>, Option<BoardNumber>, Option<Vulnerability>) { (it.played, it.board, it.vulnerability) }
implements!(Deal: Send + Sync + fmt::Debug + Copy + Eq + Hash);
implements!(Entry: From<Deal>);
const _: Deal = Deal::THROWN_IN;
const fn deal_played(played: Played) -> Deal { Deal::played(played) }

fn honours_literal(kind: HonoursKind, holder: Party) -> Honours { Honours { kind, holder } }
implements!(Honours: Send + Sync + fmt::Debug + Copy + Eq + Hash);

implements!(HonoursError: Send + Sync + Copy + Eq + Error);

fn honourskind_variants(it: HonoursKind) { match it { HonoursKind::Four | HonoursKind::All => {} } }
implements!(HonoursKind: Send + Sync + fmt::Debug + Copy + Eq + Hash);
const fn honourskind_possible_in(strain: Strain) -> &'static [HonoursKind] { HonoursKind::possible_in(strain) }
const _: fn(u32) -> Option<HonoursKind> = HonoursKind::from_points;
const _: fn(HonoursKind) -> u32 = HonoursKind::points;

implements!(Played: Send + Sync + fmt::Debug + Copy + Eq + Hash);
fn played_new(declarer: impl Into<Party>, contract: Contract, tricks: Tricks) -> Played { Played::new(declarer, contract, tricks) }
const _: fn(Played, Option<Honours>) -> Result<Played, HonoursError> = Played::with_honours;
const fn played_declarer(it: Played) -> Party { Played::declarer(it) }
const fn played_side(it: Played) -> Side { Played::side(it) }
const fn played_contract(it: Played) -> Contract { Played::contract(it) }
const fn played_tricks(it: Played) -> Tricks { Played::tricks(it) }
const fn played_honours(it: Played) -> Option<Honours> { Played::honours(it) }
const fn played_margin(it: Played) -> i8 { Played::margin(it) }
const _: fn(Played) -> u32 = Played::trick_points;
const _: fn(Played, &Settings) -> Played = Played::as_scored;
const _: fn(Played, Vulnerability) -> i32 = Played::duplicate_score;

implements!(Adjustment: Send + Sync + fmt::Debug + Clone + Eq);
const _: u32 = Adjustment::MAX_POINTS;
const _: fn(Side, u32, &str) -> Result<Adjustment, RangeError> = Adjustment::new;
const fn adjustment_side(it: &Adjustment) -> Side { Adjustment::side(it) }
const fn adjustment_points(it: &Adjustment) -> u32 { Adjustment::points(it) }
const _: fn(&Adjustment) -> &str = Adjustment::reason;

fn entry_variants(it: Entry) { match it { Entry::Deal(a) => is::<Deal>(a), Entry::Adjustment(a) => is::<Adjustment>(a), Entry::Players(a) => is::<Players>(a), Entry::Dealer(a) => is::<Seat>(a), Entry::End => {} _ => {} } }
implements!(Entry: Send + Sync + fmt::Debug + Clone + Eq + From<Deal>);

fn evening_fields(it: Evening) -> (Option<String>, Option<String>, Settings, Vec<Entry>) { (it.title, it.date, it.settings, it.entries) }
implements!(Evening: Send + Sync + fmt::Debug + Clone + Eq + Default);
const _: fn(&Evening) -> Result<Sheet, SheetError> = Evening::sheet;

implements!(Money: Send + Sync + fmt::Debug + Copy + Ord + Hash + Default + Add<Output = Money> + Sub<Output = Money> + Neg<Output = Money> + Sum + fmt::Display);
const _: Money = Money::ZERO;
const fn money_hundredths(it: Money) -> i128 { Money::hundredths(it) }

fn rounding_variants(it: Rounding) { match it { Rounding::Up | Rounding::Down | Rounding::None => {} _ => {} } }
implements!(Rounding: Send + Sync + fmt::Debug + Copy + Eq + Hash + Default);
const fn rounding_apply(it: Rounding, difference: i64) -> i64 { Rounding::apply(it, difference) }

implements!(Stake: Send + Sync + fmt::Debug + Copy + Ord + Hash + Default);
const _: Stake = Stake::MAX;
const _: fn(u32) -> Result<Stake, RangeError> = Stake::from_hundredths;
const fn stake_amount(it: Stake) -> Money { Stake::amount(it) }
const fn stake_is_zero(it: Stake) -> bool { Stake::is_zero(it) }
const fn stake_settle(it: Stake, difference: i64, rounding: Rounding) -> Money { Stake::settle(it, difference, rounding) }

implements!(Name: Send + Sync + fmt::Debug + Clone + Eq + Hash + fmt::Display);
const _: usize = Name::MAX_CHARS;
const _: fn(&str) -> Result<Name, PlayersError> = Name::new;
const _: fn(&Name) -> &str = Name::as_str;
const _: fn(&Name) -> String = Name::identity;

implements!(Players: Send + Sync + fmt::Debug + Clone + Eq + Index<Seat, Output = Name>);
const _: fn([Name; 4]) -> Result<Players, PlayersError> = Players::new;
const _: fn(&Players, &Players) -> bool = Players::sit_as;
fn players_iter(it: &Players) -> impl Iterator<Item = (Seat, &Name)> { Players::iter(it) }

fn playerserror_variants(it: PlayersError) { match it { PlayersError::Twice(a) => is::<Name>(a), PlayersError::Empty | PlayersError::TooLong | PlayersError::Control => {} _ => {} } }
implements!(PlayersError: Send + Sync + Clone + Eq + Error);

fn scale_variants(it: Scale) { match it { Scale::Modern | Scale::Old => {} _ => {} } }
implements!(scale::Scale: Send + Sync + fmt::Debug + Copy + Eq + Hash + Default);
const _: &[scale::Scale] = Scale::ALL;
const _: fn(scale::Scale, u8, Doubling, bool) -> u32 = Scale::undertrick;
const _: fn(scale::Scale, Doubling) -> u32 = Scale::insult;
const _: fn(scale::Scale) -> u32 = Scale::unfinished_part_score;

fn byseat_literal<T>(a: [T; 4]) -> BySeat<T> { BySeat(a) }
implements!(BySeat<u8>: Send + Sync + fmt::Debug + Copy + Eq + Hash + Default + Index<Seat, Output = u8> + IndexMut<Seat>);
fn byseat_from_fn<T>(value: impl FnMut(Seat) -> T) -> BySeat<T> { BySeat::from_fn(value) }
fn byseat_map<T, U>(it: BySeat<T>, change: impl FnMut(T) -> U) -> BySeat<U> { BySeat::map(it, change) }
fn byseat_iter<T>(it: &BySeat<T>) -> impl Iterator<Item = (Seat, &T)> { BySeat::iter(it) }

fn byside_literal<T>(ns: T, ew: T) -> BySide<T> { BySide { ns, ew } }
implements!(BySide<u8>: Send + Sync + fmt::Debug + Copy + Eq + Hash + Default + Add<Output = BySide<u8>> + Index<Side, Output = u8> + IndexMut<Side>);
implements!(Vulnerability: From<BySide<bool>>);
fn byside_from_fn<T>(value: impl FnMut(Side) -> T) -> BySide<T> { BySide::from_fn(value) }
fn byside_map<T, U>(it: BySide<T>, change: impl FnMut(T) -> U) -> BySide<U> { BySide::map(it, change) }
fn byside_leader<T: Ord>(it: &BySide<T>) -> Option<Side> { BySide::leader(it) }
const _: fn(&BySide<i64>, Side) -> i64 = BySide::lead_of;

fn party_variants(it: Party) { match it { Party::Seat(a) => is::<Seat>(a), Party::Side(a) => is::<Side>(a), } }
implements!(Party: Send + Sync + fmt::Debug + Copy + Eq + Hash + From<Seat> + From<Side>);
const fn party_side(it: Party) -> Side { Party::side(it) }
const fn party_seat(it: Party) -> Option<Seat> { Party::seat(it) }

fn seat_variants(it: Seat) { match it { Seat::North | Seat::East | Seat::South | Seat::West => {} } }
implements!(Seat: Send + Sync + fmt::Debug + Copy + Ord + Hash);
implements!(cards::Hands: Index<Seat, Output = cards::Hand>);
implements!(Players: Index<Seat, Output = Name>);
implements!(Party: From<Seat>);
implements!(BySeat<u8>: Index<Seat, Output = u8> + IndexMut<Seat>);
const _: [Seat; 4] = Seat::ALL;
const fn seat_after(it: Seat, places: usize) -> Seat { Seat::after(it, places) }
const fn seat_next(it: Seat) -> Seat { Seat::next(it) }
const fn seat_partner(it: Seat) -> Seat { Seat::partner(it) }
const fn seat_previous(it: Seat) -> Seat { Seat::previous(it) }
const fn seat_side(it: Seat) -> Side { Seat::side(it) }
const fn seat_letter(it: Seat) -> char { Seat::letter(it) }
const _: fn(char) -> Option<Seat> = Seat::from_letter;

fn side_variants(it: Side) { match it { Side::NorthSouth | Side::EastWest => {} } }
implements!(Side: Send + Sync + fmt::Debug + Copy + Ord + Hash);
implements!(Party: From<Side>);
implements!(BySide<u8>: Index<Side, Output = u8> + IndexMut<Side>);
const _: [Side; 2] = Side::ALL;
const fn side_opponents(it: Side) -> Side { Side::opponents(it) }
const fn side_seats(it: Side) -> [Seat; 2] { Side::seats(it) }

fn vulnerability_variants(it: Vulnerability) { match it { Vulnerability::None | Vulnerability::NorthSouth | Vulnerability::EastWest | Vulnerability::Both => {} } }
implements!(Vulnerability: Send + Sync + fmt::Debug + Copy + Eq + Hash + Default + From<BySide<bool>>);
const _: [Vulnerability; 4] = Vulnerability::ALL;
const fn vulnerability_only(side: Side) -> Vulnerability { Vulnerability::only(side) }
const _: fn(Vulnerability, Side) -> bool = Vulnerability::includes;

fn chicagovulnerability_variants(it: ChicagoVulnerability) { match it { ChicagoVulnerability::Dealer | ChicagoVulnerability::NonDealer => {} _ => {} } }
implements!(ChicagoVulnerability: Send + Sync + fmt::Debug + Copy + Eq + Hash + Default);

fn game_variants(it: Game) { match it { Game::Rubber | Game::Chicago | Game::ChicagoDuplicate | Game::Duplicate => {} _ => {} } }
implements!(Game: Send + Sync + fmt::Debug + Copy + Eq + Hash + Default);
const _: &[Game] = Game::ALL;
const fn game_name(it: Game) -> &'static str { Game::name(it) }
const fn game_is_chicago(it: Game) -> bool { Game::is_chicago(it) }
const fn game_scores_deals_alone(it: Game) -> bool { Game::scores_deals_alone(it) }

fn settings_fields(it: Settings) -> (Game, bool, bool, ChicagoVulnerability, scale::Scale, Stake, Rounding) { (it.game, it.honours, it.doubles, it.vulnerable, it.scale, it.stake, it.rounding) }
implements!(Settings: Send + Sync + fmt::Debug + Copy + Eq + Default);
const fn settings_counts_honours(it: &Settings) -> bool { Settings::counts_honours(it) }

fn nextdeal_fields(it: NextDeal) -> (Seat, Vulnerability, BySide<u32>, Option<BoardNumber>) { (it.dealer, it.vulnerability, it.needs, it.board) }
implements!(NextDeal: Send + Sync + fmt::Debug + Copy + Eq);

fn payment_fields(it: Payment) -> (Name, Name, Money) { (it.from, it.to, it.amount) }
implements!(Payment: Send + Sync + fmt::Debug + Clone + Eq);

implements!(Rubber: Send + Sync + fmt::Debug + Clone + Eq);
const fn rubber_status(it: &Rubber) -> Status { Rubber::status(it) }
const fn rubber_players(it: &Rubber) -> Option<&Players> { Rubber::players(it) }
const _: fn(&Rubber) -> &[ScoredDeal] = Rubber::deals;
const fn rubber_deals_played(it: &Rubber) -> u32 { Rubber::deals_played(it) }
const _: fn(&Rubber) -> &[RubberAward] = Rubber::awards;
const fn rubber_games(it: &Rubber) -> BySide<u32> { Rubber::games(it) }
const fn rubber_part_scores(it: &Rubber) -> BySide<u32> { Rubber::part_scores(it) }
const _: fn(&Rubber) -> Option<Side> = Rubber::won_by;
const fn rubber_totals(it: &Rubber) -> BySide<i64> { Rubber::totals(it) }
fn rubber_awards_if_stopped(it: &Rubber) -> impl Iterator<Item = Award> { Rubber::awards_if_stopped(it) }
const _: fn(&Rubber) -> BySide<i64> = Rubber::totals_if_stopped;
const _: fn(&Rubber, Side) -> Money = Rubber::money;

fn rubberaward_fields(it: RubberAward) -> (usize, Award) { (it.entry, it.award) }
implements!(RubberAward: Send + Sync + fmt::Debug + Clone + Eq);

implements!(ScoredDeal: Send + Sync + fmt::Debug + Copy + Eq);
const fn scoreddeal_entry(it: &ScoredDeal) -> usize { ScoredDeal::entry(it) }
const fn scoreddeal_dealer(it: &ScoredDeal) -> Seat { ScoredDeal::dealer(it) }
const fn scoreddeal_vulnerability(it: &ScoredDeal) -> Vulnerability { ScoredDeal::vulnerability(it) }
const fn scoreddeal_board(it: &ScoredDeal) -> Option<BoardNumber> { ScoredDeal::board(it) }
const fn scoreddeal_played(it: &ScoredDeal) -> Option<Played> { ScoredDeal::played(it) }
const _: fn(&ScoredDeal) -> Option<Side> = ScoredDeal::game_won_by;
fn scoreddeal_awards(it: &ScoredDeal) -> impl Iterator<Item = Award> + Clone { ScoredDeal::awards(it) }

implements!(Sheet: Send + Sync + fmt::Debug + Clone + Eq);
const _: fn(&Sheet) -> Vec<Standing> = Sheet::standings;
const _: fn(&Sheet) -> Vec<Payment> = Sheet::payments;
const _: fn(&Sheet, Side) -> Money = Sheet::money;
const _: fn(&Sheet) -> bool = Sheet::partners_changed;
const fn sheet_new(settings: Settings) -> Sheet { Sheet::new(settings) }
const _: fn(&mut Sheet, &Entry) -> Result<(), SheetError> = Sheet::enter;
const fn sheet_settings(it: &Sheet) -> &Settings { Sheet::settings(it) }
const _: fn(&Sheet) -> &[Rubber] = Sheet::rubbers;
const _: fn(&Sheet) -> Option<&Rubber> = Sheet::open_rubber;
const _: fn(&Sheet) -> Option<&Players> = Sheet::players;
const _: fn(&Sheet) -> BySide<i64> = Sheet::totals;
const _: fn(&Sheet) -> BySide<i64> = Sheet::totals_if_stopped;
const _: fn(&Sheet) -> NextDeal = Sheet::next_deal;
const _: fn(&Sheet, &Deal) -> ScoredDeal = Sheet::preview;

fn sheeterror_variants(it: SheetError) { match it { SheetError::SeatsChangeMidRubber { entry, .. } => is::<usize>(entry), _ => {} } }
implements!(SheetError: Send + Sync + Copy + Eq + Error);
const fn sheeterror_entry(it: SheetError) -> usize { SheetError::entry(it) }

fn standing_fields(it: Standing) -> (Name, i64, Money) { (it.name, it.points, it.money) }
implements!(Standing: Send + Sync + fmt::Debug + Clone + Eq);

fn status_variants(it: Status) { match it { Status::Open | Status::Finished | Status::Stopped => {} } }
implements!(Status: Send + Sync + fmt::Debug + Copy + Eq + Hash);
