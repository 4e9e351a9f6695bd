"""Playing with friends: sharing an attempt, opening theirs, and the standings on one set of deals."""

from itertools import count
from typing import NamedTuple

from letruc.errors import LeTrucError
from letruc.i18n import _
from letruc.record import DealSet
from letruc.rules import Score, digest
from letruc.saves import transfer
from letruc.saves.history_types import HistoryEntry
from letruc.saves.link_store import LinkStore, StoredLink
from letruc.saves.links import TAGS, Figures, FoundLinks, SharedAttempt
from letruc.saves.rows import StoredMatch
from letruc.saves.store import Store
from letruc.service import reviews
from letruc.service.jobs import Job
from letruc.service.session import Session


class OpenedLink(NamedTuple):
    attempt: SharedAttempt
    id: int | None  # by which its moves can be watched, if it has any
    own_attempt: StoredMatch | None  # the player's first on those deals

    @property
    def has_played(self) -> bool:
        return self.own_attempt is not None and self.own_attempt.is_finished

    @property
    def is_own(self) -> bool:
        return self.own_attempt is not None and _is_own(self.attempt, self.own_attempt, None)


class Standing(NamedTuple):
    place: int | None  # shared by equal figures. None if there are no figures.
    name: str | None  # None for the player, and empty for a friend who gave none
    score: Score
    figures: Figures | None
    had_help: bool | None
    match_id: int | None = None  # of the player's own, for its review
    link_id: int | None = None  # of a friend's, likewise


def share(store: Store, match: StoredMatch) -> SharedAttempt:
    """Someone else's match goes on without a name, and not as a first attempt."""
    if match.is_against_bot:
        raise LeTrucError(_("A match against a bot has no link, since a friend could not play it. Send its record."))
    if not match.is_finished:
        raise LeTrucError(_("Only a finished match can be shared, since a link would give away the deals to come."))
    name = LinkStore(store.best_effort).name().name if match.is_own else ""
    tag = _tag(match.origin.played)
    return SharedAttempt(match.record, match.score, None, name, match.is_first_attempt, match.had_help, tag)


def open_links(session: Session, found: FoundLinks) -> list[OpenedLink]:
    """Keeps them, for the standings. That shows no card."""
    if not (links := found.links):
        raise next(iter(found.faults), LeTrucError(_("There is no Le Truc link in this, or it has been cut short.")))
    LinkStore(session.store).add(links)
    ids = LinkStore(session.store).ids(links)
    opened = []
    for link in links:
        attempt = link.attempts[0]
        own = session.first_attempt(deals) if (deals := attempt.record.deal_set) else None
        opened.append(OpenedLink(attempt, ids[link.text] if attempt.record.moves else None, own))
    return opened


def watch(store: Store, link_id: int) -> StoredMatch:
    """Adds a link's match to the history, as someone else's, so that it can be reviewed."""
    found = LinkStore(store).find(link_id)
    if not found or not (attempt := found.link.attempts[0]).record.moves:
        raise LeTrucError(_("There is no such link, or it came without its moves."))
    [merged] = transfer.merge(store, [HistoryEntry(attempt.record, attempt.score, attempt.record.fingerprint)])
    return store.get(merged.id)


def standings(session: Session, deals: DealSet) -> Job[list[Standing]]:
    """Every first attempt that is held on these deals, best play first. Empty until the player has finished theirs."""
    store, own = session.store, session.first_attempt(deals)
    if not own or not own.is_finished:
        return []
    own_figures = yield from _figures(store, own)
    rows: dict[object, Standing] = {
        None: Standing(None, None, own.score, own_figures, own.had_help, own.id if own.origin.is_listed else None)
    }
    for stored in sorted(LinkStore(store.best_effort).on_deals(deals)):  # as they were opened
        for attempt in stored.link.attempts:
            if attempt.is_first_attempt and not _is_own(attempt, own, own_figures):
                figures = yield from _figures_of_link(store, stored, attempt)
                link_id = stored.id if attempt.record.moves else None
                row = Standing(None, attempt.name, attempt.score, figures, attempt.had_help, None, link_id)
                # One attempt may have come in several links: again with a name, or as a challenge and a review.
                known = rows.setdefault(key := (attempt.tag, attempt.score, figures), row)
                rows[key] = row._replace(name=row.name or known.name, link_id=link_id or known.link_id)
    return _ranked(list(rows.values()), share(store, own).name)


def _ranked(rows: list[Standing], own_name: str) -> list[Standing]:
    """Ties are broken by what every player can see, so that all have the same order."""

    def order(row: Standing) -> tuple[object, ...]:
        luck, lost = row.figures or (0, 0)
        return not row.figures, lost, bool(row.had_help), luck, own_name if row.name is None else row.name, row.score

    places: dict[float, int] = {}
    return [
        row._replace(place=places.setdefault(row.figures.lost, place) if row.figures else None)
        for place, row in zip(count(1), sorted(rows, key=order))
    ]


def _figures(store: Store, match: StoredMatch) -> Job[Figures]:
    account = reviews.rounded_account((yield from reviews.review(store, match)))
    return Figures(account.luck, round(account.lost, reviews.PRINTED_DIGITS))


def _figures_of_link(store: Store, stored: StoredLink, attempt: SharedAttempt) -> Job[Figures | None]:
    if stored.figures or not attempt.record.moves:
        return stored.figures or attempt.figures
    figures = yield from _figures(store, StoredMatch.of(attempt.record))
    LinkStore(store.best_effort).save_figures(stored.id, figures)
    return figures


def _is_own(attempt: SharedAttempt, own: StoredMatch, own_figures: Figures | None) -> bool:
    if attempt.record.moves:  # a match that was shared before it could be saved had no tick yet
        return attempt.record.moves == own.record.moves and attempt.tag in (None, _tag(own.origin.played), _tag(0))
    # With only a score to go by, it is the player's if the deals were first dealt to them.
    return attempt.score == own.score and (
        attempt.figures == own_figures or bool(own.origin.counts_in_stats and not attempt.figures)
    )


def _tag(ended: int) -> int:
    return digest("tag", ended) % TAGS
