"""What the guided rounds say: a word on the last choice, and one sentence on the next."""

from letruc.i18n import N_, _
from letruc.rules import Board, Call, Card, Move, Seat
from letruc.service.guided_rounds import Topic
from letruc.strategy.playbook import Principle, TaughtMove
from letruc.text.names import card_name

_RAISE_GUIDANCE = {
    Principle.RAISE_WITH_TOP_CARDS: N_('A strong hand, so raise: "Two more?"'),
    Principle.BLUFF_WITH_THE_WORST: N_("Poor cards, so bluff: raise anyway."),
    Principle.KEEP_PUSHING: N_("Raise again: it may fold again."),
}
_OPENINGS = {
    Topic.CARDS: N_("The higher card takes a trick. Two tricks win the round."),
    Topic.RAISE: N_("Raise to double the stake: the points for this round."),
    Topic.BLUFF: N_("If the computer folds to a raise, you take the trick."),
    Topic.FOLD: N_("The computer may answer a raise by raising back."),
}


def opening(topic: Topic) -> str:
    """Explains the words that the round is about to use."""
    return _(_OPENINGS[topic])


def guidance(taught: TaughtMove) -> str:
    move = taught.move
    if move is Call.FOLD:
        return _("Your cards are too weak, so fold.")
    if move is Call.ACCEPT:
        return _("Your cards are good enough: accept.")
    if isinstance(move, Call):
        return _(_RAISE_GUIDANCE[taught.principle])
    if taught.card_principle is None:
        return _("Play your {card}.", card=card_name(move))
    if taught.card_principle is Principle.SAVE_A_SEVEN:
        return _("Play your {card}, and keep the 7 for last.", card=card_name(move))
    if move is Card.SEVEN:
        return _("Play your 7: it is the highest card.")
    return _("Play your best card, the {card}.", card=card_name(move))


def word_on_choice(chosen: Move, taught: Move, after: Board) -> str:
    """It praises only what was taught, and blames nothing."""
    if chosen is taught:
        return _("Right choice.") if after.winner is Seat.COMPUTER else _("Good move.")
    if chosen is Call.FOLD:
        return _("You folded.")
    if isinstance(chosen, Call):
        return _("Bold!")
    return _("No raise.") if isinstance(taught, Call) else _("Worth a try.")


def conclusion(topic: Topic, board: Board) -> str:
    return _CONCLUSIONS[topic](board)


def _on_the_cards(board: Board) -> str:
    return _("You took {taken} of the 3 tricks.", taken=board.takers.count(Seat.HUMAN))


def _on_raising(board: Board) -> str:
    if board.winner is Seat.COMPUTER:
        return _("Your cards were good enough to accept.")
    if board.stake == 1:
        return _("A raise could have won you more.")
    return _("Raising won you {stake} points, not 1.", stake=board.stake)


def _on_bluffing(board: Board) -> str:
    if board.winner is Seat.HUMAN:
        return _("Your bluff made better cards fold.")
    if (Seat.COMPUTER, Call.ACCEPT) in board.history:
        return _("This time the computer did not fold.")
    return _("To win, you needed it to fold twice.")


def _on_folding(board: Board) -> str:
    if board.stake == 1:
        return _("No card beats a 7, and it held three.")
    if board.stake == 2:
        return _("By folding you lost 2 points, not 4.")
    return _("{stake} points was a lot to risk on poor cards.", stake=board.stake)


_CONCLUSIONS = {
    Topic.CARDS: _on_the_cards,
    Topic.RAISE: _on_raising,
    Topic.BLUFF: _on_bluffing,
    Topic.FOLD: _on_folding,
}


def parting() -> str:
    return _("In a match, the first to 12 points wins.")
