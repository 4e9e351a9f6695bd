"""The statistics say which principles the player keeps and breaks, and what to do next."""

import json
import sqlite3
from contextlib import closing, contextmanager

import pytest
from helpers import Pupil, Random, add_match, recorded, summary

from letruc import Call, Player
from letruc.coach.categories import Assessment, Theme
from letruc.coach.hints import hint
from letruc.coach.lessons import LESSON_OF_PRINCIPLE, Lesson
from letruc.saves.encoding import EncodedRecord
from letruc.saves.review_store import PrincipleCount, ReviewStore, ReviewTotals
from letruc.saves.rows import insert_match
from letruc.saves.schema import migrate
from letruc.saves.store import Store
from letruc.service import reviews
from letruc.service.guidance import Action, NextStep, next_step, stats_by_principle
from letruc.service.jobs import finish
from letruc.service.stats import statistics
from letruc.strategy.levels import LEVELS
from letruc.strategy.playbook import Principle
from letruc.terminal import reports
from letruc.terminal.screen import Screen
from letruc.text.progress import tell_next_step


class Flawless(Player):
    def choose(self, view):
        return next(iter(hint(LEVELS["master"], view).chances))


class RecklessOnce(Pupil):
    def choose(self, view):
        return Call.REMAINDER if view.move_number == 0 else super().choose(view)


def reviewed(player, level, seed, score=(0, 0)):
    store = Store()
    return finish(reviews.review(store, store.get(add_match(recorded(player, level, seed, score)))))


def stats_json(letruc):
    return json.loads(letruc("stats", "--json").out)


@pytest.mark.parametrize("player", [Pupil(), Flawless()], ids=["follower", "flawless"])
def test_one_who_breaks_no_rule_is_told_so(letruc, player):
    lost = reviewed(player, "master", 1, (7, 7)).lost
    stats = stats_json(letruc)
    assert stats["next_step"]["action"] == "play"
    assert {(rule["broken"], rule["cost"]) for rule in stats["rules"]} == {(0, 0)}
    shown = letruc("stats").text
    assert "You kept every principle that came up" in shown
    assert f"you gave away {lost:.1%} of winning chance in your last match against master" in shown


def test_one_reckless_call_is_told_as_that_call(letruc):
    reviewed(Pupil(), "master", 1, (9, 9))
    [mistake] = reviewed(RecklessOnce(), "master", 2, (9, 5)).assessed_as(Assessment.MISTAKE)
    stats = stats_json(letruc)
    assert (stats["rules"][0]["broken"], stats["rules"][0]["cost"]) == (1, pytest.approx(mistake.departure_cost / 2))
    assert stats["next_step"]["match"] == 2
    assert 'once, with "My remainder!" in match 2.' in stats["rules"][0]["sentence"]
    assert letruc("stats").text.endswith("letruc review 2")


def test_a_rule_is_charged_only_what_departing_from_it_cost(letruc):
    mistakes = reviewed(Pupil(Principle.RAISE_WITH_TOP_CARDS), "master", 2).assessed_as(Assessment.MISTAKE)
    rules = stats_json(letruc)["rules"]
    assert sum(rule["broken"] for rule in rules) == len(mistakes) > 1
    assert sum(rule["cost"] for rule in rules) == pytest.approx(sum(one.cost - one.taught_cost for one in mistakes))
    assert letruc("stats").text.endswith(f"letruc learn {Lesson.RAISE_WITH_TOP_CARDS.value}")


PUSHING = Principle.KEEP_PUSHING
REREAD = NextStep(Action.LESSON, PUSHING, lesson=LESSON_OF_PRINCIPLE[PUSHING])


@pytest.mark.parametrize(
    ("level", "wins", "rule", "broken", "cost", "done", "step"),
    [
        ("club", 2, PUSHING, 0, 0, Lesson, NextStep(Action.MOVE_UP, level="master")),
        ("novice", 3, PUSHING, 1, 0.006, Lesson, NextStep(Action.MOVE_UP, level="club")),
        ("club", 1, PUSHING, 0, 0, Lesson, NextStep(Action.PLAY, level="club")),
        ("shark", 3, PUSHING, 0, 0, Lesson, NextStep(Action.PLAY, level="shark")),
        ("club", 3, PUSHING, 1, 0.3, Lesson, NextStep(Action.REVIEW, PUSHING, match_id=1)),
        ("club", 3, PUSHING, 2, 0.1, [], REREAD),
        ("beginner", 3, PUSHING, 9, 0.001, Lesson, REREAD),
        ("club", 3, PUSHING, 2, 0.1, Lesson, REREAD._replace(action=Action.DRILL, theme=Theme.BLUFFING)),
    ],
)
def test_the_next_step_suits_the_player(level, wins, rule, broken, cost, done, step):
    results = [summary(number, level, (12, 0) if number <= wins else (0, 12), 0.1) for number in (1, 2, 3)]
    kept = PrincipleCount(rule, 5, 0, 0.0, None, None)
    counts = [(1, PrincipleCount(rule, 10, broken, cost, "bluffing", "9")), (2, kept), (3, kept)]
    assert next_step(stats_by_principle(results, counts), results, set(done)) == step
    assert "None" not in tell_next_step(step)


def test_each_level_keeps_its_own_figure_and_colour_in_a_period(letruc, monkeypatch):
    records = {level: recorded(Random(1), level, 1, (11, 11)) for level in ("beginner", "master")}
    for level, lost in [("beginner", 0.48), ("master", 2.34)] * 7:
        ReviewStore(Store()).save_review(add_match(records[level]), [], ReviewTotals(0, lost, 100, []))
    period = stats_json(letruc)["progress"][0]
    assert (period["levels"], period["per_decision"]) == (["beginner", "master"], pytest.approx(0.0141))
    assert [one["per_decision"] for one in period["by_level"]] == pytest.approx([0.0048, 0.0234])
    lines = []
    monkeypatch.setattr(Screen, "_write", lambda _screen, text, end: lines.append(text))
    reports.draw_stats(Screen(), statistics(Store()))
    bars = {(line.plain.split()[-3], line.spans[-1].style) for line in lines if line.plain.endswith(tuple(records))}
    assert bars == {("0.48%", "cyan"), ("2.34%", "magenta")}


@contextmanager
def earlier_database(home, version, record, copies=1):
    """As that version kept a match that had been reviewed."""
    home.mkdir()
    row, (human, computer) = EncodedRecord.of(record), record.replay().score
    columns = row._asdict() | {"kind": "counted", "human": human, "computer": computer, "move_count": len(row.moves)}
    with closing(sqlite3.connect(home / "matches.db")) as old, old:
        migrate(old, 0, version)
        for played in range(copies):
            match_id = insert_match(old, columns | {"lost": 0.1, "played": played})
            old.execute("INSERT INTO reviews VALUES (?, 3)", [match_id])
        yield old


def test_only_the_latest_reviews_of_an_earlier_release_are_done_again(home):
    with earlier_database(home, 2, recorded(RecklessOnce(), "master", 2, (9, 5)), copies=30) as old:
        old.executemany("INSERT INTO mistakes VALUES (30, ?, 'cards', 0.1, 0, 0)", [(move,) for move in range(9)])
    store = Store()
    assert ReviewStore(store).backlog() == list(range(30, 10, -1))
    assert (statistics(store).principles, statistics(store).backlog) == ([], 0)
    assert finish(reviews.review_next_in_backlog(store)) == 19
    assert statistics(store).principles[0].matches == 1
    assert ReviewStore(store).due(None) == [(30, 0)]  # the reckless call


def test_what_an_earlier_release_blamed_on_a_pupil_is_taken_back(home, letruc):
    with earlier_database(home, 3, recorded(Pupil(), "beginner", 2, (9, 5))) as old:
        old.execute("INSERT INTO rule_counts VALUES (1, 'best_card_first', 3, 1, 0.1, 'cards', '7')")
        old.execute("INSERT INTO mistakes VALUES (1, 0, 'cards', 0.1, 0, 0, 0)")
    store = Store()
    assert (statistics(store).principles, ReviewStore(store).due(None)) == ([], [])
    assert "You kept every principle" in letruc("stats").text
    assert (ReviewStore(store).backlog(), ReviewStore(store).due(None)) == ([], [])


@pytest.mark.parametrize("damage", ["rule = rule || 'x'", "move = 'x'", "theme = 7", "cost = 'x'", "broken = -1"])
def test_damaged_counts_are_passed_over(letruc, home, damage):
    reviewed(RecklessOnce(), "master", 2, (9, 5))
    with closing(sqlite3.connect(home / "matches.db")) as connection, connection:
        connection.execute(f"UPDATE rule_counts SET {damage}")
    assert not any(rule["broken"] for rule in stats_json(letruc)["rules"])


@pytest.mark.slow
@pytest.mark.parametrize(
    "rule",
    [
        Principle.RAISE_WITH_TOP_CARDS,
        Principle.KEEP_PUSHING,
        Principle.WHEN_IT_RAISES_BACK,
        Principle.ENOUGH_IS_ENOUGH,
        Principle.NOTHING_TO_LOSE,
    ],
)
def test_a_rule_that_is_always_broken_is_named_first(rule):
    is_rare = rule in (
        Principle.KEEP_PUSHING,
        Principle.WHEN_IT_RAISES_BACK,
    )  # once in several matches
    for seed in range(20 if is_rare else 10):
        reviewed(Pupil(rule), "master", seed, (0, 0) if is_rare else (6, 6))
    stats = statistics(Store())
    assert stats.principles[0].principle is stats.next_step.principle is rule
