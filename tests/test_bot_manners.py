"""A bot behaves as it does under plain Python, and its faults are its own."""

import json
import signal
import subprocess
import sys
import time

import pytest
from helpers import COMMAND, FIRST_CARDS, SIGNALLED_COMMAND, run, send_signal

from letruc.analysis.pairing import pairing_chance
from letruc.analysis.strategies import imperfect_recall_strategy, level_strategy
from letruc.strategy.levels import LEVELS, best_response_odds

BOTS = """
import atexit, os, pathlib, pickle, subprocess, sys, threading, time
from letruc import Call, LeTruc, Player

class Plain(Player):
    def choose(self, view):
        return view.moves[0]

    def policy(self, view):
        return {view.moves[0]: 1}

class Logs(Plain):
    file = None

    def choose(self, view):
        if not Logs.file:
            Logs.file = open("log", "a")
            Logs.file.write("moved\\n")
            atexit.register(Logs.file.close)
            atexit.register(pathlib.Path("left").touch)
        return view.moves[0]

LOG = open(os.devnull, "w")

class KeepsOpen(Plain):
    def __init__(self):
        global LOG
        LOG = open("log", "w")
        LOG.write("made")

class Threads(Logs):
    def __init__(self):
        threading.Thread(target=time.sleep, args=[999]).start()

class Finishes(Plain):
    def __init__(self):
        threading.Thread(target=time.sleep, args=[999], daemon=False).start()
        threading.Thread(target=self.finish).start()

    def finish(self):
        threading.main_thread().join()
        time.sleep(0.1)
        pathlib.Path("finished").touch()

class Lingers(Logs):
    def choose(self, view):
        super().choose(view)
        time.sleep(999)

class Unpickles(Plain):
    def __init__(self):
        assert type(pickle.loads(pathlib.Path("model").read_bytes())) is Plain

class Helps(Plain):
    def choose(self, view):
        deaf = "import signal, time; signal.signal(2, signal.SIG_IGN); open('helping', 'w'); time.sleep(99)"
        subprocess.run([sys.executable, "-c", deaf], stderr=sys.stderr)

class Abandons(Plain):
    def __init__(self):
        subprocess.Popen([sys.executable, "-c", "import time; time.sleep(99)"], stderr=sys.stderr)

class Spawns(Plain):
    def __init__(self):
        subprocess.run([sys.executable, "-c", "print('hello')"])

class Exits(Plain):
    def policy(self, view):
        os._exit(0)

class Property(Plain):
    policy = property(lambda self: self.missing)

class Shy:
    def __repr__(self):
        raise RuntimeError("no name")

class Unnamed(Plain):
    choose = policy = lambda self, view: Shy()

class Huge(Plain):
    def policy(self, view):
        return {view.moves[0]: 10**400}

class Hangs(Plain):
    def choose(self, view):
        return 10**10**10  # and keeps every other thread from running

class Mishears(Plain):
    def observe(self, event):
        raise KeyError
"""


@pytest.fixture(autouse=True)
def bots(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("bot", ["Logs", "Threads"])
@pytest.mark.slow
def test_its_log_is_written_its_atexit_is_run_and_its_threads_hold_nothing_up(tmp_path, bot):
    ran = run("arena", f"mine.py:{bot}", "random", "--matches", "1", "--json")
    assert (ran.returncode, json.loads(ran.stdout)["matches"]) == (0, 1)
    assert ((tmp_path / "log").read_text(), (tmp_path / "left").exists()) == ("moved\n", True)


@pytest.mark.slow
def test_its_threads_get_a_moment_to_finish(tmp_path):
    ran = run("arena", "mine.py:Finishes", "random", "--matches", "1")
    assert (ran.returncode, ran.stderr) == (0, "")
    assert (tmp_path / "finished").exists()


def test_a_bot_that_is_stopped_still_has_its_log_written_and_its_atexit_run(letruc, tmp_path):
    assert letruc("arena", "mine.py:Lingers", "random", "--move-time", 0.5, "--matches", 1).status == 1
    assert ((tmp_path / "log").read_text(), (tmp_path / "left").exists()) == ("moved\n", True)


def test_a_file_that_a_bot_leaves_open_is_flushed_as_plain_python_would(letruc, tmp_path):
    assert letruc("arena", "mine.py:KeepsOpen", "random", "--matches", 1).status == 0
    assert (tmp_path / "log").read_text() == "made"


def test_a_file_unpickles_its_own_classes(tmp_path):
    subprocess.run([sys.executable, "-c", "from mine import *; open('model', 'wb').write(pickle.dumps(Plain()))"])
    ran = run("arena", "mine.py:Unpickles", "mine:Unpickles", "--matches", "1")
    assert (ran.returncode, ran.stderr) == (0, "")


def test_a_bot_may_be_in_the_program_that_runs_the_arena():
    call = "LeTruc.main('arena __main__:Plain club --matches 1'.split())"
    assert "of 1 match" in subprocess.run([sys.executable, "-c", BOTS + call], capture_output=True, text=True).stdout


def test_ctrl_c_leaves_no_helper(tmp_path):
    command = [*SIGNALLED_COMMAND, "arena", "mine.py:Helps", "random", "--matches", "1"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True) as process:
        while not (tmp_path / "helping").exists() and process.poll() is None:
            time.sleep(0.02)
        send_signal(process, signal.SIGINT, to_group=True)
        process.communicate(timeout=30)  # the pipe stays open while the helper lives
    assert process.returncode == 130


def test_a_finished_arena_leaves_no_helper():
    command = [*COMMAND, "arena", "mine.py:Abandons", "random", "--matches", "1"]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
        assert process.communicate(timeout=60)[1] == b""  # the pipe stays open while the helper lives
    assert process.returncode == 0


def test_a_killed_arena_leaves_no_helper(tmp_path):
    command = [*COMMAND, "arena", "mine.py:Helps", "random", "--matches", "1"]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
        while not (tmp_path / "helping").exists() and process.poll() is None:
            time.sleep(0.02)
        process.kill()
        assert process.communicate(timeout=30)[1] == b""  # the pipe stays open while the helper lives


@pytest.mark.slow
def test_what_a_subprocess_prints_stays_out_of_the_json():
    ran = run("verify", "--bot", "mine.py:Spawns", "--score", "11-11", "--json")
    assert (json.loads(ran.stdout)["opponent"], "hello" in ran.stderr) == ("mine.py:Spawns", True)


@pytest.mark.parametrize(
    ("bot", "cause"),
    [("Exits", "killed its process"), ("Property", "missing"), ("Unnamed", "no name"), ("Huge", "add up to 1")],
)
@pytest.mark.slow
def test_a_faulty_policy_is_named_with_its_cause(letruc, bot, cause):
    ran = letruc("verify", "--bot", f"mine.py:{bot}", "--score", "11-11")
    assert (ran.status, ran.out) == (1, "")
    assert (f"The bot mine.py:{bot}" in ran.err, cause in ran.err, "letruc/arena" in ran.err) == (True, True, False)


@pytest.mark.parametrize(
    ("bot", "said"),
    [
        ("Hangs", "in the human's seat, took over 0.2 s"),
        ("Unnamed", "no name"),
        ("Mishears", "human's seat, score 0-0"),  # though it is the computer's turn
    ],
)
def test_the_arena_names_the_bot_at_fault(letruc, bot, said):
    ran = letruc("arena", f"mine.py:{bot}", "mine.py:Plain", "--move-time", 0.2, "--matches", 1)
    assert (ran.status, ran.err.startswith(f"The bot mine.py:{bot}"), said in ran.err) == (1, True, True)


def test_the_arenas_records_are_ready_for_review(letruc):
    wins = json.loads(letruc("arena", "random", "club", "--matches", 5, "--records", "kept.txt", "--json").out)
    reviewed = letruc("review", "kept.txt", "--json")
    assert (json.loads(reviewed.out)["ungraded_rounds"], "holds 5 matches" in reviewed.err) == ([], True)
    letruc("import", "kept.txt")
    assert (
        sum(match["score"][0] >= 12 for match in json.loads(letruc("history", "--json").out)) / 5 == wins["human_wins"]
    )


@pytest.mark.slow
def test_a_person_plays_their_bot_unsaved(home):
    ran = run("play", "--bot", "mine.py:Threads", typed=FIRST_CARDS)
    assert (ran.returncode, "the match," in ran.stdout, home.exists()) == (0, True, False)


@pytest.mark.slow
def test_verify_scores_the_humans_seat_and_shows_the_leaks(letruc):
    proof = json.loads(letruc("verify", "--bot", "mine.py:Plain", "--seat", "human", "--score", "10-11", "--json").out)
    assert proof["value"] == pytest.approx(1 - best_response_odds("master")[10][11])
    report, against_master = (
        proof["report"],
        letruc(*["verify", "--bot", "mine.py:Plain", "--against", "master", "--score", "10-11", "--json"]),
    )
    exact_loss = best_response_odds("master")[10][11] - json.loads(against_master.out)["human_wins"]
    assert abs(report["loss"] - exact_loss) < report["margin"] < exact_loss / 2
    assert sum(leak["loss"] for leak in proof["leaks"]) == pytest.approx(report["loss"])
    leak = proof["leaks"][0]
    chances = {
        one["move"]: one["chance"] for one in json.loads(letruc("advise", *leak["advise"], "--json").out)["moves"]
    }
    assert chances[leak["best"]] - chances[leak["move"]] == pytest.approx(leak["cost"])


@pytest.mark.slow
def test_verify_shows_the_leaks_of_the_computers_seat_too(letruc):
    report = json.loads(letruc("verify", "--bot", "mine.py:Plain", "--score", "9-9", "--json").out)["report"]
    plain = imperfect_recall_strategy(lambda view: {view.moves[0]: 1.0})
    exact_loss = pairing_chance(level_strategy(LEVELS["master"]), plain, (9, 9)) - best_response_odds("master")[9][9]
    assert abs(report["loss"] - exact_loss) < report["margin"] < exact_loss / 2
    assert (report["principles"], report["kinds"][0]["advise"]) == ([], None)
