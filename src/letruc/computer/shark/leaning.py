"""Leaning: `master`'s strategy, shifted toward the best response to the shark's model of the player."""

from functools import cache, lru_cache

import numpy as np

from letruc.analysis.best_response import BestResponse
from letruc.analysis.infosets import Floats, InfoSets, initial_infosets
from letruc.analysis.strategies import Strategy, heuristic_probabilities, level_strategy
from letruc.computer.shark.model import Counts, OpponentModel, Situation
from letruc.computer.shark.strategy import MASTER, NodeStrategies, SharkStrategy
from letruc.rules import TARGET, Board, Hand, Score, Seat
from letruc.strategy import layout
from letruc.strategy.features import Features, Policy, sensible_moves
from letruc.strategy.levels import chance_between_rounds

REACH_SMOOTHING = 0.5  # damps the shift where the player seldom goes, which would add risk and gain little
# What the lean is multiplied by, for each trick. It is highest where a little risk was found to gain most.
CARD_LEAN_WEIGHTS, ANSWER_LEAN_WEIGHTS = (0.5, 1.0), (3.0, 3.0, 1.0)
MAX_LOG_FACTOR = 20.0  # caps the exponent, so that none of master's moves becomes impossible
ROUNDS_PER_POINT = 0.8  # an estimate of the rounds left, for each point that the leader still needs
MIN_CHANCE_KEPT = 0.85  # the floor of `_chance_kept_per_round`
NEW_MOVE_WEIGHT = 0.2  # the weight of sensible moves that master never makes, which come in only where they gain

_master_strategy = level_strategy(MASTER)


def leaning(counts: Counts, score: Score, lean: int) -> SharkStrategy:
    """Each of master's probabilities, times exp(lean * the move's advantage against the model)."""
    walk = _StrategyBuilder(counts, score, lean, _chance_kept_per_round(counts, score))
    walk.chance(initial_infosets(Seat.COMPUTER, layout.RANKS), Board())
    return SharkStrategy(walk.node_strategies)


class _StrategyBuilder(BestResponse):
    """Works backward through the round in the computer's seat, and shifts `master`'s strategy at each decision."""

    def __init__(self, counts: Counts, score: Score, lean: int, kept: float) -> None:
        def players_chance(later: Score) -> float:
            rounds_left = ROUNDS_PER_POINT * max(TARGET - max(later), 0)
            return float(chance_between_rounds(MASTER.name, later) * kept**rounds_left)

        super().__init__(_model_strategy(counts), score, lambda later: 1 - players_chance(later))
        self._lean = lean
        self.node_strategies: NodeStrategies = {}

    def value_of(self, board: Board, infosets: InfoSets, reach: Floats) -> Floats:
        if winner := board.winner:  # the round is settled, and no shift could gain anything
            return infosets.marginalise(reach) * self.payoff(winner, board.stake)
        return self.walk_from(board, infosets, reach)

    def choose(self, board: Board, infosets: InfoSets, reach: Floats, values: list[Floats]) -> Floats:
        if board.offer is None and len(board.tricks) == 2:
            return values[-1]  # master plays its best card
        action_values = np.array(values)
        master = _master_strategy(board, self.score, infosets.seats_swapped, np.ones(action_values.shape[1:]))
        expected: Floats = (master * action_values).sum(axis=0)
        if not self._lean:
            return expected
        # Dividing a counterfactual value by its reach gives a chance of winning. Smoothing damps rare positions.
        weights = infosets.marginalise(reach + REACH_SMOOTHING) + 1e-300
        advantage = (action_values - expected) / weights
        lean_weight = (ANSWER_LEAN_WEIGHTS if board.offer else CARD_LEAN_WEIGHTS)[len(board.tricks)]
        factor = np.exp(np.clip(self._lean * lean_weight * advantage, -MAX_LOG_FACTOR, MAX_LOG_FACTOR))
        sensible = _uniform_over_sensible(Features.of(board, self.score))
        probabilities = master * factor + NEW_MOVE_WEIGHT * sensible * np.maximum(factor - 1, 0)
        probabilities /= probabilities.sum(axis=0) + 1e-300
        self.node_strategies[layout.node_name(board)] = probabilities
        value: Floats = (probabilities * action_values).sum(axis=0)
        return value


@lru_cache(1)  # each round walks its tree twice or more
def _model_strategy(counts: Counts) -> Strategy:
    model = OpponentModel(counts)
    by_situation: dict[Situation, Floats] = {}

    def strategy(board: Board, score: Score, infosets: InfoSets, reach: Floats) -> Floats:
        features = Features.of(board, score)
        if (situation := Situation.of(features)) not in by_situation:
            by_situation[situation] = heuristic_probabilities(model, features, layout.RANKS)
        return by_situation[situation]

    return strategy


@lru_cache(2)
def _chance_kept_per_round(counts: Counts, score: Score) -> float:
    """The share of their winning chance that the modelled player keeps through one round against `master`.

    A player who loses much of it each round does worse in a long match than the odds for best play say, so the shark
    should gamble less against them.
    """
    own_chance = _StrategyBuilder(counts, score, 0, 1.0).chance(initial_infosets(Seat.COMPUTER, layout.RANKS), Board())
    return min(max((1 - own_chance) / chance_between_rounds(MASTER.name, score), MIN_CHANCE_KEPT), 1.0)


@cache
def _uniform_over_sensible(features: Features) -> Floats:
    def any_sensible(features: Features, hand: Hand) -> Policy:
        moves = sensible_moves(features, hand)
        return dict.fromkeys(moves, 1 / len(moves))

    return heuristic_probabilities(any_sensible, features, layout.RANKS)
