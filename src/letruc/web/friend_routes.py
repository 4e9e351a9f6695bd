"""The routes of links and standings. A request names a set of deals by its key."""

import re

from letruc.errors import LeTrucError
from letruc.i18n import _
from letruc.record import DealSet
from letruc.saves.link_store import LinkStore
from letruc.saves.links import MAX_NAME, scan_links, write_link
from letruc.saves.notation import cleanup, tokens
from letruc.service import daily, friends
from letruc.service.jobs import Job
from letruc.service.session import Session
from letruc.strategy.levels import LEVEL_NAMES
from letruc.text import daily as daily_words
from letruc.text import friends as words
from letruc.text.transfers import unread_links
from letruc.web.reply_types.friends import OpenedJson, ShareJson, StandingJson, StandingsJson, WatchedJson


def deals_key(deals: DealSet) -> str:
    return "{}/{}-{}/{}".format(deals.level, *deals.start, deals.seed)


def deals_of_key(key: str) -> DealSet:
    if (found := re.fullmatch(r"(\w+)/(.*)/(.*)", key)) and found[1] in LEVEL_NAMES:
        start, seed = tokens.parse_score(found[2]), tokens.parse_seed(found[3])
        if start and seed is not None:
            return DealSet(found[1], start, seed)
    raise LeTrucError(_("There is no such position."))


def share(session: Session, match_id: int | None, day: str | None, name: str | None) -> Job[ShareJson]:
    """A match, or a day's first attempt. A `name` is kept for all later links."""
    match = daily.finished_attempt(session, daily.parse_day(day)) if day else session.find(match_id or 0)
    if name is not None:
        LinkStore(session.store).set_name(name)
    attempt = friends.share(session.store, match)

    def job() -> Job[ShareJson]:
        lines = words.share_lines(attempt)
        if match.is_first_attempt and match.day:
            lines = daily_words.share_lines((yield from daily.first_result(session, match.day)), attempt.name)
        name = attempt.name if match.is_own else None
        link, note = write_link(attempt), words.share_note(attempt)
        return {"lines": lines, "link": link, "note": note, "name": name, "max_name": MAX_NAME}

    return job()


def follow(session: Session, text: bytes) -> OpenedJson:
    """All the links in the text are kept. The reply is about the deals of the last."""
    *others, last = friends.open_links(session, found := scan_links(cleanup.decode(text)))
    deals = last.attempt.record.deal_set
    senders = [opened for opened in (*others, last) if opened.attempt.record.deal_set == deals]
    lines = [line for opened in senders for line in words.sender(opened)] + unread_links(found)
    is_ranked = last.has_played and last.attempt.is_first_attempt
    return {
        "lines": lines if last.has_played else [*lines, *words.choice(last)],
        "deals": deals_key(deals) if deals else None,
        "has_played": last.has_played,
        "link": None if is_ranked else last.id,
    }


def watch(session: Session, link_id: int) -> WatchedJson:
    return {"id": friends.watch(session.store, link_id).id or 0}


def standings(session: Session, key: str) -> Job[StandingsJson]:
    deals = deals_of_key(key)
    rows = yield from friends.standings(session, deals)
    return {"note": words.standings_note(deals, rows), "rows": list(map(_row, rows))}


def _row(row: friends.Standing) -> StandingJson:
    place, name, lost, details = words.standing(row)
    return {
        "place": place,
        "name": name,
        "lost": lost,
        "details": details,
        "is_own": row.name is None,
        "match": row.match_id,
        "link": row.link_id,
    }
