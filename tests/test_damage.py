"""A damaged match is named and the rest still open, and the documented ways to restore a backup are safe."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from helpers import FIXTURES, Random, add_match, recorded

from letruc.saves.errors import as_store_error
from letruc.saves.store import Store
from letruc.service import history
from letruc.service.jobs import finish


def sql(home, statement):
    with closing(sqlite3.connect(home / "matches.db")) as connection, connection:
        connection.execute(statement)


@pytest.mark.parametrize(
    "change",
    [
        "seed = '3'",
        "seed = '3', checksum = NULL",
        "moves = 'f' || substr(moves, 2), checksum = NULL",
        "moves = CAST(X'ff' || substr(moves, 2) AS TEXT)",
        "level = 'master'",
        "level = 'clua'",
        "human = human + 1",
        "begun = '2026-02-30T00:00:00Z'",
        "uid = 'x'",
    ],
)
def test_a_damaged_match_is_named_and_the_rest_still_open_and_export(letruc, home, tmp_path, monkeypatch, change):
    for seed in (1, 4, 2):
        add_match(recorded(Random(seed), "club", seed, (11, 11)))
    sql(home, f"UPDATE matches SET {change} WHERE id = 3")
    assert "Match 3 in" in letruc("review", 3).err
    assert [letruc(*command).status for command in (["history"], ["stats"], ["drill"], ["export", 1])] == [0] * 4
    exported, played = letruc("export", "--all"), letruc(typed="1\n")
    assert "Match 3 is damaged" in exported.err
    assert ("Match 3 in" in played.err, "not being saved" in played.err, "is saved" in played.out) == (
        True,
        False,
        True,
    )
    assert "which is damaged" in letruc("delete", 3, typed="yes\n").out
    assert letruc("export", "--all").err.count("damaged") == 0
    monkeypatch.setenv("LETRUC_HOME", str(tmp_path / "other"))
    assert "Read 2 matches. New: 2." in letruc("import", "-", typed=exported.out).text


@pytest.mark.parametrize("risk", ["9.0", "NaN"])
def test_a_damaged_ledger_is_worked_out_again(letruc, home, risk):
    letruc("--level", "shark", "--seed", 1, "--score", "11-11", typed="1\n" * 9)
    sound = json.loads(letruc("review", "--json").out)
    sql(home, f"UPDATE matches SET ledger = replace(ledger, '[[0, 0.0,', '[[0, {risk},')")
    assert risk.encode() in (home / "matches.db").read_bytes()
    assert json.loads(letruc("review", "--json").out) == sound


CACHED = {"luck", "ledger", "principle"}  # worked out again


@pytest.mark.parametrize("table", ["matches", "mistakes", "help", "links", "settings", "reviews", "rule_counts"])
@pytest.mark.parametrize("junk", ["'x'", "-9e99", "X'ff'"])
@pytest.mark.slow
def test_damage_to_any_value_is_named_and_the_rest_exports_and_imports(letruc, home, tmp_path, table, junk):
    add_match(recorded(Random(1), "club", 1, (11, 11)))
    letruc("daily", "2026-03-04", typed="hint\nremainder\n10\nj\nq\n")
    letruc("import", FIXTURES / "links-2.txt")
    letruc("forget")
    letruc("share", "--name", "Ana")
    sql(home, "UPDATE mistakes SET answers = 1")
    sound = (home / "matches.db").read_bytes()
    which = {"matches": "WHERE id = 2", "links": "WHERE id = 1"}.get(table, "")
    for (column,) in Store().database.query(f"SELECT name FROM pragma_table_info('{table}') WHERE pk = 0"):
        (home / "matches.db").write_bytes(sound)
        sql(home, f"UPDATE {table} SET {column} = {junk} {which}")
        exported = letruc("export", "--all")
        is_derived = table in ("reviews", "rule_counts") or column in CACHED or (table == "links" and column != "link")
        if not is_derived and (table, column, junk) != ("mistakes", "theme", "'x'"):  # which might be a later theme
            assert (exported.status, "is damaged" in exported.err) == (1, True), column
        day = letruc("daily", "2026-03-04")
        assert "No hints." not in day.out or "is damaged" in exported.err
        assert "Your result" in day.out or "is damaged" in day.err, column
        assert [letruc(*command).status for command in (["history"], ["stats"], [])] == [0] * 3, column
        other = Store(tmp_path / f"{column}.db")
        assert finish(history.import_records(other, exported.out.encode())).matches >= 1, column


def test_a_backup_is_written_whole_or_not_at_all(letruc, home, tmp_path):
    backup = tmp_path / "history.txt"
    add_match(recorded(Random(1), "club", 1, (11, 11)))
    assert letruc("export", "--all", "--output", backup) == (0, "", "")
    good = backup.read_text()
    assert good == letruc("export", "--all").out
    for wrong_place in (tmp_path / "no" / "folder.txt", home, home / "matches.db"):
        assert "Cannot write" in letruc("export", "--all", "--output", wrong_place).err
    for spoil in (
        lambda: sql(home, "UPDATE matches SET moves = 'x'"),
        lambda: (home / "matches.db").write_bytes(b"junk" * 999),
        (home / "matches.db").unlink,
    ):
        spoil()
        assert (letruc("export", "--all", "--output", backup).status, backup.read_text()) == (1, good)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["history.txt", "home"]


def test_only_known_damage_is_called_damage(tmp_path):
    (tmp_path / "junk").write_bytes(b"junk" * 999)
    told = []
    for path, statement in [(":memory:", "SELECT nonsense()"), (tmp_path / "junk", "PRAGMA user_version")]:
        with closing(sqlite3.connect(path)) as connection, pytest.raises(sqlite3.Error) as failure:
            connection.execute(statement)
        told.append(str(as_store_error(tmp_path, failure.value)))
    assert ["damaged" in message for message in told] == [False, True]
    assert "no such function" in told[0]


KILLED_IN_A_COMMIT = """import os, sqlite3, sys
connection = sqlite3.connect(sys.argv[1], isolation_level=None)
connection.execute("PRAGMA cache_size = 1")  # so that the file is written before the commit ends
connection.execute("BEGIN")
connection.execute("UPDATE matches SET deals = hex(randomblob(99999))")
os._exit(0)"""


def test_a_backup_is_restored_safely_after_a_kill_during_a_commit(letruc, home):
    letruc("import", FIXTURES / "history-1.txt")
    text, before = letruc("export", "--all").out, Store().history()
    for match in before:
        letruc("delete", match.id, "--yes")
    letruc("import", FIXTURES / "version-1.txt")
    subprocess.run([sys.executable, "-c", KILLED_IN_A_COMMIT, home / "matches.db"], check=True)
    assert (home / "matches.db-journal").exists()
    letruc("import", "-", typed=text)
    assert {(match.begun, match.score) for match in before} <= {(one.begun, one.score) for one in Store().history()}
    assert "damaged" not in letruc("export", "--all").err
