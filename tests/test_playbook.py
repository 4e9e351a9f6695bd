import re
import subprocess
import sys
from functools import cache
from hashlib import sha256
from itertools import combinations_with_replacement, product
from runpy import run_path

import pytest
from helpers import ROOT

from letruc.analysis.pairing import pairing_chance
from letruc.analysis.strategies import imperfect_recall_strategy, level_strategy, policy_strategy
from letruc.rules import TARGET, Board, Card, Seat, View
from letruc.strategy.levels import LEVELS, best_response_odds
from letruc.text import course

PUPILS = run_path(str(ROOT / "examples/pupil.py"))
Pupil = PUPILS["Pupil"]
MASTER = level_strategy(LEVELS["master"])
PAGE = (ROOT / "docs/lessons.md").read_text()


@cache
def boards():
    """One board for each stake, offer, turn, and run of takers and folds."""
    found, waiting = {}, [Board()]
    while waiting:
        board = waiting.pop()
        kind = (board.takers, *(trick.cards is None for trick in board.tricks), bool(board.calls), *board[2:])
        if not board.is_over and kind not in found:
            found[kind] = board
            waiting += map(board.after_call, board.legal_calls)
            if board.offer is None and board.turn is Seat.HUMAN:
                waiting.append(board.after_face_down())
                waiting += [board.after_cards(Card.TEN, card) for card in (Card.NINE, Card.TEN, Card.JACK)]
    return list(found.values())


def views(scores):
    for score, board in product(scores, boards()):
        for hand in combinations_with_replacement(Card, 3 - sum(bool(trick.cards) for trick in board.tricks)):
            yield View(board.turn, hand, score, 0, board)


def digest(player, scores):
    return sha256(" ".join(str(player.choose(view)) for view in views(scores)).encode()).hexdigest()[:16]


@pytest.mark.parametrize(
    ("scores", "released"),
    [
        ([(0, 0), (10, 10)], "30c8dd8f2d2a3b8b"),
        pytest.param(list(product(range(TARGET), repeat=2)), "0b916ca6d550bd88", marks=pytest.mark.slow),
    ],
)
def test_the_pupil_plays_as_it_did_when_released(scores, released):
    assert digest(Pupil(), scores) == released


@pytest.mark.parametrize(
    ("name", "released"), [("PupilVsBeginner", "64a74d4eb155b87f"), ("PupilVsClub", "e89c445e8cfbd41f")]
)
def test_the_pupils_that_exploit_a_level_play_as_they_did_when_released(name, released):
    assert digest(PUPILS[name](), [(0, 0), (10, 10), (3, 11), (11, 3)]) == released


def test_the_docs_list_the_same_principles():
    assert re.findall(r"^\| \d+ \| (.+?) \|", PAGE, re.MULTILINE) == course.principles()


def measured(*arguments):
    """The totals that the docs' command prints, and what each principle adds."""
    command = [sys.executable, ROOT / "scripts/search_lessons.py", *arguments]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return re.findall(r": ([\d.]+)%", printed), re.findall(r"adds (\S+)", printed)


@pytest.mark.slow
@pytest.mark.parametrize(("level", "at_least"), [("beginner", 98), ("club", 81)])
def test_exploiting_a_level_is_worth_what_the_docs_say(level, at_least):
    (plain, exploiting), _ = measured("pupils", level)
    assert float(exploiting) >= at_least
    assert f"| {plain}% | {exploiting}% | {best_response_odds(level)[0][0]:.1%} |" in PAGE


@pytest.mark.slow
def test_the_twelve_principles_are_worth_what_the_docs_say():
    (total, first_alone), adds = measured("worth")
    assert float(total) >= 69
    assert f"**{total}%**" in PAGE
    assert f"wins {first_alone}%" in " ".join(PAGE.split())
    assert re.findall(r"^\| \d+ \| .+ \| ([\d.]+) \|$", PAGE, re.MULTILINE) == adds


@pytest.mark.slow
def test_the_pupil_needs_no_memory_of_the_cards():
    quick, full = (
        pairing_chance(ask(Pupil().policy), MASTER, (10, 11)) for ask in (imperfect_recall_strategy, policy_strategy)
    )
    assert quick == pytest.approx(full)
