"""Each round is reviewed once, while the match goes on, and a kept review is the same as a fresh one."""

import sqlite3
from contextlib import closing
from datetime import date

import pytest
from helpers import Pupil, Random, add_match, recorded, review

from letruc.coach import review as reviewing
from letruc.coach import study
from letruc.saves import cache
from letruc.saves.store import Store
from letruc.service import daily, reviews
from letruc.service.jobs import finish
from letruc.service.session import Session


@pytest.fixture
def rounds_reviewed(monkeypatch):
    numbers, review_round = [], reviewing.review_round

    def counted(strategy, played):
        numbers.append(played.number)
        return review_round(strategy, played)

    monkeypatch.setattr(reviewing, "review_round", counted)
    return numbers


def kept_review(match_id):
    """As a new process would find it."""
    store = Store()
    return finish(reviews.review(store, store.get(match_id)))


@pytest.mark.parametrize(("level", "score"), [("beginner", (0, 0)), ("club", (3, 5)), ("shark", (10, 10))])
def test_a_kept_review_is_the_same_as_a_fresh_one(level, score, rounds_reviewed):
    for player in (Random(1), Pupil()):
        match_id = add_match(recorded(player, level, 1, score))
        fresh = kept_review(match_id)
        rounds_reviewed.clear()
        assert (repr(kept_review(match_id)), rounds_reviewed) == (repr(fresh), [])


def test_a_kept_review_that_is_damaged_is_done_again(home, letruc):
    add_match(recorded(Random(1), "master", 1, (8, 8)))
    sound = letruc("review", "--json").out
    for junk in ("'x'", "X'ff'", "NULL", "substr(value, 1, 20)"):
        with closing(sqlite3.connect(home / "matches.db")) as connection, connection:
            assert connection.execute(f"UPDATE cache SET value = {junk}").rowcount
        assert letruc("review", "--json").out == sound


def test_the_same_round_after_other_rounds_is_not_taken_for_it():
    one, other = (recorded(player, "club", 1, (9, 9)) for player in (Random(1), Random(2)))
    assert [kept_review(add_match(record)) for record in (one, other)] == [review(one), review(other)]


def test_the_end_of_a_daily_match_has_nothing_left_to_work_out_and_had_no_help(client, rounds_reviewed, monkeypatch):
    table = client.ask("daily", {"day": "2026-03-04", "today": "2026-03-04"})
    while not table["verdict"]:
        table = client.play()
        client.ask("review-ahead")
    assert rounds_reviewed == [played.number for played in client.session.table.match.replay.rounds]
    monkeypatch.setattr(study, "study_of", pytest.fail)
    monkeypatch.setattr(reviewing, "review_round", pytest.fail)
    assert not finish(daily.first_result(Session(Store()), date(2026, 3, 4))).had_help


def test_only_the_latest_are_kept_and_a_file_leaves_nothing_behind(monkeypatch, home):
    review(recorded(Random(1), "club", 1, (11, 11)))
    assert not home.exists()
    monkeypatch.setattr(cache, "MAX_ENTRIES", 2)
    store = Store()
    for key in "abc":
        store.cache.put(key, key, is_saved=True)
    assert [one.cache.get(key) for one in (store, Store()) for key in "abc"] == [None, "b", "c"] * 2
