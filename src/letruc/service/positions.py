"""Finds the positions that the coach is asked about.

Each has a key, by which the page names it: `match/ID/MOVE` or `drill/ID/MOVE` in a stored match,
`lesson/NUMBER/PLACE`, or else `typed/LEVEL/SCORE/HAND/MOVES`. In a second try, `+MOVES` follows, with the round's
moves so far.
"""

import re

from letruc.coach.lessons import ExampleId, Lesson, examples_of
from letruc.errors import LeTrucError
from letruc.i18n import _
from letruc.rules import Score, Seat, View
from letruc.saves.notation.position import read_position
from letruc.saves.notation.tokens import parse_score
from letruc.saves.notation.writer import write_cards, write_moves
from letruc.saves.review_store import MistakeId
from letruc.saves.rows import StoredMatch
from letruc.saves.store import Store
from letruc.service.advice import Position
from letruc.service.jobs import Job, completed, then
from letruc.service.opponent import round_strategy
from letruc.service.session import Session
from letruc.service.table_state import find_human_move
from letruc.strategy.levels import LEVEL_NAMES, starts_as


class NoSuchPositionError(LeTrucError):
    def __init__(self) -> None:
        super().__init__(_("There is no such position."))


def standalone(view: View, level: str = "master") -> Position:
    """A position in no match."""
    key = "typed/{}/{}-{}/{}/{}".format(level, *view.score, write_cards(view.dealt), write_moves(view.board.history))
    return Position(level, starts_as(level), view, key)


def typed(hand: str, moves: str, score: Score, level: str = "master") -> Position:
    return standalone(read_position(hand, moves, score), level)


def of_lesson(asked: ExampleId) -> Position:
    return standalone(asked.example.view)._replace(key=_lesson_key(asked), example=asked)


def _lesson_key(asked: ExampleId) -> str:
    return f"lesson/{asked.lesson.value}/{asked.place}"


def match_key(match_id: int | None, move_number: int) -> str:
    return f"match/{match_id or 0}/{move_number}"


def drill_key(mistake: MistakeId) -> str:
    return f"drill/{mistake.match_id}/{mistake.move_number}"


def in_match(store: Store, match: StoredMatch, move_number: int) -> Job[Position]:
    for played in match.replay.rounds:
        for state in [*(transition.before for transition in played.transitions), played.last]:
            if state.move_number == move_number and (view := state.view(Seat.HUMAN)).moves:
                strategy = yield from round_strategy(store, match, played.number)
                key, made = match_key(match.id, move_number), find_human_move(match, move_number)
                played_then = made.move if made else None
                return Position(
                    match.record.level, strategy, view, key, played_then=played_then, fingerprint=match.fingerprint
                )
    raise NoSuchPositionError


def of_mistake(match: StoredMatch, mistake: MistakeId) -> Position:
    """The shark is taken as master, since a drill may ask only what the player could know."""
    if (made := find_human_move(match, mistake.move_number)) is None:
        raise NoSuchPositionError
    level = starts_as(match.record.level)
    return Position(level.name, level, made.before.view(Seat.HUMAN), drill_key(mistake), mistake, made.move)


def later_in_round(position: Position, view: View) -> Position:
    """Another position of the same round, as in a second try."""
    if view.board == position.view.board:
        return position
    key = f"{position.key.partition('+')[0]}+{write_moves(view.board.history)}"
    return Position(position.level, position.strategy, view, key, fingerprint=position.fingerprint)


def find(session: Session, key: str) -> Job[Position]:
    origin, is_later, moves = key.partition("+")

    def later(position: Position) -> Position:
        return later_in_round(position, read_position(write_cards(position.view.dealt), moves, position.view.score))

    return then(_find(session, origin), later) if is_later else _find(session, origin)


def _find(session: Session, key: str) -> Job[Position]:
    if found := re.fullmatch(r"(match|drill)/([0-9]{1,20})/([0-9]{1,9})", key):
        match, move_number = session.find(int(found[2])), int(found[3])
        if match.is_against_bot:
            raise NoSuchPositionError
        if found[1] == "drill":
            return completed(of_mistake(match, MistakeId(int(found[2]), move_number)))
        return in_match(session.store, match, move_number)
    if asked := next((one for lesson in Lesson for one in examples_of(lesson) if _lesson_key(one) == key), None):
        return completed(of_lesson(asked))
    found = re.fullmatch(r"typed/(\w+)/(.*)/(.*)/(.*)", key)
    if not found or found[1] not in LEVEL_NAMES or not (score := parse_score(found[2])):
        raise NoSuchPositionError
    return completed(typed(found[3], found[4], score, found[1]))
