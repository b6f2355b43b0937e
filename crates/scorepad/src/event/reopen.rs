//! An event's own CSV or PBN, opened as that event again.

use stregen_formats::event::{self, Board, Event as File, Options};
use stregen_rules::{
    BySide, Side,
    comparison::{Line, Outcome},
    movement::MovementKind,
};
use stregen_words::phrase;

use super::{
    Tournament,
    action::{Leaving, Score, Slot, Terms, TournamentAction},
    pages::setup,
    slot::{Moment, SlotHistory},
    state::Plan,
};
use crate::web::{Answer, Refusal, Visit};

/// `howell 7 24 net 2`: the pairs and boards wished for, how they count, and a late pair's first round.
pub fn write(Plan { kind, entrants, boards, besides_sit_out, joined }: Plan) -> String {
    let counting = if besides_sit_out { "net" } else { "gross" };
    format!("{} {entrants} {boards} {counting} {}", kind.name(), joined.unwrap_or(0))
}

fn read(text: &str) -> Option<Plan> {
    let [kind, entrants, boards, counting, joined] =
        Vec::from_iter(text.split(' ')).try_into().ok()?;
    Some(Plan {
        kind: MovementKind::ALL.iter().copied().find(|it| it.name() == kind)?,
        entrants: entrants.parse().ok()?,
        boards: boards.parse().ok()?,
        besides_sit_out: counting == "net",
        joined: Some(joined.parse().ok()?).filter(|&round| round > 0),
    })
}

/// There is no answer to a file that does not name its movement.
pub fn open_file(visit: &Visit, bytes: &[u8]) -> Option<Answer> {
    let file = event::read(bytes, &Options::default()).ok()?.0.event;
    let plan = read(file.movement.as_deref()?)?;
    let misfit = phrase!(
        "the results do not fit the movement that the file names; “stregen rank” can still rank them",
        "resultaterne passer ikke til filens skifteplan; “stregen rank” kan stadig regne stillingen ud"
    );
    let begin = beginning(&file, plan, Moment { at: visit.host.now(), revision: 1 });
    Some(
        begin
            .ok_or(Refusal::invalid("bad-file", misfit))
            .and_then(|begin| setup::begin(visit, plan, begin)),
    )
}

fn beginning(file: &File, plan: Plan, when: Moment) -> Option<TournamentAction> {
    // The file numbers its entrants in the order that it meets them.
    let own = |number: u32| file.id(number).parse::<u32>().ok();
    let name = |wanted| {
        (1..).zip(&file.entrants).find(|&(number, _)| own(number) == Some(wanted))?.1.name.clone()
    };
    let Plan { kind: movement, entrants, boards, besides_sit_out, joined } = plan;
    plan.movement()?;
    let terms = Terms {
        title: file.title.clone(),
        method: file.scoring.method,
        names: (1..=entrants).map(name).collect(),
    };
    let begin = |then| TournamentAction::Begin {
        movement,
        entrants,
        boards,
        terms: terms.clone(),
        besides_sit_out,
        then,
    };
    let mut replay = Replay {
        event: Tournament::lay_out(begin(Vec::new()), when).ok()?,
        actions: Vec::new(),
        when,
    };
    if let Some(round) = joined {
        replay.add(TournamentAction::Join { name: name(entrants + 1), round })?;
    }
    for board in &file.boards {
        replay.board(board, own)?;
    }
    for (&number, points) in &file.rulings.adjustments {
        replay.add(TournamentAction::Fine {
            entrant: own(number)?,
            hundredths: -points.hundredths(),
        })?;
    }
    for &number in &file.rulings.unranked {
        replay.add(TournamentAction::Leave(
            own(number)?,
            Leaving { round: u32::MAX, average_plus: false, ranked: false },
        ))?;
    }
    for table in 1..=replay.event.movement.tables() {
        let open = replay
            .event
            .records_at(table)
            .find(|record| record.is_missing())
            .map(|record| record.slot.round);
        replay.add(TournamentAction::Move { table, round: open.unwrap_or(u32::MAX) })?;
    }
    Some(begin(replay.actions))
}

/// The event as far as the file has been followed, and the actions that lead there.
struct Replay {
    event: Tournament,
    actions: Vec<TournamentAction>,
    when: Moment,
}

impl Replay {
    fn add(&mut self, action: TournamentAction) -> Option<()> {
        self.actions.push(action.clone());
        self.event.step(action, self.when).ok()
    }

    fn board(&mut self, board: &Board, own: impl Fn(u32) -> Option<u32>) -> Option<()> {
        let seated = |line: &Line| line.entrants.map(|number| own(number?));
        // A board that was played too early goes first, since it writes in other slots.
        for (line, _) in board.lines() {
            if self.slot(board, seated(line)).is_none() {
                let met = self.event.records().find(|record| has(record, seated(line)))?.slot;
                self.add(TournamentAction::Early(Slot { board: board.number, ..met }))?;
            }
        }
        for (index, (line, played)) in board.lines().enumerate() {
            let (slot, switched) = self.slot(board, seated(line))?;
            let is_deal = played.is_some() || line.outcome == Outcome::Score(0);
            let score =
                if is_deal { Score::Deal(played) } else { Score::Ruling(line.outcome.clone()) };
            self.add(TournamentAction::Decide { slot, score: Some(score) })?;
            if switched {
                self.add(TournamentAction::Switch { slot, switched })?;
            }
            if board.traveller.fouled.contains(&index) {
                self.add(TournamentAction::Foul { slot, fouled: true })?;
            }
        }
        board.hands.map_or(Some(()), |hands| {
            self.add(TournamentAction::Cards { board: board.number, hands })
        })
    }

    /// Where these two were to meet on a board, and whether that was the other way round.
    fn slot(&self, board: &Board, seated: BySide<Option<u32>>) -> Option<(Slot, bool)> {
        let is_switched = |record: &SlotHistory| {
            Side::ALL
                .into_iter()
                .any(|side| seated[side].is_some_and(|it| record.entrants()[side] != it))
        };
        let records = self
            .event
            .records()
            .filter(|record| record.slot.board == board.number && has(record, seated));
        let record =
            records.min_by_key(|record| (record.scored() != seated, is_switched(record)))?;
        Some((record.slot, is_switched(record)))
    }
}

fn has(record: &SlotHistory, seated: BySide<Option<u32>>) -> bool {
    [seated.ns, seated.ew].into_iter().flatten().all(|entrant| record.side_of(entrant).is_some())
}
