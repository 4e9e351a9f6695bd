"""Measures and tunes the principles of coach/playbook.py against a fixed level.

worth   the exact chance of the match, and what is lost with each principle left out
pupils  the exact chance of each bot in examples/pupil.py that is made for the level
tune    moves the thresholds a step at a time, for as long as the exact chance rises
gaps    where another move would gain most, which is where to look for a new principle
"""

from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections import Counter
from pathlib import Path
from runpy import run_path

from move_values import move_values

from letruc import Card, Seat, View
from letruc.analysis.pairing import pairing_chance
from letruc.analysis.strategies import imperfect_recall_strategy, level_strategy
from letruc.coach.playbook import Playbook, Principle
from letruc.strategy.levels import LEVELS

PUPILS = run_path(str(Path(__file__).parents[1] / "examples/pupil.py"))
THRESHOLDS = [name for name in Playbook._fields if name != "principles"]
GAPS_SHOWN = 25


def follower(playbook: Playbook):
    player = PUPILS["Pupil"]()
    player.playbook = playbook
    return player


def exact(player, level: str) -> float:
    return 100 * pairing_chance(imperfect_recall_strategy(player.policy), level_strategy(LEVELS[level]))


def worth(level: str) -> None:
    first, *others = Principle
    total = exact(follower(Playbook()), level)
    print(f"All the principles: {total:.2f}%")
    print(f"The first alone: {exact(follower(Playbook(frozenset([first]))), level):.2f}%")
    for principle in others:
        print(f"{principle} adds {total - exact(follower(Playbook().without(principle)), level):.2f}", flush=True)


def pupils(level: str) -> None:
    for name in ("Pupil", f"PupilVs{level.title()}"):
        if name in PUPILS:
            print(f"{name}: {exact(PUPILS[name](), level):.2f}%")


def steps(playbook: Playbook) -> list[dict[str, int]]:
    """Each threshold, one higher and one lower."""
    values = {name: getattr(playbook, name) for name in THRESHOLDS}
    return [
        {name: type(value)(value + step)}
        for name, value in values.items()
        for step in (-1, 1)
        if not isinstance(value, Card) or value + step in range(len(Card))
    ]


def tune(level: str) -> None:
    """The values of single moves pick out the steps worth an exact trial; they overrate changes that overlap."""
    best, previous = Playbook(), None
    chance = exact(follower(best), level)
    while best != previous:
        previous, decisions = best, list(move_values(follower(best), level))

        def estimate(playbook, decisions=decisions):
            return sum(values[playbook.advise(view).move] for view, values in decisions)

        unchanged = estimate(previous)
        for change in steps(previous):
            changed = best._replace(**change)
            if (
                estimate(previous._replace(**change)) > unchanged
                and (trial := exact(follower(changed), level)) > chance
            ):
                best, chance = changed, trial
                print(f"{describe(best, change)}: {chance:.2f}%", flush=True)
    print(f"No step improves on {chance:.2f}%, with {describe(best, THRESHOLDS)}")


def describe(playbook: Playbook, thresholds) -> str:
    return ", ".join(f"{name} {getattr(playbook, name)}" for name in thresholds)


def situation(view: View) -> str:
    takers = "".join(taker.name[0] if isinstance(taker, Seat) else "=" for taker in view.board.takers)
    return f"tricks [{takers}], holding {' '.join(map(str, view.hand))}"


def gaps(level: str) -> None:
    pupil, gains = follower(Playbook()), Counter()
    for view, values in move_values(pupil, level):
        chosen = pupil.choose(view)
        for move, value in values.items():
            gains[f"{situation(view)}: {move} for {chosen}"] += value - values[chosen]
    for change, gain in gains.most_common(GAPS_SHOWN):
        print(f"{100 * gain:.2f}  {change}")


if __name__ == "__main__":
    commands = {command.__name__: command for command in (worth, pupils, tune, gaps)}
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("command", choices=commands)
    parser.add_argument("level", choices=LEVELS, nargs="?", default="master")
    arguments = parser.parse_args()
    commands[arguments.command](arguments.level)
