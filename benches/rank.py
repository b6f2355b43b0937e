"""Ranks a simultaneous event at two sizes, by every method and from every format.

Ten times the tables may take at most twelve times the time, and the larger event under 300 MB.
"""

import argparse
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from measure import STREGEN, Targets, run

BOARDS = 30
BOARDS_A_ROUND = 3
SCORES = [0, 90, 110, 120, 130, 140, 150, 170, 180, 200]
SCORES += [-score for score in SCORES[1:]]

Result = tuple[str, str, str]


def traveller(board: int, tables: int, teams: bool) -> Iterator[Result]:
    """One board's pairs and scores, with one director's score in 200.

    In pairs, each board lacks a different number of results, which gives Neuberg's formula
    thirty denominators and exact arithmetic its hardest case.
    """
    draw = random.Random(board)
    moves = (board - 1) // BOARDS_A_ROUND
    for table in sorted(draw.sample(range(tables), tables if teams else tables - board)):
        if teams:
            home, away = table // 2, tables // 2 + (table // 2 + moves) % (tables // 2)
            ns, ew = map(str, (away, home) if table % 2 else (home, away))
        else:
            ns, ew = f"{table + 1}NS", f"{(table + moves) % tables + 1}EW"
        yield ns, ew, "A+/A-" if draw.random() < 0.005 else str(draw.choice(SCORES))


def write_csv(path: Path, tables: int, teams: bool = False) -> Path:
    with path.open("w") as file:
        file.write("winners: 2\nboard,ns,ew,score\n")
        for board in range(1, BOARDS + 1):
            rows = traveller(board, tables, teams)
            file.writelines(f"{board},{ns},{ew},{score}\n" for ns, ew, score in rows)
    return path


def write_usebio(path: Path, tables: int) -> Path:
    with path.open("w") as file:
        file.write('<?xml version="1.0"?>\n<USEBIO Version="1.2">\n<EVENT EVENT_TYPE="PAIRS">\n')
        file.write("<WINNER_TYPE>2</WINNER_TYPE>\n")
        for board in range(1, BOARDS + 1):
            file.write(f"<BOARD>\n  <BOARD_NUMBER>{board}</BOARD_NUMBER>\n")
            file.writelines(
                f"  <TRAVELLER_LINE>\n    <NS_PAIR_NUMBER>{ns}</NS_PAIR_NUMBER>\n"
                f"    <EW_PAIR_NUMBER>{ew}</EW_PAIR_NUMBER>\n"
                f"    <SCORE>{score}</SCORE>\n  </TRAVELLER_LINE>\n"
                for ns, ew, score in traveller(board, tables, False)
            )
            file.write("</BOARD>\n")
        file.write("</EVENT>\n</USEBIO>\n")
    return path


def cases(folder: Path, tables: int) -> dict[str, list[str | Path]]:
    """The arguments of each run."""
    pairs = write_csv(folder / f"pairs-{tables}.csv", tables)
    teams = write_csv(folder / f"teams-{tables}.csv", tables, teams=True)
    pbn = folder / f"{tables}.pbn"
    run(STREGEN, "rank", pairs, "--to", "pbn", output=pbn)
    return {
        "mp": [pairs, "--json"],
        "butler": [pairs, "--json", "--method", "butler"],
        "cross-imp": [pairs, "--json", "--method", "cross-imp"],
        "teams": [teams, "--json", "--method", "teams"],
        "mp, as text": [pairs],
        "mp, from USEBIO": [write_usebio(folder / f"{tables}.xml", tables), "--json"],
        "mp, from PBN": [pbn, "--json"],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=10_000, help="in the larger event")
    parser.add_argument("--runs", type=int, default=20)
    args = parser.parse_args()

    targets = Targets()
    with tempfile.TemporaryDirectory() as folder:
        sizes = [cases(Path(folder), tables) for tables in (args.tables // 20 * 2, args.tables)]
        for name in sizes[0]:
            # The sizes take turns, so that other work on the machine disturbs both alike.
            calls = [(STREGEN, "rank", *size[name]) for size in sizes]
            turns = [[run(*call) for call in calls] for _ in range(args.runs)]
            by_size = zip(*turns, strict=True)
            small, large = (min(costs, key=lambda cost: cost.cpu) for costs in by_size)
            print(f"{name}: {small.cpu:.3f} s and {large.cpu:.3f} s of CPU time")
            targets.at_most("  times as long", large.cpu / small.cpu, 12)
            targets.at_most("  MB", large.megabytes, 300)
    targets.finish()


if __name__ == "__main__":
    main()
