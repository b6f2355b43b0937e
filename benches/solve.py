"""`stregen solve` against the C++ solver DDS, as endplay ships it, on the same deals.

Usage: python benches/solve.py [DEALS]
"""

import json
import re
import sys
import tempfile
from pathlib import Path

from endplay.dds import calc_all_tables
from endplay.dds.ddtable import DDTable
from endplay.types import Deal, Denom, Player
from measure import STREGEN, Targets, call, run

# DDS takes no more deals than this in one call.
BATCH = 32
STRAINS = {"C": Denom.clubs, "D": Denom.diamonds, "H": Denom.hearts, "S": Denom.spades}
STRAINS["NT"] = Denom.nt


def tricks(table: DDTable) -> dict[str, dict[str, int]]:
    """A table of DDS in the shape of our JSON."""
    return {
        seat.abbr: {name: table[strain, seat] for name, strain in STRAINS.items()}
        for seat in Player
    }


def main(count: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        pbn, answer = Path(folder, "deals.pbn"), Path(folder, "answer.json")
        run(STREGEN, "deal", "--count", str(count), "--seed", "1", output=pbn)
        deals = [Deal(text) for text in re.findall(r'\[Deal "(.*)"]', pbn.read_text())]
        ours = run(STREGEN, "solve", pbn, "--json", output=answer)
        boards = json.loads(answer.read_text())["boards"]

    tables: list[dict[str, dict[str, int]]] = []
    batches = [deals[start : start + BATCH] for start in range(0, count, BATCH)]
    theirs = call(lambda: tables.extend(tricks(t) for b in batches for t in calc_all_tables(b)))
    if len(tables) != count or tables != [board["tricks"] for board in boards]:
        sys.exit("the solvers disagree")

    print(f"stregen: {ours.cpu:.1f} s of CPU, {ours.wall:.1f} s in all, {ours.megabytes:.0f} MB")
    print(f"DDS: {theirs.cpu:.1f} s of CPU, {theirs.wall:.1f} s in all")
    targets = Targets()
    targets.at_most(f"CPU time on {count} deals, as a share of DDS's", ours.cpu / theirs.cpu, 1)
    targets.finish()


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
