"""What a release stored still opens, and a released level keeps its play."""

import hashlib
import json
import random
import shutil

import pytest
from helpers import FIXTURES, read_record

from letruc import ComputerPlayer, GameManager, Seat
from letruc.analysis.strategies import level_strategy
from letruc.analysis.whole_match import best_response_chances
from letruc.computer import computer_seed
from letruc.computer.shark.state import SharkState
from letruc.saves.shark_store import SharkStore
from letruc.saves.store import Store
from letruc.service.stats import statistics
from letruc.strategy.file import StrategyFile
from letruc.strategy.levels import LEVELS

SHARK_RECORD = (FIXTURES / "version-2.txt").read_text()


@pytest.mark.parametrize(
    ("level", "digest"),
    [("novice", "84089ac4cde8"), ("club", "5ae2d61ed87e"), ("master", "c4163bac0493"), ("beginner", "033e6fe25737")],
)
def test_a_fixed_level_plays_as_it_did(level, digest):
    heard = []
    for seed in range(40):
        dice = random.Random(seed)
        game = GameManager(ComputerPlayer(), ComputerPlayer(level, seed=seed), seed=seed, score=(seed % 12, seed % 11))
        while not game.winner:
            moves = game.view().moves
            event = (
                game.step() if game.turn is Seat.COMPUTER else game.apply(moves[int(dice.random() ** 3 * len(moves))])
            )
            heard.append(str(event.move))
    assert hashlib.sha256(" ".join(heard).encode()).hexdigest()[:12] == digest


def test_the_shark_plays_a_version_2_record_as_it_did():
    record = read_record(SHARK_RECORD.encode())
    shark = ComputerPlayer("shark", seed=computer_seed(record.seed), shark_state=SharkState(record.memory))
    game = GameManager(ComputerPlayer(), shark, seed=record.seed, score=record.start)
    for move in record.moves:
        assert game.turn is Seat.HUMAN or shark.choose(game.view()) is move
        game.apply(move)
    assert sum(line.risk for line in shark.shark.state.ledger) == pytest.approx(0.05553298560476694, abs=1e-9)


@pytest.mark.slow  # its long match against the shark is reviewed again
def test_a_version_2_database_opens_whole(letruc, home):
    home.mkdir()
    shutil.copy(FIXTURES / "version-2.db", home / "matches.db")
    store = Store()
    assert [match.id for match in store.history()] == [4, 2, 1]
    assert (store.was_deleted(3), store.is_coached(4), bool(SharkStore(store).memory())) == (True, True, True)
    assert letruc("export", 2).out == SHARK_RECORD
    assert any(rule["broken"] for rule in json.loads(letruc("stats", "--json").out)["rules"])
    assert "You were here in match" in letruc("drill").text
    assert "Resuming match 4" in letruc().out


def test_a_version_1_strategy_file_is_read():
    small = LEVELS["master"]._replace(file=StrategyFile(FIXTURES / "version-1.table", 2, 4))
    chances = dict(best_response_chances(level_strategy(small), Seat.HUMAN, ranks=2, target=4))
    assert chances[0, 0] == pytest.approx(0.53916, abs=2e-4)


@pytest.mark.parametrize("name", ["history-1.txt", "history-2.txt"])
def test_a_released_history_imports_with_its_dates_and_results(letruc, name):
    text = (FIXTURES / name).read_text()
    assert letruc("import", FIXTURES / name).status == 0
    assert set(text.splitlines()) <= set(letruc("export", "--all").out.splitlines())
    assert statistics(Store()).levels["club"].played == 1


def test_a_version_3_database_opens_whole(letruc, home):
    home.mkdir()
    shutil.copy(FIXTURES / "version-3.db", home / "matches.db")
    assert letruc("export", "--all").out == (FIXTURES / "history-2.txt").read_text()
