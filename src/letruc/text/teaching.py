"""The coach's notes: each sets a hint or a move beside the principles. A front end draws a note whole."""

from typing import NamedTuple

from letruc.coach.categories import Assessment
from letruc.coach.facts import MIN_GRADED_COST, NEGLIGIBLE, Decision, Hint, is_negligible
from letruc.coach.lessons import LESSON_OF_PRINCIPLE, Lesson
from letruc.coach.reason_facts import Reason
from letruc.i18n import N_, _, percent
from letruc.rules import Call, Card, Move
from letruc.service.advice import Verdict
from letruc.strategy.playbook import Principle, TaughtMove
from letruc.text import course
from letruc.text.explanations import tell_habit, tell_reason
from letruc.text.names import move_name


class Note(NamedTuple):
    assessment: Assessment  # a hint that is an exception to the principles is a tip
    label: str  # a few words that name the case
    text: str
    lesson: Lesson | None = None  # one to take, after a mistake


def principle_title(principle: Principle) -> str:
    return course.title(LESSON_OF_PRINCIPLE[principle])


def on_hint(hint: Hint) -> Note:
    reason, taught = hint.reason, hint.taught
    told = tell_reason(reason.facts)
    if hint.is_indifferent:
        return Note(Assessment.SOUND, _("Any move will do."), told)
    message = N_('Best: "{move}".') if hint.cost < NEGLIGIBLE else N_('About as good as any: "{move}".')
    label = _(message, move=move_name(hint.move))
    if len(hint.chances) == 1 or hint.view.board.winner:
        return Note(Assessment.SOUND, label, told)
    if hint.move is taught.move:
        return Note(Assessment.SOUND, label, _join(told, _tell_principle(taught, reason.other)))
    return Note(Assessment.TIP, label, _join(told, _tell_exception(taught, hint.move), _tell_habit(reason)))


def on_advice(advice: Hint | Verdict) -> Note:
    return on_hint(advice) if isinstance(advice, Hint) else on_move(advice.decision, advice.reason)


def on_move(decision: Decision, reason: Reason | None, *, is_brief: bool = False) -> Note:
    """A brief note is for where room is short, and leaves the figures of the reason to "why"."""
    assessment, taught = decision.assessment, decision.taught
    if decision.is_forced:
        return Note(assessment, "", _("There was no choice."))
    told, habit = tell_reason(reason.facts) if reason and not is_brief else "", _tell_habit(reason)
    if assessment is Assessment.MISTAKE:
        text = _join(_tell_principle(taught, decision.move), _tell_mistake(decision), told)
        return Note(assessment, _("A mistake."), text, LESSON_OF_PRINCIPLE[decision.principle])
    if assessment is Assessment.FIND:
        gain = _("Your move wins the match {gain} more often.", gain=percent(-decision.departure_cost))
        text = _join(_tell_exception(taught, decision.move), habit, gain, told)
        return Note(assessment, _("Better than the principles!"), text)
    if reason and reason.better is decision.move:
        keeps_one = decision.move is taught.move and not decision.view.board.winner
        text = _join(_tell_principle(taught, reason.other) if keeps_one else "", told, _tell_cost(decision))
        return Note(Assessment.SOUND, _("Right."), text)
    if decision.is_read:
        excuse = _("You could not have known: it has changed its play to suit your habits.")
        return Note(assessment, _("The shark read you."), _join(excuse, habit, _tell_cost(decision), told))
    if assessment is Assessment.TIP:
        exception = "" if decision.best is taught.move else _tell_exception(taught, decision.best)
        return Note(assessment, _("No mistake, but a tip."), _join(exception, habit, _tell_cost(decision), told))
    return Note(assessment, _("A sound move."), _join(_tell_cost(decision), told))


def to_try(mistake: Decision) -> Note:
    """What to take from a mistake, in words that need no lesson first."""
    lesson = LESSON_OF_PRINCIPLE[mistake.principle]
    # One that says when to raise is turned round for a player who raised without it.
    if _is_needless_remainder(mistake.taught, mistake.move):
        text = _('Call "My remainder!" only if losing the round would lose the match anyway.')
    elif mistake.principle is Principle.RAISE_WITH_TOP_CARDS and isinstance(mistake.taught.move, Card):
        text = _("Without a top card (7 or 8) for each trick you still need, just play a card.")
    else:
        text = course.paragraphs(lesson)[0]
    return Note(Assessment.TIP, _("One thing to try, from lesson {number}:", number=lesson.value), text, lesson)


def _is_needless_remainder(taught: TaughtMove, move: Move) -> bool:
    return move is Call.REMAINDER and taught.principle_against(move) is Principle.NOTHING_TO_LOSE


def _tell_principle(taught: TaughtMove, other: Move) -> str:
    """The one that chooses the taught move over the other, and what it says."""
    if _is_needless_remainder(taught, other):
        message = N_(
            'The principle "{principle}" calls "My remainder!" only if losing the round would lose the match anyway.'
        )
    elif isinstance(taught.move, Card) and isinstance(other, Call):
        message = N_('The principle "{principle}" says not to raise here.')
    else:
        message = N_('The principle "{principle}" says "{move}".')
    return _(message, principle=principle_title(taught.principle_against(other)), move=move_name(taught.move))


def _tell_exception(taught: TaughtMove, better: Move) -> str:
    raise_or_card = Call.TWO_MORE if better is Call.REMAINDER else better  # here one raise counts as any other
    return _join(_tell_principle(taught, raise_or_card), _("But this position is an exception."))


def _tell_habit(reason: Reason | None) -> str:
    return tell_habit(reason.habit) if reason and reason.habit else ""


def _tell_cost(decision: Decision) -> str:
    """Of a move that was no mistake, so in words that do not blame."""
    if decision.move is decision.best:
        message = N_('"{move}" was the best move.')
    elif is_negligible(decision.cost, decision.round_worth):
        message = N_('"{move}" was as good as any move.')
    elif decision.cost < NEGLIGIBLE:
        message = N_('"{move}" was fine: "{best}" was only a little better.')
    else:
        message = N_('"{best}" would have added {cost} to your chance of the match.')
    return _(message, move=move_name(decision.move), best=move_name(decision.best), cost=percent(decision.cost))


def _tell_mistake(decision: Decision) -> str:
    """It points to the principle's move, even where a third was better still."""
    if not decision.grade:
        message = N_('Little hangs on this round, but "{taught}" does much better in it than "{move}".')
    elif decision.taught_cost < MIN_GRADED_COST:
        message = N_('"{move}" cost {cost} of winning chance: "{taught}" was better.')
    else:
        message = N_('"{move}" cost {cost} of winning chance beside perfect play, and "{taught}" only {rest}.')
    cost, rest = percent(decision.cost), percent(decision.taught_cost)
    return _(message, move=move_name(decision.move), taught=move_name(decision.taught.move), cost=cost, rest=rest)


def _join(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
