"""Each style's chance against each level, and how long the shark thinks. Name styles to measure only those.

Fixed levels are exact. The shark's figure comes from matches, with the luck taken out: it is the style's exact chance
against master, plus what each round's actual strategy changed that chance by, worked out exactly before the deal.
"""

import sys
import time
from math import sqrt
from pathlib import Path
from statistics import mean, median, stdev

from timing import floor, report

from letruc import ComputerPlayer, GameManager, Seat
from letruc.analysis.infosets import initial_infosets
from letruc.analysis.pairing import Pairing, pairing_chances
from letruc.analysis.strategies import imperfect_recall_strategy, level_strategy
from letruc.rules import Board, match_winner
from letruc.strategy.levels import LEVELS, OFFERED

sys.path.insert(0, str(Path(__file__).parents[1] / "examples"))
from pupil import Pupil
from styles import STYLES

SHARKS = 8  # sharks that each start with no memory
FIXED = [level for level in OFFERED if level in LEVELS]
MATCHES = 7  # that each plays; those from the third on count
thinking = []


def match_against(shark, human, strategy, against_master, seed):
    def continuation_value(score):
        return against_master[score] if match_winner(score) is None else float(match_winner(score) is Seat.HUMAN)

    game, chance = GameManager(human, shark, seed=seed), against_master[0, 0]
    while not game.winner:
        began = time.perf_counter()
        shark_strategy = shark.opponent.strategy(game.score)
        thinking.append(time.perf_counter() - began)
        chance += Pairing(strategy, shark_strategy, game.score, continuation_value).chance(
            initial_infosets(Seat.HUMAN, 8), Board()
        )
        chance -= against_master[game.score]
        while not game.step().board.is_over:
            pass
    return chance


def measure(name, style):
    strategy = imperfect_recall_strategy(style(0).policy)
    exact = {level: dict(pairing_chances(strategy, level_strategy(LEVELS[level]))) for level in FIXED}
    means = []
    for number in range(SHARKS):
        shark, human = ComputerPlayer("shark", seed=number), style(number)
        seeds = range(MATCHES * number, MATCHES * (number + 1))
        means.append(mean([match_against(shark, human, strategy, exact["master"], seed) for seed in seeds][2:]))
    margin = 2.365 * stdev(means) / sqrt(SHARKS)  # Student's t at 95%, for 8
    cells = [f"{chances[0, 0]:.1%}" for chances in exact.values()]
    print(f"| {name} | {' | '.join(cells)} | {max(mean(means), 0):.1%} ± {100 * margin:.1f} |", flush=True)


print(f"| style | {' | '.join(FIXED)} | shark |")
for name, style in (STYLES | {"follows the lessons": lambda seed: Pupil()}).items():
    if name in sys.argv or len(sys.argv) == 1:
        measure(name, style)
bare = floor()
report("the shark's thinking, median", median(thinking), 5 * bare, "the bare imports", bare)
report("  slowest", max(thinking), 15 * bare, "the bare imports", bare)
