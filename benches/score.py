"""A log of a million deals: `stregen score --json` against endplay parsing and scoring them.

Usage: python benches/score.py [--deals N]. The method is in docs/commands.md.
"""

import argparse
import random
import tempfile
from pathlib import Path

import measure
from endplay.types import Contract, Vul

# The letters of each strain, and how often each level and doubling is drawn.
STRAINS = ["C", "D", "H", "S", "NT"]
LEVELS = [1] * 3 + [2] * 5 + [3] * 7 + [4] * 6 + [5] * 2 + [6, 7]
DOUBLINGS = [""] * 17 + ["X"] * 2 + ["XX"]
MARGINS = [-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 3]


def write_deals(folder: Path, count: int) -> tuple[Path, Path]:
    """The same deals twice: as a log, and in the notation that endplay reads."""
    draw = random.Random(1).choice
    log, peer = folder / f"{count}.log", folder / f"{count}.txt"
    with log.open("w") as ours, peer.open("w") as theirs:
        for _ in range(count):
            seat, level, strain, doubling = map(draw, ["NESW", LEVELS, STRAINS, DOUBLINGS])
            margin = min(draw(MARGINS), 7 - level)
            result = f"{margin:+}" if margin else "="
            print(f"{seat} {level}{strain}{doubling} {result}", file=ours)
            print(f"{level}{strain}{seat}{doubling.lower()}{result}", file=theirs)
    return log, peer


def endplay_total(contracts: Path) -> int:
    """Parses and scores each line. It keeps no sheet and writes nothing."""
    vulnerable = Vul.none
    with contracts.open() as lines:
        return sum(Contract(line.rstrip()).score(vulnerable) for line in lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1_000_000)
    deals = parser.parse_args().deals

    with tempfile.TemporaryDirectory() as folder:
        small_log, _ = write_deals(Path(folder), deals // 10)
        log, contracts = write_deals(Path(folder), deals)
        small = measure.best_of(5, measure.STREGEN, "score", small_log, "--json")
        ours = measure.best_of(5, measure.STREGEN, "score", log, "--json")
        peers = [measure.call(lambda: endplay_total(contracts)) for _ in range(3)]
        peer = min(peers, key=lambda cost: cost.wall)

    for what, cost in [
        (f"stregen, {deals // 10:,} deals", small),
        (f"stregen, {deals:,} deals", ours),
        (f"endplay, {deals:,} deals", peer),
    ]:
        print(f"{what}: {cost}")
    targets = measure.Targets()
    targets.at_least("times as fast as endplay", peer.wall / ours.wall, 10)
    targets.at_least("the same in CPU time", peer.cpu / ours.cpu, 10)
    targets.at_most("CPU time for ten times the deals", ours.cpu / small.cpu, 12)
    targets.at_most("MB at the peak", ours.megabytes, 250)
    targets.finish()


if __name__ == "__main__":
    main()
