"""Where a bot loses: each of its choices in some matches is valued as the coach would, and the costs are grouped."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from letruc.arena.intervals import margin_of_mean
from letruc.coach.categories import Theme
from letruc.computer import opponent_named
from letruc.rules import Move, Replay, Seat, View
from letruc.strategy.playbook import Playbook, Principle

MIN_COST = 1e-9  # any less is rounding

_Key = TypeVar("_Key")


class CostlyChoice(NamedTuple):
    view: View
    move: Move
    best: Move
    cost: float  # in chance of the match
    kind: Theme

    @property
    def principle(self) -> Principle | None:
        """The one that it departs from, if any."""
        taught = Playbook().advise(self.view)
        return None if self.move is taught.move else taught.principle_against(self.move)


class Loss(NamedTuple, Generic[_Key]):
    key: _Key
    per_match: float
    costliest: CostlyChoice


class LossReport(NamedTuple):
    """Either list adds up to `per_match`, and has the costliest first."""

    level: str
    matches: int
    per_match: float
    margin: float | None  # of its 95% interval
    by_kind: list[Loss[Theme]]
    by_principle: list[Loss[Principle | None]]  # empty for the computer's seat, which the principles do not cover

    @classmethod
    def of(cls, level: str, seat: Seat, matches: Sequence[list[CostlyChoice]]) -> "LossReport":
        totals = [sum(choice.cost for choice in match) for match in matches]
        by_kind = _grouped(matches, lambda choice: choice.kind)
        by_principle = _grouped(matches, lambda choice: choice.principle) if seat is Seat.HUMAN else []
        margin = margin_of_mean(totals) if len(totals) > 1 else None
        return cls(level, len(matches), sum(totals) / len(matches), margin, by_kind, by_principle)


def _grouped(matches: Sequence[list[CostlyChoice]], key_of: Callable[[CostlyChoice], _Key]) -> list[Loss[_Key]]:
    groups: dict[_Key, list[CostlyChoice]] = defaultdict(list)
    for match in matches:
        for choice in match:
            groups[key_of(choice)].append(choice)
    losses = [
        Loss(key, sum(choice.cost for choice in group) / len(matches), max(group, key=lambda choice: choice.cost))
        for key, group in groups.items()
    ]
    return sorted(losses, key=lambda loss: -loss.per_match)


def costly_choices(replay: Replay, seat: Seat, level: str) -> Iterator[CostlyChoice]:
    """Of the seat that played this level."""
    from letruc.coach.study import Study  # not sooner, since they load NumPy into every worker
    from letruc.coach.themes import theme_of

    opponent = opponent_named(level)
    for played in replay.rounds:
        score = played.dealt.score
        study = Study(opponent.strategy(score), score, played.dealt.hands[seat], seat)
        for before, move, _after in played.transitions:
            if len((view := before.view(seat)).moves) > 1:
                chances = study.chances(view.board, view.hand)
                best = next(iter(chances))
                if (cost := chances[best] - chances[move]) > MIN_COST:
                    yield CostlyChoice(view, move, best, cost, theme_of(view, move, best))
        opponent.observe_round(score, played.last.board)
