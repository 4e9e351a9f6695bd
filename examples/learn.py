"""Learns the human's seat by playing against random moves, then checks that it beats them.

It keeps the average result of each action in each kind of position, and mostly picks the best so far.
"""

import random
import sys
from collections import defaultdict
from math import sqrt

from letruc.env import env

Kind = tuple[int, ...]

game = env()
dice = random.Random(1)
totals: defaultdict[tuple[Kind, int], float] = defaultdict(float)
tries: defaultdict[tuple[Kind, int], int] = defaultdict(int)


def kind_of(seen: list[int]) -> Kind:
    """How many cards are held, their rough strength, and whether an offer waits."""
    held = sum(seen[:8])
    return held, sum(rank * count for rank, count in enumerate(seen[:8])) // held, seen[19] > 0


def best_action(kind: Kind, legal: list[int]) -> int:
    return max(legal, key=lambda action: totals[kind, action] / (tries[kind, action] + 1))


def play(curiosity: float, *, learning: bool) -> bool:
    """One match, with that share of random moves. Returns whether the human's seat won."""
    game.reset()
    taken = []
    while not game.terminations["human"]:
        observation = game.observe(game.agent_selection)
        legal = observation["action_mask"].nonzero()[0].tolist()
        action = dice.choice(legal)
        if game.agent_selection == "human":
            kind = kind_of(observation["observation"].tolist())
            action = action if dice.random() < curiosity else best_action(kind, legal)
            taken.append((kind, action))
        game.step(action)
    reward: float = game.rewards["human"]
    if learning:
        for choice in taken:
            totals[choice] += reward
            tries[choice] += 1
    return reward > 0


def main(lessons: int = 20_000, tests: int = 3_000) -> int:
    game.reset(seed=1)
    before = sum(play(1, learning=False) for _ in range(tests)) / tests
    for lesson in range(lessons):
        play(1 - lesson / lessons, learning=True)
    after = sum(play(0, learning=False) for _ in range(tests)) / tests
    margin = 1.96 * sqrt((before * (1 - before) + after * (1 - after)) / tests)
    print(f"Against random: {before:.1%} before learning, {after:.1%} after; the gain is good to {margin:.1%}.")
    return 0 if after - before > margin else 1


if __name__ == "__main__":
    sys.exit(main())
