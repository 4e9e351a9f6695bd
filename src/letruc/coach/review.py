"""Splits what happened in a round into luck and the cost of the player's moves."""

from collections.abc import Generator

from letruc.coach.categories import Assessment
from letruc.coach.facts import Decision, RoundReview
from letruc.coach.hints import judge, reason_for
from letruc.coach.study import after_reply, study_of
from letruc.rules import PlayedRound, Seat
from letruc.strategy.levels import RoundStrategy, chance_between_rounds


def review_round(strategy: RoundStrategy, played: PlayedRound) -> Generator[None, None, RoundReview]:
    """Pauses after each slow part, so that a move can be answered meanwhile.

    A round in which the computer departed from its strategy, as in a typed record, cannot be graded.
    """
    theirs = [transition for transition in played.transitions if transition.seat is Seat.COMPUTER]
    if any(one.move not in strategy.policy(one.before.view(Seat.COMPUTER)) for one in theirs):
        before, after = (chance_between_rounds(strategy.name, match.score) for match in (played.dealt, played.last))
        return RoundReview(played, 0.0, 0.0, after - before, after, [], {})
    study_of(strategy, played.dealt.view(Seat.HUMAN))
    yield
    reviewed = _grade_round(strategy, played)
    for decision in reviewed.decisions:
        if decision.grade or decision.assessment is not Assessment.SOUND:
            yield
            reviewed.reasons[decision] = reason_for(strategy, decision)
    return reviewed


def _grade_round(strategy: RoundStrategy, played: PlayedRound) -> RoundReview:
    study = study_of(strategy, played.dealt.view(Seat.HUMAN))
    chance = study.chance_after_deal
    luck = chance - (chance_between_rounds(strategy.name, played.dealt.score) + strategy.risk)
    decisions: list[Decision] = []
    for transition in played.transitions:
        if transition.seat is Seat.HUMAN:
            decisions.append(judge(strategy, transition.before.view(Seat.HUMAN), transition.move))
            chance = decisions[-1].chance - decisions[-1].cost
            continue
        # Luck is worked out from the replies that were possible, not as what the other figures leave over.
        asked = decisions[-1].view.board, decisions[-1].view.hand, decisions[-1].move
        replies = study.replies(*asked)
        after = {reply: study.chance_at(*after_reply(*asked, reply)) for reply in replies}
        chance = after[transition.move]
        luck += chance - sum(share * after[reply] for reply, share in replies.items())
    if played.is_over:
        chance = chance_between_rounds(strategy.name, played.last.score)
    return RoundReview(played, luck, strategy.risk, None, chance, decisions, {})
