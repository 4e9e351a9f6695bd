"""What the coach and the statistics say to simulated pupils.

grades.py followers [LEVEL ...]   a pupil who keeps the rules for that level
grades.py breakers [LEVEL ...]    pupils who each leave one rule out
"""

import sys
from collections import Counter

from timing import fresh_home

from letruc import Player
from letruc.coach.categories import Assessment
from letruc.coach.playbook import ADJUSTMENTS, Rule, playbook_for
from letruc.saves.store import Store
from letruc.service.jobs import finish
from letruc.service.reviews import review
from letruc.service.session import Session
from letruc.service.stats import statistics
from letruc.strategy.levels import OFFERED

MATCHES = 30
# Those that add a point or more in docs/lessons.md.
MAIN_RULES = (
    Rule.RAISE_WITH_TOP_CARDS,
    Rule.KEEP_PUSHING,
    Rule.WHEN_IT_RAISES_BACK,
    Rule.ENOUGH_IS_ENOUGH,
    Rule.NOTHING_TO_LOSE,
)


class Pupil(Player):
    def __init__(self, level, without=None):
        playbook = playbook_for(level)
        self.playbook = playbook._replace(rules=playbook.rules - {without})

    def choose(self, view):
        return self.playbook.advise(view).move


def play(pupil, level):
    """How the coach assessed the pupil's moves, and the statistics afterwards."""
    assessments = Counter()
    with fresh_home():
        store = Store()
        for seed in range(MATCHES):
            session = Session(store)
            session.begin(level, seed)
            with store.database.writing() as connection:
                connection.execute("UPDATE matches SET counts_in_stats = 1")  # a chosen seed makes it practice
            session.table.seat(pupil).play()
            assessments.update(one.assessment for one in finish(review(store, session.table.match)).decisions)
        return assessments, statistics(store)


def followers(level):
    assessments, stats = play(Pupil(level), level)
    print(
        f"{level}: won {stats.levels[level].won} of {MATCHES}, {assessments.total() / MATCHES:.0f} moves and"
        f" {assessments[Assessment.TIP] / MATCHES:.1f} tips a match; {assessments[Assessment.BROKE_RULE]} mistakes,"
        f" {sum(one.broken > 0 for one in stats.rules)} rules broken; next: {stats.next_step.action}",
        flush=True,
    )


def breakers(level):
    for rule in (*MAIN_RULES, *ADJUSTMENTS.get(level, ())):
        _, stats = play(Pupil(level, without=rule), level)
        named = [record for record in stats.rules if record.broken]
        verdict = "first" if named and named[0].rule is rule else "NOT FIRST"
        told = ", ".join(f"{one.rule} {one.broken} of {one.occasions}, {one.cost:.2%} a match" for one in named)
        print(f"{level} without {rule}: {verdict} ({told}); next: {stats.next_step.action}", flush=True)


if __name__ == "__main__":
    parts = {"followers": followers, "breakers": breakers}
    for part in sys.argv[1:2] or parts:
        for level in sys.argv[2:] or OFFERED:
            parts[part](level)
