"""Finds positions against `master` in which the principles' move is the best, and every other move is a mistake.

python scripts/find_positions.py lessons    lists the likeliest of each kind, to choose from for coach/lessons.py
python scripts/find_positions.py drills     writes the table of fresh drills
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, combinations_with_replacement, islice, zip_longest
from random import Random
from typing import NamedTuple

from letruc.coach.categories import Theme
from letruc.coach.drills import CLEAR_LEAD, POSITIONS_PATH
from letruc.coach.facts import MIN_GRADED_COST, NEGLIGIBLE
from letruc.coach.study import after_reply, study_of
from letruc.coach.themes import theme_of
from letruc.rules import HAND_SIZE, Board, Call, Card, Move, Seat, View
from letruc.saves.notation.writer import write_cards, write_moves
from letruc.strategy.levels import LEVELS
from letruc.strategy.playbook import Playbook, Principle

ORDINARY_SCORES = [(0, 0), (3, 2), (2, 5), (4, 6), (6, 6), (7, 4), (6, 9), (8, 8)]
LATE_SCORES = [(9, 10), (7, 10), (10, 7), (10, 9), (11, 8), (11, 10), (5, 11), (9, 11)]
MIN_REACH = 0.02  # a position that a hand leads to less often is not a natural one
DRILLS_PER_ANSWER = 60
SHOWN_PER_KIND = 3


class Found(NamedTuple):
    view: View
    move: Move
    principle: Principle
    runner_up: Move
    lead: float
    reach: float

    @property
    def fields(self) -> list[str]:
        view = self.view
        return ["{}-{}".format(*view.score), write_cards(view.dealt), write_moves(view.board.history)]


def clear_positions(view: View, reach: float = 1) -> Iterator[Found]:
    """Until the round is decided, for a player who keeps the principles but may try one raise on fair cards."""
    # The computer seldom raises back, so every offer is kept.
    if (reach < MIN_REACH and view.offer is None) or view.board.is_over or view.board.winner:
        return
    study, taught = study_of(LEVELS["master"], view), Playbook().advise(view)
    chances = study.chances(view.board, view.hand)
    chance = chances.pop(taught.move)
    if chances and chance >= max(chances.values()) - NEGLIGIBLE:
        runner_up, lower = next(iter(chances.items()))
        if chance - lower >= MIN_GRADED_COST:
            yield Found(view, taught.move, taught.principle, runner_up, chance - lower, reach)
    if isinstance(taught.move, Call) and taught.move in (Call.ACCEPT, Call.FOLD):
        yield from clear_positions(view._replace(board=view.board.after_call(taught.move)), reach)
        return
    may_try_a_raise = (
        taught.call_principle is Principle.RAISE_WITH_TOP_CARDS and view.stake == 1 and view.hand[-1] >= Card.KING
    )
    for move in dict.fromkeys([taught.move, Call.TWO_MORE] if may_try_a_raise else [taught.move]):
        for reply, share in study.replies(view.board, view.hand, move).items():
            board, hand = after_reply(view.board, view.hand, move, reply)
            yield from clear_positions(view._replace(board=board, hand=hand), reach * share)


def search() -> list[Found]:
    return [
        found
        for score in ORDINARY_SCORES + LATE_SCORES
        for hand in combinations_with_replacement(Card, HAND_SIZE)
        for found in clear_positions(View(Seat.HUMAN, hand, score, 0, Board()))
    ]


def answer_in(theme: Theme, found: Found) -> str:
    """Which of the theme's two answers is the right one."""
    if theme is Theme.CARDS:
        return "best card" if found.move is found.view.hand[-1] else "lower card"
    if theme is Theme.ANSWERING:
        return str(found.move)
    call = Call.REMAINDER if theme is Theme.REMAINDER else Call.TWO_MORE
    return str(call) if found.move is call else f"no {call}"


def list_for_lessons(positions: list[Found]) -> None:
    kinds = defaultdict(list)
    for found in sorted(positions, key=lambda found: -found.reach * len(found.view.moves)):
        takers = " ".join(taker.name if taker else "spoilt" for taker in found.view.board.takers)
        kinds[found.principle, "card" if isinstance(found.move, Card) else str(found.move), takers].append(found)
    for kind, alike in sorted(kinds.items()):
        print(*kind, f"({len(alike)})", sep=", ")
        for found in alike[:SHOWN_PER_KIND]:
            print("", *found.fields, f"{found.move} by {found.lead:.1%}", sep="\t")


def write_drills(positions: list[Found]) -> None:
    groups: dict[tuple[Theme, str], dict[tuple[Principle, int], list[Found]]] = defaultdict(lambda: defaultdict(list))
    for found in Random(0).sample(positions, len(positions)):
        if found.lead >= CLEAR_LEAD:
            theme = theme_of(found.view, found.move, found.runner_up)
            groups[theme, answer_in(theme, found)][found.principle, len(found.view.tricks)].append(found)
    lines = []
    for group, kinds in sorted(groups.items()):
        # Taking from each principle and trick in turn keeps the many last tricks from crowding out the rest.
        in_turn = filter(None, chain.from_iterable(zip_longest(*kinds.values())))
        lines += sorted(";".join([*group, *found.fields]) for found in islice(in_turn, DRILLS_PER_ANSWER))
    POSITIONS_PATH.write_text("\n".join(["theme;answer;score;hand;moves", *lines, ""]), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    commands = {"lessons": list_for_lessons, "drills": write_drills}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("purpose", choices=commands)
    commands[parser.parse_args().purpose](search())
