"""Works out the figures of a match's last screen while the match is still being played."""

from letruc.saves.rows import StoredMatch
from letruc.saves.store import Store
from letruc.service import daily, reviews
from letruc.service.jobs import Job


def review_ahead(store: Store, match: StoredMatch) -> Job[int]:
    """Returns how many rounds are over, and so reviewed."""
    rounds = yield from reviews.review_finished_rounds(store, match)
    if match.day and rounds:
        yield from daily.best_play(store, match.day)
    return rounds
