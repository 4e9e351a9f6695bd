"""A model of the player's habits, learnt only from what both seats saw.

Each decision has three choices, which are counted in bins of similar positions. A position lies in a few bins, from
broad to narrow, and each bin's estimate is the prior for the next. Stored matches depend on every figure here.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import product
from math import comb, prod
from typing import NamedTuple

from letruc.rules import COPIES, HAND_SIZE, Board, Call, Card, Hand, Move, Score, Seat, without
from letruc.strategy import layout
from letruc.strategy.features import Features, Policy, Takers
from letruc.strategy.heuristics import round_chance

Counts = tuple[int, ...]  # three counts for each bin; fixed-point, so that every machine gets the same
Bin = tuple[object, ...]
CallAndCardBins = tuple[tuple[Bin, ...], tuple[Bin, ...]]
Distribution = tuple[float, ...]  # over a decision's three choices

COUNT_SCALE = 200  # one observation adds this much to `Counts`
PRIOR_WEIGHT = 4  # how many observations a prior is worth
DECAY_PER_OBSERVATION = {"open": 0.975, "answer": 0.975, "card": 0.95}  # of the bins that an observation falls in
DECAY_PER_ROUND = 0.995  # of every bin
UNEXPECTED_MOVE_PROBABILITY = 0.01  # assumed for a move that the model gives no probability

_STRENGTH_BANDS = 6  # equal ranges of a hand's chance of winning the round
_PHASES = ("first", "ahead", "behind", "spoilt", "last")
# A seat either opens, with no offer before it (None means playing a card), or answers an offer.
_CALLS = {"open": (None, Call.TWO_MORE, Call.REMAINDER), "answer": (Call.ACCEPT, Call.FOLD, Call.TWO_MORE)}
_BINS: list[Bin] = [
    *product(_CALLS),
    *product(_CALLS, range(_STRENGTH_BANDS)),
    *product(_CALLS, _PHASES, Card),
    *product(_CALLS, ("free", "useless", "high"), range(_STRENGTH_BANDS // 2)),
    *product(["card"], _PHASES[:-1]),
    *product(["card"], _PHASES[:-1], range(_STRENGTH_BANDS // 2)),
]
_BIN_OFFSETS = {bin_: 3 * number for number, bin_ in enumerate(_BINS)}
NO_COUNTS: Counts = (0,) * 3 * len(_BINS)

# The priors for an unknown player: of calls by strength band, and of the worst, middle and best card by phase.
_PRIOR_RAISES = (0.1, 0.08, 0.08, 0.15, 0.3, 0.55)
_PRIOR_FOLDS = (0.75, 0.6, 0.4, 0.25, 0.1, 0.05)
_CALL_PRIORS = {
    "open": [(1 - raises, 0.85 * raises, 0.15 * raises) for raises in _PRIOR_RAISES],
    "answer": [
        ((1 - folds) * (1 - more), folds, (1 - folds) * more)
        for folds, more in zip(_PRIOR_FOLDS, _PRIOR_RAISES, strict=True)
    ],
}
_MEAN_CALL_PRIORS = {
    kind: [sum(probabilities) / _STRENGTH_BANDS for probabilities in zip(*bands, strict=True)]
    for kind, bands in _CALL_PRIORS.items()
}
_CARD_PRIORS = {"first": (0.27, 0.33, 0.4), "ahead": (0.5, 0, 0.5), "behind": (0.4, 0, 0.6), "spoilt": (0.1, 0, 0.9)}


class Situation(NamedTuple):
    """All that the model takes from a position, beside the hand. Unlike `Features`, it recurs at every score."""

    seat: Seat
    takers: Takers
    spare: int
    kind: str
    context: str | None
    calls: tuple[Call, ...]

    @classmethod
    def of(cls, features: Features) -> "Situation":
        return cls(
            features.seat, features.takers, features.spare, _kind(features), _stake_context(features), features.calls
        )


class OpponentModel:
    """How the player is thought to play. It is called like the functions in `strategy.heuristics`."""

    def __init__(self, counts: Counts) -> None:
        self.counts = counts
        self._estimates: dict[tuple[Bin, ...], Distribution] = {}

    def __call__(self, features: Features, hand: Hand) -> Policy:
        calls, cards = _bins(features, hand)
        policy: Policy = {}
        playing = 1.0
        if calls:
            probabilities = dict(zip(_CALLS[_kind(features)], self.estimate(calls), strict=True))
            total = sum(
                [probability for call, probability in probabilities.items() if call is None or call in features.calls]
            )
            policy = {call: probabilities[call] / total for call in features.calls}
            playing = probabilities.get(None, 0.0) / total
        if features.offer is None:
            for card, probability in zip(
                _worst_middle_best(hand), self.estimate(cards) if cards else (0, 0, 1), strict=True
            ):
                policy[card] = policy.get(card, 0.0) + playing * probability
        return policy

    def estimate(self, bins: tuple[Bin, ...]) -> Distribution:
        if bins not in self._estimates:
            probabilities = self._prior(bins)
            for bin_ in bins if bins[0][0] == "card" else bins[1:]:
                probabilities = self._posterior(probabilities, bin_)
            self._estimates[bins] = probabilities
        return self._estimates[bins]

    def _prior(self, bins: tuple[Bin, ...]) -> Distribution:
        """For calls, this strength band's prior, scaled by how the player differs from the prior over all hands."""
        kind, detail = bins[1][:2]
        if kind == "card":
            return _CARD_PRIORS[str(detail)]
        assert isinstance(kind, str)
        assert isinstance(detail, int)
        usual = tuple(_MEAN_CALL_PRIORS[kind])
        own = self._posterior(usual, bins[0])
        tilted = [
            probability * own[choice] / usual[choice] for choice, probability in enumerate(_CALL_PRIORS[kind][detail])
        ]
        return tuple(probability / sum(tilted) for probability in tilted)

    def _posterior(self, probabilities: Distribution, bin_: Bin) -> Distribution:
        counts = [count / COUNT_SCALE for count in self.counts[_BIN_OFFSETS[bin_] : _BIN_OFFSETS[bin_] + 3]]
        return tuple(
            (count + PRIOR_WEIGHT * probability) / (sum(counts) + PRIOR_WEIGHT)
            for count, probability in zip(counts, probabilities, strict=True)
        )


def hand_weights(model: OpponentModel, score: Score, board: Board) -> dict[Hand, float]:
    """For each hand that fits a finished round: the ways to draw it, times the model's chance of the moves made."""
    return {
        hand: ways
        * prod(
            model(features, held).get(move) or UNEXPECTED_MOVE_PROBABILITY
            for features, held, move in _choices(score, board, hand)
        )
        for hand, ways in possible_hands(board).items()
    }


def count_round(model: OpponentModel, weights: dict[Hand, float], score: Score, board: Board) -> Counts:
    """Adds a finished round to the model's counts. Where cards stayed hidden, each hand counts by its weight."""
    total = sum(weights.values())
    seen: dict[Bin, list[float]] = defaultdict(lambda: [0.0] * 3)
    for hand, weight in weights.items():
        for features, held, move in _choices(score, board, hand):
            for bin_, choice, probability in _count_increments(model, features, held, move):
                seen[bin_][choice] += probability * weight / total
    counts = [count * DECAY_PER_ROUND for count in model.counts]
    for bin_, added in seen.items():
        kept = DECAY_PER_OBSERVATION[str(bin_[0])] ** sum(added)
        for choice, index in enumerate(range(_BIN_OFFSETS[bin_], _BIN_OFFSETS[bin_] + 3)):
            counts[index] = counts[index] * kept + COUNT_SCALE * added[choice]
    return tuple(int(count + 1e-6) for count in counts)  # the margin stops float error from rounding a whole count down


def _choices(score: Score, board: Board, dealt: Hand) -> Iterator[tuple[Features, Hand, Move]]:
    for before, hand, move in human_moves(board, dealt):
        features = Features.of(before, score)
        yield features, features.useful(hand), move


def _count_increments(
    model: OpponentModel, features: Features, hand: Hand, move: Move
) -> Iterator[tuple[Bin, int, float]]:
    """What one move adds to the counts: to which bin, for which choice, and how much."""
    calls, cards = _bins(features, hand)
    if calls:
        choice = _CALLS[_kind(features)].index(move if isinstance(move, Call) else None)
        # A call in a special stake context says little about usual habits, so it counts only in its narrowest bin.
        for bin_ in calls if _stake_context(features) is None else calls[-1:]:
            yield bin_, choice, 1.0
    if cards and isinstance(move, Card) and hand[0] < hand[-1]:
        probabilities = model.estimate(cards)
        played = max(move, hand[0])  # a spare card counts as the worst
        indexes = [
            index for index, card in enumerate(_worst_middle_best(hand)) if card == played and probabilities[index]
        ]
        for bin_, index in product(cards, indexes):
            yield bin_, index, probabilities[index] / sum(probabilities[alike] for alike in indexes)


def _bins(features: Features, hand: Hand) -> CallAndCardBins:
    """The bins for the choice of call, and those for the choice of card. Either may be empty."""
    return _bins_by(Situation.of(features), hand)


@cache
def _bins_by(situation: Situation, hand: Hand) -> CallAndCardBins:
    seat, takers, spare, kind, context, legal_calls = situation
    phase = _phase(takers)
    band = min(int(_STRENGTH_BANDS * round_chance(seat, takers, spare, hand)), _STRENGTH_BANDS - 1)
    key_card = hand[1] if phase == "first" else hand[-1]
    narrow = (kind, context, band // 2) if context else (kind, phase, key_card)
    calls: tuple[Bin, ...] = ((kind,), (kind, band), narrow) if legal_calls else ()
    has_choice = kind == "open" and phase != "last"
    return calls, (("card", phase), ("card", phase, band // 2)) if has_choice else ()


def _kind(features: Features) -> str:
    return "answer" if features.offer else "open"


def _phase(takers: Takers) -> str:
    if len(takers) == 1:
        return {Seat.HUMAN: "ahead", Seat.COMPUTER: "behind", None: "spoilt"}[takers[0]]
    return "last" if takers else "first"


def _stake_context(features: Features) -> str | None:
    """Whether the stake is special: a raise is "free" if losing already loses the match, "useless" if winning wins."""
    if features.stake >= features.other_need:
        return "free"
    if features.stake >= features.need:
        return "useless"
    return "high" if features.stake >= 4 else None


def _worst_middle_best(hand: Hand) -> tuple[Card, Card, Card]:
    return hand[0], hand[len(hand) // 2], hand[-1]


def possible_hands(board: Board) -> dict[Hand, int]:
    """The hands that the human may have been dealt, each with the ways to draw it beside the computer's shown cards."""
    human, computer = map(board.cards_shown, Seat)
    ways = {}
    for hidden in layout.hands(HAND_SIZE - len(human)):
        hand = tuple(sorted([*human, *hidden]))
        ways[hand] = prod(comb(COPIES - computer.count(card), hand.count(card)) for card in set(hand))
    return {hand: count for hand, count in ways.items() if count}


def human_moves(board: Board, dealt: Hand) -> Iterator[tuple[Board, Hand, Move]]:
    """Each of the human's moves until the round is settled, with the board and the hand before it."""
    before, hand = Board(), dealt
    for trick in board.tricks:
        if before.winner:
            return
        for call in trick.calls:
            if before.turn is Seat.HUMAN:
                yield before, hand, call
            before = before.after_call(call)
        if trick.cards:
            yield before, hand, trick.cards[Seat.HUMAN]
            before, hand = before.after_cards(*trick.cards), without(hand, trick.cards[Seat.HUMAN])
