import json
import random
import re
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from helpers import COMMAND, FIRST_CARDS, FIXTURES, Random, add_match, recorded, run

from letruc.record import Record, fingerprint
from letruc.saves import database, schema
from letruc.saves.store import StaleMatchError, Store
from letruc.service.session import Session
from letruc.strategy.levels import LEVELS
from letruc.web import routes


def history(letruc):
    return json.loads(letruc("history", "--json").out)


def stored(match_id=1):
    return Store().get(match_id).record


def sql(home, statement):
    with closing(sqlite3.connect(home / "matches.db")) as connection, connection:
        connection.execute(statement)


def test_the_last_match_is_resumed_with_one_line(letruc):
    letruc(typed="1\n")
    resumed = letruc(typed="1\n")
    assert resumed.out.startswith("Resuming match 1. For a new one: letruc --new\n\n")
    assert [(match["id"], match["moves"], match["finished"]) for match in history(letruc)] == [(1, 4, False)]


def test_a_new_match_keeps_the_old_one_and_the_level(letruc):
    letruc("--level", "club", typed="1\n")
    assert "(club)" in letruc("--new").out
    assert "(club)" in letruc("--score", "3-4").out
    assert "Trick 2" in letruc("--resume", 1).out
    assert "Resuming match 1" in letruc(typed=FIRST_CARDS).out
    assert "A new match" in letruc().out
    assert [match["practice"] for match in history(letruc)] == [True, False]
    assert "is over" in letruc("--resume", 1).err
    assert "no match 99" in letruc("--resume", 99).err
    assert letruc("export", 10**30).status == 1


def test_quitting_rerolls_nothing(letruc):
    lines = ["t", "a", "1"] * 60
    letruc("--seed", 11, typed="\n".join(lines))
    letruc("--seed", 11)
    for line in lines:
        letruc("--resume", 2, typed=line)
    assert stored(2) == stored(1)


@pytest.mark.slow
def test_a_kill_at_any_moment_loses_nothing_that_was_shown(letruc):
    dice = random.Random(4)
    letruc("--seed", 5, typed=FIRST_CARDS)
    letruc("--seed", 5)
    unfinished = 0
    for _ in range(5):
        if history(letruc)[0]["finished"]:
            break
        before = len(stored(2).moves)
        with subprocess.Popen([*COMMAND, "--resume", "2"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
            game.stdin.write(FIRST_CARDS.encode())
            game.stdin.flush()
            shown = game.stdout.readline()
            time.sleep(dice.uniform(0, 0.03))
            game.kill()
            shown += game.stdout.read()
        tricks_shown = len(re.findall(rb" beats |You both play", shown))
        assert len(stored(2).moves) // 2 >= before // 2 + tricks_shown
        unfinished += not history(letruc)[0]["finished"]
    assert unfinished
    letruc("--resume", 2, typed=FIRST_CARDS)
    assert stored(2) == stored(1)


def test_a_move_is_stored_before_anybody_hears_of_it():
    counts = []

    class Checker(Random):
        def observe(self, event):
            counts.append(len(stored().moves))

    session = Session(Store(), pytest.fail)
    session.begin(seed=1)
    session.table.seat(Checker(1)).play()
    assert counts == list(range(1, len(counts) + 1))


@pytest.mark.parametrize("level", ["club", "shark"])
def test_a_move_in_the_page_does_not_replay_the_match(level, monkeypatch):
    session, replays = Session(Store(), pytest.fail), []
    session.begin(level, seed=1, score=(9, 9))
    monkeypatch.setattr(Record, "replay", replays.append)
    table = routes.answer(session, "table", {})
    for _ in range(4):
        table = routes.answer(session, "move", {"revision": table["revision"], "move": table["moves"][0]["move"]})
    assert (replays, table["revision"][-2:]) == ([], "-8")


def test_the_game_that_is_behind_overwrites_nothing():
    first, second = Session(Store(), pytest.fail), Session(Store(), pytest.fail)
    first.begin(seed=7)
    ahead = first.table.seat(Random(1))
    second.resume(1)
    behind = second.table.seat()
    ahead.step()
    ahead.step()
    with pytest.raises(StaleMatchError, match="another window"):
        behind.apply(behind.view().moves[0])
    assert stored() == first.table.match.record
    assert behind.view().move_number == 0


@pytest.mark.slow
def test_games_at_once_share_a_new_database(letruc):
    with ThreadPoolExecutor(4) as pool:
        games = list(pool.map(lambda seed: run("--seed", str(seed), typed=FIRST_CARDS), range(4)))
    assert [(game.returncode, game.stderr) for game in games] == [(0, "")] * 4
    assert [match["finished"] for match in history(letruc)] == [True] * 4


def test_with_no_folder_to_write_in_it_warns_once_and_plays_on(letruc, home):
    home.write_text("a file in the way")
    status, out, err = letruc("--seed", 1, typed=FIRST_CARDS)
    assert (status, err.count("not being saved")) == (0, 1)
    assert "the match," in out
    assert "it is a file, not a folder" in letruc("history").err


def test_a_read_only_database_is_read_and_gets_no_side_files(letruc, home, monkeypatch):
    letruc(typed="1\n")
    monkeypatch.setattr(database.os, "access", lambda *_: False)  # a chmod would not stop root
    status, out, err = letruc(typed="1\n")
    assert (status, err.count("not being saved"), "Trick 3" in out) == (0, 1, True)
    assert [path.name for path in home.iterdir()] == ["matches.db"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs resource limits")
@pytest.mark.parametrize("room", [0, 3000])
def test_with_a_full_disk_it_warns_once_and_plays_on(letruc, room):
    import resource

    letruc("--seed", 5, typed="1\n")
    ran = run(typed=FIRST_CARDS, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
    assert (ran.returncode, ran.stderr.count("not being saved")) == (0, 1)
    assert "Resuming match 1" in ran.stdout
    assert "the match," in ran.stdout
    assert "Resuming match 1" in letruc().out


@pytest.mark.parametrize(
    ("spoil", "named"),
    [
        (lambda home: (home / "matches.db").write_bytes(b"not a database" * 99), "damaged"),
        (lambda home: (home / "matches.db").write_bytes((home / "matches.db").read_bytes()[:5000]), "damaged"),
        (lambda home: sql(home, "PRAGMA user_version = 99"), "newer release"),
        (lambda home: sql(home, "PRAGMA application_id = 5"), "not a Le Truc database"),
    ],
)
def test_a_database_that_cannot_be_trusted_is_named_and_left_alone(letruc, home, spoil, named):
    letruc(typed="1\n")
    spoil(home)
    before = (home / "matches.db").read_bytes()
    play, export = letruc(typed="1\n"), letruc("export")
    assert (play.status, export.status) == (0, 1)
    for ran in (play, export):
        assert named in ran.err
        assert "matches.db" in ran.err
    assert (home / "matches.db").read_bytes() == before


def test_a_version_1_database_opens_whole(letruc, version_1):
    assert [(match["id"], match["finished"], match["imported"]) for match in history(letruc)] == [
        (3, False, False),
        (2, True, True),
        (1, True, False),
    ]
    assert letruc("export", 1).out == (FIXTURES / "version-1.txt").read_text().replace("record 1", "record 2")
    assert "Resuming match 3" in letruc().out


def test_a_migration_runs_once_and_keeps_the_matches(letruc, version_1, monkeypatch):
    before = history(letruc)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ["ALTER TABLE matches ADD COLUMN note"]])
    assert history(letruc) == history(letruc) == before


def test_a_new_strategy_does_not_change_a_stored_match(letruc, monkeypatch):
    letruc("--seed", 5, typed="1\n" * 12)
    begun = stored().moves
    monkeypatch.setattr(LEVELS["master"].file, "node_strategy", lambda board, score: None)  # now it plays as club
    letruc("--resume", 1, typed=FIRST_CARDS)
    letruc("--seed", 5, typed=FIRST_CARDS)
    assert stored(1).moves[: len(begun)] == begun != stored(2).moves[: len(begun)]


def test_the_seed_is_secret_until_the_match_ends(letruc):
    shown = letruc(typed="1\n1\n1\n1\n").out
    seed = stored().seed
    for command in (["export"], ["history"], ["history", "--json"], ["review"], ["review", "--json"], ["stats"], []):
        shown += letruc(*command).out
    assert seed.bit_length() > 96
    assert fingerprint(seed) in shown
    assert str(seed) not in shown
    assert "Round 2" not in letruc("export").out
    assert str(seed) in letruc(typed=FIRST_CARDS).out
    assert f"Seed: {seed}" in letruc("export").out


def test_stats_count_only_real_matches(letruc):
    records = [recorded(Random(seed), "novice", seed, (10, 10)) for seed in range(40)]
    won, lost = (next(record for record in records if record.replay().score[seat] >= 12) for seat in (0, 1))
    for record in (won, won, won, lost, won, lost, lost):
        add_match(record, "counted")
    add_match(won, "practice")
    add_match(won, "import")
    add_match(won._replace(moves=(), deals=won.deals[:1]), "counted")
    stats = json.loads(letruc("stats", "--json").out)
    losses = [json.loads(letruc("review", match_id, "--json").out)["lost"] for match_id in (1, 7)]
    assert (stats["levels"]["novice"]["played"], stats["levels"]["novice"]["won"]) == (7, 4)
    assert (stats["streak"], stats["longest_winning_streak"]) == (-2, 3)
    decisions = {match.id: match.decisions for match in Store().history()}
    rates = [stats["progress"][end]["per_decision"] for end in (0, -1)]
    assert rates == [losses[0] / decisions[1], losses[1] / decisions[7]]
    assert "You lost the last 2" in letruc("stats").text
