"""The kinds of opponent: one that plays a fixed strategy, and the shark, which learns."""

from letruc.computer.shark import report
from letruc.computer.shark.memory import Memory, belief_of, sees_a_pupil, watchful
from letruc.computer.shark.state import Ledger, SharkState
from letruc.i18n import _
from letruc.rules import Board, Event, Score, Seat, add_points
from letruc.strategy.file import StrategyFile
from letruc.strategy.levels import COUNTER_FILE, LEVELS, MASTER_FILE, SHARK, RoundStrategy, check_level, starts_as

NEW_MEMORY = watchful()


class Opponent:
    """A level that plays one fixed strategy. It has no use for a memory or a ledger."""

    learns = False

    def __init__(self, level: str, memory: Memory = NEW_MEMORY, ledger: Ledger = ()) -> None:
        self.level = level

    @property
    def ledger(self) -> Ledger:
        """What it has worked out for each round, which is slow to do again."""
        return ()

    @property
    def must_think(self) -> bool:
        """Whether the next round's strategy has yet to be worked out."""
        return False

    def parts_consulted(self, *, ever: bool = False) -> list[tuple[StrategyFile, Seat]]:
        """Which seat's part of which strategy file it reads in the present round, or may ever read."""
        return [(file, Seat.COMPUTER)] if (file := starts_as(self.level).file) else []

    def strategy(self, score: Score) -> RoundStrategy:
        """What it plays in the present round, which began at this (human, computer) score."""
        return LEVELS[self.level]

    def check_seat(self, seat: Seat) -> None:
        """Raises ValueError if it cannot play there."""

    def observe(self, event: Event) -> None:
        """Hear of a move."""

    def observe_round(self, score: Score, board: Board) -> None:
        """Hear of a whole round at once. `score` is the one that it began at."""

    def observations(self) -> list[report.Observation]:
        """What it has noticed of the player in this match."""
        return []


class Shark(Opponent):
    """Follows the moves that it hears, round after round and match after match."""

    learns = True

    def __init__(self, level: str = SHARK, memory: Memory = NEW_MEMORY, ledger: Ledger = ()) -> None:
        super().__init__(level)
        self.state = SharkState(memory, ledger=ledger)
        self._score: Score | None = None  # at the start of the round that is being played, or is due
        self._is_mid_round = False

    @property
    def ledger(self) -> Ledger:
        return self.state.ledger

    @property
    def must_think(self) -> bool:
        return not self.state.has_worked_out_next_round

    def parts_consulted(self, *, ever: bool = False) -> list[tuple[StrategyFile, Seat]]:
        parts = [(MASTER_FILE, Seat.COMPUTER), (MASTER_FILE, Seat.HUMAN)]  # it weighs the human's play against master's
        counters = belief_of(self.state.memory) > 0 if ever else sees_a_pupil(self.state.memory)
        return [*parts, (COUNTER_FILE, Seat.COMPUTER)] if counters else parts

    def strategy(self, score: Score) -> RoundStrategy:
        return self._state_at(score).strategy(score)

    def check_seat(self, seat: Seat) -> None:
        if seat is Seat.HUMAN:
            raise ValueError(_("shark takes only the computer's seat. For the human's, choose master."))

    def observe(self, event: Event) -> None:
        board = event.board
        moves_made = len(board.history) + (event.move is None)  # the history lacks a card that lies face down
        if moves_made == 1:
            # If the last round never ended, its match was abandoned.
            self.state = SharkState(self.state.memory) if self._is_mid_round else self._state_at(event.score)
            self._score, self._is_mid_round = event.score, True
        elif board.is_over:
            self.observe_round(add_points(event.score, board.winner, -board.stake), board)

    def observe_round(self, score: Score, board: Board) -> None:
        self.state = self._state_at(score).after_round(score, board)
        self._score, self._is_mid_round = add_points(score, board.winner, board.stake), False

    def observations(self) -> list[report.Observation]:
        return report.observations(self.state)

    def _state_at(self, score: Score) -> SharkState:
        """An unexpected score means a new match, which keeps the memory and opens a new bank."""
        return self.state if self._score in (None, score) else SharkState(self.state.memory)


def opponent_named(level: str, memory: Memory = NEW_MEMORY, ledger: Ledger = ()) -> Opponent:
    """As it is at the start of a match."""
    kind = Opponent if check_level(level) in LEVELS else Shark
    return kind(level, memory, ledger)
