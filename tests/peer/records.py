"""endplay must read the PBN and LIN that Stregen writes to the same deals, moves and results.

The games are made up with endplay's own rules of play, and handed to Stregen as plain LIN.
"""

import os
import random
import subprocess
from typing import NamedTuple

from endplay.parsers import lin, pbn
from endplay.types import Bid, Board, Contract, Deal, Denom, Player, Vul

GAMES = 200
BIDS = [f"{level}{strain}" for level in range(1, 8) for strain in "CDHSN"]
RANKS = "AKQJT98765432"


class Game(NamedTuple):
    number: int | None
    dealer: Player | None
    vulnerable: Vul | None
    deal: str
    calls: list[str]
    cards: list[str]
    tricks: int | None

    @classmethod
    def of(cls, board: Board) -> "Game":
        # endplay fills an unfinished trick with cards of no suit.
        cards = [repr(card) for card in board.play if card.suit != Denom.nt]
        calls = [call_name(call) for call in board.auction]
        deal, contract = board.deal.to_pbn()[2:], board.contract
        tricks = 6 + contract.level + contract.result if cards else None
        return cls(board.board_num, board.dealer, board.vul, deal, calls, cards, tricks)


def call_name(call: Bid) -> str:
    if hasattr(call, "penalty"):
        return call.penalty.name[0]
    return f"{call.level}{call.denom.name[0].upper()}"


def made_up(draw: random.Random, number: int) -> tuple[Game, str]:
    """A game, and the same in LIN with alerts, chat and perhaps a claim."""
    pack = draw.sample([suit + rank for suit in "SHDC" for rank in RANKS], 52)
    hands = [
        ".".join("".join(r for r in RANKS if suit + r in pack[seat::4]) for suit in "SHDC")
        for seat in range(4)
    ]
    deal, dealer = Deal("N:" + " ".join(hands)), draw.choice(list(Player))
    vulnerable = draw.choice(list(Vul))
    text = f"pn|Søren,b,c,d|md|{deal.to_lin(dealer)}|ah|Board {number}|sv|{vulnerable.to_lin()}|"

    calls = ["p"] * draw.randint(0, 3)
    for bid in sorted(draw.sample(range(len(BIDS)), draw.randint(0, 6))):
        calls += [BIDS[bid], *draw.choice([[], ["p"], ["p", "p"], ["d"], ["d", "r"]])]
    while len(calls) < 4 or calls[-3:] != ["p"] * 3:
        calls.append("p")
    remarks = ["|"] * 5 + ["!|", "!|an|5+ cards|", "|nt|anna: hello|"]
    text += "nt|welcome|" + "".join(f"mb|{call}{draw.choice(remarks)}" for call in calls)

    cards, won = [], None
    contract = Contract.from_auction(dealer, [Bid(call) for call in calls])
    if not contract.is_passout():
        deal.first, deal.trump, won = contract.declarer.lho, contract.denom, 0
        for played in range(1, draw.choice([52, draw.randint(1, 51)]) + 1):
            card = draw.choice(list(deal.legal_moves()))
            deal.play(card)
            won += played % 4 == 0 and deal.first in (contract.declarer, contract.declarer.partner)
            cards.append(repr(card))
            text += f"pc|{card.suit.name[0]}{card.rank.abbr}|"
        text += f"mc|{won}|"
    return Game(number, dealer, vulnerable, " ".join(hands), calls, cards, won), text


def convert(text: str, notation: str) -> str:
    command = [os.environ.get("STREGEN", "target/debug/stregen"), "convert", "-", "--to", notation]
    run = subprocess.run(command, input=text.encode(), stdout=subprocess.PIPE, check=True)
    return run.stdout.decode()


def main() -> None:
    draw = random.Random(1)
    games, lines = zip(*(made_up(draw, number + 1) for number in range(GAMES)), strict=True)
    plain = "\n".join(lines)
    labelled = (f"qx|c{number + 1}|{line}" for number, line in enumerate(lines))
    match = f"vg|Cup,,I,1,{GAMES},Reds,0,Blues,0|\n" + "\n".join(labelled)
    for source in [plain, match, convert(plain, "pbn")]:
        for notation, parser in [("pbn", pbn), ("lin", lin)]:
            boards = parser.loads(convert(source, notation))
            for game, board in zip(games, boards, strict=True):
                assert Game.of(board) == game, f"{notation}:\n{Game.of(board)}\n{game}"
    print(f"endplay reads all {GAMES} games as Stregen writes them, in PBN and in LIN")


if __name__ == "__main__":
    main()
