import csv
import json
import random
import re
import shlex
import sys
import tempfile
from statistics import fmean

import pytest

from letruc.arena import tournament
from letruc.arena.intervals import clustered_interval, margin_of_mean
from letruc.arena.loading import expand_patterns
from letruc.arena.pool import WorkerLostError
from letruc.arena.ranking import Standing
from letruc.arena.referee import explain_lost_worker
from letruc.arena.worker import Activity, WorkerStatus
from letruc.cli.tournament import _draw_each_against_each
from letruc.i18n import using_language
from letruc.rules import Seat
from letruc.terminal.screen import Screen

BOT = """
import os, random, sys, time
from letruc import Call, ComputerPlayer, Player
{top}
class Mine(Player):
    def choose(self, view):
        {choose}
"""
ANY = "return random.choice(view.moves)"
BEST = "return view.moves[0] if view.offer else view.hand[-1]"


@pytest.fixture(autouse=True)
def hand_in(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def hand_in(student, choose, top=""):
        (tmp_path / student).mkdir()
        (tmp_path / student / "bot.py").write_text(BOT.format(top=top, choose=choose))
        return f"{student}/bot.py"

    return hand_in


@pytest.fixture
def ranked(letruc):
    def ranked(*arguments, matches=10):
        ran = letruc("tournament", *arguments, "--matches", matches, "--seed", 1, "--json")
        assert (ran.status, ran.err) == (0, "")
        return {row["bot"].replace("\\", "/"): row for row in json.loads(ran.out)["ranking"]}

    return ranked


def test_a_seed_gives_the_same_ranking_on_any_number_of_cores(ranked, hand_in, monkeypatch):
    hand_in("ann", "print('x' * 999); return random.choice(list({str(move): move for move in view.moves}.values()))")
    hand_in("bob", "return ComputerPlayer('club').choose(view)")
    results = []
    for cores in (1, 3):
        monkeypatch.setattr(tournament, "usable_cores", lambda cores=cores: cores)
        results.append(ranked("*/bot.py", "club", "club"))
    assert results[0] == results[1]
    assert list(results[0])[-1] == "ann/bot.py"
    assert fmean(row["wins"] for row in results[0].values()) == pytest.approx(0.5)
    for row in results[0].values():
        assert row["interval"][0] <= row["wins"] == pytest.approx(fmean(row["against"].values()))
        assert (row["forfeits"], row["first_failure"]) == (0, None)


def test_twins_meet_the_same_deals_in_both_seats_and_are_too_close_to_call(ranked, hand_in):
    first, second = ranked(hand_in("ann", BEST), hand_in("bob", BEST)).values()
    assert (first["wins"], second["wins"], first["is_close_to_next"], second["is_close_to_next"]) == (
        0.5,
        0.5,
        True,
        False,
    )


@pytest.mark.parametrize("helper", ["helper", "my_parts.helper"])
def test_each_bot_imports_its_own_helper_even_during_a_move(ranked, hand_in, tmp_path, helper):
    for student in ("ann", "bob"):
        choose = f"import {helper}, bot; assert ({helper}, bot.Mine, {helper}.OWNER) == (first, Mine, {student!r})"
        hand_in(student, f"{choose}; {BEST}", f"import {helper} as first")
        (file := tmp_path / student / f"{helper.replace('.', '/')}.py").parent.mkdir(exist_ok=True)
        file.write_text(f"OWNER = {student!r}")
    assert [row["first_failure"] for row in ranked("*/bot.py", matches=2).values()] == [None, None]


def test_a_seed_repeats_the_draws_of_numpy(letruc, hand_in, tmp_path):
    bot = hand_in("ann", "return view.moves[numpy.random.randint(len(view.moves))]", "import numpy")
    for records in ("first", "second"):
        letruc("arena", bot, "random", "--matches", 1, "--seed", 1, "--records", records)
    assert (tmp_path / "first").read_text() == (tmp_path / "second").read_text() != ""


def test_naming_a_class_takes_the_place_of_its_file_in_a_pattern(hand_in):
    hand_in("ann", BEST)
    hand_in("bob", BEST, "class Other(ComputerPlayer): pass")
    bots = expand_patterns(["*/bot.py", "bob/bot.py:Mine"])
    assert [bot.replace("\\", "/") for bot in bots] == ["ann/bot.py", "bob/bot.py:Mine"]


def test_a_bot_that_ends_its_process_between_matches_does_not_stop_the_tournament(ranked, hand_in):
    # It exits as the worker sends the outcome, which a timer left running can do by chance.
    bad = hand_in("bad", f"pickle.dump = lambda *_: os._exit(0); {BEST}", "import pickle")
    assert ranked("random", bad, matches=1)[bad]["forfeits"] == 2


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps a file that is mapped")
def test_a_running_worker_has_no_temporary_file_for_a_kill_to_leave(ranked, hand_in, monkeypatch, tmp_path):
    (tmp_path / "temp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))
    monkeypatch.setattr(tournament, "usable_cores", lambda: 1)
    bot = hand_in("ann", f"assert not os.listdir('temp'); {BEST}")
    assert ranked("random", bot, matches=1)[bot]["first_failure"] is None


def test_a_time_limit_has_the_languages_decimal_mark_but_not_in_a_command():
    lost = WorkerLostError(WorkerStatus(Activity.MOVING, 1, Seat.HUMAN, 7), has_died=False)
    with using_language("fr"):
        said = str(explain_lost_worker(lost, ("ann.py", "club"), 0.3))
    assert re.findall(r"0[.,]3", said) == ["0,3", "0.3"]


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    ("choose", "top", "said"),
    [
        ("return 1 / 0", "", "ZeroDivisionError"),
        slow("return 'seven'", "", "illegal move"),
        slow("sys.exit()", "", "SystemExit"),
        slow("os._exit(0)", "", "killed its process"),
        slow("raise KeyboardInterrupt", "", "killed its process"),
        slow("return input()", "", "EOFError"),
        ("return 10**10**10", "", "took over 0.5 s"),
        slow(ANY, "def broken(", "SyntaxError"),
        slow(ANY, "os._exit(1)", "killed its process"),
        slow(ANY, "class Other(ComputerPlayer): pass", "several players: Mine, Other"),
    ],
)
def test_a_bot_that_fails_forfeits_and_its_failure_can_be_replayed(ranked, letruc, hand_in, choose, top, said):
    bad = hand_in("bad", choose, top)
    rows = ranked("club", bad, "--move-time", 0.5)
    assert [(row["wins"], row["forfeits"]) for row in rows.values()] == [(1, 0), (0, 20)]
    assert said in rows[bad]["first_failure"]
    replay = shlex.split(re.search(r"To replay this match: .*letruc (.*)", rows[bad]["first_failure"])[1])
    assert said in letruc(*replay).err


@pytest.mark.slow
def test_a_bot_that_hangs_as_it_loads_costs_one_wait(ranked, hand_in, monkeypatch, tmp_path):
    monkeypatch.setattr(tournament, "LOAD_SECONDS", 2)
    bad = hand_in("bad", ANY, "open('loads', 'a').write('.'); time.sleep(999)")
    assert "too long to load" in ranked("club", "random", bad)[bad]["first_failure"]
    assert (tmp_path / "loads").read_text() == "."


@pytest.mark.slow
def test_no_bot_changes_the_matches_of_the_others(ranked, hand_in):
    good = hand_in("ann", ANY), hand_in("bob", ANY), "club"
    vandal = hand_in("eve", ANY, "random.choice = min; os.chdir('eve'); ComputerPlayer.choose = None")
    alone, together = ranked(*good), ranked(vandal, *good, hand_in("joe", "os._exit(0)"))
    for bot, row in alone.items():
        assert row["against"].items() <= together[bot]["against"].items()


@pytest.mark.slow
def test_a_bot_that_seeds_random_leaves_its_opponents_draws_alone(ranked, hand_in):
    other = hand_in("ann", ANY)
    plain, seeding = hand_in("bob", BEST), hand_in("eve", f"random.seed(0); {BEST}")
    against = ranked(other, plain, seeding, matches=40)[other]["against"]
    assert against[plain] == against[seeding]


EXITS = "if view.move_number < 2 and {}: open('exits', 'a').write('.'); os._exit(0)\n        " + BEST


@pytest.mark.slow
def test_rare_exits_forfeit_only_their_matches_alike_on_any_cores(ranked, hand_in, monkeypatch):
    rare = hand_in("rare", EXITS.format("random.random() < 0.1"))
    raises = hand_in("raises", f"assert view.move_number >= 2 or random.random() >= 0.1; {BEST}")
    exiting, raising = (ranked(bot, "club", matches=20)[bot] for bot in (rare, raises))
    assert exiting["forfeits"] > 0
    assert (exiting["forfeits"], exiting["wins"]) == (raising["forfeits"], raising["wins"])
    monkeypatch.setattr(tournament, "usable_cores", lambda: 1)
    assert ranked(rare, "club", matches=20)[rare] == exiting


@pytest.mark.slow
def test_a_bot_that_keeps_exiting_costs_only_its_trial(ranked, hand_in, tmp_path):
    bad = hand_in("bad", EXITS.format("random.random() < 0.5"))
    assert ranked(bad, "beginner", "club", "random", matches=50)[bad]["forfeits"] == 300
    assert len((tmp_path / "exits").read_text()) <= 2 * tournament.MAX_CRASHES  # each may be played again


@pytest.mark.slow
def test_exits_against_one_opponent_forfeit_only_the_matches_against_it(ranked, letruc, hand_in):
    # It ends the process on its opponent's first move, as a timer might.
    trap = hand_in("eve", BEST, "time.sleep = lambda _seconds: os._exit(0)")
    victim = hand_in("ann", f"time.sleep(0); {BEST}")
    alone, together = ranked(victim, "club")[victim], ranked(trap, victim, "club")[victim]
    assert (together["against"]["club"], together["forfeits"]) == (alone["against"]["club"], 20)
    assert "kept hanging or exiting" in letruc("tournament", trap, victim, "--matches", 4).text


@pytest.mark.slow
def test_a_timer_from_an_earlier_match_forfeits_nothing_for_the_opponent(ranked, hand_in):
    # The timer is a trap that the third match sets, so that the test does not depend on the clock.
    timer = "Player.__init__ = lambda _self: made.append(1)\ntime.sleep = lambda _seconds: made[4:] and os._exit(0)"
    trap, victim = hand_in("eve", BEST, f"made = []\n{timer}"), hand_in("ann", f"time.sleep(0); {BEST}")
    assert [(row["wins"], row["forfeits"]) for row in ranked(trap, victim, matches=6).values()] == [(0.5, 0)] * 2


def test_thirty_bots_still_give_a_table_that_fits_the_screen(capsys):
    bots = [f"hand-ins/week 3/a student's long name {number}/bot.py" for number in range(29)] + ["club"]
    standings = [
        Standing(bot, 0.5, (0, 1), 0, {other: 1.0 for other in bots if other != bot}, True, None) for bot in bots
    ]
    _draw_each_against_each(Screen(), standings)
    shown = capsys.readouterr().out
    assert (max(map(len, shown.splitlines())) <= 76, shown.count(" 100"), shown.count(" 30 club ")) == (
        True,
        30 * 29,
        3,
    )


def test_the_screen_and_the_spreadsheet_agree_and_a_name_stays_text(letruc, hand_in, tmp_path):
    ran = letruc("tournament", hand_in("=1+1", "return None"), "club", "--matches", 3, "--csv", "out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [(row["bot"], row["wins"], row["forfeits"], row["club"]) for row in rows] == [
        ("club", "1.0000", "0", ""),
        ("'=1+1/bot.py", "0.0000", "6", "0.0000"),
    ]
    assert re.search(r"1 +100.0% .* 0  club\n2 +0.0% .* 6  =1\+1/bot.py", ran.out)
    assert "The first failure of =1+1/bot.py" in ran.out


@pytest.mark.parametrize(
    ("bots", "said"),
    [
        ("club club", "at least two"),
        ("club clubb", "unknown"),
        ("club none/*.py", "No file"),
        ("club shark", "seat"),
        ("club random --csv none/out.csv", "Cannot write"),
    ],
)
def test_a_tournament_that_cannot_be_run_says_why(letruc, bots, said):
    ran = letruc("tournament", *bots.split())
    assert (ran.status > 0, said in ran.err, ran.out) == (True, True, "")


def test_an_interval_covers_the_truth_though_the_matches_on_a_deal_go_together():
    dice, covered = random.Random(1), 0
    for _ in range(600):
        lucks = [dice.choice((0.1, 0.7)) for _deal in range(30)]
        low, high = clustered_interval([sum(dice.random() < luck for _match in range(14)) / 14 for luck in lucks])
        covered += low <= 0.4 <= high
    assert 0.93 < covered / 600 < 0.98
    assert margin_of_mean([-1, 1] * 4) == pytest.approx(2.365 * (1 / 7) ** 0.5, rel=0.005)
    assert clustered_interval([1.0]) == (0, 1)
