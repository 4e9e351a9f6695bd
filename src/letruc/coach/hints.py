"""Advice on one decision, before it or after it."""

from letruc.coach.categories import Assessment
from letruc.coach.facts import MIN_GRADED_COST, Decision, Hint, Prospect, is_negligible
from letruc.coach.habits import habit_behind
from letruc.coach.lookahead import Lookahead
from letruc.coach.reason_facts import RaiseFails, Reason, Replies
from letruc.coach.reasons import costliest_alternative, facts_between, warning_against_raise
from letruc.coach.study import UngradableError, study_of
from letruc.rules import Card, Move, View
from letruc.strategy.levels import RoundStrategy, starts_as
from letruc.strategy.playbook import Playbook


def judge(strategy: RoundStrategy, view: View, move: Move) -> Decision:
    """The one verdict on a move. It is a mistake only if it also is against what the player can know of the level."""
    decision, known = _judge(strategy, view, move), starts_as(strategy.name)
    if strategy is known or not (decision.is_mistake or decision.grade):
        return decision
    try:
        as_known = _judge(known, view, move)
    except UngradableError:  # the opponent has already made a move that its level never makes
        return decision._replace(is_excused=True, read_cost=decision.cost)
    if decision.is_mistake and as_known.is_mistake:
        return decision
    return decision._replace(is_excused=True, read_cost=max(decision.cost - as_known.cost, 0.0))


def _judge(strategy: RoundStrategy, view: View, move: Move) -> Decision:
    study, taught = study_of(strategy, view), Playbook().advise(view)
    chances = study.chances(view.board, view.hand)
    best, chance = next(iter(chances)), max(chances.values())
    cost, taught_cost = chance - chances[move], chance - chances[taught.move]
    return Decision(view, move, best, chance, cost, taught, taught_cost, study.round_worth(view.stake))


def hint(strategy: RoundStrategy, view: View) -> Hint:
    """Advises the taught move, unless another is clearly better or the round is decided."""
    study, taught = study_of(strategy, view), Playbook().advise(view)
    chances = study.chances(view.board, view.hand)
    best = next(iter(chances))
    if chances[best] - chances[taught.move] >= MIN_GRADED_COST:
        reason = _reason(strategy, view, best, taught.move, has_habit=_has_habits(strategy))
    else:
        move = best if view.board.winner else taught.move
        reason = _reason(strategy, view, move, costliest_alternative(view, chances, move))
    warning = warning_against_raise(study, view, reason.better, reason.other)
    return Hint(view, chances, taught, reason._replace(facts=[*reason.facts, *warning]))


def reason_for(strategy: RoundStrategy, decision: Decision, earlier: Move | None = None) -> Reason:
    """Sets the move beside one other. `earlier` is the move that was made here in a match, if this is a second look."""
    view, move, taught = decision.view, decision.move, decision.taught.move
    chances = study_of(strategy, view).chances(view.board, view.hand)
    if decision.is_mistake:
        return _reason(strategy, view, taught, move)
    if earlier is not None and chances[move] > chances[earlier]:
        return _reason(strategy, view, move, earlier)
    if decision.assessment is Assessment.FIND:
        return _reason(strategy, view, move, taught, has_habit=_has_habits(strategy))
    if decision.grade or (earlier is not None and not is_negligible(decision.cost, decision.round_worth)):
        is_tip = decision.assessment is Assessment.TIP
        has_habit = decision.is_read or (is_tip and _has_habits(strategy))
        return _reason(strategy, view, decision.best, move, has_habit=has_habit)
    return _reason(strategy, view, move, costliest_alternative(view, chances, move))


def _reason(strategy: RoundStrategy, view: View, better: Move, other: Move, *, has_habit: bool = False) -> Reason:
    study = study_of(strategy, view)
    facts = facts_between(study, view, better, other)
    if habit := habit_behind(study, view, better, other) if has_habit else None:
        facts = [fact for fact in facts if not isinstance(fact, Replies | RaiseFails)]  # the habit gives those figures
    return Reason(better, other, facts, habit)


def _has_habits(strategy: RoundStrategy) -> bool:
    """A solved strategy has none to exploit."""
    return starts_as(strategy.name).file is None


def prospects(strategy: RoundStrategy, view: View) -> list[Prospect]:
    """Of every move, best first."""
    study = study_of(strategy, view)
    lookahead = Lookahead(study)
    return [lookahead.prospect(view, move) for move in study.chances(view.board, view.hand)]


def their_best(strategy: RoundStrategy, view: View) -> dict[Card, float]:
    """The chance that each card is the best that the computer still holds."""
    chances = dict.fromkeys(Card, 0.0)
    for hand, chance in study_of(strategy, view).their_hands(view.board, view.hand).items():
        chances[hand[-1]] += chance
    return chances
