import gc
import json
import textwrap

import pytest
from helpers import FIXTURES, Leads, Random, add_match, locked, played, read_record, review, taught_shark

from letruc import Call, Card, ComputerPlayer, GameManager, Player, Seat
from letruc.analysis.best_response import BestResponse
from letruc.analysis.infosets import InfoSets, initial_infosets
from letruc.analysis.strategies import policy_strategy
from letruc.cli.learning import review_json
from letruc.coach.hints import hint, judge
from letruc.computer.shark import leaning, risk, state
from letruc.computer.shark.memory import counts_of, learn, watchful
from letruc.computer.shark.model import OpponentModel
from letruc.computer.shark.state import SharkState
from letruc.rules import Board
from letruc.saves import database
from letruc.saves.notation.tokens import RecordError
from letruc.saves.notation.writer import write_record
from letruc.saves.shark_store import SharkStore
from letruc.saves.store import Store
from letruc.service import positions, reviews
from letruc.service.jobs import finish
from letruc.service.session import Session
from letruc.strategy import layout
from letruc.strategy.features import Features
from letruc.strategy.levels import chance_between_rounds

BEST_CARDS = "3\n2\n1\n" * 40


def misled_shark():
    shark = ComputerPlayer("shark", seed=1)
    shark.opponent.state = SharkState(taught_shark(Leads(-1), 30))
    return shark


def gain_over_master(shark, score):
    """Of the exact best response in this round, found by asking the shark's public `policy` about every position."""
    walk = BestResponse(policy_strategy(shark.policy), score, lambda later: chance_between_rounds("master", later))
    return walk.chance(initial_infosets(Seat.HUMAN, 8), Board()) - chance_between_rounds("master", score)


@pytest.mark.slow
@pytest.mark.parametrize(("allowance", "holds"), [(state.ALLOWANCE, True), (1.0, False)])
def test_a_false_habit_gains_at_most_the_allowance(monkeypatch, allowance, holds):
    """From 11-11 a match is one round but for draws, so the gain is exact."""
    monkeypatch.setattr(state, "ALLOWANCE", allowance)
    gain = gain_over_master(misled_shark(), (11, 11))
    assert gain > 0.001
    assert (gain <= 0.02) == holds


@pytest.mark.parametrize(("allowance", "holds"), [(state.ALLOWANCE, True), (1.0, False)])
def test_it_never_risks_more_than_it_was_given_and_the_allowance(monkeypatch, allowance, holds):
    """The player keeps up the false habit for a round, and then plays the exact best response."""
    monkeypatch.setattr(state, "ALLOWANCE", allowance)
    shark, gained, most = misled_shark(), 0.0, 0.0
    game = GameManager(None, shark, seed=3, score=(9, 9))
    while not game.winner:
        view = game.view()
        if view.seat is Seat.COMPUTER:
            game.step()
            continue
        strategy = shark.opponent.strategy(game.score)
        if not view.board.history:
            walk = BestResponse(strategy, game.score, lambda later: chance_between_rounds("master", later))
            gained += walk.chance(initial_infosets(Seat.HUMAN, 8), Board()) - chance_between_rounds(
                "master", game.score
            )
            most = max(most, gained)
        move = view.hand[-1] if game.score == (9, 9) else next(iter(hint(strategy, view).chances))
        gained -= judge(strategy, view, move).cost
        game.apply(move)
    assert (most <= 0.02 + 1e-12) == holds


def test_thinking_between_many_hints_leaves_no_information_sets_behind():
    memory = taught_shark(Leads(-1), 5)

    def infosets_afterwards(lean):
        leaning.leaning(counts_of(memory), (11, 11), lean)
        for hand in layout.hands(3):
            initial_infosets(Seat.HUMAN, 8, hand)
        gc.collect()
        return sum(isinstance(thing, InfoSets) for thing in gc.get_objects())

    assert infosets_afterwards(10) == infosets_afterwards(20)


def test_it_starts_as_master_and_then_answers_a_habit():
    view = played("9 9 9", "10 K A", "H 9").view(Seat.COMPUTER)
    masters, shark = ComputerPlayer().policy(view), misled_shark()
    assert ComputerPlayer("shark").policy(view) == masters
    before = shark.opponent.state
    assert shark.policy(view)[Card.TEN] > masters.get(Card.TEN, 0)
    assert sum(shark.policy(view).values()) == pytest.approx(1)
    assert shark.opponent.state == before


def test_it_gambles_less_against_a_reckless_player():
    class Reckless(Player):
        def choose(self, view):
            return Call.TWO_MORE if Call.TWO_MORE in view.moves else view.moves[0]

    reckless, sound = (counts_of(taught_shark(human, 40)) for human in (Reckless(), ComputerPlayer(seed=1)))
    assert leaning._chance_kept_per_round(reckless, (0, 0)) < 0.95 < leaning._chance_kept_per_round(sound, (0, 0))


def test_a_player_who_changes_is_believed():
    hand, memory = (Card.TEN, Card.KING, Card.SEVEN), taught_shark(Leads(-1), 100)
    leads = [
        OpponentModel(counts_of(known))(Features.of(Board(), (0, 0)), hand)
        for known in (memory, taught_shark(Leads(0), 60, memory))
    ]
    assert leads[0][Card.SEVEN] > 0.8
    assert leads[1][Card.TEN] > 0.6


def test_it_learns_nothing_from_a_card_that_stayed_hidden():
    states = []
    for hidden in "9", "7":
        shark = ComputerPlayer("shark")
        game = GameManager(None, shark, deals=[played(f"K A {hidden}", "9 10 J").hands])
        for move in (Call.TWO_MORE, Call.FOLD, Card.ACE, Card.JACK, Card.KING, Card.TEN):
            game.apply(move)
        states.append(shark.opponent.state)
    assert states[0] == states[1]
    assert any(counts_of(states[0].memory))


def test_one_object_keeps_its_memory_and_opens_a_new_bank_each_match():
    shark, memories = ComputerPlayer("shark", seed=1), []
    for seed in range(2):
        GameManager(Leads(-1), shark, seed=seed, score=(11, 11)).play()
        memories.append(sum(counts_of(shark.opponent.state.memory)))
    assert 0 < memories[0] < memories[1]
    assert [line.lean > 0 for line in shark.opponent.state.ledger] == [True]


def test_what_does_not_apply_to_it_is_said_clearly(letruc):
    with pytest.raises(ValueError, match="only the computer's seat"):
        GameManager(ComputerPlayer("shark"), Random(1)).play()
    assert "only the computer's seat" in letruc("arena", "shark", "club").err
    assert "verify --level master" in letruc("verify", "--level", "shark").err


@pytest.mark.slow
def test_a_match_keeps_what_it_knew_through_resuming_and_records(letruc):
    store = Store()
    report = letruc("--level", "shark", "--seed", 1, "--score", "9-9", typed=BEST_CARDS).text
    assert "What the shark noticed" in report
    known = SharkStore(store).memory().counts
    for _ in range(2):
        Session(store).begin("shark", 2, (9, 10))
    letruc("forget")
    assert (store.get(2).record.memory, SharkStore(store).memory().counts) == (known, ())

    letruc("--resume", 2, typed=BEST_CARDS)
    for typed in BEST_CARDS.split()[: len(store.get(2).record.moves) // 2]:
        letruc("--resume", 3, typed=typed)
    record = store.get(2).record
    assert store.get(3).record == record

    text = write_record(record)
    imported = read_record(textwrap.fill(text, 40).encode())
    assert text.startswith("Le Truc record 2")
    assert imported == record
    assert review_json(review(imported)) == review_json(review(record))
    with pytest.raises(RecordError, match="memory is damaged"):
        read_record(text.replace("Memory: 0", "Memory: 1").encode())

    sums = json.loads(letruc("review", 2, "--json").out)
    assert (sums["risked"] > 0, sums["ungraded_rounds"]) == (True, [])
    assert sums["start"] + sums["luck"] - sums["lost"] + sums["risked"] == pytest.approx(sums["result"], abs=1e-9)
    assert "The shark risked" in letruc("review", 2).out


def test_whoever_last_chose_novice_is_offered_beginner(letruc):
    assert "(novice)" in letruc("--level", "novice").text
    assert "(beginner)" in letruc("--new").out
    assert "novice" not in letruc("--help").out


@pytest.mark.parametrize("place", [-1, 0], ids=["the same moves", "other moves"])
def test_two_windows_and_a_lock_teach_it_each_round_once(home, monkeypatch, place):
    monkeypatch.setattr(database, "LOCK_TIMEOUT_SECONDS", 0)
    first, second = Session(Store()), Session(Store())
    first.begin("shark", 3, (9, 9))
    second.resume(1)
    games = [session.table.seat(Leads(-1)) for session in (first, second)]
    with locked(home):
        for game in games:
            for _ in range(6):
                game.step()
        games[0].apply(games[0].view().hand[-1])
        games[1].apply(games[1].view().hand[place])
    assert (first.table.is_saved(), second.table.is_saved()) == (True, True)
    assert len(Store().history()) == (1 if place else 2)
    board = Store().get(1).replay.rounds[0].last.board
    assert SharkStore(Store()).memory().counts == learn(watchful(), (9, 9), board)


def test_it_thinks_through_an_imported_match_only_once(monkeypatch):
    store = Store()
    match = store.get(add_match(read_record((FIXTURES / "version-2.txt").read_bytes()), "import"))
    last_move = match.replay.rounds[-1].dealt.move_number
    finish(reviews.review(store, match))
    first = finish(positions.in_match(store, match, last_move))
    state._ledger_entry.cache_clear()  # as in a new process
    monkeypatch.setattr(risk, "think", pytest.fail)
    again = finish(positions.in_match(store, store.get(match.id), last_move))
    assert again.strategy.risk == first.strategy.risk > 0
    assert SharkStore(store).memory().counts == ()
