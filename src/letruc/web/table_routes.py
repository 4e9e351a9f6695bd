"""The routes that play the match on the table, or put another there."""

from letruc.errors import LeTrucError
from letruc.i18n import _
from letruc.rules import Move, Seat, View
from letruc.saves.shark_store import SharkStore
from letruc.service import challenges, daily, opponent, table
from letruc.service.jobs import Job, then
from letruc.service.session import Session
from letruc.strategy.levels import SHARK
from letruc.text import shark_notes
from letruc.web import daily_routes, scenes
from letruc.web.reply_types.general import EmptyJson, MessageJson
from letruc.web.reply_types.table import SharkNotesJson, TableJson


def legal_move(view: View, name: str) -> Move:
    legal = {str(move): move for move in view.moves}
    if name not in legal:
        raise LeTrucError(_("That move is not legal now. The legal moves: {moves}.", moves=", ".join(legal)))
    return legal[name]


def current(session: Session, first_level: str | None = None) -> TableJson:
    if first_level:
        session.offer_first_level(first_level)
    return scenes.table(table.table_state(session), daily_routes.on_table(session))


def make_move(session: Session, revision: str, move: str, finish: bool | None) -> TableJson:
    match = table.match_at(session, revision)
    table.play_on(session, match, legal_move(match.state.view(Seat.HUMAN), move), finish=bool(finish))
    return current(session)


def new_match(session: Session, level: str) -> TableJson:
    session.begin(level)
    return current(session)


def resume(session: Session, match_id: int) -> TableJson:
    session.resume(match_id)
    return current(session)


def challenge(session: Session, link: bytes) -> TableJson:
    challenges.accept(session, link)
    return current(session)


def daily_match(session: Session, day: str, today: str) -> TableJson:
    daily.begin(session, daily.parse_day(day), daily.parse_day(today))
    return current(session)


def prepare_round(session: Session) -> Job[EmptyJson]:
    """Readies the shark's strategy for this round, so that no move waits for it."""
    match = table.current_match(session)
    return then(opponent.round_strategy(session.store, match, match.state.round_number), lambda _strategy: {})


def notes(session: Session, match_id: int) -> SharkNotesJson | Job[SharkNotesJson]:
    match = session.find(match_id)
    if match.record.level != SHARK or not match.is_finished:
        return {"report": []}
    return then(opponent.shark_observations(session.store, match), lambda seen: {"report": shark_notes.report(seen)})


def forget(session: Session) -> MessageJson:
    SharkStore(session.store).clear_memory()
    return {"message": shark_notes.forgotten()}
