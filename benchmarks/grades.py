"""What the coach and the statistics say to simulated pupils.

grades.py followers [LEVEL ...]   a pupil who keeps the principles
grades.py breakers [LEVEL ...]    pupils who each leave one principle out
"""

import sys
from collections import Counter
from pathlib import Path

from timing import fresh_home

from letruc.coach.categories import Assessment
from letruc.saves.store import Store
from letruc.service.jobs import finish
from letruc.service.reviews import review
from letruc.service.session import Session
from letruc.service.stats import statistics
from letruc.strategy.levels import OFFERED
from letruc.strategy.playbook import Playbook, Principle

sys.path.insert(0, str(Path(__file__).parents[1] / "examples"))
from pupil import Pupil

MATCHES = 30
# Those that add a point or more in docs/lessons.md.
MAIN_PRINCIPLES = (
    Principle.RAISE_WITH_TOP_CARDS,
    Principle.KEEP_PUSHING,
    Principle.WHEN_IT_RAISES_BACK,
    Principle.ENOUGH_IS_ENOUGH,
    Principle.NOTHING_TO_LOSE,
)


def play(playbook, level):
    """The coach's assessments, how many tips it would give during play, and the statistics afterwards."""
    pupil, assessments, spoken = Pupil(), Counter(), 0
    pupil.playbook = playbook
    with fresh_home():
        store = Store()
        for seed in range(MATCHES):
            session = Session(store)
            session.begin(level, seed)
            with store.database.writing() as connection:
                connection.execute("UPDATE matches SET counts_in_stats = 1")  # a chosen seed makes it practice
            session.table.seat(pupil).play()
            for one in finish(review(store, session.table.match)).decisions:
                assessments[one.assessment] += 1
                is_tip = one.assessment is Assessment.TIP
                spoken += is_tip and session.table.tips.admit(one.view.move_number, one.cost)
        return assessments, spoken, statistics(store)


def followers(level):
    assessments, spoken, stats = play(Playbook(), level)
    print(
        f"{level}: won {stats.levels[level].won} of {MATCHES}, {assessments.total() / MATCHES:.0f} moves and"
        f" {assessments[Assessment.TIP] / MATCHES:.1f} tips a match, {spoken / MATCHES:.1f} of them during play;"
        f" {assessments[Assessment.MISTAKE]} mistakes,"
        f" {sum(one.broken > 0 for one in stats.principles)} principles broken; next: {stats.next_step.action}",
        flush=True,
    )


def breakers(level):
    for principle in MAIN_PRINCIPLES:
        *_, stats = play(Playbook().without(principle), level)
        named = [record for record in stats.principles if record.broken]
        verdict = "first" if named and named[0].principle is principle else "NOT FIRST"
        told = ", ".join(f"{one.principle} {one.broken} of {one.occasions}, {one.cost:.2%} a match" for one in named)
        print(f"{level} without {principle}: {verdict} ({told}); next: {stats.next_step.action}", flush=True)


if __name__ == "__main__":
    parts = {"followers": followers, "breakers": breakers}
    for part in sys.argv[1:2] or parts:
        for level in sys.argv[2:] or OFFERED:
            parts[part](level)
