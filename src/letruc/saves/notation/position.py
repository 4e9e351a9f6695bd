"""Reads a position that is typed in a record's words."""

from collections import Counter

from letruc.i18n import _
from letruc.rules import COPIES, HAND_SIZE, Card, Hand, Match, Move, Score, Seat, View
from letruc.saves.notation import cleanup, tokens
from letruc.saves.notation.scanner import Scanner, describe_illegal_move, describe_impossible_deal
from letruc.saves.notation.tokens import RecordError


def read_position(hand: str, moves: str, score: Score) -> View:
    """From the three cards dealt to the human, and the round's moves so far in a record's words."""
    try:
        return _play_to_position(read_hand(hand), _read_moves(moves), score)
    except RecordError as error:
        raise RecordError(_("That position cannot be: {cause}", cause=error)) from error


def _scanner(typed: str) -> Scanner:
    text = cleanup.clean_text(typed)
    return Scanner(text, 0, len(text), numbers_lines=False)


def read_hand(typed: str) -> Hand:
    scanner = _scanner(typed)
    hand = tuple(sorted(scanner.hand(tokens.DEALT_CARDS)))
    if not scanner.is_done:
        raise scanner.unexpected(typed, tokens.DEALT_CARDS)
    return hand


def _read_moves(typed: str) -> list[tuple[Seat, Move]]:
    scanner, moves = _scanner(typed), []
    while not scanner.is_done:
        moves.append((scanner.seat(), scanner.named_move()))
    return moves


def _play_to_position(dealt: Hand, moves: list[tuple[Seat, Move]], score: Score) -> View:
    shown = [move for seat, move in moves if seat is Seat.COMPUTER and isinstance(move, Card)][:HAND_SIZE]
    if max(Counter([*dealt, *shown]).values()) > COPIES:
        raise RecordError(describe_impossible_deal())
    match = Match((dealt, tuple(sorted(shown))), score)  # the computer needs only the cards that it has played
    for seat, move in moves:
        view = match.view(match.board.turn)
        if view.board.is_over:
            break
        if seat is not view.seat:
            due = view.seat.name[0]
            raise RecordError(
                _('"{seat} {move}" comes where it is the turn of {due}.', seat=seat.name[0], move=move, due=due)
            )
        if move not in view.moves:
            raise RecordError(describe_illegal_move(view, move))
        match = match.after(move)
    view = match.view(Seat.HUMAN)
    if view.board.is_over:
        raise RecordError(_("the round is over, so there is no move to choose."))
    if not view.moves:
        raise RecordError(_("it is the computer's turn. Add its move."))
    return view
