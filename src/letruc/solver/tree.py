"""Lays one round out as flat arrays, in sequence form.

Each seat has one long vector with an entry for every sequence, that is, for every action of every information set. A
node's entries are contiguous, and ordered by action, then hand, then card history, so that the solver's loops run over
long slices. The tree is cut off as soon as the round's winner is settled.
"""

from collections.abc import Callable
from functools import cache
from itertools import accumulate, product
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from letruc.analysis.infosets import Floats, deal_chances
from letruc.rules import HAND_SIZE, Board, Call, Card, Hand, Move, Score, Seat, trick_winner
from letruc.strategy import layout
from letruc.strategy.features import Features, sensible_moves

DUPLICATE, LEGAL, SENSIBLE = range(3)  # kinds of action; the second of two equal cards is a duplicate
SHIFTS_AT_ONCE = 4  # how far the loop over a `payoff_matrix` is unrolled

RevealedTakers = tuple[Seat | None, ...]  # who took each trick in which cards were revealed
Outcome = tuple[Seat | None, int]  # a round's winner and its stake
Starts = tuple[int, int]  # for each seat: where its latest action starts in its vector
Payoff = Callable[[Seat | None, int], float]  # what an outcome is worth to the human


class InfoSetGrid(NamedTuple):
    """A node's information sets: every hand by every card history. Nodes with the same takers share one."""

    hands: list[Hand]
    chances: Floats  # by card history, the human's hand and the computer's
    parent_offsets: list[NDArray[np.int64]]  # by seat and information set: where its parent sequence lies

    @property
    def histories(self) -> int:
        return len(self.chances)

    @property
    def infosets(self) -> int:
        return self.histories * len(self.hands)

    def chances_for(self, seat: Seat) -> Floats:
        """By this seat's hand, the other's, and the card history."""
        return self.chances.transpose((1, 2, 0) if seat is Seat.HUMAN else (2, 1, 0))


class Node(NamedTuple):
    """Where a node lies in a seat's vector. A node with one action is not a decision but a reveal of two cards."""

    start: int  # of the first action's entries; those of the other actions follow
    actions: int
    infosets: int
    parent_start: int  # of the seat's action that leads here
    offsets_start: int  # in `Treeplex.parent_offsets`, for a reveal


class Treeplex(NamedTuple):
    """One seat's own decisions and sequences."""

    nodes: NDArray[np.uint64]  # a `Node` in each row, parents first
    parent_offsets: NDArray[np.uint32]  # for each information set of a reveal, counted from `parent_start`
    action_kinds: NDArray[np.uint8]  # for each sequence


class TerminalNode(NamedTuple):
    """Where a round is settled, as one seat sees it: the last action of each seat, and the payoff matrix."""

    own_start: int
    other_start: int
    hands: int
    histories: int
    matrix_start: int  # in `TerminalNodes.matrices`


class TerminalNodes(NamedTuple):
    """All the terminal nodes, with their payoffs for one seat."""

    nodes: NDArray[np.uint64]  # a `TerminalNode` in each row
    scales: NDArray[np.float32]  # for each node: what its payoff matrix is multiplied by
    matrices: NDArray[np.float32]


class DecisionNode(NamedTuple):
    board: Board
    revealed: RevealedTakers
    sequences: slice  # in the seat's vector
    actions: int
    calls: tuple[Call, ...]  # the last of the actions


class GameTree:
    def __init__(self, score: Score, ranks: int, target: int) -> None:
        self.score, self.ranks = score, ranks
        self.decisions: list[list[DecisionNode]] = [[], []]
        self._nodes: list[list[Node]] = [[], []]
        self._terminals: dict[tuple[RevealedTakers, tuple[Outcome, ...]], list[Starts]] = {}
        self._sizes = [infoset_grid((), ranks).infosets] * 2  # each vector starts with the hands that can be dealt
        self._action_kinds = [[np.zeros(size, np.uint8)] for size in self._sizes]
        self._walk(Board(target=target), (), (0, 0))
        human, computer = (
            Treeplex(
                np.array(self._nodes[seat], np.uint64),
                all_parent_offsets(ranks, seat)[0],
                np.concatenate(self._action_kinds[seat]),
            )
            for seat in Seat
        )
        self.treeplexes = human, computer
        self.most_infosets = max(node.infosets for nodes in self._nodes for node in nodes)

    def terminals(self, seat: Seat, payoff: Payoff) -> TerminalNodes:
        """Nodes that share a payoff matrix are listed together, so that it stays in the processor's cache."""
        sign = 1 if seat is Seat.HUMAN else -1
        by_matrix: dict[tuple[RevealedTakers, tuple[float, ...]], list[tuple[float, Starts]]] = {}
        for (revealed, outcomes), lasts in self._terminals.items():
            payoffs = tuple(sign * payoff(*outcome) for outcome in outcomes)
            # Where the cards no longer matter, payoff matrices differ only by a factor, so one is shared.
            scale, payoffs = (payoffs[0], (1.0,) * len(layout.TAKERS)) if len(payoffs) == 1 else (1.0, payoffs)
            by_matrix.setdefault((revealed, payoffs), []).extend((scale, last) for last in lasts)

        nodes, scales, matrices, matrix_start = [], [], [], 0
        for (revealed, payoffs), members in by_matrix.items():
            grid = infoset_grid(revealed, self.ranks)
            hands, histories, other = len(grid.hands), grid.histories, seat.other
            nodes += [TerminalNode(last[seat], last[other], hands, histories, matrix_start) for _, last in members]
            scales += [scale for scale, _ in members]
            matrices.append(payoff_matrix(revealed, self.ranks, seat, payoffs))
            matrix_start += len(matrices[-1])
        return TerminalNodes(np.array(nodes, np.uint64), np.array(scales, np.float32), np.concatenate(matrices))

    def _walk(self, board: Board, revealed: RevealedTakers, last: Starts) -> None:
        if (winner := board.winner) is not None:
            self._terminals.setdefault((revealed, ((winner, board.stake),)), []).append(last)
            return
        calls = tuple([call for call in board.legal_calls if not layout.is_needless_raise(board, call, self.score)])
        starts = self._add_decision(board, revealed, last, calls)
        if board.offer is None:
            self._play_cards(board, revealed, (starts[0], last[Seat.COMPUTER]))
        for call, start in zip(calls, starts[len(starts) - len(calls) :], strict=True):
            latest = (start, last[Seat.COMPUTER]) if board.turn is Seat.HUMAN else (last[Seat.HUMAN], start)
            self._walk(board.after_call(call), revealed, latest)

    def _play_cards(self, board: Board, revealed: RevealedTakers, last: Starts) -> None:
        """All the pairs of cards that give the trick to one taker lead to the same node, so only one is walked."""
        boards = [board.after_cards(*next(iter(layout.pairs(taker)))) for taker in layout.TAKERS]
        if boards[0].is_over:
            outcomes = tuple([(after.winner, after.stake) for after in boards])
            self._terminals.setdefault((revealed, outcomes), []).append(last)
            return
        last = last[Seat.HUMAN], self._add_decision(board.after_face_down(), revealed, last, ())[0]
        for taker, after in zip(layout.TAKERS, boards, strict=True):
            now = (*revealed, taker)
            human, computer = (self._add_reveal(seat, now, last[seat]) for seat in Seat)
            self._walk(after, now, (human, computer))

    def _add_decision(self, board: Board, revealed: RevealedTakers, last: Starts, calls: tuple[Call, ...]) -> range:
        """Returns where each action starts in the seat's vector. A forced move adds no node."""
        seat, infosets = board.turn, infoset_grid(revealed, self.ranks).infosets
        action_kinds = _action_kinds(Features.of(board, self.score), calls, revealed, self.ranks)
        actions = len(action_kinds) // infosets
        if actions == 1:
            return range(last[seat], last[seat] + 1)
        start = self._add_node(seat, action_kinds, actions, last[seat])
        self.decisions[seat].append(DecisionNode(board, revealed, slice(start, self._sizes[seat]), actions, calls))
        return range(start, self._sizes[seat], infosets)

    def _add_reveal(self, seat: Seat, revealed: RevealedTakers, parent_start: int) -> int:
        no_kinds = np.zeros(infoset_grid(revealed, self.ranks).infosets, np.uint8)
        _, offsets_starts = all_parent_offsets(self.ranks, seat)
        return self._add_node(seat, no_kinds, 1, parent_start, offsets_starts[revealed])

    def _add_node(
        self, seat: Seat, action_kinds: NDArray[np.uint8], actions: int, parent_start: int, offsets_start: int = 0
    ) -> int:
        start = self._sizes[seat]
        self._nodes[seat].append(Node(start, actions, len(action_kinds) // actions, parent_start, offsets_start))
        self._action_kinds[seat].append(action_kinds)
        self._sizes[seat] += len(action_kinds)
        return start


def tree_actions(features: Features, calls: tuple[Call, ...], hand: Hand) -> tuple[Move, ...]:
    """The last trick has one card action, since only the best is worth playing."""
    return (() if features.offer else hand[-1:] if features.tricks_left == 1 else hand) + calls


@cache
def _action_kinds(
    features: Features, calls: tuple[Call, ...], revealed: RevealedTakers, ranks: int
) -> NDArray[np.uint8]:
    """By action and information set."""
    grid, action_kinds = infoset_grid(revealed, ranks), []
    for hand in grid.hands:
        actions = tree_actions(features, calls, hand)
        sensible = sensible_moves(features, hand)
        action_kinds.append(
            [
                DUPLICATE if move in actions[:index] else SENSIBLE if move in sensible else LEGAL
                for index, move in enumerate(actions)
            ]
        )
    return np.array(action_kinds, np.uint8).T.repeat(grid.histories)


@cache
def infoset_grid(revealed: RevealedTakers, ranks: int) -> InfoSetGrid:
    hands = list(layout.hands(HAND_SIZE - len(revealed), ranks))
    if not revealed:
        return InfoSetGrid(hands, deal_chances(ranks)[None], [])
    before = infoset_grid(revealed[:-1], ranks)
    indexes = layout.hands(HAND_SIZE - len(revealed) + 1, ranks)
    earlier_hands, parent_offsets = [], []
    for cards in zip(*layout.pairs(revealed[-1], ranks), strict=True):  # the human's, then the computer's
        earlier = np.array([[indexes[tuple(sorted((*hand, card)))] for card in cards] for hand in hands])
        action = np.array([[sum(held < card for held in hand) for card in cards] for hand in hands])
        first_history = action * before.infosets + earlier * before.histories
        parent = first_history[:, None, :] + np.arange(before.histories)[:, None]
        earlier_hands.append(earlier.T)
        parent_offsets.append(parent.ravel())
    human, computer = earlier_hands
    chances = before.chances[:, human[:, :, None], computer[:, None, :]]
    return InfoSetGrid(hands, chances.reshape(-1, len(hands), len(hands)), parent_offsets)


def payoff_matrix(revealed: RevealedTakers, ranks: int, seat: Seat, payoffs: tuple[float, ...]) -> NDArray[np.float32]:
    """The chance of each pair of hands, times the payoff when their best cards meet. `payoffs` is in `TAKERS` order.

    The matrix is stored by diagonals: first by shift, which is the other seat's hand index less this seat's, and then
    by information set. Multiplying by it then takes only element-wise products of long vectors.
    """
    chances, takers = _pairs_by_shift(revealed, ranks, seat)
    return (chances * np.array(payoffs, np.float32)[takers, None]).ravel()


@cache
def _pairs_by_shift(revealed: RevealedTakers, ranks: int, seat: Seat) -> tuple[NDArray[np.float32], NDArray[np.int64]]:
    """Each pair's chance, and the index in `TAKERS` of whoever takes a trick of their best cards."""
    grid = infoset_grid(revealed, ranks)
    own = np.arange(len(grid.hands))
    shifts = np.arange(ceil(len(own) / SHIFTS_AT_ONCE) * SHIFTS_AT_ONCE)[:, None]
    other = (own + shifts) % len(own)
    is_padding = shifts >= len(own)
    chances = grid.chances_for(seat)[own, other] * ~is_padding[:, :, None]
    best = np.array([hand[-1] for hand in grid.hands])
    best_cards = (best[own], best[other]) if seat is Seat.HUMAN else (best[other], best[own])
    takers = np.array([[layout.TAKERS.index(trick_winner(human, computer)) for computer in Card] for human in Card])
    return chances.astype(np.float32), takers[best_cards]


@cache
def all_parent_offsets(ranks: int, seat: Seat) -> tuple[NDArray[np.uint32], dict[RevealedTakers, int]]:
    """Every grid's `parent_offsets` in one array, as compiled code needs them, and where each grid's begin."""
    every = [revealed for tricks in (1, 2) for revealed in product(layout.TAKERS, repeat=tricks)]
    parent_offsets = [infoset_grid(revealed, ranks).parent_offsets[seat] for revealed in every]
    starts = accumulate(map(len, parent_offsets), initial=0)
    return np.concatenate(parent_offsets).astype(np.uint32), dict(zip(every, starts, strict=False))
