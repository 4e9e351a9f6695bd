"""A match as it is kept: its starting score, its deals and its moves."""

from collections.abc import Iterator
from hashlib import sha256
from typing import NamedTuple

from letruc.rules import Deal, Match, Move, Score


def fingerprint(seed: int) -> str:
    """Commits to a seed without giving it away."""
    return sha256(str(seed).encode()).hexdigest()[:32]


class Step(NamedTuple):
    before: Match
    move: Move
    after: Match


class Record(NamedTuple):
    level: str
    start: Score
    seed: int | None
    deals: tuple[Deal, ...] = ()
    moves: tuple[Move, ...] = ()

    def rounds(self) -> Iterator[tuple[Match, list[Step]]]:
        """Each round as it was dealt, with its moves. They come from the record, never from a player."""
        moves = iter(self.moves)
        match: Match | None = None
        for deal in self.deals:
            dealt = match = match.next_round(deal) if match else Match(deal, self.start)
            steps = []
            while not match.board.is_over and (move := next(moves, None)) is not None:
                steps.append(Step(match, move, match := match.after(move)))
            yield dealt, steps

    def score(self) -> Score:
        scores = [steps[-1].after.score for _, steps in self.rounds() if steps]
        return scores[-1] if scores else self.start
