import re
from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, product

import pytest
from helpers import ROOT, cards, deal, played

from letruc import Call, Card, IllegalMoveError, Seat
from letruc.analysis.infosets import deal_chances
from letruc.rules import Dealer, Match, Trick, match_winner
from letruc.strategy import layout

WORKED_ROUNDS = [
    ("7 9 9", "A K Q", "H 7, C Q; H 9, C K; H 9, C A", (0, 1)),
    ("8 9 J", "A K J", "H 8, C A; H 9, C K; H J, C J", (1, 0)),
    ("J 9 7", "J K Q", "H J, C J; H 9, C K; H 7, C Q", (0, 1)),
    ("9 Q 7", "9 Q 7", "H remainder, C accept, H 9, C 9; H Q, C Q; H 7, C 7", (0, 0)),
    ("7 8 9", "A K Q", "H two more, C accept, H 7, C Q; H two more, C accept, H 8, C K; H 9, C A", (4, 0)),
    ("7 9 9", "A K Q", "H two more, C fold; H 7, C Q; H 9, C K", (1, 0)),
    ("7 8 9", "A K Q", "H two more, C two more, H fold; H 7, C Q; H 8, C K", (2, 0)),
    (
        "7 9 9",
        "8 8 A",
        "H two more, C two more, H two more, C two more, H accept, H 7, C A; H 9, C 8; H 9, C 8",
        (0, 12),
    ),
    ("9 9 9", "K Q J", "H remainder, C fold; H remainder, C fold; H remainder, C fold", (1, 0)),
]


@pytest.mark.parametrize(("human", "computer", "moves", "score"), WORKED_ROUNDS)
def test_worked_round(human, computer, moves, score):
    match = played(human, computer, moves)
    assert match.board.is_over
    assert match.score == score


def test_the_examples_in_the_manual_are_right():
    rows = re.findall(r"\| (.+?) \| (.+?) \| (H .+?) \| (\d+)-(\d+)", (ROOT / "docs/rules.md").read_text())
    assert rows
    for human, computer, moves, *score in rows:
        assert played(human, computer, moves).score == tuple(map(int, score))


# Each test, with the opening words of the rules in docs/rules.md that it checks.
RULES_BY_TEST = {
    "test_seven_and_eight_are_the_top_cards": ["The deck is"],
    "test_deals_are_uniform": ["Every round deals"],
    "test_the_higher_card_takes_the_trick_and_equal_cards_spoil_it": ["In a trick"],
    "test_the_face_down_card_is_not_announced": ["Neither seat sees"],
    "test_more_tricks_win_and_then_the_earliest": ["Whoever takes more"],
    "test_worked_round": ["The winner scores"],
    "test_twelve_points_win_the_match": ["The first seat"],
    "test_what_may_follow": [
        '"Two more?" offers',
        '"My remainder!" offers',
        "Accept.",
        '"Two more?" The offer',
        "The stakes are",
        '"My remainder!" is never',
        "The third trick",
    ],
    "test_a_fold_loses_one_trick_and_no_card": ["Fold.", "In a folded trick"],
    "test_the_stake_lasts_until_the_next_deal": ["The stake carries over"],
    "test_three_spoilt_tricks_score_nothing": ["If all three"],
    "test_points_are_added_in_full": ["A score can pass"],
}


def test_every_rule_in_the_manual_has_a_test_that_exists():
    rules = re.findall(r"^- (.+)", (ROOT / "docs/rules.md").read_text().replace("**", ""), re.MULTILINE)
    openings = sorted(opening for group in RULES_BY_TEST.values() for opening in group)
    assert sorted(next(filter(rule.startswith, openings), rule) for rule in rules) == openings
    source = "".join((ROOT / "tests" / name).read_text() for name in ("test_rules.py", "test_game.py"))
    assert [test for test in RULES_BY_TEST if f"def {test}(" not in source] == []


def test_the_higher_card_takes_the_trick_and_equal_cards_spoil_it():
    match = played("7 9 J", "A K J", "H 7, C A; H 9, C K; H J, C J")
    assert match.board.takers == (Seat.HUMAN, Seat.COMPUTER, None)


@pytest.mark.parametrize(
    ("moves", "score"),
    [
        ("H 7, C 9; H 9, C J; H J, C 7", (0, 1)),
        ("H 7, C 9; H 9, C 7; H J, C J", (1, 0)),
        ("H J, C J; H 9, C 7; H 7, C 9", (0, 1)),
        ("H J, C J; H 7, C 9; H 9, C 7", (1, 0)),
        ("H J, C J; H 7, C 7; H 9, C 9", (0, 0)),
    ],
)
def test_more_tricks_win_and_then_the_earliest(moves, score):
    assert played("9 J 7", "9 J 7", moves).score == score


def test_three_spoilt_tricks_score_nothing():
    match = played("9 Q 7", "9 Q 7", "H remainder, C accept, H 9, C 9; H Q, C Q; H 7, C 7")
    assert (match.board.is_over, match.board.stake, match.score, match.winner) == (True, 12, (0, 0), None)


def test_twelve_points_win_the_match():
    assert [match_winner(score) for score in [(11, 11), (12, 11), (11, 12)]] == [None, Seat.HUMAN, Seat.COMPUTER]


def test_a_fold_loses_one_trick_and_no_card():
    match = played("7 8 9", "A K Q", "H two more, C fold")
    assert (match.board.takers, match.board.stake, match.board.is_over) == ((Seat.HUMAN,), 1, False)
    assert match.hands == deal("7 8 9", "A K Q")


def test_seven_and_eight_are_the_top_cards():
    assert tuple(sorted(Card)) == cards("9 10 J Q K A 8 7")
    assert all(Card)
    assert not set(Card) & set(Call)


@pytest.mark.parametrize(
    ("moves", "stake", "offer", "legal"),
    [
        ("", 1, None, "9, 8, 7, two more, remainder"),
        ("H 7", 1, None, "Q, K, A"),
        ("H two more", 1, 2, "accept, fold, two more"),
        ("H two more, C two more", 2, 4, "accept, fold, two more"),
        ("H two more, C two more, H two more, C two more", 8, 12, "accept, fold"),
        ("H remainder", 1, 12, "accept, fold"),
        ("H two more, C accept", 2, None, "9, 8, 7"),
        ("H two more, C two more, H fold", 2, None, "9, 8, 7, two more, remainder"),
        ("H remainder, C accept, H 7, C Q", 12, None, "9, 8"),
        ("H 7, C Q; H 8, C K", 1, None, "9, two more, remainder"),
    ],
)
def test_what_may_follow(moves, stake, offer, legal):
    match = played("7 8 9", "A K Q", moves)
    view = match.view(match.board.turn)
    assert (view.stake, view.offer, ", ".join(map(str, view.moves))) == (stake, offer, legal)
    assert match.view(match.board.turn.other).moves == ()


def test_points_are_added_in_full():
    match = played("7 8 9", "A K Q", "H two more, C two more, H accept, H 7, C Q; H 8, C K; H 9, C A", (11, 3))
    assert (match.score, match.winner) == ((15, 3), Seat.HUMAN)


def test_the_stake_lasts_until_the_next_deal():
    match = played("7 8 9", "A K Q", "H two more, C accept, H 7, C Q; H 8, C K; H 9, C A")
    assert match.score == (2, 0)
    assert match.next_round(deal("9 9 9", "J J J")).board.stake == 1


@pytest.mark.parametrize("move", [7, "two more", None, [], Card.ACE, Call.FOLD])
def test_only_a_legal_card_or_call_is_a_move(move):
    with pytest.raises(IllegalMoveError):
        played("7 8 9", "A K Q").after(move)


@cache
def sequences(match):
    if match.board.is_over:
        return 1
    total = 0
    for move in match.view(match.board.turn).moves:
        after = match.after(move)
        # How earlier tricks went does not change what may follow, so forget it and share the count.
        board = after.board._replace(tricks=(Trick((), None, None),) * len(after.board.tricks))
        total += sequences(Match(after.hands, board=board, face_down=after.face_down and Card.NINE))
    return total


def test_move_sequences_of_two_deals():
    assert sequences(played("7 8 9", "A K Q")) == 9_009
    assert sequences(played("9 9 9", "K Q J")) == 1_809


@pytest.mark.slow
def test_move_sequences_of_all_deals():
    hands = list(combinations_with_replacement(Card, 3))
    deals = [pair for pair in product(hands, hands) if max(Counter(pair[0] + pair[1]).values()) <= 4]
    assert len(deals) == 14_280
    assert sum(sequences(Match(pair)) for pair in deals) == 68_891_480


@pytest.mark.parametrize(
    ("seed", "number", "human", "computer"),
    [
        (0, 1, "Q K 8", "9 10 10"),
        (7, 1, "9 8 8", "9 7 7"),
        (7, 2, "9 10 8", "J Q 7"),
        (2**128 - 1, 30, "9 J J", "9 9 K"),
    ],
)
def test_a_seed_deals_the_same_cards_for_good(seed, number, human, computer):
    assert Dealer(seed).deal(number) == deal(human, computer)


@pytest.mark.parametrize("seat", [Seat.HUMAN, pytest.param(Seat.COMPUTER, marks=pytest.mark.slow)])
def test_deals_are_uniform(seat):
    deals = [Dealer(seed).deal(number) for seed in range(200) for number in range(1, 201)]
    seen = Counter(pair[seat] for pair in deals)
    expected = deal_chances(8).sum(axis=1) * len(deals)
    chi_squared = sum((seen[hand] - expected[place]) ** 2 / expected[place] for hand, place in layout.hands(3).items())
    assert chi_squared < 173  # passed 999 times in 1,000 with 119 degrees of freedom
    # From one deck, two given cards match 3 times in 31; from two it would be 4 in 32.
    matching = sum(one == other for pair in deals for one, other in product(*pair)) / (9 * len(deals))
    assert matching == pytest.approx(3 / 31, abs=0.003)
