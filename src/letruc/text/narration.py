"""What happened at the table and why, and what each move would do, told to one seat."""

from typing import Literal

from letruc.i18n import N_, _, comma_list, ngettext, pgettext
from letruc.rules import (
    TARGET,
    TRICKS,
    Board,
    Call,
    Card,
    Event,
    Move,
    Score,
    Seat,
    Trick,
    View,
    match_winner,
    round_winner,
    seen_from,
)
from letruc.text.names import call_name, card_name


def tell_move(event: Event, me: Seat, *, knows_ranks: bool = False) -> str | None:
    """Nothing is said of a card laid face down: it is turned over with the next move."""
    if event.move is None:
        return None
    if isinstance(event.move, Card):
        return _tell_cards(event.board.tricks[-1], me, knows_ranks)
    return _tell_call(event.move, event.board, is_mine=event.seat is me)


def _tell_call(call: Call, board: Board, is_mine: bool) -> str:
    if call is Call.FOLD:
        mine = N_("You fold, so the computer takes this trick with no card played. The stake stays at {stake}.")
        its = N_("The computer folds, so you take this trick with no card played. The stake stays at {stake}.")
    elif call is Call.ACCEPT:
        mine = N_("You accept. The stake is {stake}.")
        its = N_("The computer accepts. The stake is {stake}.")
    elif len(board.calls) > 1:
        mine = N_('You accept {stake} and call "{call}", offering to play for {offer}.')
        its = N_('The computer accepts {stake} and calls "{call}", offering to play for {offer}.')
    else:
        mine = N_('You call "{call}", offering to play for {offer}.')
        its = N_('The computer calls "{call}", offering to play for {offer}.')
    return _(mine if is_mine else its, stake=board.stake, offer=board.offer, call=call_name(call))


def _tell_cards(trick: Trick, me: Seat, knows_ranks: bool) -> str:
    assert trick.cards is not None
    mine, theirs = card_name(trick.cards[me]), card_name(trick.cards[me.other])
    if trick.winner is None:
        return _("You both play the {card}. Equal cards spoil the trick: nobody takes it.", card=mine)
    if trick.winner is me:
        told = _("Your {mine} beats the computer's {theirs}. You take the trick.", mine=mine, theirs=theirs)
    else:
        told = _("The computer's {theirs} beats your {mine}. It takes the trick.", mine=mine, theirs=theirs)
    if knows_ranks or max(trick.cards) < Card.EIGHT:
        return told
    return " ".join([told, _("(7 and 8 are the top cards.)")])


def tell_automatic_move(view: View) -> str:
    """Why the player is not asked."""
    if view.board.winner is None:
        return _("You have only one card to play, so it plays itself.")
    if view.board.winner is view.seat:
        return _("The round is already yours, so the last trick plays itself.")
    return _("The round is already lost, so the last trick plays itself.")


def tell_calls(board: Board, me: Seat) -> list[str]:
    """The round's calls so far, for one who comes to it in the middle."""
    return [
        _("In trick {number}: {moves}.", number=number, moves=list_moves(trick.history[: len(trick.calls)], me))
        for number, trick in enumerate((*board.tricks, Trick(board.calls, None, None)), start=1)
        if trick.calls
    ]


_LISTED_CALLS = {  # one's own, and the other seat's
    Call.TWO_MORE: (N_("you raised"), N_("computer raised")),
    Call.REMAINDER: (N_('you called "My remainder!"'), N_('computer called "My remainder!"')),
    Call.ACCEPT: (N_("you accepted"), N_("computer accepted")),
    Call.FOLD: (N_("you folded"), N_("computer folded")),
}


def list_moves(history: list[tuple[Seat, Move]], me: Seat) -> str:
    def item(seat: Seat, move: Move) -> str:
        if isinstance(move, Call):
            return _(_LISTED_CALLS[move][seat is not me])
        return _("you {card}", card=card_name(move)) if seat is me else _("computer {card}", card=card_name(move))

    return comma_list(item(seat, move) for seat, move in history)


def trick_result(trick: Trick, me: Seat) -> str:
    """A few words, to stand beside the trick's cards."""
    if trick.cards is None:
        return _("it folded") if trick.winner is me else _("you folded")
    if trick.winner is None:
        return pgettext("trick", "spoilt")
    return pgettext("trick", "yours") if trick.winner is me else pgettext("trick", "computer's")


def outlook(board: Board, me: Seat) -> str | None:
    """What hangs on the trick being played, where that is not plain."""
    if board.takers == (None,):
        return _("The first trick was spoilt, so whoever takes this one wins the round.")
    if len(board.tricks) != TRICKS - 1:
        return None
    if board.winner is me:
        return _("The round is yours: the last trick can no longer change the winner.")
    if board.winner is me.other:
        return _("The round is the computer's: the last trick can no longer change the winner.")
    return {
        None: _("The last trick decides. If it is spoilt, nobody scores."),
        me: _("The last trick decides. If it is spoilt, you win."),
        me.other: _("The last trick decides. If it is spoilt, the computer wins."),
    }[round_winner(board.takers)]


def brief(view: View) -> list[str]:
    """At most two short lines for the human: what has just happened, and what hangs on it."""
    board = view.board
    if board.is_over:
        return [_brief_round(board), *_brief_tie_break(board)]
    if view.face_down is not None or board.turn is not view.seat:
        return []
    if view.offer:
        return [_("It raises back, to play for {offer}.", offer=view.offer)]
    if board.winner:
        return [_("The round is yours.") if board.winner is view.seat else _("The round is lost.")]
    news = (
        [_("The stake is now {stake}.", stake=view.stake)] if board.calls else [*map(_brief_trick, board.tricks[-1:])]
    )
    if board.takers == (None,) or len(board.tricks) == TRICKS - 1:
        return [*news, _("This trick decides the round.")]
    return news or [_("Take two tricks to win the round.")]


def _brief_trick(trick: Trick) -> str:
    if trick.cards is None:
        return _("It folded: your trick.") if trick.winner is Seat.HUMAN else _("You folded: its trick.")
    mine, theirs = map(card_name, trick.cards)
    if trick.winner is None:
        return _("Equal cards: nobody's trick.")
    if trick.winner is Seat.HUMAN:
        return _("Your {mine} beats its {theirs}.", mine=mine, theirs=theirs)
    return _("Its {theirs} beats your {mine}.", mine=mine, theirs=theirs)


def _brief_round(board: Board) -> str:
    if board.winner is None:
        return _("Three spoilt tricks: no points.")
    return _("You win the round.") if board.winner is Seat.HUMAN else _("You lose the round.")


def _brief_tie_break(board: Board) -> list[str]:
    is_tied = board.takers.count(Seat.HUMAN) == board.takers.count(Seat.COMPUTER) == 1
    return [_("One each: the earlier trick wins.")] if is_tied else []


def tell_round(board: Board, me: Seat) -> str:
    if board.winner is None:
        return _("All three tricks were spoilt, so nobody scores.")
    taken, given = board.takers.count(board.winner), board.takers.count(board.winner.other)
    if taken > given:
        cause = _("Tricks are {taken}-{given}.", taken=taken, given=given)
    elif board.takers[0]:
        cause = _("Tricks are 1-1, so the first trick decides.")
    else:
        cause = _("Tricks are 1-1 and the first was spoilt, so the second trick decides.")
    if board.winner is me:
        result = ngettext(
            "You win the round, for {count} point.", "You win the round, for {count} points.", board.stake
        )
    else:
        result = ngettext(
            "The computer wins the round, for {count} point.",
            "The computer wins the round, for {count} points.",
            board.stake,
        )
    return f"{cause} {result}"


def tell_points(board: Board, me: Seat) -> str:
    if board.winner is None:
        return _("No points")
    if board.winner is me:
        return _("+{points} for you", points=board.stake)
    return _("+{points} for the computer", points=board.stake)


def tell_match(score: Score, me: Seat) -> str:
    mine, theirs = seen_from(me, score)
    if match_winner(score) is me:
        return _("You win the match, {mine}-{theirs}!", mine=mine, theirs=theirs)
    return _("The computer wins the match, {theirs}-{mine}.", mine=mine, theirs=theirs)


# By whether winning the round would then win the match, and whether losing it would lose the match.
_ACCEPTING = {
    (False, False): N_("play the round for {stake}"),
    (True, False): N_("play the round for {stake}: a win takes the match"),
    (False, True): N_("play the round for {stake}: a loss ends the match"),
    (True, True): N_("play the round for {stake}: the whole match"),
}
_RAISING = {
    (False, False): N_("offer to play for {offer}"),
    (True, False): N_("offer to play for {offer}: a win takes the match"),
    (False, True): N_("offer to play for {offer}: a loss ends the match"),
    (True, True): N_("offer to play for {offer}: the whole match"),
}
_RAISING_BACK = {
    (False, False): N_("accept {stake} and offer {offer}"),
    (True, False): N_("accept {stake} and offer {offer}: a win takes the match"),
    (False, True): N_("accept {stake} and offer {offer}: a loss ends the match"),
    (True, True): N_("accept {stake} and offer {offer}: the whole match"),
}


def effect(view: View, call: Call) -> str:
    """What the call would do."""
    after = view.board.after_call(call)
    if call is Call.FOLD:
        return {
            "trick": _("lose this trick; the round stays at {stake}", stake=after.stake),
            "round": _("lose this trick, and so the round, for {stake}", stake=after.stake),
            "match": _("lose this trick, and so the round and the match"),
        }[_lost_by_folding(view, after)]
    messages = _ACCEPTING if call is Call.ACCEPT else _RAISING_BACK if view.offer else _RAISING
    return _(messages[_match_at_stake(view, after)], stake=after.stake, offer=after.offer)


def brief_effect(view: View, call: Call) -> str:
    """The same in a few words, for a button."""
    after = view.board.after_call(call)
    if call is Call.FOLD:
        effects = {"trick": _("lose this trick"), "round": _("lose the round"), "match": _("lose the match")}
        return effects[_lost_by_folding(view, after)]
    stake = after.offer or after.stake
    return {
        (False, False): _("play for {stake}", stake=stake),
        (True, False): _("for {stake}, to win it all", stake=stake),
        (False, True): _("for {stake}, risking it all", stake=stake),
        (True, True): _("for the match"),
    }[_match_at_stake(view, after)]


def _lost_by_folding(view: View, after: Board) -> Literal["trick", "round", "match"]:
    if view.board.winner is not None or after.winner is None:
        return "trick"
    return "match" if view.score[1] + after.stake >= TARGET else "round"


def _match_at_stake(view: View, after: Board) -> tuple[bool, bool]:
    """Whether this round could then win the match, and whether it could lose it."""
    wins, loses = (points + (after.offer or after.stake) >= TARGET for points in view.score)
    if after.offer and wins != loses and max(view.score) + view.board.stake >= TARGET:
        return False, False  # it is so already, and must not read as the effect of raising
    return wins and view.board.winner is not view.seat.other, loses and view.board.winner is not view.seat


def lost_round_warning(view: View, move: Move) -> str | None:
    if move in (Call.TWO_MORE, Call.REMAINDER) and view.board.winner is view.seat.other:
        return _("This round is already lost. A raise can only give the computer more points.")
    return None


def caution(view: View, move: Move) -> str | None:
    """What to say before a call that should not be made by a slip."""
    if warning := lost_round_warning(view, move):
        return warning
    if isinstance(move, Call) and view.board.after_call(move).offer == TARGET:
        return _("If the computer accepts, whoever wins this round wins the match.")
    return None


def prompt(view: View) -> str:
    """What to do now, at a table whose cards can be tapped."""
    can_raise = Call.TWO_MORE in view.moves and not lost_round_warning(view, Call.TWO_MORE)
    if view.offer:
        return _("Accept, fold, or raise again.") if can_raise else _("Accept or fold.")
    return _("Tap a card to play it, or raise.") if can_raise else _("Tap a card to play it.")


_TRICKS = {
    Seat.HUMAN: N_("Trick {number}: {moves}. You took it."),
    Seat.COMPUTER: N_("Trick {number}: {moves}. The computer took it."),
    None: N_("Trick {number}: {moves}. It was spoilt."),
}


def list_tricks(board: Board) -> list[str]:
    """A line for each, told to the human."""
    return [
        _(_TRICKS[trick.winner], number=place, moves=list_moves(trick.history, Seat.HUMAN))
        for place, trick in enumerate(board.tricks, start=1)
    ]
