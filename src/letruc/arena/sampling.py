"""Plays a few matches by a bot's `policy`, to see where it loses and whether its `choose` agrees."""

from textwrap import indent
from typing import NamedTuple

from letruc.analysis.schedule import result_of
from letruc.arena.checks import BotError, CheckedPlayer, checked_policy
from letruc.arena.loading import shared_instance
from letruc.arena.losses import CostlyChoice, costly_choices
from letruc.arena.pool import Pool
from letruc.arena.referee import seed_generators
from letruc.arena.worker import Heartbeat
from letruc.computer import ComputerPlayer, computer_seed
from letruc.computer.player import sample_move
from letruc.game import GameManager
from letruc.i18n import _
from letruc.rules import Event, Move, Score, Seat, View
from letruc.strategy.features import Policy
from letruc.text.names import typed_name
from letruc.text.position import describe_position

MATCHES = 100


class Sample(NamedTuple):
    graded: list[list[CostlyChoice]]  # by match
    contradiction: str | None  # the first


def sample_matches(pool: Pool, name: str, seat: Seat, level: str, start: Score, *, grades: bool) -> Sample:
    futures = [pool.submit(_play, name, seat, level, start, seed, grades) for seed in range(MATCHES)]
    samples = list(map(result_of, futures))
    contradictions = (sample.contradiction for sample in samples if sample.contradiction)
    return Sample([match for sample in samples for match in sample.graded], next(contradictions, None))


def _play(
    heartbeat: Heartbeat | None, name: str, seat: Seat, level: str, start: Score, seed: int, grades: bool
) -> Sample:
    seed_generators(seed)
    bot = _PolicyFollower(name, seat, seed)
    seats = {seat: bot, seat.other: ComputerPlayer(level, seed=computer_seed(seed))}
    bot.game = GameManager(seats[Seat.HUMAN], seats[Seat.COMPUTER], seed=seed, score=start)
    bot.game.play()
    return Sample([list(costly_choices(bot.game.replay, seat, level))] if grades else [], bot.contradiction)


class _PolicyFollower(CheckedPlayer):
    """Moves by the bot's policy, and asks its `choose` only to compare."""

    def __init__(self, name: str, seat: Seat, seed: int) -> None:
        super().__init__(name, shared_instance(name), seat)
        self._policy, self._seed = checked_policy(name, shared_instance(name)), seed
        self.contradiction: str | None = None

    def choose(self, view: View) -> Move:
        policy = self._policy(view) if len(view.moves) > 1 else {view.moves[0]: 1.0}
        self.contradiction = self.contradiction or self._compare(view, policy)
        return sample_move(policy, self._seed, view.move_number)

    def observe(self, event: Event) -> None:
        try:
            super().observe(event)
        except BotError as error:
            self.contradiction = self.contradiction or str(error)

    def _compare(self, view: View, policy: Policy) -> str | None:
        try:
            move = super().choose(view)
        except BotError as error:
            return str(error)
        if move in policy:
            return None
        position = indent(describe_position(view), "  ")
        return _(
            'Its choose plays "{move}", which its policy rules out:\n{position}',
            move=typed_name(move),
            position=position,
        )
