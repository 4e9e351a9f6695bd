"""A match against a bot can be read and kept, but has no figures and cannot be played."""

import json

import pytest
from helpers import FIXTURES, read_record

from letruc.saves.history_file import write_history
from letruc.saves.history_types import HistoryEntry, Origin, PlayerState, new_uid
from letruc.saves.review_store import ReviewStore
from letruc.saves.store import Store

EARLIER = (FIXTURES / "against-a-bot.txt").read_text()  # as an earlier release's arena wrote it
RECORD = EARLIER.replace("Level: master", "Level: bot")
SCORE = read_record(RECORD.encode()).replay().score


@pytest.mark.parametrize(
    ("comment", "level"),
    [
        ("'club' against 'random'", "bot"),
        ("'a.py:A' contre 'master.py:B'", "bot"),
        ("'club' contra 'random'", "bot"),
        ("'random' against 'master'", "master"),
        ("me against 'the machine'", "master"),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_an_earlier_arenas_comment_tells_a_bot_from_master(comment, level, line_end):
    text = EARLIER.replace("'club' against 'random'", comment).replace("\n", line_end)
    assert read_record(text.encode()).level == level


def test_its_review_has_every_round_and_no_figure(letruc):
    ran, rounds = letruc("review", "-", typed=RECORD), RECORD.count("Round ")
    assert (ran.status, ran.out.count("You held"), "%" in ran.out) == (0, rounds, False)
    assert "Review: {}-{} against bot".format(*SCORE) in ran.out
    assert "There are no figures" in ran.text
    assert json.loads(letruc("review", "-", "--json", typed=RECORD).out) == {
        "level": "bot",
        "score": list(SCORE),
        **dict.fromkeys(["start", "luck", "lost", "risked", "ungraded", "result"]),
        "decisions": [],
        "ungraded_rounds": list(range(1, rounds + 1)),
    }


def test_it_is_kept_and_moves_to_another_machine(letruc, tmp_path, monkeypatch):
    assert "Against bot" in letruc("import", "-", typed=RECORD).out
    backup = letruc("export", "--all").out
    monkeypatch.setenv("LETRUC_HOME", str(tmp_path / "other"))
    assert letruc("import", "-", typed=backup).status == 0
    assert "There are no figures" in letruc("review", 1).text
    assert " bot " in letruc("history").out
    assert read_record(letruc("export").out.encode()) == read_record(RECORD.encode())


def test_it_cannot_be_played_shared_or_asked_about(letruc, client):
    client.ask("upload", RECORD)
    assert "has no link" in letruc("share", 1).err
    assert "not resumed" in letruc("--resume", 1).err
    assert letruc("--level", "bot").status == 2
    for route, body in [
        ("new", {"level": "bot"}),
        ("share", {"id": 1}),
        ("standings", {"deals": "bot/0-0/1"}),
        *(("why", {"key": key}) for key in ("match/1/0", "drill/1/0", "typed/bot/0-0/9 9 9/")),
    ]:
        status, reply = client.request(route, body)
        assert (status, list(reply)) == (422, ["error"]), (route, reply)
    assert client.ask("shark-notes", {"id": 1}) == {"report": []}


def test_it_is_never_the_players_own_whatever_a_history_file_says(letruc):
    origin = Origin(new_uid(), is_own=True, counts_in_stats=True, begun="2026-01-01T00:00:00Z")
    entry = HistoryEntry(read_record(RECORD.encode()), SCORE, origin=origin)
    assert letruc("import", "-", typed=write_history(PlayerState(), [entry])).status == 0
    store = Store()
    assert (store.get(1).is_own, store.last_played(), ReviewStore(store).backlog()) == (False, None, [])
    assert json.loads(letruc("stats", "--json").out)["levels"] == {}
