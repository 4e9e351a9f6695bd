"""One teacher: who keeps the principles is never told off, and the words of a note agree with its move."""

import json
import random
import re
from collections import Counter
from itertools import islice

import pytest
from helpers import FIRST_CARDS, FIXTURES, MOVES, Pupil, Random, add_match, as_match, read_record, recorded, review

from letruc import Call, Card, ComputerPlayer, GameManager, Seat
from letruc.coach.categories import Assessment
from letruc.coach.drills import second_try
from letruc.coach.facts import MIN_GRADED_COST
from letruc.coach.lessons import LESSON_OF_PRINCIPLE
from letruc.computer.shark.leaning import leaning
from letruc.computer.shark.memory import counts_of, learn
from letruc.saves.review_store import Mistake, ReviewStore
from letruc.saves.rows import StoredMatch
from letruc.saves.store import Store
from letruc.service import advice, positions, practice, reviews
from letruc.service.coaching import TipLimit
from letruc.service.jobs import finish
from letruc.service.stats import statistics
from letruc.strategy.levels import LEVELS, OFFERED
from letruc.strategy.playbook import Playbook, Principle
from letruc.terminal import coaching
from letruc.terminal.screen import Screen
from letruc.text.names import move_name
from letruc.text.teaching import principle_title
from letruc.web import replies

BLAME = re.compile(r"A mistake|went against|One thing to try|cost [\d.]+% of|mistakes? cost|due for a drill")
NAMED_MOVE = re.compile(r'"(Play the \w+|Two more\?|My remainder!|Accept|Fold)"')
BY_TITLE = {principle_title(principle): principle for principle in Principle}
HOLD_BACK = {
    Principle.RAISE_WITH_TOP_CARDS,
    Principle.AFTER_A_SPOILT_TRICK,
    Principle.NEARLY_HOME,
    Principle.ENOUGH_IS_ENOUGH,
}


def verdict(hand, moves, score, level, move):
    return advice.verdict(positions.typed(hand, moves, score, level), MOVES[move])


def words(reply):
    return f"{reply['note']['label']} {reply['note']['text']}".strip()


def human_positions(match):
    """Each with the move that was made there."""
    for played in match.replay.rounds:
        for made in played.transitions:
            if made.seat is Seat.HUMAN:
                yield finish(positions.in_match(Store(), match, made.before.move_number)), made.move


@pytest.mark.parametrize("level", OFFERED)
@pytest.mark.parametrize(
    ("seeds", "score"), [([1], (11, 10)), pytest.param([1, 2], (5, 5), marks=pytest.mark.slow)], ids=["few", "many"]
)
def test_a_pupil_is_never_told_off_by_any_screen(level, seeds, score, letruc, client):
    for seed in seeds:
        match_id, tips = add_match(recorded(Pupil(), level, seed, score)), TipLimit()
        remarks = [advice.remark(*asked, tips) for asked in human_positions(Store().get(match_id))]
        shown = [words(replies.verdict(remark)) for remark in remarks if remark]
        assert len(shown) <= 5
        shown += [letruc("review", match_id).text, json.dumps(client.ask("review", {"id": match_id}))]
        shown += [letruc("stats").text, json.dumps(client.ask("stats"))]
        assert not BLAME.findall(" ".join(shown))
    assert ReviewStore(Store()).due(None) == []
    assert not any(one.broken for one in statistics(Store()).principles)


def check_principle(text, view):
    """Whichever principle is named does say, in this position, what the words claim."""
    taught = Playbook().advise(view)
    for title, claim in re.findall(r'The principle "(.+?)" (says not to raise here|calls|says ".+?")', text):
        principle = BY_TITLE[title]
        if claim == "calls":
            assert (principle, taught.move is Call.REMAINDER) == (Principle.NOTHING_TO_LOSE, False)
        elif claim == "says not to raise here":
            assert (principle in HOLD_BACK, principle, type(taught.move)) == (True, taught.call_principle, Card)
        elif claim.startswith('says "Play'):
            assert (claim, principle) == (f'says "{move_name(taught.move)}"', taught.card_principle)
        else:
            assert (claim, principle) == (f'says "{move_name(taught.move)}"', taught.call_principle)
    assert not ("is a bluff" in text and '"Raise with top cards" says "Two' in text)


def check_argument(text, for_move, against):
    """Every comparison is between these two moves, and favours the first."""
    better, other = move_name(for_move), move_name(against)
    for pair in re.findall(r'"([^"]+)" (?:wins|loses) [^"]+ for "([^"]+)"', text):
        assert pair == (better, other)
    for pair in re.findall(r'"([^"]+)" (?:risks too much[^"]+|is as good as )"([^"]+)"', text):
        assert pair == (other, better)
    assert set(re.findall(r'"([^"]+)" (?:pays:|is a bluff|was better)', text)) <= {better}
    assert set(re.findall(r'"([^"]+)" does not pay', text)) <= {other}
    assert {f"Play the {card}" for card in re.findall(r"The (\w+) takes this trick", text)} <= {better}
    assert {f"Play the {card}" for card in re.findall(r"The (\w+) (?:does more|is better kept)", text)} <= {other}
    assert "Do not raise" not in text or isinstance(for_move, Card)


def check_hint(position, in_terminal):
    hint, taught = advice.hint(position), Playbook().advise(position.view).move
    reply = replies.hint(position, hint)
    text, is_exception = words(reply), max(hint.chances.values()) - hint.chances[taught] >= MIN_GRADED_COST
    assert text in in_terminal(coaching.draw_hint, hint)
    assert hint.is_indifferent or NAMED_MOVE.findall(reply["note"]["label"]) == [move_name(MOVES[reply["advised"]])]
    if not position.view.board.winner:
        assert (hint.move is not taught, "an exception" in text) == (is_exception, is_exception)
    check_argument(text, hint.move, hint.reason.other)
    check_principle(text, position.view)


def check_verdict(position, move, in_terminal):
    judged = advice.verdict(position, move)
    text, (better, other, *_) = words(replies.verdict(judged)), judged.reason
    assert text in in_terminal(coaching.draw_verdict, judged)
    assert move in (better, other)
    assert text.startswith("A mistake.") == bool(BLAME.search(text)) == judged.decision.is_mistake
    assert not text.startswith(("Right.", "Better")) or better is move
    assert not judged.decision.is_mistake or (better, other) == (Playbook().advise(position.view).move, move)
    check_argument(text, better, other)
    check_principle(text, position.view)
    return judged.decision.assessment


def random_positions(level):
    """No two alike, from all over the scoreboard, in rounds played well and badly. The shark has seen a match."""
    dice, seen, memory = random.Random(1), set(), ()
    for played in recorded(BestCard(), "club", 1).replay().rounds:
        memory = learn(memory, played.dealt.score, played.last.board)
    while True:
        score = dice.randrange(12), dice.randrange(12)
        strategy = LEVELS.get(level) or leaning(counts_of(memory), score, lean=50)
        for seed in dice.sample(range(10**6), 3):
            start = GameManager(None, None, seed=seed, score=score).view()
            for human in (Pupil(), Random(seed), Random(seed + 1), ComputerPlayer("club", seed=seed)):
                attempt = second_try(strategy, start, dice.randrange(10**6))
                while (view := attempt.view).moves:
                    if view not in seen:
                        seen.add(view)
                        yield advice.Position(level, strategy, view)
                    attempt.play(human.choose(view))


@pytest.mark.parametrize("level", OFFERED)
@pytest.mark.parametrize("least", [15, pytest.param(1000, marks=pytest.mark.slow)])
def test_the_move_the_reason_and_the_principle_agree_in_both_front_ends(level, least, capsys):
    def in_terminal(draw, shown):
        draw(Screen(), shown)
        return " ".join(capsys.readouterr().out.split())

    verdicts = Counter()
    for position in islice(random_positions(level), least):
        check_hint(position, in_terminal)
        verdicts.update(check_verdict(position, move, in_terminal) for move in position.view.moves)
    assert len(verdicts) >= (2 if least < 100 else 4)


@pytest.mark.parametrize(
    ("position", "told"),
    [
        (("10 10 Q", "", (0, 0), "beginner"), 'The principle "Bluff with the worst" says "Two more?".'),
        (("Q K 8", "", (2, 0), "master"), '"Play the Q".'),
        (("10 10 Q", "", (5, 10), "beginner"), "But this position is an exception. This opponent pays to see"),
        (("J K 7", "", (5, 9), "club"), "an exception. This opponent likes to keep its best card for later"),
    ],
)
def test_a_hint_advises_the_lessons_move_or_says_why_not(position, told):
    found = positions.typed(*position)
    assert told in words(replies.hint(found, advice.hint(found)))


@pytest.mark.parametrize(
    ("position", "move", "principle"),
    [
        (("9 9 Q", "", (11, 10)), "two more", Principle.ENOUGH_IS_ENOUGH),
        (("9 K 8", "", (5, 11)), "8", Principle.NOTHING_TO_LOSE),
        (("9 K 8", "", (5, 5)), "remainder", Principle.NOTHING_TO_LOSE),
        (("9 9 J", "H two more C two more", (0, 0)), "accept", Principle.WHEN_IT_RAISES_BACK),
        (("9 9 J", "H two more C fold H J C Q", (4, 4)), "9", Principle.KEEP_PUSHING),
        (("9 Q 7", "H 7 C 7", (11, 10)), "9", Principle.BEST_CARD_FIRST),
    ],
)
def test_a_mistake_is_told_its_principle_and_its_lesson(position, move, principle):
    note = replies.verdict(verdict(*position, "master", move))["note"]
    assert (note["label"], note["lesson"]) == ("A mistake.", LESSON_OF_PRINCIPLE[principle])
    assert note["text"].startswith(f'The principle "{principle_title(principle)}"')


def test_the_lessons_are_the_same_at_every_level(letruc):
    advised = [letruc("advise", "10 10 J", "--score", "9-10", "--level", level, "--json").out for level in OFFERED]
    assert [json.loads(one)["lessons"] for one in advised] == [{"move": "two more", "rule": "Bluff with the worst"}] * 4


def test_an_exception_is_a_tip_for_one_who_keeps_the_principle_and_a_find_for_one_who_does_not():
    kept, found = (
        words(replies.verdict(verdict("9 10 Q", "", (5, 10), "beginner", move))) for move in ("two more", "Q")
    )
    assert kept.startswith('No mistake, but a tip. The principle "Bluff with the worst" says "Two more?".')
    assert found.startswith("Better than the principles!")
    assert all("This opponent pays to see" in told for told in (kept, found))


def test_after_two_tips_only_one_that_matters_more_is_given():
    tips = TipLimit()
    costs = [0.05, 0.02, 0.03, 0.2, 0.1]
    assert [tips.admit(number, cost) for number, cost in enumerate(costs)] == [True, True, False, True, False]
    assert tips.admit(1, 0.02)  # as a second tab asks


def test_throwing_a_round_away_is_named_however_safe_the_match():
    judged = verdict("9 Q 7", "H Q C Q", (6, 0), "beginner", "9")
    assert (judged.decision.grade, judged.decision.is_mistake) == (None, True)
    assert "Little hangs on this round" in words(replies.verdict(judged))


def test_a_drill_never_asks_what_only_the_sharks_lean_made_wrong():
    record = read_record(b"Le Truc record 2 Level shark Start 11-11 Round 1: H J A 8, C 9 8 7 H 8 C 7 H A C 9 H J C 8")
    store = Store()
    ReviewStore(store).save_review(add_match(record, "moved"), [Mistake(0, "cards", 0.243, "start_low")], None)
    assert finish(practice.drill(store, None)).mistake is None
    assert ReviewStore(store).due(None) == []


class BestCard(Pupil):
    def choose(self, view):
        return Call.ACCEPT if view.offer else view.hand[-1]


@pytest.mark.slow
def test_what_the_shark_gains_by_reading_a_habit_is_no_mistake_on_any_screen(client):
    store = client.session.store
    for seed in (1, 2):  # so that it has learnt the habit
        client.session.begin("shark", seed, (8, 8))
        client.session.table.seat(BestCard()).play()
    match = store.save(as_match(client.session.table.match.record)).match
    reviewed, told = finish(reviews.review(store, match)), client.ask("review", {"id": match.id})
    read = [place for place, one in enumerate(reviewed.decisions) if one.is_read]
    assert {told["points"][place]["note"]["label"] for place in read} == {"The shark read you."}
    assert (
        dict(told["account_rows"])["The shark read you"] == f"{-sum(one.read_cost for one in reviewed.decisions):.1%}"
    )
    mistakes = reviewed.assessed_as(Assessment.MISTAKE)
    for one in mistakes:
        assert not advice.verdict(positions.standalone(one.view), one.move).is_right
    remarks = [advice.remark(*asked, TipLimit()) for asked in human_positions(match)]
    assert {one.decision for one in remarks if one and not one.is_right} == set(mistakes)
    assert sum(one.broken for one in statistics(store).principles) == len(ReviewStore(store).due(None)) == len(mistakes)


def test_a_mistake_is_explained_by_the_principles_move_when_a_third_was_best():
    judged = verdict("9 8 8", "", (5, 2), "club", "remainder")
    assert len({judged.decision.move, judged.decision.taught.move, judged.decision.best}) == 3
    told = words(replies.verdict(judged))
    assert (move_name(judged.decision.taught.move) in told, move_name(judged.decision.best) in told) == (True, False)


@pytest.mark.parametrize("level", ["beginner", "master"])
def test_a_remark_fits_a_phone_and_the_review_says_the_same(level):
    match = StoredMatch.of(recorded(Random(2), level, 2, (4, 4)))
    points = replies.review(finish(reviews.review(Store(), match)), match)["points"]
    remarks = [advice.remark(*asked, TipLimit()) for asked in human_positions(match)]
    for remark, point in zip(remarks, points, strict=True):
        if remark:
            brief = replies.verdict(remark, is_brief=True)
            assert (replies.verdict(remark)["note"], brief["note"]) == (point["note"], point["brief"])
            assert len(words(brief)) < 300
    assert any(remarks)


def test_a_second_try_with_the_better_move_is_set_beside_the_mistake(client):
    match_id = add_match(read_record((FIXTURES / "version-1.txt").read_bytes()))
    mistakes = finish(reviews.review(Store(), Store().get(match_id))).assessed_as(Assessment.MISTAKE)
    for mistake in mistakes:
        number, move = mistake.view.move_number, mistake.taught.move
        tried = client.ask("retry", {"key": f"match/{match_id}/{number}", "seed": 1, "moves": str(move)})["remark"]
        drilled = client.ask("answer", {"key": f"drill/{match_id}/{number}", "move": str(move)})
        assert words(tried) == words(drilled)
        check_argument(words(tried), move, mistake.move)
    assert len(mistakes) > 1


def test_a_first_match_ends_on_one_thing_done_well_and_one_to_try(letruc):
    letruc("--level", "beginner", "--seed", 3, "--score", "8-8", typed=FIRST_CARDS)
    shown = letruc("review").text
    assert not ("start with your lowest" in shown and "lesson 5: Play your best" in shown)
    assert re.search(r"In round \d+ you did well .* One thing to try, from lesson (\d+): .*\(Type lesson \1", shown)


def test_not_raising_earns_no_praise_when_the_round_decides_the_match_anyway(letruc):
    ended = letruc("--level", "beginner", "--seed", 7, "--score", "11-11", typed="9\n8\n8\n").text
    assert "wins the match" in ended
    assert "There is room to improve." in letruc("review").text


def test_a_review_offers_the_costliest_choices_of_one_who_made_no_mistake(client):
    reviewed = review(record := recorded(Pupil(), "master", 4))
    told = client.ask("review", {"id": add_match(record)})
    costliest = sorted(range(len(reviewed.decisions)), key=lambda place: -reviewed.decisions[place].cost)
    assert (told["well_done"], told["highlights"]) == ("You made no mistake.", costliest[:3])
    for place in told["highlights"]:
        point, decision = told["points"][place], reviewed.decisions[place]
        why = client.ask("why", {"key": point["key"], "move": point["move"]})
        assert f'"{move_name(decision.best)}" would have added' in words(point)
        assert (why["advised"], words(point) in words(why)) == (str(decision.best), True)


@pytest.mark.parametrize("level", ["beginner", "club", "master"])
@pytest.mark.parametrize("moves", ["H 7 C 9 H 8 C 10", "H 9 C A H 8 C 7", "H 7 C 9"])
def test_no_move_is_best_above_master_never_does_this(level, moves):
    position = positions.typed("9 8 7", moves, (3, 3), level)
    shown = replies.why(advice.explain(position))
    silent = shown["moves"] if position.view.board.winner else shown["moves"][:1]
    assert not [line for move in silent for line in move["lines"] if "never does this" in line]


def test_where_nothing_matters_no_move_is_called_best():
    position = positions.typed("9 9 K", "H 9 C A H 9 C Q", (11, 11), "master")
    assert replies.hint(position, advice.hint(position))["note"]["label"] == "Any move will do."
