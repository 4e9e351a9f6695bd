"""Rules of thumb: how `club` and `novice` play, and how `master` answers what needs no table."""

from collections.abc import Mapping
from functools import cache

from letruc.computer.sense import Policy, Spot, sensible_moves
from letruc.rules import TRICKS, Call, Card, Hand, Move, Seat, round_winner

# A beginner's eye still sees the Ace and the King on top.
_LOOKS_LIKE = {Card.SEVEN: Card.EIGHT, Card.EIGHT: Card.KING, Card.ACE: Card.SEVEN, Card.KING: Card.EIGHT}


def club(spot: Spot, hand: Hand) -> Policy:
    """Raise with strength, bluff now and then, and want a better hand the more an offer risks."""
    chance = _round_chance(spot.seat, spot.takers, hand)
    if spot.stake_if_raising >= spot.other_need:
        raising = 1.0  # losing already costs the match, so a raise is free
    else:
        bluff = 0.08 if chance < 0.2 and spot.tricks_left == 1 else 0.0
        raising = _ramp(chance, 0.75, 0.95) + bluff

    if spot.offer is None:
        if _may_raise(spot, hand):
            call = Call.REMAINDER if spot.stake >= spot.other_need else Call.TWO_MORE
            return _keep_sensible(spot, hand, {call: raising} | _club_cards(spot, hand, 1 - raising))
        return _keep_sensible(spot, hand, _club_cards(spot, hand, 1.0))

    # The share of what is at risk that a fold would save. An early fold also keeps the round alive.
    at_risk = min(spot.offer, spot.other_need)
    saved = max(at_risk - spot.stake, 0) / (at_risk + min(spot.offer, spot.need))
    wanted = saved + 0.15 * spot.tricks_left
    accepting = _ramp(chance, wanted - 0.2, wanted + 0.2)
    raising *= _may_raise(spot, hand)
    rest = 1 - raising
    wishes = {Call.TWO_MORE: raising, Call.ACCEPT: rest * accepting, Call.FOLD: rest * (1 - accepting)}
    return _keep_sensible(spot, hand, {**wishes})


def _club_cards(spot: Spot, hand: Hand, share: float) -> Policy:
    """Mostly the best card, since the first trick breaks a tie, but not so often as to be read."""
    best, second = hand[-1], hand[-2:][0]
    if best is second or second not in sensible_moves(spot, hand):
        return {best: share}
    return {best: 0.6 * share, second: 0.4 * share}


def novice(spot: Spot, hand: Hand) -> Policy:
    """Overrate Aces and Kings, lead with the best card, never bluff, and take fright at a big offer."""
    imagined = tuple(sorted(_LOOKS_LIKE.get(card, card) for card in hand))
    chance = _round_chance(spot.seat, spot.takers, imagined)
    raising = 0.5 * _ramp(chance, 0.8, 1.0)
    if spot.offer is None:
        return _keep_sensible(spot, hand, {Call.TWO_MORE: raising, hand[-1]: 1 - raising})
    accepting = _ramp(chance, 0.0, 0.4) if spot.offer <= 4 else _ramp(chance, 0.5, 0.9)
    return _keep_sensible(
        spot, hand, {Call.TWO_MORE: raising, Call.ACCEPT: accepting - raising, Call.FOLD: 1 - accepting}
    )


@cache
def _round_chance(seat: Seat, takers: tuple[Seat | None, ...], hand: Hand) -> float:
    """Roughly how often the hand, best card first, wins the round against cards taken at random."""
    if len(takers) == TRICKS:
        winner = round_winner(takers)
        return 0.5 if winner is None else float(winner is seat)
    choices = 1 + len(hand) - (TRICKS - len(takers))  # a fold left the other seat spare cards too
    beats, holds = (hand[-1] / len(Card)) ** choices, ((hand[-1] + 1) / len(Card)) ** choices
    outcomes = {seat: beats, None: holds - beats, seat.other: 1 - holds}
    return sum(odds * _round_chance(seat, (*takers, taker), hand[:-1]) for taker, odds in outcomes.items())


def _ramp(value: float, low: float, high: float) -> float:
    """0 up to `low`, 1 from `high` on, and a straight line between."""
    return min(max((value - low) / (high - low), 0.0), 1.0)


def _may_raise(spot: Spot, hand: Hand) -> bool:
    return Call.TWO_MORE in sensible_moves(spot, hand)


def _keep_sensible(spot: Spot, hand: Hand, wishes: Mapping[Move, float]) -> Policy:
    sensible = sensible_moves(spot, hand)
    kept = {move: wishes[move] for move in sensible if wishes.get(move, 0) > 1e-9} or {sensible[0]: 1.0}
    total = sum(kept.values())
    return {move: weight / total for move, weight in kept.items()}
