"""The daily match: starting it, scoring it by skill, and the calendar of the days played.

"Today" is always given by the front end, since it is the player's own date.
"""

import re
from bisect import bisect
from collections import Counter
from contextlib import suppress
from datetime import date
from enum import StrEnum
from itertools import count, takewhile
from typing import NamedTuple

from letruc.coach.categories import Grade
from letruc.coach.facts import GRADE_THRESHOLDS, MIN_GRADED_COST, RoundReview
from letruc.coach.review_json import VERSION
from letruc.computer import ComputerPlayer, computer_seed
from letruc.errors import LeTrucError
from letruc.game import GameManager
from letruc.i18n import _, short_date
from letruc.record import DealSet, Record
from letruc.rules import Replay, Score, match_winner
from letruc.saves.cache import cache_key
from letruc.saves.encoding import decode_moves, encode_moves
from letruc.saves.rows import StoredMatch
from letruc.saves.store import Store
from letruc.service import reviews
from letruc.service.jobs import Job
from letruc.service.session import Session
from letruc.strategy.levels import LEVELS

FIRST_DAY = date(2000, 1, 1)
SCORE_BANDS = (0.02, 0.05, 0.1, 0.2)


class Mark(StrEnum):
    """How much one round's moves gave away."""

    CLEAN = "clean"
    SLIP = "slip"
    BLUNDER = "blunder"


class DailyResult(NamedTuple):
    day: date
    score: Score
    lost: float  # the winning chance given away, as the review prints it
    marks: list[Mark]  # one for each round
    best_play: Score
    had_help: bool
    match_id: int | None  # None if the match has been deleted


class Calendar(NamedTuple):
    today: date
    played: dict[date, bool]  # for each day begun, whether it is finished
    streak: int
    best_streak: int
    spread: list[int]  # how many days scored under each of `SCORE_BANDS`, and then how many scored more


def parse_day(text: str) -> date:
    with suppress(ValueError):
        if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
            return date.fromisoformat(text)
    raise LeTrucError(_("{text} is not a date. Write year-month-day, as in 2026-03-31.", text=ascii(text[:20])))


def check_day(session: Session, day: date, today: date) -> None:
    """A later day is open if it has come for a friend, or was begun before a change of time zone."""
    deals = DealSet.of_day(day)
    session.store.check_attempts(deals)
    if day < FIRST_DAY:
        raise LeTrucError(_("The first daily match is that of {day}.", day=short_date(FIRST_DAY)))
    if day > today and not (session.first_attempt(deals) or session.store.best_effort.has_links(deals)):
        raise LeTrucError(
            _(
                "The match of {day} is not open yet. For you it is still {today}.",
                day=short_date(day),
                today=short_date(today),
            )
        )


def begin(session: Session, day: date, today: date) -> StoredMatch:
    check_day(session, day, today)
    return session.attempt(DealSet.of_day(day))


def is_finished(session: Session, day: date) -> bool:
    first = session.first_attempt(DealSet.of_day(day))
    return first is not None and first.is_finished


def finished_attempt(session: Session, day: date) -> StoredMatch:
    """The day's first, even if it is deleted or could not be saved."""
    first = session.first_attempt(DealSet.of_day(day))
    if not first or not first.is_finished:
        raise LeTrucError(_("You have not finished the match of {day}.", day=short_date(day)))
    return first


def first_result(session: Session, day: date) -> Job[DailyResult]:
    return _score(session.store, finished_attempt(session, day), day)


def calendar(store: Store, today: date) -> Calendar:
    """An unplayed today does not end the streak. Tomorrow counts too, if it was played in another time zone."""
    played = store.days_played()
    finished = {day.toordinal() for day, is_over in played.items() if is_over}

    def run(first: int, step: int = 1) -> int:
        return len(list(takewhile(finished.__contains__, count(first, step))))

    streak = run(today.toordinal() - 1, -1) + run(today.toordinal())
    best_streak = max((run(day) for day in finished if day - 1 not in finished), default=0)
    bands = Counter(bisect(SCORE_BANDS, round(lost, reviews.PRINTED_DIGITS)) for lost in store.daily_scores())
    return Calendar(today, played, streak, best_streak, [bands[band] for band in range(len(SCORE_BANDS) + 1)])


def best_play(store: Store, day: date) -> Job[Score]:
    """Where the best move each time leads, against the same deals and draws. It is kept as it goes."""
    level, start, seed = DealSet.of_day(day)
    key = cache_key("best play", VERSION, level, start, seed)
    so_far = Replay.from_seed(start, seed, decode_moves(store.cache.get(key) or ""))
    game = GameManager(None, ComputerPlayer(level, seed=computer_seed(seed)), seed=seed, resume=so_far)
    while (view := game.view()).moves:
        from letruc.coach.study import study_of  # not sooner, since it loads NumPy

        yield
        game.apply(next(iter(study_of(LEVELS[level], view).chances(view.board, view.hand))))
        game.play_on()
        moves = Record.of(level, seed, game.replay).moves
        store.cache.put(key, encode_moves(moves), is_saved=match_winner(game.score) is not None)
    return game.score


def _score(store: Store, match: StoredMatch, day: date) -> Job[DailyResult]:
    review = yield from reviews.review(store, match)
    lost, marks = reviews.rounded_account(review).lost, [_mark(one) for one in review.rounds]
    match_id = match.id if match.origin.is_listed else None
    return DailyResult(day, match.score, lost, marks, (yield from best_play(store, day)), match.had_help, match_id)


def _mark(reviewed: RoundReview) -> Mark:
    cost = sum(decision.cost for decision in reviewed.decisions)
    if cost >= GRADE_THRESHOLDS[Grade.BLUNDER]:
        return Mark.BLUNDER
    return Mark.SLIP if cost >= MIN_GRADED_COST else Mark.CLEAN
