"""Positions to practise on: a second try at an old one, and fresh ones in which one move is clearly best."""

import csv
from collections import defaultdict
from functools import cache
from pathlib import Path
from random import Random

from letruc.coach.categories import Theme
from letruc.coach.facts import MIN_GRADED_COST
from letruc.coach.practice_round import PracticeRound, StrategyPlayer
from letruc.coach.study import study_of
from letruc.rules import Seat, View
from letruc.saves.encoding import decode_score
from letruc.saves.notation.position import read_position
from letruc.strategy.levels import RoundStrategy

CLEAR_LEAD = 2 * MIN_GRADED_COST  # of the best move over the next, in a fresh position
POSITIONS_PATH = Path(__file__).with_name("drills.csv")  # written by scripts/find_positions.py


def second_try(strategy: RoundStrategy, view: View, seed: int) -> PracticeRound:
    """The position again, against a hand drawn from those that the computer could hold there."""
    hands = study_of(strategy, view).their_hands(view.board, view.hand)
    [held] = Random(seed).choices(list(hands), list(hands.values()))
    return PracticeRound(view, view._replace(seat=Seat.COMPUTER, hand=held).dealt, StrategyPlayer(strategy, seed))


def fresh_position(theme: Theme | None, rng: Random) -> View:
    """The answer is drawn first, so that each of a theme's two answers is right as often as the other."""
    groups = [rows for (about, _answer), rows in _fresh_positions().items() if theme in (None, about)]
    score, hand, moves = rng.choice(rng.choice(groups))
    return read_position(hand, moves, decode_score(score))


@cache
def _fresh_positions() -> dict[tuple[Theme, str], list[list[str]]]:
    """By theme and right answer."""
    groups = defaultdict(list)
    _header, *rows = csv.reader(POSITIONS_PATH.read_text(encoding="utf-8").splitlines(), delimiter=";")
    for theme, answer, *position in rows:
        groups[Theme(theme), answer].append(position)
    return groups
