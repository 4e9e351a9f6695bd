"""`ComputerPlayer`, who draws each move from its level's probabilities."""

import random

from letruc.computer.opponents import Opponent, opponent_named
from letruc.game import SEED_BITS, Player
from letruc.rules import Event, Move, View, digest, seen_from
from letruc.strategy.features import Policy
from letruc.strategy.levels import DEFAULT_LEVEL


class ComputerPlayer(Player):
    """Plays at one of the levels. Only the shark keeps any state: for the others, a seed and a view fix the move."""

    def __init__(self, level: str | Opponent = DEFAULT_LEVEL, *, seed: int | None = None) -> None:
        """In place of a level's name, it takes an opponent that has already seen some play."""
        self.opponent = level if isinstance(level, Opponent) else opponent_named(level)
        self.level = self.opponent.level
        # From the module `random`, so that a bot which borrows this class repeats when the arena seeds that.
        self._seed = random.getrandbits(SEED_BITS) if seed is None else seed

    def policy(self, view: View) -> Policy:
        """The moves that it might make, each with its probability."""
        self.opponent.check_seat(view.seat)
        return self.opponent.strategy(seen_from(view.seat, view.score)).policy(view)

    def choose(self, view: View) -> Move:
        return sample_move(self.policy(view), self._seed, view.move_number)

    def observe(self, event: Event) -> None:
        self.opponent.observe(event)


def computer_seed(match_seed: int | None) -> int:
    """The seed of the computer's choices in a match. It is a hash, so it says nothing of the deals."""
    return digest("computer", match_seed or 0)


def sample_move(policy: Policy, seed: int, move_number: int) -> Move:
    drawn = digest("move", seed, move_number) / 2**256
    for move, probability in policy.items():
        drawn -= probability
        if drawn < 0:
            return move
    return likeliest_move(policy)  # rounding left the probabilities just short of 1


def likeliest_move(policy: Policy) -> Move:
    return max(policy, key=policy.__getitem__)
