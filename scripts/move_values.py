"""What each move would be worth to a player who otherwise keeps to its rules, against a fixed level."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from letruc import GameManager, Seat, View
from letruc.analysis.best_response import after_taking
from letruc.analysis.infosets import initial_infosets
from letruc.analysis.pairing import Pairing, pairing_chances
from letruc.analysis.strategies import abstract_state, imperfect_recall_strategy, level_strategy
from letruc.computer.player import sample_move
from letruc.rules import Board, Move, match_winner
from letruc.strategy import layout
from letruc.strategy.levels import Level

MATCHES = 1500  # only to weigh the scores against each other


class RecordingPairing(Pairing):
    """Keeps the value of every action, taken or not."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.values = {}

    def value_of(self, board, infosets, reach):
        return self.walk_from(board, infosets, reach)

    def choose(self, board, infosets, reach, values):
        self.values[board] = np.array(values)
        return super().choose(board, infosets, reach, values)

    def decisions(self, board, infosets, reach):
        """Each node that the human's play leads to from here, with its values by action and hand."""
        if board.is_over or not reach.any():
            return
        if board.turn is Seat.COMPUTER:
            for call in board.legal_calls:
                yield from self.decisions(board.after_call(call), infosets, reach)
        if board not in self.values:
            return
        yield board, (self.values[board] * reach).sum(axis=1)
        reaches = reach * self.probabilities(board, infosets)
        for call, part in zip(reversed(board.legal_calls), reaches[::-1], strict=False):
            yield from self.decisions(board.after_call(call), infosets, part)
        if board.offer is None and len(board.tricks) < 2:
            for reveal, mine in zip(infosets.reveals, infosets.seats_swapped.reveals, strict=True):
                after = after_taking(board, reveal.taker)
                yield from self.decisions(after, reveal.after, mine.reach_after(reaches[: infosets.hand_size]))


def rounds_by_score(player, level: Level) -> Counter:
    rounds = Counter()
    for seed in range(MATCHES):
        game = GameManager(None, None, seed=seed)
        while game.winner is None:
            view = game.view()
            rounds[game.score] += view.board == Board()
            policy = (player if game.turn is Seat.HUMAN else level).policy(view)
            game.apply(sample_move(policy, MATCHES + seed, view.move_number))
    return rounds


def move_values(player, level: Level) -> Iterator[tuple[View, dict[Move, float]]]:
    """For each kind of decision, each move's part in the chance of the match: its value times how often it arises."""
    strategy, computer = imperfect_recall_strategy(player.policy), level_strategy(level)
    chances = dict(pairing_chances(strategy, computer))
    first = initial_infosets(Seat.HUMAN, layout.RANKS)

    def continuation_value(score):
        return chances.get(score, float(match_winner(score) is Seat.HUMAN))

    for score, rounds in rounds_by_score(player, level).items():
        pairing = RecordingPairing(strategy, computer, score, continuation_value)
        pairing.chance(first, Board())
        boards, totals = {}, {}
        for board, values in pairing.decisions(Board(), first, np.ones((1, len(first.my_hands)))):
            kind = abstract_state(board, score)
            boards[kind], totals[kind] = board, totals.get(kind, 0) + values * rounds / MATCHES
        for kind, board in boards.items():
            for hand, values in zip(layout.hands(layout.hand_size(board)), totals[kind].T.tolist(), strict=True):
                if max(values) > min(values):
                    moves = layout.actions(board, hand)
                    yield View(Seat.HUMAN, hand, score, 0, board), dict(zip(moves, values, strict=True))
