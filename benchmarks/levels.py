"""Each style's chance against each level, and how long the shark thinks. Name styles to measure only those.

Fixed levels are exact. The shark's figure comes from matches, with the luck taken out: it is the style's exact chance
against a baseline, plus what each round's actual strategy changed that chance by, worked out exactly before the deal.
Any baseline gives the same mean. The least noisy is what the shark means to play: master, or its counter.
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from pathlib import Path
from statistics import mean, median, stdev
from typing import NamedTuple

from timing import floor, report

from letruc import ComputerPlayer, GameManager, Seat
from letruc.analysis.infosets import initial_infosets
from letruc.analysis.pairing import Pairing, pairing_chances
from letruc.analysis.strategies import imperfect_recall_strategy, level_strategy
from letruc.computer.shark.countering import WHOLE
from letruc.computer.shark.memory import sees_a_pupil
from letruc.process import usable_cores
from letruc.rules import Board, match_winner
from letruc.strategy.levels import COUNTER, LEVELS, OFFERED

sys.path.insert(0, str(Path(__file__).parents[1] / "examples"))
from pupil import Pupil, PupilVsShark, SlippingPupil
from styles import STYLES

SHARKS = 8  # sharks that each start with no memory
FIXED = {name: LEVELS[name] for name in OFFERED if name in LEVELS} | {COUNTER.name: COUNTER}
MATCHES = 7  # that each plays
UNCOUNTED = 2  # the first matches, in which it learns
AS_MASTER = "plays as master does"
PLAYERS = {
    **STYLES,
    "follows the lessons": lambda seed: Pupil(),
    "the same, with slips": SlippingPupil,
    "the same, in disguise": PupilVsShark,
    AS_MASTER: lambda seed: ComputerPlayer("master", seed=SHARKS + seed),
}


class Round(NamedTuple):
    change: float  # in the style's chance, beside the baseline's
    seconds: float  # of thinking
    counter_share: int | None  # None unless the shark saw a pupil


def strategy_of(name):
    if name == AS_MASTER:
        return level_strategy(LEVELS["master"])
    return imperfect_recall_strategy(PLAYERS[name](0).policy)


def exact_chances(name, level):
    return dict(pairing_chances(strategy_of(name), level_strategy(FIXED[level])))


def rounds_of_match(shark, human, strategy, baseline, seed):
    def continuation_value(score):
        return baseline[score] if match_winner(score) is None else float(match_winner(score) is Seat.HUMAN)

    game = GameManager(human, shark, seed=seed)
    while not game.winner:
        began = time.perf_counter()
        shark_strategy = shark.opponent.strategy(game.score)
        seconds, saw_a_pupil = time.perf_counter() - began, sees_a_pupil(shark.opponent.state.memory)
        pairing = Pairing(strategy, shark_strategy, game.score, continuation_value)
        change = pairing.chance(initial_infosets(Seat.HUMAN, 8), Board()) - baseline[game.score]
        while not game.step().board.is_over:
            pass
        yield Round(change, seconds, shark.opponent.ledger[-1].lean if saw_a_pupil else None)


def counted_matches(name, exact, number):
    """One shark's: the style's chance in each, and the rounds."""
    shark, human, strategy = ComputerPlayer("shark", seed=number), PLAYERS[name](number), strategy_of(name)
    matches = []
    for seed in range(MATCHES * number, MATCHES * (number + 1)):
        baseline = exact[COUNTER.name if sees_a_pupil(shark.opponent.state.memory) else "master"]
        rounds = list(rounds_of_match(shark, human, strategy, baseline, seed))
        matches.append((baseline[0, 0] + sum(one.change for one in rounds), rounds))
    return matches[UNCOUNTED:]


def measure(pool, name):
    exact = dict(zip(FIXED, pool.map(exact_chances, [name] * len(FIXED), FIXED), strict=True))
    by_shark = list(pool.map(counted_matches, [name] * SHARKS, [exact] * SHARKS, range(SHARKS)))
    means = [mean(chance for chance, _rounds in matches) for matches in by_shark]
    margin = 2.365 * stdev(means) / sqrt(SHARKS)  # Student's t at 95%, for 8
    rounds = [one for matches in by_shark for _chance, rounds in matches for one in rounds]
    shares = [one.counter_share for one in rounds if one.counter_share is not None]
    cells = [f"{chances[0, 0]:.1%}" for chances in exact.values()]
    cells += [f"{max(mean(means), 0):.1%} ± {100 * margin:.1f}", f"{len(shares) / len(rounds):.0%}"]
    cells += [f"{sum(share < WHOLE for share in shares) / len(rounds):.0%}"]
    print(f"| {name} | {' | '.join(cells)} |", flush=True)
    return [one.seconds for one in rounds]


if __name__ == "__main__":
    print(f"| style | {' | '.join(FIXED)} | shark | rounds taken for a pupil | and short of bank |")
    with ProcessPoolExecutor(usable_cores()) as workers:
        thinking = [took for name in sys.argv[1:] or PLAYERS for took in measure(workers, name)]
    bare = floor()
    report("the shark's thinking, median", median(thinking), 5 * bare, "the bare imports", bare)
    report("  slowest", max(thinking), 15 * bare, "the bare imports", bare)
