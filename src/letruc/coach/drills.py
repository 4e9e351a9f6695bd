"""Positions to practise on: a second try at an old one, and fresh ones in which one move is clearly best."""

import csv
from collections import defaultdict
from functools import cache
from pathlib import Path
from random import Random

from letruc.coach.categories import Theme
from letruc.coach.facts import MIN_GRADED_COST
from letruc.coach.lessons import EXAMPLES, LESSON_OF_PRINCIPLE
from letruc.coach.practice_round import PracticeRound, StrategyPlayer
from letruc.coach.study import study_of
from letruc.coach.topics import Topic
from letruc.rules import Seat, View
from letruc.saves.encoding import decode_score
from letruc.saves.notation.position import read_position
from letruc.strategy.levels import RoundStrategy
from letruc.strategy.playbook import Playbook, Principle

CLEAR_LEAD = 2 * MIN_GRADED_COST  # of the best move over the next, in a fresh position
POSITIONS_PATH = Path(__file__).with_name("drills.csv")  # written by scripts/find_positions.py


def second_try(strategy: RoundStrategy, view: View, seed: int) -> PracticeRound:
    """The position again, against a hand drawn from those that the computer could hold there."""
    hands = study_of(strategy, view).their_hands(view.board, view.hand)
    [held] = Random(seed).choices(list(hands), list(hands.values()))
    return PracticeRound(view, view._replace(seat=Seat.COMPUTER, hand=held).dealt, StrategyPlayer(strategy, seed))


def fresh_position(topic: Topic | None, rng: Random) -> View:
    """In a theme the answer is drawn first, so that each of its two answers is right as often as the other."""
    if isinstance(topic, Principle):
        return rng.choice(_positions_for(topic))
    groups = [rows for (theme, _answer), rows in _fresh_positions().items() if topic in (None, theme)]
    return _view(*rng.choice(rng.choice(groups)))


@cache
def _positions_for(principle: Principle) -> list[View]:
    """Those in which it decides the move, and its lesson's: some principles are never worth a fresh position's lead."""
    fresh = (_view(*row) for rows in _fresh_positions().values() for row in rows)
    in_lesson = [example.view for example in EXAMPLES[LESSON_OF_PRINCIPLE[principle]]]
    return [*in_lesson, *(view for view in fresh if Playbook().advise(view).principle is principle)]


def _view(score: str, hand: str, moves: str) -> View:
    return read_position(hand, moves, decode_score(score))


@cache
def _fresh_positions() -> dict[tuple[Theme, str], list[list[str]]]:
    """By theme and right answer."""
    groups = defaultdict(list)
    _header, *rows = csv.reader(POSITIONS_PATH.read_text(encoding="utf-8").splitlines(), delimiter=";")
    for theme, answer, *position in rows:
        groups[Theme(theme), answer].append(position)
    return groups
