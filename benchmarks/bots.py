"""The arena and a tournament; the environment beside PettingZoo's Leduc; `GameManager` beside RLCard's."""

import random
import time
from pathlib import Path

from timing import LETRUC, floor, report, run

SECONDS = 4
EXAMPLES = Path(__file__).parents[1] / "examples"


def per_second(play):
    """`play` plays one game and returns its number of moves."""
    began, moves = time.perf_counter(), 0
    while time.perf_counter() - began < SECONDS:
        moves += play()
    return moves / (time.perf_counter() - began)


def environment_steps(game):
    def play():
        game.reset()
        steps = 0
        for _ in game.agent_iter():
            observation, _, over, *_ = game.last()
            game.step(None if over else random.choice(observation["action_mask"].nonzero()[0].tolist()))
            steps += not over
        return steps

    return per_second(play)


def manager_moves():
    from letruc import GameManager, Player

    class Random(Player):
        def choose(self, view):
            return random.choice(view.moves)

    def play():
        game = GameManager(Random(), Random())
        game.play()
        return game.view().move_number

    return per_second(play)


def rlcard_moves():
    import rlcard

    game = rlcard.make("leduc-holdem")

    def play():
        (state, _), moves = game.reset(), 0
        while not game.is_over():
            (state, _), moves = game.step(random.choice(list(state["legal_actions"]))), moves + 1
        return moves

    return per_second(play)


def tournament():
    styles = ["BestCardFirst", "AnyCard", "WorstCardFirst", "RaisesWithGoodCards", "AlwaysRaises", "AnyMove"]
    bots = [*(f"{EXAMPLES / 'styles.py'}:{style}" for style in styles), EXAMPLES / "bold.py", "club"]
    for matches, budget in [(50, None), (200, 60)]:
        took, _ = run([*LETRUC, "tournament", *bots, "--matches", str(matches), "--seed", "1"])
        report(f"a tournament of eight bots, {matches} matches a pairing", took, budget, "the bare imports", floor())


def main():
    # First, while this process is small: a child's peak memory starts from its parent's.
    for matches, budget in [(2_000, None), (10_000, 30), (30_000, None)]:
        took, size = run([*LETRUC, "arena", "master", "master", "--matches", str(matches), "--seed", "1"])
        report(f"{matches:,} matches of master against master", took, budget, "the bare imports", floor())
        print(f"  peak memory of a process: {size:.0f} MB")

    tournament()
    for bot, options in [
        ("pupil.py:Pupil", "--against master"),
        ("bold.py:Bold", "--seat human"),
        ("bold.py:Bold", "--seat computer"),
    ]:
        took, _ = run([*LETRUC, "verify", "--bot", EXAMPLES / bot, *options.split()])
        report(f"verify from 0-0, {bot} {options}", took, None, "the bare imports", floor())

    from pettingzoo.classic import leduc_holdem_v4

    from letruc.env import env

    ours, peer = environment_steps(env()), environment_steps(leduc_holdem_v4.env())
    print(f"environment: {ours:,.0f} steps a second; {ours / peer:.1f} x leduc_holdem's {peer:,.0f}")
    ours, peer = manager_moves(), rlcard_moves()
    print(f"GameManager: {ours:,.0f} moves a second; {ours / peer:.1f} x RLCard's Leduc at {peer:,.0f}")


if __name__ == "__main__":
    main()
