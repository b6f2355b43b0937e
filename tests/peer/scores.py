"""Every contract, result and vulnerability must get the duplicate score that endplay gives it."""

import itertools
import json
import os
import subprocess
import sys
from typing import NamedTuple

from endplay.types import Contract, Denom, Penalty, Player, Vul

STRAINS = {
    "C": Denom.clubs,
    "D": Denom.diamonds,
    "H": Denom.hearts,
    "S": Denom.spades,
    "NT": Denom.nt,
}
DOUBLINGS = {"": Penalty.passed, "X": Penalty.doubled, "XX": Penalty.redoubled}
# Nobody is vulnerable on board 1, and both sides are on board 4.
BOARDS = {1: Vul.none, 4: Vul.both}


class Case(NamedTuple):
    level: int
    strain: str
    doubling: str
    tricks: int
    board: int

    def line(self) -> str:
        return f"{self.board}. N {self.level}{self.strain}{self.doubling} {self.tricks} tricks"

    def endplay_score(self) -> int:
        contract = Contract(
            level=self.level,
            denom=STRAINS[self.strain],
            declarer=Player.north,
            penalty=DOUBLINGS[self.doubling],
            result=self.tricks - self.level - 6,
        )
        return contract.score(BOARDS[self.board])


def stregen_scores(cases: list[Case]) -> list[int]:
    log = "\n".join(["game: duplicate", *(case.line() for case in cases)])
    command = [os.environ.get("STREGEN", "target/debug/stregen"), "score", "-", "--json"]
    output = subprocess.run(command, input=log, stdout=subprocess.PIPE, text=True, check=True)
    (session,) = json.loads(output.stdout)["rubbers"]
    sign = {"ns": 1, "ew": -1}
    return [
        sum(sign[award["side"]] * award["points"] for award in deal["awards"])
        for deal in session["deals"]
    ]


def main() -> None:
    parts = itertools.product(range(1, 8), STRAINS, DOUBLINGS, range(14), BOARDS)
    cases = [Case(*case) for case in parts]
    assert len(cases) == 2940
    disagreements = [
        f"{case.line()}: Stregen gives {ours}, endplay {case.endplay_score()}"
        for case, ours in zip(cases, stregen_scores(cases), strict=True)
        if ours != case.endplay_score()
    ]
    if disagreements:
        sys.exit("\n".join(disagreements))
    print(f"all {len(cases):,} duplicate scores agree with endplay")


if __name__ == "__main__":
    main()
