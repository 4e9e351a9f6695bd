"""Reviews a match, keeps what the review found, and works through the matches that have none."""

from contextlib import suppress
from typing import NamedTuple

from letruc.coach import review_json
from letruc.coach.facts import Review, RoundReview
from letruc.rules import PlayedRound, match_winner
from letruc.saves.cache import cache_key
from letruc.saves.encoding import EncodedRecord
from letruc.saves.errors import DamagedMatchError
from letruc.saves.review_store import Mistake, ReviewStore, ReviewTotals
from letruc.saves.rows import StoredMatch
from letruc.saves.store import Store
from letruc.service.jobs import Job
from letruc.service.opponent import round_strategy, save_ledger
from letruc.strategy.levels import chance_between_rounds

PRINTED_DIGITS = 3  # a chance is printed to the nearest 0.1%


class Account(NamedTuple):
    """A review's sum, rounded so that it adds up as printed."""

    start: float
    luck: float
    mistakes_cost: float
    other_cost: float
    read_cost: float  # what the shark gained by reading the player, in moves that were no mistake
    risked: float
    ungraded: float
    result: float
    mistakes: int
    other_choices: int  # how many other moves were not forced

    @property
    def lost(self) -> float:
        return self.mistakes_cost + self.other_cost + self.read_cost


def review(store: Store, match: StoredMatch) -> Job[Review]:
    reviewed = yield from _review(store, match, is_kept=bool(match.id))
    if match.id:
        _save(store.best_effort, match, reviewed)
    return reviewed


def review_finished_rounds(store: Store, match: StoredMatch) -> Job[int]:
    """While the match goes on, so that its end need not wait. Nothing is shown, so it is no help. Returns how many."""
    finished = [played for played in match.replay.rounds if played.is_over]
    for played in finished:
        yield from _review_round(store, match, played, is_kept=bool(match.id))
    return len(finished)


def review_next_in_backlog(store: Store) -> Job[int]:
    """Reviews the newest match that waits, without crowding later ones out of the cache. Returns how many are left."""
    backlog = ReviewStore(store).backlog()
    for place, match_id in enumerate(backlog, start=1):
        with suppress(DamagedMatchError):  # it is named when the player opens or exports it
            if match := store.find_even_unlisted(match_id):
                _save(store, match, (yield from _review(store, match, is_kept=False)))
            return len(backlog) - place
    return 0


def rounded_account(review: Review) -> Account:
    """Each mistake's cost is rounded as it is printed everywhere else, and luck takes up what that leaves over."""
    mistakes = [one.cost for one in review.decisions if one.is_mistake]
    others = [one.cost - one.read_cost for one in review.decisions if not one.is_mistake and not one.is_forced]
    mistakes_cost, other_cost = _rounded(sum(map(_rounded, mistakes))), _rounded(sum(others))
    read_cost = _rounded(sum(one.read_cost for one in review.decisions))
    start, risked, ungraded, result = map(_rounded, (review.start, review.risked, review.ungraded, review.result))
    luck = _rounded(result - start + mistakes_cost + other_cost + read_cost - risked - ungraded)
    return Account(
        start, luck, mistakes_cost, other_cost, read_cost, risked, ungraded, result, len(mistakes), len(others)
    )


def _rounded(chance: float) -> float:
    return round(chance, PRINTED_DIGITS) + 0.0  # adding zero turns -0.0 into 0.0


def _review(store: Store, match: StoredMatch, *, is_kept: bool) -> Job[Review]:
    rounds = []
    for played in match.replay.rounds:
        rounds.append((yield from _review_round(store, match, played, is_kept=is_kept)))
    level, replay = match.record.level, match.replay
    start = chance_between_rounds(level, replay.start)
    luck = sum((one.luck for one in rounds), 0.0)
    lost = sum((decision.cost for one in rounds for decision in one.decisions), 0.0)
    ungraded = sum((one.ungraded or 0.0 for one in rounds), 0.0)
    risked = sum((one.risked for one in rounds), 0.0)
    return Review(
        level, replay.score, start, luck, lost, risked, ungraded, rounds[-1].result if rounds else start, rounds
    )


def _review_round(store: Store, match: StoredMatch, played: PlayedRound, *, is_kept: bool) -> Job[RoundReview]:
    """Worked out once. The earlier rounds are part of its name, since the shark's play follows from them."""
    record = match.record
    so_far = record._replace(
        seed=None, deals=record.deals[: played.number], moves=record.moves[: played.last.move_number]
    )
    key = cache_key("round", review_json.VERSION, *EncodedRecord.of(so_far))
    if text := store.cache.get(key):
        return review_json.from_json(text, played)
    from letruc.coach.review import review_round  # not sooner, since it loads NumPy

    yield
    strategy = yield from round_strategy(store, match, played.number)
    reviewed = yield from review_round(strategy, played)
    store.cache.put(key, review_json.to_json(reviewed), is_saved=is_kept and played.is_over)
    return reviewed


def _save(store: Store, match: StoredMatch, review: Review) -> None:
    from letruc.coach.themes import count_principles, theme_of

    choices = [decision for decision in review.decisions if not decision.is_forced]
    mistakes = [
        Mistake(one.view.move_number, theme_of(one.view, one.move, one.taught.move), one.cost, one.principle)
        for one in choices
        if one.is_mistake
    ]
    totals = None
    if match_winner(review.score):  # half a match would only flatter the statistics
        totals = ReviewTotals(review.luck, review.lost, len(choices), count_principles(choices))
    ReviewStore(store).save_review(match.id or 0, mistakes, totals)
    save_ledger(store, match)
