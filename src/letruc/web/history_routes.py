"""The routes of past matches: their list and statistics, their records and their links."""

from letruc.computer import opponent_named
from letruc.service import challenges, history, links, table_state
from letruc.service.jobs import Job, then
from letruc.service.session import Session
from letruc.service.stats import statistics
from letruc.text import standings, transfers
from letruc.web import daily_routes, overviews, replies
from letruc.web.reply_types.general import MessageJson
from letruc.web.reply_types.history import ExportJson, FollowedJson, LinksJson, PastJson, PastMatchJson, StatisticsJson

HISTORY_PAGE = 100  # matches


def stats(session: Session) -> StatisticsJson:
    return overviews.statistics(statistics(session.store))


def past_matches(session: Session, before: int | None) -> PastJson:
    on_table = table_state.current_match(session).id
    whole = session.store.history()
    matches = history.matches_after(whole, before)
    rows: list[PastMatchJson] = [
        {
            **overviews.match_summary(match),
            "standing": standings.standing(match),
            "on_table": match.id == on_table,
            "has_notes": opponent_named(match.level).learns and match.is_finished,
        }
        for match in matches[:HISTORY_PAGE]
    ]
    return {
        "matches": rows,
        "more": len(matches) > HISTORY_PAGE,
        "damaged_note": standings.damaged_note(session.store.damaged_ids(whole)),
    }


def export(session: Session, match_id: int) -> ExportJson:
    made = history.export(session.find(match_id))
    return {"text": made.text, "name": made.file_name, "note": transfers.export_note(made)}


def export_all(session: Session) -> Job[ExportJson]:
    made = yield from history.export_all(session.store)
    return {"text": made.text, "name": made.file_name, "note": transfers.export_all_note(made)}


def upload(session: Session, data: bytes) -> Job[MessageJson]:
    report = yield from history.import_records(session.store, data)
    return {"message": " ".join(transfers.import_summary(report))}


def delete(session: Session, match_id: int) -> MessageJson:
    session.store.delete(match_id)
    return {"message": transfers.deleted(match_id)}


def share(session: Session, match_id: int) -> Job[LinksJson]:
    def reply(made: links.Links) -> LinksJson:
        return {"review": made.review, "challenge": made.challenge, "note": transfers.links_note(made)}

    return then(challenges.share(session.store, session.find(match_id)), reply)


def follow(session: Session, link: bytes) -> Job[FollowedJson]:
    found = links.follow(session.store, link)
    if not isinstance(found, links.Challenge):
        return {"id": found, "lines": [], "comparison": None, "has_played": False}
    compared = yield from challenges.compare_link(session.store, found)
    return {
        "id": None,
        "lines": daily_routes.describe_challenge(session, found),
        "comparison": replies.comparison(compared) if compared else None,
        "has_played": bool(compared and compared.own_role),
    }
