"""Each figure that a reason cites is worked out again from the rules core and the level's own `policy`."""

import math
import random
import re
from collections import Counter, defaultdict

import pytest
from helpers import MOVES, Random

from letruc import Call, Card, ComputerPlayer, GameManager, Seat
from letruc.analysis.infosets import deal_chances
from letruc.coach.facts import MIN_GRADED_COST
from letruc.coach.habits import habit_behind
from letruc.coach.hints import hint, judge, prospects, reason_for, their_best
from letruc.coach.reason_facts import (
    AtStake,
    BreakEven,
    HabitKind,
    KeepCard,
    Measure,
    MoveComparison,
    PlainFact,
    RaiseFails,
    RaisePays,
    Replies,
    StakeEffect,
    TakesTrick,
    Tie,
)
from letruc.coach.reasons import facts_between
from letruc.coach.study import study_of
from letruc.rules import Match, add_points
from letruc.saves.notation.position import read_position
from letruc.strategy import layout
from letruc.strategy.levels import LEVELS, Level, chance_between_rounds
from letruc.text.explanations import tell_reason

ME, IT = Seat


class Near(float):
    """Equal to whatever differs from it only by the order of a sum."""

    def __eq__(self, other):
        return self.real == pytest.approx(other, abs=1e-9) if isinstance(other, float) else other == self.real


def positions(level, rounds):
    """The human's decisions in first rounds from all over the scoreboard, played well and badly."""
    for seed in rounds:
        dice = random.Random(seed)
        human = Random(seed) if seed % 3 == 0 else ComputerPlayer("master" if seed % 3 == 1 else "club", seed=seed)
        score = dice.randrange(12), dice.randrange(12)
        game = GameManager(human, ComputerPlayer(level.name, seed=seed + 1), seed=seed, score=score)
        while True:
            if game.turn is ME:
                yield game.view()
            if game.step().board.is_over:
                break


def worlds(level, view):
    """Every match that looks like this view, with its chance."""
    hands, weights = layout.hands(3), {}
    for theirs, place in hands.items():
        match, weight = Match((view.dealt, theirs), view.score), deal_chances(8)[hands[view.dealt], place]
        for seat, move in view.board.history:
            if weight and seat is IT:
                weight *= level.policy(match.view(IT)).get(move, 0)
            if weight:
                match = match.after(move)
        if weight:
            weights[match] = weight
    return {match: weight / sum(weights.values()) for match, weight in weights.items()}


def play_out(level, view, move, may_raise=True):
    """The chance of each (first reply, winner, stake), with the coach's best moves afterwards."""
    study, endings = study_of(level, view), defaultdict(float)

    def walk(match, weight, first):
        board = match.board
        if board.is_over:
            endings[first, board.winner, board.stake] += weight
        elif board.turn is ME:
            ranked = study.chances(board, match.hands[ME])
            best = next(move for move in ranked if may_raise or isinstance(move, Card))
            walk(match.after(best), weight, first or "none")
        else:
            for reply, share in level.policy(match.view(IT)).items():
                walk(match.after(reply), weight * share, first or reply)

    for match, weight in worlds(level, view).items():
        walk(match.after(move), weight, None)
    return endings


def wins_on_cards(level, view, move):
    return sum(share for (_, winner, _), share in play_out(level, view, move, may_raise=False).items() if winner is ME)


def check_figures(level, view):
    for prospect in prospects(level, view):
        endings, by_ending, by_reply = play_out(level, view, prospect.move), Counter(), Counter()
        for (reply, *ending), chance in endings.items():
            by_ending[tuple(ending)] += chance
            by_reply[reply] += chance
        assert prospect.endings == pytest.approx(dict(by_ending))
        if prospect.replies:
            assert prospect.replies == pytest.approx(dict(by_reply))
        if prospect.wins_if_played is not None:
            won = sum(
                chance for (reply, winner, _), chance in endings.items() if winner is ME and reply is not Call.FOLD
            )
            assert prospect.wins_if_played == pytest.approx(won / (1 - by_reply[Call.FOLD]))
    best = dict.fromkeys(Card, 0.0)
    for match, weight in worlds(level, view).items():
        best[match.hands[IT][-1]] += weight
    assert their_best(level, view) == pytest.approx(best)


def check_reason(level, view, played):
    def worth(winner, stake):
        return chance_between_rounds(level.name, add_points(view.score, winner, stake))

    every = {prospect.move: prospect for prospect in prospects(level, view)}
    for prospect in every.values():  # the endings were found forwards, and the chance backwards
        assert sum(share * worth(*ending) for ending, share in prospect.endings.items()) == pytest.approx(
            prospect.chance
        )
    best, other = next(iter(every.values())), every[played]
    facts = facts_between(study_of(level, view), view, best.move, played)
    mine, theirs = view.score

    def at_least(prospect, seat, points):
        return sum(share for (winner, stake), share in prospect.endings.items() if winner is seat and stake >= points)

    def takes(card):
        """How often the card takes this trick."""
        return math.fsum(
            weight * share
            for match, weight in worlds(level, view).items()
            for reply, share in level.policy(match.after(card).view(IT)).items()
            if reply < card
        )

    for fact in facts:
        if isinstance(fact, MoveComparison | Tie):
            assert (fact.better, fact.other) == (best.move, played)
        match fact:
            case Tie(_, _, wins):
                assert best.chance - other.chance < 0.0005
                assert wins is None or [best.wins, other.wins] == pytest.approx([wins, wins], abs=0.01)
            case PlainFact.STAKE_IS_IDLE:
                assert (worth(ME, view.stake), worth(IT, view.stake)) == (1, 0)
            case PlainFact.PLAYS_DIFFERENTLY:
                assert (worth(ME, view.stake), worth(IT, view.stake)) == (1, 0)
                assert best.replies or other.replies
                assert best.wins > other.wins or best.loses < other.loses
            case PlainFact.MATCH_WON | PlainFact.MATCH_LOST:
                assert [one.chance for one in every.values()] == pytest.approx(
                    [float(fact is PlainFact.MATCH_WON)] * len(every)
                )
            case PlainFact.BETTER_SCORE:
                assert best.wins <= other.wins + 1e-9
                assert best.mean_stake(ME) < other.mean_stake(ME)
            case PlainFact.ROUND_SETTLED:
                assert (view.board.winner is not None, other.chance) == (True, pytest.approx(best.chance))
            case PlainFact.ROUND_WON:
                assert (best.loses, best.mean_stake(ME) > other.mean_stake(ME)) == (0, True)
            case PlainFact.ROUND_LOST:
                assert (best.wins, best.mean_stake(IT) < other.mean_stake(IT)) == (0, True)
            case MoveComparison(Measure.ROUND_WINS, _, _, share, other_share):
                assert best.wins == Near(share) > Near(other_share) == other.wins
            case MoveComparison(Measure.ROUND_WINS_ON_CARDS, _, _, share, other_share):
                assert Near(share) > Near(other_share)
                if view.tricks:  # the first trick takes too long
                    assert Near(share) == pytest.approx(wins_on_cards(level, view, best.move))
                    assert Near(other_share) == pytest.approx(wins_on_cards(level, view, played))
            case PlainFact.LATER_RAISES:
                assert len(view.tricks) < 2
            case MoveComparison(Measure.ROUND_LOSSES, _, _, share, other_share):
                assert best.loses == Near(share) < Near(other_share) == other.loses
            case MoveComparison(Measure.BIG_WINS, _, _, share, other_share, points, ends_match):
                assert ends_match == (mine + points >= 12)
                assert at_least(best, ME, points) == Near(share) > Near(other_share) == at_least(other, ME, points)
                assert worth(ME, points) > worth(ME, view.stake)
            case MoveComparison(Measure.BIG_LOSSES, _, _, share, other_share, points, ends_match):
                assert ends_match == (theirs + points >= 12)
                assert at_least(best, IT, points) == Near(share) < Near(other_share) == at_least(other, IT, points)
                assert worth(IT, points) < worth(IT, view.stake)
            case TakesTrick(card, share, other_share):
                assert card == best.move > played
                assert takes(card) == Near(share) > Near(other_share) == takes(played)
            case KeepCard(card, _, is_safe):
                assert best.move < card == played
                assert not is_safe or best.loses == 0
            case BreakEven(share, needed):
                level_at = Near(needed) * worth(ME, view.offer) + (1 - Near(needed)) * worth(IT, view.offer)
                assert level_at == pytest.approx(every[Call.FOLD].chance)
                assert Near(share) == pytest.approx(wins_on_cards(level, view, Call.ACCEPT))
                assert (Near(share) > Near(needed)) == (best.move is Call.ACCEPT)
            case AtStake(StakeEffect.FREE, _, stake):
                assert theirs + stake >= 12
                assert view.offer or mine + stake < 12  # or the stake would be worth nothing
                assert best.move is not Call.FOLD
            case AtStake(StakeEffect.USELESS, _, stake):
                assert (mine + stake >= 12, bool(best.replies)) == (True, False)
            case PlainFact.NO_RISK:
                assert (best.loses, bool(best.replies)) == (0, True)
            case RaisePays(call, share):
                assert call is best.move
                assert best.wins_if_played == Near(share) > 0.5
            case RaiseFails(call, folds, share):
                assert call is played
                assert Near(folds) == other.replies.get(Call.FOLD, 0.0)
                assert other.wins_if_played == Near(share) < 0.5
            case Replies(call, folds, accepts, raises, is_bluff):
                shares = [every[call].replies.get(reply, 0) for reply in (Call.FOLD, Call.ACCEPT, Call.TWO_MORE)]
                assert [Near(folds), Near(accepts), Near(raises)] == shares
                assert not is_bluff or (folds > 0 and best.wins > other.wins)
            case AtStake(StakeEffect.FOLD_GIVES_ROUND | StakeEffect.FOLD_GIVES_TRICK):
                assert (view.board.after_call(Call.FOLD).winner is IT) == (fact.effect is StakeEffect.FOLD_GIVES_ROUND)
            case _:
                wins, loses = worth(ME, view.offer) == 1, worth(IT, view.offer) == 0
                assert wins == (fact.effect is not StakeEffect.LOSS_ENDS_IT)
                assert loses == (fact.effect in (StakeEffect.LOSS_ENDS_IT, StakeEffect.FOR_THE_MATCH))
    assert 1 <= len(facts) <= 2
    assert not re.search(r"\b(\d+|[JQKA])[ ,:]+(\d|[JQKA]\b)", tell_reason(facts)), tell_reason(facts)


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
@pytest.mark.parametrize("rounds", [range(4), pytest.param(range(4, 150), marks=pytest.mark.slow)], ids=["few", "many"])
def test_a_reason_is_true_and_argues_for_the_advice(level, rounds):
    for number, view in enumerate(positions(level, rounds)):
        for played in list(hint(level, view).chances)[1:]:
            check_reason(level, view, played)
        if number % 30 == 3:
            check_figures(level, view)


@pytest.mark.parametrize(
    ("hand", "moves", "score", "best", "told"),
    [
        ("9 10 7", "H 9 C 8 H two more C two more", (0, 0), "fold", "your 10 must win a trick.*the round for 2"),
        ("J 8 7", "H 8 C Q H two more C accept", (0, 0), "J", "the 7 kept.*a raise in the last trick risks nothing"),
        ("K 8 8", "H two more C two more", (10, 4), "accept", "win takes the match at either.*10-8 in place of 10-6"),
        ("9 7 7", "H 9 C A H 7 C 9 H two more C two more", (0, 0), "two more", "pays: if the computer plays on"),
        ("J A 8", "", (11, 11), "A", r"The 8 does more in a later trick.*loses the round 30\.7%.*31\.5%"),
        ("J J A", "H A C 7", (8, 5), "J", "does not pay: the computer folds"),
        ("9 9 K", "H 9 C A H 9 C Q", (11, 11), "K", "nothing that you do matters"),
    ],
)
def test_the_real_reason(hand, moves, score, best, told):
    decision = judge(LEVELS["master"], read_position(hand, moves, score), MOVES[best])
    reason = tell_reason(reason_for(LEVELS["master"], decision).facts)
    assert decision.best is decision.move
    assert re.search(told, reason), reason


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
def test_a_hint_before_a_card_warns_of_a_raise_that_would_be_a_mistake(level):
    warned = 0
    for view in positions(level, range(4)):
        advice = hint(level, view)
        if isinstance(advice.move, Card) and Call.TWO_MORE in view.moves:
            cost = advice.chances[advice.move] - advice.chances[Call.TWO_MORE]
            assert cost > 0 or PlainFact.DO_NOT_RAISE not in advice.reason.facts
            if cost >= MIN_GRADED_COST:
                assert advice.reason.other is Call.TWO_MORE or advice.reason.facts[-1] is PlainFact.DO_NOT_RAISE
                warned += 1
    assert warned or level.name == "beginner"  # against whom few moves cost enough for a grade


def test_at_eleven_all_a_raise_is_argued_from_the_computers_cards_and_not_from_the_stake():
    def rattled(features, hand):
        """Accepts every raise, and then throws its cards lowest first."""
        if features.offer:
            return {Call.ACCEPT: 1.0}
        return {hand[0] if features.stake > 1 else hand[-1]: 1.0}

    level, view = Level("club", rattled), read_position("Q K 7", "H 7 C 7", (11, 11))
    assert judge(level, view, Card.KING).best is Call.TWO_MORE
    facts = facts_between(study_of(level, view), view, Call.TWO_MORE, Card.KING)
    assert facts[-1] is PlainFact.PLAYS_DIFFERENTLY
    assert not re.search("risks nothing|pays|points", tell_reason(facts))
    check_reason(level, view, Card.KING)


def test_a_mistake_that_costs_next_to_nothing_is_not_called_as_good_as_the_principle():
    level, view = LEVELS["beginner"], read_position("9 Q 7", "H Q C Q", (10, 0))
    decision = judge(level, view, Card.NINE)
    assert (decision.is_mistake, decision.cost < 0.0005) == (True, True)
    assert re.search('"Two more." wins the round', tell_reason(reason_for(level, decision).facts))


@pytest.mark.parametrize("level", [LEVELS["beginner"], LEVELS["club"]], ids=["beginner", "club"])
def test_a_habit_is_one_that_the_level_has(level):
    def how_often(view, move, does):
        return sum(
            weight * share
            for match, weight in worlds(level, view).items()
            for reply, share in level.policy(match.after(move).view(IT)).items()
            if does(reply, match.hands[IT])
        )

    kinds = set()
    for view in [*positions(level, range(3)), read_position("9 10 7", "H two more C two more", (0, 0))]:
        best, *others = hint(level, view).chances
        for habit in filter(None, (habit_behind(study_of(level, view), view, best, other) for other in others)):
            keeps = view.offer or how_often(view, view.hand[0], lambda card, hand: card < hand[-1])
            top = sum(weight for match, weight in worlds(level, view).items() if match.hands[IT][-1] >= Card.EIGHT)
            can_raise = habit.call in view.moves
            folds = can_raise and how_often(view, habit.call, lambda reply, _: reply is Call.FOLD)
            assert habit.share == pytest.approx(
                {
                    HabitKind.PAYS_TO_SEE: 1 - folds,
                    HabitKind.FOLDS: folds,
                    HabitKind.RAISES_BACK: can_raise and how_often(view, habit.call, lambda to, _: to is Call.TWO_MORE),
                    HabitKind.RAISES_BACK_STRONG: top,
                    HabitKind.RAISES_BACK_WEAK: 1 - top,
                    HabitKind.KEEPS_BEST_CARD: keeps,
                    HabitKind.SPENDS_BEST_CARD: 1 - keeps,
                }[habit.kind]
            )
            assert habit.share >= 0.25
            kinds.add(habit.kind)
    assert len(kinds) >= 3


def test_fewer_points_can_be_worth_more_against_club():
    club, view = LEVELS["club"], read_position("9 10 7", "H remainder C fold", (3, 11))
    assert chance_between_rounds("club", (4, 11)) > chance_between_rounds("club", (5, 11))
    assert facts_between(study_of(club, view), view, judge(club, view, Call.TWO_MORE).best, Call.TWO_MORE) == [
        PlainFact.BETTER_SCORE
    ]
