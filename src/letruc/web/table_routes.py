"""The routes that play the match on the table, or put another there."""

from letruc.errors import LeTrucError
from letruc.i18n import _
from letruc.rules import Move, Seat, View
from letruc.saves.shark_store import SharkStore
from letruc.service import daily, opponent, table_state
from letruc.service.jobs import Job, then
from letruc.service.session import Session
from letruc.strategy.levels import SHARK
from letruc.text import shark_notes
from letruc.web import daily_routes, scenes
from letruc.web.friend_routes import deals_key, deals_of_key
from letruc.web.reply_types.general import EmptyJson, MessageJson
from letruc.web.reply_types.table import SharkNotesJson, TableJson


def legal_move(view: View, name: str) -> Move:
    legal = {str(move): move for move in view.moves}
    if name not in legal:
        raise LeTrucError(_("That move is not legal now. The legal moves: {moves}.", moves=", ".join(legal)))
    return legal[name]


def current(session: Session) -> TableJson:
    state, deals = table_state.table_state(session), session.table.match.record.deal_set
    standings = deals_key(deals) if state.winner and deals and session.store.best_effort.has_links(deals) else None
    return scenes.table(state, daily_routes.on_table(session), standings)


def make_move(session: Session, revision: str, move: str, finish: bool | None) -> TableJson:
    match = table_state.match_at(session, revision)
    session.table.play(legal_move(match.state.view(Seat.HUMAN), move), plays_out=bool(finish))
    return current(session)


def new_match(session: Session, level: str | None, coach: bool | None) -> TableJson:
    session.begin_next(level, coach)
    return current(session)


def switch_coach(session: Session, is_on: bool) -> TableJson:
    session.follow_last_played()
    session.table.switch_coach(is_on)
    return current(session)


def resume(session: Session, match_id: int) -> TableJson:
    session.resume(match_id)
    return current(session)


def attempt(session: Session, deals: str) -> TableJson:
    session.attempt(deals_of_key(deals))
    return current(session)


def daily_match(session: Session, day: str, today: str) -> TableJson:
    daily.begin(session, daily.parse_day(day), daily.parse_day(today))
    return current(session)


def prepare_round(session: Session) -> Job[EmptyJson]:
    """Readies the shark's strategy for this round, so that no move waits for it."""
    match = table_state.current_match(session)
    return then(opponent.round_strategy(session.store, match, match.state.round_number), lambda _strategy: {})


def notes(session: Session, match_id: int) -> SharkNotesJson | Job[SharkNotesJson]:
    match = session.find(match_id)
    if not match.is_finished or match.record.level != SHARK:
        return {"report": []}
    return then(opponent.observations(session.store, match), lambda seen: {"report": shark_notes.report(seen)})


def forget(session: Session) -> MessageJson:
    SharkStore(session.store).clear_memory()
    return {"message": shark_notes.forgotten()}
