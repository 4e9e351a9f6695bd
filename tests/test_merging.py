"""One player on two machines: a history file carries all that they have earned, and importing it is a merge."""

import json
import re
import shutil
import tempfile
import time
from calendar import timegm
from datetime import date
from itertools import permutations
from pathlib import Path

import pytest
from helpers import FIRST_CARDS, FIXTURES, Random, add_match, as_match, recorded
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from letruc.computer.shark.memory import MEMORY_SIZE
from letruc.record import DealSet
from letruc.saves import transfer
from letruc.saves.lesson_store import LessonStore
from letruc.saves.links import SharedAttempt, scan_links, write_link
from letruc.saves.notation.writer import write_record
from letruc.saves.review_store import Mistake, MistakeId, ReviewStore
from letruc.saves.shark_store import SharkStore
from letruc.saves.store import Store
from letruc.service import daily, friends, history, reviews
from letruc.service.jobs import finish
from letruc.service.session import Session
from letruc.service.stats import statistics

DAY = 24 * 60 * 60
LOST_BADLY = recorded(Random(1), "club", 1, (3, 4))


class Clock:
    def __init__(self):
        self.set(2027)

    def set(self, year, day=1):
        self.seconds = timegm((year, 1, day, 12, 0, 0))


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(time, "time", lambda: clock.seconds)
    return clock


@pytest.fixture
def here():
    return Store()


@pytest.fixture
def there(tmp_path):
    return Store(tmp_path / "there.db")


def exported(store):
    return finish(history.export_all(store)).text


def send(source, target):
    return take(target, exported(source))


def take(store, text):
    return finish(history.import_records(store, text.encode()))


def link_to(record):
    return write_link(SharedAttempt(record, record.replay().score, had_help=False, tag=1))


def play(store, moves=999, seed=1, resume=None, **how):
    """A match that counts, unless it has a `score`. Returns its id."""
    session = Session(store, pytest.fail)
    match = session.resume(resume) if resume else session.begin("club", **how)
    game = session.table.seat(Random(seed))
    for _ in range(moves):
        if not game.winner:
            game.step()
    return match.id


def rows(store):
    return [(match.begun, match.score, match.is_finished) for match in store.history()]


@pytest.mark.parametrize("export", [["--all"], [1]], ids=["history", "record"])
def test_a_match_sent_in_the_middle_and_again_at_the_end_is_one_match(letruc, there, export):
    def send_there():
        return finish(history.import_records(there, letruc("export", *export).out.encode()))

    letruc(typed="1\n" * 4)
    send_there()
    letruc(typed=FIRST_CARDS)
    assert (send_there().updated, [match.is_finished for match in there.history()]) == (1, [True])
    assert there.get(1).record == Store().get(1).record


@pytest.mark.parametrize("seconds_apart", [0, 60])
def test_statistics_move_whatever_the_order_of_finishing(here, there, clock, seconds_apart):
    won, lost = (
        next(one for seed in range(99) if (one := recorded(Random(seed), "club", seed)).replay().score[seat] >= 12)
        for seat in (0, 1)
    )
    left = add_match(won._replace(deals=won.deals[:1], moves=won.moves[:1]))
    for record in (won, won, lost):
        clock.seconds += seconds_apart
        add_match(record)
    here.save(as_match(won)._replace(id=left))
    for _ in range(2):
        play(here, moves=1)
    send(here, there)
    assert (statistics(here).streak, statistics(here).longest_winning_streak) == (1, 2)
    assert (statistics(there), rows(there)) == (statistics(here), rows(here))
    assert len(rows(there)) == 6


def test_an_old_history_takes_its_place_by_date(letruc, client):
    letruc(typed="1\n")
    old = re.sub(r"History: \d{4}", "History: 2020", (FIXTURES / "history-1.txt").read_text())
    letruc("import", "-", typed=old)
    assert [match["id"] for match in json.loads(letruc("history", "--json").out)] == [1, 5, 4, 3, 2]
    assert [match["id"] for match in client.ask("history", {"before": 1})["matches"]] == [5, 4, 3, 2]
    assert "New: 0." in letruc("import", "-", typed=old).text


def test_the_drills_schedule_moves(here, there):
    finish(reviews.review(here, here.get(add_match(LOST_BADLY))))
    due = ReviewStore(here).due(None)
    for mistake in due:
        ReviewStore(here).save_answer(mistake, True)
    send(here, there)
    assert finish(reviews.review_next_in_backlog(there)) == 0
    assert (bool(due), ReviewStore(there).due(None)) == (True, [])


def test_lessons_and_the_shark_move_with_no_match_at_all(here, there):
    LessonStore(here).mark_done([1, 2])
    LessonStore(there).mark_done([5])
    SharkStore(here).update_memory(lambda _: tuple(range(MEMORY_SIZE)), rounds=9)
    send(here, there)
    assert (LessonStore(there).done(), SharkStore(there).memory().counts) == ({1, 2, 5}, tuple(range(MEMORY_SIZE)))
    SharkStore(there).clear_memory()
    send(here, there)
    assert SharkStore(there).memory().counts == ()


def test_lessons_done_in_two_tabs_and_the_terminal_add_up(client, letruc):
    for numbers in ("1,2,3", "4,5"):
        client.ask("lessons-done", {"numbers": numbers})
    assert letruc("learn", typed="j\n\n7\n\n").text.endswith("learn 7")
    assert "Lesson 7 of" in letruc("learn").text
    assert [lesson["done"] for lesson in client.ask("lessons")["lessons"]][:7] == [True] * 6 + [False]
    letruc("learn", 12)
    assert "Lesson 12 of" in letruc("learn").text
    assert client.request("lessons-done", {"numbers": "0"}).status == 422


def test_a_friends_match_is_named_as_such_and_never_drilled(client, letruc, here, there):
    match_id = client.ask("watch", {"link": client.ask("follow", link_to(LOST_BADLY))["link"]})["id"]
    assert "someone else's match" in client.ask("review", {"id": match_id})["owner_note"]
    assert "someone else's match" in letruc("review").text
    assert "You were here" not in client.ask("drill", {})["intro"]
    send(here, there)
    assert not there.get(1).is_own
    assert client.ask("review", {"id": add_match(LOST_BADLY)})["owner_note"] is None
    assert "You were here in match 2" in client.ask("drill", {})["intro"]


def test_a_friends_match_on_the_same_deals_does_not_replace_ones_own(here, there):
    add_match(LOST_BADLY._replace(deals=LOST_BADLY.deals[:1], moves=LOST_BADLY.moves[:1]), "practice")
    take(here, write_record(LOST_BADLY))
    send(here, there)
    assert [[match.is_finished for match in store.history()] for store in (here, there)] == [[True, False]] * 2


def test_picking_a_level_adds_no_row_until_a_move_is_made(client, letruc):
    for level in ("club", "shark", "beginner"):
        client.ask("new", {"level": level})
    assert (client.ask("history")["matches"], Store().history()) == ([], [])
    assert client.play()["level"] == "beginner"
    assert len(client.ask("history")["matches"]) == 1


def test_a_later_history_brings_a_restored_match_forward_and_it_plays_on(here, there):
    play(here, moves=2, seed=0, score=(0, 0))
    shutil.copy(here.database.path, there.database.path)
    session = Session(here)
    session.resume(1)
    game = session.table.seat(Random(0))
    while session.table.match.state.round_number < 2 and not game.winner:
        game.apply(game.view().moves[0])
    send(here, there)
    assert there.get(1) == here.get(1)


@pytest.mark.parametrize("released", ["version-1.db", "version-2.db"])
def test_two_copies_of_a_released_database_hold_the_same_matches_once_upgraded(tmp_path, released):
    original, backup = (Store(shutil.copy(FIXTURES / released, tmp_path / name)) for name in ("original", "backup"))
    report = send(original, backup)
    assert (report.matches > 0, report.new) == (True, 0)
    assert statistics(backup) == statistics(original)


@pytest.mark.parametrize("wrong_year", [1970, 2001, 2026, 2099])
@pytest.mark.parametrize("place", [0, 2])
def test_a_clock_that_was_wrong_leaves_the_order_right_and_its_dates_as_they_were(
    here, there, clock, wrong_year, place
):
    for day in range(1, 6):
        clock.set(wrong_year if day == place + 1 else 2027, day)
        play(here, score=(11, 11))
        send(here, there)
    assert [match.id for match in here.history()] == [5, 4, 3, 2, 1]
    assert [match.begun[:4] for match in here.history()[::-1]] == [
        str(wrong_year if n == place else 2027) for n in range(5)
    ]
    assert rows(there) == rows(here)


def test_a_drill_answered_in_the_future_is_due_once_the_clock_is_right(here, clock):
    drills, mistake = ReviewStore(here), MistakeId(add_match(LOST_BADLY), 0)
    drills.save_review(1, [Mistake(0, "cards", 0.1, "start_low")], None)
    clock.set(2099)
    drills.save_answer(mistake, True)
    assert drills.due(None) == []
    clock.set(2027)
    assert drills.due(None) == [mistake]
    drills.save_answer(mistake, True)
    assert (drills.schedule(mistake).days_until_due, drills.due(None)) == (2, [])


def test_a_history_a_bare_record_and_a_later_history_are_one_match_in_any_order(here, tmp_path):
    match_id = play(here, moves=6, seed=0, score=(5, 5))
    early = exported(here)
    play(here, resume=match_id)
    for number, files in enumerate(permutations([early, write_record(here.get(match_id).record), exported(here)])):
        for text in files:
            take(store := Store(tmp_path / f"{number}.db"), text)
        assert exported(store) == exported(here)


def test_no_older_file_undoes_forget(letruc):
    letruc("forget")
    letruc("import", FIXTURES / "history-2.txt")
    assert SharkStore(Store()).memory().counts == ()


DAYS = [date(2026, 3, 1), date(2026, 3, 2)]
FRIENDS = [recorded(Random(0), level, seed, start) for level, start, seed in map(DealSet.of_day, DAYS)]


def own_matches(store):
    return [entry for entry in transfer.export_matches(store) if entry.origin.is_own]


def play_some(session, moves, style):
    game = session.table.seat(Random(style))
    for _ in range(moves):
        if not game.winner:
            game.step()


def act(store, action, number):
    """One thing that a player might do on one machine. Returns a bare record, if it is to send one."""
    session, own = Session(store), [match for match in store.history() if match.is_own]
    unfinished = [match.id for match in own if match.can_resume]
    finished = [match.id for match in own if match.is_finished]
    if action == "play":
        play(store, moves=number * 4, seed=number)
    elif action == "practise":  # on so few seeds that two matches may be alike
        session.begin("club", number % 2, (10, 10))
        play_some(session, 99, number % 2)
    elif action == "daily":
        daily.begin(session, DAYS[number % 2], DAYS[-1])
        play_some(session, (0, 2, 4, 99, 99)[number // 2], number % 3)
    elif action == "resume" and unfinished:
        play(store, moves=number * 9, seed=number % 2, resume=unfinished[number % len(unfinished)])
    elif action == "hint":
        session.note_help(FRIENDS[number % 2].fingerprint)
    elif action == "drill" and finished:
        ReviewStore(store).save_review(finished[0], [Mistake(0, "cards", 0.25, "start_low")], None)
        ReviewStore(store).save_answer(MistakeId(finished[0], 0), number % 2 == 0)
    elif action == "learn":
        LessonStore(store).mark_done([number + 1])
    elif action == "teach the shark":
        SharkStore(store).update_memory(lambda _: (number + 1,) * MEMORY_SIZE, rounds=1)
    elif action == "forget":
        SharkStore(store).clear_memory()
    elif action == "open a link":
        [opened] = friends.open_links(session, scan_links(link_to(FRIENDS[number % 2])))
        if number > 5:
            friends.watch(store, opened.id)
    elif action == "send a record" and own:
        return write_record(store.get(own[number % len(own)].id).record)
    return None


ACTIONS = ["play", "practise", "daily", "daily", "daily", "resume", "resume", "hint", "drill", "learn", "forget"]
ACTIONS += ["teach the shark", "open a link", "send a record", "send", "send", "send"]
WAITS = [0, 0, 1, DAY, -400 * DAY]
STEPS = st.tuples(st.integers(0, 2), st.sampled_from(ACTIONS), st.integers(0, 9), st.sampled_from(WAITS))


@pytest.mark.parametrize("examples", [8, pytest.param(150, marks=pytest.mark.slow)])
def test_merging_gives_the_same_history_in_any_order_and_any_direction(clock, examples):
    @settings(max_examples=examples, suppress_health_check=[HealthCheck.too_slow], phases=[Phase.generate])
    @given(st.lists(STEPS, min_size=8, max_size=20), st.randoms(use_true_random=False))
    def check(steps, dice):
        clock.set(2060)
        with tempfile.TemporaryDirectory() as folder:
            *homes, fresh = (Store(Path(folder, name)) for name in "abcd")
            files = []
            for side, action, number, wait in steps:
                clock.seconds += wait
                if text := exported(homes[side]) if action == "send" else act(homes[side], action, number):
                    files.append(text)
                    take(homes[(side + 1 + number % 2) % 3], text)
            played = [entry for home in homes for entry in own_matches(home)]
            files += map(exported, homes)
            for store in (*homes, fresh):
                for text in dice.sample(files, len(files)):
                    take(store, text)
            assert_same_history(fresh, homes)
            kept = [(entry.origin.uid, entry.record.moves) for entry in own_matches(fresh)]
            longest = {
                (one.origin.uid, one.record.moves) for one in played if not any(extends(other, one) for other in played)
            }
            assert (len(kept), set(kept)) == (len(longest), longest)
            for day in DAYS:
                firsts = [store.first_attempt(DealSet.of_day(day)) for store in (*homes, fresh)]
                assert len({first and (first.record, first.had_help) for first in firsts}) == 1

    check()


def extends(longer, shorter):
    moves = shorter.record.moves
    return longer.origin.uid == shorter.origin.uid and longer.record.moves[: len(moves)] == moves != longer.record.moves


def assert_same_history(store, others):
    """Apart from when someone else's match arrived, which a bare record does not say."""

    def contents(store):
        entries = list(transfer.export_matches(store))
        guests = sorted(str((one.fingerprint, one.record.moves)) for one in entries if not one.origin.is_own)
        return transfer.export_player(store), own_matches(store), guests, statistics(store)

    for other in others:
        assert contents(other) == contents(store)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("History-begun: 1 ", "History-begun: 1x ", "a number"),
        ("Player-memory: 0", "Player-memory: 1", "memory is damaged"),
    ],
)
def test_a_spoilt_history_is_refused_with_its_line(letruc, old, new, cause):
    text = (FIXTURES / "history-2.txt").read_text()
    ran = letruc("import", "-", typed=text.replace(old, new, 1))
    assert (ran.status, "Line" in ran.err, cause in ran.err, Store().history()) == (1, True, True, [])
