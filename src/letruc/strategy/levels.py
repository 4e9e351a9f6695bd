"""The levels. Play, `verify` and the coach all read them here, so what is measured is what is played."""

import json
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple, Protocol

from letruc.rules import Board, Hand, Score, Seat, View, match_winner, seen_from
from letruc.strategy import heuristics, layout
from letruc.strategy.features import Features, Policy
from letruc.strategy.file import NodeStrategy, StrategyFile, decode

MASTER_PATH = Path(__file__).with_name("master.table")
MASTER_FILE = StrategyFile(MASTER_PATH)
COUNTER_PATH = Path(__file__).with_name("counter.table")
COUNTER_FILE = StrategyFile(COUNTER_PATH)
ODDS_PATH = Path(__file__).with_name("odds.json")

Odds = list[list[float]]  # the human's chance of the match, by the human's points and then the computer's


class RoundStrategy(Protocol):
    """What an opponent plays in one round."""

    @property
    def name(self) -> str:
        """The level whose odds value the rounds after this one."""

    @property
    def risk(self) -> float:
        """What a best response gains in this round over those odds."""

    def policy(self, view: View) -> Policy: ...

    def __hash__(self) -> int: ...


class Level(NamedTuple):
    """A strategy file, where it has an answer, and a heuristic everywhere else."""

    name: str
    heuristic: Callable[[Features, Hand], Policy]
    file: StrategyFile | None = None

    @property
    def risk(self) -> float:
        return 0.0

    def node_strategy(self, board: Board, score: Score) -> NodeStrategy | None:
        return self.file.node_strategy(board, score) if self.file else None

    def policy(self, view: View) -> Policy:
        board, hand, moves = view.board, view.hand, view.moves
        if not moves:
            raise ValueError("it is not this seat's turn")
        if len(moves) == 1:
            return {moves[0]: 1.0}
        score = seen_from(view.seat, view.score)
        if self.file and (node_strategy := self.file.node_strategy(board, score)):
            indexes = layout.hands(len(hand), self.file.ranks)
            codes, row = node_strategy.as_array(len(indexes)), layout.row(board, self.file.ranks)
            probabilities = decode([codes[row, indexes[hand], action] for action in range(node_strategy.width)])
            if any(probabilities):
                return {
                    move: probability
                    for move, probability in zip(layout.actions(board, hand), probabilities, strict=False)
                    if probability
                }
        features = Features.of(board, score)
        return self.heuristic(features, features.useful(hand))


LEVELS: Mapping[str, Level] = MappingProxyType(
    {
        "beginner": Level("beginner", heuristics.beginner),
        "novice": Level("novice", heuristics.novice),
        "club": Level("club", heuristics.club),
        "master": Level("master", heuristics.club, MASTER_FILE),
    }
)
COUNTER = Level("counter", heuristics.club, COUNTER_FILE)  # the shark's, against the principles; computer's seat only
DEFAULT_LEVEL = "master"  # for programs and scripts
FIRST_LEVEL = "beginner"  # a newcomer's opponent
SHARK = "shark"  # starts as master and adapts, so it has no fixed strategy here
LEVEL_NAMES = (*LEVELS, SHARK)
BOT = "bot"  # stands for the level in a record of any other player, whose strategy is unknown. It cannot be played.
RECORDED_NAMES = (*LEVEL_NAMES, BOT)
RETIRED = {"novice": "beginner"}  # each can still be played if asked for by name; its value is offered in its place
OFFERED = tuple(name for name in LEVEL_NAMES if name not in RETIRED)


def level_above(level: str) -> str | None:
    harder = OFFERED[OFFERED.index(RETIRED.get(level, level)) + 1 :]
    return harder[0] if harder else None


def starts_as(level: str) -> Level:
    """All that a player can know of how this level plays."""
    return LEVELS.get(level, LEVELS["master"])


def check_level(name: str) -> str:
    if not isinstance(name, str) or name not in LEVEL_NAMES:
        raise ValueError(f"unknown level {name!r}: choose {', '.join(OFFERED)}")
    return name


@cache
def _shipped_odds() -> dict[str, Odds]:
    odds: dict[str, Odds] = json.loads(ODDS_PATH.read_bytes())
    return odds


def game_value() -> Odds:
    """What the human can secure against any computer."""
    return _shipped_odds()["value"]


def best_response_odds(level: str) -> Odds:
    """What the human gets by perfect play against this level."""
    return _shipped_odds()[starts_as(level).name]


@cache
def chance_between_rounds(level: str, score: Score) -> float:
    """The human's chance by `best_response_odds`, at any score, including those that end the match."""
    winner = match_winner(score)
    return best_response_odds(level)[score[0]][score[1]] if winner is None else float(winner is Seat.HUMAN)
