import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress

import pytest
from helpers import COMMAND

pytest.importorskip("numba", reason="the solver needs Numba")

from itertools import product
from threading import Event

from letruc import Seat
from letruc.analysis.pairing import pairing_chance
from letruc.analysis.schedule import scores_from
from letruc.analysis.strategies import imperfect_recall_strategy, level_strategy
from letruc.analysis.whole_match import best_response_chances
from letruc.rules import add_points
from letruc.solver.cfr import RoundGame, Trainer
from letruc.solver.counter import CounterGoal
from letruc.solver.solve import Goal, progress_path, solve_match
from letruc.solver.tree import GameTree
from letruc.strategy.file import StrategyFile, pack_file
from letruc.strategy.levels import COUNTER, LEVELS, chance_between_rounds
from letruc.strategy.playbook import Playbook

# From a linear program and from a separate CFR solver, which agree.
MATCH_TO_FOUR = {
    2: [
        [0.539157550, 0.392411907, 0.237830503, 0.094446231],
        [0.679217600, 0.534664244, 0.357589659, 0.164606289],
        [0.819928775, 0.702160404, 0.526398461, 0.286885246],
        [0.9375, 0.875, 0.75, 0.5],
    ],
    3: [
        [0.606894971, 0.478809250, 0.337183142, 0.206562234],
        [0.717685084, 0.589574021, 0.431338092, 0.266257659],
        [0.834227504, 0.725608001, 0.563970599, 0.356393013],
        [0.9375, 0.875, 0.75, 0.5],
    ],
}


@pytest.mark.parametrize(
    ("ranks", "least", "most", "iterations", "gap"),
    [
        pytest.param(2, 0.0321428571, 0.0321428571, 10_000, 2e-4, marks=pytest.mark.slow),
        (3, 0.0943793242, 0.0943793242, 3000, 3e-4),
        pytest.param(8, 0.18178, 0.18247, 800, 1e-3, marks=pytest.mark.slow),
    ],
)
def test_the_points_game(ranks, least, most, iterations, gap):
    def points(winner, stake):
        human, computer = add_points((0, 0), winner, stake)
        return human - computer

    tree = GameTree((0, 0), ranks, 12)
    game, trainer = RoundGame(tree, points), Trainer(tree)
    trainer.run(game, iterations)
    low, high = (game.guaranteed_value(seat, trainer.plan(seat)) for seat in Seat)
    assert low - 1e-6 <= most
    assert least <= high + 1e-6
    assert high - low < gap


@pytest.mark.parametrize("ranks", [pytest.param(2, marks=pytest.mark.slow), 3])
def test_the_match_to_four_as_solved_and_as_written(ranks, tmp_path):
    solved = solve_match(tmp_path / "small.table", Goal(ranks, 4, 2e-5), lambda done, total: None)
    strategy = level_strategy(LEVELS["master"]._replace(file=StrategyFile(tmp_path / "small.table", ranks, 4)))
    ceiling, other = (dict(best_response_chances(strategy, seat, ranks=ranks, target=4)) for seat in Seat)
    for (human, computer), one in solved.items():
        known = MATCH_TO_FOUR[ranks][human][computer]
        assert one.value == pytest.approx(known, abs=3e-5)
        assert known - 1e-4 < 1 - other[human, computer] <= known + 1e-8
        assert known - 1e-8 <= ceiling[human, computer] < known + 1e-4
    assert sorted(path.name for path in tmp_path.iterdir()) == ["small.table"]


@pytest.mark.parametrize(("share", "is_countered"), [(0.0, False), (0.65, True)])
def test_the_counter_is_valued_as_the_independent_walk_values_it(tmp_path, share, is_countered):
    score, goal = (11, 11), CounterGoal(last_share=share, slip_chance=0.0)
    solved = goal.solve_score(score, {}, Event())
    blocks = dict.fromkeys(product(scores_from((0, 0)), Seat), solved.computer_block)
    (tmp_path / "counter.table").write_bytes(pack_file(blocks, goal.ranks, goal.target))
    counter = level_strategy(COUNTER._replace(file=StrategyFile(tmp_path / "counter.table")))
    pupil = imperfect_recall_strategy(lambda view: {Playbook().advise(view).move: 1.0})
    assert pairing_chance(pupil, counter, score) == pytest.approx(solved.value, abs=1e-3)
    best = dict(best_response_chances(counter, Seat.HUMAN, score))[score]
    assert best - chance_between_rounds("master", score) == pytest.approx(solved.gap, abs=1e-3)
    assert (solved.value < 0.42, solved.gap > 0.01) == (is_countered, is_countered)


def test_the_counter_takes_no_other_option(letruc, tmp_path):
    assert "no other option" in letruc("solve", tmp_path / "counter.table", "--counter", "--ranks", 3).err


def test_an_interrupted_solve_keeps_its_scores(tmp_path):
    def interrupt(done, total):
        if done:
            raise KeyboardInterrupt

    path, goal, reports = tmp_path / "small.table", Goal(2, 2, 1e-3), []
    with pytest.raises(KeyboardInterrupt):
        solve_match(path, goal, interrupt)
    solved = solve_match(path, goal, lambda done, total: reports.append(done))
    assert reports[0] > 0
    assert solved == solve_match(path, goal, lambda done, total: None)


def saved_scores(path):
    with (
        suppress(sqlite3.Error),
        closing(sqlite3.connect(f"{progress_path(path).as_uri()}?mode=ro", uri=True)) as saved,
    ):
        return saved.execute("SELECT count(*) FROM solved").fetchone()[0]
    return 0


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_a_stopped_solve_goes_on_to_the_same_file(tmp_path, how):
    broken, whole, goal = tmp_path / "broken.table", tmp_path / "whole.table", Goal(3, 6, 1e-4)
    command = [*COMMAND, "solve", broken, "--ranks", "3", "--target", "6", "--gap", "1e-4"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        while saved_scores(broken) < 3 and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(getattr(signal, how))
        assert "Traceback" not in process.stderr.read()
    assert not broken.exists()
    reports = []
    solve_match(broken, goal, lambda done, total: reports.append(done))
    solve_match(whole, goal, lambda done, total: None)
    assert reports[0] > 0
    assert broken.read_bytes() == whole.read_bytes()


def test_a_file_that_cannot_be_written_fails_before_the_work(letruc, tmp_path):
    status, _, err = letruc("solve", tmp_path / "missing" / "new.table")
    assert status == 1
    assert "new.table" in err


def test_without_numba_it_says_how_to_install_it():
    code = "import sys, letruc; sys.modules['numba'] = None; sys.exit(letruc.LeTruc.main(['solve', 'unwritten']))"
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert ran.returncode == 1
    assert 'pip install ".[solver]"' in ran.stderr
