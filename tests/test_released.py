"""What a release stored still opens, and a released level keeps its play."""

import hashlib
import json
import random
import re
import shutil
from datetime import date

import pytest
from helpers import FIXTURES, read_record

from letruc import ComputerPlayer, GameManager, Seat
from letruc.analysis.strategies import level_strategy
from letruc.analysis.whole_match import best_response_chances
from letruc.computer import computer_seed, opponent_named
from letruc.saves import transfer
from letruc.saves.shark_store import SharkStore
from letruc.saves.store import Store
from letruc.service import history
from letruc.service.jobs import finish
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
    shark = ComputerPlayer(opponent_named("shark", record.memory), seed=computer_seed(record.seed))
    game = GameManager(ComputerPlayer(), shark, seed=record.seed, score=record.start)
    for move in record.moves:
        assert game.turn is Seat.HUMAN or shark.choose(game.view()) is move
        game.apply(move)
    assert sum(line.risk for line in shark.opponent.state.ledger) == pytest.approx(0.05553298560476694, abs=1e-9)


@pytest.mark.slow  # its long match against the shark is reviewed again
def test_a_version_2_database_opens_whole(letruc, home):
    home.mkdir()
    shutil.copy(FIXTURES / "version-2.db", home / "matches.db")
    store = Store()
    assert [match.id for match in store.history()] == [4, 2, 1]
    assert (store.was_deleted(3), store.get(4).is_coached, bool(SharkStore(store).memory().counts)) == (
        True,
        True,
        True,
    )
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
    assert_holds(letruc, text)
    assert statistics(Store()).levels["club"].played == 1


def assert_holds(letruc, text):
    """Each match of a history file of version 1 or 2, in order, with its date, its standing and every round."""
    listed = json.loads(letruc("history", "--json").out)[::-1]
    assert [(one["begun"], one["practice"]) for one in listed] == [
        (begun, kind == "practice") for begun, kind in re.findall(r"# History: (\S+) (\w+)", text)
    ]
    exported = "".join(letruc("export", one["id"]).out for one in listed)
    assert re.findall(r"^(?:Seed|Round|H ).*", exported, re.M) == re.findall(r"^(?:Seed|Round|H ).*", text, re.M)


def test_a_version_3_database_opens_whole(letruc, home, tmp_path):
    home.mkdir()
    shutil.copy(FIXTURES / "version-3.db", home / "matches.db")
    finish(history.import_records(other := Store(tmp_path / "other.db"), (FIXTURES / "history-2.txt").read_bytes()))
    assert transfer.export_player(Store()) == transfer.export_player(other)
    drills = [
        [[one._replace(cost=round(one.cost, 6)) for one in entry.drills] for entry in transfer.export_matches(store)]
        for store in (Store(), other)
    ]
    assert drills[0] == drills[1]
    assert sum(map(len, drills[0])) == 2
    assert_holds(letruc, (FIXTURES / "history-2.txt").read_text())


@pytest.mark.parametrize("source", ["version-3-daily.db", "history-2-daily.txt"])
def test_the_first_attempts_of_release_1_2_still_stand(letruc, home, source):
    """March 1 was finished with a hint and then practised, March 2 was finished and deleted, and March 3 is open."""
    if source.endswith(".db"):
        home.mkdir()
        shutil.copy(FIXTURES / source, home / "matches.db")
    else:
        letruc("import", FIXTURES / source)
    assert "30.8%. With help. Lost 10-12." in letruc("daily", "2026-03-01").text
    assert "No hints." in letruc("daily", "2026-03-02").text
    assert [line.partition(", ")[2] for line in letruc("history").out.splitlines()[1:]] == [
        "daily",
        "practice",
        "daily",
    ]
    assert "Trick 2" in letruc("daily", "2026-03-03").text
    assert Store().days_played() == {date(2026, 3, 1): True, date(2026, 3, 2): True, date(2026, 3, 3): False}
