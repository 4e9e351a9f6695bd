"""Measures and tunes the principles of strategy/playbook.py against a fixed level, or the shark's counter.

worth   the exact chance of the match, and what is lost with each principle left out
pupils  the exact chance of each bot in examples/pupil.py that is made for the level
tune    moves the thresholds a step at a time, for as long as the exact chance rises
gaps    where another move would gain most, which is where to look for a new principle
disguises  what each of coach/disguises.py adds, and how often the coach would mark it against master
"""

from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections import Counter
from pathlib import Path
from runpy import run_path

from move_values import move_values

from letruc import Card, ComputerPlayer, GameManager, Seat, View
from letruc.analysis.pairing import pairing_chance
from letruc.analysis.strategies import imperfect_recall_strategy, level_strategy
from letruc.coach.disguises import Disguise, disguised_card
from letruc.coach.hints import judge
from letruc.strategy.levels import COUNTER, LEVELS
from letruc.strategy.playbook import Playbook, Principle

PUPILS = run_path(str(Path(__file__).parents[1] / "examples/pupil.py"))
THRESHOLDS = [name for name in Playbook._fields if name != "principles"]
GAPS_SHOWN = 25
OPPONENTS = {**LEVELS, COUNTER.name: COUNTER}
JUDGED_MATCHES = 200


def follower(playbook: Playbook):
    player = PUPILS["Pupil"]()
    player.playbook = playbook
    return player


def exact(player, level: str) -> float:
    return 100 * pairing_chance(imperfect_recall_strategy(player.policy), level_strategy(OPPONENTS[level]))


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
        previous, decisions = best, list(move_values(follower(best), OPPONENTS[level]))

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
    for view, values in move_values(pupil, OPPONENTS[level]):
        chosen = pupil.choose(view)
        for move, value in values.items():
            gains[f"{situation(view)}: {move} for {chosen}"] += value - values[chosen]
    for change, gain in gains.most_common(GAPS_SHOWN):
        print(f"{100 * gain:.2f}  {change}")


def disguises(level: str) -> None:
    player = PUPILS["PupilVsShark"]()
    total = exact(player, level)
    print(f"All the disguises: {total:.2f}%")
    for disguise in Disguise:
        player.disguises = frozenset(Disguise) - {disguise}
        print(f"{disguise.name} adds {total - exact(player, level):.2f}", flush=True)
    marks = []
    for seed in range(JUDGED_MATCHES):
        game = GameManager(PUPILS["PupilVsShark"](seed), ComputerPlayer("master", seed=seed), seed=seed)
        while not game.winner:
            if game.turn is Seat.HUMAN and (card := disguised_card(view := game.view())) is not None:
                marks.append(judge(LEVELS["master"], view, card).is_mistake)
            game.step()
    print(f"Against master, the coach marks {sum(marks)} of {len(marks)} disguised moves")


if __name__ == "__main__":
    commands = {command.__name__: command for command in (worth, pupils, tune, gaps, disguises)}
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("command", choices=commands)
    parser.add_argument("level", choices=OPPONENTS, nargs="?", default="master")
    arguments = parser.parse_args()
    commands[arguments.command](arguments.level)
