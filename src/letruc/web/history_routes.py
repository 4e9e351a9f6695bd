"""The routes of past matches: their list and statistics, and their records."""

from letruc.service import friends, history, table_state
from letruc.service.jobs import Job
from letruc.service.session import Session
from letruc.service.stats import statistics
from letruc.strategy.levels import SHARK
from letruc.text import past_matches as words
from letruc.text import transfers
from letruc.text.friends import sender
from letruc.web import overviews
from letruc.web.reply_types.general import MessageJson
from letruc.web.reply_types.history import ExportJson, PastJson, PastMatchJson, StatisticsJson

HISTORY_PAGE = 100  # matches


def stats(session: Session) -> StatisticsJson:
    return overviews.statistics(statistics(session.store))


def past_matches(session: Session, before: int | None) -> PastJson:
    on_table = table_state.current_match(session).id
    spoilers = session.store.spoilers()
    whole = session.store.history()
    matches = history.matches_after(whole, before)
    rows: list[PastMatchJson] = [
        {
            **overviews.match_summary(match),
            "standing": words.standing(match),
            "on_table": match.id == on_table,
            "is_spoiler": match.id in spoilers,
            "has_notes": match.level == SHARK and match.is_finished,
            "can_share": match.can_share,
        }
        for match in matches[:HISTORY_PAGE]
    ]
    return {
        "matches": rows,
        "more": len(matches) > HISTORY_PAGE,
        "damaged_note": words.damaged_note(session.store.damaged_ids(whole)),
    }


def export(session: Session, match_id: int) -> ExportJson:
    made = history.export(session, session.find(match_id))
    return {"text": made.text, "name": made.file_name, "note": transfers.export_note(made)}


def export_all(session: Session) -> Job[ExportJson]:
    made = yield from history.export_all(session.store)
    return {"text": made.text, "name": made.file_name, "note": transfers.export_all_note(made)}


def upload(session: Session, data: bytes) -> Job[MessageJson]:
    report = yield from history.import_records(session.store, data)
    opened = friends.open_links(session, report.links) if report.links.links else []
    return {"message": " ".join([*transfers.import_summary(report), *(line for one in opened for line in sender(one))])}


def delete(session: Session, match_id: int) -> MessageJson:
    session.store.delete(match_id)
    return {"message": transfers.deleted(match_id)}
