"""Every branch of the guided rounds, as the page gets them, against a game that is played beside it."""

import re

import pytest

from letruc.game import GameManager
from letruc.rules import TARGET, Call, Card, Seat
from letruc.saves.notation.position import read_hand
from letruc.service.guided_rounds import Topic
from letruc.strategy.playbook import Playbook
from letruc.text.guided_rounds import opening
from letruc.web.guided_rounds import rounds

MOVES = {str(move): move for move in (*Card, *Call)}
NOT_CARDS = r"7 and 8 are the top cards|A strong hand|(for|offer|accepts?|is|now|at) \d+"
PRAISE = "Good move[.]|Right choice[.]"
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
def test_every_branch_keeps_the_rules(topic):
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


@pytest.mark.parametrize("topic", Topic)
def test_the_move_of_the_principles_is_always_the_one_suggested_and_the_only_one_praised(topic):
    for step, events in steps(ROUNDS[topic]):
        if step["moves"]:
            taught = str(Playbook().advise(replayed(topic, events)[0].view(Seat.HUMAN)).move)
            praised = [move for move, after in step["after"].items() if re.match(PRAISE, after["scene"]["brief"][0])]
            assert [step["suggested"]] == praised == [taught]


def test_the_parting_gives_no_advice_of_its_own():
    assert rounds()["parting"] == f"In a match, the first to {TARGET} points wins."


class Path:
    """What happened on the way to a step, from a game that is played beside the tree."""

    def __init__(self, topic, step, events):
        game, self.board = replayed(topic, events)
        self.stake, self.won = self.board.stake, self.board.winner is Seat.HUMAN
        self.mine, self.theirs = map(read_hand, topic.value)
        self.my_calls, self.its_calls = (
            [move for seat, move in self.board.history if seat is caller and isinstance(move, Call)]
            for caller in (Seat.HUMAN, Seat.COMPUTER)
        )
        self.last_cards = " ".join(map(str, self.board.tricks[-1].cards or ())) if self.board.tricks else None
        if not self.board.is_over:
            view = game.view(Seat.HUMAN)
            self.hand, self.taught = view.hand, Playbook().advise(view).move
        if events:
            self.before = replayed(topic, events[: -len(step["events"])])[0].view(Seat.HUMAN)
            self.chosen, self.was_taught = MOVES[step["events"][0]["move"]], Playbook().advise(self.before).move


# Each sentence, and what must hold for it to be said. A pattern's groups are passed on.
CLAIMS = {
    "|".join(map(opening, Topic)): lambda path: not path.board.history,
    PRAISE: lambda path: path.chosen is path.was_taught,
    "Bold!": lambda path: path.chosen in (Call.TWO_MORE, Call.ACCEPT),
    "You folded[.]": lambda path: path.chosen is Call.FOLD,
    "No raise[.]": lambda path: isinstance(path.chosen, Card) and path.was_taught is Call.TWO_MORE,
    "Worth a try[.]": lambda path: isinstance(path.chosen, Card) and isinstance(path.was_taught, Card),
    r"Your (\w+) beats its (\w+)": lambda path, mine, its: path.last_cards == f"{mine} {its}",
    r"Its (\w+) beats your (\w+)": lambda path, its, mine: path.last_cards == f"{mine} {its}",
    "Equal cards: nobody's trick": lambda path: path.board.takers[-1] is None,
    "It folded: your trick": lambda path: path.board.history[-1] == (Seat.COMPUTER, Call.FOLD),
    "You folded: its trick": lambda path: path.board.history[-1] == (Seat.HUMAN, Call.FOLD),
    r"The stake is now (\d+)": lambda path, stake: path.stake == int(stake),
    r"It raises back, to play for (\d+)": lambda path, offer: path.board.offer == int(offer),
    "You (win|lose) the round": lambda path, result: path.board.is_over and path.won == (result == "win"),
    "A strong hand, so raise: .*": lambda path: path.taught is Call.TWO_MORE and path.hand[-1] >= Card.EIGHT,
    "Poor cards, so bluff: raise anyway": lambda path: path.taught is Call.TWO_MORE and path.hand[-1] <= Card.QUEEN,
    "Raise again: it may fold again": lambda path: path.taught is Call.TWO_MORE and Call.FOLD in path.its_calls,
    "Your cards are too weak, so fold": lambda path: path.taught is Call.FOLD and path.hand[-1] < Card.EIGHT,
    "Your cards are good enough: accept": lambda path: path.taught is Call.ACCEPT,
    r"Play your (\w+)[.]": lambda path, card: set(path.hand) == {MOVES[card]} == {path.taught},
    r"Play your (\w+), and keep the 7 for last": lambda path, card: (
        path.hand == (MOVES[card], Card.SEVEN) and path.taught is MOVES[card]
    ),
    "Play your 7: it is the highest card": lambda path: path.taught is Card.SEVEN,
    r"Play your best card, the (\w+)": lambda path, card: path.taught is MOVES[card] is max(path.hand),
    r"You took (\d) of the 3 tricks": lambda path, taken: path.board.takers.count(Seat.HUMAN) == int(taken),
    "Your cards were good enough to accept": lambda path: (path.chosen, path.was_taught) == (Call.FOLD, Call.ACCEPT),
    "A raise could have won you more": lambda path: path.won and not path.my_calls,
    r"Raising won you (\d+) points, not 1": lambda path, stake: path.won and path.stake == int(stake) > 1,
    "Your bluff made better cards fold": lambda path: (
        Call.FOLD in path.its_calls and max(path.mine) <= min(path.theirs)
    ),
    "This time the computer did not fold": lambda path: path.its_calls == [Call.ACCEPT],
    "To win, you needed it to fold twice": lambda path: not path.won and path.its_calls in ([], [Call.FOLD]),
    "No card beats a 7, and it held three": lambda path: set(path.theirs) == {Card.SEVEN},
    "By folding you lost 2 points, not 4": lambda path: (
        path.my_calls == [Call.TWO_MORE, Call.FOLD] and (path.won, path.stake) == (False, 2)
    ),
    r"(\d+) points was a lot to risk on poor cards": lambda path, stake: (
        path.stake == int(stake) > 2 and path.my_calls != [Call.TWO_MORE, Call.FOLD]
    ),
}


def test_every_sentence_is_true_of_the_path_that_led_to_it():
    said = set()
    for topic in Topic:
        for step, events in steps(ROUNDS[topic]):
            path, text = Path(topic, step, events), " ".join(step["scene"]["brief"])
            for pattern, holds in CLAIMS.items():
                if found := re.search(pattern, text):
                    assert holds(path, *found.groups()), (found[0], path.board.history)
                    said.add(pattern)
                    text = text.replace(found[0], "")
            assert not text.strip(". "), "a sentence with no claim"
    assert said == set(CLAIMS)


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
