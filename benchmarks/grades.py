"""How often the coach speaks up, for players of each strength against master."""

import random
from collections import Counter

from timing import fresh_home

from letruc import ComputerPlayer, Player
from letruc.coach.hints import GRADES
from letruc.coach.review import review
from letruc.saves.autosave import Autosave

MATCHES = 40


class Random(Player):
    def choose(self, view):
        return random.choice(view.moves)


random.seed(1)
with fresh_home():
    autosave = Autosave(print)
    for name in ("master", "club", "novice", "random"):
        grades = Counter()
        for seed in range(MATCHES):
            game = autosave.begin(Random() if name == "random" else ComputerPlayer(name, seed=seed), "master", seed)
            game.play()
            grades.update(decision.grade for _, decision in review(game.record).decisions)
        counts = ", ".join(f"{grades[grade] / MATCHES:.1f} {grade}" for grade in GRADES)
        print(f"{name}: {grades.total() / MATCHES:.0f} moves a match, of which {counts}", flush=True)
