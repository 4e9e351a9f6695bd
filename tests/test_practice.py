"""Second tries, drills, lessons and progress."""

import json
import random
from collections import Counter
from types import SimpleNamespace

import pytest
from helpers import FIRST_CARDS, FIXTURES, Random, add_match, read_record, recorded, summary

from letruc import Call, Card, ComputerPlayer
from letruc.cli import overviews
from letruc.coach.categories import Assessment, Theme
from letruc.coach.drills import CLEAR_LEAD, POSITIONS_PATH, fresh_position, second_try
from letruc.coach.hints import hint, their_best
from letruc.coach.lessons import EXAMPLES, LESSON_OF_PRINCIPLE
from letruc.coach.themes import theme_of
from letruc.saves import review_store
from letruc.saves.review_store import ReviewStore
from letruc.saves.store import Store
from letruc.service import positions, practice, reviews
from letruc.service.jobs import finish
from letruc.service.stats import Trend, recent_change, statistics
from letruc.strategy.playbook import Playbook, Principle
from letruc.text.feedback import schedule_note
from letruc.text.progress import progress_note

RECORD = read_record((FIXTURES / "version-1.txt").read_bytes())


def test_a_second_try_draws_from_the_hands_that_fit_the_play():
    _, strategy, view, *_ = positions.typed("9 10 7", "H 9, C 8, H two more, C two more", (0, 0))
    drawn = Counter()
    for seed in range(600):
        attempt = second_try(strategy, view, seed)
        left = list(attempt.their_hand)
        left.remove(view.tricks[0].cards[1])
        drawn[max(left)] += 1 / 600
        assert attempt.view._replace(move_number=0) == view._replace(move_number=0)
    assert {card: drawn[card] for card in their_best(strategy, view)} == pytest.approx(
        their_best(strategy, view), abs=0.06
    )


def test_a_mistake_is_played_out_again_and_stores_nothing(client):
    add_match(RECORD)
    review = client.ask("review", {"id": 1})
    point, before = review["points"][review["highlights"][0]], Store().history()
    moves, tried = [], client.ask("retry", {"key": point["key"], "seed": 5, "moves": ""})
    assert (tried["scene"]["hand"], tried["their_hand"]) == (point["scene"]["hand"], None)
    while not tried["over"]:
        moves.append(tried["moves"][0]["move"])
        tried = client.ask("retry", {"key": point["key"], "seed": 5, "moves": ",".join(moves)})
        if remark := tried["remark"]:
            assert client.ask("why", {"key": remark["key"], "move": moves[-1]})["note"] == remark["note"]
    assert (len(tried["their_hand"]), Store().history()) == (3, before)


def test_the_page_gets_a_remark_only_after_a_costly_move(client, letruc):
    for typed, best in [("9\nt\na\n", "fold"), ("9\nt\nf\n", None)]:
        letruc("--seed", 28, typed=typed)
        remark = client.ask("remark", {"revision": client.ask("table")["revision"]})["remark"]
        assert (remark and client.ask("why", {"key": remark["key"]})["advised"]) == best


@pytest.mark.parametrize("theme", [None, *Theme])
def test_a_fresh_drill_has_one_move_that_is_clearly_best(theme, home):
    _, strategy, view, *_ = finish(practice.drill(Store(), theme, rng=random.Random(1)))
    (best, chance), (second, lower), *_ = hint(strategy, view).chances.items()
    assert chance - lower >= 0.01
    assert theme in (None, theme_of(view, best, second))
    assert best is Playbook().advise(view).move
    assert not home.exists()


@pytest.mark.parametrize("theme", [None, *Theme])
def test_no_one_answer_gets_a_player_through_the_fresh_drills(theme):
    rng, draws, right = random.Random(1), 600, Counter()
    views = [fresh_position(theme, rng) for _ in range(draws)]
    for view in views:
        move = Playbook().advise(view).move
        if not isinstance(move, Card):
            right[move] += 1
        elif theme is Theme.CARDS:
            right["best card" if move is view.hand[-1] else "lower card"] += 1
        else:
            right["no call"] += 1
        if theme is Theme.REMAINDER and move is not Call.REMAINDER:
            right["no remainder"] += 1
    assert max(right.values()) <= 0.6 * draws
    assert sum(len(view.hand) == 1 for view in views) <= draws / 2


@pytest.mark.slow
def test_every_fresh_drill_has_the_rules_move_clearly_best():
    for line in POSITIONS_PATH.read_text().splitlines()[1:]:
        theme, _, score, hand, moves = line.split(";")
        _, strategy, view, *_ = positions.typed(hand, moves, tuple(map(int, score.split("-"))))
        (best, chance), (second, lower), *_ = hint(strategy, view).chances.items()
        assert (best, theme_of(view, best, second)) == (Playbook().advise(view).move, theme), line
        assert chance - lower >= CLEAR_LEAD, line


@pytest.mark.parametrize("principle", Principle)
def test_a_drill_on_a_principle_asks_only_about_it(principle, client):
    lesson, asked = LESSON_OF_PRINCIPLE[principle], [""]
    for _ in range(5):
        asked.append(client.ask("drill", {"topic": str(lesson.value), "skip": asked[-1]})["key"])
        view = finish(positions.find(client.session, asked[-1])).view
        assert Playbook().advise(view).principle is principle or view in [one.view for one in EXAMPLES[lesson]]
        assert asked[-1] != asked[-2]


def test_a_drill_on_a_principle_begins_with_ones_own_mistakes_against_it(letruc):
    store = Store()
    mistakes = finish(reviews.review(store, store.get(add_match(RECORD)))).assessed_as(Assessment.MISTAKE)
    for principle in Principle:
        expected = [(1, one.view.move_number) for one in mistakes if one.principle is principle]
        assert ReviewStore(store).due(principle) == expected
    assert "You were here" in letruc("drill", LESSON_OF_PRINCIPLE[mistakes[0].principle].value).text


def test_a_mistake_comes_back_at_growing_intervals_until_it_is_known(monkeypatch):
    store, clock = Store(), SimpleNamespace(time=lambda: now)
    monkeypatch.setattr(review_store, "time", clock)
    finish(reviews.review(store, store.get(add_match(RECORD))))
    now = 1
    position = finish(practice.drill(store, "answering"))
    best, *_, worst = hint(position.strategy, position.view).chances
    place = (1, position.view.move_number)
    assert not practice.answer(store, position, worst).verdict.is_right
    asked = []
    for hour in range(24 * 60):
        now = 1 + 3600 * hour
        if place in ReviewStore(store).due("answering"):
            asked.append(hour)
            note = schedule_note(practice.answer(store, position, best))
    assert (asked, note) == ([1, 19, 61, 151, 337], "You know this one now.")


def test_a_drill_asks_about_own_mistakes_with_no_review_by_hand(letruc):
    add_match(RECORD)
    before = len(Store().history())
    shown = letruc("drill", typed="f\n1\nwhy\n\n").text
    for part in ("You were here in match 1", "still holds", "Drill 2", "out of 1"):
        assert part in shown
    assert len(Store().history()) == before
    assert "bluffing" in letruc("drill", "luck").err


def test_the_lessons_can_be_taken_up_again(letruc):
    assert letruc("learn", 2).text.endswith("letruc learn 2")
    assert "letruc learn" in letruc().text
    assert "letruc learn" not in letruc("--new").text


class Stubborn(ComputerPlayer):
    def choose(self, view):
        return Call.REMAINDER if Call.REMAINDER in view.moves else super().choose(view)


def test_stats_show_progress_and_the_costliest_rule(letruc, monkeypatch):
    monkeypatch.setattr(overviews, "BACKLOG_SECONDS", 600)  # however busy the machine is
    for seed in range(8):
        player = Stubborn(seed=seed) if seed < 4 else ComputerPlayer(seed=seed)
        add_match(recorded(player, "master", seed, (10, 5)))
    stats = json.loads(letruc("stats", "--json").out)
    assert [(group["matches"], group["levels"]) for group in stats["progress"]] == [(1, ["master"])] * 8
    assert (stats["rules"][0]["theme"], stats["backlog"]) == ("remainder", 0)
    shown = letruc("stats").text
    assert all(part in shown for part in ("You are improving", "You went against", "letruc learn", '"Best play"'))


def test_the_backlog_is_worked_off_newest_first(version_1, letruc):
    letruc("--score", "11-11", typed=FIRST_CARDS)
    add_match(recorded(Random(1), "club", 1, (11, 11)))
    waiting = [ReviewStore(Store()).backlog()]
    while finish(reviews.review_next_in_backlog(Store())):
        waiting.append(ReviewStore(Store()).backlog())
    assert waiting == [[5, 4, 1], [4, 1], [1]]


def test_a_deleted_match_takes_its_mistakes_with_it():
    store = Store()
    finish(reviews.review(store, store.get(add_match(RECORD))))
    assert {mistake.match_id for mistake in ReviewStore(store).due(None)} == {1}
    store.delete(1)
    assert ReviewStore(store).due(None) == []


@pytest.mark.parametrize(
    ("losses", "trend", "told"),
    [
        ([30, 31, 32, 10, 11, 12], Trend.IMPROVING, "You are improving against club: from 3.10% to 1.10%"),
        ([10, 11, 12, 30, 31, 32], Trend.SLIPPING, "You are slipping against club: from 1.10% to 3.10%"),
        ([5, 20, 35, 10, 25, 40], Trend.STEADY, "No clear change against club yet: 2.00% before, 2.50%"),
    ],
)
def test_a_trend_is_claimed_only_when_it_stands_clear_of_the_noise(losses, trend, told):
    results = [summary(1, "club", (12, 0), lost / 100) for lost in losses]
    change = recent_change([results[0]._replace(level="master", lost=9.0), *results])
    assert (change.trend, change.matches, recent_change(results[1:])) == (trend, 3, None)
    assert progress_note(statistics(Store())._replace(progress=results, change=change)).startswith(told)
