"""One teacher: who follows the lessons is never told off, and who forgets is told which rule."""

import json

import pytest
from helpers import MOVES, Random, add_match, read_record, recorded, review

from letruc import Player
from letruc.coach.categories import Assessment
from letruc.coach.playbook import Rule, playbook_for
from letruc.saves.review_store import Mistake, ReviewStore
from letruc.saves.rows import StoredMatch
from letruc.saves.store import Store
from letruc.service import advice, positions, practice, reviews
from letruc.service.jobs import finish
from letruc.text import teaching
from letruc.text.names import move_name
from letruc.web import replies


class Follower(Player):
    def __init__(self, level):
        self.playbook = playbook_for(level)

    def choose(self, view):
        return self.playbook.advise(view).move


def verdict(hand, moves, score, level, move):
    return advice.verdict(positions.typed(hand, moves, score, level), MOVES[move])


@pytest.mark.parametrize("level", ["beginner", "club", "master"])
def test_one_who_follows_the_lessons_is_never_told_off_or_drilled(level):
    store = Store()
    match = store.get(add_match(recorded(Follower(level), level, 1, (5, 5))))
    reviewed = finish(reviews.review(store, match))
    assert reviewed.lost > 0
    assert {decision.assessment for decision in reviewed.decisions} <= {Assessment.SOUND, Assessment.TIP}
    assert ReviewStore(store).due(None) == []
    assert "You made no mistake." in replies.review(reviewed, match)["summary"]


@pytest.mark.parametrize(
    ("position", "move", "rule"),
    [
        (("9 9 Q", "", (11, 10)), "two more", Rule.ENOUGH_IS_ENOUGH),
        (("9 K 8", "", (5, 11)), "8", Rule.NOTHING_TO_LOSE),
        (("9 K 8", "", (5, 5)), "remainder", Rule.NOTHING_TO_LOSE),
        (("9 9 J", "H two more C two more", (0, 0)), "accept", Rule.WHEN_IT_RAISES_BACK),
        (("9 9 J", "H two more C fold H J C Q", (4, 4)), "9", Rule.KEEP_PUSHING),
        (("9 Q 7", "H 7 C 7", (11, 10)), "9", Rule.BEST_CARD_FIRST),
    ],
)
def test_a_costly_departure_is_told_its_rule_and_its_lesson(position, move, rule):
    reply = replies.verdict(verdict(*position, "master", move))
    assert (reply["right"], reply["teaching"]["assessment"]) == (False, "broke_rule")
    assert teaching.rule_title(rule) in reply["teaching"]["label"]
    assert replies.lessons(set())["lessons"][reply["teaching"]["lesson"] - 1]["title"] == teaching.rule_title(rule)


def test_against_beginner_the_lessons_do_not_bluff(letruc):
    for level, bluffs in [("beginner", False), ("master", True)]:
        advised = json.loads(letruc("advise", "10 10 J", "--score", "9-10", "--level", level, "--json").out)
        assert (advised["lessons"]["move"] == "two more") == bluffs


def test_an_exception_is_a_tip_for_one_who_keeps_the_rule_and_a_find_for_one_who_does_not():
    reviewed = review(recorded(Follower("master"), "novice", 1))
    tip = reviewed.assessed_as(Assessment.TIP)[0]
    position = positions.standalone(tip.view, "novice")
    kept, found = (replies.verdict(advice.remark(position, move)) for move in (tip.move, tip.best))
    assert (kept["right"], tip.grade is not None, kept["teaching"]["assessment"]) == (True, True, "tip")
    assert not {"cost", "mistake", "blunder"} & set(f"{kept['verdict']} {kept['teaching']['text']}".split())
    assert found["teaching"]["label"] == "Better than the rules!"
    assert replies.hint(position, advice.hint(position))["teaching"]["label"] == "An exception."


def test_throwing_a_round_away_is_named_however_safe_the_match():
    judged = verdict("9 Q 7", "H Q C Q", (6, 0), "beginner", "9")
    assert (judged.decision.grade, judged.decision.is_mistake) == (None, True)
    assert "Little hangs on this round" in teaching.tell_decision(judged.decision)


def test_a_drill_never_asks_what_only_the_sharks_lean_made_wrong():
    record = read_record(b"Le Truc record 2 Level shark Start 11-11 Round 1: H J A 8, C 9 8 7 H 8 C 7 H A C 9 H J C 8")
    store = Store()
    ReviewStore(store).save_review(add_match(record, "moved"), [Mistake(0, "cards", 0.243)], None)
    assert finish(practice.drill(store, None)).mistake is None
    assert ReviewStore(store).due(None) == []


def test_a_broken_rule_is_explained_by_its_own_move_when_a_third_was_best():
    judged = verdict("9 8 8", "", (5, 2), "club", "remainder")
    assert len({judged.decision.move, judged.decision.taught.move, judged.decision.best}) == 3
    reply = replies.verdict(judged)
    told = f"{reply['verdict']} {reply['reason']}"
    assert (move_name(judged.decision.taught.move) in told, move_name(judged.decision.best) in told) == (True, False)
    assert "only if" in reply["teaching"]["text"]


@pytest.mark.parametrize("level", ["beginner", "master"])
def test_a_remark_fits_a_phone_and_the_review_says_the_same(level):
    match = StoredMatch.of(recorded(Random(2), level, 2, (4, 4)))
    reviewed = finish(reviews.review(Store(), match))
    remarked = 0
    for decision, point in zip(reviewed.decisions, replies.review(reviewed, match)["points"], strict=True):
        if remark := advice.remark(positions.standalone(decision.view, level), decision.move):
            reply, parts = replies.verdict(remark), ("teaching", "verdict", "reason")
            assert [reply[part] for part in parts] == [point[part] for part in parts]
            assert len(reply["verdict"] + reply["reason"]) < 300
            remarked += 1
    assert remarked


@pytest.mark.parametrize("level", ["beginner", "club", "master"])
@pytest.mark.parametrize("moves", ["H 7 C 9 H 8 C 10", "H 9 C A H 8 C 7", "H 7 C 9"])
def test_no_move_is_best_above_master_never_does_this(level, moves):
    position = positions.typed("9 8 7", moves, (3, 3), level)
    shown = replies.why(advice.explain(position))
    silent = shown["moves"] if position.view.board.winner else shown["moves"][:1]
    assert not [line for move in silent for line in move["lines"] if "never does this" in line]


def test_where_nothing_matters_no_move_is_called_best():
    position = positions.typed("9 9 K", "H 9 C A H 9 C Q", (11, 11), "master")
    assert replies.hint(position, advice.hint(position))["headline"] == "Any move will do."
