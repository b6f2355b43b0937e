"""Fully played boards: `stregen check` against endplay merely loading them.

Usage: python benches/check.py [--boards N]. The method is in docs/records.md.
"""

import argparse
import random
import tempfile
from pathlib import Path

import measure
from endplay.parsers import pbn

SEATS, SUITS, RANKS = "NESW", "SHDC", "AKQJT98765432"
STRAINS = ["C", "D", "H", "S", "NT"]
BIDS = [f"{level}{strain}" for level in range(1, 8) for strain in STRAINS]
# Making a game up takes longer than reading it, so the file repeats this many.
DISTINCT = 5_000


def bid(draw: random.Random, dealer: int) -> tuple[list[str], int, str]:
    """A legal auction, with its declarer and contract."""
    calls: list[str] = []
    first_named: dict[tuple[int, str], int] = {}
    last, declarer = -1, 0
    for _ in range(draw.randint(2, 7)):
        calls += ["Pass"] * draw.randint(0, 2)
        last += draw.randint(1, 4)
        seat = (dealer + len(calls)) % 4
        declarer = first_named.setdefault((seat % 2, BIDS[last][1:]), seat)
        calls.append(BIDS[last])
    return calls + ["Pass"] * 3, declarer, BIDS[last]


def play(hands: list[list[str]], declarer: int, trumps: str) -> tuple[list[str], int]:
    """Thirteen legal tricks as PBN rows, and how many declarer won."""
    rows, won, leader = [], 0, (declarer + 1) % 4
    for _ in range(13):
        led, trick = hands[leader][0][0], {}
        for seat in [(leader + turn) % 4 for turn in range(4)]:
            trick[seat] = next((card for card in hands[seat] if card[0] == led), hands[seat][0])
            hands[seat].remove(trick[seat])
        ranked = [(c[0] != trumps, c[0] != led, RANKS.index(c[1]), s) for s, c in trick.items()]
        leader = min(ranked)[-1]
        won += leader % 2 == declarer % 2
        rows.append(" ".join(trick[(declarer + turn) % 4] for turn in range(1, 5)))
    return rows, won


def game(draw: random.Random, number: int) -> str:
    pack = draw.sample([suit + rank for suit in SUITS for rank in RANKS], 52)
    hands = [pack[seat::4] for seat in range(4)]
    deal = " ".join(
        ".".join("".join(rank for rank in RANKS if suit + rank in hand) for suit in SUITS)
        for hand in hands
    )
    dealer = (number - 1) % 4
    calls, declarer, contract = bid(draw, dealer)
    tricks, won = play(hands, declarer, contract[1:])
    tags = {
        "Event": "Benchmark",
        "Site": "Home",
        "Date": "2024.03.10",
        "Board": number,
        **{seat: f"Player {seat}" for seat in ["West", "North", "East", "South"]},
        "Dealer": SEATS[dealer],
        "Vulnerable": draw.choice(["None", "NS", "EW", "All"]),
        "Deal": f"N:{deal}",
        "Scoring": "IMP",
        "Declarer": SEATS[declarer],
        "Contract": contract,
        "Result": won,
        "Auction": SEATS[dealer],
    }
    lines = [f'[{name} "{value}"]' for name, value in tags.items()]
    lines += [" ".join(calls[start : start + 4]) for start in range(0, len(calls), 4)]
    return "\n".join([*lines, f'[Play "{SEATS[(declarer + 1) % 4]}"]', *tricks, "", ""])


def write(path: Path, games: list[str], boards: int) -> Path:
    with path.open("w") as file:
        file.writelines(games[number % len(games)] for number in range(boards))
    return path


def load_with_endplay(path: Path, boards: int) -> None:
    with path.open() as file:
        assert len(pbn.load(file)) == boards


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=100_000)
    boards = parser.parse_args().boards
    draw = random.Random(1)
    games = [game(draw, number + 1) for number in range(min(boards, DISTINCT))]

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        file = write(folder / "boards.pbn", games, boards)
        measure.run(measure.STREGEN, "--lang", "en", "check", file, output=folder / "summary")
        assert f"{boards} with a score, no problems" in (folder / "summary").read_text()
        plain = measure.best_of(5, measure.STREGEN, "check", file)
        rows = measure.best_of(5, measure.STREGEN, "check", file, "--json")
        larger = write(folder / "larger.pbn", games, 5 * boards)
        large = measure.run(measure.STREGEN, "check", larger, "--json")
        peer = measure.call(lambda: load_with_endplay(file, boards))

    for what, cost in [
        (f"stregen check, {boards:,} boards", plain),
        (f"stregen check --json, {boards:,} boards", rows),
        (f"stregen check --json, {5 * boards:,} boards", large),
        (f"endplay, {boards:,} boards", peer),
    ]:
        print(f"{what}: {cost}")
    targets = measure.Targets()
    targets.at_least("times as fast as endplay", peer.wall / plain.wall, 100)
    targets.at_least("the same in CPU time", peer.cpu / plain.cpu, 100)
    targets.at_least("the same in CPU time, with --json", peer.cpu / rows.cpu, 100)
    targets.at_most("MB at the peak", max(plain.megabytes, rows.megabytes), 30)
    targets.at_most("MB at the peak, on five times the boards", large.megabytes, 30)
    targets.finish()


if __name__ == "__main__":
    main()
