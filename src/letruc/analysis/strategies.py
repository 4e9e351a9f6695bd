"""A level, or any player with a `policy`, as arrays of probabilities."""

from collections.abc import Callable, Hashable
from functools import cache
from typing import cast

import numpy as np
from numpy.typing import NDArray

from letruc.analysis.infosets import Floats, Indexes, InfoSets
from letruc.rules import Board, Card, Hand, Move, Score, Seat, Trick, View, seen_from
from letruc.strategy import layout
from letruc.strategy.features import Features, Policy
from letruc.strategy.file import decode
from letruc.strategy.levels import Level, RoundStrategy

# Takes a node, the score, the node's information sets, and the strategy's own reach by history and hand. Returns each
# action's probability, by action, history and hand. The history axis may have length 1, if the history never matters.
#
# A strategy may have a true attribute `ignores_cards_once_settled`, which halves the walk. It promises that its calls
# in a settled round depend only on the score, the winner, the stake and the offer.
Strategy = Callable[[Board, Score, InfoSets, Floats], Floats]


def action_probabilities(policy: Policy, actions: tuple[Move, ...]) -> list[float]:
    """Of two equal cards, the first action gets all the probability."""
    return [0.0 if move in actions[:index] else policy.get(move, 0.0) for index, move in enumerate(actions)]


def as_arrays(strategy: RoundStrategy) -> Strategy:
    """Converts a level. The shark's strategy is a `Strategy` already."""
    return level_strategy(strategy) if isinstance(strategy, Level) else cast(Strategy, strategy)


class _LevelStrategy:
    ignores_cards_once_settled = True

    def __init__(self, level: Level) -> None:
        self.level = level

    def __call__(self, board: Board, score: Score, infosets: InfoSets, reach: Floats) -> Floats:
        node_strategy = self.level.node_strategy(board, score)
        if node_strategy is None:
            return _cached_heuristic_probabilities(self.level.heuristic, Features.of(board, score), infosets.ranks)
        codes = np.asarray(node_strategy.as_array(len(infosets.their_hands))).take(infosets.file_rows, axis=0)
        probabilities = np.zeros((len(layout.actions(board, infosets.their_hands[0])), *reach.shape))
        probabilities[: node_strategy.width] = decode(list(codes.transpose(2, 0, 1).astype(float, order="C")))
        is_missing = probabilities.sum(axis=0) == 0
        if np.vdot(reach, is_missing & infosets.is_possible):
            probabilities += is_missing * _cached_heuristic_probabilities(
                self.level.heuristic, Features.of(board, score), infosets.ranks
            )
        return probabilities


def level_strategy(level: Level) -> Strategy:
    return _LevelStrategy(level)


def heuristic_probabilities(heuristic: Callable[[Features, Hand], Policy], features: Features, ranks: int) -> Floats:
    """A heuristic's probabilities, by action, history and hand. The history axis has length 1."""
    moves = (*Card, *features.calls)
    policies = [heuristic(features, hand) for hand in layout.hands(features.tricks_left, ranks)]
    by_move = np.array([[policy.get(move, 0.0) for move in moves] for policy in policies])
    useful, cards, is_first = _hands_with_spares(features.tricks_left, features.spare, ranks)
    calls = by_move.T[len(Card) :, useful]
    return (calls if features.offer else np.concatenate([by_move[useful, cards] * is_first, calls]))[:, None]


_cached_heuristic_probabilities = cache(heuristic_probabilities)


@cache
def _hands_with_spares(hand_size: int, spare: int, ranks: int) -> tuple[Indexes, Indexes, NDArray[np.bool_]]:
    """For each hand: the index of its useful cards as a hand, its cards, and which are the first of their rank."""
    hands = layout.hands(hand_size + spare, ranks)
    cards = np.array(list(hands)).T
    useful = np.array([layout.hands(hand_size, ranks)[hand[spare:]] for hand in hands])
    return useful, cards, np.diff(cards, axis=0, prepend=-1) > 0


def abstract_state(board: Board, score: Score) -> Hashable:
    """What a player with imperfect recall knows beside its hand: the score, stake, offer, takers and folds."""
    return score, Features.of(board, score), tuple([trick.cards is None for trick in board.tricks])


def imperfect_recall_strategy(policy: Callable[[View], Policy]) -> Strategy:
    """Far quicker than `policy_strategy`, but right only if the policy uses just the hand and `abstract_state`."""
    known: dict[Hashable, Floats] = {}

    def strategy(board: Board, score: Score, infosets: InfoSets, reach: Floats) -> Floats:
        key = abstract_state(board, score)
        if key not in known:
            views = [View(board.turn, hand, seen_from(board.turn, score), 0, board) for hand in infosets.their_hands]
            known[key] = np.array(
                [action_probabilities(policy(view), layout.actions(board, view.hand)) for view in views]
            )
        return known[key].T[:, None]

    return strategy


def with_cards(board: Board, history: tuple[tuple[Card, Card], ...]) -> Board:
    """The board of one card history at this node. The walk's own boards hold placeholder cards."""
    pairs = iter(history)
    tricks = [Trick(trick.calls, next(pairs), trick.winner) if trick.cards else trick for trick in board.tricks]
    return Board(tuple(tricks), *board[1:])


def policy_strategy(policy: Callable[[View], Policy]) -> Strategy:
    """Asks the policy about every information set that its own play can reach, unless the move is forced."""

    def strategy(board: Board, score: Score, infosets: InfoSets, reach: Floats) -> Floats:
        seat, hands = board.turn, infosets.their_hands
        own_score = seen_from(seat, score)
        actions = [layout.actions(board, hand) for hand in hands]
        probabilities = np.zeros((len(actions[0]), *reach.shape))
        if len(probabilities) == 1:
            return probabilities + 1
        # The view's count of moves, as if the match had begun with this round.
        moves = len(board.history)
        moves += board.offer is None and seat is Seat.COMPUTER  # the card lying face down
        history_indexes, hand_indexes = np.nonzero((reach > 0) & infosets.is_possible)
        boards = {index: with_cards(board, infosets.histories[index]) for index in set(history_indexes.tolist())}
        for history, hand in zip(history_indexes.tolist(), hand_indexes.tolist(), strict=True):
            for move, probability in policy(View(seat, hands[hand], own_score, moves, boards[history])).items():
                probabilities[actions[hand].index(move), history, hand] = probability  # the first of equal cards
        return probabilities

    return strategy
