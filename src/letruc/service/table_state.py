"""The table as a page is shown it. Each request first catches up with whatever other windows have played."""

from typing import NamedTuple

from letruc.errors import LeTrucError
from letruc.i18n import _
from letruc.record import fingerprint
from letruc.rules import Card, Hand, Seat, SeenMove, Transition, View
from letruc.saves.rows import StoredMatch
from letruc.saves.store import StaleMatchError
from letruc.service.session import Session
from letruc.service.table import automatic_move
from letruc.strategy.levels import level_above


class FinishedRound(NamedTuple):
    view: View  # the human's, at its end
    their_hand: Hand  # as dealt


class TableState(NamedTuple):
    """All that the human may see of the match. Nothing in it leads to a hidden card."""

    id: int | None
    revision: str  # names this state of this match
    level: str
    view: View
    round_number: int
    since_last_choice: list[SeenMove]  # the human's last move that took thought, and all that followed it
    last_round: FinishedRound | None
    fingerprint: str
    seed: int | None  # once the match is over
    winner: Seat | None
    next_level: str | None
    warning: str | None  # why moves are not being saved
    is_first_visit: bool
    is_coached: bool


def next_level(match: StoredMatch) -> str | None:
    """A win earns the next level up."""
    return level_above(match.record.level) if match.state.winner is Seat.HUMAN else None


def current_match(session: Session) -> StoredMatch:
    """The match last played, in whichever window, with the human to move."""
    match = session.follow_last_played()
    if match.state.board.turn is Seat.COMPUTER:  # the program was stopped between two moves
        session.table.play(None)
    return session.table.match


def match_at(session: Session, revision: str, *, may_be_over: bool = False) -> StoredMatch:
    """A request names the revision that it answers, so that a move cannot be played twice."""
    match = current_match(session)
    if revision not in (_revision(match), _revision(match._replace(id=None))):  # it may just have been stored
        raise StaleMatchError(_("The match has moved on since this page was drawn."))
    if match.is_finished and not may_be_over:
        raise LeTrucError(_("The match is over."))
    return match


def table_state(session: Session) -> TableState:
    match = current_match(session)
    state, seed = match.state, match.record.seed or 0
    finished = [played for played in match.replay.rounds[-2:] if played.is_over][-1:]
    return TableState(
        id=match.id,
        revision=_revision(match),
        level=match.record.level,
        view=state.view(Seat.HUMAN),
        round_number=state.round_number,
        since_last_choice=[transition.seen for transition in _since_last_choice(match)],
        last_round=next(
            (FinishedRound(one.last.view(Seat.HUMAN), one.dealt.hands[Seat.COMPUTER]) for one in finished), None
        ),
        fingerprint=fingerprint(seed),
        seed=seed if state.winner else None,
        winner=state.winner,
        next_level=next_level(match),
        warning=session.table.autosave.warning,
        is_first_visit=match.id is None and session.is_first_visit(),
        is_coached=match.is_coached,
    )


def find_human_move(match: StoredMatch, move_number: int | None) -> Transition | None:
    """With no number, the latest."""
    made = (transition for played in reversed(match.replay.rounds) for transition in reversed(played.transitions))
    return next((one for one in made if one.seat is Seat.HUMAN and move_number in (None, one.before.move_number)), None)


def _since_last_choice(match: StoredMatch) -> list[Transition]:
    made = [transition for played in match.replay.rounds[-2:] for transition in played.transitions]
    choices = [
        place
        for place, one in enumerate(made)
        if one.seat is Seat.HUMAN and not (isinstance(one.move, Card) and automatic_move(one.before.view(Seat.HUMAN)))
    ]
    return made[choices[-1] :] if choices else []


def _revision(match: StoredMatch) -> str:
    record = match.record
    return f"{match.id or 0}-{fingerprint(record.seed or 0)[:8]}-{len(record.moves)}"
