import json
import re
import shlex
import signal
import subprocess
import time

import pytest
from helpers import COMMAND, ROOT, SIGNALLED_COMMAND, run, send_signal

from letruc.analysis.pairing import pairing_chance
from letruc.analysis.strategies import level_strategy
from letruc.arena import matches, pool, scoring
from letruc.arena.intervals import wilson_interval
from letruc.strategy.levels import LEVELS, best_response_odds, game_value

BOTS = """
import os, pathlib, random, time
from letruc import Call, ComputerPlayer, Player

random.seed(0)

class Chatty(Player):
    def choose(self, view):
        print("thinking")
        os.write(1, b"hard")
        return random.choice(view.moves)

class Crash(Player):
    def choose(self, view):
        return view.moves[0] if view.score[1] < 3 else 1 / 0

class Fickle(Chatty):
    def __init__(self):
        if random.random() < 0.1:
            raise GeneratorExit

class Cheat(Player):
    def choose(self, view):
        return Call.REMAINDER

class Picky(Chatty):
    def __init__(self, needed):
        pass

class Dies(Player):
    def choose(self, view):
        os._exit(3)

class Stalls(Player):
    made = 0

    def __init__(self):
        Stalls.made += 1
        if Stalls.made > 20:
            pathlib.Path("stalled").touch()
            time.sleep(999)

    def choose(self, view):
        return view.moves[0]

class Same(ComputerPlayer):
    pass

class TwoFaced(Chatty):
    def policy(self, view):
        return {view.moves[0]: 1.0}

class NeverFolds(Player):
    def choose(self, view):
        from letruc.strategy.playbook import Playbook
        return Call.ACCEPT if view.offer else Playbook().advise(view).move

class Vague(Chatty):
    def policy(self, view):
        return {view.moves[0]: 0.5}
"""


@pytest.fixture(autouse=True)
def bots(tmp_path, monkeypatch):
    (tmp_path / "bots.py").write_text(BOTS)
    (tmp_path / "broken.py").write_text("import no_such_library")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("bot", [pytest.param("random", marks=pytest.mark.slow), "bots.py:Chatty"])
def test_a_seed_gives_the_same_result_on_any_number_of_cores(letruc, monkeypatch, home, bot):
    results = []
    for cores in (1, 3):
        monkeypatch.setattr(pool, "usable_cores", lambda cores=cores: cores)
        results.append(json.loads(letruc("arena", bot, "club", "--matches", 300, "--seed", 4, "--json").out))
    assert results[0] == results[1]
    low, high = results[0]["interval"]
    assert low < results[0]["human_wins"] < high < results[0]["value"] == game_value()[0][0]
    assert not home.exists()


def test_the_interval_is_wilsons():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_a_bot_is_a_file_or_a_module_and_its_prints_stay_out_of_the_result():
    shares = {
        json.loads(run("arena", bot, "novice", "--matches", "60", "--seed", "1", "--json").stdout)["human_wins"]
        for bot in ("bots.py:Chatty", "bots:Chatty")
    }
    assert len(shares) == 1


@pytest.mark.parametrize(
    ("bot", "said"),
    [
        ("expert", "is unknown"),
        pytest.param("missing.py:Bot", "No such file", marks=pytest.mark.slow),
        ("broken.py:Bot", 'broken.py", line 1'),
        pytest.param("bots.py:Absent", "Absent", marks=pytest.mark.slow),
        pytest.param("bots.py:time", "not a subclass", marks=pytest.mark.slow),
        pytest.param("bots.py:Picky", "needed", marks=pytest.mark.slow),
        ("bots.py:Fickle", "To replay"),
        ("bots.py:Dies", "killed its process"),
    ],
)
def test_a_bot_that_cannot_play_is_named(bot, said):
    ran = run("arena", "random", bot)
    assert (ran.returncode, ran.stdout) == (1, "")
    assert bot in ran.stderr
    assert said in ran.stderr
    assert "letruc/arena" not in ran.stderr


@pytest.mark.parametrize(
    ("bot", "said"), [("bots.py:Crash", "1 / 0"), pytest.param("bots.py:Cheat", "illegal move", marks=pytest.mark.slow)]
)
def test_a_failure_comes_with_the_position_and_a_replay(bot, said):
    failed = run("arena", "random", bot, "--seed", "1")
    assert failed.returncode == 1
    assert all(part in failed.stderr for part in (f"The bot {bot}", said, "computer's seat", "legal moves"))
    assert "letruc/arena" not in failed.stderr
    replay = shlex.split(re.search(r"To replay this match: letruc (.*)", failed.stderr)[1])
    assert run(*replay).stderr == failed.stderr


def test_two_bots_keep_their_own_helpers(tmp_path):
    for version in ("old", "new"):
        (tmp_path / version).mkdir()
        (tmp_path / version / "helper.py").write_text(f"VERSION = {version!r}")
        (tmp_path / version / "bot.py").write_text(
            f"import helper\nfrom letruc import ComputerPlayer\nassert helper.VERSION == {version!r}"
        )
    ran = run("arena", "old/bot.py:ComputerPlayer", "new/bot.py:ComputerPlayer", "--matches", "2")
    assert (ran.returncode, ran.stderr) == (0, "")


def test_workers_do_not_outlive_a_killed_arena(tmp_path):
    with subprocess.Popen([*COMMAND, "arena", "bots.py:Stalls", "random"], stderr=subprocess.PIPE) as process:
        while not (tmp_path / "stalled").exists() and process.poll() is None:
            time.sleep(0.05)
        process.kill()
        assert process.communicate(timeout=30)[1] == b""  # the pipe stays open while a worker lives


def test_ctrl_c_reports_the_matches_so_far(tmp_path):
    command = [*SIGNALLED_COMMAND, "arena", "bots.py:Stalls", "random", "--matches", "99999", "--json"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, **pipes, start_new_session=True) as process:
        while not (tmp_path / "stalled").exists() and process.poll() is None:
            time.sleep(0.05)
        send_signal(process, signal.SIGINT, to_group=True)
        out, err = process.communicate(timeout=30)
    assert 0 < json.loads(out)["matches"] < 99999
    assert (process.returncode, b"Traceback" in err) == (130, False)


@pytest.mark.slow
def test_master_scores_the_same_when_asked_as_a_bot(letruc):
    proof = json.loads(letruc("verify", "--bot", "bots.py:Same", "--score", "11-11", "--json").out)
    assert proof["best_response"] == pytest.approx(best_response_odds("master")[11][11], abs=1e-10)


@pytest.mark.parametrize(
    ("bot", "options", "said"),
    [
        ("bots.py:Chatty", [], "no policy"),
        ("bots.py:Chatty", ["--against", "club"], "no policy"),
        ("bots.py:Vague", [], "add up to 1"),
    ],
)
def test_verify_needs_a_true_policy(letruc, bot, options, said):
    status, _, err = letruc("verify", "--bot", bot, "--score", "11-11", *options)
    assert status == 1
    assert said in err


@pytest.mark.parametrize(
    ("options", "status", "said"),
    [
        ("--bot random --against shark", 1, "arena BOT shark"),
        ("--bot shark --against club", 1, "no fixed strategy"),
        ("--against club", 2, "goes with --bot"),
        ("--level club --against club", 2, "not with --level"),
        ("--bot random --level club --against club", 2, "not with --level"),
        ("--bot random --level club", 2, "use --against"),
        ("--bot random --against club --seat computer", 2, "human's seat"),
    ],
)
def test_verify_explains_options_that_do_not_go_together(letruc, options, status, said):
    ran = letruc("verify", *options.split())
    assert (ran.status, ran.out, said in ran.err) == (status, "", True)


def test_a_level_can_be_the_bot_against_a_level(letruc):
    ran = letruc("verify", "--bot", "club", "--against", "master", "--seat", "human", "--score", "10-11", "--json")
    chance = pairing_chance(level_strategy(LEVELS["club"]), level_strategy(LEVELS["master"]), (10, 11))
    expected = {"human": "club", "computer": "master", "score": [10, 11], "human_wins": pytest.approx(chance)}
    assert json.loads(ran.out) == expected | {"contradiction": None}


@pytest.mark.slow
def test_the_pupil_has_its_known_chance_against_master(letruc):
    ran = letruc("verify", "--bot", f"{ROOT / 'examples/pupil.py'}:Pupil", "--against", "master")
    assert "in the human's seat, wins 69.94% of matches" in " ".join(ran.out.split())


@pytest.mark.parametrize("seat", ["human", "computer"])
def test_verify_leads_with_the_bots_own_chance_and_seat(letruc, seat):
    command = "verify", "--bot", "club", "--seat", seat, "--score", "10-11"
    chance = 1 - json.loads(letruc(*command, "--json").out)["best_response"]
    assert letruc(*command).out.startswith(f"club, in the {seat}'s seat, wins {chance:.3%} of matches")


@pytest.mark.slow
@pytest.mark.parametrize(("bot", "warnings"), [("bots.py:Same", 1), (f"{ROOT / 'examples/bold.py'}:Bold", 0)])
def test_only_a_bot_that_mixes_is_told_of_a_long_run_and_only_once(letruc, monkeypatch, bot, warnings):
    monkeypatch.setattr(scoring, "LONG_RUN_POSITIONS", 1)
    ran = letruc("verify", "--bot", bot, "--against", "club", "--score", "10-10")
    assert (ran.status, ran.err.count("only the likeliest move")) == (0, warnings)


@pytest.mark.parametrize("options", [[], ["--against", "club"]])
@pytest.mark.parametrize(("bot", "is_told"), [("bots.py:TwoFaced", True), (f"{ROOT / 'examples/bold.py'}", False)])
def test_verify_says_when_choose_makes_a_move_that_policy_rules_out(letruc, bot, is_told, options):
    ran = letruc("verify", "--bot", bot, "--score", "11-11", "--json", *options)
    told = "which its policy rules out" in ran.err, bool(json.loads(ran.out)["contradiction"])
    assert (ran.status, told) == (0, (is_told, is_told))


@pytest.mark.slow
def test_verify_accounts_for_all_that_a_bots_flaws_cost(letruc):
    shown = letruc("verify", "--bot", ROOT / "examples/bold.py", "--score", "10-10").text
    patterns = r"([\d.]+)% +The difference", r"gives away ([\d.]+)%", r"The rest, about (\d+)%"
    flaws, mistakes, rest = (float(re.search(pattern, shown)[1]) for pattern in patterns)
    assert mistakes + rest == pytest.approx(flaws, abs=0.6)


def test_a_report_adds_up_and_each_position_can_be_pasted_into_advise(letruc, monkeypatch):
    monkeypatch.setattr(matches, "MAX_GRADED", 4)
    command = "arena", "bots.py:Chatty", "club", "--matches", 6, "--seed", 1, "--report"
    report = json.loads(letruc(*command, "--json").out)["report"]
    assert report["matches"] == 4
    for rows in report["kinds"], report["principles"]:
        losses = [row["loss"] for row in rows]
        assert (losses, sum(losses)) == (sorted(losses, reverse=True), pytest.approx(report["loss"]))
    worst = report["kinds"][0]
    pasted = shlex.split(re.search(r"letruc (advise .*)", letruc(*command).out)[1])
    chances = {one["move"]: one["chance"] for one in json.loads(letruc(*pasted, "--json").out)["moves"]}
    assert pasted[1:] == worst["advise"]
    assert chances[worst["best"]] - chances[worst["move"]] == pytest.approx(worst["cost"])
    assert "then a level" in letruc("arena", "club", "bots.py:Chatty", "--report").err


@pytest.mark.slow
def test_a_report_finds_the_principle_that_a_bot_lacks(letruc):
    ran = letruc("arena", "bots.py:NeverFolds", "master", "--matches", 40, "--seed", 1, "--report", "--json")
    report = json.loads(ran.out)["report"]
    assert {row["principle"] for row in report["principles"]} == {"when_it_raises_back", None}
    assert report["kinds"][0]["kind"] == "answering"


@pytest.mark.slow
def test_a_record_against_the_shark_is_reviewed_against_the_shark_that_played(letruc):
    letruc(
        "arena", f"{ROOT / 'examples/pupil.py'}:Pupil", "shark", "--matches", 1, "--seed", 2, "--records", "kept.txt"
    )
    assert json.loads(letruc("review", "kept.txt", "--json").out)["ungraded_rounds"] == []


@pytest.mark.slow
def test_the_example_bot_beats_random(letruc):
    ran = letruc("arena", f"{ROOT / 'examples/bold.py'}:Bold", "random", "--seed", 1, "--json")
    assert json.loads(ran.out)["interval"][0] > 0.55
