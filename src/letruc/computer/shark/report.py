"""What the shark noticed in a match, counted from the cards on the table, so that the player can check it."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from letruc.computer.shark.memory import sees_a_pupil
from letruc.computer.shark.model import human_moves
from letruc.computer.shark.state import SeenRound, SharkState
from letruc.rules import Board, Call, Hand, Seat, View
from letruc.strategy.heuristics import round_chance
from letruc.strategy.layout import RAISES
from letruc.strategy.playbook import Playbook

MIN_OCCASIONS = 4  # fewer show no habit
MIN_SHARE = 0.75  # of the occasions


class Habit(Enum):
    LEADS_BEST = auto()
    LEADS_WORST = auto()
    NEVER_RAISES = auto()
    RAISES_HONESTLY = auto()
    BLUFFS = auto()
    FOLDS = auto()
    NEVER_FOLDS = auto()


class Tally(NamedTuple):
    times: int
    occasions: int

    @classmethod
    def of(cls, outcomes: Sequence[bool]) -> "Tally":
        return cls(sum(outcomes), len(outcomes))

    @property
    def opposite(self) -> "Tally":
        return Tally(self.occasions - self.times, self.occasions)

    @property
    def is_habit(self) -> bool:
        return self.occasions >= MIN_OCCASIONS and self.times >= MIN_SHARE * self.occasions


class SeenHabit(NamedTuple):
    habit: Habit
    seen: Tally
    answered: Tally  # how often the shark made the move that answers it


class SeenPupil(NamedTuple):
    by_the_book: Tally  # of the player's choices, in rounds whose cards were all shown
    countered: Tally  # of the rounds
    spent_better_card: Tally  # its own second card in those rounds, after the player took the first trick
    is_convinced: bool  # still, at the end of the match


Observation = SeenHabit | SeenPupil


def observations(state: SharkState) -> list[Observation]:
    """The principles explain all of a pupil's habits, so no others are listed with them."""
    if sees_a_pupil(state.memory) or any(seen.saw_a_pupil for seen in state.rounds):
        return [_pupil(state)]
    return [habit for habit in _habits([seen.board for seen in state.rounds]) if habit.seen.is_habit]


def _pupil(state: SharkState) -> SeenPupil:
    is_countered = [
        seen.saw_a_pupil and entry.lean > 0 for seen, entry in zip(state.rounds, state.ledger, strict=False)
    ]
    countered = [seen.board for seen, is_so in zip(state.rounds, is_countered, strict=True) if is_so]
    behind = [
        board.cards_shown(Seat.COMPUTER) for board in countered if _is_shown(board) and board.takers[0] is Seat.HUMAN
    ]
    return SeenPupil(
        Tally.of([is_taught for seen in state.rounds if _is_shown(seen.board) for is_taught in _taught(seen)]),
        Tally.of(is_countered),
        Tally.of([second > last for _first, second, last in behind if second is not last]),
        sees_a_pupil(state.memory),
    )


def _taught(seen: SeenRound) -> Iterator[bool]:
    for before, hand, move in human_moves(seen.board, _dealt(seen.board, Seat.HUMAN)):
        if len((view := View(Seat.HUMAN, hand, seen.score, 0, before)).moves) > 1:
            yield move is Playbook().advise(view).move


def _habits(boards: list[Board]) -> list[SeenHabit]:
    shown = [board for board in boards if _is_shown(board)]
    own_replies, human_replies = _replies(boards, Seat.COMPUTER), _replies(boards, Seat.HUMAN)
    own_folds = Tally.of([reply is Call.FOLD for reply in own_replies])
    own_raises = Tally.of([reply is Call.TWO_MORE for reply in own_replies])
    folds = Tally.of([reply is Call.FOLD for reply in human_replies])
    quiet_rounds = Tally.of([not any(trick.calls for trick in board.tricks) for board in boards])
    bluffs = Tally.of([is_bluff for board in shown for is_bluff in _bluffs(board, Seat.HUMAN)])
    own_bluffs = Tally.of([is_bluff for board in shown for is_bluff in _bluffs(board, Seat.COMPUTER)])
    return [
        SeenHabit(Habit.LEADS_BEST, _leads(shown, Seat.HUMAN, -1), _leads(shown, Seat.COMPUTER, 0)),
        SeenHabit(Habit.LEADS_WORST, _leads(shown, Seat.HUMAN, 0), _leads(shown, Seat.COMPUTER, -1).opposite),
        SeenHabit(Habit.NEVER_RAISES, quiet_rounds, quiet_rounds),
        SeenHabit(Habit.RAISES_HONESTLY, bluffs.opposite, own_folds),
        SeenHabit(Habit.BLUFFS, bluffs, own_folds.opposite),
        SeenHabit(Habit.FOLDS, folds, own_raises),
        SeenHabit(Habit.NEVER_FOLDS, folds.opposite, own_bluffs.opposite),
    ]


def _is_shown(board: Board) -> bool:
    return all(trick.cards for trick in board.tricks)


def _dealt(board: Board, seat: Seat) -> Hand:
    return tuple(sorted(board.cards_shown(seat)))


def _leads(shown: list[Board], seat: Seat, place: int) -> Tally:
    """How often the seat's first card was the one in this place of its hand."""
    return Tally.of([board.cards_shown(seat)[0] is _dealt(board, seat)[place] for board in shown])


def _replies(boards: list[Board], seat: Seat) -> list[Call]:
    """To the other seat's raises. The human makes the first call of a trick, and the seats then take turns."""
    first = 1 if seat is Seat.COMPUTER else 2
    return [reply for board in boards for trick in board.tricks for reply in trick.calls[first::2]]


def _bluffs(board: Board, seat: Seat) -> Iterator[bool]:
    """For each of the seat's raises in a round whose cards were all shown: whether its hand was the weaker kind."""
    for number, trick in enumerate(board.tricks):
        hand = tuple(sorted(board.cards_shown(seat)[number:]))
        is_weak = round_chance(seat, board.takers[:number], 0, hand) < 0.5
        yield from (is_weak for call in trick.calls[seat::2] if call in RAISES)
