"""A challenge from its acceptance to the reply: two results on the same deals, side by side."""

from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from letruc.coach.facts import Review
from letruc.saves.challenge_store import ChallengeStore
from letruc.saves.history_types import TOTAL_UNITS, MatchResult, Totals
from letruc.saves.rows import StoredMatch
from letruc.saves.store import Store
from letruc.service import links, reviews
from letruc.service.jobs import Job
from letruc.service.links import Challenge, Links
from letruc.service.session import Session
from letruc.strategy.file import StrategyFileError


class Role(Enum):
    CHALLENGER = auto()
    REPLIER = auto()


class Comparison(NamedTuple):
    level: str
    challengers: MatchResult
    repliers: MatchResult
    own_role: Role | None  # None if neither match is in this history, as in a group chat
    reply: str | None = None  # the link that the replier can send back


def share(store: Store, match: StoredMatch) -> Job[Links]:
    """A challenge carries the review's totals, so that its recipient has only their own match to review."""
    totals = None
    if match.is_finished and match.record.seed is not None:
        with suppress(StrategyFileError):  # the site may be offline, and the score is still worth sending
            totals = _totals((yield from reviews.review(store, match)))
    return links.share(match, totals)


def accept(session: Session, link: bytes) -> None:
    """Starts the challenge's match, or resumes it if the link has been accepted before."""
    challenge = links.read_challenge(link)
    for match in _answers_to(session.store, challenge, challenge.result):
        if not match.is_finished:
            session.resume(match.id or 0)
            return
    if match_id := session.attempt(challenge.deals).id:
        ChallengeStore(session.store.best_effort).add(match_id, challenge.result)


def senders_result(store: Store, match: StoredMatch) -> MatchResult | None:
    """None unless the match is played as a challenge."""
    return ChallengeStore(store.best_effort).senders_results().get(match.id or 0)


def compare_match(store: Store, match: StoredMatch, review: Review) -> Comparison | None:
    """For a finished match that was played as a challenge."""
    senders = senders_result(store, match)
    (level, start, seed, *_rest), own = match.record, MatchResult(match.score, _totals(review))
    if not senders or not match.is_finished or seed is None:
        return None
    return Comparison(level, senders, own, Role.REPLIER, links.write(Challenge(level, start, seed, own, senders)))


def compare_link(store: Store, challenge: Challenge) -> Job[Comparison | None]:
    """For a reply, or a challenge that the player has already finished."""
    first = challenge.in_reply_to
    for match in _answers_to(store, challenge, first or challenge.result):
        if match.is_finished and (not first or match.score == challenge.result.score):
            own = compare_match(store, match, (yield from reviews.review(store, match)))
            if not first or (own and own.repliers == challenge.result):  # else it is another friend's reply
                return own
    if not first:
        return None
    for match in _own_matches(store, challenge):
        if match.score == first.score:
            own_totals = _totals((yield from reviews.review(store, match)))
            if first.totals in (None, own_totals):  # a challenge of version 1 had none to send back
                return Comparison(challenge.level, first._replace(totals=own_totals), challenge.result, Role.CHALLENGER)
    return Comparison(challenge.level, first, challenge.result, None)


def _totals(review: Review) -> Totals:
    account = reviews.rounded_account(review)
    return Totals(round(account.luck * TOTAL_UNITS), round(account.lost * TOTAL_UNITS))


def _own_matches(store: Store, challenge: Challenge) -> list[StoredMatch]:
    """On the challenge's deals, oldest first. A link opens even if they cannot be read."""
    match_ids = ChallengeStore(store.best_effort).own_match_ids(challenge.terms)
    return list(filter(None, map(store.best_effort.find, match_ids)))


def _answers_to(store: Store, challenge: Challenge, senders: MatchResult) -> list[StoredMatch]:
    """The player's matches that were played as this challenge, oldest first."""
    return [match for match in _own_matches(store, challenge) if senders_result(store, match) == senders]
