import gc
import json
import re
import textwrap

import pytest
from helpers import FIXTURES, Random, add_match, locked, played, read_record, review

from letruc import Call, Card, ComputerPlayer, GameManager, Player, Seat
from letruc.analysis.best_response import BestResponse
from letruc.analysis.infosets import InfoSets, initial_infosets
from letruc.analysis.strategies import policy_strategy
from letruc.cli.learning import review_json
from letruc.coach.hints import hint, judge
from letruc.computer.shark import risk, state
from letruc.computer.shark import strategy as leaning
from letruc.computer.shark.model import EMPTY_MEMORY, MEMORY_SIZE, OpponentModel, learn
from letruc.computer.shark.report import observations
from letruc.computer.shark.state import LedgerEntry, SharkState
from letruc.rules import Board
from letruc.saves import database, encoding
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
from letruc.text import shark_notes

BEST_CARDS = "3\n2\n1\n" * 40


class Leads(Player):
    """Never raises, and always plays the card in one place of its hand."""

    def __init__(self, place):
        self.place = place

    def choose(self, view):
        return Call.ACCEPT if view.offer else view.hand[self.place]


def taught(human, rounds, memory=EMPTY_MEMORY):
    for seed in range(rounds):
        game = GameManager(human, ComputerPlayer("club", seed=seed), seed=seed)
        while not (board := game.step().board).is_over:
            pass
        memory = learn(memory, (0, 0), board)
    return memory


def misled_shark():
    shark = ComputerPlayer("shark", seed=1)
    shark.opponent.state = SharkState(taught(Leads(-1), 30))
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
    memory = taught(Leads(-1), 5)

    def infosets_afterwards(lean):
        leaning.SharkStrategy(memory, (11, 11), lean)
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

    reckless, sound = taught(Reckless(), 40), taught(ComputerPlayer(seed=1), 40)
    assert leaning._chance_kept_per_round(reckless, (0, 0)) < 0.95 < leaning._chance_kept_per_round(sound, (0, 0))


def test_a_player_who_changes_is_believed():
    hand, memory = (Card.TEN, Card.KING, Card.SEVEN), taught(Leads(-1), 100)
    leads = [
        OpponentModel(known)(Features.of(Board(), (0, 0)), hand) for known in (memory, taught(Leads(0), 60, memory))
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
    assert states[0].memory


def test_one_object_keeps_its_memory_and_opens_a_new_bank_each_match():
    shark, memories = ComputerPlayer("shark", seed=1), []
    for seed in range(2):
        GameManager(Leads(-1), shark, seed=seed, score=(11, 11)).play()
        memories.append(sum(shark.opponent.state.memory))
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
    assert "You led your best card in" in report
    known = SharkStore(store).memory().counts
    for _ in range(2):
        Session(store).begin("shark", 2, (9, 10))
    letruc("forget")
    assert (store.get(2).record.memory, SharkStore(store).memory().counts) == (known, EMPTY_MEMORY)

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


def test_the_stored_memory_has_room_for_the_whole_model():
    assert encoding.MEMORY_SIZE == MEMORY_SIZE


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
    assert SharkStore(Store()).memory().counts == learn(EMPTY_MEMORY, (9, 9), board)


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
    assert SharkStore(store).memory().counts == EMPTY_MEMORY


@pytest.mark.parametrize(
    ("shifts", "claims"),
    [
        ((0.1, -0.05, -0.05, 0.1, -0.1), ["led my worst more", "folded more", "raised back less"]),
        ((-0.1, 0.07, 0.03, -0.1, 0.1), ["led my middle card more", "folded less", "raised back more"]),
        ((-0.1, 0.03, 0.07, 0.01, -0.01), ["led my best more"]),
        ((0.01, 0.0, -0.01, 0.01, -0.01), []),
    ],
)
def test_it_claims_only_the_changes_that_it_made(shifts, claims):
    board = played("9 K 7", "10 Q A", "H two more, C two more, H accept, H 7, C 10; H 9, C Q; H K, C A").board
    lines = shark_notes.report(observations(SharkState((), (board,) * 3, (LedgerEntry(9, 0, 0, shifts),) * 3)))
    assert lines[0].startswith("You led your best card in 3 of the 3 rounds")
    assert re.findall(r"So I (.*?) often", " ".join(lines)) == claims
    assert ("still watching" in lines[-1]) == (not claims)


def test_it_counts_raises_and_tricks_as_the_player_would():
    decided = played("9 8 7", "10 Q A", "H 7, C 10; H 8, C Q; H two more, C fold").board
    at_twelve = played("9 9 9", "10 Q A", "H remainder, C accept, H 9, C 10; H 9, C Q; H 9, C A").board
    ledger = (LedgerEntry(9, 0, 0, (0, 0, 0, 0.5, 0)),)
    assert shark_notes.report(observations(SharkState((), (decided,) * 2, ledger)))[0] == "You raised in 2 of 6 tricks."
    leads, raises = observations(SharkState((), (at_twelve,) * 3, ledger))
    assert (leads.rounds, raises.times, raises.tricks, raises.bluffs) == (3, 3, 9, 3)
