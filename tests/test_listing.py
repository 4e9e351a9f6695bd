"""`letruc strategy`, and what docs/solving.md says of best play."""

import csv
import random
import subprocess
from collections import defaultdict
from functools import cache
from itertools import takewhile

import draw_strategy
import pytest
from helpers import COMMAND, ROOT, cards

from letruc import ComputerPlayer
from letruc.rules import Dealer, Match, Seat
from letruc.saves.notation.position import read_position
from letruc.saves.notation.writer import write_cards, write_moves

SCORE = (11, 10)  # late, so that the round is small, and uneven, so that the seats cannot be mixed up
TRICKS_READ = {Seat.HUMAN: 3, Seat.COMPUTER: 2}  # the computer's third is large at any score


@cache
def listed(seat):
    """The rows of each position."""
    command = [*COMMAND, "strategy", "--seat", seat.name, "--score", "{}-{}".format(*SCORE)]
    positions = defaultdict(list)
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        for row in takewhile(lambda row: int(row["trick"]) <= TRICKS_READ[seat], csv.DictReader(process.stdout)):
            positions[row["hand"], row["history"]].append(row)
    return dict(positions)


def policy_of(rows):
    return {row["move"]: float(row["probability"]) for row in rows}


def masters_policy(view):
    return {str(move): probability for move, probability in ComputerPlayer("master").policy(view).items()}


@pytest.mark.parametrize("seat", Seat)
def test_every_turn_against_a_wild_opponent_is_listed_as_it_is_played(seat):
    chance = random.Random(0)
    for seed in range(300):
        match, player, reach = Match(Dealer(seed).deal(1), SCORE), ComputerPlayer("master", seed=seed), 1.0
        while len(match.board.tricks) < TRICKS_READ[seat]:
            view = match.view(match.board.turn)
            move = player.choose(view) if view.seat is seat else chance.choice(view.moves)
            if view.seat is seat:
                rows = listed(seat)[write_cards(view.dealt), write_moves(view.board.history)]
                assert policy_of(rows) == masters_policy(view)
                assert float(rows[0]["reach"]) == pytest.approx(reach, rel=1e-5)
                reach *= policy_of(rows)[str(move)]
            match = match.after(move)


@pytest.mark.parametrize("seat", Seat)
def test_positions_come_once_each_and_trick_by_trick(seat):
    positions = listed(seat).values()
    assert max(abs(sum(float(row["probability"]) for row in rows) - 1) for rows in positions) < 1e-9
    tricks = [int(rows[0]["trick"]) for rows in positions]
    assert (tricks, tricks[-1]) == (sorted(tricks), TRICKS_READ[seat])


def test_advise_reads_the_humans_rows():
    """It refuses a position that needs a fifth card of a rank, which three of a kind would be the first to meet."""
    positions = list(listed(Seat.HUMAN).items())
    three_of_a_kind = [one for one in positions if len(set(one[0][0].split())) == 1]
    for (hand, history), rows in three_of_a_kind + positions[::100]:
        assert policy_of(rows) == masters_policy(read_position(hand, history, SCORE))


def test_the_computer_is_not_told_the_face_down_card():
    first_trick = {history for (_, history), rows in listed(Seat.COMPUTER).items() if rows[0]["trick"] == "1"}
    assert {"", "H two more"} <= first_trick
    moves = {made[2:] for history in first_trick - {""} for made in history.split(", ")}
    assert moves <= {"two more", "remainder", "accept"}


def test_the_rows_are_plain_english_lines_and_stop_quietly_when_the_reader_leaves():
    command = [*COMMAND, "strategy", "--lang", "fr"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        lines = [process.stdout.readline() for _ in range(2)]  # a doubled carriage return would add an empty one
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 0)
    assert lines == ["hand,history,move,probability,trick,reach\n", "9 9 9,,two more,1.0,1,1\n"]


def test_the_shark_has_no_strategy_to_list(letruc):
    status, out, err = letruc("strategy", "--level", "shark")
    assert (status, out, "no fixed strategy" in err) == (1, "", True)


def test_the_picture_and_its_figures_are_up_to_date():
    """If not, run scripts/draw_strategy.py."""
    assert draw_strategy.PICTURE.read_text(encoding="utf-8") == draw_strategy.draw()
    page = " ".join((ROOT / "docs/solving.md").read_text(encoding="utf-8").split())
    assert [figure for figure in draw_strategy.figures() if figure not in page] == []


def test_the_hands_that_the_docs_name_play_as_they_say():
    raises = dict(zip(draw_strategy.HANDS, draw_strategy.raises(), strict=True))
    assert [raises[cards(hand)] for hand in ("9 9 9", "A 8 7", "Q K A")] == [1, 1, 0]
    folds = dict(zip(draw_strategy.HANDS, draw_strategy.folds(), strict=True))
    assert {chance for hand, chance in folds.items() if hand[2] <= cards("Q")[0]} == {1}
    assert {chance for hand, chance in folds.items() if hand[0] >= cards("K")[0]} == {0}
