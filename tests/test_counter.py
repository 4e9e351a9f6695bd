"""The shark against a player who follows the lessons."""

from pathlib import Path
from runpy import run_path

import pytest
from helpers import FIXTURES, Leads, Pupil, Random, read_record, review, taught_shark

from letruc import ComputerPlayer, GameManager, Seat
from letruc.analysis.best_response import BestResponse
from letruc.analysis.infosets import initial_infosets
from letruc.analysis.pairing import Pairing, pairing_chance
from letruc.analysis.strategies import imperfect_recall_strategy, level_strategy, policy_strategy
from letruc.coach.disguises import disguised_card
from letruc.coach.hints import hint, judge
from letruc.computer import computer_seed, opponent_named
from letruc.computer.shark import risk, state
from letruc.computer.shark.countering import countering
from letruc.computer.shark.memory import belief_of, counts_of, sees_a_pupil
from letruc.rules import Board
from letruc.saves.notation.position import read_position
from letruc.saves.notation.writer import write_record
from letruc.saves.shark_store import SharkStore
from letruc.saves.store import Store
from letruc.service.session import Session
from letruc.strategy.levels import COUNTER, COUNTER_PATH, LEVELS, chance_between_rounds

PUPILS = run_path(str(Path(__file__).parents[1] / "examples/pupil.py"))
PUPIL = imperfect_recall_strategy(PUPILS["Pupil"]().policy)


def masters_odds(score):
    return chance_between_rounds("master", score)


def gain(walk):
    return walk.chance(initial_infosets(Seat.HUMAN, 8), Board()) - masters_odds(walk.score)


@pytest.fixture(scope="module")
def read_pupil():
    return taught_shark(Pupil(), 20)


def test_the_counter_fits_in_five_megabytes():
    assert COUNTER_PATH.stat().st_size <= 5_000_000


def test_the_counter_beats_the_principles_and_a_disguise_wins_some_back():
    start, disguised = (10, 10), imperfect_recall_strategy(PUPILS["PupilVsShark"]().policy)
    against_master, countered = (
        pairing_chance(PUPIL, level_strategy(one), start) for one in (LEVELS["master"], COUNTER)
    )
    assert countered == pytest.approx(0.42, abs=0.02)
    assert against_master > 0.55
    assert pairing_chance(disguised, level_strategy(COUNTER), start) > countered + 0.03


@pytest.mark.parametrize("seed", range(0, 500, 100))
@pytest.mark.parametrize("changed", [Leads(-1), Leads(0), Random(1)], ids=["best card", "worst card", "random"])
def test_it_notices_the_lessons_and_then_a_change_within_a_few_rounds(seed, changed):
    assert not sees_a_pupil(taught_shark(Pupil(), 1, first_seed=seed))
    assert sees_a_pupil(memory := taught_shark(Pupil(), 8, first_seed=seed))
    assert not sees_a_pupil(taught_shark(changed, 6, memory, seed + 50))


def test_a_slip_in_one_move_of_ten_seldom_hides_a_pupil():
    pupil = PUPILS["SlippingPupil"](1)
    memory, seen = taught_shark(pupil, 15), 0
    for seed in range(15, 75):
        seen += sees_a_pupil(memory := taught_shark(pupil, 1, memory, seed))
    assert seen >= 50


def test_a_part_of_the_counter_gains_its_share_and_risks_no_more():
    score = (10, 9)
    none, part, whole = (countering(score, share) for share in (0, 30, 100))
    pupils = [gain(Pairing(PUPIL, strategy, score, masters_odds)) for strategy in (none, part, whole)]
    assert pupils[1] == pytest.approx(0.7 * pupils[0] + 0.3 * pupils[2], abs=1e-12)
    assert pupils[2] < pupils[0] - 0.03
    part_risk, whole_risk = (gain(BestResponse(strategy, score, masters_odds)) for strategy in (part, whole))
    assert 0 < part_risk <= 0.3 * whole_risk + 1e-9


@pytest.mark.slow
@pytest.mark.parametrize(("allowance", "holds"), [(state.ALLOWANCE, True), (1.0, False)])
def test_the_lessons_as_bait_gain_at_most_the_allowance(monkeypatch, read_pupil, allowance, holds):
    """From 11-11 a match is one round but for draws. The best response asks only the shark's public `policy`."""
    monkeypatch.setattr(state, "ALLOWANCE", allowance)
    shark = ComputerPlayer(opponent_named("shark", read_pupil))
    gained = gain(BestResponse(policy_strategy(shark.policy), (11, 11), masters_odds))
    assert gained > 0.01
    assert (gained <= 0.02) == holds


@pytest.mark.parametrize("turns_in_round", [1, 2])
def test_a_pupil_who_turns_is_never_offered_more_than_they_gave_and_the_allowance(read_pupil, turns_in_round):
    shark = ComputerPlayer(opponent_named("shark", read_pupil), seed=1)
    game, gained, offers = GameManager(None, shark, seed=3, score=(9, 8)), 0.0, []
    while not game.winner:
        if (view := game.view()).seat is Seat.COMPUTER:
            game.step()
            continue
        strategy = shark.opponent.strategy(game.score)
        if not view.board.history:
            gained += gain(BestResponse(strategy, game.score, masters_odds))
            offers.append(gained)
        move = Pupil().choose(view) if len(offers) < turns_in_round else next(iter(hint(strategy, view).chances))
        gained -= judge(strategy, view, move).cost
        game.apply(move)
    assert 0.01 < max(offers) <= 0.02 + 1e-12


def test_a_countered_match_is_resumed_and_reviewed_as_it_was_played(read_pupil):
    store = Store()
    SharkStore(store).update_memory(lambda _old: read_pupil, 20)
    Session(store).begin("shark", 5, (10, 9))
    while not store.get(1).is_finished:
        risk._latest.clear()  # as in a new process
        (session := Session(store)).resume(1)
        session.table.play(Pupil().choose(session.table.match.state.view(Seat.HUMAN)))
    record = store.get(1).record
    shark = ComputerPlayer(opponent_named("shark", read_pupil), seed=computer_seed(5))
    game = GameManager(None, shark, seed=5, score=(10, 9))
    for move in record.moves:
        assert game.turn is Seat.HUMAN or shark.choose(game.view()) is move
        game.apply(move)
    assert 0 < shark.opponent.ledger[0].lean < 100  # the bank covers only a part
    reviewed = review(read_record(write_record(record).encode()))
    assert (reviewed.ungraded_rounds, reviewed.risked) == ([], sum(entry.risk for entry in shark.opponent.ledger))
    assert reviewed.start + reviewed.luck - reviewed.lost + reviewed.risked == pytest.approx(reviewed.result, abs=1e-9)
    assert not any(decision.is_mistake for decision in reviewed.decisions)


def test_an_earlier_releases_match_never_meets_the_counter_but_its_memory_goes_on():
    old = read_record((FIXTURES / "version-2.txt").read_bytes()).memory
    for memory in (old, ()):
        assert belief_of(taught_shark(Pupil(), 10, memory)) == 0
    store = Store()
    SharkStore(store).update_memory(lambda _old: old, 20)
    Session(store).begin("shark", 1)
    memory = store.get(1).record.memory
    assert any(counts_of(old))
    assert counts_of(memory) == counts_of(old)
    assert sees_a_pupil(taught_shark(Pupil(), 10, memory))


@pytest.mark.parametrize(
    ("hand", "moves", "card"),
    [
        ("9 K 7", "", "K"),
        ("9 Q 7", "", "None"),
        ("9 K 8", "", "8"),
        ("9 9 A", "", "None"),
        ("9 J 7", "H 7, C Q", "9"),
        ("9 J 7", "H 7, C 7", "None"),
        ("9 8 7", "H 7, C Q", "None"),
        ("9 8 7", "H 7, C Q, H two more, C accept", "None"),
    ],
)
def test_a_disguise_changes_only_the_card_and_the_coach_lets_it_pass(hand, moves, card):
    view = read_position(hand, moves, (3, 4))
    assert str(disguised := disguised_card(view)) == card
    assert disguised is None or not judge(LEVELS["master"], view, disguised).is_mistake
