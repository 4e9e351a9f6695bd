"""What the page is given to stage: events in order, moves that take no thought, and a face that tells nothing."""

from itertools import product

import pytest
from helpers import MOVES, Random, played

from letruc import ComputerPlayer, GameManager, Seat
from letruc.coach.hints import judge
from letruc.saves.store import Store
from letruc.service.session import Session
from letruc.service.table import automatic_move
from letruc.strategy.levels import LEVELS
from letruc.text import narration
from letruc.web import routes


def play_first_cards(session, **fields):
    table, tables = routes.answer(session, "table", {}), []
    while table["moves"]:
        request = {"revision": table["revision"], "move": table["moves"][0]["move"], **fields}
        tables.append(table := routes.answer(session, "move", request))
    return tables


def test_finishing_rounds_saves_taps_and_changes_no_record():
    session = Session(Store())
    session.begin("master", 11)
    plain = play_first_cards(session)
    session.begin("master", 11)
    finished = play_first_cards(session, finish=True)
    assert Store().get(1).record == Store().get(2).record
    assert len(finished) == len(plain) - sum(table["auto_move"] is not None for table in plain) < len(plain)
    events = [event for table in finished for event in table["events"]]
    assert [event["move"] for event in events] == list(map(str, Store().get(2).record.moves))
    assert [event["move_number"] for event in events] == list(range(len(events)))
    assert sum(event["round_winner"] is not None for event in events) == len(Store().get(2).record.deals)
    assert max(len(event["scene"]["brief"]) for event in events) == 2


@pytest.mark.parametrize("level", LEVELS)
def test_a_move_that_takes_no_thought_costs_nothing(level):
    costs = []
    for seed, score in product(range(4), [(0, 0), (11, 3), (4, 10)]):
        game = GameManager(Random(seed), ComputerPlayer(level, seed=seed), seed=seed, score=score)
        while not game.step().board.is_over:
            if game.turn is Seat.HUMAN and (move := automatic_move(game.view())):
                costs.append(judge(LEVELS[level], game.view(), move).cost)
    assert len(costs) > 3
    assert max(costs) == pytest.approx(0, abs=1e-12)


def test_a_newcomer_meets_the_first_level_and_nothing_is_stored(client, home):
    table = client.ask("table")
    assert (table["level"], table["first_visit"], home.exists()) == ("beginner", True, False)
    assert client.ask("table") == table
    client.ask("new", {"level": "club"})
    assert client.ask("new")["level"] == "club"


def test_a_match_keeps_its_coach_in_both_front_ends_and_hands_it_on_past_a_daily(client, letruc):
    letruc("--coach", typed="1\n")
    assert client.ask("table")["coach"]
    assert not client.ask("daily", {"day": "2026-03-01", "today": "2026-03-01"})["coach"]
    assert client.ask("new")["coach"]
    assert not client.ask("coach", {"on": False})["coach"]
    assert "The coach is on" in letruc(typed="coach\n").text
    assert [client.ask("table")["coach"], client.ask("new", {"coach": False})["coach"]] == [True, False]
    assert client.ask("resume", {"id": 1})["coach"]


def test_a_round_that_is_won_carries_no_warning_of_a_loss():
    view = played("9 8 7", "10 Q A", "H 7, C 10; H 8, C Q", (5, 10)).view(Seat.HUMAN)
    assert narration.effect(view, MOVES["two more"]) == "offer to play for 2"
    assert narration.brief_effect(view, MOVES["remainder"]) == "for 12, to win it all"


def test_a_win_earns_the_next_level():
    session, earned = Session(Store()), set()
    for level, seed in product(["beginner", "novice", "master"], range(6)):
        session.begin(level, seed, (11, 11))
        end = play_first_cards(session, finish=True)[-1]
        earned.add((level, end["next_level"]) if end["won"] else end["next_level"])
    assert earned == {None, ("beginner", "club"), ("novice", "club"), ("master", "shark")}
