"""Windows close, disks fill and files vanish, and no match is lost."""

import json
import random
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from types import SimpleNamespace

import pytest
from helpers import (
    COMMAND,
    FIRST_CARDS,
    FIXTURES,
    Client,
    Random,
    Server,
    add_match,
    locked,
    long_record,
    recorded,
)

from letruc.saves import database
from letruc.saves.errors import StoreError
from letruc.saves.store import Store
from letruc.service.session import Session
from letruc.web.app import Dispatcher


def results():
    return [(match.is_finished, match.moves) for match in Store().history()]


@contextmanager
def disk_full(server):
    if sys.platform != "linux":
        pytest.skip("needs resource limits")
    import resource

    _, most = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, most))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (most, most))


@pytest.mark.parametrize("how", [name for name in ("SIGHUP", "SIGTERM", "SIGKILL") if hasattr(signal, name)])
def test_the_file_alone_is_a_backup(letruc, home, tmp_path, how):
    with subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        game.stdin.write("1\n" * 3)
        game.stdin.flush()
        next(line for line in game.stdout if "dealt again" in line)
        game.send_signal(getattr(signal, how))
        game.wait()
    backup = shutil.copy(home / "matches.db", tmp_path / "backup.db")
    assert Store(backup).history()[0].moves == 6
    letruc(typed="1\n")
    shutil.copy(backup, home / "matches.db")
    assert results() == [(False, 6)]


def test_a_backup_copied_back_under_a_running_game_is_heeded(client, home):
    before, backup = client.play(), (home / "matches.db").read_bytes()
    client.play()
    (home / "matches.db").write_bytes(backup)
    assert client.ask("table") == before


def test_moves_are_kept_after_the_folder_is_deleted(client, home):
    client.play()
    shutil.rmtree(home)
    table = client.play()
    restarted = Client(Session(Store()))
    assert (restarted.ask("table"), results()) == (table, [(False, 4)])


def test_saving_begins_once_a_damaged_file_is_moved_aside(client, home):
    home.mkdir()
    (home / "matches.db").write_bytes(b"rubbish" * 999)
    assert "is damaged" in client.play()["warning"]
    (home / "matches.db").rename(home / "damaged.db")
    assert (client.play()["warning"], results()) == (None, [(False, 4)])


@pytest.mark.parametrize("then", ["start another", "SIGINT", "SIGTERM", "SIGHUP"])
@pytest.mark.slow
def test_a_match_finished_while_writes_fail_is_stored_later(server, then):
    server.ask("new", {"level": "club"})
    with disk_full(server):
        assert "disk is full" in server.play(200)["warning"]
        if then == "start another":
            server.ask("new", {"level": "club"})
    if then == "start another":
        assert server.ask("table")["warning"] is None
    else:
        assert server.stop(getattr(signal, then)) == ""
    assert results()[-1][0]


@pytest.mark.slow
def test_resuming_while_writes_fail_rewinds_nothing(server):
    server.ask("new", {"level": "club"})
    with disk_full(server):
        table = server.play(2)
        server.ask("new", {"level": "club"})
        assert server.ask("resume", {"id": 1}) == server.ask("table") == table
    assert server.ask("table")["revision"] == table["revision"]


@pytest.mark.parametrize("older", [False, True])
@pytest.mark.slow
def test_saving_begins_when_a_full_disk_is_cleared(home, request, older):
    if older:
        request.getfixturevalue("version_1")
    with Server() as server:
        with disk_full(server):
            assert len(server.ask("history")["matches"]) == 3 * older
            assert "disk is full" in server.play()["warning"]
        table = server.play()
    assert table["warning"] is None
    assert table["revision"].endswith(f"-{results()[0][1]}")


def test_moves_that_waited_are_kept_beside_those_of_another_window(server, letruc):
    letruc("--seed", 7)
    with disk_full(server):
        server.play()
        letruc(typed="3\n1\n")
    assert len(server.ask("table")["scene"]["hand"]) == 1
    assert results() == [(False, 2), (False, 4)]


@pytest.mark.parametrize("how", ["IMMEDIATE", "EXCLUSIVE"])
def test_a_lock_costs_one_wait_and_one_warning(home, monkeypatch, how):
    warnings, waits = [], []
    clock = SimpleNamespace(monotonic=lambda: sum(waits), sleep=lambda _: waits.append(0.5))
    monkeypatch.setattr(database, "time", clock)
    with Session(Store(), warnings.append) as session:
        session.begin(seed=1)
        game = session.table.seat(Random(1))
        with locked(home, how):
            game.play()
    assert sum(waits) == database.LOCK_TIMEOUT_SECONDS
    assert ["locked it" in warning for warning in warnings] == [True]
    assert results()[0][0]


@pytest.mark.slow
def test_the_server_answers_while_a_move_waits_for_a_lock(server, home):
    table = server.play()
    move = {"revision": table["revision"], "move": table["moves"][0]["move"]}
    body = json.dumps(move)
    with locked(home), socket.create_connection(("127.0.0.1", server.port)) as slow:
        head = f"POST /api/move HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\nContent-Length: {len(body)}\r\n\r\n"
        slow.sendall((head + body).encode())
        assert [server.send("/core/base.css").status for _ in range(3)] == [200] * 3
        with pytest.raises(BlockingIOError):
            slow.recv(1, socket.MSG_DONTWAIT)


@pytest.mark.parametrize("flips", [40, pytest.param(600, marks=pytest.mark.slow)])
def test_no_flipped_bit_gives_a_traceback(letruc, home, flips):
    add_match(recorded(Random(1), "club", 1))
    letruc(typed="1\n")
    with closing(sqlite3.connect(home / "matches.db")) as connection:
        connection.execute("VACUUM")  # or what is searched for below might be found in the remains of an earlier write
    sound, dice = (home / "matches.db").read_bytes(), random.Random(flips)
    schema, date = sound.index(b"CREATE TABLE matches"), sound.index(Store().history()[0].begun.encode())
    used = [place for place, byte in enumerate(sound) if byte or place < 100]
    must_be_named = [schema + 2, schema + 40, date + 4, date + 10]
    for place in must_be_named + dice.choices(used, k=flips):
        spoilt = bytearray(sound)
        spoilt[place] ^= 1 << dice.randrange(8)
        (home / "matches.db").write_bytes(spoilt)
        listed, _, played = letruc("history"), letruc("export", 1), letruc(typed="1\n")
        assert played.status == 0
        if place in must_be_named:
            assert "is damaged" in listed.err
            assert ("not being saved" in played.err) == (place in must_be_named[:2])  # a date spoils only its match


def test_damage_in_a_large_file_is_found_when_it_is_read(letruc, home, monkeypatch):
    monkeypatch.setattr(database, "MAX_CHECKED_BYTES", 0)
    letruc()
    with closing(sqlite3.connect(home / "matches.db")) as connection, connection:
        connection.execute("UPDATE matches SET begun = '2026-02-30T00:00:00Z'")
    assert Store().damaged_ids(Store().history()) == [1]
    with pytest.raises(StoreError, match="is damaged"):
        Store().get(1)


@pytest.mark.slow
def test_ctrl_c_during_a_long_review_is_clean(server):
    add_match(long_record(), "import")
    replies = []
    reviewing = threading.Thread(target=lambda: replies.append(server.send("/api/review", {"id": 1})))
    reviewing.start()
    server.ask("hint", {"revision": server.ask("table")["revision"]})
    assert server.stop() == ""
    reviewing.join()
    assert (replies[0].status, "stopping" in replies[0].text) == (503, True)


def test_an_abandoned_review_is_dropped(monkeypatch):
    import asyncio

    from starlette.exceptions import HTTPException
    from starlette.requests import Request

    from letruc.coach import review

    rounds, review_round = [], review.review_round
    monkeypatch.setattr(review, "review_round", lambda *one, **how: rounds.append(one) or review_round(*one, **how))
    add_match(long_record(), "import")
    messages = [{"type": "http.request", "body": b'{"id": 1}'}]

    async def receive():
        return messages.pop() if messages else {"type": "http.disconnect" if rounds else "http.request"}

    dispatcher = Dispatcher(Session(Store()), is_stopping=lambda: False)
    with pytest.raises(HTTPException):
        asyncio.run(dispatcher.respond("review", Request({"type": "http", "method": "POST"}, receive)))
    assert len(rounds) == 1


def test_importing_again_makes_that_match_the_latest(letruc):
    letruc("import", FIXTURES / "version-1.txt")
    letruc("--seed", 1, typed=FIRST_CARDS)
    letruc("import", FIXTURES / "version-1.txt")
    assert json.loads(letruc("review", "--json").out)["score"] == [0, 16]


def test_moves_waiting_in_the_first_releases_log_are_kept(version_1, home):
    script = """import os, sqlite3, sys
connection = sqlite3.connect(sys.argv[1], isolation_level=None)
connection.execute("INSERT INTO matches SELECT 4, begun, kind, level, human, computer, move_count, 9, luck, lost,"
    " start, seed, deals, moves FROM matches WHERE id = 1")
os._exit(0)"""
    subprocess.run([sys.executable, "-c", script, home / "matches.db"], check=True)
    assert (home / "matches.db-wal").stat().st_size
    assert Store().get(4).record == Store().get(1).record
    assert sorted(path.name for path in home.iterdir()) == ["matches-version-1.db", "matches.db"]
    with closing(sqlite3.connect(home / "matches-version-1.db")) as copy:  # as it was before the upgrade
        assert copy.execute("SELECT count(*), user_version FROM matches, pragma_user_version").fetchone() == (4, 1)


def test_looking_stores_nothing(server, letruc, home):
    assert server.send("/api/table", method="HEAD").status == 200
    assert server.ask("table") == server.ask("table")
    letruc("history")
    assert not home.exists()
