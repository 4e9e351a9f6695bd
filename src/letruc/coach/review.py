"""Splits what happened in a match into luck and the cost of the player's moves."""

from letruc.coach.categories import Assessment
from letruc.coach.facts import Decision, Review, RoundReview
from letruc.coach.hints import judge, reason_for
from letruc.coach.study import after_reply, study_of
from letruc.rules import PlayedRound, Replay, Seat
from letruc.strategy.levels import RoundStrategy, chance_between_rounds


def review_match(level: str, replay: Replay, rounds: list[RoundReview]) -> Review:
    start = chance_between_rounds(level, replay.start)
    luck = sum((one.luck for one in rounds), 0.0)
    lost = sum((decision.cost for one in rounds for decision in one.decisions), 0.0)
    ungraded = sum((one.ungraded or 0.0 for one in rounds), 0.0)
    risked = sum((one.risked for one in rounds), 0.0)
    result = rounds[-1].result if rounds else start
    return Review(level, replay.score, start, luck, lost, risked, ungraded, result, rounds)


def review_round(strategy: RoundStrategy, played: PlayedRound, *, with_reasons: bool = True) -> RoundReview:
    """A round in which the computer departed from its strategy, as in a typed record, cannot be graded."""
    theirs = [transition for transition in played.transitions if transition.seat is Seat.COMPUTER]
    if any(one.move not in strategy.policy(one.before.view(Seat.COMPUTER)) for one in theirs):
        before, after = (chance_between_rounds(strategy.name, match.score) for match in (played.dealt, played.last))
        return RoundReview(played, 0.0, 0.0, after - before, after, [], {})
    reviewed = _grade_round(strategy, played)
    notable = [
        one for one in reviewed.decisions if with_reasons and (one.grade or one.assessment is not Assessment.SOUND)
    ]
    return reviewed._replace(reasons={one: reason_for(strategy, one) for one in notable})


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
