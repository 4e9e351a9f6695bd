"""Every branch of the guided rounds, as the page gets them, against a game that is played beside it."""

import re

import pytest

from letruc.coach.playbook import Playbook
from letruc.game import GameManager
from letruc.rules import TARGET, Call, Card, Seat
from letruc.saves.notation.position import read_hand
from letruc.service.guided_rounds import Topic
from letruc.web.guided_rounds import rounds

MOVES = {str(move): move for move in (*Card, *Call)}
NOT_CARDS = r"7 and 8 are the top cards|A strong hand|(for|offer|accepts?|is|now|at) \d+"
ROUNDS = dict(zip(Topic, rounds()["rounds"], strict=True))


def steps(step, events=()):
    """Each step, with all the events that lead to it."""
    events = (*events, *step["events"])
    yield step, events
    for move, following in step["after"].items():
        assert following["events"][0]["move"] == move
        yield from steps(following, events)


def replayed(topic, events):
    game = GameManager(None, None, seed=0, deals=[[read_hand(hand) for hand in topic.value]])
    board = game.view().board
    for event in events:
        assert event["seat"] == ("mine" if game.turn is Seat.HUMAN else "theirs")
        board = game.apply(MOVES[event["move"]]).board
    return game, board


def ranks_in(value):
    """Every card that is named anywhere in some JSON."""
    if isinstance(value, str):
        words = re.findall(r"\w+", re.sub(NOT_CARDS, "", value))
        return set(words) & set(map(str, Card))
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else []
    return set().union(*map(ranks_in, parts))


@pytest.mark.parametrize("topic", Topic)
def test_every_branch_keeps_the_rules_and_suggests_what_the_lessons_teach(topic):
    for step, events in steps(ROUNDS[topic]):
        game, board = replayed(topic, events)
        offered = [MOVES[move["move"]] for move in step["moves"]]
        assert (step["scene"]["score"], step["scene"]["stake"]) == (game.score, board.stake)
        assert list(step["after"]) == list(map(str, offered))
        assert board.is_over == (not offered)
        if offered:
            view = game.view(Seat.HUMAN)
            assert step["scene"]["hand"] == list(map(str, view.hand))
            assert set(offered) <= set(view.moves)
            for left_out in set(view.moves) - set(offered):
                assert isinstance(left_out, Call)
                assert topic is Topic.CARDS or board.after_call(left_out).offer == TARGET
            taught = Playbook().advise(view).move
            assert MOVES[step["suggested"]] in ([taught] if taught in offered else offered)


@pytest.mark.parametrize("topic", Topic)
def test_the_computers_cards_are_hidden_until_the_round_ends(topic):
    mine, theirs = (hand.split() for hand in topic.value)
    for step, events in steps(ROUNDS[topic]):
        if step["moves"]:
            played = {event["move"] for event in events if event["seat"] == "theirs"}
            shown = {name: value for name, value in step.items() if name not in ("after", "order")}
            assert ranks_in(shown) <= {*mine, *played}
            assert step["their_hand"] is None
        else:
            assert step["their_hand"] == theirs


@pytest.mark.parametrize(
    ("topic", "moves", "score"),
    [
        (Topic.CARDS, "7, A, K, 9, 10, Q", (1, 0)),
        (Topic.RAISE, "two more, accept, 7, A, two more, fold, 8, K", (2, 0)),
        (Topic.BLUFF, "two more, fold, two more, fold, J, K", (1, 0)),
        (Topic.FOLD, "two more, two more, fold, Q, 7, 9, 7", (0, 2)),
    ],
)
def test_following_the_guidance_shows_what_the_round_is_for(topic, moves, score):
    step, made = ROUNDS[topic], []
    while step["suggested"]:
        step = step["after"][step["suggested"]]
        made += [event["move"] for event in step["events"]]
    assert (", ".join(made), step["scene"]["score"]) == (moves, score)
