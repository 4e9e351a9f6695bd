"""The rules: immutable, with no input or output, on the standard library alone."""

from letruc.rules.board import (
    TARGET,
    TRICKS,
    Board,
    Score,
    Trick,
    add_points,
    round_winner,
    settled_winner,
    trick_winner,
)
from letruc.rules.cards import COPIES, HAND_SIZE, Call, Card, Hand, Move, Seat, without
from letruc.rules.deal import Deal, Dealer, check_deal, digest
from letruc.rules.match import IllegalMoveError, Match, View, check_score, match_winner, seen_from
from letruc.rules.replay import Event, PlayedRound, Replay, SeenMove, Transition

__all__ = [
    "COPIES",
    "HAND_SIZE",
    "TARGET",
    "TRICKS",
    "Board",
    "Call",
    "Card",
    "Deal",
    "Dealer",
    "Event",
    "Hand",
    "IllegalMoveError",
    "Match",
    "Move",
    "PlayedRound",
    "Replay",
    "Score",
    "Seat",
    "SeenMove",
    "Transition",
    "Trick",
    "View",
    "add_points",
    "check_deal",
    "check_score",
    "digest",
    "match_winner",
    "round_winner",
    "seen_from",
    "settled_winner",
    "trick_winner",
    "without",
]
